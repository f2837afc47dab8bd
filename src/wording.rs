//! Numbers in words.

use crate::view::grouped;

/// Such as `1 move` or `2 moves`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count as i64), if count == 1 { "" } else { "s" })
}

/// A time in the past, in a way that needs no time zone.
pub fn ago(seconds: u64) -> String {
    const SPANS: [(u64, &str); 5] =
        [(31_557_600, "year"), (2_629_800, "month"), (86_400, "day"), (3_600, "hour"), (60, "minute")];
    let span = SPANS.iter().find(|(length, _)| seconds >= *length);
    span.map_or("just now".into(), |(length, noun)| format!("{} ago", counted(seconds / length, noun)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_take_their_largest_unit() {
        assert_eq!([59, 60, 7_200, 200_000].map(ago), ["just now", "1 minute ago", "2 hours ago", "2 days ago"]);
    }
}
