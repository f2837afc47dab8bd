//! Times pieces that are carried rather than dropped: swaps, scripts' moves and shifts, and refused swaps.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::appearance::Appearance;
use super::beat::{Beat, Departure, Sequence};
use super::rail::{Rail, Ride};
use super::track::{Leg, Stretch, Track};
use crate::board::{Blocks, Board, CellSet, Direction, Layer, Piece, PieceId, Pos, Shift, Traits};
use crate::engine::{Event, Move};
use crate::rules::{Gesture, Rules};
use crate::view::Point;

/// The time to carry a piece one cell.
const SWAP_TIME: f32 = 0.16;
/// The least time in which pieces that the player was holding come to lie in their cells.
const SETTLE_TIME: f32 = 0.1;
/// A refused swap rests for this long before it goes back.
const TURNING_TIME: f32 = 0.03;
/// Of two pieces that pass each other, one grows by this share and the other shrinks.
const LIFT: f32 = 0.16;
const SHUFFLE_TIME: f32 = 0.6;
/// A ghost is taken for a piece that is set in its column, or this near to it.
const GHOST_REACH: f32 = 1.5;

/// What is drawn away from its cell as a move begins, and so has less far to go.
#[derive(Default)]
pub struct HeadStart {
    pub pieces: BTreeMap<PieceId, Point>,
    /// Those that are drawn as solid as pieces.
    pub ghosts: Vec<(Appearance, Point)>,
    pub rise: f32,
}

impl HeadStart {
    /// The index of the ghost that this event makes real.
    pub fn ghost_of(&self, event: &Event, board: &Board) -> Option<usize> {
        let &Event::Changed { pos, cell } = event else { return None };
        let appearance = Appearance::of(&cell, Layer::Piece).filter(|_| board[pos].piece.is_none())?;
        let apart = |at: Point| at - board.center_of(pos);
        let is_near = |at| apart(at).x.abs() < 0.5 || apart(at).length() < GHOST_REACH;
        let alike = self.ghosts.iter().enumerate().filter(|&(_, &(ghost, at))| ghost == appearance && is_near(at));
        alike.min_by(|(_, a), (_, b)| apart(a.1).length().total_cmp(&apart(b.1).length())).map(|(index, _)| index)
    }
}

fn time_for(cells: f32) -> f32 {
    // A long way is covered faster, or a line of tiles would crawl.
    let root = cells.max(0.0).sqrt();
    SWAP_TIME * root.min(root.sqrt())
}

fn stretch(leg: Leg, start: f32, time: f32) -> Stretch {
    Stretch { leg, start, end: start + time, coast: 0.0 }
}

fn places(board: &Board) -> impl Iterator<Item = (Piece, Pos)> {
    board.positions().filter_map(|pos| Some((board[pos].piece?, pos)))
}

