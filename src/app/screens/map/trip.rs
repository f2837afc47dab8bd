//! The token's way from a level that has just been won to the next, as a list of legs that each take their time.

use std::collections::VecDeque;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Leg {
    /// It stands on the level that was won.
    Waiting,
    Walking,
    /// Where the next level is on another page: off the end of this road, and onto the start of that one.
    Leaving,
    Entering,
    /// Between those two, a new chapter is announced.
    Announcing,
    /// It stands on the next level, which opens.
    Arrived,
}

impl Leg {
    pub fn seconds(self) -> f32 {
        match self {
            Self::Waiting => 0.3,
            Self::Walking => 0.8,
            Self::Leaving | Self::Entering => 0.6,
            Self::Announcing => 2.6,
            Self::Arrived => 0.5,
        }
    }
}

pub struct Trip {
    pub won: usize,
    legs: VecDeque<Leg>,
    /// Seconds since the first of those began.
    age: f32,
}

impl Trip {
    pub fn new(won: usize, turns_page: bool, opens_chapter: bool) -> Self {
        use Leg::*;
        let legs: &[Leg] = match (turns_page, opens_chapter) {
            (_, true) => &[Waiting, Leaving, Announcing, Entering, Arrived],
            (true, false) => &[Waiting, Leaving, Entering, Arrived],
            (false, false) => &[Waiting, Walking, Arrived],
        };
        Self { won, legs: legs.iter().copied().collect(), age: 0.0 }
    }

    /// With none, the trip is over.
    pub fn leg(&self) -> Option<Leg> {
        self.legs.front().copied()
    }

    /// How much of the leg has passed, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.leg().map_or(1.0, |leg| self.age / leg.seconds())
    }

    /// The level whose page is in view.
    pub fn level_in_view(&self) -> usize {
        self.won + usize::from(!matches!(self.leg(), Some(Leg::Waiting | Leg::Leaving)))
    }

    /// Returns the leg that has just begun, if any.
    pub fn advance(&mut self, seconds: f32) -> Option<Leg> {
        self.age += seconds;
        if self.progress() < 1.0 {
            return None;
        }
        self.age = 0.0;
        self.legs.pop_front();
        self.leg()
    }
}
