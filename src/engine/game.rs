//! The owner of one game: its world, and the scripts that play on it.

use std::sync::Arc;

use super::compiled::Compiled;
use super::context::{Audit, Context, Script};
use super::goals::{self, GoalCount, GoalProgress};
use super::item::{Item, OpenScreen};
use super::overlay::{self, Overlay};
use super::profile::Profile;
use super::report::Report;
use super::resolver::{Resolver, Workspace};
use super::snapshot::{Saved, Snapshot};
use super::start::Start;
use super::world::{Event, Move, Phase, Placed, State, Status, World};
use super::{combos, deal, gestures, handlers, hud, legality, listing, screens};
use crate::board::{Board, Layout, Matches, Pos};
use crate::fault::{Fault, Result};
use crate::rules::{Cause, Rules, ScreenId};

/// After a fault in a move, the game is of no use until it is restored or dealt again. `session::Driver` sees to that.
pub struct Engine<S> {
    script: S,
    world: World,
    compiled: Compiled,
    work: Workspace,
}

/// A game while it is being rehearsed. Outside this folder nobody may have its world to change.
struct Unseen<'a, S>(&'a mut Engine<S>);

impl<S> AsMut<World> for Unseen<'_, S> {
    fn as_mut(&mut self) -> &mut World {
        &mut self.0.world
    }
}

/// How the game stands.
impl<S: Script> Engine<S> {
    /// A game with an empty board, which nobody watches.
    pub fn new(script: S) -> Self {
        let world = World::new(script.rules().clone(), None, 0);
        Self { script, world, compiled: Compiled::default(), work: Workspace::default() }
    }

    pub fn script(&self) -> &S {
        &self.script
    }

    #[inline]
    pub fn rules(&self) -> &Arc<Rules> {
        self.world.rules()
    }

    #[inline]
    pub fn world(&self) -> &World {
        &self.world
    }

    #[inline]
    pub fn status(&self) -> Status {
        self.world.status()
    }

    pub fn is_at_rest(&self) -> bool {
        self.world.is_at_rest()
    }

    /// In reading order. There are none while a move resolves, or when the game is over.
    #[inline]
    pub fn legal_moves(&self) -> &[Move] {
        &self.work.legal
    }

    /// A copy of the `rules.state` tables.
    pub fn state(&self) -> Result<State> {
        self.script.capture_state()
    }

    /// A copy of the `rules.profile` tables.
    pub fn profile(&self) -> Result<Profile> {
        self.script.profile_in(&self.state()?)
    }

    #[inline]
    fn resolve<T>(&mut self, audit: Audit, work: impl FnOnce(&mut Resolver) -> Result<T>) -> Result<T> {
        let cx = Context::new(&self.script, &mut self.world, &mut self.compiled, audit);
        let mut resolver = Resolver::new(cx, &mut self.work);
        work(&mut resolver).map_err(|fault| resolver.explain(fault))
    }
}

/// What a watcher is told.
impl<S: Script> Engine<S> {
    /// Starts or stops collecting events, and drops those that were not taken.
    pub fn watch(&mut self, watched: bool) {
        self.world.watch(watched);
    }

    /// Emits the whole board, for a watcher who has missed what led to it.
    pub fn announce_all(&mut self) {
        self.world.announce_all();
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        self.world.take_events()
    }

    pub fn report(&mut self) -> Report {
        let (goals, items, overlay) = (self.goals(), self.hud(), self.overlay());
        let (screen, result) = (self.screen(), self.result_items());
        let faults = [goals.as_ref().err(), items.as_ref().err(), screen.as_ref().err(), result.as_ref().err()];
        let panel_fault = faults.into_iter().flatten().next().or(overlay.as_ref().err()).cloned();
        Report {
            events: self.take_events(),
            world: self.world.clone(),
            panel_fault,
            goals: goals.unwrap_or_default(),
            items: items.unwrap_or_default(),
            overlay: overlay.unwrap_or_default(),
            screen: screen.unwrap_or_default(),
            result: result.unwrap_or_default(),
        }
    }

    pub fn hud(&mut self) -> Result<Vec<Item>> {
        self.for_show(hud::items)
    }

