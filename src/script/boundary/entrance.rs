//! The way into a Lua.
#![allow(unsafe_code)]

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use mlua::{Lua, ffi};

use super::bridge::Bridge;
use super::native::{Body, Native, drop_copy, run_native};
use super::stack::Stack;
use super::value::Kept;
use crate::engine::Context;
use crate::fault::Result;
use crate::script::copied::Copied;
use crate::script::sandbox::Sandbox;

pub struct Boundary {
    lua: Lua,
    bridge: Rc<Bridge>,
    /// The Lua holds them too, until it has closed.
    #[expect(clippy::vec_box, reason = "Lua holds their addresses")]
    natives: Rc<RefCell<Vec<Box<Native>>>>,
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
        });
        lua.set_app_data(bridge.clone());
        let failing = bridge.clone();
        let raise = lua.create_function(move |_, ()| {
            failing.failure.take().map_or(Ok(()), |fault| Err(mlua::Error::external(fault)))
        })?;
        let boundary = Self { lua, bridge, natives: Rc::default() };
        boundary.lua.set_app_data(boundary.natives.clone());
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
        let mut natives = self.natives.borrow_mut();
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
