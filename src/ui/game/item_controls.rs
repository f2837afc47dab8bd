//! How scripts' items become the controls of a screen.

use crate::engine::{Item, Move, Press};
use crate::platform::Command;
use crate::ui::Page;

/// The keys 1 to 9.
const NUMBERED: usize = 9;

/// Which item of a tree a control is. Those that can be pressed are counted apart, so that the keyboard keeps its
/// place when the text between them changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ItemId {
    Press(usize),
    Tip(usize),
}

impl ItemId {
    /// What pressing it does, if it is enabled.
    pub fn press_in(self, items: &[Item]) -> Option<&Press> {
        let Self::Press(number) = self else { return None };
        Item::all(items).filter_map(Item::press).nth(number).filter(|press| press.enabled)
    }

    /// Those that can be pressed now, in reading order.
    pub fn enabled_in(items: &[Item]) -> impl Iterator<Item = Self> {
        let presses = Item::all(items).filter_map(Item::press).enumerate();
        presses.filter(|(_, press)| press.enabled).map(|(number, _)| Self::Press(number))
    }
}

/// How items become a screen's controls.
pub struct ItemControls<'a, A> {
    pub action: fn(ItemId) -> A,
    /// The moves whose buttons wait for their cells, and are hinted at.
    pub armed: Option<&'a Move>,
    pub hinted: Option<&'a Move>,
}

impl<A: Clone + PartialEq> ItemControls<'_, A> {
    pub fn new(action: fn(ItemId) -> A) -> Self {
        Self { action, armed: None, hinted: None }
    }

    /// Gives the first nine their number keys.
    pub fn number(&self, page: &mut Page<A>, items: &[Item]) {
        for id in ItemId::enabled_in(items) {
            if let ItemId::Press(number @ ..NUMBERED) = id {
                page.shortcut(Command::Button(number as u8 + 1), (self.action)(id));
            }
        }
    }
}
