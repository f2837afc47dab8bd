//! Loads scripts, and serves the engine as its [`Script`].

use std::cell::Cell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use super::boundary::{Boundary, Stack, Value};
use super::clears::Clears;
use super::host::Host;
use super::sandbox::Sandbox;
use super::variables::{Sight, survey};
use super::{api, calls, copies};
use crate::budget::Budget;
use crate::engine::{Answer, Argument, Context, Move, Profile, Script, State};
use crate::fault::{Fault, Result, Site};
use crate::files::{Bundle, Sources};
use crate::rules::{CallbackId, Fields, Rules};

/// Scripts that have loaded, ready for one game at a time. It holds a Lua, so it stays on its thread.
pub struct Ruleset {
    sources: Sources,
    rules: Arc<Rules>,
    sandbox: Sandbox,
    boundary: Boundary,
    host: Rc<Host>,
    clears: Rc<Clears>,
    is_quiet: Cell<bool>,
}

impl Ruleset {
    pub fn load(sources: &Sources) -> Result<Self> {
        Self::load_with(sources, false)
    }

    /// For scripts that have been heard before: what they `print` is dropped.
    pub fn load_quietly(sources: &Sources) -> Result<Self> {
        Self::load_with(sources, true)
    }

    fn load_with(sources: &Sources, quiet: bool) -> Result<Self> {
        let (lua, sandbox) = Sandbox::new(sources)?;
        sandbox.set_quiet(quiet);
        let host = Rc::new(Host::default());
        let install = || {
            let boundary = Boundary::new(lua, &sandbox)?;
            copies::install(&boundary, &host.rules)?;
            api::install(&boundary, &sandbox, &host)?;
            Ok((Clears::install(&boundary, &host.rules)?, boundary))
        };
        let (clears, boundary) = install().map_err(|error| sandbox.fault(error))?;
        let ran = sandbox.run_mods(boundary.lua());
        boundary.resume_panic();
        ran?;
        sandbox.meter().budget.note_peak();

        let find_file =
            |file: &str, site: Option<&Site>| sources.resolve_asset(file, sandbox.required_at(site).as_deref());
        let rules = Rules::compile(&host.declarations.borrow(), &find_file);
        let mut rules = rules.map_err(|fault| sandbox.quote(fault))?;
        rules.profiles = host.profiles.take();
        let rules = Arc::new(rules);
        host.rules.get_or_init(|| rules.clone());
        let ruleset = Self { sources: sources.clone(), rules, sandbox, boundary, host, clears, is_quiet: quiet.into() };
        ruleset.with_state(|stack| ruleset.host.state.end_loading(stack))?;
        ruleset.check_keys()?;
        ruleset.check_statistics(&ruleset.profile_in(ruleset.default_state())?)?;
        Ok(ruleset)
    }

    fn check_statistics(&self, defaults: &Profile) -> Result<()> {
        let Some(lost) = self.rules.statistics.iter().find(|it| defaults.number_at(&it.path).is_none()) else {
            return Ok(());
        };
        let fault = Fault::new(format!("no profile has a number at `{}`", lost.path.join(".")))
            .help("`from = \"me.coins\"` needs `rules.profile(\"me\", { coins = 0 })`");
        let declarations = self.host.declarations.borrow();
        Err(self.quote(declarations.get("statistic", &lost.name)?.blame("from")(fault)))
    }

    /// Only the engine can read a move's text.
    fn check_keys(&self) -> Result<()> {
        for binding in &self.rules.keys {
            let fault = match Move::parse(&self.rules, &binding.text) {
                Ok(Move::Wait(_)) => Fault::new("a key cannot play `wait`"),
                Ok(_) => continue,
                Err(fault) => fault,
            };
            return Err(self.at_declaration("game", "game", "keys", fault.within("`keys` in rules.game")));
        }
        Ok(())
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    pub fn sources(&self) -> &Sources {
        &self.sources
    }

    /// The text of every script that was loaded.
    pub fn bundle(&self) -> Bundle {
        self.sandbox.bundle()
    }

    /// What scripts have printed since the last call.
    pub fn take_printed(&self) -> Vec<String> {
        self.sandbox.take_printed()
    }

    /// The share of their limit that the scripts' memory takes, if that is past `least`.
    pub fn share_of_memory(&self, least: f64) -> Option<f64> {
        self.sandbox.share_of_memory(self.boundary.lua(), least)
    }

    /// Runs a file that returns a table of plain data.
    pub fn read_table(&self, file: &str, text: &str) -> Result<Fields> {
        let returned = self.sandbox.eval(self.boundary.lua(), file, text)?;
        let returned = self.boundary.keep(returned).map_err(|error| self.sandbox.fault(error))?;
        self.boundary.enter(|stack| match stack.fetch(returned) {
            Value::Table(table) => self.host.reader().fields(stack, table).map_err(|fault| fault.within(file)),
            _ => Err(Fault::new(format!("{file} must end with `return {{ ... }}`"))),
        })
    }

    /// Whether its title is that of a shipped game that it builds on, or it has none.
    pub fn lacks_own_title(&self) -> bool {
        self.host.declarations.borrow().game().site("title").is_none_or(|site| self.sandbox.is_shipped(&site))
    }

    /// The table that the level `id` was declared with.
    pub fn fields_of_level(&self, id: &str) -> Result<Fields> {
        Ok(self.host.declarations.borrow().get("level", id)?.fields.clone())
    }

    fn with_state<T>(&self, work: impl FnOnce(&mut Stack) -> Result<T>) -> Result<T> {
        self.boundary.enter(work).map_err(|fault| self.sandbox.quote(fault))
    }
}

/// What lies outside `rules.state`.
impl Ruleset {
    fn survey(&self, with_code: bool, see: &mut dyn FnMut(Sight)) {
        let surveyed = self.boundary.enter(|stack| {
            survey(stack, &self.host.functions.borrow(), &self.host.state.roots(), with_code, see);
            Ok(())
        });
        if surveyed.is_err() {
            see(Sight::Hidden);
        }
    }

