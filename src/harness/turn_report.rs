//! What happened in one turn, gathered from its events: as data, and as a story.

use std::collections::BTreeMap;
use std::fmt::Write;

use serde::Serialize;

use crate::board::{Board, Layer, Pos, Seam};
use crate::engine::{Award, Event};
use crate::rules::Rules;

/// How far the story indents what happens in a turn, what happens in a wave, and a picture of the board.
pub(super) const TURN_INDENT: usize = 2;
const WAVE_INDENT: usize = 4;
const BOARD_INDENT: usize = 6;

/// One move of the player's, or the opening.
#[derive(Clone, Debug, Default, Serialize)]
pub struct TurnReport {
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub played: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub legal: Option<bool>,
    pub dead_board: bool,
    pub waves: Vec<WaveReport>,
    /// Points given outside any wave.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub awards: Vec<AwardReport>,
    /// The moves that scripts played after this one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub replies: Vec<String>,
    /// The timers that fired in a wait, in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub timers: Vec<String>,
    /// What a script tells the player of an illegal move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// All of the turn's points again, by who gave them.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub by_handler: BTreeMap<String, i64>,
    /// The turn in words, for people.
    #[serde(skip)]
    pub story: String,
    #[serde(skip)]
    in_wave: bool,
    #[serde(skip)]
    moves_seen: usize,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct WaveReport {
    pub matches: Vec<MatchReport>,
    /// Points that no match gave.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub awards: Vec<AwardReport>,
    pub cleared: u32,
    pub board: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct MatchReport {
    pub rule: String,
    pub gem: Option<String>,
    pub cells: Vec<Pos>,
    pub points: i64,
}

#[derive(Clone, Debug, Serialize)]
pub struct AwardReport {
    /// The cause of a batch of hits, or `script` for `game.add_score`.
    pub cause: String,
    pub cells: Vec<Pos>,
    pub points: i64,
}

impl TurnReport {
    pub(super) fn of_move(played: String, legal: bool) -> Self {
        Self { played: Some(played), legal: Some(legal), ..Self::default() }
    }

    /// Takes in the next event, and applies it to `board`.
    pub fn note(&mut self, rules: &Rules, event: &Event, board: &mut Board) {
        event.apply(board);
        let name = |kind| &rules.kind(kind).name;
        match event {
            Event::Move(played) => {
                self.moves_seen += 1;
                if self.moves_seen > 1 || self.played.is_none() {
                    self.replies.push(played.text(rules));
                    self.say(format!("the script plays {}", played.text(rules)));
                }
            }
            Event::Fired(timer) => {
                // Any move that follows is a script's.
                self.moves_seen = 1;
                self.timers.push(rules.timers[*timer].name.clone());
                self.say(format!("timer {} fires", rules.timers[*timer].name));
            }
            Event::Refused(_, why) => {
                self.reason = why.reason().map(|reason| reason.english());
                self.say(why.text(rules));
            }
            Event::Wave(number) => {
                self.say(format!("wave {number}"));
                self.waves.push(WaveReport::default());
                self.in_wave = true;
            }
            Event::Matched { rule, gem, cells } => {
                let rule = rules.match_rule(*rule).name.clone();
                let gem = gem.map(|gem| rules.gem(gem).name.clone());
                if let Some(wave) = self.wave() {
                    wave.matches.push(MatchReport { rule, gem, cells: cells.clone(), points: 0 });
                }
            }
            Event::Scored(award) => self.award(rules, award),
            Event::Cleared { pos, layer, tile, .. } => {
                if let Some(wave) = self.wave() {
                    wave.cleared += u32::from(*layer == Layer::Piece);
                }
                if tile.kind != crate::board::KindId::GEM {
                    self.say(format!("{} at {pos} is cleared", name(tile.kind)));
                }
            }
            Event::Damaged { pos, tile, .. } => {
                self.say(format!("{} at {pos} has {} hp left", name(tile.kind), tile.hp))
            }
            Event::Edged { seam: Seam(first, second), old: Some(old), new, is_hit: true } => {
                let fate = new.map_or("is cleared".into(), |edge| format!("has {} hp left", edge.tile.hp));
                self.say(format!("{} between {first} and {second} {fate}", name(old.kind)));
            }
            Event::Made { pos, piece } => self.say(format!("{} is made at {pos}", name(piece.kind))),
            Event::Exited { pos, piece } => self.say(format!("{} leaves at {pos}", name(piece.kind))),
            Event::Refilled => {
                let rows = rules.legend.write_board(board);
                self.story.push_str(&picture(&rows, BOARD_INDENT));
                if let Some(wave) = self.wave() {
                    wave.board = rows;
                }
                self.in_wave = false;
            }
            Event::Replaced(_) | Event::Shuffled(_) => {
                self.say(if matches!(event, Event::Shuffled(_)) { "shuffled" } else { "the board" }.into());
                self.story.push_str(&picture(&rules.legend.write_board(board), BOARD_INDENT));
            }
            Event::DeadBoard => {
                self.dead_board = true;
                self.say("no legal move is left".into());
            }
            Event::Decided(status) => self.say(format!("the game is {}", status.name())),
            _ => {}
        }
    }

    fn wave(&mut self) -> Option<&mut WaveReport> {
        self.waves.last_mut().filter(|_| self.in_wave)
    }

    fn say(&mut self, line: String) {
        let indent = if self.in_wave { WAVE_INDENT } else { TURN_INDENT };
        let _ = writeln!(self.story, "{:indent$}{line}", "");
    }

    fn award(&mut self, rules: &Rules, award: &Award) {
        let mut shares = Vec::new();
        for &(callback, points) in &award.credits {
            let name = &rules.callback(callback).name;
            let total = self.by_handler.entry(name.clone()).or_default();
            *total = total.saturating_add(points);
            shares.push(format!("{name} {points:+}"));
        }
        let cause = award.cause.as_ref().map_or("script", |cause| cause.name());
        let what = match self.wave().and_then(|wave| wave.matches.last_mut()).filter(|_| award.for_match) {
            Some(found) => {
                found.points = award.points;
                let cells: Vec<String> = found.cells.iter().map(Pos::to_string).collect();
                format!(
                    "{} of {} {} at {}",
                    found.rule,
                    cells.len(),
                    found.gem.as_deref().unwrap_or("pieces"),
                    cells.join(" ")
                )
            }
            None => {
                let report = AwardReport { cause: cause.into(), cells: award.cells.clone(), points: award.points };
                match self.wave() {
                    Some(wave) => wave.awards.push(report),
                    None => self.awards.push(report),
                }
                if award.cause.is_some() { format!("{cause} clears {}", award.cells.len()) } else { cause.into() }
            }
        };
        let shares = if shares.is_empty() { String::new() } else { format!(" ({})", shares.join(", ")) };
        self.say(format!("{what}: {} points{shares}", award.points));
    }
}

/// Rows of notation with their columns lined up, each on a line of its own.
pub(super) fn picture(rows: &[String], indent: usize) -> String {
    let widest = rows.iter().flat_map(|row| row.split(' ')).map(|cell| cell.chars().count()).max().unwrap_or(0);
    let line = |row: &String| row.split(' ').map(|cell| format!("{cell:widest$}")).collect::<Vec<_>>().join(" ");
    rows.iter().map(|row| format!("{:indent$}{}\n", "", line(row).trim_end())).collect()
}
