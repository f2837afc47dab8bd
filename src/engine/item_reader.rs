//! Checks the tables that a script returns as items, and keeps a tree within its limits.

use super::context::Context;
use super::item::{Action, Item, ItemKind, Place, Press, TextStyle};
use super::world::Move;
use crate::board::{Cell, GemId, GemSpec, MAX_SIDE, PieceId, Pos, split_rows};
use crate::fault::{Fault, Result, Site};
use crate::rules::item_schema::{ITEMS, PLACES, STYLES};
use crate::rules::{CallbackId, Data, Fields, Icon, Rules, schema};

// The limits of one tree, which keep its layout within a frame.
const MAX_ITEMS: usize = 1000;
const MAX_DEPTH: usize = 8;
const MAX_CHARS: usize = 30_000;
const MAX_CELLS: usize = 2048;

const DEFAULT_COLUMNS: i64 = 3;
/// So much of its text names an item in a fault.
const LONGEST_QUOTED: usize = 30;

/// What the items are drawn on, which decides what they may do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ShownOn {
    Panel,
    Screen,
    Page,
    ResultCard,
}

/// Reads one tree, which several handlers may add to.
pub struct ItemReader {
    shown_on: ShownOn,
    /// That of the handler whose items are being read.
    site: Option<Site>,
    items: usize,
    chars: usize,
    cells: usize,
}

impl ItemReader {
    pub fn new(shown_on: ShownOn) -> Self {
        Self { shown_on, site: None, items: 0, chars: 0, cells: 0 }
    }

    pub fn read(&mut self, cx: &Context, callback: CallbackId, list: &[Data]) -> Result<Vec<Item>> {
        self.site.clone_from(&cx.rules.callback(callback).site);
        self.list(cx, list, 1).map_err(|fault| cx.in_result(callback, fault))
    }

    fn list(&mut self, cx: &Context, list: &[Data], depth: usize) -> Result<Vec<Item>> {
        let given = (1..).zip(list).filter(|(_, data)| **data != Data::Bool(false));
        given.map(|(number, data)| self.item(cx, data, depth).map_err(|it| it.within(title(number, data)))).collect()
    }

    fn item(&mut self, cx: &Context, data: &Data, depth: usize) -> Result<Item> {
        let (sort, schema, fields) = sort_of(data).ok_or_else(|| no_item(data))?;
        schema::check(schema, fields, &|| format!("a {sort}"))?;
        count(&mut self.items, 1, MAX_ITEMS, "items")?;
        if depth > MAX_DEPTH {
            return Err(Fault::new(format!("items lie more than {MAX_DEPTH} deep")));
        }
        let mut press = self.press(cx.rules, fields)?;
        let item = Item {
            kind: self.kind(cx, sort, fields, &mut press, depth)?,
            color: fields.text("color").map(|color| cx.rules.read_color(color)).transpose()?,
            tip: fields.phrase("tip"),
            place: self.place(fields, depth)?,
        };
        let chars = item.phrases().map(|phrase| phrase.english().chars().count()).sum();
        count(&mut self.chars, chars, MAX_CHARS, "characters")?;

        let item = if press.is_some() { on_a_card(item, press) } else { item };
        if item.press().is_some() && Item::all(item.children()).any(|inner| inner.press().is_some()) {
            let fault = Fault::new("it can be pressed, and so can an item inside it");
            return Err(fault.help("give the `move` or the `start` to only one of them"));
        }
        Ok(item)
    }

