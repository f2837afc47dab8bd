//! Times the part of a wave in which nothing moves: matches, hits, scripts' effects and what is made.

use std::collections::BTreeMap;

use super::beat::{Beat, Sequence};
use super::track::INSTANT;
use crate::board::{Layer, Pos, Seam, Tiling};
use crate::engine::{Event, Fx};
use crate::rules::Cause;

/// Matches are outlined for this long before their first gem vanishes.
pub const OUTLINE_TIME: f32 = 0.13;
/// Between one vanishing gem and the next, and between the first and the last.
const GAP: f32 = 0.045;
const ALL_GAPS: f32 = 0.22;
/// From the last change until pieces may fall.
const VANISH_TIME: f32 = 0.12;
const MADE_TIME: f32 = 0.2;
/// The time that a beam and a burst take to cross one cell, and that a bolt takes to arrive.
const BEAM_PACE: f32 = 0.018;
const BURST_PACE: f32 = 0.045;
const BOLT_TIME: f32 = 0.14;
/// A flight takes a time to get going, and more for each cell.
const SHORTEST_FLIGHT: f32 = 0.32;
const FLIGHT_PACE: f32 = 0.04;
const LONGEST_FLIGHT: f32 = 0.7;
/// A chain reaction that would take longer is hurried.
const LONGEST: f32 = 1.0;
/// In cells: it reaches across the largest board.
const WIDEST_BURST: i8 = 32;

#[derive(Default)]
pub struct ClearPlanner {
    /// When a script's beam or burst arrives at each cell. A hit there is shown at that moment. It outlasts a sequence,
    /// since a move draws its effects before the wave that drains its hits.
    reached: BTreeMap<Pos, f32>,
    /// When the last flight to each cell lands. Nothing changes there before that.
    landings: BTreeMap<Pos, f32>,
    /// Where the last piece was moved to, or the last cell changed. Beams start from as near to it as they can.
    pub focus: Option<Pos>,
}

impl ClearPlanner {
    pub fn takes(event: &Event) -> bool {
        use Event::{Changed, Cleared, Damaged, Edged, Fx, Made, Matched, Scored};
        let is_change = matches!(event, Damaged { .. } | Cleared { .. } | Made { .. } | Changed { .. } | Edged { .. });
        is_change || matches!(event, Matched { .. } | Scored(_)) || (matches!(event, Fx(_)) && !is_pause(event))
    }

    /// Takes account of a sequence that has been planned.
    pub fn pass(&mut self, seconds: f32) {
        self.retime(|time| time - seconds);
    }

    fn retime(&mut self, new_time: impl Fn(f32) -> f32) {
        for arrivals in [&mut self.reached, &mut self.landings] {
            arrivals.retain(|_, time| {
                *time = new_time(*time);
                *time >= 0.0
            });
        }
    }

    /// After a fall, beams have gone by. What flies is still on its way.
    pub fn forget_beams(&mut self) {
        self.reached.clear();
        self.focus = None;
    }

