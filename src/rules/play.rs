//! Match rules, combos, moves and goals.

use super::{CallbackId, Patch, SwitchId};
use crate::board::{KindId, KindSet, Turning};
use crate::language::Phrase;

#[derive(Clone, Debug)]
pub struct MatchRule {
    pub name: String,
    pub search: Search,
    pub makes: Option<Makes>,
    pub switch: SwitchId,
}

#[derive(Clone, Debug)]
pub enum Search {
    Shape(Turning),
    /// Only `board.match` makes this match.
    Never,
    Group(usize),
    Find(CallbackId),
}

#[derive(Clone, Copy, Debug)]
pub enum Makes {
    Piece(Patch),
    Function(CallbackId),
}

#[derive(Clone, Debug)]
pub struct Combo {
    /// For each of the two pieces, the kinds that will do.
    pub pair: [KindSet; 2],
    /// What the player calls the two kinds or tags.
    pub titles: [Phrase; 2],
    /// A line for the help screen.
    pub description: Option<Phrase>,
    pub apply: CallbackId,
    pub switch: SwitchId,
}

impl Combo {
    pub fn takes(&self, first: KindId, second: KindId) -> bool {
        self.pair[0].contains(first) && self.pair[1].contains(second)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MoveId(pub u8);

/// How a player makes a move, and so how many cells it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// Two neighbors.
    Swap,
    /// One cell.
    Tap,
    /// Cells that each touch the one before, and unless its rule says so none twice.
    Path,
    /// A direction.
    Swipe,
    /// One cell, a direction and a number of steps.
    Drag,
    /// The cells around a corner, clockwise, and `left` or `right`.
    Corner,
    /// A button plays it as it stands.
    None,
}

impl Gesture {
    pub const ALL: [Self; 7] = [Self::Swap, Self::Tap, Self::Path, Self::Swipe, Self::Drag, Self::Corner, Self::None];
    pub const NAMES: [&str; 7] = ["swap", "tap", "path", "swipe", "drag", "corner", "none"];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|&gesture| Self::NAMES[gesture as usize] == name)
    }
}

#[derive(Clone, Debug)]
pub struct MoveRule {
    pub name: String,
    pub gesture: Gesture,
    /// Cells that share only a corner count as neighbors too.
    pub diagonal: bool,
    /// A path may cross itself.
    pub revisit: bool,
    /// A path lets go by itself after this long.
    pub seconds: Option<f32>,
    /// The gesture plays this move only after a button has armed it.
    pub armed: bool,
    pub needs_match: bool,
    /// It spends a move, is followed by `turn_end`, and keeps a board alive.
    pub turn: bool,
    pub legal: Option<CallbackId>,
    pub apply: Option<CallbackId>,
    pub list: Option<CallbackId>,
    pub area: Option<CallbackId>,
    pub show: Option<CallbackId>,
    pub switch: SwitchId,
}

impl MoveRule {
    /// Whether anything is drawn while the player makes the move or points at it.
    pub fn is_shown_when_aimed(&self) -> bool {
        self.area.is_some() || self.show.is_some() || self.gesture == Gesture::Drag
    }

    /// Whether the host itself exchanges two pieces. Only such moves set off combos.
    pub fn is_native_swap(&self) -> bool {
        self.gesture == Gesture::Swap && self.apply.is_none()
    }
}

/// A sort of goal. Levels list goals, each with its own numbers.
#[derive(Clone, Debug)]
pub struct Goal {
    pub name: String,
    pub progress: CallbackId,
    /// Those that an item of `goals` may have. With `None`, any.
    pub fields: Option<Vec<String>>,
    pub label: Option<Wording>,
    pub icon: Option<Wording>,
}

/// A string, or a function of the goal that gives one.
#[derive(Clone, Debug)]
pub enum Wording {
    Fixed(String),
    Function(CallbackId),
}
