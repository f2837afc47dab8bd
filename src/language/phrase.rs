//! Text that is not yet in any language.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::placeholders::fill;

/// The value that chooses between singular and plural.
pub const COUNT: &str = "count";

/// One of the host's phrases. Each use of this macro is an entry of the template that `gemwright strings` prints.
///
/// `tr!("Settings")`, `tr!("Level {number}", number = 3)`, `tr!("{count} move" | "{count} moves", count = moves)`.
/// A value is anything that converts into a [`Phrase`].
macro_rules! tr {
    (@list $english:literal, $plural:expr) => {
        inventory::submit! {
            $crate::language::HostMessage { english: $english, plural: $plural, file: file!(), line: line!() }
        }
    };
    ($one:literal | $other:literal, count = $count:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        $crate::language::tr!(@list $one, Some($other));
        $crate::language::Phrase::plural($one, $other).with("count", $count)$(.with(stringify!($name), $value))*
    }};
    ($english:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        $crate::language::tr!(@list $english, None);
        $crate::language::Phrase::new($english)$(.with(stringify!($name), $value))*
    }};
}
pub(crate) use tr;

/// Something to tell the player, as plain data. Saves hold it in this shape, so its names are part of their format.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Phrase {
    /// Looked up in the catalogues.
    Message(Message),
    /// Written as the language writes numbers.
    Number(Number),
    /// The same in every language: a file's name, a move's text, a seed, an error.
    Verbatim(String),
    /// Phrases that each stand alone, with punctuation between them.
    Joined(Cow<'static, str>, Vec<Phrase>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Message {
    /// The English template, which is also the key in a catalogue.
    pub english: Cow<'static, str>,
    /// The English template for a count other than 1.
    pub plural: Option<Cow<'static, str>>,
    pub values: Vec<(Cow<'static, str>, Phrase)>,
}

/// `digits`, of which the last `decimals` follow the point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Number {
    pub digits: i128,
    pub decimals: u8,
}

impl Phrase {
    /// For text that comes from a script. The host's own goes through `tr!`.
    pub fn new(english: impl Into<Cow<'static, str>>) -> Self {
        Self::Message(Message { english: english.into(), plural: None, values: Vec::new() })
    }

    pub fn plural(one: impl Into<Cow<'static, str>>, other: impl Into<Cow<'static, str>>) -> Self {
        Self::Message(Message { english: one.into(), plural: Some(other.into()), values: Vec::new() })
    }

    pub fn verbatim(text: impl Into<String>) -> Self {
        Self::Verbatim(text.into())
    }

    pub fn path(path: &std::path::Path) -> Self {
        Self::verbatim(path.display().to_string())
    }

    /// The parts that are not empty, with punctuation such as ` · ` between them. Never build a sentence this way.
    pub fn joined(separator: &'static str, parts: impl IntoIterator<Item = Self>) -> Self {
        Self::Joined(separator.into(), parts.into_iter().filter(|part| !part.is_empty()).collect())
    }

    /// Gives the value for `{name}`.
    pub fn with(mut self, name: impl Into<Cow<'static, str>>, value: impl Into<Self>) -> Self {
        if let Self::Message(message) = &mut self {
            message.values.push((name.into(), value.into()));
        }
        self
    }

    pub fn is_empty(&self) -> bool {
        match self {
            Self::Message(message) => message.english.is_empty(),
            Self::Number(_) => false,
            Self::Verbatim(text) => text.is_empty(),
            Self::Joined(_, parts) => parts.is_empty(),
        }
    }

    /// Its own message, and those of its parts and values.
    pub fn messages(&self) -> Vec<&Message> {
        match self {
            Self::Message(message) => {
                [message].into_iter().chain(message.values.iter().flat_map(|(_, value)| value.messages())).collect()
            }
            Self::Joined(_, parts) => parts.iter().flat_map(Self::messages).collect(),
            Self::Number(_) | Self::Verbatim(_) => Vec::new(),
        }
    }

    /// For JSON, files and the terminal, which never depend on the language. Numbers have no separators.
    pub fn english(&self) -> String {
        match self {
            Self::Message(message) => message.filled(message.english_template(), Self::english),
            Self::Number(number) => number.plain(),
            Self::Verbatim(text) => text.clone(),
            Self::Joined(separator, parts) => parts.iter().map(Self::english).collect::<Vec<_>>().join(separator),
        }
    }
}

