//! Any path as text, and back again. A mod's *spec*, which is its name or its path, is such text.
//!
//! A path need not be UTF-8. Each byte that is not becomes one private-use character, so nothing is lost.

use std::ffi::OsStr;
use std::path::PathBuf;

/// The character for a byte is this plus the byte.
const BYTE_BASE: u32 = 0x10_fe00;

/// The text that [`path_of`] turns into `path` again.
pub fn spec_of(path: impl AsRef<OsStr>) -> String {
    let letter_for = |byte: u8| char::from_u32(BYTE_BASE + u32::from(byte)).expect("a private-use character");
    let mut spec = String::new();
    for chunk in path.as_ref().as_encoded_bytes().utf8_chunks() {
        for letter in chunk.valid().chars() {
            if raw_byte(letter).is_some() {
                // The path has such a character of its own, which must not be taken for one byte.
                spec.extend(letter.to_string().bytes().map(letter_for));
            } else {
                spec.push(letter);
            }
        }
        spec.extend(chunk.invalid().iter().copied().map(letter_for));
    }
    spec
}

pub fn path_of(spec: &str) -> PathBuf {
    let mut bytes = Vec::with_capacity(spec.len());
    for letter in spec.chars() {
        match raw_byte(letter) {
            Some(byte) => bytes.push(byte),
            None => bytes.extend(letter.encode_utf8(&mut [0; char::MAX_LEN_UTF8]).bytes()),
        }
    }
    path_from_bytes(bytes)
}

/// The byte that a character of a spec stands for, if any. It is never ASCII, so no `/` or `.` can hide in one.
pub fn raw_byte(letter: char) -> Option<u8> {
    let byte = u8::try_from(u32::from(letter).checked_sub(BYTE_BASE)?).ok()?;
    (!byte.is_ascii()).then_some(byte)
}

#[cfg(unix)]
fn path_from_bytes(bytes: Vec<u8>) -> PathBuf {
    <std::ffi::OsString as std::os::unix::ffi::OsStringExt>::from_vec(bytes).into()
}

#[cfg(not(unix))]
fn path_from_bytes(bytes: Vec<u8>) -> PathBuf {
    String::from_utf8_lossy(&bytes).into_owned().into()
}
