//! The scripts of a segment, held file by file, so that one edit does not store all the others again.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::fault::{Fault, Result};
use crate::files::Bundle;

/// A [`Bundle`] with each of its scripts in another form: JSON text in memory, and a number in a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Texts<S = Arc<str>> {
    #[serde(flatten)]
    rest: Map<String, Value>,
    pub(in crate::session) scripts: Vec<S>,
}

impl<S> Texts<S> {
    pub(in crate::session) fn map<T>(&self, convert: impl FnMut(&S) -> T) -> Texts<T> {
        Texts { rest: self.rest.clone(), scripts: self.scripts.iter().map(convert).collect() }
    }
}

impl Texts {
    /// Shares what it can with `earlier`.
    pub(in crate::session) fn of(bundle: &Bundle, earlier: Option<&Self>) -> Self {
        let split = serde_json::to_value(bundle).and_then(serde_json::from_value::<Texts<Value>>);
        split.expect("a bundle lists its scripts").map(|script| {
            let text = script.to_string();
            let known = earlier.and_then(|earlier| earlier.scripts.iter().find(|known| ***known == text));
            known.cloned().unwrap_or_else(|| text.into())
        })
    }

    pub(in crate::session) fn bundle(&self) -> Result<Bundle> {
        // What is not JSON becomes null, which is refused as a script.
        let joined = self.map(|text| serde_json::from_str::<Value>(text).unwrap_or_default());
        let bundle = serde_json::to_value(joined).and_then(serde_json::from_value);
        bundle.map_err(|error| Fault::new(format!("its scripts cannot be read: {error}")))
    }
}
