//! How to play: the controls, and whatever the rules say about their own pieces.

mod charts;

use std::rc::Rc;

use self::charts::cell_of;
use crate::app::mode::Mode;
use crate::app::screen::{Navigation, Screen};
use crate::app::shell::Shell;
use crate::board::{Board, Direction, KindId, KindSet, Tiling};
use crate::language::{Phrase, tr};
use crate::platform::Command;
use crate::rules::{GameKey, Gesture, KeyBinding};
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
    /// Of the board that it is about.
    tiling: Tiling,
    kinds_in_view: KindSet,
    tab: HelpTab,
}

#[derive(Clone, Copy, PartialEq)]
pub enum HelpTab {
    Playing,
    Pieces,
    Combos,
    Keys,
}

#[derive(Clone, Copy, PartialEq)]
pub enum HelpAction {
    Show(HelpTab),
    Back,
}

impl Help {
    /// There must be a mode. They must all be drawn with the pictures of the first.
    pub fn about(modes: Vec<Rc<Mode>>) -> Self {
        let rules = &modes[0].rules;
        let tiling = rules.setup_of((!rules.levels.is_empty()).then_some(0)).layout.tiling;
        Self { modes, tiling, kinds_in_view: KindSet::default(), tab: HelpTab::Playing }
    }

    pub fn on_a_board(mode: &Rc<Mode>, board: &Board) -> Self {
        let kinds = (0..=u8::MAX).map(KindId).take(mode.rules.kinds.len());
        let kinds_in_view = kinds.filter(|&kind| board.count(kind) > 0).collect();
        Self { modes: vec![mode.clone()], tiling: board.tiling(), kinds_in_view, tab: HelpTab::Playing }
    }

