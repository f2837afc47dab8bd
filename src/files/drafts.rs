//! Texts that take the place of a mod's level files, for the level editor.

use std::collections::BTreeMap;
use std::sync::OnceLock;

/// What a file with no draft is taken to say. So its level is there, and a fault in it harms no other.
const BLANK_LEVEL: &str = "return {}";

#[derive(Debug)]
pub(super) struct Drafts {
    /// By the file's name without its ending.
    texts: BTreeMap<String, String>,
    /// The first folder whose scripts the mod has asked for.
    folder: OnceLock<String>,
}

impl Drafts {
    pub fn new(texts: BTreeMap<String, String>) -> Self {
        Self { texts, folder: OnceLock::new() }
    }

    pub fn folder(&self) -> Option<&str> {
        self.folder.get().map(String::as_str)
    }

    /// Notes that the mod reads `folder`, and says whether these are the drafts of that one.
    pub fn claim(&self, folder: &str) -> bool {
        self.folder.get_or_init(|| folder.to_owned()) == folder
    }

    pub fn text_of(&self, name: &str) -> &str {
        self.texts.get(name).map_or(BLANK_LEVEL, String::as_str)
    }
}
