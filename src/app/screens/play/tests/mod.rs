//! A game's runner, driven by input frame by frame, with the picture open to view.

mod ahead;
mod gestures;
mod hexagons;
mod random;
mod time;

use tempfile::TempDir;

use super::attempt::Attempt;
use super::edits::LiveEdits;
use super::gestures::take_input;
use super::runner::Runner;
use crate::app::screens::showing;
use crate::app::shell::Shell;
use crate::audio::{Audio, SoundThread};
use crate::board::{PieceId, Pos};
use crate::engine::{Move, Start, World};
use crate::files::Sources;
use crate::platform::{Command, Input};
use crate::script::Ruleset;
use crate::session::Session;
use crate::store::Store;
use crate::view::{Point, Rect};

const FRAME: f32 = 1.0 / 60.0;

fn center_of(pos: Pos) -> Point {
    crate::board::Tiling::Square.center_of(pos)
}

/// Counted from 1.
fn cell(x: u8, y: u8) -> Pos {
    Pos::new(x - 1, y - 1)
}

struct Table {
    runner: Runner,
    shell: Shell,
    speaker: SoundThread,
    _home: TempDir,
}

impl Table {
    /// Once the board is ready.
    fn of(sources: Sources, start: &Start) -> Self {
        let home = tempfile::tempdir().unwrap();
        let (audio, speaker) = Audio::prepare();
        let mut shell = Shell::new(Store::open(Some(home.path().into())), audio);
        shell.window = Rect::new(0.0, 0.0, 1280.0, 800.0);
        let session = Session::start(Ruleset::load(&sources).unwrap(), start).unwrap();
        let runner = Runner::new(Attempt::new(session, sources), LiveEdits::default());
        let skin = showing::skin(&runner.scene, &runner.attempt.mode);
        shell.sounds.follow(&skin, &shell.menu, shell.store.settings());
        let mut table = Self { runner, shell, speaker, _home: home };
        table.rest();
        table
    }

    fn shipped(name: &str, seed: u64) -> Self {
        Self::of(Sources::locate(&[name.into()]).unwrap(), &Start::seeded(seed))
    }

    /// `plain` with more Lua on top, on a board of its own.
    fn plain(lua: &str, board: &str, refill: &str) -> Self {
        let start = Start { board: Some(board.into()), refill: Some(refill.into()), ..Start::seeded(1) };
        Self::of(Sources::inline("test", &format!("require 'plain'\n{lua}")), &start)
    }

    fn world(&self) -> &World {
        self.runner.attempt.game().world()
    }

    fn board(&self) -> String {
        self.world().rules().legend.write_board(self.world().board()).join("/").replace(' ', "")
    }

    /// Those of the record, without waits.
    fn moves(&self) -> Vec<String> {
        let entries = self.runner.attempt.session.record().entries();
        entries.filter(|entry| !entry.is_wait()).map(|entry| entry.text.to_string()).collect()
    }

    fn tick(&mut self, seconds: f32) {
        self.runner.tick(seconds, &mut self.shell);
    }

    fn wait(&mut self, seconds: f32) {
        for _ in 0..(seconds / FRAME).round() as usize {
            self.tick(FRAME);
        }
    }

    /// Returns the seconds that it took.
    #[track_caller]
    fn until(&mut self, mut is_so: impl FnMut(&Self) -> bool) -> f32 {
        let mut frames: u16 = 0;
        while !is_so(self) {
            self.tick(FRAME);
            frames += 1;
            assert!(frames < 10_000, "it never came to that");
        }
        f32::from(frames) * FRAME
    }

    #[track_caller]
    fn rest(&mut self) -> f32 {
        self.until(|table| table.runner.state.is_ready() || table.runner.state.is_over())
    }

    fn input(&mut self, input: Input) {
        if let Input::Command(_) | Input::Press(_) = input {
            self.shell.by_keyboard = matches!(input, Input::Command(_));
        }
        take_input(&mut self.runner, input, true, &mut self.shell);
    }

    fn keys(&mut self, commands: &[Command]) {
        for &command in commands {
            self.input(Input::Command(command));
            self.input(Input::KeyUp(command));
        }
    }

    /// `at` is in cells from the board's corner.
    fn pointer(&mut self, input: fn(Point) -> Input, at: Point) {
        let layout = self.runner.scene.layout(self.shell.window);
        self.input(input(Point::new(layout.board.x, layout.board.y) + at * layout.cell));
    }

    fn stroke(&mut self, points: &[Point]) {
        self.pointer(Input::Press, points[0]);
        for &point in &points[1..] {
            self.pointer(Input::Hover, point);
        }
        self.pointer(Input::Release, points[points.len() - 1]);
    }

    fn drag(&mut self, from: Pos, to: Pos) {
        self.stroke(&[center_of(from), center_of(to)]);
    }

    fn play(&mut self, text: &str) {
        let played = Move::parse(self.world().rules(), text).unwrap();
        self.runner.play(&played, &mut self.shell);
    }

    fn seen_in(&self, pos: Pos) -> PieceId {
        self.runner.scene.board()[pos].piece.unwrap().id
    }

    fn drawn_at(&self, id: PieceId) -> Vec<Point> {
        self.runner.scene.sightings().iter().filter(|seen| seen.id == id).map(|seen| seen.at).collect()
    }

    fn is_lifted(&self, id: PieceId) -> bool {
        self.runner.scene.sightings().iter().any(|seen| seen.id == id && seen.is_lifted)
    }

    fn has_heard(&self, file: &str) -> bool {
        let is_it = |command| matches!(command, crate::audio::AudioCommand::Play(clip, _) if clip.name.contains(file));
        self.speaker.commands.try_iter().any(is_it)
    }
}
