//! The connection to the server, and what the desktop says of itself.

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ChangeWindowAttributesAux, ConnectionExt, CreateWindowAux, EventMask, GetPropertyReply, Window,
    WindowClass,
};
use x11rb::rust_connection::RustConnection;

use crate::platform::desktop::{Desktop, Size};

pub type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

/// In words of four bytes: more than any property that is read here.
const LONGEST_PROPERTY: u32 = 1 << 18;

x11rb::atom_manager! {
    pub Atoms: AtomsCookie {
        WM_STATE,
        _NET_CURRENT_DESKTOP,
        _NET_WM_ICON,
        _NET_WM_NAME,
        _NET_WM_PID,
        _NET_WM_STATE,
        _NET_WM_STATE_FULLSCREEN,
        _NET_WM_STATE_MAXIMIZED_HORZ,
        _NET_WM_STATE_MAXIMIZED_VERT,
        _NET_WM_WINDOW_TYPE,
        _NET_WM_WINDOW_TYPE_NORMAL,
        _NET_WORKAREA,
    }
}

/// Made before the window and kept, because a server whose only client leaves starts over, and refuses the next.
pub struct Display {
    pub(super) connection: RustConnection,
    pub(super) root: Window,
    pub(super) atoms: Atoms,
    pub(super) screen: Size,
}

impl Display {
    pub fn connect() -> Option<Self> {
        let (connection, screen) = x11rb::connect(None).ok()?;
        let atoms = Atoms::new(&connection).ok()?.reply().ok()?;
        let screen = connection.setup().roots.get(screen)?;
        let size = (screen.width_in_pixels.into(), screen.height_in_pixels.into());
        Some(Self { root: screen.root, screen: size, atoms, connection })
    }

    pub fn desktop(&self) -> Desktop {
        Desktop::new(self.screen, self.work_area(), self.dots_per_inch())
    }

    /// The screen without its panels and docks.
    fn work_area(&self) -> Option<Size> {
        let current = self.numbers(self.root, self.atoms._NET_CURRENT_DESKTOP).first().copied().unwrap_or(0);
        let areas = self.numbers(self.root, self.atoms._NET_WORKAREA);
        let &[_left, _top, width, height] = areas.as_chunks().0.get(current as usize)?;
        Some((width, height))
    }

    /// Desktops publish their scale as the resource `Xft.dpi`, on the first screen.
    fn dots_per_inch(&self) -> Option<f32> {
        let root = self.connection.setup().roots.first()?.root;
        let resources = self.property(root, AtomEnum::RESOURCE_MANAGER.into())?.value;
        let resources = String::from_utf8_lossy(&resources);
        let (_, value) =
            resources.lines().filter_map(|line| line.split_once(':')).rfind(|(name, _)| name.trim() == "Xft.dpi")?;
        value.trim().parse().ok()
    }

    /// A property that is a list of numbers or atoms. One that is not set is empty.
    pub(super) fn numbers(&self, window: Window, name: Atom) -> Vec<u32> {
        let property = self.property(window, name);
        property.and_then(|property| Some(property.value32()?.collect())).unwrap_or_default()
    }

    pub(super) fn property(&self, window: Window, name: Atom) -> Option<GetPropertyReply> {
        let asked = self.connection.get_property(false, window, name, AtomEnum::ANY, 0, LONGEST_PROPERTY);
        asked.ok()?.reply().ok().filter(|property| property.type_ != x11rb::NONE)
    }

    /// Replaces the events that this connection gets of a window.
    pub(super) fn listen(&self, window: Window, events: EventMask) -> Fallible<()> {
        self.connection.change_window_attributes(window, &ChangeWindowAttributesAux::new().event_mask(events))?;
        Ok(())
    }

    pub(super) fn tell_window_manager(&self, event: impl Into<[u8; 32]>) -> Fallible<()> {
        let manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        self.connection.send_event(false, self.root, manager, event)?;
        Ok(self.connection.flush()?)
    }

    /// Makes a window that has no picture.
    pub(super) fn invisible_window(&self, id: Window, parent: Window, side: u16, events: EventMask) -> Fallible<()> {
        let attributes = CreateWindowAux::new().event_mask(events);
        self.connection.create_window(0, id, parent, 0, 0, side, side, 0, WindowClass::INPUT_ONLY, 0, &attributes)?;
        Ok(())
    }
}
