//! Draws the scripts' screens and the result card, and says what may be played while a screen is open.

use super::context::{Access, Context};
use super::exchange::{Answer, Argument};
use super::handlers::is_due;
use super::item::{Item, OpenScreen};
use super::item_reader::{ItemReader, ShownOn};
use super::legality;
use super::world::{Move, Refusal, Status};
use crate::fault::{Fault, Result};
use crate::rules::{CallbackId, Data, Hook, ScreenId};

pub fn draw(cx: &mut Context, id: ScreenId) -> Result<OpenScreen> {
    let screen = cx.rules.screen(id);
    let (surface, access) =
        if screen.menu.is_some() { (ShownOn::Page, Access::Page) } else { (ShownOn::Screen, Access::Read) };
    let items = ask_for_items(cx, screen.draw, access, &[], &mut ItemReader::new(surface))?;
    Ok(OpenScreen { name: screen.name.clone(), title: screen.title.clone(), items })
}

/// What the `result` handlers put on the card of a game that is over.
pub fn result_items(cx: &mut Context) -> Result<Vec<Item>> {
    let mut reader = ItemReader::new(ShownOn::ResultCard);
    let mut items = Vec::new();
    let status = [Argument::Text(cx.world.status().name())];
    for handler in cx.rules.handlers(Hook::Result) {
        if is_due(cx, handler) {
            items.extend(ask_for_items(cx, handler.callback, Access::Read, &status, &mut reader)?);
        }
    }
    Ok(items)
}

fn ask_for_items(
    cx: &mut Context,
    callback: CallbackId,
    access: Access,
    arguments: &[Argument],
    reader: &mut ItemReader,
) -> Result<Vec<Item>> {
    let mut said = None;
    cx.reading(|cx| cx.run(callback, access, arguments, Answer::Data(&mut said)))?;
    match said {
        None | Some(Data::Bool(false)) => Ok(Vec::new()),
        Some(Data::Table(table)) if table.named.is_empty() => reader.read(cx, callback, &table.list),
        Some(Data::Table(_)) => Err(cx.bad_result(callback, "a list, so put each item in another pair of braces")),
        Some(other) => Err(cx.bad_result(callback, &format!("a list, not {}", other.describe()))),
    }
}

/// Adds the moves of the screen's enabled buttons and cards that their own rules allow, each once.
#[cold]
pub fn list(cx: &mut Context, id: ScreenId, moves: &mut Vec<Move>) -> Result<()> {
    let screen = draw(cx, id)?;
    cx.reading(|cx| {
        for offered in Item::all(&screen.items).filter_map(Item::playable) {
            if !moves.contains(offered) && legality::refusal(cx, offered)?.is_none() {
                moves.push(offered.clone());
            }
        }
        Ok(())
    })
}

/// As [`list`], for a game that is about to wait for the player, who must have something to press.
#[cold]
pub fn offer(cx: &mut Context, id: ScreenId, moves: &mut Vec<Move>) -> Result<()> {
    moves.clear();
    list(cx, id, moves)?;
    if moves.is_empty() {
        let screen = cx.rules.screen(id);
        let fault = Fault::new(format!("screen {:?} has no legal move, so the player could never leave", screen.name))
            .help("give it an enabled button whose move is legal, and call `game.show(nil)` in that move's `apply`");
        return Err(cx.script().quote(fault.at(cx.rules.callback(screen.draw).site.clone())));
    }
    Ok(())
}

/// Why the player may not make this move now, if so. A screen does not bind the moves that scripts play.
pub fn refusal(cx: &mut Context, candidate: &Move) -> Result<Option<Refusal>> {
    let is_choice = cx.world.status() == Status::Playing && candidate.rule().is_some();
    if let Some(id) = cx.world.screen().filter(|_| is_choice)
        && !Item::all(&draw(cx, id)?.items).any(|item| item.playable() == Some(candidate))
    {
        return Ok(Some(Refusal::NotOnScreen));
    }
    legality::refusal(cx, candidate)
}
