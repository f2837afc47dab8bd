//! One gettext catalogue, read and checked.

use std::collections::{BTreeSet, HashMap};

use ferrocat_po::{PoItem, parse_po};

use super::phrase::COUNT;
use super::placeholders::placeholders;
use crate::fault::{Fault, Result, Site};

/// No language has more plural forms.
const MOST_FORMS: usize = 6;
/// A file that is wrong throughout is told by its first few faults.
const MOST_FAULTS: usize = 10;

/// The forms of each message, by its English text.
#[derive(Debug, Default)]
pub struct Translations(HashMap<String, Vec<String>>);

impl Translations {
    /// What can be used of `text`, and what is wrong with the rest. A fault of syntax costs the whole file.
    pub fn read(file: &str, text: &str) -> (Self, Vec<Fault>) {
        let lines: Vec<&str> = text.lines().map(str::trim).collect();
        let placed = |fault: Fault, number: usize| {
            let mut fault = fault.at(Some(Site { file: file.into(), line: number as u32 }));
            fault.0.source_line = lines.get(number.wrapping_sub(1)).map(|line| line.chars().take(200).collect());
            fault
        };
        let broken = |fault: Fault, number| {
            (Self::default(), vec![placed(fault.within("the catalogue is broken, so English stands in"), number)])
        };
        if let Some((number, fault)) =
            (1..).zip(&lines).find_map(|(number, line)| Some((number, check_line(line).err()?)))
        {
            return broken(fault, number);
        }
        let parsed = match parse_po(text) {
            Ok(parsed) => parsed,
            Err(error) => return broken(Fault::new(error.message()), error.position().map_or(1, |at| at.line())),
        };

        let mut starts = message_lines(&lines);
        let (mut translations, mut faults) = (Self::default(), Vec::new());
        for item in parsed.items.into_iter().filter(|item| !item.obsolete && !item.msgid.is_empty()) {
            let number = starts.next().unwrap_or(1);
            if let Err(fault) = translations.add(item)
                && faults.len() < MOST_FAULTS
            {
                faults.push(placed(fault, number));
            }
        }
        (translations, faults)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn forms(&self, english: &str) -> Option<&[String]> {
        self.0.get(english).map(Vec::as_slice)
    }

    /// Every translated text, in no order.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.0.values().flatten().map(String::as_str)
    }

    fn add(&mut self, item: PoItem) -> Result<()> {
        let is_guess = item.flags.iter().any(|flag| flag == "fuzzy");
        let mut forms = item.msgstr.into_vec();
        // A template offers two forms, and some languages need only the first.
        while forms.pop_if(|form| form.is_empty()).is_some() {}
        if is_guess || forms.is_empty() {
            return Ok(());
        }
        let english = [Some(&item.msgid), item.msgid_plural.as_ref()];
        let names: BTreeSet<&str> = english.into_iter().flatten().flat_map(|text| placeholders(text)).collect();
        for form in &forms {
            check_form(form, &names, item.msgid_plural.is_some())?;
        }
        if self.0.get(&item.msgid).is_some_and(|earlier| *earlier != forms) {
            return Err(Fault::new("this text has been translated already").help("keep one of the two entries"));
        }
        self.0.insert(item.msgid, forms);
        Ok(())
    }
}

/// The parser takes a string that lacks a quote for an empty one, and believes any number of plural forms.
fn check_line(line: &str) -> Result<()> {
    let is_comment = line.starts_with('#');
    if let Some((_, rest)) = line.split_once("msgstr[").filter(|(before, _)| !before.contains('"'))
        && !rest.split_once(']').is_some_and(|(index, _)| index.parse().is_ok_and(|index: usize| index < MOST_FORMS))
        && (!is_comment || line.starts_with("#~"))
    {
        return Err(Fault::new(format!("plural forms are numbered from 0 to {}", MOST_FORMS - 1)));
    }
    let is_quoted = line.split_once('"').is_some_and(|(_, rest)| rest.ends_with('"'));
    if line.is_empty() || is_comment || is_quoted {
        return Ok(());
    }
    Err(Fault::new("the line lacks a quotation mark")
        .help("each text stands between straight quotes: `msgstr \"Hallo\"`"))
}

/// The number of each line that starts a message. The header, whose English is empty, is none.
fn message_lines(lines: &[&str]) -> impl Iterator<Item = usize> {
    let starts_message = |index: usize| {
        let Some(text) = lines[index].strip_prefix("msgid").filter(|rest| !rest.starts_with('_')) else { return false };
        text.trim() != "\"\"" || lines.get(index + 1).is_some_and(|next| next.starts_with('"'))
    };
    (0..lines.len()).filter(move |&index| starts_message(index)).map(|index| index + 1)
}

fn check_form(form: &str, names: &BTreeSet<&str>, is_plural: bool) -> Result<()> {
    if form.is_empty() {
        return Err(Fault::new("a plural form of this text is empty"));
    }
    // A form that stands for one number may spell it out, or show a count that English leaves out.
    let is_optional = |name: &str| is_plural && name == COUNT;
    let used: BTreeSet<&str> = placeholders(form).collect();
    if let Some(unknown) = used.difference(names).find(|name| !is_optional(name)) {
        return Err(Fault::new(format!("the translation has `{{{unknown}}}`, which the English text has not"))
            .help("leave the names between braces as they are in English"));
    }
    match names.difference(&used).find(|name| !is_optional(name)) {
        Some(lost) => Err(Fault::new(format!("the translation lacks `{{{lost}}}`"))),
        None => Ok(()),
    }
}
