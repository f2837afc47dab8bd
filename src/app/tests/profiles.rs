//! When the window writes a profile back, and what a new game starts from.

use serde_json::json;

use super::*;
use crate::app::mode::Mode;
use crate::app::screens::Play;
use crate::date::Date;

/// Each move earns a coin. A game opens with a point for each coin, so its first line tells what it started from.
const PURSE: &str = "
local me = rules.profile('me', { coins = 0 })
rules.badge('mover', { title = 'Mover' })
rules.game { undo = true }
rules.on('start', 'dowry', function() game.add_score(me.coins) end)
rules.on('turn_end', 'earn', function() me.coins = me.coins + 1 game.award('mover') end)
rules.screen('bank', { menu = 'Bank', draw = function() return { { label = game.date(), value = me.coins } } end })
";
const LEVELS: &str = "rules.level('a', { moves = 2 }) rules.level('b', { moves = 1 })";

/// As `gemwright play` with these flags, once the board is ready.
fn play_with(home: &Home, spec: &str, flags: impl FnOnce(Start) -> Start + 'static) -> Player {
    let choose = |_: &_, usual| Ok(flags(Start { seed: 7, ..usual }));
    let opening = Opening::New(Sources::locate(&[spec.into()]).unwrap(), Box::new(choose));
    let mut player = home.open(|shell| begin_play(opening, shell).unwrap());
    player.ready();
    player
}

fn play_level(home: &Home, spec: &str, level: &'static str) -> Player {
    play_with(home, spec, |usual| Start { level: Some(level.into()), ..usual })
}

fn store(player: &mut Player) -> &mut Store {
    &mut player.stack.shell.store
}

fn coins(player: &mut Player, spec: &str) -> Value {
    let key = Sources::locate(&[spec.into()]).unwrap().key();
    json!(store(player).profile(&key, None))["me"]["coins"].take()
}

#[test]
fn a_game_pays_when_it_first_ends_and_not_when_it_is_left_or_ends_again() {
    let home = Home::new();
    let spec = home.write(&format!("{PURSE} rules.game {{ moves = 2 }} rules.on('finish', 'tip', function() me.coins = me.coins + game.score() end)"));
    let mut player = play_with(&home, &spec, |usual| usual);
    player.play_first_move();
    player.wait(0.1);
    player.assert_shows("Badge earned: Mover");
    drop(player);

    let mode = Mode::load(std::slice::from_ref(&spec)).unwrap();
    let mut player = home.open(|shell| Navigation::open(Play::offer(&mode, None, shell).unwrap()));
    assert_eq!(coins(&mut player, &spec), Value::Null);
    player.commands(&[ENTER]);
    player.ready();
    let earned = json!(2 + player.play_first_move()["score"].as_i64().unwrap());
    assert_eq!(coins(&mut player, &spec), earned);

    // The edit makes the second ending worth far more.
    player.wait(3.0);
    player.commands(&[Command::Undo]);
    player.ready();
    player.edit(|| {
        home.write(&format!(
            "{PURSE} rules.game {{ moves = 2 }} rules.on('finish', 'tip', function() me.coins = 9999 end)"
        ))
    });
    assert_eq!(player.play_first_move()["status"], "lost");
    assert_eq!(coins(&mut player, &spec), earned);
}

#[test]
fn starting_over_gives_the_game_up_and_the_new_one_has_what_it_left() {
    for (rules, buttons) in [("", &["Pause", "New game", "End it"][..]), (LEVELS, &["Pause", "Start over"])] {
        let home = Home::new();
        let spec = home.write(&format!("{PURSE} {rules}"));
        let mut player = play_with(&home, &spec, |usual| usual);
        player.play_first_move();
        for button in buttons {
            player.click(button);
        }
        assert_eq!((player.ready()["score"].take(), coins(&mut player, &spec)), (json!(1), json!(1)));
    }
}

#[test]
fn a_saved_game_is_given_up_only_once_another_takes_its_place() {
    let home = Home::new();
    let spec = home.write(&format!("{PURSE} {LEVELS}"));
    play_level(&home, &spec, "a").play_first_move();

    let mut looker = play_level(&home, &spec, "b");
    assert_eq!((looker.line()["score"].take(), coins(&mut looker, &spec)), (json!(1), Value::Null));
    drop(looker);
    let mut player = play_level(&home, &spec, "a");
    player.play_first_move();
    assert_eq!(coins(&mut player, &spec), 1);
    drop(player);

    // This one ends before it is ever saved.
    let mut player = play_level(&home, &spec, "b");
    assert_eq!(player.play_first_move()["status"], "lost");
    assert_eq!((coins(&mut player, &spec), store(&mut player).saved_games()), (json!(3), vec![]));
}

#[test]
fn a_game_with_a_given_refill_board_or_profile_writes_nothing() {
    let flags: [fn(Start) -> Start; 3] = [
        |usual| Start { refill: Some("YPO".into()), ..usual },
        |usual| Start { board: Some("RRGB/GBRG/BGYR".into()), ..usual },
        |usual| Start { profile: crate::engine::Profile::parse(r#"{"me": {"coins": 50}}"#).unwrap(), ..usual },
    ];
    for flags in flags {
        let home = Home::new();
        let spec = home.write(&format!("{PURSE} rules.game {{ moves = 1 }}"));
        let mut player = play_with(&home, &spec, flags);
        assert_eq!(player.play_first_move()["status"], "lost");
        assert_eq!(coins(&mut player, &spec), Value::Null);
        assert!(!player.text().contains("New badge"));
    }
}

#[test]
fn a_page_has_the_players_profile_and_today_and_its_start_may_name_another_day() {
    let home = Home::new();
    let spec = home.write(&format!("{PURSE} rules.game {{ moves = 1, seed = 'date' }}"));
    let mode = Mode::load(std::slice::from_ref(&spec)).unwrap();
    let day: Date = "2026-02-03".parse().unwrap();
    let mut player = home.open(|shell| Navigation::open(Play::begin(&mode, None, Some(day), shell).unwrap()));
    player.commands(&[ENTER]);
    player.ready();
    player.play_first_move();
    let replay = store(&mut player).replays().remove(0);
    let about = store(&mut player).open_replay(&replay).unwrap().about;
    assert_eq!((about.date, about.seed), (day, day.seed()));

    let before = Date::today();
    let page = mode.page(mode.rules.find_page("bank").unwrap(), store(&mut player)).unwrap();
    let said: Vec<String> = page.items[0].phrases().map(|phrase| phrase.english()).collect();
    assert!((before..=Date::today()).contains(&said[0].parse().unwrap()) && said[1] == "1", "{said:?}");
}
