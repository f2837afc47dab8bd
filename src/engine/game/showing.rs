//! What a watcher is told of a game. This is a part of [`Engine`].

use super::{Engine, Unseen};
use crate::board::{Board, Matches};
use crate::engine::context::{Audit, Context, Script};
use crate::engine::goals::{self, GoalProgress};
use crate::engine::item::{Item, OpenScreen};
use crate::engine::overlay::{self, Overlay};
use crate::engine::report::Report;
use crate::engine::start::Start;
use crate::engine::world::{Event, Move, Status, World};
use crate::engine::{gestures, hud, legality, screens};
use crate::fault::Result;
use crate::rules::ScreenId;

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
