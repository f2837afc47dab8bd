//! Runs the examples in README.md and docs/. Each page is followed from top to bottom, in a folder of its own.
//!
//! Every `lua` or `po` block must lead to a checked result. It is marked by a comment right above it, which readers do not see:
//!
//! | mark | the block |
//! |---|---|
//! | `<!-- fixture: FIELDS -->` | is a mod. It must pass `check`, and that fixture, which its bare `require`s fail |
//! | `<!-- write: PATH -->`, `<!-- append: PATH -->` | goes into that file, for a later `console` block to use |
//! | `<!-- in PATH replace: TEXT -->` | takes the place of that text, likewise |
//! | none | must itself be a fixture, and pass |
//!
//! In a `console` block each `$ gemwright ...` line is run, and must print the lines below it, of which `...` stands
//! for any number. It must fail if one of them is an error, and else succeed. `play` needs a window, so `run` is given
//! its arguments. Blocks in other languages are left alone, but the modding pages may have only `text`, for diagrams.

use std::fs::{self, File};
use std::path::Path;

use crate::program::{Scratch, words};

const TUTORIAL: &str = "docs/tutorial.md";
const COOKBOOK: &str = "docs/cookbook.md";
const REFERENCE: &str = "docs/reference/";

fn is_modding_page(name: &str) -> bool {
    name == TUTORIAL || name == COOKBOOK || name.starts_with(REFERENCE)
}

/// Every page of the manual, by its path from the project's root.
pub fn pages() -> Vec<String> {
    let in_folder = |folder: &'static str| {
        let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
        entries.map(move |entry| format!("{folder}{}", entry.unwrap().file_name().display()))
    };
    let files = ["", "assets/", "docs/", REFERENCE].into_iter().flat_map(in_folder);
    files.filter(|name| name.ends_with(".md")).collect()
}

struct Block<'a> {
    /// The page and the line, for failures.
    place: String,
    mark: Option<&'a str>,
    language: &'a str,
    text: &'a str,
}

fn blocks<'a>(name: &str, page: &'a str) -> Vec<Block<'a>> {
    let parts: Vec<&str> = page.split("```").collect();
    let block = |index: usize| {
        let (language, text) = parts[index].split_once('\n').unwrap_or((parts[index], ""));
        let comment = parts[index - 1].trim_end().strip_suffix("-->").and_then(|before| before.rsplit("<!--").next());
        let line = 1 + parts[..index].concat().matches('\n').count();
        Block { place: format!("{name}:{line}"), mark: comment.map(str::trim), language, text }
    };
    (1..parts.len()).step_by(2).map(block).collect()
}

/// Standard output and standard error, in the order written, and whether the command succeeded.
fn run(scratch: &Scratch, args: &[&str]) -> (String, bool) {
    let log = scratch.path().join("output.txt");
    let file = File::create(&log).unwrap();
    let status = scratch.command(args).stdout(file.try_clone().unwrap()).stderr(file).status().unwrap();
    (fs::read_to_string(log).unwrap(), status.success())
}

fn fits(wanted: &[&str], printed: &[&str]) -> bool {
    match wanted {
        [] => printed.is_empty(),
        ["...", rest @ ..] => (0..=printed.len()).any(|skipped| fits(rest, &printed[skipped..])),
        [line, rest @ ..] => printed.first() == Some(line) && fits(rest, &printed[1..]),
    }
}

fn run_console(scratch: &Scratch, text: &str) -> Result<(), String> {
    for session in format!("\n{text}").split("\n$ ").skip(1) {
        let mut wanted: Vec<&str> = session.lines().collect();
        let command = wanted.remove(0);
        let mut args = words(command);
        if args[1] == "play" {
            (args[1], wanted) = ("run", vec!["...", "status: playing", "..."]);
        }
        let (printed, succeeded) = run(scratch, &args[1..]);
        let should_fail = wanted.iter().any(|line| line.starts_with("error:"));
        if args[0] != "gemwright" || succeeded == should_fail || !fits(&wanted, &printed.lines().collect::<Vec<_>>()) {
            return Err(format!("`{command}` printed:\n{printed}"));
        }
    }
    Ok(())
}