    /// The open screen. What it shows need not be ready until the board rests, so only then can it fail.
    pub fn screen(&mut self) -> Result<Option<OpenScreen>> {
        let drawn = self.world.screen().map(|id| self.draw(id)).transpose();
        if self.is_at_rest() { drawn } else { Ok(drawn.unwrap_or_default()) }
    }

    /// A screen as it would be now, open or not.
    pub fn draw(&mut self, id: ScreenId) -> Result<OpenScreen> {
        self.for_show(|cx| screens::draw(cx, id))
    }

    /// A page of the menu, for the profile and the date of `start`. It takes the place of any game.
    pub fn page(&mut self, id: ScreenId, start: &Start) -> Result<OpenScreen> {
        self.prepare(start)?;
        self.draw(id)
    }

    /// There are none until the game is over, and the board at rest.
    pub fn result_items(&mut self) -> Result<Vec<Item>> {
        let has_ended = self.status() != Status::Playing && self.is_at_rest();
        if has_ended { self.for_show(screens::result_items) } else { Ok(Vec::new()) }
    }

    pub fn goals(&mut self) -> Result<Vec<GoalProgress>> {
        self.for_show(goals::describe)
    }

    /// Asks for all that scripts show, to see whether that fails.
    pub fn check_panel(&mut self) -> Result<()> {
        self.goals()?;
        self.hud()?;
        self.overlay()?;
        self.screen()?;
        self.result_items()?;
        Ok(())
    }

    pub fn overlay(&mut self) -> Result<Overlay> {
        self.for_show(overlay::of_handlers)
    }

    /// What to draw while the player makes a move or points at it. It need not be legal, but must fit its gesture.
    pub fn show(&mut self, aimed: &Move) -> Result<Overlay> {
        let Some(rule) = aimed.rule().map(|rule| self.rules().move_rule(rule)) else { return Ok(Overlay::default()) };
        let is_offered = self.is_at_rest() && self.status() == Status::Playing && self.world.is_on(rule.switch);
        let fits = || gestures::check_cells(self.world.board(), rule, aimed).is_none();
        if rule.area.or(rule.show).is_none() || !is_offered || !fits() {
            return Ok(Overlay::default());
        }
        let is_legal = self.lists(aimed);
        self.for_show(|cx| overlay::of_move(cx, aimed, is_legal))
    }

    /// Whether it is among [`Self::legal_moves`], under any of its names.
    pub fn lists(&self, wanted: &Move) -> bool {
        self.work.legal.iter().any(|legal| gestures::is_same_move(self.rules(), self.world.board(), legal, wanted))
    }

    /// Whether the move would be legal on another board of this size, such as the one that the player sees.
    pub fn would_allow(&mut self, candidate: &Move, mut board: Board) -> bool {
        let ask = |cx: &mut Context| {
            // What is matched there already is about to go, and makes no move legal.
            let mut matches = Matches::default();
            World::suppose_board(cx, &mut board, |cx| legality::find_matches(cx, &mut matches))?;
            for pos in matches.iter().flat_map(|found| found.cells.iter()) {
                board.set_piece(pos, None);
            }
            World::suppose_board(cx, &mut board, |cx| legality::refusal(cx, candidate))
        };
        self.for_show(ask) == Ok(None)
    }

    /// Asks for what is shown as though `millis` had passed, which the game has yet to be told of.
    pub fn as_of<T>(&mut self, millis: u32, ask: impl FnOnce(&mut Self) -> T) -> T {
        self.script.budget().renew_for_show();
        World::suppose_time(&mut Unseen(self), millis, |later| ask(later.0))
    }

    /// What is only shown must not spend the budget of a move, or the move would go differently in a window.
    fn for_show<T>(&mut self, ask: impl FnOnce(&mut Context) -> Result<T>) -> Result<T> {
        if self.is_at_rest() {
            self.script.budget().arm();
        }
        let mut cx = Context::new(&self.script, &mut self.world, &mut self.compiled, Audit::Idle);
        cx.budget.for_show(|| ask(&mut cx))
    }
}

