//! The `rules.profile` tables in the form of their file: JSON, such as `{ "me": { "coins": 3 } }`.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::world::State;
use super::world::json::{self, TableWriter};
use crate::fault::{Fault, Result};
use crate::rules::Data;

/// Each table, by its name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Profile(Map<String, Value>);

/// The fields that one game changed: for each, the keys that lead to it, and its new value if it still has one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ProfileChanges(Vec<(Vec<String>, Option<Value>)>);

impl Profile {
    pub fn parse(text: &str) -> Result<Self> {
        Self::from_json(serde_json::from_str(text).map_err(|error| Fault::new(format!("it is not JSON: {error}")))?)
    }

    /// Reads one that is written in Lua.
    pub fn from_data(data: &Data) -> Result<Self> {
        Self::from_json(json::from_data(data))
    }

    fn from_json(value: Value) -> Result<Self> {
        match value {
            Value::Object(tables) if tables.values().all(json::is_table) => Ok(Self(tables)),
            _ => Err(Fault::new("a profile holds a table for each name that `rules.profile` was given")
                .help("such as { \"me\": { \"coins\": 3 } }")),
        }
    }

    /// The tables of `state` that have these names. If a file could not hold one, `blame` says where it was declared.
    pub fn of(state: &State, names: &[String], blame: impl Fn(&str, Fault) -> Fault) -> Result<Self> {
        let mut writer = TableWriter::new(state);
        let mut tables = Map::new();
        for name in names {
            if let Some(table) = state.table_at(name) {
                tables.insert(name.clone(), writer.write(table, name).map_err(|fault| blame(name, fault))?);
            }
        }
        Ok(Self(tables))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The number, rounded down, that a table's name and then its keys lead to.
    pub fn number_at(&self, path: &[String]) -> Option<i64> {
        let (name, keys) = path.split_first()?;
        let value = keys.iter().try_fold(self.0.get(name)?, |table, key| table.get(key))?;
        value.as_i64().or_else(|| Some(value.as_f64()?.floor() as i64))
    }

    /// Fails if it has a table that is not among `names`, and that a game would therefore ignore.
    pub fn check_names(&self, names: &[String]) -> Result<()> {
        let unknown = self.0.keys().find(|name| !names.contains(name));
        unknown.map_or(Ok(()), |name| Err(Fault::unknown("profile", name, "", names)))
    }

    /// The state `defaults`, whose profile is `self`, with what `given` has for those tables.
    pub(super) fn overlaid(self, given: &Self, defaults: &State) -> State {
        let mut state = defaults.clone();
        for (name, mut value) in self.0 {
            if let Some((given, table)) = given.0.get(&name).filter(|it| json::is_table(it)).zip(state.table_at(&name))
            {
                overlay(&mut value, given);
                json::fill(&mut state, table, &value);
            }
        }
        state
    }

    /// How this differs from `start`. A table that `start` lacks came with a live edit: it began from its defaults
    /// and not from what the player had, so it must not replace that.
    pub fn changes_since(&self, start: &Self) -> ProfileChanges {
        let mut changes = ProfileChanges::default();
        for (name, before) in &start.0 {
            if let Some(after) = self.0.get(name) {
                changes.note(&mut vec![name.clone()], Some(before), Some(after));
            }
        }
        changes
    }

    /// Sets the fields that have changed, and leaves all others as they are.
    pub fn apply(&mut self, changes: &ProfileChanges) {
        for (keys, value) in &changes.0 {
            let Some((last, parents)) = keys.split_last() else { continue };
            let table = parents.iter().fold(&mut self.0, |table, key| {
                let inner = table.entry(key).or_insert(Value::Null);
                if !inner.is_object() {
                    *inner = Map::new().into();
                }
                inner.as_object_mut().expect("just made one")
            });
            match value {
                Some(value) => table.insert(last.clone(), value.clone()),
                None => table.shift_remove(last),
            };
        }
    }
}

impl std::fmt::Display for Profile {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| std::fmt::Error)?)
    }
}

impl ProfileChanges {
    /// A table with named fields changes field by field. A list is one value, since its items have no names to
    /// tell them by.
    fn note(&mut self, keys: &mut Vec<String>, before: Option<&Value>, after: Option<&Value>) {
        let no_fields = Value::Object(Map::new());
        match (before.unwrap_or(&no_fields), after) {
            _ if before == after => {}
            (Value::Object(old), Some(Value::Object(new))) if before.is_some() || !new.is_empty() => {
                for key in old.keys().chain(new.keys().filter(|key| !old.contains_key(*key))) {
                    keys.push(key.clone());
                    self.note(keys, old.get(key), new.get(key));
                    keys.pop();
                }
            }
            _ => self.0.push((keys.clone(), after.cloned())),
        }
    }
}

/// Puts `given` in the place of `value`, but for the named fields that it lacks, at any depth.
fn overlay(value: &mut Value, given: &Value) {
    match (value, given) {
        (_, Value::Null) => {}
        (Value::Object(fields), Value::Object(given)) => {
            for (key, field) in given {
                overlay(fields.entry(key).or_insert(Value::Null), field);
            }
        }
        (value, given) => value.clone_from(given),
    }
}
