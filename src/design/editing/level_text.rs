//! Changes some fields in the text of a level's file, and leaves every other letter as its author wrote it.

use std::ops::Range;

use crate::design::lua_text::{INDENT, level_field, rank};
use crate::lua_tokens::Token::{self, Mark, Quoted, Word};
use crate::lua_tokens::split;
use crate::rules::Data;

/// The table that a file returns.
struct Table<'s> {
    /// Just after its `{`.
    start: usize,
    entries: Vec<Entry<'s>>,
}

struct Entry<'s> {
    name: Option<&'s str>,
    range: Range<usize>,
    /// Just after its comma, if it has one.
    comma_end: Option<usize>,
    /// It holds no comment and computes nothing, so its value says all that it does.
    is_plain: bool,
}

/// Whether the text ends with `return { ... }`, so that its fields can be found.
pub fn has_a_table(text: &str) -> bool {
    Table::of(text).is_some()
}

/// `text` with one field set, or with `None` taken away. What was more than a plain value stays, as a comment.
pub fn with_field(text: &str, name: &str, value: Option<&Data>) -> Option<String> {
    let table = Table::of(text)?;
    // Of two with one name, Lua takes the last.
    match (table.entries.iter().rfind(|entry| entry.name == Some(name)), value) {
        (Some(entry), _) => Some(replaced(text, entry, name, value)),
        (None, Some(value)) => Some(added(text, &table, name, value)),
        (None, None) => Some(text.to_owned()),
    }
}

fn replaced(text: &str, entry: &Entry, name: &str, value: Option<&Data>) -> String {
    let indent = indent_at(text, entry.range.start);
    let old_lines = text[entry.range.clone()].lines().filter(|_| !entry.is_plain);
    let comment: String =
        old_lines.map(|line| format!("-- {}\n{indent}", line.strip_prefix(indent).unwrap_or(line))).collect();
    let before = format!("{}{comment}", &text[..entry.range.start]);
    if let Some(value) = value {
        return format!("{before}{}{}", level_field(name, value, indent), &text[entry.range.end..]);
    }
    // A comment may stand between the value and its comma.
    let between = entry.comma_end.map_or("", |end| text[entry.range.end..end - 1].trim_matches(is_blank));
    let after = format!("{between}{}", text[entry.comma_end.unwrap_or(entry.range.end)..].trim_start_matches(is_blank));
    match (before.trim_end_matches(is_blank), after.strip_prefix('\n')) {
        (lines_before, Some(lines_after)) if lines_before.ends_with('\n') => format!("{lines_before}{lines_after}"),
        _ => before + &after,
    }
}

fn added(text: &str, table: &Table, name: &str, value: &Data) -> String {
    let earlier = table.entries.iter().rfind(|entry| entry.name.is_some_and(|other| rank(other) <= rank(name)));
    let (end, comma) = match earlier {
        Some(Entry { comma_end: Some(end), .. }) => (*end, ""),
        Some(entry) => (entry.range.end, ","),
        None => (table.start, ""),
    };
    let (before, rest) = text.split_at(end);
    let (rest_of_line, later_lines) = rest.split_at(rest.find('\n').unwrap_or(rest.len()));
    let remark = rest_of_line.trim_start();
    if remark.is_empty() || (remark.starts_with("--") && !remark.starts_with("--[")) {
        let indent = earlier.or(table.entries.first()).map_or("", |entry| indent_at(text, entry.range.start));
        let indent = if indent.is_empty() { INDENT } else { indent };
        format!("{before}{comma}{rest_of_line}\n{indent}{},{later_lines}", level_field(name, value, indent))
    } else {
        format!("{before}{comma} {},{rest}", level_field(name, value, indent_at(text, end)))
    }
}

fn is_blank(letter: char) -> bool {
    letter == ' ' || letter == '\t'
}

/// The blanks that start the line in which `place` lies.
fn indent_at(text: &str, place: usize) -> &str {
    let line = &text[text[..place].rfind('\n').map_or(0, |end| end + 1)..];
    &line[..line.len() - line.trim_start_matches(is_blank).len()]
}

/// How much deeper in brackets and blocks a token leads.
fn nesting(token: Token) -> i32 {
    match token {
        Mark("{" | "(" | "[") | Word("function" | "if" | "do" | "repeat") => 1,
        Mark("}" | ")" | "]") | Word("end" | "until") => -1,
        _ => 0,
    }
}

