//! The values of the engine that scripts get as read-only copies.

use crate::engine::{Move, Placed, Source};
use crate::rules::Cause;

#[derive(Clone)]
pub enum Copied {
    Piece(Placed),
    Source(Source),
    Hit(Cause, Option<Source>),
    Move(Move),
}

impl Copied {
    /// What messages call each sort, in the order of [`Self::sort`].
    pub const NOUNS: [&str; 4] = ["piece", "source", "hit", "move"];

    pub fn sort(&self) -> usize {
        match self {
            Self::Piece(_) => 0,
            Self::Source(_) => 1,
            Self::Hit(..) => 2,
            Self::Move(_) => 3,
        }
    }

    pub fn noun(&self) -> &'static str {
        Self::NOUNS[self.sort()]
    }

    /// Whether it holds memory of its own. Lua collects the others much faster.
    pub fn needs_drop(&self) -> bool {
        matches!(self, Self::Hit(Cause::Other(_), _) | Self::Move(Move::Other(..)))
    }

    /// The source of hits that it stands for.
    pub fn as_source(&self) -> Option<Source> {
        match self {
            Self::Piece(placed) => Some(placed.source()),
            Self::Source(source) => Some(*source),
            Self::Hit(..) | Self::Move(_) => None,
        }
    }
}
