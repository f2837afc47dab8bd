//! Turns events into pixels.
