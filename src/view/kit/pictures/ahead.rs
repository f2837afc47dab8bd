//! Rasterises pictures on another thread, before they are needed.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use super::{Picture, SpriteKey};
use crate::files::{MEGABYTE, Sources};
use crate::view::Canvas;

/// What has been made and not yet asked for may take this much, apart from the cache.
const MOST_BYTES: usize = 12 * MEGABYTE;
/// As on the main thread, so that the same pictures can be drawn.
const STACK_BYTES: usize = 8 * MEGABYTE;

/// The thread makes only what is still in here, so dropping this ends it.
#[derive(Default)]
pub struct Ahead(HashMap<SpriteKey, Arc<OnceLock<Option<Canvas>>>>);

impl Ahead {
    /// Begins on as many of the pictures as there is room for. If need be, earlier ones give way.
    pub fn begin(&mut self, sources: &Sources, wanted: impl Iterator<Item = SpriteKey>) {
        let mut new: Vec<SpriteKey> = Vec::new();
        let mut bytes = 0;
        for key in wanted {
            if bytes + key.bytes() <= MOST_BYTES && !self.0.contains_key(&key) && !new.contains(&key) {
                bytes += key.bytes();
                new.push(key);
            }
        }
        if new.is_empty() {
            return;
        }
        if bytes + self.0.keys().map(SpriteKey::bytes).sum::<usize>() > MOST_BYTES {
            self.0.clear();
        }
        let promise = |key: SpriteKey| (Arc::downgrade(self.0.entry(key.clone()).or_default()), key);
        let jobs: Vec<_> = new.into_iter().map(promise).collect();
        let sources = sources.clone();
        let work = move || {
            for (slot, key) in jobs.iter().filter_map(|(slot, key)| Some((slot.upgrade()?, key))) {
                slot.get_or_init(|| Picture::read(&sources, &key.name).ok()?.render(key.frame(), key.cover));
            }
        };
        // With no thread, each picture is made when it is needed.
        _ = std::thread::Builder::new().name("pictures".into()).stack_size(STACK_BYTES).spawn(work);
    }

    /// Waits for a picture that is being made. One that has not been begun, or is bad, is left to the caller.
    pub fn take(&mut self, key: &SpriteKey) -> Option<Canvas> {
        let slot = self.0.remove(key)?;
        slot.get_or_init(|| None);
        Arc::unwrap_or_clone(slot).into_inner()?
    }

    #[cfg(test)]
    pub fn wait(&self) -> usize {
        self.0.values().filter(|slot| slot.wait().is_some()).count()
    }
}
