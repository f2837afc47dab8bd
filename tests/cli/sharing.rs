//! Mods that travel: zips, `pack`, `install`, ids, and `require` among the installed mods.

use std::fs;
use std::io::{Cursor, Write};
use std::path::PathBuf;

use walkdir::WalkDir;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::program::{Outcome, Scratch, words};

const GAME: &str = "require 'plain' rules.game { title = 'Frost' }";
const RED: &str = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><path d='M0 0h9v9H0z' fill='#f00'/></svg>";
const BLUE: &str =
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><path d='M0 0h9v9H0z' fill='#00f'/></svg>";

/// A name that ends with a slash is a folder.
fn zip_with(options: SimpleFileOptions, files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, options).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn zip_of(files: &[(&str, &str)]) -> Vec<u8> {
    zip_with(SimpleFileOptions::default(), files)
}

impl Scratch {
    fn line(&self, line: &str) -> Outcome {
        self.run(&words(line))
    }

    fn text_of(&self, name: &str) -> String {
        fs::read_to_string(self.path().join(name)).unwrap()
    }

    fn all_files(&self) -> Vec<PathBuf> {
        WalkDir::new(self.path()).sort_by_file_name().into_iter().map(|found| found.unwrap().into_path()).collect()
    }

    /// What the player's data of these rules is filed under.
    fn key_of(&self, rules: &str) -> String {
        self.line(&format!("run {rules} --save key.gemrec")).text();
        let record = self.text_of("key.gemrec");
        record.split_once("\"rules\":\"").unwrap().1.split('"').next().unwrap().to_owned()
    }

    fn picture_of(&self, command: &str) -> Vec<u8> {
        let outcome = self.line(&format!("{command} --png picture.png"));
        assert_eq!(outcome.err, "");
        fs::read(self.path().join("picture.png")).unwrap()
    }
}

#[test]
fn a_zip_plays_and_installs_however_it_was_made() {
    let script = "require 'lib.gem' rules.levels('levels')";
    let gem = "require 'plain' rules.change('gem', 'red', { art = 'art/été.svg' })";
    let laid_out = |top: &str, slash: &str, summer: &str, more: &[(&str, &str)]| {
        let files = [("init.lua", script), ("lib/gem.lua", gem), (&format!("art/{summer}.svg"), RED), ("levels/", "")];
        let files = files.map(|(name, text)| (format!("{top}{name}").replace('/', slash), text));
        let files: Vec<_> = files.iter().map(|(name, text)| (&**name, *text)).chain(more.iter().copied()).collect();
        zip_of(&files)
    };
    let of_a_mac = [("__MACOSX/frost/._init.lua", "\0\u{5}"), ("frost/.DS_Store", "\0"), ("frost/Icon\r", "")];
    let of_a_host = [("frost-main/", ""), ("frost-main/.github/ci.yml", ""), ("frost-main/README.md", "Hi")];
    for (file, bytes, name) in [
        ("frost (1).zip", laid_out("", "/", "été", &[("Thumbs.db", "")]), "frost"),
        ("Windows.ZIP", laid_out("frost/", "\\", "été", &[]), "frost"),
        ("Archive.zip", laid_out("frost/", "/", "e\u{301}te\u{301}", &of_a_mac), "frost"),
        ("main.zip", laid_out("frost-main/", "/", "été", &of_a_host), "frost-main"),
        ("one.zip", zip_of(&[("frost.lua", GAME), ("lib/init.lua", ""), ("README.txt", "")]), "frost"),
    ] {
        let scratch = Scratch::new();
        scratch.write(file, &bytes);
        let played = scratch.run(&["run", file, "--json"]).json();
        assert!(scratch.run(&["install", file]).text().contains(&format!("gemwright play {name}\n")), "{file}");
        assert_eq!(scratch.run(&["run", name, "--json"]).json()["board"], played["board"]);
        assert!(scratch.all_files().iter().all(|path| !path.ends_with(".DS_Store") && !path.ends_with("__MACOSX")));

        let scratch = Scratch::new();
        scratch.write(&format!("home/mods/{file}"), &bytes);
        assert_eq!(scratch.run(&["run", name, "--json"]).json()["board"], played["board"]);
    }
}

