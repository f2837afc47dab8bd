//! Carries a level from one set of rules to another, by the names of its gems, kinds, goals and theme.

use std::collections::BTreeSet;

use super::plan::BoardPlan;
use crate::board::{CellSpec, GemSpec, PieceSpec, Tile};
use crate::design::Draft;
use crate::design::lua_text::holds_a_function;
use crate::fault::Result;
use crate::rules::{Data, Fields, Rules, Setup};
use crate::script::Ruleset;

/// They are about its place on a map, which it leaves, or are written anew.
const LEFT_BEHIND: [&str; 11] =
    ["chapter", "at", "board", "width", "height", "grid", "edges", "routes", "goals", "theme", "data"];

pub struct Transplant {
    pub draft: Draft,
    /// The names of what the new rules lack, and so was left out.
    pub missing: BTreeSet<String>,
}

struct Translator<'a> {
    from: &'a Rules,
    to: &'a Rules,
    missing: BTreeSet<String>,
}

/// `fields` declare a level of the rules `from`.
pub fn transplant(fields: &Fields, from: &Rules, scripts: &Ruleset) -> Result<Transplant> {
    let to = scripts.rules();
    let setup = from.read_setup(fields)?;
    let mut translator = Translator { from, to, missing: BTreeSet::new() };
    let mut terms = translator.terms(fields, &setup);
    if let Some(mut data) = fields.get("data").and_then(Data::table).cloned() {
        // What no script asks for would do nothing.
        data.named.retain(|(name, value)| translator.keeps(name, scripts.mentions(name) && !holds_a_function(value)));
        if data != Fields::default() {
            terms.set("data", Data::Table(data));
        }
    }
    let draft = Draft::read(to, terms)?;

    let mut plan = BoardPlan::of(&draft, to);
    plan.layout = to.legend.random_layout(setup.layout.width, setup.layout.height);
    plan.regrid(setup.layout.tiling);
    plan.links.clone_from(&setup.routes.links);
    // Big pieces come after the cells that they reach over.
    for pos in setup.layout.positions().collect::<Vec<_>>().into_iter().rev() {
        let cell = setup.layout[pos];
        if cell.hole {
            plan.set_cell(pos, cell);
            continue;
        }
        let [under, floor, cover] = [cell.under, cell.floor, cell.cover].map(|tile| translator.tile(tile?));
        plan.set_cell(pos, CellSpec { under, floor, cover, ..plan.plain_cell() });
        if !cell.is_part {
            plan.set_piece(pos, cell.piece.map(|piece| translator.piece(piece).unwrap_or(plan.any_gem())));
        }
    }
    for edge in &setup.layout.edges {
        plan.set_edge(edge.seam, translator.tile(edge.tile));
    }
    Ok(Transplant { draft: plan.applied_to(&draft)?, missing: translator.missing })
}

impl Translator<'_> {
    /// All but the board. What the level took from its `rules.game` is written out, where the new rules differ.
    fn terms(&mut self, fields: &Fields, setup: &Setup) -> Fields {
        let mut terms = fields.clone();
        terms.named.retain(|(name, _)| !LEFT_BEHIND.contains(&name.as_str()));
        let (from, to) = (self.from, self.to);
        let dealt = from.gems.iter().enumerate().filter(|(index, gem)| match &setup.gems {
            Some(gems) => gems.iter().any(|gem| gem.index() == *index),
            None => gem.weight > 0,
        });
        let gems: Vec<&str> = dealt.map(|(_, gem)| gem.name.as_str()).collect();
        let gems: Vec<&str> = gems.into_iter().filter(|gem| self.keeps(gem, to.gem_called(gem).is_some())).collect();
        terms.remove("gems");
        if !gems.is_empty() {
            terms.set("gems", gems.into_iter().map(Data::from).collect());
        }
        let goals = setup.goals.iter().map(|(_, goal)| goal).filter(|goal| self.has_all_of(goal));
        terms.set("goals", goals.cloned().map(Data::Table).collect());
        let theme = setup.theme.map(|theme| from.themes[theme].name.as_str());
        if let Some(theme) = theme.filter(|theme| to.find_theme(theme).is_ok()) {
            terms.set("theme", theme.into());
        }
        let usual = &to.setup;
        if setup.moves != usual.moves {
            terms.set("moves", setup.moves.map_or(Data::Bool(false), |moves| Data::Int(moves.into())));
        }
        if setup.routes.gravity != usual.routes.gravity {
            terms.set("gravity", setup.routes.gravity.name().into());
        }
        for (name, own, usual) in
            [("slide", setup.routes.slide, usual.routes.slide), ("refill", setup.routes.refill, usual.routes.refill)]
        {
            if own != usual {
                terms.set(name, Data::Bool(own));
            }
        }
        terms
    }

    fn keeps(&mut self, name: &str, is_known: bool) -> bool {
        if !is_known {
            self.missing.insert(name.to_owned());
        }
        is_known
    }

    /// Whether the new rules have this goal, its fields, and the gems and kinds that it names.
    fn has_all_of(&mut self, goal: &Fields) -> bool {
        let name = goal.list.first().and_then(Data::text).unwrap_or_default();
        let alone = [Data::Table(goal.clone())].into_iter().collect();
        let is_known = self.to.read_setup(&Fields { list: Vec::new(), named: vec![("goals".into(), alone)] }).is_ok();
        let names = |rules: &Rules, word: &str| rules.gem_called(word).is_some() || rules.kinds_called(word).is_some();
        let mut words = goal.named.iter().filter_map(|(_, value)| value.text());
        self.keeps(name, is_known)
            && words.all(|word| !names(self.from, word) || self.keeps(word, names(self.to, word)))
    }

    fn tile(&mut self, tile: Tile) -> Option<Tile> {
        let (old, name) = (&self.from.legend.kinds[tile.kind.index()], &self.from.kind(tile.kind).name);
        let kind = self.to.find_kind(None, name).ok().filter(|kind| {
            let new = &self.to.legend.kinds[kind.index()];
            (new.layer, new.gemless, new.traits.size()) == (old.layer, old.gemless, old.traits.size())
                && new.symbol.is_some() == old.symbol.is_some()
        });
        self.keeps(name, kind.is_some());
        Some(Tile { kind: kind?, ..tile })
    }

    fn piece(&mut self, piece: PieceSpec) -> Option<PieceSpec> {
        let gem = match piece.gem {
            GemSpec::Gem(gem) => {
                let name = &self.from.gem(gem).name;
                self.keeps(name, self.to.gem_called(name).is_some());
                self.to.gem_called(name).map_or(GemSpec::Random, GemSpec::Gem)
            }
            unnamed => unnamed,
        };
        Some(PieceSpec { tile: self.tile(piece.tile)?, gem })
    }
}
