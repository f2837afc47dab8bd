//! The widgets that all others are made of: text, pictures, bars, and what arranges them. Lengths are in units.

use std::sync::Arc;

use super::node::{Artwork, Content, Settling, SmallBoard, TextFit};
use super::widget::Widget;
use crate::board::Cell;
use crate::engine::Icon;
use crate::language::Phrase;
use crate::rules::Rules;
use crate::view::palette::{MUTED, TEXT};
use crate::view::{Color, Same, Style, Symbol};

// The sizes of the text of menus.
pub const SMALL: f32 = 18.0;
pub const MEDIUM: f32 = 21.0;
pub const LARGE: f32 = 23.0;
pub const LARGER: f32 = 26.0;
pub const SUBTITLE: f32 = 34.0;
pub const TITLE: f32 = 44.0;

/// What a bar asks for.
const BAR_WIDTH: f32 = 120.0;

pub fn styled<A>(text: impl Into<Phrase>, style: Style) -> Widget<A> {
    Widget::new(Content::Text(text.into(), style, TextFit::Wraps), [])
}

pub fn body<A>(text: impl Into<Phrase>, size: f32) -> Widget<A> {
    styled(text, Style::new(size, TEXT).regular())
}

/// Text that matters less.
pub fn muted<A>(text: impl Into<Phrase>, size: f32) -> Widget<A> {
    body(text, size).colored(MUTED)
}

/// A name or a value, which stays on one line if it can.
pub fn strong<A>(text: impl Into<Phrase>, size: f32) -> Widget<A> {
    styled(text, Style::new(size, TEXT)).fitting(TextFit::Squeezes)
}

/// In gold lettering.
pub fn heading<A>(text: impl Into<Phrase>, size: f32) -> Widget<A> {
    styled(text, Style::heading(size)).fitting(TextFit::Squeezes)
}

/// As wide as its shape makes it.
pub fn artwork<A>(artwork: Artwork, height: f32) -> Widget<A> {
    Widget::new(Content::Picture(artwork, height), [])
}

pub fn picture<A>(path: &str, height: f32) -> Widget<A> {
    artwork(Artwork::File(path.to_owned()), height)
}

/// A picture or a piece, in a square.
pub fn icon<A>(icon: &Icon, rules: &Arc<Rules>, side: f32) -> Widget<A> {
    artwork(Artwork::Icon(icon.clone(), Same(rules.clone())), side).width(side).narrowest(side)
}

pub fn symbol<A>(symbol: Symbol, side: f32, color: Color) -> Widget<A> {
    artwork(Artwork::Symbol(symbol, color), side).narrowest(side)
}

pub fn star<A>(is_earned: bool, side: f32) -> Widget<A> {
    artwork(Artwork::Star { is_earned }, side)
}

/// `cells` are in reading order.
pub fn small_board<A>(cells: Vec<Cell>, columns: usize, rules: &Arc<Rules>, side: f32) -> Widget<A> {
    Widget::new(
        Content::Board(SmallBoard { cells, columns: columns.max(1), side, ring: None, rules: Same(rules.clone()) }),
        [],
    )
}

/// `share` is from 0 to 1.
pub fn bar<A>(share: f32, color: Color, height: f32) -> Widget<A> {
    Widget::new(Content::Bar(share, color), []).widths(BAR_WIDTH, f32::INFINITY).height(height)
}

/// Nothing, which takes the spare width of a row.
pub fn space<A>() -> Widget<A> {
    Widget::new(Content::Space, []).growing()
}

pub fn column<A>(children: impl IntoIterator<Item = Widget<A>>) -> Widget<A> {
    Widget::new(Content::Column, children)
}

/// A column that scrolls when it is too tall. Its position is kept under `name`. It must not hold another.
pub fn scroll<A>(name: &'static str, children: impl IntoIterator<Item = Widget<A>>) -> Widget<A> {
    Widget::new(Content::Scroll(name), children).stretchy().settling(Settling::Top)
}

pub fn row<A>(children: impl IntoIterator<Item = Widget<A>>) -> Widget<A> {
    Widget::new(Content::Row, children)
}

/// A row that breaks into even lines when it is too long.
pub fn flow<A>(children: impl IntoIterator<Item = Widget<A>>) -> Widget<A> {
    Widget::new(Content::Flow, children)
}

/// A flow whose children are all equally wide.
pub fn tiles<A>(children: impl IntoIterator<Item = Widget<A>>) -> Widget<A> {
    Widget::new(Content::Tiles, children)
}

/// It has fewer columns where these do not fit.
pub fn grid<A>(columns: usize, children: impl IntoIterator<Item = Widget<A>>) -> Widget<A> {
    Widget::new(Content::Grid(columns.max(1)), children)
}
