//! Ties the budget to a Lua state, through its allocator and its instruction hook.
//!
//! Lua raises an error with a long jump. So here and in the other native functions, nothing that has a destructor
//! may be alive across a call into Lua that can fail.
#![allow(unsafe_code)]

use std::cell::{Cell, RefCell};
use std::ffi::{CStr, c_char, c_int, c_void};
use std::rc::Rc;
use std::{mem, ptr};

use mlua::state::{GcGenParams, GcMode};
use mlua::{Lua, ffi, lua_State};

use super::identity::Identities;
use super::recycler::Recycler;
use crate::budget::{Budget, MOST_WORK, Stop};
use crate::files::{MEGABYTE, Math};

const MOST_MEMORY: usize = 64 * MEGABYTE;
/// Lets a stopped script unwind without a full collection at every allocation.
const SPARE_MEMORY: usize = 16 * MEGABYTE;
/// With room for the string's header.
const LONGEST_STRING: usize = 8 * MEGABYTE + 64;
/// More than Lua's stack ever needs.
const LARGEST_BLOCK: usize = 32 * MEGABYTE;
/// Once a block of this size exists, a single instruction can be slow.
const HEAVY_BLOCK: usize = 128 << 10;
/// New objects are collected once they add this much to the memory in use. Nearly all die within their move, and so
/// few of them at a time stay in the processor's cache.
pub const YOUNG_PERCENT: c_int = 5;
/// Most of what loading makes is kept.
const YOUNG_PERCENT_IN_A_LOAD: c_int = 25;

/// Instructions between two calls of the hook.
const STRIDE: c_int = 200;
/// The same in coroutines, whose stride the allocator cannot shorten.
const COROUTINE_STRIDE: c_int = 12;
/// One instruction can read a whole string, so the stride shrinks until it can read no more than this.
const BYTES_A_STRIDE: usize = 20 * MEGABYTE;
/// A full collection costs this much, so that a script that lives at the limit is stopped rather than crawling.
const WORK_PER_COLLECTION: u64 = MOST_WORK / 8;
/// Memory that runs out with this many calls on the stack has gone to the calls.
const RUNAWAY_DEPTH: c_int = 100_000;

/// The chunk name of the sandbox's own Lua code.
pub const PRELUDE: &str = "(sandbox)";

/// A line of a chunk, in a form that needs no allocation.
#[derive(Clone, Copy)]
pub struct ChunkLine {
    chunk: [c_char; 60],
    line: c_int,
}

impl ChunkLine {
    pub fn line(&self) -> u32 {
        self.line as u32
    }

    pub fn chunk(&self) -> &CStr {
        // SAFETY: Lua ends a chunk's short name with a zero.
        unsafe { CStr::from_ptr(self.chunk.as_ptr()) }
    }
}

pub struct Meter {
    pub budget: Budget,
    pub identities: RefCell<Identities>,
    pub main: *mut lua_State,
    pub math: Math,
    /// The host is building values, and cannot take a refusal. It calls `check_memory` instead.
    host_is_running: Cell<bool>,
    inner: (ffi::lua_Alloc, *mut c_void),
    recycler: Recycler,
    used: Cell<usize>,
    heavy: Cell<bool>,
    stride: Cell<c_int>,
    /// Whether the last request was refused. Lua then collects garbage, and asks once more.
    refused: Cell<bool>,
    /// The last refusal. Lua gives a memory error no line and no traceback.
    refusal: Cell<Option<(Stop, Option<ChunkLine>)>>,
    /// Where the script was when the account of that id ran out.
    stopped_at: Cell<Option<((u64, bool), ChunkLine)>>,
}

impl Meter {
    pub fn install(lua: &Lua, math: Math) -> mlua::Result<Rc<Self>> {
        // Unless mlua knows of some limit it allocates unprotected, and a refusal would then abort the process. It
        // also takes a foreign allocator for a limit, which is why its version is pinned.
        lua.set_memory_limit(usize::MAX)?;
        collect_at(lua, YOUNG_PERCENT_IN_A_LOAD);
        let main = lua.state();
        let mut data = ptr::null_mut();
        let meter = Rc::new(Self {
            budget: Budget::default(),
            identities: RefCell::default(),
            main,
            math,
            host_is_running: Cell::new(false),
            // SAFETY: `main` is a live state.
            inner: (unsafe { ffi::lua_getallocf(main, &mut data) }, data),
            recycler: Recycler::default(),
            used: Cell::new(lua.used_memory()),
            heavy: Cell::new(false),
            stride: Cell::new(STRIDE),
            refused: Cell::new(false),
            refusal: Cell::new(None),
            stopped_at: Cell::new(None),
        });
        meter.budget.arm();
        lua.set_app_data(Rc::clone(&meter));
        // SAFETY: app data is dropped only after the state has closed, so the meter outlives every use of it.
        unsafe {
            ffi::lua_setallocf(main, allocate, Rc::as_ptr(&meter).cast_mut().cast());
            set_stride(main, STRIDE);
        }
        Ok(meter)
    }

