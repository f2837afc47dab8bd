//! Remembers what was worked out for a text, within a budget.

use std::collections::HashMap;
use std::hash::Hash;
use std::rc::Rc;

/// What an entry is taken to weigh, apart from its text.
const ENTRY_BYTES: usize = 48;

/// `How` is all that the result depends on, apart from the text.
pub struct Memo<How, T> {
    known: HashMap<How, HashMap<String, Rc<T>>>,
    bytes: usize,
    most_bytes: usize,
}

impl<How: Eq + Hash, T> Memo<How, T> {
    /// What is kept grows with the text, so the budget counts only the text.
    pub fn within(most_bytes: usize) -> Self {
        Self { known: HashMap::new(), bytes: 0, most_bytes }
    }

    pub fn get(&mut self, text: &str, how: How, work_out: impl FnOnce() -> T) -> Rc<T> {
        if let Some(known) = self.known.get(&how).and_then(|texts| texts.get(text)) {
            return known.clone();
        }
        if self.bytes > self.most_bytes {
            *self = Self::within(self.most_bytes);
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
        let mut memo = Memo::within(500);
        assert_eq!([1, 2].map(|fresh| *memo.get("a", (), || fresh)), [1, 1]);
        memo.get(&"b".repeat(500), (), || 3);
        memo.get("c", (), || 4);
        assert_eq!(*memo.get("a", (), || 5), 5);
    }
}
