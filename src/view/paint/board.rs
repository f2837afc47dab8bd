//! Draws what lies on the board, from the floors up.

use std::f32::consts::TAU;

use super::art::draw_label;
use super::brush::Brush;
use crate::board::{Direction, Layer, Link, Next, Pos};
use crate::view::layout::center_of;
use crate::view::scene::{Appearance, EMPHASIS_TIME, Emphasis, GHOST_TIME, Leg, Pose, direction_at, heading};
use crate::view::{Color, Point, Rect, Style, Symbol, Tint, ease, palette};

/// Anything smaller is not drawn.
const SMALLEST_SCALE: f32 = 0.05;
const SWELL: f32 = 0.16;
/// How far a wobble goes, in cells, and how many times.
const WOBBLE: f32 = 0.07;
const WOBBLES: f32 = 2.5;

impl Brush<'_> {
    pub(super) fn board(&mut self) {
        let stage = &self.scene.stage;
        self.layer(Layer::Floor);
        self.marks_under();
        for outline in &stage.outlines {
            self.outline(outline);
        }
        self.layer(Layer::Piece);
        self.travellers();
        self.layer(Layer::Cover);
        for pos in stage.board.positions() {
            if let Some(floor) = Appearance::of(&stage.board[pos], Layer::Floor) {
                draw_label(self.canvas, self.kit, &stage.rules, floor, self.layout.cell_rect(pos), true);
            }
        }
        self.routes();
        self.marks_over();
    }

    /// Draws what stands in one layer, and what is fading from it.
    fn layer(&mut self, layer: Layer) {
        let stage = &self.scene.stage;
        for pos in stage.board.positions() {
            let cell = &stage.board[pos];
            let travels =
                layer == Layer::Piece && cell.piece.is_some_and(|piece| stage.travelling.contains_key(&piece.id));
            if let Some(appearance) = Appearance::of(cell, layer).filter(|_| !travels) {
                let pose = if layer == Layer::Piece { self.marked_pose(pos) } else { Pose::at(center_of(pos)) };
                self.emphasised(appearance, pose, pos, layer);
            }
        }
        for ghost in stage.ghosts.iter().filter(|ghost| ghost.layer == layer) {
            let t = ghost.age / GHOST_TIME;
            let home = center_of(ghost.pos);
            let (center, scale, opacity) = match layer {
                _ if self.scene.options.reduced_motion => (home, 1.0, 1.0 - t),
                Layer::Floor | Layer::Cover => (home, 1.0 + 0.2 * t, 1.0 - t),
                Layer::Piece if ghost.toward != ghost.pos => {
                    (home.lerp(center_of(ghost.toward), ease::smooth(t * 1.2)), 1.0 - 0.4 * t, 3.0 * (1.0 - t))
                }
                Layer::Piece => (home, (1.0 + 1.9 * t) * (1.0 - t), 2.5 * (1.0 - t)),
            };
            self.appearance(ghost.appearance, Pose { scale, ..Pose::at(center) }, opacity);
        }
    }

    fn travellers(&mut self) {
        let stage = &self.scene.stage;
        let bounces = !self.scene.options.reduced_motion;
        let on_board = stage.board.positions().filter_map(|pos| {
            let piece = stage.board[pos].piece?;
            Some((stage.travelling.get(&piece.id)?, piece, Some(pos)))
        });
        let leaving = stage
            .travelling
            .values()
            .filter(|(track, _)| track.stretches.iter().any(|part| matches!(part.leg, Leg::Exit(_))));
        let mut poses = Vec::new();
        for ((track, age), piece, pos) in on_board.chain(leaving.map(|entry| (entry, entry.0.piece, None))) {
            let appearance = Appearance { tile: piece.tile(), gem: piece.gem };
            poses.extend(track.poses(*age, bounces).into_iter().flatten().map(|pose| (appearance, pose, pos)));
        }
        poses.sort_by(|a, b| a.1.scale.total_cmp(&b.1.scale));
        for (appearance, mut pose, pos) in poses {
            pose.scale = if bounces { pose.scale } else { 1.0 };
            match pos {
                Some(pos) => self.emphasised(appearance, pose, pos, Layer::Piece),
                None => self.appearance(appearance, pose, 1.0),
            }
        }
    }

    /// Draws something with whatever emphasis its cell has.
    fn emphasised(&mut self, appearance: Appearance, mut pose: Pose, pos: Pos, layer: Layer) {
        let mut opacity = 1.0;
        if let Some(&(emphasis, age)) = self.scene.stage.emphases.get(&(pos, layer as u8)) {
            let t = age / EMPHASIS_TIME;
            match emphasis {
                Emphasis::Appear if self.scene.options.reduced_motion => opacity = t,
                _ if self.scene.options.reduced_motion => opacity = 1.0 - 0.5 * ease::arch(t),
                Emphasis::Appear => pose.scale *= ease::overshoot(t),
                Emphasis::Swell => pose.scale *= 1.0 + SWELL * ease::arch(t),
                Emphasis::Wobble => pose.center.x += WOBBLE * (1.0 - t) * (t * WOBBLES * TAU).sin(),
            }
        }
        self.appearance(appearance, pose, opacity);
    }

    fn appearance(&mut self, appearance: Appearance, pose: Pose, opacity: f32) {
        if pose.scale < SMALLEST_SCALE {
            return;
        }
        let layout = self.layout;
        let tint = Tint::opacity(opacity);
        let sprite = self.art.appearance(self.kit, &self.scene.stage.rules, appearance, layout.cell);
        let sprite = self.art.scaled(sprite, pose.scale);
        let center = layout.pixel(pose.center);
        let visible = pose.within.map_or(layout.window, |pos| layout.cell_rect(pos));
        self.canvas.clipped(visible, |canvas| canvas.stamp(&sprite, center, tint));
    }

    /// Marks portals, exits and bends, and the way of gravity unless it is down.
    fn routes(&mut self) {
        let routes = &self.scene.stage.routes;
        let board = &self.scene.stage.board;
        for (&pos, link) in routes.links.iter().filter(|&(&pos, _)| board.has_cell(pos)) {
            match link.next {
                Some(Next::Exit) => self.gate("marks/exit.svg", pos),
                Some(Next::Portal(to)) => {
                    self.gate("marks/portal_in.svg", pos);
                    self.gate("marks/portal_out.svg", to);
                }
                Some(Next::Toward(way)) if way != routes.gravity => {
                    self.arrow(self.layout.pixel(center_of(pos) + heading(way) * 0.5), way, self.layout.cell * 0.12);
                }
                _ => {}
            }
        }
        self.portal_letters();
        if routes.gravity != Direction::Down {
            self.gravity(routes.gravity);
        }
    }

    /// Where there are several portals, both ends of each get its letter.
    fn portal_letters(&mut self) {
        const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
        let routes = &self.scene.stage.routes;
        let cell = self.layout.cell;
        let ends =
            |(&pos, link): (&Pos, &Link)| if let Some(Next::Portal(to)) = link.next { Some([pos, to]) } else { None };
        let portals = routes.links.iter().filter_map(ends);
        if portals.clone().count() < 2 {
            return;
        }
        for (letter, ends) in LETTERS.split_inclusive(|_| true).cycle().zip(portals) {
            for (pos, side) in ends.into_iter().zip([0.43, -0.43]) {
                let center = self.layout.pixel(center_of(pos) + heading(direction_at(routes, pos)) * side);
                self.badge(center, cell * 0.125);
                let style = Style::new(cell * 0.18, Color::WHITE);
                self.kit.fonts.line(self.canvas, letter, Rect::around(center, cell, cell), style);
            }
        }
    }

    /// Arrows on the frame, at both ends of three lines of cells that lie across the way of gravity.
    fn gravity(&mut self, way: Direction) {
        let board = &self.scene.stage.board;
        let upright = way == Direction::Up;
        let (lines, across) =
            if upright { (board.height(), Point::new(1.0, 0.0)) } else { (board.width(), Point::new(0.0, 1.0)) };
        let outward = across * (self.layout.cell / 2.0 + self.layout.frame * 0.55);
        for line in [lines / 6, lines / 2, lines - 1 - lines / 6] {
            let cells: Vec<Pos> =
                board.select(|_| true).filter(|pos| line == if upright { pos.y } else { pos.x }).collect();
            for (&pos, side) in cells.first().into_iter().chain(cells.last()).zip([-1.0, 1.0]) {
                self.arrow(self.layout.cell_rect(pos).center() + outward * side, way, 15.0 * self.layout.unit);
            }
        }
    }

    fn gate(&mut self, path: &'static str, pos: Pos) {
        let toward = direction_at(&self.scene.stage.routes, pos);
        if let Some(sprite) = self.art.mark(self.kit, path, toward, self.layout.cell) {
            self.canvas.stamp(&sprite, self.layout.cell_rect(pos).center(), Tint::NONE);
        }
    }

    fn badge(&mut self, center: Point, radius: f32) {
        self.canvas.disc(center, radius, palette::INK.alpha(0.85));
        self.canvas.ring(center, radius, (radius * 0.12).max(1.0), self.colors.frame);
    }

    fn arrow(&mut self, center: Point, way: Direction, radius: f32) {
        let symbol = [Symbol::Up, Symbol::Left, Symbol::Right, Symbol::Down][way as usize];
        self.badge(center, radius);
        self.kit.symbol(self.canvas, symbol, Rect::around(center, radius * 1.4, radius * 1.4), Color::WHITE);
    }
}
