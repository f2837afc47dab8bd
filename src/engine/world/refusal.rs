//! Why a move is illegal.

use crate::language::Phrase;
use crate::rules::{CallbackId, Rules};

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    GameOver,
    Disabled,
    NoSuchCell,
    Disjointed,
    NoCorner,
    NoSuchSide,
    Held,
    Walled,
    /// With what it tells the player, if anything.
    Vetoed(CallbackId, Option<Phrase>),
    NoMatch,
    Unlisted,
    NotOnScreen,
}

impl Refusal {
    /// For a modder.
    pub fn text(&self, rules: &Rules) -> String {
        match self {
            Self::GameOver => "the game is over",
            Self::Disabled => "its rule is not enabled",
            Self::NoSuchCell => "a cell is a hole, or outside the board",
            Self::Disjointed => "each cell must be beside the one before, and come only once",
            Self::NoCorner => "its cells must meet at one corner, and go clockwise",
            Self::NoSuchSide => "the cells of this grid have no side that way",
            Self::Walled => "an edge or a big piece is in the way",
            Self::Held => "a cell is empty or covered, or its piece does not swap",
            Self::Vetoed(callback, reason) => {
                let reason = reason.as_ref().map(|reason| format!(": {}", reason.english())).unwrap_or_default();
                return format!("{} refuses it{reason}", rules.callback(*callback).title);
            }
            Self::NoMatch => "it makes no match",
            Self::Unlisted => "its rule's `list` does not give it",
            Self::NotOnScreen => "a screen is open, and none of its enabled buttons and cards plays it",
        }
        .into()
    }

    /// For the player.
    pub fn reason(&self) -> Option<&Phrase> {
        if let Self::Vetoed(_, reason) = self { reason.as_ref() } else { None }
    }
}
