//! A set of cells that needs no allocation and iterates in reading order.

use super::{MAX_SIDE, Pos};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet {
    rows: [u32; MAX_SIDE as usize],
    /// One bit for each row that is not empty, so that a small set is quick to walk.
    used: u32,
    len: u32,
}

/// The indices of the set bits, lowest first.
pub(super) fn bits(mut word: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize % 32);
        word &= word.wrapping_sub(1);
        bit
    })
}

impl CellSet {
    /// `pos` must lie on a board.
    pub fn insert(&mut self, pos: Pos) {
        debug_assert!(pos.x < MAX_SIDE && pos.y < MAX_SIDE);
        let (row, bit) = (&mut self.rows[usize::from(pos.y % MAX_SIDE)], 1 << (pos.x % MAX_SIDE));
        self.len += u32::from(*row & bit == 0);
        *row |= bit;
        self.used |= 1 << (pos.y % MAX_SIDE);
    }

    pub fn contains(&self, pos: Pos) -> bool {
        pos.x < MAX_SIDE && pos.y < MAX_SIDE && self.rows[usize::from(pos.y)] >> pos.x & 1 == 1
    }

    pub fn len(&self) -> usize {
        self.len as usize
    }

    pub fn is_empty(&self) -> bool {
        self.used == 0
    }

    pub fn first(&self) -> Option<Pos> {
        self.iter().next()
    }

    pub fn intersects(&self, other: &Self) -> bool {
        bits(self.used & other.used).any(|y| self.rows[y] & other.rows[y] != 0)
    }

    pub fn add_all(&mut self, other: &Self) {
        for y in bits(other.used) {
            self.len += (other.rows[y] & !self.rows[y]).count_ones();
            self.rows[y] |= other.rows[y];
        }
        self.used |= other.used;
    }

    /// The places that share a side with one of these cells, and are not among them.
    #[inline]
    pub fn outline(&self) -> Self {
        let mut outline = Self::default();
        for y in bits(self.used | self.used << 1 | self.used >> 1) {
            let row = |y: usize| self.rows.get(y).copied().unwrap_or(0);
            outline.rows[y] = (row(y) << 1 | row(y) >> 1 | row(y.wrapping_sub(1)) | row(y + 1)) & !row(y);
            outline.len += outline.rows[y].count_ones();
            outline.used |= u32::from(outline.rows[y] != 0) << y;
        }
        outline
    }

    #[inline]
    pub fn retain(&mut self, keep: impl Fn(Pos) -> bool) {
        for y in bits(self.used) {
            for x in bits(self.rows[y]).filter(|&x| !keep(Pos::new(x as u8, y as u8))) {
                self.rows[y] &= !(1 << x);
                self.len -= 1;
            }
            self.used &= !(u32::from(self.rows[y] == 0) << y);
        }
    }

    pub fn iter(&self) -> Cells<'_> {
        Cells { set: self, rows_left: self.used, y: 0, row: 0 }
    }
}

/// The cells of a set, in reading order.
pub struct Cells<'a> {
    set: &'a CellSet,
    rows_left: u32,
    y: u8,
    row: u32,
}

impl Iterator for Cells<'_> {
    type Item = Pos;

    #[inline]
    fn next(&mut self) -> Option<Pos> {
        if self.row == 0 {
            let y = bits(self.rows_left).next()?;
            self.rows_left &= self.rows_left - 1;
            self.y = y as u8;
            self.row = self.set.rows[y];
        }
        let x = self.row.trailing_zeros() as u8;
        self.row &= self.row - 1;
        Some(Pos::new(x, self.y))
    }
}

impl Extend<Pos> for CellSet {
    #[inline]
    fn extend<I: IntoIterator<Item = Pos>>(&mut self, cells: I) {
        for pos in cells {
            self.insert(pos);
        }
    }
}

impl FromIterator<Pos> for CellSet {
    fn from_iter<I: IntoIterator<Item = Pos>>(cells: I) -> Self {
        let mut set = Self::default();
        set.extend(cells);
        set
    }
}
