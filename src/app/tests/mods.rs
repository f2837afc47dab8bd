//! The Mods screen, sharing from the editor, and what a player keeps when a mod changes.

use std::fs;
use std::path::PathBuf;

use super::*;
use crate::app::file_requests::Pick;
use crate::app::watch::eventually;

const COINS: &str = "
local me = rules.profile('me', { coins = 0 })
rules.badge('first', { title = 'First' })
rules.on('turn_end', 'coin', function() me.coins = me.coins + 1 game.award('first') end)";

impl Home {
    fn put(&self, name: &str, text: &str) -> PathBuf {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        path
    }

    fn mods_screen(&self) -> Player {
        let mut player = self.title();
        player.stack.resize((1280, 800));
        player.click("Mods");
        player
    }
}

impl Player {
    /// For what another thread finds out.
    #[track_caller]
    fn wait_to_read(&mut self, wanted: &str) {
        eventually(|| {
            self.stack.tick(0.0);
            self.text().contains(wanted).then_some(())
        });
    }

    fn add(&mut self, file: Option<PathBuf>) {
        self.click("Add a mod");
        assert!(matches!(self.stack.shell.file_requests.mod_to_add, Pick::Wanted));
        self.stack.shell.file_requests.mod_to_add = Pick::Done(file);
    }

    /// Wins the first level of `TRAIL`, and leaves the second under way. It starts on the mod's row.
    fn win_and_go_on(&mut self) {
        self.click("Play");
        self.commands(&[ENTER, ENTER]);
        self.wait(2.0);
        self.finish(&WIN);
        self.click("Next level");
        self.wait(4.0);
        self.click("Play");
        self.ready();
        self.finish(&LOSE);
    }
}

fn trail(more: &str) -> String {
    format!("require 'plain' {TRAIL} {COINS} rules.change('level', 'b', {{ moves = 5 }}) {more}")
}

/// All that the store has under a key.
fn kept(home: &Home, key: &str) -> (u32, usize, Option<usize>, Value, Vec<String>) {
    let mut store = Store::open(Some(home.0.path().join("data")));
    let replays = store.replays().iter().map(|replay| store.open_replay(replay).unwrap().about.rules).collect();
    let saved = store.resume(key).map(|record| record.moves());
    let profile = serde_json::json!(store.profile(key, None));
    (store.stars(key), store.high_scores(key, Some("a")).len(), saved, profile, replays)
}

#[test]
fn all_that_lies_in_the_folder_has_a_row_and_what_is_no_mod_has_its_cure() {
    let home = Home::new();
    home.put("data/mods/a.lua", "require 'plain' rules.game { title = 'Frost', author = 'Zoë', version = '1.2' }");
    home.put("data/mods/b.zip", "no zip");
    home.put("data/mods/caps/Init.lua", "");
    home.put("data/mods/empty/art.svg", "");
    home.put("data/mods/mod.lua.txt", "");
    let mut player = home.mods_screen();
    player.wait_to_read("Frost");
    player.assert_shows("by Zoë  ·  version 1.2");
    for shown in
        ["is damaged, or is no zip", "Rename Init.lua to", "It has no init.lua", "Rename mod.lua.txt to mod.lua"]
    {
        player.commands(&[DOWN]);
        player.wait_to_read(shown);
        assert!(player.stack.words().iter().all(|(text, _)| text != "Play"));
    }
    player.click("Open its folder");
    assert_eq!(player.stack.shell.file_requests.folder_to_show, Some(home.0.path().join("data/mods")));
}

#[test]
fn the_chosen_mod_shows_its_own_board() {
    let home = Home::new();
    home.put(
        "data/mods/a/init.lua",
        "require 'plain' rules.change('gem', 'red', { art = 'a.svg' }) rules.game { icon = 'icon.svg' }",
    );
    home.put(
        "data/mods/a/a.svg",
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><path d='M0 0h9v9H0z' fill='#123456'/></svg>",
    );
    let mut player = home.mods_screen();
    player.wait(1.0);
    eventually(|| {
        player.stack.tick(0.0);
        (player.pixels().iter().filter(|&&pixel| pixel & 0xff_ffff == 0x12_3456).count() > 1000).then_some(())
    });
}

