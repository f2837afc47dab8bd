//! One try at a mode or a level, and what the player's data keeps of it.

use std::rc::Rc;

use crate::app::mode::Mode;
use crate::date::Date;
use crate::engine::Status;
use crate::files::Sources;
use crate::language::Phrase;
use crate::script::Game;
use crate::session::Session;
use crate::store::{Outcome, Payout, Store};

pub struct Attempt {
    /// The installed mod's files, with the rules that the game has now.
    pub mode: Rc<Mode>,
    pub session: Session,
    pub slot: SlotUse,
    /// What the mode's saved game leaves, until this one takes its place. This one began as though that were paid.
    pub replaced: Option<Payout>,
    /// The day that a menu page named. Another try is for that day too.
    pub chosen_date: Option<Date>,
}

/// A mode has one saved game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SlotUse {
    /// Nothing has happened in this game yet, so it does not take the place of one that was saved.
    Untouched,
    /// It is the saved game, and has only been looked at. Saving it again would make it the one that was played last.
    Offered,
    /// The player has gone on with it, or a move has been made or time has passed in it.
    Taken,
    /// It is the editor's trial of a level, of which nothing is kept.
    Never,
}

impl Attempt {
    pub fn new(session: Session, sources: Sources) -> Self {
        let mode = Mode::new(sources, session.game().rules().clone());
        Self { mode, session, slot: SlotUse::Untouched, replaced: None, chosen_date: None }
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn is_a_trial(&self) -> bool {
        self.slot == SlotUse::Never
    }

    /// A move has been made in it, or time has passed.
    pub fn touch(&mut self) {
        if !self.is_a_trial() {
            self.slot = SlotUse::Taken;
        }
    }

    /// After the session has adopted edited rules.
    pub fn renew_mode(&mut self) {
        self.mode = Mode::new(self.mode.sources.clone(), self.game().rules().clone());
    }

    /// The level at which the game began, if the rules still have it.
    pub fn level(&self) -> Option<usize> {
        self.mode.rules.find_level(self.session.record().about.level.as_ref()?).ok()
    }

    /// Where that level is on the map.
    pub fn place(&self) -> Option<usize> {
        self.mode.rules.place_of(self.session.record().about.level.as_ref()?)
    }

    /// Its place, likewise.
    pub fn next_level(&self) -> Option<usize> {
        self.place().map(|place| place + 1).filter(|&next| self.mode.rules.id_at(next).is_some() && !self.is_a_trial())
    }

    pub fn title(&self) -> Phrase {
        self.place().map_or_else(|| Phrase::from(&self.mode.rules.title), |place| self.mode.level_name(place))
    }

    pub fn is_endless_and_under_way(&self) -> bool {
        self.game().status() == Status::Playing && self.level().is_none() && self.session.record().moves() > 0
    }

    /// Whether the rules deal by the date, and would now deal another game.
    pub fn is_of_an_earlier_day(&self) -> bool {
        let date = self.chosen_date.unwrap_or_else(Date::today);
        self.mode.rules.seed_by_date && self.session.record().about.seed != date.seed()
    }

    pub fn best_score(&self, store: &Store) -> Option<i64> {
        let about = &self.session.record().about;
        store
            .high_scores(&about.rules, about.level.as_deref())
            .first()
            .map(|best| best.score)
            .filter(|_| !self.is_a_trial())
    }

    pub fn autosave(&mut self, store: &mut Store) {
        if self.slot == SlotUse::Taken {
            self.pay_replaced(store);
            store.autosave(&mut self.session);
        }
    }

    /// Saves a game that the player is leaving. The move that was under way may turn out to end it.
    pub fn put_away(&mut self, store: &mut Store) {
        if self.slot == SlotUse::Taken {
            self.pay_replaced(store);
            store.put_away(&mut self.session);
            if self.game().status() != Status::Playing {
                self.keep_result(store);
            }
        }
    }

    fn pay_replaced(&mut self, store: &mut Store) {
        if let Some(payout) = self.replaced.take() {
            store.pay(payout);
        }
    }

    /// The player goes on with a saved game that was offered.
    pub fn take_up(&mut self) {
        if self.slot == SlotUse::Offered {
            self.slot = SlotUse::Taken;
        }
    }

    /// The place of the level, if the game has won it and the player's data does not yet have it as won.
    pub fn first_win(&self, store: &Store) -> Option<usize> {
        let is_new = |&level: &usize| !store.progress(&self.mode.key, &self.mode.rules.levels[level].id).won;
        self.level()
            .filter(|_| self.game().status() == Status::Won && !self.is_a_trial())
            .filter(is_new)
            .and(self.place())
    }

    /// Ends a game that has been put away. An endless one keeps its score and its replay.
    pub fn give_up(&mut self, store: &mut Store) {
        if self.is_endless_and_under_way() {
            self.keep_result(store);
        } else if matches!(self.slot, SlotUse::Offered | SlotUse::Taken) {
            store.write_back(&self.session);
        }
    }

    /// Enters the game in the scores, the progress, the profile and the replays. Also gives its place in the scores,
    /// from 0.
    pub fn keep_result(&mut self, store: &mut Store) -> (Outcome, Option<usize>) {
        let world = self.game().world();
        let won = world.status() == Status::Won;
        let is_rated = self.level().is_some() || !world.setup().stars.is_empty();
        let stars = if won && is_rated { world.setup().stars_for(world.score()) } else { 0 };
        let outcome = Outcome { won, stars };
        if self.is_a_trial() {
            return (outcome, None);
        }
        // This game ended before it was ever saved, so the one that it replaces is still there.
        if let Some(payout) = self.replaced.take() {
            store.pay_and_discard(payout);
        }
        store.write_back(&self.session);
        (outcome, store.finish(self.session.record(), outcome))
    }
}
