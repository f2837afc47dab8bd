//! The time that has passed in a game, and on each of its timers. This is a part of [`World`].

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::World;
use crate::rules::Rules;

/// All in milliseconds.
#[derive(Clone, Debug, Default)]
pub struct Clock {
    elapsed: u64,
    /// One for each timer of the rules.
    countdowns: Vec<Countdown>,
}

/// It is saved as it is, so that an edit of `every` takes hold unless play has changed that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Countdown {
    /// Since it was started, or last fired.
    passed: u32,
    /// What `game.set` has put in place of the declared period.
    #[serde(skip_serializing_if = "Option::is_none")]
    every: Option<u32>,
}

/// Part of the record format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedClock {
    elapsed: u64,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    timers: BTreeMap<String, Countdown>,
}

impl SavedClock {
    pub(super) fn is_unused(&self) -> bool {
        *self == Self::default()
    }
}

impl Clock {
    pub fn new(rules: &Rules) -> Self {
        Self { elapsed: 0, countdowns: vec![Countdown::default(); rules.timers.len()] }
    }

    pub fn load(rules: &Rules, saved: &SavedClock) -> Self {
        let countdown = |name| saved.timers.get(name).copied().unwrap_or_default();
        Self { elapsed: saved.elapsed, countdowns: rules.timers.iter().map(|timer| countdown(&timer.name)).collect() }
    }

    /// As `clone_from`, but with no allocation.
    #[inline]
    pub fn copy_from(&mut self, other: &Self) {
        self.elapsed = other.elapsed;
        self.countdowns.clone_from(&other.countdowns);
    }

    pub fn reset_timers(&mut self) {
        self.countdowns.fill(Countdown::default());
    }
}

impl World {
    /// The milliseconds since the game began.
    pub fn elapsed(&self) -> u64 {
        self.clock.elapsed
    }

    pub fn saved_clock(&self) -> SavedClock {
        let names = self.rules.timers.iter().map(|timer| timer.name.clone());
        SavedClock { elapsed: self.clock.elapsed, timers: names.zip(self.clock.countdowns.iter().copied()).collect() }
    }

    /// Whether players and bots let time pass. The clock stops while a screen is open.
    #[inline]
    pub fn is_timed(&self) -> bool {
        (self.time_left.is_some() || self.rules.tempo.needs_time) && self.screen().is_none()
    }

    /// The milliseconds until a timer fires, if it is enabled.
    pub fn until_firing(&self, timer: usize) -> Option<u32> {
        let declared = &self.rules.timers[timer];
        let Countdown { passed, every } = self.clock.countdowns[timer];
        self.is_on(declared.switch).then(|| every.unwrap_or(declared.every).max(1).saturating_sub(passed))
    }

    /// The same for the next to fire.
    pub fn until_any_firing(&self) -> Option<u32> {
        (0..self.rules.timers.len()).filter_map(|timer| self.until_firing(timer)).min()
    }

    /// The milliseconds until a timer fires or the clock runs out. A shorter wait runs no script.
    pub fn until_alarm(&self) -> Option<u32> {
        self.until_any_firing().into_iter().chain(self.time_left.filter(|&left| left > 0)).min()
    }

    /// Whether waiting this long fires a timer or runs the clock out.
    pub fn reaches_alarm(&self, millis: u32) -> bool {
        self.screen().is_none() && self.until_alarm().is_some_and(|until| until <= millis)
    }

    /// Whether waiting this long runs the clock out.
    pub fn runs_out(&self, millis: u32) -> bool {
        self.screen().is_none() && self.time_left.is_some_and(|left| (1..=millis).contains(&left))
    }

    pub(in crate::engine) fn due_timer(&self) -> Option<usize> {
        (0..self.rules.timers.len()).find(|&timer| self.until_firing(timer) == Some(0))
    }

    /// Lets up to `millis` pass, but no more than leads to the next alarm. Returns how many passed.
    pub(in crate::engine) fn pass_time(&mut self, millis: u32) -> u32 {
        if self.screen().is_some() {
            return 0;
        }
        let millis = self.until_alarm().map_or(millis, |until| until.min(millis));
        self.clock.elapsed = self.clock.elapsed.saturating_add(millis.into());
        self.time_left = self.time_left.map(|left| left.saturating_sub(millis));
        for (timer, countdown) in self.rules.timers.iter().zip(&mut self.clock.countdowns) {
            if self.tuning.is_on(timer.switch) {
                countdown.passed += millis;
            }
        }
        millis
    }

    /// Starts a timer afresh, with a new period if one is given.
    pub fn restart_timer(&mut self, timer: usize, every: Option<u32>) {
        let countdown = &mut self.clock.countdowns[timer];
        *countdown = Countdown { passed: 0, every: every.or(countdown.every) };
    }

    /// Asks `question` as though time had passed, though not quite to the next alarm. The question may only read.
    pub(in crate::engine) fn suppose_time<H: AsMut<Self>, T>(
        holder: &mut H,
        millis: u32,
        question: impl FnOnce(&mut H) -> T,
    ) -> T {
        let world = holder.as_mut();
        let before = (world.clock.clone(), world.time_left);
        world.pass_time(world.until_alarm().map_or(millis, |until| until.saturating_sub(1).min(millis)));
        let answer = question(holder);
        let world = holder.as_mut();
        (world.clock, world.time_left) = before;
        answer
    }
}
