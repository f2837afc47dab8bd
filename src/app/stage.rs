//! The stack of screens and the picture that they make. It needs no window.

use super::input::{Input, Key};
use super::mode::Look;
use super::screen::Layer;
use super::shell::{Route, Shell};
use crate::view::{Canvas, Kit, Point, Rect, Tint, ease};

const FADE_SECONDS: f32 = 0.2;

pub struct Stage {
    pub shell: Shell,
    /// The last is shown. With none left, the game is over.
    layers: Vec<Box<dyn Layer>>,
    kit: Kit,
    canvas: Canvas,
    /// The name of the screen that is on the canvas.
    drawn: String,
    /// The picture before, and how far it has faded.
    fading: Option<(Canvas, f32)>,
    stale: bool,
}

impl Stage {
    /// Shows whatever the shell has been asked to open.
    pub fn new(shell: Shell, size: (u32, u32)) -> Self {
        let kit = Kit::new(shell.menu.sources.clone());
        let (layers, canvas, drawn) = Default::default();
        let mut stage = Self { shell, layers, kit, canvas, drawn, fading: None, stale: true };
        stage.resize(size);
        stage.settle();
        stage
    }

    pub fn is_over(&self) -> bool {
        self.layers.is_empty()
    }

    pub fn name(&self) -> String {
        self.layers.last().map(|top| top.name()).unwrap_or_default()
    }

    pub fn kit(&mut self) -> &mut Kit {
        &mut self.kit
    }

    pub fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    pub fn resize(&mut self, (width, height): (u32, u32)) {
        let window = Rect::new(0.0, 0.0, width as f32, height as f32);
        self.stale |= std::mem::replace(&mut self.shell.window, window) != window;
    }

    pub fn input(&mut self, input: Input) {
        let shell = &mut self.shell;
        match input {
            Input::Key(Key::Function(11)) => shell.change_settings(|settings| settings.fullscreen ^= true),
            Input::Key(Key::Char('m')) => {
                shell.change_settings(|settings| settings.muted ^= true);
                shell.notices.say(if shell.store.settings().muted { "Sound off" } else { "Sound on" });
            }
            _ => {
                if let Input::Key(_) | Input::Press(_) = input {
                    shell.by_keyboard = matches!(input, Input::Key(_));
                }
                self.stale |= self.layers.last_mut().is_some_and(|top| top.input(input, shell));
                self.settle();
            }
        }
    }

    pub fn tick(&mut self, seconds: f32) {
        self.stale |= self.layers.last_mut().is_some_and(|top| top.tick(seconds, &mut self.shell));
        self.settle();
        let shell = &mut self.shell;
        let mut faults = [shell.sounds.take_faults(), self.kit.pictures.take_faults()].concat();
        // A record is expected to lack its mod's files.
        faults.retain(|_| !shell.look.mode.sources.specs().is_empty());
        faults.iter().chain(&shell.store.notices()).for_each(|fault| shell.notices.warn(fault));
        self.stale |= shell.notices.tick(seconds) || self.fading.is_some();
        if let Some((_, faded)) = &mut self.fading {
            // The first frame of a screen is slow to make, and must not use up the fade.
            *faded += if *faded == 0.0 { seconds.min(0.02) } else { seconds } / FADE_SECONDS;
        }
        self.fading.take_if(|(_, faded)| *faded >= 1.0);
    }

    /// Brings the canvas up to date. Returns whether it changed.
    pub fn draw(&mut self) -> bool {
        let Some(top) = self.layers.last_mut().filter(|_| self.stale) else { return false };
        let (window, settings) = (self.shell.window, self.shell.store.settings());
        let is_new = std::mem::replace(&mut self.drawn, top.name()) != self.drawn;
        if self.canvas.bounds() != window {
            (self.canvas, self.fading) = (Canvas::new(window.w as usize, window.h as usize), None);
        } else if is_new && !settings.reduced_motion {
            self.fading = Some((self.canvas.clone(), 0.0));
        }
        self.kit.high_contrast = settings.high_contrast;
        top.draw(&mut self.canvas, &mut self.kit, &self.shell);
        if let Some((before, faded)) = &self.fading {
            self.canvas.draw(before, Point::default(), Tint::opacity(1.0 - ease::smooth(*faded)));
        }
        self.shell.notices.draw(&mut self.canvas, &mut self.kit);
        self.stale = false;
        true
    }

    /// Closes every screen, which saves a game in progress.
    pub fn close(&mut self) {
        while let Some(mut top) = self.layers.pop() {
            top.close(&mut self.shell);
        }
    }

    /// Follows the routes that screens have asked for, and takes on the look of the one that is then on top.
    fn settle(&mut self) {
        while !self.shell.routes.is_empty() {
            for route in std::mem::take(&mut self.shell.routes) {
                match route {
                    Route::Open(layer) => self.layers.push(layer),
                    Route::Back => self.layers.pop().into_iter().for_each(|mut top| top.close(&mut self.shell)),
                    Route::Quit => self.close(),
                }
            }
            self.layers.last_mut().into_iter().for_each(|top| top.enter(&mut self.shell));
            self.stale = true;
        }
        let shell = &mut self.shell;
        let look = self.layers.iter().rev().find_map(|layer| layer.look()).unwrap_or_else(|| Look::of(&shell.menu));
        if std::mem::take(&mut shell.assets_are_stale) || look.mode.id != shell.look.mode.id {
            self.kit.pictures.set_sources(look.mode.sources.clone());
            shell.sounds.forget_files();
            self.stale = true;
        }
        shell.sounds.follow(&look, &shell.menu, shell.store.settings());
        shell.look = look;
    }

    #[cfg(test)]
    pub fn words(&mut self) -> Vec<(String, Rect)> {
        self.layers.last_mut().map(|top| top.words(&self.shell)).unwrap_or_default()
    }
}
