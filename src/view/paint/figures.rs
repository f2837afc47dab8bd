//! Draws single pictures in any pose, and what scripts animate: pieces at rest, acts, flights and ghosts.

use std::rc::Rc;

use super::brush::Brush;
use crate::board::Layer;
use crate::engine::Icon;
use crate::rules::{Animation, Keyframe, Rules};
use crate::view::scene::{Appearance, Figure, Pose, between, combined, frame_at};
use crate::view::{Color, Kit, Point, Rect, Sampling, Sprite, Tint};

/// Anything smaller is not drawn.
const SMALLEST_SCALE: f32 = 0.05;
/// Nothing is drawn larger than this many cells, however animations combine.
const LARGEST_SCALE: f32 = 4.0;
/// A light is soft, so it is read at no more than this many cells, and stretched.
const LARGEST_LIGHT: f32 = 1.5;
/// The poses of a picture of more cells than this would crowd out those of the pieces, so they are not kept.
const LARGEST_KEPT: f32 = 1.5;
/// Pieces are this share of an animation apart, by their ids. It spreads any run of ids evenly.
const GOLDEN_RATIO: f64 = 0.618_033_988_75;

/// The size at which an animation's picture is read.
fn cells_read(animation: &Animation) -> f32 {
    let largest = animation.frames.iter().flat_map(|(_, frame)| frame.size).fold(SMALLEST_SCALE, f32::max);
    if animation.is_light { largest.min(LARGEST_LIGHT) } else { largest }
}

/// A show begins with several pictures at once, which are too much for one frame to rasterise.
pub fn prepare_animations(kit: &mut Kit, rules: &Rules, cell: f32) {
    kit.pictures.prepare(rules.animations.iter().filter_map(|animation| {
        let side = cell * cells_read(animation);
        Some((animation.picture.as_deref()?, side, side))
    }));
}

