//! How much a load or a move may cost.
//!
//! Work is counted, so that the verdict is the same on every machine. The clock is only a backstop, for single
//! instructions that take long, and it counts this thread's processor time, so that a busy machine stops nobody.

use std::cell::Cell;
use std::ffi::CStr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;

use super::watchdog::Pulse;

/// In Lua instructions.
pub const MOST_WORK: u64 = 50_000_000;
const MOST_TIME: Duration = Duration::from_millis(500);
/// Work between two looks at the wall clock.
const POLL_EVERY: u64 = 2_000;
/// Wall time between two looks at the processor clock, which costs a system call.
const TICK: Duration = Duration::from_millis(1);
/// The longest that one instruction may take between two signs of life.
const LONGEST_STALL: Duration = Duration::from_millis(150);

/// Why scripts may not go on until the budget is armed again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    TooLong,
    OutOfMemory,
    TooLarge,
    TooDeep,
}

impl Stop {
    pub const ALL: [Self; 4] = [Self::TooLong, Self::OutOfMemory, Self::TooLarge, Self::TooDeep];

    pub fn c_message(self) -> &'static CStr {
        match self {
            Self::TooLong => c"the script ran too long, and was stopped",
            Self::OutOfMemory => c"the script used too much memory, and was stopped",
            Self::TooLarge => c"the script used too much memory for one string or table, and was stopped",
            Self::TooDeep => c"stack overflow",
        }
    }

    pub fn message(self) -> &'static str {
        self.c_message().to_str().unwrap_or_default()
    }

    pub fn help(self) -> &'static str {
        match self {
            Self::TooLong => {
                "look for a loop that never ends: a load or a move has 50 million instructions, and half a second"
            }
            Self::OutOfMemory => "look for a table that only grows: scripts have a limit of 64 MB in all",
            Self::TooLarge => "the limit is 8 MB for a string, and about a million entries for a table",
            Self::TooDeep => "look for a function that calls itself without end",
        }
    }
}

#[derive(Default)]
pub struct Budget {
    pub pulse: Arc<Pulse>,
    /// Counts the times that the budget was armed.
    round: Cell<u64>,
    work: Cell<u64>,
    next_poll: Cell<u64>,
    stop: Cell<Option<Stop>>,
    time: Cell<Duration>,
    /// The work, the time and the stop of the account that is not in use.
    other_account: Cell<(u64, Duration, Option<Stop>)>,
    last_tick: Cell<Option<(Instant, Option<ThreadTime>)>>,
    /// The round, the work and the time at the last call of `has_stalled`.
    last_sign: Cell<Option<(u64, u64, ThreadTime)>>,
    /// Set only by tests of the counted limits, which the clock would reach first on a slow machine.
    pub ignores_clock: Cell<bool>,
}

impl Budget {
    #[inline]
    pub fn arm(&self) {
        self.round.set(self.round.get() + 1);
        self.work.set(0);
        self.next_poll.set(POLL_EVERY);
        self.stop.set(None);
        self.time.set(Duration::ZERO);
        self.other_account.take();
        self.resume();
    }

    /// Charges a second account of the same size from now on, or the first one again.
    pub fn switch_accounts(&self) {
        let (work, time, stop) = self.other_account.get();
        self.other_account.set((self.work.replace(work), self.time.replace(time), self.stop.replace(stop)));
        self.next_poll.set(0);
        self.resume();
    }

    /// Leaves out the time since the clock was last read.
    #[inline]
    pub fn resume(&self) {
        self.last_tick.set(None);
    }

    pub fn round(&self) -> u64 {
        self.round.get()
    }

    #[inline]
    pub fn charge(&self, work: u64) -> Result<(), Stop> {
        self.work.set(self.work.get().saturating_add(work));
        if self.work.get() < self.next_poll.get() { Ok(()) } else { self.poll() }
    }

    /// Checks the work and the clock now.
    #[cold]
    pub fn poll(&self) -> Result<(), Stop> {
        self.pulse.beat();
        if self.work.get() > MOST_WORK || self.read_clock() > MOST_TIME && !self.ignores_clock.get() {
            self.halt(Stop::TooLong);
        }
        self.stopped().map_or(Ok(()), Err)?;
        self.next_poll.set(self.work.get() + POLL_EVERY);
        Ok(())
    }

    /// Whether much time has passed since the last call, with no work counted.
    pub fn has_stalled(&self) -> bool {
        let (Ok(now), false) = (ThreadTime::try_now(), self.ignores_clock.get()) else { return false };
        let (round, work) = (self.round.get(), self.work.get());
        let last = self.last_sign.replace(Some((round, work, now)));
        last.is_some_and(|last| (last.0, last.1) == (round, work) && now.duration_since(last.2) > LONGEST_STALL)
    }

    /// Ends this round. The first reason stands.
    pub fn halt(&self, why: Stop) {
        self.stop.set(self.stop.get().or(Some(why)));
        self.next_poll.set(0);
    }

    pub fn stopped(&self) -> Option<Stop> {
        self.stop.get()
    }

    fn read_clock(&self) -> Duration {
        let now = Instant::now();
        match self.last_tick.get() {
            None => self.last_tick.set(Some((now, None))),
            Some((then, _)) if now - then < TICK => {}
            Some((_, before)) => {
                let processor = ThreadTime::try_now().ok();
                let spent = processor.zip(before).map_or(TICK, |(after, before)| after.duration_since(before));
                self.time.set(self.time.get() + spent);
                self.last_tick.set(Some((now, processor)));
            }
        }
        self.time.get()
    }
}
