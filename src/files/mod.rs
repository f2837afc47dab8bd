//! Finds and reads mods and shipped files, and keeps reads inside their folders.
//!
//! Knows nothing of Lua or of the game: a script is text, and an asset is bytes.

mod accents;
mod bundle;
mod catalog;
mod copy;
mod drafts;
mod fixtures;
mod folder;
mod home;
mod inputs;
mod installed;
mod loader;
mod locale;
mod mods;
mod names;
mod notes;
mod shipped;
mod sources;
mod spec;
#[cfg(test)]
pub mod tests;
mod text;

pub use accents::{as_stored, composed};
pub use bundle::Bundle;
pub use catalog::{Listed, as_argument, as_typed, examples, installed_mods, shipped_mods};
pub use copy::{Base, copy_mod};
pub use fixtures::{Fixtures, embedded_beside};
pub use home::{home, mods_folder};
pub use installed::{assets_of, installed_mod, installed_sources, own_mods_in};
pub use loader::{Loader, ScriptId};
pub use mods::BASE_FOLDER;
pub use names::{is_hidden, is_script, natural_order};
pub use shipped::shipped_script;
pub use sources::{GENERATED_SCRIPT, Sources};
pub use spec::{path_of, raw_byte, spec_of};
pub use text::{MEGABYTE, decode, read_bytes, read_text};
