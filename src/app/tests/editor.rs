//! The level editor, by mouse and by keyboard.

use std::fs;
use std::path::PathBuf;

use super::*;
use crate::app::screens::Editor;
use crate::app::watch::eventually;
use crate::design::pack;
use crate::files::spec_of;
use crate::platform::BACKSPACE;

const SMALL_LEVEL: &str = "return { moves = 4, goals = { { 'score', points = 300 } }, width = 5, height = 5 }";

impl Home {
    pub(super) fn level_file(&self, name: &str) -> PathBuf {
        self.0.path().join(format!("pack/levels/{name}.lua"))
    }

    pub(super) fn level_text(&self, name: &str) -> String {
        fs::read_to_string(self.level_file(name)).unwrap()
    }

    /// Of the first level, with no spaces.
    pub(super) fn drawn_board(&self) -> String {
        let text = self.level_text("1");
        let rows = text.split_once("[[").unwrap().1.split_once("]]").unwrap().0.trim().lines();
        rows.map(|row| row.replace(' ', "")).collect::<Vec<_>>().join("/")
    }

    /// On a pack whose first script ends with `script`.
    pub(super) fn editor(&self, script: &str) -> Player {
        let folder = self.0.path().join("pack");
        pack::create(&folder, "default", "Pack", &Default::default()).unwrap();
        let first = fs::read_to_string(folder.join("init.lua")).unwrap();
        fs::write(folder.join("init.lua"), first + script).unwrap();
        fs::write(self.level_file("1"), SMALL_LEVEL).unwrap();
        self.open(|_| Navigation::open(Editor::open(Sources::locate(&[spec_of(folder)]).unwrap()).unwrap()))
    }
}

impl Player {
    /// In cells from the corner of a board that is five wide.
    fn on_the_easel(&mut self, x: f32, y: f32) -> Point {
        let board = self.place_of("Board");
        Point::new(board.x, board.y) + Point::new(x, y) * (board.w / 5.0)
    }

    fn drag_on_the_easel(&mut self, from: (f32, f32), to: (f32, f32)) {
        let (from, to) = (self.on_the_easel(from.0, from.1), self.on_the_easel(to.0, to.1));
        for input in [Input::Hover(from), Input::Press(from), Input::Hover(to), Input::Release(to)] {
            self.stack.input(input);
        }
    }

    #[track_caller]
    pub(super) fn wait_for_bots_to_show(&mut self, wanted: &str) {
        eventually(|| {
            self.stack.tick(0.0);
            self.text().contains(wanted).then_some(())
        });
    }
}

#[test]
fn a_drag_paints_every_cell_on_its_way_and_is_one_step_to_undo() {
    let home = Home::new();
    let mut player = home.editor("");
    player.click("Frost");
    player.click("Mirror");
    player.drag_on_the_easel((0.5, 0.5), (0.5, 2.5));
    assert_eq!(home.drawn_board(), "?~????~/?~????~/?~????~/?????/?????");
    player.stack.input(Input::Cancel);
    assert_eq!(home.drawn_board(), "?~????~/?~????~/?????/?????/?????");
    player.commands(&[Command::Undo, Command::Undo]);
    assert_eq!(home.level_text("1"), SMALL_LEVEL);
}

#[test]
fn a_drag_along_a_line_paints_only_the_walls_on_it() {
    let home = Home::new();
    let mut player = home.editor("");
    player.click("Wall");
    player.drag_on_the_easel((0.5, 1.95), (2.5, 1.95));
    let walls = r#"edges = { { kind = "wall", side = "down", at = { { 1, 2 }, { 2, 2 }, { 3, 2 } } } }"#;
    assert!(home.level_text("1").contains(walls), "{}", home.level_text("1"));
}

