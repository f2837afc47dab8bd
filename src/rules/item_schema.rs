//! The fields of the items that make up the side panel, screens and the result card.

use super::schema::Type::{self, Bool, Choice, Either, False, Int, List, Number, Phrase, Record, Table, Text};
use super::schema::{Schema, TEXTS};

pub const PLACES: [&str; 4] = ["side", "above", "below", "over"];
pub const STYLES: [&str; 4] = ["body", "title", "heading", "small"];

const MOST_COLUMNS: i64 = 16;
const ANY_NUMBER: Type = Number(f64::MIN, f64::MAX);
const PHRASE_OR_NUMBER: Type = Either(&[Phrase, ANY_NUMBER]);
/// `false` is no item, so that a list may hold `condition and item`.
const CHILDREN: Type = List(&Either(&[Table, False]));

/// The game that an item of a menu page begins.
pub const START: Schema = &[&[("level", Either(&[Text, Int(0, i64::MAX)])), ("date", Text)]];

const ANY_ITEM: &[(&str, Type)] = &[
    ("color", Text),
    ("tip", Either(&[Phrase, False])),
    ("place", Choice(&PLACES)),
    ("start", Either(&[Record(START), False])),
];
const ICON: &[(&str, Type)] = &[("icon", Text)];
const PRESS: &[(&str, Type)] = &[("move", Text), ("copy", Phrase), ("enabled", Bool)];
const BAR_VALUE: &[(&str, Type)] = &[("value", Either(&[Phrase, ANY_NUMBER, False]))];
const SIZE: &[(&str, Type)] = &[("size", Number(0.25, 12.0))];

/// Each sort of item, by the field that holds its content.
pub const ITEMS: &[(&str, Schema)] = &[
    ("label", &[&[("label", Phrase), ("value", PHRASE_OR_NUMBER)], ICON, ANY_ITEM]),
    ("bar", &[&[("bar", Phrase), ("have", ANY_NUMBER), ("need", ANY_NUMBER)], BAR_VALUE, ICON, ANY_ITEM]),
    ("button", &[&[("button", Phrase), ("detail", Phrase), ("count", Int(0, i64::MAX))], PRESS, ICON, ANY_ITEM]),
    ("text", &[&[("text", PHRASE_OR_NUMBER), ("style", Choice(&STYLES))], ANY_ITEM]),
    ("picture", &[&[("picture", Text)], SIZE, ANY_ITEM]),
    ("board", &[&[("board", TEXTS)], SIZE, ANY_ITEM]),
    ("row", &[&[("row", CHILDREN)], ANY_ITEM]),
    ("column", &[&[("column", CHILDREN)], ANY_ITEM]),
    ("grid", &[&[("grid", CHILDREN), ("columns", Int(1, MOST_COLUMNS))], ANY_ITEM]),
    ("card", &[&[("card", CHILDREN)], PRESS, ANY_ITEM]),
];
