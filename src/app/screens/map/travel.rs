//! The token: where it stands, and its trip after a win. This is a part of [`Map`].

use super::route::Route;
use super::scenery::{self, PlayerToken};
use super::trip::{Leg, Trip};
use super::{Map, MapAction};
use crate::app::mode::GAME_ICON;
use crate::app::screens::celebration::{self, CONFETTI_SECONDS};
use crate::app::shell::Shell;
use crate::language::tr;
use crate::ui::Page;
use crate::ui::widgets::*;
use crate::view::ease;
use crate::view::palette::PALE_GOLD;

const HOPS_IN_A_LEG: f32 = 3.0;
/// In units.
const HOP_HEIGHT: f32 = 16.0;
/// The share of a leg in which the token shrinks away, or grows.
const VANISHING: f32 = 0.35;

impl Map {
    /// Sends the token on its way, if a level of this mode has just been won.
    pub(super) fn set_out(&mut self, shell: &mut Shell) {
        let first_win =
            shell.first_win.take().filter(|(mode, won)| *mode == self.mode.key && won + 1 < self.levels().len());
        self.trip = first_win.map(|(_, won)| {
            let chapter = &self.levels()[won + 1].chapter;
            let opens_chapter = !chapter.is_empty() && *chapter != self.levels()[won].chapter;
            Trip::new(won, self.page_of(won) != self.page_of(won + 1), opens_chapter)
        });
        if let Some(trip) = &self.trip {
            self.next = Some(trip.won + 1);
            self.page = self.page_of(trip.won);
        }
    }

    /// Returns whether the token was on its way.
    pub(super) fn travel(&mut self, seconds: f32, shell: &mut Shell) -> bool {
        let Some(trip) = &mut self.trip else { return false };
        match trip.advance(seconds) {
            Some(Leg::Announcing) => shell.sounds.play("won"),
            Some(Leg::Arrived) => shell.sounds.play("star"),
            _ => {}
        }
        let in_view = trip.level_in_view();
        self.trip.take_if(|trip| trip.leg().is_none());
        self.page = self.page_of(in_view);
        true
    }

    pub(super) fn skip_trip(&mut self) {
        if let Some(trip) = self.trip.take() {
            self.page = self.page_of(trip.won + 1);
        }
    }

    /// A level looks locked until the token gets there.
    pub(super) fn awaits_token(&self, level: usize) -> bool {
        self.trip.as_ref().is_some_and(|trip| trip.won + 1 == level && trip.leg() != Some(Leg::Arrived))
    }

    pub(super) fn token(&self, page: &mut Page<MapAction>, shell: &Shell, route: &Route, unit: f32) {
        let shown = &self.pages[self.page];
        let on_page = |level: usize| shown.contains(&level).then(|| level - shown.start);
        let is_calm = shell.store.settings().reduced_motion;
        let (leg, progress) = self.trip.as_ref().map_or((None, 1.0), |trip| (trip.leg(), trip.progress()));
        let from = self.trip.as_ref().and_then(|trip| on_page(trip.won));
        let to = self.next.and_then(on_page);
        let (share, scale) = match leg {
            Some(Leg::Announcing) => return self.announce_chapter(page, progress, is_calm),
            None if to.is_none() => return,
            Some(Leg::Waiting) => (0.0, 1.0),
            Some(Leg::Leaving) if is_calm => (0.0, 1.0),
            _ if is_calm => (1.0, 1.0),
            Some(Leg::Walking) => (progress, 1.0),
            Some(Leg::Leaving) => (progress, ease::smooth((1.0 - progress) / VANISHING)),
            Some(Leg::Entering) => (progress, ease::smooth(progress / VANISHING)),
            Some(Leg::Arrived) | None => (1.0, 1.0),
        };
        let token = PlayerToken {
            picture: self.mode.rules.icon.as_deref().unwrap_or(GAME_ICON),
            place: route.between(from, to, ease::smooth(share)),
            hop: HOP_HEIGHT * ease::arch((share * HOPS_IN_A_LEG).fract()),
            scale,
        };
        page.describe(&tr!("You are here"), token.head(unit));
        page.paint(|canvas, kit| {
            if leg == Some(Leg::Arrived) && !is_calm {
                scenery::unlocking(canvas, token.place, progress, unit);
            }
            token.paint(canvas, kit, unit);
        });
    }

    fn announce_chapter(&self, page: &mut Page<MapAction>, progress: f32, is_calm: bool) {
        let unit = page.unit;
        if !is_calm {
            page.paint(|canvas, _| celebration::confetti(canvas, progress * CONFETTI_SECONDS, unit));
        }
        let shown = &self.pages[self.page];
        let words = [
            strong(tr!("New chapter unlocked"), LARGER).colored(PALE_GOLD),
            heading(&self.levels()[shown.start].chapter, 64.0),
        ];
        page.show(panel(PanelColors::USUAL, words).padded(56.0, 28.0).gap(0.0).widths(520.0, 900.0));
    }
}
