//! What levels of some rules can be made of.

use super::draft::Draft;
use crate::board::{GemId, KindId, KindSet, Layer};
use crate::rules::{Data, Fields, Goal, Rules};

/// What a new goal asks for, where no level gives an example.
const FIRST_COUNT: i64 = 20;
const FIRST_POINTS: i64 = 3000;

/// The kinds and goals that the rules declare. Their gems need no sorting out.
#[derive(Clone, Debug)]
pub struct Palette {
    /// In the order declared, without the ordinary piece.
    pub kinds: Vec<(KindId, Layer)>,
    /// One for each of [`Rules::goals`].
    pub goals: Vec<GoalForm>,
}

/// How an item of `goals` is filled in.
#[derive(Clone, Debug)]
pub struct GoalForm {
    pub name: String,
    pub fields: Vec<(String, FieldSort)>,
    /// The first item that lists this goal, in `rules.game` or in a level.
    pub example: Option<Fields>,
}

/// What a field of a goal holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldSort {
    Number,
    Gem,
    /// A kind or a tag.
    Kind,
    /// Something that only a script can give, such as a picture.
    Other,
    /// Neither an example nor its name tells.
    Unknown,
}

/// The gems that a game of the rules deals.
pub fn dealt_gems(rules: &Rules) -> Vec<GemId> {
    let all = rules.setup.gems.clone().unwrap_or_else(|| (0..rules.gems.len()).map(GemId::new).collect());
    all.into_iter().filter(|&gem| rules.gem(gem).weight > 0).collect()
}

impl Palette {
    /// Goals are learnt from the levels of `rules`, too.
    pub fn of(rules: &Rules) -> Self {
        let kinds = rules.kinds.iter().enumerate().skip(1).map(|(index, kind)| (KindId(index as u8), kind.layer));
        let goals = rules.goals.iter().enumerate().map(|(index, goal)| GoalForm::of(rules, index, goal));
        Self { kinds: kinds.collect(), goals: goals.collect() }
    }
}

impl GoalForm {
    fn of(rules: &Rules, index: usize, goal: &Goal) -> Self {
        let setups = [&rules.setup].into_iter().chain(rules.levels.iter().map(|level| &level.setup));
        let listed = setups.flat_map(|setup| &setup.goals).filter(|(listed, _)| *listed == index);
        let examples: Vec<&Fields> = listed.map(|(_, item)| item).collect();
        let mut names = goal.fields.clone().unwrap_or_default();
        for (name, _) in examples.iter().flat_map(|item| &item.named) {
            if !names.contains(name) {
                names.push(name.clone());
            }
        }
        let with_sort = |name: String| {
            let by_example = examples.iter().find_map(|item| item.get(&name)).map(|it| FieldSort::of(rules, it));
            let sort = FieldSort::by_name(&name).or(by_example).unwrap_or(FieldSort::Unknown);
            (name, sort)
        };
        let example = examples.first().copied().cloned();
        Self { name: goal.name.clone(), fields: names.into_iter().map(with_sort).collect(), example }
    }

    /// An item that could be met on this level, to be adjusted.
    pub fn filled_in(&self, rules: &Rules, level: &Draft) -> Fields {
        let mut item = self.example.clone().unwrap_or_else(|| self.bare());
        let has = |wanted| self.fields.iter().any(|(_, sort)| *sort == wanted);
        for (name, sort) in &self.fields {
            let value = match (sort, sort.choices(rules, level).first()) {
                (FieldSort::Gem | FieldSort::Kind, Some(first)) => first.as_str().into(),
                // Without a count, a goal for a kind usually means all of them.
                (FieldSort::Number, _) if self.example.is_some() || has(FieldSort::Kind) => continue,
                (FieldSort::Number, _) if name == "points" => Data::Int(FIRST_POINTS),
                (FieldSort::Number | FieldSort::Unknown, _) if self.example.is_none() => Data::Int(FIRST_COUNT),
                _ => continue,
            };
            item.set(name, value);
        }
        item
    }

    /// An item with no field yet.
    pub fn bare(&self) -> Fields {
        Fields { list: vec![self.name.as_str().into()], named: Vec::new() }
    }
}

impl FieldSort {
    pub fn of(rules: &Rules, value: &Data) -> Self {
        match value {
            Data::Int(_) | Data::Float(_) => Self::Number,
            Data::Text(name) if rules.gem_called(name).is_some() => Self::Gem,
            Data::Text(name) if rules.kinds_called(name).is_some() => Self::Kind,
            _ => Self::Other,
        }
    }

    /// The names that such a field can hold, first those that the level deals or has on its board.
    pub fn choices(self, rules: &Rules, level: &Draft) -> Vec<String> {
        let (setup, layout) = (level.setup(), level.layout());
        let mut names: Vec<(bool, &String)> = match self {
            Self::Gem => {
                let is_dealt = |index| setup.gems.as_ref().is_none_or(|gems| gems.contains(&GemId::new(index)));
                rules.gems.iter().enumerate().map(|(index, gem)| (is_dealt(index), &gem.name)).collect()
            }
            Self::Kind => {
                let in_cells = layout.cells.iter().flat_map(|cell| Layer::ALL.map(|layer| cell.tile(layer))).flatten();
                let present: KindSet =
                    in_cells.chain(layout.edges.iter().map(|edge| edge.tile)).map(|it| it.kind).collect();
                let kinds = rules.kinds.iter().enumerate().skip(1);
                kinds.map(|(index, kind)| (present.contains(KindId(index as u8)), &kind.name)).collect()
            }
            _ => Vec::new(),
        };
        names.sort_by_key(|&(is_in_use, _)| !is_in_use);
        names.into_iter().map(|(_, name)| name.clone()).collect()
    }

    /// The words that the API itself uses for each sort.
    fn by_name(name: &str) -> Option<Self> {
        match name {
            "count" | "points" => Some(Self::Number),
            "gem" => Some(Self::Gem),
            "kind" => Some(Self::Kind),
            "icon" | "label" => Some(Self::Other),
            _ => None,
        }
    }
}
