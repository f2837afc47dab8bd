//! Single Lua values as numbers, as text and in messages.

use super::boundary::{Stack, Text, Value};
use crate::engine::{MAX_TEXT_CHARS, Scalar, clipped};
use crate::fault::Result;
use crate::rules::Data;

const MAX_CHAR_BYTES: usize = 4;

/// The value, as far as it needs no looking into.
pub fn to_scalar(stack: &Stack, value: Value) -> Scalar {
    match value {
        Value::Nil => Scalar::Nil,
        Value::Bool(flag) => Scalar::Bool(flag),
        Value::Int(int) => Scalar::Int(int),
        Value::Float(float) => Scalar::Float(float),
        Value::Text(text) => {
            let start = &text.bytes[..text.bytes.len().min(MAX_CHAR_BYTES * MAX_TEXT_CHARS)];
            Scalar::Text(clipped(&String::from_utf8_lossy(start)))
        }
        Value::Table(_) => Scalar::Other("table"),
        Value::Function(_) => Scalar::Other("function"),
        Value::Thread(_) => Scalar::Other("thread"),
        Value::Userdata(_) => Scalar::Other(stack.copied(value).map_or("read-only copy", |copied| copied.noun())),
    }
}

/// A value as an error message names it.
#[cold]
pub fn describe(stack: &Stack, value: Value) -> String {
    to_scalar(stack, value).describe()
}

/// Lua's `4.0` counts as whole.
#[inline]
pub fn whole(value: Value) -> Option<i64> {
    match value {
        Value::Int(int) => Some(int),
        Value::Float(float) => Data::Float(float).int(),
        _ => None,
    }
}

/// The text, paid for by its length.
#[inline]
pub fn to_text<'s>(stack: &Stack, text: Text<'s>) -> Result<std::borrow::Cow<'s, str>> {
    stack.charge(text.bytes.len())?;
    Ok(text.as_str())
}
