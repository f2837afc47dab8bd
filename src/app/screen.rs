//! What a screen is, and the code that all screens share to take input and be drawn.

use super::mode::Skin;
use super::shell::Shell;
use crate::fault::Result;
use crate::language::Phrase;
use crate::platform::Input;
use crate::ui::{Focus, Page, Reaction, Slide, Toolkit};
use crate::view::Canvas;

/// Where an action leads.
#[must_use]
pub enum Navigation {
    Stay,
    /// These go on the stack, the last on top.
    Open(Vec<Box<dyn AnyScreen>>),
    /// This takes the place of the top screen.
    Replace(Box<dyn AnyScreen>),
    Back,
    Quit,
}

impl Navigation {
    pub fn open(screen: impl Screen) -> Self {
        Self::Open(vec![WithFocus::boxed(screen)])
    }

    pub fn replace(screen: impl Screen) -> Self {
        Self::Replace(WithFocus::boxed(screen))
    }

    /// Opens a screen, or says why it could not be made.
    pub fn try_open(screen: Result<impl Screen>, shell: &mut Shell) -> Self {
        match screen {
            Ok(screen) => Self::open(screen),
            Err(fault) => {
                shell.notices.warn(&fault);
                Self::Stay
            }
        }
    }

    /// What would open takes the place of the top screen, which is left even if nothing opens.
    pub fn instead(self) -> Self {
        match self {
            Self::Open(mut screens) if screens.len() == 1 => Self::Replace(screens.remove(0)),
            Self::Stay => Self::Back,
            other => other,
        }
    }

    /// Puts a screen under those that are opened, to which leaving them leads.
    pub fn over(mut self, screen: impl Screen) -> Self {
        if let Self::Open(screens) = &mut self {
            screens.insert(0, WithFocus::boxed(screen));
        }
        self
    }
}

pub trait Screen: 'static {
    /// What its controls do.
    type Action: Clone + PartialEq;

    /// For the window's title. When it changes, the picture fades over and the keyboard's place is forgotten.
    fn name(&self) -> Phrase;

    /// Whose backdrop, music and sounds it has, if not those of the screen under it.
    fn skin(&self) -> Option<Skin> {
        None
    }

    /// Describes the screen. It must not change anything that the player can see.
    fn page(&mut self, page: &mut Page<Self::Action>, shell: &Shell);

    fn act(&mut self, action: Self::Action, shell: &mut Shell) -> Navigation;

    fn slide(&mut self, _action: Self::Action, _slide: Slide, _shell: &mut Shell) {}

    /// The keyboard has moved to a control.
    fn point_at(&mut self, _action: &Self::Action) {}

    /// Sees input before the controls do, unless it is a press on a widget, with the control that has the keyboard.
    /// Returns whether it used it up.
    fn input(&mut self, _input: Input, _focused: Option<&Self::Action>, _shell: &mut Shell) -> bool {
        false
    }

    /// Whether keys write text, in place of giving commands.
    fn is_typing(&self) -> bool {
        false
    }

    /// Whether a control keeps the keyboard after it was used.
    fn keeps_focus(&self) -> bool {
        true
    }

    /// Whether a control that was clicked has the keyboard afterwards.
    fn clicks_take_focus(&self) -> bool {
        true
    }

    /// Lets time pass, while this is the top screen. Returns whether it must be drawn again.
    fn tick(&mut self, _seconds: f32, _shell: &mut Shell) -> bool {
        false
    }

    /// Where it leads by itself. It is asked after each tick and each input.
    fn onward(&mut self, _shell: &mut Shell) -> Navigation {
        Navigation::Stay
    }

    /// It has become the top screen, for the first time or again.
    fn enter(&mut self, _shell: &mut Shell) {}

    /// It is about to be dropped.
    fn close(&mut self, _shell: &mut Shell) {}
}

