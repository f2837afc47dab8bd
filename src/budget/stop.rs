//! The reasons for which a script is stopped, in a modder's words.

use std::ffi::CStr;

use crate::fault::Fault;

/// Why scripts may not go on until the budget is armed again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    TooLong,
    /// The clock ran out before the count did.
    TooSlow,
    OutOfMemory,
    TooLarge,
    TooDeep,
}

impl Stop {
    pub const ALL: [Self; 5] = [Self::TooLong, Self::TooSlow, Self::OutOfMemory, Self::TooLarge, Self::TooDeep];

    pub fn c_message(self) -> &'static CStr {
        match self {
            Self::TooLong => c"the script ran too long, and was stopped",
            Self::TooSlow => c"the script ran too long, and was stopped by the clock",
            Self::OutOfMemory => c"the script used too much memory, and was stopped",
            Self::TooLarge => c"the script used too much memory for one string or table, and was stopped",
            Self::TooDeep => c"stack overflow",
        }
    }

    pub fn message(self) -> &'static str {
        self.c_message().to_str().unwrap_or_default()
    }

    pub fn help(self) -> &'static str {
        match self {
            Self::TooLong => "look for a loop that never ends: a load or a move has 50 million instructions",
            Self::TooSlow => "look for a loop that never ends, or that handles very long strings",
            Self::OutOfMemory => "look for a table that only grows: scripts have a limit of 64 MB in all",
            Self::TooLarge => "the limit is 8 MB for a string, and about a million entries for a table",
            Self::TooDeep => "look for a function that calls itself without end",
        }
    }
}

impl From<Stop> for Fault {
    #[cold]
    fn from(why: Stop) -> Self {
        Self::new(why.message()).help(why.help())
    }
}
