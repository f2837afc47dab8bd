//! Editing a pack on the disk, as the editor's screen does.

use std::fs;
use std::path::PathBuf;

use rand::prelude::*;
use tempfile::TempDir;

use super::*;
use crate::board::{Direction, GemId, KindId, Pos};
use crate::design::{Draft, Palette, pack};
use crate::files::{Sources, shipped_mods, spec_of};
use crate::rules::Data;
use crate::script::Ruleset;
use crate::sim::Bot;

struct Desk {
    folder: TempDir,
    pack: OpenPack,
}

impl Desk {
    fn with(files: &[(&str, &[u8])]) -> Self {
        Self::on("default", files)
    }

    fn on(rules: &str, files: &[(&str, &[u8])]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        pack::create(folder.path(), rules, "Pack", &Default::default()).unwrap();
        for (name, bytes) in files {
            fs::write(folder.path().join(name), bytes).unwrap();
        }
        Self { pack: OpenPack::open(Sources::locate(&[spec_of(folder.path())]).unwrap()).unwrap(), folder }
    }

    fn with_board(board: &str) -> Self {
        Self::with(&[("levels/1.lua", format!("return {{ board = '{board}' }}").as_bytes())])
    }

    fn path(&self, level: &str) -> PathBuf {
        self.folder.path().join(format!("levels/{level}.lua"))
    }

    fn text(&self, level: &str) -> String {
        fs::read_to_string(self.path(level)).unwrap()
    }

    fn draft(&self) -> &Draft {
        self.pack.current().draft().unwrap()
    }

    fn kind(&self, name: &str) -> Stroke {
        Stroke::of(Brush::Kind(self.pack.rules().find_kind(None, name).unwrap()))
    }

    fn paint(&mut self, stroke: Stroke, target: Target) {
        let mut plan = BoardPlan::of(self.draft(), self.pack.rules());
        stroke.paint(&mut plan, target);
        let painted = plan.applied_to(self.draft()).unwrap_or_else(|fault| panic!("{stroke:?} {target:?}: {fault}"));
        self.pack.change(painted, false).unwrap();
    }

    fn set_moves(&mut self, moves: i64) -> crate::fault::Result<bool> {
        let draft = self.draft().with(self.pack.rules(), "moves", Some(Data::Int(moves)))?;
        self.pack.change(draft, false)
    }

    fn board(&self) -> String {
        let rows = self.draft().fields().text("board").unwrap().lines();
        rows.map(|row| row.split_whitespace().collect::<Vec<_>>().join(" ")).collect::<Vec<_>>().join("/")
    }

    /// Of the levels as a player gets them, each as its id and its title.
    fn as_played(&self) -> Vec<String> {
        let ruleset = Ruleset::load(self.pack.sources()).unwrap();
        ruleset.rules().levels.iter().map(|level| format!("{} {}", level.id, level.title)).collect()
    }

    fn gauged(&self, is_enough: impl Fn(&Reading) -> bool) -> Reading {
        let (mut gauge, subject) = (Gauge::default(), Subject::of(self.pack.current(), &self.pack).unwrap());
        gauge.study(vec![Some(subject.clone())], 0);
        for _ in 0..12_000 {
            gauge.poll().unwrap();
            if let Some(reading) = gauge.read(&subject, Reading::clone).filter(&is_enough) {
                return reading;
            }
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        panic!("the bots never came that far");
    }
}

fn cell(x: u8, y: u8) -> Target {
    Target::Cell(Pos::new(x - 1, y - 1))
}

#[test]
fn a_new_level_is_written_as_a_tidy_table() {
    let mut desk = Desk::with(&[]);
    let palette = Palette::of(desk.pack.rules());
    for term in [[Term::Width; 4], [Term::Height; 4]].concat() {
        let smaller = term.turned(false, desk.draft(), desk.pack.rules(), &palette).unwrap();
        desk.pack.change(smaller, false).unwrap();
    }
    desk.paint(Stroke { mirror: Mirror::LeftAndRight, ..Stroke::of(Brush::Hole) }, cell(1, 1));
    desk.paint(Stroke { hp: Some(2), ..desk.kind("frost") }, cell(2, 3));
    desk.paint(
        Stroke { mirror: Mirror::LeftAndRight, ..desk.kind("wall") },
        Target::Pair(Pos::new(0, 1), Pos::new(1, 1)),
    );
    desk.paint(Stroke::of(Brush::Exit), cell(2, 4));
    let expected = r#"return {
  moves = 20,
  goals = { { "score", points = 3000 } },
  board = [[
    #   ?   ?   #
    ?   ?   ?   ?
    ?   ?~2 ?   ?
    ?   ?   ?   ?
  ]],
  edges = { { kind = "wall", side = "right", at = { { 1, 2 }, { 3, 2 } } } },
  routes = { { at = { 2, 4 }, next = "exit" } },
}
"#;
    assert_eq!(desk.text("01"), expected);
}

