//! The same matches, legal moves, boards and scores as the model.

use std::collections::BTreeSet;

use super::model::{self, Grid, Rule, WILD};
use super::{pick, play, rested, rows};
use crate::board::Board;
use crate::engine::Start;
use crate::engine::{Random, Status};
use crate::harness::TurnReport;
use crate::session::Driver;

const LINE: Rule = Rule::Shape("XXX");
const RULE_SETS: &[&[Rule]] = &[
    &[LINE],
    &[Rule::Shape("XXXXX"), Rule::Shape("XXX/X../X.."), Rule::Shape("XXX/.X./.X."), Rule::Shape("XXXX"), LINE],
    &[Rule::Shape("XX/XX"), Rule::Shape("XXX/X.."), LINE],
    &[Rule::Shape("X.X.X"), Rule::Shape("X../.X./..X")],
    &[Rule::Group(4), LINE],
];

fn script(gems: &[char], rules: &[Rule]) -> String {
    let mut script = String::from(
        r#"rules.move("swap", { gesture = "swap" })
        rules.piece("wild", { symbol = "w", wild = true, gemless = true })
        rules.on("score", "base", function(clear) return 10 * clear.size * clear.wave end)"#,
    );
    script.extend(gems.iter().map(|gem| format!("\nrules.gem('{gem}', {{ symbol = '{gem}' }})")));
    script.extend(rules.iter().enumerate().map(|(index, rule)| match rule {
        Rule::Shape(shape) => format!("\nrules.match('{index}', {{ shape = '{shape}' }})"),
        Rule::Group(least) => format!("\nrules.match('{index}', {{ group = {least} }})"),
    }));
    script
}

fn grid_of(rows: &[String]) -> Grid {
    rows.iter().map(|row| row.replace(' ', "").chars().collect()).collect()
}

/// Resolves the model's board, and checks each wave against the game's events. Returns the points.
fn check_waves(
    game: &mut Driver,
    shown: &mut Board,
    grid: &mut Grid,
    rules: &[Rule],
    refill: &mut impl Iterator<Item = char>,
) -> i64 {
    let (mut report, mut points) = (TurnReport::default(), 0);
    game.take_events().iter().for_each(|event| report.note(game.rules(), event, shown));
    for (number, wave) in (1..).zip(&report.waves) {
        let expected = model::matches(grid, rules);
        let found = wave.matches.iter().map(|found| {
            let cells = found.cells.iter().map(|pos| (pos.y.into(), pos.x.into())).collect();
            (cells, found.gem.as_ref().unwrap().parse().unwrap(), found.rule.parse().unwrap())
        });
        assert_eq!(found.collect::<BTreeSet<_>>(), expected, "{grid:?} {rules:?}");
        assert!(!expected.is_empty() && wave.matches.is_sorted_by_key(|found| found.cells[0]));
        points += expected.iter().map(|(cells, _, _)| 10 * cells.len() as i64 * number).sum::<i64>();
        model::clear(grid, &expected.into_iter().flat_map(|(cells, _, _)| cells).collect(), refill);
        assert_eq!(grid_of(&wave.board), *grid);
    }
    assert_eq!(model::matches(grid, rules), BTreeSet::new(), "a match is left at rest");
    assert_eq!(grid_of(&rows(game)), *grid);
    points
}

/// Returns how many moves were played.
fn check_game(seed: u64, (width, height): (usize, usize), rules: &[Rule], moves: usize) -> usize {
    let mut random = Random::new(seed);
    let gems: Vec<char> = ('A'..).take(pick(&mut random, &[5, 6, 7, 8, 9, 12]).max(width * height / 90)).collect();
    let wilds = pick(&mut random, &[0, 0, 8]);
    let mut cell = || if random.below(100) < wilds { WILD } else { pick(&mut random, &gems) };
    let mut grid: Grid = (0..height).map(|_| (0..width).map(|_| cell()).collect()).collect();
    let refill: String = (0..4000).map(|_| pick(&mut random, &gems)).collect();

    let board = grid.iter().map(String::from_iter).collect::<Vec<_>>().join("/");
    let mut game = rested(
        &script(&gems, rules),
        &Start { board: Some(board), refill: Some(refill.clone()), ..Start::seeded(seed) },
    );
    let (mut shown, mut refill) = (Board::new(2, 2), refill.chars());
    let mut score = check_waves(&mut game, &mut shown, &mut grid, rules, &mut refill);
    for played in 0..moves {
        let legal = model::legal_swaps(&grid, rules);
        let text = |[a, b]: [(usize, usize); 2]| format!("swap {},{} {},{}", a.1 + 1, a.0 + 1, b.1 + 1, b.0 + 1);
        let listed: Vec<String> = game.legal_moves().iter().map(|legal| legal.text(game.rules())).collect();
        assert_eq!(listed, legal.iter().copied().map(text).collect::<Vec<_>>(), "{grid:?} {rules:?}");
        if legal.is_empty() {
            assert_eq!(game.status(), Status::Lost);
            return played;
        }
        let [a, b] = pick(&mut random, &legal);
        assert!(play(&mut game, &text([a, b])).unwrap());
        model::swap(&mut grid, a, b);
        score += check_waves(&mut game, &mut shown, &mut grid, rules, &mut refill);
        assert_eq!(game.world().score(), score);
    }
    moves
}

#[test]
fn small_boards_play_as_the_model_does() {
    let mut random = Random::new(1);
    for (set, rules) in (0u64..).zip(RULE_SETS) {
        let mut game = |seed| check_game(100 * set + seed, (2 + random.index(8), 2 + random.index(8)), rules, 3);
        assert!((0..24).map(&mut game).sum::<usize>() > 20, "too few boards had a move to prove anything");
    }
}

#[test]
fn boards_at_the_limits_play_as_the_model_does() {
    let sizes = [(32, 2), (2, 32), (31, 3), (15, 5), (16, 5), (3, 32), (17, 17)];
    assert!((0..).zip(sizes).map(|(seed, size)| check_game(seed, size, &[LINE], 1)).sum::<usize>() > 4);
    for seed in 0..3 {
        check_game(seed, (32, 32), RULE_SETS[1], 0);
    }
}
