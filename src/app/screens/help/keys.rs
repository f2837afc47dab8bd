//! What each key does, and each button of a gamepad.

use crate::language::{Phrase, tr};
use crate::ui::widgets::*;
use crate::view::palette::PALE_GOLD;

pub fn of_the_keyboard<A>() -> Vec<Widget<A>> {
    let key = Phrase::verbatim;
    let keys = [
        (tr!("Arrows"), tr!("Move about the board or a menu")),
        (tr!("Enter, Space"), tr!("Take a piece, or press a button")),
        (key("X"), tr!("The other action, in games that have one")),
        (tr!("Escape"), tr!("Let go, pause, or go back")),
        (tr!("Tab"), tr!("Go to the buttons and back")),
        (tr!("Page Up, Page Down"), tr!("Scroll, or turn the map's pages")),
        (tr!("1 to 9"), tr!("Press one of the game's buttons")),
        (key("H"), tr!("Hint")),
        (key("U, Y"), tr!("Undo and redo, where allowed")),
        (key("M"), tr!("Mute")),
        (key("F1"), tr!("Help")),
        (key("F11"), tr!("Fullscreen")),
        (tr!("Ctrl+Q"), tr!("Save and quit")),
        (key("F3"), tr!("Inspector, for modders")),
        (key("F4"), tr!("Stop before each wave")),
        (key("N"), tr!("Play the next wave")),
    ];
    keys.map(line).into()
}

pub fn of_a_pad<A>() -> Vec<Widget<A>> {
    let button = Phrase::verbatim;
    let buttons = [
        (tr!("D-pad, left stick"), tr!("Move about the board or a menu")),
        (button("A"), tr!("Take a piece, or press a button")),
        (button("B"), tr!("Let go, pause, or go back")),
        (button("X"), tr!("The other action, in games that have one")),
        (button("Y"), tr!("Hint")),
        (tr!("LB, RB"), tr!("Go to the buttons and back")),
        (tr!("LT, RT in a game"), tr!("Undo and redo, where allowed")),
        (tr!("LT, RT in a menu"), tr!("Scroll, or turn the map's pages")),
        (tr!("Start button"), tr!("Pause")),
        (tr!("Select button"), tr!("Help")),
    ];
    let places = tr!("Of the four buttons, A is at the bottom, B on the right, X on the left and Y at the top.");
    buttons.map(line).into_iter().chain([muted(places, SMALL)]).collect()
}

fn line<A>((key, meaning): (Phrase, Phrase)) -> Widget<A> {
    let key = strong(key, MEDIUM).colored(PALE_GOLD).right().share(1.0);
    row([key, body(meaning, MEDIUM).left().share(2.0)]).gap(26.0)
}
