//! A world written by names, so that it can be stored, and carried over to edited rules.
//!
//! This is a part of [`World`].

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::World;
use super::clock::{Clock, SavedClock};
use super::random::Random;
use super::status::Status;
use super::telling::SavedTelling;
use super::tuning::Tuning;
use crate::board::{
    Board, Cell, Direction, Edge, GemId, KindId, Layer, Link, MAX_SIDE, MIN_SIDE, PieceId, Pos, Routes, Tile, Tiling,
};
use crate::date::Date;
use crate::fault::{Fault, Result};
use crate::rules::{Rules, Weight};

/// Part of the record format: a field may be added only with a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedWorld {
    pub level: Option<String>,
    pub score: i64,
    pub status: Status,
    pub moves_made: u32,
    moves: Option<Allowance>,
    time: Option<Allowance>,
    #[serde(default, skip_serializing_if = "SavedClock::is_unused")]
    clock: SavedClock,
    stars: u32,
    #[serde(default, skip_serializing_if = "Date::is_default")]
    date: Date,
    #[serde(default, skip_serializing_if = "SavedTelling::is_empty")]
    telling: SavedTelling,
    random: String,
    refill: Vec<String>,
    next_id: PieceId,
    cleared_gems: BTreeMap<String, i64>,
    cleared_kinds: BTreeMap<String, i64>,
    changes: SavedTuning,
    /// Rows of cells, with `None` for a hole.
    board: Vec<Vec<Option<SavedCell>>>,
    #[serde(default, skip_serializing_if = "Tiling::is_square")]
    grid: Tiling,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    edges: Vec<(Pos, Direction, SavedTile)>,
}

/// What is left of the moves or the time. With the limit beside it, an edit of the limit can be made up for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Allowance {
    left: u32,
    limit: Option<u32>,
}

/// How the tuning differs from what was declared. All else follows the scripts, and so their edits.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct SavedTuning {
    gem_weights: BTreeMap<String, Weight>,
    kind_weights: BTreeMap<String, Weight>,
    enabled: Vec<(String, String, bool)>,
    gravity: Option<Direction>,
    slide: Option<bool>,
    refill: Option<bool>,
    routes: Option<Vec<(Pos, Link)>>,
    theme: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct SavedCell {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<PieceId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    gem: Option<String>,
    /// Absent for an ordinary piece as it is when new.
    #[serde(skip_serializing_if = "Option::is_none")]
    piece: Option<SavedTile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    under: Option<SavedTile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    floor: Option<SavedTile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cover: Option<SavedTile>,
}

/// A kind, its hit points and its value.
type SavedTile = (String, std::num::NonZeroU8, i32);

fn changed<T: PartialEq>(now: T, declared: T) -> Option<T> {
    (now != declared).then_some(now)
}

impl World {
    /// Whatever is pending in a turn is left out.
    pub fn save(&self) -> SavedWorld {
        let (rules, setup) = (&*self.rules, self.setup());
        let row = |y| (0..self.board.width()).map(|x| self.save_cell(&self.board[Pos::new(x, y)])).collect();
        let counted = |(name, &count): (&String, &i64)| (count != 0).then(|| (name.clone(), count));
        SavedWorld {
            level: self.level.map(|level| rules.levels[level].id.clone()),
            score: self.score,
            status: self.status,
            moves_made: self.moves_made,
            moves: self.moves_left.map(|left| Allowance { left, limit: setup.moves }),
            time: self.time_left.map(|left| Allowance { left, limit: setup.time }),
            clock: self.saved_clock(),
            stars: self.stars,
            date: self.date,
            telling: self.save_telling(),
            random: self.random.to_hex(),
            refill: self.refill.iter().map(|&gem| rules.gem(gem).name.clone()).collect(),
            next_id: self.next_id,
            cleared_gems: rules.gems.iter().map(|gem| &gem.name).zip(&self.tallies.gems).filter_map(counted).collect(),
            cleared_kinds: rules
                .kinds
                .iter()
                .map(|kind| &kind.name)
                .zip(&self.tallies.kinds)
                .filter_map(counted)
                .collect(),
            changes: self.changes(),
            board: (0..self.board.height()).map(row).collect(),
            grid: self.board.tiling(),
            edges: self.saved_edges(),
        }
    }

    pub fn saved_edges(&self) -> Vec<(Pos, Direction, SavedTile)> {
        let edge = |edge: &Edge| Some((edge.seam.0, edge.seam.side(self.board.tiling()), self.save_tile(edge.tile)?));
        self.board.edges().iter().filter_map(edge).collect()
    }

