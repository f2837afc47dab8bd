//! Tells the window manager whose window this is, before it is shown.
//!
//! A window manager reads the class and the hints once, when a window is mapped, and minifb creates and maps its window
//! in one call. So a thread waits for the window to be created, and describes it while minifb is still setting it up.
//! Should the thread come too late, the window is withdrawn, described and mapped again.

use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::properties::{WmHints, WmHintsState, WmSizeHints};
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ConnectionExt, CreateNotifyEvent, EventMask, MapState, PropMode, UNMAP_NOTIFY_EVENT, UnmapNotifyEvent,
    Window,
};
use x11rb::wrapper::ConnectionExt as _;

use super::display::{Display, Fallible};
use crate::fault::Result;
use crate::platform::desktop::Size;

/// Instance and class. The desktop entry names the second.
const CLASS: &[u8] = b"gemwright\0Gemwright\0";
/// The first number of `WM_STATE`, for a window that the window manager has let go of.
const WITHDRAWN: u32 = 0;
/// How long a window manager is given to act, and how often it is looked at meanwhile.
const PATIENCE: Duration = Duration::from_secs(1);
const LOOK_EVERY: Duration = Duration::from_millis(2);

pub struct Introduction<'a> {
    pub display: &'a Display,
    /// The size that the window is created with, by which it is known.
    pub size: Size,
    pub smallest: Size,
    /// What to listen for, from before the window can be used.
    pub events: EventMask,
}

pub fn id_of(window: &minifb::Window) -> Window {
    window.get_window_handle() as usize as Window
}

impl Introduction<'_> {
    /// Introduces the window that `create` makes. A window that cannot be introduced is still worth having.
    pub fn around(&self, create: impl FnOnce() -> Result<minifb::Window>) -> Result<minifb::Window> {
        let Display { connection, root, .. } = self.display;
        let Ok(stop_signal) = self.listen_for_new_windows() else { return create() };
        let (window, described) = std::thread::scope(|scope| {
            let waiter = std::thread::Builder::new()
                .spawn_scoped(scope, || self.describe_new_window(stop_signal).ok().flatten());
            let window = create();
            // If this fails the connection is lost, which also ends the thread's wait.
            let _ = self.display.invisible_window(stop_signal, *root, 1, EventMask::NO_EVENT);
            let _ = connection.destroy_window(stop_signal);
            let _ = self.display.listen(*root, EventMask::NO_EVENT);
            let _ = connection.flush();
            (window, waiter.ok().and_then(|waiter| waiter.join().ok().flatten()))
        });
        let window = window?;
        if described != Some(id_of(&window)) {
            let _ = self.describe_late(id_of(&window));
        }
        Ok(window)
    }

    /// Returns an id for a window whose creation will mean that no other is to come.
    fn listen_for_new_windows(&self) -> Fallible<Window> {
        self.display.listen(self.display.root, EventMask::SUBSTRUCTURE_NOTIFY)?;
        self.display.connection.sync()?;
        Ok(self.display.connection.generate_id()?)
    }

    /// Returns the window, if it was described in time.
    fn describe_new_window(&self, stop_signal: Window) -> Fallible<Option<Window>> {
        let Display { connection, atoms, .. } = self.display;
        let window = loop {
            let Event::CreateNotify(new) = connection.wait_for_event()? else { continue };
            if new.window == stop_signal {
                return Ok(None);
            }
            if self.is_expected(&new) {
                break new.window;
            }
        };
        // The grab holds minifb still. It names its window just before it maps it.
        connection.grab_server()?;
        let is_named = self.display.property(window, atoms._NET_WM_NAME).is_some();
        let has_class = self.display.property(window, AtomEnum::WM_CLASS.into()).is_some();
        let is_described = !is_named && !has_class && self.describe(window).is_ok();
        connection.ungrab_server()?;
        connection.flush()?;
        Ok(is_described.then_some(window))
    }

    /// minifb creates its window in the middle of the screen.
    fn is_expected(&self, new: &CreateNotifyEvent) -> bool {
        let (width, height) = self.size;
        let (screen_width, screen_height) = self.display.screen;
        let corner = (screen_width.saturating_sub(width) / 2, screen_height.saturating_sub(height) / 2);
        (new.width.into(), new.height.into()) == self.size && (new.x as u32, new.y as u32) == corner
    }

    /// The way that ICCCM gives in its section 4.1.4.
    fn describe_late(&self, window: Window) -> Fallible<()> {
        let Display { connection, root, atoms, .. } = self.display;
        wait_for(|| Ok(connection.get_window_attributes(window)?.reply()?.map_state != MapState::UNMAPPED))?;
        connection.unmap_window(window)?;
        let unmapped = UnmapNotifyEvent {
            response_type: UNMAP_NOTIFY_EVENT,
            sequence: 0,
            event: *root,
            window,
            from_configure: false,
        };
        self.display.tell_window_manager(unmapped)?;
        wait_for(|| Ok(self.display.numbers(window, atoms.WM_STATE).first().is_none_or(|&state| state == WITHDRAWN)))?;
        self.describe(window)?;
        connection.map_window(window)?;
        Ok(connection.flush()?)
    }

    fn describe(&self, window: Window) -> Fallible<()> {
        const REPLACE: PropMode = PropMode::REPLACE;
        let Display { connection, atoms, .. } = self.display;
        connection.change_property8(REPLACE, window, AtomEnum::WM_CLASS, AtomEnum::STRING, CLASS)?;
        let kind = [atoms._NET_WM_WINDOW_TYPE_NORMAL];
        connection.change_property32(REPLACE, window, atoms._NET_WM_WINDOW_TYPE, AtomEnum::ATOM, &kind)?;
        // A process id means nothing without the name of its machine.
        if let Ok(machine) = std::fs::read("/proc/sys/kernel/hostname") {
            connection.change_property8(
                REPLACE,
                window,
                AtomEnum::WM_CLIENT_MACHINE,
                AtomEnum::STRING,
                machine.trim_ascii(),
            )?;
            connection.change_property32(
                REPLACE,
                window,
                atoms._NET_WM_PID,
                AtomEnum::CARDINAL,
                &[std::process::id()],
            )?;
        }
        let hints = WmHints { input: Some(true), initial_state: Some(WmHintsState::Normal), ..WmHints::new() };
        hints.set(connection, window)?;
        let (width, height) = self.smallest;
        let sizes = WmSizeHints { min_size: Some((width as i32, height as i32)), ..WmSizeHints::new() };
        sizes.set_normal_hints(connection, window)?;
        self.display.listen(window, self.events)
    }
}

/// Gives up in silence, since the game must open even under a window manager that is stuck.
fn wait_for(is_done: impl Fn() -> Fallible<bool>) -> Fallible<()> {
    let start = Instant::now();
    while !is_done()? && start.elapsed() < PATIENCE {
        std::thread::sleep(LOOK_EVERY);
    }
    Ok(())
}
