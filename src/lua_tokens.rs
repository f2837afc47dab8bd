//! Splits Lua into names, strings and marks, whether or not it would load. Comments are dropped.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<'s> {
    /// A name, a keyword, or the digits of a number.
    Word(&'s str),
    /// A string as it is written, with its quotes.
    Quoted(&'s str),
    Mark(&'s str),
}

impl<'s> Token<'s> {
    pub fn text(self) -> &'s str {
        let (Self::Word(text) | Self::Quoted(text) | Self::Mark(text)) = self;
        text
    }

    /// Where it lies in the `source` that it was split from.
    pub fn range_in(self, source: &str) -> std::ops::Range<usize> {
        let start = self.text().as_ptr().addr() - source.as_ptr().addr();
        start..start + self.text().len()
    }
}

/// Each token with its line.
pub fn split(source: &str) -> Vec<(Token<'_>, u32)> {
    const LONG_MARKS: [&str; 6] = ["...", "..", "==", "~=", "<=", ">="];
    let is_in_word = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    let (mut tokens, mut rest, mut line) = (Vec::new(), source, 1);
    while let Some(first) = rest.chars().next() {
        let length = if let Some(comment) = rest.strip_prefix("--") {
            "--".len() + long_string(comment).or_else(|| comment.find('\n')).unwrap_or(comment.len())
        } else if let Some(length) = long_string(rest).or_else(|| short_string(rest)) {
            tokens.push((Token::Quoted(&rest[..length]), line));
            length
        } else if is_in_word(first) {
            let length = rest.find(|letter| !is_in_word(letter)).unwrap_or(rest.len());
            tokens.push((Token::Word(&rest[..length]), line));
            length
        } else {
            let length =
                LONG_MARKS.iter().find(|mark| rest.starts_with(**mark)).map_or(first.len_utf8(), |it| it.len());
            tokens.extend((!first.is_whitespace()).then(|| (Token::Mark(&rest[..length]), line)));
            length
        };
        line += rest[..length].matches('\n').count() as u32;
        rest = &rest[length..];
    }
    tokens
}

/// The length of the `[[...]]` or `[==[...]==]` that `text` starts with.
fn long_string(text: &str) -> Option<usize> {
    let after_bracket = text.strip_prefix('[')?;
    let inside = after_bracket.trim_start_matches('=').strip_prefix('[')?;
    let opening = text.len() - inside.len();
    let closing = text[..opening].replace('[', "]");
    Some(inside.find(&closing).map_or(text.len(), |end| opening + end + closing.len()))
}

/// The length of the quoted string that `text` starts with.
fn short_string(text: &str) -> Option<usize> {
    let quote = text.bytes().next().filter(|first| b"\"'".contains(first))?;
    let mut bytes = text.bytes().enumerate().skip(1);
    while let Some((index, byte)) = bytes.next() {
        if byte == quote {
            return Some(index + 1);
        }
        if byte == b'\\' {
            bytes.next();
        }
    }
    Some(text.len())
}
