//! Compiles screens and badges.

use super::Compiler;
use crate::fault::Result;
use crate::rules::{Badge, Screen, name_as_title};

impl Compiler<'_> {
    pub(super) fn screens(&mut self) -> Result<()> {
        for declared in self.declarations.all("screen") {
            let draw = self.callback(declared, "draw").ok_or_else(|| declared.missing("a `draw` function"))?;
            let menu = declared.fields.phrase("menu");
            let title = declared.fields.phrase("title").or_else(|| menu.clone());
            self.rules.screens.push(Screen { name: declared.name.clone(), title, menu, draw });
        }
        Ok(())
    }

    pub(super) fn badges(&mut self) -> Result<()> {
        for declared in self.declarations.all("badge") {
            let badge = Badge {
                name: declared.name.clone(),
                title: declared.fields.phrase("title").unwrap_or_else(|| name_as_title(&declared.name)),
                description: declared.fields.phrase("description").unwrap_or_default(),
                art: self.files(declared, "art")?.pop(),
            };
            self.rules.badges.push(badge);
        }
        Ok(())
    }
}
