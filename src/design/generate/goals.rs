//! Finds out how the rules' goals are filled in, by trying values and seeing whether play advances them.

use std::ops::ControlFlow;

use super::trial::{self, Sample};
use crate::design::palette::dealt_gems;
use crate::design::{Draft, FieldSort, GoalForm};
use crate::engine::GoalCount;
use crate::fault::Result;
use crate::files::Sources;
use crate::rules::{Data, Fields, Rules};
use crate::session::Driver;
use crate::sim::Bot;

/// A number that no game reaches. A goal that then needs just this many counts up to that field.
pub const OUT_OF_REACH: i64 = 100_000_000;
/// Each field multiplies the ways to fill a goal in.
const MOST_FILLINGS: usize = 64;
/// `quick` is cheap, but cannot judge a game without matches.
const PROBING_BOTS: [Bot; 2] = [Bot::Quick, Bot::Greedy];
const PROBING_MOVES: u32 = 20;

/// A goal that has been seen to advance, and what may be varied in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Ask {
    pub item: Fields,
    /// The field that names a gem.
    pub gem: Option<String>,
    /// The field that says how many it needs. With none, the goal is as it is, such as all of a kind.
    pub number: Option<String>,
}

/// What goals are tried on.
pub struct Testbed<'a> {
    pub board: &'a Draft,
    /// The name of the kind or tag that they are to count, if any.
    pub kind: Option<&'a str>,
    /// It lies on the board from the start, so a goal for all of it is better than one for a number.
    pub is_laid: bool,
}

/// Of each of `forms`, the first filling that play advances.
pub fn find(sources: &Sources, rules: &Rules, forms: &[&GoalForm], testbed: &Testbed) -> Result<Vec<Ask>> {
    let with_draft = |ask: Ask| Some((testbed.board.with_goals(rules, vec![ask.item.clone()]).ok()?, ask));
    let asks = forms.iter().flat_map(|form| fillings(rules, form, testbed));
    let tried: Vec<(Draft, Ask)> = asks.filter_map(with_draft).collect();
    let mut game = Driver::new(trial::load(sources, tried.iter().map(|(draft, _)| draft))?);
    game.watch(false);
    let mut found: Vec<Ask> = Vec::new();
    for (index, (_, ask)) in tried.into_iter().enumerate() {
        // A fault only says that the goal cannot be filled in this way.
        if found.iter().all(|known| known.item.list != ask.item.list) && advances(&mut game, index, &ask) == Ok(true) {
            found.push(ask);
        }
    }
    Ok(found)
}

fn advances(game: &mut Driver, draft: usize, ask: &Ask) -> Result<bool> {
    for (seed, bot) in (1..).zip(PROBING_BOTS) {
        let (mut first, mut verdict) = (None, None);
        Sample { draft, seed, bot, moves: PROBING_MOVES }.play(game, |_, goals| {
            let now = goals.first().copied().unwrap_or(GoalCount { have: 0, need: 0 });
            let first = *first.get_or_insert(now);
            if first.is_met() || (ask.number.is_some() && first.need != OUT_OF_REACH) {
                verdict = Some(false);
            } else if now.have > first.have || now.is_met() {
                verdict = Some(true);
            }
            if verdict.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        if let Some(verdict) = verdict {
            return Ok(verdict);
        }
    }
    Ok(false)
}

/// The ways to fill a goal in, the best first.
fn fillings(rules: &Rules, form: &GoalForm, testbed: &Testbed) -> Vec<Ask> {
    let takes_any = rules.goals.iter().any(|goal| goal.name == form.name && goal.fields.is_none());
    let mut asks = vec![Ask { item: form.bare(), gem: None, number: None }];
    for (field, sort) in &form.fields {
        asks = asks.iter().flat_map(|ask| with_field(rules, form, testbed, ask, field, *sort)).collect();
        asks.truncate(MOST_FILLINGS);
    }
    if takes_any && form.fields.is_empty() && form.example.is_none() {
        // Nothing says what it reads, so the words that the API itself uses are tried.
        let guesses = [vec![("count", FieldSort::Number)], vec![("gem", FieldSort::Gem), ("count", FieldSort::Number)]];
        let of_kind = vec![("kind", FieldSort::Kind), ("count", FieldSort::Number)];
        for guess in guesses.into_iter().chain([of_kind]) {
            let fields = guess.into_iter().map(|(name, sort)| (name.to_owned(), sort)).collect();
            asks.extend(fillings(rules, &GoalForm { fields, ..form.clone() }, testbed));
        }
    }
    asks.sort_by_key(|ask| ask.number.is_some() == testbed.is_laid);
    asks
}

/// `ask`, with each value that the field might take.
fn with_field(rules: &Rules, form: &GoalForm, testbed: &Testbed, ask: &Ask, field: &str, sort: FieldSort) -> Vec<Ask> {
    let may_be = |wanted| sort == wanted || sort == FieldSort::Unknown;
    let set = |value: Data| {
        let mut filled = ask.clone();
        filled.item.set(field, value);
        filled
    };
    let mut asks = Vec::new();
    if may_be(FieldSort::Number) && ask.number.is_none() {
        asks.push(Ask { number: Some(field.into()), ..set(Data::Int(OUT_OF_REACH)) });
    }
    if may_be(FieldSort::Kind) {
        asks.extend(testbed.kind.map(|kind| set(kind.into())));
    }
    if may_be(FieldSort::Gem) {
        let dealt = dealt_gems(rules).first().map(|&gem| rules.gem(gem).name.as_str());
        asks.extend(dealt.map(|gem| Ask { gem: Some(field.into()), ..set(gem.into()) }));
    }
    asks.push(ask.clone());
    if matches!(sort, FieldSort::Number | FieldSort::Other) {
        asks.extend(form.example.as_ref().and_then(|example| example.get(field)).cloned().map(set));
    }
    asks
}
