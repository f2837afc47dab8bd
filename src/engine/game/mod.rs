//! The owner of one game: its world, and the scripts that play on it.
//!
//! `stepping`, `showing` and `trusted` are the other parts of [`Engine`]: for a driver, for a watcher and for bots.

mod showing;
mod stepping;
mod trusted;

use std::sync::Arc;

use super::compiled::Compiled;
use super::context::{Audit, Context, Script};
use super::listing;
use super::profile::Profile;
use super::resolver::{Resolver, Workspace};
use super::snapshot::{Saved, Snapshot};
use super::start::Start;
use super::world::{Move, State, Status, World};
use crate::board::Layout;
use crate::fault::{Fault, Result};
use crate::rules::Rules;

/// After a fault in a move, the game is of no use until it is restored or dealt again. `session::Driver` sees to that.
pub struct Engine<S> {
    script: S,
    world: World,
    compiled: Compiled,
    work: Workspace,
}

/// A game while it is being rehearsed. Outside this folder nobody may have its world to change.
struct Unseen<'a, S>(&'a mut Engine<S>);

impl<S> AsMut<World> for Unseen<'_, S> {
    fn as_mut(&mut self) -> &mut World {
        &mut self.0.world
    }
}

/// How the game stands.
impl<S: Script> Engine<S> {
    /// A game with an empty board, which nobody watches.
    pub fn new(script: S) -> Self {
        let world = World::new(script.rules().clone(), None, 0);
        Self { script, world, compiled: Compiled::default(), work: Workspace::default() }
    }

    pub fn script(&self) -> &S {
        &self.script
    }

    #[inline]
    pub fn rules(&self) -> &Arc<Rules> {
        self.world.rules()
    }

    #[inline]
    pub fn world(&self) -> &World {
        &self.world
    }

    #[inline]
    pub fn status(&self) -> Status {
        self.world.status()
    }

    pub fn is_at_rest(&self) -> bool {
        self.world.is_at_rest()
    }

    /// In reading order. There are none while a move resolves, or when the game is over.
    #[inline]
    pub fn legal_moves(&self) -> &[Move] {
        &self.work.legal
    }

    /// A copy of the `rules.state` tables.
    pub fn state(&self) -> Result<State> {
        self.script.capture_state()
    }

    /// A copy of the `rules.profile` tables.
    pub fn profile(&self) -> Result<Profile> {
        self.script.profile_in(&self.state()?)
    }

    /// Leaves an empty board that nobody watches, and gives what is to be dealt on it.
    fn prepare(&mut self, start: &Start) -> Result<Arc<Layout>> {
        let (world, layout) = start.prepare(self.rules()).map_err(Fault::usage)?;
        self.world = world;
        self.work.legal.clear();
        self.script.budget().arm();
        start.reset_state(&self.script)?;
        Ok(layout)
    }

    #[inline]
    fn resolve<T>(&mut self, audit: Audit, work: impl FnOnce(&mut Resolver) -> Result<T>) -> Result<T> {
        let cx = Context::new(&self.script, &mut self.world, &mut self.compiled, audit);
        let mut resolver = Resolver::new(cx, &mut self.work);
        work(&mut resolver).map_err(|fault| resolver.explain(fault))
    }
}

/// Leaving a game and coming back to it.
impl<S: Script> Engine<S> {
    pub fn snapshot(&self) -> Result<Snapshot> {
        Ok(Snapshot { state: self.state()?, world: self.world.clone(), legal: self.work.legal.clone() })
    }

    /// The board must be at rest.
    pub fn save(&self) -> Result<Saved> {
        Ok(Saved { state: self.state()?, world: self.world.save() })
    }

    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<()> {
        self.work.legal.clone_from(&snapshot.legal);
        self.restore_unlisted(snapshot)
    }

    #[inline]
    fn restore_unlisted(&mut self, snapshot: &Snapshot) -> Result<()> {
        self.script.budget().arm();
        self.world.become_copy_of(&snapshot.world);
        self.script.restore_state(&snapshot.state)
    }

    fn unseen<T>(&mut self, now: &Snapshot, attempt: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let was_quiet = self.script.set_quiet(true);
        let outcome = World::rehearse(&mut Unseen(self), &now.world, |unseen| attempt(unseen.0));
        self.script.set_quiet(was_quiet);
        self.work.legal.clone_from(&now.legal);
        let restored = self.script.restore_state(&now.state);
        outcome.and_then(|outcome| restored.map(|()| outcome))
    }

    /// Restores a snapshot that lists no moves, and lists them.
    pub fn arrive_at(&mut self, snapshot: &Snapshot) -> Result<()> {
        self.restore(snapshot)?;
        self.resolve(Audit::Idle, |resolver| listing::list(&mut resolver.cx, &mut resolver.work.legal))
    }
}
