//! The player's data: settings, high scores, progress, profiles, badges, statistics, games in progress and replays.
//!
//! A change takes effect here at once and reaches the disk from another thread. No method fails because the disk does:
//! play goes on, and [`Store::notices`] says why. Nothing here draws, or plays a game.
//!
//! [`Store`] has five parts: this file, `autosave.rs`, `honors.rs`, `paying.rs` and `rekeying.rs`.

mod autosave;
mod cleanup;
mod document;
mod folder;
mod honors;
mod journal;
mod keeper;
mod paying;
mod profiles;
mod progress;
mod records;
mod rekeying;
mod saves;
mod scores;
mod settings;
mod summary;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::SystemTime;

pub use honors::Scope;
pub use profiles::Payout;
pub use progress::LevelProgress;
pub use scores::{PLACES, Replay, Score};
pub use settings::Settings;
pub use summary::GameSummary;

use crate::fault::{Fault, Result};
use crate::files::shipped_mods;
use crate::language::{Phrase, tr};
use crate::rules::Badge;
use crate::session::{About, Mark, Record};
use document::Merge;
use folder::DataFolder;
use keeper::{Keeper, KeeperJob, Merged};
use profiles::Profiles;
use progress::AllProgress;
use scores::{Ranking, Scores};
use settings::Choices;

/// How a game ended.
#[derive(Clone, Copy, Debug, Default)]
pub struct Outcome {
    pub won: bool,
    pub stars: u32,
}

/// Wherever a method takes `rules`, it is the key of a mod. Dropping the store waits for its last writes.
pub struct Store {
    home: Option<PathBuf>,
    settings: Settings,
    scores: Scores,
    progress: AllProgress,
    /// As they were last read, with what has been paid since.
    profiles: Profiles,
    /// Whether they have ever been read.
    knows_profiles: bool,
    new_badges: Vec<Badge>,
    /// The keys of the shipped mods.
    shipped: Vec<String>,
    /// For each mod, the serial of the session that the keeper has a copy of.
    saving: HashMap<String, u64>,
    /// For the key that a mod would have with no `id`, the one to which its data has been moved.
    followed: HashMap<String, String>,
    /// The end of the last game that was finished, which must not be saved again as a game in progress.
    finished: Option<(About, Mark)>,
    jobs: Sender<KeeperJob>,
    news: Receiver<Merged>,
    notices: Receiver<Phrase>,
}

impl Store {
    /// Reads the data folder at `home`, which need not exist yet. With none, nothing outlasts the store.
    pub fn open(home: Option<PathBuf>) -> Self {
        let (jobs, queue) = mpsc::channel();
        let (teller, news) = mpsc::channel();
        let (notifier, notices) = mpsc::channel();
        let mut settings = Settings::default();
        let mut scores = Scores::default();
        let mut progress = AllProgress::default();
        let mut profiles = Some(Profiles::default());
        if let Some(home) = home.clone() {
            let mut keeper = Keeper::new(DataFolder::new(home, notifier), teller);
            settings = keeper.load::<Choices>().settings().unwrap_or_default();
            scores = keeper.load();
            progress = keeper.load();
            profiles = keeper.profiles();
            thread::spawn(move || keeper.serve(&queue));
        } else {
            let _ = notifier.send(tr!("Cannot save: there is no data folder. Set GEMWRIGHT_HOME to name one."));
        }
        Self {
            home,
            settings,
            scores,
            progress,
            knows_profiles: profiles.is_some(),
            profiles: profiles.unwrap_or_default(),
            new_badges: Vec::new(),
            shipped: shipped_mods().into_iter().map(|listed| listed.name).collect(),
            saving: HashMap::new(),
            followed: HashMap::new(),
            finished: None,
            jobs,
            news,
            notices,
        }
    }

    /// What the player should be told, each thing once. Cheap enough for every frame.
    pub fn notices(&mut self) -> Vec<Phrase> {
        self.take_news();
        self.notices.try_iter().collect()
    }

    pub fn home(&self) -> Option<&Path> {
        self.home.as_deref()
    }

