//! Which control the pointer and the keyboard are on, and what an input does to it.

use crate::board::Direction;
use crate::platform::{Command, Input};
use crate::view::{Point, Rect};

/// How distances count when an arrow looks for the next control, against 1 for the distance ahead.
const OUT_OF_LINE_WEIGHT: f32 = 2.0;
const TIE_BREAK_WEIGHT: f32 = 0.01;

/// Something on a page that can be used. Its action is also its identity.
pub struct Control<A> {
    pub action: A,
    pub rect: Rect,
    /// For a slider, the part that stands for 0 to 1.
    pub track: Option<Rect>,
    /// Tab passes over the other rows of a list, since coming to a row chooses it.
    pub is_tab_stop: bool,
}

/// How a control should look just now.
#[derive(Clone, Copy, Debug, Default)]
pub struct ControlState {
    pub hovered: bool,
    pub pressed: bool,
    pub focused: bool,
}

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

pub struct Focus<A> {
    pub controls: Vec<Control<A>>,
    pub shortcuts: Vec<(Command, A)>,
    /// Has the keyboard until the player moves it.
    pub suggested: Option<A>,
    chosen: Option<A>,
    hovered: Option<A>,
    pressed: Option<A>,
    /// The keyboard was used last, so its place is shown.
    pub by_keyboard: bool,
}

impl<A: Clone + PartialEq> Focus<A> {
    pub fn new() -> Self {
        Self {
            controls: Vec::new(),
            shortcuts: Vec::new(),
            suggested: None,
            chosen: None,
            hovered: None,
            pressed: None,
            by_keyboard: false,
        }
    }

    /// Takes over the controls of a page that has been described anew.
    pub fn renew(&mut self, found: Self) {
        self.controls = found.controls;
        self.shortcuts = found.shortcuts;
        self.suggested = found.suggested;
    }

    pub fn forget_pointer(&mut self) {
        self.hovered = None;
        self.pressed = None;
    }

    pub fn return_to_suggestion(&mut self) {
        self.chosen = None;
    }

    /// What Enter would do.
    pub fn focused(&self) -> Option<&A> {
        self.current().map(|control| &control.action)
    }

    pub fn state(&self, action: &A) -> ControlState {
        let hovered = self.hovered.as_ref() == Some(action);
        let focused = self.by_keyboard && self.focused() == Some(action);
        ControlState { hovered, pressed: hovered && self.pressed.as_ref() == Some(action), focused }
    }

    pub fn react(&mut self, input: Input) -> Reaction<A> {
        match input {
            Input::Hover(at) => {
                let hovered = self.at(at);
                let changed = hovered != self.hovered;
                self.hovered = hovered;
                self.drag(at).unwrap_or(if changed { Reaction::Redraw } else { Reaction::Nothing })
            }
            Input::Press(at) => {
                self.hovered = self.at(at);
                self.pressed = self.hovered.clone();
                self.chosen = self.hovered.clone().or(self.chosen.take());
                self.drag(at).unwrap_or(Reaction::Redraw)
            }
            // Only a click that began on a control counts, so one that began on the page before does nothing.
            Input::Release(at) => match self.pressed.take() {
                Some(action) if self.at(at).as_ref() == Some(&action) && self.track(&action).is_none() => {
                    Reaction::Act(action)
                }
                Some(_) => Reaction::Redraw,
                None => Reaction::Nothing,
            },
            Input::Scroll(notches) => {
                self.shortcut(if notches < 0.0 { Command::PreviousPage } else { Command::NextPage })
            }
            Input::Command(command) => self.command(command),
            Input::Cancel | Input::Blur | Input::KeyUp(_) => Reaction::Nothing,
        }
    }

    fn command(&mut self, command: Command) -> Reaction<A> {
        let is_shortcut = self.shortcuts.iter().any(|(taken, _)| *taken == command);
        let Some(current) = self.current().filter(|_| !is_shortcut) else {
            return self.shortcut(command);
        };
        let index = self.controls.iter().position(|control| control.action == current.action).unwrap_or(0);
        let others = self.controls[index + 1..].iter().chain(&self.controls[..index]);
        let mut stops = others.filter(|control| control.is_tab_stop);
        let next = match command {
            Command::Confirm if current.track.is_none() => return Reaction::Act(current.action.clone()),
            Command::Move(side @ (Direction::Left | Direction::Right)) if current.track.is_some() => {
                return Reaction::Slide(current.action.clone(), Slide::By(side.delta().0.into()));
            }
            Command::Move(direction) => self.towards(current, direction),
            Command::NextControl => stops.next(),
            Command::PreviousControl => stops.next_back(),
            _ => None,
        };
        let Some(action) = next.map(|control| control.action.clone()) else { return Reaction::Redraw };
        self.chosen = Some(action);
        Reaction::Moved
    }

    fn shortcut(&self, command: Command) -> Reaction<A> {
        let found = self.shortcuts.iter().find(|(taken, _)| *taken == command);
        found.map_or(Reaction::Nothing, |(_, action)| Reaction::Act(action.clone()))
    }

    /// The nearest control that way, preferring those that are in line.
    fn towards(&self, from: &Control<A>, direction: Direction) -> Option<&Control<A>> {
        // Turned so that the direction is to the right.
        let turned = |rect: Rect| match direction {
            Direction::Right => rect,
            Direction::Left => Rect::new(-rect.right(), rect.y, rect.w, rect.h),
            Direction::Down => Rect::new(rect.y, rect.x, rect.h, rect.w),
            Direction::Up => Rect::new(-rect.bottom(), rect.x, rect.h, rect.w),
        };
        let here = turned(from.rect);
        let distance = |control: &Control<A>| {
            let there = turned(control.rect);
            let out_of_line = (there.y - here.bottom()).max(here.y - there.bottom()).max(0.0);
            let ahead = (there.x - here.right()).max(0.0);
            let between_centers = (there.center() - here.center()).length();
            ahead + OUT_OF_LINE_WEIGHT * out_of_line + TIE_BREAK_WEIGHT * between_centers
        };
        let is_ahead = |control: &&Control<A>| {
            let there = turned(control.rect);
            there.center().x > here.right() && there.x > here.center().x
        };
        self.controls.iter().filter(is_ahead).min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    fn current(&self) -> Option<&Control<A>> {
        let mut wanted = self.chosen.iter().chain(&self.suggested);
        wanted.find_map(|action| self.control(action)).or(self.controls.first())
    }

    fn control(&self, action: &A) -> Option<&Control<A>> {
        self.controls.iter().find(|control| control.action == *action)
    }

    fn track(&self, action: &A) -> Option<Rect> {
        self.control(action)?.track
    }

    fn at(&self, point: Point) -> Option<A> {
        self.controls.iter().rev().find(|control| control.rect.contains(point)).map(|control| control.action.clone())
    }

    fn drag(&self, at: Point) -> Option<Reaction<A>> {
        let action = self.pressed.clone()?;
        let track = self.track(&action)?;
        Some(Reaction::Slide(action, Slide::To(((at.x - track.x) / track.w.max(1.0)).clamp(0.0, 1.0))))
    }
}
