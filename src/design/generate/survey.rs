//! Learns what the rules offer a level: which kinds are obstacles, of what sort, and which goals count them.

use std::ops::ControlFlow;

use super::goals::{self, Ask, Testbed};
use super::laying::{Depths, Worksheet};
use super::obstacle::{Obstacle, Role};
use super::outline::{Frame, Outline};
use super::trial::{self, Sample};
use crate::board::{Board, Direction, GemId, KindId, Layer, Pos, Tile, Tiling, Traits};
use crate::design::palette::dealt_gems;
use crate::design::{Draft, GoalForm, Palette};
use crate::engine::Event;
use crate::fault::Result;
use crate::files::Sources;
use crate::rules::{Data, Fields, Makes, Rules};
use crate::session::Driver;
use crate::sim::Bot;

const SIDES: (i32, i32) = (5, 11);
const PROBING_MOVES: u32 = 30;

/// Whether levels may have boards of their own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Boards {
    Drawn,
    Kept,
}

pub struct Survey {
    /// The rules' own size and grid. With `None` their board is part of the game, and stays as it is.
    pub frame: Option<Frame>,
    /// The grid of hexagons, if only some levels have it.
    pub other_grid: Option<Tiling>,
    pub obstacles: Vec<Obstacle>,
    /// The goals that need no obstacle.
    pub goals: Vec<Ask>,
    /// The gems to choose a level's from. It is empty if the rules have made that choice.
    pub gems: Vec<GemId>,
    /// A level with nothing in it.
    pub bare: Draft,
}

impl Survey {
    /// Goals and grids are also learned from the levels of `examples`.
    pub fn of(sources: &Sources, rules: &Rules, examples: &Rules, boards: Boards) -> Result<Self> {
        let (setup, layout) = (&rules.setup, &rules.setup.layout);
        let side = |side: u8| i32::from(side).clamp(SIDES.0, SIDES.1);
        let frame = match layout.tiling.is_square() {
            true => Frame { width: side(layout.width), height: side(layout.height), tiling: layout.tiling },
            false => Frame::of_hexagons(layout.tiling),
        };
        let frame = (boards == Boards::Drawn && setup.routes.refill && setup.routes.links.is_empty()).then_some(frame);
        let grids = examples.levels.iter().map(|level| level.setup.layout.tiling);
        let mut gems = dealt_gems(rules);
        if gems.iter().any(|&gem| rules.gem(gem).weight != rules.gem(gems[0]).weight) {
            gems.clear();
        }
        let surveyor = Surveyor { sources, rules, frame };
        let mut survey = Self {
            frame,
            other_grid: grids.filter(|_| layout.tiling.is_square()).find(|grid| !grid.is_square()),
            obstacles: Vec::new(),
            goals: Vec::new(),
            gems,
            bare: surveyor.draft(surveyor.sheet())?,
        };

        let (own, taught) = (Palette::of(rules), Palette::of(examples));
        let best_form =
            |own: &GoalForm| taught.goals.iter().find(|form| form.name == own.name && own.example.is_none());
        let forms: Vec<&GoalForm> = own.goals.iter().map(|own| best_form(own).unwrap_or(own)).collect();
        survey.goals =
            goals::find(sources, rules, &forms, &Testbed { board: &survey.bare, kind: None, is_laid: false })?;
        let is_general = |form: &&GoalForm| survey.goals.iter().any(|ask| ask.item.list == form.bare().list);
        let others: Vec<&GoalForm> = forms.iter().copied().filter(|form| !is_general(form)).collect();

        let made = made_kinds(rules);
        for name in specials(rules, &made) {
            let testbed = Testbed { board: &survey.bare, kind: Some(name), is_laid: false };
            survey.goals.extend(goals::find(sources, rules, &others, &testbed)?);
        }
        for kind in own.kinds.iter().map(|&(kind, _)| kind).filter(|kind| !made.contains(kind)) {
            let name = Some(rules.kind(kind).name.as_str());
            if frame.is_none() && count(&setup.layout.ground(), kind) + pieces(&survey.bare, kind) > 0 {
                let testbed = Testbed { board: &survey.bare, kind: name, is_laid: true };
                survey.goals.extend(goals::find(sources, rules, &others, &testbed)?);
            } else if let Some((obstacle, board)) = surveyor.obstacle_of(kind) {
                let goal = goals::find(sources, rules, &others, &Testbed { board: &board, kind: name, is_laid: true })?;
                survey.obstacles.push(Obstacle { goal: goal.into_iter().next(), ..obstacle });
            }
        }
        Ok(survey)
    }
}

/// The kinds that the rules bring in themselves.
fn made_kinds(rules: &Rules) -> Vec<KindId> {
    let made = |makes| if let Makes::Piece(patch) = makes { patch.kind } else { None };
    rules.matches.iter().filter_map(|rule| made(rule.makes?)).filter(|&kind| kind != KindId::GEM).collect()
}

/// The names to ask for made kinds by. Those that share a tag, such as two that differ in direction, go by that.
fn specials<'a>(rules: &'a Rules, made: &[KindId]) -> Vec<&'a str> {
    let name = |&kind: &KindId| {
        let is_family = |tag: &&String| {
            let tagged: Vec<KindId> = rules.kinds_called(tag).into_iter().flat_map(|kinds| kinds.iter()).collect();
            tagged.len() > 1 && tagged.iter().all(|kind| made.contains(kind))
        };
        rules.kind(kind).tags.iter().find(is_family).unwrap_or(&rules.kind(kind).name).as_str()
    };
    let mut names: Vec<&str> = made.iter().map(name).collect();
    names.sort_unstable();
    names.dedup();
    names
}

