//! Notices saved files, on a thread of its own. It may not load them.
//!
//! The system says when something has happened in a folder, and a `scan` then finds out what. So it makes no
//! difference whether an editor writes in place, renames a draft or replaces a whole folder.

mod scan;
#[cfg(test)]
mod tests;
mod worker;

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::SystemTime;

pub use scan::Edits;
#[cfg(test)]
pub use tests::{REPORTS, eventually};
use worker::WatchRequest;

#[derive(Default)]
pub struct Watcher {
    /// There is no thread until there is something to watch.
    channels: Option<(Sender<WatchRequest>, Receiver<Edits>)>,
}

impl Watcher {
    /// Watches files, and folders with all below them. They need not exist yet.
    pub fn new(roots: Vec<PathBuf>) -> Self {
        let mut watcher = Self::default();
        watcher.also(roots);
        watcher
    }

    /// Watches more paths, as they are now.
    pub fn also(&mut self, roots: Vec<PathBuf>) {
        if roots.is_empty() {
            return;
        }
        let (requests, _) = self.channels.get_or_insert_with(|| {
            let (sender, edits) = mpsc::channel();
            (worker::spawn(sender), edits)
        });
        let _ = requests.send(WatchRequest::Watch { roots, since: SystemTime::now() });
        #[cfg(test)]
        tests::wait_for_worker(requests);
    }

    /// All that was saved since the last call. It never waits.
    pub fn poll(&mut self) -> Option<Edits> {
        let (_, edits) = self.channels.as_ref()?;
        let edits = edits.try_iter().reduce(Edits::and)?;
        #[cfg(test)]
        REPORTS.set(REPORTS.get() + 1);
        Some(edits)
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        if let Some((requests, _)) = &self.channels {
            let _ = requests.send(WatchRequest::Stop);
        }
    }
}
