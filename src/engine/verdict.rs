//! Lets the `verdict` handlers say how a game stands, and why it ended.

use super::context::{Access, Context};
use super::exchange::{Answer, Argument, Scalar};
use super::handlers::is_due;
use super::waiting;
use super::world::{Status, World};
use crate::fault::Result;
use crate::language::Phrase;
use crate::rules::{CallbackId, Hook};

/// Whether the moves or the time have run out. An open screen puts that off.
#[inline]
pub fn is_spent(world: &World) -> bool {
    (world.moves_left() == Some(0) || waiting::is_out_of_time(world)) && world.screen().is_none()
}

/// The handlers' word on `status`, which is what the goals and the limits give. A win beats a loss.
#[inline]
pub fn overrule(cx: &mut Context, status: Status) -> Result<Status> {
    if cx.rules.handlers(Hook::Verdict).is_empty() { Ok(status) } else { ask_each(cx, status) }
}

fn ask_each(cx: &mut Context, mut status: Status) -> Result<Status> {
    let mut is_by_limits = status != Status::Won;
    let mut reason = None;
    for handler in cx.rules.handlers(Hook::Verdict) {
        if !is_due(cx, handler) {
            continue;
        }
        let screen_before = cx.world.screen();
        match ask(cx, handler.callback, status)? {
            Some((Status::Lost, _)) if status == Status::Won => {}
            Some((verdict, why)) => {
                reason = why.or(reason.filter(|_| verdict == status));
                status = verdict;
                is_by_limits = false;
            }
            // A screen that opens as the moves run out keeps the game alive, and one that closes no longer does.
            None if is_by_limits && cx.world.screen() != screen_before => {
                status = if is_spent(cx.world) { Status::Lost } else { Status::Playing };
            }
            None => {}
        }
    }
    if let Some(reason) = reason.filter(|_| status != Status::Playing) {
        cx.world.set_reason(reason);
    }
    Ok(status)
}

/// The status that a handler names, if any, and its reason. A reason that is no text is ignored.
fn ask(cx: &mut Context, callback: CallbackId, status: Status) -> Result<Option<(Status, Option<Phrase>)>> {
    let mut answer = [Scalar::Nil, Scalar::Nil];
    cx.run(callback, Access::Change, &[Argument::Text(status.name())], Answer::Scalars(&mut answer))?;
    let [said, why] = answer;
    if !said.is_truthy() {
        return Ok(None);
    }
    let is_said = |status: &Status| matches!(&said, Scalar::Text(name) if name == status.name());
    let Some(verdict) = Status::ALL.into_iter().find(is_said) else {
        let wanted = format!("\"won\", \"lost\", \"playing\" or nil, not {}", said.describe());
        return Err(cx.bad_result(callback, &wanted));
    };
    let reason = why.phrase().map_err(|fault| cx.in_result(callback, fault))?;
    Ok(Some((verdict, reason)))
}
