//! Buttons, settings, lists and dialogs, made of the basic widgets. Lengths are in units.

use super::basics::{LARGE, MEDIUM, TITLE, column, heading, muted, row, scroll, space, strong, symbol};
use super::node::{Content, PanelColors, Surface};
use super::widget::Widget;
use crate::language::{Phrase, tr};
use crate::view::palette::{GOLD, TEXT};
use crate::view::{Color, Symbol};

/// The tags of the parts of a control that the pointer tells apart.
pub(super) const TRACK: &str = "track";
pub(super) const EARLIER: &str = "earlier";
pub(super) const KEY: &str = "key";
/// The tag of the button that Tab comes to last.
pub(super) const WAY_BACK: &str = "way back";

const BUTTON_HEIGHT: f32 = 56.0;
const BUTTON_SYMBOL: f32 = 27.0;
const BACK_WIDTH: f32 = 150.0;
const SETTING_HEIGHT: f32 = 52.0;
const SLIDER_WIDTH: f32 = 240.0;
const SWITCH_WIDTH: f32 = 68.0;
const SWITCH_HEIGHT: f32 = 34.0;
const CHOICE_WIDTH: f32 = 168.0;
const LIST_GAP: f32 = 7.0;

/// A button that holds any widgets, side by side.
pub fn button_of<A>(color: Option<Color>, children: impl IntoIterator<Item = Widget<A>>) -> Widget<A> {
    let surface = Surface::Button { color, is_primary: false };
    row(children).on_surface(surface).padded(14.0, 7.0).gap(9.0).height(BUTTON_HEIGHT).growing()
}

pub fn button<A>(label: Phrase, action: A) -> Widget<A> {
    button_of(None, [strong(label, LARGE)]).on(action)
}

/// A button with a symbol before its label.
pub fn marked_button<A>(mark: Symbol, label: Phrase, action: A) -> Widget<A> {
    button_of(None, [symbol(mark, BUTTON_SYMBOL, TEXT), strong(label, LARGE)]).on(action)
}

/// A button with only a symbol.
pub fn symbol_button<A>(mark: Symbol, name: Phrase, action: A) -> Widget<A> {
    button_of(None, [symbol(mark, BUTTON_SYMBOL, TEXT)]).padded(8.0, 7.0).on(action).named(name)
}

pub fn back_button<A>(action: A) -> Widget<A> {
    marked_button(Symbol::Left, tr!("Back"), action)
        .padded(20.0, 7.0)
        .widths(BACK_WIDTH, 2.0 * BACK_WIDTH)
        .share(0.0)
        .tagged(WAY_BACK)
}

/// Makes a button stand for a key: it acts as soon as it is pressed, and the keyboard never comes to it.
pub fn as_key<A>(button: Widget<A>) -> Widget<A> {
    button.tagged(KEY)
}

/// A raised tile. With an action it lifts under the pointer.
pub fn card<A>(color: Option<Color>, children: impl IntoIterator<Item = Widget<A>>) -> Widget<A> {
    column(children).on_surface(Surface::Card { color, is_primary: false }).padded(12.0, 12.0).gap(6.0).growing()
}

fn setting<A>(name: Phrase, parts: impl IntoIterator<Item = Widget<A>>, action: A) -> Widget<A> {
    let name = strong(name, MEDIUM).left().growing();
    row([name]).with(parts).in_well().padded(16.0, 4.0).height(SETTING_HEIGHT).on(action)
}

pub(super) fn switch<A>(is_on: bool, scale: f32) -> Widget<A> {
    let width = SWITCH_WIDTH * scale;
    Widget::new(Content::Switch(is_on), []).width(width).narrowest(width).height(SWITCH_HEIGHT * scale)
}

pub fn toggle<A>(name: Phrase, is_on: bool, action: A) -> Widget<A> {
    let state = muted(if is_on { tr!("On") } else { tr!("Off") }, MEDIUM);
    setting(name, [state, switch(is_on, 1.0)], action)
}

/// A knob on a track. `share` is from 0 to 1. The control that holds it slides.
pub fn track<A>(share: f32) -> Widget<A> {
    Widget::new(Content::Slider(share), []).height(SWITCH_HEIGHT).tagged(TRACK)
}

/// `value` is `share` in words.
pub fn slider<A>(name: Phrase, share: f32, value: Phrase, action: A) -> Widget<A> {
    setting(name, [muted(value, MEDIUM), track(share).width(SLIDER_WIDTH).narrowest(SLIDER_WIDTH)], action)
}

/// One of several values. It slides by one notch at a time, either way.
pub fn choice<A>(name: Phrase, value: Phrase, action: A) -> Widget<A> {
    let arrow = |way| column([symbol(way, BUTTON_SYMBOL, GOLD)]).padded(4.0, 0.0);
    let value = strong(value, MEDIUM).width(CHOICE_WIDTH);
    setting(name, [row([arrow(Symbol::Left).tagged(EARLIER), value, arrow(Symbol::Right)]).gap(1.0)], action)
}

pub fn list_row<A>(children: impl IntoIterator<Item = Widget<A>>, is_selected: bool, action: A) -> Widget<A> {
    row(children).on_surface(Surface::ListRow { is_selected }).padded(14.0, 5.0).height(SETTING_HEIGHT).on(action)
}

/// Rows, one under another, that scroll.
pub fn list<A>(name: &'static str, rows: impl IntoIterator<Item = Widget<A>>) -> Widget<A> {
    scroll(name, rows).gap(LIST_GAP)
}

pub fn panel<A>(colors: PanelColors, children: impl IntoIterator<Item = Widget<A>>) -> Widget<A> {
    column(children).on_surface(Surface::Panel(colors)).padded(16.0, 16.0)
}

/// A panel with a heading, if that is not empty.
pub fn dialog<A>(title: Phrase, children: impl IntoIterator<Item = Widget<A>>) -> Widget<A> {
    let title = (!title.is_empty()).then(|| heading(title, TITLE));
    panel(PanelColors::USUAL, title).with(children).padded(30.0, 24.0).gap(14.0)
}

/// The foot of a dialog, with only the way back.
pub fn way_back<A>(action: A) -> Widget<A> {
    row([back_button(action), space()])
}
