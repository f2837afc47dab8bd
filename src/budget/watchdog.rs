//! The last resort, for a script that makes a single Lua instruction endless.
//!
//! The budget is checked between instructions, and nothing can interrupt one. So another thread looks for scripts that
//! use the processor and show no sign of life, and lets the program end with an error where it would hang.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use cpu_time::ProcessTime;

use crate::fault::Fault;

const LOOK_EVERY: Duration = Duration::from_millis(250);
/// Of processor time, for each script that is running. No honest instruction comes near it.
const PATIENCE: Duration = Duration::from_secs(2);

static WATCHED: Mutex<Vec<Watched>> = Mutex::new(Vec::new());

/// One Lua's signs of life. Only its own thread writes them.
#[derive(Default)]
pub struct Pulse {
    beats: AtomicU32,
    running: AtomicBool,
}

impl Pulse {
    #[inline]
    pub fn beat(&self) {
        self.beats.store(self.beats.load(Relaxed).wrapping_add(1), Relaxed);
    }

    /// Does `work`, which runs Lua or its collector.
    #[inline]
    pub fn during<T>(&self, work: impl FnOnce() -> T) -> T {
        let was_running = self.running.load(Relaxed);
        self.beat();
        self.running.store(true, Relaxed);
        let outcome = work();
        self.running.store(was_running, Relaxed);
        outcome
    }
}

struct Watched {
    pulse: Weak<Pulse>,
    name: String,
    beats: u32,
    /// Its share of the processor time since its last beat.
    silent_for: Duration,
}

impl Watched {
    fn is_running(&self) -> bool {
        self.pulse.upgrade().is_some_and(|pulse| pulse.running.load(Relaxed))
    }

    /// `share` is the processor time that it has had since the last look.
    fn is_stuck(&mut self, share: Duration) -> bool {
        let beats = self.pulse.upgrade().map_or(0, |pulse| pulse.beats.load(Relaxed));
        // With hardly any share it is waiting, such as for a reader of what it prints.
        let is_silent = std::mem::replace(&mut self.beats, beats) == beats && share > LOOK_EVERY / 20;
        self.silent_for = if is_silent && self.is_running() { self.silent_for + share } else { Duration::ZERO };
        self.silent_for > PATIENCE
    }
}

fn watched() -> MutexGuard<'static, Vec<Watched>> {
    WATCHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Watches a Lua for as long as it lives. Errors call it by the `name` of each mod that was loaded into it.
pub fn watch(pulse: &Arc<Pulse>, name: String) {
    let mut all = watched();
    all.retain(|one| one.pulse.strong_count() > 0);
    match all.iter_mut().find(|one| one.pulse.as_ptr() == Arc::as_ptr(pulse)) {
        Some(known) => known.name += &format!(" with {name}"),
        None => all.push(Watched { pulse: Arc::downgrade(pulse), name, beats: 0, silent_for: Duration::ZERO }),
    }
}

/// Returns only once a script is stuck. The thread that runs that script is lost.
pub fn wait_for_stuck_script() -> Fault {
    let mut used = Duration::ZERO;
    loop {
        std::thread::sleep(LOOK_EVERY);
        let now = ProcessTime::try_now().map_or(used, |now| now.as_duration());
        let spent = now.saturating_sub(std::mem::replace(&mut used, now));
        let mut all = watched();
        let running = all.iter().filter(|one| one.is_running()).count().max(1);
        let share = (spent / running as u32).min(LOOK_EVERY);
        if let Some(name) = all.iter_mut().find_map(|one| one.is_stuck(share).then_some(&one.name)) {
            return Fault::new(format!("{name}: the script ran too long inside one instruction, so the program ends"))
                .help("look for a huge table with weak or colliding keys; a game is saved up to the move before");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many looks it takes to give up, if a hundred do.
    fn looks_until_stuck(pulse: &Arc<Pulse>, share: Duration, between: impl Fn()) -> Option<usize> {
        let mut one =
            Watched { pulse: Arc::downgrade(pulse), name: String::new(), beats: 0, silent_for: Duration::ZERO };
        (1..=100).find(|_| {
            between();
            one.is_stuck(share)
        })
    }

    #[test]
    fn only_a_running_script_that_is_busy_and_silent_is_stuck() {
        let pulse = Arc::new(Pulse::default());
        assert_eq!(pulse.during(|| looks_until_stuck(&pulse, LOOK_EVERY, || {})), Some(10));
        assert_eq!(pulse.during(|| looks_until_stuck(&pulse, LOOK_EVERY, || pulse.beat())), None);
        assert_eq!(pulse.during(|| looks_until_stuck(&pulse, Duration::from_millis(5), || {})), None);
        assert_eq!(looks_until_stuck(&pulse, LOOK_EVERY, || {}), None);
    }
}
