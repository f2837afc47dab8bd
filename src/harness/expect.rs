//! What a fixture expects, and how a game differs from that.

use serde::Serialize;

use super::transcript::Transcript;
use crate::engine::{State, Stored};
use crate::fault::Fault;
use crate::rules::schema::{Schema, TEXTS, Type};
use crate::rules::{Data, Fields};

pub const COUNT: Type = Type::Int(0, i64::MAX);

pub const EXPECT: Schema = &[&[
    ("board", TEXTS),
    ("edges", TEXTS),
    ("score", Type::Int(i64::MIN, i64::MAX)),
    ("status", Type::Choice(&["playing", "won", "lost"])),
    ("waves", COUNT),
    ("cleared", COUNT),
    ("matches", TEXTS),
    ("dead_board", Type::Bool),
    ("moves_left", COUNT),
    ("goals", TEXTS),
    ("state", Type::Table),
    ("profile", Type::Table),
    ("badges", TEXTS),
    ("reason", Type::Either(&[Type::Text, Type::False])),
    ("screen", Type::Either(&[Type::Text, Type::False])),
    ("shows", TEXTS),
    ("lacks", TEXTS),
    ("illegal", TEXTS),
    ("legal_moves", TEXTS),
    ("error", Type::Text),
]];

/// A fixture's game after its last move.
pub struct Observed {
    pub transcript: Transcript,
    pub state: State,
    /// The names of those tables of the state that outlive the game.
    pub profiles: Vec<String>,
    /// All that scripts show, a line at a time.
    pub shown: Vec<String>,
}

/// One line or more for each difference.
pub fn compare(expect: &Fields, Observed { transcript: got, state, profiles, shown }: &Observed) -> Vec<String> {
    fn differs<T: Serialize + PartialEq>(field: &str, expected: Option<T>, got: T) -> Option<String> {
        let written = |value: &T| match serde_json::json!(value) {
            serde_json::Value::Null => "none".to_owned(),
            serde_json::Value::Array(items) => {
                format!("[{}]", items.iter().map(ToString::to_string).collect::<Vec<_>>().join(", "))
            }
            value => value.to_string(),
        };
        let expected = expected.filter(|expected| *expected != got)?;
        Some(format!("{field}: expected {}, got {}", written(&expected), written(&got)))
    }
    let texts = |field| expect.get(field).map(|_| expect.texts(field).map(String::from).collect::<Vec<_>>());
    let text_or_none = |field| expect.get(field).map(Data::text);
    let turns = || std::iter::once(&got.opening).chain(&got.turns);
    let waves = || turns().flat_map(|turn| &turn.waves);
    let matches = waves().flat_map(|wave| &wave.matches).map(|found| {
        [Some(found.rule.clone()), found.gem.clone(), Some(found.cells.len().to_string())]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" ")
    });
    let illegal = turns().filter(|turn| turn.legal == Some(false)).filter_map(|turn| turn.played.clone());
    let mut failures: Vec<String> = [
        // A move that is refused unexpectedly explains every other difference, so it is always checked.
        differs("illegal", Some(texts("illegal").unwrap_or_default()), illegal.collect()),
        differs("score", expect.int("score"), got.score),
        differs("status", expect.text("status"), got.status.name()),
        differs("waves", expect.int("waves"), waves().count() as i64),
        differs("cleared", expect.int("cleared"), waves().map(|wave| i64::from(wave.cleared)).sum()),
        differs("matches", texts("matches"), matches.collect()),
        differs("dead_board", expect.flag("dead_board"), turns().any(|turn| turn.dead_board)),
        differs("moves_left", expect.int("moves_left").map(Some), got.moves_left.map(i64::from)),
        differs("goals", texts("goals"), got.goals.iter().map(|goal| format!("{}/{}", goal.have, goal.need)).collect()),
        differs("legal_moves", texts("legal_moves"), got.legal_moves.clone()),
        differs("edges", texts("edges"), got.edges.iter().flatten().map(ToString::to_string).collect()),
        differs("badges", texts("badges"), got.badges.clone().unwrap_or_default()),
        differs("reason", text_or_none("reason"), got.reason.as_deref()),
        differs("screen", text_or_none("screen"), got.screen.as_deref()),
        compare_shown(expect, shown),
        texts("board").and_then(|rows| compare_boards(&rows.join("\n"), &got.board)),
    ]
    .into_iter()
    .flatten()
    .collect();
    let paths = state.0.iter().filter_map(|table| table.path.clone());
    let roots: Vec<String> = paths.filter(|path| !path.contains(['.', '['])).collect();
    compare_tables(expect, "state", &roots, state, &mut failures);
    compare_tables(expect, "profile", profiles, state, &mut failures);
    if !failures.is_empty() {
        failures.push(format!("what happened:\n{}", got.story()));
    }
    failures
}

