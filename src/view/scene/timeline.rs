//! Turns events into sequences of beats, and hands those to the schedule.
//!
//! Events come in the order that the resolver worked, which is not always how they read best: a blast should spread
//! from its center. So they are reordered, but never two that touch one cell, and never across a movement.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::beat::{Beat, DEAL_TIME, Departure, Sequence};
use super::carrying::{self, HeadStart};
use super::clears::{ClearPlanner, is_pause};
use super::falls;
use super::schedule::{Moment, Schedule};
use super::track::{Gate, Leg, Track, direction_at};
use crate::board::{Board, Next, Pos, Routes};
use crate::engine::{Event, Fx, World};
use crate::rules::Rules;
use crate::view::heading;

/// A script's move is pointed out for this long, so that the player can follow it.
const POINTING_TIME: f32 = 0.55;
const DEAD_BOARD_TIME: f32 = 0.8;

/// Each wave of a move plays this much faster than the first, up to a limit.
const HASTE_PER_WAVE: f32 = 0.09;
const MOST_HASTE: f32 = 5.0;
const BONUS_HASTE: f32 = 0.6;
/// Of one step of the game, in seconds and in scripts' effects. A script may shuffle a thousand times.
const LONGEST_STEP: f32 = 5.0;
const MOST_EFFECTS: usize = 400;
/// The same sound twice within this time would be heard as one.
const SOUND_GAP: f32 = 0.025;

pub struct Timeline {
    pub schedule: Schedule,
    /// The rules, the board and its routes as they will be once every beat has played.
    rules: Arc<Rules>,
    board: Board,
    routes: Routes,
    clears: ClearPlanner,
    /// A move has begun, so any further one is a script's.
    in_move: bool,
    wave: u32,
    haste: f32,
    /// Something that concerns the whole board has been queued since the picture last rested.
    has_upheaval: bool,
    last_shift: Moment,
}

impl Timeline {
    pub fn new(world: &World) -> Self {
        Self {
            schedule: Schedule::default(),
            rules: world.rules().clone(),
            board: world.board().clone(),
            routes: world.routes().clone(),
            clears: ClearPlanner::default(),
            in_move: false,
            wave: 0,
            haste: 1.0,
            has_upheaval: false,
            last_shift: 0,
        }
    }

    pub fn has_upheaval(&self) -> bool {
        self.has_upheaval
    }

    pub fn come_to_rest(&mut self) {
        self.has_upheaval = false;
    }

    pub fn has_shift_to_start(&self) -> bool {
        self.last_shift > self.schedule.now()
    }

    /// Queues `events`, which led to `world`.
    pub fn follow(&mut self, events: &[Event], world: &World, mut head_start: HeadStart) {
        let adopts = !Arc::ptr_eq(&self.rules, world.rules());
        let split = events.iter().rposition(|event| adopts && matches!(event, Event::Replaced(_)));
        let (before, after) = events.split_at(split.unwrap_or(events.len()));
        self.add_bearable(before, &mut head_start);
        if adopts {
            self.rules = world.rules().clone();
            self.add_alone(Sequence::of(0.0, [Beat::Adopt(self.rules.clone())]));
        }
        self.add_bearable(after, &mut head_start);
        self.catch_up(world);
    }

    /// Makes sure that the stage ends up as `world` is, even if some change had no event.
    fn catch_up(&mut self, world: &World) {
        if self.board != *world.board() {
            self.add_single(&Event::Replaced(Box::new(world.board().clone())));
        }
        if self.routes != *world.routes() {
            self.add_single(&Event::Rerouted(Box::new(world.routes().clone())));
        }
        let at_rest = world.is_at_rest();
        if at_rest {
            self.in_move = false;
        }
        self.add(Sequence::of(0.0, [Beat::Reached { theme: world.theme(), at_rest }]));
    }

    /// Queues as much of `events` as a player could bear to watch. [`Self::catch_up`] makes up for the rest.
    fn add_bearable(&mut self, events: &[Event], head_start: &mut HeadStart) {
        let mut effects = 0;
        let is_shown = |event: &&Event| {
            effects += usize::from(matches!(event, Event::Fx(_)));
            effects <= MOST_EFFECTS || !matches!(event, Event::Fx(_))
        };
        let shown: Vec<Event> = events.iter().filter(is_shown).cloned().collect();
        self.add_events(&shown, head_start, LONGEST_STEP);
    }

