//! Runs each script once, and knows which chunk is which script.

use std::collections::BTreeMap;

use mlua::{IntoLuaMulti, Lua, Value};

use super::Sandbox;
use super::compiler::compile;
use super::precompiled::compile_once;
use crate::fault::{Fault, Site};
use crate::files::{Loader, ScriptId};

/// Lua cuts a longer chunk name short in its messages.
const LONGEST_LABEL: usize = 50;
const DEEPEST_REQUIRE: usize = 40;
/// In Lua instructions. `require` may search folders, which takes long enough that the clock should be read each time.
const REQUIRE_COST: u64 = 2_000;
/// The parts of the standard library that `require` gives, as it does in stock Lua.
const LIBRARIES: [&str; 6] = ["_G", "coroutine", "math", "string", "table", "utf8"];

pub struct Modules {
    pub loader: Loader,
    /// The scripts by chunk name. Scripts can see these names in errors, so they are the same on every machine.
    pub labels: BTreeMap<String, ScriptId>,
    /// The scripts that are being run, outermost first.
    running: Vec<ScriptId>,
    results: BTreeMap<ScriptId, mlua::Result<Value>>,
}

impl Modules {
    pub fn new(loader: Loader) -> Self {
        Self { loader, labels: BTreeMap::new(), running: Vec::new(), results: BTreeMap::new() }
    }

    pub fn site(&self, script: ScriptId, line: u32) -> Site {
        Site { file: self.loader.shown(script), line }
    }

    /// Lua does not say where a table was written, so this is the last `return` that is not indented.
    fn site_of_return(&self, script: ScriptId) -> Site {
        let returns = (1..).zip(self.loader.text(script).lines()).filter(|(_, line)| line.starts_with("return"));
        self.site(script, returns.last().map_or(1, |(number, _)| number))
    }

    /// Whether the body of some script is being run.
    pub fn is_loading(&self) -> bool {
        !self.running.is_empty()
    }

    /// The script of a chunk name as the debug interface gives it.
    pub fn script_of(&self, source: &str) -> Option<ScriptId> {
        self.labels.get(source.strip_prefix('@')?).copied()
    }

    fn new_label(&mut self, script: ScriptId) -> String {
        let name = self.loader.name(script).replace(|letter: char| letter == ':' || letter.is_control(), "_");
        let mut label = name[name.ceil_char_boundary(name.len().saturating_sub(LONGEST_LABEL))..].trim().to_owned();
        if label.is_empty() || label.starts_with(['(', '[']) || self.labels.contains_key(&label) {
            label = format!("{}~{label}", self.labels.len());
        }
        self.labels.insert(label.clone(), script);
        label
    }

    /// Why `script` may not start now, if it may not.
    fn objection(&self, script: ScriptId) -> Option<Fault> {
        if let Some(start) = self.running.iter().position(|&other| other == script) {
            let ring: Vec<_> = self.running[start..].iter().chain([&script]).map(|&id| self.loader.shown(id)).collect();
            let fault = Fault::new(format!("`require` goes round in a cycle: {}", ring.join(" -> ")));
            return Some(fault.help("move what these scripts share into a module that requires none of them"));
        }
        let too_deep = self.running.len() >= DEEPEST_REQUIRE;
        too_deep.then(|| Fault::new(format!("`require` is nested more than {DEEPEST_REQUIRE} deep")))
    }
}

impl Sandbox {
    /// What `script` returns. It runs only the first time, and with no arguments, as a main program does.
    pub(super) fn run(&self, lua: &Lua, script: ScriptId) -> mlua::Result<Value> {
        self.run_with(lua, script, ())
    }

