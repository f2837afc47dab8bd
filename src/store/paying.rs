//! The part of [`Store`] that keeps profiles.

use super::Store;
use super::keeper::Keeper;
use super::profiles::Payout;
use crate::engine::Profile;
use crate::session::Session;

impl Store {
    /// What a mod's games have left, in any copy of the game, and as it will be once `to_come` is paid. Waits for the
    /// disk. `None` if that has never been readable.
    pub fn profile(&mut self, rules: &str, to_come: Option<&Payout>) -> Option<Profile> {
        if let Some(fresh) = self.ask(Keeper::profiles).flatten() {
            self.profiles = fresh;
            self.knows_profiles = true;
        }
        let mut profiles = self.knows_profiles.then(|| self.profiles.clone())?;
        if let Some(payout) = to_come {
            profiles.pay(payout);
        }
        Some(profiles.profile(rules))
    }

    /// Writes back the profile of a game that has ended or is given up, unless it has done so before.
    pub fn write_back(&mut self, session: &Session) {
        self.keep_badges(session);
        if let Some(payout) = Payout::of(session) {
            self.pay(payout);
        }
    }

    pub fn pay(&mut self, payout: Payout) {
        self.profiles.pay(&payout);
        self.send(move |keeper| keeper.unsaved.payouts.push(payout));
    }

    /// Pays for a saved game, and deletes it once that is safe.
    pub fn pay_and_discard(&mut self, payout: Payout) {
        let about = payout.about.clone();
        self.pay(payout);
        self.send(move |keeper| {
            keeper.journals.retain(|_, journal| journal.about != about);
            keeper.unsaved.finished.push(about);
        });
    }
}
