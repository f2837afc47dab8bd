//! The `rules.state` tables as plain data.

use serde::{Deserialize, Serialize};

/// Every table that the state reaches, each once. Tables refer to each other by index, so one that is held in
/// two places stays one table, and nesting needs no recursion.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct State(pub Vec<StoredTable>);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StoredTable {
    /// The path of a table that was declared with the state, such as `duel.mana`. Scripts may hold such a table
    /// in a local, so it is refilled rather than replaced.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub home: Option<String>,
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
