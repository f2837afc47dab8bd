//! Pictures and Lua libraries that come from elsewhere, in a mod.

use crate::program::{Scratch, words};

fn svg(body: &str) -> String {
    format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><circle cx='4' cy='4' r='4'/>{body}</svg>")
}

#[test]
fn check_passes_exported_art_and_warns_of_what_it_drops() {
    let scratch = Scratch::new();
    scratch.write("mod/red.svg", svg("<defs><pattern id='unused'/></defs><text> </text>"));
    scratch.write("mod/green.svg", svg("<text>Mint</text>"));
    scratch.write("mod/blue.svg", svg("<rect width='1' height='1' fill='var(--sea)'/>"));
    scratch.write("mod/yellow.jpg", include_bytes!("../../src/view/kit/pictures/test_photos/plain.jpg"));
    let script = "require 'plain'
        for _, file in ipairs { 'red.svg', 'green.svg', 'blue.svg', 'yellow.jpg' } do
          rules.change('gem', file:match '%a+', { art = file })
        end";
    scratch.write("mod/init.lua", script);
    let check = || scratch.run(&words("check mod --games 1"));
    let outcome = check();
    outcome.assert_fails(0, &["warning: `green.svg`: its text is not drawn", "warning: `blue.svg`: `var(--sea)`"]);
    assert!(outcome.out.ends_with("no faults, 2 warnings\n"), "{}", outcome.out);

    scratch.write("mod/yellow.jpg", b"RIFF\0\0\0\0WEBPVP8 ");
    check().assert_fails(1, &["cannot use `yellow.jpg`: WebP files cannot be used", "export it as PNG"]);
}

#[test]
fn a_game_that_uses_a_pasted_library_replays_without_it() {
    let scratch = Scratch::new();
    let script = "require 'plain' local box = require 'lib.box'
        rules.on('start', 'box', function() game.add_score(box.size()) end)";
    scratch.write("mod/init.lua", script);
    let library = "local name, file = ...
        local unpack, utf8 = unpack or table.unpack, require 'utf8'
        local part = require(name .. '.part')
        return { size = function() return utf8.len(table.concat { unpack { name, file, part } }) end }";
    scratch.write("mod/lib/box/init.lua", library);
    scratch.write("mod/lib/box/part.lua", "return 'é'");
    let result = scratch.run(&words("run mod --json --save game")).json();
    assert_eq!(result["score"], ["lib.box", "mod/lib/box/init.lua", "é"].concat().chars().count());
    std::fs::remove_dir_all(scratch.path().join("mod")).unwrap();
    assert_eq!(scratch.run(&words("replay game --json")).json(), result);
}
