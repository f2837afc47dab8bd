//! Invariants on random shaped boards, with obstacles, portals and every gravity.

use std::collections::{BTreeMap, BTreeSet};

use super::{pick, rows};
use crate::board::{Board, Direction, Flow, Layer, PieceId, Pos, Traits};
use crate::engine::Start;
use crate::engine::{Event, Move, Random};
use crate::files::Sources;
use crate::rules::MoveId;
use crate::script::Ruleset;
use crate::session::Driver;

const KINDS: &str = r#"
require "plain"
rules.piece("rock", { symbol = "o", gemless = true, falls = false, swaps = false, hit_by = {} })
rules.piece("box", { symbol = "b", gemless = true, falls = false, swaps = false, hp = 2, hit_by = { "neighbor" } })
rules.piece("key", { symbol = "k", gemless = true, hit_by = {}, on_exit = function() game.add_score(5) end })
rules.piece("joker", { symbol = "w", gemless = true, wild = true, weight = 0.1 })
rules.piece("mine", { symbol = "*", on_clear = function(piece) board.hit(board.around(piece, 1)) end })
rules.floor("moss", { symbol = "~", hp = 2 })
rules.cover("cage", { symbol = "%" })
rules.match("four", { shape = "XXXX", priority = 1, makes = "mine" })
rules.combo("mines", { pair = { "mine", "mine" }, apply = function(a, b) board.hit({ a, b }) end })
rules.change("dead_board", "recover", function() board.shuffle() end)
"#;
const CELLS: &[&str] = &["#", "#", "o", "b", "k", "w", "?*", "?*", "?~", "?%", "?*~%", ".", ".~"];

/// `None` where the routes happen to form a ring, which must be refused.
fn random_game(seed: u64) -> Option<Driver> {
    let mut random = Random::new(seed);
    let (width, height) = (3 + random.index(8), 3 + random.index(8));
    let mut cell = || if random.below(3) == 0 { pick(&mut random, CELLS) } else { "?" };
    let grid: Vec<Vec<&str>> = (0..height).map(|_| (0..width).map(|_| cell()).collect()).collect();
    let cells = (0..height).flat_map(|y| (0..width).map(move |x| (x, y))).filter(|&(x, y)| grid[y][x] != "#");
    let cells: Vec<String> = cells.map(|(x, y)| format!("{{ {}, {} }}", x + 1, y + 1)).collect();
    let mut routes = String::new();
    for _ in 0..random.below(6) {
        let (portal, bend) = (pick(&mut random, &cells), pick(&mut random, &Direction::NAMES));
        let changes =
            [format!("next = {portal}"), format!("next = '{bend}'"), "next = 'exit'".into(), "source = true".into()];
        routes += &format!("{{ at = {}, {} }},", pick(&mut random, &cells), pick(&mut random, &changes));
    }
    let script = format!(
        "{KINDS} rules.game {{ board = '{}', gravity = '{}', slide = {}, refill = {}, routes = {{ {routes} }} }}",
        grid.iter().map(|row| row.join(" ")).collect::<Vec<_>>().join("/"),
        pick(&mut random, &Direction::NAMES),
        random.below(2) == 0,
        random.below(5) > 0,
    );
    match Ruleset::load(&Sources::inline("test.lua", &script)) {
        Ok(ruleset) => Some(Driver::start(ruleset, &Start::seeded(seed)).unwrap()),
        Err(fault) => {
            assert!(fault.message().contains("in a ring"), "{fault}");
            None
        }
    }
}

fn places(board: &Board) -> BTreeMap<PieceId, Pos> {
    let pieces: Vec<_> = board.positions().filter_map(|pos| Some((board[pos].piece?.id, pos))).collect();
    let by_id: BTreeMap<_, _> = pieces.iter().copied().collect();
    assert_eq!(by_id.len(), pieces.len(), "a piece is on the board twice");
    by_id
}

