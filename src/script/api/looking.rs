//! `board`: the functions that read cells, and that list them.

use super::call::Call;
use super::module::Module;
use crate::board::{Board, Cell, KindId, KindSet, Layer, Pos, Seam};
use crate::engine::Access::Read;
use crate::engine::{Context, Placed};
use crate::fault::Result;
use crate::rules::schema;
use crate::script::boundary::Value;
use crate::script::cells::read_spot;
use crate::script::copied::Copied;

pub fn fill(module: &Module) -> mlua::Result<()> {
    reading(module)?;
    lists(module)
}

/// What the cells of a list must hold.
#[derive(Default)]
struct Filter {
    /// That of the piece.
    kind: Option<KindId>,
    covered: Option<bool>,
}

impl Filter {
    /// Only a table of named fields is a filter. Released mods may pass anything else there, such as another cell.
    fn read(cx: &Context, call: &mut Call) -> Result<Self> {
        let Value::Table(table) = call.peek() else { return Ok(Self::default()) };
        if call.stack.len(table) > 0 || read_spot(call.stack, Value::Table(table)).is_some() {
            return Ok(Self::default());
        }
        let fields = call.options(schema::FILTER)?;
        let find = |name| {
            cx.rules.find_kind(Some(Layer::Piece), name).map_err(|fault| match cx.rules.kinds_called(name) {
                Some(_) => fault.help(format!("a filter takes one kind of piece: use `board.with_kind({name:?})`")),
                None => fault,
            })
        };
        let kind = fields.text("kind").map(find).transpose()?;
        Ok(Self { kind, covered: fields.flag("covered") })
    }

    fn passes(&self, cell: &Cell) -> bool {
        self.kind.is_none_or(|kind| cell.piece.is_some_and(|piece| piece.kind == kind))
            && self.covered.is_none_or(|covered| covered == cell.cover.is_some())
    }
}

fn reading(module: &Module) -> mlua::Result<()> {
    module.add("size", Read, |cx, call| {
        call.give_int(cx.world().board().width())?;
        call.give_int(cx.world().board().height())
    })?;
    module.add("has", Read, |cx, call| {
        let cell = call.cell(cx.world().board())?;
        call.give(Value::Bool(cell.is_some()))
    })?;
    module.add("grid", Read, |cx, call| call.give_text(cx.world().board().tiling().name()))?;
    module.add("step", Read, |cx, call| {
        let next = both_sides(cx.world().board(), call)?.map(|(_, next)| call.stack.new_cell(next.numbers()));
        call.give(next.unwrap_or(Value::Nil))
    })?;
    module.add("edge", Read, |cx, call| {
        let board = cx.world().board();
        let placed = both_sides(board, call)?.and_then(|(pos, next)| Placed::edge(board, Seam::between(pos, next)));
        give_placed(call, placed)
    })?;
    let layers = [("get", Layer::Piece), ("floor", Layer::Floor), ("under", Layer::Under), ("cover", Layer::Cover)];
    for (name, layer) in layers {
        module.add(name, Read, move |cx, call| {
            let board = cx.world().board();
            let layer_at = |pos: Pos| if layer == Layer::Floor { board[pos].top_floor() } else { layer };
            let placed = call.cell(board)?.and_then(|pos| Placed::on(board, pos, layer_at(pos)));
            give_placed(call, placed)
        })?;
    }
    module.add("count", Read, |cx, call| {
        let kinds = cx.rules.find_kinds(&call.text()?)?;
        call.give_int(count(cx, &kinds)? as i64)
    })
}

#[inline]
fn give_placed(call: &mut Call, placed: Option<Placed>) -> Result<()> {
    let copy = placed.map_or(Value::Nil, |placed| call.stack.new_copy(Copied::Piece(placed)));
    call.give(copy)
}

/// Reads a cell and a direction. Gives that cell and the next, if the board has both.
fn both_sides(board: &Board, call: &mut Call) -> Result<Option<(Pos, Pos)>> {
    let (cell, direction) = (call.cell(board)?, call.direction(board)?);
    let next = cell.and_then(|pos| board.tiling().step(pos, direction)).filter(|&next| board.has_cell(next));
    Ok(cell.zip(next))
}

