use std::ops::ControlFlow;

use super::hint::{favourite, hint, solve};
use super::tally::Tally;
use super::*;
use crate::engine::Start;
use crate::engine::{Move, Status};
use crate::files::Sources;
use crate::script::Ruleset;
use crate::session::Driver;

const COLLECT: &str = r#"
rules.goal("reds", { progress = function() return game.cleared("gem", "red"), 24 end })
rules.game { moves = 16, goals = { "reds" } }"#;

fn rules(script: &str) -> Ruleset {
    Ruleset::load(&Sources::inline("test.lua", &format!("require 'plain' {script}"))).unwrap()
}

fn started(script: &str, start: &Start) -> Driver {
    let mut game = Driver::start(rules(script), start).unwrap();
    game.resolve().unwrap();
    game
}

fn on_board(board: &str) -> Start {
    Start { board: Some(board.into()), ..Start::seeded(1) }
}

fn plan(script: &str, bot: Bot, games: u64) -> Plan {
    Plan::new(&rules(script), Start::seeded(1), bot, games)
}

fn go_on(_: Estimate) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

fn tally(plan: &Plan) -> Tally {
    run(plan, &go_on).unwrap()
}

fn played(plan: &Plan) -> Summary {
    Summary::new(plan, tally(plan))
}

fn choice(game: &mut Driver, bot: Bot, seed: u64) -> String {
    Player::new(bot, seed).next_move(game).unwrap().unwrap().text(game.rules())
}

/// The expected means are those of 400 million moves by a separate program, written in C. The tolerance is four
/// standard errors, measured from the spread between the games.
#[test]
fn long_random_play_gives_the_known_means() {
    const GAMES: u64 = 20;
    let seventh = r##"rules.gem("white", { symbol = "W", color = "#ffffff" })"##;
    for (script, known) in [("", [4.7445, 1.4357, 8.8265, 0.001_464]), (seventh, [4.1202, 1.2937, 5.9626, 0.014_02])] {
        let plan = Plan { cap: Some(5000), ..plan(script, Bot::Random, 1) };
        let game = |seed| {
            let it = played(&Plan { start: Start::seeded(seed), ..plan.clone() });
            [it.cleared_per_move, it.waves_per_move, it.legal_moves_per_move, it.dead_boards as f64 / it.moves as f64]
        };
        let games: Vec<[f64; 4]> = (1..=GAMES).map(game).collect();
        // The error must itself be small, or the test would prove nothing.
        for (figure, widest) in [0.012, 0.012, 0.025, 0.5].into_iter().enumerate() {
            let mean = games.iter().map(|game| game[figure]).sum::<f64>() / GAMES as f64;
            let squares: f64 = games.iter().map(|game| (game[figure] - mean).powi(2)).sum();
            let tolerance = 4.0 * (squares / (GAMES * (GAMES - 1)) as f64).sqrt();
            let expected = known[figure];
            assert!((mean - expected).abs() < tolerance, "{mean} is not {expected} ± {tolerance}");
            assert!(tolerance < widest * expected, "{expected} ± {tolerance} is too loose");
        }
    }
}

#[test]
fn no_bot_sees_the_real_refills() {
    for bot in Bot::ALL {
        let mut choices = std::collections::BTreeSet::new();
        for seed in 1..=4 {
            let mut game = started(COLLECT, &Start::seeded(seed));
            let expected = (choice(&mut game, bot, seed), favourite(&mut game, &|| false));
            for future in 0..3 {
                let refill = Some(["R", "G", "B"][future as usize].repeat(9));
                let mut game = started(COLLECT, &Start { refill, ..Start::seeded(seed) });
                assert_eq!((choice(&mut game, bot, seed), favourite(&mut game, &|| false)), expected);
                game.reseed(future);
                assert_eq!((choice(&mut game, bot, seed), favourite(&mut game, &|| false)), expected);
            }
            choices.insert(expected.0);
        }
        assert!(choices.len() > 1);
    }
}

