//! Reads the catalogues and the fonts, and looks for characters that players may see as boxes.

use std::collections::{BTreeSet, HashMap};

use super::findings::Findings;
use crate::fault::{Fault, Site};
use crate::script::{Ruleset, find_literals};
use crate::view::{FontFile, Fonts};

const MOST_NAMED: usize = 20;

pub(super) fn read_all(ruleset: &Ruleset, findings: &mut Findings) {
    let sources = ruleset.sources();
    let paths: BTreeSet<&String> = ruleset.rules().themes.iter().flat_map(|theme| &theme.fonts).collect();
    findings.files += paths.len();
    let read = |path: &String| FontFile::load(sources, path).map_err(|fault| findings.faults.push(fault)).ok();
    let mut fonts = Fonts::new(&paths.into_iter().filter_map(read).collect::<Vec<_>>(), None);
    let mut verdicts = HashMap::new();
    let mut is_missing = |it: &char| *verdicts.entry(*it).or_insert_with(|| !fonts.missing(&it.to_string()).is_empty());
    let mut missing = |text: &str| text.chars().filter(&mut is_missing).collect::<Vec<char>>();

    let mut named = BTreeSet::new();
    for (name, source) in ruleset.bundle().texts().filter(|(_, source)| !source.is_ascii() || source.contains('\\')) {
        let (mut lacking, mut first_line) = (BTreeSet::new(), None);
        for literal in find_literals(source) {
            lacking.extend([literal.text].into_iter().chain(literal.plural).flat_map(|text| missing(&text)));
            first_line = first_line.or((!lacking.is_empty()).then_some(literal.line));
        }
        let site = first_line.map(|line| Site { file: name.into(), line });
        findings.warnings.extend(no_font_has(&lacking, &format!("`{name}`")).map(|warning| warning.at(site)));
        named.extend(lacking);
    }
    let seen = findings.screens.text.iter().flat_map(|(english, plural)| [Some(english), plural]).flatten();
    let made_up = seen.flat_map(&mut missing).filter(|lacking| !named.contains(lacking)).collect();
    findings.warnings.extend(no_font_has(&made_up, "text that is made in play"));

    // The game's own catalogues are no concern of a mod's.
    for file in sources.catalogue_files().into_iter().filter(|file| !file.is_shipped) {
        if file.language.is_none() {
            let warning = Fault::new(format!("`{}` is not named for a language, so it is never used", file.shown));
            findings.warnings.push(warning.help("name it with a code, such as `de.po` or `pt_BR.po`"));
        }
        let (translations, faults) = file.read();
        findings.faults.extend(faults);
        findings.files += 1;
        let lacking = translations.texts().flat_map(&mut missing).collect();
        findings.warnings.extend(no_font_has(&lacking, &format!("`{}`", file.shown)));
    }
}

fn no_font_has(lacking: &BTreeSet<char>, place: &str) -> Option<Fault> {
    let named = lacking.iter().take(MOST_NAMED).map(|&it| format!("`{it}` (U+{:04X})", u32::from(it)));
    let mut list = named.reduce(|list, next| format!("{list}, {next}"))?;
    if lacking.len() > MOST_NAMED {
        list += &format!(" or {} more", lacking.len() - MOST_NAMED);
    }
    let warning = Fault::new(format!("no font of the game or the mod has {list}, in {place}"));
    Some(warning.help("players whose system has no such font see boxes: bring one as the `font` of a theme"))
}
