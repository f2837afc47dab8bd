//! Playing, won or lost.

use serde::{Deserialize, Serialize};

/// Whether a game goes on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    #[default]
    Playing,
    Won,
    Lost,
}

impl Status {
    pub(crate) const ALL: [Self; 3] = [Self::Playing, Self::Won, Self::Lost];

    /// The word that scripts and JSON use.
    pub fn name(self) -> &'static str {
        ["playing", "won", "lost"][self as usize]
    }
}
