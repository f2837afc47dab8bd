//! `rules`: declaring a game.

use super::call::Call;
use super::module::Module;
use crate::fault::{Fault, Result};
use crate::files::Label;
use crate::rules::schema::{self, DECLARATIONS};
use crate::rules::{Data, Fields, FnId, Hook};
use crate::script::boundary::Value;
use crate::script::data::{function_of, to_lua, to_table};

pub fn fill(module: &Module) -> mlua::Result<()> {
    for &(what, _) in DECLARATIONS.iter().filter(|(what, _)| *what != "game") {
        module.add_declaring(what, move |call| {
            let name = call.name()?;
            let fields = call.fields()?;
            call.host.declarations.borrow_mut().add(what, &name, fields, None, call.stack.calling_line())
        })?;
    }
    module.add_declaring("game", |call| {
        let fields = call.fields()?;
        let fields = with_own_label(call, fields)?;
        call.host.declarations.borrow_mut().change("game", "game", fields, None, call.stack.calling_line())
    })?;
    module.add_declaring("state", |call| state(call).map(drop))?;
    module.add_declaring("profile", |call| {
        let name = state(call)?;
        call.host.profiles.borrow_mut().push(name);
        Ok(())
    })?;
    module.add_declaring("on", on)?;
    module.add_any("get", |_, call| get(call))?;
    module.add_declaring("change", change)?;
    module.add_declaring("remove", |call| {
        let what = call.text()?;
        let name = call.name()?;
        let mut declarations = call.host.declarations.borrow_mut();
        // Removing one moves all that come after it.
        call.stack.charge(declarations.all(&what).len())?;
        declarations.remove(&what, &name)
    })
}

/// The fields of `rules.game`, less the label of a mod that is only being required.
fn with_own_label(call: &mut Call, mut fields: Fields) -> Result<Fields> {
    for field in Label::FIELDS {
        let given = match fields.get(field) {
            Some(Data::Text(text)) => text.clone(),
            Some(number @ (Data::Int(_) | Data::Float(_))) if field == "version" => number.describe(),
            _ => continue,
        };
        match call.stack.sandbox().running_first_script() {
            Some(script) => call.stack.charge(script.len()).and_then(|()| Label::confirm(&script, field, &given))?,
            None => fields.remove(field),
        }
    }
    Ok(fields)
}

/// Declares a state table and gives it to the script. Returns its name.
fn state(call: &mut Call) -> Result<String> {
    let name = call.text()?.into_owned();
    let table = call.optional(Call::table)?.unwrap_or_else(|| call.stack.new_table(0, 0));
    call.host.state.declare(call.stack, name.clone(), table)?;
    call.give(Value::Table(table))?;
    Ok(name)
}

fn function(call: &mut Call) -> Result<FnId> {
    let value = call.value();
    if let Value::Function(_) = value
        && let Data::Function(id) = call.host.reader().data(call.stack, value)?
    {
        return Ok(id);
    }
    Err(call.wrong("a function", value))
}

fn on(call: &mut Call) -> Result<()> {
    let event = call.text()?;
    Hook::named(&event).ok_or_else(|| Fault::unknown("event", &event, "", Hook::NAMES))?;
    if let Value::Function(_) = call.peek() {
        let help =
            format!("write `rules.on({event:?}, \"some name\", function ...)`; other mods change it by that name");
        return Err(Fault::new("a handler needs a name").help(help));
    }
    let name = call.text()?;
    let function = function(call)?;
    let options = call.options(schema::HANDLER)?;
    call.host.declarations.borrow_mut().add(&event, &name, options, Some(function), call.stack.calling_line())
}

/// Gives a handler's function, or the fields of anything else, or one field of either.
fn get(call: &mut Call) -> Result<()> {
    let what = call.text()?;
    if what == "state" {
        let table = call.host.state.named(&call.name()?)?;
        let table = call.stack.fetch(table);
        return call.give(table);
    }
    // The game has no name, but may be given one so that every call reads alike.
    let name = if what == "game" {
        call.value();
        what.clone()
    } else {
        call.name()?
    };
    let declarations = call.host.declarations.borrow();
    let declared = declarations.get(&what, &name)?;
    let value = match (call.value(), declared.function) {
        (Value::Text(field), _) => match declared.field(&field.as_str())? {
            Some(data) => to_lua(call.stack, data)?,
            None => Value::Nil,
        },
        (_, Some(function)) => call.stack.fetch(function_of(function)),
        (_, None) => Value::Table(to_table(call.stack, &declared.fields)?),
    };
    call.give(value)
}

fn change(call: &mut Call) -> Result<()> {
    let what = call.text()?;
    let name = call.name()?;
    let (function, fields) = match call.peek() {
        Value::Function(_) => (Some(function(call)?), call.optional(Call::fields)?.unwrap_or_default()),
        _ => (None, call.fields()?),
    };
    let fields = if what == "game" { with_own_label(call, fields)? } else { fields };
    call.host.declarations.borrow_mut().change(&what, &name, fields, function, call.stack.calling_line())
}
