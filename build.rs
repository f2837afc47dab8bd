//! Compiles Lua, dresses the Windows program, and embeds the shipped files anew when one is added.
//!
//! What every build needs is here and not in `.cargo/config.toml`, which `cargo install --git` ignores.

use std::path::PathBuf;
use std::{env, fs};

/// Relative, as `CFLAGS` cannot hold a space.
const HEADER_FOLDER: &str = "src/script/sandbox/numbers";
const HEADER: &str = "lua_numbers.h";
const LIBRARY: &str = "gemwright_lua";
const WINDOWS_FOLDER: &str = "packaging/windows";
/// As on Linux and macOS. Lua's parser and the SVG reader recurse.
const MAIN_STACK_BYTES: usize = 8 << 20;

fn main() {
    for watched in ["scripts", "assets", "tests/fixtures", WINDOWS_FOLDER, &format!("{HEADER_FOLDER}/{HEADER}")] {
        println!("cargo::rerun-if-changed={watched}");
    }
    compile_lua();
    if variable("CARGO_CFG_TARGET_OS") == "windows" {
        dress_for_windows();
    }
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

/// Stock Lua, with our header in the place that `lua.h` leaves for one. mlua's own build has no way to pass it.
///
/// That build still runs, so that a program which uses this library may ask mlua for `vendored` too. Ours is linked whole
/// and comes first, so the linker takes nothing from the other.
fn compile_lua() {
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it")).join("lua");
    let flags = format!("{} -I{HEADER_FOLDER} -DLUA_USER_H=<{HEADER}>", variable("CFLAGS"));
    // Unoptimised Lua is too slow to test with.
    let level = if variable("OPT_LEVEL") == "3" { "3" } else { "2" };
    let header = fs::read_to_string(format!("{HEADER_FOLDER}/{HEADER}")).expect("the header is in the package");

    // This runs after each edit of a script, and compiling takes ten seconds.
    let recipe = format!("{LIBRARY} {flags} {level}\n{header}");
    let last_recipe = folder.join("recipe");
    if !fs::read_to_string(&last_recipe).is_ok_and(|last| last == recipe) {
        // SAFETY: no other thread has been started.
        unsafe { env::set_var("CFLAGS", flags) };
        lua_src::Build::new().out_dir(&folder).opt_level(level).debug(false).build(lua_src::Lua54);
        // Under a name of its own, so that it is never mistaken for mlua's.
        fs::copy(folder.join("lib/liblua5.4.a"), folder.join(format!("lib{LIBRARY}.a"))).expect("it was just built");
        fs::write(last_recipe, recipe).expect("OUT_DIR is writable");
    }
    println!("cargo::rustc-link-search=native={}", folder.display());
    println!("cargo::rustc-link-lib=static:+whole-archive,+verbatim=lib{LIBRARY}.a");
}

fn dress_for_windows() {
    let stack = if variable("CARGO_CFG_TARGET_ENV") == "msvc" { "/STACK:" } else { "-Wl,--stack," };
    println!("cargo::rustc-link-arg-bins={stack}{MAIN_STACK_BYTES}");

    let manifest = fs::read_to_string(format!("{WINDOWS_FOLDER}/gemwright.manifest")).expect("it is in the package");
    let mut resources = winresource::WindowsResource::new();
    resources.set_icon(&format!("{WINDOWS_FOLDER}/gemwright.ico")).set_manifest(&manifest);
    resources.set("ProductName", "Gemwright").set("FileDescription", "Gemwright");
    if let Err(error) = resources.compile() {
        println!("cargo::warning=the game will have no icon, and be blurred on a scaled screen: {error}");
    }
}
