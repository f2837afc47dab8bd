//! `fx`: sounds and effects. They are events and nothing more, so they never change a game.

use super::{Args, Module};
use crate::board::{MAX_SIDE, Pos};
use crate::engine::{Event, Fx};
use crate::rules::Rgb;
use crate::script::Access::Choose;
use crate::script::Scripts;
use crate::script::panel::clipped;

/// Each effect may become an event, and the budget is what bounds those.
const WORK_PER_EFFECT: usize = 500;

pub(super) fn fill(module: &Module) -> mlua::Result<()> {
    let add = |name, effect: fn(&Scripts, &mut Args) -> mlua::Result<Fx>| {
        // Arguments are checked even when nobody watches, so that a fault shows in tests too.
        module.add(name, Choose, move |scripts, args| {
            let effect = effect(scripts, args)?;
            scripts.charge(WORK_PER_EFFECT)?;
            scripts.world_mut().sink.emit(|| Event::Fx(effect));
            Ok(())
        })
    };
    add("sound", |scripts, args| Ok(Fx::Sound(scripts.rules().find_sound(&args.text()?)?)))?;
    add("text", |scripts, args| {
        Ok(Fx::Text { text: clipped(&args.name()?), at: Some(place(scripts, args)?), color: color(scripts, args)? })
    })?;
    add("banner", |scripts, args| {
        Ok(Fx::Text { text: clipped(&args.name()?), at: None, color: color(scripts, args)? })
    })?;
    add("beam", |scripts, args| {
        Ok(Fx::Beam { from: place(scripts, args)?, to: place(scripts, args)?, color: color(scripts, args)? })
    })?;
    add("burst", |scripts, args| {
        let (at, radius) = (place(scripts, args)?, args.optional(Args::number)?.unwrap_or(1.0));
        Ok(Fx::Burst { at, radius: radius.clamp(0.0, MAX_SIDE.into()) as f32, color: color(scripts, args)? })
    })?;
    add("shake", |_, args| Ok(Fx::Shake(args.optional(Args::number)?.unwrap_or(0.5).clamp(0.0, 1.0) as f32)))?;
    add("glow", |scripts, args| Ok(Fx::Glow(color(scripts, args)?)))
}

/// A cell, moved to the nearest one within the board's edges.
fn place(scripts: &Scripts, args: &mut Args) -> mlua::Result<Pos> {
    let [x, y] = args.spot()?;
    let board = &scripts.world().board;
    let within = |number: i64, side: u8| (number.clamp(1, side.into()) - 1) as u8;
    Ok(Pos::new(within(x, board.width()), within(y, board.height())))
}

fn color(scripts: &Scripts, args: &mut Args) -> mlua::Result<Option<Rgb>> {
    Ok(args.optional(Args::text)?.map(|color| scripts.rules().read_color(&color)).transpose()?)
}
