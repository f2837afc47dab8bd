//! The screens around a game.

use std::collections::BTreeSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::*;
use crate::app::mode::Mode;

#[test]
fn the_title_lists_what_the_shipped_scripts_declare_and_each_starts_by_keyboard() {
    let modes = Mode::load_shipped().into_iter().map(Result::unwrap);
    let mut modes: Vec<_> = modes.filter(|mode| mode.rules.menu.is_some()).collect();
    modes.sort_by_key(|mode| mode.rules.menu);
    assert!(!modes.is_empty());
    for (index, mode) in modes.iter().enumerate() {
        let home = Home::new();
        let mut player = home.title();
        player.commands(&vec![Command::NextControl; index]);
        player.commands(&[ENTER]);
        assert!(player.stack.name().starts_with(&mode.rules.title), "{}", player.stack.name());
        let has_menu = !mode.rules.levels.is_empty() || mode.rules.pages().next().is_some();
        player.commands(&vec![ENTER; if has_menu { 2 } else { 1 }]);
        assert_eq!(player.ready()["error"], Value::Null);
        player.pixels();
        player.wait(0.1);
        assert_eq!(player.stack.shell.notices.texts().next(), None);
    }
}

#[test]
fn winning_a_level_earns_stars_and_opens_the_next_and_losing_does_not() {
    let home = Home::new();
    let mut player = home.play_script(TRAIL);
    player.finish(&LOSE);
    player.assert_shows("Out of moves");
    player.assert_shows("0 / 3\nRubies");
    assert!(player.heard().last().unwrap().0.contains("lost"));
    player.click("Map");
    player.click("2");
    assert_eq!(player.stack.name(), "Trail map 1/2");

    player.click("1");
    player.assert_shows("Line up the rubies.");
    player.click("Play");
    player.ready();
    player.finish(&WIN);
    player.assert_shows("2 of 3 stars");
    player.click("Map");
    player.assert_shows("2 / 5");
    player.commands(&[ENTER, ENTER]);
    player.ready();
    assert_eq!(player.stack.name(), "2. Ford");
    player.finish(&WIN);
    player.commands(&[Command::Back]);
    player.wait(5.0);
    player.assert_shows("Chapter 2\nHigh");
    player.click("Previous chapter");
    player.assert_shows("Chapter 1\nLow");
}

#[test]
fn a_finished_game_is_listed_and_its_replay_can_be_stepped() {
    let home = Home::new();
    let mut player = home.play_script("rules.game { title = 'Short', moves = 3 }");
    let score = (0..3).map(|_| player.play_first_move()).last().unwrap()["score"].as_i64().unwrap();
    drop(player);
    std::fs::remove_file(home.write("")).unwrap();

    let mut player = home.title();
    assert!(!player.text().contains("Continue"));
    player.click("Scores");
    player.assert_shows(&format!("1.\n{}\n3 moves\njust now", crate::wording::grouped(score)));
    player.click("Best game");
    player.assert_shows("“Short” is not installed, so it plays from the scripts in the record");
    player.click("Pause");
    for (button, position) in [("Step", 1), ("Step", 2), ("Step back", 1), ("Play", 3)] {
        player.click(button);
        player.wait(15.0);
        player.assert_shows(&format!("Move {position} of 3"));
    }
    player.click("1×");
    player.commands(&[ENTER]);
    player.assert_shows("Pause");
    player.commands(&[Command::ToStart]);
    player.assert_shows("Move 0 of 3");
    player.commands(&[Command::Back, Command::Back]);
    assert_eq!(player.stack.name(), "");
}

#[test]
fn settings_work_by_keyboard_and_by_mouse_and_persist() {
    let home = Home::new();
    let mut player = home.title();
    let usual = player.stack.shell.store.settings().clone();
    player.click("Settings");
    player.commands(&[LEFT, LEFT, DOWN, DOWN, ENTER, DOWN, RIGHT, DOWN, ENTER, DOWN, ENTER]);
    player.click("Music");
    let music = player.stack.words().into_iter().find(|(text, _)| text == "50%").unwrap().1;
    player.stack.input(Input::Press(music.center() + Point::new(60.0, 0.0)));
    player.stack.input(Input::Hover(Point::new(9_000.0, 0.0)));
    let volumes =
        player.speaker.commands.try_iter().filter(|command| matches!(command, audio::AudioCommand::Volumes(_))).last();
    assert!(matches!(volumes, Some(audio::AudioCommand::Volumes(volumes)) if volumes == Default::default()));
    drop(player);

    let muted = true;
    let reduced_motion = true;
    let high_contrast = true;
    let expected = crate::store::Settings {
        effects_volume: 0.7,
        music_volume: 1.0,
        animation_speed: 1.25,
        muted,
        reduced_motion,
        high_contrast,
        ..usual
    };
    assert_eq!(*home.title().stack.shell.store.settings(), expected);
}

