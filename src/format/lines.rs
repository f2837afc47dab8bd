//! The lines of a file that may have been through an editor, a chat or a mail program.

/// A line that is not blank.
#[derive(Clone, Copy)]
pub struct FileLine<'a> {
    /// From 1, as an editor shows it.
    pub number: usize,
    /// With no indentation and no line ending. Spaces at the end stay, since they may be part of it.
    pub text: &'a [u8],
    pub is_ended: bool,
}

/// Gives each line that is not blank, whether lines end in LF, CRLF or CR.
#[derive(Clone)]
pub struct Lines<'a> {
    rest: &'a [u8],
    number: usize,
}

impl<'a> Lines<'a> {
    pub fn of(bytes: &'a [u8]) -> Self {
        Self { rest: bytes, number: 0 }
    }

    /// The number of the line after those that have been passed.
    pub fn next_number(&self) -> usize {
        self.number + 1
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = FileLine<'a>;

    fn next(&mut self) -> Option<FileLine<'a>> {
        while !self.rest.is_empty() {
            let end = self.rest.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let (text, after) = self.rest.split_at(end.unwrap_or(self.rest.len()));
            self.rest = after.strip_prefix(b"\r\n").or(after.get(1..)).unwrap_or_default();
            self.number += 1;
            let text = text.trim_ascii_start();
            if !text.is_empty() {
                return Some(FileLine { number: self.number, text, is_ended: end.is_some() });
            }
        }
        None
    }
}
