use std::fs;
use std::path::{Path, PathBuf};

use super::shipped::Shipped;
use super::{Bundle, Loader, MEGABYTE, ModsFolder, Sources, decode, read_text};
use crate::fault::Result;

/// A folder that stands in for the shipped `scripts/` and `assets/`, the installed `mods/` and the user's own files.
pub struct Scratch(tempfile::TempDir);

impl Scratch {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let scratch = Self(tempfile::tempdir().unwrap());
        for (path, text) in [("scripts/.keep", ""), ("assets/.keep", "")].iter().chain(files) {
            scratch.write(path, text);
        }
        scratch
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), contents).unwrap();
    }

    /// A spec that starts with `./` is a path in this folder.
    pub fn locate(&self, specs: &[&str]) -> Result<Sources> {
        let spec =
            |spec: &str| spec.strip_prefix("./").map_or(spec.into(), |path| self.path(path).display().to_string());
        let specs: Vec<String> = specs.iter().map(|it| spec(it)).collect();
        Sources::locate_in(&specs, &Shipped::under(self.0.path()).unwrap(), &self.mods())
    }

    pub fn mods(&self) -> ModsFolder {
        ModsFolder::in_home(Some(self.0.path()))
    }

    pub fn copy(&self, spec: &str) -> PathBuf {
        self.mods().copy_for_editing(&self.locate(&[spec]).unwrap()).unwrap()
    }
}

const FILES: &[(&str, &str)] = &[
    ("scripts/base.lua", "base"),
    ("scripts/trip/init.lua", "trip"),
    ("scripts/trip/map.svg", "map"),
    ("scripts/examples/spin.lua", "spin"),
    ("assets/gems/ruby.svg", "shipped ruby"),
    ("assets/gems/jade.svg", "shipped jade"),
    ("mods/mint/init.lua", "mint"),
    ("mods/mint/gems/ruby.svg", "mint ruby"),
    ("mods/base.lua", "installed base"),
    ("my mods/Café.LUA", "café"),
    ("my mods/gems/ruby.svg", "café ruby"),
    ("my mods/mint/init.lua", "other mint"),
    ("shouting/Init.lua", ""),
    ("secret.txt", "secret"),
];

fn first_script(sources: &Sources) -> Result<String> {
    let mut loader = Loader::new(sources)?;
    let script = loader.next_mod()?.unwrap();
    Ok(loader.text(script).to_owned())
}

fn report<T: std::fmt::Debug>(result: Result<T>) -> String {
    result.unwrap_err().to_string()
}

#[test]
fn every_way_of_saving_gives_the_same_text() {
    let clean = "-- café €5\nlocal a = 1\n";
    for text in [clean.to_owned(), clean.replace('\n', "\r\n"), clean.replace('\n', "\r")] {
        assert_eq!(decode(text.as_bytes()), clean);
        let marked = format!("\u{feff}{text}");
        assert_eq!(decode(marked.as_bytes()), clean);
        assert_eq!(decode(&marked.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), clean);
        assert_eq!(decode(&marked.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>()), clean);
    }
    assert_eq!(decode(b""), "");
}

#[test]
fn a_script_that_is_not_utf_8_loads_and_is_warned_of_once_until_it_is_mended() {
    let scratch = Scratch::with(FILES);
    let sources = scratch.locate(&["mint"]).unwrap();
    let load = |bytes: &[u8]| {
        scratch.write("mods/mint/init.lua", bytes);
        let text = first_script(&sources.clone()).unwrap();
        (text, sources.take_warnings())
    };
    let (text, warnings) = load(b"\xc3\xa9 -- \xcf\xf0");
    assert_eq!(text, "é -- \u{fffd}\u{fffd}");
    assert_eq!(warnings.len(), 1);
    assert!(warnings[0].message().contains("init.lua` is not UTF-8"), "{warnings:?}");
    assert!(warnings[0].to_string().ends_with("help: save it as UTF-8"), "{warnings:?}");

    assert_eq!(load(b"-- \xcf").1, []);
    assert_eq!(load("-- é \u{fffd}".as_bytes()).1, []);
    assert_eq!(load(b"-\0-\0").1, warnings);
}