#[test]
fn a_bad_zip_is_refused_and_nothing_is_written() {
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let sound = zip_with(stored, &[("init.lua", GAME), ("notes.txt", "unused")]);
    let replaced = |old: &[u8], new: &[u8]| {
        let mut bytes = sound.clone();
        while let Some(at) = bytes.windows(old.len()).position(|part| part == old) {
            bytes[at..at + new.len()].copy_from_slice(new);
        }
        bytes
    };
    let mut link = ZipWriter::new_append(Cursor::new(sound.clone())).unwrap();
    link.add_symlink("secret.txt", "../secret.txt", stored).unwrap();
    let names: Vec<String> = (0..5000).map(|number| format!("{number}.txt")).collect();
    let many: Vec<_> = names.iter().map(|name| (&**name, "")).chain([("init.lua", GAME)]).collect();
    for (bytes, cause) in [
        (sound[..sound.len() / 2].to_vec(), "is damaged, or is no zip"),
        (b"<html>Not found</html>".to_vec(), "is damaged, or is no zip"),
        (Vec::new(), "is damaged, or is no zip"),
        (replaced(b"unused", b"UNUSED"), "is damaged"),
        // The packed and the unpacked size of `notes.txt`.
        (replaced(b"\x06\0\0\0\x06\0\0\0", b"\x06\0\0\0\xff\xff\xff\x7f"), "too large"),
        (replaced(b"\x06\0\0\0\x06\0\0\0", b"\x06\0\0\0\x02\0\0\0"), "is damaged"),
        (zip_with(stored, &many), "too large"),
        (zip_of(&[("init.lua", GAME), ("../out.lua", "")]), "outside the mod's folder"),
        (zip_of(&[("init.lua", GAME), ("a\\..\\..\\out.lua", "")]), "outside the mod's folder"),
        (zip_of(&[("init.lua", GAME), ("/out.lua", "")]), "outside the mod's folder"),
        (zip_of(&[("init.lua", GAME), ("C:/out.lua", "")]), "outside the mod's folder"),
        (zip_of(&[("init.lua", GAME), ("notes: to do.txt", "")]), "has a `:`"),
        (link.finish().unwrap().into_inner(), "is a link"),
        (zip_of(&[("init.lua", GAME), ("a", ""), ("a/b", "")]), "holds `a` twice"),
        (zip_of(&[("a/init.lua", GAME), ("b/init.lua", GAME)]), "several mods: a, b"),
        (zip_of(&[("a/b/init.lua", GAME)]), "Take the folder a/b out"),
        (zip_of(&[("Init.lua", GAME)]), "Rename Init.lua to init.lua"),
        (zip_of(&[]), "It has no init.lua"),
    ] {
        let scratch = Scratch::new();
        scratch.write("bad.zip", bytes);
        let before = scratch.all_files();
        for command in ["install", "run"] {
            scratch.run(&[command, "bad.zip"]).assert_fails(1, &["bad.zip", cause]);
        }
        assert_eq!(scratch.all_files(), before, "{cause}");
    }
}

#[test]
fn a_mod_may_lie_one_folder_deeper_and_what_is_no_mod_names_its_cure() {
    let scratch = Scratch::new();
    scratch.write("home/mods/download/frost/init.lua", GAME);
    scratch.write("home/mods/caps/lib/init.lua", GAME);
    for rules in ["download", "frost", "home/mods/download"] {
        scratch.run(&["run", rules]).text();
    }
    for (file, rules, cure) in [
        ("mod.lua.txt", "mod.lua.txt", "Rename mod.lua.txt to mod.lua"),
        ("caps/Init.lua", "caps", "Rename Init.lua to init.lua"),
        ("text/init.lua.txt", "text", "Rename init.lua.txt to init.lua"),
        ("main/main.lua", "main", "rename that to init.lua"),
        ("empty/art.svg", "empty", "It has no init.lua"),
        ("frost.rar", "frost.rar", "Only zips can be read"),
    ] {
        scratch.write(&format!("home/mods/{file}"), GAME);
        scratch.run(&["run", rules]).assert_fails(1, &["is not a mod", cure]);
    }
}

