//! Draws a board as it is written, before any game: for the level editor.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::art::{Art, draw_label};
use super::board::edge_frame;
use super::brush::Colors;
use super::routes::RouteMarks;
use super::{frame, jewel};
use crate::board::{Board, Flow, GemSpec, KindId, Layer, Layout, Pos, Routes, Seam};
use crate::rules::{Rules, Theme};
use crate::view::scene::{Appearance, direction_at};
use crate::view::{Canvas, Color, Kit, Point, Rect, Same, ScreenLayout, Symbol, Tint, heading, palette};

/// A gem that is yet to be dealt is small and faint, so that what was painted stands out.
const ANY_GEM_SIZE: f32 = 0.62;
const ANY_GEM_OPACITY: f32 = 0.42;
/// In cells.
const RIM: f32 = 0.05;
const SOURCE_RADIUS: f32 = 0.13;

pub struct Sketch<'a> {
    pub rules: &'a Arc<Rules>,
    pub cells: &'a Layout,
    pub routes: &'a Routes,
    pub theme: Option<&'a Theme>,
    pub backdrop: Option<&'a str>,
    pub marks: SketchMarks,
}

#[derive(Default)]
pub struct SketchMarks {
    /// What a touch would change.
    pub reach: BTreeSet<Pos>,
    pub seam: Option<Seam>,
    /// The first of two cells that are being picked.
    pub anchor: Option<Pos>,
    pub cursor: Option<Pos>,
    /// Those that a warning is about.
    pub troubled: BTreeSet<Pos>,
}

/// All that the backdrop and the frame depend on, beside the holes.
#[derive(PartialEq)]
struct Materials {
    layout: ScreenLayout,
    theme: Option<Theme>,
    rules: Same<Arc<Rules>>,
    pictures: u64,
    high_contrast: bool,
}

#[derive(Default)]
pub struct SketchPainter {
    materials: Option<Materials>,
    art: Art,
    /// The backdrop and the frame, with the holes that they were drawn for.
    scenery: Option<(Vec<bool>, Canvas)>,
}

impl SketchPainter {
    /// Paints every pixel of `canvas`.
    pub fn draw(&mut self, canvas: &mut Canvas, kit: &mut Kit, sketch: &Sketch, layout: ScreenLayout) {
        let materials = Some(Materials {
            layout,
            theme: sketch.theme.cloned(),
            rules: Same(sketch.rules.clone()),
            pictures: kit.pictures.generation(),
            high_contrast: kit.high_contrast,
        });
        if self.materials != materials {
            *self = Self { materials, ..Self::default() };
        }
        let (ground, colors) = (sketch.cells.ground(), Colors::of(sketch.theme));
        let holes: Vec<bool> = sketch.cells.cells.iter().map(|cell| cell.hole).collect();
        self.scenery.take_if(|(drawn_for, _)| *drawn_for != holes);
        let (_, scenery) = self.scenery.get_or_insert_with(|| (holes, scenery(kit, sketch, &ground, &layout, &colors)));
        canvas.copy_from(scenery);

        let mut pen = Pen { canvas, kit, art: &mut self.art, sketch, layout };
        pen.contents(&ground);
        let mut marks = RouteMarks {
            canvas: pen.canvas,
            kit: pen.kit,
            art: pen.art,
            layout,
            colors,
            board: &ground,
            routes: sketch.routes,
        };
        marks.draw(true);
        sources(&mut marks);
        pen.marks();
    }
}

/// Holes show faintly, since they can be painted on.
fn scenery(kit: &mut Kit, sketch: &Sketch, ground: &Board, layout: &ScreenLayout, colors: &Colors) -> Canvas {
    let mut canvas = Canvas::new(layout.window.w as usize, layout.window.h as usize);
    kit.backdrop(&mut canvas, sketch.backdrop);
    for pos in ground.positions().filter(|&pos| ground[pos].hole) {
        shade_cell(&mut canvas, layout, pos, palette::INK.alpha(0.3), Color::WHITE.alpha(0.22));
    }
    frame::draw(&mut canvas, ground, layout, colors, kit.high_contrast);
    canvas
}

fn shade_cell(canvas: &mut Canvas, layout: &ScreenLayout, pos: Pos, fill: Color, rim: Color) {
    let rect = layout.cell_rect(pos);
    let width = (layout.cell * RIM).max(1.0);
    let depth = |at: Point| layout.tiling.depth_inside((at - rect.center()) * layout.cell.recip()) * layout.cell - 1.0;
    canvas.paint(rect, |at| rim.mix(fill, depth(at) - width + 0.5).alpha((depth(at) + 0.5).clamp(0.0, 1.0)));
}

