//! What the host and its functions for scripts share, on either side of a Lua.
#![allow(unsafe_code)]

use std::any::Any;
use std::cell::{Cell, OnceCell};
use std::panic::resume_unwind;
use std::ptr::NonNull;
use std::rc::Rc;

use mlua::WeakLua;

use super::value::Kept;
use crate::engine::Context;
use crate::fault::Fault;
use crate::script::copied::Copied;
use crate::script::sandbox::{Meter, Sandbox};

/// The Lua holds it too, until it has closed.
pub(super) struct Bridge {
    pub(super) lua: WeakLua,
    pub(super) sandbox: Sandbox,
    pub(super) meter: Rc<Meter>,
    pub(super) lent: Cell<Option<NonNull<Context<'static>>>>,
    /// What a native function failed with, on its way through Lua.
    pub(super) failure: Cell<Option<Fault>>,
    pub(super) panic: Cell<Option<Box<dyn Any + Send>>>,
    /// A function that raises `failure`, in the form that the sandbox reads.
    pub(super) raise: OnceCell<Kept>,
    /// For each sort of copy, the metatable without a finaliser and the one with.
    pub(super) metatables: OnceCell<[[Kept; 2]; Copied::NOUNS.len()]>,
}

impl Bridge {
    #[inline(always)]
    pub(super) fn with_context<T>(&self, work: impl FnOnce(Option<&mut Context>) -> T) -> T {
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
