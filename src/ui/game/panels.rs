//! The panels around the board: the game's own numbers, and the items of the `hud` handlers. Lengths are in units.

use super::item_controls::ItemControls;
use super::items::{ItemWidgets, NAME_COLOR, Setting, fraction};
use crate::engine::{GoalProgress, Item, Place};
use crate::language::{Phrase, tr};
use crate::rules::PanelNumber;
use crate::ui::Page;
use crate::ui::widgets::*;
use crate::view::palette::{BAD, GOOD, INK, MUTED, TEXT};
use crate::view::{Color, Colors, Point, Readout, Rect, Scene, ScreenLayout, Style, Symbol, share, share_a_line};

/// With this many seconds left, the number turns red.
const FEW_SECONDS: u32 = 10;
/// A level's line of teaching is left out of a panel that has more goals and items than this.
const MOST_BESIDE_A_HINT: usize = 5;
/// How many times as wide as its neighbors the score is.
const SCORE_SHARE: f32 = 2.1;
const GAP: f32 = 8.0;
const LIMIT_TEXT: f32 = 54.0;
const NUMBER_TEXT: f32 = 36.0;
const LESSER_TEXT: f32 = 25.0;
const CAPTION_TEXT: f32 = 14.0;
const GOAL_ICON: f32 = 44.0;
const LARGE_GOAL_ICON: f32 = 54.0;
const STAR: f32 = 32.0;
const TOOLBAR_HEIGHT: f32 = 52.0;
const GOAL_TAG: &str = "goal";

/// The widgets of the hud, by their place.
struct Hud<A> {
    side: Vec<Widget<A>>,
    above: Vec<Widget<A>>,
    below: Vec<Widget<A>>,
    over: Vec<Widget<A>>,
}

pub struct Panels<'a> {
    scene: &'a Scene,
    readout: &'a Readout,
    layout: ScreenLayout,
    colors: Colors,
}

impl<'a> Panels<'a> {
    pub fn new(scene: &'a Scene, layout: ScreenLayout) -> Self {
        Self { scene, readout: scene.readout(), layout, colors: Colors::of(scene.theme()) }
    }

    /// Returns where the icon of each goal lies.
    pub fn show<A: Clone + PartialEq>(
        &self,
        page: &mut Page<A>,
        controls: Option<&ItemControls<A>>,
        toolbar: Option<Widget<A>>,
    ) -> Vec<Rect> {
        let ScreenLayout { panel: room, board, .. } = self.layout;
        let Hud { side, above, below, over } = self.hud(controls);
        let (main, edge, in_tray) = match self.layout.is_tall() {
            true => (self.tall_panel(), room.bottom(), side),
            false => (self.wide_panel(side), room.y, Vec::new()),
        };
        let main = page.place("panel", room, Point::new(room.center().x, edge), main.width(f32::INFINITY));
        for (name, rect, lines) in [("above", self.layout.above, above), ("below", self.layout.below, below)] {
            if !lines.is_empty() {
                let content = scroll(name, lines).settling(Settling::Middle).gap(GAP);
                page.fill(name, rect, self.panel([content]).padded(16.0, 11.0));
            }
        }
        if !over.is_empty() && !self.scene.marks.hidden {
            let plate = self.panel([scroll("over", over)]).padded(22.0, 16.0);
            page.place("over", board.inset(self.layout.cell / 4.0), board.center(), plate);
        }
        if toolbar.is_some() || !in_tray.is_empty() {
            let items = (!in_tray.is_empty()).then(|| scroll("tray", in_tray).gap(GAP).settling(Settling::Middle));
            let tray = self.panel(items).with(toolbar.map(|toolbar| toolbar.height(TOOLBAR_HEIGHT)));
            page.fill("tray", self.layout.tray, tray.gap(12.0).settling(Settling::Apart));
        }
        if let Some(controls) = controls {
            controls.number(page, &self.readout.items);
        }
        main.tagged(GOAL_TAG).collect()
    }

    fn panel<A>(&self, children: impl IntoIterator<Item = Widget<A>>) -> Widget<A> {
        panel(PanelColors { glass: self.colors.panel, metal: self.colors.frame }, children).gap(GAP)
    }

    fn hud<A>(&self, controls: Option<&ItemControls<A>>) -> Hud<A> {
        let mut widgets = ItemWidgets::new(Setting::Panel, self.scene.rules(), controls);
        widgets.accent = self.colors.accent;
        widgets.fills = self.readout.fills.get(self.readout.goals.len()..).unwrap_or_default();
        let mut hud = Hud { side: Vec::new(), above: Vec::new(), below: Vec::new(), over: Vec::new() };
        let is_narrow = |item: &Item| item.place == Place::Side && !self.layout.is_tall();
        for line in self.readout.items.chunk_by(|a, b| share_a_line(a, b) && !is_narrow(a)) {
            let (setting, lines) = match line[0].place {
                Place::Side => (Setting::Panel, &mut hud.side),
                Place::Above => (Setting::Band, &mut hud.above),
                Place::Below => (Setting::Band, &mut hud.below),
                Place::Over => (Setting::Screen, &mut hud.over),
            };
            widgets.setting = setting;
            lines.push(widgets.line(line));
        }
        hud
    }

