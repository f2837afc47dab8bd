//! The thread that does all of the store's reading and writing, so that no frame waits for the disk.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::iter;
use std::mem;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use super::cleanup;
use super::document::{Document, Merge};
use super::folder::{Contents, DataFolder, INCOMPLETE};
use super::journal::Journal;
use super::profiles::{Payout, Profiles};
use super::progress::AllProgress;
use super::records;
use super::saves::{self, SaveSlot};
use super::scores::{Replay, Scores};
use super::settings::Choices;
use super::summary::GameSummary;
use crate::language::{Phrase, tr};
use crate::session::{About, Record};

/// How soon a write that failed is tried again.
const RETRY: Duration = Duration::from_secs(5);

pub(super) type KeeperJob = Box<dyn FnOnce(&mut Keeper) + Send>;

/// What the disk holds after a write, which includes what other copies of the game have added.
pub(super) enum Merged {
    Scores(Scores),
    Progress(AllProgress),
}

/// What is yet to be written. It stays here until a write succeeds.
#[derive(Default)]
pub(super) struct Unsaved {
    pub choices: Choices,
    pub scores: Scores,
    pub progress: AllProgress,
    pub replays: BTreeMap<PathBuf, Record>,
    /// In the order that they were made.
    pub payouts: Vec<Payout>,
    /// Games that are over. Each one's save goes once its score and its payout are safe.
    pub finished: Vec<About>,
}

pub(super) struct Keeper {
    pub folder: DataFolder,
    pub unsaved: Unsaved,
    pub journals: BTreeMap<String, Journal>,
    slots: BTreeMap<String, SaveSlot>,
    news: Sender<Merged>,
    failing: bool,
    /// How many versions of scripts had been used when the unused ones were last looked for.
    cleaned_at: usize,
    /// What has been said about records whose scripts are lost. They stay where they are, and are met again and again.
    told: BTreeSet<String>,
}

impl Keeper {
    pub fn new(folder: DataFolder, news: Sender<Merged>) -> Self {
        Self {
            folder,
            unsaved: Unsaved::default(),
            journals: BTreeMap::new(),
            slots: BTreeMap::new(),
            news,
            failing: false,
            cleaned_at: 0,
            told: BTreeSet::new(),
        }
    }

