//! Tests that the editor's definitions, the reference and the real API say the same. Nothing here is in the program.
//!
//! `scripts/meta/gemwright.lua` is compared with the API, and the tables in `docs/reference/` are written from
//! it.

mod definitions;
mod page;

use std::collections::{BTreeMap, BTreeSet};

use self::definitions::Definitions;
use crate::engine::Start;
use crate::files::Sources;
use crate::harness::{expect, fixture};
use crate::rules::schema::{self, Schema, Type};
use crate::rules::{Hook, item_schema};
use crate::script::Ruleset;
use crate::session::Driver;

const MEND: &str =
    "bring scripts/meta/gemwright.lua up to date, then run: UPDATE_REFERENCE=1 cargo test --lib reference";
const MODULES: [&str; 4] = ["rules", "board", "game", "fx"];

/// What a script prints while it loads on top of `plain`, and in a game of one match.
fn printed(script: &str) -> Vec<String> {
    let sources = Sources::inline("probe.lua", &format!("require 'plain'\n{script}"));
    let start = Start { board: Some("RRGB/GBRG/BGYR".into()), ..Start::seeded(1) };
    let mut game = Driver::start(Ruleset::load(&sources).unwrap(), &start).unwrap();
    game.resolve().unwrap();
    game.hud().unwrap();
    assert!(game.play(&crate::engine::Move::parse(game.rules(), "swap 3,1 3,2").unwrap()).unwrap());
    game.script().take_printed()
}

fn capitalized(word: &str) -> String {
    word[..1].to_uppercase() + &word[1..]
}

/// Each table that scripts write, by the name of its class.
fn schemas() -> Vec<(String, Schema)> {
    let declared = schema::DECLARATIONS.iter().map(|&(what, schema)| {
        (format!("{}Fields", capitalized(if what == "cover" { "layer" } else { what })), schema)
    });
    let hud = item_schema::ITEMS.iter().map(|&(sort, schema)| (format!("Hud{}", capitalized(sort)), schema));
    let others = [
        ("HandlerFields", schema::HANDLER),
        ("GameStart", item_schema::START),
        ("Route", schema::ROUTE),
        ("PlacedEdge", schema::PLACED_EDGE),
        ("Link", schema::ROUTE_CHANGE),
        ("Patch", schema::PATCH),
        ("Filter", schema::FILTER),
        ("Keys", schema::KEYS),
        ("Key", schema::KEY),
        ("Keyframe", schema::KEYFRAME),
        ("ShiftOptions", schema::SHIFT_OPTIONS),
        ("LevelsOptions", schema::LEVELS_OPTIONS),
        ("ClearOptions", schema::CLEAR_OPTIONS),
        ("Ghost", schema::GHOST),
        ("Show", schema::SHOW),
        ("Overlay", schema::OVERLAY),
        ("Period", schema::changeable("timer").unwrap()),
        ("Gravity", schema::changeable("game").unwrap()),
        ("Weight", schema::changeable("gem").unwrap()),
        ("Switch", schema::changeable("match").unwrap()),
        ("Fixture", fixture::FIXTURE),
        ("Expect", expect::EXPECT),
    ];
    declared.chain(hud).chain(others.map(|(class, schema)| (class.into(), schema))).collect()
}

/// The sorts of value that the engine takes. A choice stands as its words.
fn taken(of_type: Type) -> BTreeSet<String> {
    let sort = match of_type {
        Type::Either(types) => return types.iter().copied().flat_map(taken).collect(),
        Type::Choice(words) => return words.iter().map(|word| format!("{word:?}")).collect(),
        Type::Phrase => return ["string".into(), "table".into()].into(),
        Type::Bool => "boolean",
        Type::False => "false",
        Type::Int(..) => "integer",
        Type::Number(..) => "number",
        Type::Text | Type::Color => "string",
        Type::Function => "function",
        Type::Table | Type::List(_) | Type::Record(_) => "table",
    };
    [sort.into()].into()
}

/// The same of an annotation. It may list the words of a string that the engine checks only later.
fn annotated(definitions: &Definitions, of_type: &str, takes_any_string: bool) -> BTreeSet<String> {
    let sort = |choice: &str| match choice {
        _ if choice.trim_start_matches('(').starts_with("fun(") => "function".into(),
        _ if choice.ends_with(']') || definitions.classes.contains_key(choice) => "table".into(),
        _ if choice.starts_with('"') && takes_any_string => "string".into(),
        _ => choice.to_owned(),
    };
    definitions.choices(of_type).into_iter().map(sort).collect()
}

#[test]
fn every_field_that_scripts_write_is_defined_with_its_type() {
    let definitions = Definitions::read();
    for (class, schema) in schemas() {
        let real: BTreeMap<_, _> = schema::fields(schema).map(|&(name, of_type)| (name, taken(of_type))).collect();
        let defined = definitions.fields(&class).into_iter().map(|(name, field)| {
            let takes_any_string = real.get(name).is_some_and(|sorts| sorts.contains("string"));
            (name, annotated(&definitions, &field.of_type, takes_any_string))
        });
        assert_eq!(defined.collect::<BTreeMap<_, _>>(), real, "{class}: {MEND}");
    }
}

