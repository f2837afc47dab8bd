//! The result card.

use super::*;

/// Swapping 3,2 down leaves no move.
const DEAD_END: &str = "rules.game { refill = false, board = 'BYP/RRG/OBR/GOY' } rules.remove('dead_board', 'recover')";

#[test]
fn a_loss_says_why_and_shows_its_goals_even_with_no_level() {
    let home = Home::new();
    let mut player = home.play_script(TRAIL.split("rules.level").next().unwrap());
    player.finish(&LOSE);
    player.assert_shows("Out of moves\n1 goal was not met.");
    player.assert_shows("0 / 3\nRubies");

    let mut player = home.play_script(DEAD_END);
    player.finish(&[(3, 2), (3, 3)]);
    player.assert_shows("Game over\nNo move is left on the board.");
}

#[test]
fn a_win_gives_the_next_star() {
    let home = Home::new();
    let mut player = home.play_script(TRAIL);
    player.finish(&WIN);
    player.assert_shows("Next star at\n90");
}

#[test]
fn the_best_cascade_outlasts_a_save() {
    let home = Home::new();
    let script = "rules.game { moves = 2, refill = false, board = 'RRG/GGR/PBO/###/YYP/PBY', title = 'Two' }
        rules.on('after_refill', 'more', function(wave) if game.moves_left() == 1 and wave < 3 then board.hit(wave, 3) end end)";
    let mut player = home.play_script(script);
    player.finish(&WIN);
    drop(player);
    let mut player = home.title();
    player.commands(&[ENTER, ENTER]);
    player.ready();
    player.finish(&[(3, 5), (3, 6)]);
    player.assert_shows("Best cascade\n3 waves");
}

#[test]
fn only_a_game_that_beats_another_is_called_the_best() {
    let home = Home::new();
    for (points, standing) in
        [(5, None), (9, Some("A new best score!")), (7, Some("Number 2 in your scores  ·  Best 39"))]
    {
        let mut player =
            home.play_script(&format!("{DEAD_END} rules.on('start', 'gift', function() game.add_score({points}) end)"));
        player.finish(&[(3, 2), (3, 3)]);
        match standing {
            Some(standing) => player.assert_shows(standing),
            None => assert!(!player.text().replace("Best cascade", "").to_lowercase().contains("best")),
        }
    }
}

#[test]
fn only_a_win_has_confetti() {
    let is_still = |home: &Home, script: &str, cells: &[Cell]| {
        let mut player = home.play_script(script);
        player.finish(cells);
        // The corners, where nothing else moves.
        let edge = |player: &mut Player| {
            player.pixels().chunks(640).flat_map(|row| row[..8].iter().chain(&row[560..]).copied()).collect::<Vec<_>>()
        };
        player.pixels();
        player.wait(0.3);
        let before = edge(&mut player);
        player.wait(0.2);
        before == edge(&mut player)
    };
    assert!(!is_still(&Home::new(), TRAIL, &WIN));
    let home = Home::new();
    for points in [1, 2] {
        let script = format!("{DEAD_END} rules.on('start', 'gift', function() game.add_score({points}) end)");
        assert!(is_still(&home, &script, &[(3, 2), (3, 3)]));
    }
}

#[test]
fn a_button_copies_its_text_and_a_missing_clipboard_is_owned_up_to() {
    let home = Home::new();
    let share =
        "rules.on('result', 'share', function() return { { button = 'Share', copy = { 'Got {n}', n = 3 } } } end)";
    let mut player = home.play_script(&format!("{TRAIL} {share}"));
    player.finish(&WIN);
    player.click("Share");
    player.stack.hand_over_copied(|text| text == "Got 3");
    player.assert_shows("Copied to the clipboard");
    player.stack.hand_over_copied(|_| unreachable!());
    player.wait(1.0);
    player.click("Share");
    player.stack.hand_over_copied(|_| false);
    player.assert_shows("The clipboard cannot be used. The text is: Got 3");
}
