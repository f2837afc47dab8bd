//! Draws the marks that say where pieces go.

use super::art::Art;
use super::brush::{Brush, Colors};
use crate::board::{Board, Direction, Link, Next, Pos, Routes};
use crate::view::scene::direction_at;
use crate::view::{Canvas, Color, Kit, Point, Rect, ScreenLayout, Style, Symbol, Tint, heading, palette};

pub struct RouteMarks<'a> {
    pub canvas: &'a mut Canvas,
    pub kit: &'a mut Kit,
    pub art: &'a mut Art,
    pub layout: ScreenLayout,
    pub colors: Colors,
    pub board: &'a Board,
    pub routes: &'a Routes,
}

impl Brush<'_> {
    pub(super) fn route_marks(&mut self) -> RouteMarks<'_> {
        let Self { canvas, kit, art, scene, layout, colors, .. } = self;
        let (board, routes) = (&scene.stage.board, &scene.stage.routes);
        RouteMarks { canvas, kit, art, layout: *layout, colors: *colors, board, routes }
    }
}

impl RouteMarks<'_> {
    /// Marks portals, exits and bends, and the way of gravity unless it is down. With `all_ways`, it also marks a way
    /// that is only that of gravity.
    pub fn draw(&mut self, all_ways: bool) {
        let (routes, board) = (self.routes, self.board);
        for (&pos, link) in routes.links.iter().filter(|&(&pos, _)| board.has_cell(pos)) {
            match link.next {
                Some(Next::Exit) => self.gate("marks/exit.svg", pos),
                Some(Next::Portal(to)) => {
                    self.gate("marks/portal_in.svg", pos);
                    self.gate("marks/portal_out.svg", to);
                }
                Some(Next::Toward(way)) if all_ways || way != routes.gravity => {
                    self.arrow(
                        self.layout.pixel(self.layout.center_of(pos) + heading(way) * 0.5),
                        way,
                        self.layout.cell * 0.12,
                    );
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
        let routes = self.routes;
        let cell = self.layout.cell;
        let ends =
            |(&pos, link): (&Pos, &Link)| if let Some(Next::Portal(to)) = link.next { Some([pos, to]) } else { None };
        let portals = routes.links.iter().filter_map(ends);
        if portals.clone().count() < 2 {
            return;
        }
        for (letter, ends) in LETTERS.split_inclusive(|_| true).cycle().zip(portals) {
            for (pos, side) in ends.into_iter().zip([0.43, -0.43]) {
                let center = self
                    .layout
                    .pixel(self.layout.center_of(pos) + heading(direction_at(self.layout.tiling, routes, pos)) * side);
                self.badge(center, cell * 0.125);
                let style = Style::new(cell * 0.18, Color::WHITE);
                self.kit.fonts.line(self.canvas, letter, Rect::around(center, cell, cell), style);
            }
        }
    }

    /// Arrows on the frame, at both ends of three lines of cells that lie across the way of gravity.
    fn gravity(&mut self, way: Direction) {
        let board = self.board;
        let upright = way == Direction::Up;
        let (lines, across) =
            if upright { (board.height(), Point::new(1.0, 0.0)) } else { (board.width(), Point::new(0.0, 1.0)) };
        let outward = across * (self.layout.cell * self.layout.tiling.cell_width() / 2.0 + self.layout.frame * 0.55);
        for line in [lines / 6, lines / 2, lines - 1 - lines / 6] {
            let cells: Vec<Pos> =
                board.select(|_| true).filter(|pos| line == if upright { pos.y } else { pos.x }).collect();
            for (&pos, side) in cells.first().into_iter().chain(cells.last()).zip([-1.0, 1.0]) {
                self.arrow(self.layout.cell_rect(pos).center() + outward * side, way, 15.0 * self.layout.unit);
            }
        }
    }

    fn gate(&mut self, path: &'static str, pos: Pos) {
        let toward = direction_at(self.layout.tiling, self.routes, pos);
        if let Some(sprite) = self.art.mark(self.kit, path, toward, self.layout.cell) {
            self.canvas.stamp(&sprite, self.layout.cell_rect(pos).center(), Tint::NONE);
        }
    }

    pub fn badge(&mut self, center: Point, radius: f32) {
        self.canvas.disc(center, radius, palette::INK.alpha(0.85));
        self.canvas.ring(center, radius, (radius * 0.12).max(1.0), self.colors.frame);
    }

    fn arrow(&mut self, center: Point, way: Direction, radius: f32) {
        self.emblem(center, Symbol::arrow(way), radius, Color::WHITE);
    }

    /// A badge with a symbol on it.
    pub fn emblem(&mut self, center: Point, symbol: Symbol, radius: f32, color: Color) {
        self.badge(center, radius);
        self.kit.symbol(self.canvas, symbol, Rect::around(center, radius * 1.4, radius * 1.4), color);
    }
}
