//! A game being played. This file starts and ends it; `turn` keeps it going, and `controls` is what the player uses.

mod controls;
mod dialogs;
mod ending;
mod error_plate;
mod hand;
mod inspector;
mod live;
mod turn;

use std::rc::Rc;

use self::controls::Action;
use self::ending::Ending;
use self::hand::Hand;
use self::inspector::Inspector;
use self::live::Live;
use super::showing;
use crate::app::input::Input;
use crate::app::mode::{Look, Mode};
use crate::app::screen::Screen;
use crate::app::shell::{Shell, now};
use crate::app::ui::Page;
use crate::board::Pos;
use crate::engine::Start;
use crate::engine::{Move, Status};
use crate::fault::Result;
use crate::files::Sources;
use crate::rules::Rules;
use crate::script::{Game, Ruleset};
use crate::session::{Record, Session};
use crate::store::Outcome;
use crate::view::{Point, Scene};

/// Presenting costs more than drawing, so a board that has been left alone glints at a lower frame rate.
const CALM_FRAME_SECONDS: f32 = 0.09;

pub struct Play {
    /// The installed mod's files, with the rules that the game has now.
    mode: Rc<Mode>,
    session: Session,
    scene: Scene,
    dialog: Option<Dialog>,
    /// The board takes input. It is false from the start of a move until its last wave has been seen.
    ready: bool,
    /// It is the saved game, or a move has been made or time has passed here.
    has_begun: bool,
    hand: Hand,
    pointer: Point,
    /// A button's move, which waits for its cells.
    armed: Option<Move>,
    /// The tap that the player points at, and the cells that it would act on.
    aimed: Option<Move>,
    area: Vec<Pos>,
    hint: Option<Move>,
    /// Seconds since the player last did anything.
    idle: f32,
    /// Seconds that have passed, and that the game has yet to be told of.
    unspent: f32,
    live: Live,
    /// Where to write the record, when only a file can reproduce a fault.
    fault_file: Option<std::path::PathBuf>,
    inspector: Inspector,
    /// Seconds since a frame was last asked for.
    undrawn: f32,
    /// The picture is out of date in a way that the scene cannot know.
    stale: bool,
}

enum Dialog {
    /// Before the first move, or before going on with a saved game.
    Intro {
        resumed: bool,
    },
    Pause,
    /// Before a game that may have taken hours is given up.
    GiveUp,
    End(Ending),
}

impl Play {
    /// Straight into a new game. `start` is given the loaded rules.
    pub fn new(sources: Sources, start: impl FnOnce(&Rules) -> Start) -> Result<Self> {
        let live = Live::watching(&sources);
        let ruleset = Ruleset::load(&sources)?;
        let start = start(ruleset.rules());
        Ok(Self::of(Session::start(ruleset, &start)?, sources, live))
    }

    /// Straight into a game that was recorded. `sources` are those of its mod, if this machine has it.
    pub fn from_record(record: Record, sources: Option<Sources>, shell: &mut Shell) -> Result<Self> {
        let live = sources.as_ref().map(Live::watching).unwrap_or_default();
        let (session, shortfall) = Session::resume(record, sources.as_ref())?;
        shortfall.iter().for_each(|fault| shell.notices.warn(fault));
        let sources = sources
            .unwrap_or_else(|| session.game().script().sources().clone().known_as(&session.record().about.rules));
        Ok(Self::of(session, sources, live))
    }

    /// A saved game, behind the dialog that offers to go on with it.
    pub fn resumed(record: Record, sources: Option<Sources>, shell: &mut Shell) -> Result<Self> {
        let play =
            Self::from_record(record, sources, shell).map_err(|fault| fault.within("the saved game cannot go on"))?;
        Ok(Self { dialog: Some(Dialog::Intro { resumed: true }), has_begun: true, ..play })
    }

    /// A mode's saved game if it is at this level, and else a new one, behind a dialog.
    pub fn offer(mode: &Mode, level: Option<&str>, shell: &mut Shell) -> Result<Self> {
        let saved =
            shell.store.resume(&mode.id).filter(|record| level.is_none_or(|_| record.about.level.as_deref() == level));
        match saved.map(|record| Self::resumed(record, Some(mode.sources.clone()), shell)) {
            Some(Ok(play)) => return Ok(play),
            Some(Err(fault)) => shell.notices.warn(&fault),
            None => {}
        }
        Self::introduce(mode, level, shell)
    }

    fn introduce(mode: &Mode, level: Option<&str>, shell: &Shell) -> Result<Self> {
        let (level, stars) = (level.map(str::to_owned), shell.store.stars(&mode.id));
        let play = Self::new(mode.sources.clone(), |rules| Start { level, stars, ..Start::seeded(Self::seed(rules)) })?;
        Ok(Self { dialog: Some(Dialog::Intro { resumed: false }), ..play })
    }

    /// The seed of a game that was not given one.
    pub fn seed(rules: &Rules) -> u64 {
        const DAY: u64 = 24 * 60 * 60;
        // Short enough to type into a command that reproduces the game.
        if rules.seed_by_date { now().as_secs() / DAY } else { now().as_micros() as u64 % 1_000_000_000 }
    }

