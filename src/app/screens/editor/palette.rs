//! The tab of brushes, which has whatever gems and kinds the rules declare.

use super::action::{EditorAction, Hold};
use super::workbench::Workbench;
use crate::board::{Cell, GemId, KindId, Layer, PieceId, Tiling};
use crate::design::editing::{Brush, Mirror, Stroke};
use crate::engine::Icon;
use crate::language::{Phrase, tr};
use crate::rules::Rules;
use crate::ui::widgets::*;
use crate::view::Symbol;
use crate::view::palette::{BAD, GOOD, MUTED, TEXT};

/// In units.
const ICON: f32 = 36.0;
const SYMBOL: f32 = 26.0;
const TILE_GAP: f32 = 4.0;

pub fn tab(bench: &Workbench, stroke: &Stroke, tiling: Tiling) -> Vec<Widget<EditorAction>> {
    let rules = bench.rules();
    let kinds = |is_wanted: fn(Layer) -> bool| {
        // A kind with no symbol cannot be written in a board.
        let can_be_written =
            |kind: KindId, layer| layer == Layer::Edge || rules.legend.kinds[kind.index()].symbol.is_some();
        let kinds =
            bench.palette.kinds.iter().filter(|&&(kind, layer)| is_wanted(layer) && can_be_written(kind, layer));
        kinds.map(|&(kind, _)| Brush::Kind(kind)).collect::<Vec<_>>()
    };
    let gems = (0..rules.gems.len()).map(|index| Brush::Gem(GemId::new(index)));
    let arrows = tiling.directions().iter().map(|&way| Brush::Flow(way));
    let groups = [
        (tr!("Cells and gems"), [Brush::Plain, Brush::Hole, Brush::Empty].into_iter().chain(gems).collect()),
        (tr!("Pieces"), kinds(|layer| layer == Layer::Piece)),
        (tr!("Floors, covers and edges"), kinds(|layer| layer != Layer::Piece)),
        (tr!("Flow"), arrows.chain([Brush::Source(true), Brush::Source(false), Brush::Exit, Brush::Portal]).collect()),
    ];
    let group = |(name, brushes): (Phrase, Vec<Brush>)| {
        let tiles = brushes.into_iter().map(|brush| {
            tile(
                picture_of(brush, stroke, bench),
                brush == stroke.brush,
                name_of(brush, rules),
                EditorAction::Brush(brush),
            )
        });
        column([muted(name, 16.0).left(), tile_grid(tiles)]).gap(2.0)
    };
    let groups = groups.into_iter().filter(|(_, brushes)| !brushes.is_empty()).map(group);
    vec![scroll("brushes", groups).gap(8.0), column(holds(stroke, rules)).gap(TILE_GAP)]
}

pub fn tile(
    picture: Widget<EditorAction>,
    is_chosen: bool,
    name: Phrase,
    action: EditorAction,
) -> Widget<EditorAction> {
    let tile =
        list_row([picture], is_chosen, action).padded(2.0, 2.0).height(ICON + 4.0).narrowest(ICON + 4.0).growing();
    tile.named(name)
}

pub fn tile_grid(tiles: impl IntoIterator<Item = Widget<EditorAction>>) -> Widget<EditorAction> {
    const MOST_COLUMNS: usize = 12;
    let tiles: Vec<_> = tiles.into_iter().collect();
    // Blanks keep a few tiles as small as many are.
    let blanks = (tiles.len()..MOST_COLUMNS).map(|_| space());
    grid(MOST_COLUMNS, tiles.into_iter().chain(blanks)).gap(TILE_GAP)
}

pub fn gem_icon(gem: GemId, bench: &Workbench) -> Widget<EditorAction> {
    let legend = &bench.rules().legend;
    let piece = Some(legend.piece(PieceId::MIN, legend.tile(KindId::GEM), Some(gem)));
    icon(&Icon::Cell(Cell { piece, ..Cell::default() }), bench.pack.rules(), ICON)
}

