//! The template that a translator starts from: a gettext catalogue with nothing translated.

use std::collections::HashMap;

use ferrocat_po::{Header, MsgStr, PoFile, PoItem, SerializeOptions, stringify_po};

use super::phrase::Phrase;
use super::placeholders::{fill, placeholders};

const MOST_PLACES: usize = 20;

/// One use of `tr!`. Each registers itself, so the host's template cannot fall behind the code.
pub struct HostMessage {
    pub english: &'static str,
    pub plural: Option<&'static str>,
    pub file: &'static str,
    pub line: u32,
}
inventory::collect!(HostMessage);

#[derive(Clone, Debug, PartialEq)]
pub struct TemplateEntry {
    pub english: String,
    pub plural: Option<String>,
    /// Where it is written, such as `init.lua:12`.
    pub places: Vec<String>,
}

/// Messages in the order in which they were added, each once.
#[derive(Default)]
pub struct Template {
    entries: Vec<TemplateEntry>,
    indices: HashMap<String, usize>,
}

impl Template {
    pub fn add(&mut self, english: &str, plural: Option<&str>, place: Option<String>) {
        let apart_from_values = fill(english, |_| Some(String::new()));
        let is_worth_translating = match placeholders(english).count() {
            0 => english.contains(char::is_alphabetic),
            1 => !apart_from_values.trim().is_empty(),
            // Another language may want them in another order.
            _ => true,
        };
        if !is_worth_translating {
            return;
        }
        let index = *self.indices.entry(english.into()).or_insert(self.entries.len());
        if index == self.entries.len() {
            self.entries.push(TemplateEntry { english: english.into(), plural: None, places: Vec::new() });
        }
        let entry = &mut self.entries[index];
        entry.plural = entry.plural.take().or(plural.map(String::from));
        entry.places.extend(place.filter(|place| entry.places.len() < MOST_PLACES && !entry.places.contains(place)));
    }

    /// Adds each message of a phrase, and of its values.
    pub fn add_phrase(&mut self, phrase: &Phrase) {
        for message in phrase.messages() {
            self.add(&message.english, message.plural.as_deref(), None);
        }
    }

    /// Adds all that the host itself says.
    pub fn add_host(&mut self) {
        let mut messages: Vec<&HostMessage> = inventory::iter::<HostMessage>.into_iter().collect();
        messages.sort_by_key(|message| (message.file, message.line, message.english));
        for message in messages {
            let place = format!("{}:{}", message.file.replace('\\', "/"), message.line);
            self.add(message.english, message.plural, Some(place));
        }
    }

    #[cfg(test)]
    pub fn entries(&self) -> &[TemplateEntry] {
        &self.entries
    }

    /// The text of a `.pot` file.
    pub fn to_text(&self, project: &str) -> String {
        const HEADERS: [(&str, &str); 4] = [
            ("Language", ""),
            ("MIME-Version", "1.0"),
            ("Content-Type", "text/plain; charset=UTF-8"),
            ("Content-Transfer-Encoding", "8bit"),
        ];
        let project = project.replace(char::is_control, " ");
        let headers = [("Project-Id-Version", &*project)].into_iter().chain(HEADERS);
        let file = PoFile {
            comments: vec!["Save this as locale/LANGUAGE.po, such as locale/de.po, and fill in each msgstr.".into()],
            headers: headers.map(|(key, value)| Header { key: key.into(), value: value.into() }).collect(),
            items: self.entries.iter().map(TemplateEntry::to_item).collect(),
            ..PoFile::default()
        };
        stringify_po(&file, &SerializeOptions::default().with_fold_length(0))
    }
}

impl TemplateEntry {
    fn to_item(&self) -> PoItem {
        const ENGLISH_FORMS: usize = 2;
        let mut item = PoItem::new(ENGLISH_FORMS);
        item.msgid.clone_from(&self.english);
        item.msgid_plural.clone_from(&self.plural);
        item.msgstr = match self.plural {
            Some(_) => MsgStr::Plural(vec![String::new(); ENGLISH_FORMS]),
            None => MsgStr::Singular(String::new()),
        };
        item.references = self.places.iter().map(|place| place.replace(char::is_control, " ")).collect();
        item
    }
}
