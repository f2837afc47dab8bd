//! How a game or a level starts: its board, gravity, limits and goals.

use std::sync::Arc;

use super::declarations::Declaration;
use super::{Data, Fields, PanelNumber, Patch, Rules, Search, schema};
use crate::board::{Direction, Edge, Flow, GemId, Layer, Layout, Link, Next, Pos, Routes, Tiling};
use crate::fault::{Fault, Result, Site};

const DEFAULT_SIDE: u8 = 8;
const MAX_STARS: usize = 3;
const NEXT_FORMS: &str = "`next` is \"down\", \"up\", \"left\", \"right\", \"exit\", or one cell such as `{ 3, 4 }`, \
    counted from 1; `false` gives the cell back to gravity";

#[derive(Clone, Debug)]
pub struct Setup {
    pub layout: Arc<Layout>,
    /// The only gems that are dealt, if the choice is limited.
    pub gems: Option<Vec<GemId>>,
    pub routes: Routes,
    pub moves: Option<u32>,
    /// In milliseconds.
    pub time: Option<u32>,
    /// Each goal's index in [`Rules::goals`], and the table that its functions get.
    pub goals: Vec<(usize, Fields)>,
    /// Who listed the goals, and where.
    pub goals_owner: (String, Option<Site>),
    /// The score that earns each star.
    pub stars: Vec<i64>,
    pub theme: Option<usize>,
    pub hidden: Vec<PanelNumber>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            layout: Arc::new(Layout { width: DEFAULT_SIDE, height: DEFAULT_SIDE, ..Layout::default() }),
            gems: None,
            routes: Routes::default(),
            moves: None,
            time: None,
            goals: Vec::new(),
            goals_owner: Default::default(),
            stars: Vec::new(),
            theme: None,
            hidden: Vec::new(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Level {
    pub id: String,
    pub title: String,
    /// Levels that follow each other and have the same chapter stand together on the map.
    pub chapter: String,
    /// Its place on the chapter's picture.
    pub at: Option<super::MapPoint>,
    /// A line of teaching.
    pub hint: String,
    pub setup: Setup,
}

impl Setup {
    /// The stars that a won game with this score earns. A win is always worth one.
    pub fn stars_for(&self, score: i64) -> u32 {
        (self.stars.iter().filter(|&&need| score >= need).count() as u32).max(1)
    }

    /// This setup, with whatever `declared` says in its place.
    pub(super) fn overridden(&self, declared: &Declaration, rules: &Rules) -> Result<Self> {
        let setup = self.read_over(declared, rules)?;
        let field = if declared.fields.get("gravity").is_some() { "gravity" } else { "grid" };
        let gravity = Routes { gravity: setup.routes.gravity, ..Routes::default() };
        gravity.check_directions(setup.layout.tiling).map_err(declared.blame(field))?;
        setup.check_flow().map_err(declared.blame("routes"))?;
        Ok(setup)
    }

    /// Fails if pieces cannot go the way that the routes send them.
    pub fn check_flow(&self) -> Result<()> {
        if self.routes.links.is_empty() {
            return self.routes.check_directions(self.layout.tiling);
        }
        // Any wall may break, and no ring must open when it does.
        let unwalled = Layout { edges: Vec::new(), ..Layout::clone(&self.layout) };
        Flow::new(&unwalled.ground(), &self.routes).map(drop)
    }

    fn read_over(&self, declared: &Declaration, rules: &Rules) -> Result<Self> {
        let fields = &declared.fields;
        let has = |name| fields.get(name).is_some();
        let mut setup = self.clone();

        if ["board", "width", "height", "grid", "edges"].into_iter().any(has) || self.layout.cells.is_empty() {
            setup.layout = Arc::new(read_layout(&self.layout, declared, rules)?);
        }
        if has("gems") {
            let gems = fields.texts("gems").map(|name| rules.find_gem(name)).collect::<Result<_>>();
            setup.gems = Some(gems.map_err(declared.blame("gems"))?);
        }
        if has("moves") {
            setup.moves = fields.int("moves").map(|moves| moves as u32);
        }
        if has("time") {
            setup.time = fields.number("time").map(super::millis);
        }
        if has("goals") {
            let goals = fields.items("goals").iter().map(|goal| read_goal(goal, rules)).collect::<Result<_>>();
            setup.goals = goals.map_err(declared.blame("goals"))?;
            setup.goals_owner = (declared.title(), declared.site("goals"));
        }
        if has("stars") {
            setup.stars = fields.items("stars").iter().filter_map(Data::int).collect();
            if !setup.stars.is_sorted() || setup.stars.len() > MAX_STARS {
                return Err(declared.blame("stars")(Fault::new("give at most three scores, the lowest first")));
            }
        }
        if let Some(name) = fields.text("theme") {
            setup.theme = Some(rules.find_theme(name).map_err(declared.blame("theme"))?);
        }
        if has("hide") {
            setup.hidden = fields.texts("hide").filter_map(PanelNumber::named).collect();
        }
        setup.routes.read_gravity(fields);
        if has("routes") {
            setup.routes.links.clear();
            let mut routes = fields.items("routes").iter().filter_map(Data::table);
            routes.try_for_each(|route| setup.add_route(route)).map_err(declared.blame("routes"))?;
        }
        Ok(setup)
    }

    fn add_route(&mut self, route: &Fields) -> Result<()> {
        let cells = read_cells(route.get("at").ok_or_else(|| Fault::new("a route needs `at`, its cell or cells"))?)?;
        let outline = self.layout.ground();
        for pos in cells {
            if !outline.has_cell(pos) {
                return Err(Fault::new(format!("the board has no cell {pos}")));
            }
            let link = self.routes.links.entry(pos).or_default();
            *link = read_link(route, *link)?;
        }
        Ok(())
    }
}

impl Rules {
    /// The setup that a level with these fields would have. Its flow is not checked, so it may be half drawn.
    pub fn read_setup(&self, fields: &Fields) -> Result<Setup> {
        schema::check(schema::of("level")?.1, fields, &|| "the level".into())?;
        self.setup.read_over(&Declaration::draft_of_a_level(fields.clone()), self)
    }
}

/// `old`, with the cells, the grid and the edges that `declared` gives.
fn read_layout(old: &Layout, declared: &Declaration, rules: &Rules) -> Result<Layout> {
    let fields = &declared.fields;
    let has = |name| fields.get(name).is_some();
    let rows: Vec<&str> = fields.texts("board").collect();
    let mut layout = if !rows.is_empty() {
        rules.legend.parse_board(&rows.join("\n")).map_err(declared.blame("board"))?
    } else if has("width") || has("height") || has("board") || old.cells.is_empty() {
        let side = |name, old| fields.int(name).map_or(old, |side| side as u8);
        rules.legend.random_layout(side("width", old.width), side("height", old.height))
    } else {
        old.clone()
    };
    layout.tiling = fields.text("grid").and_then(Tiling::named).unwrap_or(old.tiling);
    for rule in rules.matches.iter().filter(|_| layout.tiling != old.tiling) {
        if let Search::Shape(shape) = &rule.search {
            let place = |fault: Fault| declared.blame("grid")(fault.within(format_args!("the match {:?}", rule.name)));
            shape.check_size(layout.tiling).map_err(place)?;
        }
    }
    // Edges belong to the cells that they were written for.
    layout.edges = if has("board") || layout.tiling != old.tiling { Vec::new() } else { old.edges.clone() };
    if has("edges") {
        layout.edges.clear();
        let items = fields.items("edges").iter().filter_map(Data::table);
        let edges = items.map(|item| read_edges(item, &layout, rules)).collect::<Result<Vec<_>>>();
        layout.edges = edges.map_err(declared.blame("edges"))?.concat();
    }
    layout.check(&rules.legend).map_err(declared.blame("edges"))?;
    Ok(layout)
}

/// An item of `edges`, which may name several cells.
fn read_edges(item: &Fields, layout: &Layout, rules: &Rules) -> Result<Vec<Edge>> {
    let (Some(kind), Some(at), Some(side)) = (item.text("kind"), item.get("at"), item.text("side")) else {
        return Err(Fault::new("an edge needs `kind`, `at` and `side`")
            .help("such as `{ kind = \"wall\", at = { 3, 2 }, side = \"right\" }`"));
    };
    let new = rules.legend.tile(rules.find_kind(Some(Layer::Edge), kind)?);
    let numbers = Patch {
        hp: item.int("hp").map(|hp| hp as u8),
        value: item.int("value").map(|it| it as i32),
        ..Patch::default()
    };
    let tile = rules.patched(Some(new), &numbers).unwrap_or(new);
    let ground = layout.ground();
    let edge = |pos: Pos| {
        let side = layout.tiling.direction(side).map_err(|fault| fault.within(format_args!("cell {pos}")))?;
        Ok(rules.legend.edge(ground.seam(pos, side)?, tile))
    };
    read_cells(at)?.into_iter().map(edge).collect()
}

impl Routes {
    /// Takes over `gravity`, `slide` and `refill`, where `fields` has them.
    pub fn read_gravity(&mut self, fields: &Fields) {
        self.gravity = fields.text("gravity").and_then(Direction::named).unwrap_or(self.gravity);
        self.slide = fields.flag("slide").unwrap_or(self.slide);
        self.refill = fields.flag("refill").unwrap_or(self.refill);
    }
}

fn read_goal(goal: &Data, rules: &Rules) -> Result<(usize, Fields)> {
    let table = goal.table().cloned().unwrap_or_else(|| Fields { list: vec![goal.clone()], named: Vec::new() });
    let name = table.list.first().and_then(Data::text).ok_or_else(|| {
        Fault::new("a goal starts with the name that `rules.goal` gave it").help("such as `{ \"name\", count = 20 }`")
    })?;
    let index = super::find("goal", name, rules.goals.iter().map(|goal| &goal.name))?;
    if let Some(known) = &rules.goals[index].fields
        && let Some((slip, _)) = table.named.iter().find(|(field, _)| !known.contains(field))
    {
        return Err(Fault::unknown("field", slip, &format!("in the goal {name:?}"), known));
    }
    Ok((index, table))
}

/// `link` with the `next` and `source` of `fields`.
pub fn read_link(fields: &Fields, mut link: Link) -> Result<Link> {
    link.source = fields.flag("source").or(link.source);
    link.next = match fields.get("next") {
        None => link.next,
        Some(Data::Bool(_)) => None,
        Some(Data::Text(name)) if name == "exit" => Some(Next::Exit),
        Some(Data::Text(name)) => {
            let unknown = || Fault::new(format!("`next` cannot be {name:?}")).help(NEXT_FORMS);
            Some(Next::Toward(Direction::named(name).ok_or_else(unknown)?))
        }
        Some(cell) => {
            let no_cell = |_| Fault::new("`next` is a table, but not one cell").help(NEXT_FORMS);
            Some(Next::Portal(read_cell(cell).map_err(no_cell)?))
        }
    };
    Ok(link)
}

/// One cell, or a list of them.
fn read_cells(data: &Data) -> Result<Vec<Pos>> {
    match data.table().filter(|table| table.named.is_empty() && table.list.iter().all(|item| item.table().is_some())) {
        Some(list) => list.list.iter().map(read_cell).collect(),
        None => Ok(vec![read_cell(data)?]),
    }
}

fn read_cell(data: &Data) -> Result<Pos> {
    let pos = |table: &Fields| match &table.list[..] {
        [x, y] => Pos::from_numbers(x.int()?, y.int()?),
        _ => Pos::from_numbers(table.int("x")?, table.int("y")?),
    };
    data.table().and_then(pos).ok_or_else(|| Fault::new("a cell is `{ 3, 4 }` or `{ x = 3, y = 4 }`, counted from 1"))
}
