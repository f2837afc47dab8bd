use std::collections::BTreeSet;

use super::obstacle::Role;
use super::*;
use crate::board::{Layout, Pos};
use crate::sim;

/// No name in it is one that a shipped script has, and the goals' fields are not the API's own words.
const GARDEN: &str = "
require 'plain'
rules.floor('moss', { symbol = '~' })
rules.floor('paint', { symbol = '!', hit_by = {} })
rules.cover('web', { symbol = '%' })
rules.piece('pot', { symbol = 'p', gemless = true, falls = false, swaps = false, hit_by = { 'neighbor' } })
rules.piece('gnome', { symbol = 'g', gemless = true, falls = false, swaps = false, hit_by = {} })
rules.piece('bud', { symbol = '^', value = 30 })
rules.on('turn_end', 'wilt', function()
  for _, cell in ipairs(board.with_kind('bud')) do board.set(cell, { value = board.get(cell).value - 1 }) end
end, { needs = 'bud' })
rules.goal('tidy', { fields = { 'what' }, progress = function(goal)
  local gone = game.cleared('kind', goal.what)
  return gone, gone + board.count(goal.what)
end })
rules.goal('pick', { fields = { 'hue', 'many' }, progress = function(goal)
  return game.cleared('gem', goal.hue), goal.many
end })
rules.goal('wish', { fields = {}, progress = function() return 0, 1 end })";

const EVERY_MODULE: &str = "
require 'default' require 'default.wall' require 'default.belt' require 'default.chest' require 'default.mailbox'
rules.level('example', { grid = 'hex' })";

fn generator(script: &str) -> Generator {
    Generator::new(&Sources::inline("rules.lua", script), None).unwrap()
}

fn recipes(generator: &Generator, count: u64) -> impl Iterator<Item = Recipe<'_>> {
    (0..count).map(|number| {
        let mut dice = Dice::new(&[number]);
        let idea = generator.idea(Order { win_rate: 0.6, seed: 1, number }, 0, &mut dice);
        Recipe::draw(&generator.survey, &generator.rules, idea, &mut dice).unwrap()
    })
}

/// The mirror image of a big piece is another big piece, though its top left cell is not its twin's.
fn is_mirrored(layout: &Layout) -> bool {
    let look = |pos: Pos| {
        let cell = &layout[pos];
        let piece = cell.piece.map(|piece| piece.tile).filter(|tile| tile.kind == crate::board::KindId::GEM);
        (cell.hole, cell.under, cell.floor, cell.cover, piece)
    };
    let mut positions = (0..layout.height).flat_map(|y| (0..layout.width).map(move |x| Pos::new(x, y)));
    positions.all(|pos| look(pos) == look(Pos::new(layout.width - 1 - pos.x, pos.y)))
}

#[test]
fn the_survey_learns_what_kinds_and_goals_do_by_playing() {
    let Generator { survey, rules, .. } = generator(GARDEN);
    let learned = |obstacle: &Obstacle| {
        let counted = obstacle.goal.as_ref().and_then(|ask| ask.item.text("what")).map(str::to_owned);
        (rules.kind(obstacle.kind).name.clone(), obstacle.role, counted.is_some(), obstacle.counts_down)
    };
    let mut obstacles: Vec<_> = survey.obstacles.iter().map(learned).collect();
    obstacles.sort_by(|a, b| a.0.cmp(&b.0));
    let expected = [
        ("bud", Role::Marked, true, true),
        ("gnome", Role::Post, false, false),
        ("moss", Role::Carpet, true, false),
        ("pot", Role::Block, true, false),
        ("web", Role::Lock, true, false),
    ];
    assert_eq!(obstacles, expected.map(|(name, role, counted, falls)| (name.to_owned(), role, counted, falls)));
    let fields: Vec<_> = survey.goals.iter().map(|ask| (ask.gem.as_deref(), ask.number.as_deref())).collect();
    assert_eq!(fields, [(Some("hue"), Some("many"))]);
}

#[test]
fn every_recipe_is_symmetric_and_counts_what_it_lays() {
    let generator = generator(EVERY_MODULE);
    let (mut leads, mut boards, mut grids) = (Vec::new(), BTreeSet::new(), BTreeSet::new());
    for recipe in recipes(&generator, 100) {
        let draft = recipe.draft(&generator.rules).unwrap();
        assert!(is_mirrored(draft.layout()), "{}", draft.lua());
        assert!((1..=2).contains(&recipe.courses.len()) && (1..=3).contains(&draft.goals().len()), "{}", draft.lua());
        for ask in recipe.courses.iter().filter_map(|course| course.obstacle.goal.as_ref()) {
            assert!(draft.goals().contains(&ask.item), "{}", draft.lua());
        }
        leads.push(recipe.courses[0].obstacle);
        boards.insert((draft.fields().text("board").unwrap().to_owned(), draft.layout().edges.len()));
        grids.insert(draft.layout().tiling.name());
    }
    assert!(boards.len() >= 95 && grids.len() == 2, "{} boards on {grids:?}", boards.len());
    assert!(leads[..4].iter().all(|lead| stands_alone(lead)));
    assert_eq!(leads[..12].iter().map(|lead| lead.kind.index()).collect::<BTreeSet<_>>().len(), 12);
}

#[test]
fn a_watcher_stops_the_work() {
    let order = Order { win_rate: 0.6, seed: 1, number: 0 };
    let heard = AtomicU32::new(0);
    let on_progress =
        |_| if heard.fetch_add(1, Relaxed) < 3 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
    let generator = generator(GARDEN);
    assert!(sim::pool(Some(1)).unwrap().install(|| generator.level(order, &on_progress)).unwrap().is_none());
    assert_eq!(heard.into_inner(), 4);
}