#[test]
fn a_spec_is_a_path_a_shipped_name_or_an_installed_one() {
    let scratch = Scratch::with(FILES);
    for (spec, text) in [
        ("base", "base"),
        ("trip", "trip"),
        ("spin", "spin"),
        ("examples/spin", "spin"),
        ("mint", "mint"),
        ("./mods/base.lua", "installed base"),
        ("./my mods/Café.LUA", "café"),
        ("./my mods/mint/", "other mint"),
        ("./my mods/mint/init.lua", "other mint"),
    ] {
        assert_eq!(first_script(&scratch.locate(&[spec]).unwrap()).unwrap(), text);
    }
}

#[test]
fn a_wrong_spec_says_what_was_meant() {
    let scratch = Scratch::with(FILES);
    for (spec, words) in [
        ("bsae", "did you mean `base`?"),
        ("examples/spim", "did you mean `examples/spin`?"),
        ("Mint", "did you mean `mint`? The case differs"),
        ("./my mods/café.lua", "Café.LUA`? The case differs"),
        ("./My Mods/mint", "my mods/mint`? The case differs"),
        ("./my mods/Café", "Café.LUA`?"),
        ("./shouting", "Rename Init.lua to init.lua"),
        ("./secret.txt", "is not a mod"),
        ("zzzzzz", "or one of `base`, `trip`, `spin`"),
        ("", "cannot find the mod"),
    ] {
        let report = report(scratch.locate(&[spec]));
        assert!(report.contains(words), "{spec}: {report}");
    }
}

#[test]
fn keys_tell_mods_apart_but_not_spellings() {
    let scratch = Scratch::with(FILES);
    let key = |specs: &[&str]| scratch.locate(specs).unwrap().key();
    assert_eq!([key(&["base"]), key(&["./scripts/base.lua"]), key(&["examples/spin"])], ["base", "base", "spin"]);
    assert_eq!(key(&["mint"]), key(&["./mods/mint/init.lua"]));
    let stacks: [&[&str]; 8] = [
        &["base"],
        &["./mods/base.lua"],
        &["mint"],
        &["./my mods/mint"],
        &["base", "mint"],
        &["mint", "base"],
        &["./my mods/Café.LUA"; 20],
        &["./my mods/Café.LUA"; 21],
    ];
    let keys: std::collections::BTreeSet<String> = stacks.map(key).into();
    assert_eq!(keys.len(), stacks.len());
    let is_safe = |letter: char| letter.is_ascii_alphanumeric() || "+-_".contains(letter);
    assert!(keys.iter().all(|key| key.len() <= 100 && key.chars().all(is_safe)), "{keys:?}");
    assert_eq!(Sources::inline("Mod.lua", "hello").key(), "mod-3610a686");
}

#[test]
fn assets_come_from_the_last_mod_that_has_them() {
    let scratch = Scratch::with(FILES);
    let sources = scratch.locate(&["trip", "./my mods/Café.LUA", "mint"]).unwrap();
    for (path, contents) in [("gems/ruby.svg", "mint ruby"), (".\\gems\\jade.svg", "shipped jade"), ("map.svg", "map")]
    {
        assert_eq!((sources.asset(path), sources.resolve_asset(path, None)), (Ok(contents.into()), Ok(path.into())));
    }
    let frozen = Sources::frozen(Bundle::default());
    assert!(frozen.asset("map.svg").is_err() && frozen.resolve_asset("map.svg", None).is_ok());
    assert_eq!(frozen.with_assets_of(&sources).asset("gems/ruby.svg").unwrap(), b"mint ruby");
}

#[test]
fn a_wrong_asset_says_why() {
    let scratch = Scratch::with(FILES);
    fs::File::create(scratch.path("mods/mint/huge.ogg")).unwrap().set_len(1 << 30).unwrap();
    let sources = scratch.locate(&["mint"]).unwrap();
    let secret = scratch.path("secret.txt");
    for (path, words) in [
        ("gems/jdae.svg", "did you mean `gems/jade.svg`?"),
        ("jade.png", "did you mean `gems/jade.svg`?"),
        ("Gems/Ruby.svg", "The case differs"),
        ("../../secret.txt", "outside the mod's folder"),
        ("gems/../../base.lua", "outside the mod's folder"),
        (secret.to_str().unwrap(), "outside the mod's folder"),
        ("C:\\secret.txt", "outside the mod's folder"),
        ("gems", "cannot find"),
        ("a\0b", "not the name of a file"),
        ("huge.ogg", "the limit is 32 MB"),
    ] {
        assert!(report(sources.asset(path)).contains(words), "{path}");
        assert_eq!(report(sources.asset(path)), report(sources.resolve_asset(path, None)));
    }
}