    /// Queues events until they take more than `longest` seconds.
    pub fn add_events(&mut self, mut events: &[Event], head_start: &mut HeadStart, longest: f32) {
        let mut taken = 0.0;
        while let Some(first) = events.first().filter(|_| taken <= longest) {
            let run = |belongs: fn(&Event) -> bool| events.iter().take_while(|event| belongs(event)).count();
            let (count, sequence) = match first {
                _ if is_glide(first) => {
                    let count = run(is_glide);
                    self.clears.focus = if let [Event::Moved(steps)] = &events[..count] { steps.first() } else { None }
                        .map(|&(_, to)| to);
                    (count, carrying::glide(&mut self.board, &events[..count], head_start))
                }
                Event::Shifted(_) => carrying::slide(&mut self.board, events, head_start),
                _ if head_start.ghost_of(first, &self.board).is_some() => {
                    carrying::make_real(&mut self.board, events, head_start)
                }
                _ if is_fall(first) => {
                    let goes_along =
                        |event: &Event| matches!(event, Event::Fx(_) | Event::Scored(_)) && !is_pause(event);
                    let count = events.iter().take_while(|event| is_fall(event) || goes_along(event)).count();
                    (count, self.fall(&events[..count]))
                }
                _ if ClearPlanner::takes(first) => {
                    let count = run(ClearPlanner::takes);
                    for event in events[..count].iter() {
                        event.apply(&mut self.board);
                    }
                    (count, self.clears.plan(self.board.tiling(), &events[..count]))
                }
                _ => {
                    taken += self.add_single(first);
                    events = &events[1..];
                    continue;
                }
            };
            taken += sequence.length / self.haste;
            let start = self.add(sequence);
            if matches!(first, Event::Shifted(_)) {
                self.last_shift = start;
                head_start.rise = 0.0;
            }
            if is_glide(first) || matches!(first, Event::Shifted(_)) {
                head_start.pieces.clear();
            }
            events = &events[count..];
        }
    }

    fn add(&mut self, sequence: Sequence) -> Moment {
        let sequence = self.paced(sequence);
        self.schedule.add(sequence, self.wave)
    }

    fn add_alone(&mut self, sequence: Sequence) {
        self.has_upheaval = true;
        let sequence = self.paced(sequence);
        self.schedule.add_alone(sequence, self.wave);
    }

    /// The sequence in order and at the pace of the current wave, less the sounds that would not be heard.
    fn paced(&mut self, mut sequence: Sequence) -> Sequence {
        self.clears.pass(sequence.length);
        sequence.beats.sort_by(|a, b| a.0.total_cmp(&b.0));
        sequence.stretch(self.haste.recip());
        let mut heard = BTreeMap::new();
        sequence.beats.retain(|(time, beat)| {
            let Beat::Sound(name, _) = beat else { return true };
            let is_apart = heard.get(name).is_none_or(|last| time - last >= SOUND_GAP);
            if is_apart {
                heard.insert(*name, *time);
            }
            is_apart
        });
        sequence
    }

    fn begin_move(&mut self) {
        self.schedule.begin_move();
        self.clears = ClearPlanner::default();
        self.wave = 0;
        self.haste = 1.0;
    }

