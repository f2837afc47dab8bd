//! Tells the system's allocator what a window needs of it.

/// glibc learns to keep blocks as large as the last that was freed, in a heap for each thread. Pictures of every size are
/// made on several threads, so resizing for a few minutes would leave a hundred megabytes unused. With fixed limits it
/// gives them back.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code)]
pub fn give_back_large_blocks() {
    const LARGE_BLOCK: libc::c_int = 1 << 20;
    const MOST_KEPT_IN_A_HEAP: libc::c_int = 2 << 20;
    // SAFETY: both only set a number, under the allocator's own lock.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, LARGE_BLOCK);
        libc::mallopt(libc::M_TRIM_THRESHOLD, MOST_KEPT_IN_A_HEAP);
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn give_back_large_blocks() {}