fn passes(scratch: &Scratch, args: &[&str], ending: &str) -> Result<(), String> {
    let (printed, succeeded) = run(scratch, args);
    if succeeded && printed.ends_with(ending) { Ok(()) } else { Err(printed) }
}

fn test_mod(scratch: &Scratch, script: &str, fixture: &str) -> Result<(), String> {
    scratch.write("example/init.lua", script);
    scratch.write("example/tests/example.lua", fixture);
    passes(scratch, &["test", "example"], "1 fixture passed\n")
}

fn run_mod(scratch: &Scratch, script: &str, fields: &str) -> Result<(), String> {
    let fixture = format!("return {{ {fields} }}");
    let requires: Vec<&str> = script.lines().filter(|line| line.starts_with("require")).collect();
    if test_mod(scratch, &requires.join("\n"), &fixture).is_ok() {
        return Err("the fixture passes without the example, so it proves nothing".into());
    }
    test_mod(scratch, script, &fixture)?;
    passes(scratch, &["check", "example", "--games", "1"], "no faults\n")
}

fn run_lua(scratch: &Scratch, block: &Block, is_used_later: bool) -> Result<(), String> {
    let read = |path: &str| fs::read_to_string(scratch.path().join(path)).map_err(|error| format!("{path}: {error}"));
    let (path, contents) = match block.mark.and_then(|mark| mark.split_once(": ")) {
        Some(("fixture", fields)) => return run_mod(scratch, block.text, fields),
        Some(("write", path)) => (path, block.text.to_owned()),
        Some(("append", path)) => (path, read(path)? + block.text),
        Some((verb, old)) if verb.ends_with(" replace") => {
            let path = verb.trim_start_matches("in ").trim_end_matches(" replace");
            let contents = Some(read(path)?).filter(|contents| contents.contains(old));
            (path, contents.ok_or(format!("{path} does not hold {old:?}"))?.replacen(old, block.text.trim_end(), 1))
        }
        _ if block.text.contains("expect") => return test_mod(scratch, "require 'plain'", block.text),
        _ => return Err("this Lua block has no mark; the top of tests/cli/docs.rs says how to give it one".into()),
    };
    scratch.write(path, contents);
    if is_used_later { Ok(()) } else { Err("no `console` block follows that checks this one".into()) }
}

/// Returns how many examples the page has.
fn follow(name: &str) -> usize {
    let page = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(name)).unwrap().replace('\r', "");
    let (scratch, blocks) = (Scratch::new(), blocks(name, &page));
    let failures = blocks.iter().enumerate().filter_map(|(index, block)| {
        let outcome = match block.language {
            "lua" | "po" => run_lua(&scratch, block, blocks[index..].iter().any(|later| later.language == "console")),
            "console" => run_console(&scratch, block.text),
            "text" => Ok(()),
            _ if is_modding_page(name) => Err("only `lua` and `console` blocks are run".into()),
            _ => Ok(()),
        };
        outcome.err().map(|problem| format!("{}: {problem}", block.place))
    });
    let failures: Vec<String> = failures.collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    blocks.len()
}

#[test]
fn the_tutorial_works_step_by_step() {
    assert!(follow(TUTORIAL) > 10);
}

#[test]
fn every_recipe_does_what_it_says() {
    assert!(follow(COOKBOOK) > 20);
}

#[test]
fn the_examples_in_the_reference_work() {
    let reference = pages().into_iter().filter(|name| name.starts_with(REFERENCE));
    assert!(reference.map(|name| follow(&name)).sum::<usize>() > 20);
}

#[test]
fn the_examples_on_every_other_page_work() {
    let others = pages().into_iter().filter(|name| !is_modding_page(name));
    assert!(others.map(|name| follow(&name)).sum::<usize>() > 0);
}