    pub fn serve(mut self, jobs: &Receiver<KeeperJob>) {
        loop {
            match jobs.recv_timeout(if self.failing { RETRY } else { Duration::MAX }) {
                // All that is waiting makes one write: a dragged slider costs no more than the disk can take.
                Ok(first) => {
                    for job in iter::once(first).chain(jobs.try_iter()) {
                        job(&mut self);
                    }
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
            self.save();
        }
    }

    /// Writes all that is unsaved. A failure is told once, however long it lasts.
    pub fn save(&mut self) {
        // Payouts go first, since a new game may be about to replace the saved one that made them.
        let outcomes = [self.save_payouts(), self.save_games(), self.save_shared(), self.remove_finished()];
        let failure = outcomes.into_iter().find_map(Result::err);
        if let Some(error) = failure.as_ref().filter(|_| !self.failing) {
            let home = Phrase::path(self.folder.home());
            let why = Phrase::verbatim(error.to_string());
            self.folder.notify(tr!("Cannot save in {folder}: {why}. You can play on.", folder = home, why = why));
        }
        self.failing = failure.is_some();
        // Looking may open every record, so it waits for what makes the scripts pile up: another version of them.
        if self.folder.scripts_used.len() > self.cleaned_at {
            self.clean_up();
        }
    }

    fn clean_up(&mut self) {
        self.cleaned_at = self.folder.scripts_used.len();
        // Scripts that stay for now only take up room.
        let _ = cleanup::remove_unused_scripts(&mut self.folder);
    }

    /// Saves for the last time, and lets go of everything.
    pub fn close(&mut self) {
        self.save();
        if !self.folder.scripts_used.is_empty() {
            self.clean_up();
        }
        self.unsaved = Unsaved::default();
        self.journals.clear();
        self.slots.clear();
    }

    fn save_payouts(&mut self) -> io::Result<()> {
        if !self.unsaved.payouts.is_empty() {
            let _lock = self.folder.lock()?;
            self.paid_profiles()?.write_to(&mut self.folder, &Profiles::file())?;
            self.unsaved.payouts.clear();
        }
        Ok(())
    }

    /// What the disk holds, with the payouts that it lacks.
    fn paid_profiles(&mut self) -> io::Result<Profiles> {
        let mut profiles = Profiles::load(&mut self.folder)?;
        for payout in &self.unsaved.payouts {
            profiles.pay(payout);
        }
        Ok(profiles)
    }

    /// `None` if the disk cannot be read.
    pub fn profiles(&mut self) -> Option<Profiles> {
        let _lock = self.folder.lock();
        let loaded = self.paid_profiles().map(Some);
        self.or_notify(loaded)
    }

    fn save_games(&mut self) -> io::Result<()> {
        let mut outcome = Ok(());
        for (rules, journal) in self.journals.iter_mut().filter(|(_, journal)| !journal.is_saved()) {
            let slot = slot(&mut self.slots, &self.folder, rules);
            outcome = outcome.and(slot.and_then(|slot| journal.save(&mut self.folder, slot)));
        }
        outcome
    }

    fn save_shared(&mut self) -> io::Result<()> {
        let Unsaved { choices, scores, progress, replays, .. } = &self.unsaved;
        if is_empty(choices) && is_empty(scores) && is_empty(progress) && replays.is_empty() {
            return Ok(());
        }
        let _lock = self.folder.lock()?;
        // Each is tried, whatever became of the one before.
        let progress = self.save_progress();
        let choices = add(&mut self.unsaved.choices, &mut self.folder);
        let scores = self.save_scores();
        progress.and(choices).and(scores)
    }

    fn save_progress(&mut self) -> io::Result<()> {
        if let Some(whole) = add(&mut self.unsaved.progress, &mut self.folder)? {
            self.tell(Merged::Progress(whole));
        }
        Ok(())
    }

    /// New replays go before the scores that name them, and old ones after, so that a kill leaves no dead entry.
    fn save_scores(&mut self) -> io::Result<()> {
        if is_empty(&self.unsaved.scores) && self.unsaved.replays.is_empty() {
            return Ok(());
        }
        let files = |scores: &Scores| scores.replays().iter().map(Replay::file).collect::<BTreeSet<_>>();
        let mut scores = Scores::load(&mut self.folder)?;
        let kept_before = files(&scores);
        scores.merge(&self.unsaved.scores);
        let kept = files(&scores);

        // A disk with no room for a replay may still have room for the score.
        let mut outcome = Ok(());
        for (file, record) in mem::take(&mut self.unsaved.replays).into_iter().filter(|(file, _)| kept.contains(file)) {
            let cleared = records::make_way(&mut self.folder, &file, &record);
            if let Err(error) = cleared.and_then(|_| record.write_to(&mut self.folder, &file)) {
                self.unsaved.replays.insert(file, record);
                outcome = Err(error);
            }
        }
        if let Some(whole) = add(&mut self.unsaved.scores, &mut self.folder)? {
            self.tell(Merged::Scores(whole));
        }
        for file in kept_before.difference(&kept) {
            self.folder.remove::<Record>(file)?;
        }
        outcome
    }

    fn remove_finished(&mut self) -> io::Result<()> {
        let Unsaved { scores, progress, replays, payouts, .. } = &self.unsaved;
        if !is_empty(scores) || !is_empty(progress) || !replays.is_empty() || !payouts.is_empty() {
            return Ok(());
        }
        while let Some(about) = self.unsaved.finished.last() {
            if let Some(slot) = self.slots.get(&about.rules).filter(|_| !self.journals.contains_key(&about.rules)) {
                if self.folder.make_way::<Record>(&slot.file)?.is_some_and(|saved| saved.about == *about) {
                    self.folder.remove::<Record>(&slot.file)?;
                }
                // Giving up the slot uncovers any older game that another copy left behind.
                if self.unsaved.finished.iter().filter(|other| other.rules == about.rules).count() == 1 {
                    self.slots.remove(&about.rules);
                }
            }
            self.unsaved.finished.pop();
        }
        Ok(())
    }

    fn tell(&self, news: Merged) {
        // Nobody listens once the store has gone.
        let _ = self.news.send(news);
    }

    /// A document as the disk has it. On a read-only disk there is no lock to take, and no writer to fear.
    pub fn load<D: Document>(&mut self) -> D {
        let _lock = self.folder.lock();
        let loaded = D::load(&mut self.folder);
        self.or_notify(loaded)
    }

    pub fn resume(&mut self, rules: &str) -> Option<Record> {
        self.save();
        if let Some(journal) = self.journals.get(rules) {
            return journal.record();
        }
        let file = slot(&mut self.slots, &self.folder, rules).ok()?.file.clone();
        let loaded = self.folder.load::<Record>(&file);
        self.or_notify(loaded).filter(|saved| !self.unsaved.finished.contains(&saved.about))
    }

    /// Writes a game to the slot of its mod, which must be empty.
    pub fn put_in_slot(&mut self, record: &Record) -> io::Result<()> {
        let slot = slot(&mut self.slots, &self.folder, &record.about.rules)?;
        slot.ensure_locked(&self.folder)?;
        records::make_way(&mut self.folder, &slot.file, record)?;
        record.write_to(&mut self.folder, &slot.file)
    }

    /// Deletes a mod's saved game, and gives up its slot.
    pub fn empty_slot(&mut self, rules: &str) -> io::Result<()> {
        self.journals.remove(rules);
        self.slots.remove(rules).map_or(Ok(()), |slot| self.folder.remove::<Record>(&slot.file))
    }

    pub fn saved_games(&mut self) -> Vec<GameSummary> {
        self.save();
        let unwritten = self.journals.values().filter(|journal| !journal.is_saved());
        let mut games: Vec<_> = unwritten.filter_map(Journal::record).map(|record| GameSummary::of(&record)).collect();
        for file in saves::occupied(&self.folder) {
            let Some(game) = self.look_into(&file).map(|record| GameSummary::of(&record)) else { continue };
            let offered = self.slots.get(&game.rules).is_none_or(|slot| slot.file == file);
            if offered && games.iter().all(|listed| listed.rules != game.rules) {
                games.push(game);
            }
        }
        games
    }

    /// The game in a slot, unless another copy is playing it.
    fn look_into(&mut self, file: &Path) -> Option<Record> {
        if let Some((rules, _)) = self.slots.iter().find(|(_, slot)| slot.file == file) {
            return self.resume(&rules.clone());
        }
        let _slot = SaveSlot::open(&self.folder, file.into())?;
        let loaded = self.folder.load(file);
        self.or_notify(loaded)
    }

    pub fn replay(&mut self, replay: &Replay) -> Option<Record> {
        self.save();
        let file = replay.file();
        self.unsaved.replays.get(&file).cloned().or_else(|| {
            let _lock = self.folder.lock();
            let loaded = self.folder.load(&file);
            self.or_notify(loaded)
        })
    }

    fn or_notify<T: Default>(&mut self, loaded: io::Result<T>) -> T {
        loaded.unwrap_or_else(|error| {
            if error.kind() != INCOMPLETE || self.told.insert(error.to_string()) {
                self.folder.notify(Phrase::verbatim(error.to_string()));
            }
            T::default()
        })
    }
}

fn slot<'a>(
    slots: &'a mut BTreeMap<String, SaveSlot>,
    folder: &DataFolder,
    rules: &str,
) -> io::Result<&'a mut SaveSlot> {
    if !slots.contains_key(rules) {
        slots.insert(rules.into(), SaveSlot::claim(folder, rules)?);
    }
    Ok(slots.get_mut(rules).expect("just claimed"))
}

fn is_empty<D: Document>(document: &D) -> bool {
    *document == D::default()
}

/// Moves `unsaved` to the disk, and gives what the disk then holds.
fn add<D: Merge>(unsaved: &mut D, folder: &mut DataFolder) -> io::Result<Option<D>> {
    if is_empty(unsaved) {
        return Ok(None);
    }
    let whole = unsaved.add_to(folder)?;
    *unsaved = D::default();
    Ok(Some(whole))
}