    /// What the player must do, and what they have to do it with, come first.
    fn wide_panel<A>(&self, items: Vec<Widget<A>>) -> Widget<A> {
        let limits = self.limits(LIMIT_TEXT);
        let goals: Vec<_> = self.goals().collect();
        let has_room_for_hint = goals.len() + items.len() <= MOST_BESIDE_A_HINT;
        let hint = (!self.readout.hint.is_empty() && has_room_for_hint)
            .then(|| body(&self.readout.hint, 16.0).colored(NAME_COLOR));
        let is_led = !limits.is_empty() || !goals.is_empty();
        let score = line_of(self.score_and_waves(if is_led { LESSER_TEXT } else { NUMBER_TEXT }));
        let mut fixed = Vec::from_iter(line_of(limits));
        let mut rest = goals;
        // The score stays in view, unless it lies under goals, which may be many.
        if rest.is_empty() { &mut fixed } else { &mut rest }.extend(score.into_iter().chain(self.stars()));
        rest.extend(items.into_iter().chain(hint));
        let rest = (!rest.is_empty()).then(|| scroll("side", rest).gap(GAP).padded(0.0, 2.0));
        self.panel([self.title()]).with(fixed).with(rest)
    }

    fn tall_panel<A>(&self) -> Widget<A> {
        let numbers = self.limits(NUMBER_TEXT).into_iter().chain(self.score_and_waves(NUMBER_TEXT)).collect();
        let progress: Vec<_> = self.goals().chain(self.stars()).collect();
        let progress = (!progress.is_empty()).then(|| flow(progress).gap(GAP));
        self.panel([self.title()]).with(line_of(numbers)).with(progress).padded(16.0, 10.0)
    }

    fn title<A>(&self) -> Widget<A> {
        let chapter = &self.readout.chapter;
        let is_shown = !chapter.is_empty() && !self.layout.is_tall();
        let chapter = is_shown.then(|| strong(chapter, CAPTION_TEXT).colored(MUTED).in_capitals());
        column(chapter).with([heading(&self.readout.title, 29.0)]).gap(-3.0)
    }

    fn score_and_waves<A>(&self, size: f32) -> Vec<Widget<A>> {
        let mut counters = Vec::new();
        if self.readout.shows(PanelNumber::Score) {
            counters.push(counter(tr!("Score"), self.readout.score.into(), Style::heading(size)).share(SCORE_SHARE));
        }
        if self.readout.shows(PanelNumber::Waves) {
            let wave = self.scene.wave();
            let color = if wave > 1 { self.colors.accent } else { MUTED };
            counters.push(counter(tr!("Waves"), wave.into(), number_style(size, color)));
        }
        counters
    }

    /// The moves and the time that are left.
    fn limits<A>(&self, size: f32) -> Vec<Widget<A>> {
        let style = |is_few: bool| number_style(size, if is_few { BAD } else { TEXT });
        let mut counters = Vec::new();
        if let Some(moves) = self.scene.moves_left().filter(|_| self.readout.shows(PanelNumber::Moves)) {
            counters.push(counter(tr!("Moves"), moves.into(), style(self.readout.has_few_moves)));
        }
        if let Some(seconds) = self.readout.seconds.filter(|_| self.readout.shows(PanelNumber::Time)) {
            let time = Phrase::verbatim(format!("{}:{:02}", seconds / 60, seconds % 60));
            counters.push(counter(tr!("Time"), time, style(seconds <= FEW_SECONDS)));
        }
        counters
    }

    /// A bar for each star, since their scores are uneven.
    fn stars<A>(&self) -> Option<Widget<A>> {
        let Readout { stars, score, .. } = self.readout;
        let step = |(&from, &to): (&i64, &i64)| {
            let fill = share(*score as f64 - from as f64, to as f64 - from as f64);
            [bar(fill, self.colors.accent, 14.0).share(1.0), star(*score >= to, STAR)]
        };
        let steps = [0].iter().chain(stars).zip(stars).flat_map(step);
        self.readout.shows(PanelNumber::Stars).then(|| row(steps).gap(1.0).share(1.0))
    }

    fn goals<A>(&self) -> impl Iterator<Item = Widget<A>> {
        let goals =
            self.readout.goals.iter().zip(&self.readout.fills).filter(|_| self.readout.shows(PanelNumber::Goals));
        goals.map(|(goal, &fill)| self.goal(goal, fill))
    }

    fn goal<A>(&self, goal: &GoalProgress, fill: f32) -> Widget<A> {
        let is_met = goal.have >= goal.need;
        let (side, size) = if self.layout.is_tall() { (GOAL_ICON, 19.0) } else { (LARGE_GOAL_ICON, 24.0) };
        let shown = goal.icon.as_ref().map(|shown| icon(shown, self.scene.rules(), side).tagged(GOAL_TAG));
        // Side by side, goals are told apart by their icons.
        let is_named = shown.is_none() || !self.layout.is_tall() || self.readout.goals.len() == 1;
        let name = is_named.then(|| strong(&goal.label, 16.0).colored(NAME_COLOR).left().growing());
        let count = if is_met {
            symbol(Symbol::Check, size * 1.35, GOOD)
        } else {
            strong(fraction(goal.have, goal.need), size)
        };
        let gauge = bar(fill, if is_met { GOOD } else { self.colors.accent }, 11.0);
        let progress = column([row(name).with([count]).gap(GAP), gauge]).gap(3.0).growing();
        let progress = if shown.is_none() { progress.tagged(GOAL_TAG) } else { progress };
        row(shown).with([progress]).gap(GAP).in_well().padded(GAP, 6.0).share(1.0)
    }
}

fn number_style(size: f32, color: Color) -> Style {
    Style::new(size, color.lighter(0.6)).fading_to(color).outlined(INK)
}

fn counter<A>(name: Phrase, value: Phrase, style: Style) -> Widget<A> {
    let name = strong(name, CAPTION_TEXT).colored(MUTED).in_capitals();
    column([name, styled(value, style).fitting(TextFit::Shrinks)])
        .gap(-style.size / 8.0)
        .in_well()
        .padded(GAP, 6.0)
        .share(1.0)
}

fn line_of<A>(counters: Vec<Widget<A>>) -> Option<Widget<A>> {
    (!counters.is_empty()).then(|| row(counters).gap(GAP))
}
