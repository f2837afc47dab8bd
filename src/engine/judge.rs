//! Finds matches, and says which moves are legal.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use crate::board::{Board, CellSet, Finder, KindId, Layout, MatchId, Matches, Pos, Swaps};
use crate::engine::{Move, Refusal, Status, World};
use crate::fault::Result;
use crate::rules::{Combo, Gesture, Hook, MoveId, MoveRule, Search};
use crate::script::{Placed, Referee, Scripts};

/// Scripts switch between a few sets of match rules, and each is compiled once.
const KEPT_SEARCHES: usize = 8;

#[derive(Default)]
pub struct Judge {
    searches: RefCell<Vec<Rc<Searches>>>,
}

/// The enabled match rules, compiled for one board width.
pub(super) struct Searches {
    key: (u8, u64),
    pub finder: Finder,
    /// The rules that have a `find` function.
    scripted: Vec<(MatchId, crate::rules::CallbackId)>,
    /// What the finder costs for each cell, in the units of the scripts' budget.
    pub work: usize,
}

impl Searches {
    fn new(world: &World) -> Self {
        let (mut shapes, mut groups, mut scripted) = (Vec::new(), Vec::new(), Vec::new());
        for (id, rule) in
            (0..).map(MatchId).zip(&world.rules.matches).filter(|(_, rule)| world.tuning.is_on(rule.switch))
        {
            match &rule.search {
                Search::Shapes(orientations) => shapes.extend(orientations.iter().map(|shape| (id, shape))),
                &Search::Group(least) => groups.push((id, least)),
                &Search::Find(callback) => scripted.push((id, callback)),
            }
        }
        let finder = Finder::new(&world.board, world.rules.gems.len(), &shapes, groups);
        Self { key: Self::key(world), work: finder.cost().div_ceil(16), finder, scripted }
    }

    fn key(world: &World) -> (u8, u64) {
        (world.board.width(), world.tuning.enabled_matches())
    }
}

impl Judge {
    #[inline]
    pub(super) fn searches(&self, world: &World) -> Rc<Searches> {
        let (mut kept, key) = (self.searches.borrow_mut(), Searches::key(world));
        if let Some(known) = kept.iter().find(|known| known.key == key) {
            return known.clone();
        }
        kept.truncate(KEPT_SEARCHES - 1);
        kept.insert(0, Rc::new(Searches::new(world)));
        kept[0].clone()
    }

    /// Replaces `matches` with all that the board holds, in reading order.
    pub fn find_matches(&self, scripts: &Scripts, matches: &mut Matches) -> Result<()> {
        matches.clear();
        let world = scripts.world();
        let searches = self.searches(&world);
        searches.finder.find(&world.board, matches);
        world.turn.forced.iter().for_each(|forced| matches.add(forced.rule, forced.gem, &forced.cells));
        scripts.charge(searches.work * world.board.area() * (1 + matches.len()).min(16))?;
        drop(world);
        searches.scripted.iter().try_for_each(|&(rule, callback)| scripts.find(callback, rule, matches))?;
        matches.sort();
        Ok(())
    }

    /// Carries out a move, without asking whether it is legal.
    #[inline]
    pub fn apply(&self, scripts: &Scripts, played: &Move) -> Result<()> {
        match (played.rule().and_then(|rule| scripts.rules().move_rule(rule).apply), played.cells()) {
            (Some(apply), _) => scripts.apply(apply, played),
            (None, &[from, to]) => {
                scripts.world_mut().swap(from, to);
                let combo = combo_at(&scripts.world(), to, from).map(|(combo, pieces)| (combo.apply, pieces));
                combo.map_or(Ok(()), |(apply, pieces)| scripts.combine(apply, pieces, played))
            }
            _ => Ok(()),
        }
    }

    pub fn is_legal(&self, scripts: &Scripts, candidate: &Move) -> Result<bool> {
        Ok(self.refusal(scripts, candidate)?.is_none())
    }

    /// Why the move is illegal, if it is.
    pub fn refusal(&self, scripts: &Scripts, candidate: &Move) -> Result<Option<Refusal>> {
        if scripts.world().status != Status::Playing {
            return Ok(Some(Refusal::GameOver));
        }
        let Some(id) = candidate.rule() else { return Ok(None) };
        let rule = scripts.rules().move_rule(id);
        if !scripts.world().tuning.is_on(rule.switch) {
            return Ok(Some(Refusal::Disabled));
        }
        scripts.reading(|| match self.objection(scripts, rule, candidate)? {
            None if !is_listed(scripts, id, rule, candidate)? => Ok(Some(Refusal::Unlisted)),
            objection => Ok(objection),
        })
    }

    /// Every test but that of being on the rule's `list`.
    fn objection(&self, scripts: &Scripts, rule: &MoveRule, candidate: &Move) -> Result<Option<Refusal>> {
        let misfit = misfit(&scripts.world().board, rule, candidate.cells());
        match misfit.map_or_else(|| veto(scripts, rule, candidate), |misfit| Ok(Some(misfit)))? {
            None if rule.needs_match && !self.makes_match(scripts, rule, candidate)? => Ok(Some(Refusal::NoMatch)),
            objection => Ok(objection),
        }
    }

