//! Finds the event devices that are plugged in, now and later.

use std::collections::BTreeSet;
use std::io;
use std::os::unix::fs::DirEntryExt;
use std::path::{Path, PathBuf};
use std::sync::mpsc;

use notify::{Config, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};

/// With its inode, since a device that is plugged in takes the name of one that has gone.
type Node = (PathBuf, u64);

/// Calls `open` once for each device in `folder`, and sleeps between changes. One that fails is tried again at the next
/// change, since a new device gets its permissions a moment after it appears. Returns if the folder cannot be watched.
pub fn watch(folder: &Path, mut open: impl FnMut(&Path) -> io::Result<()>) {
    let (sender, changes) = mpsc::channel();
    let kinds = EventKindMask::CREATE | EventKindMask::REMOVE | EventKindMask::MODIFY_META;
    let watcher = RecommendedWatcher::new(sender, Config::default().with_event_kinds(kinds))
        .and_then(|mut watcher| watcher.watch(folder, RecursiveMode::NonRecursive).map(|()| watcher));
    let mut opened = BTreeSet::new();
    loop {
        let is_open = |node: &Node| opened.contains(node) || open(&node.0).is_ok();
        opened = nodes_in(folder).filter(is_open).collect();
        if watcher.is_err() || changes.recv().is_err() {
            return;
        }
    }
}

fn nodes_in(folder: &Path) -> impl Iterator<Item = Node> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let devices = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with("event"));
    devices.map(|entry| (entry.path(), entry.ino()))
}
