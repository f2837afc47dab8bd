//! What named commands do, from whatever device they come.

use super::{Focus, Reaction, Slide};
use crate::board::Direction;
use crate::platform::Command;
use crate::ui::control::{Control, Handling};
use crate::ui::scroll::ScrollArea;

impl<A: Clone + PartialEq> Focus<A> {
    pub(super) fn command(&mut self, command: Command) -> Reaction<A> {
        if let Some(action) = self.offered.shortcut(command) {
            return Reaction::Act(action.clone());
        }
        match command {
            Command::Confirm => self.confirm(),
            Command::Move(direction) => self.arrow(direction),
            Command::NextControl | Command::PreviousControl => {
                let next = self.current().and_then(|from| self.offered.after(from, command == Command::NextControl));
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
            _ if current.area.is_some() && self.offered.visible_part(current).is_empty() => self.go_to(Some(action)),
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
        let next = current.and_then(|from| self.offered.towards(from, direction));
        if let Some(area) = self.area_on_the_way(next, down) {
            let area = &mut self.offered.areas[area];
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
        self.offered.areas.iter().enumerate().find(is_on_the_way).map(|(index, _)| index)
    }

    /// The area that the keyboard is in, or else the first, if it can scroll that way.
    pub(super) fn area_for(&self, down: f32) -> Option<usize> {
        let own = self.current().and_then(|control| control.area);
        own.into_iter().chain(0..self.offered.areas.len()).find(|&area| self.offered.areas[area].can_scroll(down))
    }

    /// Scrolls a long way, and takes the keyboard along.
    fn turn(&mut self, distance: fn(&ScrollArea) -> f32, down: f32) -> Reaction<A> {
        let Some(index) = self.area_for(down) else { return Reaction::Nothing };
        let is_inside = self.current().is_some_and(|control| control.area == Some(index));
        let area = &mut self.offered.areas[index];
        let before = area.offset;
        area.scroll(down * distance(area));
        let view = area.viewport.offset(0.0, area.offset - before);
        let mut in_view = (self.offered.controls.iter())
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
}