#[cfg(unix)]
#[test]
fn links_cannot_leave_a_mod_and_pipes_do_not_block() {
    let scratch = Scratch::with(FILES);
    let link = |from: &str, to: &str| std::os::unix::fs::symlink(scratch.path(to), scratch.path(from)).unwrap();
    link("mods/mint/out.svg", "secret.txt");
    link("mods/mint/out.lua", "secret.txt");
    link("mods/mint/up", "");
    link("mods/mint/ring", "mods/mint");
    link("mods/mint/in.svg", "mods/mint/gems/ruby.svg");
    link("mods/linked", "my mods/mint");
    link("mods/trap.lua", "secret.txt");
    assert!(std::process::Command::new("mkfifo").arg(scratch.path("mods/mint/pipe.lua")).status().unwrap().success());

    let sources = scratch.locate(&["mint"]).unwrap();
    let mut loader = Loader::new(&sources).unwrap();
    let script = loader.next_mod().unwrap().unwrap();
    for refused in [
        report(sources.asset("out.svg")),
        report(sources.asset("up/secret.txt")),
        report(loader.require(script, "out")),
    ] {
        assert!(refused.contains("a link that leads outside"), "{refused}");
    }
    assert!(!report(sources.asset("secret.png")).contains("secret.txt"));
    assert_eq!(sources.asset("in.svg").unwrap(), b"mint ruby");
    assert_eq!(first_script(&scratch.locate(&["linked"]).unwrap()).unwrap(), "other mint");
    assert!(report(scratch.locate(&["trap"])).contains("is not a mod"));
    for refused in [
        report(loader.require(script, "pipe")),
        report(scratch.locate(&["./mods/mint/pipe.lua"])),
        report(read_text(Path::new("/dev/zero"))),
    ] {
        assert!(refused.contains("a pipe or a device"), "{refused}");
    }
}

#[test]
fn an_accent_is_found_however_it_is_stored() {
    const SPELLINGS: [&str; 3] = ["\u{e9}t\u{e9}", "e\u{301}te\u{301}", "e\u{301}t\u{e9}"];
    for stored in SPELLINGS {
        let scratch = Scratch::with(FILES);
        scratch.write(&format!("mods/{stored}/init.lua"), "summer");
        scratch.write(&format!("mods/{stored}/{stored}/{stored}.lua"), "module");
        scratch.write(&format!("mods/{stored}/{stored}/{stored}.svg"), "picture");
        let key = scratch.locate(&[stored]).unwrap().key();
        for typed in SPELLINGS {
            assert_eq!(scratch.locate(&[&format!("./mods/{typed}")]).unwrap().key(), key);
            let sources = scratch.locate(&[typed, "mint"]).unwrap();
            assert_eq!(sources.asset(&format!("{typed}/{typed}.svg")).unwrap(), b"picture");

            let mut loader = Loader::new(&sources).unwrap();
            let summer = loader.next_mod().unwrap().unwrap();
            let module = loader.require(summer, &format!("{typed}.{typed}")).unwrap();
            assert_eq!(loader.text(module), "module");
            assert_eq!(loader.require(summer, &format!("{stored}.{stored}")), Ok(module));
            let mint = loader.next_mod().unwrap().unwrap();
            assert_eq!(loader.require(mint, typed), Ok(summer));

            let shouted = format!("{typed}/{}.svg", typed.to_uppercase());
            assert!(report(sources.asset(&shouted)).contains("The case differs"));
        }
    }
}

#[test]
fn what_a_mac_adds_is_not_listed_or_copied() {
    let scratch = Scratch::with(FILES);
    for litter in ["mods/._base.lua", "mods/__MACOSX/init.lua", "mods/mint/._init.lua", "mods/mint/__MACOSX/a.lua"] {
        scratch.write(litter, "litter");
    }
    let names: Vec<String> = scratch.mods().mods().into_iter().map(|listed| listed.name).collect();
    assert_eq!(names, ["base", "mint"]);
    assert_eq!(fs::read_dir(scratch.copy("mint")).unwrap().count(), ["init.lua", "gems"].len());
}

