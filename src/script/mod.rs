//! Runs the scripts: the sandbox, the Lua API over the world, and calls into handlers.
//!
//! Only this folder sees Lua. No borrow of the world may span a call into Lua, because the script may call back.

mod api;
mod calls;
mod cell_lists;
mod clear;
mod convert;
mod moves;
mod panel;
mod sandbox;
mod state;
mod values;
mod variables;

use std::cell::{Cell, OnceCell, Ref, RefCell, RefMut};
use std::rc::Rc;
use std::sync::Arc;

use mlua::{Function, Lua};

pub use crate::engine::{Game, Ruleset};
pub use clear::Clear;
pub use panel::{GoalProgress, HudItem, HudKind, Icon};
pub use sandbox::wait_for_stuck_script;
pub use values::Placed;

use self::sandbox::Sandbox;
use crate::board::{Layout, Matches, Pos};
use crate::engine::{Move, Source, State, World};
use crate::fault::{Fault, Result};
use crate::files::{Bundle, Sources};
use crate::rules::{CallbackId, Declarations, Fields, Rules};

/// What the API needs of the layer above: all that depends on which moves are legal.
pub trait Referee {
    fn legal_moves(&self, scripts: &Scripts) -> Result<Vec<Move>>;
    /// The matches that the move would make at once, or `None` if it is illegal.
    fn preview(&self, scripts: &Scripts, candidate: &Move) -> Result<Option<Matches>>;
    /// Replaces the board, dealing the gems that the layout leaves open.
    fn lay(&self, scripts: &Scripts, layout: &Layout) -> Result<()>;
    /// These two return whether the board now has a move and no match.
    fn deal(&self, scripts: &Scripts, cells: &[Pos]) -> Result<bool>;
    fn shuffle(&self, scripts: &Scripts, cells: &[Pos]) -> Result<bool>;
}

/// How much the running script may do. From `Read` on, each level allows what the ones before it do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Access {
    /// Declare rules. There is no game yet.
    Declare,
    Read,
    /// The same, less the clock: moves are listed when the board rests, and must stay legal while time passes.
    Judge,
    /// Anything but change the board, which is in mid-refill.
    Choose,
    Change,
}

/// The callback that is running.
#[derive(Clone, Copy)]
struct Frame {
    callback: CallbackId,
    access: Access,
    /// The source of the hits that it queues.
    source: Option<Source>,
}

/// What the API's closures share.
struct Host {
    sandbox: Sandbox,
    sources: Sources,
    referee: Rc<dyn Referee>,
    declarations: RefCell<Declarations>,
    functions: RefCell<Vec<Function>>,
    /// Set when loading ends.
    rules: OnceCell<Arc<Rules>>,
    world: RefCell<World>,
    state: state::StateTables,
    clears: clear::Clears,
    frame: Cell<Option<Frame>>,
    /// How many calls to the referee are under way.
    depth: Cell<u8>,
    quiet: Cell<bool>,
}

/// Loaded scripts, and the one world that they act on.
pub struct Scripts {
    host: Rc<Host>,
    lua: Lua,
}

/// A game at one moment: the world, and a copy of the `rules.state` tables.
#[derive(Clone, Debug)]
pub struct Moment {
    pub world: World,
    pub state: State,
}

/// Carries a fault through Lua, for [`Sandbox::fault`] to take out again.
impl From<Fault> for mlua::Error {
    fn from(fault: Fault) -> Self {
        Self::external(fault)
    }
}

impl Scripts {
    pub fn load(sources: &Sources, referee: Rc<dyn Referee>, quiet: bool) -> Result<Self> {
        let (lua, sandbox) = Sandbox::new(sources)?;
        let host = Host {
            sandbox,
            sources: sources.clone(),
            referee,
            declarations: RefCell::default(),
            functions: RefCell::default(),
            rules: OnceCell::new(),
            world: RefCell::new(World::new(Arc::default(), None, 0)),
            state: state::StateTables::default(),
            clears: clear::Clears::default(),
            frame: Cell::new(None),
            depth: Cell::new(0),
            quiet: Cell::new(false),
        };
        let scripts = Self { host: Rc::new(host), lua };
        scripts.set_quiet(quiet);
        scripts.caught(api::install(&scripts))?;
        scripts.host.sandbox.run_mods(&scripts.lua)?;

        let rules = Rules::compile(&scripts.host.declarations.borrow(), &|file| sources.check_asset(file));
        let rules = Arc::new(rules.map_err(|fault| scripts.host.sandbox.quote(fault))?);
        *scripts.world_mut() = World::new(scripts.host.rules.get_or_init(|| rules).clone(), None, 0);
        scripts.settle_state()?;
        Ok(scripts)
    }

