//! A widget as the pointer and the keyboard know it.

use super::node::{Surface, Tree};
use super::parts::{EARLIER, KEY, TRACK, WAY_BACK};
use super::spot::Spot;
use super::widget::Purpose;
use crate::language::Phrase;
use crate::view::{Kit, Rect};

/// Something on a page that the pointer and the keyboard can be on. Its action is also its identity.
pub struct Control<A> {
    pub action: A,
    pub rect: Rect,
    /// That of its whole tree.
    pub frame: Rect,
    pub handling: Handling,
    /// Tab passes over the other rows of a list, since coming to a row chooses it.
    pub is_tab_stop: bool,
    /// Tab comes to it after all others.
    pub is_way_back: bool,
    /// The index of the area that it scrolls with.
    pub area: Option<usize>,
    pub tip: Option<Phrase>,
    /// Shown under the pointer, if it has no tip.
    pub name: Option<Phrase>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Handling {
    /// It is no widget: its screen draws it, and sees presses on it first.
    Direct,
    /// It can only be pointed at.
    Inert,
    Press,
    /// It acts as soon as the pointer presses it, and is out of the keyboard's way, since it stands for a key.
    Key,
    /// With the part that stands for 0 to 1.
    Slider(Rect),
    /// With the part that steps back.
    Choice(Rect),
}

impl<A> Control<A> {
    /// For something that a screen paints by itself.
    pub fn direct(action: A, rect: Rect) -> Self {
        let handling = Handling::Direct;
        Self {
            action,
            rect,
            frame: rect,
            handling,
            is_tab_stop: true,
            is_way_back: false,
            area: None,
            tip: None,
            name: None,
        }
    }

    /// For the node at `index`. The caller gives it its area.
    pub(super) fn of_widget(tree: &Tree, spots: &[Spot], index: usize, purpose: Purpose<A>) -> Self {
        let node = &tree.nodes[index];
        let part = |tag| (index..node.end).find(|&part| tree.nodes[part].tag == Some(tag)).map(|part| spots[part].rect);
        let handling = match (part(TRACK), part(EARLIER)) {
            _ if !purpose.is_usable => Handling::Inert,
            _ if node.tag == Some(KEY) => Handling::Key,
            (Some(track), _) => Handling::Slider(Kit::slider_track(track)),
            (_, Some(earlier)) => Handling::Choice(earlier),
            _ => Handling::Press,
        };
        Self {
            frame: spots[0].rect,
            handling,
            is_tab_stop: node.surface != Surface::ListRow { is_selected: false } && handling != Handling::Key,
            is_way_back: node.tag == Some(WAY_BACK),
            tip: purpose.tip,
            name: purpose.name,
            ..Self::direct(purpose.action, spots[index].rect)
        }
    }
}
