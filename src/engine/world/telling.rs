//! What a game tells its player besides the board: the open screen, why it ended, its badges and its best cascade.
//!
//! This is a part of [`World`].

use std::num::NonZeroU32;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::World;
use crate::language::Phrase;
use crate::rules::{Rules, ScreenId};

#[derive(Clone, Debug, Default)]
pub(super) struct Telling {
    pub screen: Option<ScreenId>,
    pub reason: Option<Arc<Phrase>>,
    /// Indices into the rules' badges, in the order that they were awarded.
    pub badges: Vec<usize>,
    pub best_cascade: u32,
}

/// Part of the record format. A game that tells nothing adds nothing to it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct SavedTelling {
    #[serde(skip_serializing_if = "Option::is_none")]
    screen: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<Arc<Phrase>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    badges: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    best_cascade: Option<NonZeroU32>,
}

impl SavedTelling {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// A screen that edited rules no longer have is closed, and such a badge is dropped.
    pub fn under(&self, rules: &Rules) -> Telling {
        Telling {
            screen: rules.game_screens().find(|&id| Some(&rules.screen(id).name) == self.screen.as_ref()),
            reason: self.reason.clone(),
            badges: self.badges.iter().filter_map(|name| rules.find_badge(name).ok()).collect(),
            best_cascade: self.best_cascade.map_or(0, NonZeroU32::get),
        }
    }
}

impl World {
    pub(super) fn save_telling(&self) -> SavedTelling {
        SavedTelling {
            screen: self.screen_name().map(String::from),
            reason: self.telling.reason.clone(),
            badges: self.badges().map(String::from).collect(),
            best_cascade: NonZeroU32::new(self.telling.best_cascade),
        }
    }

    #[inline]
    pub fn screen(&self) -> Option<ScreenId> {
        self.telling.screen
    }

    pub fn screen_name(&self) -> Option<&str> {
        self.screen().map(|id| &*self.rules.screen(id).name)
    }

    pub fn set_screen(&mut self, screen: Option<ScreenId>) {
        self.telling.screen = screen;
    }

    /// Why the game ended, if a `verdict` handler said.
    pub fn reason(&self) -> Option<&Phrase> {
        self.telling.reason.as_deref()
    }

    pub(in crate::engine) fn set_reason(&mut self, reason: Phrase) {
        self.telling.reason = Some(Arc::new(reason));
    }

    /// The most waves that a move has set off. Those that follow the end of the game do not count.
    pub fn best_cascade(&self) -> u32 {
        self.telling.best_cascade
    }

    #[inline]
    pub(in crate::engine) fn note_cascade(&mut self) {
        self.telling.best_cascade = self.telling.best_cascade.max(self.last_wave());
    }

    /// The names of the badges that this game has awarded, in that order.
    pub fn badges(&self) -> impl Iterator<Item = &str> {
        self.telling.badges.iter().map(|&badge| &*self.rules.badges[badge].name)
    }

    pub fn award_badge(&mut self, badge: usize) {
        if !self.telling.badges.contains(&badge) {
            self.telling.badges.push(badge);
        }
    }
}
