//! The page's charts, as inline SVG that the style sheet colors. A chart with no data is an empty string.

use super::{escaped, id};
use crate::sim::Summary;
use crate::sim::stats::ratio;
use crate::sim::summary::round_step;
use crate::sim::table::{grouped, percent};

/// The classes that color the first rules, and those of `--vs`.
pub const SIDES: [&str; 2] = ["first", "second"];

const LEFT: f64 = 44.0;
const RIGHT: f64 = 16.0;
const TOP: f64 = 26.0;
const BOTTOM: f64 = 28.0;
const CARD: (f64, f64) = (500.0, 270.0);
const LONG_CASCADE: usize = 10;

/// Axes with a share on the upright one, and the marks drawn so far.
struct Plot {
    size: (f64, f64),
    span: (f64, f64),
    top_share: f64,
    svg: String,
}

impl Plot {
    fn new(size: (f64, f64), span: (f64, f64), most: f64) -> Self {
        let step = round_step((most * 100.0 / 5.0).ceil() as i128);
        let lines = (most * 100.0 / step as f64).ceil().max(1.0) as i128;
        let mut plot = Self { size, span, top_share: (lines * step) as f64 / 100.0, svg: String::new() };
        for percent in (0..=lines).map(|line| line * step) {
            let y = plot.y(percent as f64 / 100.0);
            plot.svg += &format!("<path class=\"grid\" d=\"M{LEFT} {y:.1}H{}\"/>", size.0 - RIGHT);
            plot.text("end", LEFT - 8.0, y + 4.0, &format!("{percent}%"));
        }
        plot
    }

    fn x(&self, value: f64) -> f64 {
        LEFT + (value - self.span.0) / (self.span.1 - self.span.0) * (self.size.0 - LEFT - RIGHT)
    }

    fn y(&self, share: f64) -> f64 {
        TOP + (1.0 - share / self.top_share) * (self.size.1 - TOP - BOTTOM)
    }

    fn text(&mut self, anchor: &str, x: f64, y: f64, text: &str) {
        self.svg += &format!("<text text-anchor=\"{anchor}\" x=\"{x:.1}\" y=\"{y:.1}\">{}</text>", escaped(text));
    }

    fn tick(&mut self, value: f64, text: &str) {
        self.text("middle", self.x(value), self.size.1 - 8.0, text);
    }

    /// A block from the axis up to `share`, which shows `tip` under the pointer.
    fn bar(&mut self, class: &str, (from, to): (f64, f64), share: f64, tip: &str) {
        let (x, y, tip) = (self.x(from), self.y(share), escaped(tip));
        let size = format!("width=\"{:.1}\" height=\"{:.1}\"", self.x(to) - x, self.y(0.0) - y);
        self.svg +=
            &format!("<rect class=\"{class}\" x=\"{x:.1}\" y=\"{y:.1}\" {size} rx=\"2\"><title>{tip}</title></rect>");
    }

    fn line(&mut self, class: &str, points: impl Iterator<Item = (f64, f64)>) {
        let points: Vec<_> =
            points.map(|(value, share)| format!("{:.1},{:.1}", self.x(value), self.y(share))).collect();
        self.svg += &format!("<polyline class=\"{class}\" points=\"{}\"/>", points.join(" "));
    }

    fn marker(&mut self, value: f64, text: &str) {
        self.line("marker", [(value, 0.0), (value, self.top_share)].into_iter());
        let is_near_edge = self.x(value) > self.size.0 - 50.0;
        self.text(if is_near_edge { "end" } else { "middle" }, self.x(value), TOP - 8.0, text);
    }

    fn finish(self, name: &str) -> String {
        svg(name, self.size, &self.svg)
    }
}

fn svg(name: &str, (width, height): (f64, f64), marks: &str) -> String {
    format!("<svg role=\"img\" aria-label=\"{name}\" viewBox=\"0 0 {width} {height}\">{marks}</svg>")
}

fn shortened(text: &str, most: usize) -> String {
    if text.chars().count() <= most {
        text.into()
    } else {
        text.chars().take(most.saturating_sub(1)).chain(['…']).collect()
    }
}

