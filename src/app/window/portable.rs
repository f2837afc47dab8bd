//! Stands in for the X11 additions where there are none.

use super::News;

pub enum Display {}

impl Display {
    pub fn connect() -> Option<Self> {
        None
    }

    pub fn size(&self) -> (u32, u32) {
        match *self {}
    }
}

pub enum Native {}

impl Native {
    pub fn attach(display: Display, _: &minifb::Window) -> Option<Self> {
        match display {}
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
