//! What the controls of the editor do.

use crate::design::editing::{Brush, Term};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EditorAction {
    Board,
    Tab(Tab),
    /// Slides to the level before or after.
    Turn,
    Undo,
    Redo,
    Try,
    Back,

    Brush(Brush),
    Hold(Hold),
    Term(Term),
    /// With the name of the level's field.
    Text(&'static str),
    Pack(PackAction),

    WantedRate,
    Tune,
    Surprise,
    Share,
    StopErrand,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tab {
    #[default]
    Paint,
    Level,
    Goals,
    Pack,
}

/// How the brush is held.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hold {
    HitPoints,
    Value,
    Mirror,
    Fill,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PackAction {
    Choose(usize),
    Add,
    Copy,
    Delete,
    MoveEarlier,
    MoveLater,
    Play,
    OpenLibrary,
    /// A level of the library.
    Preview(usize),
    TakePreviewed,
    CloseLibrary,
}

impl Tab {
    pub const ALL: [Self; 4] = [Self::Paint, Self::Level, Self::Goals, Self::Pack];
}
