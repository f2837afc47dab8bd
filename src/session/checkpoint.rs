//! Between a record and a live game: naming a state, storing it, and getting back to it.

use std::sync::Arc;

use super::Driver;
use super::record::{About, Entry, Mark, Record, Segment, Texts};
use crate::engine::{Move, Saved, Start};
use crate::fault::{Fault, Result};
use crate::files::Sources;
use crate::script::{Game, Ruleset};

impl Mark {
    /// The digest covers what a player or a script would call the state, and nothing of how the engine holds it, so
    /// that old records verify however the engine changes. What goes into it is part of the format.
    pub(super) fn of(game: &Game) -> Result<Self> {
        let state = serde_json::to_string(&game.state()?).expect("plain data");
        let world = game.world();
        let optional = |number: Option<u32>| number.map_or("-".into(), |number| number.to_string());
        let mut facts = vec![
            world.rules().legend.write_board(world.board()).join("/"),
            world.score().to_string(),
            world.status().name().into(),
            world.level().map_or("", |level| &world.rules().levels[level].id).into(),
            optional(world.moves_left()),
            optional(world.time_left()),
            world.next_random().to_string(),
            state,
        ];
        if world.rules().tempo.needs_time {
            facts.push(serde_json::to_string(&world.saved_clock()).expect("plain data"));
        }
        if !world.rules().screens.is_empty() {
            facts.push(format!("screen {}", world.screen_name().unwrap_or_default()));
        }
        if !world.rules().badges.is_empty() {
            facts.push(format!("badges {}", world.badges().collect::<Vec<_>>().join(" ")));
        }
        if let Some(edges) = Some(world.saved_edges()).filter(|edges| !edges.is_empty()) {
            facts.push(serde_json::to_string(&edges).expect("plain data"));
        }
        Ok(Self { digest: crc32fast::hash(facts.join("\n").as_bytes()), score: world.score() })
    }

    pub(super) fn check(self, game: &Game) -> Result<()> {
        match Self::of(game)? {
            found if found == self => Ok(()),
            Self { score, .. } if score != self.score => {
                Err(Fault::new(format!("the score is {score}, but the record has {}", self.score)))
            }
            _ => Err(Fault::new("the score agrees, but the board, the random stream or the scripts' state does not")),
        }
    }
}

pub(super) fn checkpoint_of(game: &Game) -> Result<Arc<str>> {
    Ok(serde_json::to_string(&game.save()?).expect("plain data").into())
}

fn saved(state: &str) -> Result<Saved> {
    serde_json::from_str(state).map_err(|error| Fault::new(format!("a saved state cannot be read: {error}")))
}

impl Texts {
    /// Loads the recorded text, and nothing else but the pictures and sounds of `assets`.
    pub(super) fn load(&self, assets: Option<&Sources>) -> Result<Ruleset> {
        let frozen = Sources::frozen(self.bundle()?);
        Ruleset::load(&assets.into_iter().fold(frozen, Sources::with_assets_of))
    }
}

impl Entry {
    /// Applies the move, and leaves its waves to come.
    pub(super) fn begin(&self, game: &mut Driver) -> Result<()> {
        let played = Move::parse(game.rules(), &self.text)?;
        if game.begin(&played)? { Ok(()) } else { Err(Fault::new("it is illegal")) }
    }

    /// Says that this entry, the `number`th of its record, is the one that `fault` is about.
    pub(super) fn differs(&self, number: usize, fault: Fault) -> Fault {
        const LONGEST_QUOTE: usize = 80;
        let text: String = self.text.chars().take(LONGEST_QUOTE).filter(|letter| !letter.is_control()).collect();
        fault.within(format_args!("move {number} (`{text}`) differs from the record"))
    }
}

/// A recorded move that did not lead to the recorded state.
pub(super) struct Miss {
    /// Its place in its segment, from 0.
    pub index: usize,
    pub fault: Fault,
}

impl Segment {
    /// A segment that starts where `game` rests.
    pub(super) fn starting(game: &Game, scripts: Texts, midway: bool) -> Result<Self> {
        Ok(Self { scripts, state: checkpoint_of(game)?, mark: Mark::of(game)?, midway, entries: Vec::new() })
    }

    /// The game at the start of the segment. `ruleset` has the segment's scripts.
    pub(super) fn open(&self, ruleset: Ruleset) -> Result<Driver> {
        let game = Driver::resume(ruleset, &saved(&self.state)?)?;
        self.mark.check(&game).map_err(|fault| fault.within("a saved state differs from its digest"))?;
        Ok(game)
    }

    /// Brings a game that has the segment's scripts to the state after `count` of its entries, from the nearest
    /// checkpoint. Its events then only announce that state. After a miss it is at rest, somewhere on the way.
    pub(super) fn reach(&self, game: &mut Driver, count: usize) -> Result<Option<Miss>> {
        let entries = &self.entries[..count];
        let stored = |(index, entry): (usize, &Entry)| Some((index + 1, entry.checkpoint.clone()?, entry.mark));
        let nearest = entries.iter().enumerate().rev().find_map(stored);
        let (first, state, mark) = nearest.unwrap_or_else(|| (0, self.state.clone(), self.mark));

        game.watch(false);
        let arrived = saved(&state).and_then(|saved| game.go_to(&saved));
        let checked = |()| mark.check(game).map_err(|fault| fault.within("a saved state differs from its digest"));
        let outcome = arrived.and_then(checked).map(|()| {
            (first..count).find_map(|index| {
                let entry = &entries[index];
                let played = entry.begin(game).and_then(|()| game.resolve()).and_then(|()| entry.mark.check(game));
                played.err().map(|fault| Miss { index, fault })
            })
        });
        game.script().take_printed();
        game.watch(true);
        game.announce_all();
        outcome
    }
}

impl Record {
    pub fn start(&self) -> Start {
        let About { level, seed, board, refill, stars, date, profile, .. } = self.about.clone();
        Start { level, seed, board, refill, stars, date, profile }
    }

    /// Names a miss in a segment by its place in the whole record.
    pub(super) fn explain(&self, segment: usize, Miss { index, fault }: Miss) -> Fault {
        let earlier: usize = self.segments[..segment].iter().map(|segment| segment.entries.len()).sum();
        self.segments[segment].entries[index].differs(earlier + index + 1, fault)
    }

    /// As [`Segment::reach`], where a miss is a fault.
    pub(super) fn reach(&self, game: &mut Driver, segment: usize, count: usize) -> Result<()> {
        self.segments[segment].reach(game, count)?.map_or(Ok(()), |miss| Err(self.explain(segment, miss)))
    }
}
