//! The four global tables that scripts use: `rules`, `board`, `game` and `fx`.

mod board;
mod call;
mod fx;
mod game;
mod levels;
mod looking;
mod module;
mod motion;
mod rules;
mod screens;
mod time;

use std::rc::Rc;

use self::module::{Module, permit};
use super::boundary::Boundary;
use super::host::Host;
use super::sandbox::Sandbox;
use crate::engine::Access;

pub fn install(boundary: &Boundary, sandbox: &Sandbox, host: &Rc<Host>) -> mlua::Result<()> {
    type Fill = fn(&Module) -> mlua::Result<()>;
    let modules: [(&str, Fill); 4] =
        [("rules", rules::fill), ("board", board::fill), ("game", game::fill), ("fx", fx::fill)];
    for (name, fill) in modules {
        let module = Module::new(boundary, host, name)?;
        fill(&module)?;
        if name == "rules" {
            levels::add(&module, boundary.lua(), sandbox)?;
        }
        let table = module.sealed()?;
        host.modules.borrow_mut().push(table.to_pointer().addr());
        sandbox.set_global(boundary.lua(), name, table)?;
    }
    sandbox.set_random(boundary.context_lender(|cx| {
        let cx = permit(cx, "math.random", Access::Choose).map_err(mlua::Error::external)?;
        Ok(cx.world_mut().random().draw())
    }));
    Ok(())
}
