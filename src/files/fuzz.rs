//! Fuzzes zips, and the label that is read from a script's text.

use std::fs;
use std::io::{Cursor, Write};

use walkdir::WalkDir;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::Label;
use super::label::without_id;
use super::tests::Scratch;
use crate::fuzzing::{fuzz, garble, pick};

const SCRIPT: &str =
    "local V = 1.5 --[[ id = 'no' ]]\nrules.game({ id = 'frost'; version = V,\n  author = \"Zo\\\"ë\" })";

#[test]
fn a_garbled_zip_is_refused_or_installed_and_writes_nowhere_else() {
    fuzz(300, |random| {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for name in ["frost/init.lua", "frost/art/é.svg", "frost/required/ice/init.lua", "frost/levels/"] {
            let method = *pick(random, &[CompressionMethod::Stored, CompressionMethod::Deflated]);
            let name = if random.below(4) == 0 { garble(random, name) } else { name.to_owned() };
            if zip.start_file(name, SimpleFileOptions::default().compression_method(method)).is_ok() {
                zip.write_all(SCRIPT.as_bytes()).unwrap();
            }
        }
        let mut bytes = zip.finish().unwrap().into_inner();
        for _ in 0..random.below(4) {
            let (at, any) = (random.index(bytes.len()), random.draw() as u8);
            bytes[at] = *pick(random, &[0, 1, 0x7f, 0xff, any]);
        }
        let scratch = Scratch::with(&[]);
        scratch.write("mod.zip", bytes);
        let installed =
            scratch.locate(&["./mod.zip"]).and_then(|sources| scratch.mods().install(&sources, |_, _| Ok(())));

        let files = WalkDir::new(scratch.path("")).into_iter().flatten().filter(|found| found.file_type().is_file());
        assert_eq!(files.filter(|file| !file.path().starts_with(scratch.path("mods"))).count(), 3);
        let leftovers = fs::read_dir(scratch.path("mods")).map_or(0, Iterator::count);
        assert!(installed.is_ok() || leftovers == 0, "{:?}", installed.err());
        installed.is_ok()
    });
}

#[test]
fn a_garbled_script_has_a_label_or_none_and_loses_only_its_id() {
    fuzz(5000, |random| {
        let script = garble(random, SCRIPT);
        let label = Label::read(&script);
        assert_eq!(Label::read(&without_id(&script).unwrap_or(script)), Label { id: None, ..label.clone() });
        label.id.is_some()
    });
}
