//! Keeps scripts loaded on the threads that play them, from one request to the next.

use std::cell::RefCell;
use std::sync::{Arc, Weak};

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::engine::Script;
use crate::fault::{Fault, Result};
use crate::files::Sources;
use crate::script::Ruleset;
use crate::session::Driver;

/// As on the main thread, so that scripts may nest as deeply as under `run`.
pub(super) const STACK_BYTES: usize = 8 << 20;
/// Two rulesets may be compared, and a check plays two copies of one.
const MOST_KEPT: usize = 2;

thread_local! {
    /// A Lua stays on the thread that made it. The one that was used last is last.
    static LOADED: RefCell<Vec<Loaded>> = const { RefCell::new(Vec::new()) };
}

struct Loaded {
    scripts: Weak<Sources>,
    game: Driver,
    /// Of the scripts' variables, as loading left them.
    fingerprint: (u64, bool),
}

/// Threads for bots. With no number, there is one for each core.
pub fn pool(threads: Option<usize>) -> Result<ThreadPool> {
    let built = ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0)).stack_size(STACK_BYTES).build();
    built.map_err(|error| Fault::new(format!("cannot start the threads: {error}")))
}

/// Threads for bots that leave one core to the window. A pool that is dropped finishes what it was given.
pub fn pool_beside_a_window() -> Result<ThreadPool> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    pool(Some(cores.saturating_sub(1).max(1)))
}

/// Frees the scripts that this thread has kept.
pub fn forget_scripts() {
    LOADED.take();
}

/// Scripts that any thread can play. They are a copy, so their files may be edited meanwhile.
#[derive(Clone, Debug)]
pub struct PortableScripts(Arc<Sources>);

impl PortableScripts {
    pub fn of(ruleset: &Ruleset) -> Self {
        Self(Arc::new(Sources::frozen(ruleset.bundle()).with_assets_of(ruleset.sources())))
    }

    /// Lends `play` a game under these scripts, to start or resume. Its Lua is as good as fresh: one is used again
    /// only if play has left nothing in it, so a result never depends on what its thread played before.
    pub fn with_game<T>(&self, play: impl FnOnce(&mut Driver) -> Result<T>) -> Result<T> {
        let mut loaded = match self.take_loaded() {
            Some(loaded) => loaded,
            None => self.load()?,
        };
        let outcome = play(&mut loaded.game)?;
        let script = loaded.game.script();
        let (_, is_whole) = loaded.fingerprint;
        if is_whole
            && script.restore_state(script.default_state()).is_ok()
            && script.fingerprint() == loaded.fingerprint
        {
            LOADED.with_borrow_mut(|kept| {
                kept.drain(..kept.len().saturating_sub(MOST_KEPT - 1));
                kept.push(loaded);
            });
        }
        Ok(outcome)
    }

    fn take_loaded(&self) -> Option<Loaded> {
        LOADED.with_borrow_mut(|kept| {
            kept.retain(|loaded| loaded.scripts.strong_count() > 0);
            let index = kept.iter().position(|loaded| loaded.scripts.as_ptr() == Arc::as_ptr(&self.0))?;
            Some(kept.remove(index))
        })
    }

    fn load(&self) -> Result<Loaded> {
        let ruleset = Ruleset::load_quietly(&self.0)?;
        Ok(Loaded { scripts: Arc::downgrade(&self.0), fingerprint: ruleset.fingerprint(), game: Driver::new(ruleset) })
    }
}
