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
use crate::files::KeyChanges;
use crate::language::{Phrase, tr};
use crate::session::Record;

impl Store {
    /// Call it while no game is under way. Waits for the disk, if any key has changed.
    pub fn rekey(&mut self, changes: &KeyChanges) {
        if changes.is_empty() {
            return;
        }
        let for_keeper = changes.clone();
        self.ask(move |keeper| {
            if let Err(error) = keeper.rekey(&for_keeper) {
                let why = Phrase::verbatim(error.to_string());
                keeper.folder.notify(tr!("A mod's earlier progress cannot be carried over yet: {why}", why = why));
            }
        });
        self.take_news();
        self.scores.rekey(changes);
        self.progress.rekey(changes);
        self.profiles.rekey(changes);
        self.saving.retain(|key, _| changes.applied_to(key).is_none());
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
