//! Watching a record, with pause, step, back and speed.

use std::rc::Rc;

use super::showing;
use crate::app::input::Key;
use crate::app::mode::{Look, Mode};
use crate::app::screen::Screen;
use crate::app::shell::Shell;
use crate::app::ui::{Page, Slide};
use crate::board::Direction;
use crate::fault::Result;
use crate::files::Sources;
use crate::session::{Playback, Progress, Record};
use crate::view::palette::{DARK_GOLD, INK};
use crate::view::{Button, Canvas, Icon, Point, Rect, Scene, Tint};

const SPEEDS: [f32; 5] = [0.5, 1.0, 2.0, 4.0, 8.0];
const BETWEEN_MOVES: f32 = 0.45;
const BAR: f32 = 76.0;

pub struct Viewer {
    mode: Rc<Mode>,
    playback: Playback,
    /// In moves.
    length: usize,
    is_at_end: bool,
    scene: Scene,
    /// The scene is drawn apart, to leave room for the controls.
    picture: Canvas,
    /// How many more moves to show before pausing.
    steps_left: usize,
    /// An index into `SPEEDS`.
    speed: usize,
    rested: f32,
    stale: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Leave,
    Back,
    PlayOrPause,
    Step,
    Seek,
    Start,
    End,
    /// One notch faster, and round to the slowest.
    Speed,
    Faster,
    Slower,
}

impl Viewer {
    /// `assets` are the files of the record's mod, if this machine has it.
    pub fn new(record: Record, assets: Option<&Sources>) -> Result<Self> {
        let (length, playback) = (record.moves(), Playback::new(record, assets)?);
        let sources = playback.game().script().sources().clone();
        let (mode, scene) = (Mode::new(sources, playback.game().rules().clone()), Scene::new(playback.game().world()));
        let (picture, is_at_end, rested) = Default::default();
        let mut viewer = Self {
            mode,
            playback,
            length,
            is_at_end,
            scene,
            picture,
            steps_left: usize::MAX,
            speed: 1,
            rested,
            stale: true,
        };
        viewer.scene.take_panel(&viewer.playback.report());
        Ok(viewer)
    }

    /// Shows the start of the next move, or its next wave.
    fn advance(&mut self, shell: &mut Shell) {
        let is_wait = self.playback.next_entry().is_some_and(|entry| entry.is_wait());
        match self.playback.advance() {
            Ok(Progress::Resolving | Progress::Rest) => {
                self.scene.follow(&self.playback.report());
                self.stale = true;
                // The time that the player took to think is skipped.
                self.rested = if is_wait { BETWEEN_MOVES } else { 0.0 };
                self.steps_left -= usize::from(self.steps_left > 0 && !is_wait && self.playback.game().is_at_rest());
            }
            Ok(Progress::Edited) => self.snap(),
            Ok(Progress::End) => (self.steps_left, self.is_at_end, self.stale) = (0, true, true),
            Err(fault) => {
                shell.notices.warn(&fault);
                self.jump(|playback| playback.seek(playback.position()), shell);
            }
        }
    }

    fn jump(&mut self, jump: impl FnOnce(&mut Playback) -> Result<()>, shell: &mut Shell) {
        jump(&mut self.playback).unwrap_or_else(|fault| shell.notices.warn(&fault));
        (self.steps_left, self.is_at_end) = (0, self.playback.position() == self.length);
        self.snap();
    }

    fn is_playing(&self) -> bool {
        self.steps_left > 1
    }

    fn snap(&mut self) {
        self.mode = Rc::new(Mode { rules: self.playback.game().rules().clone(), ..Mode::clone(&self.mode) });
        self.scene.snap_to(&self.playback.report());
        self.stale = true;
    }
}

impl Screen for Viewer {
    type Action = Action;

    fn name(&self) -> String {
        format!("{} - Replay", self.mode.rules.title)
    }

    fn look(&self) -> Option<Look> {
        Some(showing::look(&self.scene, &self.mode))
    }

    /// So that Space still pauses.
    fn clicks_take_focus(&self) -> bool {
        false
    }

    fn enter(&mut self, shell: &mut Shell) {
        showing::advance(&mut self.scene, 0.0, 1.0, shell);
    }

