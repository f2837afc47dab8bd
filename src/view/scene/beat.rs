//! What the timeline hands to the stage.

use std::sync::Arc;

use super::rail::Ride;
use super::track::Track;
use crate::board::{Board, Cell, Pos};
use crate::engine::{Event, Flight, Fx};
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
    /// It lands after so many seconds.
    Fly(Box<Flight>, f32),
    Travel(Departure),
    Point(Vec<Pos>),
    Wobble(Vec<Pos>),
    /// The pieces that a gesture lifted are let go.
    Release,
    /// One of the host's own sounds, and the cell that it comes from.
    Sound(&'static str, Option<Pos>),
    /// Edited rules take over.
    Adopt(Arc<Rules>),
    /// The game was like this once the events before had happened.
    Reached {
        theme: Option<usize>,
        at_rest: bool,
    },
}

/// Things set off for where they will lie. Their ways are timed from this moment.
#[derive(Debug, Default)]
pub struct Departure {
    pub tracks: Vec<Track>,
    pub rides: Vec<Ride>,
    /// What each cell that changes will hold.
    pub arrivals: Vec<(Pos, Cell)>,
}

impl Departure {
    pub fn between(before: &Board, after: &Board) -> Self {
        let changed = after.positions().filter(|&pos| before[pos] != after[pos]);
        Self { arrivals: changed.map(|pos| (pos, after[pos])).collect(), ..Self::default() }
    }
}

impl Beat {
    /// Calls `touch` with each cell that it is about, and the seconds for which it needs that.
    pub fn touches(&self, mut touch: impl FnMut(Pos, f32)) {
        let mut touch_all = |cells: &[Pos], seconds| cells.iter().for_each(|&pos| touch(pos, seconds));
        match self {
            Self::Show(event) | Self::Gather(event, _) => match event {
                Event::Move(played) => touch_all(played.cells(), 0.0),
                Event::Edged { seam, .. } => touch_all(&[seam.0, seam.1], 0.0),
                Event::Matched { cells, .. } => touch_all(cells, 0.0),
                &(Event::Cleared { pos, .. }
                | Event::Damaged { pos, .. }
                | Event::Changed { pos, .. }
                | Event::Made { pos, .. }
                | Event::SlidIn { pos, .. }
                | Event::Fx(Fx::Animate { at: pos, .. })) => touch_all(&[pos], 0.0),
                _ => {}
            },
            Self::Travel(Departure { tracks, rides, arrivals }) => {
                for (pos, _) in arrivals {
                    touch_all(&[*pos], 0.0);
                }
                for track in tracks {
                    touch_all(&track.cells(), track.end());
                }
                for ride in rides {
                    touch_all(&[ride.cell()], ride.time);
                }
            }
            Self::Wobble(cells) => touch_all(cells, 0.0),
            _ => {}
        }
    }

    /// Whether it replaces something that all cells share, so that it must not overtake another such beat.
    pub fn is_setting(&self) -> bool {
        matches!(self, Self::Reached { .. } | Self::Show(Event::Rerouted(_) | Event::Theme(_)))
    }

    /// Nothing waits for these, so that a blast can go off where a flight lands while its wave begins.
    pub fn may_outlast_its_sequence(&self) -> bool {
        matches!(self, Self::Show(Event::Fx(Fx::Beam { .. } | Fx::Burst { .. } | Fx::Shake(_) | Fx::Sound(_))))
    }

    pub fn is_clear(&self) -> bool {
        matches!(self, Self::Show(Event::Cleared { .. } | Event::Exited { .. }) | Self::Gather(..))
    }

    /// Multiplies how long it takes.
    fn stretch(&mut self, factor: f32) {
        match self {
            Self::Travel(Departure { tracks, rides, .. }) => {
                for track in tracks {
                    track.retime(|time| time * factor);
                }
                for ride in rides {
                    ride.time *= factor;
                }
            }
            Self::Fly(_, time) => *time *= factor,
            _ => {}
        }
    }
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

    /// Multiplies all its times.
    pub fn stretch(&mut self, factor: f32) {
        for (time, beat) in &mut self.beats {
            *time *= factor;
            beat.stretch(factor);
        }
        self.length *= factor;
    }
}
