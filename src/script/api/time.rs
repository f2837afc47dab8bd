//! `game`: the clock and the timers.

use super::call::Call;
use super::module::Module;
use crate::engine::Access::{Judge, Read};
use crate::engine::Context;
use crate::fault::{Fault, Result};
use crate::rules::{Fields, MILLIS_PER_SECOND, millis};
use crate::script::boundary::Value;

pub fn fill(module: &Module) -> mlua::Result<()> {
    module.add("time_left", Read, |cx, call| give_seconds(cx, call, cx.world().time_left().map(u64::from)))?;
    module.add("time", Read, |cx, call| {
        if !cx.world().is_timed() {
            call.host.has_read_idle_clock.set(true);
        }
        give_seconds(cx, call, Some(cx.world().elapsed()))
    })?;
    module.add("timer", Read, |cx, call| {
        let timer = cx.rules.find_timer(&call.text()?)?;
        give_seconds(cx, call, cx.world().until_firing(timer).map(u64::from))
    })
}

fn give_seconds(cx: &Context, call: &mut Call, millis: Option<u64>) -> Result<()> {
    if cx.running().is_some_and(|running| running.access == Judge) {
        let function = call.function;
        let fault =
            Fault::new(format!("`{function}` cannot decide which moves are legal: that holds while time passes"));
        return Err(fault.help("look at the clock in `turn_end`, and switch the move with `game.set`"));
    }
    call.give(millis.map_or(Value::Nil, |millis| Value::Float(millis as f64 / MILLIS_PER_SECOND)))
}

/// What `game.set` does to a timer.
pub fn set_timer(cx: &mut Context, name: &str, fields: &Fields) -> Result<()> {
    let timer = cx.rules.find_timer(name)?;
    if let Some(on) = fields.flag("enabled") {
        let switch = cx.rules.timers[timer].switch;
        cx.world_mut().set_switch(switch, on);
    }
    cx.world_mut().restart_timer(timer, fields.number("every").map(millis));
    Ok(())
}
