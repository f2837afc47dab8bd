//! Plays seeded games of one level as the window would, and looks for state that a save would lose.

use std::collections::{BTreeMap, BTreeSet};

use super::Findings;
use super::reach::Reach;
use crate::engine::{Event, Fx, Move, Random, Status};
use crate::engine::{GoalProgress, HudItem, HudKind, Icon};
use crate::engine::{Saved, Start};
use crate::fault::{Fault, Result};
use crate::files::Sources;
use crate::script::{Game, Ruleset};
use crate::session::Driver;
use crate::sim::{Bot, Player};

const MOST_MOVES: usize = 100;
/// The first game goes on to a move limit of up to this, so that its end is checked too.
const LONGEST_LIMIT: usize = 1_000;
/// After so many moves of the first game, a fresh Lua resumes it and plays along. A load is too dear for every move.
const RESUMED_AFTER: usize = 3;
/// The greedy bot is far slower than the random one, so it plays the second game, and then one in so many.
const GREEDY_EVERY: usize = 12;
/// Bots never press a button whose move is not listed, so one move in so many does.
const BUTTON_ODDS: u64 = 8;
const KEEP_IT_IN_STATE: &str = "saves, undo, replays and bots keep only `rules.state`: write \
    `local state = rules.state(\"name\", { ... })` and keep it there. Fill a cache while the script loads";

/// All that a player could tell two games apart by.
#[derive(PartialEq)]
struct Standing {
    saved: Saved,
    legal: Vec<Move>,
    hud: Vec<HudItem>,
    goals: Vec<GoalProgress>,
}

impl Standing {
    fn of(game: &mut Game) -> Result<Self> {
        Ok(Self { hud: game.hud()?, goals: game.goals()?, saved: game.save()?, legal: game.legal_moves().to_vec() })
    }

    fn buttons(&self) -> Vec<&Move> {
        let actions = self.hud.iter().filter_map(|item| match &item.kind {
            HudKind::Button { action, enabled: true, arms: false, .. } => Some(action),
            _ => None,
        });
        actions.collect()
    }

    fn pictures(&self) -> impl Iterator<Item = String> {
        let icons = self.hud.iter().map(|item| &item.icon).chain(self.goals.iter().map(|goal| &goal.icon));
        icons.filter_map(|icon| if let Some(Icon::Picture(path)) = icon { Some(path.clone()) } else { None })
    }
}

struct Level<'a> {
    sources: &'a Sources,
    start: Start,
    /// The moves of the current game.
    moves: Vec<String>,
    reach: Reach,
    /// The scripts' variables before the first game, and the names of those that have changed since.
    variables: BTreeMap<String, u64>,
    changed: BTreeSet<String>,
    /// The `armed` moves that have been legal, and the moves that have had a button.
    armed: BTreeSet<String>,
    on_buttons: BTreeSet<String>,
    findings: Findings,
}

pub(super) fn play_level(sources: &Sources, id: Option<&str>, games: usize) -> Findings {
    let mut level = Level {
        sources,
        start: Start { level: id.map(String::from), ..Start::seeded(1) },
        moves: Vec::new(),
        reach: Reach::default(),
        variables: BTreeMap::new(),
        changed: BTreeSet::new(),
        armed: BTreeSet::new(),
        on_buttons: BTreeSet::new(),
        findings: Findings::default(),
    };
    match level.play_games(games) {
        Err(fault) if fault.0.reproduce.is_some() => level.findings.add_fault(fault),
        Err(fault) => level.findings.add_fault(fault.reproduced_by(level.command())),
        Ok(()) if level.findings.moves == 0 => level.warn(Fault::new("every game was over before its first move")),
        Ok(()) => level.warnings().into_iter().for_each(|warning| level.warn(warning)),
    }
    level.findings
}

