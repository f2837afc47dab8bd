//! What gestures can play just now. Points are measured in cells from the board's corner.

use crate::board::{Board, Direction, Pos};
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

    pub fn is_diagonal(&self, gesture: Gesture) -> bool {
        self.offers(gesture).any(|offer| offer.diagonal)
    }

    pub fn revisits(&self) -> bool {
        self.offers(Gesture::Path).any(|offer| offer.revisit)
    }

    pub fn path_seconds(&self) -> Option<f32> {
        self.offers(Gesture::Path).find_map(|offer| offer.seconds)
    }

    pub fn joins(&self, gesture: Gesture, from: Pos, to: Pos) -> bool {
        self.has(gesture) && self.board.has_cell(to) && from.touches(to, self.is_diagonal(gesture))
    }

    pub fn listed(&self, gesture: Gesture, named: Named) -> Option<Move> {
        self.offers(gesture).map(|offer| named.completing(&offer.start)).find(|made| (self.is_legal)(made))
    }

    /// A legal move if there is one, else one for the game to refuse.
    pub fn best(&self, gesture: Gesture, named: Named) -> Option<Move> {
        self.listed(gesture, named).or_else(|| Some(named.completing(&self.offers(gesture).next()?.start)))
    }

    /// The turn of the corner whose top left cell this is, if it has all four.
    pub fn turn(&self, top_left: Pos, direction: Direction) -> Option<Move> {
        let block = top_left.block().filter(|block| block.iter().all(|&pos| self.board.has_cell(pos)))?;
        self.best(Gesture::Corner, Named { direction: Some(direction), ..Named::cells(&block) })
    }

    /// A point of the screen, on the board as it is lifted.
    pub fn lifted(&self, point: Point) -> Point {
        point + Point::new(0.0, self.rise)
    }

    pub fn cell_at(&self, point: Point) -> Option<Pos> {
        let Point { x, y } = self.lifted(point);
        let pos = Pos::new(x as u8, y as u8);
        (x >= 0.0 && y >= 0.0 && self.board.has_cell(pos)).then_some(pos)
    }

    /// The nearest point that is over the board.
    pub fn within(&self, point: Point) -> Point {
        let inside = |value: f32, side: u8| value.clamp(0.5, f32::from(side) - 0.5);
        Point::new(inside(point.x, self.board.width()), inside(point.y, self.board.height()))
    }

    /// The top left cell of the corner that is nearest to a point, and how far that is.
    pub fn corner_near(&self, point: Point) -> (Pos, f32) {
        let point = self.lifted(point);
        let line = |value: f32, side: u8| value.round().clamp(1.0, f32::from(side) - 1.0);
        let corner = Point::new(line(point.x, self.board.width()), line(point.y, self.board.height()));
        (Pos::new(corner.x as u8 - 1, corner.y as u8 - 1), (corner - point).length())
    }
}
