//! The real window.

use std::time::Instant;

use arboard::Clipboard;
use minifb::{ScaleMode, WindowOptions};

use super::desktop::{Desktop, LARGEST, Size};
use super::input::Input;
#[cfg(target_os = "macos")]
use super::macos as native;
use super::pads::Pads;
use super::portable::Portable;
use super::system::{System, WindowEvents};
#[cfg(windows)]
use super::windows as native;
use crate::fault::{Fault, Result};
use crate::view::Canvas;

pub struct Window {
    window: minifb::Window,
    system: Box<dyn System>,
    desktop: Desktop,
    pads: Pads,
    /// minifb reads events whenever it presents, so they gather between two calls of `wait_until`.
    events: WindowEvents,
    /// Opened when it is first needed. On X11, what was copied lasts as long as this does.
    clipboard: Option<Clipboard>,
}

impl Window {
    /// Opens at the size that the player has chosen, or else at one that suits the screen.
    pub fn open(title: &str, chosen: Option<Size>) -> Result<Self> {
        #[cfg(target_os = "linux")]
        if let Some(display) = super::x11::Display::connect() {
            let desktop = display.desktop();
            let size = desktop.opening_size(chosen);
            let (window, system) = super::x11::open(display, size, desktop.smallest(), || create(title, size))?;
            return Ok(Self::with(window, system, desktop));
        }
        #[cfg(any(windows, target_os = "macos"))]
        if let Some(desktop) = native::desktop() {
            let (window, system) = native::open(desktop, desktop.opening_size(chosen), |size| create(title, size))?;
            return Ok(Self::with(window, system, desktop));
        }
        let window = create(title, Desktop::UNKNOWN.opening_size(chosen))?;
        Ok(Self::with(window, None, Desktop::UNKNOWN))
    }

    fn with(mut window: minifb::Window, system: Option<Box<dyn System>>, desktop: Desktop) -> Self {
        let system = system.unwrap_or_else(|| Box::new(Portable::attach(&mut window)));
        Self { window, system, desktop, pads: Pads::open(), events: WindowEvents::default(), clipboard: None }
    }

    pub fn desktop(&self) -> Desktop {
        self.desktop
    }

    pub fn size(&self) -> Size {
        let (width, height) = self.window.get_size();
        let pixels = |units: usize| (units as f32 * self.system.density()) as u32;
        (pixels(width).clamp(1, LARGEST.0), pixels(height).clamp(1, LARGEST.1))
    }

    /// Whether the program can resize the window and make it fullscreen.
    pub fn is_adjustable(&self) -> bool {
        self.system.is_adjustable()
    }

    pub fn resize(&self, size: Size) {
        self.system.resize(self.desktop.allowed(size));
    }

    pub fn set_fullscreen(&self, on: bool) {
        self.system.set_fullscreen(on);
    }

    /// `icon` is square.
    pub fn set_icon(&self, icon: &Canvas) {
        let straighten = |pixel: &u32| {
            let [alpha, colors @ ..] = pixel.to_be_bytes();
            let [red, green, blue] = colors.map(|color| (u32::from(color) * 255 / u32::from(alpha.max(1))) as u8);
            u32::from_be_bytes([alpha, red, green, blue])
        };
        let pixels: Vec<u32> = icon.pixels().iter().map(straighten).collect();
        self.system.set_icon(icon.width() as u32, &pixels);
    }

    pub fn set_title(&mut self, title: &str) {
        self.window.set_title(&title.replace(char::is_control, " "));
    }

    /// Puts text on the clipboard, and says whether that worked.
    pub fn copy(&mut self, text: String) -> bool {
        self.clipboard = self.clipboard.take().or_else(|| Clipboard::new().ok());
        self.clipboard.as_mut().is_some_and(|clipboard| clipboard.set_text(text).is_ok())
    }

    /// Windows repaints from the canvas later, so it must not be freed unless another is presented before the next
    /// wait.
    pub fn present(&mut self, canvas: &Canvas) {
        // The only error is a buffer smaller than the size given.
        let _ = self.window.update_with_buffer(canvas.pixels(), canvas.width(), canvas.height());
        self.gather();
    }

    /// Sleeps until `deadline`, and returns what has happened.
    pub fn wait_until(&mut self, deadline: Instant) -> WindowEvents {
        loop {
            let left = deadline.saturating_duration_since(Instant::now());
            std::thread::sleep(left.min(self.system.longest_sleep()));
            self.window.update();
            self.gather();
            if Instant::now() >= deadline {
                self.read_pads();
                return std::mem::take(&mut self.events);
            }
        }
    }

    fn read_pads(&mut self) {
        let inputs = self.pads.poll(Instant::now(), self.system.has_focus());
        if inputs.iter().any(|input| matches!(input, Input::Pad(_))) {
            self.system.keep_awake();
        }
        self.events.inputs.extend(inputs);
    }

    fn gather(&mut self) {
        self.system.gather(&mut self.window, &mut self.events);
        self.events.closed |= !self.window.is_open();
    }
}

fn create(title: &str, (width, height): Size) -> Result<minifb::Window> {
    // On macOS minifb counts in points, so only stretching fits a picture that has a Retina screen's pixels.
    let scale_mode = if cfg!(target_os = "macos") { ScaleMode::Stretch } else { ScaleMode::UpperLeft };
    let options = WindowOptions { resize: true, scale_mode, ..WindowOptions::default() };
    let mut window = minifb::Window::new(title, width as usize, height as usize, options).map_err(no_window)?;
    // minifb's own pacing sleeps between reading input and returning it.
    window.set_target_fps(0);
    // A round trip, after which another connection can see the window.
    window.update();
    Ok(window)
}

fn no_window(error: minifb::Error) -> Fault {
    let cause = match error {
        _ if cfg!(target_os = "linux") && std::env::var_os("DISPLAY").is_none_or(|name| name.is_empty()) => {
            "there is no display (DISPLAY is not set)".to_owned()
        }
        minifb::Error::WindowCreate(cause) => format!("the display cannot be used ({cause})"),
        other => other.to_string(),
    };
    Fault::new(format!("cannot open a window: {cause}"))
        .help("`gemwright run` plays without one, for example: gemwright run plain --png board.png")
}
