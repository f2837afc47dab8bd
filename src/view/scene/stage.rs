//! What is on show at this moment, and how each beat changes it.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Cue;
use super::clears::OUTLINE_TIME;
use super::effects::{Effects, Shape};
use super::timeline::{Beat, DEAL_TIME};
use super::track::{BOUNCE_TIME, Track};
use crate::board::{Board, Cell, GemId, Layer, PieceId, Pos, Routes, Tile};
use crate::engine::{Award, Event, Fx, Status, World};
use crate::rules::{HOST_SOUNDS, Rgb, Rules};
use crate::view::layout::center_of;
use crate::view::{Color, Point, palette};
use crate::wording::grouped;

pub const GHOST_TIME: f32 = 0.2;
pub const PULSE_TIME: f32 = 0.26;
const THEME_FADE_TIME: f32 = 0.8;
const GLOW_FADE_TIME: f32 = 0.35;
/// A kind with no colour of its own breaks into this.
const DUST: Color = Color::hex(0xc9c4d6);

/// All that decides how a floor, a piece or a cover looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub tile: Tile,
    pub gem: Option<GemId>,
}

impl Look {
    pub fn of(cell: &Cell, layer: Layer) -> Option<Self> {
        let gem = cell.piece.filter(|_| layer == Layer::Piece).and_then(|piece| piece.gem);
        Some(Self { tile: cell.tile(layer)?, gem })
    }

    /// Ids may be stale for a moment while edited rules are adopted, so none is trusted here.
    pub fn color(self, rules: &Rules) -> Color {
        let kind = rules.kinds.get(self.tile.kind.index()).and_then(|kind| kind.color);
        gem_color(rules, self.gem).or(kind.map(Color::from)).unwrap_or(DUST)
    }
}

fn gem_color(rules: &Rules, gem: Option<GemId>) -> Option<Color> {
    Some(rules.gems.get(gem?.index())?.color.into())
}

impl From<Rgb> for Color {
    fn from(Rgb(r, g, b): Rgb) -> Self {
        Self { r, g, b, a: 255 }
    }
}

