//! Words for the player, in the player's language. It knows nothing of games, Lua or pixels.
//!
//! A [`Phrase`] is plain data, in English. Only what draws it asks a [`Language`] to say it, so no game depends on one.
#![allow(dead_code)]

mod phrase;
mod speaking;
mod template;

pub(crate) use phrase::tr;
pub use phrase::{COUNT, Phrase};
pub use speaking::Language;
pub use template::placeholders;
