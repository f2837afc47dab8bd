//! A script's screen, or a page of its menu.

use std::sync::Arc;

use super::item_controls::{ItemControls, ItemId};
use super::items::{ItemWidgets, Setting};
use crate::engine::{Item, ItemKind, OpenScreen};
use crate::rules::Rules;
use crate::ui::Page;
use crate::ui::widgets::*;
use crate::view::Rect;

/// In units.
const USUAL_WIDTH: f32 = 520.0;
const WIDEST: f32 = 1080.0;
const WAY_OUT_WIDTH: f32 = 280.0;

/// Shows it as a dialog, with the host's own `footer` if there is one. With no `controls` it is only shown.
/// Returns where it lies.
pub fn screen<A: Clone + PartialEq>(
    page: &mut Page<A>,
    open: &OpenScreen,
    rules: &Arc<Rules>,
    controls: Option<&ItemControls<A>>,
    footer: Option<Widget<A>>,
) -> Rect {
    let mut widgets = ItemWidgets::new(Setting::Screen, rules, controls);
    let (scrolling, pinned) = open.items.split_at(open.items.len() - usize::from(ends_in_a_way_out(&open.items)));
    let content = (!scrolling.is_empty()).then(|| scroll("screen", widgets.lines(scrolling)).gap(14.0));
    let is_one_button = pinned.iter().all(|item| item.children().is_empty());
    let narrowed =
        |line: Widget<A>| if is_one_button { row([line.widths(WAY_OUT_WIDTH, WIDEST).share(0.0)]) } else { line };
    let way_out = widgets.lines(pinned).into_iter().map(narrowed);
    let dialog = dialog(open.title.clone().unwrap_or_default(), content).with(way_out).with(footer);
    let placed = page.show(dialog.gap(18.0).widths(USUAL_WIDTH, WIDEST));
    if let Some(controls) = controls {
        controls.number(page, &open.items);
        if let Some(first) = ItemId::enabled_in(&open.items).next() {
            page.suggest((controls.action)(first));
        }
    }
    placed.rect
}

/// A last button, or a short row of them, stays in view while the rest scrolls. The last of a list of them does not.
fn ends_in_a_way_out(items: &[Item]) -> bool {
    const MOST_PINNED: usize = 4;
    let is_button = |item: &Item| matches!(item.kind, ItemKind::Button { .. });
    match items {
        [.., Item { kind: ItemKind::Row(row), .. }] => row.len() <= MOST_PINNED && row.iter().all(is_button),
        [.., before, last] => is_button(last) && !is_button(before),
        _ => false,
    }
}