/// Something that has left the board, and is still fading.
pub struct Ghost {
    pub look: Look,
    pub layer: Layer,
    pub pos: Pos,
    pub toward: Pos,
    pub age: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pulse {
    /// Grows from nothing, and does not show until its age reaches 0.
    Appear,
    Swell,
    Wobble,
}

/// A line around some cells.
pub struct Outline {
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
    /// The pieces that are on their way, with the age of each track.
    pub travelling: BTreeMap<PieceId, (Track, f32)>,
    pub ghosts: Vec<Ghost>,
    /// With its age, by cell and `Layer as u8`.
    pub pulses: BTreeMap<(Pos, u8), (Pulse, f32)>,
    pub outlines: Vec<Outline>,
    pub effects: Effects,
    pub glowing: bool,
    /// The colour of the glow, and its strength as it fades in and out.
    pub glow: (Color, f32),
    /// Seconds, for what throbs. It starts again whenever the glow has faded.
    pub clock: f32,
    pub cues: Vec<Cue>,
    /// What has just been cleared or has left, for the scene to match with its goals.
    pub collected: Vec<(Look, Pos)>,
    /// The colour of the latest match or cleared piece, for effects that name none.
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
            travelling: BTreeMap::new(),
            ghosts: Vec::new(),
            pulses: BTreeMap::new(),
            outlines: Vec::new(),
            effects: Effects::new(),
            glowing: false,
            glow: (palette::GOLD, 0.0),
            clock: 0.0,
            cues: Vec::new(),
            collected: Vec::new(),
            tone: palette::GOLD,
        }
    }

    pub fn is_moving(&self) -> bool {
        let pieces = self.travelling.len() + self.ghosts.len() + self.pulses.len() + self.outlines.len();
        pieces > 0 || self.effects.is_active() || self.glow.1 > 0.0 || self.old_theme > 0.0
    }

    pub fn advance(&mut self, seconds: f32) {
        let older = |age: &mut f32, life: f32| {
            *age += seconds;
            *age < life
        };
        self.travelling.retain(|_, (track, age)| older(age, track.end() + BOUNCE_TIME));
        self.ghosts.retain_mut(|ghost| older(&mut ghost.age, GHOST_TIME));
        self.pulses.retain(|_, (_, age)| older(age, PULSE_TIME));
        self.outlines.retain_mut(|outline| older(&mut outline.age, outline.life));
        self.effects.advance(seconds);
        self.old_theme = (self.old_theme - seconds / THEME_FADE_TIME).max(0.0);
        self.clock = if self.glow.1 > 0.0 { self.clock + seconds } else { 0.0 };
        self.glow.1 = (self.glow.1 + if self.glowing { seconds } else { -seconds } / GLOW_FADE_TIME).clamp(0.0, 1.0);
    }

    /// Plays a beat that was due `late` seconds ago. Says whether anything may look different for it.
    pub fn play(&mut self, beat: Beat, late: f32) -> bool {
        match beat {
            Beat::Reached { score, theme, at_rest } => {
                (self.score, self.glowing) = (score, self.glowing && !at_rest);
                return std::mem::replace(&mut self.theme, theme) != theme;
            }
            Beat::Adopt(rules) => self.rules = rules,
            Beat::Show(event) => self.show(&event, None),
            Beat::Gather(event, into) => self.show(&event, Some(into)),
            Beat::Bolt(from, to, color) => {
                self.effects.bolt(center_of(from), center_of(to), color.map_or(self.tone, Color::from));
            }
            Beat::Travel(tracks, board) => {
                self.board = *board;
                self.pulses.retain(|_, (pulse, _)| *pulse != Pulse::Appear);
                self.travelling.extend(tracks.into_iter().map(|track| (track.piece.id, (track, late))));
            }
            Beat::Point(cells) => self.outlines.push(Outline { cells, color: palette::BAD, age: 0.0, life: 0.7 }),
            Beat::Wobble(cells) => cells.into_iter().for_each(|pos| self.pulse(pos, Layer::Piece, Pulse::Wobble)),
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
            let was = old.filter(|old| old.contains(pos)).and_then(|old| Look::of(&old[pos], Layer::Piece));
            if Look::of(&self.board[pos], Layer::Piece) != was {
                let delay = f32::from(pos.x + pos.y) / diagonal * (DEAL_TIME - PULSE_TIME / 2.0);
                self.pulses.insert((pos, Layer::Piece as u8), (Pulse::Appear, -delay));
            }
        }
    }

    fn show(&mut self, event: &Event, into: Option<Pos>) {
        let rules = self.rules.clone();
        let kind = |tile: Tile| rules.kinds.get(tile.kind.index());
        match *event {
            Event::Move(_) => self.wave = 0,
            Event::Wave(wave) => self.wave = wave,
            Event::Matched { gem, ref cells, .. } => {
                self.tone = gem_color(&rules, gem).unwrap_or(palette::GOLD);
                self.outlines.push(Outline {
                    cells: cells.clone(),
                    color: self.tone,
                    age: 0.0,
                    life: OUTLINE_TIME * 2.6,
                });
            }
            Event::Scored(ref award) => self.award(award),
            Event::Damaged { pos, layer, tile } => {
                self.effects.shards(center_of(pos), Look { tile, gem: None }.color(&rules), 5);
                self.pulse(pos, layer, Pulse::Wobble);
                self.cue(kind(tile).and_then(|kind| kind.hit_sound.as_deref()), Some(pos));
            }
            Event::Cleared { pos, layer, tile, gem, .. } => {
                let (look, at) = (Look { tile, gem }, center_of(pos));
                let color = look.color(&rules);
                self.collected.push((look, pos));
                self.fade(Ghost { look, layer, pos, toward: into.unwrap_or(pos), age: 0.0 });
                if into.is_none() {
                    self.effects.shards(at, color, 7);
                }
                if layer == Layer::Piece {
                    self.tone = color;
                    self.effects.add(Shape::Flash, at, color);
                    self.effects.sparks(at, color, 2, 0.9);
                }
                self.cue(kind(tile).and_then(|kind| kind.sound.as_deref()), Some(pos));
            }
            Event::Made { pos, piece } => {
                let color = Look { tile: piece.tile(), gem: piece.gem }.color(&rules);
                self.pulse(pos, Layer::Piece, Pulse::Appear);
                self.effects.add(Shape::Burst { radius: 0.85 }, center_of(pos), color);
                self.effects.sparks(center_of(pos), color, 8, 1.2);
            }
            Event::Changed { pos, cell } => self.change(pos, cell),
            Event::Exited { pos, piece } => {
                self.collected.push((Look { tile: piece.tile(), gem: piece.gem }, pos));
                self.effects.sparks(center_of(pos), palette::GOLD, 14, 1.5);
                // The board that came with the fall is already without it, and its cell may hold another.
                return self.cue(kind(piece.tile()).and_then(|kind| kind.sound.as_deref()), Some(pos));
            }
            Event::Replaced(ref board) => {
                let old = std::mem::replace(&mut self.board, Board::clone(board));
                self.travelling.clear();
                self.deal(Some(&old));
            }
            Event::Rerouted(ref routes) => self.routes.clone_from(routes),
            Event::Theme(theme) if theme != self.theme => (self.theme, self.old_theme) = (theme, 1.0),
            Event::Decided(Status::Won) => self.celebrate(),
            Event::DeadBoard => self.effects.call_out("No moves left", palette::MUTED),
            Event::Fx(ref fx) => self.fx(fx),
            _ => {}
        }
        event.apply(&mut self.board);
    }

    fn celebrate(&mut self) {
        for gem in self.rules.gems.iter().cycle().take(8) {
            let [x, y] =
                [self.board.width(), self.board.height()].map(|side| self.effects.between(0.5, f32::from(side) - 0.5));
            self.effects.shards(Point::new(x, y), gem.color.into(), 14);
            self.effects.sparks(Point::new(x, y), gem.color.into(), 12, 2.4);
        }
    }

    fn change(&mut self, pos: Pos, new: Cell) {
        for layer in [Layer::Floor, Layer::Piece, Layer::Cover] {
            match (Look::of(&self.board[pos], layer), Look::of(&new, layer)) {
                (Some(look), None) => self.fade(Ghost { look, layer, pos, toward: pos, age: 0.0 }),
                (Some(old), Some(new)) if old == new => {}
                (Some(old), Some(new)) if old.tile.kind == new.tile.kind => self.pulse(pos, layer, Pulse::Swell),
                (old, Some(new)) => {
                    let keeps_its_gem = new.gem.is_some() && old.is_some_and(|old| old.gem == new.gem);
                    self.pulse(pos, layer, if keeps_its_gem { Pulse::Swell } else { Pulse::Appear });
                    self.effects.sparks(center_of(pos), new.color(&self.rules), 3, 0.7);
                }
                (None, None) => {}
            }
        }
    }

    fn award(&mut self, award: &Award) {
        self.score = self.score.saturating_add(award.points);
        if award.points == 0 || award.cells.is_empty() {
            return;
        }
        let sum = award.cells.iter().fold(Point::default(), |sum, &pos| sum + center_of(pos));
        let first =
            award.cells.iter().filter(|&&pos| self.board.contains(pos)).find_map(|&pos| self.board[pos].piece?.gem);
        let color = gem_color(&self.rules, first).filter(|_| award.for_match).unwrap_or(palette::GOLD);
        let size = 0.44 + 0.025 * (award.cells.len() as f32 - 3.0 + self.wave as f32).clamp(0.0, 7.0);
        let at = sum * (1.0 / award.cells.len() as f32);
        self.effects.float(&grouped(award.points), at, size, color, Some(award.points).filter(|_| !award.for_match));
    }

    fn fx(&mut self, fx: &Fx) {
        let tone = |color: Option<Rgb>| color.map_or(self.tone, Color::from);
        let gold = |color: Option<Rgb>| color.map_or(palette::GOLD, Color::from);
        match *fx {
            Fx::Sound(index) => self.cue(self.rules.clone().sounds.get(index).map(|sound| &*sound.name), None),
            Fx::Text { ref text, at: Some(at), color } => {
                self.effects.float(text, center_of(at), 0.4, gold(color), None)
            }
            Fx::Text { ref text, at: None, color } => self.effects.call_out(text, gold(color)),
            Fx::Beam { from, to, color } => {
                self.effects.add(Shape::Beam { to: center_of(to) }, center_of(from), tone(color));
            }
            Fx::Burst { at, radius, color } => {
                let (radius, color) = (radius.clamp(0.0, 32.0) + 0.7, tone(color));
                self.effects.add(Shape::Burst { radius }, center_of(at), color);
                self.effects.sparks(center_of(at), color, 14, radius * 1.2);
            }
            Fx::Shake(strength) => self.effects.shake(0.04 + 0.14 * strength.clamp(0.0, 1.0)),
            Fx::Glow(color) => (self.glowing, self.glow.0) = (color.is_some(), color.map_or(self.glow.0, Color::from)),
        }
    }

    /// A cell has one ghost in a layer, however often scripts fill and empty it.
    fn fade(&mut self, ghost: Ghost) {
        self.ghosts.retain(|old| (old.pos, old.layer) != (ghost.pos, ghost.layer));
        self.ghosts.push(ghost);
    }

    fn pulse(&mut self, pos: Pos, layer: Layer, pulse: Pulse) {
        self.pulses.insert((pos, layer as u8), (pulse, 0.0));
    }

    fn cue(&mut self, name: Option<&str>, pos: Option<Pos>) {
        // Nobody may be taking them, and no ear could tell so many apart.
        const MOST_CUES: usize = 32;
        let Some(name) =
            name.filter(|name| self.cues.len() < MOST_CUES && self.cues.iter().all(|cue| cue.name != *name))
        else {
            return;
        };
        let pan =
            pos.map_or(0.0, |pos| (center_of(pos).x / f32::from(self.board.width()) * 2.0 - 1.0).clamp(-1.0, 1.0));
        self.cues.push(Cue { name: name.to_owned(), wave: self.wave.max(1), pan });
    }
}
