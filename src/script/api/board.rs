//! `board`: reading and changing cells.

use mlua::{Table, Value};

use super::{Args, Module};
use crate::board::{Cell, CellSet, KindId, Layer, Match, Pos, Traits};
use crate::engine::{Batch, Source};
use crate::fault::Fault;
use crate::rules::{Cause, read_link, schema};
use crate::script::Access::{Change, Read};
use crate::script::values::pos_of;
use crate::script::{Placed, Scripts};

/// What a change to one cell costs. It may become an event, and the budget is what bounds those.
const WORK_PER_CHANGE: usize = 100;

pub(super) fn fill(module: &Module) -> mlua::Result<()> {
    reading(module)?;
    lists(module)?;
    changing(module)?;
    dealing(module)
}

fn reading(module: &Module) -> mlua::Result<()> {
    module.add("size", Read, |scripts, _| Ok((scripts.world().board.width(), scripts.world().board.height())))?;
    module.add("has", Read, |_, args| Ok(args.cell()?.is_some()))?;
    for (name, layer) in [("get", Layer::Piece), ("floor", Layer::Floor), ("cover", Layer::Cover)] {
        module.add(name, Read, move |scripts, args| {
            let placed = args.cell()?.and_then(|pos| Placed::on(&scripts.world().board, pos, layer));
            Ok(placed.map(|placed| scripts.copy(placed)))
        })?;
    }
    module.add("count", Read, |scripts, args| Ok(with_kind(scripts, args)?.len()))
}

fn lists(module: &Module) -> mlua::Result<()> {
    module.add("cells", Read, |scripts, _| scripts.cell_list(select(scripts, |_| true)?))?;
    module.add("row", Read, |scripts, args| args.int().and_then(|y| rectangle(scripts, [1, i64::MAX], [y, y])))?;
    module.add("column", Read, |scripts, args| args.int().and_then(|x| rectangle(scripts, [x, x], [1, i64::MAX])))?;
    module.add("around", Read, |scripts, args| {
        let (centre, radius) = (args.spot()?, args.optional(Args::int)?.unwrap_or(1));
        let [columns, rows] = centre.map(|middle| [middle.saturating_sub(radius), middle.saturating_add(radius)]);
        rectangle(scripts, columns, rows)
    })?;
    module.add("neighbors", Read, |scripts, args| {
        let pos = pos_of(args.spot()?);
        let cells = pos.map_or_else(Vec::new, |pos| scripts.world().board.neighbors(pos).collect());
        scripts.cell_list(cells)
    })?;
    module.add("with_gem", Read, |scripts, args| {
        let gem = Some(scripts.rules().find_gem(&args.text()?)?);
        scripts.cell_list(select(scripts, |cell| cell.piece.is_some_and(|piece| piece.gem == gem))?)
    })?;
    module.add("with_kind", Read, |scripts, args| scripts.cell_list(with_kind(scripts, args)?))?;
    module.add("group", Read, |scripts, args| {
        let group = args.cell()?.and_then(|pos| {
            let board = &scripts.world().board;
            Some(board.group(pos, board[pos].piece?.gem?))
        });
        scripts.cell_list(group.unwrap_or_default().iter().collect())
    })
}

fn select(scripts: &Scripts, test: impl FnMut(&Cell) -> bool) -> mlua::Result<Vec<Pos>> {
    let board = &scripts.world().board;
    scripts.charge(board.area())?;
    Ok(board.select(test).collect())
}

fn with_kind(scripts: &Scripts, args: &mut Args) -> mlua::Result<Vec<Pos>> {
    let kinds = scripts.rules().find_kinds(&args.text()?)?;
    if !scripts.world().board.may_hold(&kinds) {
        return Ok(Vec::new());
    }
    select(scripts, |cell| {
        Layer::ALL.iter().any(|&layer| cell.tile(layer).is_some_and(|tile| kinds.contains(tile.kind)))
    })
}

/// The cells from the first to the last of `columns` and of `rows`.
fn rectangle(scripts: &Scripts, columns: [i64; 2], rows: [i64; 2]) -> mlua::Result<Table> {
    let within = |[first, last]: [i64; 2], side: u8| first.max(1)..=last.min(side.into());
    let (width, height) = (scripts.world().board.width(), scripts.world().board.height());
    let spots = within(rows, height).flat_map(|y| within(columns, width).map(move |x| [x, y])).collect();
    scripts.cell_list(scripts.on_board(spots))
}

