//! Input from the window's messages, and requests to its frame.

use std::cell::Cell;

use windows_sys::Win32::System::Power::{ES_DISPLAY_REQUIRED, SetThreadExecutionState};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::VIRTUAL_KEY;
use windows_sys::Win32::UI::WindowsAndMessaging::{WHEEL_DELTA, WINDOWPLACEMENT};

use super::frame::Frame;
use super::keyboard::key_of;
use super::messages::{self, Message};
use crate::fault::Result;
use crate::platform::desktop::{Desktop, Size};
use crate::platform::input::Input;
use crate::platform::keys::KeysDown;
use crate::platform::system::{System, WindowEvents};
use crate::view::Point;

const NOTCH: i32 = WHEEL_DELTA as i32;

struct Windows {
    frame: Frame,
    keys: KeysDown<VIRTUAL_KEY>,
    pointer: Option<Point>,
    /// What a touchpad or a fine wheel has turned towards the next notch.
    turned: i32,
    /// Where the window was, while it is fullscreen.
    before_fullscreen: Cell<Option<WINDOWPLACEMENT>>,
}

/// Has `create` make a window of `size`. With it comes its system, unless its messages cannot be had.
pub fn open(
    desktop: Desktop,
    size: Size,
    create: impl FnOnce(Size) -> Result<minifb::Window>,
) -> Result<(minifb::Window, Option<Box<dyn System>>)> {
    let window = create(size)?;
    let frame = Frame(window.get_window_handle());
    frame.show_icon();
    // minifb lets Windows choose the place, which may be partly off the screen.
    frame.resize(size);
    if !messages::listen(frame, desktop.smallest()) {
        return Ok((window, None));
    }
    let system = Windows { frame, keys: KeysDown::new(), pointer: None, turned: 0, before_fullscreen: Cell::new(None) };
    Ok((window, Some(Box::new(system))))
}

impl Windows {
    fn take(&mut self, message: &Message, events: &mut WindowEvents) {
        let inputs = &mut events.inputs;
        match *message {
            // Windows also reports a pointer that has not moved, which would take the focus from the keyboard.
            Message::Moved(at) if self.pointer.replace(at) != Some(at) => inputs.push(Input::Hover(at)),
            Message::Moved(_) | Message::Wrote(_) => {}
            Message::Pressed(at) => inputs.push(Input::Press(at)),
            Message::Released(at) => inputs.push(Input::Release(at)),
            Message::OtherButton => inputs.push(Input::Cancel),
            Message::Wheel(up) => {
                self.turned -= i32::from(up);
                let notches = self.turned / NOTCH;
                self.turned %= NOTCH;
                inputs.extend((notches != 0).then_some(Input::Scroll(notches as f32)));
            }
            Message::KeyDown(code, held) => inputs.extend(self.keys.press(code, key_of(code), None, held)),
            Message::KeyUp(code) => inputs.extend(self.keys.release(&code)),
            Message::LostKeyboard => inputs.extend(self.keys.release_all().chain([Input::Blur])),
            Message::Resized => events.state = Some(self.frame.state()),
            Message::Close => events.closed = true,
        }
    }
}

impl System for Windows {
    fn gather(&mut self, _: &mut minifb::Window, events: &mut WindowEvents) {
        for group in messages::take().chunk_by(|_, next| matches!(next, Message::Wrote(_))) {
            // A key's text goes before its command, or the Space that opens a field would be written in it.
            events.inputs.extend(written(group).map(Input::Text));
            self.take(&group[0], events);
        }
    }

    fn has_focus(&self) -> bool {
        self.frame.is_in_front()
    }

    fn keep_awake(&self) {
        // SAFETY: it takes no pointer.
        unsafe { SetThreadExecutionState(ES_DISPLAY_REQUIRED) };
    }

    fn is_adjustable(&self) -> bool {
        true
    }

    fn resize(&self, size: Size) {
        if self.before_fullscreen.get().is_none() {
            self.frame.resize(size);
        }
    }

    fn set_fullscreen(&self, on: bool) {
        match (on, self.before_fullscreen.get()) {
            (true, None) => self.before_fullscreen.set(self.frame.enter_fullscreen()),
            (false, Some(before)) => {
                self.before_fullscreen.set(None);
                self.frame.leave_fullscreen(&before);
            }
            _ => {}
        }
    }
}

fn written(messages: &[Message]) -> impl Iterator<Item = char> {
    let units = messages.iter().filter_map(|message| match message {
        Message::Wrote(unit) => Some(*unit),
        _ => None,
    });
    char::decode_utf16(units).flatten().filter(|letter| !letter.is_control())
}