    fn makes_match(&self, scripts: &Scripts, rule: &MoveRule, candidate: &Move) -> Result<bool> {
        if let (true, &[a, b]) = (rule.is_native_swap(), candidate.cells())
            && combo_at(&scripts.world(), a, b).is_some()
        {
            return Ok(true);
        }
        Ok(!self.matches_after(scripts, rule, candidate)?.is_empty())
    }

    fn matches_after(&self, scripts: &Scripts, rule: &MoveRule, candidate: &Move) -> Result<Matches> {
        let mut matches = Matches::default();
        match (rule.is_native_swap(), candidate.cells()) {
            // Swapping back is much cheaper than a trial's copy of the game.
            (true, &[a, b]) => {
                scripts.world_mut().board.swap(a, b);
                let found = self.find_matches(scripts, &mut matches);
                scripts.world_mut().board.swap(a, b);
                found?;
            }
            _ => scripts.trial(|| {
                scripts.world_mut().spend(candidate);
                self.apply(scripts, candidate)?;
                self.find_matches(scripts, &mut matches)
            })?,
        }
        Ok(matches)
    }

    /// Replaces `moves` with the legal ones, in reading order.
    #[inline]
    pub fn list(&self, scripts: &Scripts, moves: &mut Vec<Move>) -> Result<()> {
        moves.clear();
        if scripts.world().status != Status::Playing {
            return Ok(());
        }
        let mut in_order = true;
        scripts.reading(|| {
            for (id, rule) in (0..).map(MoveId).zip(&scripts.rules().moves) {
                if scripts.world().tuning.is_on(rule.switch) {
                    in_order &= moves.is_empty() && rule.list.is_none();
                    self.list_rule(scripts, id, rule, moves)?;
                }
            }
            Ok(())
        })?;
        if !in_order {
            moves.sort_by(|a, b| a.cells().cmp(b.cells()));
            moves.dedup();
            drop_mirrored_swaps(scripts, moves);
        }
        Ok(())
    }

    fn list_rule(&self, scripts: &Scripts, id: MoveId, rule: &MoveRule, moves: &mut Vec<Move>) -> Result<()> {
        let searches = self.searches(&scripts.world());
        let by_shapes = rule.is_native_swap()
            && rule.needs_match
            && !rule.diagonal
            && rule.list.is_none()
            && searches.scripted.is_empty();
        let one_way = rule.legal.is_some() || rule.apply.is_some() || scripts.handles(Hook::Allow);
        let first = moves.len();
        if by_shapes {
            let world = &mut *scripts.world_mut();
            let mut swaps = searches.finder.swaps(&mut world.board);
            add_combos(world, &mut swaps);
            swaps.for_each(|a, b| moves.push(Move::Pair(id, [a, b])));
            scripts.charge(8 * searches.work * world.board.area())?;
            if !one_way {
                return Ok(());
            }
        }
        let candidates = if by_shapes { moves.split_off(first) } else { candidates(scripts, id, rule)? };
        let passes = |candidate: &Move| {
            if by_shapes { veto(scripts, rule, candidate) } else { self.objection(scripts, rule, candidate) }
                .map(|refusal| refusal.is_none())
        };
        for candidate in candidates {
            if passes(&candidate)? {
                moves.push(candidate);
            } else if let (true, Gesture::Swap, &Move::Pair(_, [a, b])) = (one_way, rule.gesture, &candidate) {
                // Scripts may allow a swap from one side only.
                let reversed = Move::Pair(id, [b, a]);
                moves.extend(passes(&reversed)?.then_some(reversed));
            }
        }
        Ok(())
    }
}

/// A `list` may give a swap from both sides, and it is to be listed once.
fn drop_mirrored_swaps(scripts: &Scripts, moves: &mut Vec<Move>) {
    let mut seen = BTreeSet::new();
    moves.retain(|listed| match *listed {
        Move::Pair(rule, [a, b]) if scripts.rules().move_rule(rule).is_native_swap() => {
            seen.insert((rule, a.min(b), a.max(b)))
        }
        _ => true,
    });
}

/// What the rule's `list` gives, or else all that its gesture can.
fn candidates(scripts: &Scripts, id: MoveId, rule: &MoveRule) -> Result<Vec<Move>> {
    if let Some(list) = rule.list {
        return scripts.list(list, id);
    }
    let board = &scripts.world().board;
    let cells = board.select(|_| true);
    let later_neighbors =
        |a: Pos| [(1, 0), (-1, 1), (0, 1), (1, 1)].into_iter().filter_map(move |(dx, dy)| Some([a, a.offset(dx, dy)?]));
    Ok(match rule.gesture {
        Gesture::Swap => cells
            .flat_map(later_neighbors)
            .filter(|pair| misfit(board, rule, pair).is_none())
            .map(|pair| Move::Pair(id, pair))
            .collect(),
        Gesture::Tap => cells.map(|pos| Move::new(id, vec![pos], Vec::new())).collect(),
        Gesture::Path | Gesture::None => vec![Move::new(id, Vec::new(), Vec::new())],
    })
}

