//! Finds the line that declares a `local`. Lua keeps only its name, so the text is searched.

use super::Sandbox;
use crate::fault::Site;

impl Sandbox {
    /// The line of a variable that `Ruleset::variables` named. Of several, the least indented is the likeliest.
    pub fn declaration_of(&self, variable: &str) -> Option<Site> {
        let (name, file) = variable.strip_prefix('`')?.split_once("` in ")?;
        let modules = self.0.modules.borrow();
        let script = *modules.labels.values().find(|&&script| modules.loader.shown(script) == file)?;
        let declares = |line: &str| {
            let names = line.trim_start().strip_prefix("local ").and_then(|rest| rest.split(['=', '-', '(']).next());
            names.is_some_and(|names| names.split([',', ' ', ';', '<']).any(|word| word == name))
        };
        let lines = (1..).zip(modules.loader.text(script).lines()).filter(|(_, line)| declares(line));
        let (number, _) = lines.min_by_key(|(_, line)| line.len() - line.trim_start().len())?;
        Some(modules.site(script, number))
    }
}
