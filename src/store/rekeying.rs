//! Moves a mod's data to its new key. Each part is written there before it goes from the old one, so a kill loses
//! nothing, and the next try finishes the move.

use std::io;

use super::Store;
use super::document::{Document, Keyed};
use super::folder::Contents;
use super::keeper::Keeper;
use super::profiles::Profiles;
use super::progress::AllProgress;
use super::records;
use super::scores::{Replay, Scores};
use crate::files::{KeyChanges, Sources};
use crate::language::{Phrase, tr};
use crate::session::Record;

impl Store {
    /// Gives each mod that has gained an `id` what the player had in it before. No game may be under way.
    /// It waits for the disk only the first time that it sees a mod with that `id`.
    pub fn follow_new_ids<'a>(&mut self, stacks: impl IntoIterator<Item = &'a Sources>) {
        let keys = stacks.into_iter().flat_map(Sources::keys_before_and_now);
        let unseen: Vec<_> = keys.filter(|(before, now)| self.followed.get(before) != Some(now)).collect();
        if self.rekey(&unseen.iter().cloned().collect()) {
            self.followed.extend(unseen);
        }
    }

    /// Says whether the disk is up to date. No game may be under way. Waits for the disk, if any key has changed.
    pub fn rekey(&mut self, changes: &KeyChanges) -> bool {
        if changes.is_empty() {
            return true;
        }
        let for_keeper = changes.clone();
        let moved = self.ask(move |keeper| {
            keeper.rekey(&for_keeper).inspect_err(|error| {
                let why = Phrase::verbatim(error.to_string());
                keeper.folder.notify(tr!("A mod's earlier progress cannot be carried over yet: {why}", why = why));
            })
        });
        self.take_news();
        self.scores.rekey(changes);
        self.progress.rekey(changes);
        self.profiles.rekey(changes);
        self.saving.retain(|key, _| changes.applied_to(key).is_none());
        matches!(moved, Some(Ok(())))
    }
}

impl Keeper {
    fn rekey(&mut self, changes: &KeyChanges) -> io::Result<()> {
        self.save();
        // A disk that cannot be written has no lock to take, and is no trouble until there is something to move.
        let _lock = self.folder.lock();
        self.rekey_document::<AllProgress>(changes)?;
        self.rekey_document::<Profiles>(changes)?;
        self.rekey_scores(changes)?;
        self.rekey_saves(changes)
    }

    fn rekey_document<D: Keyed>(&mut self, changes: &KeyChanges) -> io::Result<()> {
        let old = D::load(&mut self.folder)?;
        let mut new = old.clone();
        new.rekey(changes);
        if new != old {
            // Now it is trouble if there is no lock.
            let _lock = self.folder.lock()?;
            new.write_to(&mut self.folder, &D::file())?;
        }
        Ok(())
    }

    fn rekey_scores(&mut self, changes: &KeyChanges) -> io::Result<()> {
        let before = Scores::load(&mut self.folder)?.replays();
        let mut stale = Vec::new();
        for old in &before {
            let Some(rules) = changes.applied_to(&old.rules) else { continue };
            // One that cannot be read stays where it is.
            let Ok(Some(mut record)) = self.folder.load::<Record>(&old.file()) else { continue };
            record.about.rules.clone_from(&rules);
            let file = Replay { rules, ..old.clone() }.file();
            records::make_way(&mut self.folder, &file, &record)?;
            record.write_to(&mut self.folder, &file)?;
            stale.extend((!changes.keeps_the_old).then(|| old.file()));
        }
        self.rekey_document::<Scores>(changes)?;
        stale.iter().try_for_each(|file| self.folder.remove::<Record>(file))
    }

    /// A key has one saved game. If the new one has another already, the old one stays where it is.
    fn rekey_saves(&mut self, changes: &KeyChanges) -> io::Result<()> {
        for saved in self.saved_games() {
            let Some(key) = changes.applied_to(&saved.rules) else { continue };
            let Some(mut record) = self.resume(&saved.rules) else { continue };
            record.about.rules.clone_from(&key);
            match self.resume(&key) {
                None => self.put_in_slot(&record)?,
                Some(there) if there == record => {}
                Some(_) => continue,
            }
            if !changes.keeps_the_old {
                self.empty_slot(&saved.rules)?;
            }
        }
        Ok(())
    }
}
