//! Finds the declared shapes and groups on a board.
//!
//! A shape is a list of offsets into the hue plane. ANDing the hues at those offsets tests it for all gems and
//! a whole block of places at once. Where that is not the whole truth, as with walls and hexagons, each place that it
//! finds is checked against the cells.

use super::block::{Mask, cells_of};
use super::grid::MARGIN;
use super::planes::HUE_BITS;
use super::swaps::Probe;
use super::{Blocks, Board, CellSet, GemId, MatchId, Matches, Pos, Shape};

/// One orientation of a rule's shape, laid out for one board width.
#[derive(Debug)]
struct Pattern {
    rule: MatchId,
    shape: Shape,
    /// Where each cell lies in the hue plane, when the shape's corner is on the first cell.
    offsets: Vec<usize>,
    /// It cannot occur unless the basic patterns have found at least this many cells.
    needs: usize,
}

/// A set of match rules, compiled for one board width and tiling.
#[derive(Debug)]
pub struct Finder {
    /// Patterns that contain no smaller one. A board without these has no shape at all.
    basic: Vec<Pattern>,
    larger: Vec<Pattern>,
    groups: Vec<(MatchId, usize)>,
    pub(super) probes: Vec<Probe>,
    /// Whether the hues alone tell where the patterns are, as long as wild pieces cannot fill one.
    exact: bool,
    /// The cells of the smallest pattern.
    smallest: usize,
}

impl Finder {
    /// `shapes` holds every orientation, and `groups` the least size of each group rule.
    pub fn new(board: &Board, gems: usize, mut shapes: Vec<(MatchId, Shape)>, groups: Vec<(MatchId, usize)>) -> Self {
        let stride = board.stride();
        let (mut basic, mut larger) = (Vec::<Pattern>::new(), Vec::new());
        shapes.sort_by_key(|(_, shape)| shape.cells().len());
        for (rule, shape) in shapes {
            let covered = basic.iter().fold(0, |cells, part| cells | shape.covered_by(&part.shape, board.tiling()));
            let needs = covered.count_ones() as usize;
            let offsets = shape.cells().iter().map(|&(y, x)| MARGIN + y as usize * stride + x as usize).collect();
            let patterns = if needs == 0 { &mut basic } else { &mut larger };
            patterns.push(Pattern { rule, shape, offsets, needs });
        }
        let probes = basic.iter().flat_map(|pattern| Probe::all_of(&pattern.shape, stride)).collect();
        let exact = gems <= HUE_BITS && !basic.iter().chain(&larger).any(|pattern| pattern.shape.skips_a_column());
        let smallest = basic.first().map_or(usize::MAX, |pattern| pattern.offsets.len());
        Self { basic, larger, groups, probes, exact, smallest }
    }

    #[inline]
    pub(super) fn is_exact_on(&self, board: &Board) -> bool {
        self.exact && board.is_plain_squares() && !self.may_be_all_wild(board)
    }

    /// A basic shape made of wilds alone is no instance, yet a larger one around it may be.
    #[inline]
    fn may_be_all_wild(&self, board: &Board) -> bool {
        board.wilds() >= self.smallest
    }

    pub(super) fn has_groups(&self) -> bool {
        !self.groups.is_empty()
    }

    /// Roughly how many cell tests a search of one cell costs.
    pub fn cost(&self) -> usize {
        const TESTS_A_GROUP: usize = 16;
        self.patterns().map(|pattern| pattern.offsets.len()).sum::<usize>() + TESTS_A_GROUP * self.groups.len()
    }

    fn patterns(&self) -> impl Iterator<Item = &Pattern> {
        self.basic.iter().chain(&self.larger)
    }

    /// Adds every instance on the board to `matches`.
    pub fn find(&self, board: &Board, matches: &mut Matches) {
        let exact = self.is_exact_on(board);
        for pattern in &self.basic {
            pattern.find(board, exact, matches);
        }
        let all_wild = self.may_be_all_wild(board);
        if !self.larger.is_empty() && (!matches.is_empty() || all_wild) {
            // The parts of a larger shape are all of one gem.
            let of_gem = |gem| matches.iter().filter(|found| found.gem == gem).map(|found| found.cells.len()).sum();
            let found: usize = matches.iter().map(|found| of_gem(found.gem)).max().unwrap_or(0);
            for pattern in self.larger.iter().filter(|pattern| pattern.needs <= found || all_wild) {
                pattern.find(board, exact, matches);
            }
        }
        if self.has_groups() {
            self.find_groups(board, matches);
        }
    }

