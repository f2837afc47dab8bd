//! Asks the processor for pixels before they are needed.
//!
//! A frame is larger than the processor's own cache, and it cannot guess that a short row leads to the one below. Left
//! to wait for each row, drawing takes twice as long.
#![cfg_attr(target_arch = "x86_64", allow(unsafe_code))]

#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub fn prefetch(pixels: &[u32]) {
    use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};

    const PIXELS_IN_A_CACHE_LINE: usize = 16;
    // One more, since the row need not start where a line does.
    for line in 0..=pixels.len().div_ceil(PIXELS_IN_A_CACHE_LINE) {
        let address = pixels.as_ptr().wrapping_add(line * PIXELS_IN_A_CACHE_LINE);
        // SAFETY: it is only a hint, which is harmless at any address, and every x86-64 processor has it.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(address.cast()) };
    }
}

/// Stable Rust has no such hint for other processors.
#[cfg(not(target_arch = "x86_64"))]
pub fn prefetch(_: &[u32]) {}