/// Carries each piece straight from where it was before `events` to where it is after them, or is drawn into.
pub fn glide(board: &mut Board, events: &[Event], head_start: &HeadStart) -> Sequence {
    let (before, tiling) = (board.clone(), board.tiling());
    let origins: BTreeMap<_, _> = places(board).map(|(piece, pos)| (piece.id, pos)).collect();
    let mut gathered = Vec::new();
    for event in events {
        event.apply(board);
        if let &Event::Gathered { piece, into, .. } = event {
            gathered.push((piece, into));
        }
    }
    let trip = |(piece, to): (Piece, Pos)| Some((piece, *origins.get(&piece.id)?, to));
    let trips: Vec<_> = places(board).filter_map(trip).filter(|(_, from, to)| from != to).collect();
    let gathered: Vec<_> = gathered.into_iter().filter_map(trip).collect();
    let way_left = |&(piece, from, to): &(Piece, Pos, Pos)| {
        (head_start.pieces.get(&piece.id).copied().unwrap_or(tiling.center_of(from)) - tiling.center_of(to)).length()
    };
    let (time, sound) = match events {
        [Event::Shuffled(_)] => (SHUFFLE_TIME, "shuffle"),
        _ => (time_for(trips.iter().chain(&gathered).map(way_left).fold(0.0, f32::max)).max(SETTLE_TIME), "swap"),
    };
    let leader = if let [Event::Moved(steps)] = events { steps.first().map(|&(from, _)| from) } else { None };
    let lift = |from| match trips.len() {
        2 if leader == Some(from) => LIFT,
        2 if leader.is_some() => -LIFT,
        _ => 0.0,
    };
    let gliding = trips.iter().map(|&(piece, from, to)| {
        (piece, Leg::Glide { from: tiling.center_of(from), to: tiling.center_of(to), lift: lift(from) })
    });
    let merging = gathered.iter().map(|&(piece, from, to)| (piece, Leg::Merge { from: tiling.center_of(from), to }));
    let tracks =
        gliding.chain(merging).map(|(piece, leg)| Track { piece, tiling, stretches: vec![stretch(leg, 0.0, time)] });
    let departure = Departure { tracks: tracks.collect(), ..Departure::between(&before, board) };
    Sequence::of(time, [Beat::Travel(departure), Beat::Sound(sound, leader)])
}

/// Carries ghosts to the cells where the first of `events` make them real. Also returns how many events that took.
pub fn make_real(board: &mut Board, events: &[Event], head_start: &mut HeadStart) -> (usize, Sequence) {
    let (before, tiling) = (board.clone(), board.tiling());
    let mut trips = Vec::new();
    for event in events {
        let Some(ghost) = head_start.ghost_of(event, board) else { break };
        let &Event::Changed { pos, cell } = event else { break };
        let Some(piece) = cell.piece else { break };
        event.apply(board);
        trips.push((piece, head_start.ghosts.remove(ghost).1, tiling.center_of(pos)));
    }
    let time = time_for(trips.iter().map(|&(_, from, to)| (to - from).length()).fold(0.0, f32::max)) / 2.0;
    let track = |&(piece, from, to)| Track {
        piece,
        tiling,
        stretches: vec![stretch(Leg::Glide { from, to, lift: 0.0 }, 0.0, time)],
    };
    let tracks = trips.iter().map(track).collect();
    let mut sequence = Sequence::of(time, [Beat::Travel(Departure { tracks, ..Departure::between(&before, board) })]);
    sequence.beats.push((time, Beat::Sound("land", None)));
    (trips.len(), sequence)
}

/// Slides the lines of the first shifts among `events` that share no cell. Also returns how many events that took.
pub fn slide(board: &mut Board, events: &[Event], head_start: &HeadStart) -> (usize, Sequence) {
    let before = board.clone();
    let mut shifts: Vec<&Shift> = Vec::new();
    let mut used = CellSet::default();
    let mut vacated = CellSet::default();
    let mut effects = Vec::new();
    let mut count = 0;
    for event in events {
        match event {
            Event::Shifted(shift) if !shift.lines.iter().flatten().any(|&pos| used.contains(pos)) => {
                used.extend(shift.lines.iter().flatten().copied());
                vacated.add_all(&shift.vacated());
                shifts.push(shift);
            }
            Event::SlidIn { pos, .. } if vacated.contains(*pos) => {}
            // What `enter` shows must not part a shift from the pieces that follow it in.
            Event::Fx(_) if matches!(events.get(count + 1), Some(Event::SlidIn { .. })) => {
                effects.push(Beat::Show(event.clone()));
            }
            _ => break,
        }
        event.apply(board);
        count += 1;
    }
    let mut rides: Vec<Ride> = shifts.iter().flat_map(|shift| rides(shift, &before, board, head_start)).collect();
    let is_held = |ride: &Ride| ride.id.is_some_and(|id| head_start.pieces.contains_key(&id));
    let way_left = rides.iter().filter(|ride| !is_held(ride)).map(|ride| ride.to - ride.from).fold(0.0, f32::max);
    let time = time_for(way_left).max(if rides.iter().any(is_held) { SETTLE_TIME } else { 0.0 });
    for ride in &mut rides {
        ride.time = time;
    }
    let sound = (time >= SETTLE_TIME).then_some(Beat::Sound("swap", used.first()));
    let travel = Beat::Travel(Departure { rides, ..Departure::between(&before, board) });
    (count, Sequence::of(time, [travel].into_iter().chain(sound).chain(effects)))
}

