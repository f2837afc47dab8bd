//! What is on show at this moment, and how each beat changes it.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::acts::{Act, Acts, Flier};
use super::appearance::{Appearance, gem_color};
use super::beat::{Beat, DEAL_TIME};
use super::clears::OUTLINE_TIME;
use super::effects::{EffectKind, Effects, Sparks};
use super::schedule::Due;
use super::traffic::Traffic;
use crate::board::{Board, Cell, Direction, Layer, PieceId, Pos, Routes, Seam, Tile};
use crate::engine::{Award, Event, Flight, Fx, Status, World};
use crate::language::{Phrase, tr};
use crate::rules::{HOST_SOUNDS, Rgb, Rules};
use crate::view::{Color, Point, palette};

pub const FADE_TIME: f32 = 0.2;
pub const EMPHASIS_TIME: f32 = 0.26;
const REASON_TIME: f32 = 2.5;
/// For a flight that nothing waits for.
const FLIGHT_TIME: f32 = 0.5;
const THEME_FADE_TIME: f32 = 0.8;
const GLOW_FADE_TIME: f32 = 0.35;
/// How long the glow of a match, and the line around a script's move, stay.
const MATCH_OUTLINE_LIFE: f32 = OUTLINE_TIME * 2.6;
const POINTED_OUTLINE_LIFE: f32 = 0.7;

