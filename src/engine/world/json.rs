//! Lua tables as JSON that a person can read and write, and back.
//!
//! A list is an array, and any other table is an object. A key that is no string is written in brackets, as `"[3]"`.

use serde_json::{Map, Number, Value};

use super::state::{State, Stored, StoredTable};
use crate::fault::{Fault, Result};
use crate::rules::{Data, Fields};

const MAX_DEPTH: usize = 16;
/// As [`State::bytes`] counts. Every record holds a profile, and all mods' profiles share a file.
const MAX_BYTES: usize = 1 << 20;

pub fn is_table(value: &Value) -> bool {
    value.is_object() || value.is_array()
}

/// Writes the tables of a profile, within one limit for them all.
pub struct TableWriter<'a> {
    state: &'a State,
    bytes: usize,
    /// The keys that lead to the table that is being written.
    keys: Vec<&'a Stored>,
}

impl<'a> TableWriter<'a> {
    pub fn new(state: &'a State) -> Self {
        Self { state, bytes: 0, keys: Vec::new() }
    }

    pub fn write(&mut self, table: usize, name: &str) -> Result<Value> {
        self.table(table).map_err(|(problem, help)| {
            let path: String = self.keys.iter().map(|key| key.as_step()).collect();
            Fault::new(format!("`{name}{path}` in `rules.profile` {problem}")).help(help)
        })
    }

    fn table(&mut self, table: usize) -> std::result::Result<Value, (String, &'static str)> {
        if self.keys.len() >= MAX_DEPTH {
            return Err((format!("lies more than {MAX_DEPTH} tables deep"), "a table may not hold itself"));
        }
        let entries = &self.state.0[table].entries;
        let mut fields = Vec::new();
        for (key, value) in entries {
            self.keys.push(key);
            self.bytes += State::ENTRY_BYTES + key.text_bytes() + value.text_bytes();
            if self.bytes > MAX_BYTES {
                let problem = format!("takes the profile past its limit of {} MiB", MAX_BYTES >> 20);
                return Err((problem, "keep less, such as only the last entries of a history"));
            }
            let not_finite =
                || ("is infinite or nan, which its file cannot hold".into(), "use `false` for \"none yet\"");
            let value = match *value {
                Stored::Table { table } => self.table(table)?,
                ref flat => scalar_json(flat).ok_or_else(not_finite)?,
            };
            fields.push((key_text(key).ok_or_else(not_finite)?, value));
            self.keys.pop();
        }
        let is_list = !entries.is_empty() && (1..).zip(entries).all(|(index, (key, _))| *key == Stored::Int(index));
        Ok(if is_list { fields.into_iter().map(|(_, item)| item).collect() } else { fields.into_iter().collect() })
    }
}

/// Makes a table of `state` hold just `value`. Where it held a table already, that very one is filled, since a script
/// may have it in a local.
pub fn fill(state: &mut State, table: usize, value: &Value) {
    let fields: Vec<(Stored, &Value)> = match value {
        Value::Array(items) => (1..).map(Stored::Int).zip(items).collect(),
        Value::Object(fields) => fields.iter().map(|(key, field)| (read_key(key), field)).collect(),
        _ => Vec::new(),
    };
    let old: std::collections::BTreeMap<_, _> = std::mem::take(&mut state.0[table].entries).into_iter().collect();
    let mut entries = Vec::new();
    for (key, field) in fields {
        if is_table(field) {
            let inner = if let Some(&Stored::Table { table }) = old.get(&key) { table } else { new_table(state) };
            fill(state, inner, field);
            entries.push((key, Stored::Table { table: inner }));
        } else {
            entries.extend(read_scalar(field).map(|flat| (key, flat)));
        }
    }
    entries.sort();
    state.0[table].entries = entries;
}

fn new_table(state: &mut State) -> usize {
    state.0.push(StoredTable::default());
    state.0.len() - 1
}

fn scalar_json(stored: &Stored) -> Option<Value> {
    match *stored {
        Stored::Bool(flag) => Some(flag.into()),
        Stored::Int(int) => Some(int.into()),
        Stored::Float { float } => Number::from_f64(f64::from_bits(float)).map(Value::Number),
        Stored::Text(ref text) => Some(text.as_str().into()),
        Stored::Table { .. } => None,
    }
}

fn read_scalar(value: &Value) -> Option<Stored> {
    match value {
        &Value::Bool(flag) => Some(Stored::Bool(flag)),
        Value::Number(number) if let Some(int) = number.as_i64() => Some(Stored::Int(int)),
        Value::Number(number) => number.as_f64().map(|float| Stored::Float { float: float.to_bits() }),
        Value::String(text) => Some(Stored::Text(text.clone())),
        _ => None,
    }
}

/// A string that would be taken for a key in brackets is itself put in brackets.
fn key_text(key: &Stored) -> Option<String> {
    match key {
        Stored::Text(text) if read_key(text) == *key => Some(text.clone()),
        _ => scalar_json(key).map(|value| format!("[{value}]")),
    }
}

fn read_key(text: &str) -> Stored {
    let inner = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let bracketed = inner.and_then(|inner| read_scalar(&serde_json::from_str(inner).ok()?));
    bracketed.unwrap_or_else(|| Stored::Text(text.into()))
}

/// Functions, and numbers that JSON lacks, become `null`.
pub fn from_data(data: &Data) -> Value {
    match data {
        &Data::Bool(flag) => flag.into(),
        &Data::Int(int) => int.into(),
        &Data::Float(float) => float.into(),
        Data::Text(text) => text.as_str().into(),
        Data::Function(_) => Value::Null,
        Data::Table(Fields { list, named }) if named.is_empty() && !list.is_empty() => {
            list.iter().map(from_data).collect()
        }
        Data::Table(Fields { list, named }) => {
            let items = (1..).zip(list).map(|(index, item)| (format!("[{index}]"), from_data(item)));
            let fields = named.iter().map(|(name, field)| (name.clone(), from_data(field)));
            items.chain(fields).collect::<Map<_, _>>().into()
        }
    }
}
