//! A mode's levels along a winding road, one chapter at a time.

use std::f32::consts::TAU;
use std::ops::Range;
use std::rc::Rc;

use super::play::Play;
use crate::app::mode::{Mode, Skin};
use crate::app::screen::{Navigation, Screen};
use crate::app::shell::Shell;
use crate::platform::Command;
use crate::rules::Level;
use crate::store::LevelProgress;
use crate::ui::{ControlState, Page};
use crate::view::palette::{ACCENT, AMBER, DARK_GOLD, GOLD, INK, MUTED, ON_AMBER, PALE_GOLD, TEXT};
use crate::view::{Button, Color, Point, Rect, Style, Symbol, Tint};
use crate::wording::grouped;

/// A longer chapter takes several pages.
const MOST_ON_A_PAGE: usize = 12;
const ROAD_POINTS: usize = 240;
/// The waves in the road of one page after another, and how far along its wave each starts, in radians.
const BENDS: [f32; 3] = [1.5, 1.25, 1.4];
const PHASE_PER_PAGE: f32 = 2.4;
/// The shares of the road's width that go to its waves, and to a slant from one end to the other.
const WINDING: f32 = 0.84;
const SLANT: f32 = 0.16;
const LOCKED_FACE: Color = Color::hex(0x3a3360);

// In units.
/// The width of a level's disc.
const STOP: f32 = 80.0;
const LONGEST_ROAD: f32 = 1300.0;
const WIDEST_ROAD: f32 = 420.0;
const ROAD_DOT_GAP: f32 = 19.0;
/// Widths and colours, from the road's edge to its middle.
const ROAD_STROKES: [(f32, Color); 3] = [(32.0, Color::hex(0x4a2a12)), (27.0, DARK_GOLD), (20.0, Color::hex(0xf6e3b4))];

pub struct Map {
    mode: Rc<Mode>,
    pages: Vec<Range<usize>>,
    page: usize,
    /// The level that is next to play, when the map was last shown.
    next: Option<usize>,
    /// The level of the mode's saved game.
    saved: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum MapAction {
    Level(usize),
    Earlier,
    Later,
    Back,
}

impl Map {
    /// The mode must have levels.
    pub fn new(mode: Rc<Mode>) -> Self {
        let mut pages = Vec::new();
        let mut start = 0;
        for chapter in mode.rules.levels.chunk_by(|a, b| a.chapter == b.chapter) {
            let per_page = chapter.len().div_ceil(chapter.len().div_ceil(MOST_ON_A_PAGE));
            for part in chapter.chunks(per_page) {
                pages.push(start..start + part.len());
                start += part.len();
            }
        }
        Self { mode, pages, page: 0, next: None, saved: None }
    }

    fn levels(&self) -> &[Level] {
        &self.mode.rules.levels
    }

    fn progress(&self, level: usize, shell: &Shell) -> LevelProgress {
        shell.store.progress(&self.mode.id, &self.levels()[level].id)
    }

    /// Winning a level opens the next.
    fn is_open(&self, level: usize, shell: &Shell) -> bool {
        let is_won = |level| self.progress(level, shell).won;
        level == 0 || is_won(level) || is_won(level - 1) || self.saved == Some(level)
    }

    fn header(&self, page: &mut Page<MapAction>, shell: &Shell, mut bar: Rect) {
        let unit = page.unit;
        let shown = self.pages[self.page].clone();
        let side = if page.is_tall() { 130.0 } else { 150.0 } * unit;
        let back = bar.cut_left(side).pad(0.0, 20.0 * unit);
        let mut tally = bar.cut_right(side).pad(0.0, 20.0 * unit);
        page.button_like(
            back,
            Button { label: "Back", symbol: Some(Symbol::Left), ..Button::default() },
            MapAction::Back,
        );
        page.shortcut(Command::Back, MapAction::Back);

        let plate = Rect::around(bar.center(), (bar.w - 24.0 * unit).min(500.0 * unit), bar.h);
        page.paint(|canvas, kit| {
            kit.panel(canvas, plate, unit);
            kit.panel(canvas, tally, unit);
        });
        let mut inside = plate.pad(16.0 * unit, 10.0 * unit);
        let chapter = &self.levels()[shown.start].chapter;
        if chapter.is_empty() {
            page.text(&self.mode.rules.title, inside, Style::heading(42.0 * unit));
        } else {
            let number = self.levels()[..=shown.start].chunk_by(|a, b| a.chapter == b.chapter).count();
            let above = format!("{}  ·  Chapter {number}", self.mode.rules.title);
            page.text(&above, inside.cut_top(26.0 * unit), page.muted(19.0));
            page.text(chapter, inside, Style::heading(38.0 * unit));
        }
        tally = tally.pad(12.0 * unit, 10.0 * unit);
        page.stars(tally.cut_left(tally.h), 1, 1);
        let most: usize = self.levels().iter().map(|level| level.setup.stars.len().max(1)).sum();
        page.text(&format!("{} / {most}", shell.store.stars(&self.mode.id)), tally, page.strong(21.0));
    }

