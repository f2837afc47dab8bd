//! A game in widgets: its panels, and the items and screens of its scripts. It reads a scene, and may not change one.

mod item_controls;
mod items;
mod panels;
mod scene_view;
mod screen;

pub use item_controls::{ItemControls, ItemId};
pub use items::{ItemWidgets, Setting, fraction};
pub use scene_view::SceneView;
pub use screen::screen;
