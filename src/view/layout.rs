//! Where the board and the panels lie in a window.

use super::bands::Bands;
use super::{Kit, Point, Rect};
use crate::board::{Board, Pos, Tiling};

/// The parts of the playing screen, in window pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ScreenLayout {
    pub window: Rect,
    /// The scale of the interface.
    pub unit: f32,
    /// The cells, without their frame. It lies on whole pixels.
    pub board: Rect,
    pub tiling: Tiling,
    /// The height of a cell: a whole number, and at least 1.
    pub cell: f32,
    /// The width of the frame around the cells.
    pub frame: f32,
    /// The room for the title, score and goals: beside the board, or above it.
    pub panel: Rect,
    /// A second panel, for the toolbar. In a tall window it lies under the board, and holds the scripts' items too.
    pub tray: Rect,
    /// For the scripts' items that lie above and below the board. Either may have no height.
    pub above: Rect,
    pub below: Rect,
}

/// Between a panel's edge and what it holds, in units.
const PADDING: f32 = 16.0;
const MARGIN: f32 = 18.0;
const FRAME: f32 = 15.0;
const TOOLBAR: f32 = 52.0;
const KEY_LINE: f32 = 60.0;
/// Between a band and the board's frame.
const BAND_GAP: f32 = 10.0;
const LEAST_BAND_WIDTH: f32 = 660.0;
/// A cell of a small board grows no larger than this.
const LARGEST_CELL: f32 = 150.0;
/// As a share of a cell.
const WIDEST_FRAME: f32 = 0.3;

// In a wide window.
const PANEL_WIDTH: f32 = 288.0;
/// Between the panel and the board, as a share of the window's width.
const PANEL_GAP_SHARE: f32 = 0.025;
const CARD_WIDTH: f32 = 430.0;
/// The result card gets this narrow before the board has to move.
const NARROWEST_CARD: f32 = 370.0;
/// In a window that is so many times as wide as high, the board always leaves room for that card.
const ROOMY_SHAPE: f32 = 1.5;
/// What rounding may take from that room, in pixels.
const ROUNDING: f32 = 1.0;
const TRAY_GAP: f32 = 12.0;
const LEAST_HEIGHT: f32 = 720.0;

// In a tall window.
/// Of the height, what the panel, the bands and the items of the tray take at most.
const TALL_BANDS_SHARE: f32 = 0.5;
const TALL_CARD_HEIGHT: f32 = 520.0;
const TALL_LEAST_WIDTH: f32 = 600.0;

impl ScreenLayout {
    /// Beyond `bands`, the layout never depends on what the game shows, so that the board stays still.
    pub(super) fn new(window: Rect, cells: &Board, bands: Bands) -> Self {
        let unit = Kit::unit(window);
        let bands = if window.w < window.h { bands.within(window.h / unit * TALL_BANDS_SHARE) } else { bands };
        let Point { x: columns, y: rows } = cells.extent();
        let margin = MARGIN * unit;
        let edge = FRAME * unit;
        let fit = |w: f32, h: f32| largest_cell(cells, w, h, unit);
        let room = window.inset(margin);
        let [over, under] =
            [bands.above, bands.below].map(|band| if band > 0.0 { (band + BAND_GAP) * unit } else { 0.0 });
        let toolbar = TOOLBAR + 2.0 * PADDING;
        let least_width = if over + under > 0.0 { LEAST_BAND_WIDTH * unit } else { 0.0 };
        let (cell, middle, panel, tray);
        if window.w >= window.h {
            let width = PANEL_WIDTH * unit;
            let gap = (PANEL_GAP_SHARE * window.w).min(2.0 * margin);
            let is_roomy = window.w >= ROOMY_SHAPE * window.h;
            let beside = if is_roomy { NARROWEST_CARD * unit + margin + ROUNDING } else { width + gap };
            cell = fit(room.w - beside, room.h - over - under);
            let height = (cell * rows + 2.0 * edge + over + under).max(LEAST_HEIGHT * unit).min(room.h);
            let centered =
                Rect::around(room.center(), width + gap + (cell * columns + 2.0 * edge).max(least_width), height);
            let lacking = room.x + beside - (centered.x + width + gap);
            let mut both = centered.offset(lacking.max(0.0), 0.0);
            let mut side = both.cut_left(width);
            tray = side.cut_bottom((toolbar + f32::from(bands.key_lines) * KEY_LINE) * unit);
            side.cut_bottom(TRAY_GAP * unit);
            panel = side;
            both.cut_left(gap);
            middle = both;
        } else {
            let above = bands.panel * unit;
            let below = (toolbar + f32::from(bands.key_lines.min(1)) * KEY_LINE + bands.tray) * unit;
            let others = above + below + over + under + 2.0 * margin;
            cell = fit(room.w, room.h - others);
            let width = (cell * columns + 2.0 * edge).max(TALL_LEAST_WIDTH * unit).min(room.w);
            let mut all = Rect::around(room.center(), width, others + 2.0 * edge + cell * rows);
            panel = all.cut_top(above);
            tray = all.cut_bottom(below);
            middle = all;
        }
        let mut middle = Rect::around(middle.center(), middle.w, cell * rows + 2.0 * edge + over + under);
        let above = middle.cut_top(over).cut_top(bands.above * unit).round();
        let below = middle.cut_bottom(under).cut_bottom(bands.below * unit).round();
        let board = Rect::around(middle.center(), cell * columns, cell * rows);
        let board = Rect { x: board.x.round(), y: board.y.round(), ..board };
        Self {
            window,
            unit,
            board,
            tiling: cells.tiling(),
            cell,
            frame: edge.min(cell * WIDEST_FRAME),
            panel: panel.round(),
            tray: tray.round(),
            above,
            below,
        }
    }