#[test]
fn the_key_follows_the_id_and_nothing_else_gets_it() {
    let scratch = Scratch::new();
    let frost = "require 'plain' rules.game { id = 'frost', version = 2, author = 'Zoë' }";
    scratch.write("a/init.lua", frost);
    scratch.write("b.lua", frost);
    scratch.write("c.zip", zip_of(&[("c/init.lua", frost)]));
    scratch.write("home/mods/d/init.lua", frost);
    for rules in ["a", "b.lua", "c.zip", "d", "frost"] {
        assert_eq!(scratch.key_of(rules), "@frost");
    }
    scratch.write("heir.lua", "require 'frost' assert(rules.get('game', nil, 'id') == nil)");
    assert!(scratch.key_of("heir.lua").starts_with("heir-"));
    scratch.write("home/mods/thief.lua", "rules.game { id = 'plain' }");
    assert_eq!((scratch.key_of("plain"), scratch.key_of("a --mod thief")), ("plain".into(), "@frost+@plain".into()));

    for (id, cause) in [("'Frost!'", "lower-case letters"), ("'a' .. 'b'", "write it out"), ("3", "`id`")] {
        scratch.write("bad.lua", format!("require 'plain'\nrules.game {{ id = {id} }}"));
        scratch.line("run bad.lua").assert_fails(1, &["bad.lua:2", cause]);
    }
    scratch.write("split/init.lua", "require 'about'");
    scratch.write("split/about.lua", frost);
    assert!(scratch.line("check split").err.contains("about.lua` is ignored"));
}

/// A mod that requires one folder and one script among the installed mods. All three have an `ice.svg`.
fn with_libraries() -> Scratch {
    let scratch = Scratch::new();
    let art = |gem: &str| format!("rules.change('gem', '{gem}', {{ art = 'ice.svg' }})");
    scratch.write("home/mods/ice-main/init.lua", "rules.game { id = 'ice' } require 'looks' require 'snow'");
    let panel = "rules.on('hud', 'ice', function() return { { picture = 'ice.svg' } } end)";
    scratch.write("home/mods/ice-main/looks.lua", format!("{} {panel} return 7", art("red")));
    scratch.write("home/mods/ice-main/ice.svg", RED);
    scratch.write("home/mods/snow.lua", "rules.change('gem', 'green', { art = 'flake.svg' })");
    scratch.write("home/mods/flake.svg", RED);
    scratch.write("home/mods/unused.lua", GAME);
    scratch.write("frost/init.lua", format!("{GAME} require 'ice' assert(require 'ice.looks' == 7) {}", art("blue")));
    scratch.write("frost/ice.svg", BLUE);
    scratch
}

#[test]
fn a_required_mod_finds_its_own_pictures_first_in_play_and_in_a_record() {
    let scratch = with_libraries();
    let tile = |gem: &str, file: &str| format!("rules.change('gem', '{gem}', {{ art = '{file}.svg' }})");
    let panel = "rules.on('hud', 'ice', function() return { { picture = 'r.svg' } } end)";
    let tiles = [tile("red", "r"), tile("green", "r"), tile("blue", "b")].join(" ");
    scratch.write("whole/init.lua", format!("{GAME} {tiles} {panel}"));
    scratch.write("whole/r.svg", RED);
    scratch.write("whole/b.svg", BLUE);
    let expected = scratch.picture_of("run whole");
    assert!(scratch.picture_of("run frost") == expected);

    scratch.line("install frost").text();
    scratch.line("run home/mods/frost --save game.gemrec").text();
    assert!(scratch.picture_of("run --from game.gemrec") == expected);
    // An installed script has the other mods in its very folder.
    scratch.write("home/mods/loose.lua", "require 'frost'");
    assert!(scratch.picture_of("run loose") == expected);
}