#[test]
fn each_bot_beats_the_one_before() {
    let [random, greedy] = [Bot::Random, Bot::Greedy].map(|bot| played(&plan(COLLECT, bot, 60)));
    assert!(greedy.win_rate_interval[0] > random.win_rate_interval[1], "{random:?} {greedy:?}");
    let [greedy, search] = [Bot::Greedy, Bot::Search].map(|bot| played(&Plan { cap: Some(10), ..plan("", bot, 30) }));
    assert!(search.mean_score > greedy.mean_score, "{greedy:?} {search:?}");
}

#[test]
fn goals_come_before_score() {
    // Three red gems at the top, or four green ones at the bottom.
    let (no_refill, start) = ("rules.game { refill = false }", on_board("RRBRY/BYPOB/YPGYO/GGOGP/POBPB"));
    for seed in 0..4 {
        assert_eq!(choice(&mut started(no_refill, &start), Bot::Greedy, seed), "swap 3,3 3,4");
        assert_eq!(choice(&mut started(COLLECT, &start), Bot::Greedy, seed), "swap 3,1 4,1");
    }
}

#[test]
fn greedy_works_toward_goals_that_one_move_cannot_advance() {
    let never = r#"rules.goal("far", { progress = function() return 0, 1 end }) rules.game { goals = { "far" } }"#;
    let floor = format!("{never} rules.floor('moss', {{ symbol = '~', hp = 3 }})");
    let start = on_board("R~ R~ B R Y/B Y P O B/Y P G Y O/G G O G P/P O B P B");
    assert_eq!(choice(&mut started(&floor, &start), Bot::Greedy, 1), "swap 3,1 4,1");

    let key = "rules.piece('key', { symbol = '$', gemless = true, exits = true, hit_by = {} })";
    let exit = "rules.game { width = 5, height = 5, routes = { { at = { 5, 5 }, next = 'exit' } } }";
    let start = on_board("B Y P O $/Y P R B R/O B G Y R/G G O G B/P O B P R");
    assert_eq!(choice(&mut started(&format!("{never} {key} {exit}"), &start), Bot::Greedy, 1), "swap 5,4 5,5");
}

#[test]
fn moves_that_take_no_turn_trap_no_bot() {
    let free = r#"rules.game { moves = 3 }
        rules.move("cheer", { gesture = "tap", turn = false, apply = function() game.add_score(100000) end })"#;
    for bot in Bot::ALL {
        let report = played(&Plan { start: on_board("RRBR/BYPO/YPGY/GGOG"), ..plan(free, bot, 1) });
        assert_eq!(report.losses, 1);
        let expected = if bot == Bot::Quick { 3..=3 } else { 4..=12 };
        assert!(expected.contains(&report.moves), "{report:?}");
    }
}

#[test]
fn a_bot_waits_before_each_move_of_a_timed_game() {
    let report = played(&plan("rules.game { time = 10, bot_wait = 1500 }", Bot::Greedy, 2));
    assert_eq!((report.losses, report.moves), (2, 12));
}

#[test]
fn results_do_not_depend_on_the_threads_even_with_state_in_a_local() {
    let leaky = "local calls = 0 rules.on('score', 'leak', function() calls = calls + 1 return calls end)";
    let plan = Plan { cap: Some(4), heat: true, ..plan(leaky, Bot::Random, 130) };
    let on = |threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    let [one, five] = [1, 5].map(|threads| on(threads).install(|| tally(&plan)));
    assert_eq!(one, five);
}

#[test]
fn each_game_is_the_one_that_its_seed_gives_alone() {
    let plan = Plan { cap: Some(5), ..plan("", Bot::Random, 100) };
    let alone = |seed| tally(&Plan { start: Start::seeded(seed), games: 1, ..plan.clone() }).scores[0];
    let scores = tally(&plan).scores;
    assert_eq!([scores[0], scores[41], scores[99]], [1, 42, 100].map(alone));
}

