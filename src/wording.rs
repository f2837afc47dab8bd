//! Numbers in words.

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
pub fn ago(seconds: u64) -> String {
    const SPANS: [(u64, &str); 5] =
        [(31_557_600, "year"), (2_629_800, "month"), (86_400, "day"), (3_600, "hour"), (60, "minute")];
    let span = SPANS.iter().find(|(length, _)| seconds >= *length);
    span.map_or("just now".into(), |(length, noun)| format!("{} ago", counted((seconds / length) as usize, noun)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_take_their_largest_unit() {
        assert_eq!([59, 60, 7_200, 200_000].map(ago), ["just now", "1 minute ago", "2 hours ago", "2 days ago"]);
    }
}
