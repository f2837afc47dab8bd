//! `game`: the score, the limits, the rules that change in play, and moves.

use mlua::{Table, Value};

use super::{Args, Module};
use crate::board::{GemId, KindId, Layer, Match};
use crate::engine::{Award, Event, Move};
use crate::fault::Fault;
use crate::rules::{Fields, Rules, schema};
use crate::script::Access::{Change, Choose, Judge, Read};
use crate::script::Scripts;

/// Each award may become an event, and the budget is what bounds those.
const WORK_PER_AWARD: usize = 200;

pub(super) fn fill(module: &Module) -> mlua::Result<()> {
    module.add("score", Read, |scripts, _| Ok(scripts.world().score))?;
    module.add("status", Read, |scripts, _| Ok(scripts.world().status.name()))?;
    module.add("wave", Read, |scripts, _| Ok(scripts.world().turn.wave_in_progress()))?;
    module.add("stars", Read, |scripts, _| Ok(scripts.world().stars))?;
    module.add("moves_made", Read, |scripts, _| Ok(scripts.world().moves_made))?;
    module.add("moves_left", Read, |scripts, _| Ok(scripts.world().moves_left))?;
    module.add("time_left", Read, time_left)?;
    module.add("gravity", Read, |scripts, _| Ok(scripts.world().tuning.routes().gravity.name()))?;
    module.add("level", Read, |scripts, _| {
        Ok(scripts.world().level.map(|level| scripts.rules().levels[level].id.clone()))
    })?;
    module.add("gems", Read, |scripts, _| {
        let is_dealt = |&gem: &GemId| scripts.world().tuning.gem_weight(gem) > 0;
        let dealt = (0..scripts.rules().gems.len()).map(GemId::new).filter(is_dealt);
        scripts.lua.create_sequence_from(dealt.map(|gem| &*scripts.rules().gem(gem).name))
    })?;
    module.add("cleared", Read, cleared)?;

    module.add("add_score", Choose, add_score)?;
    module.add("add_moves", Choose, |scripts, args| {
        let moves = args.int()?;
        extend(&mut scripts.world_mut().moves_left, moves, "moves")
    })?;
    module.add("add_time", Choose, |scripts, args| {
        let millis = (args.number()? * 1000.0).round() as i64;
        extend(&mut scripts.world_mut().time_left, millis, "time")
    })?;
    module.add("set", Choose, set)?;

    module.add("legal_moves", Read, |scripts, _| {
        let moves = scripts.ask_referee(|referee| referee.legal_moves(scripts))?;
        scripts.charge(50 * moves.len())?;
        scripts.lua.create_sequence_from(moves.into_iter().map(|legal| scripts.copy(legal)))
    })?;
    module.add("preview", Read, |scripts, args| {
        let candidate = scripts.read_move(&args.value())?;
        let Some(matches) = scripts.ask_referee(|referee| referee.preview(scripts, &candidate))? else {
            return Ok(None);
        };
        let tables = matches.iter().map(|found| match_table(scripts, found)).collect::<mlua::Result<Vec<_>>>()?;
        scripts.lua.create_sequence_from(tables).map(Some)
    })?;
    module.add("play", Change, |scripts, args| match scripts.read_move(&args.value())? {
        Move::Wait(_) => {
            Err(Fault::new("a script cannot play `wait`").help("`game.add_time` changes the clock").into())
        }
        reply => Ok(scripts.world_mut().turn.queue_reply(reply)?),
    })
}

fn time_left(scripts: &Scripts, _: &mut Args) -> mlua::Result<Option<f64>> {
    if scripts.host.frame.get().is_some_and(|frame| frame.access == Judge) {
        let fault = Fault::new("`game.time_left` cannot decide which moves are legal: that holds while time passes");
        return Err(fault.help("look at the clock in `turn_end`, and switch the move with `game.set`").into());
    }
    Ok(scripts.world().time_left.map(|millis| f64::from(millis) / 1000.0))
}