/// The steps of play, for a driver.
impl<S: Script> Engine<S> {
    /// Starts again with a board that is dealt, and at rest before its opening. A level, board or refill that does
    /// not fit the rules is a fault of usage.
    pub fn deal(&mut self, start: &Start) -> Result<()> {
        let was_watched = self.world.is_watched();
        let layout = self.prepare(start)?;
        let laid = self.resolve(Audit::Idle, |resolver| deal::lay(&mut resolver.cx, &layout));
        self.world.watch(was_watched);
        laid
    }

    /// Leaves an empty board that nobody watches, and gives what is to be dealt on it.
    fn prepare(&mut self, start: &Start) -> Result<Arc<Layout>> {
        let (world, layout) = start.prepare(self.rules()).map_err(Fault::usage)?;
        self.world = world;
        self.work.legal.clear();
        self.script.budget().arm();
        start.reset_state(&self.script)?;
        Ok(layout)
    }

    /// Makes the opening the next thing to [`Self::advance`] through.
    pub fn begin_opening(&mut self) {
        let turn = self.world.turn_mut();
        turn.phase = Phase::Start;
        turn.owes_settled = true;
        self.world.announce_all();
    }

    /// Starts the budget of a move, and returns whether the move is legal. If not, an event says why.
    pub fn admit(&mut self, played: &Move) -> Result<bool> {
        self.script.budget().arm();
        let refusal = self.resolve(Audit::Idle, |resolver| {
            // What the last move added up to says nothing about this one.
            resolver.cx.world.turn_mut().totals = Default::default();
            screens::refusal(&mut resolver.cx, played)
        })?;
        let Some(why) = refusal else { return Ok(true) };
        self.world.announce(|| Event::Refused(played.clone(), why));
        Ok(false)
    }

    /// Applies a move that has been admitted, and leaves its waves to [`Self::advance`].
    pub fn apply(&mut self, played: &Move) -> Result<()> {
        self.resolve(Audit::Idle, |resolver| resolver.apply_players(played))
    }

    /// Resolves one wave or the rest of a firing, and returns true; or does all that happens at rest, and returns false.
    pub fn advance(&mut self) -> Result<bool> {
        self.script.budget().resume();
        self.resolve(Audit::Idle, |resolver| {
            let ran_a_wave = resolver.advance()?;
            if !ran_a_wave {
                resolver.cx.budget.note_peak();
                // A state that cannot be saved is this move's fault, not the next one's.
                let script = resolver.cx.script();
                script.profile_in(&script.capture_state()?)?;
            }
            Ok(ran_a_wave)
        })
    }

    /// Plays the rest of the move unseen, and fails now if it would be stopped for never ending.
    pub fn foresee_runaway(&mut self) -> Result<()> {
        let now = self.snapshot()?;
        let runaway = self.unseen(&now, |game| {
            let cx = Context::new(&game.script, &mut game.world, &mut game.compiled, Audit::Idle);
            let mut resolver = Resolver::new(cx, &mut game.work);
            resolver.cx.budget.refunding(|| {
                let fault = resolver.run_to_rest().err().filter(|_| resolver.ran_away());
                Ok(fault.map(|fault| resolver.explain(fault)))
            })
        })?;
        runaway.map_or(Ok(()), Err)
    }
}

/// Leaving a game and coming back to it.
impl<S: Script> Engine<S> {
    pub fn snapshot(&self) -> Result<Snapshot> {
        Ok(Snapshot { state: self.state()?, world: self.world.clone(), legal: self.work.legal.clone() })
    }

    /// The board must be at rest.
    pub fn save(&self) -> Result<Saved> {
        Ok(Saved { state: self.state()?, world: self.world.save() })
    }

    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<()> {
        self.work.legal.clone_from(&snapshot.legal);
        self.restore_unlisted(snapshot)
    }

    #[inline]
    fn restore_unlisted(&mut self, snapshot: &Snapshot) -> Result<()> {
        self.script.budget().arm();
        self.world.become_copy_of(&snapshot.world);
        self.script.restore_state(&snapshot.state)
    }

    /// Restores a snapshot that lists no moves, and lists them.
    pub fn arrive_at(&mut self, snapshot: &Snapshot) -> Result<()> {
        self.restore(snapshot)?;
        self.resolve(Audit::Idle, |resolver| listing::list(&mut resolver.cx, &mut resolver.work.legal))
    }
}