    pub fn plan(&mut self, tiling: Tiling, events: &[Event]) -> Sequence {
        let apart = |a, b| (tiling.center_of(a) - tiling.center_of(b)).length();
        let has_matches = events.iter().any(|event| matches!(event, Event::Matched { .. }));
        let first = if has_matches { OUTLINE_TIME } else { 0.0 };
        let in_turn =
            |event: &&Event| matches!(event, Event::Cleared { layer: Layer::Piece, .. } | Event::Changed { .. });
        let gap = GAP.min(ALL_GAPS / events.iter().filter(in_turn).count().max(1) as f32);
        let beams = events.iter().filter(|event| matches!(event, Event::Fx(Fx::Beam { .. }))).count();
        let bolt_gap = GAP.min(ALL_GAPS / beams.max(1) as f32);
        let gathering = gathering(events);
        let mut sequence = Sequence::default();
        // When each cell last changed, when the event before this one is shown, and when the next gem may vanish.
        let mut changed = BTreeMap::<Pos, f32>::new();
        let mut previous = first;
        let mut next_turn = first;
        let mut last_cell = None;
        for (index, event) in events.iter().enumerate() {
            let mut beat = Beat::Show(event.clone());
            let time = match *event {
                Event::Matched { .. } => 0.0,
                Event::Fx(Fx::Beam { from, to, color }) if is_fan(events, index) => {
                    previous += bolt_gap;
                    self.reach(to, previous + BOLT_TIME);
                    beat = Beat::Bolt(from, to, color);
                    previous
                }
                Event::Fx(Fx::Beam { from, to, color }) => {
                    // A beam that passes the piece that has just gone off shoots both ways from there.
                    let passes = |focus| {
                        between(from, to)
                            .filter(|&on| on == focus || tiling.touches(on, focus, false))
                            .min_by_key(|&on| on != focus)
                    };
                    // So does one that a flight has just brought, when that lands.
                    let brought = match events[..index].last() {
                        Some(Event::Fx(Fx::Fly(flight))) => passes(flight.to).filter(|&on| on == flight.to),
                        _ => None,
                    };
                    previous = brought.map_or(previous, |pos| self.landing(pos));
                    let origin = brought.or(self.focus.and_then(passes)).unwrap_or(from);
                    for end in [from, to].into_iter().filter(|&end| end != origin) {
                        for pos in between(origin, end) {
                            self.reach(pos, previous + BEAM_PACE * apart(origin, pos));
                        }
                        sequence
                            .beats
                            .push((previous, Beat::Show(Event::Fx(Fx::Beam { from: origin, to: end, color }))));
                    }
                    continue;
                }
                Event::Fx(Fx::Burst { at, radius, .. }) => {
                    // What bursts may have been set off by something that is still on its way.
                    previous = changed.get(&at).or(self.reached.get(&at)).map_or(previous, |time| time.max(first));
                    let span = (radius as i8).min(WIDEST_BURST);
                    for pos in (-span..=span).flat_map(|dy| (-span..=span).filter_map(move |dx| at.offset(dx, dy))) {
                        self.reach(pos, previous + BURST_PACE * apart(at, pos));
                    }
                    previous
                }
                Event::Fx(Fx::Fly(ref flight)) => {
                    // It may be the next leg of another flight.
                    let start = changed.get(&flight.from).copied().unwrap_or(first).max(self.landing(flight.from));
                    let time = (SHORTEST_FLIGHT + FLIGHT_PACE * apart(flight.from, flight.to)).min(LONGEST_FLIGHT);
                    self.landings.insert(flight.to, self.landing(flight.to).max(start + time));
                    self.reach(flight.to, start + time);
                    beat = Beat::Fly(flight.clone(), time);
                    start
                }
                Event::Made { pos, .. } => {
                    let time = changed.get(&pos).copied().unwrap_or(first).max(next_turn).max(self.landing(pos));
                    changed.insert(pos, time);
                    sequence.beats.push((time, Beat::Sound("made", Some(pos))));
                    sequence.length = sequence.length.max(time + MADE_TIME);
                    time
                }
                Event::Cleared { pos, .. } | Event::Damaged { pos, .. } | Event::Changed { pos, .. } => {
                    let cause = if let Event::Cleared { cause, .. } = event { Some(cause) } else { None };
                    let beside =
                        tiling.directions().iter().filter_map(|&way| changed.get(&tiling.step(pos, way)?).copied());
                    let time = match (cause, self.reached.get(&pos)) {
                        _ if last_cell == Some(pos) => previous,
                        (Some(Cause::Neighbor), _) | (None, None) if !matches!(event, Event::Changed { .. }) => {
                            beside.reduce(f32::min).unwrap_or(previous)
                        }
                        (Some(Cause::Match), _) | (_, None) => {
                            next_turn += gap;
                            next_turn - gap
                        }
                        (_, Some(&reached)) => reached.max(first),
                    };
                    previous = time.max(changed.get(&pos).copied().unwrap_or(0.0)).max(self.landing(pos));
                    changed.insert(pos, previous);
                    last_cell = Some(pos);
                    self.focus = Some(pos);
                    sequence.length = sequence.length.max(previous + VANISH_TIME);
                    if let Event::Cleared { layer: Layer::Piece, gem: Some(_), .. } = event {
                        sequence.beats.push((previous, Beat::Sound("match", Some(pos))));
                        beat = gathering.get(&pos).map_or(beat, |&into| Beat::Gather(event.clone(), into));
                    }
                    previous
                }
                Event::Edged { seam: Seam(a, b), .. } => {
                    let hit = [a, b].into_iter().filter_map(|pos| changed.get(&pos).or(self.reached.get(&pos)));
                    previous = hit.copied().reduce(f32::min).unwrap_or(previous);
                    sequence.length = sequence.length.max(previous + VANISH_TIME);
                    previous
                }
                _ => previous,
            };
            if !beat.may_outlast_its_sequence() {
                sequence.length = sequence.length.max(time);
            }
            sequence.beats.push((time, beat));
        }
        let hurry = (LONGEST / sequence.length.max(INSTANT)).min(1.0);
        self.retime(|time| time * hurry);
        sequence.stretch(hurry);
        sequence
    }

    fn landing(&self, pos: Pos) -> f32 {
        self.landings.get(&pos).copied().unwrap_or(0.0)
    }

    fn reach(&mut self, pos: Pos, time: f32) {
        self.reached.entry(pos).and_modify(|earliest| *earliest = earliest.min(time)).or_insert(time);
    }
}

pub fn is_pause(event: &Event) -> bool {
    matches!(event, Event::Fx(Fx::Pause(_)))
}

/// For each cell of a match that makes something, the cell where that is made.
fn gathering(events: &[Event]) -> BTreeMap<Pos, Pos> {
    let made: Vec<Pos> =
        events.iter().filter_map(|event| if let Event::Made { pos, .. } = event { Some(*pos) } else { None }).collect();
    let mut gathering = BTreeMap::new();
    for event in events {
        if let Event::Matched { cells, .. } = event
            && let Some(&into) = made.iter().find(|pos| cells.contains(pos))
        {
            gathering.extend(cells.iter().map(|&pos| (pos, into)));
        }
    }
    gathering
}

/// Whether the beam at `index` is slanted, or shares its origin with a slanted one close to it.
fn is_fan(events: &[Event], index: usize) -> bool {
    const CLOSE: usize = 12;
    let ends = |event: &Event| if let Event::Fx(Fx::Beam { from, to, .. }) = event { Some((*from, *to)) } else { None };
    let origin = ends(&events[index]).map(|(from, _)| from);
    let mut near = events[index.saturating_sub(CLOSE)..].iter().take(2 * CLOSE).filter_map(ends);
    near.any(|(from, to)| Some(from) == origin && from.x != to.x && from.y != to.y)
}

/// The cells from one to the other along a row or a column, both included.
fn between(a: Pos, b: Pos) -> impl Iterator<Item = Pos> {
    (a.y.min(b.y)..=a.y.max(b.y)).flat_map(move |y| (a.x.min(b.x)..=a.x.max(b.x)).map(move |x| Pos::new(x, y)))
}
