//! Words for the player, in the player's language. It knows nothing of games, Lua or pixels, and reads no file.
//!
//! A [`Phrase`] is plain data, in English. Only what draws it asks a [`Language`] to say it, so no game depends on one.

mod phrase;
mod placeholders;
mod speaking;
mod tag;
mod template;
#[cfg(test)]
mod tests;
mod translations;

pub(crate) use phrase::tr;
pub use phrase::{COUNT, Phrase};
pub use placeholders::placeholders;
pub use speaking::Language;
pub use tag::LanguageTag;
pub use template::{HostMessage, Template};
pub use translations::Translations;
