//! The badges of every mod: those that the player has earned, and those that are still to come.

use std::collections::{HashMap, VecDeque};
use std::rc::Rc;

use crate::app::mode::Mode;
use crate::app::screen::{Navigation, Screen};
use crate::app::shell::Shell;
use crate::files;
use crate::language::{Phrase, tr};
use crate::platform::Command;
use crate::rules::Badge;
use crate::ui::Page;
use crate::ui::game::fraction;
use crate::ui::widgets::*;
use crate::view::palette::{GOLD, PALE_GOLD};
use crate::view::share;

const PLAIN_ART: &str = "icons/star.svg";
const PICTURES_IN_A_FRAME: usize = 4;

#[derive(Default)]
pub struct Badges {
    /// The specs of the mods that are yet to be looked at. They load one a frame, so that the screen comes at once.
    unread: VecDeque<Vec<String>>,
    /// Those that have badges, each with its emblem.
    modes: Vec<(Rc<Mode>, Option<Artwork>)>,
    chosen: usize,
    /// The chosen mod's pictures, by their path.
    art: HashMap<String, Option<Artwork>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum BadgesAction {
    Choose(usize),
    /// It does nothing, but the keyboard scrolls to it.
    Badge(usize),
    Back,
}

impl Badges {
    pub fn new(shell: &Shell) -> Self {
        let listed = [files::shipped_mods(), files::installed_mods(), files::examples()].into_iter().flatten();
        let played_by_path = Some(shell.store.settings().last_mods.clone()).filter(|specs| !specs.is_empty());
        Self { unread: listed.map(|listed| vec![listed.spec]).chain(played_by_path).collect(), ..Self::default() }
    }

    /// A mod that does not load shows its error under Mods.
    fn read_next_mod(&mut self) -> bool {
        let Some(specs) = self.unread.pop_front() else { return false };
        let is_new = |mode: &Rc<Mode>| self.modes.iter().all(|(known, _)| known.id != mode.id);
        if let Some(mode) = Mode::load(&specs).ok().filter(|mode| !mode.rules.badges.is_empty() && is_new(mode)) {
            self.modes.push((mode.clone(), mode.emblem()));
        }
        true
    }

    fn draw_next_picture(&mut self) -> bool {
        let Some((mode, _)) = self.modes.get(self.chosen) else { return false };
        let mut paths = mode.rules.badges.iter().filter_map(|badge| badge.art.as_ref());
        let Some(path) = paths.find(|path| !self.art.contains_key(*path)) else { return false };
        self.art.insert(path.clone(), mode.artwork(path));
        true
    }

    fn row(&self, index: usize, shell: &Shell) -> Widget<BadgesAction> {
        let (mode, emblem) = &self.modes[index];
        let emblem = artwork(emblem.clone().unwrap_or_else(|| Artwork::File("icons/mods.svg".into())), 42.0);
        let [earned, all] = tally(mode, shell);
        let parts = [emblem, strong(&mode.rules.title, MEDIUM).left().growing(), muted(fraction(earned, all), MEDIUM)];
        list_row(parts, index == self.chosen, BadgesAction::Choose(index))
    }

    fn details(&self, mode: &Mode, shell: &Shell) -> Vec<Widget<BadgesAction>> {
        let [earned, all] = tally(mode, shell);
        let card = |(index, badge)| self.card(mode, badge, BadgesAction::Badge(index), shell);
        let cards = column(mode.rules.badges.iter().enumerate().map(card)).gap(10.0).stretchy().settling(Settling::Top);
        vec![heading(&mode.rules.title, SUBTITLE), bar(share(earned as f64, all as f64), GOLD, 14.0), cards]
    }

    fn card(&self, mode: &Mode, badge: &Badge, identity: BadgesAction, shell: &Shell) -> Widget<BadgesAction> {
        let earned = shell.store.badge(&mode.id, &badge.name);
        let art = badge.art.as_ref().and_then(|path| self.art.get(path)?.clone());
        let art = artwork(art.unwrap_or_else(|| Artwork::File(PLAIN_ART.into())), 68.0).narrowest(68.0);
        let date = earned.map(|date| body(Phrase::verbatim(date.to_string()), SMALL).colored(PALE_GOLD));
        let title = row([strong(&badge.title, MEDIUM).left().growing()]).with(date);
        let description = (!badge.description.is_empty()).then(|| body(&badge.description, SMALL).left());
        let words = column([title]).with(description).gap(0.0).growing();
        let card = card(None, [row([art, words])]).padded(12.0, 8.0);
        card.on(identity).disabled(earned.is_none()).readable(identity, None)
    }
}

/// How many of a mod's badges have been earned, and how many it has.
fn tally(mode: &Mode, shell: &Shell) -> [i64; 2] {
    let badges = &mode.rules.badges;
    let earned = badges.iter().filter(|badge| shell.store.badge(&mode.id, &badge.name).is_some());
    [earned.count() as i64, badges.len() as i64]
}

impl Screen for Badges {
    type Action = BadgesAction;

    fn name(&self) -> Phrase {
        tr!("Badges")
    }

    fn tick(&mut self, _: f32, _: &mut Shell) -> bool {
        let drawn = (0..PICTURES_IN_A_FRAME).take_while(|_| self.draw_next_picture()).count();
        drawn > 0 || self.read_next_mod()
    }

    fn page(&mut self, page: &mut Page<BadgesAction>, shell: &Shell) {
        shell.backdrop(page);
        if self.modes.is_empty() && self.unread.is_empty() {
            let words = body(tr!("No game or mod here has any badges to earn."), LARGE);
            page.show(
                dialog(self.name(), [picture(PLAIN_ART, 130.0), words, way_back(BadgesAction::Back)])
                    .gap(22.0)
                    .width(600.0),
            );
            return page.shortcut(Command::Back, BadgesAction::Back);
        }
        let browser = Browser {
            title: self.name(),
            rows: (0..self.modes.len()).map(|index| self.row(index, shell)).collect(),
            details: self.modes.get(self.chosen).map(|(mode, _)| self.details(mode, shell)).unwrap_or_default(),
            buttons: Vec::new(),
            back: BadgesAction::Back,
        };
        browser.show(page);
        page.suggest(BadgesAction::Choose(self.chosen));
    }

    fn point_at(&mut self, action: &BadgesAction) {
        if let BadgesAction::Choose(index) = *action
            && index != self.chosen
        {
            self.chosen = index;
            self.art.clear();
        }
    }

    fn act(&mut self, action: BadgesAction, _: &mut Shell) -> Navigation {
        self.point_at(&action);
        if action == BadgesAction::Back { Navigation::Back } else { Navigation::Stay }
    }
}
