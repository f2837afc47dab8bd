//! Phrases to text in one language.

use std::rc::Rc;

use icu_decimal::DecimalFormatter;
use icu_decimal::input::Decimal;
use icu_plurals::PluralRules;

use super::phrase::{Message, Number, Phrase};
use super::tag::LanguageTag;
use super::translations::Translations;

/// A language with its catalogues. Clones share them.
#[derive(Clone, Debug)]
pub struct Language(Rc<Speech>);

#[derive(Debug)]
struct Speech {
    tag: LanguageTag,
    catalogues: Vec<Translations>,
    plurals: Option<PluralRules>,
    numbers: Option<DecimalFormatter>,
}

impl Default for Language {
    fn default() -> Self {
        Self::new(LanguageTag::ENGLISH, Vec::new())
    }
}

impl Language {
    /// The first catalogue that has a message wins. With nothing translated, even the numbers are English.
    pub fn new(tag: LanguageTag, catalogues: Vec<Translations>) -> Self {
        let tag = if catalogues.iter().all(Translations::is_empty) { LanguageTag::ENGLISH } else { tag };
        Self(Rc::new(Speech {
            plurals: PluralRules::try_new_cardinal((&tag.0).into()).ok(),
            numbers: DecimalFormatter::try_new((&tag.0).into(), Default::default()).ok(),
            tag,
            catalogues,
        }))
    }

    pub fn tag(&self) -> &LanguageTag {
        &self.0.tag
    }

    /// The text to draw.
    pub fn say(&self, phrase: &Phrase) -> String {
        match phrase {
            Phrase::Message(message) => {
                let template = self.translation(message).unwrap_or_else(|| message.english_template());
                message.filled(template, |value| self.say(value))
            }
            &Phrase::Number(number) => match &self.0.numbers {
                Some(numbers) => numbers.format(&decimal(number)).to_string(),
                None => number.plain(),
            },
            Phrase::Verbatim(text) => text.clone(),
            Phrase::Joined(separator, parts) => {
                parts.iter().map(|part| self.say(part)).collect::<Vec<_>>().join(separator)
            }
        }
    }

    fn translation(&self, message: &Message) -> Option<&str> {
        let forms = self.0.catalogues.iter().find_map(|catalogue| catalogue.forms(&message.english))?;
        let index = message.count().map_or(0, |count| self.plural_form(count));
        // Catalogues leave out the last forms where only fractions or millions would need them.
        forms.get(index).or(forms.last()).map(String::as_str)
    }

    /// The place of a count's form among those that the language has, of zero, one, two, few, many and other.
    fn plural_form(&self, count: Number) -> usize {
        match self.0.plurals.as_ref().filter(|rules| rules.categories().count() > 1) {
            Some(rules) => {
                let category = rules.category_for(&decimal(count));
                rules.categories().position(|known| known == category).unwrap_or(0)
            }
            // A language with one form is not told apart from an unknown one, whose catalogue may have two.
            None => usize::from(!count.is_one()),
        }
    }
}

fn decimal(number: Number) -> Decimal {
    let mut decimal = Decimal::from(number.digits);
    decimal.multiply_pow10(-i16::from(number.decimals));
    decimal
}
