//! Finds out what a string pattern will cost, by matching it once with a step counter.
//!
//! Lua's own matcher cannot be interrupted, and backtracking can take it years. This one follows the same search and
//! builds no results; once it has finished within the budget, Lua's is safe to call.

use super::budget::{Budget, Stop};

const MOST_CAPTURES: usize = 32;
/// Lua gives up at this depth.
const DEEPEST: usize = 200;
/// Steps between two charges.
const BATCH: u64 = 4_096;
/// A step is about one Lua instruction. This many go to each item of the pattern that is tried.
const STEPS_AN_ITEM: usize = 2;
/// The bytes that one step gets through: in finding the end of a set or of `%b`, in testing a set, in comparing a
/// needle, and in comparing a capture.
const SCANNED_A_STEP: usize = 2;
const SET_BYTES_A_STEP: usize = 3;
const NEEDLE_BYTES_A_STEP: u64 = 8;
const CAPTURE_BYTES_A_STEP: usize = 32;

enum Halt {
    Spent(Stop),
    /// Lua's matcher will report the pattern when it gets to the same point.
    Malformed,
}

#[derive(Clone, Copy)]
enum Capture {
    Open(usize),
    Closed(usize, usize),
    Position,
}

/// What a search came to.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct SearchCost {
    pub matches: u64,
    /// Where the last match ends.
    pub end: Option<usize>,
    pub steps: u64,
}

/// Where a search begins, and how far it goes.
pub struct PatternSearch {
    pub from: usize,
    pub most_matches: u64,
    /// Whether a leading `^` is an anchor. In `gmatch` it is not.
    pub can_anchor: bool,
}

/// Runs `search`, and charges its steps to `budget`.
pub fn rehearse(budget: &Budget, text: &[u8], pattern: &[u8], search: &PatternSearch) -> Result<SearchCost, Stop> {
    let anchored = search.can_anchor && pattern.starts_with(b"^");
    let pattern = &pattern[usize::from(anchored)..];
    let captures = [Capture::Position; MOST_CAPTURES];
    let mut matcher = PatternMatcher { budget, text, pattern, captures, level: 0, depth: 0, steps: 0, charged: 0 };
    let mut cost = SearchCost::default();
    let mut start = search.from;
    while start <= text.len() && cost.matches < search.most_matches {
        matcher.level = 0;
        match matcher.attempt(start, 0) {
            Ok(Some(end)) if Some(end) != cost.end => {
                cost.matches += 1;
                cost.end = Some(end);
                start = end;
            }
            Ok(_) => start += 1,
            Err(Halt::Malformed) => break,
            Err(Halt::Spent(why)) => return Err(why),
        }
        if anchored {
            break;
        }
    }
    budget.charge(matcher.steps - matcher.charged)?;
    Ok(SearchCost { steps: matcher.steps, ..cost })
}

/// The same for a search with no pattern, which is slow only where a long needle nearly matches again and again.
pub fn rehearse_plain(budget: &Budget, text: &[u8], needle: &[u8]) -> Result<(), Stop> {
    const SHORT_NEEDLE: usize = 64;
    if needle.len() > SHORT_NEEDLE {
        for window in text.windows(needle.len()).filter(|window| window[0] == needle[0]) {
            let same = window.iter().zip(needle).take_while(|(a, b)| a == b).count();
            budget.charge(1 + same as u64 / NEEDLE_BYTES_A_STEP)?;
            if same == needle.len() {
                break;
            }
        }
    }
    Ok(())
}

struct PatternMatcher<'a> {
    budget: &'a Budget,
    text: &'a [u8],
    pattern: &'a [u8],
    captures: [Capture; MOST_CAPTURES],
    level: usize,
    depth: usize,
    steps: u64,
    charged: u64,
}

/// Where the match ends, if there is one.
type MatchEnd = Result<Option<usize>, Halt>;

