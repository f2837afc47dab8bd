//! Runs the handlers of events, and gives their answers a meaning.

use super::context::{Access, Context, Running};
use super::exchange::{Answer, Argument, Clear, Scalar};
use super::world::{Award, Move, Placed, Refusal, Source};
use crate::board::Pos;
use crate::fault::Result;
use crate::language::Phrase;
use crate::rules::{CallbackId, Cause, Handler, Hook, Patch};

/// Each handler is looked at in its turn, so one may switch off the next.
#[inline(always)]
pub fn is_due(cx: &Context, handler: &Handler) -> bool {
    cx.world.is_on(handler.switch)
        && handler.waves.as_ref().is_none_or(|waves| waves.iter().any(|&wave| wave == cx.world.turn().wave))
        && handler.needs.as_ref().is_none_or(|kinds| cx.world.board().may_hold(kinds))
}

#[inline]
pub fn any_is_due(cx: &Context, hook: Hook) -> bool {
    cx.rules.handlers(hook).iter().any(|handler| is_due(cx, handler))
}

/// Runs the handlers of an event that has no result.
#[inline]
pub fn notify(cx: &mut Context, hook: Hook, arguments: &[Argument]) -> Result<()> {
    for handler in cx.rules.handlers(hook) {
        if is_due(cx, handler) {
            cx.run(handler.callback, Access::Change, arguments, Answer::Ignored)?;
        }
    }
    Ok(())
}

/// Runs the `score` chain, and adds the result to the score.
#[inline]
pub fn score(cx: &mut Context, clear: Clear) -> Result<()> {
    let mut credits = Vec::new();
    let mut arguments = [Argument::Clear(clear), Argument::Int(0)];
    let mut points = 0i64;
    for handler in cx.rules.handlers(Hook::Score) {
        if !is_due(cx, handler) || (handler.min_size > 0 && clear.cells().len() < handler.min_size) {
            continue;
        }
        let said = cx.ask(handler.callback, Access::Change, &arguments)?;
        arguments[0] = Argument::SameClear;
        let total = match said.floor() {
            Some(total) => total,
            None if said == Scalar::Nil => continue,
            None => return Err(cx.bad_result(handler.callback, &format!("a number or nil, not {}", said.describe()))),
        };
        // Only the last result is rounded down.
        arguments[1] = if let Scalar::Float(exact) = said { Argument::Float(exact) } else { Argument::Int(total) };
        let added = total.saturating_sub(points);
        cx.world.credit(handler.callback, added);
        if added != 0 && cx.world.is_watched() {
            credits.push((handler.callback, added));
        }
        points = total;
    }
    cx.world.add_points(points, || Award {
        points,
        credits,
        cause: Some(clear.cause().clone()),
        for_match: matches!(clear, Clear::Match(_)),
        cells: clear.cells().iter().collect(),
    });
    Ok(())
}

/// What the first `allow` handler to veto the move says.
pub fn first_veto(cx: &mut Context, candidate: &Move) -> Result<Option<Refusal>> {
    for handler in cx.rules.handlers(Hook::Allow) {
        if is_due(cx, handler)
            && let (Scalar::Bool(false), reason) = judge(cx, handler.callback, candidate)?
        {
            return Ok(Some(Refusal::Vetoed(handler.callback, reason)));
        }
    }
    Ok(None)
}

/// Asks `legal` or `allow` for its answer, and its reason. A reason that is no text is ignored.
#[inline]
pub fn judge(cx: &mut Context, callback: CallbackId, candidate: &Move) -> Result<(Scalar, Option<Phrase>)> {
    let mut said = [Scalar::Nil, Scalar::Nil];
    cx.run(callback, Access::Judge, &[Argument::Move(candidate)], Answer::Scalars(&mut said))?;
    let [said, reason] = said;
    Ok((said, reason.phrase().unwrap_or_default()))
}

/// The piece that the first `spawn` handler to answer chooses for a source.
pub fn spawn(cx: &mut Context, source: Pos) -> Result<Option<Patch>> {
    let mut chosen = None;
    for handler in cx.rules.handlers(Hook::Spawn) {
        if chosen.is_none() && is_due(cx, handler) {
            cx.run(handler.callback, Access::Choose, &[Argument::Cell(source)], Answer::Piece(&mut chosen))?;
        }
    }
    Ok(chosen)
}

/// Runs `on_hit` or `on_clear`. Returns false if the callback did.
pub fn react(
    cx: &mut Context,
    callback: CallbackId,
    target: Placed,
    cause: &Cause,
    source: Option<Source>,
) -> Result<bool> {
    let mut said = [Scalar::Nil];
    let running = Running { callback, access: Access::Change, source: Some(target.source()) };
    cx.call(running, &[Argument::Piece(target), Argument::Hit(cause, source)], Answer::Scalars(&mut said))?;
    Ok(said != [Scalar::Bool(false)])
}