#[test]
fn the_installed_mods_come_last() {
    let scratch = Scratch::new();
    for name in ["plain", "table", "own"] {
        scratch.write(&format!("home/mods/{name}/init.lua"), "error('an installed mod came first')");
    }
    scratch.write("home/mods/library.lua", "return 1");
    scratch.write("game/own.lua", "");
    scratch
        .write("game/init.lua", "require 'plain' require 'own' assert(require('table').concat and require 'library')");
    scratch.line("run game").text();
    scratch.write("game/init.lua", "require 'libary'");
    scratch.line("run game").assert_fails(1, &["did you mean `library`?"]);
    scratch.write("home/mods/ice-1.2/init.lua", "");
    scratch.write("game/init.lua", "require 'ice-1.2'");
    scratch.line("run game").assert_fails(1, &["a dot means a folder"]);
}

#[test]
fn a_packed_mod_holds_what_it_requires_and_looks_the_same_to_a_friend() {
    let (scratch, friend) = (with_libraries(), Scratch::new());
    scratch.write("frost/.git/config", "");
    assert!(scratch.line("pack frost --out frost/old.zip").text().contains("with ice, snow."));
    scratch.line("pack frost").text();
    let zip = fs::read(scratch.path().join("frost.zip")).unwrap();
    assert!(zip == fs::read(scratch.path().join("frost/old.zip")).unwrap());
    let archive = ZipArchive::new(Cursor::new(&zip)).unwrap();
    let names: Vec<_> = archive.file_names().map(|name| name.unwrap().replace("frost/", "")).collect();
    let required = ["flake.svg", "ice/ice.svg", "ice/init.lua", "ice/looks.lua", "snow.lua"];
    assert_eq!(
        (&names[..2], &names[2..]),
        (&["ice.svg", "init.lua"].map(String::from)[..], &required.map(|name| format!("required/{name}"))[..])
    );

    friend.write("frost.zip", &zip);
    // What it carries counts, and not what the friend happens to have.
    friend.write("home/mods/snow.lua", "error('not this one')");
    let expected = scratch.picture_of("run frost");
    assert!(friend.picture_of("run frost.zip") == expected);
    friend.line("install frost.zip").text();
    assert!(friend.picture_of("run frost") == expected);
    friend.line("pack frost --out again.zip").text();
    assert!(friend.picture_of("run again.zip") == expected);
    friend.line("run frost.zip --png frost.zip").assert_fails(2, &["a file that the mod uses"]);
}

#[test]
fn only_a_sound_mod_is_packed_and_only_into_a_zip() {
    let scratch = Scratch::new();
    scratch.write("late/init.lua", format!("{GAME} rules.on('turn_end', 'x', function() error('boom') end)"));
    scratch.write("hidden/init.lua", format!("{GAME} rules.change('gem', 'red', {{ art = '.art/a.svg' }})"));
    scratch.write("hidden/.art/a.svg", RED);
    scratch.write("skin.lua", "rules.change('gem', 'red', { art = 'red.svg' })");
    scratch.write("red.svg", RED);
    scratch.write("device/init.lua", GAME);
    scratch.write("device/Aux.lua", "");
    let before = scratch.all_files();
    scratch.line("pack late").assert_fails(1, &["boom", "nothing was packed"]);
    scratch.line("pack device").assert_fails(1, &["Windows cannot hold a file called \"Aux.lua\""]);
    scratch.line("pack hidden").assert_fails(1, &["would not load from its zip"]);
    scratch.line("pack skin.lua --out skin.lua").assert_fails(2, &["does not name a zip"]);
    scratch.line("edit missing.zip").assert_fails(1, &["cannot find the mod"]);
    assert_eq!(scratch.all_files(), before);

    assert!(scratch.line("pack skin.lua").text().contains("checked on top of classic"));
    scratch.line("pack skin.lua --on plain").text();
    assert!(scratch.line("install skin.zip").text().contains("gemwright play plain --mod skin"));
}

