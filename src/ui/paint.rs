//! Draws a tree that has been laid out.

use super::node::{Artwork, Content, SmallBoard, Surface, Tree};
use super::scroll::ScrollArea;
use super::spot::Spot;
use crate::board::Cell;
use crate::engine::Icon;
use crate::view::palette::{GOLD, INK, MUTED, TEXT};
use crate::view::{Canvas, Color, ControlState, Face, Kit, Point, Rect, Style, Tint, draw_icon};

/// In units: how far a card lifts under the pointer, and how far above its middle a button's text is.
const CARD_LIFT: f32 = 3.0;
const BUTTON_LIFT: f32 = 2.0;
/// In units: where there is more to scroll to, content fades out over this distance.
const FADE: f32 = 26.0;
const PLATE_RADIUS: f32 = 13.0;
/// Between the ring of the keyboard and a widget that has no surface.
const BARE_MARGIN: f32 = 3.0;
const HINT_RING: f32 = 5.0;
/// Centered text with more lines than this, and lines longer than so many times its size, is set to the left instead.
const MOST_CENTRED_LINES: usize = 3;
const WIDE_MEASURE: f32 = 18.0;
const LIGHT_TILE: Color = Color::hex(0x3b3274);
const DARK_TILE: Color = Color::hex(0x2a2258);

pub struct TreePainter<'a> {
    pub tree: &'a Tree,
    pub spots: &'a [Spot],
    pub kit: &'a mut Kit,
    pub unit: f32,
    /// The part of the window to draw.
    pub region: Rect,
}

/// What a node takes over from those around it.
#[derive(Clone, Copy)]
struct Inherited {
    /// From the window to the canvas.
    shift: Point,
    /// The color of all text on a button.
    ink: Option<Color>,
}

