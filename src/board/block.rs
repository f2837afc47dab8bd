//! Eighty cells of a byte plane, worked on at once. That holds a whole 8×8 board with its padding.

use std::ops::{BitAnd, BitOr};

use wide::u8x16;

const LANES: usize = 16;
const VECTORS: usize = 5;
pub(super) const BLOCK: usize = LANES * VECTORS;

/// One bit for each cell of a block.
pub(super) type Mask = u128;
pub(super) const WHOLE: Mask = (1 << BLOCK) - 1;

#[derive(Clone, Copy)]
pub(super) struct Block([u8x16; VECTORS]);

impl Block {
    pub const ZERO: Self = Self([u8x16::ZERO; VECTORS]);
    pub const FULL: Self = Self([u8x16::MAX; VECTORS]);

    #[inline(always)]
    pub fn load(plane: &[u8], start: usize) -> Self {
        let (vectors, _) = plane[start..start + BLOCK].as_chunks::<LANES>();
        Self(std::array::from_fn(|index| u8x16::from_array(vectors[index])))
    }

    /// The cells whose highest bit is set.
    #[inline(always)]
    pub fn high_bits(self) -> Mask {
        self.0.iter().rev().fold(0, |mask, vector| mask << LANES | Mask::from(vector.to_bitmask() as u16))
    }

    /// The cells whose second highest bit is set.
    #[inline(always)]
    pub fn second_bits(self) -> Mask {
        Self(self.0.map(|vector| vector + vector)).high_bits()
    }

    #[inline(always)]
    pub fn is_zero(self) -> bool {
        self.0.into_iter().fold(u8x16::ZERO, |any, vector| any | vector).simd_eq(u8x16::ZERO).all()
    }

    #[inline(always)]
    pub fn zeros(self) -> Mask {
        Self(self.0.map(|vector| vector.simd_eq(u8x16::ZERO))).high_bits()
    }

    #[inline(always)]
    pub fn nonzeros(self) -> Mask {
        !self.zeros() & WHOLE
    }
}

impl BitAnd for Block {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] & other.0[index]))
    }
}

impl BitOr for Block {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] | other.0[index]))
    }
}

/// The cells of a mask, lowest first.
#[inline(always)]
pub(super) fn cells_of(mask: Mask) -> impl Iterator<Item = usize> {
    // One word at a time is several times quicker than the whole mask.
    let (mut word, mut rest, mut first) = (mask as u64, (mask >> u64::BITS) as u64, 0);
    std::iter::from_fn(move || {
        if word == 0 {
            word = std::mem::take(&mut rest);
            first = u64::BITS;
        }
        let cell = (word != 0).then(|| (first + word.trailing_zeros()) as usize);
        word &= word.wrapping_sub(1);
        cell
    })
}
