//! What levels of some rules can be made of.

use crate::board::{KindId, Layer};
use crate::rules::{Data, Fields, Goal, Rules};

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
