//! One level of a pack: the text of its file, and what that means.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::level_text;
use crate::design::Draft;
use crate::design::lua_text::{holds_a_function, level_file, rank};
use crate::fault::{Fault, Result, Site};
use crate::files::composed;
use crate::rules::Fields;
use crate::script::Ruleset;

const ENDING: &str = ".lua";

/// It is cheap to clone, since each step of the history has all levels.
#[derive(Clone)]
pub struct LevelFile {
    /// Stays the same when the file is renamed.
    pub(super) key: u64,
    /// With its ending.
    pub name: String,
    pub(super) content: Rc<FileContent>,
}

pub(super) struct FileContent {
    /// With `\n` for every line ending.
    pub text: String,
    draft: Result<Draft>,
}

impl LevelFile {
    pub(super) fn read(key: u64, name: String, text: Result<String>, rules: &Ruleset) -> Self {
        let draft = text.clone().and_then(|text| read_draft(&name, &text, rules));
        Self { key, name, content: Rc::new(FileContent { text: text.unwrap_or_default(), draft }) }
    }

    pub(super) fn of_draft(key: u64, stem: &str, draft: Draft) -> Self {
        Self {
            key,
            name: format!("{stem}{ENDING}"),
            content: Rc::new(FileContent { text: draft.lua(), draft: Ok(draft) }),
        }
    }

    pub(super) fn stem(&self) -> &str {
        stem_of(&self.name)
    }

    pub(super) fn renamed(&self, stem: &str) -> Self {
        Self { name: format!("{stem}{}", &self.name[self.stem().len()..]), ..self.clone() }
    }

    pub fn id(&self) -> String {
        composed(self.stem())
    }

    pub fn text(&self) -> &str {
        &self.content.text
    }

    pub fn draft(&self) -> std::result::Result<&Draft, &Fault> {
        self.content.draft.as_ref()
    }

    /// Why the editor will not write to it, if it will not.
    pub fn lock(&self) -> Option<Fault> {
        let name = &self.name;
        match self.draft() {
            Err(fault) => Some(fault.clone()),
            Ok(_) if self.text().contains(char::REPLACEMENT_CHARACTER) => Some(
                Fault::new(format!("`{name}` is not UTF-8, so saving it would spoil its text"))
                    .help("save it as UTF-8"),
            ),
            Ok(_) if !level_text::has_a_table(self.text()) => Some(
                Fault::new(format!("`{name}` computes its table, so only a text editor can change it"))
                    .help("to draw on it here, make it end with `return { ... }`, or copy the level"),
            ),
            Ok(_) => None,
        }
    }

    /// The file with the fields in which `draft` differs written into it. It is read back, to be sure of that.
    pub(super) fn changed_to(&self, draft: Draft, rules: &Ruleset) -> Result<Self> {
        if let Some(fault) = self.lock() {
            return Err(fault);
        }
        let old = self.draft().map_err(Clone::clone)?;
        let text =
            if self.text() == old.lua() { draft.lua() } else { self.patched(old.fields(), draft.fields(), rules)? };
        Ok(Self { content: Rc::new(FileContent { text, draft: Ok(draft) }), ..self.clone() })
    }

    fn patched(&self, old: &Fields, new: &Fields, rules: &Ruleset) -> Result<String> {
        let unwritable = || {
            Fault::new(format!("that change would lose a part of `{}`, so it was not made", self.name))
                .help("make it in a text editor")
        };
        let names: BTreeSet<&str> = old.named.iter().chain(&new.named).map(|(name, _)| name.as_str()).collect();
        let mut changed: Vec<&str> = names.into_iter().filter(|name| old.get(name) != new.get(name)).collect();
        changed.sort_by_key(|name| rank(name));
        let mut text = self.text().to_owned();
        for name in changed {
            let is_data = !old.get(name).is_some_and(holds_a_function);
            text = level_text::with_field(&text, name, new.get(name)).filter(|_| is_data).ok_or_else(unwritable)?;
        }
        let read_back = read_fields(&self.name, &text, rules).map(|fields| level_file(&fields));
        if read_back == Ok(level_file(new)) { Ok(text) } else { Err(unwritable()) }
    }
}

fn stem_of(name: &str) -> &str {
    &name[..name.len() - ENDING.len()]
}

fn read_draft(name: &str, text: &str, rules: &Ruleset) -> Result<Draft> {
    let line_of = |field: &str| (1..).zip(text.lines()).find(|(_, line)| line.trim_start().starts_with(field));
    Draft::read(rules.rules(), read_fields(name, text, rules)?).map_err(|fault| {
        let line = fault.0.field.as_deref().and_then(line_of).map_or(1, |(number, _)| number);
        fault.at(Some(Site { file: name.into(), line }))
    })
}

fn read_fields(name: &str, text: &str, rules: &Ruleset) -> Result<Fields> {
    // A file that calls `require` or `rules.get` runs only while its mod loads.
    rules.read_table(name, text).or_else(|_| {
        let id = composed(stem_of(name));
        let sources = rules.sources().clone().with_drafts([(id.clone(), text.to_owned())].into());
        Ruleset::load_quietly(&sources)?.fields_of_level(&id)
    })
}
