//! Orders beats by the cells that they touch, so that several moves can be shown at once.
//!
//! The sequences of one move follow each other. Each also waits for what earlier moves have yet to show in its cells.
//! Beats on different cells can be played in any order with the same result, so the stage ends as the board does.

use std::collections::{BTreeMap, VecDeque};

use super::beat::{Beat, Sequence};
use crate::board::Pos;

/// In microseconds of the picture's own time. Whole numbers keep two beats of one moment in order.
pub type Moment = u64;

const MOMENTS_IN_A_SECOND: f32 = 1e6;

fn moments(seconds: f32) -> Moment {
    (seconds * MOMENTS_IN_A_SECOND).round() as Moment
}

fn seconds(moments: Moment) -> f32 {
    moments as f32 / MOMENTS_IN_A_SECOND
}

/// A beat whose time has come.
pub struct Due {
    pub beat: Beat,
    /// How many seconds ago.
    pub late: f32,
    /// The wave of its own move.
    pub wave: u32,
}

#[derive(Default)]
pub struct Schedule {
    now: Moment,
    /// By moment, and then in the order added. Each has its wave.
    queue: BTreeMap<(Moment, u64), (u32, Beat)>,
    added: u64,
    /// When the last beat to touch each cell is done with it.
    free_at: BTreeMap<Pos, Moment>,
    /// Nothing may start before this: the end of what concerns the whole board.
    barrier: Moment,
    last_setting: Moment,
    last_clear: Moment,
    /// When the latest move's sequences end, and when those of earlier moves do, if that is yet to come.
    latest_end: Moment,
    earlier_ends: VecDeque<Moment>,
    /// When the first thing that takes time in the latest move starts.
    latest_opening: Option<Moment>,
    /// Moments to be reached, each within so many seconds of the player's time.
    deadlines: Vec<(Moment, f32)>,
}

impl Schedule {
    pub fn now(&self) -> Moment {
        self.now
    }

    /// When all will have been shown.
    pub fn end(&self) -> Moment {
        self.earlier_ends.iter().copied().fold(self.latest_end.max(self.now), Moment::max)
    }

    pub fn is_busy(&self) -> bool {
        self.end() > self.now || !self.queue.is_empty()
    }

    pub fn is_showing_latest(&self) -> bool {
        self.latest_end > self.now
    }

    /// When each move that is not yet wholly shown will be.
    pub fn unfinished(&self) -> impl Iterator<Item = Moment> {
        self.earlier_ends.iter().copied().chain([self.latest_end]).filter(|&end| end > self.now)
    }

    pub fn latest_opening(&self) -> Moment {
        self.latest_opening.unwrap_or(self.latest_end)
    }

    pub fn last_clear(&self) -> Moment {
        self.last_clear
    }

    /// When nothing more is to be shown in any of these cells.
    pub fn quiet_at(&self, cells: &[Pos]) -> Moment {
        cells.iter().filter_map(|pos| self.free_at.get(pos)).copied().fold(self.barrier.max(self.now), Moment::max)
    }

    /// What is added from now on belongs to a new move.
    pub fn begin_move(&mut self) {
        if self.is_showing_latest() {
            self.earlier_ends.push_back(self.latest_end);
        }
        self.latest_end = self.now;
        self.latest_opening = None;
    }

    /// Adds a sequence of the latest move. Returns when it starts.
    pub fn add(&mut self, sequence: Sequence, wave: u32) -> Moment {
        let length = moments(sequence.length);
        let timed = |(time, beat): (f32, Beat)| {
            (if beat.may_outlast_its_sequence() { moments(time) } else { moments(time).min(length) }, beat)
        };
        let beats: Vec<(Moment, Beat)> = sequence.beats.into_iter().map(timed).collect();
        let mut start = self.latest_end.max(self.barrier).max(self.now);
        for (time, beat) in &beats {
            beat.touches(|pos, _| {
                start = start.max(self.free_at.get(&pos).map_or(0, |free| free.saturating_sub(*time)))
            });
        }
        for (time, beat) in beats {
            beat.touches(|pos, needed| {
                let free = self.free_at.entry(pos).or_default();
                *free = (*free).max(start + (time + moments(needed)).min(length));
            });
            self.put(start + time, wave, beat);
        }
        self.latest_end = start + length;
        if length > 0 {
            self.latest_opening.get_or_insert(start);
        }
        start
    }

    /// Adds a sequence that waits for all before it, and holds up all after it.
    pub fn add_alone(&mut self, sequence: Sequence, wave: u32) {
        self.barrier = self.end();
        self.add(sequence, wave);
        self.barrier = self.latest_end;
    }

    /// Adds a beat that nothing waits for.
    pub fn put(&mut self, mut at: Moment, wave: u32, beat: Beat) {
        if beat.is_setting() {
            at = at.max(self.last_setting);
            self.last_setting = at;
        }
        if beat.is_clear() {
            self.last_clear = self.last_clear.max(at);
        }
        self.added += 1;
        self.queue.insert((at, self.added), (wave, beat));
    }

    /// Makes the picture go as fast as it must to reach `target` within so many seconds.
    pub fn hurry(&mut self, target: Moment, within: f32) {
        let is_covered = self.deadlines.iter().any(|&(other, sooner)| other >= target && sooner <= within);
        if target > self.now && !is_covered {
            self.deadlines.push((target, within));
        }
    }

    /// Lets `real` seconds pass at `speed`, or faster if there is a hurry. Returns the picture's seconds.
    pub fn advance(&mut self, real: f32, speed: f32) -> f32 {
        let mut step = moments(real * speed);
        for (target, within) in &mut self.deadlines {
            let left = target.saturating_sub(self.now);
            step = step.max(if real >= *within { left } else { moments(seconds(left) * real / *within) });
            *within -= real;
        }
        self.now += step;
        let now = self.now;
        self.deadlines.retain(|&(target, _)| target > now);
        self.earlier_ends.retain(|&end| end > now);
        seconds(step)
    }

    pub fn pop(&mut self) -> Option<Due> {
        let first = self.queue.first_entry().filter(|first| first.key().0 <= self.now)?;
        let ((at, _), (wave, beat)) = first.remove_entry();
        Some(Due { beat, late: seconds(self.now - at), wave })
    }
}
