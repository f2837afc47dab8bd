//! The loop that joins the stack to a real window.

use std::time::{Duration, Instant};

use super::mode::GAME_ICON;
use super::screen::Navigation;
use super::shell::Shell;
use super::stack::ScreenStack;
use crate::audio::Audio;
use crate::fault::Result;
use crate::platform::{Size, Window, WindowState, give_back_large_blocks};
use crate::store::Store;

const NAME: &str = "Gemwright";
const FRAME: Duration = Duration::from_micros(16_667);
/// After a while with no input, input is read less often.
const DOZE_AFTER: Duration = Duration::from_secs(3);
const DOZING_FRAME: Duration = FRAME.saturating_mul(2);
/// A longer gap is a stall or a sleeping machine, and is not charged to the player's clock.
const LONGEST_STEP: f32 = 0.25;
/// A size is kept once the window has had it for this long, and so is not on its way to or from another state.
const SIZE_SETTLES: Duration = Duration::from_millis(400);
const ICON_SIDE: f32 = 128.0;

/// Opens the window on the screens that `begin` opens, and returns when it is closed.
pub fn run(begin: impl FnOnce(&mut Shell) -> Result<Navigation>) -> Result<()> {
    give_back_large_blocks();
    // The window comes last, so that a bad script is reported as such even where there is no display.
    let (audio, sound_thread) = Audio::prepare();
    let mut shell = Shell::new(Store::open(crate::files::home()), audio);
    let first = begin(&mut shell)?;
    let mut window = Window::open(NAME, shell.store.settings().window_size)?;
    sound_thread.start();
    shell.window_is_adjustable = window.is_adjustable();
    shell.desktop = window.desktop();
    let mut sync = WindowSync { size: window.size(), chosen_size: window.size(), ..WindowSync::default() };
    let mut stack = ScreenStack::new(shell, first, window.size());
    let mut ticked_at = Instant::now();
    let mut touched_at = ticked_at;
    let mut exposed = false;
    while !stack.is_over() {
        let changed = stack.draw();
        if changed || exposed {
            window.present(stack.canvas());
        }
        sync.update(&mut window, &mut stack);

        let is_dozing = !changed && touched_at.elapsed() > DOZE_AFTER;
        let events = window.wait_until(ticked_at + if is_dozing { DOZING_FRAME } else { FRAME });
        let seconds = ticked_at.elapsed().as_secs_f32();
        ticked_at = Instant::now();
        exposed = events.exposed;
        if let Some(state) = events.state {
            sync.see_state(state, &mut stack.shell);
        }
        for input in events.inputs {
            touched_at = ticked_at;
            stack.input(input);
        }
        stack.resize(window.size());
        stack.tick(seconds.min(LONGEST_STEP));
        if events.closed {
            stack.close();
        }
    }
    Ok(())
}

/// Keeps the window in step with the settings and the screen, by remembering what it has been told.
#[derive(Default)]
struct WindowSync {
    title: String,
    has_icon: bool,
    fullscreen: bool,
    /// What the window manager last said.
    state: WindowState,
    asked_size: Option<Size>,
    size: Size,
    resized_at: Option<Instant>,
    /// The size to which the window returns when it is neither fullscreen nor maximized.
    chosen_size: Size,
}

impl WindowSync {
    fn update(&mut self, window: &mut Window, stack: &mut ScreenStack) {
        let name = stack.name();
        if name != self.title {
            window.set_title(&if name.is_empty() { NAME.into() } else { format!("{name} - {NAME}") });
            self.title = name;
        }
        if !self.has_icon {
            self.has_icon = true;
            if let Some(icon) = stack.kit().pictures.cover(GAME_ICON, ICON_SIDE, ICON_SIDE) {
                window.set_icon(icon.canvas());
            }
        }
        let shell = &mut stack.shell;
        if self.fullscreen != shell.store.settings().fullscreen {
            self.fullscreen = shell.store.settings().fullscreen;
            window.set_fullscreen(self.fullscreen);
        }
        if let Some(size) = shell.asked_size
            && self.asked_size != Some(size)
        {
            self.asked_size = Some(size);
            window.resize(size);
        }
        self.keep_size(window, shell);
        stack.hand_over_copied(|text| window.copy(text));
        stack.carry_out_file_requests();
    }

    fn see_state(&mut self, state: WindowState, shell: &mut Shell) {
        if state.is_fullscreen != self.state.is_fullscreen {
            self.fullscreen = state.is_fullscreen;
            shell.change_settings(|settings| settings.fullscreen = state.is_fullscreen);
        }
        self.state = state;
    }

    /// Saves a size that the player has chosen.
    fn keep_size(&mut self, window: &Window, shell: &mut Shell) {
        if self.size != window.size() {
            self.size = window.size();
            self.resized_at = Some(Instant::now());
        }
        let has_settled = self.resized_at.take_if(|at| at.elapsed() > SIZE_SETTLES).is_some();
        // Some systems give a minimized window no size.
        let is_minimised = self.size.0.min(self.size.1) <= 1;
        let is_imposed = self.state.is_fullscreen || self.state.is_maximised || is_minimised;
        if has_settled && !is_imposed && self.size != self.chosen_size {
            self.chosen_size = self.size;
            shell.change_settings(|settings| settings.window_size = Some(self.size));
        }
    }
}
