//! How each event of the game looks and sounds. This is a part of [`Stage`].

use super::{CellLight, Emphasis, Remnant, Stage};
use crate::board::{Board, Cell, Layer, Pos, Seam, Tile};
use crate::engine::{Award, Event, Flight, Fx, Status};
use crate::language::tr;
use crate::rules::{Keyframe, Rgb};
use crate::view::scene::acts::{Act, Flier};
use crate::view::scene::appearance::{Appearance, gem_color};
use crate::view::scene::clears::OUTLINE_TIME;
use crate::view::scene::effects::{EffectKind, Sparks};
use crate::view::scene::traffic::Traffic;
use crate::view::{Color, Point, palette};

const REASON_TIME: f32 = 2.5;
/// For a flight that nothing waits for.
const FLIGHT_TIME: f32 = 0.5;
/// How long the glow of a match stays.
const MATCH_OUTLINE_LIFE: f32 = OUTLINE_TIME * 2.6;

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

impl Stage {
    pub(super) fn show(&mut self, event: &Event, into: Option<Pos>) {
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
                self.outlines.push(CellLight {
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
            Event::Cleared { pos, layer, tile, gem, .. } => self.clear(Appearance { tile, gem }, layer, pos, into),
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
            Event::Theme(theme) if theme != self.theme => {
                self.theme = theme;
                self.old_theme = 1.0;
            }
            Event::Decided(Status::Won) => self.celebrate(),
            Event::DeadBoard => self.effects.call_out(tr!("No moves left"), palette::MUTED),
            Event::Fx(ref fx) => self.fx(fx),
            _ => {}
        }
        event.apply(&mut self.board);
    }

    /// It bursts, unless it is drawn `into` another cell.
    fn clear(&mut self, appearance: Appearance, layer: Layer, pos: Pos, into: Option<Pos>) {
        let rules = self.rules.clone();
        let at = self.middle_of(pos, appearance.tile);
        let color = appearance.color(&rules);
        self.collected.push((appearance, pos));
        self.fade(appearance, layer, pos, into.unwrap_or(pos));
        if into.is_none() {
            let [columns, rows] = appearance.traits(&rules).size();
            self.effects.shards(at, color, CLEAR_SHARDS * usize::from(columns * rows));
        }
        if layer == Layer::Piece {
            self.tone = color;
            self.effects.add(EffectKind::Flash, at, color);
            self.effects.sparks(at, color, CLEAR_SPARKS);
        }
        self.cue(rules.kinds.get(appearance.tile.kind.index()).and_then(|kind| kind.sound.as_deref()), Some(pos));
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
                (Some(appearance), None) => self.fade(appearance, layer, pos, pos),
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
    fn fade(&mut self, appearance: Appearance, layer: Layer, pos: Pos, toward: Pos) {
        let frame = if layer == Layer::Piece { self.acts.release_piece(pos, &self.rules) } else { Keyframe::AT_REST };
        self.remnants.retain(|old| (old.pos, old.layer) != (pos, layer));
        self.remnants.push(Remnant { appearance, layer, pos, toward, frame, age: 0.0 });
    }
}
