//! The grid, its layers, its notation, shape search and gravity.
//!
//! Nothing here knows a rule, a script or a score: gems, kinds and match rules are bare ids.

mod big;
mod block;
mod cell;
mod cell_set;
mod census;
mod edges;
mod finder;
mod flow;
mod gravity;
mod grid;
mod layout;
mod matches;
mod notation;
mod planes;
mod pos;
mod shape;
mod shift;
mod swaps;
mod tiling;

pub use cell::{Cell, GemId, KindId, Layer, MAX_PIECE_SIDE, Piece, PieceId, Tile, Traits};
pub use cell_set::CellSet;
pub use census::KindSet;
pub use edges::{Blocks, Edge, Seam};
pub use finder::Finder;
pub use flow::{Flow, Link, Next, Routes};
pub use grid::Board;
pub use layout::{CellSpec, GemSpec, Layout, PieceSpec};
pub use matches::{Match, MatchId, Matches};
pub use notation::{KindSpec, Legend, split_rows};
pub use pos::{Direction, MAX_SIDE, MIN_SIDE, Pos};
pub use shape::{Shape, Turning};
pub use shift::Shift;
pub use swaps::Swaps;
pub use tiling::{Corner, Tiling};
