//! The Lua boundary: every call in play, and every value that crosses, goes through here. It is the place to tune.
//!
//! mlua protects each step of reading or building a value, which costs several times as much as the step. So this
//! works on Lua's stack itself, and is safe by three rules:
//!
//! 1. **No step can raise an error**, which Lua does by a long jump. Steps are raw, so no script runs in them, and the
//!    meter never refuses the host memory: it looks at the total afterwards. Scripts run only in [`Stack::call`].
//! 2. **A [`Value`] stays on the stack** for as long as its lifetime lasts, so its slot is valid and it is not
//!    collected.
//! 3. **The context is lent to one holder at a time.** A native function takes it, and puts it back as it returns.

mod bridge;
mod building;
mod calling;
mod entrance;
mod functions;
mod native;
mod reading;
mod stack;
mod value;

pub use entrance::Boundary;
pub use stack::Stack;
pub use value::{Kept, Table, Text, Value};

use super::copied::Copied;

/// The only other userdata that scripts can meet are mlua's errors, whose size is even. So the size tells a copy.
const COPY_SIZE: usize = size_of::<Copied>() | 1;