    fn find_groups(&self, board: &Board, matches: &mut Matches) {
        let mut seen = CellSet::default();
        for pos in board.positions() {
            let Some(gem) = own_gem(board, pos).filter(|_| !seen.contains(pos)) else { continue };
            let group = board.group(pos, gem);
            seen.add_all(&group);
            for &(rule, _) in self.groups.iter().filter(|&&(_, least)| group.len() >= least) {
                matches.add(rule, Some(gem), &group);
            }
        }
    }

    /// Whether the piece at `pos` is part of a shape or a group.
    pub fn matches_at(&self, board: &Board, pos: Pos) -> bool {
        self.basic.iter().any(|pattern| pattern.passes_through(board, pos))
            || (self.may_be_all_wild(board) && self.larger.iter().any(|pattern| pattern.passes_through(board, pos)))
            || self.groups.iter().map(|&(_, least)| least).min().is_some_and(|least| in_group(board, pos, least))
    }
}

fn own_gem(board: &Board, pos: Pos) -> Option<GemId> {
    board[pos].piece?.own_gem()
}

fn in_group(board: &Board, pos: Pos, least: usize) -> bool {
    match board[pos].piece {
        Some(piece) if piece.is_wild() => board.positions().any(|start| {
            let group = own_gem(board, start).filter(|_| board.open_neighbors(start).any(|next| is_wild(board, next)));
            group.map(|gem| board.group(start, gem)).is_some_and(|group| group.contains(pos) && group.len() >= least)
        }),
        _ => own_gem(board, pos).is_some_and(|gem| board.group(pos, gem).len() >= least),
    }
}

fn is_wild(board: &Board, pos: Pos) -> bool {
    board[pos].piece.is_some_and(|piece| piece.is_wild())
}

impl Pattern {
    #[inline(always)]
    fn find(&self, board: &Board, exact: bool, matches: &mut Matches) {
        for start in board.blocks() {
            let shared = board.shared_hues(start, &self.offsets);
            if !shared.is_zero() {
                self.add_instances(board, start, shared.nonzeros(), exact, matches);
            }
        }
    }

    /// `corners` are the cells of the block from `start` where the hues show the shape.
    #[inline(never)]
    fn add_instances(&self, board: &Board, start: usize, corners: Mask, exact: bool, matches: &mut Matches) {
        for cell in cells_of(corners) {
            let corner = board.pos(start + cell);
            let first_gem = || self.cells_at(corner).find_map(|pos| own_gem(board, pos));
            if let Some(gem) = if exact { first_gem() } else { self.gem_at(board, corner) } {
                matches.add_cells(self.rule, Some(gem), self.cells_at(corner));
            }
        }
    }

    fn cells_at(&self, corner: Pos) -> impl Iterator<Item = Pos> {
        self.shape.cells().iter().map(move |&(y, x)| Pos::new(corner.x + x as u8, corner.y + y as u8))
    }

    /// The gem that fills the shape when its corner is at `corner`, if one does.
    fn gem_at(&self, board: &Board, corner: Pos) -> Option<GemId> {
        if !self.shape.can_start_at(board.tiling(), corner) {
            return None;
        }
        let mut shared = None;
        for pos in self.cells_at(corner) {
            let piece = board[pos].piece.as_ref()?;
            if !piece.is_wild() && *shared.get_or_insert(piece.gem?) != piece.gem? {
                return None;
            }
        }
        shared.filter(|_| board.wall_among(self.cells_at(corner), Blocks::MATCH).is_none())
    }

    fn passes_through(&self, board: &Board, pos: Pos) -> bool {
        let at = MARGIN + board.at(pos);
        self.shape.cells().iter().zip(&self.offsets).any(|(&(y, x), own)| {
            // The hues rule out most places at once.
            let shared = self.offsets.iter().fold(u8::MAX, |shared, offset| shared & board.hue(at + offset - own));
            shared != 0 && pos.offset(-x, -y).is_some_and(|corner| self.gem_at(board, corner).is_some())
        })
    }
}
