//! What a running script may ask for that depends on the rules of play, and so may run other scripts.

use super::context::Context;
use super::world::{Move, World};
use super::{deal, legality, listing, screens};
use crate::board::{Matches, Pos};
use crate::fault::Result;

pub fn legal_moves(cx: &mut Context) -> Result<Vec<Move>> {
    let mut moves = Vec::new();
    cx.request(|cx| listing::list(cx, &mut moves))?;
    Ok(moves)
}

/// The matches that the move would make at once, or `None` if it is illegal.
pub fn preview(cx: &mut Context, candidate: &Move) -> Result<Option<Matches>> {
    cx.request(|cx| {
        let Some(rule) = candidate.rule() else { return Ok(None) };
        if screens::refusal(cx, candidate)?.is_some() {
            return Ok(None);
        }
        let mut matches = Matches::default();
        legality::matches_after(cx, cx.rules.move_rule(rule), candidate, &mut matches)?;
        Ok(Some(matches))
    })
}

/// Returns whether the board now has a move and no match.
pub fn deal(cx: &mut Context, cells: &[Pos]) -> Result<bool> {
    cx.request(|cx| deal::deal(cx, cells))
}

/// Returns whether it found an order that has a move and no match.
pub fn shuffle(cx: &mut Context, cells: &[Pos]) -> Result<bool> {
    cx.request(|cx| deal::shuffle(cx, cells))
}

/// Goes to another level. A script may catch a fault with `pcall`, and must not find half a level.
pub fn load_level(cx: &mut Context, level: usize) -> Result<()> {
    World::all_or_nothing(cx, |cx| {
        cx.world.enter_level(level);
        cx.request(|cx| deal::lay(cx, &cx.rules.levels[level].setup.layout))
    })
}