impl PatternMatcher<'_> {
    #[inline]
    fn step(&mut self, steps: usize) -> Result<(), Halt> {
        self.steps += steps as u64;
        if self.steps - self.charged >= BATCH {
            self.budget.charge(self.steps - self.charged).map_err(Halt::Spent)?;
            self.charged = self.steps;
        }
        Ok(())
    }

    /// Matches the pattern from `item` on against the text from `at` on.
    fn attempt(&mut self, at: usize, item: usize) -> MatchEnd {
        if self.depth > DEEPEST {
            return Err(Halt::Malformed);
        }
        self.depth += 1;
        let found = self.sequence(at, item);
        self.depth -= 1;
        found
    }

    fn sequence(&mut self, mut at: usize, mut item: usize) -> MatchEnd {
        loop {
            self.step(STEPS_AN_ITEM)?;
            let (next, length) = match self.pattern[item..] {
                [] => return Ok(Some(at)),
                [b'(', b')', ..] => return self.open(Capture::Position, at, item + 2),
                [b'(', ..] => return self.open(Capture::Open(at), at, item + 1),
                [b')', ..] => return self.close(at, item + 1),
                [b'$'] => return Ok((at == self.text.len()).then_some(at)),
                [b'%', b'b', open, close, ..] => (self.balanced(at, open, close)?, 4),
                [b'%', b'b', ..] => return Err(Halt::Malformed),
                [b'%', b'f', b'[', ..] => {
                    let class = self.class_at(item + 2)?;
                    let before = at.checked_sub(1).map_or(0, |before| self.text[before]);
                    let here = self.text.get(at).copied().unwrap_or(0);
                    let set = &self.pattern[item + 2..][..class];
                    ((!in_class(set, before) && in_class(set, here)).then_some(at), 2 + class)
                }
                [b'%', b'f', ..] => return Err(Halt::Malformed),
                [b'%', digit @ b'0'..=b'9', ..] => (self.repeated(at, digit)?, 2),
                _ => {
                    let length = self.class_at(item)?;
                    let class = item..item + length;
                    let rest = class.end + 1;
                    let fits = self.fits(at, class.clone())?;
                    match self.pattern.get(class.end) {
                        Some(b'*' | b'?' | b'-') if !fits => (Some(at), length + 1),
                        _ if !fits => return Ok(None),
                        Some(b'?') => match self.attempt(at + 1, rest)? {
                            None => (Some(at), length + 1),
                            found => return Ok(found),
                        },
                        Some(b'+') => return self.longest(at + 1, class),
                        Some(b'*') => return self.longest(at, class),
                        Some(b'-') => return self.shortest(at, class),
                        _ => (Some(at + 1), length),
                    }
                }
            };
            let Some(next) = next else { return Ok(None) };
            at = next;
            item += length;
        }
    }

    /// The length of the class at `item`: a character, an escape or a set.
    fn class_at(&mut self, item: usize) -> Result<usize, Halt> {
        let class = &self.pattern[item..];
        let mut end = match class {
            [b'%'] => return Err(Halt::Malformed),
            [b'%', ..] => return Ok(2),
            [b'[', b'^', ..] => 2,
            [b'[', ..] => 1,
            _ => return Ok(1),
        };
        loop {
            end += if class.get(end) == Some(&b'%') { 2 } else { 1 };
            if *class.get(end).ok_or(Halt::Malformed)? == b']' {
                return self.step(end / SCANNED_A_STEP).map(|()| end + 1);
            }
        }
    }

    fn fits(&mut self, at: usize, class: std::ops::Range<usize>) -> Result<bool, Halt> {
        self.step(1 + class.len() / SET_BYTES_A_STEP)?;
        Ok(self.text.get(at).is_some_and(|&byte| in_class(&self.pattern[class], byte)))
    }

    fn longest(&mut self, from: usize, class: std::ops::Range<usize>) -> MatchEnd {
        let mut most = from;
        while self.fits(most, class.clone())? {
            most += 1;
        }
        for at in (from..=most).rev() {
            if let Some(end) = self.attempt(at, class.end + 1)? {
                return Ok(Some(end));
            }
        }
        Ok(None)
    }

    fn shortest(&mut self, mut at: usize, class: std::ops::Range<usize>) -> MatchEnd {
        loop {
            match self.attempt(at, class.end + 1)? {
                None if self.fits(at, class.clone())? => at += 1,
                found => return Ok(found),
            }
        }
    }

    fn open(&mut self, capture: Capture, at: usize, item: usize) -> MatchEnd {
        *self.captures.get_mut(self.level).ok_or(Halt::Malformed)? = capture;
        self.level += 1;
        let found = self.attempt(at, item)?;
        self.level -= usize::from(found.is_none());
        Ok(found)
    }

    fn close(&mut self, at: usize, item: usize) -> MatchEnd {
        for level in (0..self.level).rev() {
            if let Capture::Open(start) = self.captures[level] {
                self.captures[level] = Capture::Closed(start, at);
                let found = self.attempt(at, item)?;
                if found.is_none() {
                    self.captures[level] = Capture::Open(start);
                }
                return Ok(found);
            }
        }
        Err(Halt::Malformed)
    }

    /// `%b()`
    fn balanced(&mut self, at: usize, open: u8, close: u8) -> MatchEnd {
        if self.text.get(at) != Some(&open) {
            return Ok(None);
        }
        let mut depth = 1;
        let length = self.text[at + 1..].iter().position(|&byte| {
            depth += if byte == close { -1 } else { i64::from(byte == open) };
            depth == 0
        });
        self.step(length.unwrap_or(self.text.len() - at) / SCANNED_A_STEP)?;
        Ok(length.map(|length| at + length + 2))
    }

    /// `%1`
    fn repeated(&mut self, at: usize, digit: u8) -> MatchEnd {
        match self.captures[..self.level].get(usize::from(digit.wrapping_sub(b'1'))) {
            None | Some(Capture::Open(_)) => Err(Halt::Malformed),
            Some(Capture::Position) => Ok(None),
            Some(&Capture::Closed(start, end)) => {
                self.step((end - start) / CAPTURE_BYTES_A_STEP)?;
                Ok(self.text[at..].starts_with(&self.text[start..end]).then_some(at + end - start))
            }
        }
    }
}