#[test]
fn a_mod_that_gains_an_id_keeps_all_that_it_had_and_a_copy_starts_afresh() {
    let home = Home::new();
    home.put("data/mods/a/init.lua", &trail(""));
    let mut player = home.mods_screen();
    player.win_and_go_on();
    let old_key = player.stack.shell.skin.mode.key.clone();
    drop(player);
    let (stars, scores, saved, profile, _) = kept(&home, &old_key);
    assert_eq!((stars, scores, saved, &profile["me"]["coins"]), (2, 1, Some(1), &Value::from(1)));

    home.put("data/mods/a/init.lua", &trail("rules.game { id = 'trail' }"));
    drop(home.title());
    fs::rename(home.0.path().join("data/mods/a"), home.0.path().join("data/mods/b")).unwrap();
    assert_eq!(kept(&home, "@trail"), (stars, scores, saved, profile, vec!["@trail".into()]));
    assert_eq!(kept(&home, &old_key), (0, 0, None, serde_json::json!({}), vec!["@trail".into()]));
    let mut player = home.title();
    player.click("Continue Trail");
    player.assert_shows("2. Ford");
    player.assert_lacks("not installed");
    drop(player);

    let mut player = home.mods_screen();
    player.click("Copy for editing");
    assert_eq!(fs::read_to_string(home.0.path().join("data/mods/my-b/init.lua")).unwrap(), trail("rules.game { }"));
    player.click("Play");
    assert!(player.stack.shell.skin.mode.key.starts_with("my_b-"));
}

#[test]
fn an_id_is_followed_once_and_again_if_it_goes_and_comes_back() {
    let home = Home::new();
    let mut store = Store::open(Some(home.0.path().join("data")));
    let see = |store: &mut Store, id: &str| {
        let spec = crate::files::spec_of(home.put("data/mods/a/init.lua", &trail(id)));
        store.follow_new_ids([&crate::files::ModsFolder::in_home(store.home()).locate(&[spec]).unwrap()]);
    };
    let with_id = "rules.game { id = 'trail' }";
    see(&mut store, with_id);
    home.put("data/mods/a/init.lua", &trail(""));
    home.mods_screen().win_and_go_on();

    see(&mut store, with_id);
    assert_eq!(kept(&home, "@trail").0, 0, "this store has seen no change, and so has left the disk alone");
    see(&mut store, "");
    see(&mut store, with_id);
    assert_eq!(kept(&home, "@trail").0, 2);
}

#[test]
fn adding_a_newer_version_keeps_the_progress_even_if_its_key_changes() {
    let home = Home::new();
    let mut player = home.mods_screen();
    player.add(None);
    player.wait_to_read("You can also put a mod straight into");
    home.put("download/trail/init.lua", &trail(""));
    let zip = player.stack.shell.mods.locate(&[crate::files::spec_of(home.0.path().join("download/trail"))]).unwrap();
    fs::write(home.0.path().join("data/mods/trail.zip"), zip.zipped(None).unwrap().bytes).unwrap();
    drop(player);
    let mut player = home.mods_screen();
    player.win_and_go_on();
    drop(player);

    let mut player = home.mods_screen();
    player.add(Some(home.put("download/trail/init.lua", &trail("-- newer"))));
    player.wait_to_read("Updated trail");
    player.click("Play");
    let key = player.stack.shell.skin.mode.key.clone();
    drop(player);
    let (stars, _, saved, ..) = kept(&home, &key);
    assert_eq!((stars, saved), (2, Some(1)));
}

