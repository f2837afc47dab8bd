//! What scripts put in the side panel, on screens and on the result card: trees of checked plain data.

use super::world::Move;
use crate::board::Cell;
use crate::date::Date;
use crate::language::Phrase;
use crate::rules::{Icon, Rgb};

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub kind: ItemKind,
    pub color: Option<Rgb>,
    /// Shown while the item is pointed at, or has the keyboard.
    pub tip: Option<Phrase>,
    pub place: Place,
}

/// A `size` is in cells of the board, roughly.
#[derive(Clone, Debug, PartialEq)]
pub enum ItemKind {
    Label {
        text: Phrase,
        icon: Option<Icon>,
        value: Option<Phrase>,
    },
    Bar {
        text: Phrase,
        icon: Option<Icon>,
        have: f64,
        need: f64,
        /// Shown in place of those two numbers. It may be empty.
        value: Option<Phrase>,
    },
    Button {
        text: Phrase,
        icon: Option<Icon>,
        /// A second line of text.
        detail: Option<Phrase>,
        count: Option<i64>,
        press: Press,
    },
    Text {
        text: Phrase,
        style: TextStyle,
    },
    Picture {
        icon: Icon,
        size: f32,
    },
    /// A picture of cells, row by row, each of `size`. It has at least one.
    Board {
        columns: usize,
        cells: Vec<Cell>,
        size: f32,
    },
    Row(Vec<Item>),
    Column(Vec<Item>),
    Grid {
        items: Vec<Item>,
        columns: usize,
    },
    /// A column in a frame. One that can be pressed holds nothing that can.
    Card {
        items: Vec<Item>,
        press: Option<Press>,
    },
}

/// Where an item lies, as seen from the board. Only a top item of `hud` has another place than the side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Place {
    #[default]
    Side,
    Above,
    Below,
    Over,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TextStyle {
    #[default]
    Body,
    Title,
    Heading,
    Small,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Press {
    pub action: Action,
    pub enabled: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Play(Move),
    /// The move still lacks its cells, which its gesture is to give. Only the side panel has these.
    Arm(Move),
    /// Begins a game: by default the first level, today. Only menu pages have these, and they have no moves.
    Start {
        level: Option<String>,
        date: Option<Date>,
    },
    /// Puts this on the clipboard. The game never learns of it.
    Copy(Phrase),
}

/// A screen or a menu page, as its `draw` gave it.
#[derive(Clone, Debug, PartialEq)]
pub struct OpenScreen {
    pub name: String,
    pub title: Option<Phrase>,
    pub items: Vec<Item>,
}

impl Item {
    /// Every item of these trees, in reading order.
    pub fn all(items: &[Self]) -> impl Iterator<Item = &Self> {
        let mut to_come: Vec<&Self> = items.iter().rev().collect();
        std::iter::from_fn(move || {
            let item = to_come.pop()?;
            to_come.extend(item.children().iter().rev());
            Some(item)
        })
    }

    pub fn children(&self) -> &[Self] {
        match &self.kind {
            ItemKind::Row(items) | ItemKind::Column(items) => items,
            ItemKind::Grid { items, .. } | ItemKind::Card { items, .. } => items,
            _ => &[],
        }
    }

    pub fn press(&self) -> Option<&Press> {
        match &self.kind {
            ItemKind::Button { press, .. } => Some(press),
            ItemKind::Card { press, .. } => press.as_ref(),
            _ => None,
        }
    }

    /// The whole move that pressing it plays, if it is enabled.
    pub fn playable(&self) -> Option<&Move> {
        if let Press { action: Action::Play(played), enabled: true } = self.press()? { Some(played) } else { None }
    }

    /// What pressing it puts on the clipboard.
    pub fn copied(&self) -> Option<&Phrase> {
        if let Action::Copy(text) = &self.press()?.action { Some(text) } else { None }
    }

    pub fn icon(&self) -> Option<&Icon> {
        match &self.kind {
            ItemKind::Label { icon, .. } | ItemKind::Bar { icon, .. } | ItemKind::Button { icon, .. } => icon.as_ref(),
            ItemKind::Picture { icon, .. } => Some(icon),
            _ => None,
        }
    }

    /// The text that it shows by itself: not its tip, and not its children's.
    pub fn phrases(&self) -> impl Iterator<Item = &Phrase> {
        let (first, second) = match &self.kind {
            ItemKind::Label { text, value: second, .. }
            | ItemKind::Bar { text, value: second, .. }
            | ItemKind::Button { text, detail: second, .. } => (Some(text), second.as_ref()),
            ItemKind::Text { text, .. } => (Some(text), None),
            _ => (None, None),
        };
        first.into_iter().chain(second)
    }
}

impl Action {
    /// The move that it plays or arms.
    pub fn named_move(&self) -> Option<&Move> {
        if let Self::Play(named) | Self::Arm(named) = self { Some(named) } else { None }
    }
}
