//! How to play: the controls, and whatever the rules say about their own pieces.

mod charts;
mod controls;
mod keys;

use std::rc::Rc;

use self::charts::cell_of;
pub use self::controls::{Controls, InputDevice};
use crate::app::mode::Mode;
use crate::app::screen::{Navigation, Screen};
use crate::app::shell::Shell;
use crate::board::{Board, KindId, KindSet};
use crate::language::{Phrase, tr};
use crate::platform::Command;
use crate::ui::Page;
use crate::ui::widgets::*;
use crate::view::Symbol;
use crate::view::palette::{GOLD, PALE_GOLD};

/// A swap, before and after: the indices of gems, and of the cells that are ringed.
const EXAMPLE: [([usize; 6], [usize; 2]); 2] = [([0, 0, 1, 2, 1, 0], [2, 5]), ([0, 0, 0, 2, 1, 1], [0, 2])];
const GEMS_IN_THE_EXAMPLE: usize = 3;

// In units.
const WIDTH: f32 = 890.0;
const HEIGHT_WHEN_WIDE: f32 = 490.0;
const HEIGHT_WHEN_TALL: f32 = 600.0;

pub struct Help {
    /// It is about the first, and its charts have what the others add.
    modes: Vec<Rc<Mode>>,
    controls: Controls,
    kinds_in_view: KindSet,
    tab: HelpTab,
}

#[derive(Clone, Copy, PartialEq)]
pub enum HelpTab {
    Playing,
    Pieces,
    Combos,
    Keys,
    Pad,
}

#[derive(Clone, Copy, PartialEq)]
pub enum HelpAction {
    Show(HelpTab),
    Back,
}

impl Help {
    /// There must be a mode. They must all be drawn with the pictures of the first.
    pub fn about(modes: Vec<Rc<Mode>>) -> Self {
        let controls = Controls::at_the_start(&modes[0].rules);
        Self { modes, controls, kinds_in_view: KindSet::default(), tab: HelpTab::Playing }
    }

    pub fn on_a_board(mode: &Rc<Mode>, board: &Board, controls: Controls) -> Self {
        let kinds = (0..=u8::MAX).map(KindId).take(mode.rules.kinds.len());
        let kinds_in_view = kinds.filter(|&kind| board.count(kind) > 0).collect();
        Self { modes: vec![mode.clone()], controls, kinds_in_view, tab: HelpTab::Playing }
    }

    fn playing(&self, by_pad: bool) -> Vec<Widget<HelpAction>> {
        let rules = &self.modes[0].rules;
        let how = |device: InputDevice| (device.name(), self.controls.in_words(device));
        let parts = [
            (Phrase::from(&rules.title), Phrase::from(&rules.description)),
            how(if by_pad { InputDevice::Pad } else { InputDevice::Mouse }),
            how(InputDevice::Keyboard),
            (tr!("Saving"), tr!("Leave whenever you like: the game waits for you.")),
        ];
        let part = |(name, text)| {
            let name = strong(name, MEDIUM).colored(PALE_GOLD).left().width(130.0).narrowest(130.0);
            row([name, body(text, MEDIUM).left().growing()]).in_well().padded(18.0, 8.0).height(72.0)
        };
        let has_example = self.controls.only_swap_squares() && rules.gems.len() >= GEMS_IN_THE_EXAMPLE;
        let parts = parts.into_iter().filter(|(_, text)| !text.is_empty()).map(part);
        has_example.then(|| self.example()).into_iter().chain(parts).collect()
    }

    /// A swap before and after, with the game's own gems.
    fn example(&self) -> Widget<HelpAction> {
        let rules = &self.modes[0].rules;
        let cells = |gems: [usize; 6]| gems.map(|gem| cell_of(rules, KindId::GEM, gem)).to_vec();
        let [before, after] = EXAMPLE.map(|(gems, corners)| small_board(cells(gems), 3, rules, 72.0).ringing(corners));
        row([before, symbol(Symbol::Right, 48.0, GOLD), after]).padded(0.0, 10.0).gap(20.0)
    }
}

impl Screen for Help {
    type Action = HelpAction;

    fn name(&self) -> Phrase {
        tr!("Help")
    }

    fn page(&mut self, page: &mut Page<HelpAction>, shell: &Shell) {
        shell.backdrop(page);
        let mut parts = vec![
            (HelpTab::Playing, tr!("How to play"), "playing", self.playing(shell.by_pad)),
            (HelpTab::Pieces, tr!("Pieces"), "pieces", charts::pieces(&self.modes, &self.kinds_in_view)),
            (HelpTab::Combos, tr!("Combos"), "combos", charts::combos(&self.modes)),
            (HelpTab::Keys, tr!("Keys"), "keys", keys::of_the_keyboard()),
            (HelpTab::Pad, InputDevice::Pad.name(), "pad", keys::of_a_pad()),
        ];
        parts.retain(|(.., lines)| !lines.is_empty());
        let tabs = row(parts
            .iter()
            .map(|(tab, label, ..)| button(label.clone(), HelpAction::Show(*tab)).primary(*tab == self.tab)));
        let (.., name, lines) = parts.swap_remove(parts.iter().position(|(tab, ..)| *tab == self.tab).unwrap_or(0));
        let content = list(name, lines);
        let content = content.height(if page.is_tall() { HEIGHT_WHEN_TALL } else { HEIGHT_WHEN_WIDE });
        page.show(dialog(self.name(), [tabs, content, way_back(HelpAction::Back)]).width(WIDTH));
        page.suggest(HelpAction::Show(self.tab));
        page.shortcut(Command::Back, HelpAction::Back);
        page.shortcut(Command::Help, HelpAction::Back);
    }

    fn point_at(&mut self, action: &HelpAction) {
        if let HelpAction::Show(tab) = action {
            self.tab = *tab;
        }
    }

    fn act(&mut self, action: HelpAction, _: &mut Shell) -> Navigation {
        self.point_at(&action);
        if action == HelpAction::Back { Navigation::Back } else { Navigation::Stay }
    }
}
