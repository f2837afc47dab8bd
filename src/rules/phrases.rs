//! A script's text for the player: a string, or a table such as `{ "Level {number}", number = 3 }`.

use super::{Data, Fields};
use crate::fault::{Fault, Result};
use crate::language::{COUNT, Phrase, placeholders};

/// No text from a script is drawn past this length.
pub const MAX_TEXT_CHARS: usize = 300;
/// How deep a value may be text with values of its own.
const MAX_NESTING: usize = 3;
const MAX_VALUES: usize = 16;
const PLURAL: &str = "plural";
const EXAMPLE: &str = "write it as `{ \"{count} move\", plural = \"{count} moves\", count = 3 }`";

/// Text short enough to draw.
pub fn clipped(text: &str) -> String {
    text.chars().take(MAX_TEXT_CHARS).collect()
}

/// Such as "Row stripe" for `row_stripe`.
pub fn name_as_title(name: &str) -> Phrase {
    let mut words = clipped(name).replace('_', " ");
    if let Some(first) = words.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    Phrase::new(words)
}

impl Data {
    /// A string, a number, or text with values.
    pub fn phrase(&self) -> Result<Phrase> {
        read(self, 0)
    }
}

impl Fields {
    /// A field that the schema has checked. It is `None` if absent or `false`.
    pub fn phrase(&self, name: &str) -> Option<Phrase> {
        self.get(name)?.phrase().ok()
    }
}

fn read(data: &Data, nesting: usize) -> Result<Phrase> {
    match data {
        Data::Text(text) => Ok(Phrase::new(clipped(text))),
        &Data::Int(int) => Ok(int.into()),
        &Data::Float(float) => Ok(float.into()),
        Data::Table(_) if nesting == MAX_NESTING => {
            Err(Fault::new(format!("text is nested more than {MAX_NESTING} deep")))
        }
        Data::Table(fields) => read_table(fields, nesting),
        other => Err(Fault::new(format!("{} is neither text nor a number", other.describe()))),
    }
}

fn read_table(fields: &Fields, nesting: usize) -> Result<Phrase> {
    let [Data::Text(english)] = &fields.list[..] else {
        return Err(Fault::new("text with values is one string, and then the values by name").help(EXAMPLE));
    };
    let (mut phrase, plural) = match fields.get(PLURAL) {
        None => (Phrase::new(clipped(english)), ""),
        Some(Data::Text(plural)) if fields.number(COUNT).is_some() => {
            (Phrase::plural(clipped(english), clipped(plural)), plural.as_str())
        }
        Some(_) => return Err(Fault::new("`plural` is a string, and needs a number named `count`").help(EXAMPLE)),
    };
    let values = fields.named.iter().filter(|(name, _)| name != PLURAL);
    if values.clone().count() > MAX_VALUES {
        return Err(Fault::new(format!("text may have at most {MAX_VALUES} values")));
    }
    let is_missing = |wanted: &&str| !values.clone().any(|(name, _)| name == wanted);
    if let Some(missing) = placeholders(english).chain(placeholders(plural)).find(is_missing) {
        let fault = Fault::new(format!("the text {:?} has no value for `{{{missing}}}`", clipped(english)));
        return Err(fault.help(format!("add `{missing} = ...` after the string, and see that it is not nil")));
    }
    for (name, value) in values {
        let value = read(value, nesting + 1).map_err(|fault| fault.within(format_args!("the value `{name}`")))?;
        phrase = phrase.with(name.clone(), value);
    }
    Ok(phrase)
}
