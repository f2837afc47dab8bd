//! A game as the player sees it, which runs a little behind the game itself. It is fed reports, and may not touch a
//! game, or know how it is painted.
//!
//! The `timeline` turns events into beats, the `schedule` says when each falls due, and then it changes the `stage`.
//! `following`, `idling` and `ahead` are the other parts of [`Scene`].

mod acts;
mod ahead;
mod appearance;
mod beat;
mod carrying;
mod clears;
mod effects;
mod falls;
mod following;
mod idling;
mod marks;
mod props;
mod rail;
mod readout;
mod schedule;
mod stage;
mod timeline;
mod track;
mod traffic;

use std::collections::VecDeque;
use std::sync::Arc;

pub(super) use acts::{between, combined, frame_at};
pub(super) use appearance::Appearance;
pub(super) use effects::{Caption, Effect, EffectKind};
pub(super) use idling::{GUIDE_TIME, HINT_TIME, SELECT_TIME};
use idling::{OVERLAY_PAUSE, SHORTEST_GLINT_GAP};
pub use marks::Marks;
use props::Props;
pub use props::{Aiming, Grasp};
pub use readout::{Readout, share};
use schedule::Moment;
use stage::Cue;
pub(super) use stage::{CellLight, EMPHASIS_TIME, Emphasis, FADE_TIME, Stage};
use timeline::Timeline;
pub(super) use track::{Pose, direction_at};
pub(super) use traffic::{Figure, Height};

use super::{Color, Rect, ScreenLayout};
use crate::engine::{Item, OpenScreen, Overlay, Report, World};
use crate::rules::{Rules, Theme};

const SLOWEST: f32 = 0.1;
const FASTEST: f32 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AnimationOptions {
    /// A factor on the pace of all animation.
    pub speed: f32,
    /// Pieces still slide and fall, but nothing flies, flashes, bounces or shakes.
    pub reduced_motion: bool,
}

impl Default for AnimationOptions {
    fn default() -> Self {
        Self { speed: 1.0, reduced_motion: false }
    }
}

pub struct Scene {
    pub options: AnimationOptions,
    pub marks: Marks,
    /// For a game that has no theme of its own.
    pub default_theme: Option<Theme>,
    pub(super) timeline: Timeline,
    pub(super) stage: Stage,
    pub(super) readout: Readout,
    /// Later readouts, each with the moment at which the clears that led to it will have been seen.
    coming: VecDeque<(Moment, Readout)>,
    pub(super) props: Props,
    /// The latest overlay, until the shift that it follows has begun.
    coming_overlay: Option<Overlay>,
    rows_risen: u8,
    /// What the score will be when all has been shown.
    final_score: i64,

    /// The marks as they were last noticed, and the ages of the selection and the hint.
    noticed: Marks,
    pub(super) selection_age: f32,
    pub(super) hint_age: f32,
    /// The seconds since a hand began to point out a move, and since the overlay changed.
    pub(super) guide_age: f32,
    overlay_age: f32,
    /// The seconds for which pieces at rest have been moving, and for which nothing else has.
    pub(super) loop_age: f32,
    idle: f32,
    until_glint: f32,
    /// Something has changed since the last frame was drawn.
    stale: bool,
}

impl Scene {
    /// A scene whose pieces sweep in.
    pub fn new(world: &World) -> Self {
        let mut stage = Stage::new(world);
        stage.deal(None);
        Self {
            options: AnimationOptions::default(),
            marks: Marks::default(),
            default_theme: None,
            timeline: Timeline::new(world),
            stage,
            readout: Readout::new(world),
            coming: VecDeque::new(),
            props: Props::default(),
            coming_overlay: None,
            rows_risen: 0,
            final_score: world.score(),
            guide_age: 0.0,
            overlay_age: OVERLAY_PAUSE,
            loop_age: 0.0,
            idle: 0.0,
            noticed: Marks::default(),
            selection_age: 0.0,
            hint_age: 0.0,
            until_glint: SHORTEST_GLINT_GAP,
            stale: true,
        }
    }

    /// A scene that shows a report at once.
    pub fn at_rest(report: &Report) -> Self {
        let mut scene = Self::new(&report.world);
        scene.snap_to(report);
        scene.stage.wave = report.world.last_wave();
        scene
    }

