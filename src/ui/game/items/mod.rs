//! Turns scripts' items into widgets. Scripts give no lengths, so each item takes them from what is around it.
//!
//! What holds other items is here, and the rest is in `leaves`.

mod leaves;

use std::sync::Arc;

use super::item_controls::{ItemControls, ItemId};
use crate::engine::{Item, ItemKind, Move};
use crate::rules::Rules;
use crate::ui::widgets::*;
use crate::view::palette::GOLD;
use crate::view::{Color, ITEM_CELL, LARGEST_BAND_PICTURE, Same};

pub use self::leaves::{NAME_COLOR, fraction};

// In units, at the scale of a panel.
const GAP: f32 = 8.0;
const BETWEEN_BARS: f32 = 18.0;
const USUAL_BAR: f32 = 240.0;
/// On a screen, lines of items are no wider than this, so that a name stays near its value.
const WIDEST_LINE: f32 = 460.0;
/// The least, the usual and the greatest width of a card that stands beside others, and of one in a grid.
const CARD_WIDTHS: [f32; 3] = [135.0, 150.0, 185.0];
const TILE_WIDTHS: [f32; 3] = [0.0, 70.0, 190.0];
const SCREEN_SCALE: f32 = 1.22;
/// A picture is no taller than this many units, so that it can be seen whole.
const LARGEST_PICTURE: f32 = 440.0;

/// Where a tree is shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    Panel,
    /// Above or below the board, where there is little height.
    Band,
    Screen,
}

/// What an item stands in.
#[derive(Clone, Copy, Default)]
struct Surroundings {
    holder: Holder,
    is_on_card: bool,
    /// Something stands to its left, so its text starts at the left.
    is_beside: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Holder {
    #[default]
    Column,
    Row,
    Grid,
}

/// Makes the widgets of one tree, whose top items it must be given in order.
pub struct ItemWidgets<'a, A> {
    pub setting: Setting,
    /// For bars that have no color.
    pub accent: Color,
    /// How full each bar is drawn, where that lags behind the truth.
    pub fills: &'a [f32],
    rules: &'a Arc<Rules>,
    /// With none, the items are only shown.
    controls: Option<&'a ItemControls<'a, A>>,
    presses: usize,
    tips: usize,
    bars: usize,
}

impl<'a, A> ItemWidgets<'a, A> {
    pub fn new(setting: Setting, rules: &'a Arc<Rules>, controls: Option<&'a ItemControls<'a, A>>) -> Self {
        Self { setting, accent: GOLD, fills: &[], rules, controls, presses: 0, tips: 0, bars: 0 }
    }

    /// Top items that go side by side if there are several, or one that has a line to itself.
    pub fn line(&mut self, items: &[Item]) -> Widget<A> {
        match items {
            [item] if !is_upright_card(item) || self.setting == Setting::Panel => {
                self.item(item, Surroundings::default())
            }
            _ => self.flow(items, Surroundings::default()),
        }
    }

    /// The top items of a screen, where cards that follow each other go side by side. Labels that do make a table, and
    /// one alone is no wider than it needs to be.
    pub fn lines(&mut self, items: &[Item]) -> Vec<Widget<A>> {
        let is_label = |item: &Item| matches!(item.kind, ItemKind::Label { .. });
        let go_together =
            |a: &Item, b: &Item| (is_upright_card(a) && is_upright_card(b)) || (is_label(a) && is_label(b));
        let line = |run: &[Item]| match run {
            [only] if is_label(only) => self.flow(run, Surroundings::default()),
            [first, ..] if is_label(first) => column(self.children(run, Surroundings::default())).gap(GAP / 2.0),
            _ => self.line(run),
        };
        items.chunk_by(go_together).map(line).collect()
    }

    fn scaled(&self, length: f32) -> f32 {
        if self.setting == Setting::Screen { length * SCREEN_SCALE } else { length }
    }

    fn item(&mut self, item: &Item, around: Surroundings) -> Widget<A> {
        let id = self.identify(item);
        let color = item.color.map(Color::from);
        let tallest = if self.setting == Setting::Band { LARGEST_BAND_PICTURE } else { LARGEST_PICTURE };
        let widget = match &item.kind {
            ItemKind::Label { text, icon, value } => self.label(text, icon.as_ref(), value.as_ref(), color, around),
            ItemKind::Bar { text, icon, have, need, value } => {
                self.bar(text, icon.as_ref(), [*have, *need], value.as_ref(), color)
            }
            ItemKind::Button { text, icon, detail, count, .. } => {
                self.button(text, icon.as_ref(), detail.as_ref(), *count, color)
            }
            ItemKind::Text { text, style } => self.text(text, *style, color, around),
            ItemKind::Picture { icon, size } => {
                artwork(Artwork::Icon(icon.clone(), Same(self.rules.clone())), (size * ITEM_CELL).min(tallest))
            }
            ItemKind::Board { columns, cells, size } => {
                let side = (size * ITEM_CELL).min(tallest / cells.len().div_ceil(*columns) as f32);
                small_board(cells.clone(), *columns, self.rules, side).padded(3.0, 3.0)
            }
            ItemKind::Row(items) => self.flow(items, around),
            ItemKind::Column(items) => {
                let children = self.children(items, Surroundings { holder: Holder::Column, ..around });
                self.holding(children, column).gap(self.scaled(GAP) * 0.75)
            }
            ItemKind::Grid { items, columns } => {
                let children = self.children(items, Surroundings { holder: Holder::Grid, is_beside: false, ..around });
                self.holding(children, |children| grid(items.len().min(*columns), children))
            }
            ItemKind::Card { items, .. } => self.card(items, color, around),
        };
        self.made_usable(widget, item, id)
    }