fn picture_of(brush: Brush, held: &Stroke, bench: &Workbench) -> Widget<EditorAction> {
    let legend = &bench.rules().legend;
    let of_kind = |kind: KindId| {
        let tile = if brush == held.brush { held.tile(kind, legend) } else { legend.tile(kind) };
        let cell = match legend.kinds[kind.index()].layer {
            Layer::Piece => Cell { piece: Some(legend.piece(PieceId::MIN, tile, None)), ..Cell::default() },
            _ => Cell { cover: Some(tile), ..Cell::default() },
        };
        icon(&Icon::Kind(cell), bench.pack.rules(), ICON)
    };
    match brush {
        Brush::Plain => of_kind(KindId::GEM),
        Brush::Kind(kind) => of_kind(kind),
        Brush::Gem(gem) => gem_icon(gem, bench),
        Brush::Hole => symbol(Symbol::Hole, SYMBOL, MUTED),
        Brush::Empty => symbol(Symbol::Square, SYMBOL, MUTED),
        Brush::Flow(way) => symbol(Symbol::arrow(way), SYMBOL, TEXT),
        Brush::Source(true) => symbol(Symbol::Plus, SYMBOL, GOOD),
        Brush::Source(false) => symbol(Symbol::Cross, SYMBOL, BAD),
        Brush::Exit => picture("marks/exit.svg", ICON),
        Brush::Portal => picture("marks/portal_in.svg", ICON),
    }
}

fn holds(stroke: &Stroke, rules: &Rules) -> Vec<Widget<EditorAction>> {
    let mut holds = Vec::new();
    if let Brush::Kind(kind) = stroke.brush {
        let tile = stroke.tile(kind, &rules.legend);
        holds.push(stepper(tr!("Hit points"), u32::from(tile.hp).into(), EditorAction::Hold(Hold::HitPoints)));
        let shows_value = rules.kind(kind).label.as_ref().is_some_and(|label| label.contains("{value}"));
        if shows_value || { rules.legend.tile(kind).value } != 0 {
            holds.push(stepper(tr!("Value"), i64::from(tile.value).into(), EditorAction::Hold(Hold::Value)));
        }
    }
    let mirror = match stroke.mirror {
        Mirror::None => tr!("Off"),
        Mirror::LeftAndRight => tr!("Left, right"),
        Mirror::TopAndBottom => tr!("Top, bottom"),
        Mirror::Both => tr!("Four ways"),
    };
    holds.push(stepper(tr!("Mirror"), mirror, EditorAction::Hold(Hold::Mirror)));
    holds.push(small_toggle(tr!("Fill"), stroke.fills, EditorAction::Hold(Hold::Fill)));
    holds
}

pub fn name_of(brush: Brush, rules: &Rules) -> Phrase {
    match brush {
        Brush::Plain => tr!("Any gem"),
        Brush::Hole => tr!("Hole"),
        Brush::Empty => tr!("Empty cell"),
        Brush::Gem(gem) => rules.gem(gem).title.clone(),
        Brush::Kind(kind) => rules.kind(kind).title.clone(),
        Brush::Flow(_) => tr!("Flow"),
        Brush::Source(true) => tr!("Source"),
        Brush::Source(false) => tr!("No source"),
        Brush::Exit => tr!("Exit"),
        Brush::Portal => tr!("Portal"),
    }
}

/// What the brush paints, and how.
pub fn help_for(brush: Brush, rules: &Rules, has_anchor: bool, by_keyboard: bool) -> Phrase {
    let is_edge = brush.is_edge(&rules.legend);
    match brush {
        Brush::Portal if has_anchor => tr!("Now pick the cell where pieces come out."),
        Brush::Portal => tr!("Pick the cell where pieces go in."),
        _ if is_edge && has_anchor => tr!("Now pick the cell on its other side."),
        _ if is_edge && by_keyboard => tr!("Pick the cell on one side of it."),
        Brush::Plain => tr!("It also clears a cell of everything else."),
        Brush::Hole => tr!("No cell at all. Pieces fall through it."),
        Brush::Empty => tr!("It has no piece until one falls in."),
        Brush::Gem(_) => tr!("The level always starts with this gem here."),
        Brush::Kind(kind) => rules.kind(kind).description.as_ref().map(Phrase::from).unwrap_or_default(),
        Brush::Flow(_) => tr!("Pieces leave the cell this way, whatever the gravity."),
        Brush::Source(true) => tr!("New pieces enter here."),
        Brush::Source(false) => tr!("No new piece enters here."),
        Brush::Exit => tr!("Pieces that are to be delivered leave here."),
    }
}
