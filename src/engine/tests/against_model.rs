//! The same matches, legal moves, boards and scores as the model.

use std::collections::BTreeSet;

use super::model::{self, BIG, Grid, Model, Place, Rule, WILD};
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
    &[Rule::Shape(".XX/XX."), Rule::Shape("XXXX"), Rule::Shape(".X/XX")],
];

fn script(gems: &[char], model: &Model) -> String {
    let mut script = String::from(
        r#"rules.move("swap", { gesture = "swap" })
        rules.piece("wild", { symbol = "w", wild = true, gemless = true })
        rules.piece("big", { symbol = "t", size = { 2, 2 }, hit_by = {} })
        rules.edge("all", {})
        for _, what in ipairs { "swap", "fall", "match" } do rules.edge(what, { blocks = { what } }) end
        rules.on("score", "base", function(clear) return 10 * clear.size * clear.wave end)"#,
    );
    script.extend(gems.iter().map(|gem| format!("\nrules.gem('{gem}', {{ symbol = '{gem}' }})")));
    script.extend(model.rules.iter().enumerate().map(|(index, rule)| match rule {
        Rule::Shape(shape) => format!("\nrules.match('{index}', {{ shape = '{shape}' }})"),
        Rule::Group(least) => format!("\nrules.match('{index}', {{ group = {least} }})"),
    }));
    let edge = |&([a, b], kind): &([Place; 2], &str)| {
        let (from, to) = (model.point(a), model.point(b));
        let word = |way: f64, words: [&'static str; 2]| (way != 0.0).then_some(words[usize::from(way > 0.0)]);
        let side: Vec<_> =
            word(to.0 - from.0, ["up", "down"]).into_iter().chain(word(to.1 - from.1, ["left", "right"])).collect();
        format!("{{ kind = '{kind}', at = {{ {}, {} }}, side = '{}' }},", a.1 + 1, a.0 + 1, side.join("_"))
    };
    let (grid, edges): (_, String) =
        (if model.is_hex { "hex" } else { "square" }, model.walls.iter().map(edge).collect());
    script + &format!("\nrules.game {{ width = 32, height = 32, grid = '{grid}', edges = {{ {edges} }} }}")
}

/// Puts up to two big pieces on the grid, and walls wherever they cut none.
fn add_obstacles(random: &mut Random, grid: &mut Grid, model: &mut Model) {
    for _ in 0..2 {
        let (y, x) = (random.index(grid.len() - 1), random.index(grid[0].len() - 1));
        let cells = [(y, x), (y, x + 1), (y + 1, x), (y + 1, x + 1)];
        if cells.iter().all(|&(y, x)| grid[y][x].is_ascii_uppercase()) {
            cells.into_iter().zip([BIG, '=', '=', '=']).for_each(|((y, x), mark)| grid[y][x] = mark);
        }
    }
    let places = model::places(grid);
    for _ in 0..places.len() / 5 {
        let a = pick(random, &places);
        let b = pick(random, &model.neighbors(grid, a));
        let is_taken = model.walls.iter().any(|(sides, _)| sides.contains(&a) && sides.contains(&b));
        if grid[a.0][a.1].is_ascii_uppercase() && !is_taken {
            model.walls.push(([a, b], pick(random, &["all", "swap", "fall", "match"])));
        }
    }
}

fn grid_of(rows: &[String]) -> Grid {
    rows.iter().map(|row| row.replace(' ', "").chars().collect()).collect()
}

/// Resolves the model's board, and checks each wave against the game's events. Returns the points.
fn check_waves(
    game: &mut Driver,
    shown: &mut Board,
    grid: &mut Grid,
    model: &Model,
    refill: &mut impl Iterator<Item = char>,
) -> i64 {
    let (mut report, mut points) = (TurnReport::default(), 0);
    game.take_events().iter().for_each(|event| report.note(game.rules(), event, shown));
    for (number, wave) in (1..).zip(&report.waves) {
        let expected = model.matches(grid);
        let found = wave.matches.iter().map(|found| {
            let cells = found.cells.iter().map(|pos| (pos.y.into(), pos.x.into())).collect();
            (cells, found.gem.as_ref().unwrap().parse().unwrap(), found.rule.parse().unwrap())
        });
        assert_eq!(found.collect::<BTreeSet<_>>(), expected, "{grid:?} {model:?}");
        assert!(!expected.is_empty() || model.step_down(&mut grid.clone()), "a wave had nothing to do");
        assert!(wave.matches.is_sorted_by_key(|found| found.cells[0]));
        points += expected.iter().map(|(cells, _, _)| 10 * cells.len() as i64 * number).sum::<i64>();
        model.clear(grid, &expected.into_iter().flat_map(|(cells, _, _)| cells).collect(), refill);
        assert_eq!(grid_of(&wave.board), *grid);
    }
    assert_eq!(model.matches(grid), BTreeSet::new(), "a match is left at rest");
    assert_eq!(grid_of(&rows(game)), *grid);
    points
}

/// Returns how many moves were played.
fn check_game(
    seed: u64,
    (width, height): (usize, usize),
    mut model: Model,
    has_obstacles: bool,
    moves: usize,
) -> usize {
    let mut random = Random::new(seed);
    // Hexagons have more ways to match, and with few gems would never rest.
    let counts = if model.is_hex { [7, 7, 8, 8, 9, 12] } else { [5, 6, 7, 8, 9, 12] };
    let gems: Vec<char> = ('A'..).take(pick(&mut random, &counts).max(width * height / 90)).collect();
    let wilds = pick(&mut random, &[0, 0, 8]);
    let mut cell = || if random.below(100) < wilds { WILD } else { pick(&mut random, &gems) };
    let mut grid: Grid = (0..height).map(|_| (0..width).map(|_| cell()).collect()).collect();
    if has_obstacles {
        add_obstacles(&mut random, &mut grid, &mut model);
    }
    let model = &model;
    let refill: String = (0..4000).map(|_| pick(&mut random, &gems)).collect();

    let board = grid.iter().map(String::from_iter).collect::<Vec<_>>().join("/");
    let mut game = rested(
        &script(&gems, model),
        &Start { board: Some(board), refill: Some(refill.clone()), ..Start::seeded(seed) },
    );
    let (mut shown, mut refill) = (Board::new(2, 2), refill.chars());
    let mut score = check_waves(&mut game, &mut shown, &mut grid, model, &mut refill);
    for played in 0..moves {
        let legal = model.legal_swaps(&grid);
        let text = |[a, b]: [(usize, usize); 2]| format!("swap {},{} {},{}", a.1 + 1, a.0 + 1, b.1 + 1, b.0 + 1);
        let listed: Vec<String> = game.legal_moves().iter().map(|legal| legal.text(game.rules())).collect();
        assert_eq!(listed, legal.iter().copied().map(text).collect::<Vec<_>>(), "{grid:?} {model:?}");
        if legal.is_empty() {
            assert_eq!(game.status(), Status::Lost);
            return played;
        }
        let [a, b] = pick(&mut random, &legal);
        assert!(play(&mut game, &text([a, b])).unwrap());
        model::swap(&mut grid, a, b);
        score += check_waves(&mut game, &mut shown, &mut grid, model, &mut refill);
        assert_eq!(game.world().score(), score);
    }
    moves
}

fn squares(rules: &[Rule]) -> Model {
    Model { rules: rules.into(), ..Model::default() }
}

fn check_small_boards(is_hex: bool, has_obstacles: bool) {
    let mut random = Random::new(1);
    for (set, rules) in (0u64..).zip(RULE_SETS) {
        let mut game = |seed| {
            let size = (2 + random.index(8), 2 + random.index(8));
            check_game(100 * set + seed, size, Model { is_hex, ..squares(rules) }, has_obstacles, 3)
        };
        assert!((0..20).map(&mut game).sum::<usize>() > 10, "too few boards had a move to prove anything");
    }
}

#[test]
fn small_boards_play_as_the_model_does() {
    check_small_boards(false, false);
}

#[test]
fn walls_and_big_pieces_play_as_the_model_does() {
    check_small_boards(false, true);
}

#[test]
fn hexagons_play_as_the_model_does() {
    check_small_boards(true, false);
}

#[test]
fn hexagons_with_walls_and_big_pieces_play_as_the_model_does() {
    check_small_boards(true, true);
}

#[test]
fn boards_at_the_limits_play_as_the_model_does() {
    let sizes = [(32, 2), (2, 32), (31, 3), (15, 5), (16, 5), (3, 32), (17, 17)];
    for is_hex in [false, true] {
        let game = |(seed, size)| check_game(seed, size, Model { is_hex, ..squares(&[LINE]) }, is_hex, 1);
        assert!((0..).zip(sizes).map(game).sum::<usize>() > 4);
    }
    for seed in 0..3 {
        check_game(seed, (32, 32), squares(RULE_SETS[1]), false, 0);
    }
}