impl<'a> Brush<'a> {
    /// Draws a floor, piece or cover with the animations that it plays.
    pub(super) fn animated(&mut self, figure: &Figure, layer: Layer, pose: Pose, mut own: Keyframe) {
        let scene = self.scene;
        let rules = &scene.stage.rules;
        if rules.animations.is_empty() {
            return self.appearance(figure.appearance, pose, own);
        }
        let phase = figure.id.map_or(0.0, |id| (f64::from(id.get()) * GOLDEN_RATIO).fract() as f32);
        let looping = |animation: &'a Animation| {
            let frame = frame_at(animation, scene.loop_age + phase * animation.seconds);
            (animation, between(animation.frames[0].1, frame, scene.liveliness()))
        };
        let loops: Vec<_> = figure.appearance.loops(rules).map(looping).collect();
        let acts = self.acts_now().filter(|&(_, at, _)| {
            layer == Layer::Piece && figure.home.map(|pos| scene.stage.board.center_of(pos)) == Some(at)
        });
        for (_, frame) in
            acts.map(|(it, _, frame)| (it, frame)).chain(loops.clone()).filter(|it| it.0.picture.is_none())
        {
            own = combined(own, frame);
        }
        let opacity = own.opacity;
        let to_middle = self.layout.tiling.to_middle(pose.center, figure.appearance.traits(rules));
        let middle = Pose { center: pose.center + to_middle, ..pose };
        let pictures = |brush: &mut Self, under: bool| {
            for &(animation, frame) in loops.iter().filter(|(animation, _)| animation.is_under == under) {
                brush.animation(animation, middle, Keyframe { opacity: frame.opacity * opacity, ..frame });
            }
        };
        pictures(self, true);
        self.appearance(figure.appearance, pose, own);
        pictures(self, false);
    }

    /// The animations that scripts have started, each with its place and its frame.
    fn acts_now(&self) -> impl Iterator<Item = (&'a Animation, Point, Keyframe)> + use<'a> {
        let stage = &self.scene.stage;
        stage.acts.playing.iter().filter_map(|act| {
            let animation = stage.rules.animations.get(act.animation)?;
            Some((animation, stage.board.center_of(act.at), frame_at(animation, act.age)))
        })
    }

    pub(super) fn acts_under(&mut self) {
        for (animation, at, frame) in self.acts_now().filter(|(animation, ..)| animation.is_under) {
            self.animation(animation, Pose::at(at), frame);
        }
    }

    pub(super) fn acts(&mut self) {
        let stage = &self.scene.stage;
        for (animation, at, frame) in self.acts_now().filter(|(animation, ..)| !animation.is_under) {
            self.animation(animation, Pose::at(at), frame);
        }
        for flier in &stage.acts.flying {
            let (center, scale) = flier.place(self.layout.tiling);
            let pose = Pose { scale, ..Pose::at(center) };
            let animation = flier.flight.animation.and_then(|index| stage.rules.animations.get(index));
            let animation = animation.filter(|_| !self.scene.options.reduced_motion);
            let frame = animation.map_or(Keyframe::AT_REST, |animation| frame_at(animation, flier.age));
            let own = if animation.is_some_and(|it| it.picture.is_some()) { Keyframe::AT_REST } else { frame };
            if let Some(animation) = animation.filter(|it| it.is_under) {
                self.animation(animation, pose, frame);
            }
            self.posed_icon(&flier.flight.picture, pose, own);
            if let Some(animation) = animation.filter(|it| !it.is_under) {
                self.animation(animation, pose, frame);
            }
        }
    }

    /// What has yet to come onto the board is cut off at its frame.
    pub(super) fn ghosts(&mut self) {
        let scene = self.scene;
        let rise = (scene.props.overlay.rise * self.layout.cell).round();
        self.clipped(self.layout.board.offset(0.0, rise), |brush| {
            for (ghost, at) in &scene.props.ghosts {
                brush.posed_icon(
                    &ghost.picture,
                    Pose::at(*at),
                    Keyframe { opacity: ghost.opacity, ..Keyframe::AT_REST },
                );
            }
        });
    }

    fn posed_icon(&mut self, icon: &Icon, pose: Pose, frame: Keyframe) {
        match icon {
            Icon::Picture(path) => self.picture(path, 1.0, pose, frame),
            Icon::Cell(cell) | Icon::Kind(cell) => {
                for appearance in Layer::ALL.into_iter().filter_map(|layer| Appearance::of(cell, layer)) {
                    self.appearance(appearance, pose, frame);
                }
            }
        }
    }

    /// Draws the picture of an animation, if it has one.
    fn animation(&mut self, animation: &Animation, pose: Pose, frame: Keyframe) {
        let Some(path) = &animation.picture else { return };
        let cells = cells_read(animation);
        if animation.is_light {
            let tint = Tint::light(Color::WHITE.alpha(frame.opacity));
            self.passing_picture(path, cells, pose, frame, tint, Sampling::Nearest);
        } else if cells > LARGEST_KEPT {
            self.passing_picture(path, cells, pose, frame, Tint::opacity(frame.opacity), Sampling::Smooth);
        } else {
            self.picture(path, cells, pose, frame);
        }
    }

    /// It is read at `largest` cells, and shrunk from that.
    fn picture(&mut self, path: &str, largest: f32, pose: Pose, frame: Keyframe) {
        let side = self.layout.cell * largest;
        if let Some(sprite) = self.kit.pictures.get(path, side, side) {
            let shrunk = Keyframe { size: frame.size.map(|size| size / largest), ..frame };
            self.sprite(sprite, pose, shrunk, Tint::opacity(frame.opacity));
        }
    }

    /// It is read at `cells`, and each pose is drawn straight from that.
    fn passing_picture(&mut self, path: &str, cells: f32, pose: Pose, frame: Keyframe, tint: Tint, sampling: Sampling) {
        let size = frame.size.map(|size| (size * pose.scale).min(LARGEST_SCALE));
        if size[0].min(size[1]) < SMALLEST_SCALE || frame.opacity <= 0.0 {
            return;
        }
        let side = self.layout.cell * cells;
        let Some(sprite) = self.kit.pictures.get(path, side, side) else { return };
        let (own, (center, visible)) = (sprite.canvas().bounds(), self.place(pose, frame));
        let rect = Rect::around(center, own.w * size[0] / cells, own.h * size[1] / cells);
        self.canvas.clipped(visible, |canvas| match frame.turn {
            0.0 => canvas.draw_scaled(sprite.canvas(), rect, tint),
            turn => canvas.draw_turned(&sprite, rect, turn.to_radians(), tint, sampling),
        });
    }

    /// The pixel at the center of something, and the part of the window in which it shows.
    fn place(&self, pose: Pose, frame: Keyframe) -> (Point, Rect) {
        let center = self.layout.pixel(pose.center + Point::new(frame.offset[0], frame.offset[1]));
        (center, pose.within.map_or(self.layout.window, |pos| self.layout.cell_rect(pos)))
    }

    pub(super) fn appearance(&mut self, appearance: Appearance, pose: Pose, frame: Keyframe) {
        let (rules, layout) = (&self.scene.stage.rules, self.layout);
        let sprite = self.art.appearance(self.kit, rules, appearance, &layout);
        let traits = appearance.traits(rules);
        if !traits.is_big() {
            return self.sprite(sprite, pose, frame, Tint::opacity(frame.opacity));
        }
        let to_middle = |anchor: Point| anchor + layout.tiling.to_middle(anchor, traits);
        let extent = layout.tiling.extent(traits.size()) * layout.cell;
        let span = |pos| Rect::around(layout.pixel(to_middle(layout.center_of(pos))), extent.x, extent.y);
        let middle = Pose { center: to_middle(pose.center), within: None, ..pose };
        self.clipped(pose.within.map_or(layout.window, span), |brush| {
            brush.sprite(sprite, middle, frame, Tint::opacity(frame.opacity));
        });
    }

    fn sprite(&mut self, sprite: Rc<Sprite>, pose: Pose, frame: Keyframe, tint: Tint) {
        let size = frame.size.map(|size| (size * pose.scale).min(LARGEST_SCALE));
        if size[0].min(size[1]) < SMALLEST_SCALE || frame.opacity <= 0.0 {
            return;
        }
        let sprite = self.art.posed(sprite, size, frame.turn);
        let (center, visible) = self.place(pose, frame);
        self.canvas.clipped(visible, |canvas| canvas.stamp(&sprite, center, tint));
    }
}
