//! Times a wave's falls, so that pieces accelerate together and none runs into another.

use std::collections::BTreeMap;

use super::track::{INSTANT, Leg, Stretch, Track, distance};
use crate::board::{Piece, PieceId, Pos, Tiling};

/// Survivors take this long whether they fall one cell or several.
const SURVIVOR_TIME: f32 = 0.25;
/// In cells and seconds.
const STRONGEST_GRAVITY: f32 = 220.0;
const ENTRY_GRAVITY: f32 = 70.0;
const ENTRY_SPEED: f32 = 9.0;
/// Between the first new pieces of two sources, and between those of the first and the last.
const ENTRY_GAP: f32 = 0.035;
const ALL_ENTRY_GAPS: f32 = 0.14;
/// New pieces that would take longer, down a long or winding way, are hurried.
const LONGEST_REFILL: f32 = 0.5;
/// Neither the survivors nor the new pieces ever take longer.
const LONGEST_FALL: f32 = 3.0 * LONGEST_REFILL;
/// A piece that has to wait for longer than this loses its speed.
const STANDSTILL: f32 = 0.02;

struct Faller {
    track: Track,
    speed: f32,
    gravity: f32,
}

/// Gives each piece a track that starts from time 0. `steps` must be in an order in which they can happen one by one.
pub fn plan(tiling: Tiling, steps: &[(Piece, Leg)]) -> Vec<Track> {
    let first_new = steps.iter().position(|(_, leg)| matches!(leg, Leg::Enter(_))).unwrap_or(steps.len());
    let (survivors, refill) = steps.split_at(first_new);
    let mut planner = Planner { tiling, ..Planner::default() };

    let mut lengths = BTreeMap::<PieceId, f32>::new();
    for (piece, leg) in survivors {
        *lengths.entry(piece.id).or_default() += length(tiling, leg);
    }
    let longest = lengths.into_values().fold(1.0, f32::max);
    let gravity = (2.0 * longest / SURVIVOR_TIME.powi(2)).min(STRONGEST_GRAVITY);
    for &(piece, leg) in survivors {
        planner.add(piece, leg, 0.0, gravity);
    }

    let landed = planner.end();
    let mut sources = Vec::new();
    for (_, leg) in refill {
        if let Leg::Enter(gate) = leg
            && !sources.contains(&gate.cell)
        {
            sources.push(gate.cell);
        }
    }
    let gap = ENTRY_GAP.min(ALL_ENTRY_GAPS / sources.len() as f32);
    for &(piece, leg) in refill {
        let turn = sources.iter().position(|&source| matches!(leg, Leg::Enter(gate) if gate.cell == source));
        planner.add(piece, leg, landed + gap * turn.unwrap_or(0) as f32, ENTRY_GRAVITY);
    }

    // A refill of many steps, such as one cell feeding a whole board, is given a little longer.
    let allowed = LONGEST_REFILL.max((planner.end() - landed).sqrt() * LONGEST_REFILL).min(LONGEST_FALL);
    let hurry = (allowed / (planner.end() - landed).max(INSTANT)).min(1.0);
    let settle = (LONGEST_FALL / landed.max(INSTANT)).min(1.0);
    let retime = |time: f32| time.min(landed) * settle + (time - landed).max(0.0) * hurry;
    let mut tracks: Vec<Track> = planner.fallers.into_values().map(|faller| faller.track).collect();
    for track in &mut tracks {
        track.retime(retime);
    }
    tracks
}

fn length(tiling: Tiling, leg: &Leg) -> f32 {
    if let Leg::Fall { from, to } = *leg { distance(tiling, from, to) } else { 1.0 }
}

#[derive(Default)]
struct Planner {
    tiling: Tiling,
    fallers: BTreeMap<PieceId, Faller>,
    /// When the last piece to leave each cell set off, and when it was clear of it.
    vacated: BTreeMap<Pos, (f32, f32)>,
}

impl Planner {
    fn end(&self) -> f32 {
        self.fallers.values().map(|faller| faller.track.end()).fold(0.0, f32::max)
    }

    fn add(&mut self, piece: Piece, leg: Leg, not_before: f32, gravity: f32) {
        let (from, to) = match leg {
            Leg::Fall { from, to } => (Some(from), Some(to)),
            Leg::Portal(out, back) => (Some(out.cell), Some(back.cell)),
            Leg::Enter(gate) => (None, Some(gate.cell)),
            Leg::Exit(gate) => (Some(gate.cell), None),
            Leg::Glide { .. } | Leg::Merge { .. } => (None, None),
        };
        let new = || Faller { track: Track { piece, tiling: self.tiling, stretches: Vec::new() }, speed: 0.0, gravity };
        let faller = self.fallers.entry(piece.id).or_insert_with(new);
        let cells = |anchor: Option<Pos>| anchor.into_iter().flat_map(|anchor| piece.traits.cells_from(anchor));
        let only = |these, others| cells(these).filter(move |&pos| !cells(others).any(|other| other == pos));
        let entered = only(to, from).filter_map(|pos| self.vacated.get(&pos));
        let (opens, clear) = entered.fold((0.0, 0.0), |(opens, clear), it| (it.0.max(opens), it.1.max(clear)));
        let start = faller.track.end().max(opens).max(not_before);
        if from.is_none() {
            faller.speed = ENTRY_SPEED;
        } else if start > faller.track.end() + STANDSTILL {
            faller.speed = 0.0;
        }
        let speed = faller.speed;
        let length = length(self.tiling, &leg);
        faller.speed = (speed * speed + 2.0 * faller.gravity * length).sqrt();
        let end = (start + (faller.speed - speed) / faller.gravity).max(clear);
        faller.track.stretches.push(Stretch { leg, start, end, coast: (speed * (end - start) / length).min(1.0) });
        self.vacated.extend(only(from, to).map(|left| (left, (start, end))));
    }
}
