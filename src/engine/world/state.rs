//! The `rules.state` tables as plain data.

use serde::{Deserialize, Serialize};

/// Every table that the state reaches, each once. Tables refer to each other by index, so one that is held in
/// two places stays one table, and nesting needs no recursion.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct State(pub Vec<StoredTable>);

impl State {
    /// What each entry counts as towards the limit, besides its text.
    pub const ENTRY_BYTES: usize = 40;
    /// The state is copied at every move, so it must stay small.
    pub const MAX_BYTES: usize = 4 << 20;

    /// Its size, as the limit counts it.
    pub fn bytes(&self) -> usize {
        let entries = self.0.iter().flat_map(|table| &table.entries);
        entries.map(|(key, value)| Self::ENTRY_BYTES + key.text_bytes() + value.text_bytes()).sum()
    }

    /// The index of the table that was declared at this path.
    pub fn table_at(&self, path: &str) -> Option<usize> {
        self.0.iter().position(|table| table.path.as_deref() == Some(path))
    }

    /// This state, with the fields that an edit added to the defaults. A field that the old defaults had too is
    /// left out, because then it was play that removed it.
    pub fn with_new_fields(&self, old: &Self, new: &Self) -> Self {
        fn declared_at<'a>(state: &'a State, path: &Option<String>) -> Option<&'a StoredTable> {
            state.0.iter().find(|table| path.is_some() && table.path == *path)
        }
        // The new defaults go after this state's tables, and lose the paths that this state has already.
        let moved = |value: &Stored| match *value {
            Stored::Table { table } => Stored::Table { table: table + self.0.len() },
            _ => value.clone(),
        };
        let mut merged = self.clone();
        for table in &mut merged.0 {
            let has = |table: &StoredTable, key| table.entries.iter().any(|(known, _)| known == key);
            let (before, now) = (declared_at(old, &table.path), declared_at(new, &table.path));
            for (key, value) in now.iter().flat_map(|now| &now.entries) {
                if before.is_some_and(|before| !has(before, key)) && !has(table, key) {
                    table.entries.push((key.clone(), moved(value)));
                }
            }
        }
        merged.0.extend(new.0.iter().map(|table| StoredTable {
            path: table.path.clone().filter(|_| declared_at(self, &table.path).is_none()),
            entries: table.entries.iter().map(|(key, value)| (key.clone(), moved(value))).collect(),
        }));
        merged
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StoredTable {
    /// The path of a table that was declared with the state, such as `duel.mana`. Scripts may hold such a table
    /// in a local, so it is refilled rather than replaced.
    #[serde(rename = "home", default, skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
    /// In the order of their keys.
    pub entries: Vec<(Stored, Stored)>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Stored {
    Bool(bool),
    Int(i64),
    Text(String),
    /// Its bits, because JSON has no infinity, and a reader could take `2.0` for an integer.
    Float {
        float: u64,
    },
    Table {
        table: usize,
    },
}

impl Stored {
    pub fn text_bytes(&self) -> usize {
        if let Self::Text(text) = self { text.len() } else { 0 }
    }

    /// A key as a part of a path, such as `.mana` or `[2]`.
    pub fn as_step(&self) -> String {
        match self {
            Self::Text(name) if name.chars().all(|mark| mark.is_alphanumeric() || mark == '_') => format!(".{name}"),
            Self::Text(name) => format!("[{name:?}]"),
            other => format!("[{other}]"),
        }
    }
}

impl std::fmt::Display for Stored {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Bool(flag) => flag.fmt(f),
            Self::Int(int) => int.fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::Float { float } => f64::from_bits(*float).fmt(f),
            Self::Table { .. } => f.write_str("a table"),
        }
    }
}
