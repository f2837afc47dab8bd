//! Plays seeded games of one level as the window would, and shows each rest to those that look for faults.

use std::collections::BTreeSet;

use super::findings::Findings;
use super::goals::GoalWatch;
use super::hidden_state::VariableWatch;
use super::limits::Peaks;
use super::reach::Reach;
use crate::budget::MOST_WORK;
use crate::engine::{Event, Fx, GoalProgress, Icon, Item, Move, OpenScreen, Random, Saved, Script, Start, Status};
use crate::fault::{Fault, Result};
use crate::harness::{run_command, subcommand};
use crate::script::Game;
use crate::session::Driver;
use crate::sim::{Bot, Player, PortableScripts};

const MOST_MOVES: usize = 100;
/// The first game goes on to a move limit of up to this, so that its end is checked too.
const LONGEST_LIMIT: usize = 1_000;
/// Very heavy scripts get fewer moves: play stops once the moves of one game have cost this much.
const MOST_WORK_A_GAME: u64 = 4 * MOST_WORK;
/// After so many moves of the first game, a second Lua resumes it and plays along.
const RESUMED_AFTER: usize = 3;
/// The greedy bot is far slower than the random one, so it plays the second game, and then one in so many.
const GREEDY_EVERY: usize = 12;
const FIRST_GREEDY_GAME: usize = 2;
/// Bots never press a button whose move is not listed, so one move in so many does.
const BUTTON_ODDS: u64 = 8;
/// Of a path, the starts that are shorter than this are shown too.
const LONGEST_START: usize = 4;
const STARS_A_LEVEL: u32 = 3;

/// What scripts show beside the board, and over it.
#[derive(PartialEq)]
struct SidePanel {
    hud: Vec<Item>,
    goals: Vec<GoalProgress>,
    screen: Option<OpenScreen>,
    result: Vec<Item>,
}

impl SidePanel {
    fn of(game: &mut Game) -> Result<Self> {
        Ok(Self { hud: game.hud()?, goals: game.goals()?, screen: game.screen()?, result: game.result_items()? })
    }

    fn buttons(&self) -> Vec<&Move> {
        Item::all(&self.hud).filter_map(Item::playable).collect()
    }

    fn note_pictures(&self, findings: &mut Findings) {
        let icons = self.goals.iter().map(|goal| &goal.icon);
        let paths = icons.filter_map(|icon| if let Some(Icon::Picture(path)) = icon { Some(path) } else { None });
        findings.icons.extend(paths.cloned());
        findings.screens.note_items(&self.hud);
        findings.screens.note_items(&self.result);
        if let Some(screen) = &self.screen {
            findings.screens.note_screen(&screen.name, &screen.items);
        }
    }
}

struct LevelCheck<'a> {
    specs: &'a [String],
    start: Start,
    /// The moves of the current game, and their work.
    moves: Vec<String>,
    work: u64,
    reach: Reach,
    goals: GoalWatch,
    peaks: Peaks,
    /// The `armed` moves that have been legal, and the moves that have had a button.
    armed: BTreeSet<String>,
    on_buttons: BTreeSet<String>,
    findings: Findings,
}

pub fn play_level(scripts: &PortableScripts, specs: &[String], id: Option<&str>, games: usize) -> (Findings, Peaks) {
    let mut level = LevelCheck {
        specs,
        start: Start { level: id.map(String::from), ..Start::seeded(1) },
        moves: Vec::new(),
        work: 0,
        reach: Reach::default(),
        goals: GoalWatch::default(),
        peaks: Peaks::default(),
        armed: BTreeSet::new(),
        on_buttons: BTreeSet::new(),
        findings: Findings::default(),
    };
    match scripts.with_game(|game| scripts.with_game(|spare| level.play_games(game, spare, games))) {
        Err(fault) if fault.0.reproduce.is_some() => level.findings.add_fault(fault),
        Err(fault) => level.findings.add_fault(fault.reproduced_by(level.command())),
        Ok(warnings) => {
            let in_level = |warning: Fault| match id {
                Some(id) => warning.within(format_args!("level {id:?}")),
                None => warning,
            };
            level.findings.warnings.extend(warnings.into_iter().map(in_level));
        }
    }
    (level.findings, level.peaks)
}

