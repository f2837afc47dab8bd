//! Cells, pieces and hits as scripts see them.

use std::sync::Arc;

use mlua::{AnyUserData, IntoLua, Lua, MetaMethod, Table, UserData, UserDataMethods, Value};

use super::Scripts;
use super::cell_lists::{cell_list, leading_cells};
use super::convert::{describe, whole};
use crate::board::{GemId, Layer, Piece, PieceId, Pos, Tile};
use crate::engine::{Move, Source};
use crate::fault::Fault;
use crate::rules::{Cause, Rules};

pub(super) const CELL_FORMS: &str = "a cell is `{ x = 3, y = 4 }`, `{ 3, 4 }` or a piece, with whole numbers";
const WORK_PER_CELL: usize = 40;

/// Something that scripts get as a read-only copy.
pub(super) trait Record: 'static {
    const NOUN: &'static str;
    const FIELDS: &[&str];
    /// What to do instead of assigning to a field.
    const TO_CHANGE: &str;

    /// The value of one of [`Self::FIELDS`], or `None` for any other name.
    fn field(&self, lua: &Lua, rules: &Arc<Rules>, name: &[u8]) -> Option<mlua::Result<Value>>;
}

pub(super) struct ReadOnly<T>(pub T, pub Arc<Rules>);

impl<T: Record> ReadOnly<T> {
    fn get(&self, lua: &Lua, name: &[u8]) -> mlua::Result<Value> {
        self.0.field(lua, &self.1, name).unwrap_or_else(|| {
            let name = String::from_utf8_lossy(&name[..name.len().min(100)]);
            Err(Fault::unknown("field", &name, &format!("in a {}", T::NOUN), T::FIELDS).into())
        })
    }

    fn to_table(&self, lua: &Lua) -> mlua::Result<Table> {
        let table = lua.create_table()?;
        T::FIELDS.iter().try_for_each(|&name| table.raw_set(name, self.get(lua, name.as_bytes())?))?;
        Ok(table)
    }
}

impl<T: Record> UserData for ReadOnly<T> {
    fn add_methods<M: UserDataMethods<Self>>(methods: &mut M) {
        methods.add_meta_method(MetaMethod::Index, |lua, this, name: mlua::LuaString| this.get(lua, &name.as_bytes()));
        methods.add_meta_method(MetaMethod::NewIndex, |_, _, _: (Value, Value)| -> mlua::Result<()> {
            Err(Fault::new(format!("a {} is a read-only copy", T::NOUN)).help(T::TO_CHANGE).into())
        });
        methods.add_meta_method(MetaMethod::Pairs, |lua, this, ()| {
            field_iterator(lua, T::FIELDS, |name| this.get(lua, name.as_bytes()))
        });
        methods.add_meta_method(MetaMethod::ToString, |lua, this, ()| {
            let mut shown = Vec::new();
            for name in T::FIELDS {
                match this.get(lua, name.as_bytes())? {
                    Value::Nil | Value::Table(_) => {}
                    value => shown.push(format!("{name} = {}", value.to_string()?)),
                }
            }
            Ok(format!("{} {{ {} }}", T::NOUN, shown.join(", ")))
        });
    }
}

/// A piece, a floor or a cover, and where it is.
#[derive(Clone, Copy)]
pub struct Placed {
    pub pos: Pos,
    pub tile: Tile,
    pub id: Option<PieceId>,
    pub gem: Option<GemId>,
}

impl Placed {
    pub fn piece(pos: Pos, piece: &Piece) -> Self {
        Self { pos, tile: piece.tile(), id: Some(piece.id), gem: piece.gem }
    }

    /// What lies in that layer of the cell.
    #[inline]
    pub fn on(board: &crate::board::Board, pos: Pos, layer: Layer) -> Option<Self> {
        match layer {
            Layer::Piece => board[pos].piece.as_ref().map(|piece| Self::piece(pos, piece)),
            _ => board[pos].tile(layer).map(|tile| Self { pos, tile, id: None, gem: None }),
        }
    }

    pub fn source(&self) -> Source {
        Source { pos: self.pos, kind: Some(self.tile.kind), gem: self.gem }
    }
}

impl Record for Placed {
    const NOUN: &str = "piece";
    const FIELDS: &[&str] = &["x", "y", "id", "kind", "gem", "hp", "value"];
    const TO_CHANGE: &str = "change the one on the board, such as with `board.set(piece, { value = 3 })`";

    fn field(&self, lua: &Lua, rules: &Arc<Rules>, name: &[u8]) -> Option<mlua::Result<Value>> {
        Some(match name {
            b"id" => self.id.map(PieceId::get).into_lua(lua),
            b"hp" => self.tile.hp.into_lua(lua),
            b"value" => self.tile.value.into_lua(lua),
            _ => return self.source().field(lua, rules, name),
        })
    }
}

impl Record for Source {
    const NOUN: &str = "source";
    const FIELDS: &[&str] = &["x", "y", "kind", "gem"];
    const TO_CHANGE: &str = "give `board.hit` another `source`";

    fn field(&self, lua: &Lua, rules: &Arc<Rules>, name: &[u8]) -> Option<mlua::Result<Value>> {
        Some(match name {
            b"x" => self.pos.numbers()[0].into_lua(lua),
            b"y" => self.pos.numbers()[1].into_lua(lua),
            b"kind" => self.kind.map(|kind| &*rules.kind(kind).name).into_lua(lua),
            b"gem" => self.gem.map(|gem| &*rules.gem(gem).name).into_lua(lua),
            _ => return None,
        })
    }
}

pub(super) struct Hit(pub Cause, pub Option<Source>);

