//! A mode's levels along a road, one chapter at a time.
//!
//! `trail` and `travel` are the other parts of [`Map`].

mod route;
mod scenery;
mod trail;
mod travel;
mod trip;

use std::ops::Range;
use std::rc::Rc;

use self::route::Route;
use self::scenery::{LevelDisc, STOP};
use self::trip::Trip;
use super::menu_page::MenuPage;
use super::scouting::open_level;
use crate::app::mode::{Mode, Skin};
use crate::app::screen::{Navigation, Screen};
use crate::app::shell::Shell;
use crate::language::{Phrase, tr};
use crate::platform::{Command, Input};
use crate::rules::{Chapter, Level, ScreenId};
use crate::store::LevelProgress;
use crate::ui::Page;
use crate::ui::widgets::*;
use crate::view::{ControlState, Point, Rect, Symbol};

/// A longer chapter takes several pages, unless it has a road of its own.
const MOST_ON_A_PAGE: usize = 12;
/// Levels that lie close together shrink, down to this share of their size.
const SMALLEST_STOP: f32 = 0.45;

// In units.
const HEADER_HEIGHT: f32 = 94.0;
const PAGES_HEIGHT: f32 = 77.0;
const FOOTER_HEIGHT: f32 = 80.0;
/// From the middle of a level to the header, the footer and the window's sides: on a wave, and on a picture.
const WAVE_MARGIN: Point = Point::new(74.0, 82.0);
const PICTURE_MARGIN: Point = Point::new(36.0, 50.0);

pub struct Map {
    mode: Rc<Mode>,
    /// By their places. Those of an endless chapter are stand-ins, for as far as the player has come.
    levels: Vec<Level>,
    pages: Vec<Range<usize>>,
    page: usize,
    /// The level that is next to play, when the map was last shown.
    next: Option<usize>,
    /// The level of the mode's saved game.
    saved: Option<usize>,
    trip: Option<Trip>,
    /// It is shown only for the token's trip, and then gives way to the next level.
    is_in_passing: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum MapAction {
    Level(usize),
    Page(ScreenId),
    Earlier,
    Later,
    Back,
}

impl Map {
    /// The mode must have levels.
    pub fn new(mode: Rc<Mode>) -> Self {
        let mut pages = Vec::new();
        let mut start = 0;
        let levels = mode.rules.declared_levels().to_vec();
        for chapter in levels.chunk_by(|a, b| a.chapter == b.chapter) {
            let is_drawn = is_drawn(mode.rules.chapter_of(&chapter[0]), chapter);
            let parts = if is_drawn { 1 } else { chapter.len().div_ceil(MOST_ON_A_PAGE) };
            let per_page = chapter.len().div_ceil(parts);
            for part in chapter.chunks(per_page) {
                pages.push(start..start + part.len());
                start += part.len();
            }
        }
        Self { mode, levels, pages, page: 0, next: None, saved: None, trip: None, is_in_passing: false }
    }

    /// For the way from a level that has just been won to the next.
    pub fn in_passing(mode: Rc<Mode>) -> Self {
        Self { is_in_passing: true, ..Self::new(mode) }
    }

    fn page_of(&self, level: usize) -> usize {
        self.pages.iter().position(|page| page.contains(&level)).unwrap_or(0)
    }

    fn levels(&self) -> &[Level] {
        &self.levels
    }

    fn progress(&self, level: usize, shell: &Shell) -> LevelProgress {
        shell.store.progress(&self.mode.key, &self.levels()[level].id)
    }

    /// Winning a level opens the next.
    fn is_open(&self, level: usize, shell: &Shell) -> bool {
        let is_won = |level| self.progress(level, shell).won;
        level == 0 || is_won(level) || is_won(level - 1) || self.saved == Some(level)
    }

    /// The one whose picture and road the page has.
    fn chapter(&self) -> Option<&Chapter> {
        let (rules, start) = (&self.mode.rules, self.pages[self.page].start);
        let own = rules.chapter_of(&self.levels()[start]);
        let revisited = rules.step_at(start).and_then(|step| rules.chapter_of(rules.revisited(step)?));
        own.filter(|own| own.art.is_some()).or(revisited).or(own)
    }

    fn header(&self, shell: &Shell) -> Widget<MapAction> {
        let start = self.pages[self.page].start;
        let title = Phrase::from(&self.mode.rules.title);
        let chapter = &self.levels()[start].chapter;
        let names = if chapter.is_empty() {
            vec![heading(title, TITLE)]
        } else {
            let number = self.levels()[..=start].chunk_by(|a, b| a.chapter == b.chapter).count();
            let above = Phrase::joined("  ·  ", [title, tr!("Chapter {number}", number = number)]);
            vec![muted(above, SMALL).fitting(TextFit::Squeezes), heading(chapter, SUBTITLE)]
        };
        let most: usize = self.levels().iter().map(|level| level.setup.stars.len().max(1)).sum();
        let stars = tr!("{have} / {need}", have = shell.store.stars(&self.mode.key), need = most);
        let tally =
            panel(PanelColors::USUAL, [row([star(true, 34.0), strong(stars, MEDIUM)]).gap(6.0)]).padded(14.0, 10.0);
        let plate = panel(PanelColors::USUAL, names).padded(16.0, 6.0).gap(-4.0).widths(480.0, 700.0);
        let left = row([column([back_button(MapAction::Back)]), space()]).gap(0.0).share(1.0);
        row([left, plate, row([space(), column([tally])]).gap(0.0).share(1.0)])
    }

