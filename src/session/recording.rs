//! A game that writes its own record.

use std::mem;
use std::sync::atomic::{AtomicU64, Ordering};

use super::Driver;
use super::checkpoint::checkpoint_of;
use super::record::{About, Entry, Line, Mark, Record, Segment, Texts};
use crate::engine::{Move, Report, Script, Start, Status};
use crate::fault::{Fault, Result};
use crate::files::Sources;
use crate::script::{Game, Ruleset};

/// What a firing counts as towards the next checkpoint, besides what its scripts cost.
const WORK_PER_FIRING: u64 = 2_000;

/// A watched [`Game`] and its [`Record`]. The record changes only when the board comes to rest, so at any moment it
/// holds a game that can be resumed.
pub struct Session {
    pub(super) driver: Driver,
    pub(super) record: Record,
    pending: Pending,
    /// What has been added since [`Self::take_changes`], if adding is all that has happened.
    pub(super) added: Option<Vec<Line>>,
    serial: u64,
    /// What playing the moves since the last checkpoint again would cost.
    work_since_checkpoint: u64,
    failed_move: Option<Box<str>>,
}

/// What has happened since the board was last at rest.
#[derive(Default)]
struct Pending {
    opening: bool,
    played: Option<Box<str>>,
    /// The move is a wait that runs the clock out. Scripts run then, so no later wait may merge with it.
    timed_out: bool,
    /// The move is a wait in which a timer fires.
    fires: bool,
    adopted: Option<Texts>,
}

/// What a saved copy of the record lacks.
pub enum Changes {
    Added(Vec<Line>),
    Whole(Box<Record>),
}

impl Session {
    fn new(driver: Driver, record: Record) -> Self {
        static SERIAL: AtomicU64 = AtomicU64::new(0);
        let serial = SERIAL.fetch_add(1, Ordering::Relaxed);
        Self {
            driver,
            record,
            pending: Pending::default(),
            added: None,
            serial,
            work_since_checkpoint: 0,
            failed_move: None,
        }
    }

    /// As [`Driver::start`]: the opening is still to come.
    pub fn start(ruleset: Ruleset, start: &Start) -> Result<Self> {
        let game = Driver::start(ruleset, start)?;
        let Start { seed, board, refill, stars, date, .. } = start.clone();
        let profile = game.profile()?;
        let level = game.world().level().map(|level| game.rules().levels[level].id.clone());
        let (rules, title) = (game.script().sources().key(), game.rules().title.clone());
        let about = About { rules, title, level, seed, board, refill, stars, date, profile, ..About::default() };
        // The bare deal stands in until the opening is over, and stays if the opening fails.
        let dealt = Segment::starting(&game, Texts::of(&game.script().bundle(), None), true)?;
        let mut session = Self::new(game, Record { about, segments: vec![dealt], undone: Vec::new() });
        session.pending.opening = true;
        Ok(session)
    }

    /// Goes on from the end of `record`, under the scripts that it holds. `installed` is its mod as this machine has
    /// it now: changed or even broken, it still lends its pictures and sounds, and [`Self::adopt`] can take it on.
    ///
    /// If the moves after the last checkpoint do not replay as recorded, the game stops short of the first such move,
    /// and the second value names it.
    pub fn resume(mut record: Record, installed: Option<&Sources>) -> Result<(Self, Option<Fault>)> {
        let segment = record.last_segment();
        let unchanged = |ruleset: &Ruleset| Texts::of(&ruleset.bundle(), None) == segment.scripts;
        let live = installed.and_then(|sources| Ruleset::load(sources).ok()).filter(unchanged);
        let mut game = segment.open(live.map_or_else(|| segment.scripts.load(installed), Ok)?)?;
        let mut shortfall = None;
        // Scripts that keep state of their own may miss again, and earlier, on the way back.
        loop {
            let segment = record.last_segment();
            let Some(miss) = segment.reach(&mut game, segment.entries.len())? else { break };
            let kept = miss.index;
            shortfall = Some(record.explain(record.segments.len() - 1, miss));
            record.last_segment_mut().entries.truncate(kept);
            record.undone.clear();
        }
        Ok((Self::new(game, record), shortfall))
    }

