//! A Lua that cannot hurt: it reaches nothing outside the game, always ends, and gives the same result on every run.
//!
//! Knows nothing of boards or rules. The host adds its own tables with [`Sandbox::set_global`].

mod absent;
mod catch;
mod compiler;
mod globals;
mod hints;
mod identity;
mod library;
mod locals;
mod meter;
mod modules;
mod numbers;
mod order;
mod pattern;
mod precompiled;
mod printer;
mod recycler;
mod report;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::rc::Rc;

use mlua::{Lua, LuaOptions, StdLib, Table, Value};

pub use self::meter::Meter;
use self::modules::Modules;
use self::printer::Printer;
use crate::budget::{self, watchdog};
use crate::fault::{Fault, Result, Site};
use crate::files::{Bundle, Loader, Sources, decode};

/// A handle to the guards of one Lua. It does not keep that Lua alive, so the host's closures may hold a clone.
#[derive(Clone)]
pub struct Sandbox(Rc<Shared>);

struct Shared {
    meter: Rc<Meter>,
    modules: RefCell<Modules>,
    globals: Table,
    /// What scripts have for globals: a view of them that takes no changes.
    environment: Table,
    printer: RefCell<Printer>,
    random: RefCell<Box<dyn Fn() -> mlua::Result<u64>>>,
}

impl Sandbox {
    /// A fresh Lua, in which nothing has run yet.
    pub fn new(sources: &Sources) -> Result<(Lua, Self)> {
        let loader = Loader::new(sources)?;
        let math = loader.math();
        let modules = RefCell::new(Modules::new(loader));
        let start = || {
            let lua = Lua::new_with(StdLib::NONE, LuaOptions::new())?;
            let no_stream = || Err(mlua::Error::runtime("`math.random` works only while a game is being played"));
            let sandbox = Self(Rc::new(Shared {
                meter: Meter::install(&lua, math)?,
                modules,
                globals: lua.globals(),
                environment: lua.create_table()?,
                printer: RefCell::default(),
                random: RefCell::new(Box::new(no_stream)),
            }));
            globals::install(&lua, &sandbox)?;
            Ok((lua, sandbox))
        };
        start().map_err(|error: mlua::Error| Fault::new(format!("cannot start Lua: {error}")))
    }

    /// Gives scripts one of the host's tables.
    pub fn set_global(&self, lua: &Lua, name: &str, table: Table) -> mlua::Result<()> {
        lua.globals().raw_set(name, table)
    }

    /// Runs the first script of each mod, all under one budget.
    pub fn run_mods(&self, lua: &Lua) -> Result<()> {
        self.arm();
        loop {
            let Some(script) = self.0.modules.borrow_mut().loader.next_mod()? else { break };
            watchdog::watch(&self.0.meter.budget.pulse, self.0.modules.borrow().loader.shown(script));
            self.run(lua, script).map_err(|error| self.fault(error))?;
        }
        meter::collect_at(lua, meter::YOUNG_PERCENT);
        self.0.meter.identities.borrow_mut().keep_numbers();
        Ok(())
    }

    /// Runs one chunk under a fresh budget, and gives what it returns. Errors call it `file`.
    pub fn eval(&self, lua: &Lua, file: &str, text: &str) -> Result<Value> {
        self.arm();
        let script = self.0.modules.borrow_mut().loader.open_inline(file, &decode(text.as_bytes()))?;
        self.run(lua, script).map_err(|error| self.fault(error))
    }

    /// The scripts read so far.
    pub fn bundle(&self) -> Bundle {
        self.0.modules.borrow().loader.bundle()
    }

    /// Starts a fresh budget. Once a budget is spent, all Lua code fails until this is called, the host's own too.
    #[inline]
    pub fn arm(&self) {
        self.0.meter.budget.arm();
    }

    #[inline]
    pub fn meter(&self) -> &Rc<Meter> {
        &self.0.meter
    }

    /// The share of their limit that the scripts' memory takes, not counting garbage, if that is past `least`.
    pub fn share_of_memory(&self, lua: &Lua, least: f64) -> Option<f64> {
        let share = || Some(self.0.meter.share_of_memory()).filter(|&share| share > least);
        share()?;
        self.watched(|| lua.gc_collect()).ok()?;
        share()
    }

    /// Does `work`, which runs Lua or its collector, under the watchdog's eye.
    #[inline]
    pub fn watched<T>(&self, work: impl FnOnce() -> T) -> T {
        self.0.meter.budget.pulse.during(work)
    }

    /// Pays for native work done for a script, where 1 is about one Lua instruction.
    #[inline]
    pub fn charge(&self, work: u64) -> mlua::Result<()> {
        self.0.meter.budget.charge(work).map_err(|why: budget::Stop| mlua::Error::external(Fault::from(why)))
    }

    /// Sets where `math.random` draws from.
    pub fn set_random(&self, source: impl Fn() -> mlua::Result<u64> + 'static) {
        *self.0.random.borrow_mut() = Box::new(source);
    }

    fn draw(&self) -> mlua::Result<u64> {
        self.0.random.borrow()()
    }

    /// A line of the script that Lua knows as `chunk`.
    pub fn site_in_chunk(&self, chunk: &str, line: u32) -> Option<Site> {
        let modules = self.0.modules.borrow();
        Some(modules.site(*modules.labels.get(chunk)?, line))
    }

    /// The latest lines that scripts have printed since the last call.
    pub fn take_printed(&self) -> Vec<String> {
        self.0.printer.borrow_mut().kept.drain(..).collect()
    }

    /// While quiet, what scripts print is dropped.
    pub fn set_quiet(&self, quiet: bool) {
        self.0.printer.borrow_mut().quiet = quiet;
    }
}
