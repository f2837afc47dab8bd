//! Watching a record, with pause, step, back and speed.

use std::rc::Rc;

use super::showing;
use crate::app::mode::{Mode, Skin};
use crate::app::screen::{Navigation, Screen};
use crate::app::shell::Shell;
use crate::board::Direction;
use crate::fault::Result;
use crate::files::Sources;
use crate::language::{Phrase, tr};
use crate::platform::Command;
use crate::session::{Playback, Progress, Record};
use crate::ui::game::SceneView;
use crate::ui::widgets::*;
use crate::ui::{Page, Slide};
use crate::view::palette::{DARK_GOLD, INK};
use crate::view::{Rect, Scene, Symbol};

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
    view: SceneView,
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
            view: SceneView::default(),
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

    fn name(&self) -> Phrase {
        Phrase::joined(" - ", [Phrase::from(&self.mode.rules.title), tr!("Replay")])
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
        let position = self.playback.position();
        let note = strong(tr!("Move {number} of {all}", number = position, all = self.length), LARGE);
        page.above(above.h, |page| self.view.show_to_watch(page, &mut self.scene, None, Some(note)));
        page.paint(|canvas, _| {
            canvas.fill(bar, INK.lighter(0.1));
            canvas.fill(Rect { h: (2.0 * unit).max(1.0), ..bar }, DARK_GOLD);
        });
        let (symbol, name) =
            if self.is_playing() { (Symbol::Pause, tr!("Pause")) } else { (Symbol::Play, tr!("Play")) };
        let controls = [
            button(tr!("Close"), ViewerAction::Leave).share(0.0),
            symbol_button(Symbol::Left, tr!("Step back"), ViewerAction::Back).disabled(position == 0).width(56.0),
            symbol_button(symbol, name, ViewerAction::PlayOrPause).primary(true).width(76.0),
            symbol_button(Symbol::Right, tr!("Step"), ViewerAction::Step).disabled(self.is_at_end).width(56.0),
            button(tr!("{factor}×", factor = f64::from(SPEEDS[self.speed])), ViewerAction::Speed).width(84.0),
            row([track(position as f32 / self.length.max(1) as f32).growing()])
                .padded(8.0, 0.0)
                .growing()
                .on(ViewerAction::Seek),
        ];
        page.fill("controls", bar, row(controls).gap(8.0).padded(14.0, 9.0));
        page.suggest(ViewerAction::PlayOrPause);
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
