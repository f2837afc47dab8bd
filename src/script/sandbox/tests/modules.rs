//! What `require` finds, and that a record loads the same without the files.

use super::{fault_of, printed_by, start};
use crate::files::Sources;
use crate::files::tests::Scratch;

const FILES: &[(&str, &str)] = &[
    ("scripts/base.lua", "require 'parts.gems' print 'base'"),
    ("scripts/parts/gems.lua", "print 'shipped gems' return 'shipped'"),
    ("scripts/trip/init.lua", "require 'base' require 'levels' print 'trip'"),
    ("scripts/trip/levels.lua", "print 'trip levels'"),
    ("scripts/levels.lua", "print 'other levels'"),
    ("mine/init.lua", "require 'base' print(require 'parts.gems', require 'parts/gems', require 'lib')"),
    ("mine/parts/gems.LUA", "print 'own gems' return 'own'"),
    ("mine/lib/init.lua", ""),
    ("loose/base.lua", "require 'base' print 'my base'"),
    ("edited/base.lua", "print 'edited base'"),
    ("top/top.lua", "require 'base' print 'top'"),
    ("ring/init.lua", "require 'a'"),
    ("ring/a.lua", "require 'b'"),
    ("ring/b.lua", "\nrequire 'a'"),
    ("secret.lua", "print 'secret'"),
];

fn printed(specs: &[&str]) -> String {
    printed_by(&Scratch::with(FILES).locate(specs).unwrap()).unwrap().join(", ")
}

#[test]
fn a_mod_sees_its_own_files_first_and_shipped_scripts_never_see_them() {
    assert_eq!(printed(&["./mine"]), "shipped gems, base, own gems, own\town\ttrue");
    assert_eq!(printed(&["trip"]), "shipped gems, base, trip levels, trip");
    assert_eq!(printed(&["./loose/base.lua"]), "shipped gems, base, my base");
}

#[test]
fn a_file_runs_once_however_it_was_reached() {
    for base in ["base", "./scripts/base.lua", "./top/../scripts/base.lua"] {
        assert_eq!(printed(&[base, "./top/top.lua", "base"]), "shipped gems, base, top");
    }
    assert_eq!(printed(&["./top/top.lua", "./scripts/base.lua", "./top/top.lua"]), "shipped gems, base, top");
    assert_eq!(printed(&["./edited/base.lua", "./top/top.lua"]), "edited base, top");
}

#[test]
fn a_checkouts_script_is_the_same_as_the_shipped_one() {
    let (checkout, scratch) = (Scratch::with(FILES), Scratch::with(FILES));
    let base = checkout.path("scripts/base.lua").display().to_string();
    for specs in [[&base, "trip"], ["trip", &base]] {
        let printed = printed_by(&scratch.locate(&specs).unwrap()).unwrap();
        assert_eq!(printed, ["shipped gems", "base", "trip levels", "trip"]);
    }
}

#[test]
fn a_cycle_is_named() {
    let scratch = Scratch::with(FILES);
    let fault = printed_by(&scratch.locate(&["./ring"]).unwrap()).unwrap_err();
    let [a, b] = ["ring/a.lua", "ring/b.lua"].map(|file| scratch.path(file).display().to_string());
    assert_eq!(fault.message(), format!("`require` goes round in a cycle: {a} -> {b} -> {a}"));
    assert_eq!(fault.0.site.unwrap().to_string(), format!("{b}:2"));
}

#[test]
fn a_wrong_name_gets_help_and_no_name_leaves_the_folder() {
    let scratch = Scratch::with(FILES);
    let secret = scratch.path("secret").display().to_string();
    for (name, words) in [
        ("parts.gem", "did you mean `parts.gems`?"),
        ("Base", "did you mean `base`? The case differs"),
        ("base.lua", "did you mean `base`?"),
        ("../secret", "outside the mod's folder"),
        ("..\\secret", "outside the mod's folder"),
        ("..secret", "not the name of a module"),
        (&secret, "outside the mod's folder"),
        ("", "not the name of a file"),
    ] {
        scratch.write("probe/init.lua", format!("require [[{name}]]"));
        let report = printed_by(&scratch.locate(&["./probe"]).unwrap()).unwrap_err().to_string();
        assert!(report.contains(words) && report.contains("init.lua:1"), "{report}");
    }
    assert!(fault_of("require {}").message().contains("needs a module's name"));
}

