//! What passes between the engine and a script's function: its arguments, and its answer.

use super::world::{Move, Placed, Source};
use crate::board::{CellSet, Match, Pos};
use crate::fault::Result;
use crate::language::Phrase;
use crate::rules::{Cause, Data, Fields, MoveId, Patch};
pub use crate::rules::{MAX_TEXT_CHARS, clipped};

/// A match, or the pieces that one batch of hits cleared.
#[derive(Clone, Copy)]
pub enum Clear<'a> {
    Match(&'a Match),
    Hits { cells: &'a CellSet, cause: &'a Cause, source: Option<Source> },
}

impl<'a> Clear<'a> {
    pub fn cells(self) -> &'a CellSet {
        match self {
            Self::Match(found) => &found.cells,
            Self::Hits { cells, .. } => cells,
        }
    }

    pub fn cause(self) -> &'a Cause {
        match self {
            Self::Match(_) => &Cause::Match,
            Self::Hits { cause, .. } => cause,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Argument<'a> {
    Int(i64),
    Float(f64),
    Text(&'a str),
    /// The script gets a copy of its own.
    Fields(&'a Fields),
    Cell(Pos),
    Piece(Placed),
    Hit(&'a Cause, Option<Source>),
    Move(&'a Move),
    Clear(Clear<'a>),
    /// The very value that the last `Clear` became, for the rest of a chain of handlers.
    SameClear,
}

/// What a function is to return, and where that is put.
pub enum Answer<'a> {
    Ignored,
    /// One or two values of any type. They must be nil to begin with.
    Scalars(&'a mut [Scalar]),
    /// A piece as `board.set` takes it, or none.
    Piece(&'a mut Option<Patch>),
    /// A cell, a list of cells or nil. Those that the board lacks are left out.
    Cells(&'a mut Vec<Pos>),
    /// A list of such lists, or nil.
    Groups(&'a mut Vec<CellSet>),
    /// A list of moves of this rule, or nil.
    Moves(MoveId, &'a mut Vec<Move>),
    /// A table, or nil.
    Table(&'a mut Fields),
    /// A list up to its first gap, or nil.
    List(&'a mut Vec<Data>),
    /// Any plain data, or nil.
    Data(&'a mut Option<Data>),
}

/// A value that a function returned, as far as it needs no looking into.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Scalar {
    #[default]
    Nil,
    Bool(bool),
    Int(i64),
    Float(f64),
    /// Cut to [`MAX_TEXT_CHARS`].
    Text(String),
    /// A table whose one item is a string, as text with values is.
    Worded(Box<Data>),
    /// What messages call a value of another type, such as `table`.
    Other(&'static str),
}

impl Scalar {
    /// Whether Lua would take it for true.
    pub fn is_truthy(&self) -> bool {
        !matches!(self, Self::Nil | Self::Bool(false))
    }

    /// A finite number, rounded down.
    #[inline]
    pub fn floor(&self) -> Option<i64> {
        match *self {
            Self::Int(int) => Some(int),
            Self::Float(float) if float.is_finite() => Some(float.floor() as i64),
            _ => None,
        }
    }

    /// Text for the player, or `None` for a value of another type.
    pub fn phrase(&self) -> Result<Option<Phrase>> {
        match self {
            Self::Text(text) => Ok(Some(text.into())),
            Self::Worded(table) => table.phrase().map(Some),
            _ => Ok(None),
        }
    }

    /// The value as an error message names it.
    pub fn describe(&self) -> String {
        match self {
            Self::Nil => "nil".into(),
            Self::Bool(flag) => flag.to_string(),
            Self::Int(int) => int.to_string(),
            Self::Float(float) if float.is_nan() => "nan (as from 0/0)".into(),
            Self::Float(float) => float.to_string(),
            Self::Text(text) => Data::Text(text.clone()).describe(),
            Self::Worded(table) => table.describe(),
            Self::Other(noun) => format!("a {noun}"),
        }
    }
}
