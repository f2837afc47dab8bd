//! Times the part of a wave in which nothing moves: matches, hits, scripts' effects and what is made.

use std::collections::BTreeMap;

use super::beat::{Beat, Sequence};
use super::track::INSTANT;
use crate::board::{Layer, Pos, Seam, Tiling};
use crate::engine::{Event, Flight, Fx};
use crate::rules::{Cause, Rgb};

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
        let mut timing = Timing::new(self, tiling, events);
        for index in 0..events.len() {
            timing.add(index);
        }
        let mut sequence = timing.sequence;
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

/// One run of events, while each is given its moment.
struct Timing<'a> {
    planner: &'a mut ClearPlanner,
    tiling: Tiling,
    events: &'a [Event],
    /// No cell changes before this.
    first: f32,
    /// Between two gems that vanish, and between two bolts.
    gap: f32,
    bolt_gap: f32,
    gathering: BTreeMap<Pos, Pos>,
    /// When each cell last changed, and the latest to do so.
    changed: BTreeMap<Pos, f32>,
    last_cell: Option<Pos>,
    /// When the event before this one is shown.
    previous: f32,
    /// When the next gem may vanish.
    next_turn: f32,
    sequence: Sequence,
}

impl<'a> Timing<'a> {
    fn new(planner: &'a mut ClearPlanner, tiling: Tiling, events: &'a [Event]) -> Self {
        let has_matches = events.iter().any(|event| matches!(event, Event::Matched { .. }));
        let first = if has_matches { OUTLINE_TIME } else { 0.0 };
        let gap_among =
            |counts: fn(&&Event) -> bool| GAP.min(ALL_GAPS / events.iter().filter(counts).count().max(1) as f32);
        Self {
            planner,
            tiling,
            events,
            first,
            gap: gap_among(|event| matches!(event, Event::Cleared { layer: Layer::Piece, .. } | Event::Changed { .. })),
            bolt_gap: gap_among(|event| matches!(event, Event::Fx(Fx::Beam { .. }))),
            gathering: gathering(events),
            changed: BTreeMap::new(),
            last_cell: None,
            previous: first,
            next_turn: first,
            sequence: Sequence::default(),
        }
    }

    fn add(&mut self, index: usize) {
        let event = &self.events[index];
        let shown = || Beat::Show(event.clone());
        match *event {
            Event::Matched { .. } => self.put(0.0, shown()),
            Event::Fx(Fx::Beam { from, to, color }) if is_fan(self.events, index) => {
                self.previous += self.bolt_gap;
                self.planner.reach(to, self.previous + BOLT_TIME);
                self.put(self.previous, Beat::Bolt(from, to, color));
            }
            Event::Fx(Fx::Beam { from, to, color }) => self.beam([from, to], color, self.events[..index].last()),
            Event::Fx(Fx::Burst { at, radius, .. }) => self.burst(at, radius, shown()),
            Event::Fx(Fx::Fly(ref flight)) => self.flight(flight),
            Event::Made { pos, .. } => {
                let time = self.changed_at(pos).max(self.next_turn).max(self.planner.landing(pos));
                self.changed.insert(pos, time);
                self.sequence.beats.push((time, Beat::Sound("made", Some(pos))));
                self.last_until(time + MADE_TIME);
                self.put(time, shown());
            }
            Event::Cleared { pos, .. } | Event::Damaged { pos, .. } | Event::Changed { pos, .. } => {
                self.change(event, pos)
            }
            Event::Edged { seam: Seam(a, b), .. } => {
                let hit = [a, b].into_iter().filter_map(|pos| self.struck_at(pos));
                self.previous = hit.reduce(f32::min).unwrap_or(self.previous);
                self.last_until(self.previous + VANISH_TIME);
                self.put(self.previous, shown());
            }
            _ => self.put(self.previous, shown()),
        }
    }

    fn beam(&mut self, [from, to]: [Pos; 2], color: Option<Rgb>, event_before: Option<&Event>) {
        let tiling = self.tiling;
        // A beam that passes the piece that has just gone off shoots both ways from there.
        let passes = |focus| {
            between(from, to)
                .filter(|&on| on == focus || tiling.touches(on, focus, false))
                .min_by_key(|&on| on != focus)
        };
        // So does one that a flight has just brought, when that lands.
        let brought = match event_before {
            Some(Event::Fx(Fx::Fly(flight))) => passes(flight.to).filter(|&on| on == flight.to),
            _ => None,
        };
        self.previous = brought.map_or(self.previous, |pos| self.planner.landing(pos));
        let origin = brought.or(self.planner.focus.and_then(passes)).unwrap_or(from);
        for end in [from, to].into_iter().filter(|&end| end != origin) {
            self.spread(origin, between(origin, end), BEAM_PACE);
            self.put(self.previous, Beat::Show(Event::Fx(Fx::Beam { from: origin, to: end, color })));
        }
    }

