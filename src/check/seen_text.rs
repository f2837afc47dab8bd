//! The text that scripts showed in play, which may have been put together there.

use std::collections::BTreeMap;

use crate::language::Phrase;

/// A script can make up text for ever.
const MOST_KEPT: usize = 5_000;

/// Each English template, with its plural.
#[derive(Default)]
pub struct SeenText(BTreeMap<String, Option<String>>);

impl SeenText {
    pub fn note(&mut self, phrase: &Phrase) {
        for message in phrase.messages() {
            if self.0.len() < MOST_KEPT && !self.0.contains_key(&*message.english) {
                self.0.insert(message.english.to_string(), message.plural.as_deref().map(String::from));
            }
        }
    }

    pub fn absorb(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, Option<&str>)> {
        self.0.iter().map(|(english, plural)| (&**english, plural.as_deref()))
    }
}
