//! Input from the window, and requests to its window manager.

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ButtonPressEvent, ClientMessageEvent, ConfigureWindowAux, ConnectionExt, EventMask, NotifyDetail,
    NotifyMode, PropMode, ScreenSaver, Window,
};
use x11rb::wrapper::ConnectionExt as _;

use super::display::{Display, Fallible};
use super::introduction::{Introduction, id_of};
use super::keyboard::Keyboard;
use crate::fault::Result;
use crate::platform::desktop::Size;
use crate::platform::input::Input;
use crate::platform::system::{System, WindowEvents, WindowState};
use crate::view::Point;

const MAIN_BUTTON: u8 = 1;
const OTHER_BUTTON: u8 = 3;
const WHEEL_UP: u8 = 4;
const WHEEL_DOWN: u8 = 5;
/// Says that a request comes from an ordinary program, and not from a pager.
const FROM_AN_APPLICATION: u32 = 1;

struct X11 {
    display: Display,
    window: Window,
    keyboard: Keyboard,
    has_focus: bool,
}

/// Has `create` make a window of `size`. With it comes its system, unless the server lacks what that needs.
pub fn open(
    display: Display,
    size: Size,
    smallest: Size,
    create: impl FnOnce() -> Result<minifb::Window>,
) -> Result<(minifb::Window, Option<Box<dyn System>>)> {
    let keyboard = Keyboard::new(&display.connection);
    let keys = EventMask::KEY_PRESS | EventMask::KEY_RELEASE;
    let events = keys | EventMask::EXPOSURE | EventMask::FOCUS_CHANGE | EventMask::PROPERTY_CHANGE;
    let window = Introduction { display: &display, size, smallest, events }.around(create)?;
    let id = id_of(&window);
    let system: Option<Box<dyn System>> = match keyboard {
        Ok(keyboard) if catch_clicks(&display, id).is_ok() => {
            Some(Box::new(X11 { display, window: id, keyboard, has_focus: true }))
        }
        _ => None,
    };
    Ok((window, system))
}

/// minifb only keeps the buttons' state, which misses a click that ends within a frame. Only one client may ask for a
/// window's clicks, so an invisible child lies over it, clipped to whatever size it has.
fn catch_clicks(display: &Display, window: Window) -> Fallible<()> {
    let clicks = EventMask::BUTTON_PRESS | EventMask::BUTTON_RELEASE | EventMask::POINTER_MOTION;
    let child = display.connection.generate_id()?;
    display.invisible_window(child, window, i16::MAX as u16, clicks)?;
    Ok(display.connection.map_window(child)?.check()?)
}

impl X11 {
    fn take(&mut self, event: Event, events: &mut WindowEvents) {
        match event {
            Event::MotionNotify(at) => events.inputs.push(Input::Hover(point(at.event_x, at.event_y))),
            Event::ButtonPress(press) => events.inputs.extend(button_input(&press)),
            Event::ButtonRelease(at) if at.detail == MAIN_BUTTON => {
                events.inputs.push(Input::Release(point(at.event_x, at.event_y)));
            }
            Event::KeyPress(key) if key.event == self.window => {
                events.inputs.extend(self.keyboard.press(&self.display.connection, &key));
            }
            Event::KeyRelease(key) => events.inputs.extend(self.keyboard.down.release(&key.detail)),
            Event::FocusIn(focus) if focus.event == self.window => self.has_focus = true,
            Event::FocusOut(focus) if focus.event == self.window => {
                events.inputs.extend(self.keyboard.down.release_all());
                // A window manager grabs the keyboard for a moment to move a window, or to run a shortcut.
                if focus.mode != NotifyMode::GRAB && focus.detail != NotifyDetail::POINTER {
                    self.has_focus = false;
                    events.inputs.push(Input::Blur);
                }
            }
            Event::Expose(_) => events.exposed = true,
            Event::PropertyNotify(changed) if changed.atom == self.display.atoms._NET_WM_STATE => {
                events.state = Some(self.state());
            }
            _ => {}
        }
    }

    fn state(&self) -> WindowState {
        let atoms = &self.display.atoms;
        let states = self.display.numbers(self.window, atoms._NET_WM_STATE);
        WindowState {
            is_fullscreen: states.contains(&atoms._NET_WM_STATE_FULLSCREEN),
            is_maximised: self.maximised().iter().any(|state| states.contains(state)),
        }
    }

    fn maximised(&self) -> [Atom; 2] {
        [self.display.atoms._NET_WM_STATE_MAXIMIZED_HORZ, self.display.atoms._NET_WM_STATE_MAXIMIZED_VERT]
    }

    fn ask_for_states(&self, on: bool, [first, second]: [Atom; 2]) {
        let request = [on.into(), first, second, FROM_AN_APPLICATION, 0];
        let message = ClientMessageEvent::new(u32::BITS as u8, self.window, self.display.atoms._NET_WM_STATE, request);
        let _ = self.display.tell_window_manager(message);
    }
}

impl System for X11 {
    fn gather(&mut self, _: &mut minifb::Window, events: &mut WindowEvents) {
        while let Ok(Some(event)) = self.display.connection.poll_for_event() {
            self.take(event, events);
        }
    }

    fn has_focus(&self) -> bool {
        self.has_focus
    }

    fn keep_awake(&self) {
        let _ = self.display.connection.force_screen_saver(ScreenSaver::RESET);
        let _ = self.display.connection.flush();
    }

    fn is_adjustable(&self) -> bool {
        true
    }

    fn resize(&self, (width, height): Size) {
        // A window manager ignores the size of a maximized window.
        self.ask_for_states(false, self.maximised());
        let connection = &self.display.connection;
        let _ = connection.configure_window(self.window, &ConfigureWindowAux::new().width(width).height(height));
        let _ = connection.flush();
    }

    fn set_fullscreen(&self, on: bool) {
        self.ask_for_states(on, [self.display.atoms._NET_WM_STATE_FULLSCREEN, x11rb::NONE]);
    }

    fn set_icon(&self, side: u32, pixels: &[u32]) {
        let Display { connection, atoms, .. } = &self.display;
        let data = [&[side, side], pixels].concat();
        let _ =
            connection.change_property32(PropMode::REPLACE, self.window, atoms._NET_WM_ICON, AtomEnum::CARDINAL, &data);
        let _ = connection.flush();
    }
}

fn button_input(press: &ButtonPressEvent) -> Option<Input> {
    match press.detail {
        MAIN_BUTTON => Some(Input::Press(point(press.event_x, press.event_y))),
        OTHER_BUTTON => Some(Input::Cancel),
        WHEEL_UP => Some(Input::Scroll(-1.0)),
        WHEEL_DOWN => Some(Input::Scroll(1.0)),
        _ => None,
    }
}

fn point(x: i16, y: i16) -> Point {
    Point::new(x.into(), y.into())
}
