//! Finds the cells of a level that no new piece can reach, and those that no match can include.
//!
//! Scripts can turn gravity, break walls, and fill or hit any cell. So the opening board only gives suspects, and
//! whatever the games then show to be reachable is let off.

use std::collections::BTreeSet;

use crate::board::{Blocks, Board, Flow, Layer, Pos, Traits};
use crate::engine::Event;
use crate::engine::Placed;
use crate::fault::Fault;
use crate::rules::{Cause, MoveRule, Search};
use crate::script::Game;

const MOST_LISTED: usize = 20;

#[derive(Default)]
pub(super) struct Reach {
    /// The level of the first game, once that has begun. Scripts may go on to others.
    level: Option<Option<usize>>,
    unfed: BTreeSet<Pos>,
    unmatched: BTreeSet<Pos>,
}

impl Reach {
    /// Takes the suspects from the first game's opening.
    pub fn begin(&mut self, game: &mut Game) {
        if self.level.is_none() {
            self.level = Some(game.world().level());
            let board = without_breakable_edges(game);
            let open: BTreeSet<Pos> = board.select(|_| true).filter(|&pos| !is_wall(game, pos)).collect();
            self.unfed = fed(game).map(|fed| &open - &fed).unwrap_or_default();
            // A source that was closed by name is meant to be.
            let links = &game.world().routes().links;
            self.unfed.retain(|pos| links.get(pos).is_none_or(|link| link.source != Some(false)));
            // An island that only a special or a tool can hit is a fair puzzle, and bots may never manage it.
            let rules = game.rules();
            let has_specials = rules.matches.iter().any(|rule| rule.makes.is_some()) || !rules.combos.is_empty();
            if !has_specials && rules.moves.iter().all(MoveRule::is_native_swap) {
                self.unmatched = matchable(game, &board, &open).map(|cells| &open - &cells).unwrap_or_default();
            }
        }
    }

    /// Lets off what the events of the last move, and the board now, show to be reachable.
    pub fn watch(&mut self, game: &mut Game, events: &[Event]) {
        if self.level != Some(game.world().level()) {
            return;
        }
        for event in events {
            match event {
                Event::Changed { pos, cell } if cell.piece.is_some() => {
                    self.unfed.remove(pos);
                }
                Event::Shifted(shift) => {
                    for pos in shift.lines.iter().flatten() {
                        self.unfed.remove(pos);
                    }
                }
                Event::Cleared { pos, .. } | Event::Damaged { pos, .. } | Event::Exited { pos, .. } => {
                    self.unmatched.remove(pos);
                }
                _ => {}
            }
        }
        if !self.unfed.is_empty() {
            self.unfed = &self.unfed - &fed(game).unwrap_or_default();
        }
        // Where only a piece is at stake, it is enough that the piece can get away.
        let board = game.world().board();
        let falls =
            events.iter().filter_map(|event| if let Event::Fell { path, .. } = event { Some(path) } else { None });
        for pos in falls.flatten().filter(|&&pos| board.has_cell(pos) && board[pos].floor.is_none()) {
            self.unmatched.remove(pos);
        }
    }

    pub fn warnings(&self) -> Vec<Fault> {
        let unfed = listed(&self.unfed).map(|cells| {
            Fault::new(format!("unreachable cells: no new piece can get to {cells}"))
                .on_cells(self.unfed.iter().map(|pos| pos.numbers()))
                .help(
                    "once emptied they stay empty; open a way, set `slide = true`, or add a source in `routes`. \
                       If that is meant, give them `source = false` there",
                )
        });
        let unmatched = listed(&self.unmatched).map(|cells| {
            Fault::new(format!("unreachable cells: no match can include {cells}, and nothing hit them in play"))
                .on_cells(self.unmatched.iter().map(|pos| pos.numbers()))
                .help("no shape fits between the holes and walls there; join them to the board, or make them holes")
        });
        unfed.into_iter().chain(unmatched).collect()
    }
}

