//! The symbols of controls, as outlines on a grid of 24.

use crate::board::Direction;

/// A symbol that is drawn in any one color.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Star,
    Check,
    Lock,
    Pause,
    Play,
    Hint,
    Undo,
    Redo,
    Left,
    Right,
    Up,
    Down,
    UpLeft,
    UpRight,
    DownLeft,
    DownRight,
    Hand,
    Plus,
    Cross,
    Square,
    Hole,
    Copy,
    Bin,
}

impl Symbol {
    pub fn arrow(way: Direction) -> Self {
        match way {
            Direction::Up => Self::Up,
            Direction::Left => Self::Left,
            Direction::Right => Self::Right,
            Direction::Down => Self::Down,
            Direction::UpLeft => Self::UpLeft,
            Direction::UpRight => Self::UpRight,
            Direction::DownLeft => Self::DownLeft,
            Direction::DownRight => Self::DownRight,
        }
    }

    /// The symbol in white.
    pub(super) fn svg(self) -> String {
        let (filled, stroked) = match self {
            Self::Star => ("M12 2.2l3 6.3 6.8.9-5 4.8 1.3 6.8-6.1-3.3-6.1 3.3 1.3-6.8-5-4.8 6.8-.9z", ""),
            Self::Check => ("", "M4.5 12.5l5 5.5 10-11.5"),
            Self::Lock => ("M5.5 11h13v9.5h-13z", "M8 11V8a4 4 0 0 1 8 0v3"),
            Self::Pause => ("M6.5 5h3v14h-3zM14.5 5h3v14h-3z", ""),
            Self::Play => ("M7.5 4.5l12 7.5-12 7.5z", ""),
            Self::Hint => ("M12 2.5a6 6 0 0 1 3.7 10.7L14.5 16h-5l-1.2-2.8A6 6 0 0 1 12 2.5z", "M10.5 20.5h3"),
            Self::Undo => ("M9 4v9L3 8.5z", "M8 8.5h6.5a5.5 5.5 0 0 1 0 11H9"),
            Self::Redo => ("M15 4v9l6-4.5z", "M16 8.5H9.5a5.5 5.5 0 0 0 0 11H15"),
            Self::Left => ("", "M15 5l-7 7 7 7"),
            Self::Right => ("", "M9 5l7 7-7 7"),
            Self::Up => ("", "M5 15l7-7 7 7"),
            Self::Down => ("", "M5 9l7 7 7-7"),
            Self::UpLeft => ("", "M6 15V6h9M6 6l12 12"),
            Self::UpRight => ("", "M18 15V6H9M18 6L6 18"),
            Self::DownLeft => ("", "M6 9v9h9M6 18L18 6"),
            Self::DownRight => ("", "M18 9v9H9M18 18L6 6"),
            Self::Plus => ("", "M12 5v14M5 12h14"),
            Self::Cross => ("", "M6 6l12 12M18 6L6 18"),
            Self::Square => ("", "M4 4h16v16H4z"),
            Self::Hole => ("", "M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M9.5 9.5l5 5M14.5 9.5l-5 5"),
            Self::Copy => ("M10 9h10v12H10z", "M5 16V4h10"),
            Self::Bin => ("M6.5 10h11l-1 11h-9z", "M4.5 5.5h15M10.5 3h3"),
            Self::Hand => {
                ("M9.2 3a1.3 1.3 0 0 1 2.6 0v7l7 1.6q1.2.4 1 1.8l-1.3 8.4H10l-5.4-7.2q.8-1.4 2.2-.8l2.4 2z", "")
            }
        };
        format!(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24' stroke='#fff' stroke-linejoin='round' \
             stroke-linecap='round'><path d='{filled}' fill='#fff' stroke-width='1.6'/>\
             <path d='{stroked}' fill='none' stroke-width='3'/></svg>"
        )
    }
}