#[test]
fn a_damaged_file_gets_a_notice_that_names_it() {
    let home = Home::new();
    std::fs::create_dir(home.0.path().join("data")).unwrap();
    std::fs::write(home.0.path().join("data/settings.dat"), "{ torn").unwrap();
    let mut player = home.title();
    player.wait(0.1);
    player.assert_shows("settings.dat");
}

#[test]
fn every_screen_keeps_its_text_inside_windows_of_all_shapes() {
    let home = Home::new();
    let mut player = home.play_script(TRAIL);
    let mut seen = BTreeSet::new();
    let mut check = |player: &mut Player| {
        for size in [(1, 1), (480, 640), (3840, 2160), (1080, 1920), (900, 900), (2400, 600), (640, 480)] {
            player.stack.resize(size);
            let window = player.stack.shell.window.inset(-1.0);
            for (text, rect) in player.stack.words().into_iter().filter(|(text, _)| !text.is_empty() && size.0 > 1) {
                let is_inside = window.contains(Point::new(rect.x, rect.y))
                    && window.contains(Point::new(rect.right(), rect.bottom()));
                assert!(is_inside && rect.h >= 10.0, "`{text}` at {rect:?} in {size:?}");
            }
            if size.0 == 1 {
                player.stack.draw();
            }
        }
        seen.insert(player.stack.name());
    };
    check(&mut player);
    player.finish(&WIN);
    let way = [
        "Watch replay",
        "Close",
        "Next level",
        "Play",
        "Pause",
        "Help",
        "Keys",
        "Back",
        "Back to the map",
        "Back",
        "Scores",
        "Back",
        "Settings",
        "Back",
        "Mods",
    ];
    for button in way {
        player.click(button);
        player.wait(2.0);
        check(&mut player);
    }
    assert_eq!(seen.len(), 12, "{seen:?}");
}

#[test]
fn random_input_never_panics_and_escape_always_leads_somewhere() {
    let commands = [
        ENTER,
        ENTER,
        LEFT,
        RIGHT,
        DOWN,
        Command::Back,
        Command::NextControl,
        Command::NextPage,
        Command::Help,
        Command::Inspector,
    ];
    for seed in 0..2 {
        let home = Home::new();
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut below = |end: usize| random.next_u64() as usize % end;
        let mut player = home.play_script(&format!("{TRAIL} rules.game {{ undo = true }}"));
        for _ in 0..1_500 {
            let point = Point::new(below(700) as f32 - 30.0, below(540) as f32 - 30.0);
            match below(7) {
                0 | 1 => player.commands(&[commands[below(commands.len())]]),
                2 => player.click_at(point),
                3 => player.stack.input([Input::Press, Input::Hover, Input::Release][below(3)](point)),
                4 => player.click_cells(&[WIN, LOSE][below(2)]),
                _ => player.stack.tick(below(25) as f32 / 100.0),
            }
        }
        let names = (0..4).map(|_| {
            player.wait(2.0);
            player.commands(&[Command::Back]);
            player.stack.name()
        });
        let names: BTreeSet<_> = names.collect();
        assert!(names.len() > 1 || names.contains(""), "{names:?}");
    }
}

#[test]
fn a_try_that_was_started_over_does_not_come_back() {
    let home = Home::new();
    let mut player = home.play_script(&format!("{TRAIL} rules.game {{ moves = 5 }}"));
    player.finish(&LOSE);
    for button in ["Pause", "Start over"] {
        player.click(button);
    }
    player.ready();
    for button in ["Pause", "Back to the map", "1", "Continue"] {
        player.click(button);
    }
    assert_eq!(player.ready()["score"], 0);
}

#[test]
fn a_saved_game_whose_mod_is_gone_still_opens_the_next_level() {
    let home = Home::new();
    let mut player = home.play_script(&format!("{TRAIL} rules.game {{ time = 99 }}"));
    player.wait(2.0);
    drop(player);
    let mut player = home.title();
    player.commands(&[ENTER]);
    assert!(!player.text().contains("not installed"));
    drop(player);
    std::fs::remove_file(home.write("")).unwrap();
    let mut player = home.title();
    player.commands(&[ENTER, ENTER]);
    player.assert_shows("“Trail” is not installed");
    player.assert_shows("missing until you put the mod (mine) in");
    player.ready();
    player.finish(&WIN);
    for button in ["Map", "2"] {
        player.click(button);
    }
    assert_eq!(player.stack.name(), "2. Ford - Ready");
}

#[test]
fn an_earlier_days_board_is_offered_as_such() {
    let home = Home::new();
    home.play_script("rules.game { seed = 'date' }").play_first_move();
    let mut player = home.title();
    player.commands(&[ENTER]);
    player.assert_shows("An earlier day");
    player.click("Today's board");
    assert_eq!(player.ready()["score"], 0);
}

