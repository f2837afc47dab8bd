//! A list beside the details of its chosen row, or above them in a tall window.

use super::basics::{column, row, scroll};
use super::node::Settling;
use super::page::Page;
use super::parts::{back_button, dialog, list, way_back};
use super::widget::Widget;
use crate::language::Phrase;
use crate::platform::Command;

// In units.
const BROWSER_WIDTH: f32 = 1000.0;
const LIST_HEIGHT_BESIDE: f32 = 555.0;
const LIST_HEIGHT_ABOVE: f32 = 262.0;
const DETAILS_HEIGHT_BELOW: f32 = 500.0;

/// Of the width.
const LIST_SHARE: f32 = 0.4;

/// A dialog in which one row of a list is chosen, and shown in detail.
pub struct Browser<A> {
    pub title: Phrase,
    pub rows: Vec<Widget<A>>,
    pub details: Vec<Widget<A>>,
    /// What can be done with the chosen row.
    pub buttons: Vec<Widget<A>>,
    pub back: A,
}

impl<A: Clone + PartialEq> Browser<A> {
    pub fn show(self, page: &mut Page<A>) {
        let rows = list("rows", self.rows);
        let details = scroll("details", self.details).settling(Settling::Middle);
        let in_well = |details| column([details]).in_well().padded(20.0, 14.0);
        let buttons = row(self.buttons).share(1.0 - LIST_SHARE);
        let back = self.back.clone();
        let parts = if page.is_tall() {
            let details = in_well(details.height(DETAILS_HEIGHT_BELOW));
            [column([rows.height(LIST_HEIGHT_ABOVE), details]).gap(18.0), row([back_button(back), buttons])]
        } else {
            let rows = rows.height(LIST_HEIGHT_BESIDE).share(LIST_SHARE);
            let details = in_well(details.height(LIST_HEIGHT_BESIDE / 2.0)).share(1.0 - LIST_SHARE);
            [row([rows, details]).gap(24.0), row([way_back(back).share(LIST_SHARE), buttons]).gap(24.0)]
        };
        page.show(dialog(self.title, parts).width(BROWSER_WIDTH));
        page.shortcut(Command::Back, self.back);
    }
}
