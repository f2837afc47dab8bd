//! All that the view learns of a game.

use super::{Event, Game, GoalProgress, HudItem, World};
use crate::fault::Fault;

/// What has happened since the last report, and how the game stands now. It is a copy, so it can run no script.
pub struct Report {
    pub events: Vec<Event>,
    /// Where the events have led.
    pub world: World,
    pub goals: Vec<GoalProgress>,
    /// What the `hud` handlers show.
    pub items: Vec<HudItem>,
    /// Why the goals or the items are missing. They are left out rather than kept from before, since an old button
    /// may name a move that edited rules no longer have.
    pub panel_fault: Option<Fault>,
}

impl Game {
    pub fn report(&mut self) -> Report {
        let (goals, items) = (self.goals(), self.hud());
        Report {
            events: self.take_events(),
            world: self.world().clone(),
            panel_fault: goals.as_ref().err().or(items.as_ref().err()).cloned(),
            goals: goals.unwrap_or_default(),
            items: items.unwrap_or_default(),
        }
    }
}