pub fn curve(reports: &[Summary]) -> String {
    const LETTER: f64 = 7.0;
    let mut plot = Plot::new((1060.0, 340.0), (-0.5, reports.len() as f64 - 0.5), 1.0);
    let column = plot.x(1.0) - plot.x(0.0);
    let mut from = -0.5;
    for (number, chapter) in reports.chunk_by(|a, b| a.chapter == b.chapter).enumerate() {
        let (to, name) = (from + chapter.len() as f64, chapter[0].chapter.as_deref().unwrap_or_default());
        if number % 2 == 1 {
            plot.bar("chapter", (from, to), 1.0, name);
        }
        let room = ((to - from) * column / LETTER) as usize;
        plot.text("middle", plot.x(f64::midpoint(from, to)), TOP - 12.0, &shortened(name, room));
        from = to;
    }

    let longest = reports.iter().map(|report| id(report).chars().count().min(12)).max().unwrap_or(1);
    let every = ((longest + 2) as f64 * LETTER / column).ceil() as usize;
    for (index, report) in reports.iter().enumerate().step_by(every.max(1)) {
        plot.tick(index as f64, &shortened(id(report), 12));
    }

    for (side, class) in SIDES.into_iter().enumerate() {
        let levels: Vec<_> = reports.iter().filter_map(|report| report.sides().nth(side)).enumerate().collect();
        let edge = |end: usize| levels.iter().map(move |&(index, it)| (index as f64, it.win_rate_interval[end]));
        plot.line(&format!("band {class}"), edge(0).chain(edge(1).rev()));
        plot.line(&format!("line {class}"), levels.iter().map(|&(index, it)| (index as f64, it.win_rate)));
        for &(index, report) in &levels {
            let (x, y) = (plot.x(index as f64), plot.y(report.win_rate));
            let tip = escaped(&format!("{} {}: {}", id(report), report.title, percent(report.win_rate)));
            plot.svg += &format!(
                "<a href=\"#level-{index}\"><circle class=\"{class}\" cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"4.5\">\
                 <title>{tip}</title></circle></a>"
            );
        }
    }
    plot.finish("Win rate by level")
}

pub fn wins(report: &Summary) -> String {
    let Some(&slowest) = report.sides().filter_map(|side| side.wins_by_moves.keys().last()).max() else {
        return String::new();
    };
    // A limit that no game comes near would squeeze the curve into a corner.
    let limit = report.move_limit.filter(|&limit| limit / 3 <= slowest);
    let last = f64::from(slowest.max(limit.unwrap_or(1))) + 0.8;
    let mut plot = Plot::new(CARD, (0.0, last), 1.0);
    for moves in (0..=last as usize).step_by(round_step((last / 8.0).ceil() as i128) as usize) {
        plot.tick(moves as f64, &moves.to_string());
    }
    for (side, class) in report.sides().zip(SIDES) {
        let (mut steps, mut won) = (vec![(0.0, 0.0)], 0);
        for (&moves, &wins) in &side.wins_by_moves {
            steps.extend([won, won + wins].map(|won| (f64::from(moves), ratio(won as f64, side.games))));
            won += wins;
        }
        steps.push((last, side.win_rate));
        plot.line(&format!("band {class}"), steps.iter().copied().chain([(last, 0.0)]));
        plot.line(&format!("line {class}"), steps.into_iter());
    }
    if let Some(limit) = limit {
        plot.marker(limit.into(), &format!("limit {limit}"));
    }
    plot.finish("Wins by moves needed")
}

pub fn scores(report: &Summary) -> String {
    let (bars, Some(score)) = (&report.score_bars, report.score) else { return String::new() };
    let shares: Vec<f64> = bars.counts.iter().map(|&count| ratio(count as f64, report.games)).collect();
    let mut plot = Plot::new(CARD, (0.0, shares.len() as f64), shares.iter().copied().fold(0.0, f64::max));
    let edge = |bar: usize| grouped((bars.from + bar as i128 * bars.width) as f64);
    for (bar, &share) in shares.iter().enumerate() {
        let tip = format!("from {}: {}", edge(bar), percent(share));
        plot.bar(SIDES[0], (bar as f64 + 0.06, bar as f64 + 0.94), share, &tip);
    }
    let every = round_step((shares.len() * (edge(shares.len()).len() + 3)).div_ceil(60) as i128);
    for bar in (0..shares.len()).filter(|&bar| (bars.from / bars.width + bar as i128) % every == 0) {
        plot.tick(bar as f64, &edge(bar));
    }
    let median = (i128::from(score.p50) - bars.from) as f64 / bars.width as f64;
    plot.marker(median, &format!("median {}", grouped(score.p50 as f64)));
    plot.finish("Scores")
}

