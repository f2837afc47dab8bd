//! A game as the player sees it, which runs a little behind the game itself. It is fed reports, and may not touch a
//! game, or know how it is painted.
//!
//! The `timeline` turns events into beats, the `schedule` says when each falls due, and then it changes the `stage`.
//! `ahead` is the second half of [`Scene`].

mod acts;
mod ahead;
mod appearance;
mod beat;
mod carrying;
mod clears;
mod effects;
mod falls;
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
pub(super) use carrying::HeadStart;
pub(super) use effects::{Caption, Effect, EffectKind};
pub use marks::Marks;
use props::Props;
pub use props::{Aiming, Grasp};
pub use readout::{Readout, share};
use schedule::Moment;
use stage::Cue;
pub(super) use stage::{EMPHASIS_TIME, Emphasis, FADE_TIME, Outline, Stage};
use timeline::Timeline;
pub(super) use track::{Pose, direction_at};
pub(super) use traffic::{Figure, Height};

use super::{Color, Point, Rect, ScreenLayout};
use crate::board::{Layer, Pos};
use crate::engine::{Event, Fx, GoalProgress, Item, Move, OpenScreen, Overlay, Report, World};
use crate::rules::{Rules, Theme};

/// The seconds between glints on a board at rest.
const SHORTEST_GLINT_GAP: f32 = 6.0;
const LONGEST_GLINT_GAP: f32 = 11.0;
const GLINTS_AT_ONCE: usize = 2;
/// How far up and left of a gem's center it glints, in cells.
const GLINT_OFFSET: Point = Point::new(0.15, 0.18);
const SLOWEST: f32 = 0.1;
const FASTEST: f32 = 100.0;
/// A new selection or hint moves for this long, and then stands still, so that waiting costs nothing.
pub(super) const SELECT_TIME: f32 = 0.2;
pub(super) const HINT_TIME: f32 = 2.1;
pub(super) const GUIDE_TIME: f32 = 6.0;
/// Pieces at rest go on moving for this long after anything else has, and take a moment to stop.
const LOOPING_TIME: f32 = 15.0;
const STOPPING_TIME: f32 = 0.5;
/// An overlay that has changed within this time is taken to be in motion.
const OVERLAY_PAUSE: f32 = 0.25;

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

    /// Shows how the game stands, at once, and drops the report's events and whatever was still to be shown.
    pub fn snap_to(&mut self, report: &Report) {
        let world = &report.world;
        self.stage = Stage::new(world);
        self.timeline = Timeline::new(world);
        self.readout = Readout { bands: self.readout.bands, ..Readout::new(world) };
        self.coming.clear();
        self.props = Props::default();
        self.final_score = world.score();
        self.stale = true;
        self.take_panel(report);
    }

    /// Queues what has happened, to be shown as time passes.
    pub fn follow(&mut self, report: &Report) {
        let head_start = HeadStart {
            pieces: self.stage.traffic.drifting(),
            ghosts: self.props.solid_ghosts(),
            rise: self.props.overlay.rise,
        };
        self.timeline.follow(&report.events, &report.world, head_start);
        self.final_score = report.world.score();
        if !report.events.is_empty() {
            self.idle = 0.0;
        }
        // A bonus round counts the moves off as it is seen to spend them.
        if report.events.iter().any(|event| matches!(event, Event::Fx(Fx::MovesLeft(_)))) {
            self.stage.bonus_moves = self.stage.bonus_moves.or(self.readout.moves);
        }
        self.take_panel(report);
    }

    /// Takes all of a report but its events.
    pub fn take_panel(&mut self, report: &Report) {
        let due = self.timeline.schedule.last_clear();
        let mut next = self.latest_readout().clone().updated(&report.world);
        next.take_shown(report);
        self.coming.pop_back_if(|(other, _)| *other == due);
        // What the player has left does not wait for the picture.
        self.stale |= (self.readout.moves, self.readout.seconds) != (next.moves, next.seconds);
        self.stale |= self.readout.has_few_moves != next.has_few_moves;
        // Under a running clock the scripts' items may tell the time too.
        let items_are_live = report.world.is_timed() && report.world.rules().tempo.clock_runs;
        self.stale |= items_are_live && self.readout.items != next.items;
        for readout in self.coming.iter_mut().map(|(_, readout)| readout).chain([&mut self.readout]) {
            readout.moves = next.moves;
            readout.has_few_moves = next.has_few_moves;
            readout.seconds = next.seconds;
            if items_are_live {
                readout.items.clone_from(&next.items);
                readout.bands = next.bands;
            }
        }
        self.coming.push_back((due, next));
        self.take_overlay(report.overlay.clone());
    }

    pub fn take_overlay(&mut self, overlay: Overlay) {
        self.coming_overlay = Some(overlay);
        self.advance(0.0);
    }

    /// Shows the move that the player is making or pointing at.
    pub fn aim(&mut self, aiming: Aiming) {
        if aiming != self.props.aiming {
            self.props.aiming = aiming;
            self.stale = true;
        }
    }

    fn latest_readout(&self) -> &Readout {
        self.coming.back().map_or(&self.readout, |(_, readout)| readout)
    }

    /// As the scripts last gave them, even if the panel has yet to catch up.
    pub fn goals(&self) -> &[GoalProgress] {
        &self.latest_readout().goals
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

    /// How much pieces at rest move, from 0 to 1.
    pub(super) fn liveliness(&self) -> f32 {
        if self.options.reduced_motion { 0.0 } else { ((LOOPING_TIME - self.idle) / STOPPING_TIME).clamp(0.0, 1.0) }
    }

    /// Whether scripts keep something moving on a board at rest, which needs every frame to look smooth.
    pub fn is_lively(&self) -> bool {
        self.overlay_age < OVERLAY_PAUSE || self.props.is_moving() || self.has_loops()
    }

    /// A board that is hidden, or lies under a screen, is not worth a frame.
    fn is_in_view(&self) -> bool {
        !self.marks.hidden && self.screen().is_none()
    }

    fn has_loops(&self) -> bool {
        let (board, rules) = (&self.stage.board, &self.stage.rules);
        let loops = |cell| {
            let mut appearances = Layer::ALL.into_iter().filter_map(|layer| Appearance::of(cell, layer));
            appearances.any(|appearance| appearance.loops(rules).next().is_some())
        };
        !rules.animations.is_empty() && self.liveliness() > 0.0 && self.is_in_view() && board.cells().any(loops)
    }

    /// Whether events are still being played out. What merely flies about afterwards does not count.
    pub fn is_busy(&self) -> bool {
        self.timeline.schedule.is_busy()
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

    /// The move that a hand points out, unless the player's own is busy.
    pub(super) fn guided_move(&self) -> Option<&Move> {
        let is_free = self.props.aiming.grasp == Grasp::None && self.marks.path.is_empty();
        self.marks.guided.as_ref().or(self.props.overlay.point.as_ref()).filter(|_| is_free)
    }

    fn is_moving(&self) -> bool {
        let selecting = self.marks.selected.is_some() && self.selection_age < SELECT_TIME;
        let hinting = !self.marks.hint.is_empty() && self.hint_age < HINT_TIME;
        let guiding = self.guided_move().is_some() && self.guide_age < GUIDE_TIME;
        let is_marking = (selecting || hinting || guiding) && !self.options.reduced_motion;
        self.is_busy() || self.stage.is_moving() || self.props.is_moving() || is_marking || self.has_loops()
    }

    fn notice_marks(&mut self, seconds: f32) {
        let aged = |age: f32, same: bool| if same { age + seconds } else { 0.0 };
        self.selection_age = aged(self.selection_age, self.marks.selected.is_some() && self.noticed.selected.is_some());
        self.hint_age = aged(self.hint_age, self.marks.hint == self.noticed.hint);
        self.guide_age = if self.marks.guided == self.noticed.guided { self.guide_age } else { 0.0 };
        if self.marks != self.noticed {
            self.idle = 0.0;
            self.noticed = self.marks.clone();
            self.stale = true;
        }
    }

    fn glint(&mut self) {
        let is_in_view = self.is_in_view();
        let board = &self.stage.board;
        let effects = &mut self.stage.effects;
        self.until_glint = effects.between(SHORTEST_GLINT_GAP, LONGEST_GLINT_GAP);
        let gems: Vec<Pos> = board.select(|cell| cell.piece.is_some_and(|piece| piece.gem.is_some())).collect();
        for _ in 0..GLINTS_AT_ONCE {
            let chosen = gems.get(effects.between(0.0, gems.len() as f32) as usize);
            if let Some(&pos) = chosen.filter(|_| !self.timeline.schedule.is_busy() && is_in_view) {
                effects.add(EffectKind::Glint, board.center_of(pos) - GLINT_OFFSET, Color::WHITE);
            }
        }
    }
}
