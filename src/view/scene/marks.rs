//! What points at cells and buttons.

use crate::board::Pos;

/// What the player's input shows on the scene. Items are indices into the scene's items.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marks {
    pub hovered: Option<Pos>,
    /// The cells that a tap would act on.
    pub area: Vec<Pos>,
    pub selected: Option<Pos>,
    /// The keyboard's place.
    pub cursor: Option<Pos>,
    pub path: Vec<Pos>,
    pub hint: Vec<Pos>,
    pub hovered_item: Option<usize>,
    pub pressed_item: Option<usize>,
    pub focused_item: Option<usize>,
    pub armed_item: Option<usize>,
    /// Only a button can be played, so the board is darkened.
    pub dimmed: bool,
    /// The board is drawn empty, as in a pause.
    pub hidden: bool,
}
