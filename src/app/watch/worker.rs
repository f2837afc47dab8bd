//! The watcher's thread.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, SystemTime};

use notify::{RecommendedWatcher, RecursiveMode};
use notify_debouncer_mini::{DebounceEventResult, DebouncedEventBatch, DebouncedEventKind, Debouncer, new_debouncer};

use super::scan::{Edits, Scan};

/// A file must stay as it is for this long, so that half of a save is not loaded.
const SETTLE_TIME: Duration = Duration::from_millis(50);
/// Where the system refuses to watch a folder, as when its limit is reached, all are scanned this often.
const POLL_TIME: Duration = Duration::from_millis(500);

pub enum WatchRequest {
    /// A file that was saved after `since` counts as an edit, even if that was before it was first scanned.
    Watch {
        roots: Vec<PathBuf>,
        since: SystemTime,
    },
    Changed(DebounceEventResult),
    /// Is dropped once all requests before it are done.
    #[cfg(test)]
    Flush(#[expect(dead_code)] Sender<()>),
    Stop,
}

pub fn spawn(edits: Sender<Edits>) -> Sender<WatchRequest> {
    let (sender, requests) = mpsc::channel();
    let changes = sender.clone();
    let work = move || {
        let forward = move |batch| {
            let _ = changes.send(WatchRequest::Changed(batch));
        };
        Worker::new(new_debouncer(SETTLE_TIME, forward).ok()).run(&requests, &edits);
    };
    // With no thread to be had, the game is still worth playing.
    let _ = std::thread::Builder::new().name("watcher".into()).spawn(work);
    sender
}

pub struct Worker {
    roots: Vec<PathBuf>,
    scan: Scan,
    folders: WatchedFolders,
}

struct WatchedFolders {
    debouncer: Option<Debouncer<RecommendedWatcher>>,
    watched: BTreeSet<PathBuf>,
    has_missed_one: bool,
}

impl WatchedFolders {
    /// One by one, so that hidden folders such as `.git` use up none of the system's watches.
    fn watch(&mut self, folder: &Path) {
        if self.watched.contains(folder) {
            return;
        }
        let watcher = self.debouncer.as_mut().map(Debouncer::watcher);
        if watcher.is_some_and(|watcher| watcher.watch(folder, RecursiveMode::NonRecursive).is_ok()) {
            self.watched.insert(folder.to_owned());
        } else {
            self.has_missed_one = true;
        }
    }
}

impl Worker {
    pub fn new(debouncer: Option<Debouncer<RecommendedWatcher>>) -> Self {
        let folders = WatchedFolders { debouncer, watched: BTreeSet::new(), has_missed_one: false };
        Self { roots: Vec::new(), scan: Scan::default(), folders }
    }

    pub fn run(mut self, requests: &Receiver<WatchRequest>, edits: &Sender<Edits>) {
        loop {
            let patience = if self.folders.has_missed_one { POLL_TIME } else { Duration::MAX };
            let found = match requests.recv_timeout(patience) {
                Ok(WatchRequest::Watch { roots, since }) => self.add(roots, since),
                Ok(WatchRequest::Changed(batch)) => self.follow(batch),
                #[cfg(test)]
                Ok(WatchRequest::Flush(_)) => None,
                Err(RecvTimeoutError::Timeout) => self.rescan(),
                Ok(WatchRequest::Stop) | Err(RecvTimeoutError::Disconnected) => return,
            };
            if let Some(found) = found {
                let _ = edits.send(found);
            }
        }
    }

    fn add(&mut self, roots: Vec<PathBuf>, since: SystemTime) -> Option<Edits> {
        let absolute = roots.into_iter().filter_map(|root| std::path::absolute(root).ok());
        let roots: Vec<PathBuf> = absolute.filter(|root| !self.roots.contains(root)).collect();
        let scan = Scan::of(&roots, &mut |folder| self.folders.watch(folder));
        self.roots.extend(roots);
        self.scan.take_in(scan, since..=SystemTime::now())
    }

    fn follow(&mut self, batch: DebounceEventResult) -> Option<Edits> {
        let Ok(DebouncedEventBatch::Events(mut events)) = batch else {
            // Events were lost, so anything may have happened.
            self.folders.watched.clear();
            return self.rescan();
        };
        // A file that is still being written is told of again when that is over.
        events.retain(|event| event.kind == DebouncedEventKind::Any && self.concerns(&event.path));
        if events.is_empty() {
            return None;
        }
        // A folder that was removed or replaced has lost its watch.
        let changed: BTreeSet<&Path> = events.iter().map(|event| event.path.as_path()).collect();
        self.folders.watched.retain(|folder| !folder.ancestors().any(|above| changed.contains(above)));
        self.rescan()
    }

    fn concerns(&self, path: &Path) -> bool {
        self.roots.iter().chain(&self.scan.linked).any(|root| path.starts_with(root) || root.starts_with(path))
    }

    fn rescan(&mut self) -> Option<Edits> {
        self.folders.has_missed_one = false;
        let scan = Scan::of(&self.roots, &mut |folder| self.folders.watch(folder));
        let edits = scan.edits_since(&self.scan);
        self.scan = scan;
        edits
    }
}
