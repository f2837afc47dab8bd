//! The system's file dialog and file manager.

use std::io;
use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

/// An open file dialog. The window goes on drawing meanwhile.
pub struct FilePicker(Pin<Box<dyn Future<Output = Option<rfd::FileHandle>>>>);

impl FilePicker {
    /// It offers the files with one of these `endings`, under the name `sort`.
    pub fn open(title: &str, sort: &str, endings: &[&str]) -> Self {
        Self(Box::pin(rfd::AsyncFileDialog::new().set_title(title).add_filter(sort, endings).pick_file()))
    }

    /// Gives no file if the player has cancelled, or the desktop has no such dialog. Drop it once it is ready.
    pub fn poll(&mut self) -> Poll<Option<PathBuf>> {
        self.0.as_mut().poll(&mut Context::from_waker(Waker::noop())).map(|file| file.map(PathBuf::from))
    }
}

pub fn show_folder(folder: &Path) -> io::Result<()> {
    open::that_detached(std::path::absolute(folder)?)
}