#[test]
fn an_add_on_remembers_its_game_through_every_version() {
    let (scratch, friend) = (Scratch::new(), Scratch::new());
    let game = format!("{GAME} rules.game {{ id = 'frost' }} rules.piece('floe', {{ symbol = '~' }})");
    scratch.write("game/init.lua", &game);
    let send = |script: &str, flags: &str| {
        scratch.write("more/init.lua", format!("rules.game {{ id = 'more' }} {script}"));
        scratch.line(&format!("pack more {flags}")).text();
        friend.write("more.zip", fs::read(scratch.path().join("more.zip")).unwrap());
        friend.line("install more.zip")
    };
    let change = "rules.change('piece', 'floe', { symbol = '^' })";
    assert!(send(change, "--on game").err.contains("made for \"frost\", which is not installed"));
    friend.write("home/mods/their game/init.lua", &game);
    assert!(send(&format!("{change} -- newer"), "--on game").text().contains("their game"));
    friend.line("pack more --out again.zip").text();

    friend.write("broken/init.lua", "rules.game { id = 'more' } end");
    friend.line("install broken").assert_fails(1, &["is kept"]);
    assert!(send("", "").text().contains("play classic --mod more"));
    assert!(send("rules.change('level', '1', { moves = 50 })", "--on puzzle").text().contains("play puzzle --mod"));

    friend.write("home/mods/more/made_for.txt", "\u{feff}\r\n./broken \r\n");
    friend.line("pack more").assert_fails(1, &["made for \"./broken\", which is not installed"]);
}

#[test]
fn a_mod_is_warned_if_it_gets_the_version_of_a_library_that_another_carries() {
    let scratch = Scratch::new();
    let library = |version: u32| format!("rules.game {{ id = 'stall', version = {version} }} return {version}");
    scratch.write("home/mods/stall/init.lua", library(2));
    scratch.write("home/mods/shop/init.lua", "require 'plain' require 'stall'");
    scratch.write("home/mods/shop/required/stall/init.lua", library(1));
    assert_eq!(scratch.line("run shop").err, "");
    scratch.write("town.lua", "assert(require 'stall' == 2) require 'shop'");
    assert_eq!(scratch.line("run town.lua").err, "");
    scratch.write("town.lua", "require 'shop' assert(require 'stall' == 1)");
    assert!(scratch.line("check town.lua").err.contains("and not the other version"));
}

#[test]
fn a_new_version_replaces_only_what_is_as_it_was_installed() {
    let scratch = Scratch::new();
    let version = |number: u32| format!("{GAME} rules.game {{ id = 'frost', version = '{number}' }}");
    let install = |number: u32| {
        let files = [
            (format!("frost-{number}/init.lua"), version(number)),
            (format!("frost-{number}/{number}.txt"), String::new()),
        ];
        scratch.write("new.zip", zip_of(&files.each_ref().map(|(name, text)| (&**name, &**text))));
        scratch.line("install new.zip").text()
    };
    install(1);
    assert!(install(1).contains("installed already"));
    scratch.write("home/mods/frost-1/.DS_Store", "");
    assert!(install(2).contains("in place of version 1"));
    assert_eq!(scratch.text_of("home/mods/frost-1/init.lua"), version(2));
    assert!(!scratch.path().join("home/mods/frost-1/1.txt").exists());

    scratch.write("broken/init.lua", format!("{} rules.game {{ icon = '.art/a.svg' }}", version(9)));
    scratch.write("broken/.art/a.svg", RED);
    scratch.line("install broken").assert_fails(1, &["is kept, since this version does not load"]);

    scratch.write("home/mods/frost-1/.git/HEAD", "the player's work");
    assert!(install(3).contains("`frost-1` may have been edited"));
    scratch.write("home/mods/frost-3/3.txt", "edited");
    install(4);
    assert!(install(5).contains("in place of version 4"));
    let scripts = ["1", "3", "4"].map(|number| scratch.text_of(&format!("home/mods/frost-{number}/init.lua")));
    assert_eq!(scripts, [2, 3, 5].map(version));
}

#[test]
fn a_script_is_installed_with_its_files_and_no_others() {
    let scratch = Scratch::new();
    let script = format!("{GAME} for _, it in ipairs {{ 'a' }} do rules.game {{ icon = 'art/' .. it .. '.svg' }} end");
    for (picked, installed) in [("frost.lua", "frost"), ("init.lua", "downloads")] {
        scratch.write(&format!("downloads/{picked}"), &script);
        scratch.write("downloads/art/a.svg", RED);
        scratch.write("downloads/tax.pdf", "");
        scratch.line(&format!("install downloads/{picked}")).text();
        let folder = scratch.path().join("home/mods").join(installed);
        let files = scratch.all_files().into_iter().filter(|path| path.starts_with(&folder) && path.is_file());
        assert_eq!(files.collect::<Vec<_>>(), [folder.join("art/a.svg"), folder.join("init.lua")]);
    }
    scratch.write("plain.lua", "error('a later install took the place of a shipped module')");
    scratch.line("install plain.lua").text();
    scratch.line("run frost").text();
    scratch.line("install zen").assert_fails(1, &["cannot find"]);
}

