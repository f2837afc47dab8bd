//! The way into a Lua, and the way back out of it into the host's functions.
#![allow(unsafe_code)]

use std::any::Any;
use std::cell::{Cell, OnceCell, RefCell};
use std::ffi::c_int;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::ptr::NonNull;
use std::rc::Rc;

use mlua::{Lua, WeakLua, ffi, lua_State};

use super::stack::Stack;
use super::value::Kept;
use crate::engine::{Context, Move};
use crate::fault::{Fault, Result};
use crate::script::copied::Copied;
use crate::script::sandbox::{Meter, Sandbox};

/// The body of a function that scripts can call. It pushes its results last, and returns how many they are.
type Body = dyn Fn(&mut Stack, Option<&mut Context>) -> Result<usize>;

struct Native {
    bridge: *const Bridge,
    body: Box<Body>,
}

/// What both sides of the boundary share. The Lua holds it too, until it has closed.
pub(super) struct Bridge {
    pub(super) lua: WeakLua,
    pub(super) sandbox: Sandbox,
    pub(super) meter: Rc<Meter>,
    pub(super) lent: Cell<Option<NonNull<Context<'static>>>>,
    /// What a native function failed with, on its way through Lua.
    failure: Cell<Option<Fault>>,
    panic: Cell<Option<Box<dyn Any + Send>>>,
    /// A function that raises `failure`, in the form that the sandbox reads.
    raise: OnceCell<Kept>,
    /// For each sort of copy, the metatable without a finaliser and the one with.
    pub(super) metatables: OnceCell<[[Kept; 2]; Copied::NOUNS.len()]>,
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

    pub(super) fn resume_panic(&self) {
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
