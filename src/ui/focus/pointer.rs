//! What the pointer and its wheel do.

use super::{Focus, Grip, Reaction, Slide};
use crate::platform::Command;
use crate::ui::control::Handling;
use crate::ui::scroll::ScrollArea;
use crate::view::Point;

impl<A: Clone + PartialEq> Focus<A> {
    pub(super) fn hover(&mut self, at: Point) -> Reaction<A> {
        let innermost = |point: Option<Point>| self.offered.under(point?).next().map(|control| &control.action);
        let has_changed = innermost(self.pointer) != innermost(Some(at));
        self.pointer = Some(at);
        self.is_pointing |= has_changed;
        self.drag(at).unwrap_or(if has_changed { Reaction::Redraw } else { Reaction::Nothing })
    }

    pub(super) fn press(&mut self, at: Point) -> Reaction<A> {
        self.pointer = Some(at);
        self.grip = None;
        if let Some(area) = self.offered.areas.iter().find(|area| area.is_on_bar(at)) {
            let thumb = area.thumb();
            let is_on_thumb = (thumb.y..thumb.bottom()).contains(&at.y);
            self.grip = Some(Grip::Thumb(area.name, if is_on_thumb { at.y - thumb.center().y } else { 0.0 }));
        } else if let Some(control) = self.offered.at(at).filter(|control| control.handling != Handling::Inert) {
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
                let Handling::Slider(track) = self.offered.control(action)?.handling else { return None };
                Some(Reaction::Slide(action.clone(), Slide::To(((at.x - track.x) / track.w.max(1.0)).clamp(0.0, 1.0))))
            }
            Grip::Thumb(name, below) => {
                self.offered.areas.iter_mut().find(|area| area.name == *name)?.drag_to(at.y - below);
                Some(Reaction::Redraw)
            }
        }
    }

    /// Only a click that began on a control counts, so one that began on the page before does nothing.
    pub(super) fn release(&mut self, at: Point) -> Reaction<A> {
        let Some(Grip::Control(action)) = self.grip.take() else { return Reaction::Nothing };
        match self.offered.at(at).filter(|control| control.action == action).map(|control| control.handling) {
            Some(Handling::Direct | Handling::Press) => Reaction::Act(action),
            Some(Handling::Choice(earlier)) => {
                Reaction::Slide(action, Slide::By(if earlier.contains(at) { -1.0 } else { 1.0 }))
            }
            _ => Reaction::Redraw,
        }
    }

    pub(super) fn wheel(&mut self, notches: f32) -> Reaction<A> {
        let is_pointed_at = |area: &ScrollArea| self.pointer.is_some_and(|pointer| area.clip().contains(pointer));
        let pointed = self.offered.areas.iter().position(|area| area.overflow > 0.0 && is_pointed_at(area));
        let Some(area) = pointed.or(self.area_for(notches)) else {
            let turn = if notches < 0.0 { Command::PreviousPage } else { Command::NextPage };
            return self.offered.shortcut(turn).cloned().map_or(Reaction::Nothing, Reaction::Act);
        };
        let area = &mut self.offered.areas[area];
        area.scroll(notches * area.step());
        Reaction::Redraw
    }
}
