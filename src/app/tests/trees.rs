//! What scripts show: the hud, screens, the result card, menu pages, badges and maps.

use serde_json::json;

use super::*;

const SHOP: &str = "
rules.game { title = 'Fair', undo = true }
local s = rules.state('s', { sold = {} })
local function is_open() return game.screen() ~= nil end
rules.move('buy', { gesture = 'none', turn = false, legal = is_open, apply = function(move) s.sold[move.args[1]] = true end })
rules.move('leave', { gesture = 'none', turn = false, legal = is_open, apply = function() game.show(nil) end })
rules.screen('shop', { title = 'Shop', draw = function()
  local items = {}
  for n = 1, 3 do
    items[n] = { card = { { text = s.sold[n] and 'Sold' or 'Ware ' .. n } }, move = 'buy ' .. n, enabled = not s.sold[n], tip = 'Tip ' .. n }
  end
  items[4] = { button = 'Leave', move = 'leave' }
  return items
end })
rules.on('turn_end', 'shop', function() game.show('shop') end)";

#[test]
fn a_screen_opens_when_the_board_rests_and_works_by_keyboard_by_number_and_by_mouse() {
    let home = Home::new();
    let mut player = home.play_script(SHOP);
    player.click_cells(&player.first_move());
    player.wait(0.1);
    assert_eq!(player.stack.name(), "Fair");
    player.ready();
    assert_eq!(player.stack.name(), "Fair - Shop");

    player.commands(&[RIGHT, ENTER]);
    assert_eq!(player.ready()["moves"][1], "buy 2");
    player.assert_shows("Ware 1\nSold\nWare 3");
    player.assert_shows("Tip 2");
    player.commands(&[ENTER, Command::Button(2), Command::Button(3)]);
    assert_eq!(player.ready()["moves"][2], "buy 3");
    player.commands(&[Command::Undo]);
    player.ready();
    player.assert_shows("Ware 3");

    player.commands(&[Command::Back]);
    assert_eq!(player.stack.name(), "Fair - Paused");
    player.click("Resume");
    player.ready();
    player.click("Leave");
    player.ready();
    assert_eq!(player.stack.name(), "Fair");
    assert_eq!(player.play_first_move()["moves"].as_array().unwrap().len(), 4);
}

#[test]
fn an_open_screen_is_not_drawn_again_while_nothing_happens_and_comes_back_with_the_saved_game() {
    let home = Home::new();
    let mut player = home.play_script(SHOP);
    player.play_first_move();
    player.wait(3.0);
    player.stack.draw();
    let frames = (0..900).filter(|_| {
        player.stack.tick(FRAME);
        player.stack.draw()
    });
    assert_eq!(frames.count(), 0);
    drop(player);

    let mut player = home.title();
    player.commands(&[ENTER, ENTER]);
    player.ready();
    player.assert_shows("Ware 2");
}

#[test]
fn clicks_that_hurry_a_move_buy_nothing_in_the_shop_that_it_opens() {
    let home = Home::new();
    let mut player = home.play_script(SHOP);
    player.click_cells(&player.first_move());
    player.ready_despite(|player| player.commands(&[ENTER]));
    for _ in 0..10 {
        player.commands(&[ENTER]);
        player.wait(0.2);
    }
    assert_eq!(player.line()["moves"].as_array().unwrap().len(), 1);
    player.wait(0.5);
    player.commands(&[ENTER]);
    assert_eq!(player.ready()["moves"].as_array().unwrap().len(), 2);
}

