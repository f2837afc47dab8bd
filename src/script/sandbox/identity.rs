//! Stand-ins for addresses, which differ from run to run: an order of tables and functions, and names for them.

use std::collections::HashMap;
use std::ffi::c_void;
use std::hash::{BuildHasherDefault, Hasher};

use mlua::ffi;

/// An object's place in the order of creation. The built-in functions were never created, and go by address.
pub type Birth = (u64, usize);

#[derive(Default)]
pub struct Identities {
    /// By address. An entry outlives its object, until the address is used again.
    births: HashMap<usize, u64, BuildHasherDefault<AddressHasher>>,
    born: u64,
    /// The numbers that `tostring` has given out, from 1.
    numbers: HashMap<Birth, usize>,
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

/// One multiplication, since every new table pays for it.
#[derive(Default)]
struct AddressHasher(u64);

impl Hasher for AddressHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_usize(byte.into()));
    }

    #[inline]
    fn write_usize(&mut self, address: usize) {
        self.0 = (self.0 ^ address as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(26);
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}
