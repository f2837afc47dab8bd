//! Decides when each event is shown.
//!
//! Events come in the order that the resolver worked, which is not always how they read best: a blast should spread
//! from its centre. So they are reordered, but never two that touch one cell, and never across a movement.

use std::collections::{BTreeMap, VecDeque};

use super::beat::{Beat, DEAL_TIME, Sequence};
use super::clears::ClearPlanner;
use super::falls;
use super::track::{Gate, Leg, Stretch, Track, direction_at, distance, heading};
use crate::board::{Board, Next, Piece, Pos, Routes, Traits};
use crate::engine::{Event, Move, World};
use crate::rules::{Gesture, Rules};
use crate::view::Point;
use crate::view::layout::center_of;

const SWAP_TIME: f32 = 0.16;
/// A refused swap rests for this long before it goes back.
const TURNING_TIME: f32 = 0.03;
/// However far pieces are carried, it takes at most this many times as long as a swap.
const LONGEST_GLIDE: f32 = 2.5;
/// Of two pieces that pass each other, one grows by this share and the other shrinks.
const LIFT: f32 = 0.16;
const SHUFFLE_TIME: f32 = 0.6;
/// A script's move is pointed out for this long, so that the player can follow it.
const POINTING_TIME: f32 = 0.55;
const DEAD_BOARD_TIME: f32 = 0.8;

/// Each wave of a move plays this much faster than the first, up to a limit.
const HASTE_PER_WAVE: f32 = 0.09;
const MOST_HASTE: f32 = 5.0;
const BONUS_HASTE: f32 = 0.6;
/// Of one step of the game, in seconds and in scripts' effects. A script may shuffle a thousand times.
const LONGEST_BACKLOG: f32 = 5.0;
const MOST_EFFECTS: usize = 400;
/// The same sound twice within this time would be heard as one.
const SOUND_GAP: f32 = 0.025;

pub struct Timeline {
    /// Each beat with the time until it is due.
    queue: VecDeque<(f32, Beat)>,
    /// The time until the last sequence is over.
    left: f32,
    /// The board and its routes as they will be once every beat has played.
    board: Board,
    routes: Routes,
    clears: ClearPlanner,
    /// A move has begun, so any further one is a script's.
    in_move: bool,
    haste: f32,
}