    /// Takes `press` if this sort has a place for it.
    fn kind(
        &mut self,
        cx: &Context,
        sort: &str,
        fields: &Fields,
        press: &mut Option<Press>,
        depth: usize,
    ) -> Result<ItemKind> {
        let text = || fields.phrase(sort).unwrap_or_default();
        let icon = fields.text(if sort == "picture" { sort } else { "icon" });
        let icon = icon.map(|icon| Icon::read(cx, icon, self.site.as_ref())).transpose()?;
        let size = fields.number("size").unwrap_or(1.0) as f32;
        let mut children = || self.list(cx, fields.items(sort), depth + 1);
        Ok(match sort {
            "label" => ItemKind::Label { text: text(), icon, value: fields.phrase("value") },
            "bar" => {
                let have = fields.number("have").unwrap_or(0.0);
                let need = fields.number("need").unwrap_or(1.0);
                let value = fields.get("value").map(|value| value.phrase().unwrap_or_default());
                ItemKind::Bar { text: text(), icon, have, need, value }
            }
            "button" => {
                let wanted = if self.shown_on == ShownOn::Page { "start" } else { "move" };
                let press = press.take().ok_or_else(|| Fault::new(format!("a button needs a `{wanted}`")))?;
                let detail = fields.phrase("detail");
                ItemKind::Button { text: text(), icon, detail, count: fields.int("count"), press }
            }
            "text" => {
                let styles = [TextStyle::Body, TextStyle::Title, TextStyle::Heading, TextStyle::Small];
                ItemKind::Text { text: text(), style: chosen(fields.text("style"), STYLES, styles) }
            }
            "picture" => ItemKind::Picture { icon: icon.ok_or_else(|| Fault::new("a picture needs a name"))?, size },
            "board" => {
                let (columns, cells) = read_board(cx.rules, &fields.texts(sort).collect::<Vec<_>>().join("\n"))?;
                count(&mut self.cells, cells.len(), MAX_CELLS, "cells of boards")?;
                ItemKind::Board { columns, cells, size }
            }
            "row" => ItemKind::Row(children()?),
            "column" => ItemKind::Column(children()?),
            "grid" => {
                let columns = fields.int("columns").unwrap_or(DEFAULT_COLUMNS) as usize;
                ItemKind::Grid { items: children()?, columns }
            }
            _ => ItemKind::Card { items: children()?, press: press.take() },
        })
    }

    fn place(&self, fields: &Fields, depth: usize) -> Result<Place> {
        let place = fields.text("place");
        if place.is_some() && (self.shown_on != ShownOn::Panel || depth > 1) {
            return Err(Fault::new("only a top item of `hud` has a `place`"));
        }
        Ok(chosen(place, PLACES, [Place::Side, Place::Above, Place::Below, Place::Over]))
    }

    fn press(&self, rules: &Rules, fields: &Fields) -> Result<Option<Press>> {
        let copied = fields.phrase("copy");
        let action = match (fields.text("move"), fields.get("start").and_then(Data::table), self.shown_on) {
            (None, None, _) => match copied {
                Some(text) => Action::Copy(text),
                None => return Ok(None),
            },
            _ if copied.is_some() => return Err(Fault::new("an item with a `copy` has no `move` and no `start`")),
            (Some(_), _, ShownOn::Page) => {
                let fault = Fault::new("a menu page is outside any game, so it has no `move` to play");
                return Err(fault.help("`start = { level = ... }` begins a game, which may open a screen"));
            }
            (None, Some(start), ShownOn::Page) => read_start(rules, start)?,
            (_, Some(_), _) => return Err(Fault::new("only an item of a menu page has a `start`")),
            (Some(_), None, ShownOn::ResultCard) => {
                return Err(Fault::new("the game is over, so the result card has no `move` to play"));
            }
            (Some(text), None, shown_on) => read_move(rules, text, shown_on)?,
        };
        Ok(Some(Press { action, enabled: fields.flag("enabled").unwrap_or(true) }))
    }
}

fn sort_of(data: &Data) -> Option<(&'static str, schema::Schema, &Fields)> {
    let fields = data.table()?;
    let &(sort, schema) = ITEMS.iter().find(|(sort, _)| fields.get(sort).is_some())?;
    Some((sort, schema, fields))
}

/// Such as `item 2 (button "Buy")`.
fn title(number: usize, data: &Data) -> String {
    let Some((sort, _, fields)) = sort_of(data) else { return format!("item {number}") };
    match fields.items(sort).first().and_then(Data::text) {
        Some(text) => format!("item {number} ({sort} {:?})", text.chars().take(LONGEST_QUOTED).collect::<String>()),
        None => format!("item {number} ({sort})"),
    }
}

