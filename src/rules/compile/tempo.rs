//! Compiles timers, keys, and the pace that a game asks for.

use super::Compiler;
use crate::fault::{Fault, Result};
use crate::rules::{Data, GameKey, KeyBinding, Tempo, Timer, millis};

impl Compiler<'_> {
    pub(super) fn timers(&mut self) -> Result<()> {
        for declared in self.declarations.all("timer") {
            let every = declared.fields.number("every").ok_or_else(|| declared.missing("`every`, in seconds"))?;
            let run = self.callback(declared, "run").ok_or_else(|| declared.missing("a `run` function"))?;
            let switch = self.switch(declared);
            self.rules.timers.push(Timer { name: declared.name.clone(), every: millis(every), run, switch });
        }
        Ok(())
    }

    pub(super) fn tempo(&mut self) {
        let fields = &self.declarations.game().fields;
        let plays_ahead = fields.text("input") == Some("free");
        let clock = fields.text("clock");
        self.rules.tempo = Tempo {
            plays_ahead,
            clock_runs: clock.map_or(plays_ahead, |clock| clock == "running"),
            needs_time: clock.is_some() || !self.rules.timers.is_empty(),
        };
    }

    pub(super) fn keys(&mut self) -> Result<()> {
        let declared = self.declarations.game();
        let Some(keys) = declared.fields.get("keys").and_then(Data::table) else { return Ok(()) };
        for (name, key) in GameKey::ALL {
            let Some(given) = keys.get(name) else { continue };
            let details = given.table().cloned().unwrap_or_default();
            let no_move = || declared.blame("keys")(Fault::new(format!("the key `{name}` needs a `move`")));
            self.rules.keys.push(KeyBinding {
                key,
                text: given.text().or(details.text("move")).ok_or_else(no_move)?.into(),
                repeats: details.flag("repeats").unwrap_or(true),
                label: details.phrase("label"),
            });
        }
        Ok(())
    }
}
