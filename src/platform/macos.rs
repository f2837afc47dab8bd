//! What minifb lacks on macOS, through AppKit: the keyboard's focus, a Quit that saves, and a Retina screen's pixels.
#![allow(unsafe_code)]

use std::cell::Cell;
use std::time::Duration;

use objc2::rc::Retained;
use objc2::runtime::{NSObject, NSObjectProtocol, ProtocolObject};
use objc2::{DefinedClass, MainThreadMarker, MainThreadOnly, define_class, msg_send};
use objc2_app_kit::{NSApplication, NSApplicationDelegate, NSApplicationTerminateReply, NSScreen, NSWindow};

use super::desktop::{Desktop, Size, USUAL_DOTS_PER_INCH};
use super::portable::Portable;
use super::system::{System, WindowEvents};
use crate::fault::Result;

define_class!(
    /// Hears of Cmd+Q and of the Dock's Quit, at which AppKit would end the process before the game is saved.
    // SAFETY: NSObject asks nothing of a subclass, and this one has no `Drop`.
    #[unsafe(super(NSObject))]
    #[thread_kind = MainThreadOnly]
    #[ivars = Cell<bool>]
    struct QuitListener;

    // SAFETY: the protocol asks nothing that NSObject does not do.
    unsafe impl NSObjectProtocol for QuitListener {}

    // SAFETY: the method has the signature that the protocol gives it.
    unsafe impl NSApplicationDelegate for QuitListener {
        #[unsafe(method(applicationShouldTerminate:))]
        fn note_quit(&self, _: &NSApplication) -> NSApplicationTerminateReply {
            self.ivars().set(true);
            NSApplicationTerminateReply::TerminateCancel
        }
    }
);

struct MacOs {
    input: Portable,
    window: Retained<NSWindow>,
    /// The application holds its delegate weakly.
    quit: Retained<QuitListener>,
}

fn main_screen() -> Option<Retained<NSScreen>> {
    NSScreen::mainScreen(MainThreadMarker::new()?)
}

pub fn desktop() -> Option<Desktop> {
    let screen = main_screen()?;
    let density = screen.backingScaleFactor();
    let [whole, visible] = [screen.frame(), screen.visibleFrame()]
        .map(|area| ((area.size.width * density) as u32, (area.size.height * density) as u32));
    Some(Desktop::new(whole, Some(visible), Some(density as f32 * USUAL_DOTS_PER_INCH)))
}

/// Has `create` make a window with so many pixels. With it comes its system.
pub fn open(
    _: Desktop,
    (width, height): Size,
    create: impl FnOnce(Size) -> Result<minifb::Window>,
) -> Result<(minifb::Window, Option<Box<dyn System>>)> {
    let density = main_screen().map_or(1.0, |screen| screen.backingScaleFactor());
    let points = |pixels: u32| (f64::from(pixels) / density) as u32;
    let mut window = create((points(width), points(height)))?;
    let system = attach(&mut window);
    Ok((window, system))
}

fn attach(window: &mut minifb::Window) -> Option<Box<dyn System>> {
    let main_thread = MainThreadMarker::new()?;
    // SAFETY: minifb's handle is a live window of a subclass of NSWindow, and this is the main thread.
    let native = unsafe { Retained::retain(window.get_window_handle().cast::<NSWindow>()) }?;
    let listener = QuitListener::alloc(main_thread).set_ivars(Cell::new(false));
    // SAFETY: this is NSObject's `init`, which takes nothing and gives the object.
    let quit: Retained<QuitListener> = unsafe { msg_send![super(listener), init] };
    NSApplication::sharedApplication(main_thread).setDelegate(Some(ProtocolObject::from_ref(&*quit)));
    Some(Box::new(MacOs { input: Portable::attach(window), window: native, quit }))
}

impl System for MacOs {
    fn gather(&mut self, window: &mut minifb::Window, events: &mut WindowEvents) {
        // minifb's own answer never changes once the window has had the keyboard.
        self.input.gather_with(window, self.window.isKeyWindow(), self.density(), events);
        events.closed |= self.quit.ivars().get();
    }

    fn has_focus(&self) -> bool {
        self.input.has_focus()
    }

    fn longest_sleep(&self) -> Duration {
        self.input.longest_sleep()
    }

    fn density(&self) -> f32 {
        self.window.backingScaleFactor() as f32
    }
}