    #[inline]
    pub fn rules(&self) -> &Arc<Rules> {
        self.host.rules.get().expect("only declaring is allowed until the rules are compiled")
    }

    pub fn sources(&self) -> &Sources {
        &self.host.sources
    }

    /// The text of every script that was loaded.
    pub fn bundle(&self) -> Bundle {
        self.host.sandbox.bundle()
    }

    #[inline]
    pub fn world(&self) -> Ref<'_, World> {
        self.host.world.borrow()
    }

    #[inline]
    pub fn world_mut(&self) -> RefMut<'_, World> {
        self.host.world.borrow_mut()
    }

    pub fn moment(&self) -> Result<Moment> {
        let state = self.capture_state()?;
        Ok(Moment { world: self.world().clone(), state })
    }

    pub fn go_back_to(&self, moment: &Moment) -> Result<()> {
        self.world_mut().go_back_to(&moment.world);
        self.restore_state(&moment.state)
    }

    /// Runs `attempt` unseen and unheard, then undoes whatever it did.
    pub fn trial<T>(&self, attempt: impl FnOnce() -> Result<T>) -> Result<T> {
        // The script that asked is still running, and may hold any table of the state.
        let (state, tables) = self.capture_tables()?;
        let mut before = self.world().clone();
        self.charge(4 * before.board.area())?;
        let (sink, quiet) = (std::mem::take(&mut self.world_mut().sink), self.host.quiet.get());
        self.set_quiet(true);
        let outcome = attempt();
        self.set_quiet(quiet);
        before.sink = sink;
        *self.world_mut() = before;
        let restored = self.refill_tables(&state, &tables);
        outcome.and_then(|outcome| restored.map(|()| outcome))
    }

    /// Gives the scripts a fresh budget of work.
    #[inline]
    pub fn arm(&self) {
        self.host.sandbox.arm();
    }

    /// Goes on with the same budget after a pause.
    pub fn resume(&self) {
        self.host.sandbox.resume();
    }

    /// Does `work` at no cost to the budget of the move under way.
    pub fn aside<T>(&self, work: impl FnOnce() -> T) -> T {
        self.host.sandbox.aside(work)
    }

    /// Counts native work against the budget, in units of about one Lua instruction.
    #[inline]
    pub fn charge(&self, work: usize) -> Result<()> {
        self.caught(self.host.sandbox.charge(work as u64))
    }

    pub fn is_quiet(&self) -> bool {
        self.host.quiet.get()
    }

    /// Drops what scripts `print`.
    pub fn set_quiet(&self, quiet: bool) {
        self.host.quiet.set(quiet);
        self.host.sandbox.set_quiet(quiet);
    }

    /// Runs a file that returns a table of plain data.
    pub fn read_table(&self, file: &str, text: &str) -> Result<Fields> {
        let returned = self.host.sandbox.eval(&self.lua, file, text)?;
        let table =
            returned.as_table().ok_or_else(|| Fault::new(format!("{file} must end with `return {{ ... }}`")))?;
        self.caught(self.to_fields(table)).map_err(|fault| fault.within(file))
    }

    pub fn take_printed(&self) -> Vec<String> {
        self.host.sandbox.take_printed()
    }

    /// Gives a fault that arose outside any script the line of the callback that ran last, which is the likeliest
    /// cause, or else the mod's name.
    pub fn locate(&self, fault: Fault) -> Fault {
        let suspect =
            self.world().turn.last_stirred_by.and_then(|callback| self.rules().callback(callback).site.clone());
        match (&fault.0.site, suspect) {
            (None, None) => fault.within(self.sources().specs().last().unwrap_or(&self.rules().title)),
            (_, suspect) => self.host.sandbox.quote(fault.at(suspect)),
        }
    }

    #[inline]
    fn caught<T>(&self, result: mlua::Result<T>) -> Result<T> {
        result.map_err(|error| self.host.sandbox.fault(error))
    }
}
