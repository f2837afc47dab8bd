//! Random clicks, keys, resizes and edits. `GEMWRIGHT_SOAK_SECONDS=600` gives the long form.

use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::desktop::{Desktop, Game, eventually};

const KEYS: [&str; 22] = [
    "Left", "Right", "Up", "Down", "Left", "Right", "Up", "Down", "Return", "space", "space", "Escape", "Tab", "h",
    "u", "y", "n", "m", "1", "F1", "F3", "Next",
];
const SIZES: [(u32, u32); 6] = [(640, 480), (1280, 800), (1, 1), (500, 990), (1600, 300), (1001, 777)];
const EDITS: [&str; 7] = [
    "rules.game { title = 'Soak', undo = true }",
    "rules.game { title = 'Soak', width = 6, height = 9, moves = 4 }",
    "rules.game { title = 'Soak' } rules.gem('extra', { symbol = 'X', color = '#0ff', art = 'extra.svg' })",
    "rules.game { title = 'Soak' } rules.on('after_refill', 'oops', function(wave) assert(wave < 2) end)",
    "rules.game { title = 'Soak', time = 5 }",
    "rules.game { titel = 'Soak' }",
    "this is not Lua",
];
/// What caches and the allocator may keep, over the most that the first half needed.
const SLACK_KB: u64 = 48 << 10;
/// A result takes no input until the player has been still for a moment.
const PAUSE_ON_A_RESULT: Duration = Duration::from_millis(400);

fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |text| text.parse().expect("a number"))
}

fn resident_kb(game: &Game) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", game.process.0.id())).ok()?;
    status.split_once("VmRSS:")?.1.split_whitespace().next()?.parse().ok()
}

fn write_mod(desktop: &Desktop, edit: &str) {
    desktop.write("soak/init.lua", format!("require 'classic'\n{edit}\n"));
}

#[test]
#[ignore = "needs Xvfb"]
fn random_use_gives_no_panic_no_stuck_input_and_no_growth() {
    let length = Duration::from_secs(setting("GEMWRIGHT_SOAK_SECONDS", 20));
    let mut random = Xoshiro256PlusPlus::seed_from_u64(setting("GEMWRIGHT_SOAK_SEED", 1));
    let mut below = |end: usize| random.next_u64() as usize % end;
    let desktop = Desktop::start();
    write_mod(&desktop, EDITS[0]);
    desktop.write("soak/extra.svg", include_bytes!("../../assets/icon.svg"));
    let mut game = desktop.launch("play soak --seed 1 --trace");
    game.ready();

    let start = Instant::now();
    let mut size = SIZES[1];
    let mut peaks = [0; 2];
    let mut actions = 0;
    while start.elapsed() < length {
        let window = game.window.clone();
        let mut point = || format!("mousemove --window {window} {} {}", below(size.0 as usize), below(size.1 as usize));
        let here = point();
        let there = point();
        game.catch_up();
        let title = game.title();
        if title.contains(" - Over") || title.contains(" - Won") {
            std::thread::sleep(PAUSE_ON_A_RESULT);
        }
        // The title screen can quit, so there the soak only goes on into a game or a menu.
        match if title == "Gemwright" { 100 } else { below(100) } {
            0..25 => game.act(&format!("{here} click --delay 0 {}", [1, 1, 1, 3, 4, 5][below(6)])),
            25..35 => game.act(&format!("{here} mousedown 1 {there} mouseup 1")),
            35..65 => game.keys(KEYS[below(KEYS.len())]),
            65..94 if game.line["legal_moves"][0].is_string() => game.click(&game.legal_move(below(99))),
            94..97 => {
                size = SIZES[below(SIZES.len())];
                game.act(&format!("windowsize {window} {} {} mousemove --window {window} 0 0", size.0, size.1));
            }
            97..100 => write_mod(&desktop, EDITS[below(EDITS.len())]),
            100 => game.keys(["Return", "Return", "Return", "F1", "Down Left Left Return"][below(5)]),
            _ => {}
        }
        actions += 1;
        if let Some(status) = game.process.0.try_wait().unwrap() {
            // A click that was already on its way may have met Quit.
            assert!(status.success(), "after {actions} actions: {}", desktop.stderr());
            assert!(!desktop.stderr().contains("panicked"), "{}", desktop.stderr());
            println!("quit after {actions} actions, and started again");
            game = desktop.launch("");
            size = SIZES[0];
        }
        let half = usize::from(start.elapsed() > length / 2);
        peaks[half] = peaks[half].max(resident_kb(&game).unwrap_or(0));
    }
    println!("{actions} actions; most resident in each half: {} and {} MB", peaks[0] >> 10, peaks[1] >> 10);
    assert!(peaks[1] < peaks[0] + SLACK_KB, "{peaks:?} kB");

    // Wherever it has got to, keys still work.
    game.act(&format!("windowsize {0} 1280 800 mousemove --window {0} 2 2", game.window));
    eventually("the help screen", || {
        game.keys("Escape F1");
        std::thread::sleep(Duration::from_millis(500));
        game.title().starts_with("Help").then_some(())
    });
    game.quit();
    assert!(!desktop.stderr().contains("panicked"), "{}", desktop.stderr());
}
