//! Finds and reads the catalogues of a game: `locale/de.po` in its mods' folders, and in the shipped assets.

use std::path::Path;

use super::folder::Folder;
use super::mods::Mod;
use super::sources::{CATALOGUE_FOLDER, Sources};
use super::text::{LARGEST_TEXT, decode_checked};
use crate::fault::Fault;
use crate::language::{Language, LanguageTag, Translations};

const ENDING: &str = ".po";

pub struct CatalogueFile {
    /// `None` if its name is no language's.
    pub language: Option<LanguageTag>,
    /// Its path as the user would write it.
    pub shown: String,
    /// It lies among the shipped assets, and not in a mod.
    pub is_shipped: bool,
    folder: Folder,
    path: String,
}

impl CatalogueFile {
    /// What can be used of it, and what is wrong with the rest.
    pub fn read(&self) -> (Translations, Vec<Fault>) {
        let bytes = match self.folder.read(&self.path, LARGEST_TEXT) {
            Ok(bytes) => bytes.unwrap_or_default(),
            Err(fault) => return (Translations::default(), vec![fault]),
        };
        let (text, is_garbled) = decode_checked(&bytes);
        if is_garbled {
            let line =
                1 + text.lines().position(|line| line.contains(['\0', char::REPLACEMENT_CHARACTER])).unwrap_or(0);
            let fault = Fault::new(format!("line {line} of `{}` is not UTF-8, so English stands in", self.shown));
            return (Translations::default(), vec![fault.help("save it as UTF-8")]);
        }
        Translations::read(&self.shown, &text)
    }

    fn is_beside(&self, other: &Self) -> bool {
        Path::new(&self.shown).parent() == Path::new(&other.shown).parent()
    }
}

impl Sources {
    /// Those of the last mod come first, and the shipped ones last.
    pub fn catalogue_files(&self) -> Vec<CatalogueFile> {
        let mut files = Vec::new();
        for (folder, prefix) in &self.asset_places() {
            let is_shipped = prefix.is_empty() && folder.place_of("") == self.shipped.assets.place_of("");
            for child in folder.list(&format!("{prefix}{CATALOGUE_FOLDER}")) {
                let name = child.name.to_ascii_lowercase();
                let Some(stem) = name.strip_suffix(ENDING).filter(|_| !child.is_folder) else { continue };
                let path = format!("{prefix}{CATALOGUE_FOLDER}/{}", child.name);
                let shown = self.shown_in(folder, &path);
                files.push(CatalogueFile {
                    language: LanguageTag::parse(stem),
                    shown,
                    is_shipped,
                    folder: folder.clone(),
                    path,
                });
            }
        }
        files
    }

    /// The language as these mods' catalogues give it, and then those of `others`; and what is wrong with them.
    pub fn language(&self, wanted: &LanguageTag, others: &[Self]) -> (Language, Vec<Fault>) {
        let mut files: Vec<CatalogueFile> = Vec::new();
        for sources in [self].into_iter().chain(others) {
            let distance = |file: &CatalogueFile| wanted.distance_to(file.language.as_ref()?);
            let is_new = |file: &CatalogueFile| files.iter().all(|known| known.shown != file.shown);
            let mut found = sources.catalogue_files();
            found.retain(|file| distance(file).is_some() && is_new(file));
            for of_one_folder in found.chunk_by_mut(|a, b| a.is_beside(b)) {
                of_one_folder.sort_by_key(distance);
            }
            files.extend(found);
        }
        let (catalogues, faults): (_, Vec<_>) = files.iter().map(CatalogueFile::read).unzip();
        (Language::new(wanted.clone(), catalogues), faults.concat())
    }

    fn shown_in(&self, folder: &Folder, path: &str) -> String {
        let (root, place) = (folder.place_of(""), folder.place_of(path));
        let own = self.mods.iter().filter_map(Mod::on_disk).find(|disk| disk.root == root);
        own.map_or_else(|| place.display().to_string(), |disk| disk.show(path))
    }
}