#[test]
fn the_figures_add_up() {
    let script = format!("{COLLECT} rules.on('turn_end', 'tip', function() game.add_score(7) end)");
    let start = on_board("#?????/??????/??????/??????/?????#");
    let plan = Plan { heat: true, start, ..plan(&script, Bot::Greedy, 12) };
    let report = played(&plan);
    assert_eq!(report.wins + report.losses, 12);
    assert!(
        (report.points_by_handler.iter().map(|credit| credit.per_game).sum::<f64>() - report.mean_score).abs() < 1e-6
    );
    assert!((report.points_by_handler[1].per_game * 12.0 - 7.0 * report.moves as f64).abs() < 1e-6);
    let heat: u64 = report.heat.iter().flatten().flatten().sum();
    assert_eq!(heat, (report.cleared_per_move * report.moves as f64).round() as u64);
    assert_eq!((report.heat.len(), report.heat[0].len(), report.heat[0][0], report.heat[4][5]), (5, 6, None, None));
    assert_eq!(played(&Plan { heat: false, ..plan }).mean_score, report.mean_score);
}

#[test]
fn the_suggested_limit_is_the_least_that_gives_the_rate() {
    let gift = "rules.on('turn_end', 'gift', function() if game.moves_made() == 2 then game.add_moves(5) end end)";
    for script in [COLLECT.to_owned(), format!("{COLLECT} {gift}"), format!("{COLLECT} rules.game {{ moves = false }}")]
    {
        let plan = plan(&script, Bot::Random, 40);
        let suggestion = suggest(&plan, 0.6, &go_on).unwrap();
        let rate = |moves| played(&Plan { limit: Limit::Set(moves), ..plan.clone() }).win_rate;
        let moves = suggestion.move_limit.unwrap();
        assert_eq!(rate(moves), suggestion.win_rate);
        assert!(rate(moves - 1) < 0.6 && suggestion.win_rate >= 0.6, "{suggestion:?}");
        assert!(suggestion.stars.len() == 3 && suggestion.stars.is_sorted());
    }
    let hopeless = suggest(&Plan { cap: Some(5), ..plan("", Bot::Random, 2) }, 0.5, &go_on).unwrap();
    assert_eq!((hopeless.move_limit, hopeless.stars), (None, vec![]));
}

#[test]
fn a_hint_is_legal_and_leaves_no_trace() {
    let script = r#"local state = rules.state("test", { clears = 0 })
        rules.on("score", "talk", function() state.clears = state.clears + 1 print("scored") end)"#;
    let start = Start { refill: Some("RGBY".into()), ..on_board("???????/???????/???????") };
    let [mut asked, mut untouched] = [(); 2].map(|()| started(script, &start));
    for _ in 0..5 {
        let best = hint(&mut asked).unwrap();
        assert_eq!(asked.save().unwrap(), untouched.save().unwrap());
        assert!(asked.play(&best).unwrap() && untouched.play(&best).unwrap());
    }
    assert_eq!(asked.take_events(), untouched.take_events());
    assert_eq!(asked.script().take_printed(), untouched.script().take_printed());
}

#[test]
fn a_hint_that_is_out_of_time_or_meets_a_fault_is_still_legal() {
    let mut late = started("", &Start::seeded(1));
    let mut faulty = started("rules.on('score', 'bad', function() error('no') end)", &Start::seeded(1));
    for (game, is_late) in [(&mut late, true), (&mut faulty, false)] {
        let before = game.save().unwrap();
        let best = favourite(game, &|| is_late).unwrap();
        assert!(game.legal_moves().contains(&best));
        assert_eq!(game.save().unwrap(), before);
    }
}

