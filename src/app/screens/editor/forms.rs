//! The tabs of a level's settings: its words, size and gravity, and its limits, goals and stars.

use super::action::EditorAction;
use super::palette::{gem_icon, tile, tile_grid};
use super::workbench::Workbench;
use crate::board::{Direction, GemId};
use crate::design::editing::{STARS, Term, deals};
use crate::design::{Draft, FieldSort};
use crate::language::{Phrase, tr};
use crate::rules::{Data, Fields, MILLIS_PER_SECOND, Rules, name_as_title};
use crate::ui::widgets::*;
use crate::view::Symbol;

const GAP: f32 = 5.0;

/// `typing` is the field that the keys go to.
pub fn level_tab(level: &Draft, bench: &Workbench, typing: Option<&str>) -> Widget<EditorAction> {
    let (rules, setup, layout) = (bench.rules(), level.setup(), level.layout());
    let text = |name: Phrase, field: &'static str| {
        text_box(name, level.fields().text(field).unwrap_or_default(), typing == Some(field), EditorAction::Text(field))
    };
    let gems = (0..rules.gems.len()).map(GemId::new).map(|gem| {
        let is_dealt = deals(level, gem, rules);
        let name = Phrase::joined(": ", [rules.gem(gem).title.clone(), if is_dealt { tr!("On") } else { tr!("Off") }]);
        tile(gem_icon(gem, bench), is_dealt, name, EditorAction::Term(Term::Gem(gem)))
    });
    let theme = level.fields().text("theme").map_or_else(|| tr!("The usual"), name_as_title);
    let gravity = match setup.routes.gravity {
        Direction::Up => tr!("Up"),
        Direction::Left => tr!("Left"),
        Direction::Right => tr!("Right"),
        _ => tr!("Down"),
    };
    let rows = [
        text(tr!("Title"), "title"),
        text(tr!("Hint for the player"), "hint"),
        term(tr!("Width"), u32::from(layout.width).into(), Term::Width),
        term(tr!("Height"), u32::from(layout.height).into(), Term::Height),
        term(tr!("Grid"), if layout.tiling.is_square() { tr!("Squares") } else { tr!("Hexagons") }, Term::Grid),
        term(tr!("Theme"), theme, Term::Theme),
        column([muted(tr!("Gems that are dealt"), 16.0).left(), tile_grid(gems)]).gap(2.0),
        term(tr!("Gravity"), gravity, Term::Gravity),
        small_toggle(tr!("Slide past blocks"), setup.routes.slide, EditorAction::Term(Term::Slide)),
        small_toggle(tr!("Refill"), setup.routes.refill, EditorAction::Term(Term::Refill)),
    ];
    scroll("level", rows).gap(GAP)
}

pub fn goals_tab(level: &Draft, bench: &Workbench) -> Widget<EditorAction> {
    let setup = level.setup();
    let seconds = |millis: u32| tr!("{seconds} s", seconds = f64::from(millis) / MILLIS_PER_SECOND);
    let limits = [
        term(tr!("Moves"), setup.moves.map_or_else(|| tr!("No limit"), Phrase::from), Term::Moves),
        term(tr!("Time"), setup.time.map_or_else(|| tr!("No limit"), seconds), Term::Time),
    ];
    let goals = setup.goals.iter().enumerate().map(|(item, (sort, fields))| goal(item, *sort, fields, bench));
    let add = small_button(Some(Symbol::Plus), tr!("Add a goal"), EditorAction::Term(Term::AddGoal));
    let stars = (0..STARS).map(|star| {
        let score = setup.stars.get(star).map_or_else(|| tr!("Not set"), |&score| score.into());
        term(tr!("{count} star at" | "{count} stars at", count = star + 1), score, Term::Star(star))
    });
    let add = add.disabled(bench.palette.goals.is_empty());
    scroll("goals", limits).with(goals).with([add]).with(stars).gap(GAP)
}

fn term(name: Phrase, value: Phrase, term: Term) -> Widget<EditorAction> {
    stepper(name, value, EditorAction::Term(term))
}

fn goal(item: usize, sort: usize, fields: &Fields, bench: &Workbench) -> Widget<EditorAction> {
    let form = &bench.palette.goals[sort];
    let drop = small_symbol_button(Symbol::Cross, tr!("Remove the goal"), EditorAction::Term(Term::DropGoal(item)));
    let head = row([term(tr!("Goal"), name_as_title(&form.name), Term::Goal(item)).growing(), drop.share(0.0)]);
    let field = |(index, (name, sort)): (usize, &(String, FieldSort))| {
        let value = value_of(fields.get(name), *sort, bench.rules())?;
        Some(term(name_of_field(name), value, Term::GoalField(item, index)))
    };
    column([head.gap(GAP)]).with(form.fields.iter().enumerate().filter_map(field)).gap(2.0).padded(0.0, GAP)
}

fn name_of_field(name: &str) -> Phrase {
    match name {
        "count" => tr!("How many"),
        "points" => tr!("Points"),
        "gem" => tr!("Gem"),
        "kind" => tr!("What"),
        _ => name_as_title(name),
    }
}

/// Nothing, for a value that cannot be set here.
fn value_of(value: Option<&Data>, sort: FieldSort, rules: &Rules) -> Option<Phrase> {
    Some(match (sort, value) {
        (FieldSort::Other, _) => return None,
        (_, None) => tr!("Not set"),
        (FieldSort::Gem, Some(Data::Text(name))) => {
            rules.gem_called(name).map_or_else(|| name_as_title(name), |gem| rules.gem(gem).title.clone())
        }
        (FieldSort::Kind, Some(Data::Text(name))) => {
            rules.find_kind(None, name).map_or_else(|_| name_as_title(name), |kind| rules.kind(kind).title.clone())
        }
        (_, Some(value)) => value.number()?.into(),
    })
}
