//! The Lua boundary: every call in play, and every value that crosses, goes through here. It is the file to tune.
//!
//! mlua protects each step of reading or building a value, which costs several times as much as the step. So this
//! works on Lua's stack itself, and is safe by three rules:
//!
//! 1. **No step can raise an error**, which Lua does by a long jump. Steps are raw, so no script runs in them, and the
//!    meter never refuses the host memory: it looks at the total afterwards. Scripts run only in [`Stack::call`].
//! 2. **A [`Value`] stays on the stack** for as long as its lifetime lasts, so its slot is valid and it is not collected.
//! 3. **The context is lent to one holder at a time.** A native function takes it, and puts it back as it returns.
#![allow(unsafe_code)]

use std::any::Any;
use std::borrow::Cow;
use std::cell::{Cell, OnceCell, RefCell};
use std::ffi::{CStr, c_int, c_void};
use std::marker::PhantomData;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::ptr::{self, NonNull};
use std::rc::Rc;

use mlua::{Lua, WeakLua, ffi, lua_State};

use super::copied::Copied;
use super::sandbox::{Meter, Sandbox};
use crate::budget::Stop;
use crate::engine::{Context, Move};
use crate::fault::{Fault, Result, Site};

/// The slots that are added to the stack at a time.
const ROOM: c_int = 32;
/// The only other userdata that scripts can meet are mlua's errors, whose size is even. So the size tells a copy.
const COPY_SIZE: usize = size_of::<Copied>() | 1;
/// Where an error waits in the registry, for mlua to read.
const ERROR_KEY: &str = "error";

/// A value in Lua's registry, which lasts as long as the Lua.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kept(pub c_int);

impl Kept {
    pub const GLOBALS: Self = Self(ffi::LUA_RIDX_GLOBALS as c_int);
}

/// A place on the stack.
#[derive(Clone, Copy)]
pub struct Slot<'s>(c_int, PhantomData<&'s ()>);

/// A place on the stack that holds a table.
#[derive(Clone, Copy)]
pub struct Table<'s>(Slot<'s>);

#[derive(Clone, Copy)]
pub struct Text<'s> {
    slot: Slot<'s>,
    pub bytes: &'s [u8],
}

impl<'s> Text<'s> {
    #[inline]
    pub fn as_str(self) -> Cow<'s, str> {
        if self.bytes.is_ascii() {
            // SAFETY: ASCII is UTF-8. Names are short, and this test is several times quicker on them.
            return Cow::Borrowed(unsafe { str::from_utf8_unchecked(self.bytes) });
        }
        String::from_utf8_lossy(self.bytes)
    }
}