const DAMAGE_SHARDS: usize = 5;
const CLEAR_SHARDS: usize = 7;
const CLEAR_SPARKS: Sparks = Sparks { count: 2, reach: 0.9 };
const CHANGE_SPARKS: Sparks = Sparks { count: 3, reach: 0.7 };
const MADE_SPARKS: Sparks = Sparks { count: 8, reach: 1.2 };
const MADE_BURST_RADIUS: f32 = 0.85;
const EXIT_SPARKS: Sparks = Sparks { count: 14, reach: 1.5 };
/// A win sets off so many fireworks.
const FIREWORKS: usize = 8;
const FIREWORK_SHARDS: usize = 14;
const FIREWORK_SPARKS: Sparks = Sparks { count: 12, reach: 2.4 };
/// A script's burst is drawn this much wider than it says, in cells. Its sparks' reach is a multiple of that radius.
const BURST_MARGIN: f32 = 0.7;
const WIDEST_BURST: f32 = 32.0;
const BURST_SPARKS: Sparks = Sparks { count: 14, reach: 1.2 };
/// In cells: the weakest shake, and what the strongest adds to it.
const LEAST_SHAKE: f32 = 0.04;
const SHAKE_RANGE: f32 = 0.14;
/// The height of floating letters, in cells. Points grow a step for each wave, and each cell past a plain match.
const TEXT_SIZE: f32 = 0.4;
const POINTS_SIZE: f32 = 0.44;
const POINTS_GROWTH: f32 = 0.025;
const MOST_GROWTH_STEPS: f32 = 7.0;
const PLAIN_MATCH: f32 = 3.0;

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
pub struct Outline {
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
    pub outlines: Vec<Outline>,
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
            Beat::Point(cells) => self.outlines.push(Outline {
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

    fn show(&mut self, event: &Event, into: Option<Pos>) {
        let rules = self.rules.clone();
        let kind = |tile: Tile| rules.kinds.get(tile.kind.index());
        match *event {
            Event::Move(_) => {
                self.wave = 0;
                self.reason = None;
            }
            Event::Wave(wave) => self.wave = wave,
            Event::Refused(_, ref why) => self.reason = why.reason().map(|reason| (reason.clone(), REASON_TIME)),
            Event::SlidIn { pos, .. } => self.emphasise(pos, Layer::Piece, Emphasis::Appear),
            Event::Matched { gem, ref cells, .. } => {
                self.tone = gem_color(&rules, gem).unwrap_or(palette::GOLD);
                self.outlines.push(Outline {
                    is_match: true,
                    cells: cells.clone(),
                    color: self.tone,
                    age: 0.0,
                    life: MATCH_OUTLINE_LIFE,
                });
            }
            Event::Scored(ref award) => self.award(award),
            Event::Damaged { pos, layer, tile } => {
                self.effects.shards(
                    self.middle_of(pos, tile),
                    Appearance { tile, gem: None }.color(&rules),
                    DAMAGE_SHARDS,
                );
                self.emphasise(pos, layer, Emphasis::Wobble);
                self.cue(kind(tile).and_then(|kind| kind.hit_sound.as_deref()), Some(pos));
            }
            Event::Cleared { pos, layer, tile, gem, .. } => {
                let appearance = Appearance { tile, gem };
                let at = self.middle_of(pos, tile);
                let color = appearance.color(&rules);
                self.collected.push((appearance, pos));
                self.fade(Remnant { appearance, layer, pos, toward: into.unwrap_or(pos), age: 0.0 });
                if into.is_none() {
                    let [columns, rows] = appearance.traits(&rules).size();
                    self.effects.shards(at, color, CLEAR_SHARDS * usize::from(columns * rows));
                }
                if layer == Layer::Piece {
                    self.tone = color;
                    self.effects.add(EffectKind::Flash, at, color);
                    self.effects.sparks(at, color, CLEAR_SPARKS);
                }
                self.cue(kind(tile).and_then(|kind| kind.sound.as_deref()), Some(pos));
            }
            Event::Made { pos, piece } => {
                let color = Appearance { tile: piece.tile(), gem: piece.gem }.color(&rules);
                self.emphasise(pos, Layer::Piece, Emphasis::Appear);
                self.effects.add(EffectKind::Burst { radius: MADE_BURST_RADIUS }, self.board.center_of(pos), color);
                self.effects.sparks(self.board.center_of(pos), color, MADE_SPARKS);
            }
            Event::Changed { pos, cell } => self.change(pos, cell),
            Event::Edged { seam, old, new, is_hit } => self.change_edge(seam, old, new.map(|edge| edge.tile), is_hit),
            Event::Exited { pos, piece } => {
                self.collected.push((Appearance { tile: piece.tile(), gem: piece.gem }, pos));
                self.effects.sparks(self.board.center_of(pos), palette::GOLD, EXIT_SPARKS);
                // The board that came with the fall is already without it, and its cell may hold another.
                return self.cue(kind(piece.tile()).and_then(|kind| kind.sound.as_deref()), Some(pos));
            }
            Event::Replaced(ref board) => {
                let old = std::mem::replace(&mut self.board, Board::clone(board));
                self.traffic = Traffic::default();
                self.deal(Some(&old));
            }
            Event::Rerouted(ref routes) => self.routes.clone_from(routes),
            Event::Theme(theme) if theme != self.theme => (self.theme, self.old_theme) = (theme, 1.0),
            Event::Decided(Status::Won) => self.celebrate(),
            Event::DeadBoard => self.effects.call_out(tr!("No moves left"), palette::MUTED),
            Event::Fx(ref fx) => self.fx(fx),
            _ => {}
        }
        event.apply(&mut self.board);
    }

    fn celebrate(&mut self) {
        for gem in self.rules.gems.iter().cycle().take(FIREWORKS) {
            let extent = self.board.extent();
            let [x, y] = [extent.x, extent.y].map(|side| self.effects.between(0.5, side - 0.5));
            self.effects.shards(Point::new(x, y), gem.color.into(), FIREWORK_SHARDS);
            self.effects.sparks(Point::new(x, y), gem.color.into(), FIREWORK_SPARKS);
        }
    }

    fn change(&mut self, pos: Pos, new: Cell) {
        for layer in Layer::ALL {
            match (Appearance::of(&self.board[pos], layer), Appearance::of(&new, layer)) {
                (Some(appearance), None) => self.fade(Remnant { appearance, layer, pos, toward: pos, age: 0.0 }),
                (Some(old), Some(new)) if old == new => {}
                (Some(old), Some(new)) if old.tile.kind == new.tile.kind => self.emphasise(pos, layer, Emphasis::Swell),
                (old, Some(new)) => {
                    let keeps_its_gem = new.gem.is_some() && old.is_some_and(|old| old.gem == new.gem);
                    self.emphasise(pos, layer, if keeps_its_gem { Emphasis::Swell } else { Emphasis::Appear });
                    self.effects.sparks(self.board.center_of(pos), new.color(&self.rules), CHANGE_SPARKS);
                }
                (None, None) => {}
            }
        }
    }

    fn change_edge(&mut self, seam: Seam, old: Option<Tile>, new: Option<Tile>, is_hit: bool) {
        let Some(tile) = new.or(old) else { return };
        let (rules, appearance) = (self.rules.clone(), Appearance { tile, gem: None });
        let (at, color) = (self.board.tiling().seam_point(seam), appearance.color(&rules));
        if !is_hit {
            return self.effects.sparks(at, color, CHANGE_SPARKS);
        }
        self.effects.shards(at, color, if new.is_some() { DAMAGE_SHARDS } else { CLEAR_SHARDS });
        self.collected.extend(new.is_none().then_some((appearance, seam.0)));
        let kind = rules.kinds.get(tile.kind.index());
        self.cue(kind.and_then(|it| if new.is_some() { &it.hit_sound } else { &it.sound }.as_deref()), Some(seam.0));
    }

    fn middle_of(&self, pos: Pos, tile: Tile) -> Point {
        let center = self.board.center_of(pos);
        center + self.board.tiling().to_middle(center, Appearance { tile, gem: None }.traits(&self.rules))
    }

    fn award(&mut self, award: &Award) {
        self.score = self.score.saturating_add(award.points);
        if award.points == 0 || award.cells.is_empty() {
            return;
        }
        let sum = award.cells.iter().fold(Point::default(), |sum, &pos| sum + self.board.center_of(pos));
        let first =
            award.cells.iter().filter(|&&pos| self.board.contains(pos)).find_map(|&pos| self.board[pos].piece?.gem);
        let color = gem_color(&self.rules, first).filter(|_| award.for_match).unwrap_or(palette::GOLD);
        let steps = award.cells.len() as f32 - PLAIN_MATCH + self.beat_wave as f32;
        let size = POINTS_SIZE + POINTS_GROWTH * steps.clamp(0.0, MOST_GROWTH_STEPS);
        let at = sum * (1.0 / award.cells.len() as f32);
        self.effects.float(award.points.into(), at, size, color, Some(award.points).filter(|_| !award.for_match));
    }

    fn fx(&mut self, fx: &Fx) {
        let tone = |color: Option<Rgb>| color.map_or(self.tone, Color::from);
        let gold = |color: Option<Rgb>| color.map_or(palette::GOLD, Color::from);
        match *fx {
            Fx::MovesLeft(moves) => self.bonus_moves = Some(moves),
            Fx::Sound(index) => self.cue(self.rules.clone().sounds.get(index).map(|sound| &*sound.name), None),
            Fx::Text { ref text, at: Some(at), color } => {
                self.effects.float(text.clone(), self.board.center_of(at), TEXT_SIZE, gold(color), None)
            }
            Fx::Text { ref text, at: None, color } => self.effects.call_out(text.clone(), gold(color)),
            Fx::Beam { from, to, color } => {
                self.effects.add(
                    EffectKind::Beam { to: self.board.center_of(to) },
                    self.board.center_of(from),
                    tone(color),
                );
            }
            Fx::Burst { at, radius, color } => {
                let radius = radius.clamp(0.0, WIDEST_BURST) + BURST_MARGIN;
                let color = tone(color);
                self.effects.add(EffectKind::Burst { radius }, self.board.center_of(at), color);
                self.effects.add(EffectKind::Notable, self.board.center_of(at), color);
                self.effects.sparks(
                    self.board.center_of(at),
                    color,
                    Sparks { reach: radius * BURST_SPARKS.reach, ..BURST_SPARKS },
                );
            }
            Fx::Shake(strength) => self.effects.shake(LEAST_SHAKE + SHAKE_RANGE * strength.clamp(0.0, 1.0)),
            Fx::Fly(ref flight) => self.acts.fly(Flier { flight: Flight::clone(flight), age: 0.0, time: FLIGHT_TIME }),
            Fx::Animate { animation, at } if !self.effects.reduced_motion => {
                self.acts.play(Act { animation, at, age: 0.0 });
            }
            Fx::Animate { .. } | Fx::Pause(_) => {}
            Fx::Glow(color) => {
                self.glowing = color.is_some();
                self.glow_color = color.map_or(self.glow_color, Color::from);
            }
        }
    }

    /// A cell has one remnant in a layer, however often scripts fill and empty it.
    fn fade(&mut self, remnant: Remnant) {
        self.remnants.retain(|old| (old.pos, old.layer) != (remnant.pos, remnant.layer));
        self.remnants.push(remnant);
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
