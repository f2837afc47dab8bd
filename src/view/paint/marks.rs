//! Draws what points at cells: the glow of a match, the selection, the cursor, a path and a hint.

use std::f32::consts::TAU;
use std::ops::Range;

use super::brush::Brush;
use crate::board::{CellSet, Direction, Pos};
use crate::view::scene::{CellLight, HINT_TIME, Pose, SELECT_TIME};
use crate::view::{Color, Point, Rect, Tint, ease, heading, palette};

const HINT_BEATS: f32 = 3.0;
/// With each beat, the two pieces of a hint lean this share of a cell, and any other number of them grow.
const HINT_LEAN: f32 = 0.13;
const HINT_GROWTH: f32 = 0.1;
const CHOSEN_GROWTH: f32 = 0.08;
const PATH_SCALE: f32 = 1.08;
/// In cells.
const THREAD_REACH: f32 = 0.3;
const HOVER_OPACITY: f32 = 0.13;
/// The cursor's corners, as shares of a cell and of one of its sides.
const CURSOR_SIZE: f32 = 0.94;
const CURSOR_ARM: f32 = 0.235;
const CHOSEN_COLOR: Color = Color::hex(0xffc21f);
const AREA_COLOR: Color = Color::hex(0x8494b0);
/// No shipped floor or tile is near it.
const HINT_COLOR: Color = Color::hex(0xff5fd2);

impl<'a> Brush<'a> {
    pub(super) fn outline(&mut self, outline: &CellLight) {
        let t = outline.age / outline.life;
        let strength = (0.5 + t * 6.0).min(2.2 * (1.0 - t)).min(1.0);
        match outline.is_match {
            true => self.glow(&outline.cells, outline.color, strength),
            false => self.surround(&outline.cells, outline.color, strength),
        }
    }

    /// A pool of light behind each cell, and a bright thread between those that touch.
    fn glow(&mut self, cells: &[Pos], color: Color, strength: f32) {
        let layout = self.layout;
        let inside: CellSet = cells.iter().copied().collect();
        let middle = |pos: Pos| layout.cell_rect(pos).center();
        for pos in inside.iter() {
            self.canvas.stamp(&self.atlas.aura, middle(pos), Tint::light(color.lighter(0.2).alpha(strength)));
            let neighbors = layout.tiling.directions().iter().filter_map(|&way| layout.tiling.step(pos, way));
            for next in neighbors.filter(|&next| next > pos && inside.contains(next)) {
                let light = Tint::light(color.lighter(0.7).alpha(strength));
                self.canvas.soft_line(middle(pos), middle(next), layout.cell * THREAD_REACH, light);
            }
        }
    }

    /// One line around all the cells, over a wash of light.
    fn surround(&mut self, cells: &[Pos], color: Color, strength: f32) {
        let width = (self.layout.cell * 0.04).round().max(1.0);
        let line = color.lighter(0.7).alpha(strength);
        let inside: CellSet = cells.iter().copied().collect();
        for pos in inside.iter() {
            let (rect, tiling) = (self.layout.cell_rect(pos), self.layout.tiling);
            self.wash(pos, Tint::light(color.alpha(0.42 * strength)));
            let is_edge = |&&way: &&Direction| tiling.step(pos, way).is_none_or(|next| !inside.contains(next));
            for &side in tiling.directions().iter().filter(is_edge) {
                if tiling.is_square() {
                    let out = heading(side);
                    let size = |across: f32| if across == 0.0 { rect.w } else { width };
                    let center = rect.center() + out * ((rect.w - width) / 2.0);
                    self.canvas.fill(Rect::around(center, size(out.x), size(out.y)), line);
                } else {
                    let [from, to] = tiling.side_ends(side).map(|end| rect.center() + end * rect.h);
                    self.canvas.line(from, to, width, line);
                }
            }
        }
    }

    /// Fills a whole cell.
    fn wash(&mut self, pos: Pos, tint: impl Into<Tint>) {
        match self.layout.tiling.is_square() {
            true => self.canvas.fill(self.layout.cell_rect(pos), tint),
            false => self.hexagon(pos, tint, 0.0..self.layout.cell),
        }
    }

    /// Fills the part of a hexagon that lies between two distances from its sides, in pixels.
    fn hexagon(&mut self, pos: Pos, tint: impl Into<Tint>, band: Range<f32>) {
        let (rect, layout) = (self.layout.cell_rect(pos), self.layout);
        self.canvas.shade(rect.inset(-1.0), tint, |at| {
            let depth = layout.tiling.depth_inside((at - rect.center()) * layout.cell.recip()) * layout.cell;
            ((depth - band.start).min(band.end - depth) + 0.5).clamp(0.0, 1.0)
        });
    }

    /// From 0 to 1 and back, a few times after a hint appears.
    fn hint_beat(&self) -> f32 {
        let t = (self.scene.hint_age / HINT_TIME).min(1.0);
        if self.scene.options.reduced_motion { 0.0 } else { 0.5 - 0.5 * (t * HINT_BEATS * TAU).cos() }
    }

