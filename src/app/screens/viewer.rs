//! Watching a record, with pause, step, back and speed.

use std::rc::Rc;

use super::showing;
use crate::app::mode::{Mode, Skin};
use crate::app::screen::{Navigation, Screen};
use crate::app::shell::Shell;
use crate::board::Direction;
use crate::fault::Result;
use crate::files::Sources;
use crate::platform::Command;
use crate::session::{Playback, Progress, Record};
use crate::ui::{Page, Slide};
use crate::view::palette::{DARK_GOLD, INK};
use crate::view::{Button, Canvas, Painter, Point, Rect, Scene, Symbol, Tint};

const SPEEDS: [f32; 5] = [0.5, 1.0, 2.0, 4.0, 8.0];
const NORMAL_SPEED: usize = 1;
/// In seconds.
const BETWEEN_MOVES: f32 = 0.45;
/// The height of the controls, in units.
const BAR: f32 = 76.0;

#[derive(Clone, Copy, PartialEq)]
enum Pace {
    Playing,
    /// It pauses after the next move.
    OneMove,
    Paused,
}

pub struct Viewer {
    mode: Rc<Mode>,
    playback: Playback,
    /// In moves.
    length: usize,
    is_at_end: bool,
    scene: Scene,
    painter: Painter,
    /// The scene is drawn apart, to leave room for the controls.
    picture: Canvas,
    pace: Pace,
    /// An index into `SPEEDS`.
    speed: usize,
    /// Seconds since the last move ended.
    rested: f32,
    stale: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ViewerAction {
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
        let length = record.moves();
        let mut playback = Playback::new(record, assets)?;
        let report = playback.report();
        let mut scene = Scene::new(&report.world);
        scene.take_panel(&report);
        Ok(Self {
            mode: Mode::new(playback.game().script().sources().clone(), playback.game().rules().clone()),
            playback,
            length,
            is_at_end: false,
            scene,
            painter: Painter::default(),
            picture: Canvas::default(),
            pace: Pace::Playing,
            speed: NORMAL_SPEED,
            rested: 0.0,
            stale: true,
        })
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
                if self.pace == Pace::OneMove && !is_wait && self.playback.game().is_at_rest() {
                    self.pace = Pace::Paused;
                }
            }
            Ok(Progress::Edited) => self.snap(),
            Ok(Progress::End) => {
                self.pace = Pace::Paused;
                self.is_at_end = true;
                self.stale = true;
            }
            Err(fault) => {
                shell.notices.warn(&fault);
                self.jump(|playback| playback.seek(playback.position()), shell);
            }
        }
    }

    fn jump(&mut self, jump: impl FnOnce(&mut Playback) -> Result<()>, shell: &mut Shell) {
        if let Err(fault) = jump(&mut self.playback) {
            shell.notices.warn(&fault);
        }
        self.pace = Pace::Paused;
        self.is_at_end = self.playback.position() == self.length;
        self.snap();
    }

    fn is_playing(&self) -> bool {
        self.pace == Pace::Playing
    }

    fn snap(&mut self) {
        self.mode = Rc::new(Mode { rules: self.playback.game().rules().clone(), ..Mode::clone(&self.mode) });
        self.scene.snap_to(&self.playback.report());
        self.stale = true;
    }
}

impl Screen for Viewer {
    type Action = ViewerAction;

    fn name(&self) -> String {
        format!("{} - Replay", self.mode.rules.title)
    }

    fn skin(&self) -> Option<Skin> {
        Some(showing::skin(&self.scene, &self.mode))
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
        if !self.playback.game().is_at_rest() || (self.pace != Pace::Paused && self.rested >= BETWEEN_MOVES) {
            self.advance(shell);
        }
        std::mem::take(&mut self.stale) || self.scene.needs_redraw()
    }