#[cfg(unix)]
#[test]
fn any_path_comes_back_from_its_spec() {
    use std::os::unix::ffi::OsStrExt;

    use super::{path_of, spec_of};

    for bytes in [b"caf\xe9/\xff\x80.lua", "caf\u{e9}".as_bytes(), "\u{10fee9}\u{10fe2f}".as_bytes(), b""] {
        let path = std::ffi::OsStr::from_bytes(bytes);
        assert_eq!(path_of(&spec_of(path)).as_os_str(), path);
    }
    assert_eq!(spec_of("mods/caf\u{e9}"), "mods/caf\u{e9}");
}

#[test]
fn a_script_over_the_limit_is_refused() {
    let scratch = Scratch::with(FILES);
    scratch.write("big/init.lua", " ".repeat(4 * MEGABYTE));
    assert!(first_script(&scratch.locate(&["./big"]).unwrap()).is_ok());
    scratch.write("big/init.lua", " ".repeat(4 * MEGABYTE + 1));
    assert!(report(first_script(&scratch.locate(&["./big"]).unwrap())).contains("init.lua` is too large"));
}

#[test]
fn a_one_file_mod_is_watched_by_the_files_that_it_asks_for() {
    let scratch = Scratch::with(FILES);
    let sources = scratch.locate(&["mint", "./my mods/Café.LUA"]).unwrap();
    let mut loader = Loader::new(&sources).unwrap();
    let script = [(); 2].map(|()| loader.next_mod().unwrap().unwrap())[1];
    assert!(loader.require(script, "unwritten").is_err() && sources.resolve_asset("gems/ruby.svg", None).is_ok());
    let expected = [
        "mods/mint",
        "my mods/Café.LUA",
        "my mods/gems/ruby.svg",
        "my mods/unwritten.lua",
        "my mods/locale",
        "scripts",
        "assets",
    ];
    assert_eq!(sources.watched(), expected.map(|path| scratch.path("").canonicalize().unwrap().join(path)));
}

#[test]
fn a_one_file_mod_is_watched_and_copied_with_its_folder_of_levels() {
    let scratch = Scratch::with(FILES);
    scratch.write("loose/pack.lua", "rules.levels('stages')");
    scratch.write("loose/stages/1.lua", "return {}");
    let sources = scratch.locate(&["./loose/pack.lua"]).unwrap();
    let mut loader = Loader::new(&sources).unwrap();
    let script = loader.next_mod().unwrap().unwrap();
    assert_eq!(loader.scripts_in(script, "stages").unwrap().len(), 1);
    assert!(sources.watched().contains(&scratch.path("loose/stages").canonicalize().unwrap()));
    assert!(scratch.copy("./loose/pack.lua").join("stages/1.lua").is_file());
}

#[test]
fn a_copy_never_overwrites() {
    let scratch = Scratch::with(FILES);
    assert_eq!(scratch.copy("trip"), scratch.path("mods/my-trip"));
    scratch.write("mods/my-trip/init.lua", "edited");
    assert_eq!(scratch.copy("trip"), scratch.path("mods/my-trip-2"));
    let text = |path| read_text(&scratch.path(path)).unwrap();
    assert_eq!(
        ["mods/my-trip/init.lua", "mods/my-trip-2/init.lua", "mods/my-trip-2/map.svg"].map(text),
        ["edited", "trip", "map"]
    );
}

#[test]
fn the_binary_holds_what_the_checkout_does() {
    let embedded = Shipped::embedded();
    let on_disk = Shipped::under(Path::new(env!("CARGO_MANIFEST_DIR"))).unwrap();
    assert!(embedded.assets.has("icon.svg").unwrap());
    for (embedded, on_disk) in [(embedded.scripts, on_disk.scripts), (embedded.assets, on_disk.assets)] {
        let (files, complete) = on_disk.files("");
        assert!(complete);
        assert_eq!(embedded.files("").0, files);
        assert!(files.iter().all(|file| embedded.read(file, usize::MAX / 2) == on_disk.read(file, usize::MAX / 2)));
    }
    assert!(Shipped::under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).is_none());
}
