//! Makes one level on threads of its own, for a screen that must go on drawing.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};

use super::{Generated, Generator, Order};
use crate::fault::Result;
use crate::files::Sources;
use crate::sim;

/// A level on its way. Dropping it stops the work, within one bot's game or the survey of the rules.
pub struct Job {
    /// The bits of an `f32`. The threads hold it weakly, which is how they learn that nobody is waiting.
    progress: Arc<AtomicU32>,
    outcome: Receiver<Result<Generated>>,
}

impl Job {
    pub fn start(sources: Sources, order: Order) -> Self {
        let (sender, outcome) = mpsc::channel();
        let progress = Arc::new(AtomicU32::new(0));
        let shared = Arc::downgrade(&progress);
        let watcher = move |share: f32| match shared.upgrade() {
            // The bits of numbers above 0 rise with them.
            Some(progress) => ControlFlow::Continue(_ = progress.fetch_max(share.to_bits(), Relaxed)),
            None => ControlFlow::Break(()),
        };
        // One core is left for the window.
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        match sim::pool(Some(cores.saturating_sub(1).max(1))) {
            // A pool that is dropped finishes what it was given.
            Ok(pool) => pool.spawn(move || {
                let made = Generator::new(&sources, None).and_then(|generator| generator.level(order, &watcher));
                if let Some(made) = made.transpose() {
                    let _ = sender.send(made);
                }
            }),
            Err(fault) => _ = sender.send(Err(fault)),
        }
        Self { progress, outcome }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        f32::from_bits(self.progress.load(Relaxed))
    }

    /// The outcome, once. It never waits.
    pub fn poll(&self) -> Option<Result<Generated>> {
        self.outcome.try_recv().ok()
    }
}
