//! The four global tables that scripts use: `rules`, `board`, `game` and `fx`.

mod args;
mod board;
mod fx;
mod game;
mod rules;

use std::collections::BTreeSet;
use std::rc::Rc;

use mlua::{Function, IntoLuaMulti, MultiValue, Table, Value};

use self::args::Args;
use super::values::guarded;
use super::{Access, Referee, Scripts};
use crate::fault::{Fault, Result};

/// What a call of the API costs, beyond the cells that it handles.
const WORK_PER_CALL: usize = 40;
/// A script may ask which moves are legal, which runs scripts, which may ask again.
const MAX_REFEREE_DEPTH: u8 = 3;

pub(super) fn install(scripts: &Scripts) -> mlua::Result<()> {
    type Fill = fn(&Module) -> mlua::Result<()>;
    let modules: [(&str, Fill); 4] =
        [("rules", rules::fill), ("board", board::fill), ("game", game::fill), ("fx", fx::fill)];
    for (name, fill) in modules {
        let module = Module { scripts, name, table: scripts.lua.create_table()? };
        fill(&module)?;
        scripts.host.sandbox.set_global(&scripts.lua, name, module.sealed()?)?;
    }
    // The host holds the sandbox, so the sandbox must not hold the host.
    let host = Rc::downgrade(&scripts.host);
    scripts.host.sandbox.set_random(move || {
        let host = host.upgrade().ok_or_else(|| Fault::new("the game is gone"))?;
        host.permit("math.random", Access::Choose)?;
        Ok(host.world.borrow_mut().random.draw())
    });
    Ok(())
}

type Body = dyn Fn(&Scripts, &mut Args) -> mlua::Result<MultiValue>;

struct Module<'a> {
    scripts: &'a Scripts,
    name: &'static str,
    table: Table,
}

impl Module<'_> {
    /// The table that scripts get. It refuses changes, and suggests a name for one that it lacks.
    fn sealed(self) -> mlua::Result<Table> {
        let (lua, module) = (&self.scripts.lua, self.name);
        let unknown = lua.create_function(move |_, (functions, name): (Table, Value)| -> mlua::Result<()> {
            let known: BTreeSet<String> = functions.pairs().flatten().map(|(name, _): (String, Value)| name).collect();
            Err(Fault::unknown("function", &name.to_string()?, &format!("in `{module}`"), known).into())
        })?;
        let refuse = lua.create_function(move |_, ()| -> mlua::Result<()> {
            let help = "call its functions, such as `game.add_score(10)`, and keep your own data in `rules.state`";
            Err(Fault::new(format!("`{module}` cannot be changed")).help(help).into())
        })?;
        let list = lua
            .globals()
            .raw_get::<Function>("pairs")?
            .bind(lua.create_table_from(self.table.pairs::<Value, Value>().flatten())?)?;
        self.table.set_metatable(Some(lua.create_table_from([("__index", unknown)])?))?;
        let guard = lua.create_table_from([("__newindex", refuse), ("__pairs", list)])?;
        guard.raw_set("__index", self.table)?;
        guarded(lua, guard)
    }

    /// Adds a function that may be called only with `access`, or at any time with `None`.
    fn add<R: IntoLuaMulti>(
        &self,
        name: &str,
        access: impl Into<Option<Access>>,
        body: impl Fn(&Scripts, &mut Args) -> mlua::Result<R> + 'static,
    ) -> mlua::Result<()> {
        self.add_boxed(
            name,
            access.into(),
            Box::new(move |scripts, args| body(scripts, args)?.into_lua_multi(&scripts.lua)),
        )
    }

    // One copy of mlua's glue serves every function, which keeps builds short.
    fn add_boxed(&self, name: &str, access: Option<Access>, body: Box<Body>) -> mlua::Result<()> {
        let (host, full_name) = (self.scripts.host.clone(), format!("{}.{name}", self.name));
        let function = self.scripts.lua.create_function(move |lua, values: MultiValue| {
            access.map_or(Ok(()), |access| host.permit(&full_name, access))?;
            host.sandbox.charge(WORK_PER_CALL as u64)?;
            let scripts = Scripts { host: host.clone(), lua: lua.clone() };
            let outcome = body(&scripts, &mut Args::new(&scripts, &full_name, values));
            if let (Some(Access::Change), Some(frame)) = (access, host.frame.get()) {
                scripts.world_mut().turn.last_stirred_by = Some(frame.callback);
            }
            outcome
        })?;
        self.table.raw_set(name, function)
    }
}

impl super::Host {
    #[inline]
    fn permit(&self, name: &str, needed: Access) -> Result<()> {
        let granted = self.frame.get().map_or(Access::Declare, |frame| frame.access);
        if granted == needed || (granted > needed && needed != Access::Declare) {
            return Ok(());
        }
        let running =
            self.frame.get().zip(self.rules.get()).map(|(frame, rules)| &*rules.callback(frame.callback).title);
        let (when, help) = match (granted, needed) {
            (Access::Declare, _) => {
                ("while scripts load", "call it from a handler, such as `rules.on(\"start\", ...)`")
            }
            (_, Access::Declare) => ("in play", "declare it at the top of the file, and switch it with `game.set`"),
            (Access::Read | Access::Judge, _) => {
                ("", "that function runs any number of times, so it may only read the game")
            }
            _ => ("", "the board is in mid-refill: return the piece, and change the board in `after_refill`"),
        };
        let when = running.filter(|_| when.is_empty()).map_or(when.into(), |title| format!("in {title}"));
        Err(Fault::new(format!("`{name}` cannot be called {when}")).help(help))
    }
}

impl Scripts {
    fn ask_referee<T>(&self, question: impl FnOnce(&dyn Referee) -> Result<T>) -> mlua::Result<T> {
        let depth = self.host.depth.get();
        if depth >= MAX_REFEREE_DEPTH {
            let fault = Fault::new("finding the legal moves calls a function that asks for the legal moves");
            return Err(fault
                .help("do not list, preview, deal or shuffle in `allow`, `legal`, `list` or `find`")
                .into());
        }
        self.host.depth.set(depth + 1);
        let answer = question(&*self.host.referee);
        self.host.depth.set(depth);
        Ok(answer?)
    }
}