    fn footer(&self, page: &mut Page<MapAction>, shell: &Shell, bar: Rect, pointed: Option<usize>) {
        let unit = page.unit;
        let mut bar = Rect::around(bar.center(), bar.w.min(800.0 * unit), bar.h);
        let sides = [
            (
                bar.cut_left(bar.h),
                Symbol::Left,
                "Previous chapter",
                Command::PreviousPage,
                MapAction::Earlier,
                self.page > 0,
            ),
            (
                bar.cut_right(bar.h),
                Symbol::Right,
                "Next chapter",
                Command::NextPage,
                MapAction::Later,
                self.page + 1 < self.pages.len(),
            ),
        ];
        for (place, symbol, name, command, action, enabled) in sides.into_iter().filter(|_| self.pages.len() > 1) {
            page.symbol_button(place.inset(6.0 * unit), symbol, name, enabled, action);
            if enabled {
                page.shortcut(command, action);
            }
        }
        let plate = bar.pad(10.0 * unit, 0.0);
        page.paint(|canvas, kit| kit.panel(canvas, plate, unit));
        let mut inside = plate.pad(20.0 * unit, 9.0 * unit);
        let Some(level) = pointed else {
            return page.text("Win the earlier levels to get here", inside, page.muted(22.0));
        };
        let progress = self.progress(level, shell);
        let standing = match progress {
            _ if self.saved == Some(level) => "In progress".to_owned(),
            LevelProgress { won: true, best: 1.., .. } => format!("Best {}", grouped(progress.best)),
            LevelProgress { won: true, .. } => "Won".to_owned(),
            LevelProgress { won: false, .. } => "Not yet won".to_owned(),
        };
        page.text(&standing, inside.cut_bottom(24.0 * unit), page.muted(18.0));
        page.text(&self.mode.level_name(level), inside, page.strong(26.0));
    }

    fn stop(&self, page: &mut Page<MapAction>, shell: &Shell, level: usize, center: Point) -> ControlState {
        let unit = page.unit;
        let progress = self.progress(level, shell);
        let is_open = self.is_open(level, shell);
        let rect = Rect::around(center, STOP * unit, STOP * unit);
        let state = if is_open { page.control(rect, MapAction::Level(level)) } else { ControlState::default() };
        let is_next = self.next == Some(level) && (!progress.won || self.saved == Some(level));
        let radius = rect.w * if is_open { 0.5 } else { 0.42 } * if state.hovered || is_next { 1.12 } else { 1.0 };
        let (face, rim, ink) = match (is_open, is_next) {
            (false, _) => (LOCKED_FACE, (MUTED.darker(0.2), MUTED.darker(0.6)), MUTED),
            (true, true) => (AMBER, (Color::WHITE, GOLD), ON_AMBER),
            (true, false) => (ACCENT, (PALE_GOLD, DARK_GOLD), TEXT),
        };
        let disc = Rect::around(center, 2.0 * radius, 2.0 * radius);
        page.paint(|canvas, kit| {
            if is_next {
                canvas.soft_ring(center, radius, radius * 0.8, Tint::light(GOLD.alpha(0.7)));
            }
            canvas.shadow(disc.offset(0.0, 6.0 * unit), radius, 8.0 * unit, INK.alpha(0.6));
            canvas.round_gradient(disc, radius, face.lighter(0.3), face.darker(0.35));
            let gloss = Rect { h: radius * 0.8, ..disc.pad(radius * 0.4, radius * 0.17) };
            canvas.round_gradient(gloss, radius * 0.4, Color::WHITE.alpha(0.3), Color::WHITE.alpha(0.0));
            canvas.round_rim(disc, radius, 4.5 * unit, rim.0, rim.1);
            if state.focused {
                kit.focus_ring(canvas, disc, radius);
            }
            if !is_open {
                let badge = center + Point::new(radius, radius) * 0.72;
                canvas.disc(badge, 15.0 * unit, INK);
                kit.symbol(canvas, Symbol::Lock, Rect::around(badge, 19.0 * unit, 19.0 * unit), PALE_GOLD);
            }
        });
        page.text(&(level + 1).to_string(), disc.inset(8.0 * unit), Style::new(radius * 0.85, ink));
        if progress.won {
            let row = Rect::around(center + Point::new(0.0, radius + 6.0 * unit), 96.0 * unit, 32.0 * unit);
            page.stars(row, progress.stars as usize, self.levels()[level].setup.stars.len().max(1));
        }
        state
    }
}

impl Screen for Map {
    type Action = MapAction;

    fn name(&self) -> String {
        format!("{} map {}/{}", self.mode.rules.title, self.page + 1, self.pages.len())
    }

    fn skin(&self) -> Option<Skin> {
        Some(Skin { mode: self.mode.clone(), theme: self.levels()[self.pages[self.page].start].setup.theme })
    }

