//! Invariants on random shaped boards, with obstacles, walls, big pieces, portals, both grids and every gravity.

use std::collections::{BTreeMap, BTreeSet};

use super::{pick, rows};
use crate::board::{Board, Flow, Layer, Next, PieceId, Pos, Routes, Seam, Tiling, Traits};
use crate::engine::Start;
use crate::engine::{Event, Move, Random, World};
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
rules.floor("rug", { symbol = "_", under = true })
rules.piece("slab", { symbol = "t", size = { 2, 2 }, hp = 3, hit_by = { "neighbor", "blast" }, exits = true })
rules.piece("beam", { symbol = "l", size = { 3, 1 }, hp = 2, hit_by = { "neighbor" } })
rules.edge("wall", {})
rules.edge("fence", { hp = 2, hit_by = { "match", "blast" } })
rules.cover("cage", { symbol = "%" })
rules.match("four", { shape = "XXXX", priority = 1, makes = "mine" })
rules.combo("mines", { pair = { "mine", "mine" }, apply = function(a, b) board.hit({ a, b }) end })
rules.change("dead_board", "recover", function() board.shuffle() end)
"#;
const CELLS: &[&str] = &["#", "#", "o", "b", "k", "w", "?*", "?*", "?~", "?%", "?*~%", ".", ".~", "?_~", "?_"];

/// Writes big pieces into the grid, and returns the items of `edges`.
fn add_geometry(random: &mut Random, grid: &mut [Vec<&str>], tiling: Tiling) -> String {
    let (width, height) = (grid[0].len(), grid.len());
    for (symbol, columns, rows) in [("t", 2, 2), ("l", 3, 1), ("t", 2, 2)] {
        let (left, top) = (random.index(width + 1 - columns), random.index(height + 1 - rows));
        let cells: Vec<_> = (top..top + rows).flat_map(|y| (left..left + columns).map(move |x| (x, y))).collect();
        if cells.iter().all(|&(x, y)| !grid[y][x].starts_with(['t', 'l', '='])) {
            cells.iter().for_each(|&(x, y)| grid[y][x] = pick(random, &["=", "=", "=", "=", "=~", "=%"]));
            grid[top][left] = symbol;
        }
    }
    let cell = |pos: Pos| grid.get(usize::from(pos.y))?.get(usize::from(pos.x)).filter(|&&cell| cell != "#");
    let edge = |_| {
        let (at, side) =
            (Pos::new(random.index(width) as u8, random.index(height) as u8), pick(random, tiling.directions()));
        cell(at).filter(|cell| cell.starts_with('?')).and(cell(tiling.step(at, side)?))?;
        Some(format!("{{ kind = '{}', at = {{ {at} }}, side = '{}' }},", pick(random, &["wall", "fence"]), side.name()))
    };
    (0..width * height / 4).filter_map(edge).collect()
}

