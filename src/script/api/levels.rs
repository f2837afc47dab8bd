//! `rules.levels`: a level for each file in a folder.
//!
//! A native function cannot run scripts, so this one is built around three that each do a step.

use mlua::{Function, Lua, MultiValue};

use super::call::Call;
use super::module::Module;
use crate::fault::{Fault, Result, Site};
use crate::rules::schema;
use crate::script::boundary::Value;
use crate::script::sandbox::Sandbox;

pub fn add(module: &Module, lua: &Lua, sandbox: &Sandbox) -> mlua::Result<()> {
    let step = |body: fn(&mut Call) -> Result<()>| -> mlua::Result<Function> {
        module.add_declaring("levels", body)?;
        module.take("levels")
    };
    let (begin, declare, drop_chapters) = (step(begin)?, step(declare)?, step(drop_empty_chapters)?);
    let sandbox = sandbox.clone();
    let levels = lua.create_function(move |lua, arguments: MultiValue| {
        let (folder, replaces): (String, bool) = begin.call(arguments)?;
        sandbox.run_folder(lua, &folder, |id, table, site| declare.call((id, site.file, site.line, table)))?;
        if replaces { drop_chapters.call(()) } else { Ok(()) }
    })?;
    module.put("levels", levels)
}

/// Reads the script's arguments, and gives the folder and whether it replaces the levels so far.
fn begin(call: &mut Call) -> Result<()> {
    let folder = call.text()?.into_owned();
    let replaces = call.options(schema::LEVELS_OPTIONS)?.flag("replace") == Some(true);
    if replaces {
        call.host.declarations.borrow_mut().retain("level", |_| false);
    }
    call.give_text(&folder)?;
    call.give(Value::Bool(replaces))
}

fn declare(call: &mut Call) -> Result<()> {
    let id = call.text()?.into_owned();
    let site = Some(Site { file: call.text()?.into_owned(), line: call.int()? as u32 });
    if !matches!(call.peek(), Value::Table(_)) {
        let fault = Fault::new(format!("the file of level {id:?} must end with `return {{ ... }}`"));
        return Err(fault.help("it returns the table that `rules.level` takes; keep other scripts elsewhere").at(site));
    }
    let declared = call
        .fields()
        .and_then(|fields| call.host.declarations.borrow_mut().add("level", &id, fields, None, site.clone()));
    declared.map_err(|fault| fault.at(site))
}

fn drop_empty_chapters(call: &mut Call) -> Result<()> {
    let mut declarations = call.host.declarations.borrow_mut();
    let used: Vec<String> = declarations.all("level").filter_map(|level| level.fields.string("chapter")).collect();
    call.stack.charge(used.len() * declarations.all("chapter").len())?;
    declarations.retain("chapter", |chapter| used.contains(&chapter.name));
    Ok(())
}
