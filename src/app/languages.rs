//! The languages that the settings offer.

use super::shell::Shell;
use crate::language::{LanguageTag, Phrase, tr};

/// What the setting shows.
pub fn chosen_name(shell: &Shell) -> Phrase {
    match shell.store.settings().language.is_some() || is_set_by_environment() {
        true => Phrase::verbatim(shell.language.own_name()),
        false => tr!("Automatic"),
    }
}

/// Who made the translation in use, if it is a shipped one. Whoever reviews a catalogue rewords its entry.
pub fn credit(shell: &Shell) -> Option<Phrase> {
    let mut shipped = shell.menu.sources.catalogue_files().into_iter().filter_map(|file| file.language);
    let is_translated = shipped.any(|offered| shell.language.distance_to(&offered).is_some());
    is_translated.then(|| tr!("Translated by a language model, and not reviewed by speakers."))
}

/// The setting then has no effect.
pub fn is_set_by_environment() -> bool {
    matches!(LanguageTag::of_environment(), Ok(Some(_)))
}

/// Goes round the system's language, English, and each that the game, an installed mod or the one in play has.
pub fn step(shell: &mut Shell, notches: f32) {
    let mut sources = shell.mods.sources();
    sources.push(shell.skin.mode.sources.clone());
    let translated = sources.iter().flat_map(|sources| sources.catalogue_files()).filter_map(|file| file.language);
    let tags = translated.chain([LanguageTag::ENGLISH]).map(|tag| Some(tag.to_string()));
    let mut offered: Vec<Option<String>> = tags.chain([None]).collect();
    offered.sort();
    offered.dedup();
    shell.change_settings(|settings| {
        let index = offered.iter().position(|tag| *tag == settings.language).unwrap_or(0);
        let stepped = (index as f32 + notches).rem_euclid(offered.len() as f32) as usize;
        settings.language = offered.swap_remove(stepped);
    });
}