    /// Queues an event that is a sequence by itself. Returns how long that is.
    fn add_single(&mut self, event: &Event) -> f32 {
        let shown = |length| Sequence::of(length, [Beat::Show(event.clone())]);
        let (sequence, is_alone) = match event {
            Event::Refused(refused, _) => {
                self.begin_move();
                let mut sequence = carrying::refusal(&self.board, refused, &self.rules);
                sequence.beats.push((0.0, Beat::Show(event.clone())));
                (sequence, false)
            }
            Event::Move(played) if self.in_move => {
                self.haste = 1.0;
                self.wave = 0;
                (Sequence::of(POINTING_TIME, [Beat::Show(event.clone()), Beat::Point(played.cells().to_vec())]), true)
            }
            Event::Move(_) | Event::Fired(_) => {
                self.begin_move();
                self.in_move = true;
                (shown(0.0), false)
            }
            &Event::Wave(wave) => {
                self.wave = wave;
                self.haste = (self.haste + if wave > 1 { HASTE_PER_WAVE } else { 0.0 }).min(MOST_HASTE);
                (shown(0.0), false)
            }
            Event::Decided(_) => {
                self.haste += BONUS_HASTE;
                (shown(0.0), true)
            }
            Event::Rerouted(routes) => {
                self.routes.clone_from(routes);
                (shown(0.0), false)
            }
            Event::Shuffled(_) => {
                (carrying::glide(&mut self.board, std::slice::from_ref(event), &HeadStart::default()), true)
            }
            Event::DeadBoard => (shown(DEAD_BOARD_TIME), true),
            Event::Replaced(_) => (shown(DEAL_TIME), true),
            &Event::Fx(Fx::Pause(seconds)) => (Sequence::of(seconds, []), false),
            _ => (shown(0.0), false),
        };
        if !matches!(event, Event::Shuffled(_)) {
            event.apply(&mut self.board);
        }
        let length = sequence.length / self.haste;
        if is_alone {
            self.add_alone(sequence);
        } else {
            self.add(sequence);
        }
        length
    }

    fn fall(&mut self, events: &[Event]) -> Sequence {
        self.clears.forget_beams();
        let before = self.board.clone();
        let mut steps = Vec::new();
        for event in events {
            event.apply(&mut self.board);
            match event {
                Event::Fell { path, .. } => {
                    let piece = path.last().and_then(|&to| self.board[to].piece);
                    steps.extend(piece.into_iter().flat_map(|piece| self.legs(path).map(move |leg| (piece, leg))));
                }
                Event::Entered { piece, path } => {
                    let entry = path.first().map(|&source| Leg::Enter(self.gate(source)));
                    steps.extend(entry.into_iter().chain(self.legs(path)).map(|leg| (*piece, leg)));
                }
                Event::Exited { pos, piece } => steps.push((*piece, Leg::Exit(self.gate(*pos)))),
                _ => {}
            }
        }
        let tracks = falls::plan(self.board.tiling(), &steps);
        let mut sequence = Sequence { beats: Vec::new(), length: tracks.iter().map(Track::end).fold(0.0, f32::max) };
        let landed =
            tracks.iter().filter_map(|track| Some((track.end(), Beat::Sound("land", Some(track.landing()?.0)))));
        sequence.beats.extend(landed);
        // What a script does when a piece leaves is shown as it leaves; anything else, when all have landed.
        let mut time = sequence.length;
        for event in events {
            if let Event::Exited { piece, .. } = event {
                let track = tracks.iter().find(|track| track.piece.id == piece.id);
                time = track.and_then(|track| track.stretches.last()).map_or(time, |exit| exit.start);
            } else if is_fall(event) {
                time = sequence.length;
                continue;
            }
            sequence.beats.push((time, Beat::Show(event.clone())));
        }
        let departure = Departure { tracks, ..Departure::between(&before, &self.board) };
        sequence.beats.insert(0, (0.0, Beat::Travel(departure)));
        sequence
    }

    fn gate(&self, cell: Pos) -> Gate {
        Gate { cell, heading: heading(direction_at(self.board.tiling(), &self.routes, cell)) }
    }

    fn legs(&self, path: &[Pos]) -> impl Iterator<Item = Leg> {
        path.array_windows().map(|&[from, to]| match self.routes.links.get(&from).and_then(|link| link.next) {
            Some(Next::Portal(end)) if end == to => Leg::Portal(self.gate(from), self.gate(to)),
            _ => Leg::Fall { from, to },
        })
    }
}

fn is_fall(event: &Event) -> bool {
    matches!(event, Event::Fell { .. } | Event::Entered { .. } | Event::Exited { .. })
}

fn is_glide(event: &Event) -> bool {
    matches!(event, Event::Moved(_) | Event::Gathered { .. })
}