    /// # Safety
    /// `state` is a thread of a Lua in which a meter was installed, and the result is not kept.
    pub unsafe fn of<'a>(state: *mut lua_State) -> &'a Self {
        let mut data = ptr::null_mut();
        // SAFETY: `install` made the meter the allocator's data.
        unsafe {
            ffi::lua_getallocf(state, &mut data);
            &*data.cast()
        }
    }

    /// As [`Self::of`], for a Lua that may be no sandbox's.
    ///
    /// # Safety
    /// `state` is a live thread, and the result is not kept.
    pub unsafe fn find<'a>(state: *mut lua_State) -> Option<&'a Self> {
        // SAFETY: only `install` sets that allocator.
        unsafe {
            let allocator = ffi::lua_getallocf(state, ptr::null_mut());
            ptr::fn_addr_eq(allocator, allocate as ffi::lua_Alloc).then(|| Self::of(state))
        }
    }

    /// From now on freed blocks are kept for use again, until [`Self::stop_recycling`].
    pub fn start_recycling(&self) {
        self.recycler.open();
    }

    /// # Safety
    /// The Lua is still open, so that its first allocator is there to take the blocks back.
    pub unsafe fn stop_recycling(&self) {
        // SAFETY: that allocator made each block, with this size.
        self.recycler.close(|block, size| _ = unsafe { (self.inner.0)(self.inner.1, block, size, 0) });
    }

    /// Says whether the host is running, rather than a script, and returns whether it was.
    #[inline]
    pub fn set_host_is_running(&self, is_running: bool) -> bool {
        self.host_is_running.replace(is_running)
    }

    /// Fails if what the host has built for scripts has taken them past their limit.
    ///
    /// # Safety
    /// `state` is a live thread of this Lua, and may collect its garbage now.
    #[inline]
    pub unsafe fn check_memory(&self, state: *mut lua_State) -> Result<(), Stop> {
        if self.used.get() <= MOST_MEMORY {
            return Ok(());
        }
        // SAFETY: the caller allows it, and it raises no error.
        unsafe { ffi::lua_gc(state, ffi::LUA_GCCOLLECT) };
        if self.used.get() > MOST_MEMORY || self.budget.charge(WORK_PER_COLLECTION).is_err() {
            self.budget.halt(Stop::OutOfMemory);
        }
        self.budget.poll()
    }

    /// The hook counts on from one call to the next. What ran before the budget began must not be part of that.
    #[inline]
    pub fn restart_count_if_fresh(&self) {
        if self.budget.take_freshness() {
            // SAFETY: the main thread lives as long as anything that can call this.
            unsafe { set_stride(self.main, self.stride.get()) };
        }
    }

    /// Gives a userdata its place in the order of keys. The allocator cannot, since it sees another address.
    #[inline]
    pub fn note_birth(&self, userdata: *mut c_void) {
        self.identities.borrow_mut().note_birth(userdata, false);
    }

    pub fn share_of_memory(&self) -> f64 {
        self.used.get() as f64 / MOST_MEMORY as f64
    }

    #[cfg(test)]
    pub fn used(&self) -> usize {
        self.used.get()
    }

    /// The innermost line on the stack that is a script's.
    ///
    /// # Safety
    /// `state` is a live thread whose stack is not being moved.
    pub unsafe fn nearest_place(state: *mut lua_State) -> Option<ChunkLine> {
        const DEEPEST: c_int = 40;
        // SAFETY: `lua_getinfo` fills in the frame that `lua_getstack` found, and allocates nothing for these fields.
        unsafe {
            let mut frame: ffi::lua_Debug = mem::zeroed();
            for level in 0..DEEPEST {
                if ffi::lua_getstack(state, level, &mut frame) == 0 {
                    break;
                }
                ffi::lua_getinfo(state, c"Sl".as_ptr(), &mut frame);
                if frame.currentline > 0 && CStr::from_ptr(frame.source).to_bytes().starts_with(b"@") {
                    return Some(ChunkLine { chunk: frame.short_src, line: frame.currentline });
                }
            }
            None
        }
    }

