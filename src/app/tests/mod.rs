//! The screens, driven as a player would drive them, with no window and no sound device.

mod editor;
mod endings;
mod languages;
mod made_up_language;
mod map;
#[cfg(target_os = "linux")]
mod memory;
mod menus;
mod mods;
mod pads;
mod playing;
mod profiles;
mod scripts;
mod trail;
mod trees;
mod wording;

use std::cell::RefCell;
use std::rc::Rc;

use serde_json::Value;
use tempfile::TempDir;

use super::launch::{Opening, begin_play};
use super::screen::Navigation;
use super::screens::Title;
use super::shell::Shell;
use super::stack::ScreenStack;
use super::watch::REPORTS;
use crate::audio::{self, Audio, SoundThread};
use crate::board::Direction;
use crate::engine::Start;
use crate::files::Sources;
use crate::platform::{Command, Input};
use crate::store::Store;
use crate::view::{Point, Rect};

const FRAME: f32 = 1.0 / 60.0;
const ENTER: Command = Command::Confirm;
const LEFT: Command = Command::Move(Direction::Left);
const RIGHT: Command = Command::Move(Direction::Right);
const DOWN: Command = Command::Move(Direction::Down);

/// Counted from 1.
type Cell = (u8, u8);

/// The folder of one player's data and mods, which outlasts a run of the game.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// Saves `plain` with `script` on top as a mod, and gives its path.
    fn write(&self, script: &str) -> String {
        let path = self.0.path().join("mine.lua");
        std::fs::write(&path, format!("require 'plain'\n{script}")).unwrap();
        path.display().to_string()
    }

    fn open(&self, begin: impl FnOnce(&mut Shell) -> Navigation) -> Player {
        let (audio, speaker) = Audio::prepare();
        let trace = Rc::new(RefCell::new(Vec::new()));
        let mut shell = Shell::new(Store::open(Some(self.0.path().join("data"))), audio);
        let lines = trace.clone();
        shell.trace = Some(Box::new(move |line| lines.borrow_mut().push(line)));
        shell.window_is_adjustable = true;
        shell.language = crate::language::LanguageTag::ENGLISH;
        let first = begin(&mut shell);
        Player { stack: ScreenStack::new(shell, first, (640, 480)), speaker, trace }
    }

    fn title(&self) -> Player {
        self.open(|_| Navigation::open(Title::default()))
    }

    /// As `gemwright play`, once the board is ready.
    fn play(&self, spec: &str, start: Start) -> Player {
        let opening = Opening::New(Sources::locate(&[spec.into()]).unwrap(), Box::new(|_, _| Ok(start)));
        let mut player = self.open(|shell| begin_play(opening, shell).unwrap());
        player.ready();
        player
    }

    fn play_script(&self, script: &str) -> Player {
        self.play(&self.write(script), Start::seeded(7))
    }
}

struct Player {
    stack: ScreenStack,
    speaker: SoundThread,
    trace: Rc<RefCell<Vec<Value>>>,
}

/// As closing the window does.
impl Drop for Player {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.stack.close();
        }
    }
}

impl Player {
    fn wait(&mut self, seconds: f32) {
        for _ in 0..(seconds / FRAME).round() as usize {
            self.stack.tick(FRAME);
        }
    }

    /// Makes an edit, and lets no time pass in the game until it has heard of it.
    #[track_caller]
    fn edit<T>(&mut self, save: impl FnOnce() -> T) -> T {
        let reports = REPORTS.get();
        let saved = save();
        super::watch::eventually(|| {
            self.stack.tick(0.0);
            (REPORTS.get() > reports).then_some(())
        });
        saved
    }

    /// Waits for the next line of the trace, doing `each_frame` meanwhile.
    #[track_caller]
    fn ready_despite(&mut self, mut each_frame: impl FnMut(&mut Self)) -> Value {
        let lines = self.lines();
        let mut frames = 0;
        while self.lines() == lines {
            each_frame(self);
            self.stack.tick(FRAME);
            frames += 1;
            assert!(frames < 10_000, "input is stuck on {:?}", self.stack.words());
        }
        self.line()
    }

    #[track_caller]
    fn ready(&mut self) -> Value {
        self.ready_despite(|_| {})
    }

    fn lines(&self) -> usize {
        self.trace.borrow().len()
    }

