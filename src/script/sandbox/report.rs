//! Turns what Lua and mlua say about an error into a [`Fault`] that blames the right line.

use mlua::{Error, Lua, Value};

use super::Sandbox;
use super::hints::{hint, unclosed_line};
use super::meter::PRELUDE;
use super::modules::Modules;
use crate::fault::{Fault, Site};
use crate::files::ScriptId;

const TRACEBACK: &str = "stack traceback:\n";
const HELP: &str = "\nhelp: ";
const LONGEST_MESSAGE: usize = 2_000;
const LONGEST_QUOTE: usize = 200;
const MOST_FRAMES: usize = 8;
/// In Lua instructions, for an error of the host's that a script catches.
const DESCRIBING_COST: u64 = 1_000;

/// A line of a script on the stack.
#[derive(Clone, PartialEq)]
struct TracedLine {
    script: ScriptId,
    line: u32,
    /// Such as ` in function 'burst'`, or empty.
    function: String,
}

/// Text from a script, cut to `longest` bytes, with nothing in it that could command a terminal.
pub fn printable(text: &[u8], longest: usize) -> String {
    let shown = String::from_utf8_lossy(&text[..text.len().min(longest)]);
    let shown = shown.replace(|letter: char| letter.is_control() && !matches!(letter, '\n' | '\t'), "\u{fffd}");
    if text.len() > longest { shown + "..." } else { shown }
}

/// Splits `chunk:line: rest`.
fn split_position(text: &str) -> Option<(&str, u32, &str)> {
    let (chunk, rest) = text.split_once(':')?;
    let (line, rest) = rest.split_once(':')?;
    Some((chunk, line.parse().ok()?, rest.strip_prefix(' ').unwrap_or(rest)))
}

impl Modules {
    /// Takes the positions off the front of a message. An error that was caught and raised again has several.
    fn positions<'a>(&self, mut message: &'a str) -> (Vec<TracedLine>, &'a str) {
        let mut frames = Vec::new();
        while let Some((chunk, line, rest)) = split_position(message) {
            match self.labels.get(chunk) {
                Some(&script) => frames.push(TracedLine { script, line, function: String::new() }),
                // The host's own Lua code has a name in brackets, and is never to blame.
                None if chunk.starts_with('(') && chunk != "(load)" => {}
                None => break,
            }
            message = rest;
        }
        frames.reverse();
        (frames, message)
    }

    fn frames(&self, traceback: &str) -> Vec<TracedLine> {
        let frames = traceback.lines().filter_map(|line| {
            let (chunk, line, place) = split_position(line.trim_start())?;
            let name = place.split('\'').nth(1).filter(|name| !matches!(*name, "?" | "for iterator" | "before"));
            let function = name.map(|name| format!(" in function '{}'", printable(name.as_bytes(), LONGEST_QUOTE)));
            Some(TracedLine { script: *self.labels.get(chunk)?, line, function: function.unwrap_or_default() })
        });
        frames.collect()
    }

    /// Names `script` in the errors of its loading that may have no line.
    pub fn with_file(&self, error: Error, script: ScriptId) -> Error {
        let message = match &error {
            Error::SyntaxError { message, .. } | Error::RuntimeError(message) => message,
            _ => return error,
        };
        if message.contains(TRACEBACK) && matches!(error, Error::RuntimeError(_)) || split_position(message).is_some() {
            return error;
        }
        let first_line = message.lines().next().unwrap_or_default();
        Error::external(explained(first_line).within(format!("cannot load `{}`", self.loader.shown(script))))
    }
}

/// A fault from the words of an error, with the help that they carry.
fn explained(message: &str) -> Fault {
    let message = printable(message.as_bytes(), LONGEST_MESSAGE);
    match message.split_once(HELP) {
        Some((message, help)) => Fault::new(message).help(help),
        None if message.starts_with("table: 0x") => Fault::new("`error` was called with a table, not a message"),
        None => Fault::new(message),
    }
}