#[test]
fn the_hud_lies_where_it_says_and_its_buttons_keep_their_numbers_in_the_order_given() {
    let home = Home::new();
    let mut player = home.play_script(
        "rules.game { hide = { 'waves', 'score' } }
        rules.move('go', { gesture = 'none', apply = function() end })
        rules.on('hud', 'mine', function()
          local items = {}
          for n, place in ipairs { 'over', 'below', 'side', 'above' } do
            items[n] = { button = place, move = 'go ' .. n, place = place }
          end
          return items
        end)",
    );
    let top_left = player.middle_of((1, 1));
    let bottom_right = player.middle_of((8, 8));
    assert!(player.place_of("above").bottom() < top_left.y && player.place_of("side").right() < top_left.x);
    assert!(player.place_of("below").y > bottom_right.y);
    assert!((player.place_of("over").center() - top_left.lerp(bottom_right, 0.5)).length() < 3.0);
    assert!(!player.text().contains("WAVES") && !player.text().contains("SCORE"));
    player.click("over");
    player.ready();
    player.commands(&[Command::Button(4)]);
    assert_eq!(player.ready()["moves"], serde_json::json!(["go 1", "go 4"]));
}

#[test]
fn a_click_on_an_item_that_only_has_a_tip_leaves_the_keyboard_on_the_board() {
    let home = Home::new();
    let mut player = home.play(
        &home.write("rules.on('hud', 'mine', function() return { { bar = 'Life', tip = 'Do not run out' } } end)"),
        Start { board: Some("RRGB/GBRG/BGYR".into()), ..Start::seeded(1) },
    );
    player.click("Life");
    player.assert_shows("Do not run out");
    player.commands(&[RIGHT, RIGHT, ENTER, DOWN]);
    assert_eq!(player.ready()["moves"][0], "swap 3,1 3,2");
}

#[test]
fn the_last_screen_comes_before_a_result_card_with_the_reason_and_the_scripts_items() {
    let home = Home::new();
    let mut player = home.play_script(
        "rules.game { title = 'Fuse' }
        rules.screen('end', { title = 'Boom', draw = function() return { { text = 'Smoke everywhere' } } end })
        rules.on('verdict', 'fuse', function() if game.moves_made() > 0 then return 'lost', 'The fuse burnt down' end end)
        rules.on('finish', 'end', function() game.show('end') end)
        rules.on('result', 'mine', function() return { { label = 'Craters', value = 1234 } } end)",
    );
    player.play_first_move();
    player.wait(0.6);
    player.commands(&[ENTER]);
    player.wait(5.0);
    assert_eq!(player.stack.name(), "Fuse - Boom");
    player.assert_shows("Smoke everywhere");
    player.commands(&[Command::Other]);
    player.wait(0.1);
    player.commands(&[ENTER]);
    assert_eq!(player.stack.name(), "Fuse - Over");
    player.assert_shows("The fuse burnt down");
    player.assert_shows("Craters\n1,234");
}

#[test]
fn the_button_of_a_key_acts_at_once_and_repeats_while_the_pointer_holds_it() {
    let home = Home::new();
    let mut player = home.play_script(
        "rules.game { keys = { left = { move = 'add', label = 'More' } } }
        rules.move('add', { gesture = 'none', turn = false, apply = function() game.add_score(1) end })",
    );
    let button = player.place_of("More").center();
    player.stack.input(Input::Press(button));
    player.wait(0.1);
    assert_eq!(player.line()["score"], 1);
    player.wait(0.5);
    player.stack.input(Input::Release(Point::default()));
    player.wait(0.1);
    let held = player.line()["score"].as_i64().unwrap();
    player.wait(1.0);
    assert!(held > 3 && player.line()["score"] == held, "{held}");
    player.commands(&[Command::NextControl, ENTER]);
    assert!(player.stack.name().ends_with("Paused"));
}

const PAGE: &str = "
rules.game { title = 'Days' }
rules.on('hud', 'date', function() return { { text = 'Playing ' .. game.date() .. ' ' .. tostring(game.level()) } } end)
rules.screen('days', { menu = 'Calendar', draw = function()
  return { { button = 'Eve', start = { date = '2020-12-24', level = LEVEL } } }
end })";

