//! Tests of the `gemwright` program, run as a user runs it. They are one binary, because linking is slow.

mod program;
mod replay;
mod run;
mod sandbox;
