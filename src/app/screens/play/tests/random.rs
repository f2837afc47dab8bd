//! Random gestures at random frames, on every shipped game.

use std::collections::BTreeMap;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::board::Direction;
use crate::engine::Status;
use crate::files;
use crate::rules::Gesture;
use crate::session::Driver;

/// Frames are this short so that a jump cannot pass for speed.
const SHORT_FRAME: f32 = 0.002;
const GESTURES: usize = 40;
/// In cells and seconds of the picture's time. Nothing falls faster, even in a late wave.
const TOP_SPEED: f32 = 170.0;
/// What a piece may cover besides, as it is eased towards the pointer.
const SLACK: f32 = 0.45;

struct Monkey {
    table: Table,
    random: Xoshiro256PlusPlus,
    /// Where each whole piece was drawn in the last frame, and the picture's time then.
    last_seen: (BTreeMap<PieceId, Point>, f64),
    overlaps: usize,
}

impl Monkey {
    fn new(table: Table, seed: u64) -> Self {
        Self { table, random: Xoshiro256PlusPlus::seed_from_u64(seed), last_seen: Default::default(), overlaps: 0 }
    }

    fn frames(&mut self, most_seconds: f32) {
        for _ in 0..self.random.random_range(0..=(most_seconds / SHORT_FRAME) as usize) {
            self.table.tick(SHORT_FRAME);
            self.look();
        }
    }

    fn look(&mut self) {
        let scene = &self.table.runner.scene;
        let title = &self.table.world().rules().title;
        let (sightings, now) = (scene.sightings(), scene.time());
        let (before, then) = &self.last_seen;
        let mut whole = BTreeMap::new();
        for seen in &sightings {
            let parts = sightings.iter().filter(|other| other.id == seen.id).count();
            assert!(parts == 1 || (parts == 2 && seen.is_partial), "{title:?}: {seen:?} is drawn twice");
            if !seen.is_partial {
                whole.insert(seen.id, seen.at);
            }
            // After a fault the picture starts afresh. In a great hurry a piece may wrap round between two frames.
            if let Some(&was) = before.get(&seen.id).filter(|_| !seen.is_partial && (0.0..0.02).contains(&(now - then)))
            {
                let reach = SLACK + TOP_SPEED * (now - then) as f32;
                assert!((seen.at - was).length() <= reach, "{title:?}: {seen:?} jumped from {was:?} at {now}");
            }
        }
        assert!(scene.moves_behind() <= 2, "{title:?}");
        let plays_ahead = self.table.world().rules().tempo.plays_ahead;
        assert!(plays_ahead || !self.table.runner.state.is_overlapping(), "{title:?} takes moves ahead of the picture");
        self.last_seen = (whole, now);
    }

    fn point(&mut self) -> Point {
        let board = self.table.runner.scene.board();
        let mut along = |side: u8| self.random.random_range(-0.2..f32::from(side) + 0.2);
        Point::new(along(board.width()), along(board.height()))
    }

    /// The way of the pointer for a move that was legal when the engine last rested.
    fn way_of(&self, legal: &Move) -> Vec<Point> {
        let mut way: Vec<Point> = legal.cells().iter().map(|&pos| self.table.world().board().center_of(pos)).collect();
        let pull = legal.direction().map(crate::view::heading).unwrap_or_default() * legal.steps().unwrap_or(1) as f32;
        match legal.rule().map(|rule| self.table.world().rules().move_rule(rule).gesture) {
            Some(Gesture::Swipe) => way = vec![Point::new(1.5, 1.5), Point::new(1.5, 1.5) + pull],
            Some(Gesture::Drag) => way.push(way[0] + pull),
            Some(Gesture::Corner) => {
                way = vec![way.iter().fold(Point::default(), |sum, &point| sum + point) * (way.len() as f32).recip()]
            }
            _ => {}
        }
        way
    }

    fn gesture(&mut self) {
        let was_busy = self.table.runner.scene.is_busy();
        let moves_before = self.table.world().moves_made();
        if self.random.random_ratio(3, 4) {
            self.table.runner.get_ready(&mut self.table.shell);
        }
        let legal = self.table.runner.attempt.game().legal_moves();
        let chosen = legal.get(self.random.random_range(0..legal.len().max(1))).cloned();
        match (self.random.random_range(0..8), chosen) {
            (0, _) => {
                let arrows = Direction::STRAIGHT.map(Command::Move);
                let keys = [&arrows[..], &[Command::Confirm, Command::Confirm, Command::Secondary]].concat();
                for _ in 0..4 {
                    self.table.keys(&[keys[self.random.random_range(0..keys.len())]]);
                    self.frames(0.02);
                }
            }
            (2.., Some(legal)) if self.way_of(&legal).is_empty() => {
                self.table.runner.play(&legal, &mut self.table.shell)
            }
            (2.., Some(legal)) => self.trace(&self.way_of(&legal)),
            _ => {
                let way = [self.point(), self.point()];
                self.trace(&way);
            }
        }
        self.overlaps += usize::from(was_busy && self.table.world().moves_made() > moves_before);
    }

