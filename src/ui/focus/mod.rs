//! Which control the pointer and the keyboard are on, and what an input does to it.
//!
//! The state of a [`Focus`] is here, and what changes it is in `pointer` and `commands`.

mod commands;
mod pointer;

use super::control::{Control, Handling};
use super::page_controls::PageControls;
use super::tip::Tip;
use crate::platform::{Command, Input};
use crate::view::Point;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slide {
    /// Notches up or down.
    By(f32),
    /// From 0 to 1.
    To(f32),
}

impl Slide {
    /// For a value that goes one notch at a time.
    pub fn is_up(self) -> bool {
        matches!(self, Self::By(notches) if notches > 0.0)
    }
}

#[derive(Debug, PartialEq)]
pub enum Reaction<A> {
    Nothing,
    Redraw,
    /// The keyboard went to another control.
    Moved,
    Act(A),
    Slide(A, Slide),
}

/// What the pointer has held since its button went down.
enum Grip<A> {
    Control(A),
    Knob(A),
    /// The bar of the area with this name, and how far below the middle of its thumb.
    Thumb(&'static str, f32),
}

pub struct Focus<A> {
    offered: PageControls<A>,
    chosen: Option<A>,
    pointer: Option<Point>,
    grip: Option<Grip<A>>,
    /// The pointer has come to a control since the last key.
    is_pointing: bool,
    /// The keyboard was used last, so its place is shown.
    pub by_keyboard: bool,
}

impl<A: Clone + PartialEq> Focus<A> {
    pub fn new() -> Self {
        let offered = PageControls::default();
        Self { offered, chosen: None, pointer: None, grip: None, is_pointing: false, by_keyboard: false }
    }

    /// Takes over the controls of a page that has been described anew.
    pub fn renew(&mut self, offered: PageControls<A>) {
        let old = std::mem::replace(&mut self.offered, offered);
        let gone = self.chosen.as_ref().filter(|chosen| self.offered.control(chosen).is_none());
        if let Some(gone) = gone.and_then(|gone| old.control(gone)) {
            self.chosen = self.offered.nearest(gone.rect.center()).map(|control| control.action.clone());
        }
        // A list shows the row that its screen has just chosen.
        let suggested = self.offered.suggested.clone();
        if old.suggested.is_some() && old.suggested != suggested && self.offered.has_list() {
            self.reveal(suggested.as_ref());
        }
    }

    pub fn forget_pointer(&mut self) {
        self.pointer = None;
        self.grip = None;
    }

    pub fn return_to_suggestion(&mut self) {
        self.chosen = None;
    }

    /// What Enter would do.
    pub fn focused(&self) -> Option<&A> {
        self.current().map(|control| &control.action)
    }

    pub(super) fn hovered(&self) -> Option<&A> {
        self.offered.at(self.pointer?).map(|control| &control.action)
    }

    pub(super) fn pressed(&self) -> Option<&A> {
        if let Some(Grip::Control(action)) = &self.grip { Some(action) } else { None }
    }

    /// What the player last pointed at, with the pointer or with the keyboard.
    pub(super) fn attended(&self) -> Option<&A> {
        let focused = self.focused().filter(|_| self.by_keyboard);
        if self.is_pointing { self.hovered().or(focused) } else { focused.or(self.hovered()) }
    }

    pub(super) fn tip(&self) -> Option<Tip<'_>> {
        let pointer = self.pointer.filter(|_| self.is_pointing || !self.by_keyboard);
        let (control, text) = match pointer {
            Some(pointer) => (self.offered.under(pointer))
                .find_map(|control| Some((control, control.tip.as_ref().or(control.name.as_ref())?)))?,
            None => self.current().filter(|_| self.by_keyboard).and_then(|on| Some((on, on.tip.as_ref()?)))?,
        };
        let subject = Some(self.offered.visible_part(control)).filter(|part| !part.is_empty())?;
        Some(Tip { text, subject, frame: pointer.is_none().then_some(control.frame) })
    }

    pub(super) fn offset_of(&self, area: &str) -> f32 {
        self.offered.areas.iter().find(|known| known.name == area).map_or(0.0, |known| known.offset)
    }

    /// Whether an input is for a widget, whatever lies under that.
    pub fn claims(&self, input: Input) -> bool {
        let Input::Press(at) = input else { return false };
        let is_used = |control: &Control<A>| !matches!(control.handling, Handling::Direct | Handling::Inert);
        self.offered.at(at).is_some_and(is_used) || self.offered.areas.iter().any(|area| area.is_on_bar(at))
    }

    /// Makes a gamepad's button the command that it stands for on this page. Other input stays as it is.
    pub fn interpret(&self, input: Input) -> Input {
        let Input::Pad(meanings) = input else { return input };
        let bound = meanings.iter().find(|&&command| self.offered.shortcut(command).is_some());
        Input::Command(bound.or(meanings.last()).copied().unwrap_or(Command::Other))
    }

    pub fn react(&mut self, input: Input) -> Reaction<A> {
        match input {
            Input::Hover(at) => self.hover(at),
            Input::Press(at) => self.press(at),
            Input::Release(at) => self.release(at),
            Input::Scroll(notches) => self.wheel(notches),
            Input::Command(command) => {
                self.is_pointing = false;
                self.command(command)
            }
            _ => Reaction::Nothing,
        }
    }

    fn reveal(&mut self, action: Option<&A>) {
        if let Some(&Control { rect, area: Some(area), .. }) = action.and_then(|action| self.offered.control(action)) {
            let area = &mut self.offered.areas[area];
            area.scroll(area.distance_to(rect));
        }
    }

    fn current(&self) -> Option<&Control<A>> {
        let mut wanted = self.chosen.iter().chain(&self.offered.suggested);
        wanted.find_map(|action| self.offered.control(action)).or(self.offered.controls.first())
    }
}
