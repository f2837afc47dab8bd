//! What the panel says.

use crate::script::{GoalProgress, HudItem};
use crate::world::World;

/// The counting score closes all but a hundredth of a gap in this time.
const COUNT_TIME: f32 = 0.6;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Readout {
    pub title: String,
    /// The level's chapter, and its line of teaching.
    pub chapter: String,
    pub hint: String,
    /// It counts up to the real one.
    pub score: i64,
    /// The score that earns each star.
    pub stars: Vec<i64>,
    pub moves: Option<u32>,
    pub seconds: Option<u32>,
    pub goals: Vec<GoalProgress>,
    pub items: Vec<HudItem>,
}

impl Readout {
    pub fn new(world: &World) -> Self {
        Self { score: world.score, ..Self::default() }.updated(world)
    }

    /// With all that `world` knows, except the score.
    pub fn updated(self, world: &World) -> Self {
        let level = world.level.map(|level| &world.rules.levels[level]);
        Self {
            title: level
                .map(|level| &level.title)
                .filter(|title| !title.is_empty())
                .unwrap_or(&world.rules.title)
                .clone(),
            chapter: level.map(|level| level.chapter.clone()).unwrap_or_default(),
            hint: level.map(|level| level.hint.clone()).unwrap_or_default(),
            stars: world.setup().stars.clone(),
            moves: world.moves_left,
            seconds: world.time_left.map(|millis| millis.div_ceil(1000)),
            ..self
        }
    }

    /// Becomes `other`, but keeps its own score. Says whether that changed anything.
    pub fn take_on(&mut self, other: Self) -> bool {
        let old = std::mem::replace(self, Self { score: self.score, ..other });
        *self != old
    }

    /// Counts towards `score` for a time. Says whether it moved.
    pub fn count_to(&mut self, score: i64, seconds: f32) -> bool {
        let gap = i128::from(score) - i128::from(self.score);
        let share = 1.0 - 0.01_f64.powf((seconds / COUNT_TIME).into());
        let step = ((gap.abs() as f64 * share).ceil() as i128).min(gap.abs());
        self.score = (i128::from(self.score) + step * gap.signum()) as i64;
        step > 0
    }
}
