//! Reads the annotations of `scripts/meta/gemwright.lua`.

use std::collections::BTreeMap;

#[derive(Default)]
pub struct Definitions {
    pub classes: BTreeMap<String, Class>,
    pub aliases: BTreeMap<String, Alias>,
    pub functions: Vec<Function>,
}

pub struct Class {
    parents: Vec<String>,
    pub fields: Vec<Field>,
}

pub struct Field {
    pub name: String,
    pub of_type: String,
    pub text: String,
    pub default: String,
}

pub struct Alias {
    pub of_type: String,
    pub text: String,
}

#[derive(Default)]
pub struct Function {
    /// Such as `board.hit`.
    pub name: String,
    /// An optional one ends in `?`.
    pub parameters: Vec<String>,
    pub returns: Vec<String>,
    pub overloads: Vec<String>,
    pub text: String,
    pub access: String,
}

/// Splits `text` at each `separator` that lies outside all brackets.
pub fn split_outside(text: &str, separator: char) -> Vec<&str> {
    let mut depth = 0;
    let is_cut = |mark: char| {
        depth += i32::from("([{".contains(mark)) - i32::from(")]}".contains(mark));
        depth == 0 && mark == separator
    };
    text.split(is_cut).collect()
}

/// Splits a type from the words after it. A function's results belong to the type.
fn type_and_text(text: &str) -> (String, String) {
    let words = split_outside(text, ' ');
    let length = 1 + words.iter().take_while(|word| word.ends_with([':', ','])).count();
    (words[..length].join(" "), words[length..].join(" "))
}

/// Splits a last sentence such as `Default: 1.` from a text.
fn closing(text: &str, label: &str) -> (String, String) {
    let (text, last) = text.rsplit_once(label).unwrap_or((text, ""));
    (text.trim().into(), last.trim().trim_end_matches('.').into())
}

impl Definitions {
    pub fn read() -> Self {
        let source = crate::files::shipped_script("meta/gemwright.lua").unwrap().replace("\n---| ", "|");
        let mut all = Self::default();
        let (mut comment, mut class, mut function) = (String::new(), String::new(), Function::default());
        for line in source.lines() {
            let (tag, rest) = line.split_once([' ', '|']).unwrap_or((line, ""));
            let (name, after) = rest.split_once([' ', '|']).unwrap_or((rest, ""));
            match tag {
                "---@class" => {
                    let rest = rest.trim_start_matches("(exact) ");
                    let mut names = rest.split([':', ',']).map(|name| name.trim().to_owned());
                    class = names.next().unwrap();
                    all.classes.insert(class.clone(), Class { parents: names.collect(), fields: Vec::new() });
                }
                "---@field" if !name.starts_with('[') => {
                    let (of_type, words) = type_and_text(after);
                    let (text, default) = closing(&format!("{comment} {words}"), "Default:");
                    let field = Field { name: name.trim_end_matches('?').into(), of_type, text, default };
                    all.classes.get_mut(&class).unwrap().fields.push(field);
                }
                "---@alias" => {
                    all.aliases.insert(name.into(), Alias { of_type: after.into(), text: comment.trim().into() });
                }
                "---@param" => function.parameters.push(name.into()),
                "---@return" => function.returns.push(type_and_text(rest).0),
                "---@overload" => function.overloads.push(rest.into()),
                "function" => {
                    function.name = rest.split('(').next().unwrap().into();
                    (function.text, function.access) = closing(&comment, "Access:");
                    all.functions.push(std::mem::take(&mut function));
                }
                _ if line.starts_with("---") && !line.starts_with("---@") => {
                    comment = format!("{comment} {}", &line[3..]);
                    continue;
                }
                _ => {}
            }
            if !["---@param", "---@return", "---@overload", "---@generic"].contains(&tag) {
                comment.clear();
            }
        }
        all
    }

    /// The fields of a class, with those that it inherits.
    pub fn fields(&self, class: &str) -> BTreeMap<&str, &Field> {
        let class = self.classes.get(class).unwrap_or_else(|| panic!("the definitions have no class {class}"));
        let inherited = class.parents.iter().flat_map(|parent| self.fields(parent));
        inherited.chain(class.fields.iter().map(|field| (&*field.name, field))).collect()
    }

    /// The members of a union, with aliases looked up.
    pub fn choices<'a>(&'a self, of_type: &'a str) -> Vec<&'a str> {
        let look_up = |part: &'a str| self.aliases.get(part).map_or(vec![part], |alias| self.choices(&alias.of_type));
        split_outside(of_type, '|').into_iter().flat_map(look_up).collect()
    }

    /// Each event, with the type of its handlers.
    pub fn events(&self) -> Vec<(&str, &Alias)> {
        let on = self.functions.iter().find(|function| function.name == "rules.on").unwrap();
        let events = on.overloads.iter().map(|overload| {
            let handler = overload.split("handler: ").nth(1).unwrap().split(',').next().unwrap();
            (overload.split('"').nth(1).unwrap(), &self.aliases[handler])
        });
        events.collect()
    }
}
