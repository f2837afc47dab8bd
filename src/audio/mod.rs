//! Turns cues into sound.
