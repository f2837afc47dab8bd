//! Starts a level pack: a mod that has the rules of another, and only its own levels.

use std::fs;
use std::io;
use std::path::Path;

use super::lua_text::quoted;
use super::{Draft, Palette};
use crate::fault::{Fault, Result};
use crate::files::{BASE_FOLDER, Base, FIRST_SCRIPT, Label, Sources, shipped_script};
use crate::format::disk;
use crate::rules::{Data, Fields, Rules};
use crate::script::Ruleset;

/// Where a pack keeps its levels.
pub const LEVELS_FOLDER: &str = "levels";
/// Under `scripts/`: how a pack begins for the shipped rules of each file's name, and the goals for rules with none.
const TEMPLATES: &str = "meta/pack";
const FIRST_MOVES: i64 = 20;

/// The name of the rules of a new pack, unless others are asked for.
pub fn usual_rules() -> String {
    shipped_script(&format!("{TEMPLATES}/usual.txt")).unwrap_or_default().trim().to_owned()
}

/// Makes `folder` a pack with no levels yet, for the mod `rules`. It overwrites nothing, and until it is done the
/// folder is no mod. Rules that are not shipped are copied into it, so that it plays on any machine.
pub fn create(folder: &Path, rules: &str, title: &str, label: &Label) -> Result<()> {
    refuse_taken(folder)?;
    let sources = Sources::locate(&[rules.to_owned()])?;
    let has_goals = !Ruleset::load_quietly(&sources)?.rules().goals.is_empty();
    let base = Base::of(&sources)?;
    let text = first_script(&base, has_goals, title, label)?;

    let unwritable = |error: io::Error| Fault::new(format!("cannot write in `{}`: {error}", folder.display()));
    fs::create_dir_all(folder).map_err(unwritable)?;
    if let Base::OnDisk(files) = &base {
        fs::create_dir(folder.join(BASE_FOLDER)).map_err(unwritable)?;
        files.copy_to(&folder.join(BASE_FOLDER))?;
    }
    fs::create_dir(folder.join(LEVELS_FOLDER)).map_err(unwritable)?;
    disk::replace(&folder.join(FIRST_SCRIPT), &text).map(drop).map_err(unwritable)
}

/// Makes a mod read a folder of levels, by adding to its first script. That is taken back unless `load` then works.
pub fn adopt<T>(sources: &Sources, rules: &Rules, load: impl FnOnce() -> Result<T>) -> Result<T> {
    let name = sources.specs().last().map_or("", String::as_str);
    let folder = sources.own_folder().ok_or_else(|| {
        Fault::new(format!("`{name}` is not a folder of yours, so it cannot hold the files of levels"))
            .help("start a pack on its rules: `gemwright edit NEW-FOLDER --rules RULES`")
    })?;
    let line = format!("rules.levels({})", quoted(LEVELS_FOLDER));
    let mut addition = format!("\n{line}\n");
    if rules.goals.is_empty() {
        addition = format!("\n{}{addition}", shipped_script(&format!("{TEMPLATES}/goals.lua"))?);
    }
    let path = disk::destination(&folder.join(FIRST_SCRIPT));
    let unwritable = |error: io::Error| {
        Fault::new(format!("cannot add to `{}`: {error}", path.display()))
            .help(format!("add the line `{line}` yourself"))
    };
    let old = fs::read_to_string(&path).map_err(unwritable)?;
    if old.contains('\r') {
        addition = addition.replace('\n', "\r\n");
    }
    fs::create_dir_all(folder.join(LEVELS_FOLDER)).map_err(unwritable)?;
    disk::replace(&path, &format!("{old}{addition}")).map_err(unwritable)?;
    load().or_else(|fault| {
        disk::replace(&path, &old).map_err(unwritable)?;
        // This fails for a folder that holds anything.
        let _ = fs::remove_dir(folder.join(LEVELS_FOLDER));
        Err(Fault::new(format!("`{name}` does not load with `{line}` at its end: {}", fault.message()))
            .help("add that line where it belongs"))
    })
}

/// A level to start drawing from: the rules' own board, a limit of moves, and a goal if they leave that open.
pub fn first_level(rules: &Rules) -> Result<Draft> {
    let mut draft = Draft::read(rules, Fields::default())?;
    if draft.setup().moves.is_none() && draft.setup().time.is_none() {
        draft = draft.with(rules, "moves", Some(Data::Int(FIRST_MOVES)))?;
    }
    match Palette::of(rules).goals.first().filter(|_| draft.goals().is_empty()) {
        Some(form) => draft.with_goals(rules, vec![form.filled_in(rules, &draft)]),
        None => Ok(draft),
    }
}

