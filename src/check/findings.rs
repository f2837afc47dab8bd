//! What a check looked at, and what it found.

use std::collections::BTreeSet;

use super::screens::ScreenTour;
use crate::fault::Fault;

#[derive(Default)]
pub struct Findings {
    /// What is wrong.
    pub faults: Vec<Fault>,
    /// What is likely a slip, but may be meant.
    pub warnings: Vec<Fault>,
    pub levels: usize,
    pub games: usize,
    pub moves: usize,
    /// The pictures, sounds, fonts and catalogues that were decoded.
    pub files: usize,
    /// The pictures that goals named only in play.
    pub(super) icons: BTreeSet<String>,
    pub(super) screens: ScreenTour,
    /// The sounds that scripts played.
    pub(super) heard: BTreeSet<String>,
    /// The causes of their own that scripts sent hits with.
    pub(super) sent: BTreeSet<String>,
}

impl Findings {
    /// Many levels meet the same fault, and the first of them is enough.
    pub(super) fn add_fault(&mut self, fault: Fault) {
        if !self.faults.iter().any(|known| known.is_same(&fault)) {
            self.faults.push(fault);
        }
    }

    pub(super) fn absorb(&mut self, other: Self) {
        for fault in other.faults {
            self.add_fault(fault);
        }
        self.warnings.extend(other.warnings);
        self.icons.extend(other.icons);
        self.screens.absorb(other.screens);
        self.heard.extend(other.heard);
        self.sent.extend(other.sent);
        self.games += other.games;
        self.moves += other.moves;
    }
}
