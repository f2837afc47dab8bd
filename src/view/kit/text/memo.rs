//! Remembers what was worked out for a text, within a budget.

use std::collections::HashMap;
use std::hash::Hash;
use std::rc::Rc;

/// What is kept grows with the text, so the text's length stands for its weight.
const MOST_TEXT_BYTES: usize = 256 << 10;
/// What an entry is taken to weigh, apart from its text.
const ENTRY_BYTES: usize = 48;

/// `How` is all that the result depends on, apart from the text.
pub struct Memo<How, T> {
    known: HashMap<How, HashMap<String, Rc<T>>>,
    bytes: usize,
}

impl<How, T> Default for Memo<How, T> {
    fn default() -> Self {
        Self { known: HashMap::new(), bytes: 0 }
    }
}

impl<How: Eq + Hash, T> Memo<How, T> {
    pub fn get(&mut self, text: &str, how: How, work_out: impl FnOnce() -> T) -> Rc<T> {
        if let Some(known) = self.known.get(&how).and_then(|texts| texts.get(text)) {
            return known.clone();
        }
        if self.bytes > MOST_TEXT_BYTES {
            *self = Self::default();
        }
        self.bytes += ENTRY_BYTES + text.len();
        self.known.entry(how).or_default().entry(text.to_owned()).or_insert(Rc::new(work_out())).clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_remembers_until_the_budget_is_spent() {
        let mut memo = Memo::default();
        assert_eq!([1, 2].map(|fresh| *memo.get("a", (), || fresh)), [1, 1]);
        memo.get(&"b".repeat(MOST_TEXT_BYTES), (), || 3);
        memo.get("c", (), || 4);
        assert_eq!(*memo.get("a", (), || 5), 5);
    }
}
