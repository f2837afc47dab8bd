//! A level while it is being made.

use std::collections::BTreeMap;

use super::lua_text;
use crate::board::{Layout, Legend, Link, Next, Pos};
use crate::fault::Result;
use crate::rules::{Data, Fields, Rules, Setup};

/// The table that `rules.level` takes, and what it means. Each change is written into the table, and touches no field
/// that it need not, so whatever else a person put there stays.
#[derive(Clone, Debug)]
pub struct Draft {
    fields: Fields,
    setup: Setup,
}

impl PartialEq for Draft {
    fn eq(&self, other: &Self) -> bool {
        self.fields == other.fields
    }
}

impl Draft {
    /// Routes that run in a ring are let through, since a designer passes through those: see [`Setup::check_flow`].
    pub fn read(rules: &Rules, fields: Fields) -> Result<Self> {
        Ok(Self { setup: rules.read_setup(&fields)?, fields })
    }

    pub fn fields(&self) -> &Fields {
        &self.fields
    }

    /// With what it takes from `rules.game`.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn layout(&self) -> &Layout {
        &self.setup.layout
    }

    /// The text of a new file for it.
    pub fn lua(&self) -> String {
        lua_text::level_file(&self.fields)
    }

    /// A script that declares it as the level `id`.
    pub fn declaration(&self, id: &str) -> String {
        format!("rules.level({}, {})\n", lua_text::quoted(id), self.lua().trim_start_matches("return ").trim_end())
    }

    /// With one field set, or with `None` taken away.
    pub fn with(&self, rules: &Rules, name: &str, value: Option<Data>) -> Result<Self> {
        let mut fields = self.fields.clone();
        match value {
            Some(value) => fields.set(name, value),
            None => fields.remove(name),
        }
        Self::read(rules, fields)
    }

    /// With these cells, edges and routes.
    pub fn with_board(&self, rules: &Rules, layout: &Layout, links: &BTreeMap<Pos, Link>) -> Result<Self> {
        let (old, mut fields) = (self.layout(), self.fields.clone());
        let is_regridded = layout.tiling != old.tiling;
        let is_redrawn = (layout.width, &layout.cells) != (old.width, &old.cells);
        if is_regridded {
            fields.set("grid", layout.tiling.name().into());
        }
        if is_redrawn {
            fields.set("board", Data::Text(board_text(&rules.legend, layout)));
            fields.remove("width");
            fields.remove("height");
        }
        // A list that is left out is inherited, so an empty one is kept where there is something to inherit.
        let mut set_list = |name, items: Vec<Data>, inherits_some: bool| match items.is_empty() && !inherits_some {
            true => fields.remove(name),
            false => fields.set(name, items.into_iter().collect()),
        };
        let loses_inherited_edges = is_redrawn && self.fields.get("edges").is_none();
        // The sides of hexagons have other names.
        if layout.edges != old.edges || loses_inherited_edges || is_regridded {
            set_list("edges", edge_items(rules, layout), !rules.setup.layout.edges.is_empty());
        }
        if *links != self.setup.routes.links {
            set_list("routes", route_items(links), !rules.setup.routes.links.is_empty());
        }
        Self::read(rules, fields)
    }

    /// The items of `goals`, each as a table.
    pub fn goals(&self) -> Vec<Fields> {
        self.setup.goals.iter().map(|(_, item)| item.clone()).collect()
    }

    pub fn with_goals(&self, rules: &Rules, goals: Vec<Fields>) -> Result<Self> {
        self.with(rules, "goals", Some(goals.into_iter().map(Data::Table).collect()))
    }
}

/// A line for each row, with the columns aligned.
pub(super) fn board_text(legend: &Legend, layout: &Layout) -> String {
    let cells: Vec<String> = layout.cells.iter().map(|cell| legend.write_spec(cell)).collect();
    let widest = cells.iter().map(|cell| cell.chars().count()).max().unwrap_or(0);
    let line = |row: &[String]| row.iter().map(|cell| format!("{cell:widest$} ")).collect::<String>();
    cells.chunks(layout.width.into()).map(|row| line(row).trim_end().to_owned()).collect::<Vec<_>>().join("\n")
}

/// One item for all edges that are alike.
pub(super) fn edge_items(rules: &Rules, layout: &Layout) -> Vec<Data> {
    let mut edges = layout.edges.clone();
    edges.sort_by_key(|edge| edge.seam);
    grouped(edges.iter().map(|edge| {
        let (tile, usual) = (edge.tile, rules.legend.tile(edge.tile.kind));
        let mut item = Fields::default();
        item.set("kind", rules.kind(tile.kind).name.as_str().into());
        item.set("side", edge.seam.side(layout.tiling).name().into());
        if tile.hp != usual.hp {
            item.set("hp", Data::Int(tile.hp.into()));
        }
        if { tile.value } != { usual.value } {
            item.set("value", Data::Int({ tile.value }.into()));
        }
        (item, edge.seam.0)
    }))
}

pub(super) fn route_items(links: &BTreeMap<Pos, Link>) -> Vec<Data> {
    let one = |name: &str, value: Data| Fields { list: Vec::new(), named: vec![(name.into(), value)] };
    let next = |next: Next| match next {
        Next::Toward(way) => way.name().into(),
        Next::Portal(to) => cell(to),
        Next::Exit => "exit".into(),
    };
    let sources = links.iter().filter_map(|(&pos, link)| Some((one("source", Data::Bool(link.source?)), pos)));
    let ways = links.iter().filter_map(|(&pos, link)| Some((one("next", next(link.next?)), pos)));
    grouped(sources.chain(ways))
}

/// Each distinct table once, with all its cells as `at`.
fn grouped(placed: impl Iterator<Item = (Fields, Pos)>) -> Vec<Data> {
    let mut groups: Vec<(Fields, Vec<Pos>)> = Vec::new();
    for (item, pos) in placed {
        match groups.iter_mut().find(|(known, _)| *known == item) {
            Some((_, cells)) => cells.push(pos),
            None => groups.push((item, vec![pos])),
        }
    }
    let with_cells = |(mut item, cells): (Fields, Vec<Pos>)| {
        item.set("at", if let [only] = cells[..] { cell(only) } else { cells.into_iter().map(cell).collect() });
        Data::Table(item)
    };
    groups.into_iter().map(with_cells).collect()
}

fn cell(pos: Pos) -> Data {
    pos.numbers().into_iter().map(Data::Int).collect()
}
