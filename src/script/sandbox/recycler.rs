//! Keeps the small blocks that Lua frees, for its next tables and copies. It makes several for every call in play, and
//! this is many times quicker than the system's allocator.
#![allow(unsafe_code)]

use std::cell::Cell;
use std::ffi::c_void;
use std::ptr;

/// A block holds the address of the next one while it is kept, so it cannot be smaller than that.
const SIZES: std::ops::Range<usize> = size_of::<*mut c_void>()..128;
/// More than one collection usually frees.
const MOST_BYTES: usize = 1 << 20;

pub struct Recycler {
    /// For each size, the first of a chain of blocks.
    chains: [Cell<*mut c_void>; SIZES.end],
    /// How many more bytes it may keep.
    room: Cell<usize>,
}

/// It keeps nothing until it is opened.
impl Default for Recycler {
    fn default() -> Self {
        Self { chains: [const { Cell::new(ptr::null_mut()) }; SIZES.end], room: Cell::new(0) }
    }
}

impl Recycler {
    pub fn open(&self) {
        self.room.set(MOST_BYTES);
    }

    /// Keeps no more, and gives every block that it has to `free`, with its size.
    pub fn close(&self, mut free: impl FnMut(*mut c_void, usize)) {
        for size in SIZES {
            while let Some(block) = self.take(size) {
                free(block, size);
            }
        }
        self.room.set(0);
    }

    #[inline(always)]
    pub fn take(&self, size: usize) -> Option<*mut c_void> {
        let chain = self.chains.get(size)?;
        let block = chain.get();
        if block.is_null() {
            return None;
        }
        // SAFETY: `keep` wrote the next address there, and the block has been nobody else's since.
        chain.set(unsafe { block.cast::<*mut c_void>().read() });
        self.room.set(self.room.get() + size);
        Some(block)
    }

    /// Returns whether it took the block.
    ///
    /// # Safety
    /// The block is of `size` bytes, is aligned for an address, and is no longer in use.
    #[inline(always)]
    pub unsafe fn keep(&self, block: *mut c_void, size: usize) -> bool {
        if !SIZES.contains(&size) || size > self.room.get() {
            return false;
        }
        // SAFETY: it is large enough for an address, and the caller vouches for the rest.
        unsafe { block.cast::<*mut c_void>().write(self.chains[size].replace(block)) };
        self.room.set(self.room.get() - size);
        true
    }
}
