//! Making levels: as plain data, as files, and by the generator. It works from what the rules declare, knows no gem,
//! kind or goal by name, and neither draws nor prints.

mod draft;
pub mod editing;
pub mod generate;
mod job;
mod lua_text;
pub mod pack;
mod palette;
pub mod trail;

pub use draft::Draft;
pub use job::{Job, OnProgress};
pub use palette::{FieldSort, GoalForm, Palette};
