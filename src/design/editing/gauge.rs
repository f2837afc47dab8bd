//! Has bots play a pack's levels on other threads, the one that is being drawn first.
//!
//! What they find is kept by what decides play, so an undo, or a new title, costs no game.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::level_file::LevelFile;
use super::open_pack::OpenPack;
use crate::check;
use crate::design::lua_text;
use crate::engine::{Start, Status};
use crate::fault::{Fault, Result};
use crate::files::Sources;
use crate::script::Ruleset;
use crate::sim::{self, Bot, Estimate, Limit, Plan, Tally};

/// No bot's game depends on these.
const LOOKS: [&str; 6] = ["title", "hint", "theme", "chapter", "at", "stars"];
/// For the level that is being drawn. Each count is a total.
const FIRST_TASKS: [Task; 6] =
    [Task::Glance(4), Task::Play(16), Task::Check, Task::Lift(16), Task::Play(GAMES_A_TURN), Task::Lift(GAMES_A_TURN)];
const LAST_TASKS: [Task; 2] = [Task::Play(MOST_GAMES), Task::Lift(MOST_GAMES / 2)];
/// In between, it takes turns with the other levels, each of which has one.
const GAMES_A_TURN: u64 = 40;
const MOST_GAMES: u64 = 400;
/// `greedy` is believed in place of `quick` once it has played so many games.
const LEAST_GAMES: u64 = 4;
/// Games are played so many to a thread at a time, and then shown.
const BATCH: u64 = 2;
/// With moves to spare, a game gets so many times its limit, and with no limit this one.
const STRETCH: u32 = 2;
const USUAL_LIMIT: u32 = 30;
/// A crew that has been called off plays its game to the end, so a new one may have to wait.
const MOST_CREWS: usize = 3;
const MOST_KEPT: usize = 2_000;

#[derive(Clone, Copy)]
enum Task {
    /// Games of `quick`, for something to show at once.
    Glance(u64),
    Play(u64),
    /// Games with moves to spare.
    Lift(u64),
    Check,
}

/// What the bots have found out about one level.
#[derive(Clone, Default)]
pub struct Reading {
    glanced: Tally,
    played: Tally,
    lifted: Tally,
    /// What `check` says, once it has.
    pub warnings: Option<Vec<Fault>>,
    /// Why the level cannot be played.
    pub fault: Option<Fault>,
}

/// A level, for the bots.
#[derive(Clone)]
pub struct Subject {
    /// The same for all levels that play the same.
    key: String,
    pub id: String,
    pub sources: Sources,
    pub longest_limit: u32,
}

#[derive(Default)]
struct Findings {
    readings: Mutex<HashMap<String, Reading>>,
    has_news: AtomicBool,
}

#[derive(Default)]
pub struct Gauge {
    findings: Arc<Findings>,
    /// What no crew has begun on yet. The first is the level that is being drawn.
    waiting: Option<Vec<Option<Subject>>>,
    /// Each crew's signal to stop, which it holds for as long as it works.
    crews: Vec<Arc<AtomicBool>>,
}

impl Subject {
    /// Nothing, for a level that would not load.
    pub fn of(level: &LevelFile, pack: &OpenPack) -> Option<Self> {
        let draft = level.draft().ok().filter(|draft| draft.setup().check_flow().is_ok())?;
        let mut fields = draft.fields().clone();
        fields.named.retain(|(name, _)| !LOOKS.contains(&name.as_str()));
        Some(Self {
            key: lua_text::level_file(&fields),
            id: level.id(),
            sources: pack.sources_for(level),
            longest_limit: STRETCH * draft.setup().moves.unwrap_or(USUAL_LIMIT),
        })
    }

    /// Games from the seed `first_seed` on. It loads the scripts, so it belongs on a bot's thread.
    pub fn plan(&self, first_seed: u64, games: u64) -> Result<Plan> {
        let start = Start { level: Some(self.id.clone()), ..Start::seeded(first_seed) };
        Ok(Plan::new(&Ruleset::load_quietly(&self.sources)?, start, Bot::Greedy, games))
    }
}

impl Reading {
    /// The best that is known so far, and whose it is.
    pub fn estimate(&self) -> Option<(Estimate, Bot)> {
        let of = |tally: &Tally| Estimate { games: tally.games(), wins: tally.count(Status::Won) };
        match (of(&self.played), of(&self.glanced)) {
            (played, _) if played.games >= LEAST_GAMES => Some((played, Bot::Greedy)),
            (_, glanced) => (glanced.games > 0).then_some((glanced, Bot::Quick)),
        }
    }

    /// The win rate with 1, 2, ... moves. Empty until that is known.
    pub fn rates_by_limit(&self, longest: u32) -> Vec<f64> {
        let games = self.lifted.games();
        (1..=longest).filter(|_| games > 0).map(|limit| self.lifted.wins_within(limit) as f64 / games as f64).collect()
    }

    /// How many pieces were cleared in each cell, row by row.
    pub fn heat(&self) -> Vec<Vec<Option<u64>>> {
        self.played.heat.rows()
    }
}

impl Gauge {
    /// Calls off all earlier work. `current` is the index of the level that is being drawn.
    pub fn study(&mut self, mut levels: Vec<Option<Subject>>, current: usize) {
        self.rest();
        levels.rotate_left(current);
        self.waiting = Some(levels);
    }

