//! Fixtures: small Lua files that give a game, some moves, and what to expect. `cargo test` and `gemwright test`
//! share this runner.

use std::fmt::Debug;
use std::path::{Path, PathBuf};

use super::{Game, Ruleset, Start, Transcript};
use crate::fault::{Fault, Result};
use crate::files::{Sources, read_text};
use crate::rules::schema::{self, Schema, Type};
use crate::rules::{Data, Fields};
use crate::world::Move;

const TEXTS: Type = Type::Either(&[Type::Text, Type::List(&Type::Text)]);
const COUNT: Type = Type::Int(0, i64::MAX);

pub const FIXTURE: Schema = &[&[
    ("rules", TEXTS),
    ("script", Type::Text),
    ("level", Type::Either(&[Type::Text, COUNT])),
    ("seed", COUNT),
    ("stars", Type::Int(0, u32::MAX as i64)),
    ("board", TEXTS),
    ("refill", Type::Text),
    ("moves", TEXTS),
    ("expect", Type::Record(EXPECT)),
]];

pub const EXPECT: Schema = &[&[
    ("board", TEXTS),
    ("score", Type::Int(i64::MIN, i64::MAX)),
    ("status", Type::Choice(&["playing", "won", "lost"])),
    ("waves", COUNT),
    ("cleared", COUNT),
    ("matches", TEXTS),
    ("dead_board", Type::Bool),
    ("moves_left", COUNT),
    ("illegal", TEXTS),
    ("legal_moves", TEXTS),
    ("error", Type::Text),
]];

/// The fixtures in a folder and the folders below it, in order. A folder called `mods` holds what they load.
pub fn find(folder: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in std::fs::read_dir(folder).into_iter().flatten().flatten() {
        let path = entry.path();
        if entry.file_type().is_ok_and(|sort| sort.is_dir()) && entry.file_name() != "mods" {
            found.extend(find(&path));
        } else if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("lua")) {
            found.push(path);
        }
    }
    found.sort();
    found
}

/// Runs the fixture in a file. `own_rules` is the mod under test, which is played unless the fixture names others.
pub fn run_file(path: &Path, own_rules: Option<&Sources>) -> Result<()> {
    run(&path.display().to_string(), &read_text(path)?, path.parent(), own_rules)
}

/// Runs the fixture `text`. Its `rules` may be paths from `folder`.
pub fn run(name: &str, text: &str, folder: Option<&Path>, own_rules: Option<&Sources>) -> Result<()> {
    let fixture = Ruleset::load(&Sources::inline("fixture", ""))?.scripts.read_table(name, text)?;
    schema::check(FIXTURE, &fixture, &|| name.into())?;
    let Some(expect) = fixture.get("expect").and_then(Data::table).filter(|expect| !expect.named.is_empty()) else {
        return Err(Fault::new(format!("{name} expects nothing")).help("add `expect = { score = 30 }` or the like"));
    };
    let failures = match (
        sources(name, &fixture, folder, own_rules).and_then(|rules| play(&rules, &fixture)),
        expect.text("error"),
    ) {
        (Ok((transcript, None)), None) => compare(expect, &transcript),
        (Ok((_, None)), Some(wanted)) => vec![format!("expected an error with {wanted:?}, but there was none")],
        (Ok((transcript, Some(fault))), Some(wanted)) if fault.to_string().contains(wanted) => {
            compare(expect, &transcript)
        }
        (Err(fault), Some(wanted)) if fault.to_string().contains(wanted) && expect.named.len() == 1 => Vec::new(),
        (Err(fault) | Ok((_, Some(fault))), Some(wanted)) => {
            vec![format!("expected an error with {wanted:?} in play, but got\n{fault}")]
        }
        (Err(fault) | Ok((_, Some(fault))), None) => return Err(fault.within(name)),
    };
    if failures.is_empty() { Ok(()) } else { Err(Fault::new(format!("{name} failed\n{}", failures.join("\n")))) }
}