/// How many lines down `field = ` stands in the call that starts on the first, which ends where the indentation does.
fn line_of_field<'a>(lines: impl Iterator<Item = &'a str> + Clone, field: &str) -> Option<usize> {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let outer = indent(lines.clone().next()?);
    let mut call =
        lines.enumerate().take_while(|&(down, line)| down == 0 || line.trim().is_empty() || indent(line) > outer);
    call.position(|(_, line)| {
        let starts_word = |&(at, _): &(usize, &str)| {
            !line[..at].ends_with(|mark: char| mark.is_alphanumeric() || "_.".contains(mark))
        };
        line.match_indices(field)
            .filter(starts_word)
            .any(|(at, _)| line[at + field.len()..].trim_start().starts_with('='))
    })
}

impl Sandbox {
    /// The fault that an error stands for: the one that a host function raised, or one made from Lua's message.
    pub fn fault(&self, error: Error) -> Fault {
        let (mut fault, mut frames) = self.unwrap(&error);
        let modules = self.0.modules.borrow();
        // A shipped module seldom fails by itself, so the mod's line that called it gets the blame.
        let blamed = frames.iter().find(|frame| !modules.loader.is_shipped(frame.script)).or(frames.first());
        fault = fault.at(blamed.map(|frame| modules.site(frame.script, frame.line)));
        frames.dedup();
        let is_news = |frame: &TracedLine| Some(modules.site(frame.script, frame.line)) != fault.0.site;
        if fault.0.traceback.is_empty() && frames.iter().any(is_news) {
            let line = |frame: &TracedLine| format!("{}{}", modules.site(frame.script, frame.line), frame.function);
            fault.0.traceback = frames.iter().map(line).collect();
            if frames.len() > MOST_FRAMES {
                fault.0.traceback.splice(MOST_FRAMES - 3..frames.len() - 2, ["...".to_owned()]);
            }
        }
        let mut fault = self.quote(fault);
        let line = fault.0.source_line.as_deref().unwrap_or_default();
        let help = fault.0.help.clone().or_else(|| hint(fault.message(), line, &self.0.globals));
        fault.0.help = help.map(|help| printable(help.as_bytes(), LONGEST_MESSAGE));
        fault.0.message = printable(fault.message().as_bytes(), LONGEST_MESSAGE);
        fault
    }

    /// Fills in the source line of a fault that has a site, and moves the site down to its field if it has one.
    pub fn quote(&self, mut fault: Fault) -> Fault {
        let modules = self.0.modules.borrow();
        let details = &mut *fault.0;
        if let (Some(site), None) = (&mut details.site, &details.source_line) {
            let text = self.script_at(site).map_or("", |script| modules.loader.text(script));
            let mut lines = text.lines().skip((site.line as usize).wrapping_sub(1));
            let down = details.field.take().and_then(|field| line_of_field(lines.clone(), &field)).unwrap_or(0);
            site.line += down as u32;
            let line = lines.nth(down).map(str::trim).filter(|line| !line.is_empty());
            details.source_line = line.map(|line| printable(line.as_bytes(), LONGEST_QUOTE));
        }
        fault
    }

    fn script_at(&self, site: &Site) -> Option<ScriptId> {
        let modules = self.0.modules.borrow();
        modules.labels.values().copied().filter(|&script| modules.loader.shown(script) == site.file).max()
    }

    pub fn is_shipped(&self, site: &Site) -> bool {
        self.script_at(site).is_some_and(|script| self.0.modules.borrow().loader.is_shipped(script))
    }

    /// The name of the mod that `site` lies in, if only `require` has brought that in.
    pub fn required_at(&self, site: Option<&Site>) -> Option<String> {
        let site = site.filter(|_| self.0.modules.borrow().loader.has_required_mods())?;
        self.0.modules.borrow().loader.required_as(self.script_at(site)?).map(String::from)
    }