    fn of(session: Session, sources: Sources, mut live: Live) -> Self {
        live.watch_more(&sources);
        let scene = Scene::new(session.game().world());
        let (hand, inspector) = Default::default();
        let mut play = Self {
            mode: Mode::new(sources, session.game().rules().clone()),
            has_begun: false,
            session,
            scene,
            dialog: None,
            ready: false,
            hand,
            pointer: Point::new(-1.0, -1.0),
            armed: None,
            aimed: None,
            area: Vec::new(),
            hint: None,
            idle: 0.0,
            unspent: 0.0,
            undrawn: 0.0,
            live,
            fault_file: None,
            inspector,
            stale: true,
        };
        // The panel may rest on state that the scripts set up as the game starts.
        if play.game().is_at_rest() {
            play.show_events()
        } else {
            play.step()
        }
        play
    }

    pub fn mode(&self) -> &Rc<Mode> {
        &self.mode
    }

    fn game(&self) -> &Game {
        self.session.game()
    }

    /// The level at which the game began, if the rules still have it.
    fn level(&self) -> Option<usize> {
        self.mode.rules.find_level(self.session.record().about.level.as_ref()?).ok()
    }

    fn title(&self) -> String {
        self.level().map_or_else(|| self.mode.rules.title.clone(), |level| self.mode.level_name(level))
    }

    /// Replaces this game with a new one. An endless game that is given up keeps its score and its replay.
    fn start_over(&mut self, level: Option<usize>, shell: &mut Shell) {
        let id = level.map(|level| self.mode.rules.levels[level].id.clone());
        let mut next = match Self::introduce(&self.mode, id.as_deref(), shell) {
            Ok(next) => next,
            Err(fault) => return shell.notices.warn(&fault),
        };
        self.close(shell);
        if self.is_endless_and_under_way() {
            self.keep_result(shell);
        }
        // A try that was given up must not come back as the saved game.
        next.has_begun = level.is_some() && level == self.level() && self.is_worth_saving();
        next.dialog.take_if(|_| level == self.level());
        (next.pointer, next.inspector) = (self.pointer, self.inspector.for_next_game());
        *self = next;
        self.enter(shell);
    }

    fn is_endless_and_under_way(&self) -> bool {
        self.game().status() == Status::Playing && self.level().is_none() && self.session.record().moves() > 0
    }

    /// Enters a game that is over in the scores, the progress and the replays.
    fn keep_result(&self, shell: &mut Shell) -> (Outcome, Option<usize>) {
        let world = self.game().world();
        let won = world.status() == Status::Won;
        let is_rated = self.level().is_some() || !world.setup().stars.is_empty();
        let outcome = Outcome { won, stars: if won && is_rated { world.setup().stars_for(world.score()) } else { 0 } };
        (outcome, shell.store.finish(self.session.record(), outcome))
    }

    /// A game in which nothing has happened yet does not take the place of one that was saved.
    fn is_worth_saving(&self) -> bool {
        self.has_begun && !matches!(self.dialog, Some(Dialog::End(_)))
    }
}

impl Screen for Play {
    type Action = Action;

    fn name(&self) -> String {
        let state = match &self.dialog {
            Some(Dialog::Intro { resumed: true }) => " - Continue",
            Some(Dialog::Intro { resumed: false }) => " - Ready",
            Some(Dialog::Pause) => " - Paused",
            Some(Dialog::GiveUp) => " - End it?",
            Some(Dialog::End(ending)) if ending.is_shown() && ending.outcome.won => " - Won",
            Some(Dialog::End(ending)) if ending.is_shown() => " - Over",
            _ if self.inspector.stepping => " (stepping)",
            _ => "",
        };
        self.title() + state
    }

    fn look(&self) -> Option<Look> {
        Some(showing::look(&self.scene, &self.mode))
    }

    fn keeps_focus(&self) -> bool {
        false
    }

    fn enter(&mut self, shell: &mut Shell) {
        self.fault_file = shell.store.fault_file();
        showing::advance(&mut self.scene, 0.0, 1.0, shell);
    }

    fn page(&mut self, page: &mut Page<Action>, shell: &Shell) {
        self.board_page(page, shell);
        match &self.dialog {
            Some(Dialog::Intro { resumed }) => self.intro(page, shell, *resumed),
            Some(Dialog::Pause) => self.pause(page),
            Some(Dialog::GiveUp) => self.give_up(page),
            Some(Dialog::End(ending)) => self.result(page, shell, ending),
            None => self.inspect(page),
        }
        self.live.show_error(page);
    }

    fn input(&mut self, input: Input, focused: Option<&Action>, shell: &mut Shell) -> bool {
        self.take_input(input, focused, shell)
    }

    fn act(&mut self, action: Action, shell: &mut Shell) {
        self.take_action(action, shell);
    }

    fn tick(&mut self, seconds: f32, shell: &mut Shell) -> bool {
        self.follow_edits(seconds, shell);
        match &mut self.dialog {
            None => self.go_on(seconds, shell),
            Some(Dialog::End(ending)) => {
                self.stale |= ending.tick(seconds, shell);
                showing::advance(&mut self.scene, seconds, 1.0, shell);
            }
            Some(_) => return std::mem::take(&mut self.stale),
        }
        self.undrawn += seconds;
        let is_due = !self.is_calm() || self.undrawn >= CALM_FRAME_SECONDS;
        let draws = std::mem::take(&mut self.stale) || (is_due && self.scene.needs_redraw());
        self.undrawn = if draws { 0.0 } else { self.undrawn };
        draws
    }

    fn close(&mut self, shell: &mut Shell) {
        self.spend_time(shell);
        if self.is_worth_saving() {
            shell.store.put_away(&mut self.session);
            if self.game().status() != Status::Playing {
                self.keep_result(shell);
            }
        }
    }
}
