//! Unites the instances of shapes into matches.

use super::{CellSet, GemId, Pos};

/// A match rule, by rank: where a match holds several rules, the lowest id names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MatchId(pub u8);

impl MatchId {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Match {
    pub rule: MatchId,
    pub gem: Option<GemId>,
    pub cells: CellSet,
    /// The cells of the first instance of `rule`.
    pub shape: CellSet,
}

impl Match {
    /// The cells in the order that they are offered to what the match makes: those of `moved`, crossings, the
    /// middle, then all.
    pub fn sites<'a>(&'a self, moved: &'a [Pos]) -> impl Iterator<Item = Pos> + 'a {
        let has = |pos: Pos, dx, dy| pos.offset(dx, dy).is_some_and(|next| self.cells.contains(next));
        let crosses = move |&pos: &Pos| (has(pos, -1, 0) || has(pos, 1, 0)) && (has(pos, 0, -1) || has(pos, 0, 1));
        let middle = std::iter::once_with(|| self.cells.iter().nth(self.cells.len().saturating_sub(1) / 2)).flatten();
        let moved = moved.iter().copied().filter(|&pos| self.cells.contains(pos));
        moved.chain(self.cells.iter().filter(crosses)).chain(middle).chain(self.cells.iter())
    }
}

/// The matches of one wave.
#[derive(Clone, Debug, Default)]
pub struct Matches(Vec<Match>);

impl Matches {
    /// Adds an instance of `rule`, uniting it with every match of its gem that shares a cell with it.
    pub fn add(&mut self, rule: MatchId, gem: Option<GemId>, cells: &CellSet) {
        let touches = |found: &Match| found.gem == gem && found.cells.intersects(cells);
        let Some(first) = self.0.iter().position(touches) else {
            return self.0.push(Match { rule, gem, cells: *cells, shape: *cells });
        };
        while let Some(later) = self.0[first + 1..].iter().position(touches) {
            let other = self.0.remove(first + 1 + later);
            self.absorb(first, other.rule, &other.cells, &other.shape);
        }
        self.absorb(first, rule, cells, cells);
    }

    /// As [`Self::add`]. The first match is the usual case, and is built in its place.
    #[inline(always)]
    pub(super) fn add_cells(&mut self, rule: MatchId, gem: Option<GemId>, cells: impl Iterator<Item = Pos>) {
        if !self.0.is_empty() {
            return self.add(rule, gem, &cells.collect());
        }
        let first = self.0.push_mut(Match { rule, gem, cells: CellSet::default(), shape: CellSet::default() });
        for pos in cells {
            first.cells.insert(pos);
            first.shape.insert(pos);
        }
    }

    fn absorb(&mut self, index: usize, rule: MatchId, cells: &CellSet, shape: &CellSet) {
        let found = &mut self.0[index];
        found.cells.add_all(cells);
        if rule < found.rule {
            found.rule = rule;
            found.shape = *shape;
        }
    }

    /// Puts the matches in reading order.
    pub fn sort(&mut self) {
        if self.0.len() > 1 {
            self.0.sort_by_key(|found| (found.cells.first(), found.gem));
        }
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

impl std::ops::Deref for Matches {
    type Target = [Match];

    fn deref(&self) -> &[Match] {
        &self.0
    }
}
