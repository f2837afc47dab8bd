//! The memory budget, over a long game.

use super::*;
use crate::script::Ruleset;
use crate::session::Driver;

fn resident_kb() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    status.split_once("VmRSS:").unwrap().1.split_whitespace().next().unwrap().parse().unwrap()
}

#[test]
#[ignore = "slow, and measures the whole process, so it must run alone"]
fn ten_thousand_moves_add_little_but_their_record() {
    let ruleset = Ruleset::load(&Sources::locate(&["zen".into()]).unwrap()).unwrap();
    // Frozen scripts are not watched, which would take most of the time.
    let opening = Opening::New(Sources::frozen(ruleset.bundle()), Box::new(|_, _| Ok(Start::seeded(1))));
    let mut alongside = Driver::start(ruleset, &Start::seeded(1)).unwrap();
    alongside.resolve().unwrap();
    let home = Home::new();
    let mut player = home.open(|shell| begin_play(opening, shell).unwrap());
    player.stack.resize((1280, 800));
    player.ready();
    player.stack.shell.trace = None;
    player.stack.shell.change_settings(|settings| settings.idle_hints = false);

    let mut early = 0;
    for number in 1..=10_000 {
        let chosen = alongside.legal_moves()[number % alongside.legal_moves().len()].clone();
        player.click_cells(&chosen.cells().iter().map(|pos| (pos.x + 1, pos.y + 1)).collect::<Vec<_>>());
        alongside.play(&chosen).unwrap();
        let waves =
            alongside.take_events().iter().filter(|event| matches!(event, crate::engine::Event::Wave(_))).count();
        for tick in 0..waves + 6 {
            if number % 20 == 0 && tick == 1 {
                player.wait(0.3);
                player.stack.draw();
            }
            player.stack.tick(5.0);
        }
        player.heard();
        if number == 1_000 {
            early = resident_kb();
        }
    }
    let late = resident_kb();
    println!("resident after 1,000 moves: {early} kB; after 10,000: {late} kB");
    player.stack.close();
    assert_eq!(player.stack.shell.store.saved_games()[0].moves, 10_000);
    assert!(late < early + (8 << 10) && late < 80 << 10);
}