    fn playing(&self) -> Vec<Widget<HelpAction>> {
        let rules = &self.modes[0].rules;
        let is_used = |gesture: &Gesture| rules.moves.iter().any(|rule| !rule.armed && rule.gesture == *gesture);
        let mut gestures: Vec<Gesture> =
            Gesture::ALL.into_iter().filter(|gesture| *gesture != Gesture::None).filter(is_used).collect();
        if gestures.is_empty() {
            gestures.push(Gesture::None);
        }
        let has_slants = |gesture: Gesture| {
            !self.tiling.is_square() || rules.moves.iter().any(|rule| rule.gesture == gesture && rule.diagonal)
        };
        let (mouse, mut keyboard): (Vec<_>, Vec<_>) =
            gestures.iter().map(|&gesture| instructions(gesture, has_slants(gesture))).unzip();
        if !rules.keys.is_empty() {
            keyboard.retain(|_| gestures != [Gesture::None]);
            keyboard.push(bound_keys(&rules.keys));
        }
        let parts = [
            (Phrase::from(&rules.title), Phrase::from(&rules.description)),
            (tr!("Mouse"), Phrase::joined("\n", mouse)),
            (tr!("Keyboard"), Phrase::joined("\n", keyboard)),
            (tr!("Saving"), tr!("Leave whenever you like: the game waits for you.")),
        ];
        let part = |(name, text)| {
            let name = strong(name, MEDIUM).colored(PALE_GOLD).left().width(130.0).narrowest(130.0);
            row([name, body(text, MEDIUM).left().growing()]).in_well().padded(18.0, 8.0).height(72.0)
        };
        let has_example =
            gestures == [Gesture::Swap] && self.tiling.is_square() && rules.gems.len() >= GEMS_IN_THE_EXAMPLE;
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

/// How to make a gesture with the mouse, and with the keyboard. Four arrows cannot name a neighbor that lies on a
/// slant.
fn instructions(gesture: Gesture, has_slants: bool) -> (Phrase, Phrase) {
    match gesture {
        Gesture::Swap => (
            tr!("Drag a piece onto its neighbor, or click one and then the other."),
            match has_slants {
                true => tr!("Move with the arrows, and press Space on a piece and then on its neighbor."),
                false => tr!("Move with the arrows, take a piece with Space, and swap it with an arrow."),
            },
        ),
        Gesture::Tap => (tr!("Click a piece."), tr!("Move with the arrows, and press Space.")),
        Gesture::Path => (
            tr!("Drag through the pieces, or click each in turn and the last one again."),
            tr!("Press Space on each piece in turn, and on the last one again."),
        ),
        Gesture::Swipe => (tr!("Swipe anywhere."), tr!("Press an arrow.")),
        Gesture::Drag => (
            tr!("Drag a piece along its row or its column."),
            tr!("Press Space to take a piece, move it with the arrows, and press Space again."),
        ),
        Gesture::Corner => (
            tr!("Click a corner to turn the pieces around it. The right button turns them back."),
            tr!("Move with the arrows, and press Space, or X to turn the other way."),
        ),
        Gesture::None => {
            (tr!("Click the buttons beside the board."), tr!("Press Tab and Enter, or a button's number."))
        }
    }
}

/// What the keys do that a game binds to moves.
fn bound_keys(bindings: &[KeyBinding]) -> Phrase {
    let line = |binding: &KeyBinding| match binding.key {
        GameKey::Arrow(Direction::Left) => tr!("Left arrow: {action}", action = binding.name()),
        GameKey::Arrow(Direction::Right) => tr!("Right arrow: {action}", action = binding.name()),
        GameKey::Arrow(Direction::Up) => tr!("Up arrow: {action}", action = binding.name()),
        GameKey::Arrow(_) => tr!("Down arrow: {action}", action = binding.name()),
        GameKey::Primary => tr!("Space: {action}", action = binding.name()),
        GameKey::Secondary => tr!("X: {action}", action = binding.name()),
    };
    let is_bare_arrow = |binding: &&KeyBinding| matches!(binding.key, GameKey::Arrow(_)) && binding.label.is_none();
    let (arrows, named): (Vec<_>, Vec<_>) = bindings.iter().partition(is_bare_arrow);
    let steering = (!arrows.is_empty()).then(|| tr!("Steer with the arrows."));
    Phrase::joined("\n", steering.into_iter().chain(named.into_iter().map(line)))
}

fn keys() -> Vec<Widget<HelpAction>> {
    let key = Phrase::verbatim;
    let keys = [
        (tr!("Arrows"), tr!("Move about the board or a menu")),
        (tr!("Enter, Space"), tr!("Take a piece, or press a button")),
        (key("X"), tr!("The other action, in games that have one")),
        (tr!("Escape"), tr!("Let go, pause, or go back")),
        (tr!("Tab"), tr!("Go to the buttons and back")),
        (tr!("Page Up, Page Down"), tr!("Scroll, or turn the map's pages")),
        (tr!("1 to 9"), tr!("Press one of the game's buttons")),
        (key("H"), tr!("Hint")),
        (key("U, Y"), tr!("Undo and redo, where allowed")),
        (key("M"), tr!("Mute")),
        (key("F1"), tr!("Help")),
        (key("F11"), tr!("Fullscreen")),
        (tr!("Ctrl+Q"), tr!("Save and quit")),
        (key("F3"), tr!("Inspector, for modders")),
        (key("F4"), tr!("Stop before each wave")),
        (key("N"), tr!("Play the next wave")),
    ];
    let line = |(key, meaning)| {
        let key = strong(key, MEDIUM).colored(PALE_GOLD).right().share(1.0);
        row([key, body(meaning, MEDIUM).left().share(2.0)]).gap(26.0)
    };
    keys.map(line).into()
}

impl Screen for Help {
    type Action = HelpAction;

    fn name(&self) -> Phrase {
        tr!("Help")
    }

    fn page(&mut self, page: &mut Page<HelpAction>, shell: &Shell) {
        shell.backdrop(page);
        let mut parts = vec![
            (HelpTab::Playing, tr!("How to play"), "playing", self.playing()),
            (HelpTab::Pieces, tr!("Pieces"), "pieces", charts::pieces(&self.modes, &self.kinds_in_view)),
            (HelpTab::Combos, tr!("Combos"), "combos", charts::combos(&self.modes)),
            (HelpTab::Keys, tr!("Keys"), "keys", keys()),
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
