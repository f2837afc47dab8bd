//! How the engine and the scripts meet: the engine calls a [`Script`], and lends it a [`Context`] for that call.
//!
//! The context is a plain `&mut`, so a script can call back into the engine at any depth, and the compiler proves that
//! nobody else holds the world meanwhile.

use std::sync::Arc;

use super::compiled::Compiled;
use super::exchange::{Answer, Argument, Scalar};
use super::profile::Profile;
use super::world::{Source, State, World};
use crate::budget::Budget;
use crate::fault::{Fault, Result, Site};
use crate::rules::{CallbackId, Rules};

/// What a call costs beyond its instructions.
const WORK_PER_CALL: usize = 30;
/// What a copy of the world costs.
const WORK_PER_COPIED_CELL: usize = 4;
/// A script may ask which moves are legal, which runs scripts, which may ask again.
const MAX_REQUEST_DEPTH: u8 = 3;

/// The functions that the rules name, and the `rules.state` tables that they keep.
pub trait Script {
    fn rules(&self) -> &Arc<Rules>;
    fn budget(&self) -> &Budget;

    /// Runs a callback, and reads what it returns into `answer`.
    fn call(&self, cx: &mut Context, callback: CallbackId, arguments: &[Argument], answer: Answer) -> Result<()>;

    /// The state as it was declared.
    fn default_state(&self) -> &State;
    fn capture_state(&self) -> Result<State>;
    /// A declared table that `state` lacks is left as it is.
    fn restore_state(&self, state: &State) -> Result<()>;
    /// The `rules.profile` tables of `state`. It fails if a file could not hold them.
    fn profile_in(&self, state: &State) -> Result<Profile>;
    /// Runs `attempt`, and then puts the state back into the very tables that held it, which a script that is still
    /// running may have in its locals. `attempt` is given the state as it was.
    fn keeping_state(&self, attempt: &mut dyn FnMut(&State)) -> Result<()>;

    /// Says whether what scripts print is dropped, and returns whether it was.
    fn set_quiet(&self, quiet: bool) -> bool;
    /// What to call the scripts in a fault that has no line.
    fn name(&self) -> &str;
    /// Adds the text of its line to a fault.
    fn quote(&self, fault: Fault) -> Fault;
    fn is_shipped(&self, site: &Site) -> bool;
    /// What to ask the mods for, when the script at `site` names this picture. It fails unless they have it.
    fn find_picture(&self, path: &str, site: Option<&Site>) -> Result<String>;
}

/// How much the running script may do. Each level allows what the ones before it do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Access {
    /// A menu page is drawn outside any game.
    Page,
    Read,
    /// The same, less the clock: moves are listed when the board rests, and must stay legal while time passes.
    Judge,
    /// Anything but change the board, which is in mid-refill.
    Choose,
    Change,
}

/// The callback that is running.
#[derive(Clone, Copy)]
pub struct Running {
    pub callback: CallbackId,
    pub access: Access,
    /// The source of the hits that it queues.
    pub source: Option<Source>,
}

/// The proof that callbacks which may only read leave `rules.state` alone.
pub(super) enum Audit {
    /// Bots do without it, for speed.
    Waived,
    /// No such callback is expected.
    Idle,
    Ready,
    /// The state before the first of these callbacks ran.
    Open(Box<(State, Vec<CallbackId>)>),
}

/// A game, for as long as the engine works on it.
pub struct Context<'a> {
    pub rules: &'a Rules,
    pub(super) world: &'a mut World,
    pub(super) compiled: &'a mut Compiled,
    pub(super) budget: &'a Budget,
    script: &'a dyn Script,
    running: Option<Running>,
    audit: Audit,
    /// How many requests of scripts are being answered.
    depth: u8,
    /// How many callbacks have run that may change the game.
    changes: u64,
}

impl AsMut<World> for Context<'_> {
    fn as_mut(&mut self) -> &mut World {
        self.world
    }
}

/// What the scripts' API uses.
impl Context<'_> {
    #[inline]
    pub fn world(&self) -> &World {
        self.world
    }

    #[inline]
    pub fn world_mut(&mut self) -> &mut World {
        self.world
    }

    #[inline]
    pub fn running(&self) -> Option<Running> {
        self.running
    }

    /// Counts native work against the budget, in units of about one Lua instruction.
    #[inline]
    pub fn charge(&self, work: usize) -> Result<()> {
        Ok(self.budget.charge(work as u64)?)
    }

    /// Notes that the running callback has changed the board, in case the move never ends.
    #[inline]
    pub fn suspect_running(&mut self) {
        self.world.turn_mut().last_stirred_by = self.running.map(|running| running.callback);
    }

    /// The fault of a callback that did not return what was `wanted`.
    #[cold]
    pub fn bad_result(&self, callback: CallbackId, wanted: &str) -> Fault {
        self.blame(callback, Fault::new(format!("{} must return {wanted}", self.rules.callback(callback).title)))
    }

    /// The fault of a callback whose result could not be read.
    #[cold]
    pub fn in_result(&self, callback: CallbackId, fault: Fault) -> Fault {
        self.blame(callback, fault.within(format_args!("in the result of {}", self.rules.callback(callback).title)))
    }
}

impl<'a> Context<'a> {
    #[inline]
    pub(super) fn new(script: &'a impl Script, world: &'a mut World, compiled: &'a mut Compiled, audit: Audit) -> Self {
        let (rules, budget) = (&**script.rules(), script.budget());
        Self { rules, world, compiled, budget, script, running: None, audit, depth: 0, changes: 0 }
    }