fn changing(module: &Module) -> mlua::Result<()> {
    for (name, layer) in [("set", Layer::Piece), ("set_floor", Layer::Floor), ("set_cover", Layer::Cover)] {
        module.add(name, Change, move |scripts, args| {
            let (pos, patch) = (args.existing_cell()?, scripts.read_patch(layer, &args.value())?);
            scripts.charge(WORK_PER_CHANGE)?;
            Ok(scripts.world_mut().patch(pos, layer, patch.as_ref())?)
        })?;
    }
    module.add("clear", Change, |scripts, args| {
        let cells = args.cells()?;
        scripts.charge(WORK_PER_CHANGE * cells.len())?;
        Ok(cells.into_iter().try_for_each(|pos| scripts.world_mut().patch(pos, Layer::Piece, None))?)
    })?;
    module.add("move", Change, move_pieces)?;
    module.add("hit", Change, hit)?;
    module.add("match", Change, |scripts, args| {
        let (cells, rule): (CellSet, _) =
            (args.cells()?.into_iter().collect(), scripts.rules().find_match(&args.text()?)?);
        let world = &mut *scripts.world_mut();
        if !cells.is_empty() {
            scripts.charge(WORK_PER_CHANGE + 10 * world.turn.forced.len())?;
            world.turn.forced.push(Match { rule, gem: world.board.first_gem(&cells), cells, shape: cells });
            world.turn.stirred = true;
        }
        Ok(())
    })?;
    module.add("route", Change, route)
}

fn move_pieces(scripts: &Scripts, args: &mut Args) -> mlua::Result<()> {
    let mut side = || args.spots()?.into_iter().map(|spot| args.existing(spot)).collect::<mlua::Result<Vec<_>>>();
    let (from, to) = (side()?, side()?);
    let (left, reached): (CellSet, CellSet) = (from.iter().copied().collect(), to.iter().copied().collect());
    if from.len() != to.len() || left.len() != from.len() || reached.len() != to.len() {
        return Err(Fault::new("`board.move` takes two lists of the same length, with no cell twice in one").into());
    }
    let mut world = scripts.world_mut();
    let steps: Vec<_> = from.into_iter().zip(to).filter(|&(from, _)| world.board[from].piece.is_some()).collect();
    if let Some((_, taken)) = steps.iter().find(|&&(_, to)| world.board[to].piece.is_some() && !left.contains(to)) {
        let fault = Fault::new(format!("`board.move`: the piece at {taken} is in the way"));
        return Err(fault.help("move it too, or take it away with `board.clear`").into());
    }
    if !steps.is_empty() {
        world.rearrange(steps);
    }
    Ok(())
}

fn hit(scripts: &Scripts, args: &mut Args) -> mlua::Result<()> {
    let cells = args.cells()?.into_iter().collect();
    let cause =
        args.optional(Args::text)?.map_or(Cause::Blast, |cause| Cause::named(&crate::script::panel::clipped(&cause)));
    let source = match (Scripts::source_of(args.peek()), args.peek()) {
        (None, Value::Nil) => scripts.host.frame.get().and_then(|frame| frame.source),
        (None, _) => Some(Source { pos: args.existing_cell()?, kind: None, gem: None }),
        (piece, _) => piece,
    };
    let turn = &mut scripts.world_mut().turn;
    turn.stirred = true;
    Ok(turn.queue(Batch { cells, cause, source, of_match: false })?)
}

fn route(scripts: &Scripts, args: &mut Args) -> mlua::Result<()> {
    let (cells, fields) = (args.cells()?, args.options(schema::ROUTE_CHANGE)?);
    let mut routes = scripts.world().tuning.routes().clone();
    scripts.charge(WORK_PER_CHANGE * (1 + routes.links.len()))?;
    for pos in cells {
        let link = routes.links.entry(pos).or_default();
        *link = read_link(&fields, *link)?;
        if let Some(crate::board::Next::Portal(to)) = link.next {
            args.existing(to.numbers())?;
        }
    }
    scripts.world_mut().reroute(routes);
    Ok(())
}

fn dealing(module: &Module) -> mlua::Result<()> {
    module.add("deal", Change, |scripts, args| {
        let is_ordinary =
            |cell: &Cell| cell.cover.is_none() && cell.piece.is_some_and(|piece| piece.kind == KindId::GEM);
        let cells = chosen_cells(scripts, args, is_ordinary)?;
        scripts.ask_referee(|referee| referee.deal(scripts, &cells))
    })?;
    module.add("shuffle", Change, |scripts, args| {
        let is_loose =
            |cell: &Cell| cell.is_free_to(Traits::SWAPS) && cell.piece.is_some_and(|piece| piece.gem.is_some());
        let cells = chosen_cells(scripts, args, is_loose)?;
        scripts.ask_referee(|referee| referee.shuffle(scripts, &cells))
    })?;
    module.add("load", Change, |scripts, args| {
        let level = scripts.rules().find_level(&args.name()?)?;
        // A script may catch a fault with `pcall`, and must not find half a level.
        let before = scripts.world().clone();
        scripts.world_mut().enter_level(level);
        let laid = scripts.ask_referee(|referee| referee.lay(scripts, &scripts.rules().levels[level].setup.layout));
        laid.inspect_err(|_| scripts.world_mut().go_back_to(&before))
    })
}

/// The cells given, each once and in reading order, or else those that pass `default`.
fn chosen_cells(scripts: &Scripts, args: &mut Args, default: impl FnMut(&Cell) -> bool) -> mlua::Result<Vec<Pos>> {
    match args.optional(Args::cells)? {
        Some(cells) => Ok(cells.into_iter().collect::<CellSet>().iter().collect()),
        None => select(scripts, default),
    }
}
