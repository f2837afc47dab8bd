//! Finds the strings in a script's source that a player may read.
//!
//! Any string is translated when it is drawn, so nothing marks them. They are told by where they stand, or else by
//! how they look. A string too many only costs a translator a glance.

use mlua::{Lua, LuaOptions, LuaString, StdLib};

use crate::language::placeholders;
use crate::lua_tokens;
use crate::lua_tokens::Token::{self, Mark, Quoted, Word};
use crate::rules::clipped;

/// The fields whose value is drawn.
const TEXT_FIELDS: [&str; 13] = [
    "title",
    "description",
    "hint",
    "chapter",
    "label",
    "value",
    "bar",
    "button",
    "detail",
    "text",
    "tip",
    "menu",
    "copy",
];
/// The functions of `fx` whose first argument is drawn.
const TEXT_FUNCTIONS: [&str; 2] = ["text", "banner"];
/// Fields and functions whose strings can look like words, but are never drawn as they stand.
const SILENT: [&str; 20] = [
    "error", "assert", "print", "require", "board", "refill", "routes", "symbol", "art", "icon", "picture", "file",
    "font", "backdrop", "author", "move", "gsub", "gmatch", "find", "__name",
];
/// After one of these, a name that was assigned to no longer says what a string is for.
const NEW_STATEMENT: [&str; 7] = ["function", "local", "return", "then", "else", "do", "end"];

#[derive(Debug, PartialEq)]
pub struct Literal {
    pub text: String,
    pub plural: Option<String>,
    pub line: u32,
    /// It is only part of what is drawn, through `..` or `format`, so no catalogue can translate it.
    pub is_fragment: bool,
}

/// What a string at some place is for.
#[derive(Clone, Copy, Default, PartialEq)]
enum Purpose {
    #[default]
    Unknown,
    Text,
    Silent,
    Plural,
}

/// The inside of a pair of brackets.
#[derive(Default)]
struct Scope {
    /// That of the item which is being read.
    purpose: Purpose,
    is_silent: bool,
    /// The literal that a `plural` here belongs to.
    first: Option<usize>,
}

pub fn find_literals(source: &str) -> Vec<Literal> {
    let Ok(lua) = Lua::new_with(StdLib::NONE, LuaOptions::default()) else { return Vec::new() };
    let (tokens, lines): (Vec<Token>, Vec<u32>) = lua_tokens::split(source).into_iter().unzip();
    let mut literals: Vec<Literal> = Vec::new();
    let (mut scope, mut outer_scopes) = (Scope::default(), Vec::new());
    let mut next = 0;
    while let Some(&token) = tokens.get(next) {
        let (before, line) = (&tokens[..next], lines[next]);
        next += 1;
        match (before, token) {
            (_, Mark("(" | "{" | "[")) => {
                let inner = scope.opening(before, token);
                outer_scopes.push(std::mem::replace(&mut scope, inner));
            }
            (_, Mark(")" | "}" | "]")) => scope = outer_scopes.pop().unwrap_or_default(),
            ([.., Word("return"), Word("false") | Quoted(_)], Mark(",")) => scope.purpose = Purpose::Text,
            (_, Mark("," | ";")) => scope.purpose = Purpose::Unknown,
            ([.., Word(name)], Mark("=")) => scope.purpose = Purpose::of_field(name),
            (_, Word(word)) if NEW_STATEMENT.contains(&word) => {
                scope = Scope { first: scope.first, ..Scope::default() }
            }
            (_, Quoted(written)) => {
                let mut text = value_of(&lua, written);
                while let [Mark(".."), Quoted(more), ..] = tokens[next..] {
                    text += &value_of(&lua, more);
                    next += 2;
                }
                let after = &tokens[next..];
                match (scope.purpose_between(before, after), scope.first) {
                    (Purpose::Plural, Some(first)) => literals[first].plural = Some(clipped(&text)),
                    (Purpose::Silent, _) => {}
                    (purpose, _) if purpose == Purpose::Text || looks_like_words(&text) => {
                        scope.first.get_or_insert(literals.len());
                        let is_fragment = is_fragment(before, after);
                        literals.push(Literal { text: clipped(&text), plural: None, line, is_fragment });
                    }
                    _ => {}
                }
            }
            _ => {}
        }
    }
    literals
}

