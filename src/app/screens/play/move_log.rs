//! Who gave which points in the last move, and what scripts have printed.

use std::collections::VecDeque;

use crate::engine::{Award, Event};
use crate::rules::Rules;

const MOST_POINTS: usize = 200;
const MOST_PRINTED: usize = 6;

#[derive(Default)]
pub struct MoveLog {
    pub last_move: String,
    wave: u32,
    pub points: VecDeque<PointsLine>,
    pub printed: VecDeque<String>,
}

pub struct PointsLine {
    pub text: String,
    pub points: i64,
    /// It tells of one handler's part in the award above it.
    pub is_credit: bool,
}

impl MoveLog {
    pub fn begin(&mut self, played: String) {
        self.last_move = played;
        self.wave = 0;
        self.points.clear();
    }

    pub fn note_events(&mut self, events: &[Event], rules: &Rules) {
        let mut matched = String::new();
        for event in events {
            match event {
                Event::Wave(wave) => self.wave = *wave,
                Event::Matched { rule, gem, .. } => {
                    let gem = gem.map(|gem| format!(" {}", rules.gem(gem).name)).unwrap_or_default();
                    matched = format!("{}{gem}", rules.match_rule(*rule).name);
                }
                Event::Scored(award) if award.for_match || award.points != 0 => self.note_award(award, &matched, rules),
                _ => {}
            }
        }
        self.points.drain(..self.points.len().saturating_sub(MOST_POINTS));
    }

    pub fn note_printed(&mut self, lines: impl IntoIterator<Item = String>) {
        self.printed.extend(lines);
        self.printed.drain(..self.printed.len().saturating_sub(MOST_PRINTED));
    }

    fn note_award(&mut self, award: &Award, matched: &str, rules: &Rules) {
        let what = match &award.cause {
            _ if award.for_match => format!("{matched} ×{}", award.cells.len()),
            Some(cause) => format!("{} ×{}", cause.name(), award.cells.len()),
            None => "added".to_owned(),
        };
        let text = format!("wave {}: {what}", self.wave);
        self.points.push_back(PointsLine { text, points: award.points, is_credit: false });
        for &(id, points) in &award.credits {
            let callback = rules.callback(id);
            let site = callback.site.as_ref().map(ToString::to_string).unwrap_or_default();
            let file_and_line = site.rsplit(['/', '\\']).next().unwrap_or_default();
            let text = format!("    {}  {file_and_line}", callback.name);
            self.points.push_back(PointsLine { text, points, is_credit: true });
        }
    }
}
