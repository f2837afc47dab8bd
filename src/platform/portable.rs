//! Input through minifb alone, for macOS and for where a system's own file cannot be used.

use std::ops::RangeInclusive;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use minifb::{Key as RawKey, MouseButton, MouseMode};

use super::input::Input;
use super::keys::{Key, KeysDown, Modifiers};
use super::system::{System, WindowEvents};
use crate::board::Direction;
use crate::view::Point;

/// The mouse buttons can only be polled.
const POLL_EVERY: Duration = Duration::from_millis(4);
/// Nothing says that the picture was lost, so it is shown again now and then.
const REPAINT_EVERY: Duration = Duration::from_secs(1);
/// macOS gives these for arrows and function keys.
const KEYS_AS_TEXT: RangeInclusive<char> = '\u{f700}'..='\u{f8ff}';

pub struct Portable {
    keys: Receiver<KeyNews>,
    held: KeysDown<RawKey>,
    polled: Polled,
    repainted_at: Instant,
}

/// The state at one poll.
#[derive(Default)]
struct Polled {
    pointer: Point,
    main_button: bool,
    other_button: bool,
    active: bool,
}

enum KeyNews {
    /// With whether it is down now.
    Moved(RawKey, bool),
    Wrote(char),
}

/// Polling the keys too would lose quick taps.
struct KeySender(Sender<KeyNews>);

impl minifb::InputCallback for KeySender {
    fn add_char(&mut self, code: u32) {
        if let Some(letter) =
            char::from_u32(code).filter(|letter| !letter.is_control() && !KEYS_AS_TEXT.contains(letter))
        {
            let _ = self.0.send(KeyNews::Wrote(letter));
        }
    }

    fn set_key_state(&mut self, key: RawKey, down: bool) {
        let _ = self.0.send(KeyNews::Moved(key, down));
    }
}

impl Portable {
    pub fn attach(window: &mut minifb::Window) -> Self {
        let (sender, keys) = mpsc::channel();
        window.set_input_callback(Box::new(KeySender(sender)));
        Self { keys, held: KeysDown::new(), polled: Polled::default(), repainted_at: Instant::now() }
    }

    fn poll(&self, window: &minifb::Window, active: bool, density: f32) -> Polled {
        let pointer = window.get_unscaled_mouse_pos(MouseMode::Pass);
        Polled {
            pointer: pointer.map_or(self.polled.pointer, |(x, y)| Point::new(x, y) * density),
            main_button: window.get_mouse_down(MouseButton::Left),
            other_button: window.get_mouse_down(MouseButton::Right),
            active,
        }
    }

    /// [`System::gather`], for a system that knows better than minifb whether the window has the keyboard.
    pub fn gather_with(&mut self, window: &minifb::Window, active: bool, density: f32, events: &mut WindowEvents) {
        let now = self.poll(window, active, density);
        let inputs = &mut events.inputs;
        if now.pointer != self.polled.pointer {
            inputs.push(Input::Hover(now.pointer));
        }
        if now.main_button != self.polled.main_button {
            inputs.push(if now.main_button { Input::Press(now.pointer) } else { Input::Release(now.pointer) });
        }
        if now.other_button && !self.polled.other_button {
            inputs.push(Input::Cancel);
        }
        if let Some((_, up)) = window.get_scroll_wheel()
            && up != 0.0
        {
            inputs.push(Input::Scroll(-up.signum()));
        }
        for news in self.keys.try_iter() {
            match news {
                KeyNews::Moved(key, down) => inputs.extend(change(&mut self.held, key, down)),
                // macOS gives a letter for Cmd+Z too.
                KeyNews::Wrote(_) if modifiers(&self.held).control && !modifiers(&self.held).alt => {}
                KeyNews::Wrote(letter) => inputs.push(Input::Text(letter)),
            }
        }
        if self.polled.active && !now.active {
            inputs.push(Input::Blur);
            inputs.extend(self.held.release_all());
        }
        if self.repainted_at.elapsed() > REPAINT_EVERY {
            events.exposed = true;
            self.repainted_at = Instant::now();
        }
        self.polled = now;
    }
}

impl System for Portable {
    fn gather(&mut self, window: &mut minifb::Window, events: &mut WindowEvents) {
        let active = window.is_active();
        self.gather_with(window, active, self.density(), events);
    }

    fn has_focus(&self) -> bool {
        self.polled.active
    }

    fn longest_sleep(&self) -> Duration {
        POLL_EVERY
    }
}

fn change(held: &mut KeysDown<RawKey>, raw: RawKey, down: bool) -> Vec<Input> {
    if !down {
        return held.release(&raw).into_iter().collect();
    }
    held.press(raw, key_of(raw), None, modifiers(held))
}

fn modifiers(held: &KeysDown<RawKey>) -> Modifiers {
    let either = |left, right| held.has(&left) || held.has(&right);
    let command = cfg!(target_os = "macos") && either(RawKey::LeftSuper, RawKey::RightSuper);
    Modifiers {
        shift: either(RawKey::LeftShift, RawKey::RightShift),
        control: command || either(RawKey::LeftCtrl, RawKey::RightCtrl),
        alt: either(RawKey::LeftAlt, RawKey::RightAlt),
    }
}

fn key_of(raw: RawKey) -> Option<Key> {
    let among = |first: RawKey, last: RawKey| (first..=last).contains(&raw).then(|| raw as u8 - first as u8);
    if let Some(index) = among(RawKey::A, RawKey::Z) {
        return Some(Key::Letter((b'a' + index).into()));
    }
    if let Some(digit) = among(RawKey::Key0, RawKey::Key9).or(among(RawKey::NumPad0, RawKey::NumPad9)) {
        return Some(Key::Digit(digit));
    }
    if let Some(index) = among(RawKey::F1, RawKey::F12) {
        return Some(Key::Function(index + 1));
    }
    Some(match raw {
        RawKey::Left => Key::Arrow(Direction::Left),
        RawKey::Right => Key::Arrow(Direction::Right),
        RawKey::Up => Key::Arrow(Direction::Up),
        RawKey::Down => Key::Arrow(Direction::Down),
        RawKey::Enter | RawKey::NumPadEnter => Key::Enter,
        RawKey::Space => Key::Space,
        RawKey::Escape => Key::Escape,
        RawKey::Tab => Key::Tab,
        RawKey::Backspace => Key::Backspace,
        RawKey::Home => Key::Home,
        RawKey::End => Key::End,
        RawKey::PageUp => Key::PageUp,
        RawKey::PageDown => Key::PageDown,
        RawKey::Pause => Key::Pause,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::Command;

    #[test]
    fn arrows_repeat_but_enter_does_not() {
        let mut held = KeysDown::new();
        let mut commands = |raw| (0..3).flat_map(|_| change(&mut held, raw, true)).count();
        assert_eq!(commands(RawKey::Left), 3);
        assert_eq!(commands(RawKey::Enter), 1);
        assert_eq!(change(&mut held, RawKey::Enter, false), [Input::KeyUp(Command::Confirm)]);
        assert_eq!(change(&mut held, RawKey::Enter, true), [Input::Command(Command::Confirm)]);
    }

    #[test]
    fn alt_does_not_stick_after_switching_windows() {
        let mut held = KeysDown::new();
        change(&mut held, RawKey::LeftAlt, true);
        assert_eq!(change(&mut held, RawKey::F4, true), [Input::Command(Command::Quit)]);
        assert_eq!(held.release_all().collect::<Vec<_>>(), [Input::KeyUp(Command::Quit)]);
        assert_eq!(change(&mut held, RawKey::F4, true), [Input::Command(Command::Stepping)]);
    }
}