#[test]
fn writing_out_a_default_changes_nothing() {
    let definitions = Definitions::read();
    let least = [
        ("GameFields", "rules.game { $ }"),
        ("GemFields", "rules.gem('a', { $ })"),
        ("MatchFields", "rules.match('a', { priority = -0.5, group = 2 }) rules.match('b', { shape = 'XXX', $ })"),
        ("PieceFields", "rules.piece('a', { $ })"),
        ("MoveFields", "rules.move('a', { gesture = 'swap', $ })"),
        ("SoundFields", "rules.sound('a', { file = 'sounds/swap.wav', $ })"),
        ("HandlerFields", "rules.on('hud', 'a', print, { $ }) rules.on('hud', 'b', print, { order = 0.5 })"),
    ];
    let mut compared = 0;
    for (class, script) in least {
        let rules = |field: &str| {
            format!("{:?}", Ruleset::load(&Sources::inline("probe.lua", &script.replace('$', field))).unwrap().rules())
        };
        for (name, field) in definitions.fields(class) {
            let literal = field.default.strip_prefix('`').and_then(|default| default.strip_suffix('`'));
            if let Some(literal) = literal.filter(|literal| !literal.contains('`')) {
                assert!(rules(&format!("{name} = {literal}")) == rules(""), "{class}: `{name}` is not {literal}");
                compared += 1;
            }
        }
    }
    assert!(compared > 25, "only {compared} defaults were found");
}

#[test]
fn every_function_is_defined_with_the_access_that_it_needs() {
    // Access is checked before arguments are, so a call with a bad one tells it and does nothing else.
    let script = "
        local function probe(access)
          local allowed = { access }
          for prefix, module in pairs({ rules = rules, board = board, game = game, fx = fx }) do
            for name, call in pairs(module) do
              local _, problem = pcall(call, print)
              if not tostring(problem):find('cannot be called') then
                allowed[#allowed + 1] = prefix .. '.' .. name
              end
            end
          end
          print(table.concat(allowed, ' '))
        end
        probe('load')
        rules.on('hud', 'probe', function() probe('read') end)
        rules.on('spawn', 'probe', function() probe('choose') end)
        rules.on('turn_end', 'probe', function() probe('change') end)";
    let lines = printed(script);
    let mut real = BTreeMap::new();
    for access in ["read", "choose", "change", "load"] {
        let line = lines.iter().find_map(|line| line.strip_prefix(access)).unwrap();
        for name in line.split_whitespace() {
            let least = real.entry(name).or_insert(access);
            *least = if access == "load" && *least != "load" { "any" } else { least };
        }
    }
    let definitions = Definitions::read();
    let defined = definitions.functions.iter().map(|function| (&*function.name, &*function.access));
    let (defined, real): (BTreeSet<_>, BTreeSet<_>) = (defined.collect(), real.into_iter().collect());
    assert!(defined == real, "{:?}: {MEND}", defined.symmetric_difference(&real));
}

#[test]
fn every_field_that_scripts_read_is_defined() {
    // The error for an unknown field lists the real ones.
    let script = "
        local function fields(class, record)
          local _, problem = pcall(function() return record.zzzzzzzz end)
          print(class, (problem:match('the choices are (.*)'):gsub('[`,]', '')))
        end
        local function keys(class, plain)
          local names = {}
          for name in pairs(plain) do names[#names + 1] = name end
          print(class, table.concat(names, ' '))
        end
        rules.on('score', 'probe', function(clear) fields('Clear', clear) end)
        rules.on('start', 'probe', function()
          fields('Move', game.legal_moves()[1])
          keys('Preview', game.preview('swap 3,1 3,2')[1])
          keys('Cell', board.cells()[1])
        end)
        rules.change('piece', 'gem', { on_clear = function(piece, hit)
          fields('Piece', piece) fields('Hit', hit) fields('Source', hit.source)
        end })";
    let (lines, definitions) = (printed(script), Definitions::read());
    for class in ["Clear", "Move", "Preview", "Cell", "Piece", "Hit", "Source"] {
        let real: BTreeSet<_> =
            lines.iter().find_map(|line| line.strip_prefix(class)).unwrap().split_whitespace().collect();
        assert_eq!(definitions.fields(class).into_keys().collect::<BTreeSet<_>>(), real, "{class}: {MEND}");
    }
}

#[test]
fn every_event_and_declaration_is_defined() {
    let definitions = Definitions::read();
    let words = |alias| definitions.choices(alias).iter().map(|word| word.trim_matches('"')).collect::<Vec<_>>();
    assert_eq!(words("Event"), Hook::NAMES, "{MEND}");
    assert_eq!(definitions.events().iter().map(|&(event, _)| event).collect::<Vec<_>>(), Hook::NAMES, "{MEND}");
    assert_eq!(words("Declaration"), schema::DECLARATIONS.iter().map(|&(what, _)| what).collect::<Vec<_>>(), "{MEND}");
}

#[test]
fn the_reference_holds_all_of_the_definitions() {
    let definitions = Definitions::read();
    let mut pages = String::new();
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/reference")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_none_or(|extension| extension != "md") {
            continue;
        }
        let page = crate::files::read_text(&path).unwrap();
        let fresh = page::with_tables(&page, &definitions);
        if std::env::var_os("UPDATE_REFERENCE").is_some() {
            std::fs::write(&path, &fresh).unwrap();
        } else {
            assert!(page == fresh, "the tables of {} are stale: {MEND}", path.display());
        }
        pages += &page;
    }
    let tabled: BTreeSet<_> = pages.lines().filter_map(page::marker).flat_map(|(_, names)| names.split(' ')).collect();
    let classes = definitions.classes.iter().filter(|(_, class)| !class.fields.is_empty()).map(|(name, _)| &**name);
    let missing: Vec<_> = classes.chain(MODULES).chain(["all"]).filter(|name| !tabled.contains(name)).collect();
    assert!(missing.is_empty(), "docs/reference/ has no table for {missing:?}");
}