    fn run_with(&self, lua: &Lua, script: ScriptId, arguments: impl IntoLuaMulti) -> mlua::Result<Value> {
        let (label, text) = {
            let mut modules = self.0.modules.borrow_mut();
            if let Some(result) = modules.results.get(&script) {
                return result.clone();
            }
            if let Some(fault) = modules.objection(script) {
                return Err(mlua::Error::external(fault));
            }
            modules.running.push(script);
            (modules.new_label(script), modules.loader.text(script).to_owned())
        };
        // Stock Lua skips a first line such as `#!/usr/bin/lua` in a file.
        let code = if text.starts_with('#') { text.trim_start_matches(|letter| letter != '\n') } else { &text };
        let (meter, name) = (&self.0.meter, format!("@{label}"));
        let is_shipped = self.0.modules.borrow().loader.is_shipped(script);
        let chunk = if is_shipped {
            compile_once(lua, meter, &name, code)
        } else {
            compile(lua, meter, &name, code.as_bytes())
        };
        let result = chunk.and_then(|chunk| {
            chunk.set_environment(self.0.environment.clone())?;
            self.watched(|| chunk.call(arguments))
        });
        let mut modules = self.0.modules.borrow_mut();
        let result = result.map_err(|error| match error {
            mlua::Error::MemoryError(_) => modules.with_file(mlua::Error::runtime(self.0.meter.memory_error()), script),
            error => modules.with_file(error, script),
        });
        modules.running.pop();
        modules.results.insert(script, result.clone());
        result
    }

    pub(super) fn require(&self, lua: &Lua, name: Value) -> mlua::Result<Value> {
        let raise = mlua::Error::external::<Fault>;
        let Some(name) = name.as_string().map(|name| name.to_string_lossy()) else {
            return Err(raise(Fault::new(format!("`require` needs a module's name, not a {}", name.type_name()))));
        };
        let Some(&running) = self.0.modules.borrow().running.last() else {
            return Err(raise(
                Fault::new("`require` works only while the scripts are loading").help("move it to the top of the file"),
            ));
        };
        self.charge(REQUIRE_COST)?;
        let from = self.calling_line(lua).map_or(running, |(script, _)| script);
        let is_library = LIBRARIES.contains(&name.as_str());
        let require = if is_library { Loader::require_own } else { Loader::require };
        let found = require(&mut self.0.modules.borrow_mut().loader, from, &name);
        // A mod's own `table.lua` comes first, and may itself require the standard one.
        if is_library && !found.as_ref().is_ok_and(|&script| script != from) {
            return lua.globals().raw_get(name);
        }
        let script = found.map_err(raise)?;
        // A record holds this name for the file, so a replay gets the same `...`.
        let file = self.0.modules.borrow().loader.name(script).to_owned();
        Ok(match self.run_with(lua, script, (name, file))? {
            Value::Nil => Value::Boolean(true),
            value => value,
        })
    }

    /// Runs each script in a folder of the calling mod, in natural order. `take` gets its name without the ending, what
    /// it returned, and the line that returned it.
    pub fn run_folder(
        &self,
        lua: &Lua,
        folder: &str,
        mut take: impl FnMut(String, Value, Site) -> mlua::Result<()>,
    ) -> mlua::Result<()> {
        let running = self.0.modules.borrow().running.last().copied();
        let from = self.calling_line(lua).map(|(script, _)| script).or(running);
        let from = from.ok_or_else(|| mlua::Error::runtime("files are read only while the scripts are loading"))?;
        self.charge(REQUIRE_COST)?;
        let found = self.0.modules.borrow_mut().loader.scripts_in(from, folder);
        for (name, script) in found.map_err(mlua::Error::external)? {
            self.charge(REQUIRE_COST)?;
            let returned = self.run(lua, script)?;
            let site = self.0.modules.borrow().site_of_return(script);
            take(name, returned, site)?;
        }
        Ok(())
    }

    /// The text of the script that is being run, if that is the first of a mod, and not one that was required.
    pub fn running_first_script(&self) -> Option<String> {
        let modules = self.0.modules.borrow();
        let [script] = modules.running[..] else { return None };
        Some(modules.loader.text(script).to_owned())
    }

    /// The innermost line of a script on the stack.
    pub(super) fn calling_line(&self, lua: &Lua) -> Option<(ScriptId, u32)> {
        const DEEPEST: usize = 40;
        let modules = self.0.modules.borrow();
        let line_of = |frame: &mlua::debug::Debug| {
            Some((modules.script_of(&frame.source().source?)?, frame.current_line()? as u32))
        };
        (0..DEEPEST).map_while(|level| lua.inspect_stack(level, line_of)).flatten().next()
    }
}