fn rides(shift: &Shift, before: &Board, after: &Board, head_start: &HeadStart) -> Vec<Ride> {
    let layers = if shift.takes_layers { &Layer::ALL[..] } else { &[Layer::Piece] };
    let lead = if shift.direction == Some(Direction::Up) { head_start.rise } else { 0.0 };
    let mut rides = Vec::new();
    for line in &shift.lines {
        let rail = Arc::new(Rail {
            cells: line.clone(),
            tiling: before.tiling(),
            direction: shift.direction,
            wraps: shift.wraps,
        });
        let steps = if shift.wraps { shift.steps % line.len() } else { shift.steps } as f32;
        let old = (0..).zip(line).map(|(index, &pos)| (index as f32, before[pos]));
        let entering = (0..).zip(line).filter(|&(index, _)| !shift.wraps && index < shift.steps);
        for (from, cell) in old.chain(entering.map(|(index, &pos)| (index as f32 - steps, after[pos]))) {
            rides.extend(layers.iter().filter_map(|&layer| {
                Some(Ride {
                    rail: rail.clone(),
                    from: from + lead.min(steps),
                    to: from + steps,
                    time: 0.0,
                    layer,
                    appearance: Appearance::of(&cell, layer)?,
                    id: cell.piece.filter(|_| layer == Layer::Piece).map(|piece| piece.id),
                })
            }));
        }
    }
    rides
}

/// A swap goes there and back. The pieces of any other move shake their heads.
pub fn refusal(board: &Board, refused: &Move, rules: &Rules) -> Sequence {
    let rule = refused.rule().and_then(|rule| rules.moves.get(usize::from(rule.0)));
    let is_swap = rule.is_some_and(|rule| rule.gesture == Gesture::Swap);
    let tiling = board.tiling();
    let loose = |pos: Pos| board.has_cell(pos) && board[pos].is_free_to(Traits::SWAPS);
    let sound = Beat::Sound("refuse", refused.cells().first().copied());
    match *refused.cells() {
        [a, b] if is_swap && tiling.touches(a, b, true) && loose(a) && loose(b) && !board.stops(a, b, Blocks::SWAP) => {
            let there_and_back = |(from, to, lift): (Pos, Pos, f32)| {
                let (home, away) = (tiling.center_of(from), tiling.center_of(to));
                let there = stretch(Leg::Glide { from: home, to: away, lift }, 0.0, SWAP_TIME);
                let back =
                    stretch(Leg::Glide { from: away, to: home, lift: -lift }, SWAP_TIME + TURNING_TIME, SWAP_TIME);
                Some(Track { piece: board[from].piece?, tiling, stretches: vec![there, back] })
            };
            let tracks = [(a, b, LIFT), (b, a, -LIFT)].into_iter().filter_map(there_and_back).collect();
            let travel = Beat::Travel(Departure { tracks, ..Departure::default() });
            let beats = vec![(0.0, travel), (0.0, Beat::Sound("swap", Some(a))), (SWAP_TIME, sound)];
            Sequence { beats, length: 2.0 * SWAP_TIME + TURNING_TIME }
        }
        _ => Sequence::of(
            SWAP_TIME,
            [Beat::Wobble(refused.cells().iter().map(|&pos| board.anchor(pos)).collect()), sound],
        ),
    }
}
