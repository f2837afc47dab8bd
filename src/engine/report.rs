//! All that the view learns of a game.

use super::goals::GoalProgress;
use super::item::{Item, OpenScreen};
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
    pub items: Vec<Item>,
    pub overlay: Overlay,
    /// The screen that is open. In a game that is over, it comes before the result card.
    pub screen: Option<OpenScreen>,
    /// What the `result` handlers put on that card.
    pub result: Vec<Item>,
    /// Why something that scripts show is missing. It is left out rather than kept from before, since an old button
    /// may name a move that edited rules no longer have.
    pub panel_fault: Option<Fault>,
}