    /// The innermost cause of an error, and the scripts' frames at that moment, innermost first.
    fn unwrap(&self, mut error: &Error) -> (Fault, Vec<TracedLine>) {
        let modules = self.0.modules.borrow();
        let (mut frames, mut argument) = (Vec::new(), None);
        let text = loop {
            error = match error {
                Error::CallbackError { traceback, cause } => {
                    frames = Some(modules.frames(traceback)).filter(|inner| !inner.is_empty()).unwrap_or(frames);
                    cause
                }
                Error::WithContext { cause, .. } => cause,
                Error::BadArgument { pos, cause, .. } => {
                    argument = Some(*pos);
                    cause
                }
                Error::ExternalError(inner) => match (inner.downcast_ref::<Fault>(), inner.downcast_ref::<Error>()) {
                    (Some(fault), _) => return (fault.clone(), frames),
                    (_, Some(inner)) => inner,
                    _ => break inner.to_string(),
                },
                Error::RuntimeError(message) | Error::SyntaxError { message, .. } => break message.clone(),
                Error::MemoryError(_) => break self.0.meter.memory_error(),
                Error::FromLuaConversionError { from, to, .. } => {
                    break format!("{} expected, got {from}", lua_type(to));
                }
                other => break other.to_string(),
            };
        };
        let (message, traceback) = text.split_once(TRACEBACK).unwrap_or((&text, ""));
        frames = Some(modules.frames(traceback)).filter(|inner| !inner.is_empty()).unwrap_or(frames);
        let (mut named, message) = modules.positions(message.trim_end());
        // `error(message, 2)` names a frame further out, and so excuses those inside it.
        let same = |a: &TracedLine, b: &TracedLine| (a.script, a.line) == (b.script, b.line);
        if let Some(start) = named.last().and_then(|outer| frames.iter().position(|frame| same(frame, outer))) {
            named.pop();
            frames.drain(..start);
        }
        named.append(&mut frames);
        // A syntax error is the fault of its own file, whoever required it.
        let own_line = named.first_mut().filter(|_| matches!(error, Error::SyntaxError { .. })).map(|frame| {
            frame.line = unclosed_line(message).unwrap_or(frame.line);
            modules.site(frame.script, frame.line)
        });
        let fault = explained(message).at(own_line);
        (argument.into_iter().fold(fault, |fault, at| fault.within(format!("bad argument #{at}"))), named)
    }

    /// An error as a script's `pcall` gets it: a string, in the form that [`Self::fault`] reads if it is raised again.
    pub(super) fn describe(&self, lua: &Lua, problem: Value) -> mlua::Result<Value> {
        let text = match &problem {
            Value::Error(error) => {
                self.charge(DESCRIBING_COST)?;
                let (fault, frames) = self.unwrap(error);
                let modules = self.0.modules.borrow();
                let position = frames.first().and_then(|frame| {
                    let (label, _) = modules.labels.iter().find(|&(_, &script)| script == frame.script)?;
                    Some(format!("{label}:{}: ", frame.line))
                });
                let help = fault.0.help.as_ref().map(|help| format!("{HELP}{help}"));
                format!("{}{}{}", position.unwrap_or_default(), fault.message(), help.unwrap_or_default())
            }
            Value::String(text) if text.as_bytes().starts_with(PRELUDE.as_bytes()) => {
                let text = text.to_string_lossy();
                split_position(&text).map_or(text.as_str(), |(_, _, rest)| rest).to_owned()
            }
            _ => return Ok(problem),
        };
        lua.create_string(text).map(Value::String)
    }
}

/// A Rust type that mlua failed to convert to, in a modder's words.
fn lua_type(rust_type: &str) -> &str {
    match rust_type {
        "i8" | "i16" | "i32" | "i64" | "isize" | "u8" | "u16" | "u32" | "u64" | "usize" => "integer",
        "f32" | "f64" => "number",
        "String" | "str" | "&str" | "BorrowedStr" => "string",
        list if list.starts_with("Vec") => "list",
        other => other,
    }
}
