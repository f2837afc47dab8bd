//! What screens ask of the system's file dialog and file manager. Only a real window's loop carries it out.

use std::path::PathBuf;
use std::task::Poll;

use crate::language::{Phrase, tr};
use crate::platform::{FilePicker, show_folder};

#[derive(Default)]
pub struct FileRequests {
    pub folder_to_show: Option<PathBuf>,
    pub mod_to_add: Pick,
}

#[derive(Default)]
pub enum Pick {
    #[default]
    Unwanted,
    Wanted,
    Open(FilePicker),
    /// With no file if there was no dialog, or it was cancelled.
    Done(Option<PathBuf>),
}

impl Pick {
    pub fn ask(&mut self) {
        if !matches!(self, Self::Open(_)) {
            *self = Self::Wanted;
        }
    }

    /// What the player has answered, once.
    pub fn take_answer(&mut self) -> Option<Option<PathBuf>> {
        let Self::Done(file) = self else { return None };
        let file = file.take();
        *self = Self::Unwanted;
        Some(file)
    }
}

impl FileRequests {
    /// Gives what to tell the player, if anything has failed. It never waits.
    pub fn carry_out(&mut self, say: impl Fn(Phrase) -> String) -> Option<Phrase> {
        if let Pick::Wanted = self.mod_to_add {
            self.mod_to_add = Pick::Open(FilePicker::open(&say(tr!("Add a mod")), &say(tr!("Mods")), &["zip", "lua"]));
        }
        if let Pick::Open(picker) = &mut self.mod_to_add
            && let Poll::Ready(file) = picker.poll()
        {
            self.mod_to_add = Pick::Done(file);
        }
        let folder = self.folder_to_show.take().filter(|folder| show_folder(folder).is_err())?;
        Some(tr!("No file manager could open {folder}", folder = Phrase::path(&folder)))
    }
}
