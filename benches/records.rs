//! How long a record of 10,000 moves takes to open, and whether saving a move gets slower as the game grows.
//!
//! `cargo bench --features bench --bench records [RULES]`. The rules must not end the game.

use std::time::{Duration, Instant};

use cpu_time::{ProcessTime, ThreadTime};
use gemwright::internals::{Record, Ruleset, Session, Sources, Start, Store, verify};
use tempfile::TempDir;

const SHORT: usize = 10;
const LONG: usize = 10_000;
/// Several checkpoints' worth, so that their cost is in the mean.
const MEASURED_MOVES: u32 = 64;
const REPEATS: usize = 15;
const SLOW_REPEATS: usize = 5;
/// A large prime, so that the moves chosen are spread over the board.
const STRIDE: usize = 7919;

fn main() {
    let rules = std::env::args().skip(1).find(|arg| !arg.starts_with('-')).unwrap_or("plain".into());
    let sources = Sources::locate(&[rules]).unwrap();
    let [short, long] = [SHORT, LONG].map(|moves| {
        let mut session = Session::start(Ruleset::load(&sources).unwrap(), &Start::seeded(1)).unwrap();
        session.resolve().unwrap();
        for _ in 0..moves {
            play(&mut session);
        }
        session.record().clone()
    });

    // The two take turns, so that whatever else the machine does hits both alike.
    let runs: Vec<_> = (0..REPEATS).map(|_| [&short, &long].map(saving)).collect();
    println!("one move, in CPU time          from move {SHORT}   from move {LONG}   ratio");
    for (column, what) in ["playing and recording it", "handing it to the store", "writing it"].iter().enumerate() {
        let [early, late] = [0, 1].map(|game| median(runs.iter().map(|run| run[game][column])));
        println!("{what:28} {early:>14.1?} {late:>17.1?} {:>7.2}", late.div_duration_f64(early));
    }

    let folder = TempDir::new().unwrap();
    let file = folder.path().join("long.gemrec");
    long.write(&file).unwrap();
    println!("\n{LONG} moves, {} bytes      CPU time    wall time", file.metadata().unwrap().len());
    let read = || Record::read(&file).unwrap();
    report("opening", || assert!(Session::resume(read(), None).unwrap().1.is_none()));
    report("verifying every move", || assert_eq!(verify(read()).unwrap().turns.len(), LONG));
}

fn play(session: &mut Session) {
    let legal = session.game().legal_moves();
    let chosen = legal[session.game().world().moves_made() as usize * STRIDE % legal.len()].clone();
    assert!(session.play(&chosen).unwrap());
    session.game_mut().take_events();
}

/// The mean cost of a move after `record`: of playing it, of `autosave`, and of what the store's threads then do.
fn saving(record: &Record) -> [Duration; 3] {
    let home = TempDir::new().unwrap();
    let mut store = Store::open(Some(home.path().into()));
    let (mut session, _) = Session::resume(record.clone(), None).unwrap();
    store.autosave(&mut session);
    store.flush();
    let mut costs = [Duration::ZERO; 3];
    for _ in 0..MEASURED_MOVES {
        let process = ProcessTime::now();
        let thread = ThreadTime::now();
        play(&mut session);
        let played = thread.elapsed();
        store.autosave(&mut session);
        let handed = thread.elapsed();
        store.flush();
        let elsewhere = process.elapsed().saturating_sub(thread.elapsed());
        costs = [costs[0] + played, costs[1] + handed - played, costs[2] + elsewhere];
    }
    assert!(store.notices().is_empty());
    costs.map(|cost| cost / MEASURED_MOVES)
}

fn report(what: &str, work: impl Fn()) {
    let time = |_| {
        let cpu = ProcessTime::now();
        let wall = Instant::now();
        work();
        [cpu.elapsed(), wall.elapsed()]
    };
    let runs: Vec<_> = (0..SLOW_REPEATS).map(time).collect();
    let [cpu, wall] = [0, 1].map(|clock| median(runs.iter().map(|run| run[clock])));
    println!("{what:28} {cpu:>11.1?} {wall:>12.1?}");
}

fn median(times: impl Iterator<Item = Duration>) -> Duration {
    let mut times: Vec<_> = times.collect();
    times.sort();
    times[times.len() / 2]
}