#[derive(Clone, Copy)]
pub enum Value<'s> {
    Nil,
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(Text<'s>),
    Table(Table<'s>),
    Function(Slot<'s>),
    Thread(Slot<'s>),
    /// Read it with [`Stack::copied`].
    Userdata(Slot<'s>),
}

/// The body of a function that scripts can call. It pushes its results last, and returns how many they are.
type Body = dyn Fn(&mut Stack, Option<&mut Context>) -> Result<usize>;

struct Native {
    bridge: *const Bridge,
    body: Box<Body>,
}

/// What both sides of the boundary share. The Lua holds it too, until it has closed.
struct Bridge {
    lua: WeakLua,
    sandbox: Sandbox,
    meter: Rc<Meter>,
    lent: Cell<Option<NonNull<Context<'static>>>>,
    /// What a native function failed with, on its way through Lua.
    failure: Cell<Option<Fault>>,
    panic: Cell<Option<Box<dyn Any + Send>>>,
    /// A function that raises `failure`, in the form that the sandbox reads.
    raise: OnceCell<Kept>,
    /// For each sort of copy, the metatable without a finaliser and the one with.
    metatables: OnceCell<[[Kept; 2]; Copied::NOUNS.len()]>,
    #[expect(clippy::vec_box, reason = "Lua holds their addresses")]
    natives: RefCell<Vec<Box<Native>>>,
}

/// The way into one Lua.
pub struct Boundary {
    lua: Lua,
    bridge: Rc<Bridge>,
}

impl Boundary {
    pub fn new(lua: Lua, sandbox: &Sandbox) -> mlua::Result<Self> {
        let bridge = Rc::new(Bridge {
            lua: lua.weak(),
            sandbox: sandbox.clone(),
            meter: sandbox.meter().clone(),
            lent: Cell::new(None),
            failure: Cell::new(None),
            panic: Cell::new(None),
            raise: OnceCell::new(),
            metatables: OnceCell::new(),
            natives: RefCell::default(),
        });
        lua.set_app_data(bridge.clone());
        let failing = bridge.clone();
        let raise = lua.create_function(move |_, ()| {
            failing.failure.take().map_or(Ok(()), |fault| Err(mlua::Error::external(fault)))
        })?;
        let boundary = Self { lua, bridge };
        boundary.bridge.meter.start_recycling();
        let raise = boundary.keep(raise)?;
        boundary.bridge.raise.get_or_init(|| raise);
        Ok(boundary)
    }

    /// For setting up, where speed does not matter.
    pub fn lua(&self) -> &Lua {
        &self.lua
    }

    pub fn keep(&self, value: impl mlua::IntoLua) -> mlua::Result<Kept> {
        let mut kept = Kept(ffi::LUA_REFNIL);
        // SAFETY: the value is on top, and `luaL_ref` pops it.
        unsafe { self.lua.exec_raw::<()>(value, |state| kept.0 = ffi::luaL_ref(state, ffi::LUA_REGISTRYINDEX)) }?;
        Ok(kept)
    }

    /// Makes a function for scripts. It gets no context while scripts load.
    pub fn function(
        &self,
        body: impl Fn(&mut Stack, Option<&mut Context>) -> Result<usize> + 'static,
    ) -> mlua::Result<mlua::Function> {
        self.boxed_function(Box::new(body))
    }

    fn boxed_function(&self, body: Box<Body>) -> mlua::Result<mlua::Function> {
        let mut natives = self.bridge.natives.borrow_mut();
        let native: *const Native = &**natives.push_mut(Box::new(Native { bridge: Rc::as_ptr(&self.bridge), body }));
        // SAFETY: the box stays where it is until the Lua has closed, and `run_native` expects just this upvalue.
        unsafe {
            self.lua.exec_raw((), |state| {
                ffi::lua_pushlightuserdata(state, native.cast_mut().cast());
                ffi::lua_pushcclosure(state, run_native, 1);
            })
        }
    }

    /// Gives copies their metamethods. It must be called before the first one is made.
    pub fn set_copy_methods(&self, methods: &[(&str, mlua::Function)]) -> mlua::Result<()> {
        // SAFETY: only these metatables have it, and scripts can neither read them nor give them to another value.
        let finaliser = unsafe { self.lua.create_c_function(drop_copy) }?;
        let mut metatables = [[Kept(ffi::LUA_REFNIL); 2]; Copied::NOUNS.len()];
        for (pair, noun) in metatables.iter_mut().zip(Copied::NOUNS) {
            for (kept, finaliser) in pair.iter_mut().zip([None, Some(&finaliser)]) {
                let metatable = self.lua.create_table_from(methods.iter().cloned())?;
                metatable.raw_set("__name", noun)?;
                metatable.raw_set("__metatable", false)?;
                metatable.raw_set("__gc", finaliser)?;
                *kept = self.keep(metatable)?;
            }
        }
        self.bridge.metatables.get_or_init(|| metatables);
        Ok(())
    }

    /// Lends the context of the running call, if there is one, to a function that mlua calls.
    pub fn context_lender<T>(&self, work: fn(Option<&mut Context>) -> T) -> impl Fn() -> T + use<T> {
        // The bridge holds the sandbox, which is to hold this.
        let bridge = Rc::downgrade(&self.bridge);
        move || match bridge.upgrade() {
            Some(bridge) => bridge.with_context(work),
            None => work(None),
        }
    }

    /// Gives `work` the stack, and takes off whatever it leaves there.
    #[inline(always)]
    pub fn enter<T>(&self, work: impl for<'s> FnOnce(&mut Stack<'s>) -> Result<T>) -> Result<T> {
        let meter = &*self.bridge.meter;
        meter.budget.pulse.during(|| {
            let was_host = meter.set_host_is_running(true);
            // SAFETY: the main thread is alive, and is running or has resumed another, so it can be pushed on.
            let top = unsafe { ffi::lua_gettop(meter.main) };
            let mut stack = Stack { bridge: &self.bridge, state: meter.main, top, limit: top, arguments: 0 };
            let outcome = stack.reserve().and_then(|()| stack.scope(work));
            meter.set_host_is_running(was_host);
            outcome
        })
    }

    /// Goes on with a panic that a native function met while mlua was running a script.
    pub fn resume_panic(&self) {
        self.bridge.resume_panic();
    }
}

impl Drop for Boundary {
    fn drop(&mut self) {
        // SAFETY: the Lua is a field, and so is still open.
        unsafe { self.bridge.meter.stop_recycling() };
    }
}

impl Bridge {
    #[inline(always)]
    fn with_context<T>(&self, work: impl FnOnce(Option<&mut Context>) -> T) -> T {
        let lent = self.lent.take();
        // SAFETY: `Stack::call` holds the `&mut` that this came from, and does not use it until the call is over. It
        // is out of the cell meanwhile, so nobody else has it. `work` takes any lifetime, and so cannot keep it.
        let outcome = work(lent.map(|cx| unsafe { cx.cast::<Context>().as_mut() }));
        self.lent.set(lent);
        outcome
    }

    fn resume_panic(&self) {
        if let Some(panic) = self.panic.take() {
            resume_unwind(panic);
        }
    }
}

/// What Lua calls for every function that [`Boundary::function`] made.
unsafe extern "C-unwind" fn run_native(state: *mut lua_State) -> c_int {
    // SAFETY: the upvalue is a `Native`, and it and its bridge outlive the Lua.
    let (native, bridge, top) = unsafe {
        let native = &*ffi::lua_touserdata(state, ffi::lua_upvalueindex(1)).cast::<Native>();
        (native, &*native.bridge, ffi::lua_gettop(state))
    };
    let mut stack = Stack { bridge, state, top, limit: top + ffi::LUA_MINSTACK, arguments: top };
    let was_host = bridge.meter.set_host_is_running(true);
    let run = || stack.check_memory().and_then(|()| bridge.with_context(|cx| (native.body)(&mut stack, cx)));
    let outcome = catch_unwind(AssertUnwindSafe(run));
    bridge.meter.set_host_is_running(was_host);
    match outcome {
        Ok(Ok(results)) => return (results as c_int).min(stack.top),
        Ok(Err(fault)) => bridge.failure.set(Some(fault)),
        // A panic may not unwind through Lua, so it waits until Lua has unwound itself.
        Err(panic) => {
            bridge.panic.set(Some(panic));
            bridge.failure.set(Some(Fault::new("the host has panicked")));
        }
    }
    let raise = bridge.raise.get().map_or(ffi::LUA_REFNIL, |kept| kept.0);
    // SAFETY: there is room on the emptied stack, and nothing with a destructor is alive for the jump to skip.
    unsafe {
        ffi::lua_settop(state, 0);
        ffi::lua_rawgeti(state, ffi::LUA_REGISTRYINDEX, raise.into());
        ffi::lua_call(state, 0, 0);
    }
    0
}

/// The `__gc` of copies. It leaves a valid one behind, since a weak table can still hand it to a script.
unsafe extern "C-unwind" fn drop_copy(state: *mut lua_State) -> c_int {
    // SAFETY: Lua passes the userdata that has this metatable, and `Stack::copied` keeps no reference into one.
    unsafe { *ffi::lua_touserdata(state, 1).cast::<Copied>() = Copied::Move(Move::Wait(0)) };
    0
}

/// The message handler of calls. An error of the host's has its traceback already.
unsafe extern "C-unwind" fn add_traceback(state: *mut lua_State) -> c_int {
    // SAFETY: the error is at 1, room is checked for, and there is no destructor for an error in `__tostring` to skip.
    unsafe {
        let is_hosts = ffi::lua_type(state, 1) == ffi::LUA_TUSERDATA && ffi::lua_rawlen(state, 1) != COPY_SIZE;
        if !is_hosts && ffi::lua_checkstack(state, 2) != 0 {
            let message = ffi::luaL_tolstring(state, 1, ptr::null_mut());
            if ffi::lua_checkstack(state, ROOM) != 0 {
                ffi::luaL_traceback(state, state, message, 0);
            }
        }
    }
    1
}

/// The top of a Lua thread's stack. Its values last for `'s`.
pub struct Stack<'s> {
    bridge: &'s Bridge,
    state: *mut lua_State,
    top: c_int,
    /// The highest slot that there is room for.
    limit: c_int,
    /// How many the running native function was given.
    arguments: c_int,
}

/// Room, scopes and calls.
impl<'s> Stack<'s> {
    /// Counts native work against the budget.
    #[inline]
    pub fn charge(&self, work: usize) -> Result<()> {
        Ok(self.bridge.meter.budget.charge(work as u64)?)
    }

    #[inline]
    fn check_memory(&self) -> Result<()> {
        // SAFETY: `state` is a live thread of the meter's Lua, and every value in use is on its stack.
        Ok(unsafe { self.bridge.meter.check_memory(self.state) }?)
    }

    /// Makes room for some more values. Whatever recurses calls this at each level.
    #[inline(always)]
    pub fn reserve(&mut self) -> Result<()> {
        // SAFETY: it raises no error.
        if unsafe { ffi::lua_checkstack(self.state, ROOM) } == 0 {
            return Err(Stop::TooDeep.into());
        }
        self.limit = self.top + ROOM;
        Ok(())
    }

    /// The slot that the next push fills. There is room for two more above it, for a step's own use.
    #[inline(always)]
    fn claim(&mut self) -> Slot<'s> {
        assert!(self.top + 3 <= self.limit, "a loop needs a scope, and recursion a reserve");
        self.top += 1;
        Slot(self.top, PhantomData)
    }

    /// Takes off the stack whatever `work` puts there.
    #[inline(always)]
    pub fn scope<T>(&mut self, work: impl for<'i> FnOnce(&mut Stack<'i>) -> T) -> T {
        let mut inner = Stack { ..*self };
        let outcome = work(&mut inner);
        if inner.top != self.top {
            // SAFETY: the values above are those of `inner`, whose lifetime has ended. None is to be closed.
            unsafe { ffi::lua_settop(self.state, self.top) };
        }
        outcome
    }

    /// Calls a function with what `push_arguments` leaves on the stack, and lends it the context. It leaves `results`
    /// values, for [`Self::result`].
    #[inline(always)]
    pub fn call(
        &mut self,
        function: Kept,
        results: usize,
        cx: &mut Context,
        push_arguments: impl for<'i> FnOnce(&mut Stack<'i>, &Context) -> Result<()>,
    ) -> Result<()> {
        let push_function = |stack: &mut Self| {
            stack.claim();
            // SAFETY: the slot was claimed.
            unsafe { ffi::lua_rawgeti(stack.state, ffi::LUA_REGISTRYINDEX, function.0.into()) };
        };
        self.call_pushed(push_function, results, cx, push_arguments)
    }

    /// As [`Self::call`], for a function that a script has just passed, with one cell and for one result.
    pub fn call_with_cell(&mut self, function: Value, cell: [i64; 2], cx: &mut Context) -> Result<Value<'s>> {
        let push_cell = |stack: &mut Stack, _: &Context| {
            stack.new_cell(cell);
            Ok(())
        };
        self.call_pushed(|stack| stack.push(function), 1, cx, push_cell)?;
        Ok(self.result(0, 1))
    }

    #[inline(always)]
    fn call_pushed(
        &mut self,
        push_function: impl FnOnce(&mut Self),
        results: usize,
        cx: &mut Context,
        push_arguments: impl for<'i> FnOnce(&mut Stack<'i>, &Context) -> Result<()>,
    ) -> Result<()> {
        let (bridge, state) = (self.bridge, self.state);
        self.check_memory()?;
        bridge.meter.restart_count_if_fresh();
        let handler = self.claim().0;
        // SAFETY: the slot was claimed.
        unsafe { ffi::lua_pushcfunction(state, add_traceback) };
        push_function(self);
        let mut inner = Stack { ..*self };
        let pushed = push_arguments(&mut inner, cx);
        let arguments = inner.top - self.top;
        self.top = inner.top;
        pushed?;
        assert!(results <= 2);
        let outer = bridge.lent.replace(Some(NonNull::from(cx).cast()));
        bridge.meter.set_host_is_running(false);
        // SAFETY: the handler, the function and its arguments are on top, and a claim leaves room for two results.
        let status = unsafe { ffi::lua_pcall(state, arguments, results as c_int, handler) };
        bridge.meter.set_host_is_running(true);
        bridge.lent.set(outer);
        self.top = handler + if status == ffi::LUA_OK { results as c_int } else { 1 };
        if status == ffi::LUA_OK { Ok(()) } else { Err(self.take_error(status)) }
    }

    /// One of the `count` results of the call that has just returned, counted from 0.
    #[inline(always)]
    pub fn result(&self, index: usize, count: usize) -> Value<'s> {
        assert!(index < count && count as c_int <= self.top);
        self.read(Slot(self.top + 1 - (count - index) as c_int, PhantomData))
    }

    #[cold]
    fn take_error(&mut self, status: c_int) -> Fault {
        self.bridge.resume_panic();
        let error = match self.read(Slot(self.top, PhantomData)) {
            _ if status == ffi::LUA_ERRMEM => mlua::Error::MemoryError(String::new()),
            Value::Text(text) => mlua::Error::runtime(text.as_str()),
            other => {
                self.push_key_and(ERROR_KEY, other);
                self.top -= 2;
                // SAFETY: a key and a value are on top, and the key is a string.
                unsafe { ffi::lua_rawset(self.state, ffi::LUA_REGISTRYINDEX) };
                match self.bridge.lua.upgrade().named_registry_value(ERROR_KEY) {
                    Ok(mlua::Value::Error(error)) => *error,
                    _ => mlua::Error::runtime("`error` was called with something that is no message"),
                }
            }
        };
        self.bridge.sandbox.fault(error)
    }

    fn push_key_and(&mut self, key: &str, value: Value) {
        self.text(key);
        self.push(value);
    }

    pub fn sandbox(&self) -> &Sandbox {
        &self.bridge.sandbox
    }

    /// The innermost line of a script that is running.
    pub fn calling_line(&self) -> Option<Site> {
        // SAFETY: `state` is a live thread of that sandbox.
        let place = unsafe { Meter::nearest_place(self.state) }?;
        self.bridge.sandbox.site_in_chunk(&place.chunk().to_string_lossy(), place.line())
    }
}