#[test]
fn hints_alone_solve_every_puzzle() {
    let puzzles = || Ruleset::load(&Sources::locate(&["puzzle".into()]).unwrap()).unwrap();
    for level in &puzzles().rules().levels {
        let mut game = Driver::start(puzzles(), &Start { level: Some(level.id.clone()), ..Start::seeded(1) }).unwrap();
        game.resolve().unwrap();
        let tries = std::cell::Cell::new(0);
        // Counted, so that the machine's speed has no part.
        while let Some(next) = solve(&mut game, &|| tries.replace(tries.get() + 1) > 1_000) {
            assert!(game.play(&next).unwrap());
        }
        assert_eq!(game.status(), Status::Won, "level {}", level.id);
    }
}

#[test]
fn a_hint_spends_nothing_of_the_players() {
    let free = "rules.move('cheer', { gesture = 'none', turn = false, apply = function() game.add_score(9999) end })";
    let mut game = started(free, &Start::seeded(1));
    assert_eq!(choice(&mut game, Bot::Greedy, 1), "cheer");
    assert!(matches!(hint(&mut game), Some(Move::Pair(..))));
}

#[test]
fn there_is_no_hint_on_a_dead_board_or_in_mid_move() {
    let mut dead = started("rules.remove('dead_board', 'recover')", &on_board("RGB/GBR/BRG"));
    assert_eq!((dead.status(), hint(&mut dead)), (Status::Lost, None));
    let mut busy = started("", &Start::seeded(1));
    let first = busy.legal_moves()[0].clone();
    busy.begin(&first).unwrap();
    assert_eq!(hint(&mut busy), None);
}

#[test]
fn quick_takes_what_the_goals_name_and_beats_random() {
    let named = r#"rules.goal("of", { progress = function(goal) return game.cleared("gem", goal.gem), 24 end })
        rules.game { moves = 16, goals = { { "of", gem = "red" } } }"#;
    // Three red gems at the top, or four green ones at the bottom.
    let start = on_board("RRBRY/BYPOB/YPGYO/GGOGP/POBPB");
    assert_eq!(choice(&mut started("", &start), Bot::Quick, 1), "swap 3,3 3,4");
    assert_eq!(choice(&mut started(named, &start), Bot::Quick, 1), "swap 3,1 4,1");
    let [random, quick] = [Bot::Random, Bot::Quick].map(|bot| played(&plan(named, bot, 100)));
    assert!(quick.win_rate_interval[0] > random.win_rate_interval[1], "{random:?} {quick:?}");
}

