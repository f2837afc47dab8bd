//! The panel of what the bots have found.

use super::action::EditorAction;
use super::charts;
use super::workbench::Workbench;
use crate::design::editing::Reading;
use crate::language::{Phrase, tr};
use crate::sim::{Bot, Estimate};
use crate::ui::Page;
use crate::ui::widgets::*;
use crate::view::{Rect, Style};

// The tags of the places that are painted.
const INTERVAL: &str = "interval";
const BY_LIMIT: &str = "by limit";
const HEAT: &str = "heat";
const CURVE: &str = "curve";
/// In units.
const CHART_HEIGHT: f32 = 64.0;

pub fn percent(rate: f64) -> Phrase {
    tr!("{percent}%", percent = (rate * 100.0).round())
}

pub fn describe(page: &mut Page<EditorAction>, room: Rect, bench: &Workbench, wanted: f64) {
    let current = bench.pack.index();
    let estimate = bench.reading(current, Reading::estimate).flatten();
    let chart = |name: Phrase, tag| {
        let place = space().height(CHART_HEIGHT).stretchy().tagged(tag);
        column([muted(name, 16.0).fitting(TextFit::Squeezes).left(), place]).gap(1.0).stretchy().share(1.0)
    };
    let charts = [
        chart(tr!("Win rate by move limit"), BY_LIMIT),
        chart(tr!("Where pieces are cleared"), HEAT),
        chart(tr!("Win rates of the pack"), CURVE),
    ];
    let tune = small_button(None, tr!("Set moves and stars"), EditorAction::Tune);
    let tune = tune.disabled(!bench.can_be_played(current) || bench.is_locked());
    let tuning = column([stepper(tr!("Wanted"), percent(wanted), EditorAction::WantedRate), tune]).gap(5.0);
    let summary = summary(estimate, bench.can_be_played(current));
    let parts = match page.is_tall() {
        true => vec![row([summary.share(1.0), tuning.share(1.0)]), row(charts).stretchy()],
        false => [summary].into_iter().chain(charts).chain([tuning]).collect(),
    };
    let placed = page.fill("bots", room, panel(PanelColors::USUAL, parts).gap(8.0));

    let unit = page.unit;
    let place = |tag| placed.tagged(tag).next().unwrap_or_default();
    page.paint(|canvas, kit| {
        let longest = bench.subject().map_or(0, |subject| subject.longest_limit);
        let by_limit = bench.reading(current, |reading| reading.rates_by_limit(longest)).unwrap_or_default();
        let heat = bench.reading(current, Reading::heat).unwrap_or_default();
        let rate_of = |level| Some(bench.reading(level, Reading::estimate)??.0.win_rate());
        let rates: Vec<Option<f64>> = (0..bench.pack.levels().len()).map(rate_of).collect();
        let mut pen = charts::Pen { canvas, kit, unit };
        pen.interval(place(INTERVAL), estimate.map(|(estimate, _)| estimate));
        pen.by_limit(place(BY_LIMIT), &by_limit, bench.draft().and_then(|draft| draft.setup().moves), wanted);
        pen.heat(place(HEAT), &heat, bench.draft().map(|draft| draft.layout().tiling).unwrap_or_default());
        pen.curve(place(CURVE), &rates, current);
    });
}

/// Its lines keep their room, so that nothing moves as the games come in.
fn summary(estimate: Option<(Estimate, Bot)>, can_be_played: bool) -> Widget<EditorAction> {
    let bot = Phrase::verbatim(estimate.map_or(Bot::Greedy, |(_, bot)| bot).name());
    let (rate, certainty) = match estimate {
        Some((estimate, _)) => {
            let [low, high] = estimate.interval().map(percent);
            let certainty = tr!(
                "{low} to {high}, from {count} game" | "{low} to {high}, from {count} games",
                count = estimate.games,
                low = low,
                high = high
            );
            (percent(estimate.win_rate()), certainty)
        }
        None => (Phrase::verbatim("…"), if can_be_played { tr!("Playing") } else { tr!("It cannot be played yet") }),
    };
    let lines = [
        strong(tr!("The {bot} bot wins", bot = bot), SMALL),
        styled(rate, Style::heading(48.0)).fitting(TextFit::Shrinks),
        space().height(12.0).tagged(INTERVAL),
        body(certainty, 16.0).fitting(TextFit::Shrinks),
        muted(tr!("A bot's rate: people play differently."), 15.0).fitting(TextFit::Squeezes),
    ];
    column(lines).gap(0.0)
}
