//! `game`: the score, the limits, the rules that change in play, and moves.

use super::call::Call;
use super::module::{Module, permit};
use super::{screens, time};
use crate::board::{GemId, KindId, Layer, Match};
use crate::engine::Access::{Change, Choose, Read};
use crate::engine::{Context, Move, requests};
use crate::fault::{Fault, Result};
use crate::rules::{Fields, MILLIS_PER_SECOND, Rules, schema};
use crate::script::boundary::{Stack, Table, Value};
use crate::script::cells::cell_list;
use crate::script::copied::Copied;
use crate::script::moves::read_move;

/// Each award, or change of gravity, may become an event, and the budget is what bounds those.
const WORK_PER_EVENT: usize = 200;
const WORK_PER_MOVE: usize = 50;

pub fn fill(module: &Module) -> mlua::Result<()> {
    module.add("score", Read, |cx, call| call.give_int(cx.world().score()))?;
    module.add("status", Read, |cx, call| call.give_text(cx.world().status().name()))?;
    module.add("wave", Read, |cx, call| call.give_int(cx.world().turn().wave_in_progress()))?;
    module.add("moves_made", Read, |cx, call| call.give_int(cx.world().moves_made()))?;
    module.add("moves_left", Read, |cx, call| {
        call.give(cx.world().moves_left().map_or(Value::Nil, |moves| Value::Int(moves.into())))
    })?;
    time::fill(module)?;
    module.add("gravity", Read, |cx, call| call.give_text(cx.world().routes().gravity.name()))?;
    module.add("level", Read, |cx, call| match cx.world().level() {
        Some(level) => call.give_text(&cx.rules.levels[level].id),
        None => call.give(Value::Nil),
    })?;
    module.add("gems", Read, gems)?;
    module.add("cleared", Read, cleared)?;

    module.add("add_score", Choose, add_score)?;
    module.add("add_moves", Choose, |cx, call| {
        let moves = extended(call.int()?, cx.world().moves_left(), "moves")?;
        cx.world_mut().set_moves_left(moves);
        Ok(())
    })?;
    module.add("add_time", Choose, |cx, call| {
        let millis = extended((call.number()? * MILLIS_PER_SECOND).round() as i64, cx.world().time_left(), "time")?;
        cx.world_mut().set_time_left(millis);
        Ok(())
    })?;
    module.add("set", Choose, set)?;
    screens::fill(module)?;

    module.add("legal_moves", Read, legal_moves)?;
    module.add("preview", Read, preview)?;
    module.add("play", Change, |cx, call| {
        let given = call.value();
        match read_move(call.stack, cx.rules, given)? {
            Move::Wait(_) => Err(Fault::new("a script cannot play `wait`").help("`game.add_time` changes the clock")),
            reply => cx.world_mut().queue_reply(reply),
        }
    })
}

fn gems(cx: &mut Context, call: &mut Call) -> Result<()> {
    let list = call.stack.new_table(cx.rules.gems.len(), 0);
    let dealt = (0..cx.rules.gems.len()).map(GemId::new).filter(|&gem| cx.world().is_dealt(gem));
    for (index, gem) in (1..).zip(dealt) {
        call.stack.set_item(list, index, |stack| stack.text(&cx.rules.gem(gem).name));
    }
    call.give(Value::Table(list))
}

fn cleared(cx: &mut Context, call: &mut Call) -> Result<()> {
    const SORTS: [&str; 6] = ["gem", "kind", "piece", "floor", "cover", "edge"];
    let (rules, world) = (cx.rules, cx.world());
    let what = call.text()?;
    let name = call.optional(Call::text)?;
    if !SORTS.contains(&&*what) {
        return Err(Fault::unknown("thing to count", &what, "", SORTS));
    }
    let of_kind = |total: i64, kind: KindId| {
        let counts = what == "kind" || rules.kind(kind).layer.name() == what;
        total.saturating_add(if counts { world.kinds_gone(kind) } else { 0 })
    };
    call.give_int(match (&*what, name) {
        ("gem", Some(name)) => world.gems_gone(rules.find_gem(&name)?),
        ("gem", None) => (0..rules.gems.len()).map(|gem| world.gems_gone(GemId::new(gem))).fold(0, i64::saturating_add),
        (_, Some(name)) => rules.find_kinds(&name)?.iter().fold(0, of_kind),
        (_, None) => (0..rules.kinds.len()).map(|kind| KindId(kind as u8)).fold(0, of_kind),
    })
}

fn add_score(cx: &mut Context, call: &mut Call) -> Result<()> {
    let points = if let Value::Int(_) = call.peek() { call.int()? } else { call.number()?.floor() as i64 };
    let cells = call.optional(|call| call.cells(cx.world().board()))?.unwrap_or_default();
    cx.charge(WORK_PER_EVENT)?;
    if let Some(running) = cx.running().filter(|_| points != 0) {
        cx.world_mut().award(running.callback, points, cells);
    }
    Ok(())
}

