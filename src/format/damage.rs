//! The ways in which a file can be unusable, in the words that the player is told.

use std::fmt;

/// Why a file cannot be believed. Lines are numbered from 1, as an editor shows them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Damage {
    NotAFile,
    Unreadable(String),
    Oversized {
        most_megabytes: u64,
    },
    Foreign {
        kind: &'static str,
    },
    Newer {
        found: u64,
        known: u32,
    },
    Truncated {
        line: usize,
    },
    Altered {
        line: usize,
    },
    /// A line with a wrong checksum has bytes that are not UTF-8, or the title has zero bytes.
    Recoded {
        line: usize,
    },
    /// A line with a wrong checksum is followed by one with none.
    Wrapped {
        line: usize,
    },
    Extended {
        line: usize,
    },
    /// The record itself is sound, but the file that holds its scripts is not.
    LacksScripts {
        file: String,
        why: String,
    },
    /// The checksum is right, but what the line says is not.
    Invalid {
        line: usize,
        why: String,
    },
}

impl Damage {
    /// The first line that is lost.
    pub fn line(&self) -> Option<usize> {
        match *self {
            Self::Truncated { line }
            | Self::Altered { line }
            | Self::Recoded { line }
            | Self::Wrapped { line }
            | Self::Invalid { line, .. } => Some(line),
            _ => None,
        }
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotAFile => write!(f, "is not a file"),
            Self::Unreadable(why) => write!(f, "cannot be read: {why}"),
            Self::Oversized { most_megabytes } => write!(f, "is too large: the limit is {most_megabytes} MB"),
            Self::Foreign { kind } => write!(f, "is not a Gemwright {kind} file"),
            Self::Newer { found, known } => {
                write!(f, "is from a newer Gemwright: it has format version {found}, and this one reads up to {known}")
            }
            Self::Truncated { line } => write!(f, "is truncated: it stops at line {line}"),
            Self::Altered { line } => write!(f, "has been altered: the checksum of line {line} is wrong"),
            Self::Recoded { line } => write!(f, "has been altered: line {line} is not UTF-8, so save it as UTF-8"),
            Self::Wrapped { line } => {
                write!(f, "has been altered: line {line} is broken in two, as when a record is pasted into a message")
            }
            Self::LacksScripts { file, why } => {
                write!(f, "keeps its scripts in {file} in the data folder, which {why}")
            }
            Self::Extended { line } => write!(f, "has been altered: it goes on past its end, at line {line}"),
            Self::Invalid { line, why } => write!(f, "is damaged at line {line}: {why}"),
        }
    }
}
