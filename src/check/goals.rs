//! Finds the goals of a level that no bot ever advances, and says why.

use crate::board::{GemId, KindId, KindSet, Layer, Pos, Traits};
use crate::engine::{GoalProgress, Icon, Script, Start, World};
use crate::fault::{Fault, Result};
use crate::rules::Rules;
use crate::script::Game;
use crate::session::Driver;
use crate::sim::{Bot, Interests, Player};

/// A goal may just be hard, so one that has not moved gets so many more games of `greedy`.
const FURTHER_GAMES: u64 = 8;
const MOST_MOVES: usize = 100;

#[derive(Default)]
pub struct GoalWatch {
    /// The level of the first game, once that has begun. Scripts may go on to others.
    level: Option<Option<usize>>,
    /// Each goal as it stood when the current game began, and whether it has ever moved.
    goals: Vec<(GoalProgress, bool)>,
    /// What has been on the board at rest, or has left it.
    seen: Interests,
    had_exit: bool,
    games: usize,
}

impl GoalWatch {
    /// Notes how a game stands after its opening.
    pub fn begin(&mut self, world: &World, goals: &[GoalProgress]) {
        if *self.level.get_or_insert(world.level()) == world.level() {
            let has_moved = |index: usize| self.goals.get(index).is_some_and(|&(_, moved)| moved);
            self.goals = goals.iter().enumerate().map(|(index, goal)| (goal.clone(), has_moved(index))).collect();
            self.games += 1;
        }
    }

    /// Notes how it stands at rest.
    pub fn watch(&mut self, world: &World, goals: &[GoalProgress]) {
        if self.level != Some(world.level()) {
            // The level was left behind, which is as good as won.
            self.goals.clear();
        }
        for ((first, has_moved), now) in self.goals.iter_mut().zip(goals) {
            *has_moved |= now.have >= now.need || now.have > first.have || now.need < first.need;
        }
        if self.has_suspect() {
            self.note_board(world);
        }
    }

    fn has_suspect(&self) -> bool {
        self.goals.iter().any(|&(_, has_moved)| !has_moved)
    }

    fn note_board(&mut self, world: &World) {
        for cell in world.board().cells() {
            for tile in Layer::ALL.into_iter().filter_map(|layer| cell.tile(layer)) {
                self.seen.kinds.insert(tile.kind);
            }
            if let Some(gem) = cell.piece.and_then(|piece| piece.gem).filter(|gem| !self.seen.gems.contains(gem)) {
                self.seen.gems.push(gem);
            }
        }
        for edge in world.board().edges() {
            self.seen.kinds.insert(edge.tile.kind);
        }
        self.had_exit |= world.flow().is_some_and(|flow| !flow.exits().is_empty());
    }

    /// Plays on until every goal has moved, and warns of those that have not. It leaves any game on `game`.
    pub fn warnings(&mut self, game: &mut Driver, start: &Start) -> Vec<Fault> {
        for seed in (1..=FURTHER_GAMES).map(|number| start.seed + number) {
            // A fault is for the games that are checked in full to report.
            if !self.has_suspect() || self.play(game, &Start { seed, ..start.clone() }).is_err() {
                break;
            }
        }
        let stuck = self.goals.iter().enumerate().filter(|(_, (_, has_moved))| !has_moved);
        stuck.map(|(index, (goal, _))| self.warning(game, index, goal)).collect()
    }

    fn play(&mut self, game: &mut Driver, start: &Start) -> Result<()> {
        game.watch(false);
        game.restart(start)?;
        game.resolve()?;
        let goals = game.goals()?;
        self.begin(game.world(), &goals);
        let mut player = Player::new(Bot::Greedy, start.seed);
        for _ in 0..MOST_MOVES {
            let Some(chosen) = player.next_move(game)?.filter(|_| self.has_suspect()) else { break };
            game.play_trusted(&chosen)?;
            let goals = game.goals()?;
            self.watch(game.world(), &goals);
        }
        Ok(())
    }

    fn warning(&self, game: &Game, index: usize, goal: &GoalProgress) -> Fault {
        let rules = game.rules();
        let setup = rules.setup_of(self.level.flatten());
        let mut named = Interests::default();
        named.add(rules, &setup.goals[index].1);
        // What a goal shows is a clue too, where its fields name nothing.
        if let (Some(cell), true) =
            (goal.icon.as_ref().and_then(Icon::cell), named.gems.is_empty() && named.kinds == KindSet::default())
        {
            named.kinds = Layer::ALL.into_iter().filter_map(|layer| Some(cell.tile(layer)?.kind)).collect();
            named.gems.extend(cell.piece.filter(|piece| piece.kind == KindId::GEM).and_then(|piece| piece.gem));
        }
        let (why, help) = self.reason(rules, &named).unwrap_or_else(|| {
            let why = format!("in {} games it never got past {} of {}", self.games, goal.have, goal.need);
            (why, "see whether what it counts can happen on this board, within its moves".into())
        });
        let fault = Fault::new(format!("no bot advanced goal {} ({}): {why}", index + 1, goal.label.english()));
        let is_counted = |&pos: &Pos| {
            let mut tiles = Layer::ALL.into_iter().filter_map(|layer| setup.layout[pos].tile(layer));
            tiles.any(|tile| tile.kind != KindId::GEM && named.kinds.contains(tile.kind))
        };
        let fault = fault.help(help).on_cells(setup.layout.positions().filter(is_counted).map(Pos::numbers));
        game.script().quote(fault.at(setup.goals_owner.1.clone()).in_field("goals"))
    }

    /// Why a goal that counts `named` cannot move, and what to do about it.
    fn reason(&self, rules: &Rules, named: &Interests) -> Option<(String, String)> {
        let is_absent = |gem: &&GemId| !self.seen.gems.contains(gem);
        if let Some(&gem) = named.gems.iter().find(is_absent) {
            let name = &rules.gem(gem).name;
            return Some((format!("the gem {name:?} is never dealt"), "add it to `gems`, or ask for another".into()));
        }
        let kinds: Vec<KindId> = named.kinds.iter().filter(|&kind| kind != KindId::GEM).collect();
        let Some(&present) = kinds.iter().find(|&&kind| self.seen.kinds.contains(kind)) else {
            let name = &rules.kind(*kinds.first()?).name;
            return Some((
                format!("no {name:?} was ever on the board"),
                "put some in `board`, or let it be made".into(),
            ));
        };
        let kind = rules.kind(present);
        let exits = rules.legend.kinds[present.index()].traits.has(Traits::EXITS);
        if exits && !self.had_exit {
            let help = "add `{ at = cells, next = \"exit\" }` to `routes`";
            return Some((format!("{:?} leaves by an exit, and the board has none", kind.name), help.into()));
        }
        let why = if exits { "reached an exit" } else { "was ever cleared" };
        let help =
            if exits { "look for what blocks its way" } else { "see whether any cause in its `hit_by` can reach it" };
        Some((format!("no {:?} {why}, in {} games", kind.name, self.games), help.into()))
    }
}