/// What is `left` of a limit, with `more`.
fn extended(more: i64, left: Option<u32>, field: &str) -> Result<u32> {
    let no_limit = || {
        Fault::new(format!("this game has no limit on {field}"))
            .help(format!("set `{field}` in `rules.game` or the level"))
    };
    Ok(i64::from(left.ok_or_else(no_limit)?).saturating_add(more).clamp(0, u32::MAX.into()) as u32)
}

/// What `game.set` is given for anything but the game.
#[derive(Default)]
struct Setting {
    enabled: Option<bool>,
    weight: Option<f64>,
}

fn set(cx: &mut Context, call: &mut Call) -> Result<()> {
    let what = call.text()?;
    let changeable = schema::changeable(&what)?;
    if what == "game" {
        // The game has no name, but may be given one so that every call reads alike.
        if !matches!(call.peek(), Value::Table(_)) {
            call.optional(Call::text)?;
        }
        return set_game(cx, &call.options(changeable)?);
    }
    let name = call.text()?;
    if what == "timer" {
        return time::set_timer(cx, &name, &call.options(changeable)?);
    }
    let is_weighed = matches!(&*what, "gem" | "piece");
    let setting = match call.peek() {
        Value::Table(table) if let Some(setting) = usual_setting(call.stack, table, is_weighed) => setting,
        _ => call.options(changeable).map(|it| Setting { enabled: it.flag("enabled"), weight: it.number("weight") })?,
    };
    let (rules, world, weight) = (cx.rules, cx.world_mut(), setting.weight.map(Rules::weight));
    match &*what {
        "gem" => {
            let gem = rules.find_gem(&name)?;
            if let Some(weight) = weight {
                world.set_gem_weight(gem, weight);
            }
        }
        "piece" => {
            let kind = rules.find_kind(Some(Layer::Piece), &name)?;
            if let Some(weight) = weight {
                world.set_kind_weight(kind, weight);
            }
        }
        _ => {
            let switch = rules.find_switch(&what, &name)?;
            if let Some(on) = setting.enabled {
                world.set_switch(switch, on);
            }
        }
    }
    Ok(())
}

/// Reads a table that holds nothing but a valid field, without copying it. Any other is left to the schema.
fn usual_setting(stack: &mut Stack, table: Table, is_weighed: bool) -> Option<Setting> {
    let mut setting = Setting::default();
    let read = stack.for_each(table, |_, key, value| {
        let Value::Text(key) = key else { return Err(()) };
        match (key.bytes, is_weighed, value) {
            (b"enabled", false, Value::Bool(on)) => setting.enabled = Some(on),
            (b"weight", true, Value::Int(weight)) => setting.weight = Some(weight as f64),
            (b"weight", true, Value::Float(weight)) => setting.weight = Some(weight),
            _ => return Err(()),
        }
        Ok(())
    });
    let is_valid = read.is_ok() && setting.weight.is_none_or(|weight| (0.0..=schema::MAX_WEIGHT).contains(&weight));
    is_valid.then_some(setting)
}

fn set_game(cx: &mut Context, fields: &Fields) -> Result<()> {
    let mut routes = cx.world().routes().clone();
    cx.charge(WORK_PER_EVENT * (1 + routes.links.len()))?;
    routes.read_gravity(fields);
    routes.check_directions(cx.world().board().tiling())?;
    if routes != *cx.world().routes() {
        permit(Some(cx), "game.set", Change)?.world_mut().reroute(routes);
    }
    if let Some(name) = fields.text("theme") {
        let theme = cx.rules.find_theme(name)?;
        cx.world_mut().set_theme(Some(theme));
    }
    Ok(())
}

fn legal_moves(cx: &mut Context, call: &mut Call) -> Result<()> {
    let moves = requests::legal_moves(cx)?;
    cx.charge(WORK_PER_MOVE * moves.len())?;
    let list = call.stack.new_table(moves.len(), 0);
    for (index, legal) in (1..).zip(moves) {
        call.stack.set_item(list, index, |stack| stack.new_copy(Copied::Move(legal)));
    }
    call.give(Value::Table(list))
}

fn preview(cx: &mut Context, call: &mut Call) -> Result<()> {
    let given = call.value();
    let candidate = read_move(call.stack, cx.rules, given)?;
    let Some(matches) = requests::preview(cx, &candidate)? else { return call.give(Value::Nil) };
    let list = call.stack.new_table(matches.len(), 0);
    for (index, found) in (1..).zip(matches.iter()) {
        call.stack.scope(|stack| {
            match_table(stack, cx.rules, found).map(|table| stack.set(list, Value::Int(index), Value::Table(table)))
        })?;
    }
    call.give(Value::Table(list))
}

fn match_table<'s>(stack: &mut Stack<'s>, rules: &Rules, found: &Match) -> Result<Table<'s>> {
    let fields = [
        ("rule", stack.text(&rules.match_rule(found.rule).name)),
        ("gem", found.gem.map_or(Value::Nil, |gem| stack.text(&rules.gem(gem).name))),
        ("size", Value::Int(found.cells.len() as i64)),
        ("cells", cell_list(stack, &found.cells.iter().collect::<Vec<_>>())?),
    ];
    let table = stack.new_table(0, fields.len());
    for (name, value) in fields {
        stack.set_field(table, name, value);
    }
    Ok(table)
}
