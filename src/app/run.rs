//! The loop that joins the stage to a real window.

use std::time::{Duration, Instant};

use super::shell::Shell;
use super::stage::Stage;
use super::window::Window;
use crate::audio::Audio;
use crate::fault::Result;
use crate::store::Store;

const NAME: &str = "Gemwright";
const FRAME: Duration = Duration::from_micros(16_667);
/// After a while with no input, input is read less often.
const DOZE_AFTER: Duration = Duration::from_secs(3);
/// A longer gap is a stall or a sleeping machine, and is not charged to the player's clock.
const LONGEST_STEP: f32 = 0.25;
/// A size is kept once the window has had it for this long, and so is not on its way to or from fullscreen.
const SIZE_SETTLES: Duration = Duration::from_millis(400);
const ICON_SIDE: f32 = 128.0;

/// Opens the window on the screens that `begin` opens, and returns when it is closed.
pub fn run(begin: impl FnOnce(&mut Shell) -> Result<()>) -> Result<()> {
    // The window comes last, so that a bad script is reported as such even where there is no display.
    let (audio, sound_thread) = Audio::prepare();
    let mut shell = Shell::new(Store::open(crate::files::home()), audio);
    begin(&mut shell)?;
    let mut window = Window::open(NAME, shell.store.settings().window_size)?;
    sound_thread.start();
    shell.window_is_adjustable = window.is_adjustable();
    let mut frame = Frame::of(&window);
    let mut stage = Stage::new(shell, window.size());
    let (mut ticked_at, mut touched_at) = (Instant::now(), Instant::now());
    let mut exposed = false;
    while !stage.is_over() {
        let changed = stage.draw();
        if changed || exposed {
            window.present(stage.canvas());
        }
        frame.update(&mut window, &mut stage);

        let is_dozing = !changed && touched_at.elapsed() > DOZE_AFTER;
        let news = window.wait_until(ticked_at + if is_dozing { 2 * FRAME } else { FRAME });
        let seconds = std::mem::replace(&mut ticked_at, Instant::now()).elapsed().as_secs_f32();
        exposed = news.exposed;
        if let Some(fullscreen) = news.fullscreen.filter(|&now| now != frame.seen_fullscreen) {
            (frame.seen_fullscreen, frame.fullscreen) = (fullscreen, fullscreen);
            stage.shell.change_settings(|settings| settings.fullscreen = fullscreen);
        }
        for input in news.inputs {
            touched_at = ticked_at;
            stage.input(input);
        }
        stage.resize(window.size());
        stage.tick(seconds.min(LONGEST_STEP));
        if news.closed {
            stage.close();
        }
    }
    Ok(())
}

/// What the window has been told, so that it can be kept in step with the settings and the screen.
struct Frame {
    title: String,
    has_icon: bool,
    fullscreen: bool,
    /// What the window manager last said.
    seen_fullscreen: bool,
    asked_size: Option<(u32, u32)>,
    size: (u32, u32),
    resized_at: Option<Instant>,
}

impl Frame {
    fn of(window: &Window) -> Self {
        let (title, has_icon, fullscreen, seen_fullscreen, asked_size, resized_at) = Default::default();
        Self { title, has_icon, fullscreen, seen_fullscreen, asked_size, size: window.size(), resized_at }
    }

    fn update(&mut self, window: &mut Window, stage: &mut Stage) {
        let name = stage.name();
        if name != self.title {
            window.set_title(&if name.is_empty() { NAME.into() } else { format!("{name} - {NAME}") });
            self.title = name;
        }
        if !std::mem::replace(&mut self.has_icon, true)
            && let Some(icon) = stage.kit().pictures.cover("icon.svg", ICON_SIDE, ICON_SIDE)
        {
            window.set_icon(icon.canvas());
        }
        let shell = &mut stage.shell;
        let fullscreen = shell.store.settings().fullscreen;
        if std::mem::replace(&mut self.fullscreen, fullscreen) != fullscreen {
            window.set_fullscreen(fullscreen);
        }
        if std::mem::replace(&mut self.asked_size, shell.asked_size) != shell.asked_size {
            shell.asked_size.into_iter().for_each(|size| window.resize(size));
        }
        if std::mem::replace(&mut self.size, window.size()) != self.size {
            self.resized_at = Some(Instant::now());
        }
        // Some systems give a minimised window no size.
        let is_chosen = !self.seen_fullscreen && self.size.0.min(self.size.1) > 1;
        if self.resized_at.take_if(|at| at.elapsed() > SIZE_SETTLES).is_some() && is_chosen {
            shell.change_settings(|settings| settings.window_size = Some(self.size));
        }
    }
}
