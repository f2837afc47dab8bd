//! The player's data.