pub fn cascades(report: &Summary) -> String {
    let Some(longest) = report.sides().filter_map(|side| side.moves_by_waves.len().checked_sub(1)).max() else {
        return String::new();
    };
    let first = usize::from(report.sides().all(|side| side.cascade_share(0, LONG_CASCADE) == 0.0));
    let lengths = first..=longest.clamp(4, LONG_CASCADE);
    let shares = report.sides().flat_map(|side| lengths.clone().map(|waves| side.cascade_share(waves, LONG_CASCADE)));
    let mut plot = Plot::new(CARD, (first as f64, *lengths.end() as f64 + 1.0), shares.fold(0.0, f64::max));
    let width = 0.8 / report.sides().count() as f64;
    for waves in lengths {
        plot.tick(waves as f64 + 0.5, &format!("{waves}{}", if waves == LONG_CASCADE { "+" } else { "" }));
        for (index, side) in report.sides().enumerate() {
            let (from, share) = (waves as f64 + 0.1 + index as f64 * width, side.cascade_share(waves, LONG_CASCADE));
            plot.bar(SIDES[index], (from, from + width), share, &percent(share));
            if report.vs.is_none() && share > 0.0 {
                plot.text("middle", plot.x(waves as f64 + 0.5), plot.y(share) - 6.0, &percent(share));
            }
        }
    }
    plot.finish("Cascade lengths")
}

pub fn heat(report: &Summary) -> String {
    let Some(&most) = report.heat.iter().flatten().flatten().max() else { return String::new() };
    let (columns, rows) = (report.heat[0].len() as f64, report.heat.len() as f64);
    let side = ((CARD.0 - 110.0) / columns).min(CARD.1 / rows);
    let (left, top) = ((CARD.0 - 70.0 - side * columns) / 2.0, (CARD.1 - side * rows) / 2.0);
    let per_game = |count: u64| {
        let mean = ratio(count as f64, report.games);
        if mean < 9.95 { format!("{mean:.1}") } else { grouped(mean) }
    };
    let mut marks = String::new();
    for (y, row) in (0..).zip(&report.heat) {
        for (x, count) in (0..).zip(row).filter_map(|(x, count)| Some((x, (*count)?))) {
            let (warmth, text) = (ratio(count as f64, most), per_game(count));
            let (left, top) = (left + f64::from(x) * side, top + f64::from(y) * side);
            marks += &format!(
                "<rect x=\"{left:.1}\" y=\"{top:.1}\" width=\"{0:.1}\" height=\"{0:.1}\" rx=\"{1:.1}\" fill=\"{2}\">\
                 <title>{3},{4}: {text}</title></rect>",
                side * 0.94,
                side * 0.12,
                glow(warmth),
                x + 1,
                y + 1,
            );
            if side > 8.0 * text.len() as f64 {
                let (class, x, y) = (if warmth > 0.6 { "hot" } else { "cold" }, left + side * 0.47, top + side * 0.47);
                marks += &format!("<text class=\"{class}\" x=\"{x:.1}\" y=\"{:.1}\">{text}</text>", y + 3.5);
            }
        }
    }
    let x = f64::midpoint(CARD.0 - 70.0, side * columns) + 24.0;
    for step in 0..20 {
        let (y, fill) = (55 + 8 * step, glow(1.0 - f64::from(step) / 19.0));
        marks += &format!("<rect x=\"{x:.1}\" y=\"{y}\" width=\"12\" height=\"8.5\" fill=\"{fill}\"/>");
    }
    marks += &format!("<text x=\"{x:.1}\" y=\"47\">{}</text><text x=\"{x:.1}\" y=\"231\">0</text>", per_game(most));
    svg("Heat map", CARD, &marks)
}

/// From night blue at 0 to pale gold at 1. It only grows lighter, so it reads in grayscale too.
fn glow(warmth: f64) -> String {
    const STOPS: [[f64; 3]; 5] =
        [[30., 24., 72.], [98., 38., 136.], [184., 58., 122.], [246., 132., 88.], [253., 228., 150.]];
    let along = warmth.clamp(0.0, 1.0) * 4.0;
    let stop = (along as usize).min(3);
    let mix = |channel: usize| {
        STOPS[stop][channel] + (STOPS[stop + 1][channel] - STOPS[stop][channel]) * (along - stop as f64)
    };
    format!("#{:02x}{:02x}{:02x}", mix(0) as u8, mix(1) as u8, mix(2) as u8)
}
