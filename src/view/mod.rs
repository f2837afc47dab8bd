//! Events to timeline to pixels. It needs no window, and nothing here feeds back into a game.
//!
//! `scene` decides what is on show at each moment, `paint` draws that, and `kit` is what it draws with.

pub mod ease;
mod export;
mod kit;
mod layout;
mod paint;
mod scene;
#[cfg(test)]
mod tests;

pub use export::{Gif, still};
pub use kit::*;
pub use layout::Layout;
pub use paint::draw_icon;
pub use scene::{Marks, Options, Scene};

/// A number with its thousands marked off, such as `12,345`.
pub fn grouped(number: i64) -> String {
    let digits = number.unsigned_abs().to_string();
    let mut text = String::from(if number < 0 { "-" } else { "" });
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}