    pub fn rest(&mut self) {
        self.waiting = None;
        for crew in &self.crews {
            crew.store(true, Relaxed);
        }
    }

    /// For when the rules have changed.
    pub fn forget(&mut self) {
        self.rest();
        self.findings = Arc::default();
    }

    /// Sets waiting work going, and says whether anything has been found since the last call. It never waits.
    pub fn poll(&mut self) -> Result<bool> {
        self.crews.retain(|crew| Arc::strong_count(crew) > 1);
        if let Some(levels) = self.waiting.take_if(|_| self.crews.len() < MOST_CREWS) {
            let crew = Crew { findings: self.findings.clone(), is_called_off: Arc::default() };
            self.crews.push(crew.is_called_off.clone());
            sim::pool_beside_a_window()?.spawn(move || crew.work(&levels));
        }
        Ok(self.findings.has_news.swap(false, Relaxed))
    }

    pub fn read<T>(&self, level: &Subject, look: impl FnOnce(&Reading) -> T) -> Option<T> {
        self.findings.readings().get(&level.key).map(look)
    }
}

impl Drop for Gauge {
    fn drop(&mut self) {
        self.rest();
    }
}

impl Findings {
    fn readings(&self) -> MutexGuard<'_, HashMap<String, Reading>> {
        self.readings.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The threads that work on one request.
struct Crew {
    findings: Arc<Findings>,
    is_called_off: Arc<AtomicBool>,
}

impl Crew {
    fn work(&self, levels: &[Option<Subject>]) {
        if self.findings.readings().len() > MOST_KEPT {
            self.findings.readings().retain(|key, _| levels.iter().flatten().any(|level| level.key == *key));
        }
        let Some((current, others)) = levels.split_first() else { return };
        let mut plan = None;
        self.go_through(&FIRST_TASKS, current, &mut plan);
        for (turn, other) in (2..).zip(others) {
            self.go_through(&[Task::Play(GAMES_A_TURN)], other, &mut None);
            self.go_through(&[Task::Play(MOST_GAMES.min(turn * GAMES_A_TURN))], current, &mut plan);
        }
        self.go_through(&LAST_TASKS, current, &mut plan);
    }

    fn go_through(&self, tasks: &[Task], level: &Option<Subject>, plan: &mut Option<Plan>) {
        let Some(level) = level else { return };
        if let Err(fault) = tasks.iter().try_for_each(|&task| self.complete(task, level, plan)) {
            self.note(level, |reading| reading.fault = Some(fault));
        }
    }

    /// Does what is still to do of `task`. The scripts are loaded into `plan` when they are first needed.
    fn complete(&self, task: Task, level: &Subject, plan: &mut Option<Plan>) -> Result<()> {
        while let Some(done) = self.progress(task, level).filter(|_| !self.is_called_off.load(Relaxed)) {
            let plan = match plan {
                Some(plan) => plan,
                None => plan.insert(level.plan(0, 0)?),
            };
            let batch = Plan {
                start: Start { seed: done + 1, ..plan.start.clone() },
                games: BATCH * rayon::current_num_threads() as u64,
                ..plan.clone()
            };
            let batch = match task {
                Task::Glance(_) => Plan { bot: Bot::Quick, ..batch },
                Task::Play(_) => Plan { heat: true, ..batch },
                Task::Lift(_) => Plan { limit: Limit::Lifted, cap: Some(level.longest_limit.into()), ..batch },
                Task::Check => {
                    let findings = check::level(&plan.scripts, &level.id);
                    self.note(level, |reading| reading.warnings = Some([findings.faults, findings.warnings].concat()));
                    return Ok(());
                }
            };
            let goes_on =
                |_| if self.is_called_off.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
            let more = sim::run(&batch, &goes_on)?;
            self.note(level, |reading| {
                // Games count only in the order of their seeds, and another crew may have played these meanwhile.
                let is_next = |tally: &&mut Tally| tally.games() == done && more.games() == batch.games;
                if let Some(tally) = task.tally_in(reading).filter(is_next) {
                    tally.absorb(more);
                }
            });
        }
        Ok(())
    }

    /// How many games of `task` have been played, unless it is done.
    fn progress(&self, task: Task, level: &Subject) -> Option<u64> {
        let mut readings = self.findings.readings();
        let reading = readings.entry(level.key.clone()).or_default();
        match task {
            _ if reading.fault.is_some() => None,
            Task::Check => reading.warnings.is_none().then_some(0),
            Task::Glance(games) | Task::Play(games) | Task::Lift(games) => {
                task.tally_in(reading).map(|tally| tally.games()).filter(|&done| done < games)
            }
        }
    }

    fn note(&self, level: &Subject, change: impl FnOnce(&mut Reading)) {
        change(self.findings.readings().entry(level.key.clone()).or_default());
        self.findings.has_news.store(true, Relaxed);
    }
}

impl Task {
    fn tally_in(self, reading: &mut Reading) -> Option<&mut Tally> {
        match self {
            Self::Glance(_) => Some(&mut reading.glanced),
            Self::Play(_) => Some(&mut reading.played),
            Self::Lift(_) => Some(&mut reading.lifted),
            Self::Check => None,
        }
    }
}
