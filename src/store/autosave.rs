//! The part of [`Store`] that hands a game in progress to the keeper, a move at a time.

use super::Store;
use super::journal::Journal;
use crate::session::{Changes, Session};

impl Store {
    /// Saves what is new in `session` as its mod's game in progress. Never waits, and costs next to nothing when
    /// nothing is new. A running clock is always new, so save that about once a second.
    pub fn autosave(&mut self, session: &mut Session) {
        self.keep_badges(session);
        let record = session.record();
        if self.finished.as_ref().is_some_and(|(about, mark)| *about == record.about && *mark == record.mark()) {
            return;
        }
        let has_copy = self.saving.get(&record.about.rules) == Some(&session.serial());
        let Some(changes) = session.take_changes(has_copy) else { return };
        let rules = session.record().about.rules.clone();
        self.saving.insert(rules.clone(), session.serial());
        self.send(move |keeper| match (changes, keeper.journals.get_mut(&rules)) {
            (Changes::Added(lines), Some(journal)) => journal.extend(&lines),
            (Changes::Added(_), None) => {}
            (Changes::Whole(record), Some(journal)) if has_copy => journal.replace(&record),
            (Changes::Whole(record), _) => {
                keeper.journals.insert(rules, Journal::new(*record));
            }
        });
    }

    /// Saves a game that the player is leaving, after bringing any move under way to its end.
    pub fn put_away(&mut self, session: &mut Session) {
        // A fault rolls the move back, and the game is saved as it was before.
        let _ = session.resolve();
        let _ = session.checkpoint();
        self.autosave(session);
        self.keep_statistics(session);
    }
}
