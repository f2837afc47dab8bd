//! Keys that play a move by themselves.

use crate::board::Direction;
use crate::language::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKey {
    Arrow(Direction),
    Primary,
    Secondary,
}

impl GameKey {
    /// With their names, in the order of their buttons.
    pub const ALL: [(&str, Self); 6] = [
        ("left", Self::Arrow(Direction::Left)),
        ("up", Self::Arrow(Direction::Up)),
        ("down", Self::Arrow(Direction::Down)),
        ("right", Self::Arrow(Direction::Right)),
        ("secondary", Self::Secondary),
        ("primary", Self::Primary),
    ];
}

#[derive(Clone, Debug)]
pub struct KeyBinding {
    pub key: GameKey,
    /// The move's text.
    pub text: String,
    /// It is played again and again while the key is held.
    pub repeats: bool,
    /// What its button says.
    pub label: Option<Phrase>,
}

impl KeyBinding {
    /// Its label, or else its move's name.
    pub fn name(&self) -> Phrase {
        let of_move = || Phrase::new(self.text.split_whitespace().next().unwrap_or_default().to_owned());
        self.label.clone().unwrap_or_else(of_move)
    }
}
