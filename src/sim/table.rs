//! Reports as text.

use super::stats::{Interval, Percentiles};
use super::summary::{Summary, Versus};
use super::target::{Hindrance, Suggestion};
use crate::wording;

/// Cascades of this many waves or more are shown together.
const LONG_CASCADE: usize = 6;

/// One report in full, or several with a line each.
pub fn table(reports: &[Summary]) -> String {
    let Some(first) = reports.first() else { return String::new() };
    let body = if let [only] = reports { details(only) } else { aligned(&overview(reports), 2) };
    printable(&format!("{}\n\n{body}", heading(first, reports.len())))
}

pub(super) fn heading(first: &Summary, levels: usize) -> String {
    let rules = first.rules.join(" + ");
    let (subject, each) = match &first.level {
        Some(_) if levels > 1 => (format!("{rules}, {levels} levels"), " each"),
        Some(level) if *level == first.title => (format!("{rules}, level {level}"), ""),
        Some(level) => (format!("{rules}, level {level} ({})", first.title), ""),
        None => (rules, ""),
    };
    let games = wording::counted(first.games as usize, "game");
    format!("{subject}: {games}{each} by the {} bot, from seed {}", first.bot.name(), first.seed)
}

fn details(report: &Summary) -> String {
    let sides: Vec<&Summary> = report.sides().collect();
    let mut parts = vec![aligned(&figures(report), 1), aligned(&spreads(report), 1)];

    let lengths = || {
        (0..=LONG_CASCADE)
            .filter(|&waves| waves > 0 || sides.iter().any(|side| side.cascade_share(0, LONG_CASCADE) > 0.0))
    };
    let length = |waves| if waves == LONG_CASCADE { format!("{waves}+") } else { format!("{waves}") };
    let mut cascades = vec![row("waves", lengths().map(length).chain(["longest".into()]))];
    for (side, name) in sides.iter().zip(["moves", "moves, --vs"]) {
        let shares = lengths().map(|waves| percent(side.cascade_share(waves, LONG_CASCADE)));
        cascades.push(row(name, shares.chain([side.moves_by_waves.len().saturating_sub(1).to_string()])));
    }
    parts.push(aligned(&cascades, 1));

    for (side, name) in sides.iter().zip(["points by handler", "points by handler, --vs"]) {
        let mut points = vec![row(name, ["a game".into(), "share".into()])];
        points.extend(side.points_by_handler.iter().map(|credit| {
            let share = if side.mean_score > 0.0 { percent(credit.per_game / side.mean_score) } else { "-".into() };
            row(&credit.handler, [grouped(credit.per_game), share])
        }));
        parts.extend((points.len() > 1).then(|| aligned(&points, 1)));
    }
    parts.extend(report.target.as_ref().map(|target| advice(target) + "\n"));
    parts.join("\n")
}

