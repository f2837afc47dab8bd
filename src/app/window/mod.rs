//! The real window: pixels out, [`Input`] in. The only user of minifb; it knows nothing of screens or games.

mod keys;
#[cfg_attr(target_os = "linux", path = "x11.rs")]
#[cfg_attr(not(target_os = "linux"), path = "portable.rs")]
mod native;

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use minifb::{MouseButton, MouseMode, ScaleMode, WindowOptions};

use self::keys::{Keyboard, Stroke};
use self::native::{Display, Native};
use super::input::Input;
use crate::fault::{Fault, Result};
use crate::view::{Canvas, Point};

const USUAL: (u32, u32) = (1280, 800);
const FITS_A_LAPTOP: (u32, u32) = (1088, 680);
const SMALLEST: (u32, u32) = (360, 360);
const LARGEST: (u32, u32) = (7680, 4320);
/// Where buttons can only be polled, they are polled this often.
const POLL_EVERY: Duration = Duration::from_millis(4);
/// Where nothing says that the picture was lost, it is shown again this often.
const REPAINT_EVERY: Duration = Duration::from_secs(1);

/// What happened to the window since it was last asked.
#[derive(Default)]
pub struct News {
    pub inputs: Vec<Input>,
    /// The picture must be presented again, though it has not changed.
    pub exposed: bool,
    pub closed: bool,
    /// The window entered or left fullscreen, perhaps by the window manager's own shortcut.
    pub fullscreen: Option<bool>,
    keys_missed: bool,
}

pub struct Window {
    window: minifb::Window,
    native: Option<Native>,
    keys: Receiver<(minifb::Key, bool)>,
    keyboard: Keyboard,
    polled: Polled,
    presented_at: Instant,
    /// minifb reads events whenever it presents, so news gathers between two calls of `wait_until`.
    news: News,
}

/// The state at the last poll, for systems that report no events.
#[derive(Default)]
struct Polled {
    pointer: Point,
    main: bool,
    other: bool,
    active: bool,
}

struct KeySender(Sender<(minifb::Key, bool)>);

impl minifb::InputCallback for KeySender {
    fn add_char(&mut self, _: u32) {}

    fn set_key_state(&mut self, key: minifb::Key, down: bool) {
        let _ = self.0.send((key, down));
    }
}

