//! What a key means in the layout that is in use. minifb knows only where a key lies.
//!
//! Windows' virtual keys follow the layout, and one with no Latin letters has them where a US keyboard does.

use windows_sys::Win32::UI::Input::KeyboardAndMouse::*;

use crate::board::Direction;
use crate::platform::keys::{Key, Modifiers};

/// As they were at the message that is being handled.
pub fn modifiers() -> Modifiers {
    // SAFETY: it takes no pointer.
    let is_down = |code: VIRTUAL_KEY| unsafe { GetKeyState(code.into()) } < 0;
    Modifiers { shift: is_down(VK_SHIFT), control: is_down(VK_CONTROL), alt: is_down(VK_MENU) }
}

pub fn key_of(code: VIRTUAL_KEY) -> Option<Key> {
    Some(match code {
        VK_A..=VK_Z => Key::Letter((b'a' + (code - VK_A) as u8).into()),
        VK_0..=VK_9 => Key::Digit((code - VK_0) as u8),
        VK_NUMPAD0..=VK_NUMPAD9 => Key::Digit((code - VK_NUMPAD0) as u8),
        VK_F1..=VK_F12 => Key::Function((code - VK_F1) as u8 + 1),
        VK_LEFT => Key::Arrow(Direction::Left),
        VK_RIGHT => Key::Arrow(Direction::Right),
        VK_UP => Key::Arrow(Direction::Up),
        VK_DOWN => Key::Arrow(Direction::Down),
        VK_RETURN => Key::Enter,
        VK_SPACE => Key::Space,
        VK_ESCAPE => Key::Escape,
        VK_TAB => Key::Tab,
        VK_BACK => Key::Backspace,
        VK_HOME => Key::Home,
        VK_END => Key::End,
        VK_PRIOR => Key::PageUp,
        VK_NEXT => Key::PageDown,
        VK_PAUSE => Key::Pause,
        _ => return None,
    })
}