impl Record for Hit {
    const NOUN: &str = "hit";
    const FIELDS: &[&str] = &["cause", "source"];
    const TO_CHANGE: &str = "queue another with `board.hit`";

    fn field(&self, lua: &Lua, rules: &Arc<Rules>, name: &[u8]) -> Option<mlua::Result<Value>> {
        Some(match name {
            b"cause" => self.0.name().into_lua(lua),
            b"source" => self.1.map(|source| ReadOnly(source, rules.clone())).into_lua(lua),
            _ => return None,
        })
    }
}

/// What a read-only copy is a copy of.
pub(super) fn noun_of(copy: &AnyUserData) -> &'static str {
    fn noun<T: Record>(copy: &AnyUserData) -> Option<&'static str> {
        copy.is::<ReadOnly<T>>().then_some(T::NOUN)
    }
    let nouns = [noun::<Placed>, noun::<Source>, noun::<Hit>, noun::<Move>];
    nouns.into_iter().find_map(|noun| noun(copy)).unwrap_or("read-only copy")
}

/// What `__pairs` gives: a function that returns each field that is not nil in turn.
pub(super) fn field_iterator(
    lua: &Lua,
    names: &'static [&str],
    get: impl Fn(&str) -> mlua::Result<Value>,
) -> mlua::Result<mlua::Function> {
    let fields = names.iter().map(|&name| Ok((name, get(name)?))).collect::<mlua::Result<Vec<_>>>()?;
    let mut fields = fields.into_iter().filter(|(_, value)| !value.is_nil());
    lua.create_function_mut(move |_, ()| Ok(fields.next().unzip()))
}

/// An empty table with `guard` as its hidden metatable.
pub(super) fn guarded(lua: &Lua, guard: Table) -> mlua::Result<Table> {
    guard.raw_set("__metatable", false)?;
    let table = lua.create_table()?;
    table.set_metatable(Some(guard))?;
    Ok(table)
}

pub(super) fn cell_table(lua: &Lua, pos: Pos) -> mlua::Result<Table> {
    let [x, y] = pos.numbers();
    lua.create_table_from([("x", x), ("y", y)])
}

/// A cell as a script gave it: `x` and `y`, which may lie outside any board.
pub(super) type Spot = [i64; 2];

pub(super) fn pos_of([x, y]: Spot) -> Option<Pos> {
    Pos::from_numbers(x, y)
}

impl Scripts {
    pub(super) fn copy<T: Record>(&self, record: T) -> ReadOnly<T> {
        ReadOnly(record, self.rules().clone())
    }

    pub(super) fn copy_as_table(&self, copy: &AnyUserData) -> mlua::Result<Table> {
        fn table_of<T: Record>(lua: &Lua, copy: &AnyUserData) -> mlua::Result<Table> {
            copy.borrow::<ReadOnly<T>>()?.to_table(lua)
        }
        let readers = [table_of::<Placed>, table_of::<Source>, table_of::<Hit>, table_of::<Move>];
        let table = readers.into_iter().find_map(|read| read(&self.lua, copy).ok());
        Ok(table.ok_or_else(|| Fault::new("this value cannot be used here"))?)
    }

    pub(super) fn cell_list(&self, cells: Vec<Pos>) -> mlua::Result<Table> {
        self.charge(WORK_PER_CELL * cells.len())?;
        cell_list(&self.lua, &cells)
    }

    /// The source that a piece or a hit's source stands for.
    pub(super) fn source_of(value: &Value) -> Option<Source> {
        let copy = value.as_userdata()?;
        let piece = copy.borrow::<ReadOnly<Placed>>().map(|piece| piece.0.source());
        piece.or_else(|_| copy.borrow::<ReadOnly<Source>>().map(|source| source.0)).ok()
    }

    /// Reads `{ x = 1, y = 2 }`, `{ 1, 2 }` or a piece.
    pub(super) fn spot(value: &Value) -> Option<Spot> {
        let Value::Table(table) = value else { return Self::source_of(value).map(|source| source.pos.numbers()) };
        let named = || Some([whole(&table.raw_get("x").ok()?)?, whole(&table.raw_get("y").ok()?)?]);
        named().or_else(|| Some([whole(&table.raw_get(1).ok()?)?, whole(&table.raw_get(2).ok()?)?]))
    }

    /// Reads one cell, or a list of them.
    pub(super) fn spots(&self, value: &Value) -> mlua::Result<Vec<Spot>> {
        let fault = |what: String| Fault::new(what).help(CELL_FORMS);
        match (Self::spot(value), value) {
            (Some(spot), _) => Ok(vec![spot]),
            (None, Value::Table(list)) if list.raw_len() > 0 || (list.is_empty() && list.metatable().is_none()) => {
                let len = list.raw_len();
                self.charge(WORK_PER_CELL.saturating_mul(len))?;
                let mut spots = leading_cells(&self.lua, list, len)?;
                for number in spots.len() + 1..=len {
                    let item = list.raw_get(number)?;
                    let not_a_cell = || fault(format!("item {number} of the cells is {}, not a cell", describe(&item)));
                    spots.push(Self::spot(&item).ok_or_else(not_a_cell)?);
                }
                Ok(spots)
            }
            _ => Err(fault(format!("{} is not a cell or a list of cells", describe(value))).into()),
        }
    }

    /// Leaves out the cells that the board lacks.
    pub(super) fn on_board(&self, spots: Vec<Spot>) -> Vec<Pos> {
        let board = &self.world().board;
        spots.into_iter().filter_map(pos_of).filter(|&pos| board.has_cell(pos)).collect()
    }
}
