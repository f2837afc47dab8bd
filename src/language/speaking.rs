//! Phrases to text in one language.

use super::Phrase;

#[derive(Clone, Debug, Default)]
pub struct Language {}

impl Language {
    /// The text to draw.
    pub fn say(&self, phrase: &Phrase) -> String {
        match phrase {
            Phrase::Message(message) => message.filled(message.english_template(), |value| self.say(value)),
            Phrase::Number(number) if number.decimals == 0 => crate::wording::grouped(number.digits as i64),
            Phrase::Number(number) => number.plain(),
            Phrase::Verbatim(text) => text.clone(),
            Phrase::Joined(separator, parts) => {
                parts.iter().map(|part| self.say(part)).collect::<Vec<_>>().join(separator)
            }
        }
    }
}
