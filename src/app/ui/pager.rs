//! Lists that are longer than their room.

use std::ops::Range;

use super::Page;
use crate::app::input::Key;
use crate::view::{Icon, Rect};

/// One page of a list.
pub struct Pager {
    /// The items on the page.
    pub shown: Range<usize>,
    items: usize,
    per_page: usize,
    room: Rect,
    row_height: f32,
}

impl Pager {
    /// The page that holds the item `at`, with as many rows as fit in `room`.
    pub fn new(items: usize, at: usize, room: Rect, row_height: f32) -> Self {
        let per_page = ((room.h / row_height) as usize).max(1);
        let first = at.min(items.saturating_sub(1)) / per_page * per_page;
        Self { shown: first..items.min(first + per_page), items, per_page, room, row_height }
    }

    pub fn row(&self, item: usize) -> Rect {
        let top = self.room.y + (item - self.shown.start) as f32 * self.row_height;
        Rect::new(self.room.x, top, self.room.w, self.row_height * 0.88)
    }

    /// Buttons in `rect` that turn the page, if there are several. `turn` takes the first item of the new page.
    pub fn buttons<A: Clone + PartialEq>(&self, page: &mut Page<A>, mut rect: Rect, turn: impl Fn(usize) -> A) {
        if self.items <= self.per_page {
            return;
        }
        let earlier = self.shown.start.checked_sub(self.per_page);
        let later = Some(self.shown.end).filter(|&end| end < self.items);
        let sides = [
            (rect.cut_left(rect.h), Icon::Left, "Previous page", Key::PageUp, earlier),
            (rect.cut_right(rect.h), Icon::Right, "Next page", Key::PageDown, later),
        ];
        for (place, icon, name, key, first) in sides {
            page.icon_button(place, icon, name, first.is_some(), turn(first.unwrap_or(0)));
            if let Some(first) = first {
                page.shortcut(key, turn(first));
            }
        }
        let number = format!("{} / {}", self.shown.start / self.per_page + 1, self.items.div_ceil(self.per_page));
        page.text(&number, rect, page.aside(22.0));
    }
}
