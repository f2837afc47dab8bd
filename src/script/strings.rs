//! All that a stack of mods may show the player, for translators.

use super::Ruleset;
use super::literals::find_literals;
use crate::fault::Result;
use crate::files::{Sources, examples, shipped_mods};
use crate::language::{Phrase, Template};
use crate::rules::{Rules, Wording, name_as_title};

/// All that the host and the shipped games say.
pub fn shipped_template() -> Result<Template> {
    let mut template = Template::default();
    template.add_host();
    for listed in shipped_mods().into_iter().chain(examples()) {
        Ruleset::load_quietly(&Sources::locate(&[listed.spec])?)?.add_strings_to(&mut template);
    }
    Ok(template)
}

impl Ruleset {
    /// Adds the text in the scripts' source, and then what their declarations made up as they loaded.
    pub fn add_strings_to(&self, template: &mut Template) {
        for (name, source) in self.bundle().texts() {
            for literal in find_literals(source).iter().filter(|literal| !literal.is_fragment) {
                template.add(&literal.text, literal.plural.as_deref(), Some(format!("{name}:{}", literal.line)));
            }
        }
        for phrase in declared(self.rules()) {
            template.add_phrase(&phrase);
        }
    }
}

fn declared(rules: &Rules) -> Vec<Phrase> {
    let mut phrases = vec![Phrase::from(&rules.title), Phrase::from(&rules.description)];
    for level in &rules.levels {
        phrases.extend([Phrase::from(&level.title), Phrase::from(&level.chapter), Phrase::from(&level.hint)]);
    }
    phrases.extend(rules.trail.iter().map(|trail| Phrase::from(&trail.chapter)));
    phrases.extend(rules.gems.iter().map(|gem| gem.title.clone()));
    for kind in &rules.kinds {
        phrases.push(kind.title.clone());
        phrases.extend(kind.description.iter().map(Phrase::from));
        // A goal may count the pieces of a tag.
        phrases.extend(kind.tags.iter().map(|tag| name_as_title(tag)));
    }
    phrases.extend(rules.combos.iter().filter_map(|combo| combo.description.clone()));
    phrases.extend(rules.badges.iter().flat_map(|badge| [&badge.title, &badge.description]).cloned());
    phrases.extend(rules.statistics.iter().map(|statistic| statistic.title.clone()));
    phrases.extend(rules.screens.iter().flat_map(|screen| screen.title.iter().chain(&screen.menu)).cloned());
    // The editor calls these by their names.
    let names = rules.themes.iter().map(|theme| &theme.name).chain(rules.goals.iter().map(|goal| &goal.name));
    phrases.extend(names.filter(|_| !rules.levels.is_empty()).map(|name| name_as_title(name)));
    phrases.extend(rules.keys.iter().filter_map(|key| key.label.clone()));
    phrases.extend(rules.goals.iter().filter_map(|goal| match &goal.label {
        None => Some(Phrase::from(&goal.name)),
        Some(Wording::Fixed(label)) => Some(Phrase::from(label)),
        Some(Wording::Function(_)) => None,
    }));
    phrases
}