/// Marks where new pieces enter, and where they have been told not to.
fn sources(marks: &mut RouteMarks) {
    let (layout, routes) = (marks.layout, marks.routes);
    let named = |wanted: bool| routes.links.iter().filter(move |(_, link)| link.source == Some(wanted)).map(|it| *it.0);
    let open = Flow::new(marks.board, routes).map_or_else(|_| named(true).collect(), |flow| flow.sources().to_vec());
    let open = open.into_iter().map(|pos| (pos, Symbol::Plus, palette::GOOD));
    for (pos, symbol, color) in open.chain(named(false).map(|pos| (pos, Symbol::Cross, palette::BAD))) {
        let entrance = layout.center_of(pos) - heading(direction_at(layout.tiling, routes, pos)) * 0.5;
        marks.emblem(layout.pixel(entrance), symbol, layout.cell * SOURCE_RADIUS, color);
    }
}

struct Pen<'a> {
    canvas: &'a mut Canvas,
    kit: &'a mut Kit,
    art: &'a mut Art,
    sketch: &'a Sketch<'a>,
    layout: ScreenLayout,
}

impl Pen<'_> {
    fn contents(&mut self, ground: &Board) {
        let (rules, layout) = (self.sketch.rules, self.layout);
        for layer in Layer::ALL {
            for pos in ground.positions() {
                self.layer(pos, layer);
            }
        }
        for edge in ground.edges() {
            let (appearance, frame) = (Appearance { tile: edge.tile, gem: None }, edge_frame(layout.tiling, edge.seam));
            let sprite = self.art.appearance(self.kit, rules, appearance, &layout);
            let center = layout.pixel(layout.tiling.seam_point(edge.seam));
            self.canvas.stamp(&self.art.posed(sprite, frame.size, frame.turn), center, Tint::NONE);
            draw_label(self.canvas, self.kit, rules, appearance, Rect::around(center, layout.cell, layout.cell), true);
        }
        for pos in ground.positions() {
            if let Some(floor) = Appearance::of(&ground[pos], ground[pos].top_floor()) {
                draw_label(self.canvas, self.kit, rules, floor, layout.cell_rect(pos), true);
            }
        }
    }

    fn layer(&mut self, pos: Pos, layer: Layer) {
        let (rules, layout, cell) = (self.sketch.rules, self.layout, self.sketch.cells[pos]);
        let Some(tile) = cell.tile(layer) else { return };
        let gem = cell.piece.filter(|_| layer == Layer::Piece).map_or(GemSpec::None, |piece| piece.gem);
        let appearance = Appearance { tile, gem: if let GemSpec::Gem(gem) = gem { Some(gem) } else { None } };
        let center = layout.center_of(pos);
        let center = layout.pixel(center + layout.tiling.to_middle(center, appearance.traits(rules)));
        let is_ordinary = tile.kind == KindId::GEM;
        if gem == GemSpec::Random {
            let (size, opacity) = if is_ordinary { (ANY_GEM_SIZE, ANY_GEM_OPACITY) } else { (1.0, 1.0) };
            if let Some(jewel) = self.kit.pictures.drawn("any jewel", (layout.cell * size).round(), jewel::colorless) {
                self.canvas.stamp(&jewel, center, Tint::opacity(opacity));
            }
        }
        if gem != GemSpec::Random || !is_ordinary {
            self.canvas.stamp(&self.art.appearance(self.kit, rules, appearance, &layout), center, Tint::NONE);
        }
    }

    fn marks(&mut self) {
        let (marks, layout) = (&self.sketch.marks, &self.layout);
        for &pos in &marks.troubled {
            shade_cell(self.canvas, layout, pos, palette::BAD.alpha(0.28), palette::BAD);
        }
        for &pos in &marks.reach {
            shade_cell(self.canvas, layout, pos, Color::WHITE.alpha(0.14), Color::WHITE.alpha(0.6));
        }
        for (pos, color) in [(marks.anchor, palette::GOOD), (marks.cursor, palette::GOLD)] {
            if let Some(pos) = pos {
                shade_cell(self.canvas, layout, pos, color.alpha(0.15), color);
            }
        }
        if let Some(seam) = marks.seam {
            let ends = layout.tiling.side_ends(seam.side(layout.tiling));
            let [from, to] = ends.map(|end| layout.pixel(layout.center_of(seam.0) + end));
            self.canvas.line(from, to, layout.cell * RIM * 2.0, Color::WHITE.alpha(0.85));
        }
    }
}