    /// Where a piece at rest is drawn: a chosen one is lifted, and those of a hint lean towards each other.
    pub(super) fn marked_pose(&self, pos: Pos) -> Pose {
        let marks = &self.scene.marks;
        let mut pose = Pose::at(self.layout.center_of(pos));
        if self.scene.options.reduced_motion {
            return pose;
        }
        match marks.hint[..] {
            _ if marks.selected == Some(pos) => {
                pose.scale += CHOSEN_GROWTH * ease::overshoot(self.scene.selection_age / SELECT_TIME)
            }
            _ if self.drawn_path().contains(&pos) => pose.scale = PATH_SCALE,
            [a, b] | [b, a] if a == pos => {
                pose.center = pose.center.lerp(self.layout.center_of(b), HINT_LEAN * self.hint_beat())
            }
            _ if marks.hint.contains(&pos) => pose.scale += HINT_GROWTH * self.hint_beat(),
            _ => {}
        }
        pose
    }

    pub(super) fn marks_under(&mut self) {
        let marks = &self.scene.marks;
        let board = &self.scene.stage.board;
        if let Some(pos) = marks.hovered.filter(|&pos| board.has_cell(pos)) {
            let rect = self.layout.cell_rect(pos).inset(self.layout.cell * 0.02);
            match self.layout.tiling.is_square() {
                true => self.canvas.round_rect(rect, rect.w * 0.12, Color::WHITE.alpha(HOVER_OPACITY)),
                false => self.wash(pos, Color::WHITE.alpha(HOVER_OPACITY)),
            }
        }
        for shown in self.scene.props.both() {
            self.surround(&shown.lit, AREA_COLOR, 0.9);
        }
        let beat = self.hint_beat();
        for &pos in &marks.hint {
            self.highlight(pos, HINT_COLOR, 0.22 + 0.3 * beat);
        }
        for &pos in marks.selected.iter().chain(self.drawn_path()) {
            self.highlight(pos, CHOSEN_COLOR, 0.45);
        }
    }

    fn highlight(&mut self, pos: Pos, color: Color, wash: f32) {
        let rect = self.layout.cell_rect(pos).inset(self.layout.cell * 0.015).round();
        let radius = rect.w * 0.14;
        let width = (rect.w * 0.04).max(1.5);
        let (light, is_square) = (Tint::light(color.alpha(wash * 0.35)), self.layout.tiling.is_square());
        if is_square {
            self.canvas.round_rect(rect, radius, light)
        } else {
            self.wash(pos, light)
        }
        self.canvas.stamp(&self.atlas.glow, rect.center(), Tint::light(color.alpha(wash * 2.4)));
        for (width, color) in [(width * 1.6, palette::INK.alpha(0.7)), (width, color.lighter(0.35))] {
            if is_square {
                self.canvas.round_outline(rect, radius, width, color)
            } else {
                self.hexagon(pos, color, 0.0..width)
            }
        }
    }

    /// The light behind a piece that has been taken.
    pub(super) fn halo(&mut self, center: Point) {
        self.canvas.stamp(&self.atlas.glow, self.layout.pixel(center), Tint::light(CHOSEN_COLOR));
    }

    /// Where a script hides the line of a path, only its end is marked.
    fn drawn_path(&self) -> &'a [Pos] {
        let path = &self.scene.marks.path;
        let hides_line = self.scene.props.both().iter().any(|shown| shown.hides_line);
        if hides_line { &path[path.len().saturating_sub(1)..] } else { path }
    }

    pub(super) fn has_lines(&self) -> bool {
        self.scene.marks.hint.len() > 2 || self.drawn_path().len() > 1
    }

    pub(super) fn lines(&mut self) {
        let hint = &self.scene.marks.hint;
        if hint.len() > 2 {
            self.trail(hint, HINT_COLOR, 0.05);
        }
        self.trail(self.drawn_path(), palette::PALE_GOLD, 0.09);
    }

    pub(super) fn marks_over(&mut self) {
        let marks = &self.scene.marks;
        for pos in self.scene.stage.board.select(|_| marks.dimmed) {
            self.wash(pos, palette::INK.alpha(0.6));
        }
        if let Some(pos) = marks.cursor {
            let center = self.layout.cell_rect(pos).center();
            let (cell, tiling) = (self.layout.cell, self.layout.tiling);
            for (width, color) in [((cell * 0.1).max(4.0), palette::INK), ((cell * 0.055).max(2.0), Color::WHITE)] {
                for ends in tiling.directions().iter().map(|&side| tiling.side_ends(side)) {
                    let [a, b] = ends.map(|end| center + end * (cell * CURSOR_SIZE));
                    self.canvas.line(a, a.lerp(b, CURSOR_ARM), width, color);
                    self.canvas.line(b, b.lerp(a, CURSOR_ARM), width, color);
                }
            }
        }
    }

    /// A line through those cells that touch the one before.
    fn trail(&mut self, cells: &[Pos], color: Color, width: f32) {
        let layout = self.layout;
        for (width, color) in [(width + 0.05, palette::INK), (width, color)] {
            for &[from, to] in cells.array_windows().filter(|[from, to]| layout.tiling.touches(*from, *to, true)) {
                if let [Some(from), Some(to)] = [from, to].map(|pos| self.scene.drawn_at(pos)) {
                    self.canvas.line(layout.pixel(from), layout.pixel(to), width * layout.cell, color);
                }
            }
        }
    }
}
