//! A game as the player sees it, which runs a little behind the game itself. It is fed reports, and may not touch a
//! game, or know how it is painted.
//!
//! Events go onto the `timeline`, whose beats change the `stage` as they fall due.

mod appearance;
mod beat;
mod clears;
mod effects;
mod falls;
mod marks;
mod panel;
mod readout;
mod stage;
mod timeline;
mod track;

use std::sync::Arc;

pub(super) use appearance::Appearance;
use beat::Beat;
pub(super) use effects::{Caption, Effect, EffectKind};
pub use marks::Marks;
pub(super) use panel::{PanelLayout, PanelPart};
pub(super) use readout::{Readout, share};
use stage::Cue;
pub(super) use stage::{EMPHASIS_TIME, Emphasis, GHOST_TIME, Outline, Stage};
use timeline::Timeline;
pub(super) use track::{Leg, Pose, direction_at, heading};

use super::layout::center_of;
use super::{Color, Point, Rect, ScreenLayout};
use crate::board::Pos;
use crate::engine::{Event, GoalProgress, Item, Report, World};
use crate::rules::{Hook, Theme};

/// The seconds between glints on a board at rest.
const SHORTEST_GLINT_GAP: f32 = 6.0;
const LONGEST_GLINT_GAP: f32 = 11.0;
const GLINTS_AT_ONCE: usize = 2;
/// How far up and left of a gem's centre it glints, in cells.
const GLINT_OFFSET: Point = Point::new(0.15, 0.18);
const SLOWEST: f32 = 0.1;
const FASTEST: f32 = 100.0;
/// A new selection or hint moves for this long, and then stands still, so that waiting costs nothing.
pub(super) const SELECT_TIME: f32 = 0.2;
pub(super) const HINT_TIME: f32 = 2.1;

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
    /// The latest readout, until the clears that led to it have been seen.
    coming: Option<Readout>,

    /// The marks as they were last noticed, and the ages of the selection and the hint.
    noticed: Marks,
    pub(super) selection_age: f32,
    pub(super) hint_age: f32,
    until_glint: f32,
    /// Something has changed since the last frame was drawn.
    stale: bool,
    pub(super) has_toolbar: bool,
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
            timeline: Timeline::new(stage.board.clone(), stage.routes.clone()),
            stage,
            readout: Readout::new(world),
            coming: None,

            noticed: Marks::default(),
            selection_age: 0.0,
            hint_age: 0.0,
            until_glint: SHORTEST_GLINT_GAP,
            stale: true,
            has_toolbar: true,
        }
    }

    /// A scene at rest, with no room left for a window's buttons.
    pub(super) fn without_window(report: &Report) -> Self {
        let mut scene = Self { has_toolbar: false, ..Self::new(&report.world) };
        scene.snap_to(report);
        scene.stage.wave = report.world.last_wave();
        scene
    }

    /// Shows how the game stands, at once, and drops the report's events and whatever was still to be shown.
    pub fn snap_to(&mut self, report: &Report) {
        let world = &report.world;
        self.stage = Stage::new(world);
        self.timeline = Timeline::new(world.board().clone(), self.stage.routes.clone());
        self.readout = Readout::new(world);
        self.coming = None;
        self.stale = true;
        self.take_panel(report);
    }

    /// Queues what has happened, to be shown as time passes.
    pub fn follow(&mut self, report: &Report) {
        self.feed(&report.events, &report.world);
        self.take_panel(report);
    }

    /// Queues `events`, which led to `world`.
    fn feed(&mut self, events: &[Event], world: &World) {
        let adopts = !Arc::ptr_eq(&self.stage.rules, world.rules());
        let split = events.iter().rposition(|event| adopts && matches!(event, Event::Replaced(_)));
        let (before, after) = events.split_at(split.unwrap_or(events.len()));
        self.timeline.add(before, &self.stage.rules);
        if adopts {
            self.timeline.then(Beat::Adopt(world.rules().clone()));
        }
        self.timeline.add(after, world.rules());
        self.timeline.catch_up(world);
        self.coming = Some(self.coming.take().unwrap_or_else(|| self.readout.clone()).updated(world));
        self.advance(0.0);
    }

    /// Takes the goals and the scripts' items, and nothing else of the report.
    pub fn take_panel(&mut self, report: &Report) {
        let coming = self.coming.get_or_insert_with(|| self.readout.clone());
        coming.goals.clone_from(&report.goals);
        coming.items.clone_from(&report.items);
        self.advance(0.0);
    }

    /// As the scripts last gave them, even if the panel has yet to catch up.
    pub fn goals(&self) -> &[GoalProgress] {
        &self.coming.as_ref().unwrap_or(&self.readout).goals
    }

    pub fn advance(&mut self, seconds: f32) {
        self.stale |= self.is_moving();
        self.until_glint -= seconds;
        let paced = seconds * self.options.speed.clamp(SLOWEST, FASTEST);
        self.notice_marks(seconds);
        self.stage.effects.reduced_motion = self.options.reduced_motion;
        self.stage.advance(paced);
        self.timeline.advance(paced);
        while let Some((late, beat)) = self.timeline.pop() {
            self.stale |= self.stage.play(beat, late);
        }
        for (appearance, pos) in self.stage.collected.drain(..) {
            if let Some(goal) = self.readout.goal_for(appearance) {
                self.stage.effects.add(EffectKind::Token { goal }, center_of(pos), Color::WHITE);
            }
        }
        if let Some(coming) = self.coming.take_if(|_| !self.timeline.has_clears()) {
            self.stale |= self.readout.take_on(coming);
        }
        self.stale |= self.readout.count_to(self.stage.score, paced);
        self.stale |= self.readout.fill_bars(paced);
        if self.until_glint <= 0.0 {
            self.glint();
        }
    }

    /// Whether events are still being played out. What merely flies about afterwards does not count.
    pub fn is_busy(&self) -> bool {
        self.timeline.is_busy()
    }

    /// Whether a frame drawn now would differ from the last.
    pub fn needs_redraw(&self) -> bool {
        self.stale || self.marks != self.noticed || self.is_moving()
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

    pub fn layout(&self, window: Rect) -> ScreenLayout {
        let has_items = !self.stage.rules.handlers(Hook::Hud).is_empty();
        ScreenLayout::new(window, self.stage.board.width(), self.stage.board.height(), has_items)
    }

    /// Where one of [`Self::items`] is drawn.
    pub fn item_rect(&self, window: Rect, index: usize) -> Option<Rect> {
        PanelLayout::new(&self.layout(window), &self.readout).item_rect(index)
    }

    /// The scene, to be painted now. It needs no redraw until something changes.
    pub fn for_painting(&mut self) -> &Self {
        self.notice_marks(0.0);
        self.stale = false;
        self
    }

    fn is_moving(&self) -> bool {
        let selecting = self.marks.selected.is_some() && self.selection_age < SELECT_TIME;
        let hinting = !self.marks.hint.is_empty() && self.hint_age < HINT_TIME;
        self.is_busy() || self.stage.is_moving() || ((selecting || hinting) && !self.options.reduced_motion)
    }

    fn notice_marks(&mut self, seconds: f32) {
        let aged = |age: f32, same: bool| if same { age + seconds } else { 0.0 };
        self.selection_age = aged(self.selection_age, self.marks.selected == self.noticed.selected);
        self.hint_age = aged(self.hint_age, self.marks.hint == self.noticed.hint);
        if self.marks != self.noticed {
            self.noticed = self.marks.clone();
            self.stale = true;
        }
    }

    fn glint(&mut self) {
        let board = &self.stage.board;
        let effects = &mut self.stage.effects;
        self.until_glint = effects.between(SHORTEST_GLINT_GAP, LONGEST_GLINT_GAP);
        let gems: Vec<Pos> = board.select(|cell| cell.piece.is_some_and(|piece| piece.gem.is_some())).collect();
        for _ in 0..GLINTS_AT_ONCE {
            let chosen = gems.get(effects.between(0.0, gems.len() as f32) as usize);
            if let Some(&pos) = chosen.filter(|_| !self.timeline.is_busy() && !self.marks.hidden) {
                effects.add(EffectKind::Glint, center_of(pos) - GLINT_OFFSET, Color::WHITE);
            }
        }
    }
}