    /// Where a game goes that a script's fault can only be reproduced from.
    pub fn fault_file(&self) -> Option<PathBuf> {
        Some(self.home.as_ref()?.join("fault.gemrec"))
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn set_settings(&mut self, settings: Settings) {
        let settings = settings.within_limits();
        if settings != self.settings {
            let changes = settings.changes_from(&self.settings);
            self.settings = settings;
            self.send(move |keeper| keeper.unsaved.choices.merge(&changes));
        }
    }

    /// Best first.
    pub fn high_scores(&self, rules: &str, level: Option<&str>) -> &[Score] {
        self.scores.table(rules, level).map_or(&[], |table| &table.top)
    }

    pub fn progress(&self, rules: &str, level: &str) -> LevelProgress {
        self.progress.level(rules, level)
    }

    /// The stars of all of a mod's levels together.
    pub fn stars(&self, rules: &str) -> u32 {
        self.progress.stars(rules)
    }

    /// The games that can be resumed, one for each mod, newest first. Waits for the disk.
    pub fn saved_games(&mut self) -> Vec<GameSummary> {
        self.ask(Keeper::saved_games).unwrap_or_default()
    }

    /// A mod's saved game. Waits for the disk.
    pub fn resume(&mut self, rules: &str) -> Option<Record> {
        let rules = rules.to_owned();
        self.ask(move |keeper| keeper.resume(&rules))?
    }

    /// Keeps a game that has ended: its score, its progress and its replay. It can no longer be resumed.
    /// Gives its place in the high scores, from 0.
    pub fn finish(&mut self, record: &Record, Outcome { won, stars }: Outcome) -> Option<usize> {
        self.take_news();
        let about = &record.about;
        let ranked = record.is_ranked();
        let rules = about.rules.clone();
        let level = about.level.as_deref();
        // The latest game must count as the latest even when the clock has been set back.
        let earliest = self.scores.table(&rules, level).map_or(0, |table| table.latest.when.saturating_add(1));
        let when = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as u64).max(earliest);
        let score = Score { score: record.score(), moves: record.moves(), seed: about.seed, won, stars, when };

        let table =
            Ranking { title: about.title.clone(), top: if ranked { vec![score] } else { vec![] }, latest: score };
        let scores = Scores::of_one(&rules, level, table);
        let reached = LevelProgress { won, stars, best: if ranked && won { score.score } else { 0 } };
        let progress = level.map(|level| AllProgress::of_one(&rules, level, reached)).unwrap_or_default();
        self.scores.merge(&scores);
        self.progress.merge(&progress);
        let place = self.high_scores(&rules, level).iter().position(|listed| ranked && listed.is_same_game(&score));

        self.saving.remove(&rules);
        self.finished = Some((about.clone(), record.mark()));
        let file = scores::replay_file(&rules, level, &score);
        let record = record.clone();
        self.send(move |keeper| {
            keeper.unsaved.scores.merge(&scores);
            keeper.unsaved.progress.merge(&progress);
            keeper.journals.retain(|_, journal| journal.about != record.about);
            keeper.unsaved.finished.push(record.about.clone());
            keeper.unsaved.replays.insert(file, record);
        });
        place
    }

    /// The best and the latest game of every mod and level, newest first.
    pub fn replays(&self) -> Vec<Replay> {
        self.scores.replays()
    }

    /// Waits for the disk.
    pub fn open_replay(&mut self, replay: &Replay) -> Result<Record> {
        let wanted = replay.clone();
        let record = self.ask(move |keeper| keeper.replay(&wanted)).flatten();
        record.ok_or_else(|| Fault::new(format!("{} is missing or damaged", replay.file().display())))
    }

    /// Waits until all that has been changed is written, or has failed to be.
    #[cfg(any(test, feature = "bench"))]
    pub fn flush(&mut self) {
        self.ask(Keeper::save);
    }

    fn take_news(&mut self) {
        for news in self.news.try_iter() {
            match news {
                Merged::Scores(scores) => self.scores.merge(&scores),
                Merged::Progress(progress) => self.progress.merge(&progress),
            }
        }
    }

    fn send(&self, job: impl FnOnce(&mut Keeper) + Send + 'static) {
        // With no data folder there is no keeper, and the player has been told.
        let _ = self.jobs.send(Box::new(job));
    }

    fn ask<T: Send + 'static>(&self, question: impl FnOnce(&mut Keeper) -> T + Send + 'static) -> Option<T> {
        let (reply, answer) = mpsc::channel();
        self.send(move |keeper| drop(reply.send(question(keeper))));
        answer.recv().ok()
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        // Slots are released before this returns, so that a store opened next finds them free.
        self.ask(Keeper::close);
    }
}
