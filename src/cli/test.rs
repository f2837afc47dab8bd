//! `gemwright test`: runs a mod's fixtures.

use std::path::Path;

use clap::builder::{OsStringValueParser, TypedValueParser};
use rayon::prelude::*;

use super::console::{complain, load, print, warn_about};
use super::options::spec;
use crate::fault::{Fault, Result};
use crate::files::{FIRST_SCRIPT, Fixtures, Sources, as_stored, composed, path_of, spec_of};
use crate::harness::fixture;
use crate::wording::counted;

/// Run a mod's fixtures: the .lua files in its tests/ folder
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  gemwright test my-mod\n  gemwright test classic bomb")]
pub struct TestArgs {
    /// A shipped or installed mod by name, a path to a .lua file or a folder, or one fixture in a mod's tests/
    #[arg(value_parser = spec())]
    rules: String,
    /// Run only the fixtures whose path within that folder holds this text
    #[arg(value_parser = OsStringValueParser::new().map(spec_of))]
    filter: Option<String>,
}

impl TestArgs {
    pub fn execute(mut self) -> Result<()> {
        let path = as_stored(&path_of(&self.rules));
        if let Some(owner) = owner_of_fixture(&path) {
            self.filter = Some(spec_of(&path));
            self.rules = owner;
        }
        let sources = Sources::locate(std::slice::from_ref(&self.rules))?;
        let fixtures = sources.fixtures();
        let results = self.run(&fixtures, &sources);
        warn_about(&sources);
        if results.is_empty() {
            load(&sources)?;
            return self.found_none(&fixtures);
        }
        for (name, result) in &results {
            print(&format!("{} {name}\n", if result.is_ok() { "ok    " } else { "FAILED" }))?;
        }
        let failures: Vec<&Fault> = results.iter().filter_map(|(_, result)| result.as_ref().err()).collect();
        if failures.is_empty() {
            return print(&format!("{} passed\n", counted(results.len(), "fixture")));
        }
        // A mod that does not load fails them all alike, and saying so once is enough.
        if failures.len() == results.len() {
            load(&sources)?;
        }
        for fault in &failures {
            complain(format_args!("{fault}\n"));
        }
        Err(Fault::new(format!("{} of {} failed", failures.len(), counted(results.len(), "fixture"))))
    }

    fn run(&self, fixtures: &Fixtures, sources: &Sources) -> Vec<(String, Result<()>)> {
        let filter = self.filter.as_deref().map(composed);
        let is_wanted = |name: &str| filter.as_ref().is_none_or(|filter| composed(name).contains(filter));
        let is_named =
            |path: &Path| filter.as_ref().is_some_and(|end| Path::new(&composed(&spec_of(path))).ends_with(end));
        match fixtures {
            Fixtures::In(folder) => (fixture::find(folder).par_iter())
                .map(|path| (path.strip_prefix(folder).unwrap_or(path), path))
                .filter(|(name, path)| is_wanted(&spec_of(name)) || is_named(path))
                .map(|(name, path)| (name.display().to_string(), fixture::run_file(path, Some(sources))))
                .collect(),
            Fixtures::Embedded { folder, files } => (files.par_iter())
                .filter(|(name, _)| is_wanted(name))
                .map(|(name, text)| {
                    (name.clone(), fixture::run(&format!("{folder}/{name}"), text, None, Some(sources)))
                })
                .collect(),
        }
    }

    fn found_none(&self, fixtures: &Fixtures) -> Result<()> {
        let rules = path_of(&self.rules).display().to_string();
        match (&self.filter, fixtures) {
            (Some(filter), _) => Err(Fault::new(format!("no fixture of {rules} has {filter:?} in its path")).usage()),
            (None, Fixtures::In(folder)) => {
                print(&format!("{rules} has no fixtures: there is no .lua file in {}\n", folder.display()))
            }
            (None, Fixtures::Embedded { .. }) => print(&format!("{rules} has no fixtures\n")),
        }
    }
}

/// The spec of the mod whose fixture this file is. What lies in a folder called `mods` is no fixture.
fn owner_of_fixture(file: &Path) -> Option<String> {
    let folders = || file.ancestors().skip(1).take_while(|folder| !folder.ends_with("mods"));
    let of_a_folder = || {
        let owner = folders().filter(|folder| folder.ends_with("tests")).find_map(Path::parent)?;
        let spec = if owner.as_os_str().is_empty() { ".".into() } else { spec_of(owner) };
        owner.join(FIRST_SCRIPT).exists().then_some(spec)
    };
    // A checkout keeps the fixtures of a shipped mod in `tests/fixtures/`, in a folder of its name.
    let shipped = || {
        let own = folders().find(|folder| folder.parent().is_some_and(|above| above.ends_with("tests/fixtures")))?;
        own.file_name().map(spec_of)
    };
    of_a_folder().or_else(shipped).filter(|_| file.is_file())
}