/// Follows the events on a board of its own, and checks that each is possible there.
fn follow(game: &mut Driver, shown: &mut Board) {
    let mut alive: BTreeSet<PieceId> = places(shown).into_keys().collect();
    for event in game.take_events() {
        match &event {
            Event::Replaced(board) => alive = places(board).into_keys().collect(),
            Event::Cleared { pos, layer: Layer::Piece, .. } | Event::Exited { pos, .. } => {
                assert!(shown[*pos].cover.is_none() && alive.remove(&shown[*pos].piece.unwrap().id));
            }
            Event::Made { pos, piece } => assert!(shown[*pos].is_open() && alive.insert(piece.id)),
            Event::Entered { piece, path } => {
                assert!(path.iter().all(|&pos| shown[pos].is_open()) && alive.insert(piece.id))
            }
            // A piece that passes only open cells overtakes no other.
            Event::Fell { id, path } => {
                assert!(shown[path[0]].is_free_to(Traits::FALLS) && shown[path[0]].piece.unwrap().id == *id);
                assert!(path.len() > 1 && path[1..].iter().all(|&pos| shown[pos].is_open()));
            }
            _ => {}
        }
        event.apply(shown);
    }
    assert_eq!(*shown, *game.world().board(), "the events do not rebuild the board");
    assert_eq!(places(shown).into_keys().collect::<BTreeSet<_>>(), alive, "a piece was lost or doubled");
}

fn assert_nothing_can_move(game: &Driver) {
    let world = game.world();
    let (board, flow) = (world.board(), Flow::new(world.board(), world.routes()).unwrap());
    let straight = board.select(|_| true).filter_map(|pos| Some((pos, flow.next(pos)?)));
    for (from, to) in straight.chain(flow.slides()) {
        assert!(!(board[from].is_free_to(Traits::FALLS) && board[to].is_open()), "{from} can fall in {:?}", rows(game));
    }
    assert!(flow.sources().iter().all(|&pos| !board[pos].is_open()));
    assert!(flow.exits().iter().all(|&pos| !board[pos].is_free_to(Traits::EXITS)));
}

fn legal_by_trying(game: &mut Driver) -> Vec<Move> {
    let before = game.snapshot().unwrap();
    let places = game.world().board().positions();
    let pairs = places.flat_map(|a| [[a, Pos::new(a.x + 1, a.y)], [a, Pos::new(a.x, a.y + 1)]]);
    let is_legal = |candidate: &Move| {
        let legal = game.begin(candidate).unwrap();
        game.restore(&before).unwrap();
        legal
    };
    let legal = pairs.map(|pair| Move::Pair(MoveId(0), pair)).filter(is_legal).collect();
    game.take_events();
    legal
}

#[test]
fn random_boards_keep_their_invariants() {
    let (mut moves, mut rings) = (0, 0);
    for seed in 0..400 {
        let Some(mut game) = random_game(seed) else {
            rings += 1;
            continue;
        };
        let (mut shown, mut random) = (Board::new(2, 2), Random::new(seed));
        game.resolve().unwrap();
        for _ in 0..8 {
            follow(&mut game, &mut shown);
            assert_nothing_can_move(&game);
            let legal = legal_by_trying(&mut game);
            assert_eq!(game.legal_moves(), legal, "seed {seed}: {:?}", rows(&game));
            if legal.is_empty() {
                break;
            }
            assert!(game.play(&pick(&mut random, &legal)).unwrap());
            moves += 1;
        }
    }
    assert!(moves > 1000 && rings > 0, "{moves} moves and {rings} rings prove too little");
}

#[test]
fn notation_reads_back_what_it_wrote() {
    for mut game in (0..100).filter_map(random_game) {
        game.resolve().unwrap();
        let written = rows(&game);
        game.restart(&Start { board: Some(written.join("/")), ..Start::default() }).unwrap();
        assert_eq!(rows(&game), written);
    }
}