    /// For a game that is over. Its `panel` is the room for the result card, and it has no others.
    pub(super) fn with_card(self, cells: &Board) -> Self {
        let gap = MARGIN * self.unit;
        let room = self.window.inset(gap);
        let right = self.board.x - self.frame - gap;
        let width = (right - room.x).min(CARD_WIDTH * self.unit);
        if self.is_tall() || width < NARROWEST_CARD * self.unit {
            return Self::around_a_card(self.window, cells);
        }
        let panel = Rect::new(right - width, room.y, width, room.h).round();
        Self { panel, tray: Rect::default(), above: Rect::default(), below: Rect::default(), ..self }
    }

    fn around_a_card(window: Rect, cells: &Board) -> Self {
        let unit = Kit::unit(window);
        let extent = cells.extent();
        let edge = FRAME * unit;
        let gap = MARGIN * unit;
        let room = window.inset(gap);
        let (cell, panel, middle);
        if window.w >= window.h {
            let width = CARD_WIDTH * unit;
            cell = largest_cell(cells, room.w - width - gap, room.h, unit);
            let mut both = Rect::around(room.center(), width + gap + cell * extent.x + 2.0 * edge, room.h);
            panel = both.cut_left(width);
            both.cut_left(gap);
            middle = both;
        } else {
            cell = largest_cell(cells, room.w, room.h - TALL_CARD_HEIGHT * unit - gap, unit);
            let mut both = Rect::around(room.center(), (TALL_LEAST_WIDTH * unit).min(room.w), room.h);
            middle = both.cut_top(cell * extent.y + 2.0 * edge);
            both.cut_top(gap);
            panel = both;
        }
        Self { panel: panel.round(), ..Self::around(middle.center(), cell, window, cells) }
    }

    /// For a board with no panels of a game, which fills `room`.
    pub fn of_a_board_in(window: Rect, room: Rect, cells: &Board) -> Self {
        Self::around(room.center(), largest_cell(cells, room.w, room.h, Kit::unit(window)), window, cells)
    }

    fn around(center: Point, cell: f32, window: Rect, cells: &Board) -> Self {
        let unit = Kit::unit(window);
        let board = Rect::around(center, cell * cells.extent().x, cell * cells.extent().y);
        let board = Rect { x: board.x.round(), y: board.y.round(), ..board };
        let frame = (FRAME * unit).min(cell * WIDEST_FRAME);
        Self { window, unit, board, tiling: cells.tiling(), cell, frame, ..Self::default() }
    }

    pub fn is_tall(&self) -> bool {
        self.window.w < self.window.h
    }

    /// The place under a pixel, which may be a hole.
    pub fn cell_at(&self, point: Point) -> Option<Pos> {
        let cells = |offset: f32| offset / self.cell;
        let in_cells = Point::new(cells(point.x - self.board.x), cells(point.y - self.board.y));
        self.tiling.place_at(in_cells).filter(|_| self.board.contains(point))
    }