impl LevelCheck<'_> {
    fn command(&self) -> String {
        run_command(&self.start, self.specs, self.moves.iter().map(String::as_str))
    }

    /// Returns the level's warnings. `spare` is for resuming a game.
    fn play_games(&mut self, game: &mut Driver, spare: &mut Driver, games: usize) -> Result<Vec<Fault>> {
        let mut variables = None;
        game.script().budget().take_peak();
        game.watch(true);
        spare.watch(false);
        self.findings.screens.draw_pages(spare, &self.start);
        for number in 1..=games {
            self.start.seed = number as u64;
            // What stars unlock is played too.
            self.start.stars = if number % 2 == 0 { STARS_A_LEVEL * game.rules().levels.len() as u32 } else { 0 };
            self.moves.clear();
            self.work = 0;
            game.restart(&self.start)?;
            // After the deal, since what that fills in, such as a cache, is filled in a resumed game too.
            let variables = variables.get_or_insert_with(|| VariableWatch::new(game.script()));
            // Random play seldom wins, and what follows a win must run too.
            let seeks_goals = number % GREEDY_EVERY == FIRST_GREEDY_GAME && !game.world().setup().goals.is_empty();
            let bot = if seeks_goals { Bot::Greedy } else { Bot::Random };
            let outcome = self.play_game(game, (number == 1).then_some(&mut *spare), bot, variables);
            self.findings.games += 1;
            for fault in variables.faults(game.script()) {
                self.findings.add_fault(fault);
            }
            outcome?;
            self.findings.screens.draw_unseen(game);
            self.come_back_next_day(game, spare)?;
            // With such a variable, the next game would depend on this one.
            if variables.has_seen_change() || self.is_too_heavy() {
                break;
            }
        }
        let causes = game.rules().own_causes.iter().filter(|cause| game.script().has_sent(cause));
        self.findings.sent.extend(causes.map(|cause| cause.to_string()));
        Ok(self.warnings(game))
    }

    /// Under rules with a profile, the next game is that of a player who returns with what this one left.
    fn come_back_next_day(&mut self, game: &Game, spare: &mut Game) -> Result<()> {
        if !game.rules().profiles.is_empty() {
            self.start.profile = game.profile()?;
            self.findings.screens.draw_pages(spare, &self.start);
            self.start.date = self.start.date.next();
        }
        Ok(())
    }

    fn is_too_heavy(&self) -> bool {
        self.work > MOST_WORK_A_GAME
    }

    fn warnings(&mut self, game: &mut Driver) -> Vec<Fault> {
        if self.findings.moves == 0 {
            return vec![Fault::new("every game was over before its first move")];
        }
        let mut warnings = self.reach.warnings();
        warnings.extend(self.armed.difference(&self.on_buttons).map(|name| {
            Fault::new(format!("no button arms the move `{name}`, so only bots can play it"))
                .help(format!("return `{{ button = \"...\", move = \"{name}\" }}` from a `hud` handler"))
        }));
        if game.script().has_read_idle_clock() {
            let fault = Fault::new("`game.time` stays at 0, since no time passes in this game");
            warnings.push(fault.help("give `rules.game` a `clock`"));
        }
        if !self.is_too_heavy() {
            warnings.extend(self.goals.warnings(game, &self.start));
        }
        warnings
    }

    fn play_game(
        &mut self,
        game: &mut Driver,
        mut spare: Option<&mut Driver>,
        bot: Bot,
        variables: &mut VariableWatch,
    ) -> Result<()> {
        let mut player = Player::new(bot, self.start.seed);
        let mut random = Random::new(self.start.seed);
        self.open(game)?;
        let limit = game.world().moves_left().filter(|_| self.findings.games == 0).map_or(0, |left| left as usize);
        let mut moves_to_go = MOST_MOVES + if limit <= LONGEST_LIMIT { limit } else { 0 };
        let mut has_run_clock_out = false;
        let mut resumed: Option<&mut Driver> = None;
        loop {
            let panel = self.look_at(game)?;
            variables.watch(game.script());
            if let Some(spare) = spare.take_if(|_| self.moves.len() == RESUMED_AFTER) {
                spare.go_to(&game.save()?)?;
                resumed = Some(spare);
            }
            if let Some(other) = &mut resumed
                && !agrees(other, game, &game.save()?, &panel)
            {
                // A variable that can be named says it better.
                if !variables.has_seen_change() {
                    self.note_drift();
                }
                resumed = None;
            }
            if game.status() != Status::Playing || self.is_too_heavy() {
                return Ok(());
            }
            let buttons = panel.buttons();
            let chosen = if moves_to_go == 0 {
                let time_left = game.world().time_left().filter(|_| !has_run_clock_out);
                has_run_clock_out = true;
                time_left.map(Move::Wait)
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
            if let Some(resumed) = &mut resumed {
                // A fault that only the resumed game meets leaves it a move behind, which the next comparison finds.
                let _ = resumed.play(&chosen);
            }
        }
    }

    fn open(&mut self, game: &mut Driver) -> Result<()> {
        game.resolve_shown()?;
        self.findings.screens.draw_unseen(game);
        self.reach.begin(game);
        let goals = game.goals()?;
        self.goals.begin(game.world(), &goals);
        // A player meets what a move shows by merely pointing, and draws a path one cell at a time.
        for legal in game.legal_moves().to_vec() {
            let starts = (1..legal.cells().len().min(LONGEST_START)).map(|count| legal.cells()[..count].to_vec());
            for aimed in starts.map(|cells| legal.with_cells(cells)).chain([legal.clone()]) {
                let shown = game.show(&aimed).inspect_err(|_| self.moves.push(aimed.text(game.rules())))?;
                self.findings.icons.extend(shown.pictures().filter_map(path_of));
            }
        }
        Ok(())
    }

    fn look_at(&mut self, game: &mut Game) -> Result<SidePanel> {
        let panel = SidePanel::of(game)?;
        panel.note_pictures(&mut self.findings);
        let rules = game.rules().clone();
        let armed = game.legal_moves().iter().filter(|legal| rules.needs_button(legal.rule()));
        let on_buttons = Item::all(&panel.hud).filter_map(|item| item.press()?.action.named_move());
        add_names(&mut self.armed, armed.map(|legal| legal.name(&rules)));
        add_names(&mut self.on_buttons, on_buttons.map(|action| action.name(&rules)));

        let events = game.take_events();
        self.findings.icons.extend(game.overlay()?.pictures().filter_map(path_of));
        self.findings.icons.extend(events.iter().filter_map(|event| match event {
            Event::Fx(Fx::Fly(flight)) => path_of(&flight.picture),
            _ => None,
        }));
        let floated = events.iter().filter_map(|event| match event {
            Event::Fx(Fx::Text { text, .. }) => Some(text),
            _ => None,
        });
        for phrase in floated.chain(panel.goals.iter().map(|goal| &goal.label)) {
            self.findings.screens.text.note(phrase);
        }
        self.reach.watch(game, &events);
        self.goals.watch(game.world(), &panel.goals);
        let sounds = events.iter().filter_map(|event| match *event {
            Event::Fx(Fx::Sound(sound)) => Some(&*rules.sounds[sound].name),
            _ => None,
        });
        add_names(&mut self.findings.heard, sounds);

        let command = || run_command(&self.start, self.specs, self.moves.iter().map(String::as_str));
        self.work += self.peaks.note(game, &game.state()?, command);
        Ok(panel)
    }

    fn note_drift(&mut self) {
        let fault = Fault::new("a saved and resumed game goes differently: state is kept outside `rules.state`");
        let help = "look for a coroutine that lasts beyond one move, or a change to a goal's table";
        self.findings.add_fault(fault.help(help).reproduced_by(self.command()));
    }

    /// A bot makes up its own refills, so `run` cannot meet this fault; the same game of `sim` does.
    fn in_trial(&self, fault: Fault) -> Fault {
        let command = subcommand("sim", &self.start, self.specs);
        fault.within("in a move that a bot was trying out").reproduced_by(command + " --bot greedy --games 1")
    }
}

/// Whether a player could not tell `resumed` from `game`, which is as `saved` and shows `panel`.
fn agrees(resumed: &mut Game, game: &Game, saved: &Saved, panel: &SidePanel) -> bool {
    resumed.legal_moves() == game.legal_moves()
        && resumed.save().is_ok_and(|other| other == *saved)
        && SidePanel::of(resumed).is_ok_and(|other| other == *panel)
}

fn path_of(icon: &Icon) -> Option<String> {
    if let Icon::Picture(path) = icon { Some(path.clone()) } else { None }
}

fn add_names<'a>(known: &mut BTreeSet<String>, names: impl Iterator<Item = &'a str>) {
    for name in names {
        if !known.contains(name) {
            known.insert(name.into());
        }
    }
}
