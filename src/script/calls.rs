//! Calls handlers and callbacks, and checks what they return.

use mlua::{FromLuaMulti, IntoLuaMulti, Table, Value};

use super::convert::describe;
use super::values::{Hit, Placed, cell_table};
use super::{Access, Frame, Scripts};
use crate::board::{CellSet, Layer, MatchId, Matches, Pos};
use crate::engine::{Batch, Move, Source, Status};
use crate::fault::{Fault, Result};
use crate::rules::{CallbackId, Data, Handler, Hook, MoveId, Patch};

/// What a call costs beyond its instructions.
const WORK_PER_CALL: usize = 30;

impl Scripts {
    #[inline]
    pub(super) fn call<R: FromLuaMulti>(
        &self,
        callback: CallbackId,
        access: Access,
        source: Option<Source>,
        args: impl IntoLuaMulti,
    ) -> Result<R> {
        if access < Access::Choose {
            self.note_reader(callback)?;
        }
        let outer = self.host.frame.replace(Some(Frame { callback, access, source }));
        // The list of functions only grows while scripts load, so this borrow may span the call.
        let function = &self.host.functions.borrow()[self.rules().callback(callback).function.0];
        let sandbox = &self.host.sandbox;
        let outcome = sandbox.charge(WORK_PER_CALL as u64).and_then(|()| sandbox.watched(|| function.call(args)));
        self.host.frame.set(outer);
        outcome.map_err(|error| self.blame(callback, self.host.sandbox.fault(error)))
    }

    /// Gives a fault the callback's own line, if it has none.
    #[cold]
    fn blame(&self, callback: CallbackId, fault: Fault) -> Fault {
        self.host.sandbox.quote(fault.at(self.rules().callback(callback).site.clone()))
    }

    #[cold]
    pub(super) fn bad_result(&self, callback: CallbackId, wanted: &str) -> Fault {
        self.blame(callback, Fault::new(format!("{} must return {wanted}", self.rules().callback(callback).title)))
    }

    /// Blames the callback if what it returned could not be read.
    pub(super) fn read_result<T>(&self, callback: CallbackId, read: mlua::Result<T>) -> Result<T> {
        let context = || format!("in the result of {}", self.rules().callback(callback).title);
        self.caught(read).map_err(|fault| self.blame(callback, fault.within(context())))
    }

    /// Calls a callback that may only read, and that returns a list or nil.
    pub(super) fn call_for_list(&self, callback: CallbackId, access: Access) -> Result<Vec<Value>> {
        let is_list = |table: &Table| match access {
            // The panel's items have fields, so one that lacks its braces would vanish among the others.
            Access::Read => table.pairs::<Value, Value>().flatten().all(|(key, _)| key.is_integer()),
            _ => table.raw_len() > 0 || table.is_empty(),
        };
        match self.call(callback, access, None, ())? {
            Value::Nil => Ok(Vec::new()),
            Value::Table(list) if is_list(&list) => {
                self.charge(WORK_PER_CALL.saturating_mul(list.raw_len()))
                    .map_err(|fault| self.blame(callback, fault))?;
                self.caught(list.sequence_values().collect())
            }
            Value::Table(_) => Err(self.bad_result(callback, "a list, so put each item in another pair of braces")),
            other => Err(self.bad_result(callback, &format!("a list, not {}", describe(&other)))),
        }
    }

    /// The handlers of an event. Each is looked at in its turn, so one may switch off the next.
    #[inline]
    pub(super) fn enabled(&self, hook: Hook) -> impl Iterator<Item = CallbackId> {
        let is_due = |handler: &&Handler| {
            let world = self.world();
            world.tuning.is_on(handler.switch) && handler.needs.as_ref().is_none_or(|kinds| world.board.may_hold(kinds))
        };
        self.rules().handlers(hook).iter().filter(is_due).map(|handler| handler.callback)
    }

    #[inline]
    pub fn handles(&self, hook: Hook) -> bool {
        self.enabled(hook).next().is_some()
    }

    #[inline]
    fn notify(&self, hook: Hook, args: impl IntoLuaMulti + Copy) -> Result<()> {
        self.enabled(hook).try_for_each(|callback| self.call(callback, Access::Change, None, args))
    }

    /// Runs the handlers of an event that has no arguments and no result.
    #[inline]
    pub fn announce(&self, hook: Hook) -> Result<()> {
        self.notify(hook, ())
    }

    #[inline]
    pub fn after_refill(&self, wave: u32) -> Result<()> {
        self.notify(Hook::AfterRefill, wave)
    }

    pub fn finish(&self, status: Status) -> Result<()> {
        self.notify(Hook::Finish, status.name())
    }