    fn tick(&mut self, seconds: f32, shell: &mut Shell) -> bool {
        showing::advance(&mut self.scene, seconds, SPEEDS[self.speed], shell);
        if self.scene.is_busy() {
            return true;
        }
        self.rested += seconds * SPEEDS[self.speed];
        if !self.playback.game().is_at_rest() || (self.steps_left > 0 && self.rested >= BETWEEN_MOVES) {
            self.advance(shell);
        }
        std::mem::take(&mut self.stale) || self.scene.needs_redraw()
    }

    fn page(&mut self, page: &mut Page<Action>, _: &Shell) {
        let (unit, mut above) = (page.unit, page.window);
        let bar = above.cut_bottom((BAR * unit).round());
        page.paint(|canvas, kit| {
            if self.picture.bounds() != above {
                self.picture = Canvas::new(above.w as usize, above.h as usize);
            }
            self.scene.draw(&mut self.picture, kit);
            canvas.draw(&self.picture, Point::default(), Tint::NONE);
            canvas.fill(bar, INK.lighter(0.1));
            canvas.fill(Rect { h: (2.0 * unit).max(1.0), ..bar }, DARK_GOLD);
        });
        let (position, length) = (self.playback.position(), self.length);
        page.text(&format!("Move {position} of {length}"), self.scene.layout(above).toolbar, page.strong(24.0));

        let mut room = bar.pad(14.0 * unit, 12.0 * unit);
        let mut next = |width: f32| room.cut_left((width + 8.0) * unit).pad(4.0 * unit, 0.0);
        page.button(next(92.0), "Close", Action::Leave);
        page.icon_button(next(56.0), Icon::Left, "Step back", position > 0, Action::Back);
        let (icon, name) = if self.is_playing() { (Icon::Pause, "Pause") } else { (Icon::Play, "Play") };
        let place = next(76.0);
        page.name(name, place);
        page.button_like(place, Button { icon: Some(icon), primary: true, ..Button::default() }, Action::PlayOrPause);
        page.suggest(Action::PlayOrPause);
        page.icon_button(next(56.0), Icon::Right, "Step", !self.is_at_end, Action::Step);
        page.button(next(76.0), &format!("{}×", SPEEDS[self.speed]), Action::Speed);
        page.slider(room.pad(8.0 * unit, 4.0 * unit), position as f32 / length.max(1) as f32, Action::Seek);
        let shortcuts = [
            (Key::Escape, Action::Leave),
            (Key::Arrow(Direction::Left), Action::Back),
            (Key::Arrow(Direction::Right), Action::Step),
            (Key::Arrow(Direction::Up), Action::Faster),
            (Key::Arrow(Direction::Down), Action::Slower),
            (Key::Char('p'), Action::PlayOrPause),
            (Key::Home, Action::Start),
            (Key::End, Action::End),
        ];
        shortcuts.into_iter().for_each(|(key, action)| page.shortcut(key, action));
    }

    fn act(&mut self, action: Action, shell: &mut Shell) {
        let (position, is_moving) = (self.playback.position(), !self.playback.game().is_at_rest());
        match action {
            Action::Leave => shell.back(),
            Action::PlayOrPause if self.is_playing() => self.steps_left = 0,
            Action::PlayOrPause => {
                if self.is_at_end {
                    self.jump(|playback| playback.seek(0), shell);
                }
                self.steps_left = usize::MAX;
            }
            Action::Step if is_moving => self.jump(|playback| playback.seek(position + 1), shell),
            Action::Step => (self.steps_left, self.rested) = (1, BETWEEN_MOVES),
            Action::Back => self.jump(Playback::back, shell),
            Action::Start => self.jump(|playback| playback.seek(0), shell),
            Action::End => self.jump(|playback| playback.seek(usize::MAX), shell),
            Action::Speed => self.speed = (self.speed + 1) % SPEEDS.len(),
            Action::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Action::Slower => self.speed = self.speed.saturating_sub(1),
            Action::Seek => {}
        }
    }

    fn slide(&mut self, _: Action, slide: Slide, shell: &mut Shell) {
        if let Slide::To(share) = slide {
            let position = (share * self.length as f32).round() as usize;
            self.jump(|playback| playback.seek(position), shell);
        }
    }
}
