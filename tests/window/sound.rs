//! The real path to a sound device, which here is a pipe.

use std::fs::File;
use std::io::Read;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};
use std::time::Duration;

use crate::desktop::{Desktop, eventually};

/// Only the match makes a sound.
const QUIET: &str = "require 'plain'
rules.sound('hush', { file = 'sounds/click.wav', volume = 0 })
rules.theme('hush', { music = 'hush' })
rules.game { theme = 'hush' }
for _, name in ipairs { 'select', 'swap', 'land' } do
  pcall(rules.remove, 'sound', name)
  rules.sound(name, { file = 'sounds/click.wav', volume = 0 })
end";

#[derive(Default)]
struct Ear {
    samples: AtomicU64,
    loud: AtomicU64,
    unplugged: AtomicBool,
}

#[test]
#[ignore = "needs Xvfb"]
fn a_match_reaches_the_device_and_losing_the_device_loses_nothing() {
    let desktop = Desktop::start();
    let pipe = desktop.path("speaker");
    desktop.tool("mkfifo", "speaker").unwrap();
    let device = format!("pcm.!default {{ type file; slave.pcm {{ type null }} file {pipe:?}; format raw }}");
    desktop.write("alsa.conf", device);
    desktop.write("quiet.lua", QUIET);
    let ear = Arc::new(Ear::default());
    let listener = std::thread::spawn({
        let ear = ear.clone();
        move || {
            let mut speaker = File::open(pipe).unwrap();
            let mut block = [0; 3840];
            while !ear.unplugged.load(SeqCst) && speaker.read_exact(&mut block).is_ok() {
                let samples = block.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes));
                ear.loud.fetch_add(samples.filter(|sample| sample.abs() > 0.01).count() as u64, SeqCst);
                ear.samples.fetch_add(block.len() as u64 / 4, SeqCst);
                // A real device takes samples at its own pace.
                std::thread::sleep(Duration::from_millis(10));
            }
        }
    });

    let mut game = desktop.launch("play quiet.lua --seed 7 --trace");
    game.ready();
    eventually("a second of output", || (ear.samples.load(SeqCst) > 96_000).then_some(()));
    assert_eq!(ear.loud.load(SeqCst), 0);
    game.click(&game.legal_move(0));
    game.ready();
    eventually("the sound of the match", || (ear.loud.load(SeqCst) > 1_000).then_some(()));

    ear.unplugged.store(true, SeqCst);
    listener.join().unwrap();
    for played in 2..6 {
        game.click(&game.legal_move(0));
        assert_eq!(game.ready()["moves"].as_array().unwrap().len(), played);
    }
    game.quit();
    assert_eq!(desktop.stderr().lines().nth(1), None);
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_device_the_game_plays_with_one_line_of_notice() {
    let desktop = Desktop::start();
    let mut game = desktop.launch("play plain --seed 7 --trace");
    game.ready();
    eventually("the notice", || desktop.stderr().contains("no sound device").then_some(()));
    for _ in 0..4 {
        game.click(&game.legal_move(0));
        game.ready();
    }
    assert!(game.line["score"].as_i64() >= Some(120));
    game.quit();
    assert_eq!(desktop.stderr().lines().count(), 1, "{}", desktop.stderr());
}
