//! Writes a word so that this system's shells pass it on unchanged.

use std::mem;

use crate::files::raw_byte;

/// Makes PowerShell leave the rest of a line as it is. cmd.exe passes it on, so on Windows the program skips it.
pub const STOP_PARSING: &str = "--%";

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

/// For both cmd.exe and PowerShell. Nothing keeps them from expanding `%NAME%` where such a variable is set.
fn for_windows(word: &str) -> String {
    /// What PowerShell acts on between double quotes.
    const SPECIAL: [char; 6] = ['"', '$', '`', '“', '”', '„'];
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || r"_-./\:".contains(letter);
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.to_owned();
    }
    let mut written = String::from('"');
    for piece in word.split('"') {
        // Backslashes escape only before a quote. A doubled quote is one, and leaves cmd.exe inside the quotes.
        let last_backslashes = &piece[piece.trim_end_matches('\\').len()..];
        written.extend([piece, last_backslashes, "\"\""]);
    }
    written.pop();
    let shells_agree = !word.is_empty() && !word.contains(SPECIAL) && !word.ends_with('\\');
    if shells_agree { written } else { format!("{STOP_PARSING} {written}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_gets_double_quotes_and_powershell_is_stopped_where_it_would_read_them_otherwise() {
        let cases = [
            (r"C:\mods\mint.lua", r"C:\mods\mint.lua"),
            ("swap 3,1 3,2", r#""swap 3,1 3,2""#),
            ("3,1", r#""3,1""#),
            ("R|G/B^Y&", r#""R|G/B^Y&""#),
            (r#"{"gold":1}"#, r#"--% "{""gold"":1}""#),
            (r#"a\"b"#, r#"--% "a\\""b""#),
            (r"C:\my mods\", r#"--% "C:\my mods\\""#),
            ("R$G", r#"--% "R$G""#),
            ("", r#"--% """#),
        ];
        for (word, written) in cases {
            assert_eq!(for_windows(word), written);
        }
    }
}
