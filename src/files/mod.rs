//! Finds and reads mods and shipped files, and keeps reads inside their folders.
//!
//! Knows nothing of Lua or of the game: a script is text, and an asset is bytes.

mod bundle;
mod catalog;
mod copy;
mod fixtures;
mod folder;
mod home;
mod installed;
mod loader;
mod mods;
mod names;
mod notes;
mod shipped;
mod sources;
#[cfg(test)]
pub mod tests;
mod text;

pub use bundle::Bundle;
pub use catalog::{Listed, examples, installed_mods, shipped_mods};
pub use copy::copy_mod;
pub use fixtures::Fixtures;
pub use home::{home, mods_folder};
pub use installed::installed_mod;
pub use loader::{Loader, ScriptId};
pub use shipped::shipped_script;
pub use sources::Sources;
pub use text::{MEGABYTE, decode, read_text};