impl TreePainter<'_> {
    /// The corner of `canvas` lies at `corner` of the window.
    pub fn draw(&mut self, canvas: &mut Canvas, corner: Point) {
        self.prepare_pictures();
        self.node(canvas, 0, Inherited { shift: corner * -1.0, ink: None });
    }

    /// Another thread works from the last picture back, and so meets this one in the middle.
    fn prepare_pictures(&mut self) {
        let (unit, region) = (self.unit, self.region);
        self.kit.pictures.prepare(self.tree.nodes.iter().zip(self.spots).rev().filter_map(|(node, spot)| {
            let Content::Picture(Artwork::File(path), height) = &node.content else { return None };
            let padding = node.sizing.padding * unit;
            let place = picture_place(spot.rect.pad(padding.x, padding.y), height * unit);
            (!spot.reach(unit).intersect(region).is_empty()).then_some((&**path, place.w, place.h))
        }));
    }

    fn node(&mut self, canvas: &mut Canvas, index: usize, mut inherited: Inherited) {
        let tree = self.tree;
        let node = &tree.nodes[index];
        let spot = self.spots[index];
        if spot.reach(self.unit).intersect(self.region).is_empty() {
            return;
        }
        let is_lifted = spot.is_usable && (spot.state.hovered || spot.state.focused) && !spot.state.pressed;
        if is_lifted && matches!(node.surface, Surface::Card { .. }) {
            inherited.shift.y -= (CARD_LIFT * self.unit).round();
        }
        let rect = spot.rect.offset(inherited.shift.x, inherited.shift.y);
        let radius = self.surface(canvas, index, rect, &mut inherited);
        let padding = node.sizing.padding * self.unit;
        self.content(canvas, index, rect.pad(padding.x, padding.y), inherited.ink);
        let mut children = |canvas: &mut Canvas| {
            for child in tree.children(index) {
                self.node(canvas, child, inherited);
            }
        };
        match spot.scroll.filter(|area| area.overflow > 0.0) {
            Some(area) => scrolled(canvas, ScrollArea { viewport: rect, ..area }, children),
            None => children(canvas),
        }
        if node.is_disabled && matches!(node.surface, Surface::Card { .. }) {
            canvas.round_rect(rect.round(), radius, INK.alpha(0.42));
        }
        if node.is_marked {
            canvas.round_outline(rect.round().inset(-self.unit), radius, HINT_RING * self.unit, GOLD);
        }
        if spot.state.focused {
            let margin = if node.surface == Surface::None { BARE_MARGIN * self.unit } else { 0.0 };
            self.kit.focus_ring(canvas, rect.inset(-margin).round(), radius - 2.0 * margin, self.unit);
        }
    }

    /// Returns the radius of its corners.
    fn surface(&mut self, canvas: &mut Canvas, index: usize, rect: Rect, inherited: &mut Inherited) -> f32 {
        let node = &self.tree.nodes[index];
        let spot = self.spots[index];
        let unit = self.unit;
        let state = if spot.is_usable { spot.state } else { ControlState::default() };
        let face = |color, is_primary| Face { color, is_primary, is_disabled: node.is_disabled, state };
        let radius = PLATE_RADIUS * unit;
        match node.surface {
            Surface::None => {}
            Surface::Panel(colors) => self.kit.panel(canvas, rect, unit, colors.glass, colors.metal),
            Surface::Well => return self.kit.well(canvas, rect, unit, state.hovered, false),
            Surface::ListRow { is_selected } => return self.kit.well(canvas, rect, unit, state.hovered, is_selected),
            Surface::Plate { fill, rim } => {
                canvas.round_rect(rect.round(), radius, fill);
                canvas.round_outline(rect.round(), radius, (1.5 * unit).max(1.0), rim);
                inherited.ink = None;
            }
            Surface::Button { color, is_primary } => {
                let face = face(color, is_primary);
                inherited.ink = Some(face.ink());
                inherited.shift.y += (if state.pressed { 1.0 } else { -BUTTON_LIFT } * unit).round();
                return self.kit.button(canvas, rect, unit, face);
            }
            Surface::Card { color, is_primary } => {
                return self.kit.card(canvas, rect, unit, face(color, is_primary), spot.is_usable);
            }
        }
        radius
    }

    fn content(&mut self, canvas: &mut Canvas, index: usize, rect: Rect, ink: Option<Color>) {
        let node = &self.tree.nodes[index];
        let level = Rect::around(rect.center(), rect.w, (node.sizing.height * self.unit).min(rect.h));
        match &node.content {
            Content::Text(_, style, _) => {
                self.text(canvas, index, rect, Style { color: ink.unwrap_or(style.color), ..*style });
            }
            Content::Picture(artwork, height) => {
                self.artwork(canvas, artwork, picture_place(rect, height * self.unit), ink)
            }
            Content::Board(board) => self.board(canvas, board, rect),
            Content::Bar(share, color) => self.kit.bar(canvas, level, *share, *color),
            Content::Slider(share) => self.kit.slider(canvas, level, *share),
            Content::Switch(is_on) => self.kit.switch(canvas, level, *is_on),
            _ => {}
        }
    }

    fn text(&mut self, canvas: &mut Canvas, index: usize, rect: Rect, style: Style) {
        let text = &self.tree.words[index];
        let Spot { text_size, lines, .. } = self.spots[index];
        let mut style = Style { size: text_size, ..style };
        let fonts = &mut self.kit.fonts;
        if lines == 1 {
            let text = text.trim_end();
            style.size *= (rect.w / fonts.width(text, style)).min(1.0);
            return fonts.line(canvas, text, rect, style);
        }
        if lines > MOST_CENTRED_LINES && rect.w > WIDE_MEASURE * style.size {
            style = style.left();
        }
        let height = lines as f32 * style.line_height();
        fonts.paragraph(canvas, text, Rect::around(rect.center(), rect.w, height), style);
    }

    fn artwork(&mut self, canvas: &mut Canvas, artwork: &Artwork, rect: Rect, ink: Option<Color>) {
        let side = rect.w.min(rect.h).round();
        let square = Rect::around(rect.center(), side, side);
        match artwork {
            Artwork::File(path) => {
                self.kit.picture(canvas, path, rect, Tint::NONE);
            }
            Artwork::Icon(icon @ Icon::Picture(_), rules) => draw_icon(canvas, self.kit, &rules.0, icon, rect),
            Artwork::Icon(icon, rules) => draw_icon(canvas, self.kit, &rules.0, icon, square),
            Artwork::Symbol(symbol, color) => self.kit.symbol(canvas, *symbol, square, ink.unwrap_or(*color)),
            Artwork::Star { is_earned } => self.kit.star(canvas, square, *is_earned),
            Artwork::Drawn(drawn) => {
                let whole = drawn.0.bounds();
                let place = Rect::around(rect.center(), whole.w, whole.h).scaled(side / whole.w.max(whole.h)).round();
                canvas.draw_scaled(&drawn.0.resized(place.w as usize, place.h as usize), place, Tint::NONE);
            }
        }
    }

    fn board(&mut self, canvas: &mut Canvas, board: &SmallBoard, rect: Rect) {
        let columns = board.columns as f32;
        let rows = board.rows() as f32;
        let side = (board.side * self.unit).min(rect.w / columns).min(rect.h / rows).floor().max(1.0);
        let whole = Rect::around(rect.center(), side * columns, side * rows).round();
        let place = |index: usize| {
            let column = index % board.columns;
            let row = index / board.columns;
            let tile = if (column + row).is_multiple_of(2) { LIGHT_TILE } else { DARK_TILE };
            (Rect::new(whole.x + column as f32 * side, whole.y + row as f32 * side, side, side), tile)
        };
        let cells = || board.cells.iter().enumerate().filter(|(_, cell): &(_, &Cell)| !cell.hole);
        for (index, _) in cells() {
            canvas.round_rect(place(index).0.inset(-(2.0 * self.unit).max(1.0)), side * 0.14, INK);
        }
        for (index, cell) in cells() {
            let (rect, tile) = place(index);
            canvas.round_rect(rect.inset(side * 0.02), side * 0.1, if self.kit.high_contrast { INK } else { tile });
            draw_icon(canvas, self.kit, &board.rules.0, &Icon::Cell(*cell), rect);
        }
        if let Some([first, last]) = board.ring {
            canvas.round_outline(place(first).0.union(place(last).0), side * 0.14, side * 0.045, GOLD);
        }
    }
}

fn picture_place(room: Rect, height: f32) -> Rect {
    Rect::around(room.center(), room.w, height.min(room.h))
}

/// Draws what an area holds, fading where there is more, and its bar.
fn scrolled(canvas: &mut Canvas, area: ScrollArea, content: impl FnOnce(&mut Canvas)) {
    let fade = |by: f32| if area.can_scroll(by) { FADE * area.unit } else { 0.0 };
    canvas.clipped_softly(area.clip(), [fade(-1.0), fade(1.0)], content);
    let bar = area.bar();
    canvas.round_rect(bar, bar.w, TEXT.alpha(0.12));
    canvas.round_gradient(area.thumb(), bar.w, GOLD, GOLD.mix(MUTED, 0.3).darker(0.2));
}
