//! Lets a modder go through a move one wave at a time.

#[derive(Default)]
pub struct Stepper {
    is_on: bool,
    next_wave: Permit,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Permit {
    /// No move of the player's is under way. The opening and the end of the clock are never held.
    #[default]
    NotNeeded,
    Needed,
    Given,
}

impl Stepper {
    pub fn for_next_game(&self) -> Self {
        Self { is_on: self.is_on, ..Self::default() }
    }

    pub fn is_on(&self) -> bool {
        self.is_on
    }

    pub fn toggle(&mut self) {
        self.is_on = !self.is_on;
    }

    pub fn begin_move(&mut self) {
        self.next_wave = Permit::Needed;
    }

    pub fn end_move(&mut self) {
        self.next_wave = Permit::NotNeeded;
    }

    pub fn permit_wave(&mut self) {
        if self.next_wave == Permit::Needed {
            self.next_wave = Permit::Given;
        }
    }

    /// Whether the next wave may be played now, which uses up its permit.
    pub fn lets_through(&mut self) -> bool {
        match self.next_wave {
            _ if !self.is_on => true,
            Permit::NotNeeded => true,
            Permit::Needed => false,
            Permit::Given => {
                self.next_wave = Permit::Needed;
                true
            }
        }
    }
}
