//! What a page offers to the pointer and the keyboard, and how its controls lie to each other.

use super::control::{Control, Handling};
use super::scroll::ScrollArea;
use crate::board::Direction;
use crate::platform::Command;
use crate::view::{Point, Rect};

/// How distances count when an arrow looks for the next control, against 1 for the distance ahead.
const OUT_OF_LINE_WEIGHT: f32 = 2.0;
const TIE_BREAK_WEIGHT: f32 = 0.01;

pub struct PageControls<A> {
    pub controls: Vec<Control<A>>,
    pub areas: Vec<ScrollArea>,
    pub shortcuts: Vec<(Command, A)>,
    /// Has the keyboard until the player moves it.
    pub suggested: Option<A>,
}

impl<A> Default for PageControls<A> {
    fn default() -> Self {
        Self { controls: Vec::new(), areas: Vec::new(), shortcuts: Vec::new(), suggested: None }
    }
}

impl<A: PartialEq> PageControls<A> {
    pub fn control(&self, action: &A) -> Option<&Control<A>> {
        self.controls.iter().find(|control| control.action == *action)
    }

    pub fn shortcut(&self, command: Command) -> Option<&A> {
        self.shortcuts.iter().find(|(taken, _)| *taken == command).map(|(_, action)| action)
    }

    /// Whether it has rows to choose from.
    pub fn has_list(&self) -> bool {
        self.controls.iter().any(|control| control.area.is_some() && !control.is_tab_stop)
    }

    /// The part of a control that is not scrolled away.
    pub fn visible_part(&self, control: &Control<A>) -> Rect {
        control.area.map_or(control.rect, |area| control.rect.intersect(self.areas[area].viewport))
    }

    /// The innermost control there, then those around it.
    pub fn under(&self, point: Point) -> impl Iterator<Item = &Control<A>> {
        self.controls.iter().rev().filter(move |control| self.visible_part(control).contains(point))
    }

    /// What a click there would go to. A picture with a tip does not shield the card that it lies on.
    pub fn at(&self, point: Point) -> Option<&Control<A>> {
        let innermost = self.under(point).next()?;
        let around = self.under(point).find(|control| control.handling != Handling::Inert);
        around.filter(|control| control.handling != Handling::Direct).or(Some(innermost))
    }

    pub fn nearest(&self, point: Point) -> Option<&Control<A>> {
        let distance = |control: &Control<A>| (control.rect.center() - point).length();
        self.controls.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// The next control that way: one that scrolls with `from` if there is any, else one that is in view.
    pub fn towards(&self, from: &Control<A>, direction: Direction) -> Option<&Control<A>> {
        let companions = self.controls.iter().filter(|control| from.area.is_some() && control.area == from.area);
        let here = from.area.map_or(from.rect, |area| from.rect.moved_into(self.areas[area].viewport));
        let others = self.controls.iter().filter(|control| from.area.is_none() || control.area != from.area);
        let others = others.filter(|control| control.handling != Handling::Key);
        let in_view = others.map(|control| (control, self.visible_part(control))).filter(|(_, rect)| !rect.is_empty());
        nearest_ahead(from.rect, direction, companions.map(|control| (control, control.rect)))
            .or_else(|| nearest_ahead(here, direction, in_view))
    }

    /// The next or the previous stop of Tab.
    pub fn after(&self, from: &Control<A>, is_forward: bool) -> Option<&Control<A>> {
        let mut order: Vec<&Control<A>> = self.controls.iter().collect();
        order.sort_by_key(|control| control.is_way_back);
        let index = order.iter().position(|control| control.action == from.action)?;
        let others = order[index + 1..].iter().chain(&order[..index]).copied();
        let mut stops = others.filter(|control| control.is_tab_stop);
        if is_forward { stops.next() } else { stops.next_back() }
    }
}

/// Prefers those that are in line.
fn nearest_ahead<T>(from: Rect, direction: Direction, candidates: impl Iterator<Item = (T, Rect)>) -> Option<T> {
    // Turned so that the direction is to the right.
    let turned = |rect: Rect| match direction {
        Direction::Left => Rect::new(-rect.right(), rect.y, rect.w, rect.h),
        Direction::Down => Rect::new(rect.y, rect.x, rect.h, rect.w),
        Direction::Up => Rect::new(-rect.bottom(), rect.x, rect.h, rect.w),
        _ => rect,
    };
    let here = turned(from);
    let distance = |there: Rect| {
        let out_of_line = (there.y - here.bottom()).max(here.y - there.bottom()).max(0.0);
        let ahead = (there.x - here.right()).max(0.0);
        let between_centers = (there.center() - here.center()).length();
        ahead + OUT_OF_LINE_WEIGHT * out_of_line + TIE_BREAK_WEIGHT * between_centers
    };
    let candidates = candidates.map(|(candidate, rect)| (candidate, turned(rect)));
    let ahead = candidates.filter(|(_, there)| there.center().x > here.right() && there.x > here.center().x);
    ahead.min_by(|a, b| distance(a.1).total_cmp(&distance(b.1))).map(|(candidate, _)| candidate)
}
