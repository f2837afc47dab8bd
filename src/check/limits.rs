//! Warns of scripts that come near a limit. Players will meet harder positions than a few bots' games do.

use crate::budget::{MOST_WORK, Spending};
use crate::engine::{Script, State};
use crate::fault::Fault;
use crate::script::Game;

/// The share of a limit from which it counts as near.
const NEAR: f64 = 0.25;

/// The most that was used of one limit, as a share of it, and the command that uses that much.
#[derive(Default)]
struct Peak(Option<(f64, Fault)>);

impl Peak {
    fn note(&mut self, share: f64, warning: impl FnOnce() -> Fault) {
        if share > self.0.as_ref().map_or(NEAR, |&(most, _)| most) {
            self.0 = Some((share, warning()));
        }
    }
}

/// Of work, waves and hits, state, and memory.
#[derive(Default)]
pub struct Peaks([Peak; 4]);

impl Peaks {
    /// Looks at a game that has just come to rest, and returns the work of the move. `command` plays it again.
    pub fn note(&mut self, game: &Game, state: &State, command: impl Fn() -> String) -> u64 {
        let [work, cascade, state_size, memory] = &mut self.0;
        let spent = game.script().budget().take_peak();
        if let Some(warning) = near_budget("a move", spent) {
            work.note(NEAR + spent.work as f64 / MOST_WORK as f64, || warning.reproduced_by(command()));
        }
        let near = |what: &str, share: f64, help: &str| {
            Fault::new(format!("{what} {} of the limit", percent(share))).help(help).reproduced_by(command())
        };
        let share = game.world().turn().totals.share_of_limits();
        cascade.note(share, || near("the waves or hits of one move came to", share, "deal more gems, or stir less"));
        let share = state.bytes() as f64 / State::MAX_BYTES as f64;
        state_size.note(share, || near("`rules.state` grew to", share, "keep less: it is copied at every move"));
        if let Some(share) = game.script().share_of_memory(NEAR) {
            memory.note(share, || near("the scripts' memory grew to", share, "look for a table that only grows"));
        }
        spent.work
    }

    pub fn absorb(&mut self, other: Self) {
        for (ours, Peak(theirs)) in self.0.iter_mut().zip(other.0) {
            if let Some((share, warning)) = theirs {
                ours.note(share, || warning);
            }
        }
    }

    pub fn warnings(self) -> impl Iterator<Item = Fault> {
        self.0.into_iter().filter_map(|Peak(peak)| peak).map(|(_, warning)| warning)
    }
}

/// A warning if `what` has `spent` much of the budget.
pub fn near_budget(what: &str, spent: Spending) -> Option<Fault> {
    let share = spent.work as f64 / MOST_WORK as f64;
    let message = if share > NEAR {
        format!("{what} used {} of the limit of {} million instructions", percent(share), MOST_WORK / 1_000_000)
    } else if spent.takes_more_than(2.0 * NEAR) {
        format!("{what} took {:.1} s, which is near the limit on time", spent.time.as_secs_f64())
    } else {
        return None;
    };
    Some(Fault::new(message).help("players wait for it, and past the limit it is stopped: do less in one go"))
}

fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}