    fn burst(&mut self, at: Pos, radius: f32, beat: Beat) {
        // What bursts may have been set off by something that is still on its way.
        self.previous = self.struck_at(at).map_or(self.previous, |time| time.max(self.first));
        let span = (radius as i8).min(WIDEST_BURST);
        let cells = (-span..=span).flat_map(|dy| (-span..=span).filter_map(move |dx| at.offset(dx, dy)));
        self.spread(at, cells, BURST_PACE);
        self.put(self.previous, beat);
    }

    fn flight(&mut self, flight: &Flight) {
        // It may be the next leg of another flight.
        let start = self.changed_at(flight.from).max(self.planner.landing(flight.from));
        let time = (SHORTEST_FLIGHT + FLIGHT_PACE * self.apart(flight.from, flight.to)).min(LONGEST_FLIGHT);
        self.planner.landings.insert(flight.to, self.planner.landing(flight.to).max(start + time));
        self.planner.reach(flight.to, start + time);
        self.put(start, Beat::Fly(Box::new(flight.clone()), time));
    }

    /// For an event that clears, damages or replaces what lies in a cell.
    fn change(&mut self, event: &Event, pos: Pos) {
        let due = self.turn_of(event, pos);
        let time = due.max(self.changed.get(&pos).copied().unwrap_or(0.0)).max(self.planner.landing(pos));
        self.previous = time;
        self.changed.insert(pos, time);
        self.last_cell = Some(pos);
        self.planner.focus = Some(pos);
        self.last_until(time + VANISH_TIME);
        let is_a_gem = matches!(event, Event::Cleared { layer: Layer::Piece, gem: Some(_), .. });
        if is_a_gem {
            self.sequence.beats.push((time, Beat::Sound("match", Some(pos))));
        }
        let beat = match self.gathering.get(&pos) {
            Some(&into) if is_a_gem => Beat::Gather(event.clone(), into),
            _ => Beat::Show(event.clone()),
        };
        self.put(time, beat);
    }

    /// When the change would come by its cause alone: with what is beside it, in its turn, or as an effect arrives.
    fn turn_of(&mut self, event: &Event, pos: Pos) -> f32 {
        let cause = if let Event::Cleared { cause, .. } = event { Some(cause) } else { None };
        match (cause, self.planner.reached.get(&pos)) {
            _ if self.last_cell == Some(pos) => self.previous,
            (Some(Cause::Neighbor), _) | (None, None) if !matches!(event, Event::Changed { .. }) => {
                let beside = self.tiling.directions().iter().filter_map(|&way| self.tiling.step(pos, way));
                beside.filter_map(|next| self.changed.get(&next).copied()).reduce(f32::min).unwrap_or(self.previous)
            }
            (Some(Cause::Match), _) | (_, None) => {
                self.next_turn += self.gap;
                self.next_turn - self.gap
            }
            (_, Some(&reached)) => reached.max(self.first),
        }
    }

    /// An effect sets off from `origin` now, and takes `pace` seconds for each cell of its way.
    fn spread(&mut self, origin: Pos, cells: impl Iterator<Item = Pos>, pace: f32) {
        for pos in cells {
            self.planner.reach(pos, self.previous + pace * self.apart(origin, pos));
        }
    }

    fn apart(&self, a: Pos, b: Pos) -> f32 {
        (self.tiling.center_of(a) - self.tiling.center_of(b)).length()
    }

    fn changed_at(&self, pos: Pos) -> f32 {
        self.changed.get(&pos).copied().unwrap_or(self.first)
    }

    /// When the cell changed, or else when an effect gets there.
    fn struck_at(&self, pos: Pos) -> Option<f32> {
        self.changed.get(&pos).or(self.planner.reached.get(&pos)).copied()
    }

    fn last_until(&mut self, time: f32) {
        self.sequence.length = self.sequence.length.max(time);
    }

    fn put(&mut self, time: f32, beat: Beat) {
        if !beat.may_outlast_its_sequence() {
            self.last_until(time);
        }
        self.sequence.beats.push((time, beat));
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
