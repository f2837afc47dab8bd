//! Which fonts there are: a theme's, then the bundled ones, then the system's.

use std::sync::Arc;

use fontique::{Blob, Collection, CollectionOptions, FontInfoOverride, GenericFamily, SourceCache};
use parley::{FontContext, FontData, FontFamilyName};
use swash::{FontRef, tag_from_bytes};

use crate::fault::{Fault, Result};
use crate::files::Sources;

/// Names of our own, so that a theme's font of the same name is not mixed with them.
const LETTERS: &str = "Bundled letters";
const SYMBOLS: &str = "Bundled symbols";

/// A font file that has been checked.
pub struct FontFile(Blob<u8>);

impl FontFile {
    pub fn load(sources: &Sources, path: &str) -> Result<Self> {
        sources.asset(path).and_then(Self::read).map_err(|fault| fault.within(format_args!("cannot use `{path}`")))
    }

    pub(super) fn read(bytes: Vec<u8>) -> Result<Self> {
        let refuse = |why: &str| Err(Fault::new(why).help("a font is a TTF or OTF file"));
        let Some(font) = FontRef::from_index(&bytes, 0) else { return refuse("it is not a font") };
        let has = |table| font.table(tag_from_bytes(table)).is_some_and(|data| !data.is_empty());
        let has_outlines = (has(b"glyf") && has(b"loca")) || has(b"CFF ") || has(b"CFF2");
        if !has_outlines || ![b"head", b"cmap", b"hhea", b"hmtx", b"maxp"].into_iter().all(has) {
            return refuse("the font is cut short or damaged, or has no outlines");
        }
        let file = Self(bytes.into());
        if file.register(&mut without_system_fonts()).is_empty() {
            return refuse("the font is damaged, or has no name");
        }
        Ok(file)
    }

    /// Gives the names of its families.
    fn register(&self, collection: &mut Collection) -> Vec<String> {
        let families = collection.register_fonts(self.0.clone(), None);
        families.iter().filter_map(|&(id, _)| collection.family_name(id).map(String::from)).collect()
    }
}

fn without_system_fonts() -> Collection {
    Collection::new(CollectionOptions { shared: false, system_fonts: false })
}

pub struct Faces {
    pub context: FontContext,
    theme_families: Vec<String>,
    theme_files: Vec<u64>,
    has_system_fonts: bool,
}

impl Faces {
    pub fn new(of_theme: &[FontFile]) -> Self {
        let mut collection = without_system_fonts();
        let bundled = [
            (LETTERS, notosans::REGULAR_TTF),
            (LETTERS, notosans::BOLD_TTF),
            (SYMBOLS, dejavu::sans::regular()),
            (SYMBOLS, dejavu::sans::bold()),
        ];
        for (name, bytes) in bundled {
            let renamed = FontInfoOverride { family_name: Some(name), ..FontInfoOverride::default() };
            collection.register_fonts(Blob::new(Arc::new(bytes)), Some(renamed));
        }
        Self {
            theme_families: of_theme.iter().flat_map(|file| file.register(&mut collection)).collect(),
            theme_files: of_theme.iter().map(|file| file.0.id()).collect(),
            context: FontContext { collection, source_cache: SourceCache::default() },
            has_system_fonts: false,
        }
    }

    /// The families to try for each character. The shaper ends with the system's font for that character's script.
    pub fn families(&self, wants_color: bool) -> Vec<FontFamilyName<'static>> {
        let of_theme = self.theme_families.iter().map(|name| FontFamilyName::Named(name.clone().into()));
        let emoji = wants_color.then_some(FontFamilyName::Generic(GenericFamily::Emoji));
        of_theme.chain([FontFamilyName::named(LETTERS)]).chain(emoji).chain([FontFamilyName::named(SYMBOLS)]).collect()
    }

    pub fn has_system_fonts(&self) -> bool {
        self.has_system_fonts
    }

    /// This takes several frames, so it waits until a glyph is missing.
    pub fn open_system_fonts(&mut self) {
        self.has_system_fonts = true;
        self.context.collection.load_system_fonts();
    }

    pub fn is_of_theme(&self, font: &FontData) -> bool {
        self.theme_files.contains(&font.data.id())
    }
}
