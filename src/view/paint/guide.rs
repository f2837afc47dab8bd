//! Draws what explains a move: a pointing hand, the corner that would turn, and a few words.

use super::brush::Brush;
use crate::board::{Corner, Direction};
use crate::engine::Move;
use crate::rules::Gesture;
use crate::view::scene::{GUIDE_TIME, Grasp};
use crate::view::{Color, Point, Rect, Style, Symbol, ease, heading, palette};

/// How many times the hand makes its move before it stands still at the start.
const STROKES: f32 = 4.0;
/// The shares of a stroke before the hand moves, and for which it does.
const STROKE_DELAY: f32 = 0.2;
const STROKE_TRAVEL: f32 = 0.55;
/// In cells.
const HAND_SIZE: f32 = 0.95;
const SWIPE_LENGTH: f32 = 1.6;
const CORNER_BADGE: f32 = 0.21;
const RING_RADIUS: f32 = 1.0;
const TIME_BAR: Point = Point::new(1.4, 0.16);
const TIME_BAR_LIFT: Point = Point::new(0.0, 0.75);
/// From the fingertip to the middle of the hand's picture, in its size.
const FINGERTIP: Point = Point::new(0.06, 0.43);
/// In units.
const WORDS_SIZE: f32 = 24.0;
/// A path's bar turns red when this share of its time is left.
const LATE: f32 = 0.3;

