//! What gestures can play just now. Points are measured in cells from the board's corner.

use crate::board::{Blocks, Board, Corner, Direction, Pos};
use crate::engine::Move;
use crate::rules::Gesture;
use crate::view::Point;

/// One move that a gesture can make.
pub struct Offer {
    /// The move, without what the gesture gives.
    pub start: Move,
    pub gesture: Gesture,
    pub diagonal: bool,
    pub revisit: bool,
    pub seconds: Option<f32>,
}

/// What a gesture has named.
#[derive(Clone, Copy, Default)]
pub struct Named<'a> {
    pub cells: &'a [Pos],
    pub direction: Option<Direction>,
    pub steps: Option<usize>,
}

impl<'a> Named<'a> {
    pub fn cells(cells: &'a [Pos]) -> Self {
        Self { cells, ..Self::default() }
    }

    fn completing(self, start: &Move) -> Move {
        let placed = start.with_cells(self.cells.to_vec());
        match self.direction {
            Some(direction) => placed.toward(direction, self.steps),
            None => placed,
        }
    }
}

pub struct Playable<'a> {
    /// As the player sees it.
    pub board: &'a Board,
    /// How far it is drawn above its place.
    pub rise: f32,
    /// Where the piece of a cell is drawn, which is elsewhere while it falls.
    pub drawn_at: Box<dyn Fn(Pos) -> Option<Point> + 'a>,
    pub offers: Vec<Offer>,
    /// Decides between moves that share a gesture.
    pub is_legal: Box<dyn Fn(&Move) -> bool + 'a>,
}

impl Playable<'_> {
    fn offers(&self, gesture: Gesture) -> impl Iterator<Item = &Offer> {
        self.offers.iter().filter(move |offer| offer.gesture == gesture)
    }

    pub fn has(&self, gesture: Gesture) -> bool {
        self.offers(gesture).next().is_some()
    }

    /// Whether any gesture names a cell.
    pub fn has_cells(&self) -> bool {
        self.offers.iter().any(|offer| !matches!(offer.gesture, Gesture::Swipe | Gesture::None))
    }

    /// Whether corners are all that can be pointed at.
    pub fn has_only_corners(&self) -> bool {
        let is_other = |offer: &Offer| !matches!(offer.gesture, Gesture::Corner | Gesture::Swipe | Gesture::None);
        self.has(Gesture::Corner) && !self.offers.iter().any(is_other)
    }

    /// Whether a cell has more neighbors than there are arrow keys.
    pub fn is_diagonal(&self, gesture: Gesture) -> bool {
        !self.board.tiling().is_square() || self.offers(gesture).any(|offer| offer.diagonal)
    }

    pub fn revisits(&self) -> bool {
        self.offers(Gesture::Path).any(|offer| offer.revisit)
    }

    pub fn path_seconds(&self) -> Option<f32> {
        self.offers(Gesture::Path).find_map(|offer| offer.seconds)
    }

    pub fn joins(&self, gesture: Gesture, from: Pos, to: Pos) -> bool {
        // A swap is left for the game to refuse, so that the player sees it fail.
        let is_walled = gesture == Gesture::Path && self.board.stops(from, to, Blocks::SWAP);
        let touches = self.board.tiling().touches(from, to, self.is_diagonal(gesture));
        self.has(gesture) && self.board.has_cell(to) && touches && !is_walled
    }

    pub fn listed(&self, gesture: Gesture, named: Named) -> Option<Move> {
        self.offers(gesture).map(|offer| named.completing(&offer.start)).find(|made| (self.is_legal)(made))
    }

    /// A legal move if there is one, else one for the game to refuse.
    pub fn best(&self, gesture: Gesture, named: Named) -> Option<Move> {
        self.listed(gesture, named).or_else(|| Some(named.completing(&self.offers(gesture).next()?.start)))
    }

    /// The turn of a corner, if it has all its cells.
    pub fn turn(&self, corner: Corner, direction: Direction) -> Option<Move> {
        let cells =
            self.board.tiling().around(corner).filter(|cells| cells.iter().all(|&pos| self.board.has_cell(pos)))?;
        self.best(Gesture::Corner, Named { direction: Some(direction), ..Named::cells(&cells) })
    }

    /// A point of the screen, on the board as it is lifted.
    pub fn lifted(&self, point: Point) -> Point {
        point + Point::new(0.0, self.rise)
    }

    pub fn cell_at(&self, point: Point) -> Option<Pos> {
        self.board.cell_at(self.lifted(point))
    }

    /// The nearest point that is over the board.
    pub fn within(&self, point: Point) -> Point {
        let (first, extent) = (self.board.center_of(Pos::default()), self.board.extent());
        Point::new(point.x.clamp(first.x, extent.x - first.x), point.y.clamp(first.y, extent.y - first.y))
    }

    /// Whether a corner lies off the rim of the board.
    pub fn is_inner(&self, Corner { top, is_leftward }: Corner) -> bool {
        top.offset(if is_leftward { -1 } else { 1 }, 1).is_some_and(|across| self.board.contains(across))
            && self.board.contains(top)
    }

    /// The inner corner that is nearest to a point of the board, and how far that is.
    pub fn corner_near(&self, point: Point) -> (Corner, f32) {
        let tiling = self.board.tiling();
        let corners = self.board.positions().flat_map(|pos| tiling.corners_below(pos)).filter(|&it| self.is_inner(it));
        let measured = corners.map(|corner| (corner, (tiling.corner_point(corner) - point).length()));
        measured.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
    }
}
