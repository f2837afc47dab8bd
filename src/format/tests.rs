//! Sheets, whole and harmed.

use super::damage::Damage;
use super::sheet::{Format, Sheet, line_number, parse};

const FORMAT: Format = Format { kind: "notes", version: 1, most_megabytes: 1 };
const LINES: [&str; 3] = ["one", "twö", "three"];

fn sheet() -> Sheet {
    let mut sheet = Sheet::new(FORMAT);
    for line in LINES {
        sheet.push(line);
    }
    sheet
}

#[test]
fn a_sheet_reads_back_as_long_as_every_line_is_whole() {
    let text = sheet().text();
    let mut forms = vec![text.trim_end().to_owned(), format!("\n \r\n{text}\n\t\n")];
    for ending in ["\n", "\r\n", "\r", "\r\r\n", "\n\n", " \t\n", "\n    "] {
        forms.push(text.replace('\n', ending));
    }
    for text in forms {
        assert_eq!(parse(FORMAT, text.as_bytes()), (LINES.to_vec(), None), "{text:?}");
    }
}

#[test]
fn a_line_keeps_the_spaces_that_it_was_written_with() {
    let mut sheet = Sheet::new(FORMAT);
    sheet.push(" spaced ");
    sheet.push("");
    assert_eq!(parse(FORMAT, sheet.text().as_bytes()), (vec![" spaced ", ""], None));
}

#[test]
fn a_line_that_is_not_whole_is_named_as_an_editor_numbers_it() {
    let text = format!("\r\n\n{}", sheet().text());
    let unmarked: Vec<u8> = sheet().text().encode_utf16().flat_map(u16::to_be_bytes).collect();
    for (bytes, damage) in [
        (text.replace(" one", " two").into_bytes(), Damage::Altered { line: 5 }),
        (text.replace(" one", " o\nne").into_bytes(), Damage::Wrapped { line: 5 }),
        (format!("{} o\n", text.split(" one").next().unwrap()).into_bytes(), Damage::Truncated { line: 5 }),
        (encoding_rs::WINDOWS_1252.encode(&text).0.into_owned(), Damage::Recoded { line: 6 }),
        (text.replace(" one", "\u{a0}one").replace(" twö", "\u{a0}twö").into_bytes(), Damage::Altered { line: 5 }),
        (unmarked, Damage::Recoded { line: 1 }),
    ] {
        assert_eq!(parse(FORMAT, &bytes).1, Some(damage));
    }
    assert_eq!([0, 3].map(|index| line_number(text.as_bytes(), index)), [5, 8]);
}

#[test]
fn every_truncation_is_reported_as_one() {
    let text = sheet().text();
    for length in 0..text.trim_end().len() {
        let (lines, damage) = parse(FORMAT, &text.as_bytes()[..length]);
        assert!(matches!(damage, Some(Damage::Truncated { .. })), "{length}: {damage:?}");
        assert!(LINES.starts_with(&lines));
    }
}

#[test]
fn every_flipped_bit_is_reported() {
    let text = sheet().text();
    for bit in 0..text.len() * 8 {
        let mut bytes = text.clone().into_bytes();
        bytes[bit / 8] ^= 1 << (bit % 8);
        let (lines, damage) = parse(FORMAT, &bytes);
        assert!(damage.is_some() && LINES.starts_with(&lines), "bit {bit}");
    }
}

#[test]
fn lines_cannot_be_swapped_or_added() {
    let text = sheet().text();
    let mut lines: Vec<&str> = text.split_inclusive('\n').collect();
    lines.swap(3, 4);
    assert_eq!(parse(FORMAT, lines.concat().as_bytes()).1, Some(Damage::Altered { line: 4 }));
    assert_eq!(parse(FORMAT, (text + "more").as_bytes()).1, Some(Damage::Extended { line: 6 }));
}

#[test]
fn an_append_interrupted_anywhere_leaves_the_lines_before_it() {
    let mut sheet = sheet();
    let settled = sheet.body().len();
    sheet.push("four");
    for length in settled..=sheet.body().len() {
        let text = sheet.head(LINES.len(), true) + &sheet.body()[..length];
        assert_eq!(parse(FORMAT, text.as_bytes()), (LINES.to_vec(), None));
    }
}

#[test]
fn a_newer_version_is_known_by_its_title_alone() {
    assert_eq!(parse(FORMAT, b"gemwright notes 2\n\xff\0").1, Some(Damage::Newer { found: 2, known: 1 }));
    assert_eq!(parse(FORMAT, b"gemwright scores 1\n").1, Some(Damage::Foreign { kind: "notes" }));
}