#[test]
fn a_fill_stops_at_other_cells_and_at_walls_and_erasing_takes_only_its_own_layer() {
    let mut desk = Desk::with_board("??#?/??#?");
    for y in 0..2 {
        desk.paint(desk.kind("wall"), Target::Pair(Pos::new(0, y), Pos::new(1, y)));
    }
    desk.paint(Stroke { fills: true, ..desk.kind("frost") }, cell(2, 1));
    desk.paint(Stroke::of(Brush::Gem(GemId::new(0))), cell(2, 1));
    assert_eq!(desk.board(), "? R~ # ?/? ?~ # ?");
    desk.paint(Stroke { erases: true, ..desk.kind("frost") }, cell(2, 1));
    assert_eq!(desk.board(), "? R # ?/? ?~ # ?");
}

#[test]
fn a_big_piece_is_whole_or_gone() {
    let mut desk = Desk::with_board("?????/?????");
    desk.paint(Stroke { mirror: Mirror::LeftAndRight, ..desk.kind("chest") }, cell(5, 2));
    let chest = desk.board()[..1].to_owned();
    assert_eq!(desk.board(), format!("{chest} = ? {chest} =/= = ? = ="));
    desk.paint(Stroke::of(Brush::Hole), cell(2, 2));
    assert_eq!(desk.board(), format!("? ? ? {chest} =/? # ? = ="));
}

#[test]
fn whatever_is_painted_or_turned_the_file_says_what_is_shown_and_undo_takes_all_back() {
    let written = "-- Mine\nreturn { moves = 5 + 5, -- few\n  width = 5, height = 4; data = { own = true } }\n";
    let mut desk = Desk::with(&[("levels/1.lua", written.as_bytes())]);
    let (rules, mut random) = (desk.pack.rules().clone(), SmallRng::seed_from_u64(1));
    let palette = Palette::of(&rules);
    for _ in 0..300 {
        let layout = desk.draft().layout().clone();
        let mut place = || Pos::new(random.random_range(0..layout.width), random.random_range(0..layout.height));
        let (here, there) = (place(), place());
        let way = *layout.tiling.directions().choose(&mut random).unwrap();
        let kind = Brush::Kind(KindId(random.random_range(1..rules.kinds.len() as u8)));
        let others =
            [Brush::Plain, Brush::Hole, Brush::Empty, Brush::Gem(GemId::new(1)), Brush::Flow(way), Brush::Portal];
        let brush = if random.random() { kind } else { *others.choose(&mut random).unwrap() };
        let mirror = *Mirror::ALL.choose(&mut random).unwrap();
        let stroke =
            Stroke { mirror, fills: random.random_ratio(1, 9), erases: random.random_ratio(1, 9), ..Stroke::of(brush) };
        let beside = layout.tiling.step(here, way).filter(|&pos| layout.contains(pos)).unwrap_or(there);
        desk.paint(
            stroke,
            if brush.is_edge(&rules.legend) || brush == Brush::Portal {
                Target::Pair(here, beside)
            } else {
                Target::Cell(here)
            },
        );
        if random.random_ratio(1, 5) {
            let terms = [
                Term::Width,
                Term::Height,
                Term::Grid,
                Term::Gravity,
                Term::Moves,
                Term::Time,
                Term::Star(1),
                Term::AddGoal,
            ];
            let turned = terms.choose(&mut random).unwrap().turned(random.random(), desk.draft(), &rules, &palette);
            desk.pack.change(turned.unwrap(), false).unwrap();
        }
        assert_eq!(desk.text("1"), desk.pack.current().text());
    }
    let reopened = OpenPack::open(desk.pack.sources().clone()).unwrap();
    assert_eq!(reopened.current().draft().unwrap().layout(), desk.draft().layout());
    assert!(["-- Mine", "5 + 5", "-- few", "data = { own = true }"].iter().all(|part| desk.text("1").contains(part)));
    while desk.pack.can_undo() {
        desk.pack.undo().unwrap();
    }
    assert_eq!(desk.text("1"), written);
}

#[test]
fn a_file_keeps_its_line_endings_its_modules_and_its_functions() {
    let text = "local few = require 'few'\r\nreturn {\r\n  time = few,\r\n  data = { f = function() end },\r\n}\r\n";
    let mut desk = Desk::with(&[("few.lua", b"return 5"), ("levels/1.lua", text.as_bytes())]);
    desk.set_moves(9).unwrap();
    assert_eq!(desk.text("1"), text.replace("  time", "  moves = 9,\r\n  time"));
}

