//! The backstop for work that the count cannot see, such as comparing two long strings.
//!
//! It reads this thread's processor time, so that a busy machine stops nobody.

use std::cell::Cell;
use std::hint::black_box;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;

/// Longer than a whole budget of ordinary instructions takes. A slower machine is given more, in proportion.
pub(super) const BACKSTOP: Duration = Duration::from_millis(1_750);
/// Wall time between two looks at the processor clock, which costs a system call.
const TICK: Duration = Duration::from_millis(1);

/// How many times slower this machine is than the one that the backstop was chosen on, and at least 1.
static SLOWNESS: LazyLock<f64> = LazyLock::new(|| {
    const SORTED: u32 = 20_000;
    const USUAL: Duration = Duration::from_millis(1);
    const SCRAMBLE: u32 = 0x9e37_79b9;
    // Sorting branches and reads memory much as an interpreter does.
    let sort = |_| {
        let mut heap: std::collections::BinaryHeap<u32> = (0..SORTED).map(|it| it.wrapping_mul(SCRAMBLE)).collect();
        let began = ThreadTime::try_now().ok()?;
        while black_box(heap.pop()).is_some() {}
        began.try_elapsed().ok()
    };
    (0..3).filter_map(sort).min().map_or(1.0, |quickest| quickest.div_duration_f64(USUAL).max(1.0))
});

#[derive(Default)]
pub(super) struct Stopwatch {
    last_tick: Cell<Option<(Instant, Option<ThreadTime>)>>,
}

impl Stopwatch {
    /// Leaves out the time since the clock was last read.
    #[inline]
    pub fn skip_pause(&self) {
        self.last_tick.set(None);
    }

    /// The processor time since the last reading that gave any.
    pub fn read(&self) -> Duration {
        let now = Instant::now();
        match self.last_tick.get() {
            None => {
                self.last_tick.set(Some((now, None)));
                Duration::ZERO
            }
            Some((then, _)) if now - then < TICK => Duration::ZERO,
            Some((_, before)) => {
                let processor = ThreadTime::try_now().ok();
                self.last_tick.set(Some((now, processor)));
                processor.zip(before).map_or(TICK, |(after, before)| after.duration_since(before))
            }
        }
    }
}

/// Whether `spent` is past `limit`, allowing for this machine's speed.
pub(super) fn is_past(spent: Duration, limit: Duration) -> bool {
    spent > limit && spent.div_duration_f64(limit) > *SLOWNESS
}
