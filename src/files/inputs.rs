//! Which files a game is made of, so that nothing is written over one.

use std::path::Path;

use super::accents::composed;
use super::folder::Folder;
use super::names::slashed;
use super::sources::Sources;
use super::text::read_text;

impl Sources {
    /// Whether `file`, under this or any other name, is a script, a picture or a sound of the game. Ask after a load.
    pub fn uses(&self, file: &Path) -> bool {
        // Comparing opens both files, and opening a pipe waits for its other end.
        let is_same = |other: &Path| other.is_file() && same_file::is_same_file(file, other).unwrap_or(false);
        if !file.is_file() {
            return false;
        }
        if self.notes.scripts().iter().any(|script| is_same(script)) {
            return true;
        }
        let assets = self.notes.assets();
        self.asset_places().iter().any(|(folder, prefix)| {
            if let Folder::Zipped(archive, _) = folder {
                return is_same(&archive.real);
            }
            let mut found = assets.iter().filter_map(|path| folder.real_path(&format!("{prefix}{path}")).ok()?);
            found.any(|real| is_same(&real)) || self.names_in_quotes(folder, file)
        })
    }

    /// The side panel may ask for a picture only late in a game, so the scripts' text counts as well.
    fn names_in_quotes(&self, folder: &Folder, file: &Path) -> bool {
        // Any other file may be called after a word that the scripts happen to use, such as `score`.
        const PICTURE_ENDINGS: [&str; 4] = ["png", "svg", "jpg", "jpeg"];
        let Folder::Disk(root) = folder else { return false };
        let Ok(real) = file.canonicalize() else { return false };
        let Ok(inner) = real.strip_prefix(root) else { return false };
        let ending = inner.extension().unwrap_or_default();
        if !PICTURE_ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known)) {
            return false;
        }
        let name = composed(&slashed(inner));
        let mut texts = self.notes.scripts().into_iter().filter_map(|script| read_text(&script).ok());
        texts.any(|text| text.split(['"', '\'']).any(|quoted| composed(quoted) == name))
    }
}
