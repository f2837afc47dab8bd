//! Writes a word so that this system's shells pass it on unchanged.

use std::ffi::OsString;
use std::mem;

use crate::files::raw_byte;

/// No Windows path can hold these.
const NUMBER_START: &str = "<U+";
const NUMBER_END: char = '>';

pub fn quoted(word: &str) -> String {
    if cfg!(windows) { for_windows(word) } else { for_posix(word) }
}

/// It may be the spec of a path that is not UTF-8.
fn for_posix(word: &str) -> String {
    // A zero byte is all that shlex refuses. No shell can pass one on, but the command still shows what was meant.
    let quote = |text: &str| shlex::Quoter::new().allow_nul(true).quote(text).unwrap_or_default().into_owned();
    let mut written = String::new();
    let mut text = String::new();
    for letter in word.chars() {
        let Some(byte) = raw_byte(letter) else {
            text.push(letter);
            continue;
        };
        if !text.is_empty() {
            written += &quote(&mem::take(&mut text));
        }
        // Such a byte would not survive being shown and copied.
        written += &format!("\"$(printf '\\{byte:o}')\"");
    }
    if !text.is_empty() || written.is_empty() {
        written += &quote(&text);
    }
    written
}

/// For cmd.exe and PowerShell. They share only double quotes, and between those no way to write some characters. Such
/// a character is written by its number, as in `<U+22>`, for [`as_meant`] to read.
fn for_windows(word: &str) -> String {
    const ACTED_ON: [char; 7] = ['"', '%', '$', '`', '“', '”', '„'];
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || r"_-./\:".contains(letter);
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.to_owned();
    }
    let write = |(place, letter): (usize, char)| {
        // A last backslash would escape the closing quote.
        let would_be_misread = &word[place..] == r"\" || word[place..].starts_with(NUMBER_START);
        if would_be_misread || letter.is_control() || ACTED_ON.contains(&letter) {
            format!("{NUMBER_START}{:X}{NUMBER_END}", u32::from(letter))
        } else {
            letter.to_string()
        }
    };
    format!("\"{}\"", word.char_indices().map(write).collect::<String>())
}

/// An argument of the program, with what [`quoted`] wrote and the shell left alone turned back.
pub fn as_meant(argument: OsString) -> OsString {
    match argument.to_str() {
        Some(text) if cfg!(windows) => with_numbers_read(text).into(),
        _ => argument,
    }
}

fn with_numbers_read(text: &str) -> String {
    const HEXADECIMAL: u32 = 16;
    let mut pieces = text.split(NUMBER_START);
    let mut meant = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let read = piece.split_once(NUMBER_END).and_then(|(number, rest)| {
            let letter = char::from_u32(u32::from_str_radix(number, HEXADECIMAL).ok()?)?;
            Some(format!("{letter}{rest}"))
        });
        meant += &read.unwrap_or_else(|| format!("{NUMBER_START}{piece}"));
    }
    meant
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_gets_double_quotes_and_numbers_for_what_its_shells_would_act_on() {
        let cases = [
            (r"C:\mods\mint.lua", r"C:\mods\mint.lua"),
            ("swap 3,1 3,2", r#""swap 3,1 3,2""#),
            ("3,1", r#""3,1""#),
            ("R|G/B^Y&<>", r#""R|G/B^Y&<>""#),
            (r#"{"gold":1}"#, r#""{<U+22>gold<U+22>:1}""#),
            (r"C:\my mods\", r#""C:\my mods<U+5C>""#),
            ("$G%TEMP%", r#""<U+24>G<U+25>TEMP<U+25>""#),
            ("<U+41>", r#""<U+3C>U+41>""#),
        ];
        for (word, written) in cases {
            assert_eq!(for_windows(word), written);
            assert_eq!(with_numbers_read(written.trim_matches('"')), word);
        }
        assert_eq!(with_numbers_read("<U+>, <U+D800> and <U+22"), "<U+>, <U+D800> and <U+22");
    }
}