    fn keeps_focus(&self) -> bool {
        false
    }

    fn enter(&mut self, shell: &mut Shell) {
        // Levels may have been edited during a game.
        if let Ok(mode) = Mode::load(self.mode.sources.specs())
            && !mode.rules.levels.is_empty()
        {
            let fresh = Self::new(mode);
            *self = Self { page: self.page.min(fresh.pages.len() - 1), next: self.next, ..fresh };
        }
        let saved = shell.store.saved_games().into_iter().find(|saved| saved.rules == self.mode.id);
        self.saved = saved.and_then(|saved| self.mode.rules.find_level(&saved.level?).ok());
        let unwon = (0..self.levels().len()).find(|&level| !self.progress(level, shell).won);
        let next = self.saved.or(unwon).unwrap_or(self.levels().len() - 1);
        if self.next.replace(next) != Some(next) {
            self.page = self.pages.iter().position(|page| page.contains(&next)).unwrap_or(0);
        }
    }

    fn page(&mut self, page: &mut Page<MapAction>, shell: &Shell) {
        let unit = page.unit;
        let shown = self.pages[self.page].clone();
        shell.backdrop(page);
        let mut room = page.window.inset(20.0 * unit);
        let header = room.cut_top(94.0 * unit);
        let footer = room.cut_bottom(80.0 * unit);
        let road = road(room.pad(70.0 * unit, 78.0 * unit), page.is_tall(), self.page, unit);
        let stops = spread(&road, shown.len());
        let reached = shown.clone().zip(&stops).take_while(|(level, _)| self.is_open(*level, shell)).last();
        let reached = reached.map_or(0, |(_, &point)| point);
        page.paint(|canvas, _| {
            for (width, color) in ROAD_STROKES {
                for pair in road.windows(2) {
                    canvas.line(pair[0], pair[1], width * unit, color);
                }
            }
            for point in spread(&road, (length(&road) / (ROAD_DOT_GAP * unit).max(1.0)) as usize) {
                canvas.disc(road[point], 4.5 * unit, if point <= reached { ACCENT } else { DARK_GOLD.alpha(0.35) });
            }
        });

        let suggested = self.next.filter(|next| shown.contains(next)).unwrap_or(shown.start);
        let is_open = self.is_open(suggested, shell);
        page.suggest(if is_open { MapAction::Level(suggested) } else { MapAction::Earlier });
        let mut hovered = None;
        let mut focused = None;
        for (level, point) in shown.zip(stops) {
            let state = self.stop(page, shell, level, road[point]);
            hovered = hovered.or(state.hovered.then_some(level));
            focused = focused.or(state.focused.then_some(level));
        }
        self.footer(page, shell, footer, focused.or(hovered).or(is_open.then_some(suggested)));
        self.header(page, shell, header);
    }

    fn act(&mut self, action: MapAction, shell: &mut Shell) -> Navigation {
        match action {
            MapAction::Level(level) => {
                let play = Play::offer(&self.mode, Some(&self.levels()[level].id), shell);
                return Navigation::try_open(play, shell);
            }
            MapAction::Earlier => self.page -= 1,
            MapAction::Later => self.page += 1,
            MapAction::Back => return Navigation::Back,
        }
        Navigation::Stay
    }
}

/// Points along a road that winds across `room`, or up it if it is tall. Each page's bends are its own.
fn road(room: Rect, is_tall: bool, page: usize, unit: f32) -> Vec<Point> {
    let phase = page as f32 * PHASE_PER_PAGE + 1.0;
    let bends = BENDS[page % BENDS.len()];
    let (long, wide) = if is_tall { (room.h, room.w) } else { (room.w, room.h) };
    let long = long.min(LONGEST_ROAD * unit);
    let wide = wide.min(WIDEST_ROAD * unit);
    let point = |index: usize| {
        let along = index as f32 / (ROAD_POINTS - 1) as f32;
        let across = WINDING * (along * bends * TAU + phase).sin() + SLANT * (0.5 - along) * 2.0;
        let along = (along - 0.5) * long;
        let across = across * wide / 2.0;
        room.center() + if is_tall { Point::new(across, -along) } else { Point::new(along, across) }
    };
    (0..ROAD_POINTS).map(point).collect()
}

fn length(road: &[Point]) -> f32 {
    road.windows(2).map(|pair| (pair[1] - pair[0]).length()).sum()
}

/// The indices of `count` points of the road that are evenly far apart, from its start to its end.
fn spread(road: &[Point], count: usize) -> Vec<usize> {
    let step = length(road) / count.saturating_sub(1).max(1) as f32;
    let mut index = 0;
    let mut walked = 0.0;
    let place = |stop: usize| {
        while index + 1 < road.len() && walked < stop as f32 * step {
            walked += (road[index + 1] - road[index]).length();
            index += 1;
        }
        index
    };
    (0..count).map(place).collect()
}