/// Fails if a pack in `folder` would take the place of anything.
pub fn refuse_taken(folder: &Path) -> Result<()> {
    // A link that leads nowhere is in the way too.
    let mut paths = [FIRST_SCRIPT, LEVELS_FOLDER, BASE_FOLDER].into_iter().map(|name| folder.join(name));
    match paths.find(|path| path.symlink_metadata().is_ok()) {
        Some(taken) => Err(Fault::new(format!("{} already exists, so nothing was written", taken.display()))
            .help("give the name of a new folder")),
        None => Ok(()),
    }
}

fn first_script(base: &Base, has_goals: bool, title: &str, label: &Label) -> Result<String> {
    let mut text = format!("-- A level pack. Each file in {LEVELS_FOLDER}/ is one level.\n\n");
    text += &match base {
        Base::Shipped(name) => {
            shipped_script(&format!("{TEMPLATES}/{name}.lua")).unwrap_or_else(|_| format!("require {}\n", quoted(name)))
        }
        Base::OnDisk(_) => format!("require {} -- a copy of the rules\n", quoted(BASE_FOLDER)),
    };
    if !has_goals {
        text += &format!("\n{}", shipped_script(&format!("{TEMPLATES}/goals.lua"))?);
    }
    text += &format!("\nrules.game {{ title = {}, description = \"A pack of levels.\" }}\n", quoted(title));
    for (field, value) in Label::FIELDS.into_iter().zip([&label.id, &label.version, &label.author]) {
        text.extend(value.iter().map(|value| format!("rules.game {{ {field} = {} }}\n", quoted(value))));
    }
    text += &format!("rules.levels({}, {{ replace = true }})\n", quoted(LEVELS_FOLDER));
    Ok(text)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::files::{examples, shipped_mods, spec_of};

    fn load(folder: &Path) -> Arc<Rules> {
        Ruleset::load(&Sources::locate(&[spec_of(folder)]).unwrap()).unwrap().rules().clone()
    }

    #[test]
    fn a_pack_for_any_shipped_rules_has_goals_and_only_its_own_levels() {
        let title = "A \"pack\" \\ of\nmine, é";
        for listed in shipped_mods().into_iter().chain(examples()).filter(|listed| listed.name != "menu") {
            let scratch = tempfile::tempdir().unwrap();
            create(scratch.path(), &listed.spec, title, &Label::default()).unwrap();
            fs::write(scratch.path().join("levels/1.lua"), "return { moves = 5 }").unwrap();
            let rules = load(scratch.path());
            assert_eq!((rules.levels.len(), rules.chapters.len(), &*rules.title), (1, 0, title), "{}", listed.name);
            assert!(!rules.goals.is_empty(), "{}", listed.name);
        }
    }

    #[test]
    fn a_pack_carries_rules_from_disk_with_their_modules_levels_and_pictures() {
        let scratch = tempfile::tempdir().unwrap();
        let [mint, first, second] = ["mint", "first", "second"].map(|name| scratch.path().join(name));
        fs::create_dir_all(mint.join("levels")).unwrap();
        fs::write(mint.join("init.lua"), "require 'plain' require 'gem' require 'levels.own'").unwrap();
        fs::write(mint.join("gem.lua"), "rules.gem('mint', { art = 'mint.svg' })").unwrap();
        fs::write(mint.join("levels/own.lua"), "rules.level('own', {})").unwrap();
        fs::write(mint.join("mint.svg"), "<svg/>").unwrap();

        create(&first, &spec_of(&mint), "First", &Label::default()).unwrap();
        create(&second, &spec_of(&first), "Second", &Label::default()).unwrap();
        fs::remove_dir_all(mint).unwrap();
        fs::remove_dir_all(first).unwrap();
        let rules = load(&second);
        assert!(rules.gem_called("mint").is_some() && rules.levels.is_empty());
    }

    #[test]
    fn nothing_is_overwritten_and_bad_rules_leave_no_folder() {
        let scratch = tempfile::tempdir().unwrap();
        fs::write(scratch.path().join("init.lua"), "mine").unwrap();
        assert!(
            create(scratch.path(), "plain", "Pack", &Label::default())
                .unwrap_err()
                .message()
                .contains("already exists")
        );
        assert_eq!(fs::read_to_string(scratch.path().join("init.lua")).unwrap(), "mine");
        assert!(create(&scratch.path().join("new"), "no-such-rules", "Pack", &Label::default()).is_err());
        assert!(!scratch.path().join("new").exists());
    }
}