    /// A pixel, measured in cells from the board's corner.
    pub fn in_cells(&self, pixel: Point) -> Point {
        (pixel - Point::new(self.board.x, self.board.y)) * self.cell.recip()
    }

    pub(super) fn center_of(&self, pos: Pos) -> Point {
        self.tiling.center_of(pos)
    }

    pub fn cell_rect(&self, pos: Pos) -> Rect {
        Rect::around(self.pixel(self.center_of(pos)), self.cell * self.tiling.cell_width(), self.cell)
    }

    /// The pixel at a point that is measured in cells from the board's corner.
    pub(super) fn pixel(&self, point: Point) -> Point {
        Point::new(self.board.x, self.board.y) + point * self.cell
    }
}

/// With which a board and its frame fit into this width and height.
fn largest_cell(cells: &Board, width: f32, height: f32, unit: f32) -> f32 {
    let Point { x: columns, y: rows } = cells.extent();
    let edges = 2.0 * FRAME * unit;
    ((width - edges) / columns).min((height - edges) / rows).min(LARGEST_CELL * unit).floor().max(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn layouts() -> impl Iterator<Item = ScreenLayout> {
        let windows = [
            (640, 480),
            (800, 800),
            (1280, 800),
            (1920, 1080),
            (3840, 2160),
            (3440, 900),
            (480, 640),
            (799, 800),
            (1080, 1920),
            (500, 1400),
        ];
        let boards = [(2, 2), (8, 8), (9, 7), (32, 2), (2, 32), (32, 32)];
        let cases = windows.into_iter().flat_map(move |window| boards.map(|board| (window, board)));
        cases.flat_map(|((w, h), (columns, rows))| {
            let window = Rect::new(0.0, 0.0, w as f32, h as f32);
            let usual = Bands { panel: 208.0, tray: 150.0, ..Bands::default() };
            let tallest = Bands { above: 200.0, below: 200.0, panel: 208.0, tray: 210.0, key_lines: 2 };
            let board = Board::new(columns, rows);
            let in_play = [Bands::default(), usual, tallest].map(|bands| ScreenLayout::new(window, &board, bands));
            in_play.into_iter().chain(in_play.map(|layout| layout.with_card(&board)))
        })
    }

    #[test]
    fn parts_lie_in_the_window_and_apart() {
        for layout in layouts() {
            let parts = [layout.board.inset(-layout.frame), layout.panel, layout.tray, layout.above, layout.below];
            for (index, part) in parts.iter().enumerate() {
                assert_eq!(part.round().intersect(layout.window), part.round(), "{layout:?}");
                let overlaps = |other: &Rect| other.intersect(*part).w * other.intersect(*part).h > 0.0;
                assert!(!parts[..index].iter().any(overlaps), "{layout:?}");
            }
            // Beside the result card a board may have kept the size that its bands left it.
            let has_no_bands = layout.above.is_empty() && !layout.tray.is_empty();
            assert!(layout.cell >= if has_no_bands { 7.0 } else { 4.0 }, "{layout:?}");
        }
    }

    #[test]
    fn in_a_usual_window_the_board_stays_still_for_the_result_card() {
        for board in [(8, 8), (9, 8), (9, 6), (12, 5)].map(|(columns, rows)| Board::new(columns, rows)) {
            for (w, h) in [(1280.0, 800.0), (1920.0, 1080.0)] {
                let in_play = ScreenLayout::new(Rect::new(0.0, 0.0, w, h), &board, Bands::default());
                assert_eq!(in_play.with_card(&board).board, in_play.board);
            }
        }
    }

    #[test]
    fn every_pixel_of_a_cell_leads_back_to_it() {
        for layout in layouts() {
            let last = Pos::new((layout.board.w / layout.cell) as u8 - 1, (layout.board.h / layout.cell) as u8 - 1);
            for pos in [Pos::new(0, 0), Pos::new(1, 0), last] {
                let rect = layout.cell_rect(pos);
                assert_eq!(layout.cell_at(Point::new(rect.x, rect.y)), Some(pos));
                assert_eq!(layout.cell_at(Point::new(rect.right() - 1.0, rect.bottom() - 1.0)), Some(pos));
            }
            assert_eq!(layout.cell_at(Point::new(layout.board.right(), layout.board.y)), None);
            assert_eq!(layout.cell_at(Point::new(layout.board.x, layout.board.y - 1.0)), None);
        }
    }
}
