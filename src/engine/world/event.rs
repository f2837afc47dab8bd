//! What happens in a game, in order, for whoever watches.

use super::moves::Move;
use super::refusal::Refusal;
use super::status::Status;
use crate::board::{Board, Cell, Edge, GemId, Layer, MatchId, Piece, PieceId, Pos, Routes, Seam, Shift, Tile};
use crate::language::Phrase;
use crate::rules::{CallbackId, Cause, Icon, Rgb};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A legal move begins: the player's or, through `game.play`, a script's. Waits are not announced.
    Move(Move),
    /// A timer fires, by its index in the rules' timers.
    Fired(usize),
    /// An illegal move. Nothing changed.
    Refused(Move, Refusal),
    /// Pieces change places all at once, each `(from, to)`.
    Moved(Vec<(Pos, Pos)>),
    /// The same, by a shuffle.
    Shuffled(Vec<(Pos, Pos)>),
    /// Lines of cells slide as one.
    Shifted(Box<Shift>),
    /// A new piece follows the last shift into a cell that it vacated.
    SlidIn {
        pos: Pos,
        piece: Piece,
    },
    /// A script quietly cleared a piece, which is drawn into another cell.
    Gathered {
        pos: Pos,
        piece: Piece,
        into: Pos,
    },
    /// A wave begins. They count from 1 in each move.
    Wave(u32),
    /// A match, at once followed by its `Scored`. All of a wave's matches come before its first hit.
    Matched {
        rule: MatchId,
        gem: Option<GemId>,
        cells: Vec<Pos>,
    },
    Scored(Award),
    /// A hit took a hit point, and left `tile`.
    Damaged {
        pos: Pos,
        layer: Layer,
        tile: Tile,
    },
    /// A hit took the last hit point of `tile`. Only a piece has a `gem`. The hit came `from` its source.
    Cleared {
        pos: Pos,
        layer: Layer,
        tile: Tile,
        gem: Option<GemId>,
        cause: Cause,
        from: Option<Pos>,
    },
    /// A match made a piece.
    Made {
        pos: Pos,
        piece: Piece,
    },
    /// A script set or quietly cleared something in a cell.
    Changed {
        pos: Pos,
        cell: Cell,
    },
    /// What lies between two cells became `new`, by a hit or else by a script.
    Edged {
        seam: Seam,
        old: Option<Tile>,
        new: Option<Edge>,
        is_hit: bool,
    },
    /// A piece fell or slid from the first cell of `path` to the last. Cells of a path that do not touch are
    /// joined by holes or a portal. One piece may do this several times in a wave.
    Fell {
        id: PieceId,
        path: Vec<Pos>,
    },
    /// A new piece came in at the first cell of `path`, a source, and fell to the last.
    Entered {
        piece: Piece,
        path: Vec<Pos>,
    },
    Exited {
        pos: Pos,
        piece: Piece,
    },
    /// The wave's refill is complete, and `after_refill` is next.
    Refilled,
    /// A whole new board, perhaps of another size: a deal, a level, or edited rules.
    Replaced(Box<Board>),
    /// Gravity, portals, sources or exits changed.
    Rerouted(Box<Routes>),
    /// An index into the rules' themes.
    Theme(Option<usize>),
    /// No legal move is left. Scripts now get to mend that.
    DeadBoard,
    /// The game is won or lost. A bonus round may follow a win.
    Decided(Status),
    Fx(Fx),
}

/// Points, and who gave them.
#[derive(Clone, Debug, PartialEq)]
pub struct Award {
    pub points: i64,
    /// What each callback added. They sum to `points`.
    pub credits: Vec<(CallbackId, i64)>,
    /// The cause of the clear, or `None` for `game.add_score`.
    pub cause: Option<Cause>,
    /// Whether these are the points of the `Matched` before.
    pub for_match: bool,
    /// Where the points were earned, if anywhere.
    pub cells: Vec<Pos>,
}

/// An effect that a script asked for. Its cells may be holes.
#[derive(Clone, Debug, PartialEq)]
pub enum Fx {
    /// A script has changed the moves of a game that is won, as a bonus round does.
    MovesLeft(u32),
    /// An index into the rules' sounds.
    Sound(usize),
    /// Text that floats up from a cell or, with none, a call-out across the board.
    Text {
        text: Phrase,
        at: Option<Pos>,
        color: Option<Rgb>,
    },
    Beam {
        from: Pos,
        to: Pos,
        color: Option<Rgb>,
    },
    /// `radius` is in cells.
    Burst {
        at: Pos,
        radius: f32,
        color: Option<Rgb>,
    },
    /// From 0 to 1.
    Shake(f32),
    /// The board glows until this comes with `None`, or the board rests.
    Glow(Option<Rgb>),
    Fly(Box<Flight>),
    /// Seconds before what follows.
    Pause(f32),
    /// One run of one of the rules' animations.
    Animate {
        animation: usize,
        at: Pos,
    },
}

/// A picture that flies from one cell to another. Later hits on that are shown when it lands.
#[derive(Clone, Debug, PartialEq)]
pub struct Flight {
    pub picture: Icon,
    pub from: Pos,
    pub to: Pos,
    /// An index into the rules' animations, which it plays on its way.
    pub animation: Option<usize>,
}

impl Event {
    /// Does to `board` what the event did to the game's.
    pub fn apply(&self, board: &mut Board) {
        match self {
            Self::Damaged { pos, layer, tile } => board.set_hp(*pos, *layer, tile.hp),
            Self::Cleared { pos, layer, .. } => board.set_hp(*pos, *layer, 0),
            Self::Moved(steps) | Self::Shuffled(steps) => board.rearrange(steps),
            Self::Shifted(shift) => shift.apply(board),
            Self::Made { pos, piece } | Self::SlidIn { pos, piece } => board.set_piece(*pos, Some(*piece)),
            Self::Changed { pos, cell } => board.set(*pos, *cell),
            Self::Edged { seam, new, .. } => board.set_edge(*seam, *new),
            Self::Fell { path, .. } => board.rearrange(&[(path[0], path[path.len() - 1])]),
            Self::Entered { piece, path } => board.set_piece(path[path.len() - 1], Some(*piece)),
            Self::Exited { pos, .. } | Self::Gathered { pos, .. } => board.set_piece(*pos, None),
            Self::Replaced(new) => board.clone_from(new),
            _ => {}
        }
    }
}

/// Collects events while somebody watches. Otherwise they are not even built.
#[derive(Debug, Default)]
pub struct Sink(Option<Vec<Event>>);

/// Nobody watches a copy of a game.
impl Clone for Sink {
    fn clone(&self) -> Self {
        Self(None)
    }
}

impl Sink {
    pub fn new(watched: bool) -> Self {
        Self(watched.then(Vec::new))
    }

    #[inline]
    pub fn is_watched(&self) -> bool {
        self.0.is_some()
    }

    #[inline(always)]
    pub fn emit(&mut self, event: impl FnOnce() -> Event) {
        if let Some(events) = &mut self.0 {
            // The simulator's loops are where speed counts, and it does not watch.
            std::hint::cold_path();
            events.push(event());
        }
    }

    pub fn take(&mut self) -> Vec<Event> {
        self.0.as_mut().map(std::mem::take).unwrap_or_default()
    }
}