#[test]
fn another_mod_of_the_same_name_replaces_nothing() {
    for (first, second) in [
        ("rules.game { id = 'one' }", "rules.game { id = 'other' }"),
        ("rules.game { author = 'A' }", "rules.game { author = 'B' }"),
        ("rules.game { author = 'A' }", ""),
        ("", "require 'frost'"),
    ] {
        let scratch = Scratch::new();
        scratch.write("new/frost/init.lua", format!("{GAME} {first}"));
        scratch.line("install new/frost").text();
        scratch.write("new/frost/init.lua", format!("{GAME} {second}"));
        assert!(scratch.line("install new/frost").text().contains("gemwright play frost-2"), "{second}");
    }
}

#[test]
fn a_loose_script_and_the_folders_beside_it_find_what_they_always_have() {
    let scratch = Scratch::new();
    scratch.write("home/mods/game.lua", "require 'kit'");
    scratch.write("home/mods/util.lua", "");
    scratch.write("home/mods/game/ui/init.lua", "error('a module was taken for the mod')");
    scratch.write("home/mods/kit/init.lua", "require 'util' require 'plain'");
    scratch.write("home/mods/kit/util.lua", "error('the folder came before mods/')");
    scratch.write("home/mods/kit/plain.lua", "error('the folder came before the shipped scripts')");
    scratch.write("home/mods/kit/gems/ruby.svg", BLUE);
    assert!(scratch.picture_of("run game") == scratch.picture_of("run plain"));

    scratch.write("home/mods/game.lua", "require 'zen'");
    scratch.write("home/mods/zen/init.lua", GAME);
    scratch.line("pack game").assert_fails(1, &["another script in place of `zen/init.lua`"]);
}

#[test]
fn a_library_is_packed_and_installed_beside_its_source() {
    let scratch = Scratch::new();
    scratch.write("stall/init.lua", "rules.game { id = 'stall', version = '1.1' } return { price = 1 }");
    scratch.line("pack stall").text();
    scratch.write("stall/init.lua", "rules.game { id = 'stall' } error('half edited')");
    assert!(scratch.line("install stall.zip").text().contains("stall, version 1.1\n"));
    scratch.write("shop.lua", "require 'plain' assert(require('stall').price == 1)");
    fs::rename(scratch.path().join("stall"), scratch.path().join("elsewhere")).unwrap();
    assert!(scratch.line("pack shop.lua").text().contains("with stall 1.1."));
}

#[cfg(unix)]
#[test]
fn an_empty_folder_travels_and_so_does_a_mod_that_is_named_after_a_device() {
    let scratch = Scratch::new();
    scratch.write("aux/init.lua", format!("{GAME} rules.levels('levels/deep')"));
    fs::create_dir_all(scratch.path().join("aux/levels/deep")).unwrap();
    // A Mac keeps a folder's icon in this.
    scratch.write("aux/Icon\r", "");
    scratch.line("pack aux").text();
    scratch.line("install _aux.zip").text();
    scratch.line("run _aux").text();
}

#[test]
fn check_warns_where_a_stacked_mod_replaces_the_file_of_another() {
    let scratch = Scratch::new();
    scratch.write("frost/init.lua", format!("{GAME} rules.game {{ icon = 'a.svg' }}"));
    scratch.write("frost/a.svg", RED);
    scratch.write("skin/init.lua", "");
    scratch.write("skin/a.svg", RED);
    assert_eq!(scratch.line("check frost --mod skin").err, "");
    scratch.write("skin/a.svg", BLUE);
    let warnings = scratch.line("check frost --mod skin").err.replace('\\', "/");
    assert!(warnings.contains("`skin/a.svg` replaces `frost/a.svg`"), "{warnings}");
}