/// The cells must exist, and lie as the gesture needs.
fn misfit(board: &Board, rule: &MoveRule, cells: &[Pos]) -> Option<Refusal> {
    let joined = || cells.windows(2).all(|pair| pair[0].touches(pair[1], rule.diagonal));
    match (rule.gesture, cells) {
        _ if !cells.iter().all(|&pos| board.has_cell(pos)) => Some(Refusal::NoSuchCell),
        (Gesture::Swap, &[a, b]) if joined() => {
            (rule.apply.is_none() && !board.can_swap(a, b)).then_some(Refusal::Held)
        }
        (Gesture::Path, [_, ..]) if joined() && cells.iter().copied().collect::<CellSet>().len() == cells.len() => None,
        (Gesture::Tap, [_]) | (Gesture::None, _) => None,
        _ => Some(Refusal::Disjointed),
    }
}

fn veto(scripts: &Scripts, rule: &MoveRule, candidate: &Move) -> Result<Option<Refusal>> {
    if !rule.legal.map_or(Ok(true), |legal| scripts.legal(legal, candidate))? {
        return Ok(rule.legal.map(Refusal::Vetoed));
    }
    Ok(scripts.forbidder(candidate)?.map(Refusal::Vetoed))
}

/// A rule with a `list` and no `legal` allows just what it lists.
fn is_listed(scripts: &Scripts, id: MoveId, rule: &MoveRule, candidate: &Move) -> Result<bool> {
    let Some(list) = rule.list.filter(|_| rule.legal.is_none()) else { return Ok(true) };
    let reversed = candidate.with_cells(candidate.cells().iter().rev().copied().collect());
    let is_it = |listed: &Move| listed == candidate || (rule.gesture == Gesture::Swap && *listed == reversed);
    Ok(scripts.list(list, id)?.iter().any(is_it))
}

/// The most specific combo of the pieces in two cells, and those pieces in the order of its pair.
#[inline]
fn combo_at(world: &World, a: Pos, b: Pos) -> Option<(&Combo, [Placed; 2])> {
    if world.rules.combos.is_empty() {
        return None;
    }
    let (a, b) = (Placed::piece(a, world.board[a].piece.as_ref()?), Placed::piece(b, world.board[b].piece.as_ref()?));
    world.rules.combos.iter().filter(|combo| world.tuning.is_on(combo.switch)).find_map(|combo| {
        let mut orders = [[a, b], [b, a]].into_iter();
        orders.find(|[first, second]| combo.takes(first.tile.kind, second.tile.kind)).map(|pieces| (combo, pieces))
    })
}

fn add_combos(world: &World, swaps: &mut Swaps) {
    let (board, combos) = (&world.board, &world.rules.combos);
    let is_possible = |combo: &&Combo| combo.pair.iter().all(|kinds| board.may_hold(kinds));
    if combos.iter().filter(is_possible).all(|combo| !world.tuning.is_on(combo.switch)) {
        return;
    }
    let ordinary_combine = combos.iter().any(|combo| combo.takes(KindId::GEM, KindId::GEM));
    let is_special = |pos: Pos| board[pos].piece.is_some_and(|piece| piece.kind != KindId::GEM);
    for a in board.select(|cell| cell.piece.is_some_and(|piece| ordinary_combine || piece.kind != KindId::GEM)) {
        let kind = board[a].piece.map_or(KindId::GEM, |piece| piece.kind);
        let takes_ordinary =
            combos.iter().any(|combo| combo.takes(kind, KindId::GEM) || combo.takes(KindId::GEM, kind));
        let partners =
            board.neighbors(a).filter(|&b| (takes_ordinary || is_special(b)) && combo_at(world, a, b).is_some());
        partners.for_each(|b| swaps.offer(board, a, b));
    }
}

impl Referee for Judge {
    fn legal_moves(&self, scripts: &Scripts) -> Result<Vec<Move>> {
        let mut moves = Vec::new();
        self.list(scripts, &mut moves).map(|()| moves)
    }

    fn preview(&self, scripts: &Scripts, candidate: &Move) -> Result<Option<Matches>> {
        match candidate.rule() {
            Some(rule) if self.is_legal(scripts, candidate)? => {
                self.matches_after(scripts, scripts.rules().move_rule(rule), candidate).map(Some)
            }
            _ => Ok(None),
        }
    }

    fn lay(&self, scripts: &Scripts, layout: &Layout) -> Result<()> {
        super::deal::Dealer::new(self, scripts).lay(layout)
    }

    fn deal(&self, scripts: &Scripts, cells: &[Pos]) -> Result<bool> {
        super::deal::Dealer::new(self, scripts).deal(cells)
    }

    fn shuffle(&self, scripts: &Scripts, cells: &[Pos]) -> Result<bool> {
        super::deal::Dealer::new(self, scripts).shuffle(cells)
    }
}