impl Timeline {
    pub fn new(board: Board, routes: Routes) -> Self {
        Self {
            queue: VecDeque::new(),
            left: 0.0,
            board,
            routes,
            clears: ClearPlanner::default(),
            in_move: false,
            haste: 1.0,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.left > 0.0 || !self.queue.is_empty()
    }

    pub fn has_clears(&self) -> bool {
        self.queue.iter().any(|(_, beat)| {
            matches!(beat, Beat::Show(Event::Cleared { .. } | Event::Exited { .. }) | Beat::Gather(..))
        })
    }

    /// Plays `beat` after all that is queued.
    pub fn then(&mut self, beat: Beat) {
        self.queue.push_back((self.left, beat));
    }

    /// Makes sure that the stage ends up as `world` is, even if some change had no event.
    pub fn catch_up(&mut self, world: &World) {
        if self.board != *world.board() {
            self.schedule(&[Event::Replaced(Box::new(world.board().clone()))], world.rules(), f32::INFINITY);
        }
        if self.routes != *world.routes() {
            self.schedule(&[Event::Rerouted(Box::new(world.routes().clone()))], world.rules(), f32::INFINITY);
        }
        let at_rest = world.is_at_rest();
        if at_rest {
            self.in_move = false;
            self.haste = 1.0;
            self.clears = ClearPlanner::default();
        }
        self.then(Beat::Reached { score: world.score(), theme: world.theme(), at_rest });
    }

    pub fn advance(&mut self, seconds: f32) {
        self.left = (self.left - seconds).max(0.0);
        for (due, _) in &mut self.queue {
            *due -= seconds;
        }
    }

    /// The next beat that is due, and how long ago it was.
    pub fn pop(&mut self) -> Option<(f32, Beat)> {
        self.queue.pop_front_if(|(due, _)| *due <= 0.0).map(|(due, beat)| (-due, beat))
    }

    /// Queues as much of `events` as a player could bear to watch. [`Self::catch_up`] makes up for the rest.
    pub fn add(&mut self, events: &[Event], rules: &Rules) {
        let mut effects = 0;
        let is_shown = |event: &&Event| {
            effects += usize::from(matches!(event, Event::Fx(_)));
            effects <= MOST_EFFECTS || !matches!(event, Event::Fx(_))
        };
        let shown: Vec<Event> = events.iter().filter(is_shown).cloned().collect();
        self.schedule(&shown, rules, LONGEST_BACKLOG);
    }

    /// Queues events until more than `longest` seconds of them wait.
    pub fn schedule(&mut self, mut events: &[Event], rules: &Rules, longest: f32) {
        while let Some(first) = events.first().filter(|_| self.left <= longest) {
            let run = |belongs: fn(&Event) -> bool| events.iter().take_while(|event| belongs(event)).count();
            let (count, sequence) = match first {
                Event::Moved(_) => {
                    let count = run(|event| matches!(event, Event::Moved(_)));
                    (count, self.glide(&events[..count], None, "swap"))
                }
                Event::Shuffled(_) => (1, self.glide(&events[..1], Some(SHUFFLE_TIME), "shuffle")),
                _ if is_fall(first) => {
                    let count = run(|event| is_fall(event) || matches!(event, Event::Fx(_) | Event::Scored(_)));
                    (count, self.fall(&events[..count]))
                }
                _ if ClearPlanner::takes(first) => {
                    let count = run(ClearPlanner::takes);
                    for event in events[..count].iter() {
                        event.apply(&mut self.board);
                    }
                    (count, self.clears.plan(&events[..count]))
                }
                _ => (1, self.single(first, rules)),
            };
            self.append(sequence);
            events = &events[count..];
        }
    }

    fn append(&mut self, mut sequence: Sequence) {
        sequence.beats.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut heard = BTreeMap::new();
        for (time, mut beat) in sequence.beats {
            let time = time.min(sequence.length) / self.haste;
            match &mut beat {
                Beat::Sound(name, _) if heard.get(name).is_some_and(|last| time - last < SOUND_GAP) => continue,
                Beat::Sound(name, _) => {
                    heard.insert(*name, time);
                }
                Beat::Travel(tracks, _) => {
                    for track in tracks {
                        track.retime(|time| time / self.haste);
                    }
                }
                _ => {}
            }
            self.queue.push_back((self.left + time, beat));
        }
        self.left += sequence.length / self.haste;
    }

    fn single(&mut self, event: &Event, rules: &Rules) -> Sequence {
        let length = match event {
            Event::Refused(refused, _) => return self.refusal(refused, rules),
            Event::Move(_) if !self.in_move => {
                self.in_move = true;
                0.0
            }
            Event::Move(played) => {
                self.haste = 1.0;
                let beats = [Beat::Show(event.clone()), Beat::Point(played.cells().to_vec())];
                return Sequence::of(POINTING_TIME, beats);
            }
            Event::Wave(2..) => {
                self.haste = (self.haste + HASTE_PER_WAVE).min(MOST_HASTE);
                0.0
            }
            Event::Decided(_) => {
                self.haste += BONUS_HASTE;
                0.0
            }
            Event::DeadBoard => DEAD_BOARD_TIME,
            Event::Replaced(_) => DEAL_TIME,
            Event::Rerouted(routes) => {
                self.routes.clone_from(routes);
                0.0
            }
            _ => 0.0,
        };
        event.apply(&mut self.board);
        Sequence::of(length, [Beat::Show(event.clone())])
    }

    /// Carries each piece straight from where it was before `events` to where it is after them.
    fn glide(&mut self, events: &[Event], time: Option<f32>, sound: &'static str) -> Sequence {
        let places =
            |board: &Board| board.positions().filter_map(|pos| Some((board[pos].piece?, pos))).collect::<Vec<_>>();
        let before: BTreeMap<_, _> = places(&self.board).into_iter().map(|(piece, pos)| (piece.id, pos)).collect();
        for event in events {
            event.apply(&mut self.board);
        }
        let trips =
            places(&self.board).into_iter().filter_map(|(piece, to)| Some((piece, *before.get(&piece.id)?, to)));
        let trips: Vec<_> = trips.filter(|(_, from, to)| from != to).collect();
        let furthest = trips.iter().map(|&(_, from, to)| distance(from, to)).fold(1.0, f32::max);
        let time = time.unwrap_or(SWAP_TIME * furthest.sqrt().min(LONGEST_GLIDE));
        let leader = if let [Event::Moved(steps)] = events { steps.first().map(|&(from, _)| from) } else { None };
        self.clears.focus = trips.iter().find(|&&(_, from, _)| Some(from) == leader).map(|&(.., to)| to);
        let track = |&(piece, from, to): &(Piece, Pos, Pos)| {
            let lift = match trips.len() {
                2 if leader == Some(from) => LIFT,
                2 => -LIFT,
                _ => 0.0,
            };
            Track { piece, stretches: vec![glide(center_of(from), center_of(to), lift, 0.0, time)] }
        };
        let tracks = trips.iter().map(track).collect();
        Sequence::of(time, [Beat::Travel(tracks, Box::new(self.board.clone())), Beat::Sound(sound, leader)])
    }

    fn refusal(&self, refused: &Move, rules: &Rules) -> Sequence {
        let rule = refused.rule().and_then(|rule| rules.moves.get(usize::from(rule.0)));
        let is_swap = rule.is_some_and(|rule| rule.gesture == Gesture::Swap);
        let loose = |pos: Pos| self.board.has_cell(pos) && self.board[pos].is_free_to(Traits::SWAPS);
        let sound = Beat::Sound("refuse", refused.cells().first().copied());
        match *refused.cells() {
            [a, b] if is_swap && a.touches(b, true) && loose(a) && loose(b) => {
                let there_and_back = |(from, to, lift): (Pos, Pos, f32)| {
                    let home = center_of(from);
                    let away = center_of(to);
                    let back = glide(away, home, -lift, SWAP_TIME + TURNING_TIME, SWAP_TIME);
                    Some(Track {
                        piece: self.board[from].piece?,
                        stretches: vec![glide(home, away, lift, 0.0, SWAP_TIME), back],
                    })
                };
                let tracks = [(a, b, LIFT), (b, a, -LIFT)].into_iter().filter_map(there_and_back).collect();
                let travel = Beat::Travel(tracks, Box::new(self.board.clone()));
                let beats = vec![(0.0, travel), (0.0, Beat::Sound("swap", Some(a))), (SWAP_TIME, sound)];
                Sequence { beats, length: 2.0 * SWAP_TIME + TURNING_TIME }
            }
            _ => Sequence::of(SWAP_TIME, [Beat::Wobble(refused.cells().to_vec()), sound]),
        }
    }

    fn fall(&mut self, events: &[Event]) -> Sequence {
        self.clears = ClearPlanner::default();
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
        let tracks = falls::plan(&steps);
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
        sequence.beats.insert(0, (0.0, Beat::Travel(tracks, Box::new(self.board.clone()))));
        sequence
    }

    fn gate(&self, cell: Pos) -> Gate {
        Gate { cell, heading: heading(direction_at(&self.routes, cell)) }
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

fn glide(from: Point, to: Point, lift: f32, start: f32, time: f32) -> Stretch {
    Stretch { leg: Leg::Glide { from, to, lift }, start, end: start + time, coast: 0.0 }
}
