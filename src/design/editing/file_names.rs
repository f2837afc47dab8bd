//! Names for the files of levels, which play in the order of their names. All are without the ending.
//!
//! A name is also the level's id, under which players keep their stars. So as few as possible are ever changed.

use std::cmp::Ordering;
use std::ops::Range;

use crate::files::natural_order;

const FIRST: &str = "01";

/// A name that sorts after `last`.
pub fn after(last: Option<&str>) -> String {
    let Some(last) = last else { return FIRST.into() };
    let next =
        number_in(last).and_then(|digits| Some((last[digits.clone()].parse::<u64>().ok()?.checked_add(1)?, digits)));
    match next {
        Some((number, digits)) => format!("{}{number:0width$}", &last[..digits.start], width = digits.len()),
        None => format!("{last}-2"),
    }
}

/// New names for the levels of `names`, in that order, under which the one at `first` and the next have changed places.
pub fn with_two_exchanged(names: &[&str], first: usize) -> Vec<String> {
    let mut in_new_order: Vec<&str> = names.to_vec();
    in_new_order.swap(first, first + 1);
    let mut renamed: Vec<String> = in_new_order.iter().map(|&name| name.into()).collect();
    renamed[first] = with_number_of(names[first + 1], names[first]);
    renamed[first + 1] = with_number_of(names[first], names[first + 1]);
    if !renamed.is_sorted_by(|a, b| natural_order(a, b) == Ordering::Less) {
        renamed = in_new_order.iter().enumerate().map(|(index, name)| numbered(index + 1, name)).collect();
    }
    renamed.swap(first, first + 1);
    renamed
}

/// Where the first number lies.
fn number_in(name: &str) -> Option<Range<usize>> {
    let start = name.find(|letter: char| letter.is_ascii_digit())?;
    Some(start..start + name[start..].bytes().take_while(u8::is_ascii_digit).count())
}

fn with_number_of(name: &str, other: &str) -> String {
    let mut name = name.to_owned();
    let words = |name: &str| name.replace(|letter: char| letter.is_ascii_digit(), "");
    if words(&name) == words(other) {
        return other.to_owned();
    }
    if let (Some(own), Some(others)) = (number_in(&name), number_in(other)) {
        name.replace_range(own, &other[others]);
    }
    name
}

fn numbered(number: usize, name: &str) -> String {
    format!("{number:0width$}-{name}", width = FIRST.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_name_goes_on_counting() {
        let huge = "9".repeat(30);
        for (last, next) in [
            ("09", "10"),
            ("7-garden", "8"),
            ("level 9", "level 10"),
            ("boss", "boss-2"),
            (&huge, &format!("{huge}-2")),
        ] {
            assert_eq!(after(Some(last)), next);
            assert_eq!(natural_order(last, next), Ordering::Less);
        }
    }

    #[test]
    fn two_levels_trade_their_numbers_and_only_names_without_any_are_all_numbered() {
        assert_eq!(with_two_exchanged(&["1-gate", "5-ford", "9"], 0), ["5-gate", "1-ford", "9"]);
        assert_eq!(with_two_exchanged(&["1", "ford", "gate"], 1), ["01-1", "03-ford", "02-gate"]);
        assert_eq!(with_two_exchanged(&["1-1", "1-2", "2-1"], 0), ["1-2", "1-1", "2-1"]);
    }
}
