//! What is on show at this moment, and how each beat changes it.
//!
//! `events` is the other part of [`Stage`].

mod events;

use std::collections::BTreeMap;
use std::sync::Arc;

use super::acts::{Acts, Flier};
use super::appearance::Appearance;
use super::beat::{Beat, DEAL_TIME};
use super::effects::Effects;
use super::schedule::Due;
use super::traffic::Traffic;
use crate::board::{Board, Direction, Layer, PieceId, Pos, Routes};
use crate::engine::{Event, World};
use crate::language::Phrase;
use crate::rules::{HOST_SOUNDS, Keyframe, Rules};
use crate::view::{Color, palette};

pub const FADE_TIME: f32 = 0.2;
pub const EMPHASIS_TIME: f32 = 0.26;
const THEME_FADE_TIME: f32 = 0.8;
const GLOW_FADE_TIME: f32 = 0.35;
/// How long the line around a script's move stays.
const POINTED_OUTLINE_LIFE: f32 = 0.7;

/// A sound to play now.
#[derive(Clone, Debug, PartialEq)]
pub struct Cue {
    /// The rules may or may not declare a sound of this name.
    pub name: String,
    /// From 1.
    pub wave: u32,
    /// From -1, the board's left, to 1, its right.
    pub pan: f32,
}

/// Something that has left the board, and is still fading.
pub struct Remnant {
    pub appearance: Appearance,
    pub layer: Layer,
    pub pos: Pos,
    pub toward: Pos,
    /// As scripts' animations had it when it left.
    pub frame: Keyframe,
    pub age: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    /// Grows from nothing, and does not show until its age reaches 0.
    Appear,
    Swell,
    Wobble,
}

/// Light on some cells.
pub struct CellLight {
    /// A match glows, and what is pointed at has a line around it.
    pub is_match: bool,
    pub cells: Vec<Pos>,
    pub color: Color,
    pub age: f32,
    pub life: f32,
}

pub struct Stage {
    pub rules: Arc<Rules>,
    pub board: Board,
    pub routes: Routes,
    pub theme: Option<usize>,
    /// How much of the theme before still shows, as it fades from 1 to 0.
    pub old_theme: f32,
    pub score: i64,
    pub wave: u32,
    /// What a bonus round has counted the moves down to.
    pub bonus_moves: Option<u32>,
    pub traffic: Traffic,
    pub acts: Acts,
    /// The pieces of a gesture that waits for the picture to catch up.
    pub lifted: Vec<PieceId>,
    /// Why the last move was refused, and for how many more seconds that is shown.
    pub reason: Option<(Phrase, f32)>,
    /// How many times the pieces have been shifted up, since the scene last asked.
    pub shifts_up: u8,
    pub remnants: Vec<Remnant>,
    /// With its age, by cell and `Layer as u8`.
    pub emphases: BTreeMap<(Pos, u8), (Emphasis, f32)>,
    pub outlines: Vec<CellLight>,
    pub effects: Effects,
    pub glowing: bool,
    pub glow_color: Color,
    /// From 0 to 1, as the glow fades in and out.
    pub glow_strength: f32,
    /// Seconds, for what throbs. It starts again whenever the glow has faded.
    pub clock: f32,
    pub cues: Vec<Cue>,
    /// What has just been cleared or has left, for the scene to match with its goals.
    pub collected: Vec<(Appearance, Pos)>,
    /// That of the beat being played, which may be of another move than the latest wave.
    beat_wave: u32,
    /// The color of the latest match or cleared piece, for effects that name none.
    tone: Color,
}

impl Stage {
    pub fn new(world: &World) -> Self {
        Self {
            rules: world.rules().clone(),
            board: world.board().clone(),
            routes: world.routes().clone(),
            theme: world.theme(),
            old_theme: 0.0,
            score: world.score(),
            wave: 0,
            bonus_moves: None,
            traffic: Traffic::default(),
            acts: Acts::default(),
            lifted: Vec::new(),
            reason: None,
            shifts_up: 0,
            beat_wave: 0,
            remnants: Vec::new(),
            emphases: BTreeMap::new(),
            outlines: Vec::new(),
            effects: Effects::new(),
            glowing: false,
            glow_color: palette::GOLD,
            glow_strength: 0.0,
            clock: 0.0,
            cues: Vec::new(),
            collected: Vec::new(),
            tone: palette::GOLD,
        }
    }

    pub fn is_moving(&self) -> bool {
        let pieces = self.remnants.len() + self.emphases.len() + self.outlines.len();
        let travels = self.traffic.is_moving() || self.acts.is_moving();
        pieces > 0 || travels || self.effects.is_active() || self.glow_strength > 0.0 || self.old_theme > 0.0
    }

