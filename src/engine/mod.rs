//! Owns a game's state, and plays by the rules: legality, waves, the turn around them, and dealing.
//!
//! It knows no Lua. It calls the rules' functions through [`Script`], and lends each call a [`Context`]. Nothing here
//! draws, sounds, reads input or keeps records.

mod combos;
mod compiled;
mod context;
mod deal;
mod exchange;
mod game;
mod gestures;
mod goals;
mod handlers;
mod hitting;
mod hud;
mod icon;
mod item;
mod item_reader;
mod legality;
mod listing;
mod overlay;
mod profile;
mod report;
pub mod requests;
mod resolver;
mod screens;
mod snapshot;
mod start;
#[cfg(test)]
mod tests;
mod verdict;
mod waiting;
mod wave;
mod world;

pub use crate::rules::Icon;
pub use context::{Access, Context, Script};
pub use exchange::{Answer, Argument, Clear, MAX_TEXT_CHARS, Scalar, clipped};
pub use game::Engine;
pub use goals::{GoalCount, GoalProgress};
pub use item::{Action, Item, ItemKind, OpenScreen, Place, Press, TextStyle};
pub use overlay::{Carried, Ghost, Overlay};
pub use profile::{Profile, ProfileChanges};
pub use report::Report;
pub use snapshot::{Saved, Snapshot};
pub use start::Start;
pub use world::{
    Award, Event, Flight, Fx, Move, Placed, Random, Source, State, Status, Stored, StoredTable, Totals, Word, World,
};
