//! What reading a game's files has brought to light.

use std::collections::BTreeSet;
use std::mem;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::required::RequiredMod;
use super::text::decode_checked;
use crate::fault::Fault;

/// Clones share their notes, so that what a load on any thread finds reaches whoever located the mods.
#[derive(Clone, Debug, Default)]
pub(super) struct Notes(Arc<Mutex<Noted>>);

#[derive(Debug, Default)]
struct Noted {
    /// The files that were not UTF-8 when they were last read.
    garbled: BTreeSet<String>,
    warnings: Vec<Fault>,
    /// The scripts that have been read from the mods' folders.
    scripts: BTreeSet<PathBuf>,
    /// The pictures and sounds that have been asked for.
    assets: BTreeSet<String>,
    /// The mods that `require` has brought in, in that order.
    required: Vec<RequiredMod>,
    /// The messages of the warnings that are given only once.
    said: BTreeSet<String>,
}

impl Notes {
    /// The text of the file `name`. One that is not UTF-8 gets a warning, and no second one until it has been mended.
    pub fn decode(&self, name: &str, bytes: &[u8]) -> String {
        let (text, is_garbled) = decode_checked(bytes);
        let mut noted = self.lock();
        if !is_garbled {
            noted.garbled.remove(name);
        } else if noted.garbled.insert(name.to_owned()) {
            let warning = Fault::new(format!("`{name}` is not UTF-8, so some of its characters cannot be read"));
            noted.warnings.push(warning.help("save it as UTF-8"));
        }
        text
    }

    pub fn take_warnings(&self) -> Vec<Fault> {
        mem::take(&mut self.lock().warnings)
    }

    pub fn note_script(&self, real: &Path) {
        self.lock().scripts.insert(real.to_owned());
    }

    pub fn note_asset(&self, path: &str) {
        // A script can make up names for ever.
        const MOST_ASSETS: usize = 10_000;
        let assets = &mut self.lock().assets;
        if assets.len() < MOST_ASSETS && !assets.contains(path) {
            assets.insert(path.to_owned());
        }
    }

    pub fn note_required(&self, found: &RequiredMod) {
        let required = &mut self.lock().required;
        match required.iter_mut().find(|known| known.name == found.name) {
            Some(known) if known.disk.root == found.disk.root => {}
            Some(known) => *known = found.clone(),
            None => required.push(found.clone()),
        }
    }

    /// However many loads find the same.
    pub fn warn_once(&self, warning: Fault) {
        let mut noted = self.lock();
        if noted.said.insert(warning.message().to_owned()) {
            noted.warnings.push(warning);
        }
    }

    pub fn required(&self) -> Vec<RequiredMod> {
        self.lock().required.clone()
    }

    pub fn scripts(&self) -> BTreeSet<PathBuf> {
        self.lock().scripts.clone()
    }

    pub fn assets(&self) -> BTreeSet<String> {
        self.lock().assets.clone()
    }

    fn lock(&self) -> MutexGuard<'_, Noted> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