    fn save_tile(&self, tile: Tile) -> Option<SavedTile> {
        Some((self.rules.kind(tile.kind).name.clone(), tile.hp.try_into().ok()?, tile.value))
    }

    fn save_cell(&self, cell: &Cell) -> Option<SavedCell> {
        let tile = |tile| self.save_tile(tile);
        (!cell.hole).then(|| SavedCell {
            id: cell.piece.map(|piece| piece.id),
            gem: cell.piece.and_then(|piece| piece.gem).map(|gem| self.rules.gem(gem).name.clone()),
            piece: cell.tile(Layer::Piece).filter(|&tile| tile != self.rules.legend.tile(KindId::GEM)).and_then(tile),
            under: cell.under.and_then(tile),
            floor: cell.floor.and_then(tile),
            cover: cell.cover.and_then(tile),
        })
    }

    fn changes(&self) -> SavedTuning {
        let (rules, now) = (&*self.rules, &self.tuning);
        let mut declared = Tuning::new(rules, self.setup());
        declared.set_routes(declared.routes().clone(), &self.board);
        let gem = |gem| Some((rules.gem(gem).name.clone(), changed(now.gem_weight(gem), declared.gem_weight(gem))?));
        let kind =
            |kind| Some((rules.kind(kind).name.clone(), changed(now.kind_weight(kind), declared.kind_weight(kind))?));
        let switch = |(index, switch): (usize, &crate::rules::Switch)| {
            let enabled = changed(now.is_on(crate::rules::SwitchId(index)), switch.enabled)?;
            Some((switch.what.into(), switch.name.clone(), enabled))
        };
        let (routes, first) = (now.routes(), declared.routes());
        SavedTuning {
            gem_weights: (0..rules.gems.len()).map(GemId::new).filter_map(gem).collect(),
            kind_weights: (0..rules.kinds.len()).map(|index| KindId(index as u8)).filter_map(kind).collect(),
            enabled: rules.switches.iter().enumerate().filter_map(switch).collect(),
            gravity: changed(routes.gravity, first.gravity),
            slide: changed(routes.slide, first.slide),
            refill: changed(routes.refill, first.refill),
            routes: changed(&routes.links, &first.links).map(|links| links.clone().into_iter().collect()),
            theme: changed(now.theme, declared.theme).flatten().map(|theme| rules.themes[theme].name.clone()),
        }
    }

    /// The saved world under `rules`, which may have changed. A piece whose gem is gone gets a new one, one whose
    /// kind is gone becomes ordinary, one that has outgrown its room is dropped, and so is any other name that is gone.
    pub(in crate::engine) fn load(rules: Arc<Rules>, saved: &SavedWorld) -> Result<Self> {
        let level = saved.level.as_deref().map(|id| rules.find_level(id)).transpose()?;
        let setup = rules.setup_of(level);
        let gem = |name: &String| rules.gem_called(name);
        let mut world = Self {
            score: saved.score,
            status: saved.status,
            moves_made: saved.moves_made,
            moves_left: Allowance::under(saved.moves, setup.moves),
            time_left: Allowance::under(saved.time, setup.time),
            clock: Clock::load(&rules, &saved.clock),
            stars: saved.stars,
            date: saved.date,
            telling: saved.telling.under(&rules),
            random: Random::from_hex(&saved.random)
                .ok_or_else(|| Fault::new("the random stream is not 64 hex digits"))?,
            refill: saved.refill.iter().filter_map(gem).collect(),
            next_id: saved.next_id,
            ..Self::new(rules.clone(), level, 0)
        };
        let count = |counts: &BTreeMap<String, i64>, name| counts.get(name).copied().unwrap_or(0);
        world.tallies.gems = rules.gems.iter().map(|gem| count(&saved.cleared_gems, &gem.name)).collect();
        world.tallies.kinds = rules.kinds.iter().map(|kind| count(&saved.cleared_kinds, &kind.name)).collect();
        let routes = world.load_changes(&saved.changes);
        world.load_board(saved)?;
        world.tuning.set_routes(routes, &world.board);
        world.tuning.flow(&world.board)?;
        Ok(world)
    }