fn sources(name: &str, fixture: &Fields, folder: Option<&Path>, own_rules: Option<&Sources>) -> Result<Sources> {
    let near = |spec: &str| folder.map(|folder| folder.join(spec)).filter(|path| path.exists());
    let spec = |spec: &str| near(spec).map_or(spec.into(), |path| path.display().to_string());
    let specs: Vec<String> = fixture.texts("rules").map(spec).collect();
    let base = if specs.is_empty() { own_rules.cloned() } else { Some(Sources::locate(&specs)?) };
    let script_name = format!("{name} (script)");
    match (base, fixture.text("script")) {
        (Some(base), Some(script)) => Ok(base.with_inline(&script_name, script)),
        (Some(base), None) => Ok(base),
        (None, Some(script)) => Ok(Sources::inline(&script_name, script)),
        (None, None) => Err(Fault::new("the fixture needs `rules` or a `script`")),
    }
}

/// Plays until the moves run out, or one has a fault and is rolled back.
fn play(sources: &Sources, fixture: &Fields) -> Result<(Transcript, Option<Fault>)> {
    let start = Start {
        level: fixture.string("level").or(fixture.int("level").map(|level| level.to_string())),
        seed: fixture.int("seed").unwrap_or(1) as u64,
        board: fixture.get("board").map(|_| fixture.texts("board").collect::<Vec<_>>().join("\n")),
        refill: fixture.string("refill"),
        stars: fixture.int("stars").unwrap_or(0) as u32,
    };
    let (mut game, mut transcript) = (Game::start(Ruleset::load(sources)?, &start)?, Transcript::default());
    game.resolve()?;
    game.hud()?;
    transcript.opening(&mut game);
    let played = fixture.texts("moves").try_for_each(|text| {
        let legal = game.play(&Move::parse(game.rules(), text)?)?;
        transcript.turn(&mut game, text.into(), legal);
        game.hud().map(drop)
    });
    transcript.close(&game)?;
    Ok((transcript, played.err()))
}

fn compare(expect: &Fields, got: &Transcript) -> Vec<String> {
    fn differs<T: Debug + PartialEq>(field: &str, expected: Option<T>, got: T) -> Option<String> {
        expected
            .filter(|expected| *expected != got)
            .map(|expected| format!("{field}: expected {expected:?}, got {got:?}"))
    }
    let texts = |field| expect.get(field).map(|_| expect.texts(field).map(String::from).collect::<Vec<_>>());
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
        differs("legal_moves", texts("legal_moves"), got.legal_moves.clone()),
        texts("board").and_then(|rows| compare_boards(&rows.join("\n"), &got.board)),
    ]
    .into_iter()
    .flatten()
    .collect();
    if !failures.is_empty() {
        failures.push(format!("what happened:\n{}", got.story()));
    }
    failures
}

/// The two boards side by side, with the cells that differ in brackets; or `None` if they agree.
fn compare_boards(expected: &str, got: &[String]) -> Option<String> {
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
    let (width, height) = (rows.clone().map(Vec::len).max()?, boards[0].len().max(boards[1].len()));
    if (0..height).all(|y| (0..width).all(|x| agrees(x, y))) {
        return None;
    }
    let room = rows.flatten().map(|cell| cell.chars().count()).max()? + 2;
    let shown = |board, x, y| match cell(board, x, y).unwrap_or_default() {
        text if agrees(x, y) => format!("{:room$}", format!(" {text}")),
        text => format!("{:room$}", format!("[{text}]")),
    };
    let column = (width * room).max(9);
    let row = |board, y| (0..width).map(|x| shown(board, x, y)).collect::<String>();
    let lines = (0..height).map(|y| format!("  {:column$}    {}", row(0, y), row(1, y).trim_end()));
    Some(format!("board:\n  {:column$}     got\n{}", " expected", lines.collect::<Vec<_>>().join("\n")))
}
