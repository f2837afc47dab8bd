//! The yardstick: the game of `plain` written directly on an 8×8 array, with no scripts, scores or events.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

const SIDE: usize = 8;
const GEMS: usize = 6;

pub struct Baseline {
    cells: [u8; SIDE * SIDE],
    random: Xoshiro256PlusPlus,
    swaps: Vec<(usize, usize)>,
    pub cleared: u64,
}

impl Baseline {
    pub fn new() -> Self {
        let random = Xoshiro256PlusPlus::seed_from_u64(1);
        Self { cells: [0; SIDE * SIDE], random, swaps: Vec::new(), cleared: 0 }
    }

    /// Lists every legal swap, plays one at random, and cascades to rest.
    pub fn play(&mut self) {
        while self.swaps.is_empty() {
            self.cells = std::array::from_fn(|_| self.below(GEMS) as u8);
            if self.matched() == 0 {
                self.list_swaps();
            }
        }
        let chosen = self.below(self.swaps.len());
        self.cells.swap(self.swaps[chosen].0, self.swaps[chosen].1);
        while let gone @ 1.. = self.matched() {
            self.cleared += u64::from(gone.count_ones());
            for x in 0..SIDE {
                self.drop_column(x, gone);
            }
        }
        self.list_swaps();
    }

    fn below(&mut self, bound: usize) -> usize {
        (((self.random.next_u64() >> 32) * bound as u64) >> 32) as usize
    }

    /// A bit for each cell that is in a line of three.
    fn matched(&self) -> u64 {
        let mut cells = 0;
        for line in 0..SIDE {
            for along in 0..SIDE - 2 {
                for (at, step) in [(line * SIDE + along, 1), (along * SIDE + line, SIDE)] {
                    if self.cells[at] == self.cells[at + step] && self.cells[at] == self.cells[at + 2 * step] {
                        cells |= (1 | 1 << step | 1 << (2 * step)) << at;
                    }
                }
            }
        }
        cells
    }

    fn is_in_line(&self, at: usize) -> bool {
        let run = |step: usize, before: usize| {
            let behind = (1..=before).take_while(|far| self.cells[at - far * step] == self.cells[at]).count();
            behind + (1..SIDE - before).take_while(|far| self.cells[at + far * step] == self.cells[at]).count()
        };
        run(1, at % SIDE) >= 2 || run(SIDE, at / SIDE) >= 2
    }

    fn list_swaps(&mut self) {
        self.swaps.clear();
        for a in 0..SIDE * SIDE {
            for (b, exists) in [(a + 1, a % SIDE < SIDE - 1), (a + SIDE, a / SIDE < SIDE - 1)] {
                if exists {
                    self.cells.swap(a, b);
                    if self.is_in_line(a) || self.is_in_line(b) {
                        self.swaps.push((a, b));
                    }
                    self.cells.swap(a, b);
                }
            }
        }
    }

    fn drop_column(&mut self, x: usize, gone: u64) {
        let mut free = SIDE;
        for at in (0..SIDE).rev().map(|y| y * SIDE + x).filter(|at| gone >> at & 1 == 0) {
            free -= 1;
            self.cells[free * SIDE + x] = self.cells[at];
        }
        for y in 0..free {
            self.cells[y * SIDE + x] = self.below(GEMS) as u8;
        }
    }
}