/// Reading.
impl<'s> Stack<'s> {
    /// An argument of the running native function, counted from 1.
    #[inline(always)]
    pub fn argument(&self, number: usize) -> Value<'s> {
        let is_given = (1..=self.arguments as usize).contains(&number);
        if is_given { self.read(Slot(number as c_int, PhantomData)) } else { Value::Nil }
    }

    #[inline(always)]
    fn read(&self, slot: Slot<'s>) -> Value<'s> {
        // SAFETY: a slot is valid.
        self.read_as(slot, unsafe { ffi::lua_type(self.state, slot.0) })
    }

    /// `sort` must be the Lua type of what is in the slot.
    #[inline(always)]
    fn read_as(&self, slot: Slot<'s>, sort: c_int) -> Value<'s> {
        let (state, index) = (self.state, slot.0);
        // SAFETY: a slot is valid, each value is read as what it is, and a string's bytes last as long as its slot.
        unsafe {
            match sort {
                ffi::LUA_TNUMBER if ffi::lua_isinteger(state, index) != 0 => {
                    Value::Int(ffi::lua_tointeger(state, index))
                }
                ffi::LUA_TNUMBER => Value::Float(ffi::lua_tonumber(state, index)),
                ffi::LUA_TSTRING => {
                    let mut length = 0;
                    let start = ffi::lua_tolstring(state, index, &mut length);
                    Value::Text(Text { slot, bytes: std::slice::from_raw_parts(start.cast(), length) })
                }
                ffi::LUA_TBOOLEAN => Value::Bool(ffi::lua_toboolean(state, index) != 0),
                ffi::LUA_TTABLE => Value::Table(Table(slot)),
                ffi::LUA_TFUNCTION => Value::Function(slot),
                ffi::LUA_TTHREAD => Value::Thread(slot),
                ffi::LUA_TUSERDATA | ffi::LUA_TLIGHTUSERDATA => Value::Userdata(slot),
                _ => Value::Nil,
            }
        }
    }

    /// What the value is a copy of, if it is a copy.
    #[inline(always)]
    pub fn copied(&self, value: Value) -> Option<Copied> {
        let Value::Userdata(Slot(index, _)) = value else { return None };
        // SAFETY: only `new_copy` makes userdata of this size, and it fills them.
        unsafe {
            let is_copy = ffi::lua_rawlen(self.state, index) == COPY_SIZE;
            is_copy.then(|| (*ffi::lua_touserdata(self.state, index).cast::<Copied>()).clone())
        }
    }

    /// Differs for any two tables, functions, threads or userdata that are alive at once. Other values have 0.
    #[inline(always)]
    pub fn address(&self, value: Value) -> usize {
        match value {
            Value::Table(Table(slot)) | Value::Function(slot) | Value::Thread(slot) | Value::Userdata(slot) => {
                // SAFETY: a slot is valid.
                unsafe { ffi::lua_topointer(self.state, slot.0) }.addr()
            }
            _ => 0,
        }
    }

    #[inline(always)]
    pub fn len(&self, table: Table) -> usize {
        // SAFETY: a slot is valid.
        unsafe { ffi::lua_rawlen(self.state, table.0.0) }
    }

    #[inline(always)]
    pub fn item(&mut self, table: Table, index: usize) -> Value<'s> {
        let slot = self.claim();
        // SAFETY: it is a table, and the slot was claimed.
        self.read_as(slot, unsafe { ffi::lua_rawgeti(self.state, table.0.0, index as i64) })
    }

    #[inline]
    pub fn get(&mut self, table: Table, key: Value) -> Value<'s> {
        self.push(key);
        // SAFETY: it is a table, and the key on top is replaced by its value.
        self.read_as(Slot(self.top, PhantomData), unsafe { ffi::lua_rawget(self.state, table.0.0) })
    }

    #[inline(always)]
    pub fn field(&mut self, table: Table, name: &'static CStr) -> Value<'s> {
        let slot = self.claim();
        // SAFETY: it is a table, and the key in the claimed slot is replaced by its value.
        let sort = unsafe {
            ffi::lua_pushstring(self.state, name.as_ptr());
            ffi::lua_rawget(self.state, table.0.0)
        };
        self.read_as(slot, sort)
    }

    #[inline]
    pub fn metatable(&mut self, table: Table) -> Option<Table<'s>> {
        let slot = self.claim();
        // SAFETY: the slot was claimed, and is given back if nothing was pushed.
        if unsafe { ffi::lua_getmetatable(self.state, table.0.0) } == 0 {
            self.top -= 1;
            return None;
        }
        Some(Table(slot))
    }

    /// Visits each key and its value, in no fixed order. `visit` may not add a key to the table.
    #[inline]
    pub fn for_each<E>(
        &mut self,
        table: Table,
        mut visit: impl for<'i> FnMut(&mut Stack<'i>, Value<'i>, Value<'i>) -> std::result::Result<(), E>,
    ) -> std::result::Result<(), E> {
        self.scope(|stack| {
            stack.push(Value::Nil);
            // SAFETY: it is a table, with nil or one of its keys on top and room above.
            while unsafe { ffi::lua_next(stack.state, table.0.0) } != 0 {
                let key = stack.top;
                stack.scope(|entry| {
                    entry.top += 1;
                    let (key, value) = (entry.read(Slot(key, PhantomData)), entry.read(Slot(key + 1, PhantomData)));
                    visit(entry, key, value)
                })?;
            }
            stack.top -= 1;
            Ok(())
        })
    }

    pub fn is_empty(&mut self, table: Table) -> bool {
        self.for_each(table, |_, _, _| Err(())).is_ok()
    }

    #[inline(always)]
    pub fn fetch(&mut self, kept: Kept) -> Value<'s> {
        let slot = self.claim();
        // SAFETY: the slot was claimed.
        self.read_as(slot, unsafe { ffi::lua_rawgeti(self.state, ffi::LUA_REGISTRYINDEX, kept.0.into()) })
    }
}