    pub(super) fn script(&self) -> &'a dyn Script {
        self.script
    }

    /// Goes up whenever a script may have changed the game.
    pub(super) fn changes(&self) -> u64 {
        self.changes
    }

    #[inline]
    pub(super) fn call(&mut self, running: Running, arguments: &[Argument], answer: Answer) -> Result<()> {
        if running.access < Access::Choose {
            self.audit_reader(running.callback)?;
        } else {
            self.changes += 1;
        }
        let outer = self.running.replace(running);
        let script = self.script;
        let outcome = self.charge(WORK_PER_CALL).and_then(|()| script.call(self, running.callback, arguments, answer));
        self.running = outer;
        outcome.map_err(|fault| self.blame(running.callback, fault))
    }

    /// Calls a callback that queues no hits in any piece's name.
    #[inline]
    pub(super) fn run(
        &mut self,
        callback: CallbackId,
        access: Access,
        arguments: &[Argument],
        answer: Answer,
    ) -> Result<()> {
        self.call(Running { callback, access, source: None }, arguments, answer)
    }

    /// Calls a callback for one value.
    #[inline]
    pub(super) fn ask(&mut self, callback: CallbackId, access: Access, arguments: &[Argument]) -> Result<Scalar> {
        let mut said = Scalar::Nil;
        self.run(callback, access, arguments, Answer::Scalars(std::slice::from_mut(&mut said)))?;
        Ok(said)
    }

    /// Gives a fault the callback's own line, if it has none.
    #[cold]
    fn blame(&self, callback: CallbackId, fault: Fault) -> Fault {
        self.script.quote(fault.at(self.rules.callback(callback).site.clone()))
    }

    /// Gives a fault that arose outside any script the line of the callback that changed the board last, which is
    /// the likeliest cause, or else the mod's name.
    #[cold]
    pub(super) fn locate(&self, fault: Fault) -> Fault {
        let suspect = self.world.turn().last_stirred_by.and_then(|it| self.rules.callback(it).site.clone());
        match (&fault.0.site, suspect) {
            (None, None) => fault.within(self.script.name()),
            (_, suspect) => self.script.quote(fault.at(suspect)),
        }
    }

    /// Answers a script's question that may run other scripts.
    pub(super) fn request<T>(&mut self, answer: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth >= MAX_REQUEST_DEPTH {
            let fault = Fault::new("finding the legal moves calls a function that asks for the legal moves");
            return Err(
                fault.help("do not list, preview, deal or shuffle in `allow`, `legal`, `list`, `find` or `draw`")
            );
        }
        self.depth += 1;
        let outcome = answer(self);
        self.depth -= 1;
        outcome
    }

    /// Runs `attempt` unseen and unheard, then undoes whatever it did.
    pub(super) fn trial<T: Default>(&mut self, mut attempt: impl FnMut(&mut Self) -> Result<T>) -> Result<T> {
        let (script, before) = (self.script, self.world.clone());
        self.charge(WORK_PER_COPIED_CELL * before.board().area())?;
        let mut outcome = Ok(T::default());
        let was_quiet = script.set_quiet(true);
        let restored = script.keeping_state(&mut |state| {
            outcome = self.charge_copy(state).and_then(|()| World::rehearse(self, &before, &mut attempt));
        });
        script.set_quiet(was_quiet);
        outcome.and_then(|outcome| restored.map(|()| outcome))
    }

    /// Only copies that are made for a script count: one for a rollback must not fail for lack of budget.
    fn charge_copy(&self, state: &State) -> Result<()> {
        if self.running.is_some() { self.charge(state.bytes()) } else { Ok(()) }
    }

    fn capture_state(&self) -> Result<State> {
        let state = self.script.capture_state()?;
        self.charge_copy(&state)?;
        Ok(state)
    }

    /// Runs `work`, and fails if a callback that may only read changed the state meanwhile. Such callbacks run
    /// more often in the window than in a replay, so the two would drift apart.
    #[inline]
    pub(super) fn reading<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if matches!(self.audit, Audit::Waived) {
            return work(self);
        }
        let outer = std::mem::replace(&mut self.audit, Audit::Ready);
        let outcome = work(self);
        match std::mem::replace(&mut self.audit, outer) {
            Audit::Open(opened) => {
                let audited = self.close_audit(&opened.0, &opened.1);
                outcome.and_then(|outcome| audited.map(|()| outcome))
            }
            _ => outcome,
        }
    }

    fn close_audit(&self, before: &State, readers: &[CallbackId]) -> Result<()> {
        if self.capture_state().is_ok_and(|after| after == *before) {
            return Ok(());
        }
        self.script.restore_state(before)?;
        let titles: Vec<&str> = readers.iter().map(|&reader| &*self.rules.callback(reader).title).collect();
        let fault = Fault::new(format!("{} changed `rules.state`, but may only read", titles.join(" or ")));
        let fault = fault.help("change the state in `apply`, `turn_end` or another handler that runs once");
        Err(self.blame(readers[0], fault))
    }

    /// Tells [`Self::reading`] that a callback which may only read is about to run.
    #[inline]
    pub(super) fn audit_reader(&mut self, callback: CallbackId) -> Result<()> {
        match &mut self.audit {
            Audit::Ready => self.audit = Audit::Open(Box::new((self.capture_state()?, vec![callback]))),
            Audit::Open(opened) if !opened.1.contains(&callback) => opened.1.push(callback),
            _ => {}
        }
        Ok(())
    }
}