fn listed(cells: &BTreeSet<Pos>) -> Option<String> {
    let mut words: Vec<String> = cells.iter().take(MOST_LISTED).map(Pos::to_string).collect();
    words.extend((cells.len() > MOST_LISTED).then(|| format!("and {} more", cells.len() - MOST_LISTED)));
    (!words.is_empty()).then(|| words.join(" "))
}

fn without_breakable_edges(game: &Game) -> Board {
    let mut board = game.world().board().clone();
    for edge in game.world().board().edges() {
        if game.rules().kind(edge.tile.kind).hit_by.as_ref().is_some_and(|causes| !causes.is_empty()) {
            board.set_edge(edge.seam, None);
        }
    }
    board
}

/// Whether the cell holds something that neither moves nor breaks.
fn is_wall(game: &mut Game, pos: Pos) -> bool {
    let piece = game.world().board()[game.world().board().anchor(pos)].piece;
    let is_fixed = piece.is_some_and(|piece| !piece.traits.has(Traits::FALLS) && !piece.traits.has(Traits::SWAPS));
    let layers = [(Layer::Cover, true), (Layer::Piece, is_fixed)].into_iter().filter(|&(_, holds)| holds);
    let held: Vec<Placed> = layers.filter_map(|(layer, _)| Placed::on(game.world().board(), pos, layer)).collect();
    held.into_iter().any(|placed| is_unbreakable(game, placed))
}

/// Only its `on_hit` knows whether a hit would do harm, so that is asked, in a trial.
fn is_unbreakable(game: &mut Game, target: Placed) -> bool {
    let causes = game.rules().kind(target.tile.kind).hit_by.clone().unwrap_or(vec![Cause::Match, Cause::Blast]);
    causes.iter().all(|cause| game.shrugs_off(target, cause))
}

/// The cells that pieces from the sources can get to, or `None` if the game has no refill.
fn fed(game: &mut Game) -> Option<BTreeSet<Pos>> {
    let board = without_breakable_edges(game);
    let flow = Flow::new(&board, game.world().routes()).ok().filter(|flow| !flow.sources().is_empty())?;
    let slides: Vec<(Pos, Pos)> = flow.slides().collect();
    let (mut reached, mut waiting) = (BTreeSet::new(), flow.sources().to_vec());
    while let Some(pos) = waiting.pop() {
        if !reached.contains(&pos) && !is_wall(game, pos) {
            reached.insert(pos);
            waiting.extend(flow.next(pos));
            waiting.extend(slides.iter().filter(|&&(from, _)| from == pos).map(|&(_, to)| to));
        }
    }
    Some(reached)
}

/// The cells of `open` that some shape or group can cover, or `None` if scripts find or make the matches.
fn matchable(game: &Game, board: &Board, open: &BTreeSet<Pos>) -> Option<BTreeSet<Pos>> {
    let mut cells = BTreeSet::new();
    for rule in &game.rules().matches {
        match &rule.search {
            Search::Shape(shape) => {
                for shape in shape.orientations(board.tiling()) {
                    let laid = |corner: Pos| {
                        let cell = |&(y, x): &(i8, i8)| corner.offset(x, y).filter(|pos| open.contains(pos));
                        let cells: Vec<Pos> = shape.cells().iter().map(cell).collect::<Option<_>>()?;
                        board.wall_among(cells.iter().copied(), Blocks::MATCH).is_none().then_some(cells)
                    };
                    let corners = board.positions().filter(|&corner| shape.can_start_at(board.tiling(), corner));
                    cells.extend(corners.filter_map(laid).flatten());
                }
            }
            Search::Group(_) => {
                cells
                    .extend(open.iter().filter(|&&pos| board.open_neighbors(pos).any(|beside| open.contains(&beside))));
            }
            Search::Never | Search::Find(_) => return None,
        }
    }
    (!game.rules().matches.is_empty()).then_some(cells)
}
