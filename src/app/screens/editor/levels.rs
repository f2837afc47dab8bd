//! The tab of the pack's levels.

use super::action::{EditorAction, PackAction};
use super::bots::percent;
use super::workbench::Workbench;
use crate::design::editing::LevelFile;
use crate::language::{Phrase, tr};
use crate::ui::widgets::*;
use crate::view::Symbol;
use crate::view::palette::{BAD, PALE_GOLD};

const GAP: f32 = 5.0;

pub fn tab(bench: &Workbench, is_tall: bool) -> Vec<Widget<EditorAction>> {
    let (levels, current) = (bench.pack.levels(), bench.pack.index());
    let rows = levels.iter().enumerate().map(|(index, level)| {
        let standing = match bench.reading(index, |reading| reading.estimate()).flatten() {
            _ if !bench.can_be_played(index) => body(tr!("broken"), 16.0).colored(BAD),
            Some((estimate, _)) => body(percent(estimate.win_rate()), 16.0).colored(PALE_GOLD),
            None => space(),
        };
        let standing = standing.fitting(TextFit::Shrinks).right().width(58.0).narrowest(58.0).share(0.0);
        let name = strong(title_of(index, level), SMALL).left().growing();
        list_row([name, standing], index == current, EditorAction::Pack(PackAction::Choose(index))).height(40.0)
    });
    let scripted = bench.pack.scripted_levels().len();
    let remark = (scripted > 0).then(|| {
        let text = tr!(
            "{count} more level is in a script. Start from a copy to edit it."
                | "{count} more levels are in scripts. Start from a copy to edit one.",
            count = scripted
        );
        muted(text, 16.0)
    });
    let tool = |mark, name, action| small_symbol_button(mark, name, EditorAction::Pack(action));
    let tools = [
        tool(Symbol::Plus, tr!("Add a level"), PackAction::Add),
        tool(Symbol::Copy, tr!("Copy this level"), PackAction::Copy),
        tool(Symbol::Up, tr!("Move it earlier"), PackAction::MoveEarlier).disabled(current == 0),
        tool(Symbol::Down, tr!("Move it later"), PackAction::MoveLater).disabled(current + 1 == levels.len()),
        tool(Symbol::Bin, tr!("Delete this level"), PackAction::Delete).disabled(levels.len() == 1),
    ];
    let buttons = [
        small_button(Some(Symbol::Star), tr!("Surprise me"), EditorAction::Surprise),
        small_button(Some(Symbol::Copy), tr!("Start from a copy"), EditorAction::Pack(PackAction::OpenLibrary)),
        small_button(Some(Symbol::Play), tr!("Play the pack"), EditorAction::Pack(PackAction::Play)),
        small_button(Some(Symbol::Up), tr!("Share"), EditorAction::Share),
    ];
    let buttons = if is_tall { grid(2, buttons) } else { column(buttons) };
    vec![list("levels", rows).with(remark).gap(GAP), column([row(tools).gap(GAP), buttons.gap(GAP)]).gap(GAP)]
}

/// Such as "3. Thin ice".
pub fn title_of(index: usize, level: &LevelFile) -> Phrase {
    match level.draft().ok().and_then(|draft| draft.fields().text("title")) {
        Some(title) => tr!("{number}. {title}", number = index + 1, title = Phrase::verbatim(title)),
        None => tr!("Level {number}", number = index + 1),
    }
}
