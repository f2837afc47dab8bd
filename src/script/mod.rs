//! Runs the scripts.

mod sandbox;
