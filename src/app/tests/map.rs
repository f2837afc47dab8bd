//! The map's token, and what it announces.

use super::*;

const TOKEN: &str = "You are here";

#[test]
fn the_token_walks_to_the_next_level_after_a_first_win_and_that_level_then_opens() {
    let home = Home::new();
    let mut player = home.play_script(TRAIL);
    player.finish(&WIN);
    player.click("Next level");
    let [first, second] = ["1", "2"].map(|level| player.place_of(level).center().x);
    let mut places = Vec::new();
    while player.stack.name() == "Trail map 1/2" {
        places.push(player.place_of(TOKEN).center().x);
        player.wait(0.1);
        assert!(places.len() < 30);
    }
    assert!((places[0] - first).abs() < 1.0 && (places[places.len() - 1] - second).abs() < 1.0, "{places:?}");
    assert!(places.is_sorted() && places.iter().filter(|&&x| first + 9.0 < x && x < second - 9.0).count() > 3);
    assert_eq!(player.stack.name(), "2. Ford - Ready");

    // It goes only once, and not for a level that was won before.
    player.click("Back");
    assert!((player.place_of(TOKEN).center().x - second).abs() < 1.0);
    player.click("1");
    player.click("Play");
    player.ready();
    player.finish(&WIN);
    player.click("Next level");
    assert_eq!(player.stack.name(), "2. Ford - Ready");
}

#[test]
fn a_new_chapter_is_announced_and_a_key_cuts_that_short() {
    let home = Home::new();
    let mut player = home.play(&home.write(TRAIL), Start { level: Some("b".into()), ..Start::seeded(1) });
    player.finish(&WIN);
    player.click("Next level");
    player.wait(1.5);
    player.assert_shows("New chapter unlocked\nHigh");
    player.pixels();
    player.commands(&[ENTER]);
    assert_eq!(player.stack.name(), "3. Peak - Ready");
}