fn pieces(draft: &Draft, kind: KindId) -> usize {
    draft.layout().cells.iter().filter(|cell| cell.piece.is_some_and(|piece| piece.tile.kind == kind)).count()
}

/// The hit points of all that is of this kind.
fn count(board: &Board, kind: KindId) -> usize {
    let in_cells = board.cells().flat_map(|cell| Layer::ALL.into_iter().filter_map(|layer| cell.tile(layer)));
    let tiles = in_cells.chain(board.edges().iter().map(|edge| edge.tile));
    tiles.filter(|tile| tile.kind == kind).map(|tile| usize::from(tile.hp)).sum()
}

struct Surveyor<'a> {
    sources: &'a Sources,
    rules: &'a Rules,
    frame: Option<Frame>,
}

/// What happened to a kind in play.
#[derive(Default)]
struct Seen {
    was_worn: bool,
    carried_pieces: bool,
    counted_down: bool,
}

impl<'a> Surveyor<'a> {
    fn sheet(&self) -> Option<Worksheet<'a>> {
        self.frame.map(|frame| Worksheet::new(self.rules, frame, Outline::Field))
    }

    fn draft(&self, sheet: Option<Worksheet>) -> Result<Draft> {
        let mut fields = Fields::default();
        fields.set("moves", Data::Int(PROBING_MOVES.into()));
        fields.set("goals", Data::Table(Fields::default()));
        let draft = Draft::read(self.rules, fields)?;
        sheet.map_or(Ok(draft.clone()), |sheet| draft.with_board(self.rules, &sheet.layout, &sheet.links))
    }

    /// The kind in the role that its declaration suggests and play bears out, and a board that has it.
    fn obstacle_of(&self, kind: KindId) -> Option<(Obstacle, Draft)> {
        self.likely_roles(kind).into_iter().find_map(|role| {
            let board = self.board_with(kind, role)?;
            let seen = self.watch(&board, kind).ok()?;
            let is_borne_out = match role {
                Role::Carpet | Role::Lock | Role::Block | Role::Big | Role::Marked => seen.was_worn,
                Role::Track { .. } => seen.carried_pieces,
                Role::Post | Role::Cargo | Role::Fence => true,
            };
            is_borne_out.then_some((Obstacle { kind, role, goal: None, counts_down: seen.counted_down }, board))
        })
    }

    fn likely_roles(&self, kind: KindId) -> Vec<Role> {
        let (declared, spec) = (self.rules.kind(kind), &self.rules.legend.kinds[kind.index()]);
        let has = |wanted| spec.traits.has(wanted);
        let has_combos = self.rules.combos.iter().any(|combo| combo.pair.iter().any(|kinds| kinds.contains(kind)));
        match declared.layer {
            Layer::Under | Layer::Floor => {
                vec![Role::Carpet, Role::Track { is_level: true }, Role::Track { is_level: false }]
            }
            Layer::Cover => vec![Role::Lock],
            Layer::Edge => vec![Role::Fence],
            Layer::Piece if has(Traits::EXITS) && self.rules.setup.routes.gravity == Direction::Down => {
                vec![Role::Cargo]
            }
            Layer::Piece if has(Traits::EXITS) || has(Traits::WILD) => vec![],
            Layer::Piece if spec.traits.is_big() => vec![Role::Big],
            Layer::Piece if !has(Traits::FALLS) => vec![Role::Block, Role::Post],
            Layer::Piece if spec.gemless && has_combos => vec![],
            Layer::Piece if spec.gemless => vec![Role::Block],
            // One that does something as it goes is a special, whoever makes it.
            Layer::Piece if declared.on_clear.is_some() || declared.on_hit.is_some() => vec![],
            Layer::Piece => vec![Role::Marked],
        }
    }

    /// A few of the kind, where play will soon reach them.
    fn board_with(&self, kind: KindId, role: Role) -> Option<Draft> {
        let (frame, mut sheet) = (self.frame?, self.sheet()?);
        let is_chosen = |&pos: &Pos| {
            let place = frame.place(pos);
            match role {
                Role::Track { is_level: false } => pos.x == 1,
                Role::Track { .. } | Role::Carpet | Role::Fence => place.bottom == 2,
                Role::Big => pos.x == 1 && place.bottom == 0,
                _ => place.side == 1 && place.bottom == 1 || place.side == 2 && place.bottom == 3,
            }
        };
        let cells: Depths = frame.positions().filter(is_chosen).map(|pos| (pos, 1)).collect();
        sheet.put(&Obstacle { kind, role, goal: None, counts_down: false }, &cells, 0)?;
        self.draft(Some(sheet)).and_then(|draft| draft.with(self.rules, "slide", Some(Data::Bool(true)))).ok()
    }

    fn watch(&self, board: &Draft, kind: KindId) -> Result<Seen> {
        const GAMES: u64 = 3;
        let mut game = Driver::new(trial::load(self.sources, [board])?);
        let mut seen = Seen::default();
        let usual_value = self.rules.legend.tile(kind).value;
        for seed in 1..=GAMES {
            let mut before = 0;
            Sample { draft: 0, seed, bot: Bot::Quick, moves: PROBING_MOVES }.play(&mut game, |game, _| {
                let now = count(game.world().board(), kind);
                seen.was_worn |= now < std::mem::replace(&mut before, now);
                let is_less = |tile: Tile| tile.kind == kind && { tile.value } < usual_value;
                seen.counted_down |=
                    game.world().board().cells().any(|cell| cell.tile(Layer::Piece).is_some_and(is_less));
                seen.carried_pieces |= game.take_events().iter().any(|event| matches!(event, Event::Shifted(_)));
                if seen.was_worn { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            })?;
        }
        Ok(seen)
    }
}