    fn identify(&mut self, item: &Item) -> Option<ItemId> {
        let (count, id): (_, fn(usize) -> ItemId) = match item.press() {
            Some(_) => (&mut self.presses, ItemId::Press),
            None if item.tip.is_some() => (&mut self.tips, ItemId::Tip),
            None => return None,
        };
        *count += 1;
        Some(id(*count - 1))
    }

    fn made_usable(&self, mut widget: Widget<A>, item: &Item, id: Option<ItemId>) -> Widget<A> {
        let is_disabled = item.press().is_some_and(|press| !press.enabled);
        let (Some(controls), Some(id)) = (self.controls, id) else { return widget.disabled(is_disabled) };
        if let Some(press) = item.press() {
            let is = |other: Option<&Move>| other.is_some() && press.action.named_move() == other;
            widget = widget.on((controls.action)(id)).primary(is(controls.armed)).marked(is(controls.hinted));
        }
        widget = widget.disabled(is_disabled);
        // On a screen the keyboard stays on what it has just bought, and can scroll to what it cannot buy.
        if item.tip.is_some() || self.setting == Setting::Screen {
            widget = widget.readable((controls.action)(id), item.tip.clone());
        }
        widget
    }

    fn children(&mut self, items: &[Item], around: Surroundings) -> Vec<Widget<A>> {
        items.iter().map(|item| self.item(item, around)).collect()
    }

    /// A holder takes spare width if anything in it does.
    fn holding(&self, children: Vec<Widget<A>>, holder: impl FnOnce(Vec<Widget<A>>) -> Widget<A>) -> Widget<A> {
        let grows = children.iter().any(Widget::grows);
        let holder = holder(children).gap(self.scaled(GAP) + 2.0);
        if grows { holder.growing() } else { holder }
    }

    fn flow(&mut self, items: &[Item], around: Surroundings) -> Widget<A> {
        let is_picture = |item: &Item| matches!(item.kind, ItemKind::Picture { .. } | ItemKind::Board { .. });
        let child = |(index, item): (usize, &Item)| {
            let is_beside = index > 0 && is_picture(&items[index - 1]);
            self.item(item, Surroundings { holder: Holder::Row, is_beside, ..around })
        };
        let children = items.iter().enumerate().map(child).collect();
        if items.iter().all(|item| matches!(item.kind, ItemKind::Card { .. })) {
            return self.holding(children, tiles);
        }
        let has_bars = items.iter().any(|item| matches!(item.kind, ItemKind::Bar { .. }));
        let row = self.holding(children, flow);
        if has_bars { row.gap(BETWEEN_BARS) } else { row }
    }

    fn card(&mut self, items: &[Item], color: Option<Color>, around: Surroundings) -> Widget<A> {
        let children = self.children(items, Surroundings { is_on_card: true, ..Surroundings::default() });
        // Prices line up along the foot of cards that stand side by side.
        let ends_in_a_footer = matches!(items, [_, .., last] if !matches!(last.kind, ItemKind::Text { .. }));
        let settling = match items {
            _ if around.holder == Holder::Grid && items.len() <= 2 => Settling::Top,
            _ if ends_in_a_footer => Settling::Apart,
            [_, _, ..] => Settling::Top,
            _ => Settling::Middle,
        };
        let padding = self.scaled(GAP) + 1.0;
        let card = card(color, children).settling(settling).padded(padding, padding).gap(self.scaled(GAP) / 2.0);
        let widths = match around.holder {
            _ if !stands_upright(items) => return card.widths(self.scaled(USUAL_BAR), f32::INFINITY),
            Holder::Column => return card.widest(self.scaled(WIDEST_LINE)),
            Holder::Row if self.setting == Setting::Screen && items.len() > 1 => CARD_WIDTHS,
            Holder::Row | Holder::Grid => TILE_WIDTHS,
        };
        let [narrowest, usual, widest] = widths.map(|width| self.scaled(width));
        card.narrowest(narrowest).widths(usual, widest)
    }
}

fn is_upright_card(item: &Item) -> bool {
    matches!(&item.kind, ItemKind::Card { items, .. } if stands_upright(items))
}

/// A card that starts with a row or a grid is wide, like a line of a list. Others are like playing cards.
fn stands_upright(contents: &[Item]) -> bool {
    !matches!(contents.first().map(|first| &first.kind), Some(ItemKind::Row(_) | ItemKind::Grid { .. }))
}
