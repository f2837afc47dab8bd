//! Fixtures: small Lua files that give a game, some moves, and what to expect. `cargo test` and `gemwright test`
//! share this runner.

use std::path::{Path, PathBuf};

use super::expect::{COUNT, EXPECT, Observed, compare};
use super::shown::{item_lines, screen_lines};
use super::transcript::Transcript;
use crate::engine::{Move, Profile, Start};
use crate::fault::{Fault, Result};
use crate::files::{Sources, as_stored, embedded_beside, is_hidden, is_script, read_text, spec_of};
use crate::rules::schema::{self, Schema, TEXTS, Type};
use crate::rules::{Data, Fields};
use crate::script::Ruleset;
use crate::session::Driver;

pub const FIXTURE: Schema = &[&[
    ("rules", TEXTS),
    ("script", Type::Text),
    ("level", Type::Either(&[Type::Text, COUNT])),
    ("seed", COUNT),
    ("stars", Type::Int(0, u32::MAX as i64)),
    ("date", Type::Text),
    ("profile", Type::Table),
    ("board", TEXTS),
    ("refill", Type::Text),
    ("moves", TEXTS),
    ("page", Type::Text),
    ("expect", Type::Record(EXPECT)),
]];

/// The fixtures in a folder and the folders below it, in order. A folder called `mods` holds what they load.
pub fn find(folder: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in std::fs::read_dir(folder).into_iter().flatten().flatten() {
        if is_hidden(&entry.file_name()) {
            continue;
        }
        let path = entry.path();
        if entry.file_type().is_ok_and(|sort| sort.is_dir()) && entry.file_name() != "mods" {
            found.extend(find(&path));
        } else if is_script(&path) {
            found.push(path);
        }
    }
    found.sort();
    found
}

/// Runs the fixture in a file. `own_rules` is the mod under test, which is played unless the fixture names others.
pub fn run_file(path: &Path, own_rules: Option<&Sources>) -> Result<()> {
    let text = match own_rules {
        Some(sources) => sources.read_text(path)?,
        None => read_text(path)?,
    };
    run(&path.display().to_string(), &text, path.parent(), own_rules)
}

/// Runs the fixture `text`. Its `rules` may be paths from `folder`.
pub fn run(name: &str, text: &str, folder: Option<&Path>, own_rules: Option<&Sources>) -> Result<()> {
    let fixture = Ruleset::load(&Sources::inline("fixture", ""))?.read_table(name, text)?;
    schema::check(FIXTURE, &fixture, &|| name.into())?;
    let Some(expect) = fixture.get("expect").and_then(Data::table).filter(|expect| !expect.named.is_empty()) else {
        return Err(Fault::new(format!("{name} expects nothing")).help("add `expect = { score = 30 }` or the like"));
    };
    let played = sources(name, &fixture, folder, own_rules).and_then(|rules| play(&rules, &fixture));
    let failures = match (played, expect.text("error")) {
        (Ok((outcome, None)), None) => compare(expect, &outcome),
        (Ok((_, None)), Some(wanted)) => vec![format!("expected an error with {wanted:?}, but there was none")],
        (Ok((outcome, Some(fault))), Some(wanted)) if fault.to_string().contains(wanted) => compare(expect, &outcome),
        (Err(fault), Some(wanted)) if fault.to_string().contains(wanted) && expect.named.len() == 1 => Vec::new(),
        (Err(fault) | Ok((_, Some(fault))), Some(wanted)) => {
            vec![format!("expected an error with {wanted:?} in play, but got\n{fault}")]
        }
        (Err(fault) | Ok((_, Some(fault))), None) => return Err(fault.within(name)),
    };
    if failures.is_empty() { Ok(()) } else { Err(Fault::new(format!("{name} failed\n{}", failures.join("\n")))) }
}

fn sources(name: &str, fixture: &Fields, folder: Option<&Path>, own_rules: Option<&Sources>) -> Result<Sources> {
    let near = |spec: &str| folder.map(|folder| as_stored(&folder.join(spec))).filter(|path| path.exists());
    let spec = |spec: &str| near(spec).map_or(spec.into(), spec_of);
    let specs: Vec<String> = fixture.texts("rules").map(spec).collect();
    let base = match &specs[..] {
        [] => own_rules.cloned(),
        [only] if let Some(text) = embedded_beside(name, only).filter(|_| folder.is_none()) => {
            Some(Sources::inline(only.rsplit('/').next().unwrap_or(only), &text))
        }
        _ => Some(Sources::locate(&specs)?),
    };
    let script_name = format!("{name} (script)");
    let sources = match (base, fixture.text("script")) {
        (Some(base), Some(script)) => base.with_inline(&script_name, script),
        (Some(base), None) => base,
        (None, Some(script)) => Sources::inline(&script_name, script),
        (None, None) => return Err(Fault::new("the fixture needs `rules` or a `script`")),
    };
    Ok(match own_rules {
        Some(own_rules) => sources.with_warnings_of(own_rules),
        None => sources,
    })
}

/// Plays until the moves run out, or one has a fault and is rolled back.
fn play(sources: &Sources, fixture: &Fields) -> Result<(Observed, Option<Fault>)> {
    let start = Start {
        level: fixture.string("level").or(fixture.int("level").map(|level| level.to_string())),
        seed: fixture.int("seed").unwrap_or(1) as u64,
        board: fixture.get("board").map(|_| fixture.texts("board").collect::<Vec<_>>().join("\n")),
        refill: fixture.string("refill"),
        stars: fixture.int("stars").unwrap_or(0) as u32,
        date: fixture.text("date").map(str::parse).transpose()?.unwrap_or_default(),
        profile: fixture.get("profile").map(Profile::from_data).transpose()?.unwrap_or_default(),
    };
    let ruleset = Ruleset::load(sources)?;
    let profiles = ruleset.rules().profiles.clone();
    start.profile.check_names(&profiles)?;
    let mut game = Driver::start(ruleset, &start)?;
    let mut transcript = Transcript::default();
    game.resolve_shown()?;
    transcript.opening(&mut game);
    let played = fixture.texts("moves").try_for_each(|text| {
        let legal = game.play_shown(&Move::parse(game.rules(), text)?)?;
        transcript.turn(&mut game, text.into(), legal);
        Ok(())
    });
    transcript.close(&mut game)?;
    let state = game.state()?;
    let shown = match fixture.text("page") {
        Some(name) => page_after(&mut game, name, start)?,
        None => {
            let items = [game.result_items()?, game.hud()?].concat();
            [transcript.shows.clone(), item_lines(game.rules(), &items)].concat()
        }
    };
    Ok((Observed { transcript, state, profiles, shown }, played.err()))
}

/// The lines of a menu page, with the profile that `game` would leave.
fn page_after(game: &mut Driver, name: &str, start: Start) -> Result<Vec<String>> {
    let id = game.rules().find_page(name)?;
    let start = Start { profile: game.profile()?, ..start };
    let page = game.page(id, &start)?;
    Ok(screen_lines(game.rules(), &page))
}