/// Any [`Screen`], with the state of its controls.
pub trait AnyScreen {
    fn name(&self) -> Phrase;
    fn skin(&self) -> Option<Skin>;
    fn is_typing(&self) -> bool;
    /// Returns nothing if the input was of no concern to it, so that it need not be drawn again.
    fn input(&mut self, input: Input, toolkit: &mut Toolkit, shell: &mut Shell) -> Option<Navigation>;
    fn tick(&mut self, seconds: f32, shell: &mut Shell) -> bool;
    fn onward(&mut self, shell: &mut Shell) -> Navigation;
    fn enter(&mut self, shell: &mut Shell);
    fn close(&mut self, shell: &mut Shell);
    fn draw(&mut self, canvas: &mut Canvas, toolkit: &mut Toolkit, shell: &Shell);
    /// All text on the screen, with its place.
    #[cfg(test)]
    fn words(&mut self, toolkit: &mut Toolkit, shell: &Shell) -> Vec<(String, crate::view::Rect)>;
}

struct WithFocus<S: Screen> {
    screen: S,
    focus: Focus<S::Action>,
    name: Phrase,
}

impl<S: Screen> WithFocus<S> {
    fn boxed(screen: S) -> Box<dyn AnyScreen> {
        Box::new(Self { name: screen.name(), screen, focus: Focus::new() })
    }

    fn find_controls(&mut self, toolkit: &mut Toolkit, shell: &Shell) {
        let name = self.screen.name();
        if name != self.name {
            self.name = name;
            self.focus = Focus::new();
        }
        self.focus.by_keyboard = shell.by_keyboard;
        let mut page = Page::new(shell.window, &self.focus, toolkit, None);
        self.screen.page(&mut page, shell);
        let found = page.finish();
        self.focus.renew(found);
    }
}

impl<S: Screen> AnyScreen for WithFocus<S> {
    fn name(&self) -> Phrase {
        self.screen.name()
    }

    fn skin(&self) -> Option<Skin> {
        self.screen.skin()
    }

    fn is_typing(&self) -> bool {
        self.screen.is_typing()
    }

    fn input(&mut self, input: Input, toolkit: &mut Toolkit, shell: &mut Shell) -> Option<Navigation> {
        self.find_controls(toolkit, shell);
        let input = self.focus.interpret(input);
        if !self.focus.claims(input) && self.screen.input(input, self.focus.focused(), shell) {
            if matches!(input, Input::Press(_)) {
                self.focus.return_to_suggestion();
            }
            return Some(Navigation::Stay);
        }
        let reaction = self.focus.react(input);
        if matches!(input, Input::Press(_)) && !self.screen.clicks_take_focus() {
            self.focus.return_to_suggestion();
        }
        match reaction {
            Reaction::Nothing => return None,
            Reaction::Redraw => {}
            Reaction::Moved => {
                shell.sounds.play("select");
                if let Some(action) = self.focus.focused() {
                    self.screen.point_at(action);
                }
            }
            Reaction::Slide(action, slide) => self.screen.slide(action, slide, shell),
            Reaction::Act(action) => {
                shell.sounds.play("click");
                let navigation = self.screen.act(action, shell);
                if !self.screen.keeps_focus() {
                    self.focus.return_to_suggestion();
                }
                return Some(navigation);
            }
        }
        Some(Navigation::Stay)
    }

    fn tick(&mut self, seconds: f32, shell: &mut Shell) -> bool {
        self.screen.tick(seconds, shell)
    }

    fn onward(&mut self, shell: &mut Shell) -> Navigation {
        self.screen.onward(shell)
    }

    fn enter(&mut self, shell: &mut Shell) {
        self.focus.forget_pointer();
        if !self.screen.keeps_focus() {
            self.focus.return_to_suggestion();
        }
        self.screen.enter(shell);
    }

    fn close(&mut self, shell: &mut Shell) {
        self.screen.close(shell);
    }

    fn draw(&mut self, canvas: &mut Canvas, toolkit: &mut Toolkit, shell: &Shell) {
        self.find_controls(toolkit, shell);
        let mut page = Page::new(shell.window, &self.focus, toolkit, Some(canvas));
        self.screen.page(&mut page, shell);
        page.show_tip();
    }

    #[cfg(test)]
    fn words(&mut self, toolkit: &mut Toolkit, shell: &Shell) -> Vec<(String, crate::view::Rect)> {
        self.find_controls(toolkit, shell);
        let mut page = Page::new(shell.window, &self.focus, toolkit, None);
        self.screen.page(&mut page, shell);
        // A tip comes first, so that a control is the last thing with its name.
        let before_tip = page.words.len();
        page.show_tip();
        page.words.rotate_left(before_tip);
        page.words
    }
}
