//! All that the view learns of a game.

use super::goals::GoalProgress;
use super::hud::HudItem;
use super::overlay::Overlay;
use super::world::{Event, World};
use crate::fault::Fault;

/// What has happened since the last report, and how the game stands now. It is a copy, so it can run no script.
pub struct Report {
    pub events: Vec<Event>,
    /// Where the events have led.
    pub world: World,
    pub goals: Vec<GoalProgress>,
    /// What the `hud` handlers show.
    pub items: Vec<HudItem>,
    pub overlay: Overlay,
    /// Why the goals, the items or the overlay are missing. They are left out rather than kept from before, since an old button
    /// may name a move that edited rules no longer have.
    pub panel_fault: Option<Fault>,
}
