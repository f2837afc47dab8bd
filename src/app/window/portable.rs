//! Stands in for the X11 additions where there are none.

use super::News;

pub enum Native {}

impl Native {
    pub fn screen_size() -> Option<(u32, u32)> {
        None
    }

    pub fn attach(_: &minifb::Window) -> Option<Self> {
        None
    }

    pub fn poll(&self, _: &mut News) {
        match *self {}
    }

    pub fn set_icon(&self, _: u32, _: &[u32]) {
        match *self {}
    }

    pub fn set_fullscreen(&self, _: bool) {
        match *self {}
    }

    pub fn resize(&self, _: (u32, u32)) {
        match *self {}
    }
}