    /// Shows the move that the player is making or pointing at.
    pub fn aim(&mut self, aiming: Aiming) {
        if aiming != self.props.aiming {
            self.props.aiming = aiming;
            self.stale = true;
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.stale |= self.is_moving();
        self.until_glint -= seconds;
        self.notice_marks(seconds);
        self.keep_up();
        let speed = self.options.speed.clamp(SLOWEST, FASTEST);
        let paced = self.timeline.schedule.advance(seconds, speed);
        self.stage.effects.reduced_motion = self.options.reduced_motion;
        self.stage.advance(paced, seconds * speed);
        while let Some(due) = self.timeline.schedule.pop() {
            self.stale |= self.stage.play(due);
        }
        if !self.is_busy() {
            self.stage.score = self.final_score;
            self.stale |= self.stage.bonus_moves.take().is_some();
        }
        self.move_props(seconds, paced);
        for (appearance, pos) in self.stage.collected.drain(..) {
            if let Some(goal) = self.readout.goal_for(appearance) {
                self.stage.effects.add(EffectKind::Token { goal }, self.stage.board.center_of(pos), Color::WHITE);
            }
        }
        let now = self.timeline.schedule.now();
        while let Some((_, coming)) = self.coming.pop_front_if(|(due, _)| *due <= now) {
            self.stale |= self.readout.take_on(coming);
        }
        self.stale |= self.readout.count_to(self.stage.score, paced);
        self.stale |= self.readout.fill_bars(paced);
        if self.until_glint <= 0.0 {
            self.glint();
        }
    }

    fn move_props(&mut self, seconds: f32, paced: f32) {
        let shifts_up = std::mem::take(&mut self.stage.shifts_up);
        if self.props.overlay.rise > 0.0 {
            self.rows_risen = self.rows_risen.saturating_add(shifts_up);
        }
        if let Some(overlay) = self.coming_overlay.take_if(|_| !self.timeline.has_shift_to_start()) {
            if overlay.point != self.props.overlay.point {
                self.guide_age = 0.0;
            }
            if self.props.set_overlay(overlay) {
                self.overlay_age = 0.0;
                self.stale = true;
            }
        }
        // What follows the pointer must not lag because the player likes slow animation.
        let easing_time = seconds.max(paced);
        self.props.ease_ghosts(self.stage.board.tiling(), easing_time);
        let goals = self.props.goals(&self.stage.board, |pos| self.is_quiet(&[pos]));
        self.stage.traffic.drift(&self.stage.board, &goals, easing_time);
        self.overlay_age += seconds;
        self.guide_age += seconds;
        self.loop_age = if self.liveliness() > 0.0 { self.loop_age + seconds } else { 0.0 };
        self.idle += seconds;
        if let Some((_, left)) = &mut self.stage.reason {
            *left -= seconds;
        }
        self.stale |= self.stage.reason.take_if(|(_, left)| *left <= 0.0).is_some();
    }

    /// Whether events are still being played out. What merely flies about afterwards does not count.
    pub fn is_busy(&self) -> bool {
        self.timeline.schedule.is_busy()
    }

    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.stage.cues)
    }

    pub fn theme(&self) -> Option<&Theme> {
        self.stage.theme.and_then(|theme| self.stage.rules.themes.get(theme)).or(self.default_theme.as_ref())
    }

    /// The scripts' items that are on show.
    pub fn items(&self) -> &[Item] {
        &self.readout.items
    }

    /// The scripts' screen that is on show.
    pub fn screen(&self) -> Option<&OpenScreen> {
        self.readout.screen.as_ref()
    }

    pub fn readout(&self) -> &Readout {
        &self.readout
    }

    /// Those of the picture, which may be older than the game's.
    pub fn rules(&self) -> &Arc<Rules> {
        &self.stage.rules
    }

    /// Whether a script's hand points out a move.
    pub fn has_pointed_move(&self) -> bool {
        self.props.overlay.point.is_some()
    }

    pub fn moves_left(&self) -> Option<u32> {
        self.stage.bonus_moves.or(self.readout.moves)
    }

    /// The number of the wave that was last shown.
    pub fn wave(&self) -> u32 {
        self.stage.wave
    }

    pub fn layout(&self, window: Rect) -> ScreenLayout {
        let in_play = ScreenLayout::new(window, &self.stage.board, self.readout.bands);
        if self.marks.beside_a_card { in_play.with_card(&self.stage.board) } else { in_play }
    }

    /// The scene, to be painted now. It needs no redraw until something changes.
    pub fn for_painting(&mut self) -> &Self {
        self.notice_marks(0.0);
        self.stale = false;
        self
    }
}
