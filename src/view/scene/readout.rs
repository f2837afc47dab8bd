//! What the panel says.

use super::appearance::Appearance;
use crate::board::{KindId, Layer};
use crate::engine::{GoalProgress, Icon, Item, ItemKind, OpenScreen, Report, Status, World};
use crate::language::{Phrase, tr};
use crate::rules::PanelNumber;
use crate::view::bands::{Bands, PanelLines};

/// In this time, the score and the bars close all but `GAP_LEFT` of their gap to the truth.
const COUNT_TIME: f32 = 0.6;
const GAP_LEFT: f64 = 0.01;
/// A bar that is this near to the truth jumps there.
const UNSEEN_GAP: f32 = 0.002;
const FEW_MOVES: u32 = 5;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Readout {
    pub title: Phrase,
    /// The level's chapter, and its line of teaching.
    pub chapter: String,
    pub hint: String,
    /// It counts up to the real one.
    pub score: i64,
    /// The score that earns each star.
    pub stars: Vec<i64>,
    pub moves: Option<u32>,
    /// Whether the player should be warned of them.
    pub has_few_moves: bool,
    pub seconds: Option<u32>,
    pub goals: Vec<GoalProgress>,
    pub items: Vec<Item>,
    pub bands: Bands,
    /// The game's own numbers that it does not want shown.
    pub(super) hidden: Vec<PanelNumber>,
    pub screen: Option<OpenScreen>,
    /// For the result card.
    pub result: Vec<Item>,
    /// How full the bar of each goal, and then each bar among the items, is drawn. They creep towards the truth.
    pub fills: Vec<f32>,
}

impl Readout {
    pub fn new(world: &World) -> Self {
        Self { score: world.score(), ..Self::default() }.updated(world)
    }

    /// With all that `world` knows, except the score.
    pub fn updated(self, world: &World) -> Self {
        let rules = world.rules();
        let level = world.level().map(|level| &rules.levels[level]);
        let on_trail =
            level.and_then(|level| rules.place_of(&level.id)).filter(|&place| rules.step_at(place).is_some());
        let title = match (on_trail, level.filter(|level| !level.title.is_empty())) {
            (_, Some(level)) => Phrase::from(&level.title),
            (Some(place), None) => tr!("Level {number}", number = place + 1),
            (None, None) => Phrase::from(&rules.title),
        };
        Self {
            title,
            chapter: level.map(|level| level.chapter.clone()).unwrap_or_default(),
            hint: level.map(|level| level.hint.clone()).unwrap_or_default(),
            stars: world.setup().stars.clone(),
            hidden: world.setup().hidden.clone(),
            moves: world.moves_left(),
            has_few_moves: has_few_moves(world),
            seconds: world.time_left().map(|millis| millis.div_ceil(1000)),
            ..self
        }
    }

    /// Takes what the scripts show. A screen opens only once the game has come to rest.
    pub fn take_shown(&mut self, report: &Report) {
        self.goals.clone_from(&report.goals);
        self.items.clone_from(&report.items);
        self.bands = self.bands.grown_for(&report.items, self.lines(), &report.world.rules().keys);
        self.result.clone_from(&report.result);
        let was_open = |screen: &&OpenScreen| self.screen.as_ref().is_some_and(|shown| shown.name == screen.name);
        self.screen = report.screen.as_ref().filter(|screen| report.world.is_at_rest() || was_open(screen)).cloned();
    }

    /// Whether the game has this number, and wants it shown.
    pub fn shows(&self, number: PanelNumber) -> bool {
        let has_it = match number {
            PanelNumber::Score | PanelNumber::Waves => true,
            PanelNumber::Moves => self.moves.is_some(),
            PanelNumber::Time => self.seconds.is_some(),
            PanelNumber::Stars => !self.stars.is_empty(),
            PanelNumber::Goals => !self.goals.is_empty(),
        };
        has_it && !self.hidden.contains(&number)
    }

    fn lines(&self) -> PanelLines {
        use PanelNumber::{Goals, Moves, Score, Stars, Time, Waves};
        let shows_any = |numbers: &[PanelNumber]| numbers.iter().any(|&number| self.shows(number));
        PanelLines { numbers: shows_any(&[Score, Waves, Moves, Time]), progress: shows_any(&[Stars, Goals]) }
    }

    /// Becomes `other`, but keeps its own score and fills. Says whether that changed anything.
    pub fn take_on(&mut self, other: Self) -> bool {
        let old = std::mem::replace(self, Self { score: self.score, fills: self.fills.clone(), ..other });
        *self != old
    }

    /// The unmet goal whose icon shows what `appearance` is.
    pub fn goal_for(&self, appearance: Appearance) -> Option<usize> {
        self.goals.iter().position(|goal| {
            let Some(cell) = goal.icon.as_ref().and_then(Icon::cell) else { return false };
            let wanted = [Layer::Cover, Layer::Floor, Layer::Under, Layer::Piece]
                .into_iter()
                .find_map(|layer| Appearance::of(cell, layer));
            let counts = |wanted: Appearance| match wanted.tile.kind {
                KindId::GEM => wanted.gem == appearance.gem,
                kind => kind == appearance.tile.kind,
            };
            goal.have < goal.need && wanted.is_some_and(counts)
        })
    }

    /// Moves the bars for a time. Says whether any moved.
    pub fn fill_bars(&mut self, seconds: f32) -> bool {
        let goals = self.goals.iter().map(|goal| share(goal.have as f64, goal.need as f64));
        let items = Item::all(&self.items).filter_map(|item| match item.kind {
            ItemKind::Bar { have, need, .. } => Some(share(have, need)),
            _ => None,
        });
        let mut fills: Vec<f32> = goals.chain(items).collect();
        if fills.len() == self.fills.len() {
            let left = (GAP_LEFT as f32).powf(seconds / COUNT_TIME);
            for (fill, shown) in
                fills.iter_mut().zip(&self.fills).filter(|(fill, shown)| (**fill - **shown).abs() > UNSEEN_GAP)
            {
                *fill += (shown - *fill) * left;
            }
        }
        let has_moved = fills != self.fills;
        self.fills = fills;
        has_moved
    }

    /// Counts towards `score` for a time. Says whether it moved.
    pub fn count_to(&mut self, score: i64, seconds: f32) -> bool {
        let gap = i128::from(score) - i128::from(self.score);
        let share = 1.0 - GAP_LEFT.powf((seconds / COUNT_TIME).into());
        let step = ((gap.abs() as f64 * share).ceil() as i128).min(gap.abs());
        self.score = (i128::from(self.score) + step * gap.signum()) as i64;
        step > 0
    }
}

/// A game that is won is in no danger, and neither is a short one before half of its moves are spent.
fn has_few_moves(world: &World) -> bool {
    let few = world.setup().moves.map_or(FEW_MOVES, |limit| FEW_MOVES.min(limit / 2));
    world.status() != Status::Won && world.moves_left().is_some_and(|left| left <= few)
}

/// From 0 to 1, whatever the numbers.
pub fn share(have: f64, need: f64) -> f32 {
    if have >= need {
        1.0
    } else if have > 0.0 {
        (have / need) as f32
    } else {
        0.0
    }
}