#[test]
fn a_file_that_is_not_understood_is_never_written_and_harms_no_other() {
    let odd: [&[u8]; 4] =
        [b"return {", b"return { colour = 1 }", b"local it = {}\nreturn it", b"return { title = '\xe9' }"];
    for (bytes, reason) in odd.into_iter().zip(["near <eof>", "colour", "computes its table", "UTF-8"]) {
        let mut desk = Desk::with(&[("levels/1.lua", bytes), ("levels/2.lua", b"return {}")]);
        let other =
            desk.pack.levels()[1].draft().unwrap().with(desk.pack.rules(), "moves", Some(Data::Int(3))).unwrap();
        let fault = desk.pack.change(other, false).unwrap_err();
        assert!(fault.to_string().contains(reason), "{fault}");
        desk.pack.move_to(1).unwrap();
        assert_eq!(fs::read(desk.path("2")).unwrap(), bytes);
        desk.pack.choose(0);
        assert!(desk.set_moves(3).unwrap() && Ruleset::load(&desk.pack.sources_for(desk.pack.current())).is_ok());
    }
}

#[test]
fn an_outside_edit_wins_over_a_change_and_over_undo() {
    let mut desk = Desk::with(&[]);
    desk.set_moves(9).unwrap();
    assert!(!desk.pack.reread_levels().unwrap());
    fs::write(desk.path("01"), "return { moves = 77 }").unwrap();
    assert!(desk.set_moves(10).unwrap_err().message().contains("another program"));
    assert_eq!((desk.draft().setup().moves, desk.pack.can_undo()), (Some(77), false));
    assert_eq!(desk.text("01"), "return { moves = 77 }");
}

#[test]
fn levels_are_copied_moved_and_deleted_and_all_of_it_is_undone() {
    let files: [(&str, &[u8]); 2] =
        [("levels/1.lua", b"return { title = 'A' }"), ("levels/2.lua", b"return { title = 'B' }")];
    let mut desk = Desk::with(&files);
    desk.pack.copy().unwrap();
    desk.pack.move_to(1).unwrap();
    assert_eq!(desk.as_played(), ["1 A", "2 A", "3 B"]);
    desk.pack.choose(2);
    desk.pack.delete().unwrap();
    assert_eq!(desk.as_played(), ["1 A", "2 A"]);
    assert_eq!(desk.text(".deleted/3 (1)"), "return { title = 'B' }");
    for _ in 0..3 {
        desk.pack.undo().unwrap();
    }
    assert_eq!(desk.as_played(), ["1 A", "2 B"]);
    desk.pack.redo().unwrap();
    assert_eq!(desk.as_played(), ["1 A", "2 B", "3 A"]);
}

#[test]
fn undoing_a_deletion_brings_back_the_very_file_and_redo_shows_the_level_that_it_changes() {
    let odd = b"return {\r\n title = 'Caf\xe9' }";
    let mut desk = Desk::with(&[("levels/1.lua", odd), ("levels/2.lua", b"return {}")]);
    desk.pack.delete().unwrap();
    desk.pack.undo().unwrap();
    assert_eq!(fs::read(desk.path("1")).unwrap(), odd);
    desk.pack.choose(1);
    desk.set_moves(3).unwrap();
    for go in [OpenPack::undo, OpenPack::redo] {
        desk.pack.choose(0);
        go(&mut desk.pack).unwrap();
        assert_eq!(desk.pack.index(), 1);
    }
}

#[test]
fn nothing_is_written_to_a_read_only_file_or_to_a_folder_that_was_emptied() {
    let mut desk = Desk::with(&[]);
    let mut permissions = fs::metadata(desk.path("01")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(desk.path("01"), permissions).unwrap();
    assert!(desk.set_moves(3).unwrap_err().message().contains("read-only"));
    fs::rename(desk.path("01"), desk.path("../away")).unwrap();
    assert!(desk.pack.reread_levels().is_err());
    assert_eq!(fs::read_dir(desk.pack.folder_of_levels()).unwrap().count(), 0);
}

#[test]
fn a_wall_outlasts_a_change_of_the_grid() {
    let mut desk = Desk::with_board("???/???");
    desk.paint(desk.kind("wall"), Target::Pair(Pos::new(0, 0), Pos::new(1, 0)));
    let rules = desk.pack.rules();
    let regridded = Term::Grid.turned(true, desk.draft(), rules, &Palette::of(rules)).unwrap();
    assert!(regridded.lua().contains("side = \"down_right\""), "{}", regridded.lua());
}

#[test]
fn a_mod_with_no_level_files_gets_a_folder_of_them_unless_that_would_break_it() {
    for (script, works) in [("require 'plain' rules.level('01', {})", true), ("require 'plain' return {}", false)] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("init.lua"), script).unwrap();
        let opened = OpenPack::open(Sources::locate(&[spec_of(folder.path())]).unwrap());
        let now = fs::read_to_string(folder.path().join("init.lua")).unwrap();
        assert_eq!(
            (opened.is_ok(), now != script, folder.path().join("levels/02.lua").exists()),
            (works, works, works)
        );
        assert!(now.starts_with(script));
    }
}

