//! The move `wait`: time passes, and timers fire on the way. Waits in a row equal one wait of their sum.

use super::context::{Access, Context};
use super::exchange::Answer;
use super::world::{Event, Move, Phase, Wait, World};
use crate::budget::MOST_WORK;
use crate::fault::{Fault, Result};

/// Each firing has a move's limits to itself, so only these bound a long wait.
const MOST_FIRINGS: u32 = 100_000;
const MOST_WORK_A_WAIT: u64 = 40 * MOST_WORK;

pub fn begin(world: &mut World, millis: u32) {
    if world.reaches_alarm(millis) {
        let turn = world.turn_mut();
        turn.wait = Some(Wait { left: millis, ..Wait::default() });
        turn.phase = Phase::Clock;
    } else {
        world.pass_time(millis);
    }
}

/// Lets time pass up to the next alarm, and sets that off. Returns what the resolver does next.
#[inline(never)]
pub fn go_on(cx: &mut Context, legal: &mut Vec<Move>) -> Result<Phase> {
    let Some(mut wait) = cx.world.turn_mut().wait.take() else { return Ok(Phase::Rest) };
    let had_time = cx.world.time_left() != Some(0);
    wait.left -= cx.world.pass_time(wait.left);
    if let Some(timer) = cx.world.due_timer() {
        legal.clear();
        return fire(cx, timer, wait).map(|()| Phase::Waves);
    }
    if !had_time || cx.world.time_left() != Some(0) {
        return Ok(Phase::Rest);
    }
    // With a limit alone, the rest of the wait is dropped even if a script goes on with the game: records rely on it.
    let keeps_time = cx.rules.tempo.needs_time;
    let turn = cx.world.turn_mut();
    turn.reset();
    turn.wait = keeps_time.then_some(wait);
    cx.budget.note_peak();
    cx.budget.arm();
    Ok(Phase::Verdict)
}

fn fire(cx: &mut Context, timer: usize, wait: Wait) -> Result<()> {
    let wait = Wait { firings: wait.firings + 1, work: wait.work + cx.budget.spent().work, ..wait };
    let declared = &cx.rules.timers[timer];
    if wait.firings > MOST_FIRINGS || wait.work > MOST_WORK_A_WAIT {
        let message = format!(
            "timer {:?} fires too often for one wait: it was stopped at firing {}",
            declared.name, wait.firings
        );
        let fault = Fault::new(message).at(cx.rules.callback(declared.run).site.clone());
        return Err(fault.help("give it a longer `every`, or wait in several shorter steps"));
    }
    cx.budget.note_peak();
    cx.budget.arm();
    cx.world.restart_timer(timer, None);
    cx.world.announce(|| Event::Fired(timer));
    let turn = cx.world.turn_mut();
    turn.begin_firing();
    turn.wait = Some(wait);
    cx.run(declared.run, Access::Change, &[], Answer::Ignored)
}

/// What follows when the board has come to rest, and the game goes on.
#[inline]
pub fn after_rest(world: &mut World) -> Phase {
    if world.turn().wait.is_some_and(|wait| wait.left > 0 || world.due_timer().is_some()) {
        return Phase::Clock;
    }
    world.turn_mut().wait = None;
    Phase::Rest
}

/// Timers that are due at the last moment fire first, and one of them may add time.
#[inline]
pub fn is_out_of_time(world: &World) -> bool {
    world.time_left() == Some(0) && !(world.turn().wait.is_some() && world.due_timer().is_some())
}
