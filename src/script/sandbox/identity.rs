//! Stand-ins for addresses, which differ from run to run: an order of tables and functions, and names for them.

use std::ffi::c_void;

use mlua::ffi;
use rustc_hash::FxHashMap;

/// An object's place in the order of creation. The built-in functions were never created, and go by address.
pub type Birth = (u64, usize);

#[derive(Default)]
pub struct Identities {
    /// By address. An entry outlives its object, until the address is used again.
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
        self.births.insert(block.addr() + if is_thread { ffi::LUA_EXTRASPACE } else { 0 }, self.born);
    }

    pub fn birth(&self, object: *const c_void) -> Birth {
        (self.births.get(&object.addr()).copied().unwrap_or(0), object.addr())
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