impl Window {
    /// Opens at `size` or at the usual size, but no larger than the screen.
    pub fn open(title: &str, size: Option<(u32, u32)>) -> Result<Self> {
        let display = Display::connect();
        let (width, height) = allowed(match (size, display.as_ref().map(Display::size)) {
            (Some(size), Some(screen)) => (size.0.min(screen.0), size.1.min(screen.1)),
            (Some(size), None) => size,
            // With room for a title bar and a task bar.
            (None, Some(screen)) => (USUAL.0.min(screen.0 * 19 / 20), USUAL.1.min(screen.1 * 9 / 10)),
            (None, None) => FITS_A_LAPTOP,
        });
        let options = WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..WindowOptions::default() };
        let mut window = minifb::Window::new(title, width as usize, height as usize, options).map_err(no_window)?;
        // minifb's own pacing sleeps between reading input and returning it.
        window.set_target_fps(0);
        let (sender, keys) = mpsc::channel();
        window.set_input_callback(Box::new(KeySender(sender)));
        // A round trip, after which another connection can see the window.
        window.update();
        let native = display.and_then(|display| Native::attach(display, &window));
        let (keyboard, polled, news) = Default::default();
        Ok(Self { window, native, keys, keyboard, polled, presented_at: Instant::now(), news })
    }

    pub fn size(&self) -> (u32, u32) {
        let (width, height) = self.window.get_size();
        ((width as u32).clamp(1, LARGEST.0), (height as u32).clamp(1, LARGEST.1))
    }

    /// Whether the program can resize the window and make it fullscreen.
    pub fn is_adjustable(&self) -> bool {
        self.native.is_some()
    }

    pub fn resize(&self, size: (u32, u32)) {
        self.native.iter().for_each(|native| native.resize(allowed(size)));
    }

    pub fn set_fullscreen(&self, on: bool) {
        self.native.iter().for_each(|native| native.set_fullscreen(on));
    }

    /// `icon` is square. minifb's own call for this panics on macOS, and wants a file on Windows.
    pub fn set_icon(&self, icon: &Canvas) {
        let straighten = |pixel: &u32| {
            let [alpha, colors @ ..] = pixel.to_be_bytes();
            let [red, green, blue] = colors.map(|color| (u32::from(color) * 255 / u32::from(alpha.max(1))) as u8);
            u32::from_be_bytes([alpha, red, green, blue])
        };
        let pixels: Vec<u32> = icon.pixels().iter().map(straighten).collect();
        self.native.iter().for_each(|native| native.set_icon(icon.width() as u32, &pixels));
    }

    pub fn set_title(&mut self, title: &str) {
        self.window.set_title(&title.replace(char::is_control, " "));
    }

    /// Windows repaints from the canvas later, so it must not be freed unless another is presented before the next wait.
    pub fn present(&mut self, canvas: &Canvas) {
        // The only error is a buffer smaller than the size given.
        let _ = self.window.update_with_buffer(canvas.pixels(), canvas.width(), canvas.height());
        self.presented_at = Instant::now();
        self.gather();
    }

    /// Sleeps until `deadline`, and returns what has happened.
    pub fn wait_until(&mut self, deadline: Instant) -> News {
        loop {
            let left = deadline.saturating_duration_since(Instant::now());
            std::thread::sleep(if self.native.is_some() { left } else { left.min(POLL_EVERY) });
            self.window.update();
            self.gather();
            if Instant::now() >= deadline {
                return std::mem::take(&mut self.news);
            }
        }
    }

    fn gather(&mut self) {
        match &self.native {
            Some(native) => native.poll(&mut self.news),
            None => self.poll(),
        }
        for (key, down) in self.keys.try_iter() {
            match self.keyboard.change(key, down) {
                Some(Stroke::Key(key)) => self.news.inputs.push(Input::Key(key)),
                Some(Stroke::Close) => self.news.closed = true,
                None => {}
            }
        }
        if std::mem::take(&mut self.news.keys_missed) || self.news.inputs.contains(&Input::Blur) {
            self.keyboard.release_all();
        }
        self.news.closed |= !self.window.is_open();
    }

    fn poll(&mut self) {
        let pointer = self.window.get_unscaled_mouse_pos(MouseMode::Pass);
        let now = Polled {
            pointer: pointer.map_or(self.polled.pointer, |(x, y)| Point::new(x, y)),
            main: self.window.get_mouse_down(MouseButton::Left),
            other: self.window.get_mouse_down(MouseButton::Right),
            // minifb has this the wrong way round on macOS.
            active: self.window.is_active() != cfg!(target_os = "macos"),
        };
        let before = &self.polled;
        let changes = [
            (now.pointer != before.pointer, Input::Hover(now.pointer)),
            (now.main && !before.main, Input::Press(now.pointer)),
            (!now.main && before.main, Input::Release(now.pointer)),
            (now.other && !before.other, Input::Cancel),
            (!now.active && before.active, Input::Blur),
        ];
        self.news.inputs.extend(changes.into_iter().filter(|change| change.0).map(|change| change.1));
        let wheel = self.window.get_scroll_wheel().filter(|wheel| wheel.1 != 0.0);
        self.news.inputs.extend(wheel.map(|wheel| Input::Scroll(-wheel.1.signum())));
        self.news.exposed |= self.presented_at.elapsed() > REPAINT_EVERY;
        self.polled = now;
    }
}

fn allowed((width, height): (u32, u32)) -> (u32, u32) {
    (width.clamp(SMALLEST.0, LARGEST.0), height.clamp(SMALLEST.1, LARGEST.1))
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
