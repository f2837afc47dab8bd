//! An endless chapter, from the last declared level on.

use super::*;
use crate::session::Record;
use crate::sim::{self, Bot};

/// The one declared level is won by `WIN`. The comment makes the scripts large enough to be shared among records.
fn rules() -> String {
    let script = "
rules.game { title = 'Far', width = 6, height = 6 }
rules.goal('gather', {
  fields = { 'gem', 'count' },
  progress = function(goal) return game.cleared('gem', goal.gem), goal.count end,
})
rules.level('a', {
  chapter = 'Home', refill = false, board = 'RRG/GBR/###/YYP/PBY', goals = { { 'gather', gem = 'red', count = 3 } },
})
rules.chapter('Beyond', { endless = { 0.9, 0.8 } })";
    format!("{script}\n--{}", "-".repeat(5_000))
}

impl Player {
    /// Lets the level be made, which takes real time.
    #[track_caller]
    fn wait_for(&mut self, screen: &str) {
        const LONGEST: std::time::Duration = std::time::Duration::from_secs(300);
        let began = std::time::Instant::now();
        while self.stack.name() != screen {
            assert!(began.elapsed() < LONGEST, "stuck on {}: {}", self.stack.name(), self.text());
            std::thread::sleep(std::time::Duration::from_millis(10));
            self.stack.tick(0.1);
        }
    }

    fn saved_game(&mut self) -> Record {
        let store = &mut self.stack.shell.store;
        let key = store.saved_games().remove(0).rules;
        store.resume(&key).unwrap()
    }
}

/// Plays the saved game to its end, with no files but the record's own.
fn played_out(record: Record) -> crate::session::Session {
    let (mut session, shortfall) = crate::session::Session::resume(record, None).unwrap();
    assert!(shortfall.is_none());
    let mut bot = sim::Player::new(Bot::Greedy, 1);
    while let Some(chosen) = bot.next_move(session.game_mut()).unwrap() {
        session.play_shown(&chosen).unwrap();
    }
    session
}

#[test]
fn the_trail_opens_after_the_last_level_and_its_games_outlast_a_restart() {
    let home = Home::new();
    let mut player = home.play_script(&rules());
    player.finish(&WIN);
    player.click("Next level");
    player.wait(1.5);
    player.assert_shows("New chapter unlocked\nBeyond");
    player.wait_for("Level 2 - Ready");
    player.click("Play");
    player.ready();
    let before = player.play_first_move();
    assert!(player.saved_game().is_ranked());
    drop(player);

    let mut player = home.title();
    player.click("Continue Far");
    assert_eq!(player.stack.name(), "Level 2 - Continue");
    player.commands(&[ENTER]);
    assert_eq!(player.ready()["board"], before["board"]);
    let record = player.saved_game();
    assert_eq!(record.about.level.as_deref(), Some("trail-1"));
    assert!(record.first_scripts().0.iter().all(|script| !script.contains("trail-1")));
    assert_ne!(played_out(record).game().status(), crate::engine::Status::Playing);

    // Another try needs no wait.
    player.click("Pause");
    player.click("Start over");
    assert_ne!(player.ready()["moves"], before["moves"]);
    assert_eq!(player.stack.name(), "Level 2");
    player.assert_shows("Level 2");
}

#[test]
fn the_map_grows_a_page_at_a_time_and_the_wait_for_a_level_can_be_left() {
    let home = Home::new();
    let mut player = home.play_script(&rules());
    player.finish(&WIN);
    let store = &mut player.stack.shell.store;
    let mut record = store.open_replay(&store.replays()[0].clone()).unwrap();
    for (level, map) in [("trail-1", "Far map 2/2"), ("trail-2", "Far map 3/3")] {
        record.about.level = Some(level.into());
        player.stack.shell.store.finish(&record, crate::store::Outcome { won: true, stars: 2 });
        drop(player);
        player = home.play_script(&rules());
        player.finish(&WIN);
        player.click("Map");
        assert_eq!(player.stack.name(), map);
    }
    player.assert_shows("5 / 13");
    player.click("5");
    assert_eq!(player.stack.name(), "Far map 3/3", "the level after the next is locked");
    player.click("4");
    assert_eq!(player.stack.name(), "Level 4 - Scouting ahead");
    player.pixels();
    player.commands(&[Command::Back]);
    assert_eq!(player.stack.name(), "Far map 3/3");
    player.click("4");
    player.wait_for("Level 4 - Ready");
}
