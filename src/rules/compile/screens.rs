//! Compiles screens.

use super::Compiler;
use crate::fault::Result;
use crate::rules::Screen;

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
}
