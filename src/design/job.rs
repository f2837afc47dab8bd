//! Work for bots on threads of its own, for a screen that must go on drawing.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};

use crate::fault::Result;
use crate::sim;

/// Hears from any thread how far the work has come, from 0 to 1, and may stop it.
pub type OnProgress<'a> = &'a (dyn Fn(f32) -> ControlFlow<()> + Sync);

/// Dropping it stops the work, when that next reports its progress.
pub struct Job<T> {
    /// The bits of an `f32`. The threads hold it weakly, which is how they learn that nobody is waiting.
    progress: Arc<AtomicU32>,
    outcome: Receiver<Result<T>>,
}

impl<T: Send + 'static> Job<T> {
    /// `work` gives `None` if it was stopped.
    pub fn start(work: impl FnOnce(OnProgress) -> Result<Option<T>> + Send + 'static) -> Self {
        let (sender, outcome) = mpsc::channel();
        let progress = Arc::new(AtomicU32::new(0));
        let shared = Arc::downgrade(&progress);
        let on_progress = move |share: f32| match shared.upgrade() {
            // The bits of numbers above 0 rise with them.
            Some(progress) => ControlFlow::Continue(_ = progress.fetch_max(share.to_bits(), Relaxed)),
            None => ControlFlow::Break(()),
        };
        match sim::pool_beside_a_window() {
            Ok(pool) => pool.spawn(move || {
                if let Some(made) = work(&on_progress).transpose() {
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
    pub fn poll(&self) -> Option<Result<T>> {
        self.outcome.try_recv().ok()
    }
}