impl Brush<'_> {
    pub(super) fn guide(&mut self) {
        if let Some(corner) = self.scene.marks.corner {
            self.corner(corner, Direction::Right);
        }
        let Some(guided) = self.scene.guided_move() else { return };
        let way = self.way_of(guided);
        let Some(&last) = way.last() else { return };
        if let (Some(Gesture::Corner), Some(corner), Some(turn)) =
            (self.gesture_of(guided), self.layout.tiling.corner_of(guided.cells()), guided.direction())
        {
            self.corner(corner, turn);
        }
        if self.gesture_of(guided).is_some_and(|gesture| matches!(gesture, Gesture::Swipe | Gesture::Drag)) {
            self.arrow_line(way[0], last);
        }
        let is_still = self.scene.options.reduced_motion || self.scene.guide_age >= GUIDE_TIME;
        let stroke = if is_still { 0.0 } else { (self.scene.guide_age / GUIDE_TIME * STROKES).fract() };
        let along = ease::smooth((stroke - STROKE_DELAY) / STROKE_TRAVEL) * (way.len() - 1) as f32;
        let tip = way[along as usize].lerp(way.get(along as usize + 1).copied().unwrap_or(last), along.fract());
        // With nowhere to go, it taps.
        let tap = if way.len() == 1 { 0.15 * ease::arch(stroke * 2.0) } else { 0.0 };
        let size = (self.layout.cell * HAND_SIZE).round();
        let hand = Rect::around(self.layout.pixel(tip + Point::new(0.0, tap)) + FINGERTIP * size, size, size);
        let edge = (size * 0.03).max(1.0);
        for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 2.0), (1.0, 2.0)] {
            self.kit.symbol(self.canvas, Symbol::Hand, hand.offset(x * edge, y * edge), palette::INK);
        }
        self.kit.symbol(self.canvas, Symbol::Hand, hand, Color::WHITE);
    }

    fn gesture_of(&self, guided: &Move) -> Option<Gesture> {
        Some(self.scene.stage.rules.moves.get(usize::from(guided.rule()?.0))?.gesture)
    }

    /// The points that a finger would pass to make the move.
    fn way_of(&self, guided: &Move) -> Vec<Point> {
        let board = &self.scene.stage.board;
        let tiling = board.tiling();
        let middle = board.extent() * 0.5;
        let cells = guided.cells().iter().map(|&pos| self.layout.center_of(pos));
        match (self.gesture_of(guided), guided.direction().map(heading)) {
            (Some(Gesture::Swipe), Some(way)) => [-0.5, 0.5].map(|side| middle + way * (side * SWIPE_LENGTH)).into(),
            (Some(Gesture::Drag), Some(way)) => {
                let steps = guided.steps().unwrap_or(1).min(board.width().max(board.height()).into());
                cells.flat_map(|start| [start, start + way * steps as f32]).collect()
            }
            (Some(Gesture::Corner), _) => {
                tiling.corner_of(guided.cells()).map(|it| tiling.corner_point(it)).into_iter().collect()
            }
            _ => cells.collect(),
        }
    }

    fn arrow_line(&mut self, from: Point, to: Point) {
        let back = (from - to) * (0.22 / (from - to).length().max(1.0));
        let barbs = [-1.0, 1.0].map(|side| to + back + Point::new(-back.y, back.x) * side);
        for (width, color) in [(0.13, palette::INK), (0.07, Color::WHITE)] {
            for start in barbs.into_iter().chain([from]) {
                self.canvas.line(self.layout.pixel(start), self.layout.pixel(to), width * self.layout.cell, color);
            }
        }
    }

    fn corner(&mut self, corner: Corner, turn: Direction) {
        let (center, cell) = (self.layout.pixel(self.layout.tiling.corner_point(corner)), self.layout.cell);
        for (width, color) in [(0.09, palette::INK.alpha(0.6)), (0.045, palette::PALE_GOLD)] {
            self.canvas.ring(center, cell * (RING_RADIUS + width / 2.0), cell * width, color);
        }
        let symbol = if turn == Direction::Left { Symbol::Undo } else { Symbol::Redo };
        let side = cell * CORNER_BADGE * 1.4;
        self.route_marks().badge(center, cell * CORNER_BADGE);
        self.kit.symbol(self.canvas, symbol, Rect::around(center, side, side), Color::WHITE);
    }

    /// A bar over the end of a path, where the player is looking.
    fn path_time(&mut self) {
        let (scene, layout) = (self.scene, self.layout);
        let (Some(share), Some(&end)) = (scene.marks.path_time, scene.marks.path.last()) else { return };
        let end = if let Grasp::Piece { pointer, .. } = scene.props.aiming.grasp {
            pointer
        } else {
            self.layout.center_of(end)
        };
        let bar = Rect::around(layout.pixel(end - TIME_BAR_LIFT), layout.cell * TIME_BAR.x, layout.cell * TIME_BAR.y);
        self.canvas.round_rect(bar.inset(-2.0 * layout.unit), bar.h, palette::INK);
        self.kit.bar(self.canvas, bar, share, if share < LATE { palette::BAD } else { palette::GOOD });
    }

    /// A script's text or reason lies on the frame, where it hides no piece.
    pub(super) fn words(&mut self) {
        self.path_time();
        let (scene, layout) = (self.scene, self.layout);
        let reason = scene.stage.reason.as_ref().map(|(reason, _)| (reason, palette::BAD));
        let text = scene.props.both().into_iter().rev().find_map(|shown| shown.text.as_ref());
        let Some((phrase, edge)) = reason.or(text.map(|text| (text, self.colors.frame))) else { return };
        let text = self.kit.say(phrase);
        let style = Style::new(WORDS_SIZE * layout.unit, palette::TEXT);
        let padding = style.size * 0.7;
        let widest = layout.board.w.max(layout.window.w / 2.0) - 2.0 * padding;
        let width = (self.kit.fonts.width(&text, style) + 1.0).min(widest);
        let lines = self.kit.fonts.wrap(&text, width, style).len().max(1) as f32;
        let height = lines * style.line_height() + padding / 2.0;
        let top = (layout.board.y - (layout.frame + style.line_height()) / 2.0 - padding / 4.0).max(layout.window.y);
        let plate =
            Rect::new(layout.board.center().x - width / 2.0 - padding, top, width + 2.0 * padding, height).round();
        self.canvas.round_rect(plate, padding, palette::INK.alpha(0.94));
        self.canvas.round_outline(plate, padding, (2.0 * layout.unit).max(1.0), edge);
        self.kit.fonts.paragraph(self.canvas, &text, plate.pad(padding - 1.0, padding / 4.0 - 1.0), style);
    }
}
