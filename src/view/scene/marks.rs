//! What points at cells.

use crate::board::{Corner, Pos};
use crate::engine::Move;

/// What the player's input shows on the scene.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marks {
    pub hovered: Option<Pos>,
    /// The corner that would be turned.
    pub corner: Option<Corner>,
    pub selected: Option<Pos>,
    /// The keyboard's place.
    pub cursor: Option<Pos>,
    pub path: Vec<Pos>,
    /// The share of its time that a path has left.
    pub path_time: Option<f32>,
    pub hint: Vec<Pos>,
    /// A hint that its cells alone do not explain.
    pub guided: Option<Move>,
    /// Only a button can be played, so the board is darkened.
    pub dimmed: bool,
    /// The board is drawn empty, as in a pause.
    pub hidden: bool,
    /// The panels have gone, and the board makes room for the result card.
    pub beside_a_card: bool,
}