    /// The last memory error, worded as Lua words other errors.
    pub fn memory_error(&self) -> String {
        match self.refusal.get().unwrap_or((Stop::OutOfMemory, None)) {
            (why, Some(place)) => format!("{}:{}: {}", place.chunk().to_string_lossy(), place.line, why.message()),
            (why, None) => why.message().to_owned(),
        }
    }

    /// Whether a new block of `size` bytes may be made.
    #[inline]
    fn may_make(&self, size: usize, is_string: bool) -> bool {
        (size <= HEAVY_BLOCK && self.used.get() + size <= MOST_MEMORY) || self.may_make_unusual(size, is_string)
    }

    #[cold]
    fn may_make_unusual(&self, size: usize, is_string: bool) -> bool {
        let spare = if self.budget.stopped().is_some() { SPARE_MEMORY } else { 0 };
        let largest = if is_string { LONGEST_STRING } else { LARGEST_BLOCK };
        if !self.host_is_running.get() {
            if size > largest {
                return self.refuse(Stop::TooLarge, true);
            }
            if self.used.get() + size > MOST_MEMORY + spare {
                return self.refuse(Stop::OutOfMemory, true);
            }
        }
        if size > HEAVY_BLOCK {
            self.heavy.set(true);
            let stride = (BYTES_A_STRIDE / size).max(1) as c_int;
            if is_string && stride < self.stride.get() {
                self.stride.set(stride);
                // SAFETY: a hook may be set at any moment, even from a signal handler.
                unsafe { set_stride(self.main, stride) };
            }
        }
        true
    }

    /// Whether a block may grow to `size` bytes.
    ///
    /// The block may be the stack, which cannot be read while it moves, so a refusal here would have no line. Where it
    /// can, this lets the block grow and halts the budget, and the hook finds the line.
    fn may_grow(&self, size: usize) -> bool {
        if self.host_is_running.get() {
            return true;
        }
        if size > LARGEST_BLOCK {
            return self.refuse(Stop::TooLarge, true);
        }
        if self.used.get() > MOST_MEMORY + LARGEST_BLOCK {
            self.budget.halt(Stop::OutOfMemory);
        }
        if self.used.get() > 2 * MOST_MEMORY {
            return self.refuse(Stop::OutOfMemory, false);
        }
        if size > HEAVY_BLOCK {
            self.heavy.set(true);
            // A table that is its own `__call` spins within one instruction. All that shows is a growing stack.
            if self.budget.has_stalled() || self.refused.get() && self.budget.is_spent() {
                return self.refuse(Stop::TooSlow, false);
            }
        }
        true
    }

    /// Notes why and where, and gives `false`.
    #[cold]
    fn refuse(&self, why: Stop, stack_is_readable: bool) -> bool {
        let is_final = self.refused.replace(true) || why != Stop::OutOfMemory;
        // SAFETY: these read the stack and allocate nothing.
        let (is_deep, place) = unsafe {
            let is_deep = stack_is_readable && ffi::lua_getstack(self.main, RUNAWAY_DEPTH, &mut mem::zeroed()) != 0;
            (is_deep, stack_is_readable.then(|| Self::nearest_place(self.main)).flatten())
        };
        let why = if is_deep { Stop::TooDeep } else { why };
        // Lua answers each refusal with a full collection.
        if is_final || self.budget.charge(WORK_PER_COLLECTION).is_err() {
            self.budget.halt(why);
        }
        self.refusal.set(Some((why, place)));
        false
    }
}

/// Has new objects collected once they add this share to the memory in use.
pub fn collect_at(lua: &Lua, percent: c_int) {
    lua.gc_set_mode(GcMode::Generational(GcGenParams::default().minor_multiplier(percent)));
}