#[test]
fn results_stream_in_and_a_listener_can_stop_them() {
    let (plan, heard) = (plan(COLLECT, Bot::Quick, 64), std::sync::Mutex::new(Vec::new()));
    let listen_until = |enough: u64| {
        heard.lock().unwrap().clear();
        let listener = |estimate: Estimate| {
            heard.lock().unwrap().push(estimate);
            if estimate.games < enough { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        pool(Some(1)).unwrap().install(|| run(&plan, &listener)).unwrap()
    };
    let summary = Summary::new(&plan, listen_until(u64::MAX));
    let estimates = heard.lock().unwrap().clone();
    let width = |estimate: Estimate| estimate.interval()[1] - estimate.interval()[0];
    assert_eq!((estimates.len(), estimates[63].interval()), (64, summary.win_rate_interval));
    assert!(width(estimates[63]) < width(estimates[7]));
    assert_eq!(listen_until(10).statuses.len(), 10);
}

#[test]
fn a_worker_stays_loaded_unless_play_leaves_something_in_its_lua() {
    let rules_of_two_games = |script: &str| {
        let scripts = PortableScripts::of(&rules(script));
        [(); 2].map(|()| {
            let played = scripts.with_game(|game| {
                game.restart(&Start::seeded(1))?;
                game.resolve().map(|()| game.rules().clone())
            });
            played.unwrap()
        })
    };
    for (held, is_reused) in [("rules.state('s', {})", true), ("{}", false)] {
        let [first, second] =
            rules_of_two_games(&format!("local t = {held} rules.on('start', 'a', function() t.n = 1 end)"));
        assert_eq!(std::sync::Arc::ptr_eq(&first, &second), is_reused, "{held}");
    }
}

#[test]
fn the_best_games_are_a_twentieth_of_all() {
    let best_of = |wins: &[(u32, u64)]| {
        let mut tally = tally(&Plan { cap: Some(0), ..plan("", Bot::Random, 100) });
        tally.wins_by_moves = wins.iter().copied().collect();
        Summary::new(&plan("", Bot::Random, 100), tally).moves_in_best_games
    };
    assert_eq!([best_of(&[(3, 4), (7, 1), (9, 50)]), best_of(&[(3, 5)]), best_of(&[(3, 4)])], [Some(7), Some(3), None]);
}

#[test]
fn a_curve_runs_evenly_through_its_rates() {
    let rates =
        |text: &str, count| (0..count).map(|level| text.parse::<Curve>().unwrap().at(level, count)).collect::<Vec<_>>();
    assert_eq!(rates("0.9..0.4", 6), [0.9, 0.8, 0.7, 0.6, 0.5, 0.4]);
    assert_eq!(rates("1..0.2..0.6", 5), [1.0, 0.6, 0.2, 0.4, 0.6]);
    assert_eq!((rates("0.123456", 2), rates("0.9..0.4", 1)), (vec![0.123456; 2], vec![0.9]));
    assert!(["", "0.9..", "0..0.4", "0.9..2", "nan"].iter().all(|text| text.parse::<Curve>().is_err()));
}

#[test]
fn the_adviser_gives_a_legal_hint_from_its_own_lua_and_none_once_cancelled() {
    let mut adviser = Adviser::default();
    let game = started(COLLECT, &on_board("RRBRY/BYPOB/YPGYO/GGOGP/POBPB"));
    adviser.ask(&game);
    adviser.cancel();
    assert_eq!(adviser.take_hint(&game), None);

    // Only this Lua knows that the top rows are barred.
    let hidden = "local barred rules.on('start', 'a', function() barred = true end)
        rules.on('allow', 'a', function(move) return not barred or move.cells[1].y > 2 end)";
    for game in [game, started(&format!("{COLLECT} {hidden}"), &on_board("RRBRY/BYPOB/YPGYO/GGOGP/POBPB"))] {
        adviser.ask(&game);
        assert!(adviser.is_seeking() && game.legal_moves().contains(&adviser.take_hint(&game).unwrap()));
    }
}

/// Each move opens a screen. Leaving it always looks worse than staying, and none of its moves takes a turn.
const LOBBY: &str = r#"
rules.game { moves = 3, time = 60 }
rules.move("stay", { gesture = "none", turn = false, legal = game.screen, apply = function() game.add_score(1) end })
rules.move("leave", { gesture = "none", turn = false, legal = game.screen, apply = function() game.show(nil) end })
rules.screen("lobby", { draw = function()
  return { { button = "Leave", move = "leave" }, { button = "Stay", move = "stay" } }
end })
rules.on("turn_end", "lobby", function() game.show("lobby") end)"#;

#[test]
fn every_bot_finds_its_way_off_a_screen_and_never_waits_on_one() {
    for bot in Bot::ALL {
        let mut game = started(LOBBY, &Start::seeded(1));
        let mut player = Player::new(bot, 1);
        for _ in 0..200 {
            let Some(chosen) = player.next_move(&mut game).unwrap() else { break };
            assert!(game.world().screen().is_none() || chosen.rule().is_some(), "{bot:?} waits");
            assert!(game.play(&chosen).unwrap());
        }
        assert_eq!((game.status(), game.world().moves_made()), (Status::Lost, 3), "{bot:?}");
    }
}

#[test]
fn on_a_screen_the_hint_and_greedy_take_what_pays() {
    let mut game = started(LOBBY, &Start::seeded(1));
    let swap = game.legal_moves()[0].clone();
    game.play(&swap).unwrap();
    assert_eq!(favourite(&mut game, &|| false).unwrap().text(game.rules()), "stay");
    assert_eq!([1, 2, 3].map(|seed| choice(&mut game, Bot::Greedy, seed)), ["stay"; 3]);
}