#[test]
fn the_keyboard_paints_sets_and_writes() {
    let home = Home::new();
    let mut player = home.editor("");
    // From the hole to the empty cell beside it, and back to the board.
    player.commands(&[Command::Button(1), RIGHT, ENTER, DOWN, RIGHT, ENTER]);
    assert_eq!(home.drawn_board(), "?????/?.???/?????/?????/?????");
    player.commands(&[Command::Button(3), RIGHT, RIGHT, Command::Button(2), ENTER]);
    for letter in ['"', 'm', 'x', BACKSPACE, 'é'] {
        player.stack.input(Input::Text(letter));
        player.stack.input(Input::Shortcut(Command::Mute));
    }
    player.commands(&[ENTER]);
    let text = home.level_text("1");
    assert!(text.contains(r#"title = "\"mé""#) && text.contains("moves = 6"), "{text}");
    assert!(!player.stack.shell.store.settings().muted);
    player.assert_shows("1. \"mé");
}

#[test]
fn a_mods_own_gems_kinds_and_goals_are_offered() {
    let home = Home::new();
    let mut player = home.editor(
        "rules.gem('mint', { symbol = 'M', color = '#00ffaa' }) rules.floor('moss', { symbol = '_' })
        rules.goal('wander', { fields = { 'steps' }, progress = function(goal) return 0, goal.steps end })",
    );
    for brush in ["Moss", "Mint"] {
        player.click(brush);
        player.drag_on_the_easel((0.5, 0.5), (0.5, 0.5));
    }
    assert!(home.drawn_board().starts_with("M_?"));
    player.commands(&[Command::Button(3), DOWN, DOWN, LEFT]);
    player.assert_shows("Steps");
    assert!(home.level_text("1").contains(r#"{ "wander", steps = 20 }"#), "{}", home.level_text("1"));
}

#[test]
fn one_key_plays_the_level_and_comes_back_and_nothing_is_kept_of_the_game() {
    let home = Home::new();
    let mut player = home.editor("");
    player.commands(&[Command::Try]);
    player.ready();
    while player.line()["status"] == "playing" {
        player.play_first_move();
    }
    player.wait(2.0);
    player.commands(&[Command::Try]);
    player.assert_shows("Set moves and stars");
    let store = &mut player.stack.shell.store;
    assert!(store.saved_games().is_empty() && store.replays().is_empty());
}

#[test]
fn bots_rate_the_level_and_tune_it() {
    let home = Home::new();
    let mut player = home.editor("");
    player.wait_for_bots_to_show("games");
    player.assert_shows("A bot's rate");
    player.click("Set moves and stars");
    player.wait_for_bots_to_show("the bot won");
    assert!(home.level_text("1").contains("stars = {"));
}

#[test]
fn outside_edits_of_levels_and_of_rules_are_followed() {
    let home = Home::new();
    let mut player = home.editor("");
    player.edit(|| fs::write(home.level_file("1"), "return {\n  mooves = 3 }").unwrap());
    player.assert_shows("did you mean `moves`?");
    player.commands(&[Command::Try, Command::Undo, Command::Button(2), ENTER]);
    player.edit(|| fs::write(home.level_file("1"), "return { title = 'Mended' }").unwrap());
    player.commands(&[Command::Button(1)]);
    player.assert_shows("1. Mended");
    let script = "require 'plain' rules.floor('moss', { symbol = '_' }) rules.levels('levels')";
    player.edit(|| fs::write(home.0.path().join("pack/init.lua"), script).unwrap());
    player.assert_shows("Moss");
    player.assert_lacks("Frost");
}

#[test]
fn a_shipped_level_is_seen_before_it_is_copied() {
    let home = Home::new();
    let mut player = home.editor("");
    player.click("Pack");
    player.click("Start from a copy");
    player.commands(&[DOWN, DOWN]);
    assert!(!home.level_file("2").exists());
    player.commands(&[ENTER]);
    let journey = crate::script::Ruleset::load(&Sources::locate(&["journey".into()]).unwrap()).unwrap();
    assert!(home.level_text("2").contains(&journey.rules().levels[2].title));
}

#[test]
fn no_run_of_clicks_and_keys_breaks_the_editor_or_its_files() {
    use rand::prelude::*;
    let home = Home::new();
    let mut player = home.editor("");
    let mut random = SmallRng::seed_from_u64(2);
    let moves = Direction::STRAIGHT.map(Command::Move);
    let others =
        [ENTER, ENTER, Command::NextControl, Command::Secondary, Command::Undo, Command::Redo, Command::NextPage];
    let commands = [&moves[..], &others, &[1, 2, 3, 4].map(Command::Button)].concat();
    for _ in 0..600 {
        // The toolbar is left alone, since it leads out.
        let at = Point::new(random.random_range(0.0..640.0), random.random_range(45.0..480.0));
        match random.random_range(0..8) {
            0..3 => player.click_at(at),
            3 => player.stack.input(*[Input::Cancel, Input::Press(at), Input::Text('a')].choose(&mut random).unwrap()),
            _ => player.commands(&[*commands.choose(&mut random).unwrap()]),
        }
        if player.stack.is_over() {
            break;
        }
        if player.text().contains("Cancel") || !player.stack.name().ends_with("Editor") {
            player.commands(&[Command::Try, Command::Back]);
        }
    }
    let pack = crate::design::editing::OpenPack::open(Sources::locate(&[spec_of(home.0.path().join("pack"))]).unwrap());
    assert!(pack.unwrap().levels().iter().all(|level| level.lock().is_none()));
}