#[inline(never)] // so that it has one address, for `Meter::find`
unsafe extern "C" fn allocate(data: *mut c_void, block: *mut c_void, old: usize, new: usize) -> *mut c_void {
    // SAFETY: `data` is the meter.
    let meter = unsafe { &*data.cast::<Meter>() };
    // For a new block, Lua passes the type of the object in place of the old size.
    if block.is_null() {
        return if new == 0 { ptr::null_mut() } else { make_block(meter, old as c_int, new) };
    }
    // SAFETY: Lua has done with a block that it frees, and every allocator aligns for an address.
    if new == 0 && unsafe { meter.recycler.keep(block, old) } {
        meter.used.set(meter.used.get() - old);
        return ptr::null_mut();
    }
    // SAFETY: Lua gives the block's own size.
    unsafe { resize_block(meter, block, old, new) }
}

#[inline(never)]
fn make_block(meter: &Meter, kind: c_int, size: usize) -> *mut c_void {
    if !meter.may_make(size, kind == ffi::LUA_TSTRING) {
        return ptr::null_mut();
    }
    meter.refused.set(false);
    meter.used.set(meter.used.get() + size);
    // SAFETY: it asks the Lua's first allocator for a new block.
    let fresh = || unsafe { (meter.inner.0)(meter.inner.1, ptr::null_mut(), 0, size) };
    let block = meter.recycler.take(size).unwrap_or_else(fresh);
    if matches!(kind, ffi::LUA_TTABLE | ffi::LUA_TFUNCTION | ffi::LUA_TTHREAD) {
        meter.identities.borrow_mut().note_birth(block, kind == ffi::LUA_TTHREAD);
    }
    block
}

/// # Safety
/// `block` is one of this Lua's, and of `old` bytes.
#[inline(never)]
unsafe fn resize_block(meter: &Meter, block: *mut c_void, old: usize, new: usize) -> *mut c_void {
    if new > old {
        if !meter.may_grow(new) {
            return ptr::null_mut();
        }
        meter.refused.set(false);
    }
    meter.used.set(meter.used.get() + new - old);
    // SAFETY: the request is passed on unchanged to the allocator that made the block.
    unsafe { (meter.inner.0)(meter.inner.1, block, old, new) }
}

/// # Safety
/// `state` is a thread of a Lua in which a meter was installed. So it is for the functions below.
unsafe fn set_stride(state: *mut lua_State, stride: c_int) {
    // SAFETY: the hook needs nothing but that meter.
    unsafe { ffi::lua_sethook(state, Some(hook), ffi::LUA_MASKCOUNT, stride) }
}

unsafe extern "C-unwind" fn hook(state: *mut lua_State, _: *mut ffi::lua_Debug) {
    // SAFETY: only `set_stride` sets this hook, and nothing here has a destructor for an error to skip.
    unsafe {
        let meter = Meter::of(state);
        let counted = ffi::lua_gethookcount(state);
        charge(state, counted as u64);
        if meter.heavy.get() {
            enforce(state, meter.budget.poll());
        }
        let stride = meter.stride.get().min(if state == meter.main { STRIDE } else { COROUTINE_STRIDE });
        if counted != stride {
            set_stride(state, stride);
        }
    }
}

/// Charges `work`, and raises a Lua error if the budget is spent.
pub unsafe fn charge(state: *mut lua_State, work: u64) {
    // SAFETY: the caller vouches for `state`, and is ready for an error.
    unsafe { enforce(state, Meter::of(state).budget.charge(work)) }
}

/// Raises a Lua error if `verdict` is to stop.
pub unsafe fn enforce(state: *mut lua_State, verdict: Result<(), Stop>) {
    let Err(why) = verdict else { return };
    // SAFETY: a hook or a native function has room for the message, and the strings end with a zero.
    unsafe {
        let meter = Meter::of(state);
        let account = meter.budget.account_id();
        let earlier = meter.stopped_at.get().filter(|&(then, _)| then == account).map(|(_, place)| place);
        let place = earlier.or_else(|| Meter::nearest_place(state));
        meter.stopped_at.set(place.map(|place| (account, place)));
        // From here on every instruction fails, so that neither `pcall` nor `__close` can keep the script going.
        set_stride(state, 1);
        let message = why.c_message().as_ptr();
        match place {
            Some(place) => {
                ffi::lua_pushfstring(state, c"%s:%d: %s".as_ptr(), place.chunk.as_ptr(), place.line, message)
            }
            None => ffi::lua_pushstring(state, message),
        };
        ffi::lua_error(state)
    }
}
