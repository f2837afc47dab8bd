//! Moves and their text form, such as `swap 3,4 3,5`.

use std::fmt::{self, Write};
use std::sync::Arc;

use crate::board::{Direction, MAX_SIDE, Pos};
use crate::fault::{Fault, Result};
use crate::rules::{Gesture, MoveId, Rules};

/// Enough for a path through every cell, and then some words.
const MAX_PARTS: usize = MAX_SIDE as usize * MAX_SIDE as usize + 64;
/// In bytes.
const LONGEST_WORD: usize = 100;
/// Characters of a move that an error shows.
const LONGEST_QUOTE: usize = 80;

/// A part of a move that is not a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Word {
    Int(i64),
    Text(String),
}

/// Build one with [`Move::new`], so that equal moves compare equal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// Milliseconds pass.
    Wait(u32),
    /// Two cells and no words: the usual case, which needs no allocation.
    Pair(MoveId, [Pos; 2]),
    Other(MoveId, Arc<(Vec<Pos>, Vec<Word>)>),
}

impl Move {
    pub fn new(rule: MoveId, cells: Vec<Pos>, words: Vec<Word>) -> Self {
        match cells[..] {
            [a, b] if words.is_empty() => Self::Pair(rule, [a, b]),
            _ => Self::Other(rule, Arc::new((cells, words))),
        }
    }

    /// `None` for a wait.
    pub fn rule(&self) -> Option<MoveId> {
        match self {
            Self::Wait(_) => None,
            Self::Pair(rule, _) | Self::Other(rule, _) => Some(*rule),
        }
    }

    pub fn cells(&self) -> &[Pos] {
        match self {
            Self::Wait(_) => &[],
            Self::Pair(_, cells) => cells,
            Self::Other(_, parts) => &parts.0,
        }
    }

    pub fn words(&self) -> &[Word] {
        if let Self::Other(_, parts) = self { &parts.1 } else { &[] }
    }

    /// The way of a swipe, a drag or a corner.
    pub fn direction(&self) -> Option<Direction> {
        if let Word::Text(word) = self.words().first()? { Direction::named(word) } else { None }
    }

    /// How far a drag goes.
    pub fn steps(&self) -> Option<usize> {
        if let &Word::Int(steps @ 1..) = self.words().get(1)? { steps.try_into().ok() } else { None }
    }

    /// The same move, with a gesture's direction and perhaps its steps before any other words.
    pub fn toward(&self, direction: Direction, steps: Option<usize>) -> Self {
        let Some(rule) = self.rule() else { return self.clone() };
        let way = [Some(Word::Text(direction.name().into())), steps.map(|steps| Word::Int(steps as i64))];
        Self::new(rule, self.cells().to_vec(), way.into_iter().flatten().chain(self.words().to_vec()).collect())
    }

    /// Writes out a corner of squares that is named by its top left cell alone, which turns clockwise.
    pub fn in_full(self, rules: &Rules) -> Self {
        let is_corner = self.rule().is_some_and(|rule| rules.move_rule(rule).gesture == Gesture::Corner);
        match (self.cells(), self.words()) {
            ([cell], []) if is_corner && let Some(block) = cell.block() => {
                self.with_cells(block.into()).toward(Direction::Right, None)
            }
            _ => self,
        }
    }

    /// Whether it is only the start of a move, which a button arms and its gesture completes.
    pub fn lacks_gesture(&self, rules: &Rules) -> bool {
        match self.rule().map(|rule| rules.move_rule(rule).gesture) {
            None | Some(Gesture::None) => false,
            Some(Gesture::Swipe) => self.direction().is_none(),
            Some(_) => self.cells().is_empty(),
        }
    }

    /// The same rule and words, on other cells. It completes the move of a button that arms a gesture.
    pub fn with_cells(&self, cells: Vec<Pos>) -> Self {
        self.rule().map_or_else(|| self.clone(), |rule| Self::new(rule, cells, self.words().to_vec()))
    }

    /// Reads a move that has the cells that its gesture needs. It may still be illegal.
    pub fn parse(rules: &Rules, text: &str) -> Result<Self> {
        let parsed = Self::parse_start(rules, text)?;
        parsed.check_form(rules).map_err(|fault| in_move(fault, text))?;
        Ok(parsed)
    }

    /// Reads a move that may lack its cells.
    pub fn parse_start(rules: &Rules, text: &str) -> Result<Self> {
        let mut parts = text.split_whitespace();
        let name = parts.next().ok_or_else(|| Fault::new("the move is empty"))?;
        let parts: Vec<&str> = parts.take(MAX_PARTS + 1).collect();
        Self::from_parts(rules, name, &parts).map_err(|fault| in_move(fault, text))
    }

