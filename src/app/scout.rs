//! Makes the next level of an endless chapter while the player looks at a result or at the map.

use super::mode::Mode;
use crate::design::{Job, trail};
use crate::fault::Result;

/// It works on one level at a time, and keeps that until another is asked for.
#[derive(Default)]
pub struct Scout(Option<Search>);

struct Search {
    /// The key of the mode, and the id of the level.
    level: (String, String),
    job: Job<String>,
    script: Option<Result<String>>,
}

impl Scout {
    /// Begins on the level in this place, unless that needs no making or is in hand already.
    pub fn send(&mut self, mode: &Mode, place: usize) {
        let Some(id) = mode.rules.id_at(place).filter(|id| trail::is_unmade(&mode.rules, id)) else { return };
        let level = (mode.key.clone(), id.clone());
        if self.0.as_ref().is_none_or(|search| search.level != level) {
            let sources = mode.sources.clone();
            let job = Job::start(move |on_progress| {
                // With no script, whoever starts the level is told that the rules have been edited and now lack it.
                Ok(Some(trail::script_of(&sources, &id, on_progress)?.unwrap_or_default()))
            });
            self.0 = Some(Search { level, job, script: None });
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.0.as_ref().map_or(0.0, |search| search.job.progress())
    }

    /// The script that declares the level, once it is made. It never waits.
    pub fn report(&mut self) -> Option<Result<String>> {
        let search = self.0.as_mut()?;
        search.script = search.script.take().or_else(|| search.job.poll());
        search.script.clone()
    }

    pub fn forget(&mut self) {
        self.0 = None;
    }
}
