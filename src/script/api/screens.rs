//! The functions of `game` for screens, and for what outlives a game.

use super::call::Call;
use super::module::Module;
use crate::engine::Access::{Choose, Page, Read};
use crate::engine::Context;
use crate::fault::{Fault, Result};
use crate::script::boundary::Value;

pub fn fill(module: &Module) -> mlua::Result<()> {
    module.add("show", Choose, show)?;
    module.add("screen", Read, |cx, call| match cx.world().screen_name() {
        Some(name) => call.give_text(name),
        None => call.give(Value::Nil),
    })?;
    module.add("award", Choose, |cx, call| {
        cx.charge(cx.rules.badges.len())?;
        let badge = cx.rules.find_badge(&call.name()?)?;
        cx.world_mut().award_badge(badge);
        Ok(())
    })?;
    module.add("stars", Page, |cx, call| call.give_int(cx.world().stars()))?;
    module.add("date", Page, |cx, call| call.give_text(&cx.world().date().to_string()))
}

fn show(cx: &mut Context, call: &mut Call) -> Result<()> {
    cx.charge(cx.rules.screens.len())?;
    let screen = call.optional(Call::name)?.map(|name| cx.rules.find_screen(&name)).transpose()?;
    if let Some(page) = screen.map(|id| cx.rules.screen(id)).filter(|screen| screen.menu.is_some()) {
        let fault = Fault::new(format!("screen {:?} has a `menu`, so it is a page outside any game", page.name));
        return Err(fault.help("declare another screen for the game; both may call one function for their items"));
    }
    cx.world_mut().set_screen(screen);
    Ok(())
}
