//! Tests of the `gemwright` program, run as a user runs it. They are one binary, because linking is slow.

mod check;
mod doc_links;
mod docs;
mod errors;
mod generate;
mod icon;
mod languages;
mod level_files;
mod limits;
mod media;
mod modding;
mod outputs;
mod paths;
mod program;
mod replay;
mod run;
mod sandbox;
mod screens;
mod sharing;
mod sim;
mod soak;