/// The bots' path: no record, no way back, and no proof that readers only read.
impl<S: Script> Engine<S> {
    /// Plays a wait, or one of [`Self::legal_moves`], without checking it again.
    #[inline]
    pub fn play_trusted(&mut self, played: &Move) -> Result<()> {
        self.script.budget().arm();
        self.resolve(Audit::Waived, |resolver| {
            resolver.apply_players(played)?;
            resolver.run_to_rest()
        })
    }

    /// Goes to `from`, and plays a move that is legal there, with `seed` for the random stream and no given refill.
    /// No moves are listed afterwards. Returns the goals' counts, which mean nothing if the game is over.
    pub fn try_move(&mut self, from: &Snapshot, played: &Move, seed: u64) -> Result<(&World, &[GoalCount])> {
        self.restore_unlisted(from)?;
        self.world.reseed(seed);
        self.resolve(Audit::Waived, |resolver| resolver.try_out(played))?;
        Ok((&self.world, &self.work.goals))
    }

    /// Lists the moves that [`Self::try_move`] did not.
    pub fn list_moves(&mut self) -> Result<()> {
        self.resolve(Audit::Waived, |resolver| listing::list(&mut resolver.cx, &mut resolver.work.legal))
    }

    /// The goals' counts, without the cost of their labels and icons.
    pub fn count_goals(&mut self) -> Result<Vec<GoalCount>> {
        self.script.budget().arm();
        let mut counts = Vec::new();
        self.resolve(Audit::Waived, |resolver| goals::count(&mut resolver.cx, &mut counts))?;
        Ok(counts)
    }

    /// Replaces `matches` with those that a legal move would make at once. Returns whether it is a combo.
    pub fn preview(&mut self, candidate: &Move, matches: &mut Matches) -> Result<bool> {
        self.script.budget().arm();
        matches.clear();
        self.resolve(Audit::Waived, |Resolver { cx, .. }| {
            let Some(rule) = candidate.rule().map(|rule| cx.rules.move_rule(rule)) else { return Ok(false) };
            legality::matches_after(cx, rule, candidate, matches)?;
            let is_combo = |&[a, b]: &[Pos; 2]| combos::combo_at(cx.rules, cx.world, a, b).is_some();
            Ok(rule.is_native_swap() && candidate.cells().as_array().is_some_and(is_combo))
        })
    }

    /// Whether the `on_hit` of what lies there turns a hit of this cause away. It is asked in a trial.
    pub fn shrugs_off(&mut self, target: Placed, cause: &Cause) -> bool {
        let Some(on_hit) = self.rules().kind(target.tile.kind).on_hit else { return false };
        self.script.budget().arm();
        let ask = |cx: &mut Context| handlers::react(cx, on_hit, target, cause, None);
        self.resolve(Audit::Waived, |resolver| resolver.cx.trial(ask)) == Ok(false)
    }

    /// Replaces the random stream and drops the given refill, so that a bot cannot see what is coming.
    pub fn reseed(&mut self, seed: u64) {
        self.world.reseed(seed);
    }

    /// Overrules the rules' limit, to see how a game would go under another.
    pub fn set_moves_left(&mut self, moves: u32) {
        self.world.set_moves_left(moves);
    }

    /// Runs `attempt` with no events and no prints, and then puts the game back. It is given the game as it was.
    pub fn look_ahead<T>(&mut self, attempt: impl FnOnce(&mut Self, &Snapshot) -> Result<T>) -> Result<T> {
        self.script.budget().arm();
        let now = self.snapshot()?;
        self.unseen(&now, |game| attempt(game, &now))
    }

    fn unseen<T>(&mut self, now: &Snapshot, attempt: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let was_quiet = self.script.set_quiet(true);
        let outcome = World::rehearse(&mut Unseen(self), &now.world, |unseen| attempt(unseen.0));
        self.script.set_quiet(was_quiet);
        self.work.legal.clone_from(&now.legal);
        let restored = self.script.restore_state(&now.state);
        outcome.and_then(|outcome| restored.map(|()| outcome))
    }
}
