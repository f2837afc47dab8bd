//! Numbers in words.

use crate::language::{Phrase, tr};

const MINUTE: u64 = 60;
const HOUR: u64 = 60 * MINUTE;

/// A number with its thousands marked off, such as `12,345`.
pub fn grouped(number: i64) -> String {
    let digits = number.unsigned_abs().to_string();
    let mut text = String::from(if number < 0 { "-" } else { "" });
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// Such as `1 move` or `2 moves`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count as i64), if count == 1 { "" } else { "s" })
}

/// A time in the past, in a way that needs no time zone.
pub fn ago(seconds: u64) -> Phrase {
    const DAY: u64 = 24 * HOUR;
    const YEAR: u64 = 365 * DAY + DAY / 4;
    const MONTH: u64 = YEAR / 12;
    match seconds {
        ..MINUTE => tr!("just now"),
        MINUTE..HOUR => tr!("{count} minute ago" | "{count} minutes ago", count = seconds / MINUTE),
        HOUR..DAY => tr!("{count} hour ago" | "{count} hours ago", count = seconds / HOUR),
        DAY..MONTH => tr!("{count} day ago" | "{count} days ago", count = seconds / DAY),
        MONTH..YEAR => tr!("{count} month ago" | "{count} months ago", count = seconds / MONTH),
        YEAR.. => tr!("{count} year ago" | "{count} years ago", count = seconds / YEAR),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_take_their_largest_unit() {
        assert_eq!(
            [59, 60, 7_200, 200_000].map(|seconds| ago(seconds).english()),
            ["just now", "1 minute ago", "2 hours ago", "2 days ago"]
        );
    }
}
