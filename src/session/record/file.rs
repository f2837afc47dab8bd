//! A record as a file that the user names.

use std::fs;
use std::path::Path;

use super::codec::FORMAT;
use super::history::Record;
use crate::fault::{Fault, Result};
use crate::files::as_stored;
use crate::format::damage::Damage;
use crate::format::lines::Lines;
use crate::format::shared::SharedScripts;
use crate::format::{disk, sheet};

impl Record {
    /// Reads a record that must be sound from end to end. The file is left as it is.
    pub fn read(path: &Path) -> Result<Self> {
        let path = &as_stored(path);
        let name = path.display();
        let read = disk::read(path, FORMAT);
        let bytes = read.map_err(|error| Fault::new(format!("cannot read {name}: {error}")))?;
        let bytes = bytes.map_err(|damage| Fault::new(format!("{name} {damage}")))?;
        let (part, damage) = Self::parse_with(&bytes, |scripts| SharedScripts::find(scripts, path));
        let Some(damage) = damage else { return Ok(part.expect("a record is missing only for a reason")) };

        let sound = part.map_or(0, |part| part.entries().count());
        let place = match damage.line().map(|number| Lines::of(&bytes).find(|line| line.number == number)) {
            Some(Some(line)) if sheet::unchecked_text(&line).starts_with(b"move ") => format!(" (move {})", sound + 1),
            Some(_) if sound > 0 => format!(" (after move {sound})"),
            _ => String::new(),
        };
        let fault = Fault::new(format!("{name} {damage}{place}"));
        Err(match damage {
            Damage::LacksScripts { .. } => fault.help(
                "where the game was played, `gemwright replay FILE --save COPY` writes a copy that stands alone; \
                 starting a game of the same version of the mod brings the file back, too",
            ),
            _ => fault,
        })
    }

    /// Writes the record with all its scripts, in one step: a file that was there stays whole until the new one is.
    pub fn write(&self, path: &Path) -> Result<()> {
        let sheet = self.to_sheet();
        let written = sheet.check_size().and_then(|()| {
            // Renaming onto a link, a pipe or a device would replace it rather than write to it.
            if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
                return fs::write(path, sheet.text());
            }
            disk::replace(&disk::destination(path), &sheet.text()).map(drop)
        });
        written.map_err(|error| Fault::new(format!("cannot write {}: {error}", path.display())))
    }
}
