//! Which control the pointer and the keyboard are on, and what an input does to it.

use super::outline::{Control, Handling, Outline};
use super::scroll::ScrollArea;
use super::tip::Tip;
use crate::board::Direction;
use crate::platform::{Command, Input};
use crate::view::Point;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slide {
    /// Notches up or down.
    By(f32),
    /// From 0 to 1.
    To(f32),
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
    outline: Outline<A>,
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
        let outline = Outline::default();
        Self { outline, chosen: None, pointer: None, grip: None, is_pointing: false, by_keyboard: false }
    }

    /// Takes over the controls of a page that has been described anew.
    pub fn renew(&mut self, outline: Outline<A>) {
        let old = std::mem::replace(&mut self.outline, outline);
        let gone = self.chosen.as_ref().filter(|chosen| self.outline.control(chosen).is_none());
        if let Some(gone) = gone.and_then(|gone| old.control(gone)) {
            self.chosen = self.outline.nearest(gone.rect.center()).map(|control| control.action.clone());
        }
        // A list shows the row that its screen has just chosen.
        if old.suggested.is_some() && old.suggested != self.outline.suggested {
            let row = self.outline.suggested.clone().filter(|_| self.outline.controls.iter().any(|c| !c.is_tab_stop));
            self.reveal(row.as_ref());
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
        self.outline.at(self.pointer?).map(|control| &control.action)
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
            Some(pointer) => (self.outline.under(pointer))
                .find_map(|control| Some((control, control.tip.as_ref().or(control.name.as_ref())?)))?,
            None => self.current().filter(|_| self.by_keyboard).and_then(|on| Some((on, on.tip.as_ref()?)))?,
        };
        let subject = Some(self.outline.visible_part(control)).filter(|part| !part.is_empty())?;
        Some(Tip { text, subject, frame: pointer.is_none().then_some(control.frame) })
    }

    pub(super) fn offset_of(&self, area: &str) -> f32 {
        self.outline.areas.iter().find(|known| known.name == area).map_or(0.0, |known| known.offset)
    }

    /// Whether an input is for a widget, whatever lies under that.
    pub fn claims(&self, input: Input) -> bool {
        let Input::Press(at) = input else { return false };
        let is_used = |control: &Control<A>| !matches!(control.handling, Handling::Direct | Handling::Inert);
        self.outline.at(at).is_some_and(is_used) || self.outline.areas.iter().any(|area| area.is_on_bar(at))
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
            Input::Cancel | Input::Blur | Input::KeyUp(_) => Reaction::Nothing,
        }
    }

    fn hover(&mut self, at: Point) -> Reaction<A> {
        let innermost = |point: Option<Point>| self.outline.under(point?).next().map(|control| &control.action);
        let has_changed = innermost(self.pointer) != innermost(Some(at));
        self.pointer = Some(at);
        self.is_pointing |= has_changed;
        self.drag(at).unwrap_or(if has_changed { Reaction::Redraw } else { Reaction::Nothing })
    }

    fn press(&mut self, at: Point) -> Reaction<A> {
        self.pointer = Some(at);
        self.grip = None;
        if let Some(area) = self.outline.areas.iter().find(|area| area.is_on_bar(at)) {
            let thumb = area.thumb();
            let is_on_thumb = (thumb.y..thumb.bottom()).contains(&at.y);
            self.grip = Some(Grip::Thumb(area.name, if is_on_thumb { at.y - thumb.center().y } else { 0.0 }));
        } else if let Some(control) = self.outline.at(at) {
            let action = control.action.clone();
            if control.handling == Handling::Key {
                self.grip = Some(Grip::Control(action.clone()));
                return Reaction::Act(action);
            }
            self.chosen = Some(action.clone());
            self.grip = match control.handling {
                Handling::Slider(track) => (at.x >= track.x - track.h / 2.0).then_some(Grip::Knob(action)),
                _ => Some(Grip::Control(action)),
            };
        }
        self.drag(at).unwrap_or(Reaction::Redraw)
    }

    fn drag(&mut self, at: Point) -> Option<Reaction<A>> {
        match self.grip.as_ref()? {
            Grip::Control(_) => None,
            Grip::Knob(action) => {
                let Handling::Slider(track) = self.outline.control(action)?.handling else { return None };
                Some(Reaction::Slide(action.clone(), Slide::To(((at.x - track.x) / track.w.max(1.0)).clamp(0.0, 1.0))))
            }
            Grip::Thumb(name, below) => {
                self.outline.areas.iter_mut().find(|area| area.name == *name)?.drag_to(at.y - below);
                Some(Reaction::Redraw)
            }
        }
    }

    /// Only a click that began on a control counts, so one that began on the page before does nothing.
    fn release(&mut self, at: Point) -> Reaction<A> {
        let Some(Grip::Control(action)) = self.grip.take() else { return Reaction::Nothing };
        match self.outline.at(at).filter(|control| control.action == action).map(|control| control.handling) {
            Some(Handling::Direct | Handling::Press) => Reaction::Act(action),
            Some(Handling::Choice(earlier)) => {
                Reaction::Slide(action, Slide::By(if earlier.contains(at) { -1.0 } else { 1.0 }))
            }
            _ => Reaction::Redraw,
        }
    }

    fn wheel(&mut self, notches: f32) -> Reaction<A> {
        let is_pointed_at = |area: &ScrollArea| self.pointer.is_some_and(|pointer| area.clip().contains(pointer));
        let pointed = self.outline.areas.iter().position(|area| area.overflow > 0.0 && is_pointed_at(area));
        let Some(area) = pointed.or(self.area_for(notches)) else {
            let turn = if notches < 0.0 { Command::PreviousPage } else { Command::NextPage };
            return self.outline.shortcut(turn).cloned().map_or(Reaction::Nothing, Reaction::Act);
        };
        let area = &mut self.outline.areas[area];
        area.scroll(notches * area.step());
        Reaction::Redraw
    }

    fn command(&mut self, command: Command) -> Reaction<A> {
        if let Some(action) = self.outline.shortcut(command) {
            return Reaction::Act(action.clone());
        }
        match command {
            Command::Confirm => self.confirm(),
            Command::Move(direction) => self.arrow(direction),
            Command::NextControl | Command::PreviousControl => {
                let next = self.current().and_then(|from| self.outline.after(from, command == Command::NextControl));
                self.go_to(next.or(self.current()).map(|control| control.action.clone()))
            }
            Command::NextPage => self.turn(ScrollArea::page, 1.0),
            Command::PreviousPage => self.turn(ScrollArea::page, -1.0),
            Command::ToEnd => self.turn(|area| area.overflow, 1.0),
            Command::ToStart => self.turn(|area| area.overflow, -1.0),
            _ => Reaction::Nothing,
        }
    }

    fn confirm(&mut self) -> Reaction<A> {
        let Some(current) = self.current() else { return Reaction::Nothing };
        let action = current.action.clone();
        match current.handling {
            // Nothing is pressed unseen.
            _ if current.area.is_some() && self.outline.visible_part(current).is_empty() => self.go_to(Some(action)),
            Handling::Direct | Handling::Press => {
                self.chosen = Some(action.clone());
                Reaction::Act(action)
            }
            Handling::Choice(_) => Reaction::Slide(action, Slide::By(1.0)),
            Handling::Inert | Handling::Key | Handling::Slider(_) => Reaction::Redraw,
        }
    }

    fn arrow(&mut self, direction: Direction) -> Reaction<A> {
        let across = f32::from(direction.delta().0);
        let down = f32::from(direction.delta().1);
        let current = self.current();
        if let Some(Control { action, handling: Handling::Slider(_) | Handling::Choice(_), .. }) = current
            && across != 0.0
        {
            return Reaction::Slide(action.clone(), Slide::By(across));
        }
        let next = current.and_then(|from| self.outline.towards(from, direction));
        if let Some(area) = self.area_on_the_way(next, down) {
            let area = &mut self.outline.areas[area];
            area.scroll(down * area.step());
            return Reaction::Redraw;
        }
        self.go_to(next.map(|control| control.action.clone()))
    }

    /// The area that must scroll before the keyboard goes up or down to `next`, so that no text is passed unseen.
    fn area_on_the_way(&self, next: Option<&Control<A>>, down: f32) -> Option<usize> {
        if down == 0.0 {
            return None;
        }
        let (Some(from), Some(next)) = (self.current(), next) else { return self.area_for(down) };
        let way = from.rect.union(next.rect);
        let is_on_the_way = |&(index, area): &(usize, &ScrollArea)| {
            let ahead =
                if down > 0.0 { next.rect.y - area.viewport.bottom() } else { area.viewport.y - next.rect.bottom() };
            let is_in_reach = next.area == Some(index) && ahead < area.step();
            let is_passed = from.area == Some(index) || (from.area.is_none() && way.contains(area.viewport.center()));
            area.can_scroll(down) && is_passed && !is_in_reach
        };
        self.outline.areas.iter().enumerate().find(is_on_the_way).map(|(index, _)| index)
    }

    /// The area that the keyboard is in, or else the first, if it can scroll that way.
    fn area_for(&self, down: f32) -> Option<usize> {
        let own = self.current().and_then(|control| control.area);
        own.into_iter().chain(0..self.outline.areas.len()).find(|&area| self.outline.areas[area].can_scroll(down))
    }

    /// Scrolls a long way, and takes the keyboard along.
    fn turn(&mut self, distance: fn(&ScrollArea) -> f32, down: f32) -> Reaction<A> {
        let Some(index) = self.area_for(down) else { return Reaction::Nothing };
        let is_inside = self.current().is_some_and(|control| control.area == Some(index));
        let area = &mut self.outline.areas[index];
        let before = area.offset;
        area.scroll(down * distance(area));
        let view = area.viewport.offset(0.0, area.offset - before);
        let mut in_view = (self.outline.controls.iter())
            .filter(|control| is_inside && control.area == Some(index) && view.contains(control.rect.center()));
        let Some(control) = (if down > 0.0 { in_view.next_back() } else { in_view.next() }) else {
            return Reaction::Redraw;
        };
        self.chosen = Some(control.action.clone());
        Reaction::Moved
    }

    fn go_to(&mut self, action: Option<A>) -> Reaction<A> {
        let Some(action) = action else { return Reaction::Redraw };
        self.reveal(Some(&action));
        self.chosen = Some(action);
        Reaction::Moved
    }

    fn reveal(&mut self, action: Option<&A>) {
        if let Some(&Control { rect, area: Some(area), .. }) = action.and_then(|action| self.outline.control(action)) {
            let area = &mut self.outline.areas[area];
            area.scroll(area.distance_to(rect));
        }
    }

    fn current(&self) -> Option<&Control<A>> {
        let mut wanted = self.chosen.iter().chain(&self.outline.suggested);
        wanted.find_map(|action| self.outline.control(action)).or(self.outline.controls.first())
    }
}
