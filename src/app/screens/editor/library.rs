//! The levels that a new one can start as a copy of: the shipped ones, and those in the pack's own scripts.

use std::sync::Arc;

use super::action::{EditorAction, PackAction};
use crate::design::editing::{OpenPack, Transplant, transplant};
use crate::fault::{Fault, Result};
use crate::files::{Sources, examples, shipped_mods};
use crate::language::{Phrase, tr};
use crate::rules::{Fields, Level, Rules};
use crate::script::Ruleset;
use crate::ui::widgets::*;

pub struct Library {
    entries: Vec<Entry>,
    pub chosen: usize,
    /// The chosen level, under the pack's rules.
    pub preview: Result<Transplant>,
}

struct Entry {
    rules: Arc<Rules>,
    /// Among its own game's levels.
    index: usize,
    fields: Fields,
}

impl Library {
    pub fn open(pack: &OpenPack) -> Self {
        let own = entries_of(pack.ruleset()).into_iter();
        let own = own.filter(|entry| pack.scripted_levels().contains(&entry.rules.levels[entry.index].id));
        let shipped = shipped_mods().into_iter().chain(examples()).flat_map(|listed| Sources::locate(&[listed.spec]));
        let shipped = shipped.flat_map(|sources| Ruleset::load_quietly(&sources));
        let entries = own.chain(shipped.flat_map(|ruleset| entries_of(&ruleset))).collect();
        let mut library = Self { entries, chosen: 0, preview: Err(Fault::new("there is no level to copy")) };
        library.choose(0, pack);
        library
    }

    pub fn choose(&mut self, index: usize, pack: &OpenPack) {
        if let Some(entry) = self.entries.get(index) {
            self.chosen = index;
            self.preview = transplant(&entry.fields, &entry.rules, pack.ruleset());
        }
    }

    pub fn tab(&self) -> Vec<Widget<EditorAction>> {
        let rows = self.entries.iter().enumerate().flat_map(|(place, Entry { rules, index, .. })| {
            let starts_a_game = place == 0 || !Arc::ptr_eq(rules, &self.entries[place - 1].rules);
            let name = tr!("{number}. {title}", number = index + 1, title = &rules.levels[*index].title);
            let action = EditorAction::Pack(PackAction::Preview(place));
            let row = list_row([strong(name, SMALL).left().growing()], place == self.chosen, action).height(40.0);
            starts_a_game.then(|| muted(&rules.title, SMALL).left()).into_iter().chain([row])
        });
        let take = small_button(None, tr!("Copy"), EditorAction::Pack(PackAction::TakePreviewed)).primary(true);
        let cancel = small_button(None, tr!("Cancel"), EditorAction::Pack(PackAction::CloseLibrary));
        vec![list("library", rows).gap(5.0), row([cancel, take.disabled(self.preview.is_err())]).gap(5.0)]
    }

    /// What the copy would lack.
    pub fn remark(&self) -> Phrase {
        match &self.preview {
            Err(fault) => Phrase::verbatim(fault.message()),
            Ok(Transplant { missing, .. }) if missing.is_empty() => tr!("The copy goes to the end of your pack."),
            Ok(Transplant { missing, .. }) => {
                let names = Phrase::joined(", ", missing.iter().map(Phrase::verbatim));
                tr!("The copy lacks what your rules do not have: {names}", names = names)
            }
        }
    }
}

fn entries_of(ruleset: &Ruleset) -> Vec<Entry> {
    let entry = |(index, level): (usize, &Level)| {
        Some(Entry { rules: ruleset.rules().clone(), index, fields: ruleset.fields_of_level(&level.id).ok()? })
    };
    ruleset.rules().levels.iter().enumerate().filter_map(entry).collect()
}
