//! `gemwright strings`: prints the template for a translation.

use super::console::{print, warn_about};
use super::options::RulesArgs;
use crate::fault::Result;
use crate::language::Template;
use crate::script::{Ruleset, shipped_template};

/// Print the text that players read as a gettext template, to translate as locale/LANGUAGE.po
#[derive(clap::Args)]
#[command(
    mut_arg("rules", |rules| rules.required(false)),
    after_help = "With no RULES, it prints the text of the menus and of every shipped game.\n\n\
                  Examples:\n  gemwright strings my-mod > my-mod/locale/de.po\n  gemwright strings > assets/locale/it.po"
)]
pub struct StringsArgs {
    #[command(flatten)]
    rules: RulesArgs,
    /// Add the text of the menus and the panel, which a mod's catalogue may translate too
    #[arg(long)]
    host: bool,
}

impl StringsArgs {
    pub fn execute(self) -> Result<()> {
        if self.rules.rules.is_none() && self.rules.mods.is_empty() {
            return print(&shipped_template()?.to_text("Gemwright"));
        }
        let sources = self.rules.sources()?;
        let ruleset = Ruleset::load_quietly(&sources);
        warn_about(&sources);
        let ruleset = ruleset?;
        let mut template = Template::default();
        ruleset.add_strings_to(&mut template);
        crate::check::add_text_seen_in_play(&ruleset, &mut template)?;
        if self.host {
            template.add_host();
        }
        print(&template.to_text(&ruleset.rules().title))
    }
}
