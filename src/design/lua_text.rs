//! Writes plain data as a person would: a field on each line, in one order, and the board as a picture.

use std::fmt::Write;

use crate::rules::{Data, Fields};

pub const INDENT: &str = "  ";
const LONGEST_LINE: usize = 120;
/// Words come first and pictures last. Other fields go where the empty name is.
const ORDER: [&str; 24] = [
    "title", "chapter", "hint", "theme", "gem", "kind", "side", "at", "grid", "width", "height", "gems", "moves",
    "time", "goals", "stars", "gravity", "slide", "refill", "", "data", "board", "edges", "routes",
];
const KEYWORDS: [&str; 22] = [
    "and", "break", "do", "else", "elseif", "end", "false", "for", "function", "goto", "if", "in", "local", "nil",
    "not", "or", "repeat", "return", "then", "true", "until", "while",
];

/// Where a field stands among the others, the lowest first.
pub fn rank(name: &str) -> usize {
    let place = |name: &str| ORDER.iter().position(|&known| known == name);
    place(name).or(place("")).unwrap_or(0)
}

pub fn level_file(fields: &Fields) -> String {
    let lines = in_order(fields).map(|(name, value)| format!("{INDENT}{},\n", level_field(name, value, INDENT)));
    format!("return {{\n{}}}\n", lines.collect::<String>())
}

/// `name = value`, for a line that starts with `indent`.
pub fn level_field(name: &str, value: &Data, indent: &str) -> String {
    match value {
        Data::Text(rows) if name == "board" && rows.trim().contains('\n') => {
            format!("board = {}", picture(rows, indent))
        }
        _ => entry(Some(name), value, indent),
    }
}

/// A string that Lua reads back as `text`, whatever is in it.
pub fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for letter in text.chars() {
        match letter {
            '"' | '\\' => quoted.extend(['\\', letter]),
            '\n' => quoted.push_str("\\n"),
            _ if letter.is_control() => _ = write!(quoted, "\\u{{{:x}}}", u32::from(letter)),
            _ => quoted.push(letter),
        }
    }
    quoted + "\""
}

/// A function cannot be written, and so is `nil`.
pub fn holds_a_function(value: &Data) -> bool {
    match value {
        Data::Function(_) => true,
        Data::Table(table) => entries(table).any(|(_, inner)| holds_a_function(inner)),
        _ => false,
    }
}

fn in_order(table: &Fields) -> impl Iterator<Item = (&str, &Data)> {
    let mut named: Vec<(&str, &Data)> = table.named.iter().map(|(name, value)| (name.as_str(), value)).collect();
    named.sort_by_key(|&(name, _)| rank(name));
    named.into_iter()
}

fn entries(table: &Fields) -> impl Iterator<Item = (Option<&str>, &Data)> {
    table.list.iter().map(|item| (None, item)).chain(in_order(table).map(|(name, value)| (Some(name), value)))
}

fn key(name: Option<&str>) -> String {
    let is_word = |name: &str| {
        name.starts_with(|first: char| !first.is_ascii_digit())
            && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
            && !KEYWORDS.contains(&name)
    };
    match name {
        None => String::new(),
        Some(name) if is_word(name) => format!("{name} = "),
        Some(name) => format!("[{}] = ", quoted(name)),
    }
}

/// On one line if that is short, and else with the parts of a table on lines of their own.
fn entry(name: Option<&str>, value: &Data, indent: &str) -> String {
    let line = key(name) + &inline(value);
    let fits = |line: &str, indent: &str| indent.len() + line.chars().count() + ",".len() <= LONGEST_LINE;
    let Some(table) = value.table() else { return line };
    // Records read and diff best one to a line. Numbers and cells would only make a long column.
    let is_record = |part: &Data| part.table().is_some_and(|part| !part.named.is_empty());
    let has_records = table.list.len() > 1 && table.list.iter().any(is_record);
    if fits(&line, indent) && !has_records {
        return line;
    }
    let (inner, is_packed) = (format!("{indent}{INDENT}"), table.named.is_empty() && !has_records);
    let mut lines: Vec<String> = Vec::new();
    for part in entries(table).map(|(name, part)| entry(name, part, &inner)) {
        match lines.last_mut().filter(|last| is_packed && fits(&format!("{last}, {part}"), &inner)) {
            Some(last) => *last += &format!(", {part}"),
            None => lines.push(part),
        }
    }
    let lines: String = lines.iter().map(|line| format!("{inner}{line},\n")).collect();
    format!("{}{{\n{lines}{indent}}}", key(name))
}

fn inline(value: &Data) -> String {
    match value {
        Data::Bool(flag) => flag.to_string(),
        Data::Int(i64::MIN) => "math.mininteger".into(),
        Data::Int(int) => int.to_string(),
        Data::Float(float) if float.is_finite() => format!("{float:?}"),
        Data::Float(float) if float.is_nan() => "0 / 0".into(),
        Data::Float(float) => format!("{} / 0", float.signum()),
        Data::Text(text) => quoted(text),
        Data::Function(_) => "nil".into(),
        Data::Table(table) if *table == Fields::default() => "{}".into(),
        Data::Table(table) => {
            let parts: Vec<String> = entries(table).map(|(name, part)| key(name) + &inline(part)).collect();
            format!("{{ {} }}", parts.join(", "))
        }
    }
}

/// In long brackets, with enough `=` that no kind's symbol closes them.
fn picture(rows: &str, indent: &str) -> String {
    let mut level = String::new();
    while rows.contains(&format!("]{level}]")) {
        level.push('=');
    }
    let rows = rows.lines().map(str::trim).filter(|row| !row.is_empty());
    let rows: String = rows.map(|row| format!("{indent}{INDENT}{row}\n")).collect();
    format!("[{level}[\n{rows}{indent}]{level}]")
}