impl<'s> Table<'s> {
    fn of(text: &'s str) -> Option<Self> {
        let mut depth = 0;
        // Each with the depth before it.
        let with_depth = |(token, _): (Token<'s>, u32)| {
            depth += nesting(token);
            (token, depth - nesting(token))
        };
        let tokens: Vec<(Token, i32)> = split(text).into_iter().map(with_depth).collect();
        let tokens = tokens.strip_suffix(&[(Mark(";"), 0)]).unwrap_or(&tokens);
        let returned = tokens.iter().rposition(|&token| token == (Word("return"), 0))?;
        let [(open @ Mark("{"), _), inside @ .., (Mark("}"), 1)] = &tokens[returned + 1..] else { return None };
        if inside.iter().any(|&(_, depth)| depth == 0) {
            return None;
        }
        let entries = inside.split_inclusive(|token| matches!(token, (Mark("," | ";"), 1)));
        Some(Self { start: open.range_in(text).end, entries: entries.filter_map(|it| Entry::of(text, it)).collect() })
    }
}

impl<'s> Entry<'s> {
    fn of(text: &str, tokens: &[(Token<'s>, i32)]) -> Option<Self> {
        let (tokens, comma) = match tokens {
            [tokens @ .., (comma @ Mark("," | ";"), 1)] => (tokens, Some(comma)),
            _ => (tokens, None),
        };
        let tokens: Vec<Token> = tokens.iter().map(|&(token, _)| token).collect();
        let name = match tokens[..] {
            [Word(name), Mark("="), ..] => Some(name),
            [Mark("["), Quoted(name), Mark("]"), Mark("="), ..] => Some(name.trim_matches(['"', '\''])),
            _ => None,
        };
        let is_plain = tokens.windows(2).all(|pair| {
            let between = &text[pair[0].range_in(text).end..pair[1].range_in(text).start];
            between.trim().is_empty() && (pair[1] == Mark("=") || is_literal(pair[0]))
        });
        let last = *tokens.last()?;
        Some(Self {
            name,
            range: tokens[0].range_in(text).start..last.range_in(text).end,
            comma_end: comma.map(|comma| comma.range_in(text).end),
            is_plain: is_plain && is_literal(last),
        })
    }
}

fn is_literal(token: Token) -> bool {
    match token {
        Word(word) => matches!(word, "true" | "false") || word.starts_with(|first: char| first.is_ascii_digit()),
        Mark(mark) => matches!(mark, "{" | "}" | "[" | "]" | "," | ";" | "=" | "-" | "."),
        Quoted(_) => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_sets(name: &str, value: Option<i64>, before: &str, after: &str) {
        assert_eq!(with_field(before, name, value.map(Data::Int).as_ref()).as_deref(), Some(after));
    }

    #[test]
    fn a_field_is_changed_where_it_stands() {
        assert_sets(
            "moves",
            Some(9),
            "-- Mine\nreturn {\n\tmoves=5, -- few\n}",
            "-- Mine\nreturn {\n\tmoves = 9, -- few\n}",
        );
        assert_sets(
            "moves",
            Some(9),
            "return { ['moves'] = 5; data = { moves = 1 } };",
            "return { moves = 9; data = { moves = 1 } };",
        );
        assert_sets(
            "moves",
            Some(9),
            "return { data = { f = function(a, b) return a, b end }, moves = 5 }",
            "return { data = { f = function(a, b) return a, b end }, moves = 9 }",
        );
    }

    #[test]
    fn a_new_field_follows_those_that_belong_before_it() {
        assert_sets(
            "moves",
            Some(9),
            "return {\n    title = 'A' -- why\n}",
            "return {\n    title = 'A', -- why\n    moves = 9,\n}",
        );
        assert_sets(
            "moves",
            Some(9),
            "return {\n  -- Why\n  board = 'R',\n}",
            "return {\n  moves = 9,\n  -- Why\n  board = 'R',\n}",
        );
        assert_sets("moves", Some(9), "return { title = 'A' }", "return { title = 'A', moves = 9, }");
    }

    #[test]
    fn a_field_goes_with_its_line_but_not_its_comment() {
        assert_sets("moves", None, "return {\n  moves = 5,\n  time = 1,\n}", "return {\n  time = 1,\n}");
        assert_sets("moves", None, "return {\n  moves = 5, -- few\n}", "return {\n  -- few\n}");
    }

    #[test]
    fn what_was_computed_or_explained_stays_as_a_comment() {
        assert_sets(
            "moves",
            Some(9),
            "local few = 5\nreturn {\n  moves = few,\n}",
            "local few = 5\nreturn {\n  -- moves = few\n  moves = 9,\n}",
        );
        assert_sets(
            "stars",
            None,
            "return {\n  stars = {\n    1, -- easy\n  },\n}",
            "return {\n  -- stars = {\n  --   1, -- easy\n  -- }\n}",
        );
    }

    #[test]
    fn a_table_that_is_built_elsewhere_is_not_found() {
        for text in ["local level = {}\nreturn level", "return make { moves = 5 }", "return {} or {}", "", "return {"] {
            assert!(!has_a_table(text), "{text}");
        }
    }
}