    /// One hash of all [`Self::variables`], and whether they are all that could have changed.
    pub fn fingerprint(&self) -> (u64, bool) {
        let (mut sum, mut is_whole) = (0u64, true);
        self.survey(false, &mut |sight| match sight {
            // The order of the walk is fixed for one Lua, so two variables cannot trade values unnoticed.
            Sight::Global { hash, .. } | Sight::Local { hash, .. } => sum = sum.rotate_left(1).wrapping_add(hash),
            Sight::Hidden => is_whole = false,
            Sight::Text(_) | Sight::Code(_) => {}
        });
        (sum, is_whole)
    }

    /// A hash of each variable that a handler or callback can reach, under a name such as `` `count` in mod.lua ``.
    pub fn variables(&self) -> BTreeMap<String, u64> {
        let mut variables = BTreeMap::<String, u64>::new();
        self.survey(false, &mut |sight| {
            let (name, hash) = match sight {
                Sight::Global { name, hash } => (format!("the global `{}`", String::from_utf8_lossy(name)), hash),
                Sight::Local { name, chunk, hash } => {
                    let Some(site) = self.sandbox.site_in_chunk(&chunk.to_string_lossy(), 1) else { return };
                    (format!("`{}` in {}", name.to_string_lossy(), site.file), hash)
                }
                _ => return,
            };
            let sum = variables.entry(name).or_default();
            *sum = sum.wrapping_add(hash);
        });
        variables
    }

    /// Points a fault at the line that declares one of [`Self::variables`].
    pub fn at_variable(&self, name: &str, fault: Fault) -> Fault {
        self.sandbox.quote(fault.at(self.sandbox.declaration_of(name)))
    }

    /// Points a fault at the line that gives a field of a declaration.
    pub fn at_declaration(&self, what: &str, name: &str, field: &str, fault: Fault) -> Fault {
        let site = self.host.declarations.borrow().get(what, name).ok().and_then(|declared| declared.site(field));
        self.sandbox.quote(fault.at(site).in_field(field))
    }

    /// Whether a hit has been sent with this cause, which some kind listens to.
    pub fn has_sent(&self, cause: &str) -> bool {
        self.host.sent_causes.borrow().contains(cause)
    }

    /// Whether `game.time` has been called in a game in which no time passes.
    pub fn has_read_idle_clock(&self) -> bool {
        self.host.has_read_idle_clock.get()
    }

    /// Whether a function that can run in play holds this very string: in its code, in a variable, or in the `data`
    /// of a level.
    pub fn mentions(&self, word: &str) -> bool {
        // Bytecode has a string's length before it: one more than that, with the top bit set to end the number.
        let length = (word.len() + 1) as u8 | 0x80;
        let constant = [&[length], word.as_bytes()].concat();
        let mut is_mentioned = self.host.declarations.borrow().all("level").any(|level| level.fields.holds(word));
        self.survey(true, &mut |sight| {
            is_mentioned |= match sight {
                Sight::Text(text) => text == word.as_bytes(),
                Sight::Code(code) => code.windows(constant.len()).any(|part| part == constant),
                _ => false,
            }
        });
        is_mentioned
    }
}

impl Script for Ruleset {
    fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    #[inline]
    fn budget(&self) -> &Budget {
        &self.sandbox.meter().budget
    }

    fn call(&self, cx: &mut Context, callback: CallbackId, arguments: &[Argument], answer: Answer) -> Result<()> {
        self.boundary.enter(|stack| calls::call(stack, &self.clears, cx, callback, arguments, answer))
    }

    fn default_state(&self) -> &State {
        self.host.state.defaults()
    }

    fn capture_state(&self) -> Result<State> {
        if self.host.state.is_empty() {
            return Ok(State::default());
        }
        self.with_state(|stack| self.host.state.capture(stack))
    }

    fn restore_state(&self, state: &State) -> Result<()> {
        if state.0.is_empty() {
            return Ok(());
        }
        self.with_state(|stack| self.host.state.restore(stack, state))
    }

    fn profile_in(&self, state: &State) -> Result<Profile> {
        Profile::of(state, &self.rules.profiles, |name, fault| self.quote(fault.at(self.host.state.site_of(name))))
    }

    fn keeping_state(&self, attempt: &mut dyn FnMut(&State)) -> Result<()> {
        self.with_state(|stack| self.host.state.keeping(stack, attempt))
    }

    fn set_quiet(&self, quiet: bool) -> bool {
        self.sandbox.set_quiet(quiet);
        self.is_quiet.replace(quiet)
    }

    fn name(&self) -> &str {
        self.sources.specs().last().unwrap_or(&self.rules.title)
    }

    fn quote(&self, fault: Fault) -> Fault {
        self.sandbox.quote(fault)
    }

    fn is_shipped(&self, site: &Site) -> bool {
        self.sandbox.is_shipped(site)
    }

    fn find_picture(&self, path: &str, site: Option<&Site>) -> Result<String> {
        self.sources.resolve_asset(path, self.sandbox.required_at(site).as_deref())
    }
}
