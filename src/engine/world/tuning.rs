//! The rules that may change in play: weights, `enabled` and gravity.

use std::sync::Arc;

use super::random::Random;
use crate::board::{Board, Flow, GemId, KindId, Next, Routes};
use crate::fault::{Fault, Result};
use crate::rules::{Rules, Setup, SwitchId, Weight};

#[derive(Clone, Debug)]
pub struct Tuning {
    /// The weights of the gems, then those of the kinds.
    weights: Vec<Weight>,
    /// The running totals of `weights`, up to the last that is not zero.
    totals: Vec<Weight>,
    /// Whether all those weights are the same. A draw then gives the same piece without a search.
    are_alike: bool,
    gems: usize,
    switches: Vec<bool>,
    /// One bit for each enabled match rule.
    matches: u64,
    routes: Arc<Routes>,
    /// `routes` compiled for the board's holes and walls, once it is needed.
    flow: Option<Arc<Flow>>,
    pub theme: Option<usize>,
}

impl Tuning {
    pub fn new(rules: &Rules, setup: &Setup) -> Self {
        let dealt = |index| setup.gems.as_ref().is_none_or(|gems| gems.contains(&GemId::new(index)));
        let gems = rules.gems.iter().enumerate().map(|(index, gem)| if dealt(index) { gem.weight } else { 0 });
        let mut tuning = Self {
            weights: gems.chain(rules.kinds.iter().map(|kind| kind.weight)).collect(),
            totals: Vec::new(),
            are_alike: false,
            gems: rules.gems.len(),
            switches: rules.switches.iter().map(|switch| switch.enabled).collect(),
            matches: 0,
            routes: Arc::new(setup.routes.clone()),
            flow: None,
            theme: setup.theme,
        };
        tuning.add_up();
        tuning.gather_matches(rules);
        tuning
    }

    /// As `clone_from`, but with no allocation.
    pub fn copy_from(&mut self, other: &Self) {
        let Self { weights, totals, are_alike, gems, switches, matches, routes, flow, theme } = other;
        self.weights.clone_from(weights);
        self.totals.clone_from(totals);
        self.are_alike = *are_alike;
        self.gems = *gems;
        self.switches.clone_from(switches);
        self.matches = *matches;
        self.theme = *theme;
        // A flow is compiled from the routes, so where it is the same, so are they.
        let is_same_flow =
            self.flow.as_ref().zip(flow.as_ref()).is_some_and(|(ours, theirs)| Arc::ptr_eq(ours, theirs));
        if !is_same_flow {
            self.routes.clone_from(routes);
            self.flow.clone_from(flow);
        }
    }

    fn add_up(&mut self) {
        let last = self.weights.iter().rposition(|&weight| weight > 0).map_or(0, |last| last + 1).max(self.gems);
        self.totals.clear();
        self.totals.extend(self.weights[..last].iter().scan(0, |total: &mut Weight, &weight| {
            *total = total.saturating_add(weight);
            Some(*total)
        }));
        self.are_alike = self.totals.last().is_some_and(|total| (1..Weight::MAX).contains(total))
            && self.weights[..last].iter().all(|&weight| weight == self.weights[0]);
    }

    fn gather_matches(&mut self, rules: &Rules) {
        self.matches =
            rules.matches.iter().rev().fold(0, |bits, rule| bits << 1 | u64::from(self.switches[rule.switch.0]));
    }

    pub fn gem_weight(&self, gem: GemId) -> Weight {
        self.weights[gem.index()]
    }

    pub fn kind_weight(&self, kind: KindId) -> Weight {
        self.weights[self.gems + kind.index()]
    }

    pub fn set_gem_weight(&mut self, gem: GemId, weight: Weight) {
        self.weights[gem.index()] = weight;
        self.add_up();
    }

    pub fn set_kind_weight(&mut self, kind: KindId, weight: Weight) {
        self.weights[self.gems + kind.index()] = weight;
        self.add_up();
    }

    pub fn draw_gem(&self, random: &mut Random) -> Result<GemId> {
        draw(&self.totals[..self.gems], random).map(GemId::new)
    }

    /// What enters next: an ordinary gem, or a piece of a kind that has a weight.
    #[inline(always)]
    pub fn draw_piece(&self, random: &mut Random) -> Result<(KindId, Option<GemId>)> {
        let index = if self.are_alike { random.index(self.totals.len()) } else { draw(&self.totals, random)? };
        Ok(match index.checked_sub(self.gems) {
            None => (KindId::GEM, Some(GemId::new(index))),
            Some(kind) => (KindId(kind as u8), None),
        })
    }

    #[inline]
    pub fn is_on(&self, switch: SwitchId) -> bool {
        self.switches[switch.0]
    }

    pub fn set_switch(&mut self, rules: &Rules, switch: SwitchId, on: bool) {
        self.switches[switch.0] = on;
        if rules.switches[switch.0].what == "match" {
            self.gather_matches(rules);
        }
    }

    pub fn enabled_matches(&self) -> u64 {
        self.matches
    }

    pub fn routes(&self) -> &Routes {
        &self.routes
    }

    /// Sets the routes of `board`, less those that name cells which it lacks. Call it when the holes change, too.
    pub(super) fn set_routes(&mut self, mut routes: Routes, board: &Board) {
        let leads_nowhere = |next| matches!(next, Some(Next::Portal(to)) if !board.has_cell(to));
        routes.links.retain(|&pos, link| board.has_cell(pos) && !leads_nowhere(link.next));
        self.routes = Arc::new(routes);
        self.flow = None;
    }

    /// For when the walls change.
    pub(super) fn forget_flow(&mut self) {
        self.flow = None;
    }

    pub fn set_flow(&mut self, flow: Arc<Flow>) {
        self.flow = Some(flow);
    }

    #[inline]
    pub fn compiled_flow(&self) -> Option<&Flow> {
        self.flow.as_deref()
    }

    #[inline]
    pub fn flow(&mut self, board: &Board) -> Result<&Flow> {
        match &mut self.flow {
            Some(flow) => Ok(&**flow),
            slot => Ok(&**slot.insert(Arc::new(Flow::new(board, &self.routes)?))),
        }
    }
}

#[inline(always)]
fn draw(totals: &[Weight], random: &mut Random) -> Result<usize> {
    match totals.last() {
        Some(&total) if total > 0 => {
            let drawn = random.below(total);
            Ok(totals.partition_point(|&total| total <= drawn))
        }
        _ => Err(no_gems()),
    }
}

#[cold]
fn no_gems() -> Fault {
    Fault::new("a new gem is needed, but no gem has a weight above 0")
        .help("declare gems with `rules.gem`, or start from a whole game with `require \"plain\"`")
}
