//! What happened in a game, gathered from its events. It is what `run` prints, as text or as JSON.

use std::fmt::Write;

use serde::Serialize;

use super::edges::EdgeReport;
use super::shown::screen_lines;
use super::turn_report::{TURN_INDENT, TurnReport, picture};
use crate::board::{Board, Tiling};
use crate::engine::{Profile, Status};
use crate::script::Game;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Transcript {
    pub board: Vec<String>,
    #[serde(skip_serializing_if = "Tiling::is_square")]
    grid: Tiling,
    /// Present if the rules declare any kind of edge.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub edges: Option<Vec<EdgeReport>>,
    pub score: i64,
    pub status: Status,
    pub legal_moves: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves_left: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    time_left_ms: Option<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub goals: Vec<GoalReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub screen: Option<String>,
    /// What that screen shows.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub shows: Vec<String>,
    /// Present if the rules declare any badge.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub badges: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Profile::is_empty")]
    profile: Profile,
    pub opening: TurnReport,
    pub turns: Vec<TurnReport>,
    /// The board as the events so far have left it.
    #[serde(skip)]
    shown: Option<Board>,
}

#[derive(Clone, Debug, Serialize)]
pub struct GoalReport {
    label: String,
    pub have: i64,
    pub need: i64,
}

impl Transcript {
    /// Notes the events of the opening, which must include the board that the game began with.
    pub fn opening(&mut self, game: &mut Game) {
        let board = self.shown.insert(no_board());
        for event in &game.take_events() {
            self.opening.note(game.rules(), event, board);
        }
    }

    /// Notes the events of a move that has come to rest.
    pub fn turn(&mut self, game: &mut Game, played: String, legal: bool) {
        let board = self.shown.get_or_insert_with(no_board);
        let mut turn = TurnReport::of_move(played, legal);
        for event in &game.take_events() {
            turn.note(game.rules(), event, board);
        }
        self.turns.push(turn);
    }

    /// Notes how the game stands now.
    pub fn close(&mut self, game: &mut Game) -> crate::fault::Result<()> {
        let goal = |goal: crate::engine::GoalProgress| GoalReport {
            label: goal.label.english(),
            have: goal.have,
            need: goal.need,
        };
        self.goals = game.goals()?.into_iter().map(goal).collect();
        let screen = game.screen()?;
        self.profile = game.profile()?;
        let rules = game.rules();
        let world = game.world();
        self.shows = screen.as_ref().map(|screen| screen_lines(rules, screen)).unwrap_or_default();
        self.screen = screen.map(|screen| screen.name);
        self.reason = world.reason().map(|reason| reason.english());
        self.badges = (!rules.badges.is_empty()).then(|| world.badges().map(String::from).collect());
        self.board = rules.legend.write_board(world.board());
        self.grid = world.board().tiling();
        self.edges = EdgeReport::all(rules, world.board());
        self.score = world.score();
        self.status = world.status();
        self.moves_left = world.moves_left();
        self.time_left_ms = world.time_left();
        self.level = world.level().map(|level| rules.levels[level].id.clone());
        self.legal_moves = game.legal_moves().iter().map(|legal| legal.text(rules)).collect();
        Ok(())
    }

    /// The opening and each move, for people.
    pub fn story(&self) -> String {
        let mut text = format!("opening\n{}", self.opening.story);
        for (number, turn) in (1..).zip(&self.turns) {
            let refused = if turn.legal == Some(false) { " (illegal: nothing changed)" } else { "" };
            let _ = write!(
                text,
                "\nmove {number}: {}{refused}\n{}",
                turn.played.as_deref().unwrap_or_default(),
                turn.story
            );
        }
        text
    }

    /// How the game stands, for people.
    pub fn summary(&self) -> String {
        const MILLIS_PER_SECOND: f64 = 1000.0;
        let mut lines = vec![format!("score: {}", self.score), format!("status: {}", self.status.name())];
        lines.extend(self.reason.iter().map(|reason| format!("reason: {reason}")));
        if let Some(moves) = self.moves_left {
            lines.push(format!("moves left: {moves}"));
        }
        if let Some(millis) = self.time_left_ms {
            lines.push(format!("time left: {} s", f64::from(millis) / MILLIS_PER_SECOND));
        }
        for goal in &self.goals {
            lines.push(format!("goal: {}, {} of {}", goal.label, goal.have, goal.need));
        }
        lines.extend(self.badges.iter().flatten().map(|badge| format!("badge: {badge}")));
        if !self.profile.is_empty() {
            lines.push(format!("profile: {}", self.profile));
        }
        let edges: Vec<String> = self.edges.iter().flatten().map(EdgeReport::to_string).collect();
        lines.extend((!edges.is_empty()).then(|| format!("edges: {}", edges.join("; "))));
        lines.extend(self.screen.iter().map(|screen| format!("screen: {screen}")));
        lines.extend(self.shows.iter().map(|line| format!("{:TURN_INDENT$}{line}", "")));
        let legal = if self.legal_moves.is_empty() { "none".into() } else { self.legal_moves.join("; ") };
        lines.push(format!("legal moves: {legal}"));
        format!("{}{}\n", picture(&self.board, TURN_INDENT), lines.join("\n"))
    }
}

/// Stands in until an event brings the game's board.
fn no_board() -> Board {
    const SMALLEST_SIDE: u8 = 2;
    Board::new(SMALLEST_SIDE, SMALLEST_SIDE)
}
