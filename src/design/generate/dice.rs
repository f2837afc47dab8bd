//! The generator's random choices. They come from the engine's stream, which is the same on every machine.

use crate::engine::Random;

pub struct Dice(Random);

impl Dice {
    /// Each list of numbers has a stream of its own.
    pub fn new(numbers: &[u64]) -> Self {
        let seed = numbers.iter().fold(0, |mixed, &number| Random::new(mixed ^ number).draw());
        Self(Random::new(seed))
    }

    /// Both ends may come up.
    pub fn between(&mut self, least: i32, most: i32) -> i32 {
        least + self.0.index((most - least + 1).max(1) as usize) as i32
    }

    pub fn percent(&mut self, chance: u64) -> bool {
        self.0.below(100) < chance
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.0.index(items.len().max(1)))
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        for last in (1..items.len()).rev() {
            items.swap(last, self.0.index(last + 1));
        }
        items
    }

    /// The first of a run of games. It is far from the seeds that people type, so those stay a fair test.
    pub fn game_seed(&mut self) -> u64 {
        const FAR: u64 = 1 << 40;
        FAR + self.0.below(FAR)
    }
}
