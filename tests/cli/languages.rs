//! Catalogues, fonts and `strings`. A translated picture is compared with that of a mod written in the language.
//! That language is one that does not ship, so that the rest of the picture stays English.

use crate::program::{Outcome, Scratch};

const ENGLISH: &str = r#"{ "{count} life", plural = "{count} lives", count = 2 }"#;
const CATALOGUE: &str = r#"msgid "{count} life"
msgid_plural "{count} lives"
msgstr[0] "{count} жыццё"
msgstr[1] "{count} жыцці"
msgstr[2] "{count} жыццяў"
"#;

fn showing(text: &str) -> String {
    format!("require 'plain'\nrules.on('hud', 'mine', function() return {{ {{ label = {text} }} }} end)")
}

fn run_in(scratch: &Scratch, language: &str, args: &[&str]) -> Outcome {
    let mut command = scratch.command(args);
    command.env("GEMWRIGHT_LANGUAGE", language).env("LANGUAGE", "be");
    Outcome::of(command)
}

/// The picture, and the warnings.
fn draw(scratch: &Scratch, rules: &str, language: &str) -> (Vec<u8>, String) {
    let outcome = run_in(scratch, language, &["run", rules, "--png", "out.png"]);
    assert_eq!(outcome.status, Some(0), "{}", outcome.err);
    (std::fs::read(scratch.path().join("out.png")).unwrap(), outcome.err)
}

fn with_catalogue(catalogue: impl AsRef<[u8]>) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("mine/init.lua", showing(ENGLISH));
    scratch.write("mine/locale/be.po", catalogue);
    scratch.write("belarusian.lua", showing("'2 жыцці'"));
    scratch.write("english.lua", showing("'2 lives'"));
    scratch
}

#[test]
fn a_picture_follows_the_language_and_json_and_records_do_not() {
    let scratch = with_catalogue(CATALOGUE);
    let (belarusian, english) = (draw(&scratch, "belarusian.lua", "en"), draw(&scratch, "english.lua", "en"));
    assert!(belarusian != english);
    assert!(draw(&scratch, "mine", "be_BY.UTF-8") == belarusian);
    assert!(draw(&scratch, "mine", "da") == english);
    if cfg!(target_os = "linux") {
        assert!(draw(&scratch, "mine", "") == belarusian, "the system's language is not followed");
    }
    assert!(draw(&scratch, "mine", "Belarusian!").1.contains("names no language"));
    let json = |language| run_in(&scratch, language, &["run", "mine", "--json"]).text();
    assert_eq!(json("be"), json("en"));
    assert!(!scratch.path().join("home").exists());
}

#[test]
fn a_catalogue_works_however_it_was_saved() {
    let scratch = with_catalogue("");
    let belarusian = draw(&scratch, "belarusian.lua", "en");
    let of_windows = format!("\u{feff}{}", CATALOGUE.trim_end().replace('\n', " \r\n"));
    let of_notepad: Vec<u8> = of_windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [of_windows.into_bytes(), of_notepad] {
        scratch.write("mine/locale/be.po", saved);
        assert!(draw(&scratch, "mine", "be") == belarusian);
    }
}

#[test]
fn a_broken_catalogue_names_its_line_and_english_stands_in() {
    let unclosed = CATALOGUE.replace("жыцці\"", "жыцці").into_bytes();
    let in_a_code_page = b"\n\nmsgid \"a\"\nmsgstr \"\xe6\xe8\"".to_vec();
    for (broken, place) in [(unclosed, "be.po:4"), (in_a_code_page, "line 4 of")] {
        let scratch = with_catalogue(broken);
        let (picture, warnings) = draw(&scratch, "mine", "be");
        assert!(warnings.contains(place), "{warnings}");
        assert!(picture == draw(&scratch, "english.lua", "en").0);
        scratch.run(&["check", "mine", "--games", "1"]).assert_fails(1, &[place]);
    }
}

#[test]
fn the_last_mod_and_the_nearest_language_win() {
    let scratch = with_catalogue(CATALOGUE.replace("жыцці", "wrong"));
    let belarusian = draw(&scratch, "belarusian.lua", "en");
    scratch.write("mine/locale/be_BY.po", CATALOGUE);
    assert!(draw(&scratch, "mine", "be-BY") == belarusian);
    scratch.write("patch/init.lua", "");
    scratch.write("patch/locale/be.po", CATALOGUE);
    run_in(&scratch, "be", &["run", "mine", "--mod", "patch", "--png", "out.png"]).text();
    assert!(std::fs::read(scratch.path().join("out.png")).unwrap() == belarusian.0);
}

#[test]
fn the_template_has_what_is_written_declared_and_made_up_in_play() {
    let scratch = Scratch::new();
    let script = "
        rules.gem('sea_green', {})
        rules.on('hud', 'more', function() return { { label = ('wind'):upper() }, { label = 'Turn ' .. 1 } } end)
        rules.on('finish', 'never', function() fx.banner('Well done') end)";
    scratch.write("mine.lua", showing(ENGLISH) + script);
    let template = scratch.run(&["strings", "mine.lua"]).text();
    for text in ["{count} life", "Well done", "Sea green", "WIND"] {
        assert!(template.contains(&format!("\nmsgid \"{text}\"\n")), "{text}: {template}");
    }
    assert!(!template.contains("Turn") && !template.contains("No moves left"), "{template}");
    assert!(scratch.run(&["strings", "mine.lua", "--host"]).text().contains("msgid \"No moves left\""));
    let shipped = scratch.run(&["strings"]).text();
    assert!(shipped.contains("msgid \"No moves left\"") && shipped.contains("msgid \"Journey\""));
}

