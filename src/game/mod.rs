//! Moves, the resolver, snapshots and records.

pub mod record;
