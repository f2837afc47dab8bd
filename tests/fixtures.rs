//! Runs each file under `tests/fixtures/` and the frozen `games/` as a test of its own, named after its path.

use std::path::{Path, PathBuf};

use libtest_mimic::{Arguments, Trial};

/// A folder called `mods` holds what the fixtures load, and the rest is what a Mac or an editor leaves about.
fn fixtures(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let is_hidden = |path: &Path| path.file_name().unwrap().as_encoded_bytes().starts_with(b".");
    let paths = paths.filter(|path| !path.ends_with("mods") && !path.ends_with("__MACOSX") && !is_hidden(path));
    paths.flat_map(|path| if path.is_dir() { fixtures(&path) } else { vec![path] }).collect()
}

fn main() {
    let folders = ["tests/fixtures", "tests/frozen/games", "tests/frozen/v2/games"];
    let mut paths = folders.map(|folder| fixtures(Path::new(folder))).concat();
    paths.sort();
    let trial = |path: PathBuf| {
        let name = path.strip_prefix("tests/fixtures").or(path.strip_prefix("tests")).unwrap().with_extension("");
        Trial::test(name.to_string_lossy().replace(['/', '\\'], "::"), move || Ok(gemwright::run_fixture(&path)?))
    };
    libtest_mimic::run(&Arguments::from_args(), paths.into_iter().map(trial).collect()).exit();
}
