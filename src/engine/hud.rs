//! What scripts show and do not play: the items of `hud` handlers.

use super::context::{Access, Context};
use super::exchange::Answer;
use super::handlers::is_due;
use super::item::Item;
use super::item_reader::{ItemReader, ShownOn};
use crate::fault::Result;
use crate::rules::Hook;

/// Those inside them do not count.
const MAX_TOP_ITEMS: usize = 32;

pub fn items(cx: &mut Context) -> Result<Vec<Item>> {
    let mut reader = ItemReader::new(ShownOn::Panel);
    let mut items = Vec::new();
    for handler in cx.rules.handlers(Hook::Hud) {
        if !is_due(cx, handler) {
            continue;
        }
        let (callback, mut list) = (handler.callback, Vec::new());
        cx.reading(|cx| cx.run(callback, Access::Read, &[], Answer::List(&mut list)))?;
        items.extend(reader.read(cx, callback, &list)?);
        if items.len() > MAX_TOP_ITEMS {
            return Err(cx.bad_result(callback, &format!("fewer items: the panel holds {MAX_TOP_ITEMS}")));
        }
    }
    Ok(items)
}
