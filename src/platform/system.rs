//! What each system adds to minifb's window.

use std::time::Duration;

use super::desktop::Size;
use super::input::Input;

/// What the window manager has made of the window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WindowState {
    pub is_fullscreen: bool,
    /// In either direction, as when it is tiled to one half of the screen.
    pub is_maximised: bool,
}

/// What has happened to the window since it was last asked.
#[derive(Default)]
pub struct WindowEvents {
    pub inputs: Vec<Input>,
    /// The picture must be presented again, though it has not changed.
    pub exposed: bool,
    pub closed: bool,
    /// It may have changed, perhaps by the window manager's own shortcut.
    pub state: Option<WindowState>,
}

pub trait System {
    /// Adds what has happened. minifb has just read its own events.
    fn gather(&mut self, window: &mut minifb::Window, events: &mut WindowEvents);

    /// How long input may go unread before some of it is lost.
    fn longest_sleep(&self) -> Duration {
        Duration::MAX
    }

    /// False only while another window is known to have the keyboard.
    fn has_focus(&self) -> bool {
        true
    }

    /// Holds off the screen saver, which does not know of gamepads.
    fn keep_awake(&self) {}

    /// The pixels along one of the units in which minifb gives the window's size.
    fn density(&self) -> f32 {
        1.0
    }

    /// Whether [`Self::resize`] and [`Self::set_fullscreen`] do anything.
    fn is_adjustable(&self) -> bool {
        false
    }

    fn resize(&self, _size: Size) {}

    fn set_fullscreen(&self, _on: bool) {}

    /// `pixels` are straight ARGB. minifb's own call for this panics on macOS. Windows has the icon in the program.
    fn set_icon(&self, _side: u32, _pixels: &[u32]) {}
}
