//! Pages of controls that work by mouse alone and by keyboard alone. It may not know any screen, or import `app`.
//!
//! A screen describes itself once, on a [`Page`]. That one description is run without a canvas to learn where the
//! controls are, and with one to draw them, so what is seen and what is clicked cannot drift apart.

mod focus;
mod page;
mod pager;

pub use focus::{ControlState, Focus, Reaction, Slide};
pub use page::{Browser, Page};
pub use pager::Pager;
