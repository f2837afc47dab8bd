//! The items that hold no others: text, labels, bars and buttons.

use super::{GAP, Holder, ItemWidgets, Setting, Surroundings, USUAL_BAR, WIDEST_LINE};
use crate::engine::{Icon, TextStyle};
use crate::language::{Phrase, tr};
use crate::ui::widgets::*;
use crate::view::palette::{INK, MUTED, PALE_GOLD, TEXT};
use crate::view::{Color, share};

/// The name of a label or a bar.
pub const NAME_COLOR: Color = Color::hex(0xdcd6f1);

// In units, at the scale of a panel.
const NAME_TEXT: f32 = 17.0;
const VALUE_TEXT: f32 = 22.0;
const BUTTON_TEXT: f32 = 19.0;
const DETAIL_TEXT: f32 = 14.5;
const ICON: f32 = 32.0;
const ICON_ON_A_CARD: f32 = 25.0;
const BAR_HEIGHT: f32 = 15.0;
const NARROWEST_BAR: f32 = 160.0;
const BUTTON_HEIGHT: f32 = 48.0;
const USUAL_BUTTON: f32 = 140.0;

impl<A> ItemWidgets<'_, A> {
    pub(super) fn text(
        &self,
        text: &Phrase,
        style: TextStyle,
        color: Option<Color>,
        around: Surroundings,
    ) -> Widget<A> {
        let size = |usual: f32, on_card: f32| self.scaled(if around.is_on_card { on_card } else { usual });
        let mut widget = match style {
            TextStyle::Title => heading(text, size(28.0, 21.0)),
            TextStyle::Heading => strong(text, size(21.0, 19.0)).colored(PALE_GOLD),
            TextStyle::Body => body(text, size(18.0, 15.5)),
            TextStyle::Small => muted(text, size(15.0, 14.0)),
        };
        if let Some(color) = color {
            widget = widget.colored(legible(color));
        }
        if around.is_beside { widget.left() } else { widget }
    }

    fn icon(&self, shown: Option<&Icon>) -> Option<Widget<A>> {
        shown.map(|shown| icon(shown, self.rules, self.scaled(ICON)))
    }

    pub(super) fn label(
        &self,
        text: &Phrase,
        shown: Option<&Icon>,
        value: Option<&Phrase>,
        color: Option<Color>,
        around: Surroundings,
    ) -> Widget<A> {
        let color = color.map_or(TEXT, legible);
        let name = strong(text, self.scaled(NAME_TEXT)).colored(if value.is_some() { NAME_COLOR } else { color });
        let name = if shown.is_some() || value.is_some() || around.is_beside { name.left() } else { name };
        let value = value.map(|value| strong(value, self.scaled(VALUE_TEXT)).colored(color).right());
        let side = self.scaled(if around.is_on_card { ICON_ON_A_CARD } else { ICON });
        let start = row(shown.map(|shown| icon(shown, self.rules, side))).gap(side / 4.0).height(side - 2.0);
        let is_a_line = around.holder == Holder::Column && !around.is_on_card;
        let is_spread = is_a_line && (self.setting == Setting::Panel || value.is_some());
        let name =
            (!text.is_empty() || is_spread).then(|| if is_spread || around.is_beside { name.growing() } else { name });
        let has_value = value.is_some();
        let label = start.with(name).with(value);
        match self.setting {
            Setting::Screen | Setting::Band if has_value && !around.is_on_card && !around.is_beside => {
                label.in_well().padded(16.0, 4.0).widest(self.scaled(WIDEST_LINE))
            }
            _ => label,
        }
    }

    pub(super) fn bar(
        &mut self,
        text: &Phrase,
        icon: Option<&Icon>,
        [have, need]: [f64; 2],
        value: Option<&Phrase>,
        color: Option<Color>,
    ) -> Widget<A> {
        let fill = self.fills.get(self.bars).copied().unwrap_or_else(|| share(have, need));
        self.bars += 1;
        let size = self.scaled(NAME_TEXT);
        let name = strong(text, size).colored(NAME_COLOR).left().growing();
        let value = value.cloned().unwrap_or_else(|| measure(have, need));
        let has_caption = !(text.is_empty() && value.is_empty());
        let caption = has_caption.then(|| row([name, strong(value, size).right()]).gap(GAP));
        let gauge = column(caption).with([bar(fill, color.unwrap_or(self.accent), self.scaled(BAR_HEIGHT))]).gap(3.0);
        let widest = if self.setting == Setting::Screen { self.scaled(WIDEST_LINE) } else { f32::INFINITY };
        row(self.icon(icon))
            .with([gauge.growing()])
            .gap(GAP)
            .widths(self.scaled(USUAL_BAR), widest)
            .narrowest(NARROWEST_BAR)
            .growing()
    }

    pub(super) fn button(
        &self,
        text: &Phrase,
        icon: Option<&Icon>,
        detail: Option<&Phrase>,
        count: Option<i64>,
        color: Option<Color>,
    ) -> Widget<A> {
        let is_plain = icon.is_none() && count.is_none();
        let aligned = |line: Widget<A>| if is_plain { line } else { line.left() };
        let detail = detail.map(|detail| aligned(body(detail, self.scaled(DETAIL_TEXT))));
        let words = column([aligned(strong(text, self.scaled(BUTTON_TEXT)))]).with(detail).gap(0.0).growing();
        let count = count.map(|count| {
            let plate = Surface::Plate { fill: INK.alpha(0.75), rim: MUTED.alpha(0.2) };
            column([column([strong(count, self.scaled(NAME_TEXT))]).on_surface(plate).padded(10.0, 2.0)])
        });
        let words = (!text.is_empty() || icon.is_none()).then_some(words);
        let button = button_of(color, self.icon(icon)).with(words).with(count).padded(11.0, 6.0).gap(GAP);
        button.height(self.scaled(BUTTON_HEIGHT)).widths(self.scaled(USUAL_BUTTON), self.scaled(WIDEST_LINE))
    }
}

pub fn fraction(have: i64, need: i64) -> Phrase {
    tr!("{have} / {need}", have = have, need = need)
}

/// In tenths where the numbers are small, and rounded apart, so that only a full bar reads as full.
fn measure(have: f64, need: f64) -> Phrase {
    const LARGEST_IN_TENTHS: f64 = 10.0;
    let steps = if need <= LARGEST_IN_TENTHS { 10.0 } else { 1.0 };
    let need_shown = (need * steps).ceil();
    let have_shown = if have >= need { (have * steps).ceil() } else { (have * steps).floor().min(need_shown - 1.0) };
    let number = |shown: f64| match shown % steps {
        0.0 => Phrase::from((shown / steps) as i64),
        _ => Phrase::from(shown / steps),
    };
    tr!("{have} / {need}", have = number(have_shown), need = number(need_shown))
}

/// A script's color, as text on dark glass.
fn legible(color: Color) -> Color {
    color.lighter(0.25)
}
