//! `board`: changing cells. Its functions that only read are in `looking`, and those that slide in `motion`.

use super::call::Call;
use super::looking::{self, select};
use super::module::Module;
use super::motion::{self, WORK_PER_CHANGE};
use crate::board::{Board, Cell, CellSet, KindId, Layer, Next, Pos, Traits};
use crate::engine::Access::Change;
use crate::engine::{Context, Source, clipped, requests};
use crate::fault::{Fault, Result};
use crate::rules::{Cause, read_link, schema};
use crate::script::boundary::Value;
use crate::script::data::read_patch;

/// A match that a script makes is compared with each one before it.
const WORK_PER_COMPARISON: usize = 10;

pub fn fill(module: &Module) -> mlua::Result<()> {
    looking::fill(module)?;
    motion::fill(module)?;
    changing(module)?;
    dealing(module)
}

fn changing(module: &Module) -> mlua::Result<()> {
    for (name, layer) in [("set", Layer::Piece), ("set_floor", Layer::Floor), ("set_cover", Layer::Cover)] {
        module.add(name, Change, move |cx, call| {
            let pos = call.existing_cell(cx.world().board())?;
            let value = call.value();
            let patch = read_patch(call.stack, cx.rules, layer, value)?;
            cx.charge(WORK_PER_CHANGE)?;
            match layer {
                Layer::Piece => cx.world_mut().patch_piece(pos, patch.as_ref()),
                _ => cx.world_mut().patch_tile(pos, layer, patch.as_ref()),
            }
        })?;
    }
    module.add("set_edge", Change, |cx, call| {
        let board = cx.world().board();
        let pos = call.existing_cell(board)?;
        let seam = board.seam(pos, call.direction(board)?).map_err(|fault| fault.within("`board.set_edge`"))?;
        let value = call.value();
        let patch = read_patch(call.stack, cx.rules, Layer::Edge, value)?;
        cx.charge(WORK_PER_CHANGE + board.edges().len())?;
        cx.world_mut().patch_edge(seam, patch.as_ref())
    })?;
    module.add("move", Change, move_pieces)?;
    module.add("hit", Change, hit)?;
    module.add("match", Change, |cx, call| {
        let cells = call.cell_set(cx.world().board())?;
        let rule = cx.rules.find_match(&call.text()?)?;
        if !cells.is_empty() {
            cx.charge(WORK_PER_CHANGE + WORK_PER_COMPARISON * cx.world().turn().forced_count())?;
            cx.world_mut().force_match(rule, cells);
        }
        Ok(())
    })?;
    module.add("route", Change, route)
}

fn move_pieces(cx: &mut Context, call: &mut Call) -> Result<()> {
    let board = cx.world().board();
    let mut read_list = || {
        let mut spots = Vec::new();
        call.spots(|spot| spots.push(spot))?;
        spots.into_iter().map(|spot| call.existing(board, spot)).collect::<Result<Vec<_>>>()
    };
    let from = read_list()?;
    let to = read_list()?;
    let left: CellSet = from.iter().copied().collect();
    let reached: CellSet = to.iter().copied().collect();
    if from.len() != to.len() || left.len() != from.len() || reached.len() != to.len() {
        return Err(Fault::new("`board.move` takes two lists of the same length, with no cell twice in one"));
    }
    let mut steps: Vec<_> = from.into_iter().zip(to).filter(|&(from, _)| board[from].is_taken()).collect();
    if board.has_big_pieces() {
        add_big_parts(board, &mut steps).map_err(|fault| fault.within("`board.move`"))?;
    }
    let left: CellSet = left.iter().chain(steps.iter().map(|&(from, _)| from)).collect();
    let mut reached = CellSet::default();
    for &(_, to) in &steps {
        if reached.contains(to) || (board[to].is_taken() && !left.contains(to)) {
            let fault = Fault::new(format!("`board.move`: the piece at {to} is in the way"));
            return Err(fault.help("move it too, or take it away with `board.clear`"));
        }
        reached.insert(to);
    }
    steps.retain(|&(from, _)| board[from].piece.is_some());
    if !steps.is_empty() {
        cx.world_mut().rearrange(steps);
    }
    Ok(())
}

