//! Follows the links of the manual, and the mentions of its pages in the code.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::docs::pages;

/// The folders whose comments and messages may name a page.
const CODE_FOLDERS: [&str; 4] = ["src", "scripts", "tools", "benches"];

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// A page without its blocks of code.
fn prose(page: &Path) -> String {
    fs::read_to_string(page).unwrap().split("```").step_by(2).collect()
}

/// The anchor that git hosts give a heading.
fn anchor(heading: &str) -> String {
    let kept = heading.trim().chars().filter(|&mark| mark.is_alphanumeric() || " -_".contains(mark));
    kept.collect::<String>().to_lowercase().replace(' ', "-")
}

fn has_anchor(page: &Path, wanted: &str) -> bool {
    let prose = prose(page);
    prose.lines().filter(|line| line.starts_with('#')).any(|line| anchor(line.trim_start_matches('#')) == wanted)
}

/// The targets of a page's links and pictures, but for those on the web.
fn links(page: &Path) -> Vec<String> {
    let prose = prose(page);
    let targets = prose.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
    targets.filter(|target| !target.contains("://")).map(String::from).collect()
}

/// The file that a link leads to, or `None` if that or its heading is missing.
fn destination(page: &Path, link: &str) -> Option<PathBuf> {
    let (path, anchor) = link.split_once('#').unwrap_or((link, ""));
    let file = if path.is_empty() { page.to_owned() } else { page.parent()?.join(path) };
    let file = file.canonicalize().ok()?;
    (anchor.is_empty() || has_anchor(&file, anchor)).then_some(file)
}

fn files_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

#[test]
fn every_link_leads_to_a_file_and_its_heading() {
    let mut broken = Vec::new();
    for name in pages() {
        let page = root().join(&name);
        let dead = links(&page).into_iter().filter(|link| destination(&page, link).is_none());
        broken.extend(dead.map(|link| format!("{name}: {link}")));
    }
    assert!(broken.is_empty(), "these links lead nowhere:\n{}", broken.join("\n"));
}

#[test]
fn every_page_and_picture_can_be_reached_from_the_readme() {
    let mut reached = BTreeSet::new();
    let mut waiting = vec![root().join("README.md")];
    while let Some(file) = waiting.pop() {
        let is_page = file.extension().is_some_and(|extension| extension == "md");
        if reached.insert(file.clone()) && is_page {
            waiting.extend(links(&file).iter().filter_map(|link| destination(&file, link)));
        }
    }
    let mut unused = files_under(&root().join("docs"));
    unused.retain(|file| !reached.contains(&file.canonicalize().unwrap()));
    assert!(unused.is_empty(), "nothing links to {unused:?}");
}

#[test]
fn every_page_that_the_code_names_is_there() {
    let readme = root().join("README.md");
    let mut mentions = 0;
    for file in CODE_FOLDERS.iter().flat_map(|folder| files_under(&root().join(folder))) {
        let text = String::from_utf8_lossy(&fs::read(&file).unwrap()).into_owned();
        let words = text.split(|mark: char| !mark.is_alphanumeric() && !"/.#-_".contains(mark));
        for link in words.filter(|word| word.starts_with("docs/")) {
            let link = link.trim_end_matches('.');
            assert!(destination(&readme, link).is_some(), "{} names {link}", file.display());
            mentions += 1;
        }
    }
    assert!(mentions > 0);
}
