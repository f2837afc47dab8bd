use super::*;
use crate::fuzzing::{fuzz, garble, pick};

fn tag(text: &str) -> LanguageTag {
    LanguageTag::parse(text).unwrap()
}

fn speaking(name: &str, catalogue: &str) -> Language {
    let (translations, faults) = Translations::read("test.po", catalogue);
    assert_eq!(faults, []);
    Language::new(tag(name), vec![translations])
}

fn moves(count: impl Into<Phrase>) -> Phrase {
    Phrase::plural("{count} move", "{count} moves").with(COUNT, count)
}

fn with_forms(name: &str, forms: &[&str]) -> Language {
    let forms: String = forms.iter().enumerate().map(|(index, form)| format!("msgstr[{index}] {form:?}\n")).collect();
    speaking(name, &format!("msgid \"{{count}} move\"\nmsgid_plural \"{{count}} moves\"\n{forms}"))
}

#[test]
fn plurals_follow_the_language() {
    let said = |language: Language, counts: [i64; 5]| counts.map(|count| language.say(&moves(count))).join(" ");
    assert_eq!(said(with_forms("ru", &["a", "b", "c"]), [1, 2, 5, 11, 21]), "a b c c a");
    assert_eq!(said(with_forms("pl", &["a", "b", "c"]), [1, 2, 5, 22, 21]), "a b c b c");
    assert_eq!(said(with_forms("cs", &["a", "b", "c"]), [1, 2, 5, 22, 0]), "a b c c c");
    assert_eq!(said(with_forms("fr", &["a", "b"]), [0, 1, 2, 1000, 1_000_000]), "a a b b b");
    assert_eq!(said(with_forms("ar", &["a", "b", "c", "d", "e", "f"]), [0, 2, 3, 11, 100]), "a c d e f");
    assert_eq!(said(with_forms("ja", &["a", ""]), [0, 1, 2, 3, 4]), "a a a a a");
    assert_eq!(said(with_forms("qaa", &["a", "b"]), [0, 1, 2, 3, 4]), "b a b b b");
}

#[test]
fn numbers_are_written_as_the_language_does_unless_nothing_is_translated() {
    let said = |language: Language| language.say(&moves(1_234_567.5));
    assert_eq!(said(with_forms("de", &["{count} Zug", "{count} Züge"])), "1.234.567,5 Züge");
    assert_eq!(said(with_forms("hi", &["{count}"])), "12,34,567.5");
    assert_eq!(said(speaking("de", "")), "1,234,567.5 moves");
    assert_eq!(Language::default().say(&Phrase::from(-0.05)), "-0.05");
}

#[test]
fn values_are_translated_too_and_guesses_are_not_used() {
    let catalogue = r#"
        msgid "Collect {gem}"
        msgstr "{gem} "
        "sammeln"

        msgid "Red"
        msgstr "Rot"

        #, fuzzy
        msgid "Blue"
        msgstr "Bleu"

        #~ msgid "Green"
        #~ msgstr "Grün""#;
    let german = speaking("de", catalogue);
    let said = |gem| german.say(&Phrase::new("Collect {gem}").with("gem", gem));
    let gems = [Phrase::new("Red"), Phrase::verbatim("Red"), Phrase::new("Blue"), Phrase::new("Green")];
    assert_eq!(gems.map(said), ["Rot sammeln", "Red sammeln", "Blue sammeln", "Green sammeln"]);
}

#[test]
fn a_fault_names_its_line() {
    let sound = "msgid \"\"\nmsgstr \"Language: de\\n\"\n\nmsgid \"\"\n\"Yes\"\nmsgstr \"Ja\"\n";
    let cases = [
        ("msgid \"No\"\nmsgstr \"Nein", 8, "lacks a quotation mark", false),
        ("msgid \"No\"\nmsgstr “Nein”", 8, "lacks a quotation mark", false),
        ("msgid \"No\"\nmsgtsr \"Nein\"", 8, "is broken", false),
        ("msgid \"No\"\nmsgstr \"a \"b\" c\"", 8, "is broken", false),
        ("msgid \"No\"\nmsgstr[99999999999] \"Nein\"", 8, "from 0 to 5", false),
        ("#~ msgid \"No\"\n#~ msgstr[99999999999] \"Nein\"", 8, "from 0 to 5", false),
        ("msgid \"Level {number}\"\nmsgstr \"Stufe {Nummer}\"", 7, "`{Nummer}`", true),
        ("msgid \"Level {number}\"\nmsgstr \"Stufe\"", 7, "lacks `{number}`", true),
        ("msgid \"Yes\"\nmsgstr \"Doch\"", 7, "already", true),
    ];
    for (entry, line, says, keeps_the_rest) in cases {
        let (translations, faults) = Translations::read("de.po", &format!("{sound}{entry}"));
        let [fault] = &faults[..] else { panic!("{entry}: {faults:?}") };
        assert!(fault.message().contains(says) && fault.to_string().contains(&format!("de.po:{line}\n")), "{fault}");
        assert_eq!(translations.forms("Yes").is_some(), keeps_the_rest, "{entry}");
    }
}

#[test]
fn a_catalogue_serves_its_own_language_and_near_ones() {
    let offered = ["pt_BR", "pt", "pt-PT", "es"].map(tag);
    let distances = |wanted| offered.each_ref().map(|offered| tag(wanted).distance_to(offered));
    assert_eq!(distances("pt_br.UTF-8"), [Some(0), Some(1), None, None]);
    assert_eq!(distances("pt"), [Some(2), Some(0), Some(2), None]);
    assert_eq!(["de", "pt_BR", "qaa"].map(|name| tag(name).own_name()), ["Deutsch", "Português (BR)", "qaa"]);
    assert_eq!(["C", "../de", "German"].map(LanguageTag::parse), [None, None, None]);
}

#[test]
fn a_template_is_a_catalogue_once_it_is_filled_in() {
    let awkward = "Say \"hi\"\\\n\t{name}";
    let mut template = Template::default();
    template.add(awkward, None, Some("my mod/init.lua:3".into()));
    template.add_phrase(&moves(2));
    template.add("{value}", None, None);
    assert_eq!(template.entries().len(), 2);
    let filled = template.to_text("Test").replace("{name}\"\nmsgstr \"\"", "{name}\"\nmsgstr \"Hallo {name}\"");
    let german = speaking("de", &filled.replace("msgstr[0] \"\"", "msgstr[0] \"Zug\""));
    assert_eq!(german.say(&Phrase::new(awkward).with("name", 1)), "Hallo 1");
    assert_eq!(german.say(&moves(1)), "Zug");
}

#[test]
fn fuzzed_catalogues_are_refused_or_spoken() {
    const CATALOGUE: &str = "msgid \"{count} move\"\nmsgid_plural \"{count} moves\"\nmsgstr[0] \"{count} ход\"\n\
                             msgstr[1] \"\"\n\"хода\\n\"\n\n#, fuzzy\nmsgid \"A {b}\"\nmsgstr \"{b}\"\n";
    fuzz(3000, |random| {
        let (translations, faults) = Translations::read("test.po", &garble(random, CATALOGUE));
        let tag = LanguageTag::parse(&garble(random, "pt_BR.UTF-8")).unwrap_or(tag("ru"));
        let language = Language::new(tag, vec![translations]);
        let count = *pick(random, &[0.0, 1.0, -2.5, 1e300, f64::NAN]);
        language.say(&Phrase::new(garble(random, "{a} {{b}} {")).with("a", moves(count)));
        faults.is_empty()
    });
}