    fn trace(&mut self, way: &[Point]) {
        self.table.pointer(Input::Press, way[0]);
        for &point in &way[1..] {
            self.frames(0.03);
            self.table.pointer(Input::Hover, point);
        }
        self.frames(0.03);
        self.table.pointer(Input::Release, way[way.len() - 1]);
    }

    /// A kill now would leave what has been given to the store.
    fn check_save(&mut self) {
        let attempt = &self.table.runner.attempt;
        let saved = self.table.shell.store.resume(&attempt.mode.key).map_or(0, |record| record.moves());
        let unfinished = usize::from(attempt.game().status() != Status::Playing);
        let recorded = attempt.session.record().moves();
        assert!(self.table.runner.state.is_over() || saved + unfinished == recorded, "{saved} of {recorded} saved");
    }

    fn play(&mut self) {
        for number in 0..GESTURES {
            self.gesture();
            self.frames(0.5);
            if number % 10 == 9 {
                self.check_save();
            }
        }
        self.table.input(Input::Command(Command::Back));
        self.table.rest();
    }

    fn check_the_end(&self) {
        let (scene, world) = (&self.table.runner.scene, self.table.world());
        let title = &world.rules().title;
        assert_eq!((scene.board(), scene.score()), (world.board(), world.score()), "{title:?}");
        assert!(scene.sightings().iter().all(|seen| !seen.is_lifted), "{title:?}");
        let attempt = &self.table.runner.attempt;
        let record = attempt.session.record();
        let mut again = Driver::start(Ruleset::load(&attempt.mode.sources).unwrap(), &record.start()).unwrap();
        again.resolve().unwrap();
        for entry in record.entries() {
            assert_eq!(again.play(&Move::parse(again.rules(), &entry.text).unwrap()), Ok(true), "{title:?}");
        }
        assert_eq!(again.save(), attempt.game().save(), "{title:?}");
    }
}

#[test]
fn every_shipped_game_keeps_its_record_and_its_picture_true() {
    let games = files::shipped_mods().into_iter().chain(files::examples()).filter(|listed| listed.name != "menu");
    let mut overlaps = 0;
    for (seed, listed) in (first_seed()..).zip(games) {
        let sources = Sources::locate(&[listed.spec]).unwrap();
        let levels = Ruleset::load(&sources).unwrap().rules().levels.clone();
        let ids = levels.iter().skip(seed as usize % 9).step_by(17).map(|level| Some(level.id.clone()));
        for level in ids.chain(levels.is_empty().then_some(None)) {
            let mut monkey = Monkey::new(Table::of(sources.clone(), &Start { level, ..Start::seeded(seed) }), seed);
            monkey.play();
            monkey.check_the_end();
            assert_eq!(monkey.table.runner.faults.shown(), None);
            overlaps += monkey.overlaps;
        }
    }
    assert!(overlaps > 100, "only {overlaps} moves were made ahead of the picture");
}

#[test]
fn boards_of_any_make_keep_their_record_and_their_picture_true() {
    for (seed, grid) in (first_seed()..).zip(["square", "hex", "square", "hex"]) {
        let lua = format!(
            "require 'default' for _, name in ipairs {{ 'wall', 'belt', 'chest', 'mailbox', 'flyer', 'tap' }} do
              require('default.' .. name) end
            rules.game {{ input = 'free', grid = '{grid}', edges = {{ {{ kind = 'fence', at = {{ 6, 3 }}, side = 'down' }} }},
              board = '? ? ? ? ? ? ?/? t9 = ? ? ? ?/? = = ? Rf G- ?/? ? ? ? ? ? ?/? ? ? ? ?> ?>~ ?d/? ? ? m ? ? ?d/? ? ? ? ? ? ?' }}"
        );
        let mut monkey = Monkey::new(Table::of(Sources::inline("test", &lua), &Start::seeded(seed)), seed);
        monkey.play();
        monkey.check_the_end();
        assert_eq!(monkey.table.runner.faults.shown(), None);
        assert!(monkey.overlaps > 0);
    }
}

#[test]
fn a_fault_in_the_midst_of_an_overlap_loses_only_its_own_move() {
    let lua = "require 'classic' 
        rules.on('score', 'bad', function(clear) assert(clear.gem ~= 'red', 'oops') end)";
    for seed in first_seed()..first_seed() + 3 {
        let mut monkey = Monkey::new(Table::of(Sources::inline("test", lua), &Start::seeded(seed)), seed);
        let (mut kept, mut faults) = (Vec::new(), 0);
        for _ in 0..GESTURES {
            monkey.gesture();
            monkey.frames(0.3);
            faults += usize::from(monkey.table.runner.faults.has_failed_move());
            assert!(monkey.table.moves().starts_with(&kept));
            kept = monkey.table.moves();
        }
        monkey.table.rest();
        monkey.check_the_end();
        assert!(faults > 0 && !kept.is_empty(), "{faults} faults in {} moves", kept.len());
    }
}

/// `GEMWRIGHT_TEST_SEED` tries others.
fn first_seed() -> u64 {
    std::env::var("GEMWRIGHT_TEST_SEED").map_or(1, |seed| seed.parse().unwrap())
}