#[test]
fn a_version_that_goes_beside_the_players_own_starts_with_a_copy_of_its_progress() {
    let home = Home::new();
    home.put("data/mods/trail.lua", &trail(""));
    let mut player = home.mods_screen();
    player.win_and_go_on();
    let old_key = player.stack.shell.skin.mode.key.clone();
    drop(player);
    let (stars, scores, saved, profile, _) = kept(&home, &old_key);

    let mut player = home.mods_screen();
    player.add(Some(home.put("download/trail.lua", &trail("rules.game { id = 'trail' }"))));
    player.wait_to_read("Added trail-2. trail may have been edited");
    drop(player);
    for key in [&old_key, "@trail"] {
        let found = kept(&home, key);
        assert_eq!((found.0, found.1, found.2, &found.3, found.4.len()), (stars, scores, saved, &profile, 2));
    }
}

#[test]
fn an_add_on_goes_on_top_of_any_game_and_that_game_can_be_continued() {
    let home = Home::new();
    home.put("data/mods/a.lua", "rules.game { id = 'rich' } rules.change('gem', 'red', { weight = 2 })");
    let mut player = home.mods_screen();
    player.wait_to_read("Classic");
    player.assert_lacks("broken");
    player.click("Play");
    assert_eq!(player.stack.shell.skin.mode.key, "classic+@rich");
    player.commands(&[Command::Back]);
    eventually(|| {
        player.stack.tick(0.0);
        (!player.text().contains("Nothing")).then_some(())
    });
    player.click("Play it on top of");
    player.click("Play");
    let key = player.stack.shell.skin.mode.key.clone();
    assert!(key.ends_with("+@rich") && !key.starts_with("classic"), "{key}");
    assert_eq!(player.stack.shell.mods.with_key(&key).unwrap().specs().len(), 2);
}

#[test]
fn an_add_on_opens_on_the_game_that_it_is_made_for_and_a_broken_one_is_broken_on_any() {
    let home = Home::new();
    home.put("data/mods/a/init.lua", "rules.game { id = 'calm' }");
    home.put("data/mods/a/made_for.txt", "zen");
    let mut player = home.mods_screen();
    player.click("Play");
    assert_eq!(player.stack.shell.skin.mode.key, "zen+@calm");
    drop(player);

    home.put("data/mods/a/init.lua", "if rules.get('gem', 'red') then error('stacked') end error('alone')");
    home.put("data/mods/a/made_for.txt", "absent");
    let mut player = home.mods_screen();
    player.wait_to_read("which is not installed");
    player.click("Play it on top of");
    player.wait_to_read("stacked");
    player.assert_shows("broken");
}

#[test]
fn a_pack_that_is_shared_from_the_editor_plays_for_a_friend() {
    let (home, friend) = (Home::new(), Home::new());
    let mut player = home.title();
    player.stack.resize((1280, 800));
    player.click("Editor");
    player.click("Your name");
    for letter in "Zoë \"Z\"".chars() {
        player.stack.input(Input::Text(letter));
    }
    for label in ["Start a new pack", "Pack", "Share"] {
        player.click(label);
    }
    player.wait_to_read("to a friend");
    let folder = player.stack.shell.file_requests.folder_to_show.clone().unwrap();

    let mut player = friend.mods_screen();
    player.add(Some(folder.join("my-levels.zip")));
    player.wait_to_read("Added my-levels");
    player.wait_to_read("A pack of levels.");
    player.assert_shows("by Zoë \"Z\"");
    player.click("Play");
    assert!(player.stack.shell.skin.mode.key.starts_with("@my-levels-"));
}

#[test]
fn a_mod_with_a_fault_is_not_packed() {
    let home = Home::new();
    home.put(
        "data/mods/a.lua",
        "require 'plain' rules.game { title = 'Late' } rules.on('turn_end', 'x', function() error('boom') end)",
    );
    let mut player = home.mods_screen();
    player.wait_to_read("Late");
    player.click("Pack for a friend");
    player.wait_to_read("boom");
    assert!(!home.0.path().join("data/packed").exists());
}
