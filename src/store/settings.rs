//! What the player has chosen.

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::document::{Document, Merge};
use crate::files::{MEGABYTE, read_bytes};
use crate::format::sheet::{self, Format};

/// A field may be added without a new format version: files that lack it get its default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// From 0 to 1.
    pub effects_volume: f32,
    /// From 0 to 1.
    pub music_volume: f32,
    pub muted: bool,
    /// 1 is normal, and 2 twice as fast.
    pub animation_speed: f32,
    pub reduced_motion: bool,
    pub high_contrast: bool,
    pub idle_hints: bool,
    /// A code such as `de`. `None` follows the system.
    pub language: Option<String>,
    /// Without it, every game locks the board while a move is shown.
    pub play_ahead: bool,
    /// In pixels, when not fullscreen. `None` until the player resizes the window.
    pub window_size: Option<(u32, u32)>,
    pub fullscreen: bool,
    /// The mods that `play` was last given by path, so that the title screen can find their saved game's files.
    pub last_mods: Vec<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            effects_volume: 0.8,
            music_volume: 0.5,
            muted: false,
            animation_speed: 1.0,
            reduced_motion: false,
            high_contrast: false,
            idle_hints: true,
            language: None,
            play_ahead: true,
            window_size: None,
            fullscreen: false,
            last_mods: Vec::new(),
        }
    }
}

impl Settings {
    /// What the data folder at `home` holds, for a command that must leave it untouched. A damaged file is as none.
    pub fn peek(home: &Path) -> Self {
        let bytes = read_bytes(&home.join(Choices::file()), Choices::FORMAT.most_megabytes as usize * MEGABYTE);
        let read = |bytes: Vec<u8>| {
            let (lines, _) = sheet::parse(Choices::FORMAT, &bytes);
            serde_json::from_str::<Choices>(lines.first()?).ok()?.settings().ok()
        };
        bytes.ok().and_then(read).unwrap_or_default()
    }

    /// The nearest settings that the game can be played with.
    pub(super) fn within_limits(self) -> Self {
        const SLOWEST: f32 = 0.25;
        const FASTEST: f32 = 8.0;
        const SHORTEST_SIDE: u32 = 200;
        const LONGEST_SIDE: u32 = 8192;
        let usual = Self::default();
        let limit = |value: f32, usual, low, high| if value.is_nan() { usual } else { value.clamp(low, high) };
        let side = |pixels: u32| pixels.clamp(SHORTEST_SIDE, LONGEST_SIDE);
        Self {
            effects_volume: limit(self.effects_volume, usual.effects_volume, 0.0, 1.0),
            music_volume: limit(self.music_volume, usual.music_volume, 0.0, 1.0),
            animation_speed: limit(self.animation_speed, usual.animation_speed, SLOWEST, FASTEST),
            window_size: self.window_size.map(|(width, height)| (side(width), side(height))),
            ..self
        }
    }

    /// The fields that differ from `before`.
    pub(super) fn changes_from(&self, before: &Self) -> Choices {
        let before = before.fields();
        Choices(self.fields().into_iter().filter(|(name, value)| before.get(name) != Some(value)).collect())
    }

    fn fields(&self) -> Map<String, Value> {
        // By way of text, so that 0.8 is not widened to 0.800000011920929.
        serde_json::to_string(self).and_then(|text| serde_json::from_str(&text)).unwrap_or_default()
    }
}

/// The settings file: only the fields that the player has changed, so that two copies of the game which change
/// different ones both have their way, and fields of later versions are kept.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Choices(Map<String, Value>);

impl Choices {
    pub fn settings(&self) -> serde_json::Result<Settings> {
        Settings::deserialize(&self.0).map(Settings::within_limits)
    }
}

impl Document for Choices {
    const FORMAT: Format = Format { kind: "settings", version: 1, most_megabytes: 1 };

    fn check(&self) -> serde_json::Result<()> {
        self.settings().map(drop)
    }
}

impl Merge for Choices {
    fn merge(&mut self, later: &Self) {
        self.0.extend(later.0.clone());
    }
}