impl Purpose {
    fn of_field(name: &str) -> Self {
        match name {
            "plural" => Self::Plural,
            _ if TEXT_FIELDS.contains(&name) => Self::Text,
            _ if SILENT.contains(&name) => Self::Silent,
            _ => Self::Unknown,
        }
    }
}

impl Scope {
    fn opening(&self, before: &[Token], bracket: Token) -> Self {
        let purpose = match (before, bracket) {
            (_, Mark("[")) => Purpose::Silent,
            ([.., Word("fx"), Mark("."), Word(name)], _) if TEXT_FUNCTIONS.contains(name) => Purpose::Text,
            ([.., Word(name)], _) if SILENT.contains(name) => Purpose::Silent,
            ([.., Mark(_) | Word("and" | "or")], _) => self.purpose,
            _ => Purpose::Unknown,
        };
        let is_silent = self.is_silent || [purpose, self.purpose].contains(&Purpose::Silent);
        Self { purpose, is_silent, first: None }
    }

    fn purpose_between(&self, before: &[Token], after: &[Token]) -> Purpose {
        match (before, after) {
            _ if self.is_silent => Purpose::Silent,
            ([.., Mark("==" | "~=")], _) | (_, [Mark("==" | "~="), ..]) => Purpose::Silent,
            ([.., Word("fx"), Mark("."), Word("banner")], _) => Purpose::Text,
            ([.., Word(name)], _) if SILENT.contains(name) => Purpose::Silent,
            _ => self.purpose,
        }
    }
}

fn is_fragment(before: &[Token], after: &[Token]) -> bool {
    matches!(before, [.., Mark("..")] | [.., Word("format"), Mark("(")])
        || matches!(after, [Mark(".."), ..] | [Mark(")"), Mark(":"), Word("format" | "rep"), ..])
}

/// Names are in lower case, and boards in capitals.
fn looks_like_words(text: &str) -> bool {
    let is_sentence =
        text.starts_with(char::is_uppercase) && (text.contains(char::is_lowercase) || text.ends_with('!'));
    is_sentence || !text.is_ascii() || placeholders(text).next().is_some()
}

/// Lua itself reads the escapes.
fn value_of(lua: &Lua, written: &str) -> String {
    let value = lua.load(format!("return {written}")).call::<LuaString>(());
    value.map(|text| text.to_string_lossy()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_told_from_names_boards_and_errors() {
        let source = r#"
            require "Helpers" -- "Not this"
            --[==[ "Nor ]] this" ]==]
            local CHEERS = { "Sweet!", "WOW!", "red", 'It\'s \u{2605}' }
            rules.game { title = "lower" .. " case", board = { "Rb G", "G R" }, hint = [[two
            lines]] }
            rules.match("ell", { shape = { "X.", "XX" } }) families = { shape = { title = "Shape" } }
            rules.on("hud", "mine", function()
              if state.mood == "Angry" then error("Too " .. tostring("Angry")) end
              fx.banner(won and "yes" or "no", "red")
              fx.text({ "{count} hit", plural = "{count} hits", count = counts["Hits"] }, cell)
              fx.banner("Level " .. level)
              return false, "too far"
            end)"#;
        let found = find_literals(source);
        let whole: Vec<_> = found.iter().filter(|it| !it.is_fragment).map(|it| it.text.replace("  ", "")).collect();
        assert_eq!(
            whole,
            ["Sweet!", "WOW!", "It's ★", "lower case", "two\nlines", "Shape", "yes", "no", "{count} hit", "too far"]
        );
        assert_eq!((found[8].plural.as_deref(), found[8].line), (Some("{count} hits"), 11));
        assert_eq!((&*found[9].text, found[9].is_fragment), ("Level ", true));
    }
}