fn in_class(class: &[u8], byte: u8) -> bool {
    match class {
        [b'.'] => true,
        [b'%', letter] => in_named_class(*letter, byte),
        [b'[', b'^', members @ .., b']'] => !in_set(members, byte),
        [b'[', members @ .., b']'] => in_set(members, byte),
        _ => class[0] == byte,
    }
}

fn in_set(mut members: &[u8], byte: u8) -> bool {
    loop {
        let (found, rest) = match members {
            [] => return false,
            // After a range that ends in `%`, a last `%` escapes the closing bracket.
            [b'%'] => return byte == b']',
            [b'%', letter, rest @ ..] => (in_named_class(*letter, byte), rest),
            [low, b'-', high, rest @ ..] => ((*low..=*high).contains(&byte), rest),
            [member, rest @ ..] => (*member == byte, rest),
        };
        if found {
            return true;
        }
        members = rest;
    }
}

fn in_named_class(letter: u8, byte: u8) -> bool {
    let found = match letter.to_ascii_lowercase() {
        b'a' => byte.is_ascii_alphabetic(),
        b'c' => byte.is_ascii_control(),
        b'd' => byte.is_ascii_digit(),
        b'g' => byte.is_ascii_graphic(),
        b'l' => byte.is_ascii_lowercase(),
        b'p' => byte.is_ascii_punctuation(),
        b's' => matches!(byte, b' ' | b'\t'..=b'\r'),
        b'u' => byte.is_ascii_uppercase(),
        b'w' => byte.is_ascii_alphanumeric(),
        b'x' => byte.is_ascii_hexdigit(),
        b'z' => byte == 0,
        _ => return letter == byte,
    };
    found == letter.is_ascii_lowercase()
}