impl Message {
    fn value(&self, name: &str) -> Option<&Phrase> {
        self.values.iter().find(|(known, _)| known == name).map(|(_, value)| value)
    }

    pub fn count(&self) -> Option<Number> {
        if let &Phrase::Number(count) = self.value(COUNT)? { Some(count) } else { None }
    }

    pub fn english_template(&self) -> &str {
        let is_one = self.count().is_some_and(Number::is_one);
        self.plural.as_ref().filter(|_| !is_one).unwrap_or(&self.english)
    }

    /// `template` with this message's values, each as `say` gives it.
    pub fn filled(&self, template: &str, say: impl Fn(&Phrase) -> String) -> String {
        let said: Vec<_> = self.values.iter().map(|(name, value)| (name, say(value))).collect();
        fill(template, |name| said.iter().find(|(known, _)| *known == name).map(|(_, text)| text.clone()))
    }
}

impl Number {
    pub fn is_one(self) -> bool {
        self.digits.unsigned_abs() == 1 && self.decimals == 0
    }

    /// Such as `-1234.5`.
    pub fn plain(self) -> String {
        let sign = if self.digits < 0 { "-" } else { "" };
        let decimals = usize::from(self.decimals);
        let digits = format!("{:0width$}", self.digits.unsigned_abs(), width = decimals + 1);
        let (whole, fraction) = digits.split_at(digits.len() - decimals);
        let point = if fraction.is_empty() { "" } else { "." };
        format!("{sign}{whole}{point}{fraction}")
    }
}

impl Default for Phrase {
    fn default() -> Self {
        Self::new("")
    }
}

/// A script's string, such as a title.
impl From<&String> for Phrase {
    fn from(english: &String) -> Self {
        Self::new(english.clone())
    }
}

impl From<&Phrase> for Phrase {
    fn from(phrase: &Phrase) -> Self {
        phrase.clone()
    }
}

/// Rounded to three decimal places, less the zeros at its end.
impl From<f64> for Phrase {
    fn from(float: f64) -> Self {
        const MOST_DECIMALS: u8 = 3;
        const LARGEST: f64 = 1e18;
        if !(-LARGEST..LARGEST).contains(&float) {
            return Self::Verbatim(format!("{float:e}"));
        }
        let scale = 10_i128.pow(MOST_DECIMALS.into());
        let digits = float.trunc() as i128 * scale + (float.fract() * scale as f64).round() as i128;
        let mut number = Number { digits, decimals: MOST_DECIMALS };
        while number.decimals > 0 && number.digits % 10 == 0 {
            number = Number { digits: number.digits / 10, decimals: number.decimals - 1 };
        }
        Self::Number(number)
    }
}

macro_rules! from_whole_numbers {
    ($($whole:ty),*) => {$(
        impl From<$whole> for Phrase {
            fn from(whole: $whole) -> Self {
                Self::Number(Number { digits: whole as i128, decimals: 0 })
            }
        }
    )*};
}
from_whole_numbers!(u8, u16, u32, u64, usize, i32, i64);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_within_values_do_not_multiply_the_length() {
        let wrap = |inner, _| Phrase::new("{a}".repeat(100)).with("a", inner);
        assert_eq!((0..6).fold(Phrase::new("é"), wrap).english(), "é".repeat(4096));
        assert_eq!((0..6).fold(Phrase::default(), wrap).english(), "");
    }

    #[test]
    fn english_follows_the_count_and_leaves_numbers_plain() {
        let moves = |count: f64| tr!("{count} move" | "{count} moves", count = count).english();
        let said = [1.0, 0.0, 1200.0, 1.5, -0.0504].map(moves);
        assert_eq!(said, ["1 move", "0 moves", "1200 moves", "1.5 moves", "-0.05 moves"]);
        let parts = [Phrase::new("Next: {title}").with("title", Phrase::new("Calm")), Phrase::default(), 3.into()];
        assert_eq!(Phrase::joined(" · ", parts).english(), "Next: Calm · 3");
    }
}
