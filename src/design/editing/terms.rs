//! The settings of a level beside its cells, each of which is turned a notch at a time.

use super::plan::BoardPlan;
use crate::board::{Direction, GemId, MAX_SIDE, MIN_SIDE, Tiling};
use crate::design::{Draft, FieldSort, Palette};
use crate::fault::Result;
use crate::rules::{Data, Fields, MILLIS_PER_SECOND, Rules};

pub const STARS: usize = 3;
const FIRST_STAR: i64 = 1000;
const SECONDS_A_NOTCH: i64 = 5;
const LARGEST_NUMBER: i64 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Width,
    Height,
    Grid,
    /// Whether it is dealt.
    Gem(GemId),
    Theme,
    Gravity,
    Slide,
    Refill,
    Moves,
    Time,
    Star(usize),
    /// Which sort of goal an item of `goals` is.
    Goal(usize),
    /// The item, and the index of the field in its form.
    GoalField(usize, usize),
    AddGoal,
    DropGoal(usize),
}

impl Term {
    /// `level`, with this turned up or down.
    pub fn turned(self, is_up: bool, level: &Draft, rules: &Rules, palette: &Palette) -> Result<Draft> {
        let (setup, layout) = (level.setup(), level.layout());
        let set = |name: &str, value: Data| level.with(rules, name, Some(value));
        let step = if is_up { 1 } else { -1 };
        // A limit that is left out is inherited, and `false` takes that away.
        let set_limit = |name: &str, limit: i64, inherited: Option<u32>| match limit.min(LARGEST_NUMBER) {
            limit @ 1.. => set(name, Data::Int(limit)),
            _ => level.with(rules, name, inherited.map(|_| Data::Bool(false))),
        };
        match self {
            Self::Width | Self::Height => {
                let side = |side: u8, is_turned: bool| match is_turned {
                    true => side.saturating_add_signed(step as i8).clamp(MIN_SIDE, MAX_SIDE),
                    false => side,
                };
                let mut plan = BoardPlan::of(level, rules);
                plan.resize(side(layout.width, self == Self::Width), side(layout.height, self == Self::Height));
                plan.applied_to(level)
            }
            Self::Grid => regridded(level, rules),
            Self::Gem(gem) => with_gem_toggled(gem, level, rules),
            Self::Theme => {
                let themes: Vec<_> = [None].into_iter().chain(rules.themes.iter().map(|it| Some(&*it.name))).collect();
                level.with(
                    rules,
                    "theme",
                    next_of(&themes, &level.fields().text("theme"), is_up).flatten().map(Data::from),
                )
            }
            Self::Gravity => {
                let ways = [Direction::Down, Direction::Left, Direction::Up, Direction::Right].into_iter();
                let ways: Vec<_> = ways.filter(|way| layout.tiling.directions().contains(way)).collect();
                set("gravity", next_of(&ways, &setup.routes.gravity, is_up).unwrap_or_default().name().into())
            }
            Self::Slide => set("slide", Data::Bool(!setup.routes.slide)),
            Self::Refill => set("refill", Data::Bool(!setup.routes.refill)),
            Self::Moves => set_limit("moves", i64::from(setup.moves.unwrap_or(0)) + step, rules.setup.moves),
            Self::Time => {
                let notches = (f64::from(setup.time.unwrap_or(0)) / MILLIS_PER_SECOND) as i64 / SECONDS_A_NOTCH;
                set_limit("time", (notches + step) * SECONDS_A_NOTCH, rules.setup.time)
            }
            Self::Star(star) => {
                set("stars", turned_star(&setup.stars, star, is_up).into_iter().map(Data::Int).collect())
            }
            Self::Goal(_) | Self::GoalField(..) | Self::AddGoal | Self::DropGoal(_) => {
                let mut goals = level.goals();
                self.turn_goals(&mut goals, is_up, level, rules, palette);
                level.with_goals(rules, goals)
            }
        }
    }

