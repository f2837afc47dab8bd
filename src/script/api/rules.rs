//! `rules`: declaring a game.

use mlua::Value;

use super::{Args, Module};
use crate::fault::{Fault, Site};
use crate::rules::schema::{self, DECLARATIONS};
use crate::rules::{Data, Fields, FnId, Hook};
use crate::script::Access::Declare;
use crate::script::Scripts;

pub(super) fn fill(module: &Module) -> mlua::Result<()> {
    for &(what, _) in DECLARATIONS.iter().filter(|(what, _)| *what != "game") {
        module.add(what, Declare, move |scripts, args| {
            let (name, fields) = (args.name()?, args.fields()?);
            Ok(declarations(scripts)?.add(what, &name, fields, None, site(scripts))?)
        })?;
    }
    module.add("game", Declare, |scripts, args| {
        let fields = args.fields()?;
        Ok(declarations(scripts)?.change("game", "game", fields, None, site(scripts))?)
    })?;
    module.add("state", Declare, |scripts, args| {
        let name = args.text()?;
        let table = args.optional(Args::table)?.map_or_else(|| scripts.lua.create_table(), Ok)?;
        scripts.declare_state(name, table.clone())?;
        Ok(table)
    })?;
    module.add("on", Declare, on)?;
    module.add("get", None, get)?;
    module.add("change", Declare, change)?;
    module.add("remove", Declare, |scripts, args| {
        let (what, name) = (args.text()?, args.name()?);
        Ok(declarations(scripts)?.remove(&what, &name)?)
    })
}

fn site(scripts: &Scripts) -> Option<Site> {
    scripts.host.sandbox.caller(&scripts.lua)
}

/// Each use searches them all, which is charged for.
fn declarations(scripts: &Scripts) -> mlua::Result<std::cell::RefMut<'_, crate::rules::Declarations>> {
    let declarations = scripts.host.declarations.borrow_mut();
    scripts.charge(declarations.len())?;
    Ok(declarations)
}

fn function(scripts: &Scripts, args: &mut Args) -> mlua::Result<FnId> {
    let value = args.value();
    match value.is_function().then(|| scripts.to_data(&value)).transpose()? {
        Some(Data::Function(id)) => Ok(id),
        _ => Err(args.wrong("a function", &value)),
    }
}

fn on(scripts: &Scripts, args: &mut Args) -> mlua::Result<()> {
    let event = args.text()?;
    Hook::named(&event).ok_or_else(|| Fault::unknown("event", &event, "", Hook::NAMES))?;
    if args.peek().is_function() {
        let help =
            format!("write `rules.on({event:?}, \"some name\", function ...)`; other mods change it by that name");
        return Err(Fault::new("a handler needs a name").help(help).into());
    }
    let (name, function, options) = (args.text()?, function(scripts, args)?, args.options(schema::HANDLER)?);
    Ok(declarations(scripts)?.add(&event, &name, options, Some(function), site(scripts))?)
}

fn get(scripts: &Scripts, args: &mut Args) -> mlua::Result<Value> {
    let what = args.text()?;
    let name = if what == "game" { String::new() } else { args.name()? };
    if what == "state" {
        return Ok(Value::Table(scripts.state_named(&name)?));
    }
    let data = declarations(scripts)?.value(&what, &name)?;
    scripts.to_lua(&data)
}

fn change(scripts: &Scripts, args: &mut Args) -> mlua::Result<()> {
    let (what, name) = (args.text()?, args.name()?);
    let (function, fields) = match args.peek() {
        Value::Function(_) => {
            (Some(function(scripts, args)?), args.optional(Args::fields)?.unwrap_or_else(Fields::default))
        }
        _ => (None, args.fields()?),
    };
    Ok(declarations(scripts)?.change(&what, &name, fields, function, site(scripts))?)
}
