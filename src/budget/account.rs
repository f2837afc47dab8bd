//! Counts work. The count decides whether a script is stopped, so the verdict is the same on every machine.

use std::cell::Cell;
use std::sync::Arc;
use std::time::Duration;

use cpu_time::ThreadTime;

use super::clock::{BACKSTOP, Stopwatch, is_past};
use super::stop::Stop;
use super::watchdog::Pulse;

/// In Lua instructions.
pub const MOST_WORK: u64 = 50_000_000;
/// Work between two looks at the wall clock.
const POLL_EVERY: u64 = 10_000;
/// The longest that one instruction may take between two signs of life.
const LONGEST_STALL: Duration = Duration::from_millis(150);

/// What one load or one move has used.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spending {
    pub work: u64,
    pub time: Duration,
}

impl Spending {
    /// Whether the time is past this share of the backstop.
    pub fn takes_more_than(&self, share: f64) -> bool {
        is_past(self.time, BACKSTOP.mul_f64(share))
    }

    fn greater(self, other: Self) -> Self {
        Self { work: self.work.max(other.work), time: self.time.max(other.time) }
    }
}

/// What is charged, and whether that has stopped the scripts.
#[derive(Clone, Copy, Default)]
struct Account {
    spent: Spending,
    stop: Option<Stop>,
}

pub struct Budget {
    pub pulse: Arc<Pulse>,
    /// Counts the times that the budget was armed.
    round: Cell<u64>,
    work: Cell<u64>,
    time: Cell<Duration>,
    stop: Cell<Option<Stop>>,
    next_poll: Cell<u64>,
    /// What is only shown has an account of its own. This is whichever of the two is not in use.
    other_account: Cell<Account>,
    is_for_show: Cell<bool>,
    /// Nothing has run since the budget was armed or resumed.
    is_fresh: Cell<bool>,
    peak: Cell<Spending>,
    clock: Stopwatch,
    /// The round, the work and the time at the last call of `has_stalled`.
    last_sign: Cell<Option<(u64, u64, ThreadTime)>>,
    /// Tests shorten it, or take it away to see what the count alone does.
    pub backstop: Cell<Option<Duration>>,
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            pulse: Arc::default(),
            round: Cell::default(),
            work: Cell::default(),
            time: Cell::default(),
            stop: Cell::default(),
            next_poll: Cell::default(),
            other_account: Cell::default(),
            is_for_show: Cell::default(),
            is_fresh: Cell::default(),
            peak: Cell::default(),
            clock: Stopwatch::default(),
            last_sign: Cell::default(),
            backstop: Cell::new(Some(BACKSTOP)),
        }
    }
}

impl Budget {
    /// Starts a fresh budget. Once one is spent, all Lua code fails until this is called, the host's own too.
    #[inline]
    pub fn arm(&self) {
        self.round.set(self.round.get() + 1);
        self.work.set(0);
        self.time.take();
        self.stop.set(None);
        self.next_poll.set(POLL_EVERY);
        self.other_account.take();
        self.resume();
    }

    /// Goes on with the same budget after a pause, which is not counted.
    #[inline]
    pub fn resume(&self) {
        self.clock.skip_pause();
        self.is_fresh.set(true);
    }

    /// Whether this is the first to ask since the budget was armed or resumed.
    #[inline]
    pub fn take_freshness(&self) -> bool {
        self.is_fresh.replace(false)
    }

    /// Does `work` on the second account, so that the first is neither spent nor stopped by it.
    pub fn for_show<T>(&self, work: impl FnOnce() -> T) -> T {
        self.switch_accounts();
        let outcome = work();
        self.note_peak();
        self.switch_accounts();
        outcome
    }

    /// Starts the second account afresh, for what is asked on every frame of a long move.
    pub fn renew_for_show(&self) {
        self.other_account.take();
    }

    /// Does `work` on this account, and then takes back what it cost.
    pub fn refunding<T>(&self, work: impl FnOnce() -> T) -> T {
        let before = self.account();
        let outcome = work();
        self.set_account(before);
        outcome
    }

    fn switch_accounts(&self) {
        self.set_account(self.other_account.replace(self.account()));
        self.is_for_show.set(!self.is_for_show.get());
    }

    fn account(&self) -> Account {
        Account { spent: self.spent(), stop: self.stop.get() }
    }

    fn set_account(&self, account: Account) {
        self.work.set(account.spent.work);
        self.time.set(account.spent.time);
        self.stop.set(account.stop);
        self.next_poll.set(0);
        self.resume();
    }

    pub fn round(&self) -> u64 {
        self.round.get()
    }

    /// Differs for each account of each round.
    pub fn account_id(&self) -> (u64, bool) {
        (self.round.get(), self.is_for_show.get())
    }

    pub fn spent(&self) -> Spending {
        Spending { work: self.work.get(), time: self.time.get() }
    }

    /// Keeps what has been spent for [`Self::take_peak`], if it is the most so far.
    pub fn note_peak(&self) {
        self.peak.set(self.peak.get().greater(self.spent()));
    }

    pub fn take_peak(&self) -> Spending {
        self.peak.take()
    }

    /// Pays for `work`, where 1 is about one Lua instruction.
    #[inline]
    pub fn charge(&self, work: u64) -> Result<(), Stop> {
        self.work.set(self.work.get().saturating_add(work));
        if self.work.get() < self.next_poll.get() { Ok(()) } else { self.poll() }
    }

    /// Checks the work and the clock now.
    #[cold]
    pub fn poll(&self) -> Result<(), Stop> {
        self.pulse.beat();
        self.time.set(self.time.get() + self.clock.read());
        if self.work.get() > MOST_WORK {
            self.halt(Stop::TooLong);
        }
        if self.backstop.get().is_some_and(|limit| is_past(self.time.get(), limit)) {
            self.halt(Stop::TooSlow);
        }
        if let Some(why) = self.stopped() {
            return Err(why);
        }
        // The limit is met at the same count however often the clock was read before.
        self.next_poll.set((self.work.get() + POLL_EVERY).min(MOST_WORK + 1));
        Ok(())
    }

    /// Whether much time has passed since the last call, with no work counted.
    pub fn has_stalled(&self) -> bool {
        let (Ok(now), Some(_)) = (ThreadTime::try_now(), self.backstop.get()) else { return false };
        let (round, work) = (self.round.get(), self.work.get());
        self.last_sign.replace(Some((round, work, now))).is_some_and(|(last_round, last_work, then)| {
            (last_round, last_work) == (round, work) && is_past(now.duration_since(then), LONGEST_STALL)
        })
    }

    /// Ends this round. The first reason stands.
    pub fn halt(&self, why: Stop) {
        self.stop.set(self.stop.get().or(Some(why)));
        self.next_poll.set(0);
    }

    pub fn stopped(&self) -> Option<Stop> {
        self.stop.get()
    }

    /// Whether the count or the clock has run out.
    pub fn is_spent(&self) -> bool {
        matches!(self.stopped(), Some(Stop::TooLong | Stop::TooSlow))
    }
}