fn lists(module: &Module) -> mlua::Result<()> {
    const ALL: [i64; 2] = [1, i64::MAX];
    module.add("cells", Read, |cx, call| {
        let filter = Filter::read(cx, call)?;
        call.give_cells(&select(cx, |cell| filter.passes(cell))?)
    })?;
    module.add("row", Read, |cx, call| {
        let y = call.int()?;
        call.give_cells(&rectangle(cx.world().board(), ALL, [y, y]))
    })?;
    module.add("column", Read, |cx, call| {
        let x = call.int()?;
        call.give_cells(&rectangle(cx.world().board(), [x, x], ALL))
    })?;
    module.add("around", Read, |cx, call| {
        let centre = call.spot()?;
        let radius = call.optional(Call::int)?.unwrap_or(1);
        let [columns, rows] = centre.map(|middle| [middle.saturating_sub(radius), middle.saturating_add(radius)]);
        let (mut cells, tiling) = (rectangle(cx.world().board(), columns, rows), cx.world().board().tiling());
        if !tiling.is_square() {
            cells.retain(|pos| tiling.distance(centre, pos.numbers()) <= radius.unsigned_abs().into());
        }
        call.give_cells(&cells)
    })?;
    module.add("neighbors", Read, neighbors)?;
    module.add("with_gem", Read, |cx, call| {
        let gem = Some(cx.rules.find_gem(&call.text()?)?);
        call.give_cells(&select(cx, |cell| cell.piece.is_some_and(|piece| piece.gem == gem))?)
    })?;
    module.add("with_kind", Read, |cx, call| {
        let kinds = cx.rules.find_kinds(&call.text()?)?;
        call.give_cells(&with_kinds(cx, &kinds)?)
    })?;
    module.add("group", Read, |cx, call| {
        let board = cx.world().board();
        let group = call.cell(board)?.and_then(|pos| Some(board.group(pos, board[pos].piece?.gem?)));
        call.give_cells(&group.unwrap_or_default().iter().collect::<Vec<_>>())
    })
}

fn neighbors(cx: &mut Context, call: &mut Call) -> Result<()> {
    const MOST_SIDES: usize = 6;
    let board = cx.world().board();
    let mut cells = Vec::with_capacity(MOST_SIDES);
    call.spots(|[x, y]| cells.extend(Pos::from_numbers(x, y).into_iter().flat_map(|pos| board.open_neighbors(pos))))?;
    let filter = Filter::read(cx, call)?;
    cells.retain(|&pos| filter.passes(&board[pos]));
    call.give_cells(&cells)
}

pub fn select(cx: &Context, test: impl FnMut(&Cell) -> bool) -> Result<Vec<Pos>> {
    let board = cx.world().board();
    cx.charge(board.area())?;
    let mut cells = Vec::with_capacity(board.area());
    cells.extend(board.select(test));
    Ok(cells)
}

fn with_kinds(cx: &Context, kinds: &KindSet) -> Result<Vec<Pos>> {
    if !cx.world().board().may_hold(kinds) {
        return Ok(Vec::new());
    }
    if !kinds.contains(KindId::GEM) && kinds.iter().all(|kind| cx.rules.kind(kind).layer == Layer::Piece) {
        let board = cx.world().board();
        cx.charge(board.area())?;
        return Ok(board
            .unusual_pieces()
            .filter(|(_, piece)| kinds.contains(piece.kind))
            .map(|(pos, _)| pos)
            .collect());
    }
    let holds = |cell: &Cell| Layer::ALL.iter().any(|&it| cell.tile(it).is_some_and(|tile| kinds.contains(tile.kind)));
    let mut cells = select(cx, holds)?;
    let edges = cx.world().board().edges();
    if !edges.is_empty() {
        cx.charge(edges.len())?;
        cells.extend(edges.iter().filter(|edge| kinds.contains(edge.tile.kind)).flat_map(|it| [it.seam.0, it.seam.1]));
        cells.sort();
        cells.dedup();
    }
    Ok(cells)
}

/// How many cells hold one of `kinds`, or how many edges are of them.
fn count(cx: &Context, kinds: &KindSet) -> Result<usize> {
    // The board counts all but ordinary pieces, and no cell can hold two kinds of one layer.
    let mut layers = kinds.iter().map(|kind| cx.rules.kind(kind).layer);
    let first = layers.next();
    if kinds.contains(KindId::GEM) || layers.any(|layer| Some(layer) != first) {
        return Ok(with_kinds(cx, kinds)?.len());
    }
    Ok(kinds.iter().map(|kind| cx.world().board().count(kind)).sum())
}

/// The cells from the first to the last of `columns` and of `rows`.
fn rectangle(board: &Board, columns: [i64; 2], rows: [i64; 2]) -> Vec<Pos> {
    let within = |[first, last]: [i64; 2], side: u8| {
        let side = i64::from(side);
        first.clamp(1, side + 1) as u8 - 1..last.clamp(0, side) as u8
    };
    let (columns, rows) = (within(columns, board.width()), within(rows, board.height()));
    let mut cells = Vec::with_capacity(columns.len() * rows.len());
    for y in rows {
        cells.extend(columns.clone().map(|x| Pos::new(x, y)).filter(|&pos| board.has_cell(pos)));
    }
    cells
}
