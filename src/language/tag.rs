//! The names of languages, such as `de` and `pt-BR`.

use std::fmt;

use icu_locale_core::{LanguageIdentifier, langid};

use crate::fault::{Fault, Result};

const VARIABLE: &str = "GEMWRIGHT_LANGUAGE";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LanguageTag(pub(super) LanguageIdentifier);

impl LanguageTag {
    pub const ENGLISH: Self = Self(langid!("en"));

    /// Also takes the spelling of gettext and of POSIX, such as `pt_BR.UTF-8`.
    pub fn parse(text: &str) -> Option<Self> {
        let name = text.trim().split(['.', '@']).next()?;
        LanguageIdentifier::try_from_str(&name.replace('_', "-")).ok().map(Self)
    }

    /// That of `GEMWRIGHT_LANGUAGE`, if it is set.
    pub fn of_environment() -> Result<Option<Self>> {
        let Some(text) = std::env::var_os(VARIABLE).filter(|text| !text.is_empty()) else { return Ok(None) };
        let text = text.to_string_lossy();
        let fault = || {
            Fault::new(format!("{VARIABLE} is {text:?}, which names no language, so it is ignored"))
                .help("write a code such as `de` or `pt_BR`")
        };
        Self::parse(&text).map(Some).ok_or_else(fault)
    }

    /// The environment's, else the player's setting, else the system's.
    pub fn wanted(setting: Option<&str>) -> Self {
        let asked = Self::of_environment().ok().flatten().or_else(|| Self::parse(setting?));
        asked.or_else(|| Self::parse(&sys_locale::get_locale()?)).unwrap_or(Self::ENGLISH)
    }

    /// How far a catalogue in `offered` is from this language, or `None` if it is of no use.
    ///
    /// `pt` serves `pt-BR`, and `pt-BR` serves `pt`, but `pt-PT` does not serve `pt-BR`.
    pub fn distance_to(&self, offered: &Self) -> Option<u8> {
        fn apart<T: PartialEq>(wanted: Option<T>, offered: Option<T>) -> Option<u8> {
            match (wanted, offered) {
                (Some(wanted), Some(offered)) => (wanted == offered).then_some(0),
                (None, None) => Some(0),
                (Some(_), None) => Some(1),
                (None, Some(_)) => Some(2),
            }
        }
        let (wanted, offered) = (&self.0, &offered.0);
        let distance = apart(wanted.script, offered.script)? + apart(wanted.region, offered.region)?;
        (wanted.language == offered.language).then_some(distance)
    }

    /// What its speakers call it, such as `Deutsch` or `Português (BR)`.
    pub fn own_name(&self) -> String {
        let base = self.0.language.as_str();
        let known = isolang::Language::from_639_1(base).or_else(|| isolang::Language::from_639_3(base));
        let Some(name) = known.and_then(|language| language.to_autonym()) else { return self.to_string() };
        let mut letters = name.chars();
        let name: String = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
        match self.to_string().split_once('-') {
            Some((_, variant)) => format!("{name} ({variant})"),
            None => name,
        }
    }
}

impl fmt::Display for LanguageTag {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