    /// A hurry moves pieces on by `seconds`, but what only flies about by no more than `unhurried`.
    pub fn advance(&mut self, seconds: f32, unhurried: f32) {
        let older = |age: &mut f32, life: f32| {
            *age += seconds;
            *age < life
        };
        self.traffic.advance(seconds);
        self.acts.advance(seconds, &self.rules);
        self.remnants.retain_mut(|remnant| older(&mut remnant.age, FADE_TIME));
        self.emphases.retain(|_, (_, age)| older(age, EMPHASIS_TIME));
        self.outlines.retain_mut(|outline| older(&mut outline.age, outline.life));
        self.effects.advance(unhurried);
        self.old_theme = (self.old_theme - seconds / THEME_FADE_TIME).max(0.0);
        self.clock = if self.glow_strength > 0.0 { self.clock + seconds } else { 0.0 };
        self.glow_strength =
            (self.glow_strength + if self.glowing { seconds } else { -seconds } / GLOW_FADE_TIME).clamp(0.0, 1.0);
    }

    /// Says whether anything may look different for it.
    pub fn play(&mut self, Due { beat, late, wave }: Due) -> bool {
        self.beat_wave = wave;
        match beat {
            Beat::Reached { theme, at_rest } => {
                self.glowing = self.glowing && !at_rest;
                let is_new_theme = self.theme != theme;
                self.theme = theme;
                return is_new_theme;
            }
            Beat::Adopt(rules) => self.rules = rules,
            Beat::Show(Event::Fired(_) | Event::Refilled) => return false,
            Beat::Show(event) => self.show(&event, None),
            Beat::Gather(event, into) => self.show(&event, Some(into)),
            Beat::Bolt(from, to, color) => {
                self.effects.bolt(
                    self.board.center_of(from),
                    self.board.center_of(to),
                    color.map_or(self.tone, Color::from),
                );
            }
            Beat::Fly(flight, time) => self.acts.fly(Flier { flight: *flight, age: late, time }),
            Beat::Travel(departure) => {
                for &(pos, cell) in &departure.arrivals {
                    self.board.set(pos, cell);
                    // What appears in a cell is not what arrives there.
                    self.emphases.retain(|key, (emphasis, _)| key.0 != pos || *emphasis != Emphasis::Appear);
                }
                let rises = departure.rides.iter().any(|ride| ride.rail.direction == Some(Direction::Up));
                self.shifts_up = self.shifts_up.saturating_add(rises.into());
                self.traffic.depart(departure, late);
            }
            Beat::Release => self.lifted.clear(),
            Beat::Point(cells) => self.outlines.push(CellLight {
                is_match: false,
                cells,
                color: palette::BAD,
                age: 0.0,
                life: POINTED_OUTLINE_LIFE,
            }),
            Beat::Wobble(cells) => {
                for pos in cells {
                    self.emphasise(pos, Layer::Piece, Emphasis::Wobble);
                }
            }
            Beat::Sound(name, pos) => {
                debug_assert!(HOST_SOUNDS.contains(&name));
                self.cue(Some(name), pos);
            }
        }
        true
    }

    /// Makes the pieces appear in a sweep from the top left, except those that look as they did on `old`.
    pub fn deal(&mut self, old: Option<&Board>) {
        let diagonal = f32::from(self.board.width()) + f32::from(self.board.height());
        for pos in self.board.positions() {
            let was = old.filter(|old| old.contains(pos)).and_then(|old| Appearance::of(&old[pos], Layer::Piece));
            if Appearance::of(&self.board[pos], Layer::Piece) != was {
                let delay = f32::from(pos.x + pos.y) / diagonal * (DEAL_TIME - EMPHASIS_TIME / 2.0);
                self.emphases.insert((pos, Layer::Piece as u8), (Emphasis::Appear, -delay));
            }
        }
    }

    fn emphasise(&mut self, pos: Pos, layer: Layer, emphasis: Emphasis) {
        self.emphases.insert((pos, layer as u8), (emphasis, 0.0));
    }

    fn cue(&mut self, name: Option<&str>, pos: Option<Pos>) {
        // Nobody may be taking them, and no ear could tell so many apart.
        const MOST_CUES: usize = 32;
        let Some(name) = name else { return };
        if self.cues.len() >= MOST_CUES || self.cues.iter().any(|cue| cue.name == name) {
            return;
        }
        let pan =
            pos.map_or(0.0, |pos| (self.board.center_of(pos).x / self.board.extent().x * 2.0 - 1.0).clamp(-1.0, 1.0));
        self.cues.push(Cue { name: name.to_owned(), wave: self.beat_wave.max(1), pan });
    }
}