#[test]
fn tab_leaves_a_list_with_the_same_row_chosen() {
    let home = Home::new();
    for title in ["Last", "Middle", "First"] {
        let path = home.0.path().join(format!("{title}.lua"));
        std::fs::write(&path, format!("require 'plain' rules.game {{ title = '{title}', moves = 1 }}")).unwrap();
        home.play(path.to_str().unwrap(), Start::seeded(7)).play_first_move();
    }
    let mut player = home.title();
    player.stack.resize((600, 960));
    player.click("Scores");
    player.commands(&[DOWN, Command::NextControl, ENTER]);
    assert_eq!(player.stack.name(), "Middle - Replay");
}

#[test]
fn a_script_that_is_not_utf8_plays_with_a_notice_that_says_what_to_do() {
    let home = Home::new();
    let path = home.write("");
    std::fs::write(&path, b"require 'plain' -- caf\xe9").unwrap();
    let mut player = home.play(&path, Start::seeded(1));
    player.assert_shows("cannot be read: save it as UTF-8");
}

#[test]
fn looking_at_a_saved_game_does_not_make_it_the_one_to_continue() {
    let home = Home::new();
    for mode in ["zen", "classic"] {
        home.play(mode, Start::seeded(7)).play_first_move();
        // Files are told apart by their times.
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    let mut player = home.title();
    let open_zen = |player: &mut Player| {
        player.click("Zen");
        if player.stack.name() == "Zen - Menu" {
            player.click("Continue");
        }
        assert_eq!(player.stack.name(), "Zen - Continue");
    };
    let go_to_the_title = |player: &mut Player| {
        while !player.stack.name().is_empty() {
            player.commands(&[Command::Back]);
        }
    };
    open_zen(&mut player);
    go_to_the_title(&mut player);
    player.assert_shows("Continue Classic");

    open_zen(&mut player);
    player.click("Continue");
    player.ready();
    player.play_first_move();
    player.click("Pause");
    player.click("Back to the menu");
    go_to_the_title(&mut player);
    player.assert_shows("Continue Zen");
}

#[test]
fn only_a_new_player_is_told_to_start_here() {
    let home = Home::new();
    home.title().assert_shows("Start here");
    home.play("plain", Start::seeded(7)).play_first_move();
    home.title().assert_lacks("Start here");
}

#[test]
fn scores_are_listed_by_mode_and_then_by_level() {
    let home = Home::new();
    let spec = home.write(TRAIL);
    for level in ["a", "b"] {
        home.play(&spec, Start { level: Some(level.into()), ..Start::seeded(1) }).finish(&WIN);
    }
    let mut player = home.title();
    player.click("Scores");
    player.assert_shows("Scores and replays\nTrail\n3\nTrail\nThe levels that you played last\n2. Ford\n30\n1. Gate");
    player.click("All levels");
    player.assert_shows("1. Gate\n30\n2. Ford\n30");
    player.click("Best game");
    assert!(player.stack.name().ends_with("Replay"));
}

#[test]
fn help_names_the_pieces_charts_the_combos_and_knows_hexagons() {
    let home = Home::new();
    let mut player = home.play("default", Start::seeded(1));
    player.commands(&[Command::Help]);
    player.assert_shows("swap it with an arrow");
    player.click("Pieces");
    player.assert_shows("Row stripe\nMade by four in a row");
    player.click("Combos");
    player.assert_shows("Stripe + Bomb\nClears three rows");

    let mut player = home.play_script("rules.game { grid = 'hex' }");
    player.commands(&[Command::Help]);
    player.assert_shows("press Space on a piece and then on its neighbor");
    player.assert_lacks("Combos");
}

#[test]
fn help_on_the_title_names_the_pieces_of_every_mode_and_in_a_game_begins_with_those_in_view() {
    let home = Home::new();
    let mut player = home.title();
    player.click("Help");
    player.click("Pieces");
    let mut text = String::new();
    for _ in 0..20 {
        text += &player.text();
        player.commands(&[Command::NextPage]);
    }
    for mode in Mode::load_shipped().into_iter().map(Result::unwrap).filter(|mode| mode.rules.menu.is_some()) {
        for kind in &mode.rules.kinds[1..] {
            assert!(text.contains(&kind.title.english()), "{} of {}", kind.name, mode.key);
        }
    }

    let mut player = home.play_script(
        "rules.piece('early', { description = 'Absent' }) rules.floor('late', { description = 'Present' })
        rules.on('start', 'lay', function() board.set_floor(1, 1, 'late') end)",
    );
    player.commands(&[Command::Help]);
    player.click("Pieces");
    player.assert_shows("Late\nPresent\nEarly\nAbsent");
}

#[test]
fn a_modes_menu_is_not_followed_by_the_same_words() {
    let home = Home::new();
    let mut player = home.title();
    player.click("Daily");
    player.assert_shows("A new board every day");
    player.click("Play");
    assert_eq!(player.stack.name(), "Daily - Ready");
    player.assert_lacks("A new board every day");
    player.click("Back");
    player.click("Back");
    player.click("Forge");
    player.click("Play");
    assert_eq!(player.ready()["screen"], "forge_start");
}
