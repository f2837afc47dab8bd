//! The pages of an endless chapter. This is a part of [`Map`].

use super::Map;
use crate::app::shell::Shell;
use crate::rules::{Level, Setup, Trail};

/// The map needs only to know how many stars a level has.
const STARS: [i64; 3] = [0; 3];

impl Map {
    /// Adds pages up to the one with the furthest level that is open.
    pub(super) fn extend_trail(&mut self, shell: &Shell) {
        let rules = self.mode.rules.clone();
        let Some(trail) = &rules.trail else { return };
        let declared = rules.declared_levels().len();
        let is_open = self.progress(declared - 1, shell).won;
        let unwon = self.mode.first_unwon(declared, &shell.store).filter(|_| is_open);
        let just_opened = shell.first_win.as_ref().filter(|(mode, _)| *mode == self.mode.key).map(|(_, won)| won + 1);
        let Some(furthest) = unwon.max(just_opened).max(self.saved) else { return };
        while self.levels.len() <= furthest {
            let page = self.levels.len()..self.levels.len() + trail.win_rates.len();
            self.levels.extend(page.clone().map(|place| place - declared).map(|step| Level {
                id: Trail::id(step),
                title: String::new(),
                chapter: trail.chapter.clone(),
                at: None,
                hint: String::new(),
                setup: Setup {
                    stars: STARS.into(),
                    theme: rules.revisited(step).and_then(|level| level.setup.theme),
                    ..Setup::default()
                },
            }));
            self.pages.push(page);
        }
    }
}
