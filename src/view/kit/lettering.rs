//! Keeps a kit's language and fonts in step with the player and the theme.

use super::{FontFile, Fonts, Kit};
use crate::fault::Fault;
use crate::files::Sources;
use crate::language::{Language, LanguageTag, Phrase};

impl Kit {
    pub fn speaking(sources: &Sources, wanted: &LanguageTag) -> Self {
        let mut kit = Self::new(sources.clone());
        kit.set_sources(sources.clone(), wanted, &[]);
        kit
    }

    /// The text to draw for a phrase, in the player's language.
    pub fn say(&self, phrase: &Phrase) -> String {
        self.language.say(phrase)
    }

    /// Reads pictures, fonts and catalogues anew from `sources`. The catalogues of `others` fill in what those lack.
    pub fn set_sources(&mut self, sources: Sources, wanted: &LanguageTag, others: &[Sources]) {
        let (language, faults) = sources.language(wanted, others);
        let before = self.unwritable.as_ref().unwrap_or(&self.language);
        let fonts_stand = self.theme_fonts.is_empty() && language.tag() == before.tag();
        // Each change of screen reads the catalogues again, and one notice is enough.
        self.faults.extend(faults.iter().filter(|fault| !self.catalogue_faults.contains(fault)).cloned());
        self.catalogue_faults = faults;
        self.pictures.set_sources(sources);
        if !fonts_stand {
            self.theme_fonts.clear();
            self.fonts = Fonts::new(&[], Some(&language.tag().to_string()));
        }
        self.speak(language);
    }

    /// In a language that no font has, all would be boxes, and so would the way back to English.
    fn speak(&mut self, language: Language) {
        let was_unwritable = self.unwritable.take().is_some();
        self.language = language;
        if !self.fonts.can_draw(&self.language.tag().own_name()) {
            let fault =
                Fault::new(format!("no font has the letters of `{}`, so English stands in", self.language.tag()));
            self.faults
                .extend((!was_unwritable).then(|| fault.help("install one, such as a Noto Sans for that script")));
            self.unwritable = Some(std::mem::take(&mut self.language));
        }
    }

    /// Draws with these font files from now on, and with the bundled fonts where they fail. Says whether that is news.
    pub fn set_theme_fonts(&mut self, paths: &[String]) -> bool {
        if self.theme_fonts == paths {
            return false;
        }
        let sources = self.pictures.sources().clone();
        let read = |path: &String| FontFile::load(&sources, path).map_err(|fault| self.faults.push(fault)).ok();
        let files: Vec<FontFile> = paths.iter().filter_map(read).collect();
        let language = self.unwritable.as_ref().unwrap_or(&self.language).clone();
        self.fonts = Fonts::new(&files, Some(&language.tag().to_string()));
        self.speak(language);
        self.theme_fonts = paths.to_vec();
        // Whatever was drawn and kept follows the pictures' generation.
        self.pictures.set_sources(sources);
        true
    }
}