    /// Makes a new game count towards the player's profile and badges.
    pub fn set_ticket(&mut self, ticket: u64) {
        self.record.about.ticket = Some(ticket);
    }

    pub fn game(&self) -> &Game {
        &self.driver
    }

    /// For taking events and for looking ahead. Whatever is played on it must be undone, since it is not recorded.
    pub fn game_mut(&mut self) -> &mut Game {
        &mut self.driver
    }

    pub fn report(&mut self) -> Report {
        self.driver.report()
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// As [`Driver::play`].
    #[cfg(any(test, feature = "bench"))]
    pub fn play(&mut self, played: &Move) -> Result<bool> {
        let legal = self.begin(played)?;
        self.resolve()?;
        Ok(legal)
    }

    /// As [`Driver::begin`].
    pub fn begin(&mut self, played: &Move) -> Result<bool> {
        if !self.driver.is_at_rest() {
            return Ok(false);
        }
        self.record_move(played, Driver::begin)
    }

    /// As [`Driver::play_shown`], on a board at rest.
    pub fn play_shown(&mut self, played: &Move) -> Result<bool> {
        self.record_move(played, Driver::play_shown)
    }

    fn record_move(&mut self, played: &Move, play: fn(&mut Driver, &Move) -> Result<bool>) -> Result<bool> {
        self.driver.script().budget().take_peak();
        self.pending.timed_out = matches!(played, &Move::Wait(millis) if self.driver.world().runs_out(millis));
        self.pending.fires = matches!(played, &Move::Wait(millis) if self.driver.world().reaches_alarm(millis));
        let legal = play(&mut self.driver, played);
        self.pending.played = (legal != Ok(false)).then(|| played.text(self.driver.rules()).into());
        self.settle(legal)
    }

    /// As [`Driver::step_with_foresight`].
    pub fn step(&mut self) -> Result<bool> {
        let more = self.driver.step_with_foresight();
        self.settle(more)
    }

    /// As [`Driver::resolve`].
    pub fn resolve(&mut self) -> Result<()> {
        let resolved = self.driver.resolve();
        self.settle(resolved)
    }

    /// As [`Driver::resolve_shown`].
    pub fn resolve_shown(&mut self) -> Result<()> {
        let resolved = self.driver.resolve_shown();
        self.settle(resolved)
    }

    /// As [`Driver::adopt`]. Once the board rests a segment starts, unless no script's text has changed.
    pub fn adopt(&mut self, ruleset: Ruleset) -> Result<()> {
        let current = self.pending.adopted.as_ref().unwrap_or(&self.record.last_segment().scripts);
        let scripts = Texts::of(&ruleset.bundle(), Some(current));
        let edited = scripts != *current;
        if !edited && self.driver.is_at_rest() {
            // A new picture is no reason to run a handler, which might change the game.
            self.driver = Driver::resume(ruleset, &self.driver.save()?)?;
            return Ok(());
        }
        self.driver.adopt(ruleset)?;
        if edited {
            self.pending.adopted = Some(scripts);
        }
        self.settle(Ok(()))
    }

    /// If the board has come to rest, records how. A fault has rolled the move back, but not an adoption.
    fn settle<T>(&mut self, outcome: Result<T>) -> Result<T> {
        if !self.driver.is_at_rest() {
            return outcome;
        }
        let Pending { opening, mut played, timed_out, fires, adopted } = mem::take(&mut self.pending);
        self.failed_move = played.take_if(|_| outcome.is_err());
        let midway = played.is_some();
        if let Some(text) = played {
            if fires {
                // Waits in a row are stored as one, which must stay well within the limits of a wait.
                self.work_since_checkpoint += WORK_PER_FIRING * self.driver.rules().timers.len() as u64;
            }
            self.note(text, timed_out, adopted.is_none())?;
        }
        if let Some(scripts) = adopted {
            self.start_segment(Segment::starting(&self.driver, scripts, midway)?);
        } else if opening && outcome.is_ok() {
            self.record.segments[0] = Segment::starting(&self.driver, self.record.segments[0].scripts.clone(), false)?;
            self.added = None;
        }
        outcome
    }

    fn note(&mut self, text: Box<str>, timed_out: bool, may_checkpoint: bool) -> Result<()> {
        // Checkpoints bound the moves that opening or undoing must replay. Large states are stored less often.
        const SHORTEST_GAP: usize = 16;
        const BYTES_PER_MOVE: usize = 256;
        // So are those of a very long game, whose checkpoints would otherwise be most of its memory.
        const SHARE_OF_A_LONG_GAME: usize = 64;
        const LONGEST_GAP: usize = 128;
        // Heavy moves are stored at once. This is a few milliseconds, and more than that many ordinary moves take.
        const MOST_WORK_REPLAYED: u64 = 1_000_000;
        self.work_since_checkpoint += self.driver.script().budget().take_peak().work;
        let entry = Entry { text, mark: Mark::of(&self.driver)?, checkpoint: None };
        let is_wait = entry.is_wait();
        self.apply(Line::Move(entry));

        let segment = self.record.last_segment();
        let gap = segment.entries.iter().rev().take_while(|entry| entry.checkpoint.is_none()).count();
        let latest = segment.entries.iter().nth_back(gap).and_then(|entry| entry.checkpoint.as_ref());
        let usual_gap = (segment.entries.len() / SHARE_OF_A_LONG_GAME).clamp(SHORTEST_GAP, LONGEST_GAP);
        let is_far = gap >= usual_gap.max(latest.unwrap_or(&segment.state).len() / BYTES_PER_MOVE);
        let due = (is_far && !is_wait) || self.work_since_checkpoint > MOST_WORK_REPLAYED;
        if may_checkpoint && (due || timed_out || self.driver.status() != Status::Playing) {
            self.checkpoint()?;
        }
        Ok(())
    }

    /// Stores the whole state, if the board is at rest, so that opening the record need replay nothing.
    pub fn checkpoint(&mut self) -> Result<()> {
        let last = self.record.last_segment().entries.last();
        if self.driver.is_at_rest() && last.is_some_and(|entry| entry.checkpoint.is_none()) {
            self.apply(Line::Checkpoint(checkpoint_of(&self.driver)?));
            self.work_since_checkpoint = 0;
        }
        Ok(())
    }

    pub(super) fn apply(&mut self, line: Line) {
        if let Some(added) = &mut self.added {
            match (added.last_mut(), &line) {
                (Some(Line::Move(last)), Line::Move(next)) if let Some(merged) = last.merged(next) => *last = merged,
                _ => added.push(line.clone()),
            }
        }
        self.record.apply(line).expect("a session adds only what fits");
    }

    fn start_segment(&mut self, mut segment: Segment) {
        // Of many edits with no move between them, only the last matters.
        let segments = &mut self.record.segments;
        if segments.len() > 1 {
            segment.midway |= segments.pop_if(|last| last.entries.is_empty()).is_some_and(|last| last.midway);
        }
        segments.push(segment);
        // The moves to redo were chosen under other rules.
        self.record.undone.clear();
        self.added = None;
    }

    /// The move that a fault has just rolled back, if the board last came to rest that way.
    pub fn failed_move(&self) -> Option<&str> {
        self.failed_move.as_deref()
    }

    /// Differs for every session of this process.
    pub fn serial(&self) -> u64 {
        self.serial
    }

    /// What has changed since the last call, for a caller that `has_copy` from then; else the whole record. `None`
    /// when there is nothing to save.
    pub fn take_changes(&mut self, has_copy: bool) -> Option<Changes> {
        if self.pending.opening {
            return None;
        }
        match self.added.replace(Vec::new()).filter(|_| has_copy) {
            Some(lines) => (!lines.is_empty()).then_some(Changes::Added(lines)),
            None => Some(Changes::Whole(self.record.clone().into())),
        }
    }
}
