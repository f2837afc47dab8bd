//! Reports as one web page that needs no other file and runs no script. All text passes through [`escaped`].

mod charts;

use super::Summary;
use super::table::{advice, figures, grouped, heading, overview, percent, spreads};

const STYLE: &str = include_str!("style.css");
const CAVEAT: &str = "A bot's win rate ranks levels against each other. It does not predict how often people win. \
    Ranges in brackets, and the band round a difficulty curve, are 95% intervals.";

/// One report in full, or the difficulty curve of several and then each.
pub fn page(reports: &[Summary]) -> String {
    let Some(first) = reports.first() else { return String::new() };
    let name = escaped(&if reports.len() == 1 { first.title.clone() } else { first.rules.join(" + ") });
    let body = if let [only] = reports { details(only) } else { levels(reports) };
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
         <title>{name}: balance report</title>\n<style>\n{STYLE}</style>\n\
         <header><p class=\"brand\">Gemwright balance report</p><h1>{name}</h1><p>{}</p></header>\n\
         <main>\n{body}</main>\n<footer>{CAVEAT}</footer>\n</html>\n",
        escaped(&heading(first, reports.len())),
    )
}

fn levels(reports: &[Summary]) -> String {
    let rate = |a: &&Summary, b: &&Summary| a.win_rate.total_cmp(&b.win_rate);
    let extreme = |name, report: Option<&Summary>| {
        report.map(|it| tile(name, &percent(it.win_rate), &format!("{}: {}", id(it), it.title))).unwrap_or_default()
    };
    let mean = reports.iter().map(|report| report.win_rate).sum::<f64>() / reports.len() as f64;
    let total = |count: fn(&Summary) -> u64| grouped(reports.iter().map(count).sum::<u64>() as f64);
    let tiles = [
        tile("Mean win rate", &percent(mean), &format!("over {} levels", reports.len())),
        extreme("Easiest", reports.iter().rev().max_by(rate)),
        extreme("Hardest", reports.iter().min_by(rate)),
        tile("Games", &total(|it| it.games), &format!("{} moves", total(|it| it.moves))),
    ];
    let level = |(index, report): (usize, &Summary)| {
        format!(
            "<details><summary><b>{}</b> {}<span>{}</span></summary><div id=\"level-{index}\">\n{}</div></details>\n",
            escaped(id(report)),
            escaped(&report.title),
            percent(report.win_rate),
            details(report),
        )
    };
    format!(
        "<div class=\"tiles\">{}</div>\n{}{}<h2 class=\"part\">Level by level</h2>\n{}",
        tiles.concat(),
        card("Difficulty curve", "The share of games won on each level", &(key(&reports[0]) + &charts::curve(reports))),
        card("Levels", "Moves to win is the median", &table(&overview(reports), true, 2)),
        reports.iter().enumerate().map(level).collect::<String>(),
    )
}

fn details(report: &Summary) -> String {
    let range = |[low, high]: [f64; 2], show: fn(f64) -> String| format!("({} to {})", show(low), show(high));
    let limit = report.move_limit.map_or("with no limit".into(), |moves| format!("of {moves} allowed"));
    let spread = report.mean_score_interval.map(|interval| range(interval, grouped)).unwrap_or_default();
    let longest = format!("{} at most", report.moves_by_waves.len().saturating_sub(1));
    let tiles = [
        tile("Win rate", &percent(report.win_rate), &range(report.win_rate_interval, percent)),
        tile("Mean score", &grouped(report.mean_score), &spread),
        match report.moves_to_win {
            Some(moves) => tile("Median moves to win", &moves.p50.to_string(), &limit),
            None => tile("Moves a game", &grouped(report.moves as f64 / report.games as f64), &limit),
        },
        tile("Waves a move", &format!("{:.2}", report.waves_per_move), &longest),
    ];
    let advice = report.target.iter().map(|target| format!("<p class=\"advice\">{}</p>\n", escaped(&advice(target))));
    let figures = card("Figures", "", &table(&figures(report), report.vs.is_some(), 1));
    let (compared, figures) = if report.vs.is_some() { (figures, String::new()) } else { (String::new(), figures) };
    let of_first = |note: &str| format!("{note}{}", if report.vs.is_some() { ", under the first rules" } else { "" });
    let cards = [
        card("Moves needed", "The share of games won within so many moves", &keyed(report, charts::wins(report))),
        card("Scores", &of_first("The share of games that end with each score"), &charts::scores(report)),
        card("Heat map", &of_first("Pieces cleared in each cell, in a game"), &charts::heat(report)),
        card("Cascades", "The share of moves that run so many waves", &keyed(report, charts::cascades(report))),
        card("Points by handler", "In a game", &points(report)),
        figures,
        card("Percentiles", "", &table(&spreads(report), true, 1)),
    ];
    let (tiles, advice, cards) = (tiles.concat(), advice.collect::<String>(), cards.concat());
    format!("<div class=\"tiles\">{tiles}</div>\n{advice}{compared}<div class=\"cards\">\n{cards}</div>\n")
}