fn compare_shown(expect: &Fields, shown: &[String]) -> Option<String> {
    let is_shown = |line: &&str| shown.iter().any(|known| known == line);
    let missing =
        expect.texts("shows").filter(|line| !is_shown(line)).map(|line| format!("shows: no line is {line:?}"));
    let unwanted = expect.texts("lacks").filter(is_shown).map(|line| format!("lacks: a line is {line:?}"));
    let failures: Vec<String> = missing.chain(unwanted).collect();
    (!failures.is_empty()).then(|| format!("{}\nthe lines are {shown:#?}", failures.join("\n")))
}

/// Compares the tables that `field` of `expect` names. `known` are those that it may.
fn compare_tables(expect: &Fields, field: &str, known: &[String], state: &State, failures: &mut Vec<String>) {
    let Some(expected) = expect.get(field).and_then(Data::table) else { return };
    if expected.named.is_empty() || !expected.list.is_empty() {
        failures.push(format!("{field}: give each table by its name, such as `{{ streak = {{ best = 3 }} }}`"));
    }
    for (name, expected) in &expected.named {
        match state.table_at(name).filter(|_| field == "state" || known.contains(name)) {
            Some(table) => compare_state(state, name, Some(expected), Some(&Stored::Table { table }), failures),
            None => failures.push(Fault::unknown(field, name, &format!("in `expect.{field}`"), known).to_string()),
        }
    }
}

/// A table may have more named fields than were expected, but a list may not be longer.
fn compare_state(state: &State, path: &str, expected: Option<&Data>, got: Option<&Stored>, failures: &mut Vec<String>) {
    let scalar = got.and_then(|got| match got {
        &Stored::Bool(flag) => Some(Data::Bool(flag)),
        &Stored::Int(int) => Some(Data::Int(int)),
        &Stored::Float { float } => Some(Data::Float(f64::from_bits(float))),
        Stored::Text(text) => Some(Data::Text(text.clone())),
        Stored::Table { .. } => None,
    });
    match (expected, got) {
        (Some(Data::Table(fields)), Some(&Stored::Table { table })) => {
            let entry = |key: Stored| state.0[table].entries.iter().find(|entry| entry.0 == key).map(|entry| &entry.1);
            let end = (fields.named.is_empty() || !fields.list.is_empty()).then_some(None);
            for (number, item) in (1..).zip(fields.list.iter().map(Some).chain(end)) {
                compare_state(state, &format!("{path}[{number}]"), item, entry(Stored::Int(number)), failures);
            }
            for (name, field) in &fields.named {
                let got = entry(Stored::Text(name.clone()));
                compare_state(state, &format!("{path}.{name}"), Some(field), got, failures);
            }
        }
        (None, None) => {}
        (Some(expected), _) if scalar.as_ref().is_some_and(|got| is_equal(expected, got)) => {}
        _ => {
            let got = scalar.as_ref().map(Data::describe).or(got.map(Stored::to_string));
            let [expected, got] = [expected.map(Data::describe), got].map(|text| text.unwrap_or_else(|| "nil".into()));
            failures.push(format!("state {path}: expected {expected}, got {got}"));
        }
    }
}

/// As in Lua, 2 equals 2.0.
fn is_equal(one: &Data, other: &Data) -> bool {
    one == other || (one.int().is_some() && one.int() == other.int())
}

/// The two boards side by side, with the cells that differ in brackets; or `None` if they agree.
fn compare_boards(expected: &str, got: &[String]) -> Option<String> {
    const HEADING: &str = " expected";
    let got = got.join("\n");
    let boards = [crate::board::split_rows(expected), crate::board::split_rows(&got)];
    let cell = |board: usize, x: usize, y: usize| boards[board].get(y).and_then(|row| row.get(x)).copied();
    // `?` stands for any gem, with whatever follows it.
    let agrees = |x, y| match (cell(0, x, y), cell(1, x, y)) {
        (Some(wanted), Some(got)) if wanted.starts_with('?') => {
            got.strip_prefix(|gem: char| gem.is_ascii_uppercase()) == Some(&wanted[1..])
        }
        (wanted, got) => wanted == got,
    };
    let rows = boards.iter().flatten();
    let width = rows.clone().map(Vec::len).max()?;
    let height = boards[0].len().max(boards[1].len());
    if (0..height).all(|y| (0..width).all(|x| agrees(x, y))) {
        return None;
    }
    let room = rows.flatten().map(|cell| cell.chars().count()).max()? + "[]".len();
    let shown = |board, x, y| match cell(board, x, y).unwrap_or_default() {
        text if agrees(x, y) => format!("{:room$}", format!(" {text}")),
        text => format!("{:room$}", format!("[{text}]")),
    };
    let column = (width * room).max(HEADING.len());
    let row = |board, y| (0..width).map(|x| shown(board, x, y)).collect::<String>();
    let lines = (0..height).map(|y| format!("  {:column$}    {}", row(0, y), row(1, y).trim_end()));
    Some(format!("board:\n  {:column$}     got\n{}", HEADING, lines.collect::<Vec<_>>().join("\n")))
}