    fn from_parts(rules: &Rules, name: &str, parts: &[&str]) -> Result<Self> {
        if name == "wait" {
            let millis = if let [millis] = parts { millis.parse().ok() } else { None };
            return millis.map(Self::Wait).ok_or_else(|| Fault::new("`wait` takes one whole number of milliseconds"));
        }
        let Some(rule) = rules.moves.iter().position(|rule| rule.name == name) else {
            return Err(Fault::unknown("move", name, "", rules.moves.iter().map(|rule| &*rule.name).chain(["wait"])));
        };
        let (cells, words): (Vec<&str>, Vec<&str>) = parts.iter().partition(|part| part.contains(','));
        let cells = cells.into_iter().map(parse_cell).collect::<Result<_>>()?;
        Ok(Self::new(MoveId(rule as u8), cells, words.into_iter().map(Word::parse).collect::<Result<_>>()?)
            .in_full(rules))
    }

    /// Fails unless the move has the cells and words that its gesture gives.
    pub fn check_form(&self, rules: &Rules) -> Result<()> {
        let Some(rule) = self.rule().map(|rule| rules.move_rule(rule)) else { return Ok(()) };
        if self.cells().len() + self.words().len() > MAX_PARTS {
            return Err(Fault::new(format!("a move has at most {MAX_PARTS} parts")));
        }
        let (wanted, example) = match (rule.gesture, self.cells().len()) {
            (Gesture::Swap, 2) if self.words().is_empty() || rule.apply.is_some() => return Ok(()),
            (Gesture::Tap, 1) | (Gesture::Path, 1..) | (Gesture::None, _) => return Ok(()),
            (Gesture::Swipe, 0) if self.direction().is_some() => return Ok(()),
            (Gesture::Drag, 1) if self.direction().is_some() && self.steps().is_some() => return Ok(()),
            (Gesture::Corner, 3 | 4) if self.direction().is_some_and(Direction::is_level) => return Ok(()),
            (Gesture::Swipe, _) => ("a direction", "left"),
            (Gesture::Drag, _) => ("one cell, a direction and a number of steps from 1", "3,2 right 2"),
            (Gesture::Corner, _) => ("the cells about a corner, and `left` or `right`", "2,2 3,2 3,3 2,3 right"),
            (Gesture::Swap, _) => ("two cells", "3,4 3,5"),
            (Gesture::Tap, _) => ("one cell", "3,4"),
            (Gesture::Path, _) => ("a path of cells", "1,1 1,2 2,2"),
        };
        Err(Fault::new(format!("`{}` takes {wanted}", rule.name)).help(format!("such as `{} {example}`", rule.name)))
    }

    pub fn name<'a>(&self, rules: &'a Rules) -> &'a str {
        self.rule().map_or("wait", |rule| &rules.move_rule(rule).name)
    }

    pub fn text(&self, rules: &Rules) -> String {
        let mut text = self.name(rules).to_owned();
        // Writing to a string cannot fail.
        let mut add = |part: &dyn fmt::Display| write!(text, " {part}").unwrap_or_default();
        if let Self::Wait(millis) = self {
            add(millis);
        }
        for pos in self.cells() {
            add(pos);
        }
        for word in self.words() {
            add(word);
        }
        text
    }
}

fn in_move(fault: Fault, text: &str) -> Fault {
    fault.within(format_args!("in the move {:?}", text.chars().take(LONGEST_QUOTE).collect::<String>()))
}

fn parse_cell(text: &str) -> Result<Pos> {
    let pos = text.split_once(',').and_then(|(x, y)| Pos::from_numbers(x.parse().ok()?, y.parse().ok()?));
    pos.ok_or_else(|| {
        Fault::new(format!("`{text}` is not a cell")).help("a cell is `x,y` with no space, and `1,1` is the top left")
    })
}

impl Word {
    pub fn parse(text: &str) -> Result<Self> {
        if text.is_empty()
            || text.len() > LONGEST_WORD
            || text.contains(|mark: char| mark.is_whitespace() || mark == ',')
        {
            return Err(Fault::new(format!(
                "a word in a move is from 1 to {LONGEST_WORD} bytes long, with no space or comma"
            )));
        }
        Ok(text.parse().map_or_else(|_| Self::Text(text.into()), Self::Int))
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Int(int) => int.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}
