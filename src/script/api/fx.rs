//! `fx`: sounds and effects. They are events and nothing more, so they never change a game.
//!
//! Arguments are checked even when nobody watches, so that a fault shows in tests too.

use super::call::Call;
use super::module::Module;
use crate::board::{MAX_SIDE, Pos};
use crate::engine::Access::Choose;
use crate::engine::{Context, Flight, Fx, Icon};
use crate::fault::Result;
use crate::rules::Rgb;

/// Each effect may become an event, and the budget is what bounds those.
const WORK_PER_EFFECT: usize = 500;
const USUAL_RADIUS: f64 = 1.0;
const USUAL_SHAKE: f64 = 0.5;
const LONGEST_PAUSE: f64 = 3.0;

pub fn fill(module: &Module) -> mlua::Result<()> {
    module.add("sound", Choose, |cx, call| {
        let sound = cx.rules.find_sound(&call.text()?)?;
        show(cx, || Fx::Sound(sound))
    })?;
    module.add("text", Choose, |cx, call| {
        let text = call.phrase()?;
        let at = Some(place(cx, call)?);
        let color = color(cx, call)?;
        show(cx, || Fx::Text { text: text(), at, color })
    })?;
    module.add("banner", Choose, |cx, call| {
        let text = call.phrase()?;
        let color = color(cx, call)?;
        show(cx, || Fx::Text { text: text(), at: None, color })
    })?;
    module.add("beam", Choose, |cx, call| {
        let beam = Fx::Beam { from: place(cx, call)?, to: place(cx, call)?, color: color(cx, call)? };
        show(cx, || beam)
    })?;
    module.add("burst", Choose, |cx, call| {
        let at = place(cx, call)?;
        let radius = call.optional(Call::number)?.unwrap_or(USUAL_RADIUS).clamp(0.0, MAX_SIDE.into()) as f32;
        let color = color(cx, call)?;
        show(cx, || Fx::Burst { at, radius, color })
    })?;
    module.add("shake", Choose, |cx, call| {
        let strength = call.optional(Call::number)?.unwrap_or(USUAL_SHAKE).clamp(0.0, 1.0) as f32;
        show(cx, || Fx::Shake(strength))
    })?;
    module.add("glow", Choose, |cx, call| {
        let color = color(cx, call)?;
        show(cx, || Fx::Glow(color))
    })?;
    motion(module)
}

fn motion(module: &Module) -> mlua::Result<()> {
    module.add("fly", Choose, |cx, call| {
        let site = call.stack.calling_line();
        let picture = Icon::read(cx, &call.text()?, site.as_ref())?;
        let (from, to) = (place(cx, call)?, place(cx, call)?);
        let animation = call.optional(Call::text)?.map(|name| cx.rules.find_animation(&name)).transpose()?;
        show(cx, || Fx::Fly(Box::new(Flight { picture, from, to, animation })))
    })?;
    module.add("pause", Choose, |cx, call| {
        let seconds = call.number()?.clamp(0.0, LONGEST_PAUSE) as f32;
        show(cx, || Fx::Pause(seconds))
    })?;
    module.add("animate", Choose, |cx, call| {
        let animation = cx.rules.find_animation(&call.text()?)?;
        let at = place(cx, call)?;
        show(cx, || Fx::Animate { animation, at })
    })
}

#[inline]
fn show(cx: &mut Context, effect: impl FnOnce() -> Fx) -> Result<()> {
    cx.charge(WORK_PER_EFFECT)?;
    cx.world_mut().show(effect);
    Ok(())
}

/// A cell, moved to the nearest one within the board's edges.
fn place(cx: &Context, call: &mut Call) -> Result<Pos> {
    let [x, y] = call.spot()?;
    let board = cx.world().board();
    let within = |number: i64, side: u8| (number.clamp(1, side.into()) - 1) as u8;
    Ok(Pos::new(within(x, board.width()), within(y, board.height())))
}

fn color(cx: &Context, call: &mut Call) -> Result<Option<Rgb>> {
    call.optional(Call::text)?.map(|color| cx.rules.read_color(&color)).transpose()
}