    fn footer(&self, shell: &Shell, pointed: Option<usize>) -> Widget<MapAction> {
        let lines = match pointed {
            None => vec![muted(tr!("Win the earlier levels to get here"), MEDIUM)],
            Some(level) => vec![strong(self.mode.level_name(level), LARGER), muted(self.standing(level, shell), SMALL)],
        };
        let plate = panel(PanelColors::USUAL, lines).padded(20.0, 6.0).gap(0.0).width(620.0);
        let turn = |symbol, name, action, is_possible: bool| {
            let button = symbol_button(symbol, name, action).disabled(!is_possible).width(68.0).narrowest(68.0);
            (self.pages.len() > 1).then(|| column([button.height(68.0)]))
        };
        let earlier = turn(Symbol::Left, tr!("Previous chapter"), MapAction::Earlier, self.page > 0);
        let later = turn(Symbol::Right, tr!("Next chapter"), MapAction::Later, self.page + 1 < self.pages.len());
        row(earlier).with([plate]).with(later).gap(16.0)
    }

    fn standing(&self, level: usize, shell: &Shell) -> Phrase {
        match self.progress(level, shell) {
            _ if self.saved == Some(level) => tr!("In progress"),
            LevelProgress { won: true, best: best @ 1.., .. } => tr!("Best {score}", score = best),
            LevelProgress { won: true, .. } => tr!("Won"),
            LevelProgress { won: false, .. } => tr!("Not yet won"),
        }
    }

    /// Paints the chapter's picture, and returns where its road and its levels lie in `room`.
    fn route(&self, page: &mut Page<MapAction>, shell: &Shell, room: Rect) -> Route {
        let unit = page.unit;
        let levels = &self.levels()[self.pages[self.page].clone()];
        let art = self.chapter().and_then(|chapter| chapter.art.as_deref());
        if !is_drawn(self.chapter(), levels) {
            let room = room.pad(WAVE_MARGIN.x * unit, WAVE_MARGIN.y * unit);
            page.paint(|canvas, kit| kit.backdrop(canvas, art.or(shell.backdrop_path())));
            return Route::winding(page.window, room, self.page, levels.len(), unit);
        }
        let art = art.or(shell.backdrop_path());
        let shape = art.and_then(|path| page.shape_of(path)).unwrap_or(page.window.w / page.window.h);
        let places: Vec<_> = levels.iter().map(|level| level.at).collect();
        let room = room.pad(PICTURE_MARGIN.x * unit, PICTURE_MARGIN.y * unit);
        let route = Route::drawn(page.window, room, shape, self.chapter(), &places);
        page.paint(|canvas, kit| {
            kit.backdrop(canvas, art);
            if let Some(path) = art {
                scenery::picture(canvas, kit, path, route.picture, unit);
            }
        });
        route
    }

    fn stop(&self, page: &mut Page<MapAction>, shell: &Shell, level: usize, center: Point, unit: f32) {
        let progress = self.progress(level, shell);
        let is_open = self.is_open(level, shell);
        let looks_open = is_open && !self.awaits_token(level);
        let rect = Rect::around(center, STOP * unit, STOP * unit);
        let stop = LevelDisc {
            center,
            unit,
            is_open: looks_open,
            is_next: looks_open && self.next == Some(level) && (!progress.won || self.saved == Some(level)),
            stars: progress.won.then(|| (progress.stars as usize, self.levels()[level].setup.stars.len().max(1))),
            state: if is_open { page.control(rect, MapAction::Level(level)) } else { ControlState::default() },
        };
        page.paint(|canvas, kit| stop.paint(canvas, kit));
        let (place, style) = stop.lettering();
        page.write(&Phrase::from(level + 1), place, style);
    }
}

/// Whether the scripts say where these levels of one chapter lie.
fn is_drawn(chapter: Option<&Chapter>, levels: &[Level]) -> bool {
    let has_road = chapter.is_some_and(|chapter| !chapter.road.is_empty());
    has_road || levels.iter().any(|level| level.at.is_some())
}

impl Screen for Map {
    type Action = MapAction;

    fn name(&self) -> Phrase {
        tr!("{game} map {page}/{pages}", game = &self.mode.rules.title, page = self.page + 1, pages = self.pages.len())
    }

