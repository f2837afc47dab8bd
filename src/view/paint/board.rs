//! Draws what lies on the board, from the floors up.

use std::f32::consts::TAU;

use super::art::{draw_label, is_labelled};
use super::brush::Brush;
use crate::board::{Layer, Seam, Tiling};
use crate::rules::Keyframe;
use crate::view::scene::{Appearance, EMPHASIS_TIME, Emphasis, FADE_TIME, Figure, Height, Pose};
use crate::view::{Point, Rect, ease, heading};

const SWELL: f32 = 0.16;
/// How far a wobble goes, in cells, and how many times.
const WOBBLE: f32 = 0.07;
const WOBBLES: f32 = 2.5;
/// The scale of a piece that waits for its move, and of one that stays under the pointer.
const LIFTED_SCALE: f32 = 1.12;
const HELD_SCALE: f32 = 1.2;
/// Edges are drawn this much longer than a side, in cells, so that they join at corners.
const EDGE_OVERLAP: f32 = 0.12;

/// An edge's picture lies across its own middle, and is turned to run along the edge.
pub fn edge_frame(tiling: Tiling, seam: Seam) -> Keyframe {
    let across = heading(seam.side(tiling));
    let turn = -across.x.atan2(across.y).to_degrees();
    let turn = if turn < -90.5 { turn + 180.0 } else { turn };
    Keyframe { size: [tiling.side_length() + EDGE_OVERLAP, tiling.side_length().sqrt()], turn, ..Keyframe::AT_REST }
}

impl Brush<'_> {
    pub(super) fn board(&mut self) {
        let (board, rise) = (self.layout.board, self.scene.props.overlay.rise);
        // What is lifted past the frame, or has yet to come out from under it, is cut off.
        let visible = if rise > 0.0 { board } else { self.layout.window };
        self.layout.board = board.offset(0.0, -(rise * self.layout.cell).round());
        self.clipped(visible, |brush| brush.contents());
        self.layout.board = board;
        self.route_marks().draw(false);
        self.acts();
        self.words();
    }

    fn contents(&mut self) {
        let stage = &self.scene.stage;
        self.layer(Layer::Under);
        self.layer(Layer::Floor);
        self.marks_under();
        for outline in &stage.outlines {
            self.outline(outline);
        }
        // A line goes over pieces, unless it would hide what is written on them.
        let has_labels = || {
            let cells =
                stage.board.cells().flat_map(|cell| [Layer::Piece, Layer::Cover].map(|it| Appearance::of(cell, it)));
            cells.flatten().any(|appearance| is_labelled(&stage.rules, appearance))
        };
        let lines_lie_under = self.has_lines() && has_labels();
        if lines_lie_under {
            self.lines();
        }
        self.acts_under();
        self.layer(Layer::Piece);
        self.layer(Layer::Cover);
        self.edges();
        self.ghosts();
        if !lines_lie_under {
            self.lines();
        }
        for pos in stage.board.positions() {
            if let Some(floor) = Appearance::of(&stage.board[pos], stage.board[pos].top_floor()) {
                draw_label(self.canvas, self.kit, &stage.rules, floor, self.layout.cell_rect(pos), true);
            }
        }
        self.marks_over();
        self.guide();
    }

    /// Draws what stands in one layer, what is fading from it, and what moves in it.
    fn layer(&mut self, layer: Layer) {
        let stage = &self.scene.stage;
        let figures = stage.traffic.figures(&stage.board, layer, !self.scene.options.reduced_motion);
        let (resting, moving) = figures.split_at(figures.partition_point(|figure| figure.height < Height::Moving));
        let held = self.scene.props.held(self.layout.tiling);
        for figure in resting {
            self.figure(figure, layer);
        }
        self.remnants(layer);
        let (in_hand, others): (Vec<&Figure>, Vec<_>) = moving.iter().partition(|it| held.is_some() && it.id == held);
        for figure in others {
            self.figure(figure, layer);
        }
        for figure in in_hand {
            self.figure(&Figure { pose: Pose { scale: HELD_SCALE, ..figure.pose }, ..*figure }, layer);
        }
    }

    fn edges(&mut self) {
        let (stage, tiling) = (&self.scene.stage, self.layout.tiling);
        for edge in stage.board.edges() {
            let (appearance, center) = (Appearance { tile: edge.tile, gem: None }, tiling.seam_point(edge.seam));
            let figure = Figure { appearance, pose: Pose::at(center), home: None, id: None, height: Height::AtRest };
            self.animated(&figure, Layer::Edge, figure.pose, edge_frame(tiling, edge.seam));
            let rect = Rect::around(self.layout.pixel(center), self.layout.cell, self.layout.cell);
            draw_label(self.canvas, self.kit, &stage.rules, appearance, rect, true);
        }
    }

    fn remnants(&mut self, layer: Layer) {
        for remnant in self.scene.stage.remnants.iter().filter(|remnant| remnant.layer == layer) {
            let t = remnant.age / FADE_TIME;
            let home = self.layout.center_of(remnant.pos);
            let (center, scale, opacity) = match layer {
                _ if self.scene.options.reduced_motion => (home, 1.0, 1.0 - t),
                Layer::Piece if remnant.toward != remnant.pos => (
                    home.lerp(self.layout.center_of(remnant.toward), ease::smooth(t * 1.2)),
                    1.0 - 0.4 * t,
                    3.0 * (1.0 - t),
                ),
                Layer::Piece => (home, (1.0 + 1.9 * t) * (1.0 - t), 2.5 * (1.0 - t)),
                _ => (home, 1.0 + 0.2 * t, 1.0 - t),
            };
            let frame = Keyframe { opacity: opacity * remnant.frame.opacity, ..remnant.frame };
            self.appearance(remnant.appearance, Pose { scale, ..Pose::at(center) }, frame);
        }
    }

    /// Draws something with whatever marks, emphasis and animations it has.
    fn figure(&mut self, figure: &Figure, layer: Layer) {
        let (stage, is_calm) = (&self.scene.stage, self.scene.options.reduced_motion);
        let mut pose = match figure.home {
            Some(pos) if layer == Layer::Piece && figure.height == Height::AtRest => self.marked_pose(pos),
            _ => figure.pose,
        };
        if figure.id.is_some_and(|id| stage.lifted.contains(&id)) {
            pose.scale *= LIFTED_SCALE;
            self.halo(pose.center);
        }
        if is_calm {
            pose.scale = 1.0;
        }
        let mut opacity = 1.0;
        if let Some(&(emphasis, age)) = figure.home.and_then(|pos| stage.emphases.get(&(pos, layer as u8))) {
            let t = age / EMPHASIS_TIME;
            match emphasis {
                Emphasis::Appear if is_calm => opacity = t,
                _ if is_calm => opacity = 1.0 - 0.5 * ease::arch(t),
                Emphasis::Appear => pose.scale *= ease::overshoot(t),
                Emphasis::Swell => pose.scale *= 1.0 + SWELL * ease::arch(t),
                Emphasis::Wobble => {
                    pose.center = pose.center + Point::new(WOBBLE * (1.0 - t) * (t * WOBBLES * TAU).sin(), 0.0);
                }
            }
        }
        self.animated(figure, layer, pose, Keyframe { opacity, ..Keyframe::AT_REST });
    }
}