fn points(report: &Summary) -> String {
    let most =
        report.sides().flat_map(|side| &side.points_by_handler).map(|credit| credit.per_game.abs()).fold(0.0, f64::max);
    let mut rows = String::new();
    for (side, class) in report.sides().zip(charts::SIDES) {
        rows.extend(side.points_by_handler.iter().map(|credit| {
            let (name, share) = (escaped(&credit.handler), 100.0 * credit.per_game.abs() / most);
            let bar = format!("<div><i class=\"{class}\" style=\"width:{share:.1}%\"></i></div>");
            format!("<span>{name}</span>{bar}<b>{}</b>", grouped(credit.per_game))
        }));
    }
    if rows.is_empty() { rows } else { format!("{}<div class=\"points\">{rows}</div>", key(report)) }
}

/// Which color stands for which rules, when there are two.
fn key(report: &Summary) -> String {
    let entry =
        |(side, class): (&Summary, &str)| format!("<i class=\"{class}\"></i>{}", escaped(&side.rules.join(" + ")));
    let entries: String = report.sides().zip(charts::SIDES).map(entry).collect();
    if report.vs.is_some() { format!("<p class=\"key\">{entries}</p>") } else { String::new() }
}

fn keyed(report: &Summary, chart: String) -> String {
    if chart.is_empty() { chart } else { key(report) + &chart }
}

fn id(report: &Summary) -> &str {
    report.level.as_deref().unwrap_or_default()
}

fn tile(name: &str, value: &str, note: &str) -> String {
    format!("<div><small>{name}</small><strong>{value}</strong><small>{}</small></div>", escaped(note))
}

/// Nothing, if there is nothing to show.
fn card(title: &str, note: &str, html: &str) -> String {
    if html.is_empty() { String::new() } else { format!("<section><h2>{title}</h2><p>{note}</p>{html}</section>\n") }
}

/// The first `names` columns are set left, and the rest right.
fn table(rows: &[Vec<String>], has_headings: bool, names: usize) -> String {
    let row = |(index, cells): (usize, &Vec<String>)| {
        let tag = if index == 0 && has_headings { "th" } else { "td" };
        let class = |column| if column < names { " class=\"name\"" } else { "" };
        let cell = |(column, text): (usize, &String)| format!("<{tag}{}>{}</{tag}>", class(column), escaped(text));
        format!("<tr>{}</tr>\n", cells.iter().enumerate().map(cell).collect::<String>())
    };
    format!("<div class=\"scroll\"><table>\n{}</table></div>", rows.iter().enumerate().map(row).collect::<String>())
}

/// Text that stays text, between tags or in a quoted attribute.
fn escaped(text: &str) -> String {
    let marks = [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("\"", "&quot;"), ("'", "&#39;")];
    marks.into_iter().fold(text.replace(char::is_control, " "), |text, (mark, entity)| text.replace(mark, entity))
}
