//! Text with places for named values, such as `Level {number}`.

/// In bytes. Values may be filled in their turn, which would multiply their length.
const LONGEST: usize = 8 << 10;

/// Replaces each `{name}` for which `value` gives something. Any other brace stands for itself.
pub fn fill(template: &str, mut value: impl FnMut(&str) -> Option<String>) -> String {
    let mut pieces = template.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        if filled.len() > LONGEST {
            break;
        }
        let replaced = split_name(piece).and_then(|(name, rest)| Some((value(name)?, rest)));
        let (start, rest) = replaced.unwrap_or_else(|| ("{".into(), piece));
        filled.push_str(&start);
        filled.push_str(rest);
    }
    filled.truncate(filled.floor_char_boundary(LONGEST));
    filled
}

/// The names that a template has places for.
pub fn placeholders(template: &str) -> impl Iterator<Item = &str> {
    template.split('{').skip(1).filter_map(split_name).map(|(name, _)| name)
}

/// The name that follows an opening brace, and what comes after its closing one.
fn split_name(after_brace: &str) -> Option<(&str, &str)> {
    let (name, rest) = after_brace.split_once('}')?;
    let starts_well = name.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_');
    let is_name = starts_well && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    is_name.then_some((name, rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_known_names_are_replaced_and_only_once() {
        let value = |name: &str| (name == "a").then(|| "{a}!".to_owned());
        assert_eq!(fill("{a} {b} {{a}} { a } {} {a", value), "{a}! {b} {{a}!} { a } {} {a");
        assert_eq!(placeholders("{a} {b_2} {2} { c } {d").collect::<Vec<_>>(), ["a", "b_2"]);
    }
}