#[cold]
fn no_item(data: &Data) -> Fault {
    let sorts = || ITEMS.iter().map(|&(sort, _)| sort);
    let fault = Fault::new(format!(
        "an item is a table with a `label`, a `bar` or a `button`, or with one of `{}`",
        sorts().skip_while(|&sort| sort != "text").collect::<Vec<_>>().join("`, `")
    ));
    let mut names = data.table().into_iter().flat_map(|fields| &fields.named);
    match names.find_map(|(name, _)| crate::fault::closest(name, sorts())) {
        Some(near) => fault.help(format!("did you mean `{near}`? If you wrote that, its value is nil")),
        None => fault.help("such as `{ label = \"Round\", value = 2 }` or `{ row = { ... } }`"),
    }
}

fn count(total: &mut usize, more: usize, most: usize, what: &str) -> Result<()> {
    *total += more;
    if *total > most {
        let fault = Fault::new(format!("with this there are more than {most} {what}, which is the limit"));
        return Err(fault.help("show a part at a time, with buttons that turn the page"));
    }
    Ok(())
}

/// The value that goes with a name which the schema has checked, or else the first.
fn chosen<T: Copy, const N: usize>(name: Option<&str>, names: [&str; N], values: [T; N]) -> T {
    values[names.iter().position(|&known| Some(known) == name).unwrap_or(0)]
}

/// An item of any sort may have a `start`, and then lies on a card that has it.
fn on_a_card(mut item: Item, press: Option<Press>) -> Item {
    let tip = item.tip.take();
    Item { kind: ItemKind::Card { items: vec![item], press }, color: None, tip, place: Place::Side }
}

fn read_start(rules: &Rules, start: &Fields) -> Result<Action> {
    let level = start.string("level").or(start.int("level").map(|level| level.to_string()));
    if let Some(level) = &level {
        rules.find_level(level)?;
    }
    Ok(Action::Start { level, date: start.text("date").map(str::parse).transpose()? })
}

fn read_move(rules: &Rules, text: &str, shown_on: ShownOn) -> Result<Action> {
    let named = Move::parse_start(rules, text)?;
    match shown_on {
        ShownOn::Panel if named.lacks_gesture(rules) => Ok(Action::Arm(named)),
        ShownOn::Screen if named.rule().is_none() => {
            Err(Fault::new("no time passes on a screen, so `wait` does nothing"))
        }
        _ => named.check_form(rules).map(|()| Action::Play(named)),
    }
}

/// The width and the cells of a picture in notation. Unlike a game's board, it may be a single row or cell.
fn read_board(rules: &Rules, notation: &str) -> Result<(usize, Vec<Cell>)> {
    let rows = split_rows(notation);
    let columns = rows.first().map_or(0, Vec::len);
    let is_in_range = |side: usize| (1..=MAX_SIDE.into()).contains(&side);
    if !is_in_range(columns) || !is_in_range(rows.len()) || rows.iter().any(|row| row.len() != columns) {
        return Err(Fault::new(format!(
            "a board has from 1 to {MAX_SIDE} rows, all of one length from 1 to {MAX_SIDE}"
        )));
    }
    let mut cells = Vec::new();
    for (y, row) in rows.iter().enumerate() {
        for (x, text) in row.iter().enumerate() {
            let place = |fault: Fault| fault.within(format_args!("cell {}", Pos::new(x as u8, y as u8)));
            let spec = rules.legend.parse_cell(text).map_err(place)?;
            let piece = spec.piece.map(|piece| {
                let gem = match piece.gem {
                    GemSpec::None => None,
                    GemSpec::Gem(gem) => Some(gem),
                    // Drawing may not use the random stream. This pattern makes no line of one gem.
                    GemSpec::Random => (x + 2 * y).checked_rem(rules.gems.len()).map(GemId::new),
                };
                rules.legend.piece(PieceId::MIN, piece.tile, gem)
            });
            cells.push(spec.with(piece));
        }
    }
    Ok((columns, cells))
}
