//! What a frame costs in the busiest cascades, against copying one: `cargo bench --features bench --bench frame`.
//!
//! Each frame is timed in turn with a copy, in CPU time of this thread, so that other work on the machine counts
//! against neither. It fails if a cascade is over budget.

use std::hint::black_box;
use std::process::ExitCode;
use std::time::Instant;

use cpu_time::ThreadTime;
use gemwright::Fault;
use gemwright::internals::{Canvas, Driver, Kit, Move, Ruleset, Scene, SceneView, Sources, Start, Toolkit};

const WIDTH: usize = 1920;
const HEIGHT: usize = 1080;
const FRAME: f32 = 1.0 / 60.0;
const SEEDS: u64 = 8;
/// In copies, at the median and at the 99th percentile.
const BUDGET: [f64; 2] = [10.0, 20.0];

/// The two pieces that are swapped, and what every third other piece is made into.
const CASCADES: [(&str, &str, &[&str]); 5] = [
    ("stripe and bomb", "R* G-", &[""]),
    ("prism and stripe", "@ G-", &[""]),
    ("prism and bomb", "@ G*", &[""]),
    ("two prisms", "@ @", &[""]),
    ("two prisms among 20 specials", "@ @", &["*", "-", "|"]),
];

fn board(pair: &str, specials: &[&str]) -> String {
    let cell = |index: usize| match index {
        27 => pair.to_owned(),
        28 => String::new(),
        _ if index.is_multiple_of(3) => format!("?{}", specials[index / 3 % specials.len()]),
        _ => "?".to_owned(),
    };
    let row = |row: usize| (row * 8..row * 8 + 8).map(cell).collect::<Vec<_>>().join(" ");
    (0..8).map(row).collect::<Vec<_>>().join("/")
}

fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = ThreadTime::now();
    work();
    start.elapsed().as_secs_f64() * 1e3
}

fn percentile(times: &mut [f64], share: f64) -> f64 {
    times.sort_by(f64::total_cmp);
    times[((times.len() - 1) as f64 * share).ceil() as usize]
}

/// A game with its first frame drawn, from cold caches.
fn open(start: &Start, canvas: &mut Canvas) -> Result<(Driver, Scene, SceneView, Toolkit), Fault> {
    let sources = Sources::locate(&["classic".to_owned()])?;
    let mut game = Driver::start(Ruleset::load(&sources)?, start)?;
    game.resolve()?;
    game.take_events();
    let report = game.report();
    let mut scene = Scene::new(&report.world);
    let mut view = SceneView::default();
    let mut toolkit = Toolkit::new(Kit::new(sources));
    scene.follow(&report);
    scene.advance(1.0);
    view.draw(canvas, &mut toolkit, &mut scene);
    Ok((game, scene, view, toolkit))
}

fn main() -> Result<ExitCode, Fault> {
    let mut canvas = Canvas::new(WIDTH, HEIGHT);
    let mut copy = vec![0; WIDTH * HEIGHT];
    let mut openings = Vec::new();
    let mut within_budget = true;
    println!("{:30} {:>6} {:>8} {:>16} {:>16}", "cascade", "frames", "copy", "median", "99th percentile");
    for (name, pair, specials) in CASCADES {
        let mut frames = Vec::new();
        let mut copies = Vec::new();
        for seed in 1..=SEEDS {
            let opened = Instant::now();
            let start = Start { board: Some(board(pair, specials)), ..Start::seeded(seed) };
            let (mut game, mut scene, mut view, mut toolkit) = open(&start, &mut canvas)?;
            openings.push(opened.elapsed().as_secs_f64() * 1e3);

            let swap = Move::parse(game.rules(), "swap 4,4 5,4")?;
            assert!(game.begin(&swap)?, "{name} is not a legal swap");
            while !game.is_at_rest() {
                game.step()?;
                scene.follow(&game.report());
                while scene.is_busy() {
                    frames.push(milliseconds(|| {
                        scene.advance(FRAME);
                        view.draw(&mut canvas, &mut toolkit, &mut scene);
                    }));
                    copies.push(milliseconds(|| black_box(&mut copy).copy_from_slice(canvas.pixels())));
                }
            }
        }
        let copy = percentile(&mut copies, 0.5);
        let times = [0.5, 0.99].map(|share| percentile(&mut frames, share));
        within_budget &= times.iter().zip(BUDGET).all(|(time, copies)| *time <= copy * copies);
        let [median, slowest] = times.map(|time| format!("{time:.2} ms {:4.1}×", time / copy));
        println!("{name:30} {:6} {copy:5.2} ms {median:>16} {slowest:>16}", frames.len());
    }
    println!("loading the rules and drawing a first frame: {:.0} ms by the clock", percentile(&mut openings, 0.5));
    println!("{} the budget of {}× and {}×", if within_budget { "within" } else { "OVER" }, BUDGET[0], BUDGET[1]);
    Ok(if within_budget { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