    fn skin(&self) -> Option<Skin> {
        Some(Skin { mode: self.mode.clone(), theme: self.levels()[self.pages[self.page].start].setup.theme })
    }

    fn keeps_focus(&self) -> bool {
        false
    }

    fn enter(&mut self, shell: &mut Shell) {
        // Levels may have been edited during a game.
        if let Ok(mode) = self.mode.reloaded(&mut shell.store)
            && !mode.rules.levels.is_empty()
        {
            *self = Self { page: self.page, next: self.next, is_in_passing: self.is_in_passing, ..Self::new(mode) };
        }
        let saved = shell.store.saved_games().into_iter().find(|saved| saved.rules == self.mode.key);
        self.saved = saved.and_then(|saved| self.mode.rules.place_of(&saved.level?));
        self.extend_trail(shell);
        self.page = self.page.min(self.pages.len() - 1);
        let unwon = (0..self.levels().len()).find(|&level| !self.progress(level, shell).won);
        let next = self.saved.or(unwon).unwrap_or(self.levels().len() - 1);
        if self.next.replace(next) != Some(next) {
            self.page = self.page_of(next);
        }
        self.set_out(shell);
        if let Some(next) = self.next.filter(|&next| self.saved != Some(next)) {
            shell.scout.send(&self.mode, next);
        }
    }

    fn tick(&mut self, seconds: f32, shell: &mut Shell) -> bool {
        self.travel(seconds, shell)
    }

    /// A click or a key ends the trip. It does no more where that changes what lies under it.
    fn input(&mut self, input: Input, _: Option<&MapAction>, _: &mut Shell) -> bool {
        if self.trip.is_none() || !matches!(input, Input::Press(_) | Input::Command(_)) {
            return false;
        }
        let page = self.page;
        self.skip_trip();
        input != Input::Command(Command::Back) && (self.is_in_passing || self.page != page)
    }

    fn onward(&mut self, shell: &mut Shell) -> Navigation {
        let Some(next) = self.next.filter(|_| self.is_in_passing && self.trip.is_none()) else {
            return Navigation::Stay;
        };
        open_level(&self.mode, next, shell).instead()
    }

    fn page(&mut self, page: &mut Page<MapAction>, shell: &Shell) {
        let shown = self.pages[self.page].clone();
        let mut room = page.room();
        let header = room.cut_top(HEADER_HEIGHT * page.unit);
        let footer = room.cut_bottom(FOOTER_HEIGHT * page.unit);
        let buttons: Vec<_> =
            MenuPage::buttons(&self.mode, MapAction::Page).map(|page| page.widths(180.0, 240.0)).collect();
        let for_buttons = (!buttons.is_empty()).then(|| room.cut_top(PAGES_HEIGHT * page.unit));
        let route = self.route(page, shell, room);
        let unit = (route.spacing() / (1.1 * STOP)).clamp(SMALLEST_STOP * page.unit, page.unit);
        let reached = shown
            .clone()
            .take_while(|&level| self.is_open(level, shell) && !self.awaits_token(level))
            .count()
            .checked_sub(1);
        page.paint(|canvas, _| scenery::road(canvas, &route, reached, unit));
        for (level, &center) in shown.clone().zip(&route.stops) {
            self.stop(page, shell, level, center, unit);
        }

        let won = self.trip.as_ref().map(|trip| trip.won);
        let suggested = self.next.into_iter().chain(won).find(|level| shown.contains(level)).unwrap_or(shown.start);
        let suggested = Some(suggested).filter(|&level| self.is_open(level, shell));
        let pointed = if let Some(&MapAction::Level(level)) = page.attended() { Some(level) } else { suggested };
        page.fill("footer", footer, self.footer(shell, pointed));
        if let Some(strip) = for_buttons {
            page.fill("pages", strip, column([scroll("pages", [flow(buttons)])]).padded(12.0, 10.0));
        }
        page.fill("header", header, self.header(shell));
        self.token(page, shell, &route, unit);
        if self.trip.is_some() && self.is_in_passing {
            page.withdraw_controls();
        }
        page.suggest(suggested.map_or(MapAction::Earlier, MapAction::Level));
        page.shortcut(Command::Back, MapAction::Back);
        if self.page > 0 {
            page.shortcut(Command::PreviousPage, MapAction::Earlier);
        }
        if self.page + 1 < self.pages.len() {
            page.shortcut(Command::NextPage, MapAction::Later);
        }
    }

    fn act(&mut self, action: MapAction, shell: &mut Shell) -> Navigation {
        match action {
            MapAction::Level(level) => return open_level(&self.mode, level, shell),
            MapAction::Page(id) => return Navigation::open(MenuPage::new(&self.mode, id)),
            MapAction::Earlier => self.page -= 1,
            MapAction::Later => self.page += 1,
            MapAction::Back => return Navigation::Back,
        }
        Navigation::Stay
    }
}
