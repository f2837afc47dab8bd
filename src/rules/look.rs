//! Colors, icons, themes and sounds.

use crate::board::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb(pub u8, pub u8, pub u8);

impl Rgb {
    /// Reads `#rrggbb` or `#rgb`.
    pub fn parse(text: &str) -> Option<Self> {
        let digit = |digit: u8| char::from(digit).to_digit(16);
        let level = |high, low| Some((digit(high)? * 16 + digit(low)?) as u8);
        match *text.strip_prefix('#')?.as_bytes() {
            [r, g, b] => Some(Self(level(r, r)?, level(g, g)?, level(b, b)?)),
            [r, r2, g, g2, b, b2] => Some(Self(level(r, r2)?, level(g, g2)?, level(b, b2)?)),
            _ => None,
        }
    }
}

/// A picture that a script names in play.
#[derive(Clone, Debug, PartialEq)]
pub enum Icon {
    Picture(String),
    /// A gem, piece, floor or cover, drawn as on the board.
    Cell(Cell),
    /// Any of a kind, whatever its gem and its numbers. The cell has one that is as it would be when new.
    Kind(Cell),
}

impl Icon {
    pub fn cell(&self) -> Option<&Cell> {
        if let Self::Cell(cell) | Self::Kind(cell) = self { Some(cell) } else { None }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Theme {
    pub name: String,
    /// A picture file.
    pub backdrop: Option<String>,
    /// The name of a sound, which loops.
    pub music: Option<String>,
    /// Font files, which come before the bundled fonts.
    pub fonts: Vec<String>,
    pub frame: Option<Rgb>,
    pub panel: Option<Rgb>,
    pub tile: Option<Rgb>,
    pub accent: Option<Rgb>,
}

impl Theme {
    pub fn fonts_of(theme: Option<&Self>) -> &[String] {
        theme.map_or(&[], |theme| &theme.fonts)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sound {
    pub name: String,
    /// One is picked at random each time.
    pub files: Vec<String>,
    pub volume: f32,
    /// The semitones by which it rises with each wave after the first.
    pub pitch: f32,
}

/// The sounds that the window plays by itself, if scripts declare them.
pub const HOST_SOUNDS: [&str; 12] =
    ["swap", "refuse", "match", "made", "land", "shuffle", "select", "click", "tick", "star", "won", "lost"];