#[test]
fn every_shipped_level_is_copied_with_its_whole_board_or_says_what_is_missing() {
    let desks = [&pack::usual_rules(), "plain"].map(|rules| Desk::on(rules, &[]));
    for listed in shipped_mods() {
        let ruleset = Ruleset::load(&Sources::locate(&[listed.spec]).unwrap()).unwrap();
        let from = ruleset.rules();
        for level in &from.levels {
            let fields = ruleset.fields_of_level(&level.id).unwrap();
            let home = transplant(&fields, from, &ruleset).unwrap();
            let mut layout = home.draft.layout().clone();
            layout.edges.retain(|edge| !level.setup.layout.edges.contains(edge));
            assert_eq!((&layout.cells, layout.edges.len()), (&level.setup.layout.cells, 0), "{}", level.id);
            assert_eq!((&home.draft.setup().routes, home.missing.len()), (&level.setup.routes, 0), "{}", level.id);
            let [usual, plain] = desks.each_ref().map(|desk| transplant(&fields, from, desk.pack.ruleset()).unwrap());
            let is_of_the_story = |name: &String| ["lesson", "scene"].contains(&name.as_str());
            assert!(listed.name != "journey" || usual.missing.iter().all(is_of_the_story), "{:?}", usual.missing);
            let has_floors = level.setup.layout.cells.iter().any(|cell| cell.floor.is_some());
            assert!(!has_floors || !plain.missing.is_empty(), "{}", level.id);
        }
    }
}

#[test]
fn the_gauge_gives_a_rate_for_each_limit_and_puts_warnings_on_their_cells() {
    let level =
        "return { slide = false, moves = 3, goals = { { 'score', points = 120 } }, routes = { { at = { 5, 1 }, next = 'left' } },
        board = '?????/?????/?????/?????' }";
    let desk = Desk::with(&[("levels/1.lua", level.as_bytes())]);
    let reading = desk.gauged(|reading| reading.estimate().is_some_and(|(estimate, _)| estimate.games >= 80));
    let (estimate, bot) = reading.estimate().unwrap();
    assert!(bot == Bot::Greedy && estimate.wins > 0, "{estimate:?}");
    let rates = reading.rates_by_limit(6);
    assert!(rates.is_sorted() && rates[5] > 0.5, "{rates:?}");
    assert_eq!((reading.heat().len(), reading.heat()[0].len()), (4, 5));
    assert_eq!(reading.warnings.unwrap()[0].0.cells, [[5, 2], [5, 3], [5, 4]]);
}

#[test]
fn a_ring_of_routes_is_kept_and_shown_but_not_played() {
    let mut desk = Desk::with_board("???/???");
    desk.paint(Stroke::of(Brush::Flow(Direction::Up)), cell(2, 2));
    let mut cells = desk.draft().setup().check_flow().unwrap_err().0.cells;
    cells.sort_unstable();
    assert_eq!(cells, [[2, 1], [2, 2]]);
    assert!(Subject::of(desk.pack.current(), &desk.pack).is_none());
}

#[test]
fn fuzzed_level_files_take_a_change_and_keep_all_else() {
    const LEVEL: &str = "local n = 3 -- three\nreturn {\n  title = 'A, b' .. n; moves = 2 * n, --[[ } ]]\n  \
                         [\"stars\"] = { 1, 2 }, board = [[\n    RG\n    GR\n  ]]\n}\n";
    crate::fuzzing::fuzz(500, |random| {
        let reader = Ruleset::load(&Sources::inline("reader", "")).unwrap();
        let text = crate::fuzzing::garble(random, LEVEL);
        let (name, value) = (*crate::fuzzing::pick(random, &["moves", "title", "board", "time"]), Data::Int(7));
        let changed = level_text::with_field(&text, name, Some(&value));
        let (Some(changed), Ok(mut fields)) = (changed, reader.read_table("old", &text)) else { return false };
        fields.set(name, value);
        // The editor reads each change back, and refuses one that fails this. That should be rare.
        reader.read_table("new", &changed) == Ok(fields)
    });
}
