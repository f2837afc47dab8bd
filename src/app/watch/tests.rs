use std::cell::Cell;
use std::fs;
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant, SystemTime};

use super::worker::{WatchRequest, Worker};
use super::{Edits, Watcher};

const SCRIPTS: Edits = Edits { scripts: true, assets: false };
const ASSETS: Edits = Edits { scripts: false, assets: true };
/// Only a test that is about to fail waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

thread_local! {
    /// How often a watcher has told this thread of edits.
    pub static REPORTS: Cell<usize> = const { Cell::new(0) };
}

/// Tests save files sooner after starting to watch than file times can tell apart.
pub fn wait_for_worker(requests: &Sender<WatchRequest>) {
    let (done, wait) = mpsc::channel();
    requests.send(WatchRequest::Flush(done)).unwrap();
    let _ = wait.recv();
}

/// Asks again and again until there is an answer.
#[track_caller]
pub fn eventually<T>(mut ask: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(answer) = ask() {
            return answer;
        }
        assert!(start.elapsed() < PATIENCE, "the edit was never noticed");
        std::thread::sleep(Duration::from_millis(5));
    }
}

#[track_caller]
fn next(watcher: &mut Watcher) -> Edits {
    eventually(|| watcher.poll())
}

/// Scripts and pictures take turns, so a save that was told of twice, or for no reason, would show in the next report.
#[test]
fn sees_each_way_of_saving_once() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::write(path("init.lua"), "a").unwrap();
    let mut watcher = Watcher::new(vec![folder.path().into()]);

    fs::write(path("draft.tmp"), "abc").unwrap();
    fs::write(path(".#init.lua"), "lock").unwrap();
    fs::create_dir_all(path("art/gems")).unwrap();
    fs::write(path("art/gems/GEM.PNG"), "").unwrap();
    assert_eq!(next(&mut watcher), ASSETS);
    fs::write(path("init.lua"), "ab").unwrap();
    assert_eq!(next(&mut watcher), SCRIPTS);
    fs::write(path("art/gems/GEM.PNG"), "in a folder that came later").unwrap();
    assert_eq!(next(&mut watcher), ASSETS);
    fs::rename(path("draft.tmp"), path("init.lua")).unwrap();
    assert_eq!(next(&mut watcher), SCRIPTS);
    fs::rename(path("art"), path(".old")).unwrap();
    assert_eq!(next(&mut watcher), ASSETS);
    fs::remove_file(path("init.lua")).unwrap();
    assert_eq!(next(&mut watcher), SCRIPTS);
}

#[test]
fn sees_a_missing_file_appear_in_folders_that_were_missing_too() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("lib/deep/helper.lua");
    let mut watcher = Watcher::default();
    watcher.also(vec![file.clone()]);
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    for text in ["", "again"] {
        fs::write(&file, text).unwrap();
        assert_eq!(next(&mut watcher), SCRIPTS);
    }
}

#[test]
fn follows_a_folder_that_is_replaced_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::create_dir_all(path("mod/art")).unwrap();
    fs::create_dir_all(path("new/art")).unwrap();
    fs::write(path("new/init.lua"), "").unwrap();
    let mut watcher = Watcher::new(vec![path("mod")]);
    fs::rename(path("mod"), path("old")).unwrap();
    fs::rename(path("new"), path("mod")).unwrap();
    assert_eq!(next(&mut watcher), SCRIPTS);
    fs::write(path("mod/art/gem.jpg"), "").unwrap();
    assert_eq!(next(&mut watcher), ASSETS);
}

#[cfg(unix)]
#[test]
fn follows_a_link_to_a_file_elsewhere() {
    let folder = tempfile::tempdir().unwrap();
    let elsewhere = tempfile::tempdir().unwrap();
    let target = elsewhere.path().join("shared.lua");
    fs::write(&target, "").unwrap();
    std::os::unix::fs::symlink(&target, folder.path().join("link.lua")).unwrap();
    let mut watcher = Watcher::new(vec![folder.path().into()]);
    fs::write(&target, "edited").unwrap();
    assert_eq!(next(&mut watcher), SCRIPTS);
}

#[test]
fn misses_no_file_among_thousands() {
    const FILES: usize = 6_000;
    let folder = tempfile::tempdir().unwrap();
    for number in 0..FILES {
        fs::write(folder.path().join(format!("{number}.lua")), "").unwrap();
    }
    let listed_last = fs::read_dir(folder.path()).unwrap().last().unwrap().unwrap().path();
    let mut watcher = Watcher::new(vec![folder.path().into()]);
    fs::write(listed_last, "edited").unwrap();
    assert_eq!(next(&mut watcher), SCRIPTS);
}

#[test]
fn with_no_help_from_the_system_it_scans_and_a_save_before_the_first_scan_counts() {
    const HOUR: Duration = Duration::from_secs(3600);
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    let now = SystemTime::now();
    for (name, modified) in [("old.lua", now - 2 * HOUR), ("future.lua", now + HOUR), ("fresh.svg", now)] {
        fs::File::create(path(name)).unwrap().set_modified(modified).unwrap();
    }
    let (sender, requests) = mpsc::channel();
    let (found, edits) = mpsc::channel();
    std::thread::spawn(move || Worker::new(None).run(&requests, &found));
    sender.send(WatchRequest::Watch { roots: vec![folder.path().into()], since: now - HOUR }).unwrap();
    assert_eq!(edits.recv_timeout(PATIENCE), Ok(ASSETS));
    fs::write(path("old.lua"), "edited").unwrap();
    assert_eq!(edits.recv_timeout(PATIENCE), Ok(SCRIPTS));
}
