//! Lua's values, as the host holds them.

use std::borrow::Cow;
use std::ffi::c_int;
use std::marker::PhantomData;

use mlua::ffi;

/// A value in Lua's registry, which lasts as long as the Lua.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kept(pub c_int);

impl Kept {
    pub const GLOBALS: Self = Self(ffi::LUA_RIDX_GLOBALS as c_int);
}

/// A place on the stack.
#[derive(Clone, Copy)]
pub struct Slot<'s>(pub(super) c_int, pub(super) PhantomData<&'s ()>);

/// A place on the stack that holds a table.
#[derive(Clone, Copy)]
pub struct Table<'s>(pub(super) Slot<'s>);

#[derive(Clone, Copy)]
pub struct Text<'s> {
    pub(super) slot: Slot<'s>,
    pub bytes: &'s [u8],
}

impl<'s> Text<'s> {
    #[inline]
    #[allow(unsafe_code)]
    pub fn as_str(self) -> Cow<'s, str> {
        if self.bytes.is_ascii() {
            // SAFETY: ASCII is UTF-8. Names are short, and this test is several times quicker on them.
            return Cow::Borrowed(unsafe { str::from_utf8_unchecked(self.bytes) });
        }
        String::from_utf8_lossy(self.bytes)
    }
}

#[derive(Clone, Copy)]
pub enum Value<'s> {
    Nil,
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(Text<'s>),
    Table(Table<'s>),
    Function(Slot<'s>),
    Thread(Slot<'s>),
    /// Read it with [`super::Stack::copied`].
    Userdata(Slot<'s>),
}