    fn line(&self) -> Value {
        self.trace.borrow().last().unwrap().clone()
    }

    fn commands(&mut self, commands: &[Command]) {
        for &command in commands {
            self.stack.input(Input::Command(command));
        }
    }

    fn click_at(&mut self, point: Point) {
        for input in [Input::Hover, Input::Press, Input::Release] {
            self.stack.input(input(point));
        }
    }

    /// Clicks the last text on the screen that starts with `label`.
    #[track_caller]
    fn click(&mut self, label: &str) {
        let words = self.stack.words();
        let found =
            words.iter().rfind(|(text, _)| text == label).or(words.iter().rfind(|(text, _)| text.starts_with(label)));
        self.click_at(found.unwrap_or_else(|| panic!("no `{label}` in {words:?}")).1.center());
    }

    fn view(&self, key: &str) -> f32 {
        self.line()["view"][key].as_f64().unwrap() as f32
    }

    fn middle_of(&self, (x, y): Cell) -> Point {
        Point::new(self.view("x"), self.view("y"))
            + Point::new(f32::from(x) - 0.5, f32::from(y) - 0.5) * self.view("cell")
    }

    fn click_cells(&mut self, cells: &[Cell]) {
        for &cell in cells {
            self.click_at(self.middle_of(cell));
        }
    }

    /// The cells of the first legal move.
    fn first_move(&self) -> Vec<Cell> {
        let line = self.line();
        let cells = line["legal_moves"][0].as_str().unwrap().split(' ').filter_map(|part| part.split_once(','));
        cells.map(|(x, y)| (x.parse().unwrap(), y.parse().unwrap())).collect()
    }

    #[track_caller]
    fn play_first_move(&mut self) -> Value {
        self.click_cells(&self.first_move());
        self.ready()
    }

    /// All text on the screen, notices included.
    fn text(&mut self) -> String {
        let words = self.stack.words().into_iter().map(|(text, _)| text);
        words.chain(self.stack.shell.notices.texts()).collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    fn assert_shows(&mut self, wanted: &str) {
        let text = self.text();
        assert!(text.contains(wanted), "no `{wanted}` in:\n{text}");
    }

    #[track_caller]
    fn assert_lacks(&mut self, unwanted: &str) {
        let text = self.text();
        assert!(!text.contains(unwanted), "`{unwanted}` in:\n{text}");
    }

    /// Of the last text that is exactly this.
    #[track_caller]
    fn place_of(&mut self, text: &str) -> Rect {
        let words = self.stack.words();
        words.iter().rfind(|(words, _)| words == text).unwrap_or_else(|| panic!("no `{text}` in {words:?}")).1
    }

    /// Plays a last move, and waits until the result takes input.
    fn finish(&mut self, cells: &[Cell]) {
        self.click_cells(cells);
        self.ready();
        self.wait(2.0);
    }

    fn pixels(&mut self) -> Vec<u32> {
        self.stack.draw();
        self.stack.canvas().pixels().to_vec()
    }

    /// The effects played since the last call, each as its file and its pitch.
    fn heard(&self) -> Vec<(String, f32)> {
        let effect = |command| match command {
            audio::AudioCommand::Play(clip, tone) => Some((clip.name.to_string(), tone.pitch)),
            _ => None,
        };
        self.speaker.commands.try_iter().filter_map(effect).collect()
    }
}

/// What a line of the trace says of the game itself.
fn state(line: &Value) -> [Value; 4] {
    ["board", "score", "legal_moves", "moves"].map(|key| line[key].clone())
}

/// Three levels, each won by swapping 3,1 down, and lost by swapping 3,4 down. Nothing falls in.
const TRAIL: &str = "
rules.game { title = 'Trail', refill = false, board = 'RRG/GBR/###/YYP/PBY', moves = 1, goals = { 'red' } }
rules.goal('red', { label = 'Rubies', progress = function() return game.cleared('gem', 'red'), 3 end })
rules.level('a', { title = 'Gate', chapter = 'Low', hint = 'Line up the rubies.', stars = { 10, 30, 90 } })
rules.level('b', { title = 'Ford', chapter = 'Low' })
rules.level('c', { title = 'Peak', chapter = 'High' })";
const WIN: [Cell; 2] = [(3, 1), (3, 2)];
const LOSE: [Cell; 2] = [(3, 4), (3, 5)];
