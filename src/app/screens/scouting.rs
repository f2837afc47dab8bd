//! The wait while a level of an endless chapter is made.

use std::rc::Rc;

use super::play::Play;
use crate::app::mode::{Mode, Skin};
use crate::app::screen::{Navigation, Screen};
use crate::app::shell::Shell;
use crate::design::trail;
use crate::fault::Result;
use crate::language::{Phrase, tr};
use crate::platform::Command;
use crate::ui::Page;
use crate::ui::widgets::*;
use crate::view::palette::PALE_GOLD;

// In units.
const BAR_HEIGHT: f32 = 18.0;
const WIDTH: f32 = 520.0;

pub struct Scouting {
    mode: Rc<Mode>,
    place: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Leave;

/// The saved game if it is at the level in this place, and else a new one, or the wait for that level to be made.
pub fn open_level(mode: &Rc<Mode>, place: usize, shell: &mut Shell) -> Navigation {
    let id = mode.rules.id_at(place).unwrap_or_default();
    if !trail::is_unmade(&mode.rules, &id) {
        return Navigation::try_open(Play::offer(mode, Some(&id), shell), shell);
    }
    if let Some(saved) = Play::saved(mode, Some(&id), None, shell) {
        return Navigation::open(saved);
    }
    shell.scout.send(mode, place);
    let scouting = Scouting::new(mode.clone(), place);
    match scouting.game(shell) {
        Some(game) => Navigation::try_open(game, shell),
        None => Navigation::open(scouting),
    }
}

impl Scouting {
    pub fn new(mode: Rc<Mode>, place: usize) -> Self {
        Self { mode, place }
    }

    /// `None` while the level is being made.
    fn game(&self, shell: &mut Shell) -> Option<Result<Play>> {
        let game = shell.scout.report()?.and_then(|script| {
            let mode = Mode { sources: self.mode.sources.with_generated(Some(&script)), ..Mode::clone(&self.mode) };
            Play::offer(&mode, self.mode.rules.id_at(self.place).as_deref(), shell)
        });
        // The scripts may have been edited meanwhile, so another try starts afresh.
        Some(game.inspect_err(|_| shell.scout.forget()))
    }
}

impl Screen for Scouting {
    type Action = Leave;

    fn name(&self) -> Phrase {
        Phrase::joined(" - ", [self.mode.level_name(self.place), tr!("Scouting ahead")])
    }

    fn skin(&self) -> Option<Skin> {
        let scenery = self.mode.rules.revisited(self.mode.rules.step_at(self.place)?)?;
        Some(Skin { mode: self.mode.clone(), theme: scenery.setup.theme })
    }

    fn tick(&mut self, _: f32, _: &mut Shell) -> bool {
        true
    }

    fn onward(&mut self, shell: &mut Shell) -> Navigation {
        self.game(shell).map_or(Navigation::Stay, |game| Navigation::try_open(game, shell).instead())
    }

    fn page(&mut self, page: &mut Page<Leave>, shell: &Shell) {
        shell.backdrop(page);
        let progress = bar(shell.scout.progress(), PALE_GOLD, BAR_HEIGHT);
        let parts = [muted(tr!("Scouting ahead"), MEDIUM), progress, way_back(Leave)];
        page.show(dialog(self.mode.level_name(self.place), parts).width(WIDTH));
        page.shortcut(Command::Back, Leave);
    }

    fn act(&mut self, _: Leave, _: &mut Shell) -> Navigation {
        Navigation::Back
    }
}