/// The main figures, a row each, beside those of the other rules if there are any.
pub(super) fn figures(report: &Summary) -> Vec<Vec<String>> {
    type Figure = (&'static str, fn(&Summary) -> String);
    const FIGURES: [Figure; 10] = [
        ("win rate", |it| win_rate(it.win_rate, it.win_rate_interval)),
        ("mean score", |it| with_interval(it.mean_score, it.mean_score_interval, grouped)),
        ("won / lost / unfinished", |it| slashed([it.wins, it.losses, it.unfinished])),
        ("wins with 1 / 2 / 3 stars", |it| slashed(it.wins_by_stars)),
        ("moves in the best 5% of games", |it| or_dash(it.moves_in_best_games)),
        ("moves", |it| grouped(it.moves as f64)),
        ("cleared a move", |it| format!("{:.3}", it.cleared_per_move)),
        ("waves a move", |it| format!("{:.3}", it.waves_per_move)),
        ("legal moves a move", |it| format!("{:.3}", it.legal_moves_per_move)),
        ("dead boards", |it| grouped(it.dead_boards as f64)),
    ];
    let mut rows: Vec<_> = FIGURES.iter().map(|(name, figure)| row(name, [figure(report)])).collect();
    if let Some(vs) = &report.vs {
        for (row, (_, figure)) in rows.iter_mut().zip(FIGURES) {
            row.push(figure(&vs.other));
        }
        for (row, difference) in rows.iter_mut().zip(differences(vs)) {
            row.push(difference);
        }
        rows.insert(0, row("", [report.rules.join(" + "), vs.other.rules.join(" + "), "difference".into()]));
    }
    rows
}

/// A row of headings, and then the percentiles of each figure that has them.
pub(super) fn spreads(report: &Summary) -> Vec<Vec<String>> {
    let mut rows = vec![["", "min", "10%", "25%", "median", "75%", "90%", "max"].map(String::from).to_vec()];
    for (name, pick) in
        [("score", (|it| it.score) as fn(&Summary) -> Option<Percentiles>), ("moves to win", |it| it.moves_to_win)]
    {
        for (side, suffix) in report.sides().zip(["", ", --vs"]) {
            let values = pick(side).map(|spread| spread.in_order().map(wording::grouped));
            rows.extend(values.map(|values| row(&format!("{name}{suffix}"), values)));
        }
    }
    rows
}

/// A row of headings, and then a row for each level.
pub(super) fn overview(reports: &[Summary]) -> Vec<Vec<String>> {
    let columns = |report: &Summary| {
        let mut columns = vec![
            ("level", or_dash(report.level.clone())),
            ("title", report.title.clone()),
            ("win rate", win_rate(report.win_rate, report.win_rate_interval)),
            ("limit", or_dash(report.move_limit)),
            ("moves to win", or_dash(report.moves_to_win.map(|moves| moves.p50))),
            ("best 5%", or_dash(report.moves_in_best_games)),
            ("mean score", grouped(report.mean_score)),
            ("dead boards", grouped(report.dead_boards as f64)),
        ];
        if let Some(vs) = &report.vs {
            columns.extend(["win rate, change", "score, change"].into_iter().zip(differences(vs)));
        }
        if let Some(target) = &report.target {
            columns.push(("wanted", percent(target.wanted)));
            columns.push(("suggested limit", or_dash(target.move_limit)));
            columns.push(("wins then", percent(target.win_rate)));
            columns.push(("suggested stars", or_dash((!target.stars.is_empty()).then(|| lua_list(&target.stars)))));
        }
        columns
    };
    let headings = reports.first().map(|first| columns(first).into_iter().map(|(name, _)| name.into()).collect());
    let rows = reports.iter().map(|report| columns(report).into_iter().map(|(_, value)| value).collect());
    headings.into_iter().chain(rows).collect()
}

pub(super) fn advice(target: &Suggestion) -> String {
    let (wanted, rate) = (percent(target.wanted), win_rate(target.win_rate, target.win_rate_interval));
    let stars = lua_list(&target.stars);
    let try_limits = "If scripts read or change the moves left, try limits with --move-limit.";
    match (target.move_limit, target.hindrance) {
        (Some(moves), _) => {
            format!("For {wanted} of wins: moves = {moves}, stars = {stars}. With those the bot wins {rate}.")
        }
        (_, Some(Hindrance::Timed)) if target.stars.is_empty() => "The bot won no game in the time.".into(),
        (_, Some(Hindrance::Timed)) => format!("In the time that it has the bot wins {rate}, for stars = {stars}."),
        (_, Some(Hindrance::Missed(moves))) => {
            format!("With moves to spare {moves} gave {wanted} of wins, but as a limit they give {rate}. {try_limits}")
        }
        _ if target.stars.is_empty() => format!("The bot won no game with moves to spare. {try_limits}"),
        _ => format!(
            "No limit on moves gives {wanted} of wins: with moves to spare the bot wins {rate}, for stars = {stars}."
        ),
    }
}

fn differences(vs: &Versus) -> [String; 2] {
    let signed = |value: f64| format!("{}{}", if value >= 0.5 { "+" } else { "" }, grouped(value));
    [
        with_interval(vs.win_rate_difference, Some(vs.win_rate_difference_interval), |it| {
            format!("{:+.1}%", 100.0 * it)
        }),
        with_interval(vs.mean_score_difference, vs.mean_score_difference_interval, signed),
    ]
}

fn or_dash(value: Option<impl ToString>) -> String {
    value.map_or_else(|| "-".into(), |value| value.to_string())
}

fn row(name: &str, values: impl IntoIterator<Item = String>) -> Vec<String> {
    [name.to_owned()].into_iter().chain(values).collect()
}

/// Pads rows into columns, of which the first `names` are set left and the rest right.
fn aligned(rows: &[Vec<String>], names: usize) -> String {
    let width = |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|it| it.chars().count()).max();
    let widths: Vec<usize> = (0..).map_while(width).map(|width| width.min(60)).collect();
    let pad = |(column, (text, &width)): (usize, (&String, &usize))| {
        if column < names { format!("{text:<width$}") } else { format!("{text:>width$}") }
    };
    let line = |row: &Vec<String>| row.iter().zip(&widths).enumerate().map(pad).collect::<Vec<_>>().join("   ");
    rows.iter().map(|row| line(row).replace('\n', " ").trim_end().to_owned() + "\n").collect()
}

/// Without the control characters by which a mod's text could command a terminal.
fn printable(text: &str) -> String {
    text.replace(|mark: char| mark.is_control() && mark != '\n', " ")
}

pub fn win_rate(rate: f64, interval: Interval) -> String {
    with_interval(rate, Some(interval), percent)
}

fn with_interval(value: f64, interval: Option<Interval>, show: impl Fn(f64) -> String) -> String {
    show(value) + &interval.map(|[low, high]| format!(" ({} to {})", show(low), show(high))).unwrap_or_default()
}

fn slashed(counts: [u64; 3]) -> String {
    counts.map(|count| grouped(count as f64)).join(" / ")
}

fn lua_list(values: &[i64]) -> String {
    format!("{{ {} }}", values.iter().map(i64::to_string).collect::<Vec<_>>().join(", "))
}

pub(super) fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

/// Rounded, with commas between thousands.
pub(super) fn grouped(value: f64) -> String {
    wording::grouped(value.round() as i64)
}