    fn turn_goals(self, goals: &mut Vec<Fields>, is_up: bool, level: &Draft, rules: &Rules, palette: &Palette) {
        let sort_of = |item: usize| level.setup().goals[item].0;
        let sorts: Vec<usize> = (0..palette.goals.len()).collect();
        let new_goal = |sort: usize| palette.goals[sort].filled_in(rules, level);
        match self {
            Self::AddGoal => {
                let unused = sorts.iter().find(|&&sort| (0..goals.len()).all(|item| sort_of(item) != sort));
                goals.extend(unused.or(sorts.first()).map(|&sort| new_goal(sort)));
            }
            Self::DropGoal(item) => _ = goals.remove(item),
            Self::Goal(item) => goals[item] = new_goal(next_of(&sorts, &sort_of(item), is_up).unwrap_or(0)),
            Self::GoalField(item, field) => {
                let (name, sort) = &palette.goals[sort_of(item)].fields[field];
                let goal = &mut goals[item];
                let value = match sort {
                    FieldSort::Gem | FieldSort::Kind => {
                        let now = goal.string(name).unwrap_or_default();
                        next_of(&sort.choices(rules, level), &now, is_up).map(Data::Text)
                    }
                    _ => Some(notch(goal.int(name).unwrap_or(0), is_up)).filter(|&number| number > 0).map(Data::Int),
                };
                match value {
                    Some(value) => goal.set(name, value),
                    None => goal.remove(name),
                }
            }
            _ => {}
        }
    }
}

/// Whether the level deals this gem.
pub fn deals(level: &Draft, gem: GemId, rules: &Rules) -> bool {
    level.setup().gems.as_ref().map_or(rules.gem(gem).weight > 0, |gems| gems.contains(&gem))
}

/// The one after `now`, or before it, going round.
pub fn next_of<T: Clone + PartialEq>(all: &[T], now: &T, is_up: bool) -> Option<T> {
    let place = all.iter().position(|item| item == now);
    let next = place.map_or(0, |place| (place + if is_up { 1 } else { all.len() - 1 }) % all.len());
    all.get(next).cloned()
}

/// The next round number. The larger they get, the further apart they lie.
fn notch(number: i64, is_up: bool) -> i64 {
    let from = (number.clamp(0, i64::MAX / 2) - i64::from(!is_up)).max(0);
    let step = match from {
        0..30 => 1,
        30..100 => 5,
        _ => 10_i64.pow(from.ilog10()) / 4,
    };
    (from / step + i64::from(is_up)) * step
}

/// The other stars make way, so that they stay in order. One that is turned down to nothing is gone.
fn turned_star(stars: &[i64], star: usize, is_up: bool) -> Vec<i64> {
    let score = match stars.get(star) {
        Some(&score) => notch(score, is_up),
        None if is_up => stars.last().map_or(FIRST_STAR, |&last| notch(last, true)),
        None => return stars.to_vec(),
    };
    let count = if score == 0 { star } else { stars.len().max(star + 1) };
    let score_of = |other: usize| match stars.get(other) {
        Some(&own) if other < star && score > 0 => own.min(score),
        Some(&own) if other != star => own.max(score),
        _ => score,
    };
    (0..count).map(score_of).collect()
}

fn regridded(level: &Draft, rules: &Rules) -> Result<Draft> {
    let tiling = if level.layout().tiling.is_square() { Tiling::Hex } else { Tiling::Square };
    let upright = match level.setup().routes.gravity.is_level() {
        true => level.with(rules, "gravity", Some(Direction::Down.name().into()))?,
        false => level.clone(),
    };
    let mut plan = BoardPlan::of(&upright, rules);
    plan.regrid(tiling);
    plan.applied_to(&upright)
}

/// The last gem stays.
fn with_gem_toggled(gem: GemId, level: &Draft, rules: &Rules) -> Result<Draft> {
    let gems = (0..rules.gems.len()).map(GemId::new).filter(|&other| deals(level, other, rules) != (other == gem));
    let names: Vec<Data> = gems.map(|gem| rules.gem(gem).name.as_str().into()).collect();
    if names.is_empty() { Ok(level.clone()) } else { level.with(rules, "gems", Some(names.into_iter().collect())) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_notch_down_takes_back_a_notch_up() {
        let mut number = 0;
        while number < LARGEST_NUMBER {
            let next = notch(number, true);
            assert!(next > number && notch(next, false) == number, "{number} and {next}");
            number = next;
        }
        assert_eq!((notch(0, false), notch(4321, true), notch(4321, false)), (0, 4500, 4250));
    }

    #[test]
    fn stars_stay_in_order() {
        assert_eq!(turned_star(&[1000, 1000, 5000], 0, true), [1250, 1250, 5000]);
        assert_eq!(turned_star(&[1000, 1000, 5000], 1, false), [975, 975, 5000]);
        assert_eq!(turned_star(&[1000], 2, true), [1000, 1250, 1250]);
        assert_eq!(turned_star(&[1, 1], 1, false), [1]);
    }
}
