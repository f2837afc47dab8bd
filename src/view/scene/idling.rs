//! What moves on a board at rest, and so whether a frame is worth drawing. This is a part of [`Scene`].

use super::Scene;
use super::appearance::Appearance;
use super::effects::EffectKind;
use super::props::Grasp;
use crate::board::{Layer, Pos};
use crate::engine::Move;
use crate::view::{Color, Point};

/// The seconds between glints on a board at rest.
pub(super) const SHORTEST_GLINT_GAP: f32 = 6.0;
const LONGEST_GLINT_GAP: f32 = 11.0;
const GLINTS_AT_ONCE: usize = 2;
/// How far up and left of a gem's center it glints, in cells.
const GLINT_OFFSET: Point = Point::new(0.15, 0.18);
/// A new selection or hint moves for this long, and then stands still, so that waiting costs nothing.
pub const SELECT_TIME: f32 = 0.2;
pub const HINT_TIME: f32 = 2.1;
pub const GUIDE_TIME: f32 = 6.0;
/// Pieces at rest go on moving for this long after anything else has, and take a moment to stop.
const LOOPING_TIME: f32 = 15.0;
const STOPPING_TIME: f32 = 0.5;
/// An overlay that has changed within this time is taken to be in motion.
pub(super) const OVERLAY_PAUSE: f32 = 0.25;

impl Scene {
    /// Whether a frame drawn now would differ from the last.
    pub fn needs_redraw(&self) -> bool {
        self.stale || self.marks != self.noticed || self.is_moving()
    }

    /// Whether scripts keep something moving on a board at rest, which needs every frame to look smooth.
    pub fn is_lively(&self) -> bool {
        self.overlay_age < OVERLAY_PAUSE || self.props.is_moving() || self.has_loops()
    }

    /// How much pieces at rest move, from 0 to 1.
    pub(in crate::view) fn liveliness(&self) -> f32 {
        if self.options.reduced_motion { 0.0 } else { ((LOOPING_TIME - self.idle) / STOPPING_TIME).clamp(0.0, 1.0) }
    }

    /// The move that a hand points out, unless the player's own is busy.
    pub(in crate::view) fn guided_move(&self) -> Option<&Move> {
        let is_free = self.props.aiming.grasp == Grasp::None && self.marks.path.is_empty();
        self.marks.guided.as_ref().or(self.props.overlay.point.as_ref()).filter(|_| is_free)
    }

    pub(super) fn is_moving(&self) -> bool {
        let selecting = self.marks.selected.is_some() && self.selection_age < SELECT_TIME;
        let hinting = !self.marks.hint.is_empty() && self.hint_age < HINT_TIME;
        let guiding = self.guided_move().is_some() && self.guide_age < GUIDE_TIME;
        let is_marking = (selecting || hinting || guiding) && !self.options.reduced_motion;
        self.is_busy() || self.stage.is_moving() || self.props.is_moving() || is_marking || self.has_loops()
    }

    pub(super) fn notice_marks(&mut self, seconds: f32) {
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

    pub(super) fn glint(&mut self) {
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
}