impl Level<'_> {
    fn command(&self) -> String {
        crate::harness::run_command(&self.start, self.sources.specs(), self.moves.iter().map(String::as_str))
    }

    fn warn(&mut self, warning: Fault) {
        let level = self.start.level.iter();
        self.findings.warnings.push(level.fold(warning, |warning, id| warning.within(format_args!("level {id:?}"))));
    }

    fn warnings(&self) -> Vec<Fault> {
        let unarmed = self.armed.difference(&self.on_buttons).map(|name| {
            Fault::new(format!("no button arms the move `{name}`, so only bots can play it"))
                .help(format!("return `{{ button = \"...\", move = \"{name}\" }}` from a `hud` handler"))
        });
        self.reach.warnings().into_iter().chain(unarmed).collect()
    }

    fn play_games(&mut self, games: usize) -> Result<()> {
        let mut game = Driver::start(Ruleset::load(self.sources)?, &self.start)?;
        self.variables = game.scripts().variables();
        game.scripts().set_quiet(true);
        for number in 1..=games {
            if number > 1 {
                // What stars unlock is played too.
                let stars = if number % 2 == 0 { 3 * game.rules().levels.len() as u32 } else { 0 };
                (self.start.seed, self.start.stars) = (number as u64, stars);
                self.moves.clear();
                game.restart(&self.start)?;
            }
            // Random play seldom wins, and what follows a win must run too.
            let seeks_goals = number % GREEDY_EVERY == 2 && !game.world().setup().goals.is_empty();
            let outcome = self.play_game(&mut game, if seeks_goals { Bot::Greedy } else { Bot::Random });
            self.findings.games += 1;
            self.name_variables(&game);
            outcome?;
            // With such a variable, the next game would depend on this one.
            if !self.changed.is_empty() {
                break;
            }
        }
        Ok(())
    }

    fn play_game(&mut self, game: &mut Driver, bot: Bot) -> Result<()> {
        let (mut player, mut random) = (Player::new(bot, self.start.seed), Random::new(self.start.seed));
        let mut resumed: Option<Driver> = None;
        game.resolve_shown()?;
        self.reach.begin(game);
        // A player meets an area by merely pointing.
        for aimed in game.legal_moves().to_vec() {
            game.area(&aimed).inspect_err(|_| self.moves.push(aimed.text(game.rules())))?;
        }
        let limit = game.world().moves_left().filter(|_| self.findings.games == 0).map_or(0, |left| left as usize);
        let mut moves_to_go = MOST_MOVES + if limit <= LONGEST_LIMIT { limit } else { 0 };
        let mut has_run_clock_out = false;
        loop {
            let standing = self.look_at(game)?;
            if self.findings.games == 0 && self.moves.len() == RESUMED_AFTER {
                let fresh = resumed.insert(Driver::resume(Ruleset::load(self.sources)?, &standing.saved)?);
                fresh.scripts().set_quiet(true);
                fresh.watch(false);
            }
            if resumed.as_mut().is_some_and(|resumed| !Standing::of(resumed).is_ok_and(|other| other == standing)) {
                self.note_drift();
                resumed = None;
            }
            if game.status() != Status::Playing {
                return Ok(());
            }
            let buttons = standing.buttons();
            let chosen = if moves_to_go == 0 {
                game.world().time_left().filter(|_| !std::mem::replace(&mut has_run_clock_out, true)).map(Move::Wait)
            } else if bot == Bot::Random && !buttons.is_empty() && random.below(BUTTON_ODDS) == 0 {
                Some(buttons[random.index(buttons.len())].clone())
            } else {
                player.next_move(game).map_err(|fault| self.in_trial(fault))?
            };
            let Some(chosen) = chosen else { return Ok(()) };
            self.moves.push(chosen.text(game.rules()));
            if chosen.rule().is_some() {
                moves_to_go -= 1;
                self.findings.moves += 1;
            }
            game.play_shown(&chosen)?;
            // A fault that only the resumed game meets leaves it a move behind, which the next comparison finds.
            resumed.iter_mut().for_each(|resumed| drop(resumed.play(&chosen)));
        }
    }

    fn look_at(&mut self, game: &mut Game) -> Result<Standing> {
        let standing = Standing::of(game)?;
        self.findings.icons.extend(standing.pictures());
        let name = |it: &Move| it.name(game.rules()).to_owned();
        self.armed.extend(standing.legal.iter().filter(|it| game.rules().needs_button(it.rule())).map(name));
        self.on_buttons.extend(standing.hud.iter().filter_map(|item| match &item.kind {
            HudKind::Button { action, .. } => Some(name(action)),
            _ => None,
        }));
        let events = game.take_events();
        self.reach.watch(game, &events);
        for event in events {
            if let Event::Fx(Fx::Sound(sound)) = event {
                self.findings.heard.insert(game.rules().sounds[sound].name.clone());
            }
        }
        let now = game.scripts().variables().into_iter();
        let changed = now.filter(|(name, value)| self.variables.get(name).is_some_and(|before| before != value));
        self.changed.extend(changed.map(|(name, _)| name));
        Ok(standing)
    }

    fn name_variables(&mut self, game: &Game) {
        for name in &self.changed {
            let fault = Fault::new(format!("{name} changes in play, but is kept outside `rules.state`"));
            self.findings.add_fault(game.scripts().at_variable(name, fault).help(KEEP_IT_IN_STATE));
        }
    }

    /// A variable that can be named says it better.
    fn note_drift(&mut self) {
        if self.changed.is_empty() {
            let fault = Fault::new("a saved and resumed game goes differently: state is kept outside `rules.state`");
            let help = "look for a coroutine that lasts beyond one move, or a change to a goal's table";
            self.findings.add_fault(fault.help(help).reproduced_by(self.command()));
        }
    }

    /// A bot makes up its own refills, so `run` cannot meet this fault; the same game of `sim` does.
    fn in_trial(&self, fault: Fault) -> Fault {
        let command = crate::harness::subcommand("sim", &self.start, self.sources.specs());
        fault.within("in a move that a bot was trying out").reproduced_by(command + " --bot greedy --games 1")
    }
}
