//! The scripts and assets that come with the game.

use std::path::Path;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use super::folder::Folder;
use super::names::{FIRST_SCRIPT, inner_path, join, not_found};
use super::text::{LARGEST_TEXT, decode};
use crate::fault::Result;

/// The folder of the example mods, under `scripts/`.
pub(super) const EXAMPLES: &str = "examples";

static SCRIPTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/scripts");
static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

#[derive(Clone, Debug)]
pub(super) struct Shipped {
    pub scripts: Folder,
    pub assets: Folder,
}

impl Shipped {
    /// Those under `GEMWRIGHT_ROOT` if it holds both folders, else those in the binary.
    pub fn current() -> &'static Self {
        static CURRENT: LazyLock<Shipped> = LazyLock::new(|| {
            let root = std::env::var_os("GEMWRIGHT_ROOT").filter(|root| !root.is_empty());
            root.and_then(|root| Shipped::under(Path::new(&root))).unwrap_or_else(Shipped::embedded)
        });
        &CURRENT
    }

    pub fn embedded() -> Self {
        Self { scripts: Folder::Embedded(&SCRIPTS), assets: Folder::Embedded(&ASSETS) }
    }

    pub fn under(root: &Path) -> Option<Self> {
        let folder = |name| root.join(name).canonicalize().ok().filter(|path| path.is_dir()).map(Folder::Disk);
        Some(Self { scripts: folder("scripts")?, assets: folder("assets")? })
    }

    /// The bytes of a file under `scripts/`.
    pub fn script(&self, path: &str) -> Result<Vec<u8>> {
        let bytes = self.scripts.read(path, LARGEST_TEXT)?;
        bytes.ok_or_else(|| not_found("the shipped script", path, &self.scripts.files("").0))
    }

    /// The first script of the shipped mod or example `name`.
    pub fn mod_named(&self, name: &str) -> Result<Option<String>> {
        match self.scripts.module(name)? {
            None => self.scripts.module(&join(EXAMPLES, name)),
            found => Ok(found),
        }
    }

    /// The folder mod that a shipped script is part of, if any: the outermost folder above it with an `init.lua`.
    pub fn mod_folder<'a>(&self, path: &'a str) -> Option<&'a str> {
        let mut above = path.match_indices('/').map(|(end, _)| &path[..end]);
        above.find(|folder| self.scripts.has(&join(folder, FIRST_SCRIPT)).unwrap_or(false))
    }
}

/// The text of a file under `scripts/`, such as `plain.lua`.
pub fn shipped_script(path: &str) -> Result<String> {
    Shipped::current().script(&inner_path(path)?).map(|bytes| decode(&bytes))
}
