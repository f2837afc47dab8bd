//! Help for Lua's own messages, which say what is wrong but not what to do.

use mlua::{Table, Value};

use super::absent;
use super::budget::Stop;
use crate::fault::closest;

/// What to do about `message`, which is about the source line `line`.
pub fn hint(message: &str, line: &str, globals: &Table) -> Option<String> {
    if let Some(stop) = Stop::ALL.into_iter().find(|stop| message.ends_with(stop.message())) {
        return Some(stop.help().to_owned());
    }
    let near = message.rsplit_once(" near '").map_or("", |(_, token)| token.trim_end_matches('\''));
    let help = match near {
        "!" => "Lua writes `~=` for \"is not equal to\", and `not` for \"not\"",
        "+" | "-" | "*" | "/" | ".." if line.contains(&format!("{near}=")) => {
            return Some(format!("Lua has no `{near}=`: write `x = x {near} y`"));
        }
        _ if near.starts_with("<\\") && !line.is_ascii() => {
            "outside strings and comments, use only ASCII: look for curly quotes, long dashes and unusual spaces"
        }
        _ if message.contains("stack overflow") => Stop::TooDeep.help(),
        _ if message.contains("binary chunk") => "a mod must be Lua source text, not bytecode",
        _ if message.contains("attempt to compare") && message.contains("function") => {
            "to get a function's result, call it with brackets, as in `game.score()`"
        }
        _ => return absent::help(message, line).or_else(|| about_field(message, line, globals)),
    };
    Some(help.to_owned())
}

/// Help for a misspelt or uncalled function of a global table, as in `board.sett(...)` or `game.score + 1`.
fn about_field(message: &str, line: &str, globals: &Table) -> Option<String> {
    let (problem, field) = message.strip_suffix("')")?.split_once(" (field '")?;
    let is_in_name = |letter: char| letter.is_ascii_alphanumeric() || matches!(letter, '_' | '.');
    let mut paths = line.split(|letter| !is_in_name(letter)).filter_map(|path| path.split_once('.'));
    let (owner, _) = paths.find(|(_, rest)| rest.split('.').next() == Some(field))?;
    let table: Table = globals.raw_get(owner).ok()?;
    if problem.ends_with("a function value") {
        return Some(format!("`{owner}.{field}` is a function: did you mean `{owner}.{field}()`?"));
    }
    if !problem.ends_with("a nil value") {
        return None;
    }
    const MOST_SEARCHED: usize = 200;
    let mut known: Vec<String> =
        table.pairs::<String, Value>().take(MOST_SEARCHED).flatten().map(|(name, _)| name).collect();
    known.sort();
    Some(match closest(field, known.iter().map(String::as_str)) {
        Some(near) => format!("did you mean `{owner}.{near}`?"),
        None => format!("`{owner}` has only `{}`", known.join("`, `")),
    })
}

/// The line where a block begins that the file never ends. Lua blames the end of the file, which helps nobody.
pub fn unclosed_line(message: &str) -> Option<u32> {
    message.strip_suffix(") near <eof>")?.rsplit_once(" at line ")?.1.parse().ok()
}
