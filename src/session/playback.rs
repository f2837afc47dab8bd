//! Plays a record back, checking every move against its digest.

use super::Driver;
use super::checkpoint::Miss;
use super::record::{Entry, Record};
use crate::engine::Report;
use crate::fault::Result;
use crate::files::Sources;
use crate::script::Game;

/// What one call of [`Playback::advance`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// It applied a move, or resolved one of its waves.
    Resolving,
    /// A move is over, and led to the state that was recorded.
    Rest,
    /// The scripts were edited here. The game is a new one under the new rules, and must be drawn afresh.
    Edited,
    /// Nothing is left to play.
    End,
}

/// A place in a record, and the watched game at that place.
pub struct Playback {
    record: Record,
    assets: Option<Sources>,
    driver: Driver,
    segment: usize,
    /// How many of the segment's entries are over.
    played: usize,
    /// The next entry has been begun.
    begun: bool,
}

impl Playback {
    /// Starts before the first move. Scripts come from the record alone; `assets` lends pictures and sounds.
    pub fn new(record: Record, assets: Option<&Sources>) -> Result<Self> {
        let first = &record.segments[0];
        let driver = first.open(first.scripts.load(assets)?)?;
        Ok(Self { record, assets: assets.cloned(), driver, segment: 0, played: 0, begun: false })
    }

    pub fn game(&self) -> &Game {
        &self.driver
    }

    /// For asking the scripts about the game. Nothing may be played on it.
    pub fn game_mut(&mut self) -> &mut Game {
        &mut self.driver
    }

    pub fn report(&mut self) -> Report {
        self.driver.report()
    }

    /// Deals the game again and plays its opening, which must lead to the start of the record. Returns false if the
    /// record has no opening that can be played again.
    pub fn play_opening(&mut self) -> Result<bool> {
        let first = &self.record.segments[0];
        if first.midway {
            return Ok(false);
        }
        self.driver.restart(&self.record.start())?;
        self.driver.resolve()?;
        first.mark.check(&self.driver)?;
        Ok(true)
    }

    /// How many moves are over, out of [`Record::moves`]. Waits do not count.
    pub fn position(&self) -> usize {
        let earlier = self.record.segments[..self.segment].iter().flat_map(|segment| &segment.entries);
        earlier.chain(&self.entries()[..self.played]).filter(|entry| !entry.is_wait()).count()
    }

    /// The move that is under way, or else comes next under these scripts.
    pub fn next_entry(&self) -> Option<&Entry> {
        self.entries().get(self.played)
    }

    /// Whether the move under way is one during which the scripts changed. Only its start can be shown, and the next
    /// segment has its outcome.
    pub fn is_interrupted(&self) -> bool {
        self.begun && self.ends_in_edit()
    }

    fn ends_in_edit(&self) -> bool {
        let next = self.record.segments.get(self.segment + 1);
        self.played + 1 == self.entries().len() && next.is_some_and(|next| next.midway)
    }

    fn entries(&self) -> &[Entry] {
        &self.record.segments[self.segment].entries
    }

    /// Goes on by as much as one [`Driver::step`]. A fault names the move that differs from the record; seek after it.
    pub fn advance(&mut self) -> Result<Progress> {
        let (segment, index) = (self.segment, self.played);
        let (entries, next) = (&self.record.segments[segment].entries, self.record.segments.get(segment + 1));
        let Some(entry) = entries.get(index) else {
            return if next.is_some() { self.enter(segment + 1).map(|()| Progress::Edited) } else { Ok(Progress::End) };
        };
        let (interrupted, game) = (self.ends_in_edit(), &mut self.driver);
        if interrupted {
            if self.begun || entry.begin(game).is_err() {
                return self.enter(segment + 1).map(|()| Progress::Edited);
            }
            self.begun = true;
            return Ok(Progress::Resolving);
        }
        let stepped = if self.begun { game.step().map(drop) } else { entry.begin(game) };
        self.begun = !game.is_at_rest();
        let checked = stepped.and_then(|()| if self.begun { Ok(()) } else { entry.mark.check(game) });
        checked.map_err(|fault| self.record.explain(segment, Miss { index, fault }))?;
        if self.begun {
            return Ok(Progress::Resolving);
        }
        self.played += 1;
        Ok(Progress::Rest)
    }

    /// Goes to the rest before the move under way, or else before the last one. Draw the game afresh after it.
    pub fn back(&mut self) -> Result<()> {
        self.seek(self.position().saturating_sub(usize::from(!self.begun)))
    }

    /// Goes to the rest after `position` moves, or to the very end if that is all of them. Draw the game afresh.
    pub fn seek(&mut self, position: usize) -> Result<()> {
        let places = self.record.segments.iter().enumerate().flat_map(|(number, segment)| {
            let moves = segment.entries.iter().enumerate().filter(|(_, entry)| !entry.is_wait());
            moves.map(move |(index, _)| (number, index))
        });
        let end = (self.record.segments.len() - 1, self.record.last_segment().entries.len());
        let (segment, played) = { places }.nth(position).unwrap_or(end);
        if segment != self.segment {
            self.enter(segment)?;
        }
        self.record.reach(&mut self.driver, segment, played)?;
        self.played = played;
        self.begun = false;
        Ok(())
    }

    fn enter(&mut self, number: usize) -> Result<()> {
        let segment = &self.record.segments[number];
        self.driver = segment.open(segment.scripts.load(self.assets.as_ref())?)?;
        self.segment = number;
        self.played = 0;
        self.begun = false;
        Ok(())
    }
}