#[test]
fn check_warns_of_characters_that_no_font_of_the_game_has() {
    let scratch = Scratch::new();
    let warnings = |text: &str| {
        scratch.write("mine.lua", showing(text));
        let outcome = scratch.run(&["check", "mine.lua", "--games", "1"]);
        assert_eq!(outcome.status, Some(0));
        outcome.err
    };
    assert_eq!(warnings("'Жизни ★ ❤\\u{fe0f} שָׁלוֹם e\\u{301}\\u{200d}\\n' --[[ 宝 ]]"), "");
    let written = warnings("'宝 ★'");
    assert!(written.contains("`宝` (U+5B9D)") && written.contains("mine.lua:2"), "{written}");
    assert_eq!(written.matches("warning").count(), 1);
    assert!(warnings("utf8.char(0x1F48E)").contains("U+1F48E"));
}

#[test]
fn a_theme_brings_a_font_and_a_broken_one_is_named() {
    let scratch = with_catalogue("");
    let theme = "\nrules.theme('mine', { font = 'own.ttf' }) rules.game { theme = 'mine' }";
    scratch.write("mine/init.lua", showing("'𝚊'") + theme);
    scratch.write("mine/own.ttf", "not a font");
    let (without, warnings) = draw(&scratch, "mine", "en");
    assert!(warnings.contains("`own.ttf`: it is not a font"), "{warnings}");
    scratch.run(&["check", "mine", "--games", "1"]).assert_fails(1, &["own.ttf", "U+1D68A"]);

    scratch.write("mine/own.ttf", dejavu::sans_mono::regular());
    let (with, warnings) = draw(&scratch, "mine", "en");
    assert!(with != without && warnings.is_empty(), "{warnings}");
    assert!(!scratch.run(&["check", "mine", "--games", "1"]).err.contains("U+1D68A"));
}

#[test]
fn text_with_values_is_checked() {
    let scratch = Scratch::new();
    let cases = [
        ("{ 'Level {number}', numbr = 1 }", "no value for `{number}`"),
        ("{ 'a', plural = 'b' }", "needs a number named `count`"),
        ("{ 'a', 'b' }", "one string"),
        ("{ '{a}', a = true }", "neither text nor a number"),
    ];
    for (text, says) in cases {
        scratch.write("mine.lua", format!("require 'plain'\nrules.on('start', 'a', function() fx.banner({text}) end)"));
        scratch.run(&["run", "mine.lua"]).assert_fails(1, &[says, "mine.lua:2"]);
    }
}

#[test]
fn goals_show_the_titles_of_gems_and_kinds() {
    let scratch = Scratch::new();
    let script = "
        require 'default'
        rules.change('gem', 'red', { title = 'Rubies' })
        rules.change('floor', 'frost', { title = { 'Ice ×{layers}', layers = 2000 } })
        rules.game { goals = {
          { 'collect', gem = 'red', count = 9 }, { 'collect', gem = 'blue', count = 9 },
          { 'clear', kind = 'frost', count = 9 }, { 'clear', kind = 'stripe', count = 9 },
        } }";
    scratch.write("mine.lua", script);
    let json = scratch.run(&["run", "mine.lua", "--json"]).json();
    let labels: Vec<_> = json["goals"].as_array().unwrap().iter().map(|goal| &goal["label"]).collect();
    assert_eq!(labels, ["Rubies", "Blue", "Ice ×2000", "Stripe"]);
}

/// A few entries may be missing, so that changing a text does not break the build. Those are then English.
#[test]
fn each_shipped_catalogue_is_sound_and_nearly_whole() {
    let scratch = Scratch::new();
    let texts = |catalogue: &str| {
        let entries = ferrocat_po::parse_po(catalogue).unwrap().items.into_iter();
        entries.map(|entry| entry.msgid).collect::<std::collections::BTreeSet<_>>()
    };
    let wanted = texts(&scratch.run(&["strings"]).text());
    let (english, _) = drawn_with_no_system_font(&scratch, "en");
    for language in ["de", "es", "fr", "pt", "ru", "zh"] {
        let path = format!("{}/assets/locale/{language}.po", env!("CARGO_MANIFEST_DIR"));
        let translated = texts(&std::fs::read_to_string(path).unwrap());
        let missing: Vec<_> = wanted.difference(&translated).collect();
        assert!(missing.len() < wanted.len() / 50, "{language} lacks {missing:?}");

        // An entry with the wrong names would give a warning.
        let (picture, warnings) = drawn_with_no_system_font(&scratch, language);
        let lacks_a_font = language == "zh" && cfg!(target_os = "linux");
        assert_eq!(warnings.matches("warning:").count(), usize::from(lacks_a_font), "{warnings}");
        assert_eq!((picture == english, warnings.contains("no font has")), (lacks_a_font, lacks_a_font), "{language}");
    }
}

fn drawn_with_no_system_font(scratch: &Scratch, language: &str) -> (Vec<u8>, String) {
    let mut command = scratch.command(&["run", "plain", "--png", "picture.png"]);
    command.env("GEMWRIGHT_LANGUAGE", language).env("FONTCONFIG_FILE", scratch.write("fonts.conf", "<fontconfig/>"));
    let warnings = crate::program::Outcome::of(command).err;
    (std::fs::read(scratch.path().join("picture.png")).unwrap(), warnings)
}
