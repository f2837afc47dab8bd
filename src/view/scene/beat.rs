//! What the timeline hands to the stage.

use std::sync::Arc;

use super::track::Track;
use crate::board::{Board, Pos};
use crate::engine::Event;
use crate::rules::{Rgb, Rules};

/// A new board sweeps in for this long.
pub const DEAL_TIME: f32 = 0.45;

/// Something that happens on the stage at one moment.
#[derive(Debug)]
pub enum Beat {
    Show(Event),
    /// A cleared piece that is drawn into the cell where its match makes something.
    Gather(Event, Pos),
    /// A beam that is one of a fan from its first cell.
    Bolt(Pos, Pos, Option<Rgb>),
    /// Pieces set off, on tracks that are timed from this moment, for where they lie on the new board.
    Travel(Vec<Track>, Box<Board>),
    Point(Vec<Pos>),
    Wobble(Vec<Pos>),
    /// One of the host's own sounds, and the cell that it comes from.
    Sound(&'static str, Option<Pos>),
    /// Edited rules take over.
    Adopt(Arc<Rules>),
    /// The game was like this once the events before had happened.
    Reached {
        score: i64,
        theme: Option<usize>,
        at_rest: bool,
    },
}

/// Beats that are timed from the start of their sequence, and the time at which the next sequence may start.
#[derive(Default)]
pub struct Sequence {
    pub beats: Vec<(f32, Beat)>,
    pub length: f32,
}

impl Sequence {
    pub fn of(length: f32, beats: impl IntoIterator<Item = Beat>) -> Self {
        Self { beats: beats.into_iter().map(|beat| (0.0, beat)).collect(), length }
    }
}