#[test]
fn require_is_for_loading_only() {
    let (lua, sandbox) = start(&Sources::inline("empty.lua", ""));
    let late = sandbox.eval(&lua, "mod.lua", "return function() require 'plain' end").unwrap();
    let fault = sandbox.fault(late.as_function().unwrap().call::<()>(()).unwrap_err());
    assert_eq!(fault.message(), "`require` works only while the scripts are loading");
}

#[test]
fn a_bundle_loads_the_same_without_the_files() {
    let scratch = Scratch::with(FILES);
    let sources = scratch.locate(&["./mine", "trip"]).unwrap();
    let sources = sources.with_inline("last.lua", "print(require 'parts.gems', pcall(function() error 'x' end))");
    let (expected, (lua, sandbox)) = (printed_by(&sources).unwrap(), start(&sources));
    sandbox.run_mods(&lua).unwrap();
    let json = serde_json::to_string(&sandbox.bundle()).unwrap();
    assert!(!json.contains(scratch.path("").to_str().unwrap()) && !json.contains("secret"), "{json}");
    drop(scratch);

    let frozen = Sources::frozen(serde_json::from_str(&json).unwrap());
    assert_eq!(printed_by(&frozen).unwrap(), expected);
    let (lua, again) = start(&frozen);
    again.run_mods(&lua).unwrap();
    assert_eq!(again.bundle(), sandbox.bundle());
}

#[test]
fn a_forged_bundle_reaches_nothing() {
    let scratch = Scratch::with(FILES);
    let load = |mods: usize, link: usize| {
        let name = scratch.path("init.lua");
        let script =
            serde_json::json!({ "name": name, "shipped": true, "requires": { "x": link }, "text": "require 'secret'" });
        let sources = Sources::frozen(
            serde_json::from_value(serde_json::json!({ "mods": [mods], "scripts": [script] })).unwrap(),
        );
        assert!(sources.asset("secret.lua").is_err() && sources.watched().is_empty() && sources.specs().is_empty());
        printed_by(&sources).unwrap_err().message().to_owned()
    };
    assert_eq!(load(0, 0), "the record does not hold the module `secret`");
    assert!(load(1, 0).contains("damaged") && load(0, 1).contains("damaged"));
}

#[test]
fn a_copy_loads_as_the_original_does() {
    let scratch = Scratch::with(FILES);
    scratch.write("loose/single.lua", "require 'helper' print 'single'");
    scratch.write("loose/helper.lua", "print 'helper'");
    for spec in ["trip", "base", "./mine", "./loose/single.lua"] {
        let copy = scratch.copy(spec).display().to_string();
        let [original, copy] = [spec, &copy].map(|spec| printed_by(&scratch.locate(&[spec]).unwrap()).unwrap());
        assert_eq!(original, copy, "{spec}");
    }
}

#[test]
fn a_module_gets_its_name_and_file_and_the_same_from_a_bundle() {
    let scratch = Scratch::with(&[
        ("pack/init.lua", "print(select('#', ...)) require 'lib.box' require 'lib/tool' require 'lib.tool'"),
        ("pack/lib/box/init.lua", "print(...) require((...) .. '.part')"),
        ("pack/lib/box/part.lua", "print(...) require((...):gsub('[^.]+$', 'lid'))"),
        ("pack/lib/box/lid.lua", "print(...)"),
        ("pack/lib/tool.lua", "print(..., require 'utf8' == utf8)"),
    ]);
    let expected = [
        "0",
        "lib.box\tpack/lib/box/init.lua",
        "lib.box.part\tpack/lib/box/part.lua",
        "lib.box.lid\tpack/lib/box/lid.lua",
        "lib/tool\ttrue",
    ];
    let sources = scratch.locate(&["./pack"]).unwrap();
    assert_eq!(printed_by(&sources).unwrap(), expected);
    let (lua, sandbox) = start(&sources);
    sandbox.run_mods(&lua).unwrap();
    drop(scratch);
    assert_eq!(printed_by(&Sources::frozen(sandbox.bundle())).unwrap(), expected);
}

#[test]
fn a_mods_own_module_comes_before_the_standard_library() {
    let scratch = Scratch::with(&[
        ("own/init.lua", "print(require('math').tau, require 'table' == table)"),
        ("own/math.lua", "return { tau = require('math').floor(6.28) }"),
    ]);
    assert_eq!(printed_by(&scratch.locate(&["./own"]).unwrap()).unwrap(), ["6\ttrue"]);
}
