//! Globals that other Luas have and this one has not. They read as nil, so that a library can test for them.

/// The parts of stock Lua that reach outside the game.
const WITHHELD: [&str; 7] = ["io", "os", "debug", "package", "dofile", "loadfile", "warn"];

/// The globals of other versions and hosts of Lua, with what to do in their place.
const OF_OTHER_LUAS: [(&[&str], &str); 10] = [
    (&["unpack"], "did you mean `table.unpack`?"),
    (&["loadstring"], "did you mean `load`?"),
    (&["setfenv", "getfenv"], "set `_ENV`, or give `load` an environment"),
    (&["module"], "end the file with `return` and a table of its functions"),
    (&["newproxy"], "use a table with a metatable"),
    (&["gcinfo"], "scripts cannot watch the garbage collector"),
    (&["bit", "bit32"], "use the operators `&`, `|`, `~`, `<<` and `>>`"),
    (&["arg"], "a function's further arguments are `...`"),
    (&["typeof"], "did you mean `type`?"),
    (
        &["jit", "ffi", "love", "lovr", "ngx", "vim", "minetest", "playdate", "_TEST", "_PROMPT"],
        "it belongs to another program that runs Lua",
    ),
];

/// These are also common names for a script's own variables.
const PLAIN_WORDS: [&str; 5] = ["arg", "bit", "debug", "module", "package"];

pub fn is_of_another_lua(name: &str) -> bool {
    OF_OTHER_LUAS.iter().any(|(names, _)| names.contains(&name))
}

pub fn is_absent(name: &str) -> bool {
    WITHHELD.contains(&name) || is_of_another_lua(name)
}

/// Help for Lua's `message` about using one of these names, such as "attempt to call a nil value (global 'unpack')".
pub fn help(message: &str, line: &str) -> Option<String> {
    let (kind, name) = message.strip_suffix("')")?.split_once(" a nil value (")?.1.split_once(" '")?;
    let is_the_global = match kind {
        "global" => true,
        "field" => line.contains(&format!("_G.{name}")),
        // As after `local os = os`.
        _ => matches!(kind, "local" | "upvalue") && !PLAIN_WORDS.contains(&name),
    };
    if !is_the_global {
        return None;
    }
    if WITHHELD.contains(&name) {
        return Some(format!(
            "`{name}` is not available to mods: a script cannot reach files, processes or the clock; `require` loads \
             another script"
        ));
    }
    let (_, instead) = OF_OTHER_LUAS.iter().find(|(names, _)| names.contains(&name))?;
    Some(format!("this is Lua 5.4, which has no `{name}`: {instead}"))
}
