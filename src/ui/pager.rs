//! Lists that are longer than their room.

use std::ops::Range;

use super::page::Page;
use crate::platform::Command;
use crate::view::{Rect, Symbol};

/// The rest of a row's height is the gap under it.
const ROW_SHARE: f32 = 0.88;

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
        Rect::new(self.room.x, top, self.room.w, self.row_height * ROW_SHARE)
    }

    /// Buttons in `rect` that turn the page, if there are several. `turn` takes the first item of the new page.
    pub fn buttons<A: Clone + PartialEq>(&self, page: &mut Page<A>, mut rect: Rect, turn: impl Fn(usize) -> A) {
        if self.items <= self.per_page {
            return;
        }
        let earlier = self.shown.start.checked_sub(self.per_page);
        let later = Some(self.shown.end).filter(|&end| end < self.items);
        let sides = [
            (rect.cut_left(rect.h), Symbol::Left, "Previous page", Command::PreviousPage, earlier),
            (rect.cut_right(rect.h), Symbol::Right, "Next page", Command::NextPage, later),
        ];
        for (place, symbol, name, command, first) in sides {
            page.symbol_button(place, symbol, name, first.is_some(), turn(first.unwrap_or(0)));
            if let Some(first) = first {
                page.shortcut(command, turn(first));
            }
        }
        let number = format!("{} / {}", self.shown.start / self.per_page + 1, self.items.div_ceil(self.per_page));
        page.text(&number, rect, page.muted(22.0));
    }
}