#[test]
fn a_menu_page_starts_the_game_that_it_names_and_that_leads_back_to_it() {
    let levels = "rules.level('a', {}) rules.level('b', {})";
    for (script, way_out, level) in [("", "Back to the menu", "nil"), (levels, "Back to the map", "'b'")] {
        let home = Home::new();
        let mut player = home.play_script(&format!("{script} {}", PAGE.replace("LEVEL", level)));
        for button in ["Pause", way_out, "Calendar", "Eve", "Play"] {
            player.click(button);
        }
        player.ready();
        player.assert_shows(&format!("Playing 2020-12-24 {}", level.trim_matches('\'')));
        for button in ["Pause", "Back to the"] {
            player.click(button);
        }
        assert_eq!(player.stack.name(), "Days - Calendar");
        player.edit(|| home.write(&format!("{script} {}", PAGE.replace("LEVEL", "error('oops')"))));
        player.assert_shows("oops");
    }
}

#[test]
fn the_badges_of_a_mod_are_listed_with_those_that_were_earned() {
    let home = Home::new();
    let mut player = home.play_script(
        "rules.game { title = 'Honours' }
        rules.badge('first', { title = 'First steps', description = 'Make a move', art = 'icons/bolt.svg' })
        rules.badge('never', { title = 'Out of reach' })
        rules.on('turn_end', 'award', function() game.award('first') end)",
    );
    player.play_first_move();
    player.wait(0.1);
    player.assert_shows("Badge earned: First steps");
    drop(player);

    let mut player = home.title();
    player.click("Badges");
    player.wait(2.0);
    player.commands(&[Command::ToEnd]);
    player.click("Honours");
    player.assert_shows("Honours\n1 / 2");
    player.assert_shows("First steps\n2000-01-01\nMake a move\nOut of reach");
}

#[test]
fn a_statistic_is_listed_and_its_badge_shows_how_near_it_is() {
    let home = Home::new();
    home.play_script(
        "rules.game { title = 'Tally' }
        local me = rules.profile('me', { spent = { seconds = 0 } })
        rules.statistic('time', { title = 'Seconds played', from = 'me.spent.seconds' })
        rules.badge('hour', { title = 'An hour', statistic = 'time', need = 3600 })
        rules.on('turn_end', 'count', function() me.spent.seconds = me.spent.seconds + 130 end)",
    )
    .play_first_move();

    let mut player = home.title();
    player.click("Badges");
    player.wait(2.0);
    player.commands(&[Command::ToEnd]);
    player.click("Tally");
    player.assert_shows("An hour\n130 / 3,600");
    player.click("Statistics");
    player.assert_shows("Seconds played\n130");
}

#[test]
fn levels_lie_on_the_chapters_picture_where_they_say() {
    let home = Home::new();
    let svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 3'><path d='M0 0h4v3H0z' fill='#123456'/></svg>";
    std::fs::write(home.0.path().join("land.svg"), svg).unwrap();
    let mut player = home.play_script(
        "rules.chapter('Land', { art = 'land.svg', road = { { 0.2, 0.5 }, { 0.8, 0.5 } } })
        for n = 1, 15 do rules.level(n, { chapter = 'Land', at = n == 2 and { 0.25, 0.3 } }) end",
    );
    for button in ["Pause", "Back to the map"] {
        player.click(button);
    }
    for (level, x, y) in [("2", 160.0, 144.0), ("8", 320.0, 240.0), ("15", 512.0, 240.0)] {
        assert!((player.place_of(level).center() - Point::new(x, y)).length() < 1.0, "{level}");
    }
    assert_eq!(player.pixels()[350 * 640 + 20], 0xff12_3456);
}

#[test]
fn no_time_passes_while_a_screen_is_open_even_with_a_running_clock() {
    let home = Home::new();
    let mut player = home.play_script(
        "rules.game { time = 10, input = 'free' }
        rules.move('leave', { gesture = 'none', legal = game.screen, apply = function() game.show(nil) end })
        rules.screen('break', { draw = function() return { { button = 'Go on', move = 'leave' } } end })
        rules.timer('break', { every = 1, run = function() game.show('break') end })",
    );
    player.wait(30.0);
    assert_eq!((player.line()["screen"].take(), player.line()["moves"].take()), (json!("break"), json!(["wait 1000"])));
    player.click("Go on");
    player.wait(30.0);
    assert_eq!(player.line()["moves"], json!(["wait 1000", "leave", "wait 1000"]));
}
