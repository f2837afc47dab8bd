//! What minifb lacks on X11, through a second connection: every click, the class, the icon and fullscreen.

use std::error::Error;

use x11rb::connection::Connection;
use x11rb::properties::WmSizeHints;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ChangeWindowAttributesAux, ClientMessageEvent, ConfigureWindowAux, ConnectionExt, CreateWindowAux,
    EventMask, NotifyDetail, NotifyMode, PropMode, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::input::Input;
use super::portable::Portable;
use super::system::{Size, System, WindowEvents};
use crate::view::Point;

/// Instance and class. The desktop entry names the second.
const CLASS: &[u8] = b"gemwright\0Gemwright\0";

x11rb::atom_manager! {
    Atoms: AtomsCookie { _NET_WM_STATE, _NET_WM_STATE_FULLSCREEN, _NET_WM_ICON, _NET_WM_PID, }
}

/// Made before the window and kept, because a server whose only client leaves starts over, and refuses the next.
pub struct Display {
    connection: RustConnection,
    screen: usize,
}

impl Display {
    pub fn connect() -> Option<Self> {
        x11rb::connect(None).ok().map(|(connection, screen)| Self { connection, screen })
    }

    pub fn attach(self, window: &mut minifb::Window, smallest: Size) -> Option<Box<dyn System>> {
        Some(Box::new(X11::set_up(self, window, smallest).ok()?))
    }

    pub fn size(&self) -> Size {
        let screen = &self.connection.setup().roots[self.screen];
        (screen.width_in_pixels.into(), screen.height_in_pixels.into())
    }
}

struct X11 {
    keys: Portable,
    connection: RustConnection,
    root: u32,
    window: u32,
    atoms: Atoms,
}

impl X11 {
    fn set_up(
        Display { connection, screen }: Display,
        window: &mut minifb::Window,
        smallest: Size,
    ) -> Result<Self, Box<dyn Error>> {
        let keys = Portable::attach(window);
        let window = window.get_window_handle() as usize as u32;
        let root = connection.setup().roots[screen].root;
        let atoms = Atoms::new(&connection)?.reply()?;
        connection.change_property8(PropMode::REPLACE, window, AtomEnum::WM_CLASS, AtomEnum::STRING, CLASS)?;
        let pid = [std::process::id()];
        connection.change_property32(PropMode::REPLACE, window, atoms._NET_WM_PID, AtomEnum::CARDINAL, &pid)?;
        let hints = WmSizeHints { min_size: Some((smallest.0 as i32, smallest.1 as i32)), ..WmSizeHints::new() };
        hints.set_normal_hints(&connection, window)?;
        let watched = EventMask::EXPOSURE | EventMask::FOCUS_CHANGE | EventMask::PROPERTY_CHANGE;
        connection.change_window_attributes(window, &ChangeWindowAttributesAux::new().event_mask(watched))?;

        // minifb only keeps the buttons' state, which misses a click that ends within a frame. Only one client may
        // ask for a window's clicks, so an invisible child lies over it, clipped to whatever size it has.
        let clicks = EventMask::BUTTON_PRESS | EventMask::BUTTON_RELEASE | EventMask::POINTER_MOTION;
        let child = connection.generate_id()?;
        let side = i16::MAX as u16;
        let attributes = CreateWindowAux::new().event_mask(clicks);
        connection.create_window(0, child, window, 0, 0, side, side, 0, WindowClass::INPUT_ONLY, 0, &attributes)?;
        connection.map_window(child)?.check()?;
        Ok(Self { keys, connection, root, window, atoms })
    }

    fn is_fullscreen(&self) -> Option<bool> {
        let asked = self.connection.get_property(false, self.window, self.atoms._NET_WM_STATE, AtomEnum::ATOM, 0, 64);
        let states = asked.ok()?.reply().ok()?;
        Some(states.value32().into_iter().flatten().any(|state| state == self.atoms._NET_WM_STATE_FULLSCREEN))
    }
}

impl System for X11 {
    fn is_adjustable(&self) -> bool {
        true
    }

    fn gather(&mut self, _: &mut minifb::Window, events: &mut WindowEvents) {
        self.keys.gather_keys(events);
        let point = |x: i16, y: i16| Point::new(x.into(), y.into());
        while let Ok(Some(event)) = self.connection.poll_for_event() {
            match event {
                Event::MotionNotify(at) => events.inputs.push(Input::Hover(point(at.event_x, at.event_y))),
                Event::ButtonPress(at) => events.inputs.extend(match at.detail {
                    1 => Some(Input::Press(point(at.event_x, at.event_y))),
                    3 => Some(Input::Cancel),
                    4 => Some(Input::Scroll(-1.0)),
                    5 => Some(Input::Scroll(1.0)),
                    _ => None,
                }),
                Event::ButtonRelease(at) if at.detail == 1 => {
                    events.inputs.push(Input::Release(point(at.event_x, at.event_y)));
                }
                // A window manager grabs the keyboard for a moment to move a window, or to run a shortcut.
                Event::FocusOut(focus) if focus.mode != NotifyMode::GRAB && focus.detail != NotifyDetail::POINTER => {
                    events.inputs.push(Input::Blur);
                    self.keys.release_keys();
                }
                Event::FocusOut(_) => self.keys.release_keys(),
                Event::Expose(_) => events.exposed = true,
                Event::PropertyNotify(changed) if changed.atom == self.atoms._NET_WM_STATE => {
                    events.fullscreen = self.is_fullscreen();
                }
                _ => {}
            }
        }
    }

    fn set_icon(&self, side: u32, pixels: &[u32]) {
        let name = self.atoms._NET_WM_ICON;
        let data = [&[side, side], pixels].concat();
        let _ = self.connection.change_property32(PropMode::REPLACE, self.window, name, AtomEnum::CARDINAL, &data);
        let _ = self.connection.flush();
    }

    fn set_fullscreen(&self, on: bool) {
        let request = [on.into(), self.atoms._NET_WM_STATE_FULLSCREEN, 0, 1, 0];
        let message = ClientMessageEvent::new(32, self.window, self.atoms._NET_WM_STATE, request);
        let manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        let _ = self.connection.send_event(false, self.root, manager, message);
        let _ = self.connection.flush();
    }

    fn resize(&self, (width, height): (u32, u32)) {
        let _ = self.connection.configure_window(self.window, &ConfigureWindowAux::new().width(width).height(height));
        let _ = self.connection.flush();
    }
}