    /// Lets the `verdict` handlers overrule `status`. A win beats a loss.
    pub fn verdict(&self, mut status: Status) -> Result<Status> {
        for callback in self.enabled(Hook::Verdict) {
            let said: Value = self.call(callback, Access::Change, None, status.name())?;
            let is_said = |status: &Status| said.as_string().is_some_and(|said| *said == status.name());
            status = match Status::ALL.into_iter().find(is_said) {
                Some(Status::Lost) if status == Status::Won => status,
                Some(verdict) => verdict,
                None if matches!(said, Value::Nil | Value::Boolean(false)) => status,
                None => {
                    let wanted = format!("\"won\", \"lost\", \"playing\" or nil, not {}", describe(&said));
                    return Err(self.bad_result(callback, &wanted));
                }
            };
        }
        Ok(status)
    }

    /// The first `allow` handler that vetoes the move.
    pub fn forbidder(&self, candidate: &Move) -> Result<Option<CallbackId>> {
        for callback in self.enabled(Hook::Allow) {
            let said: Value = self.call(callback, Access::Judge, None, self.copy(candidate.clone()))?;
            if said == Value::Boolean(false) {
                return Ok(Some(callback));
            }
        }
        Ok(None)
    }

    pub fn legal(&self, callback: CallbackId, candidate: &Move) -> Result<bool> {
        self.call(callback, Access::Judge, None, self.copy(candidate.clone()))
    }

    pub fn apply(&self, callback: CallbackId, played: &Move) -> Result<()> {
        self.call(callback, Access::Change, None, self.copy(played.clone()))
    }

    /// The cells that the `area` of the move's rule gives.
    pub fn area(&self, aimed: &Move) -> Result<Vec<Pos>> {
        let Some(callback) = aimed.rule().and_then(|rule| self.rules().move_rule(rule).area) else {
            return Ok(Vec::new());
        };
        match self.reading(|| self.call(callback, Access::Read, None, self.copy(aimed.clone())))? {
            Value::Nil => Ok(Vec::new()),
            cells => Ok(self.on_board(self.read_result(callback, self.spots(&cells))?)),
        }
    }

    pub fn list(&self, callback: CallbackId, rule: MoveId) -> Result<Vec<Move>> {
        let items = self.call_for_list(callback, Access::Judge)?;
        self.read_result(callback, items.iter().map(|item| self.read_listed(rule, item)).collect())
    }

    /// Runs a combo on two pieces that have just been swapped.
    pub fn combine(&self, callback: CallbackId, [first, second]: [Placed; 2], played: &Move) -> Result<()> {
        let args = (self.copy(first), self.copy(second), self.copy(played.clone()));
        self.call(callback, Access::Change, Some(first.source()), args)
    }

    /// Adds the instances that a `find` function sees.
    pub fn find(&self, callback: CallbackId, rule: MatchId, matches: &mut Matches) -> Result<()> {
        for instance in self.reading(|| self.call_for_list(callback, Access::Judge))? {
            let cells: CellSet =
                self.on_board(self.read_result(callback, self.spots(&instance))?).into_iter().collect();
            if !cells.is_empty() {
                self.charge(matches.len())?;
                matches.add(rule, self.world().board.first_gem(&cells), &cells);
            }
        }
        Ok(())
    }

    /// The piece that the first `spawn` handler to answer chooses for a source.
    pub fn spawn(&self, source: Pos) -> Result<Option<Patch>> {
        for callback in self.enabled(Hook::Spawn) {
            let chosen = self.call(callback, Access::Choose, None, self.caught(cell_table(&self.lua, source))?)?;
            if let Some(patch) = self.read_result(callback, self.read_patch(Layer::Piece, &chosen))? {
                return Ok(Some(patch));
            }
        }
        Ok(None)
    }

    /// Runs `on_hit` or `on_clear`. Returns false if the callback did.
    pub fn react(&self, callback: CallbackId, target: Placed, hit: &Batch) -> Result<bool> {
        let args = (self.copy(target), self.copy(Hit(hit.cause.clone(), hit.source)));
        Ok(self.call::<Value>(callback, Access::Change, Some(target.source()), args)? != Value::Boolean(false))
    }

    pub fn on_exit(&self, callback: CallbackId, piece: Placed) -> Result<()> {
        self.call(callback, Access::Change, Some(piece.source()), self.copy(piece))
    }

    /// Reads a piece, floor or cover as `board.set` takes it. Nil and false are none.
    pub(super) fn read_patch(&self, layer: Layer, value: &Value) -> mlua::Result<Option<Patch>> {
        if matches!(value, Value::Nil | Value::Boolean(false)) {
            return Ok(None);
        }
        let mut data = self.to_data(value)?;
        // A copy of another piece stands for all of it but its place.
        if let (Value::UserData(_), Data::Table(fields)) = (value, &mut data) {
            fields.named.retain(|(name, _)| !["x", "y", "id"].contains(&&**name));
            if fields.get("gem").is_none() {
                fields.set("gem", Data::Bool(false));
            }
        }
        Ok(Some(self.rules().read_patch(layer, &data)?))
    }
}
