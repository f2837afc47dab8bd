//! Finds and reads mods and shipped files, and keeps reads inside their folders.
//!
//! Runs no Lua and knows no game: a script is text, and an asset is bytes.

mod accents;
mod archive;
mod assets;
mod bundle;
mod catalog;
mod copy;
mod drafts;
mod fixtures;
mod folder;
#[cfg(test)]
mod fuzz;
mod home;
mod inputs;
mod installed;
mod installing;
mod keys;
mod label;
mod listed;
mod loader;
mod locale;
mod lookup;
mod made_for;
mod mod_files;
mod mods;
mod names;
mod notes;
mod opening;
mod packing;
mod required;
mod shipped;
mod sources;
mod spec;
#[cfg(test)]
pub mod tests;
mod text;

pub use accents::{as_stored, composed};
pub use bundle::{Bundle, Math};
pub use catalog::{as_argument, as_typed, examples, shipped_mods};
pub use copy::Base;
pub use fixtures::{Fixtures, embedded_beside};
pub use home::home;
pub use installed::ModsFolder;
pub use installing::{Installed, Placement};
pub use keys::{KeyChanges, own_mods_in};
pub use label::Label;
pub use listed::Listed;
pub use loader::{Loader, ScriptId};
pub use mods::BASE_FOLDER;
pub use names::{FIRST_SCRIPT, is_hidden, is_script, is_zip, natural_order};
pub use packing::Zip;
pub use shipped::shipped_script;
pub use sources::{GENERATED_SCRIPT, Sources};
pub use spec::{path_of, raw_byte, spec_of};
pub use text::{MEGABYTE, decode, read_bytes, read_text};
