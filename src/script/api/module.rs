//! Builds one of the API's tables, and guards when each of its functions may be called.

use std::collections::BTreeSet;
use std::rc::Rc;

use mlua::{Function, Table, Value};

use super::call::Call;
use crate::engine::{Access, Context};
use crate::fault::{Fault, Result};
use crate::script::boundary::Boundary;
use crate::script::host::Host;

/// What a call of the API costs, beyond the cells that it handles.
const WORK_PER_CALL: usize = 40;

pub struct Module<'a> {
    boundary: &'a Boundary,
    host: &'a Rc<Host>,
    name: &'static str,
    table: Table,
}

impl<'a> Module<'a> {
    pub fn new(boundary: &'a Boundary, host: &'a Rc<Host>, name: &'static str) -> mlua::Result<Self> {
        Ok(Self { boundary, host, name, table: boundary.lua().create_table()? })
    }

    /// The table that scripts get. It refuses changes, and suggests a name for one that it lacks.
    pub fn sealed(self) -> mlua::Result<Table> {
        let (lua, module) = (self.boundary.lua(), self.name);
        let unknown = lua.create_function(move |_, (functions, name): (Table, Value)| -> mlua::Result<()> {
            let known: BTreeSet<String> = functions.pairs().flatten().map(|(name, _): (String, Value)| name).collect();
            Err(mlua::Error::external(Fault::unknown("function", &name.to_string()?, &format!("in `{module}`"), known)))
        })?;
        let refuse = self.boundary.function(move |_, _| {
            let help = "call its functions, such as `game.add_score(10)`, and keep your own data in `rules.state`";
            Err(Fault::new(format!("`{module}` cannot be changed")).help(help))
        })?;
        let copy = lua.create_table_from(self.table.pairs::<Value, Value>().flatten())?;
        let list = lua.globals().raw_get::<Function>("pairs")?.bind(copy)?;
        self.table.set_metatable(Some(lua.create_table_from([("__index", unknown)])?))?;
        let guard = lua.create_table_from([("__newindex", refuse), ("__pairs", list)])?;
        guard.raw_set("__index", self.table)?;
        guard.raw_set("__metatable", false)?;
        let sealed = lua.create_table()?;
        sealed.set_metatable(Some(guard))?;
        Ok(sealed)
    }

    /// Adds a function of play, which may be called only with `access`.
    pub fn add(
        &self,
        name: &str,
        access: Access,
        body: impl Fn(&mut Context, &mut Call) -> Result<()> + 'static,
    ) -> mlua::Result<()> {
        self.add_any(name, move |cx, call| {
            let cx = permit(cx, call.function, access)?;
            let outcome = body(cx, call);
            if access == Access::Change {
                cx.suspect_running();
            }
            outcome
        })
    }

    /// Adds a function that may be called only while scripts load.
    pub fn add_declaring(&self, name: &str, body: impl Fn(&mut Call) -> Result<()> + 'static) -> mlua::Result<()> {
        self.add_any(name, move |cx, call| match cx {
            None => body(call),
            Some(_) => Err(Fault::new(format!("`{}` cannot be called in play", call.function))
                .help("declare it at the top of the file, and switch it with `game.set`")),
        })
    }

    /// Takes a function out again, so that one which runs scripts can be built around it.
    pub fn take(&self, name: &str) -> mlua::Result<Function> {
        let function = self.table.raw_get(name)?;
        self.table.raw_set(name, Value::Nil).map(|()| function)
    }

    /// Adds a function that guards itself.
    pub fn put(&self, name: &str, function: Function) -> mlua::Result<()> {
        self.table.raw_set(name, function)
    }

    /// Adds a function that may be called at any time.
    pub fn add_any(
        &self,
        name: &str,
        body: impl Fn(Option<&mut Context>, &mut Call) -> Result<()> + 'static,
    ) -> mlua::Result<()> {
        let (host, full_name) = (self.host.clone(), format!("{}.{name}", self.name));
        let function = self.boundary.function(move |stack, cx| {
            stack.charge(WORK_PER_CALL)?;
            let mut call = Call::new(stack, &host, &full_name);
            body(cx, &mut call)?;
            Ok(call.results())
        })?;
        self.table.raw_set(name, function)
    }
}

/// The context, if the running script has the access that `function` needs.
#[inline]
pub fn permit<'a, 'c>(cx: Option<&'a mut Context<'c>>, function: &str, needed: Access) -> Result<&'a mut Context<'c>> {
    match cx {
        Some(cx) if cx.running().is_some_and(|running| running.access >= needed) => Ok(cx),
        cx => Err(not_permitted(cx.as_deref(), function)),
    }
}

#[cold]
fn not_permitted(cx: Option<&Context>, function: &str) -> Fault {
    let Some((cx, running)) = cx.and_then(|cx| Some((cx, cx.running()?))) else {
        let fault = Fault::new(format!("`{function}` cannot be called while scripts load"));
        return fault.help("call it from a handler, such as `rules.on(\"start\", ...)`");
    };
    let help = match running.access {
        Access::Choose => "the board is in mid-refill: return the piece, and change the board in `after_refill`",
        Access::Page => {
            "a menu page is drawn outside any game, so it reads only the profile, `game.date()` and `game.stars()`"
        }
        _ => "that function runs any number of times, so it may only read the game",
    };
    Fault::new(format!("`{function}` cannot be called in {}", cx.rules.callback(running.callback).title)).help(help)
}