    fn page(&mut self, page: &mut Page<ViewerAction>, _: &Shell) {
        let unit = page.unit;
        let mut above = page.window;
        let bar = above.cut_bottom((BAR * unit).round());
        page.paint(|canvas, kit| {
            if self.picture.bounds() != above {
                self.picture = Canvas::new(above.w as usize, above.h as usize);
            }
            self.painter.draw(&mut self.picture, kit, self.scene.for_painting());
            canvas.draw(&self.picture, Point::default(), Tint::NONE);
            canvas.fill(bar, INK.lighter(0.1));
            canvas.fill(Rect { h: (2.0 * unit).max(1.0), ..bar }, DARK_GOLD);
        });
        let position = self.playback.position();
        let length = self.length;
        page.text(&format!("Move {position} of {length}"), self.scene.layout(above).toolbar, page.strong(24.0));

        let mut room = bar.pad(14.0 * unit, 12.0 * unit);
        let mut next = |width: f32| room.cut_left((width + 8.0) * unit).pad(4.0 * unit, 0.0);
        page.button(next(92.0), "Close", ViewerAction::Leave);
        page.symbol_button(next(56.0), Symbol::Left, "Step back", position > 0, ViewerAction::Back);
        let (symbol, name) = if self.is_playing() { (Symbol::Pause, "Pause") } else { (Symbol::Play, "Play") };
        let place = next(76.0);
        page.name(name, place);
        page.button_like(
            place,
            Button { symbol: Some(symbol), primary: true, ..Button::default() },
            ViewerAction::PlayOrPause,
        );
        page.suggest(ViewerAction::PlayOrPause);
        page.symbol_button(next(56.0), Symbol::Right, "Step", !self.is_at_end, ViewerAction::Step);
        page.button(next(76.0), &format!("{}×", SPEEDS[self.speed]), ViewerAction::Speed);
        page.slider(room.pad(8.0 * unit, 4.0 * unit), position as f32 / length.max(1) as f32, ViewerAction::Seek);
        let shortcuts = [
            (Command::Back, ViewerAction::Leave),
            (Command::Move(Direction::Left), ViewerAction::Back),
            (Command::Move(Direction::Right), ViewerAction::Step),
            (Command::Move(Direction::Up), ViewerAction::Faster),
            (Command::Move(Direction::Down), ViewerAction::Slower),
            (Command::Pause, ViewerAction::PlayOrPause),
            (Command::ToStart, ViewerAction::Start),
            (Command::ToEnd, ViewerAction::End),
        ];
        for (command, action) in shortcuts {
            page.shortcut(command, action);
        }
    }

    fn act(&mut self, action: ViewerAction, shell: &mut Shell) -> Navigation {
        let position = self.playback.position();
        let is_moving = !self.playback.game().is_at_rest();
        match action {
            ViewerAction::Leave => return Navigation::Back,
            ViewerAction::PlayOrPause if self.is_playing() => self.pace = Pace::Paused,
            ViewerAction::PlayOrPause => {
                if self.is_at_end {
                    self.jump(|playback| playback.seek(0), shell);
                }
                self.pace = Pace::Playing;
            }
            ViewerAction::Step if is_moving => self.jump(|playback| playback.seek(position + 1), shell),
            ViewerAction::Step => {
                self.pace = Pace::OneMove;
                self.rested = BETWEEN_MOVES;
            }
            ViewerAction::Back => self.jump(Playback::back, shell),
            ViewerAction::Start => self.jump(|playback| playback.seek(0), shell),
            ViewerAction::End => self.jump(|playback| playback.seek(usize::MAX), shell),
            ViewerAction::Speed => self.speed = (self.speed + 1) % SPEEDS.len(),
            ViewerAction::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            ViewerAction::Slower => self.speed = self.speed.saturating_sub(1),
            ViewerAction::Seek => {}
        }
        Navigation::Stay
    }

    fn slide(&mut self, _: ViewerAction, slide: Slide, shell: &mut Shell) {
        if let Slide::To(share) = slide {
            let position = (share * self.length as f32).round() as usize;
            self.jump(|playback| playback.seek(position), shell);
        }
    }
}
