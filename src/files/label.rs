//! A mod's `id`, `version` and `author`. They are read from the text of its first script, so that they are known before
//! it runs, and even when it does not.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use crate::fault::{Fault, Result};
use crate::lua_tokens::Token::{self, Mark, Quoted, Word};
use crate::lua_tokens::split;

const LONGEST_ID: usize = 40;
/// Of a version or an author, in characters.
const LONGEST_SHOWN: usize = 80;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Label {
    pub id: Option<String>,
    pub version: Option<String>,
    pub author: Option<String>,
}

/// `None` for `false`. It is shared, since a script may name one long constant any number of times.
type Value = Option<Rc<str>>;

/// One field of a label, as a `rules.game` has it.
struct Written<'s> {
    field: &'s str,
    value: Value,
    /// From its name to its comma.
    range: Range<usize>,
}

impl Label {
    pub const FIELDS: [&str; 3] = ["id", "version", "author"];

    pub fn read(script: &str) -> Self {
        let written = written_in(script);
        let last = |field| written.iter().rfind(|it| it.field == field)?.value.as_deref();
        let shown = |text: &str| text.chars().filter(|letter| !letter.is_control()).take(LONGEST_SHOWN).collect();
        Self {
            id: last("id").filter(|id| is_id(id)).map(String::from),
            version: last("version").map(shown),
            author: last("author").map(shown),
        }
    }

    /// With an id that recalls `title`, and that no other mod is likely to have.
    pub fn fresh(title: &str) -> Self {
        const RANDOM_DIGITS: usize = 6;
        let words = title.split(|mark: char| !mark.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let mut id: String = words.map(|word| word.to_ascii_lowercase() + "-").collect();
        id.truncate(LONGEST_ID - RANDOM_DIGITS);
        id += &format!("{:08x}", rand::random::<u32>())[..RANDOM_DIGITS];
        Self { id: Some(id), ..Self::default() }
    }

    /// Fails unless [`Self::read`] has seen what the running `script` now gives for `field`.
    pub fn confirm(script: &str, field: &str, given: &str) -> Result<()> {
        if field == "id" && !is_id(given) {
            let rule = format!("an id is up to {LONGEST_ID} lower-case letters, digits, `_` and `-`");
            return Err(Fault::new(format!("{given:?} cannot be an `id`")).help(rule).in_field(field));
        }
        // Lua reads the version 1.10 as 1.1.
        let is_same = |value: &str| {
            value == given || value.len() <= LONGEST_SHOWN && value.parse().is_ok_and(|it: f64| given.parse() == Ok(it))
        };
        if written_in(script).iter().any(|it| it.field == field && it.value.as_deref().is_some_and(is_same)) {
            return Ok(());
        }
        let fault = Fault::new(format!("`{field}` is read before the mod runs, so it cannot be worked out"));
        Err(fault.help(format!("write it out, as in `rules.game {{ {field} = {given:?} }}`")).in_field(field))
    }
}

/// `script` with no `id`, if it has one.
pub(super) fn without_id(script: &str) -> Option<String> {
    let mut text = script.to_owned();
    for id in written_in(script).into_iter().rev().filter(|it| it.field == "id") {
        let start = text[..id.range.start].trim_end_matches([' ', '\t']).len();
        let is_a_whole_line = text[..start].ends_with('\n') && text[id.range.end..].starts_with('\n');
        text.replace_range(start..id.range.end + usize::from(is_a_whole_line), "");
    }
    (text != script).then_some(text)
}

fn is_id(text: &str) -> bool {
    let is_allowed = |letter: u8| letter.is_ascii_lowercase() || letter.is_ascii_digit() || b"_-".contains(&letter);
    (1..=LONGEST_ID).contains(&text.len()) && text.bytes().all(is_allowed)
}

fn written_in(script: &str) -> Vec<Written<'_>> {
    let tokens: Vec<Token> = split(script).into_iter().map(|(token, _line)| token).collect();
    let mut constants = BTreeMap::new();
    let mut found = Vec::new();
    // How many brackets are open, counting from that of the table given to `rules.game`.
    let mut depth = 0;
    for (place, token) in tokens.iter().enumerate() {
        let (before, after) = (&tokens[..place], &tokens[place + 1..]);
        match (token, before, after) {
            (Mark("{"), [.., Word("rules"), Mark("."), Word("game")], _)
            | (Mark("{"), [.., Word("rules"), Mark("."), Word("game"), Mark("(")], _) => depth = 1,
            (Mark("{" | "(" | "["), ..) if depth > 0 => depth += 1,
            (Mark("}" | ")" | "]"), ..) if depth > 0 => depth -= 1,
            (
                Word(name),
                [.., Word("local")],
                [Mark("="), rest @ ..] | [Mark("<"), Word("const"), Mark(">"), Mark("="), rest @ ..],
            ) => {
                constants.insert(*name, value_at(rest, &constants).and_then(|(value, _)| value));
            }
            (Word(field), [.., Mark("{" | "," | ";")], [Mark("="), rest @ ..])
                if depth == 1 && Label::FIELDS.contains(field) =>
            {
                let Some((value, length)) = value_at(rest, &constants) else { continue };
                let last = match rest.get(length) {
                    Some(comma @ Mark("," | ";")) => *comma,
                    Some(Mark("}")) => rest[length - 1],
                    _ => continue,
                };
                found.push(Written { field, value, range: token.range_in(script).start..last.range_in(script).end });
            }
            _ => {}
        }
    }
    found
}

