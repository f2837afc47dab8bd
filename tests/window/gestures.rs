//! Each gesture, and keys that are held, with a real pointer and keyboard.

use serde_json::{Value, json};

use crate::desktop::{Cell, Desktop, eventually};

/// The moves of a line of the trace, less the waits.
fn moves(line: &Value) -> Vec<&str> {
    let all = line["moves"].as_array().unwrap().iter().filter_map(Value::as_str);
    all.filter(|text| !text.starts_with("wait")).collect()
}

#[test]
#[ignore = "needs Xvfb"]
fn a_swipe_a_drag_a_corner_and_a_path_that_crosses_itself_are_played() {
    let desktop = Desktop::start();
    let cases: [(&str, &[Cell], u8, &str); 4] = [
        ("push --board ...A/..../..../...A", &[(3, 2), (1, 2)], 1, "push left"),
        ("slide --board GBYR/RPOB/RYGP/###%", &[(2, 1), (3, 1)], 1, "slide 2,1 right 1"),
        ("twist --board RG/BY", &[(1, 1)], 3, "twist 1,1 2,1 2,2 1,2 left"),
        ("orbs", &[(1, 3), (2, 3), (1, 3), (1, 4)], 1, "carry 1,3 2,3 1,3 1,4"),
    ];
    for (rules, way, button, played) in cases {
        let arguments = format!("{rules} --seed 1");
        let mut game = desktop.launch(&format!("play {arguments} --trace"));
        game.ready();
        let steps: Vec<String> = way.iter().map(|&cell| game.to(cell)).collect();
        game.act(&format!("{} mousedown {button} {} mouseup {button}", steps[0], steps.join(" ")));
        assert_eq!(game.ready()["moves"], json!([played]));
        assert_eq!(game.line["board"], desktop.run(&arguments, &game.line)["board"]);
        game.quit();
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_held_key_steers_to_the_wall_and_is_let_go() {
    let desktop = Desktop::start();
    let mut game = desktop.launch("play drop --seed 1 --trace");
    game.ready();
    game.act("keydown Right");
    eventually("the wall", || (moves(&game.ready()).len() == 3).then_some(()));
    game.act("keyup Right key Left x space");
    eventually("the drop", || moves(&game.ready()).contains(&"drop").then_some(()));
    assert_eq!(moves(&game.line), ["shift 1", "shift 1", "shift 1", "shift -1", "turn -1", "drop"]);
    assert_eq!(game.line["board"], desktop.run("drop --seed 1", &game.line)["board"]);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_second_swap_is_taken_before_the_first_has_been_shown() {
    let desktop = Desktop::start();
    let arguments = "zen --seed 1 --board GYPOGYPOG/BBYBPOGYP/YPOGYPOGY/OGYPOGYPO/PORYPOBGY/RRGOGYPBB --refill OPYGOP";
    let mut game = desktop.launch(&format!("play {arguments} --trace"));
    game.ready();
    game.click(&[(3, 5), (3, 6), (7, 5), (7, 6)]);
    eventually("both moves", || (moves(&game.ready()) == ["swap 3,5 3,6", "swap 7,5 7,6"]).then_some(()));
    assert_eq!(game.line["board"], desktop.run(arguments, &game.line)["board"]);
}