/// Adds the other cells of each big piece whose top left cell moves. Fails if one would be cut, or leave the board.
fn add_big_parts(board: &Board, steps: &mut Vec<(Pos, Pos)>) -> Result<()> {
    for (from, to) in steps.clone() {
        let traits = board[from].piece.map(|piece| piece.traits).unwrap_or_default();
        for part in traits.cells_from(from).zip(traits.cells_from(to)) {
            if !board.has_cell(part.1) {
                return Err(Fault::new(format!("the big piece at {from} would reach {}, which is no cell", part.1)));
            }
            if !steps.iter().any(|&(listed, _)| listed == part.0) {
                steps.push(part);
            }
        }
    }
    board.check_whole(&steps.iter().map(|&(from, to)| (from, Some(to))).collect())
}

fn hit(cx: &mut Context, call: &mut Call) -> Result<()> {
    let board = cx.world().board();
    let cells = call.cell_set(board)?;
    let cause = call.optional(Call::text)?.map_or(Cause::Blast, |cause| Cause::named(&clipped(&cause)));
    let given = call.peek();
    let source = match (call.stack.copied(given).and_then(|copied| copied.as_source()), given) {
        (None, Value::Nil) => cx.running().and_then(|running| running.source),
        (None, _) => {
            let help = "the third argument is the piece or the cell that the hit comes from. To hit harder, hit again";
            let pos = call.existing_cell(board).map_err(|fault| fault.help(help))?;
            Some(Source { pos, kind: None, gem: None })
        }
        (piece, _) => piece,
    };
    if let Cause::Other(name) = &cause
        && cx.rules.own_causes.contains(name)
    {
        call.host.sent_causes.borrow_mut().insert(name.clone());
    }
    cx.world_mut().hit(cells, cause, source)
}

fn route(cx: &mut Context, call: &mut Call) -> Result<()> {
    let board = cx.world().board();
    let cells = call.cells(board)?;
    let fields = call.options(schema::ROUTE_CHANGE)?;
    let mut routes = cx.world().routes().clone();
    cx.charge(WORK_PER_CHANGE * (1 + routes.links.len()))?;
    for pos in cells {
        let link = routes.links.entry(pos).or_default();
        *link = read_link(&fields, *link).map_err(|fault| fault.within("`board.route`"))?;
        if let Some(Next::Portal(to)) = link.next {
            call.existing(board, to.numbers()).map_err(|_| {
                let (width, height) = (board.width(), board.height());
                Fault::new(format!("`board.route`: `next` leads to {to}, a hole or outside the {width}×{height} board"))
                    .help("a portal leads to a cell of the board; pieces leave it by `next = \"exit\"`")
            })?;
        }
    }
    routes.check_directions(board.tiling()).map_err(|fault| fault.within("`board.route`"))?;
    cx.world_mut().reroute(routes);
    Ok(())
}

fn dealing(module: &Module) -> mlua::Result<()> {
    module.add("deal", Change, |cx, call| {
        let is_ordinary =
            |cell: &Cell| cell.cover.is_none() && cell.piece.is_some_and(|piece| piece.kind == KindId::GEM);
        let cells = chosen_cells(cx, call, is_ordinary)?;
        call.give(Value::Bool(requests::deal(cx, &cells)?))
    })?;
    module.add("shuffle", Change, |cx, call| {
        let is_loose =
            |cell: &Cell| cell.is_free_to(Traits::SWAPS) && cell.piece.is_some_and(|piece| piece.gem.is_some());
        let cells = chosen_cells(cx, call, is_loose)?;
        call.give(Value::Bool(requests::shuffle(cx, &cells)?))
    })?;
    module.add("load", Change, |cx, call| requests::load_level(cx, cx.rules.find_level(&call.name()?)?))
}

/// The cells given, each once and in reading order, or else those that pass `default`.
fn chosen_cells(cx: &Context, call: &mut Call, default: impl FnMut(&Cell) -> bool) -> Result<Vec<Pos>> {
    match call.optional(|call| call.cell_set(cx.world().board()))? {
        Some(cells) => Ok(cells.iter().collect()),
        None => select(cx, default),
    }
}