/// Building.
impl<'s> Stack<'s> {
    #[inline(always)]
    pub fn push(&mut self, value: Value) {
        self.claim();
        // SAFETY: the slot was claimed, and those of values are valid.
        unsafe {
            match value {
                Value::Nil => ffi::lua_pushnil(self.state),
                Value::Bool(flag) => ffi::lua_pushboolean(self.state, flag.into()),
                Value::Int(int) => ffi::lua_pushinteger(self.state, int),
                Value::Float(float) => ffi::lua_pushnumber(self.state, float),
                Value::Text(Text { slot, .. })
                | Value::Table(Table(slot))
                | Value::Function(slot)
                | Value::Thread(slot)
                | Value::Userdata(slot) => ffi::lua_pushvalue(self.state, slot.0),
            }
        }
    }

    #[inline]
    pub fn text(&mut self, text: impl AsRef<[u8]>) -> Value<'s> {
        let (slot, bytes) = (self.claim(), text.as_ref());
        // SAFETY: the slot was claimed. Lua returns its own copy of the bytes, which lasts as long as the slot.
        let bytes = unsafe {
            let start = ffi::lua_pushlstring(self.state, bytes.as_ptr().cast(), bytes.len());
            std::slice::from_raw_parts(start.cast(), bytes.len())
        };
        Value::Text(Text { slot, bytes })
    }

    /// A table with room for so many items and fields.
    #[inline(always)]
    pub fn new_table(&mut self, items: usize, fields: usize) -> Table<'s> {
        /// Lua refuses to make room for absurdly many, and a table grows past this by itself.
        const MOST_ROOM: usize = 1 << 20;
        let slot = self.claim();
        // SAFETY: the slot was claimed.
        unsafe { ffi::lua_createtable(self.state, items.min(MOST_ROOM) as c_int, fields.min(MOST_ROOM) as c_int) };
        Table(slot)
    }

    /// `{ x = x, y = y }`.
    #[inline]
    pub fn new_cell(&mut self, [x, y]: [i64; 2]) -> Value<'s> {
        let cell = self.new_table(0, 2);
        for (name, number) in [(c"x", x), (c"y", y)] {
            // SAFETY: there is room above a claimed slot, and a new table has no metamethod to run.
            unsafe {
                ffi::lua_pushinteger(self.state, number);
                ffi::lua_setfield(self.state, cell.0.0, name.as_ptr());
            }
        }
        Value::Table(cell)
    }

    #[inline]
    pub fn new_copy(&mut self, copied: Copied) -> Value<'s> {
        let metatables = self.bridge.metatables.get().expect("copies are given their methods before scripts load");
        let metatable = metatables[copied.sort()][usize::from(copied.needs_drop())];
        let slot = self.claim();
        // SAFETY: there is room above a claimed slot, the memory is large enough and aligned as a pointer is, and
        // what was kept is a table.
        unsafe {
            let memory = ffi::lua_newuserdatauv(self.state, COPY_SIZE, 0);
            memory.cast::<Copied>().write(copied);
            self.bridge.meter.note_birth(memory);
            ffi::lua_rawgeti(self.state, ffi::LUA_REGISTRYINDEX, metatable.0.into());
            ffi::lua_setmetatable(self.state, slot.0);
        }
        Value::Userdata(slot)
    }

    /// Returns false, and does nothing, for a key that is nil or not a number.
    #[inline(always)]
    pub fn set(&mut self, table: Table, key: Value, value: Value) -> bool {
        if matches!(key, Value::Nil) || matches!(key, Value::Float(float) if float.is_nan()) {
            return false;
        }
        self.push(key);
        self.push(value);
        self.top -= 2;
        // SAFETY: it is a table, and a valid key and a value are on top.
        unsafe { ffi::lua_rawset(self.state, table.0.0) };
        true
    }

    #[inline]
    pub fn set_field(&mut self, table: Table, name: impl AsRef<[u8]>, value: Value) {
        self.text(name);
        self.push(value);
        self.top -= 2;
        // SAFETY: it is a table, and a string and a value are on top.
        unsafe { ffi::lua_rawset(self.state, table.0.0) };
    }

    /// Sets an item to what `make` gives.
    #[inline]
    pub fn set_item(&mut self, table: Table, index: usize, make: impl for<'i> FnOnce(&mut Stack<'i>) -> Value<'i>) {
        self.scope(|stack| {
            let before = stack.top;
            let value = make(stack);
            // What has just been made is on top already.
            if stack.top == before || !matches!(value, Value::Table(Table(slot)) if slot.0 == stack.top) {
                stack.push(value);
            }
            stack.top -= 1;
            // SAFETY: it is a table, and the value is on top, in a slot of this scope.
            unsafe { ffi::lua_rawseti(stack.state, table.0.0, index as i64) };
        });
    }

    /// Gives a table the metatable that was kept, or none.
    #[inline(always)]
    pub fn set_metatable(&mut self, table: Table, metatable: Option<Kept>) {
        match metatable {
            Some(kept) => assert!(matches!(self.fetch(kept), Value::Table(_))),
            None => self.push(Value::Nil),
        }
        self.top -= 1;
        // SAFETY: nil or a table is on top.
        unsafe { ffi::lua_setmetatable(self.state, table.0.0) };
    }

    pub fn keep(&mut self, value: Value) -> Kept {
        self.push(value);
        self.top -= 1;
        // SAFETY: the value is on top, with room above it.
        Kept(unsafe { ffi::luaL_ref(self.state, ffi::LUA_REGISTRYINDEX) })
    }

    /// Keeps `value`, which is not nil, in place of another.
    #[inline(always)]
    pub fn replace(&mut self, kept: Kept, value: Value) {
        self.push(value);
        self.top -= 1;
        // SAFETY: the value is on top.
        unsafe { ffi::lua_rawseti(self.state, ffi::LUA_REGISTRYINDEX, kept.0.into()) };
    }
}

