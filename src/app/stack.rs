//! The stack of screens and the picture that they make. It needs no window.

use super::mode::Skin;
use super::screen::{AnyScreen, Navigation};
use super::shell::Shell;
use crate::language::{LanguageTag, Phrase, tr};
use crate::platform::{Command, Input, Size};
use crate::rules::Theme;
use crate::ui::Toolkit;
use crate::view::{Canvas, Kit, Point, Rect, Tint, ease};

const FADE_SECONDS: f32 = 0.2;
/// The first frame of a screen is slow to make, and must not use up the fade.
const LONGEST_FIRST_STEP: f32 = 0.02;

/// The picture of the screen before, on its way out.
struct Fade {
    picture: Canvas,
    /// From 0 to 1.
    progress: f32,
}

pub struct ScreenStack {
    pub shell: Shell,
    /// The last is shown. With none left, the program ends.
    screens: Vec<Box<dyn AnyScreen>>,
    toolkit: Toolkit,
    /// The language that the kit last read its catalogues for.
    spoken: Option<LanguageTag>,
    canvas: Canvas,
    /// The name of the screen that is on the canvas.
    drawn: Phrase,
    fade: Option<Fade>,
    stale: bool,
}

impl ScreenStack {
    /// Shows the screens that `first` opens.
    pub fn new(shell: Shell, first: Navigation, size: Size) -> Self {
        let toolkit = Toolkit::new(Kit::new(shell.menu.sources.clone()));
        let mut stack = Self {
            shell,
            screens: Vec::new(),
            toolkit,
            spoken: None,
            canvas: Canvas::default(),
            drawn: Phrase::default(),
            fade: None,
            stale: true,
        };
        stack.resize(size);
        stack.navigate(first);
        stack
    }

    pub fn is_over(&self) -> bool {
        self.screens.is_empty()
    }

    pub fn name(&self) -> String {
        self.screens.last().map(|top| self.toolkit.kit.say(&top.name())).unwrap_or_default()
    }

    pub fn kit(&mut self) -> &mut Kit {
        &mut self.toolkit.kit
    }

    pub fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    /// Gives what the player has copied to `clipboard`, which says whether it took it.
    pub fn hand_over_copied(&mut self, clipboard: impl FnOnce(String) -> bool) {
        let Some(copied) = self.shell.copied.take() else { return };
        match clipboard(self.toolkit.kit.say(&copied)) {
            true => self.shell.notices.say(tr!("Copied to the clipboard")),
            false => self
                .shell
                .notices
                .warn_in_words(tr!("The clipboard cannot be used. The text is: {text}", text = copied)),
        }
    }

    pub fn carry_out_file_requests(&mut self) {
        if let Some(trouble) = self.shell.file_requests.carry_out(|words| self.toolkit.kit.say(&words)) {
            self.shell.notices.warn_in_words(trouble);
        }
    }

    pub fn resize(&mut self, (width, height): Size) {
        let window = Rect::new(0.0, 0.0, width as f32, height as f32);
        self.stale |= window != self.shell.window;
        self.shell.window = window;
    }

    pub fn input(&mut self, input: Input) {
        let is_typing = self.is_typing();
        let shell = &mut self.shell;
        match input {
            Input::Text(_) if !is_typing => {}
            Input::Shortcut(_) if is_typing => {}
            Input::Shortcut(command) => self.input(Input::Command(command)),
            Input::Command(Command::Quit) => self.close(),
            Input::Command(Command::Fullscreen) => shell.change_settings(|settings| settings.fullscreen ^= true),
            Input::Command(Command::Mute) => {
                shell.change_settings(|settings| settings.muted ^= true);
                shell.notices.say(if shell.store.settings().muted { tr!("Sound off") } else { tr!("Sound on") });
            }
            Input::PadFound => shell.notices.say(tr!("Gamepad connected")),
            // The player can no more play than with another window in front.
            Input::PadLost if shell.by_pad => {
                shell.notices.say(tr!("Gamepad disconnected"));
                self.pass_on(Input::Blur);
            }
            Input::Pad(_) => {
                self.pass_on(input);
                if self.is_typing() {
                    self.shell.notices.say(tr!("Typing needs a keyboard"));
                }
            }
            _ => self.pass_on(input),
        }
    }

    fn is_typing(&self) -> bool {
        self.screens.last().is_some_and(|top| top.is_typing())
    }

    fn pass_on(&mut self, input: Input) {
        if matches!(input, Input::Command(_) | Input::Pad(_) | Input::Press(_))
            && input != Input::Command(Command::Other)
        {
            self.shell.by_keyboard = !matches!(input, Input::Press(_));
            self.shell.by_pad = matches!(input, Input::Pad(_));
        }
        let Some(top) = self.screens.last_mut() else { return };
        let navigation = top.input(input, &mut self.toolkit, &mut self.shell);
        self.stale |= navigation.is_some();
        self.navigate(navigation.unwrap_or(Navigation::Stay));
        self.move_on();
    }