    /// Returns the routes, which need the board.
    fn load_changes(&mut self, changes: &SavedTuning) -> Routes {
        let (rules, tuning) = (&*self.rules, &mut self.tuning);
        for (name, &weight) in &changes.gem_weights {
            if let Ok(gem) = rules.find_gem(name) {
                tuning.set_gem_weight(gem, weight);
            }
        }
        for (name, &weight) in &changes.kind_weights {
            if let Ok(kind) = rules.find_kind(Some(Layer::Piece), name) {
                tuning.set_kind_weight(kind, weight);
            }
        }
        for (what, name, on) in &changes.enabled {
            if let Ok(switch) = rules.find_switch(what, name) {
                tuning.set_switch(rules, switch, *on);
            }
        }
        tuning.theme = changes.theme.as_deref().and_then(|name| rules.find_theme(name).ok()).or(tuning.theme);
        let declared = tuning.routes();
        Routes {
            gravity: changes.gravity.unwrap_or(declared.gravity),
            slide: changes.slide.unwrap_or(declared.slide),
            refill: changes.refill.unwrap_or(declared.refill),
            links: changes
                .routes
                .as_ref()
                .map_or_else(|| declared.links.clone(), |links| links.iter().copied().collect()),
        }
    }

    fn load_board(&mut self, saved: &SavedWorld) -> Result<()> {
        let rows = &saved.board;
        let width = rows.first().map_or(0, Vec::len);
        let sides = usize::from(MIN_SIDE)..=usize::from(MAX_SIDE);
        if !sides.contains(&width) || !sides.contains(&rows.len()) || rows.iter().any(|row| row.len() != width) {
            return Err(Fault::new("the saved board is ragged, or of an impossible size"));
        }
        self.board = Board::tiled(saved.grid, width as u8, rows.len() as u8);
        let mut big = Vec::new();
        for (pos, saved) in self.board.positions().zip(rows.iter().flatten()) {
            let mut cell = saved.as_ref().map_or(Ok(Cell::HOLE), |saved| self.load_cell(saved))?;
            big.extend(cell.piece.take_if(|piece| piece.traits.is_big()).map(|piece| (pos, piece)));
            self.board.set(pos, cell);
        }
        for (at, side, tile) in &saved.edges {
            let seam = self.board.seam(*at, saved.grid.direction(side.name())?)?;
            self.board.set_edge(seam, self.load_tile(Layer::Edge, tile).map(|tile| self.rules.legend.edge(seam, tile)));
        }
        for (anchor, piece) in big {
            let is_free = piece.traits.cells_from(anchor).all(|pos| !self.board[pos].is_taken());
            if is_free && self.board.check_room(anchor, piece.traits).is_ok() {
                self.board.set_piece(anchor, Some(piece));
            }
        }
        Ok(())
    }

    fn load_tile(&self, sort: Layer, (name, hp, value): &SavedTile) -> Option<Tile> {
        Some(Tile { kind: self.rules.find_kind(Some(sort), name).ok()?, hp: hp.get(), value: *value })
    }

    fn load_cell(&mut self, saved: &SavedCell) -> Result<Cell> {
        let rules = &*self.rules;
        let tile = |sort, saved: &Option<SavedTile>| self.load_tile(sort, saved.as_ref()?);
        // An edit may have moved a floor to the other layer.
        let floors = [&saved.floor, &saved.under].map(|floor| tile(Layer::Floor, floor));
        let floor_in = |layer| floors.into_iter().flatten().find(|floor| rules.kind(floor.kind).layer == layer);
        let (under, floor) = (floor_in(Layer::Under), floor_in(Layer::Floor));
        let mut cell = Cell { under, floor, cover: tile(Layer::Cover, &saved.cover), ..Cell::default() };
        if let Some(id) = saved.id {
            let tile = tile(Layer::Piece, &saved.piece).unwrap_or(rules.legend.tile(KindId::GEM));
            let mut gem = saved.gem.as_deref().and_then(|name| rules.find_gem(name).ok());
            if gem.is_none() && (saved.gem.is_some() || tile.kind == KindId::GEM) {
                gem = Some(self.tuning.draw_gem(&mut self.random)?);
            }
            cell.piece = Some(rules.legend.piece(id, tile, gem));
        }
        Ok(cell)
    }
}

impl Allowance {
    /// What is left now that the rules give `limit`.
    fn under(saved: Option<Self>, limit: Option<u32>) -> Option<u32> {
        match (saved, limit) {
            (Some(Self { left, limit: Some(old) }), Some(new)) if old != new => {
                Some(left.saturating_add(new).saturating_sub(old))
            }
            (Some(Self { left, limit: old }), _) if old == limit => Some(left),
            _ => limit,
        }
    }
}