/// Looking into functions.
impl<'s> Stack<'s> {
    /// The chunk that a function was written in, unless it is the host's.
    pub fn chunk_of(&mut self, function: Value) -> Option<&'s CStr> {
        let Value::Function(_) = function else { return None };
        self.push(function);
        self.top -= 1;
        // SAFETY: Lua pops the function on top. The name of its source lives as long as the slot that it came from.
        unsafe {
            let mut info: ffi::lua_Debug = std::mem::zeroed();
            ffi::lua_getinfo(self.state, c">S".as_ptr(), &mut info);
            (*info.source as u8 == b'@').then(|| CStr::from_ptr(info.source.add(1)))
        }
    }

    /// A variable that the function captured, counted from 1: its name, what tells it from others, and its value.
    pub fn upvalue(&mut self, function: Value, number: usize) -> Option<(&'s CStr, usize, Value<'s>)> {
        let Value::Function(Slot(index, _)) = function else { return None };
        let slot = self.claim();
        // SAFETY: it is a function. The slot is given back if nothing was pushed, and the name lives as long as the
        // function does.
        unsafe {
            let name = ffi::lua_getupvalue(self.state, index, number as c_int);
            if name.is_null() {
                self.top -= 1;
                return None;
            }
            Some((CStr::from_ptr(name), ffi::lua_upvalueid(self.state, index, number as c_int).addr(), self.read(slot)))
        }
    }

    /// A Lua function's code and constants, with those of the functions inside it.
    pub fn bytecode(&mut self, function: Value) -> Vec<u8> {
        unsafe extern "C-unwind" fn write(
            _: *mut lua_State,
            part: *const c_void,
            size: usize,
            to: *mut c_void,
        ) -> c_int {
            // SAFETY: Lua gives `size` bytes, and `to` is the vector below.
            unsafe { (*to.cast::<Vec<u8>>()).extend_from_slice(std::slice::from_raw_parts(part.cast(), size)) };
            0
        }
        let mut bytes = Vec::new();
        self.scope(|stack| {
            stack.push(function);
            // SAFETY: it dumps the value on top if that is a Lua function, and raises no error.
            unsafe { ffi::lua_dump(stack.state, write, (&raw mut bytes).cast(), 1) };
        });
        bytes
    }
}
