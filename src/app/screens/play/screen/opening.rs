//! The ways into a game: new, saved, from a file, or as a trial. This is a part of [`Play`].

use super::Play;
use crate::app::mode::Mode;
use crate::app::screens::play::attempt::{Attempt, SlotUse};
use crate::app::screens::play::beginning::{begin, payout_of_saved_game, seed_for};
use crate::app::screens::play::edits::LiveEdits;
use crate::app::screens::play::runner::Runner;
use crate::app::screens::play::state::PlayState;
use crate::app::shell::Shell;
use crate::date::Date;
use crate::engine::Start;
use crate::fault::Result;
use crate::files::{GENERATED_SCRIPT, Sources};
use crate::rules::Rules;
use crate::session::{Record, Session};
use crate::store::Store;
use crate::ui::game::SceneView;

impl Play {
    /// Straight into a new game. `choose` is given the loaded rules, and how the player's game would usually start.
    pub fn new(
        sources: Sources,
        store: &mut Store,
        choose: impl FnOnce(&Rules, Start) -> Result<Start>,
    ) -> Result<Self> {
        let edits = LiveEdits::watching(&sources);
        let (session, replaced) = begin(&sources, store, choose)?;
        Ok(Self::of(Attempt { replaced, ..Attempt::new(session, sources) }, edits))
    }

    /// Straight into a level that is being edited. The player's data keeps nothing of it.
    pub fn trial(sources: Sources, level: String, store: &mut Store) -> Result<Self> {
        let mut play = Self::new(sources, store, |_, usual| Ok(Start { level: Some(level), ..usual }))?;
        play.runner.attempt.slot = SlotUse::Never;
        Ok(play)
    }

    /// Straight into the game in a file, which will take the place of its mod's saved game.
    pub fn from_file(record: Record, shell: &mut Shell) -> Result<Self> {
        let mut play = Self::from_record(record.clone(), shell.sources_of(&record.about.rules), shell)?;
        let attempt = &mut play.runner.attempt;
        attempt.replaced = payout_of_saved_game(&attempt.mode.sources, &attempt.mode.rules, &mut shell.store);
        Ok(play)
    }

    /// Straight into a game that was recorded. `sources` are those of its mod, if this machine has it.
    fn from_record(record: Record, sources: Option<Sources>, shell: &mut Shell) -> Result<Self> {
        let edits = sources.as_ref().map(LiveEdits::watching).unwrap_or_default();
        let assets = if sources.is_some() { None } else { shell.assets_for(&record) };
        let (session, shortfall) = Session::resume(record, sources.as_ref())?;
        if let Some(fault) = shortfall {
            shell.notices.warn(&fault);
        }
        // Another try, and a live edit, need a generated level too.
        let bundle = session.game().script().bundle();
        let generated = bundle.texts().find_map(|(name, text)| (name == GENERATED_SCRIPT).then_some(text));
        let sources = sources.map(|sources| sources.with_generated(generated)).unwrap_or_else(|| {
            let recorded = session.game().script().sources().clone().known_as(&session.record().about.rules);
            match &assets {
                Some(assets) => recorded.with_assets_of(assets),
                None => recorded,
            }
        });
        Ok(Self::of(Attempt::new(session, sources), edits))
    }

    /// A saved game, behind the dialog that offers to go on with it.
    pub fn resumed(record: Record, sources: Option<Sources>, shell: &mut Shell) -> Result<Self> {
        let mut play =
            Self::from_record(record, sources, shell).map_err(|fault| fault.within("the saved game cannot go on"))?;
        play.runner.state = PlayState::Intro { resumed: true };
        play.runner.attempt.slot = SlotUse::Offered;
        Ok(play)
    }

    /// A mode's saved game if it is at this level, and else a new one, behind a dialog.
    pub fn offer(mode: &Mode, level: Option<&str>, shell: &mut Shell) -> Result<Self> {
        Self::begin(mode, level, None, shell)
    }

    /// As [`Self::offer`], from a mode's own menu. A new game that opens on a screen needs no dialog before that,
    /// unless it is to tell a gamepad's controls.
    pub fn after_a_menu(mode: &Mode, shell: &mut Shell) -> Result<Self> {
        let mut play = Self::offer(mode, None, shell)?;
        let is_new = play.runner.attempt.slot == SlotUse::Untouched;
        if is_new && play.runner.attempt.game().world().screen().is_some() && !shell.by_pad {
            play.runner.state.resume();
        }
        Ok(play)
    }

    /// As [`Self::offer`], for the `start` of a menu page. With a `date`, only a game of that day will do.
    pub fn begin(mode: &Mode, level: Option<&str>, date: Option<Date>, shell: &mut Shell) -> Result<Self> {
        Self::saved(mode, level, date, shell).map_or_else(|| Self::introduce(mode, level, date, shell), Ok)
    }

    /// The mode's saved game, if it is at this level and of this day, and can go on.
    pub fn saved(mode: &Mode, level: Option<&str>, date: Option<Date>, shell: &mut Shell) -> Option<Self> {
        let is_wanted = |record: &Record| {
            (level.is_none() || record.about.level.as_deref() == level)
                && date.is_none_or(|date| date == record.about.date)
        };
        let resumed =
            Self::resumed(shell.store.resume(&mode.key).filter(is_wanted)?, Some(mode.sources.clone()), shell);
        let mut play = resumed.map_err(|fault| shell.notices.warn(&fault)).ok()?;
        play.runner.attempt.chosen_date = date;
        Some(play)
    }

    pub(super) fn introduce(
        mode: &Mode,
        level: Option<&str>,
        chosen_date: Option<Date>,
        shell: &mut Shell,
    ) -> Result<Self> {
        let mut play = Self::new(mode.sources.clone(), &mut shell.store, |rules, usual| {
            let date = chosen_date.unwrap_or(usual.date);
            Ok(Start { level: level.map(str::to_owned), date, seed: seed_for(rules, date), ..usual })
        })?;
        play.runner.state = PlayState::Intro { resumed: false };
        play.runner.attempt.chosen_date = chosen_date;
        Ok(play)
    }

    fn of(attempt: Attempt, edits: LiveEdits) -> Self {
        Self { runner: Runner::new(attempt, edits), view: SceneView::default(), shows_inspector: false }
    }
}