/// The string, the number, the `false` or the local constant that `tokens` start with, and how many of them it takes.
fn value_at(tokens: &[Token], constants: &BTreeMap<&str, Value>) -> Option<(Value, usize)> {
    let is_number = |word: &str| word.bytes().all(|digit| digit.is_ascii_digit());
    Some(match tokens {
        [Quoted(text), ..] => (Some(unquoted(text)?.into()), 1),
        [Word(whole), Mark("."), Word(part), ..] if is_number(whole) => (Some(format!("{whole}.{part}").into()), 3),
        [Word(whole), ..] if is_number(whole) => (Some((*whole).into()), 1),
        [Word("false"), ..] => (None, 1),
        [Word(name), ..] => (Some(constants.get(name)?.clone()?), 1),
        _ => return None,
    })
}

/// Of Lua's escapes it knows those for quotes, for the backslash and for Unicode.
fn unquoted(written: &str) -> Option<String> {
    if let Some(long) = written.strip_prefix("[[") {
        return long.strip_suffix("]]").map(String::from);
    }
    let mut letters = written.get(1..written.len() - 1)?.chars();
    let mut text = String::new();
    while let Some(letter) = letters.next() {
        text.push(match letter {
            '\\' if letters.as_str().starts_with("u{") => {
                let digits: String = letters.by_ref().skip("u{".len()).take_while(|&digit| digit != '}').collect();
                char::from_u32(u32::from_str_radix(&digits, 16).ok()?)?
            }
            '\\' => letters.next()?,
            _ => letter,
        });
    }
    Some(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn id_in(script: &str) -> Option<String> {
        Label::read(script).id
    }

    #[test]
    fn a_label_is_read_however_it_is_laid_out() {
        let script = r#"
            local VERSION <const> = 1.10 -- rules.game { id = "comment" }
            rules.game({ goals = { { id = "inner" } }; id = 'frost_2', title = "id = 'text'" })
            rules.game { version = VERSION, author = "Zo\u{eb} \"Z\"" }
            rules.level("1", { id = "level" })"#;
        let [id, version, author] = ["frost_2", "1.10", "Zoë \"Z\""].map(|text| Some(text.to_owned()));
        assert_eq!(Label::read(script), Label { id, version, author });
        assert_eq!(Label::confirm(script, "version", "1.1"), Ok(()));
        assert_eq!(id_in("rules.game { id = 'a' } rules.game { id = [[b]] }").unwrap(), "b");
        assert_eq!(id_in("rules.game { id = 'a', title = 'a script that stops ha").unwrap(), "a");
    }

    #[test]
    fn what_is_worked_out_or_is_no_id_is_not_read() {
        for value in ["'a' .. 'b'", "name", "false", "'Frost'", "''", "'../x'", "'", "\"é"] {
            assert_eq!(id_in(&format!("rules.game {{ id = {value} }}")), None, "{value}");
        }
        let fault = Label::confirm("rules.game { id = 'a' .. 'b' }", "id", "ab").unwrap_err();
        assert!(fault.to_string().contains("rules.game { id = \"ab\" }"), "{fault}");
    }

    #[test]
    fn an_id_is_dropped_and_all_else_stays() {
        for (with, without) in [
            ("rules.game { id = 'a', title = 'A' }", "rules.game { title = 'A' }"),
            ("rules.game { title = 'A', id = 'a' }", "rules.game { title = 'A', }"),
            ("rules.game {\n  id = 'a',\n  version = 1,\n}", "rules.game {\n  version = 1,\n}"),
        ] {
            assert_eq!(without_id(with).unwrap(), without);
            assert_eq!(without_id(without), None);
        }
    }

    #[test]
    fn any_title_gives_an_id() {
        for title in ["", "Été à Paris!", "雪", &"long ".repeat(30)] {
            assert!(is_id(&Label::fresh(title).id.unwrap()), "{title}");
        }
        assert!(Label::fresh("Ice cave").id.unwrap().starts_with("ice-cave-"));
    }
}
