//! Takes the window's messages as they come. minifb keeps only the buttons' state, which misses a click that ends
//! within a frame.

use std::cell::{Cell, RefCell};

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, RECT, WPARAM};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{ReleaseCapture, SetCapture, VIRTUAL_KEY};
use windows_sys::Win32::UI::Shell::{DefSubclassProc, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    MINMAXINFO, WINDOWPOS, WM_CHAR, WM_CLOSE, WM_DISPLAYCHANGE, WM_DPICHANGED, WM_GETMINMAXINFO, WM_KEYDOWN, WM_KEYUP,
    WM_KILLFOCUS, WM_LBUTTONDOWN, WM_LBUTTONUP, WM_MOUSEMOVE, WM_MOUSEWHEEL, WM_QUERYENDSESSION, WM_RBUTTONDOWN,
    WM_SIZE, WM_SYSCHAR, WM_SYSKEYDOWN, WM_SYSKEYUP, WM_WINDOWPOSCHANGING,
};

use super::frame::Frame;
use super::keyboard::modifiers;
use crate::platform::desktop::Size;
use crate::platform::keys::Modifiers;
use crate::view::Point;

pub enum Message {
    Moved(Point),
    Pressed(Point),
    Released(Point),
    OtherButton,
    /// In 120ths of a notch; positive is up.
    Wheel(i16),
    KeyDown(VIRTUAL_KEY, Modifiers),
    KeyUp(VIRTUAL_KEY),
    /// A unit of UTF-16. It follows the key that wrote it.
    Wrote(u16),
    LostKeyboard,
    Resized,
    Close,
}

// There is one window, and its messages come on its own thread.
thread_local! {
    static UNREAD: RefCell<Vec<Message>> = const { RefCell::new(Vec::new()) };
    static SMALLEST: Cell<Size> = const { Cell::new((0, 0)) };
}

/// Starts to take the messages, and says whether that worked. The player cannot shrink the picture below `smallest`.
pub fn listen(frame: Frame, smallest: Size) -> bool {
    SMALLEST.set(smallest);
    // SAFETY: the window is this thread's, and `receive` uses neither of the two numbers.
    unsafe { SetWindowSubclass(frame.0, Some(receive), 0, 0) != 0 }
}

pub fn take() -> Vec<Message> {
    UNREAD.take()
}

/// # Safety
/// Only Windows calls it, with what belongs to a message of that kind.
unsafe extern "system" fn receive(window: HWND, kind: u32, word: WPARAM, long: LPARAM, _: usize, _: usize) -> LRESULT {
    if let Some(message) = read(kind, word, long) {
        UNREAD.with_borrow_mut(|unread| unread.push(message));
    }
    let frame = Frame(window);
    match kind {
        // So that a drag that leaves the window still ends.
        // SAFETY: it takes no pointer.
        WM_LBUTTONDOWN => _ = unsafe { SetCapture(window) },
        // SAFETY: it takes nothing.
        WM_LBUTTONUP => _ = unsafe { ReleaseCapture() },
        // SAFETY: this message comes with the window's place at the new scale.
        WM_DPICHANGED if !frame.state().is_fullscreen => frame.move_to(unsafe { *(long as *const RECT) }),
        // Win+Shift+Arrow moves a fullscreen window, and under Wine a late report of its old size would shrink it.
        WM_WINDOWPOSCHANGING if frame.state().is_fullscreen => {
            // SAFETY: this message comes with a change that may be amended.
            frame.keep_covering(unsafe { &mut *(long as *mut WINDOWPOS) });
        }
        WM_DISPLAYCHANGE if frame.state().is_fullscreen => frame.refit(),
        WM_GETMINMAXINFO => {
            let smallest = frame.around(SMALLEST.get());
            // SAFETY: this message comes with limits to fill in.
            unsafe { (*(long as *mut MINMAXINFO)).ptMinTrackSize = smallest };
        }
        // The window stays until the game is saved, and Alt+Enter must not beep.
        WM_CLOSE | WM_SYSCHAR => {}
        // SAFETY: the message is passed on as it came.
        _ => return unsafe { DefSubclassProc(window, kind, word, long) },
    }
    0
}

fn read(kind: u32, word: WPARAM, long: LPARAM) -> Option<Message> {
    let pointer = Point::new((long as i16).into(), ((long >> u16::BITS) as i16).into());
    Some(match kind {
        WM_MOUSEMOVE => Message::Moved(pointer),
        WM_LBUTTONDOWN => Message::Pressed(pointer),
        WM_LBUTTONUP => Message::Released(pointer),
        WM_RBUTTONDOWN => Message::OtherButton,
        WM_MOUSEWHEEL => Message::Wheel((word >> u16::BITS) as i16),
        WM_KEYDOWN | WM_SYSKEYDOWN => Message::KeyDown(word as VIRTUAL_KEY, modifiers()),
        WM_KEYUP | WM_SYSKEYUP => Message::KeyUp(word as VIRTUAL_KEY),
        WM_CHAR => Message::Wrote(word as u16),
        WM_KILLFOCUS => Message::LostKeyboard,
        WM_SIZE => Message::Resized,
        // Once the session does end, there is no time left to save.
        WM_CLOSE | WM_QUERYENDSESSION => Message::Close,
        _ => return None,
    })
}
