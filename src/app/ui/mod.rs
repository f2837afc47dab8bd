//! Pages of controls that work by mouse alone and by keyboard alone. It knows no screen.
//!
//! A screen describes itself once, on a [`Page`]. That one description is run without a canvas to learn where the
//! controls are, and with one to draw them, so what is seen and what is clicked cannot drift apart.

mod focus;
mod page;
mod pager;

pub use focus::{Control, Focus, Reaction, Slide, State};
pub use page::Page;
pub use pager::Pager;
