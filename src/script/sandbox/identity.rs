//! Stand-ins for addresses, which differ from run to run: an order of tables and functions, and names for them.

use std::ffi::c_void;

use mlua::ffi;
use rustc_hash::FxHashMap;

/// An object's place in the order of creation. The built-in functions were never created, and go by address.
pub type Birth = (u64, usize);

/// More than are born between two collections in a usual game.
const RECENT: usize = 2048;
/// No two objects lie closer together.
const LEAST_OBJECT_BYTES: usize = 32;

/// The latest birth among the addresses that share a slot. Play uses the same few again and again, and so seldom
/// gets as far as a hash table.
struct RecentBirths(Box<[(usize, u64); RECENT]>);

impl Default for RecentBirths {
    fn default() -> Self {
        Self(Box::new([(0, 0); RECENT]))
    }
}

impl RecentBirths {
    #[inline]
    fn slot_of(address: usize) -> usize {
        address / LEAST_OBJECT_BYTES % RECENT
    }
}

#[derive(Default)]
pub struct Identities {
    recent: RecentBirths,
    /// The others, by address. An entry outlives its object, until the address is used again.
    births: FxHashMap<usize, u64>,
    born: u64,
    /// The numbers that `tostring` has given out, from 1.
    numbers: FxHashMap<Birth, usize>,
    /// How many of them were given while loading. Those last, since every load gives the same ones.
    lasting: usize,
    round: u64,
}

impl Identities {
    #[inline]
    pub fn note_birth(&mut self, block: *mut c_void, is_thread: bool) {
        self.born += 1;
        let address = block.addr() + if is_thread { ffi::LUA_EXTRASPACE } else { 0 };
        let before = std::mem::replace(&mut self.recent.0[RecentBirths::slot_of(address)], (address, self.born));
        if before.0 != address {
            self.births.insert(before.0, before.1);
        }
    }

    pub fn birth(&self, object: *const c_void) -> Birth {
        let address = object.addr();
        match self.recent.0[RecentBirths::slot_of(address)] {
            (latest, born) if latest == address => (born, address),
            _ => (self.births.get(&address).copied().unwrap_or(0), address),
        }
    }

    /// Numbering starts anew in each round, or a resumed game would differ from one played straight through.
    pub fn number(&mut self, object: *const c_void, round: u64) -> usize {
        if std::mem::replace(&mut self.round, round) != round {
            self.numbers.retain(|_, number| *number <= self.lasting);
            self.numbers.shrink_to_fit();
        }
        let next = self.numbers.len() + 1;
        *self.numbers.entry(self.birth(object)).or_insert(next)
    }

    /// Keeps the numbers given so far for good.
    pub fn keep_numbers(&mut self) {
        self.lasting = self.numbers.len();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_that_share_a_slot_keep_their_latest_births() {
        let [first, second] = [1, 2].map(|round| std::ptr::without_provenance_mut(round * RECENT * LEAST_OBJECT_BYTES));
        let mut identities = Identities::default();
        for (block, expected) in [(first, [1, 0]), (second, [1, 2]), (first, [3, 2]), (first, [4, 2]), (second, [4, 5])]
        {
            identities.note_birth(block, false);
            assert_eq!([first, second].map(|it| identities.birth(it).0), expected);
        }
    }
}