/// `None` where the routes happen to form a ring, which must be refused.
fn random_game(seed: u64) -> Option<Driver> {
    let mut random = Random::new(seed);
    let (width, height) = (3 + random.index(8), 3 + random.index(8));
    let mut cell = || if random.below(3) == 0 { pick(&mut random, CELLS) } else { "?" };
    let mut grid: Vec<Vec<&str>> = (0..height).map(|_| (0..width).map(|_| cell()).collect()).collect();
    let tiling = pick(&mut random, &[Tiling::Square, Tiling::Square, Tiling::Hex]);
    let edges = if seed.is_multiple_of(3) { String::new() } else { add_geometry(&mut random, &mut grid, tiling) };
    let sides: Vec<&str> = tiling.directions().iter().map(|side| side.name()).collect();
    let gravities = if tiling.is_square() { &sides[..] } else { &["up", "down"] };
    let cells = (0..height).flat_map(|y| (0..width).map(move |x| (x, y))).filter(|&(x, y)| grid[y][x] != "#");
    let cells: Vec<String> = cells.map(|(x, y)| format!("{{ {}, {} }}", x + 1, y + 1)).collect();
    let mut routes = String::new();
    for _ in 0..random.below(6) {
        let (portal, bend) = (pick(&mut random, &cells), pick(&mut random, &sides));
        let changes =
            [format!("next = {portal}"), format!("next = '{bend}'"), "next = 'exit'".into(), "source = true".into()];
        routes += &format!("{{ at = {}, {} }},", pick(&mut random, &cells), pick(&mut random, &changes));
    }
    let script = format!(
        "{KINDS} rules.game {{ board = '{}', gravity = '{}', slide = {}, refill = {}, grid = '{}', \
         routes = {{ {routes} }}, edges = {{ {edges} }} }}",
        grid.iter().map(|row| row.join(" ")).collect::<Vec<_>>().join("/"),
        pick(&mut random, gravities),
        random.below(2) == 0,
        random.below(5) > 0,
        tiling.name(),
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

fn assert_big_pieces_are_whole(board: &Board) {
    let mut parts = 0;
    for (anchor, piece) in board.positions().filter_map(|pos| Some((pos, board[pos].piece?))) {
        let cells: Vec<Pos> = piece.traits.cells_from(anchor).collect();
        assert!(cells[1..].iter().all(|&pos| board[pos].part_of == Some(anchor) && board[pos].piece.is_none()));
        assert!(!board.edges().iter().any(|edge| cells.contains(&edge.seam.0) && cells.contains(&edge.seam.1)));
        parts += cells.len() - 1;
    }
    assert_eq!(board.select(|cell| cell.part_of.is_some()).count(), parts, "a part of a big piece is left over");
}

/// Whether there is a way between two cells that touch, by their sides, that crosses no edge.
fn has_way(board: &Board, from: Pos, to: Pos) -> bool {
    let is_clear = |a, b| board.edge(Seam::between(a, b)).is_none();
    let by = |corner| is_clear(from, corner) && is_clear(corner, to);
    if board.tiling().touches(from, to, false) {
        is_clear(from, to)
    } else {
        by(Pos::new(from.x, to.y)) || by(Pos::new(to.x, from.y))
    }
}

/// A piece that passes only open cells overtakes no other.
fn assert_can_follow(board: &Board, routes: &Routes, traits: Traits, path: &[Pos]) {
    for &[from, to] in path.array_windows() {
        let is_portal = routes.links.get(&from).is_some_and(|link| link.next == Some(Next::Portal(to)));
        for (from, to) in traits.cells_from(from).zip(traits.cells_from(to)) {
            assert!(board[to].is_open() || board.anchor(to) == path[0], "{from} to {to}");
            assert!(is_portal || !board.tiling().touches(from, to, true) || has_way(board, from, to), "{from} to {to}");
        }
    }
}

/// Follows the events on a board of its own, and checks that each is possible there.
fn follow(game: &mut Driver, shown: &mut Board) {
    let mut alive: BTreeSet<PieceId> = places(shown).into_keys().collect();
    let routes = game.world().routes().clone();
    for event in game.take_events() {
        match &event {
            Event::Replaced(board) => alive = places(board).into_keys().collect(),
            Event::Cleared { pos, layer: Layer::Piece, .. } | Event::Exited { pos, .. } => {
                let piece = shown[*pos].piece.unwrap();
                assert!(piece.traits.cells_from(*pos).any(|pos| shown[pos].cover.is_none()) && alive.remove(&piece.id));
            }
            Event::Moved(steps) => assert!(steps.iter().all(|&(from, to)| has_way(shown, from, to))),
            Event::Made { pos, piece } => assert!(shown[*pos].is_open() && alive.insert(piece.id)),
            Event::Entered { piece, path } => {
                assert!(shown[path[0]].is_open() && alive.insert(piece.id));
                assert_can_follow(shown, &routes, piece.traits, path);
            }
            Event::Fell { id, path } => {
                assert!(shown[path[0]].is_free_to(Traits::FALLS) && shown[path[0]].piece.unwrap().id == *id);
                assert!(path.len() > 1);
                assert_can_follow(shown, &routes, shown[path[0]].piece.unwrap().traits, path);
            }
            _ => {}
        }
        event.apply(shown);
        assert_big_pieces_are_whole(shown);
    }
    assert_eq!(*shown, *game.world().board(), "the events do not rebuild the board");
    assert_eq!(places(shown).into_keys().collect::<BTreeSet<_>>(), alive, "a piece was lost or doubled");
}

fn assert_nothing_can_move(game: &Driver) {
    let world = game.world();
    let (board, flow) = (world.board(), Flow::new(world.board(), world.routes()).unwrap());
    let straight = board.select(|_| true).filter_map(|pos| Some((pos, flow.next(pos)?)));
    for (from, to) in straight.chain(flow.slides()) {
        let is_loose = board[from].is_free_to(Traits::FALLS) && board.big_piece(from).is_none();
        assert!(!(is_loose && board[to].is_open()), "{from} can fall in {:?}", rows(game));
    }
    assert!(flow.sources().iter().all(|&pos| !board[pos].is_open()));
    assert!(flow.exits().iter().all(|&pos| !board[pos].is_free_to(Traits::EXITS) || board.big_piece(pos).is_some()));
}

fn legal_by_trying(game: &mut Driver) -> Vec<Move> {
    let before = game.snapshot().unwrap();
    let places = game.world().board().positions();
    let pairs =
        places.flat_map(|a| [(1, 0), (-1, 1), (0, 1), (1, 1)].map(|(dx, dy)| Some([a, a.offset(dx, dy)?]))).flatten();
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
    assert!(moves > 800 && rings > 0, "{moves} moves and {rings} rings prove too little");
}

#[test]
fn notation_reads_back_what_it_wrote() {
    for mut game in (0..100).filter_map(random_game) {
        game.resolve().unwrap();
        let written = rows(&game);
        match game.restart(&Start { board: Some(written.join("/")), ..Start::default() }) {
            Ok(()) => assert_eq!(rows(&game), written),
            // A big piece may lie where a fence has been broken.
            Err(fault) => assert!(fault.message().contains("is cut by the edge"), "{fault}"),
        }
    }
}

#[test]
fn a_saved_world_comes_back_with_all_its_geometry() {
    for mut game in (0..100).filter_map(random_game) {
        game.resolve().unwrap();
        let written = serde_json::to_string(&game.world().save()).unwrap();
        let loaded = World::load(game.world().rules().clone(), &serde_json::from_str(&written).unwrap()).unwrap();
        assert_eq!(loaded.board(), game.world().board());
    }
}