fn cleared(scripts: &Scripts, args: &mut Args) -> mlua::Result<i64> {
    const SORTS: [&str; 5] = ["gem", "kind", "piece", "floor", "cover"];
    let (rules, what, name) = (scripts.rules(), args.text()?, args.optional(Args::text)?);
    let tallies = &scripts.world().tallies;
    if what == "gem" {
        let all = || Ok(tallies.gems.iter().copied().fold(0, i64::saturating_add));
        return name.map_or_else(all, |name| Ok(tallies.gems[rules.find_gem(&name)?.index()]));
    }
    if !SORTS.contains(&&*what) {
        return Err(Fault::unknown("thing to count", &what, "", SORTS).into());
    }
    let named = name.map(|name| rules.find_kinds(&name)).transpose()?;
    let counts = |&(kind, _): &(KindId, i64)| {
        named.is_none_or(|named| named.contains(kind)) && (what == "kind" || rules.kind(kind).layer.name() == what)
    };
    let by_kind = (0..=u8::MAX).map(KindId).zip(tallies.kinds.iter().copied());
    Ok(by_kind.filter(counts).map(|(_, count)| count).fold(0, i64::saturating_add))
}

fn add_score(scripts: &Scripts, args: &mut Args) -> mlua::Result<()> {
    let points = if args.peek().is_integer() { args.int()? } else { args.number()?.floor() as i64 };
    let cells = args.optional(Args::cells)?.unwrap_or_default();
    scripts.charge(WORK_PER_AWARD)?;
    if let Some(frame) = scripts.host.frame.get().filter(|_| points != 0) {
        let mut world = scripts.world_mut();
        world.score = world.score.saturating_add(points);
        world.credit(frame.callback, points);
        let credits = || vec![(frame.callback, points)];
        world.sink.emit(|| Event::Scored(Award { points, credits: credits(), cause: None, for_match: false, cells }));
    }
    Ok(())
}

fn extend(limit: &mut Option<u32>, by: i64, field: &str) -> mlua::Result<()> {
    let no_limit = || {
        Fault::new(format!("this game has no limit on {field}"))
            .help(format!("set `{field}` in `rules.game` or the level"))
    };
    let left = limit.as_mut().ok_or_else(no_limit)?;
    *left = i64::from(*left).saturating_add(by).clamp(0, u32::MAX.into()) as u32;
    Ok(())
}

fn set(scripts: &Scripts, args: &mut Args) -> mlua::Result<()> {
    let (rules, what) = (scripts.rules(), args.text()?);
    let changeable = schema::changeable(&what)?;
    // The game has no name, but may be given one so that every call reads alike.
    let name = if what == "game" { args.optional_name()? } else { args.text()? };
    let fields = args.options(changeable)?;
    let weight = fields.number("weight").map(Rules::weight);
    let world = &mut *scripts.world_mut();
    match &*what {
        "game" => return set_game(scripts, world, &fields),
        "gem" => {
            let gem = rules.find_gem(&name)?;
            weight.into_iter().for_each(|weight| world.tuning.set_gem_weight(gem, weight));
        }
        "piece" => {
            let kind = rules.find_kind(Some(Layer::Piece), &name)?;
            weight.into_iter().for_each(|weight| world.tuning.set_kind_weight(kind, weight));
        }
        _ => {
            let switch = rules.find_switch(&what, &name)?;
            if let Some(on) = fields.flag("enabled").filter(|&on| on != world.tuning.is_on(switch)) {
                world.tuning.set_switch(rules, switch, on);
                world.turn.stirred |= on && what == "match";
            }
        }
    }
    Ok(())
}

fn set_game(scripts: &Scripts, world: &mut crate::engine::World, fields: &Fields) -> mlua::Result<()> {
    let mut routes = world.tuning.routes().clone();
    scripts.charge(WORK_PER_AWARD * (1 + routes.links.len()))?;
    routes.read_gravity(fields);
    if routes != *world.tuning.routes() {
        scripts.host.permit("game.set", Change)?;
        world.reroute(routes);
    }
    if let Some(name) = fields.text("theme") {
        world.set_theme(Some(scripts.rules().find_theme(name)?));
    }
    Ok(())
}

fn match_table(scripts: &Scripts, found: &Match) -> mlua::Result<Table> {
    let (rules, table) = (scripts.rules(), scripts.lua.create_table()?);
    table.raw_set("rule", &*rules.match_rule(found.rule).name)?;
    table.raw_set("gem", found.gem.map(|gem| &*rules.gem(gem).name))?;
    table.raw_set("size", found.cells.len())?;
    table.raw_set("cells", scripts.cell_list(found.cells.iter().collect())?)?;
    Ok(table)
}

impl Args<'_> {
    fn optional_name(&mut self) -> mlua::Result<String> {
        if matches!(self.peek(), Value::Table(_)) {
            Ok(String::new())
        } else {
            Ok(self.optional(Self::text)?.unwrap_or_default())
        }
    }
}
