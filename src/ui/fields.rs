//! Small controls, for a form that has many. Lengths are in units.

use super::basics::{SMALL, body, column, muted, row, strong, symbol};
use super::parts::{EARLIER, button_of, switch};
use super::widget::Widget;
use crate::language::Phrase;
use crate::platform::BACKSPACE;
use crate::view::Symbol;
use crate::view::palette::{GOLD, PALE_GOLD, TEXT};

const HEIGHT: f32 = 42.0;
const SYMBOL: f32 = 21.0;
const VALUE_WIDTH: f32 = 96.0;
const MOST_LETTERS: usize = 200;

pub fn small_button<A>(mark: Option<Symbol>, label: Phrase, action: A) -> Widget<A> {
    let parts = mark.map(|mark| symbol(mark, SYMBOL, TEXT)).into_iter().chain([strong(label, SMALL)]);
    button_of(None, parts).padded(10.0, 4.0).gap(6.0).height(HEIGHT).on(action)
}

/// Its name is its tip.
pub fn small_symbol_button<A: Clone>(mark: Symbol, name: Phrase, action: A) -> Widget<A> {
    let button = button_of(None, [symbol(mark, SYMBOL, TEXT)]).padded(10.0, 4.0).height(HEIGHT).on(action.clone());
    button.named(name.clone()).readable(action, Some(name))
}

pub fn small_toggle<A>(name: Phrase, is_on: bool, action: A) -> Widget<A> {
    field(name, switch(is_on, 0.8), action)
}

/// A value that slides by one notch at a time, either way.
pub fn stepper<A>(name: Phrase, value: Phrase, action: A) -> Widget<A> {
    field(name, between_arrows(strong(value, SMALL).width(VALUE_WIDTH)), action)
}

/// A stepper with no name, whose value takes all the room.
pub fn pager<A>(value: Phrase, action: A) -> Widget<A> {
    between_arrows(strong(value, 1.25 * SMALL).share(1.0)).padded(10.0, 2.0).height(HEIGHT).on(action)
}

/// Text that the player writes, at its end. Its screen takes the keys: see [`typed_into`].
pub fn text_box<A>(name: Phrase, text: &str, is_typing: bool, action: A) -> Widget<A> {
    let text = match is_typing {
        true => body(Phrase::verbatim(format!("{text}|")), SMALL).colored(PALE_GOLD),
        false => body(Phrase::verbatim(if text.is_empty() { "…" } else { text }), SMALL),
    };
    column([muted(name, 15.0).left(), text.left()]).gap(-2.0).in_well().padded(12.0, 5.0).marked(is_typing).on(action)
}

/// `text`, after one more key.
pub fn typed_into(text: &str, letter: char) -> String {
    let mut text = text.to_owned();
    match letter {
        BACKSPACE => _ = text.pop(),
        ' ' if text.is_empty() => {}
        _ if text.chars().count() < MOST_LETTERS => text.push(letter),
        _ => {}
    }
    text
}

fn field<A>(name: Phrase, value: Widget<A>, action: A) -> Widget<A> {
    row([strong(name, SMALL).left().growing(), value]).gap(4.0).in_well().padded(10.0, 2.0).height(HEIGHT).on(action)
}

fn between_arrows<A>(value: Widget<A>) -> Widget<A> {
    let arrow = |way| column([symbol(way, SYMBOL, GOLD)]).padded(5.0, 8.0);
    row([arrow(Symbol::Left).tagged(EARLIER), value, arrow(Symbol::Right)]).gap(0.0)
}
