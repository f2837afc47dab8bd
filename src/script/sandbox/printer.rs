//! Where `print` goes.

use std::collections::VecDeque;
use std::io::{self, Write};

use super::report::printable;

const LONGEST_LINE: usize = 2_000;
const MOST_KEPT: usize = 200;
/// Bytes for standard error in one load or move.
const MOST_WRITTEN: usize = 32_000;

#[derive(Default)]
pub struct Printer {
    pub quiet: bool,
    /// The latest lines.
    pub kept: VecDeque<String>,
    round: u64,
    written: usize,
}

impl Printer {
    pub fn print(&mut self, line: &[u8], round: u64) {
        if self.quiet {
            return;
        }
        if std::mem::replace(&mut self.round, round) != round {
            self.written = 0;
        }
        let line = printable(line, LONGEST_LINE);
        if self.written < MOST_WRITTEN {
            self.written += line.len() + 1;
            let notice = if self.written < MOST_WRITTEN { "" } else { "(the rest of this output is left out)\n" };
            // `eprint` is what the test harness captures, but it panics when standard error is closed.
            if cfg!(test) {
                eprint!("{line}\n{notice}");
            } else {
                io::stderr().write_all(format!("{line}\n{notice}").as_bytes()).ok();
            }
        }
        if self.kept.len() == MOST_KEPT {
            self.kept.pop_front();
        }
        self.kept.push_back(line);
    }
}