    pub fn tick(&mut self, seconds: f32) {
        if let Some(top) = self.screens.last_mut() {
            self.stale |= top.tick(seconds, &mut self.shell);
        }
        self.move_on();
        self.collect_faults();
        self.announce_badges();
        self.stale |= self.shell.notices.tick(seconds);
        if let Some(fade) = &mut self.fade {
            let step = if fade.progress == 0.0 { seconds.min(LONGEST_FIRST_STEP) } else { seconds };
            fade.progress += step / FADE_SECONDS;
            self.stale = true;
        }
        self.fade.take_if(|fade| fade.progress >= 1.0);
    }

    fn move_on(&mut self) {
        let onward = self.screens.last_mut().map_or(Navigation::Stay, |top| top.onward(&mut self.shell));
        self.navigate(onward);
    }

    fn announce_badges(&mut self) {
        let shell = &mut self.shell;
        for badge in shell.store.take_new_badges() {
            shell.notices.announce(badge.title, badge.art.and_then(|path| shell.skin.mode.artwork(&path)));
            shell.sounds.play("star");
        }
    }

    fn collect_faults(&mut self) {
        let shell = &mut self.shell;
        let mut faults = [shell.sounds.take_faults(), self.toolkit.kit.take_faults()].concat();
        // A record is expected to lack its mod's files.
        if shell.skin.mode.sources.specs().is_empty() {
            faults.clear();
        }
        for fault in &faults {
            shell.notices.warn(fault);
        }
        for notice in shell.store.notices() {
            shell.notices.warn_in_words(notice);
        }
    }

    /// Brings the canvas up to date. Returns whether it changed.
    pub fn draw(&mut self) -> bool {
        let Some(top) = self.screens.last_mut().filter(|_| self.stale) else { return false };
        let window = self.shell.window;
        let settings = self.shell.store.settings();
        let name = top.name();
        if self.canvas.bounds() != window {
            self.canvas = Canvas::new(window.w as usize, window.h as usize);
            self.fade = None;
        } else if name != self.drawn && !settings.reduced_motion {
            self.fade = Some(Fade { picture: self.canvas.clone(), progress: 0.0 });
        }
        self.drawn = name;
        self.toolkit.kit.high_contrast = settings.high_contrast;
        top.draw(&mut self.canvas, &mut self.toolkit, &self.shell);
        if let Some(fade) = &self.fade {
            self.canvas.draw(&fade.picture, Point::default(), Tint::opacity(1.0 - ease::smooth(fade.progress)));
        }
        self.shell.notices.draw(&mut self.canvas, &mut self.toolkit);
        self.toolkit.caches.end_frame();
        self.stale = false;
        true
    }

    /// Closes every screen, which saves a game in progress.
    pub fn close(&mut self) {
        while !self.is_over() {
            self.close_top();
        }
    }

    fn close_top(&mut self) {
        if let Some(mut top) = self.screens.pop() {
            top.close(&mut self.shell);
        }
    }

    fn navigate(&mut self, navigation: Navigation) {
        match navigation {
            Navigation::Stay => return self.take_on_skin(),
            Navigation::Open(screens) => self.screens.extend(screens),
            Navigation::Replace(screen) => {
                self.close_top();
                self.screens.push(screen);
            }
            Navigation::Back => self.close_top(),
            Navigation::Quit => self.close(),
        }
        if let Some(top) = self.screens.last_mut() {
            top.enter(&mut self.shell);
        }
        self.stale = true;
        self.take_on_skin();
    }

    /// Takes pictures and sounds from the highest screen that has its own.
    fn take_on_skin(&mut self) {
        let shell = &mut self.shell;
        let skin = self.screens.iter().rev().find_map(|screen| screen.skin()).unwrap_or_else(|| Skin::of(&shell.menu));
        let files_changed = std::mem::take(&mut shell.assets_are_stale) || skin.mode.key != shell.skin.mode.key;
        if files_changed {
            shell.sounds.forget_files();
        }
        if files_changed || self.spoken.as_ref() != Some(&shell.language) {
            // The menus show the titles of installed mods.
            let others = if skin.mode.key == shell.menu.key { shell.mods.sources() } else { Vec::new() };
            self.toolkit.kit.set_sources(
                skin.mode.sources.clone(),
                self.spoken.insert(shell.language.clone()),
                &others,
            );
            self.stale = true;
        }
        self.stale |= self.toolkit.kit.set_theme_fonts(Theme::fonts_of(skin.theme()));
        shell.sounds.follow(&skin, &shell.menu, shell.store.settings());
        shell.skin = skin;
    }

    #[cfg(test)]
    pub fn words(&mut self) -> Vec<(String, Rect)> {
        self.screens.last_mut().map(|top| top.words(&mut self.toolkit, &self.shell)).unwrap_or_default()
    }
}
