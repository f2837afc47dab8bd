//! The surface on which a screen describes itself.

use super::control::Control;
use super::focus::Focus;
use super::page_controls::PageControls;
use super::spot::spots;
use super::tip::Tip;
use super::tree_cache::TreeCaches;
use super::widget::Widget;
use crate::language::Phrase;
use crate::platform::Command;
use crate::view::palette::INK;
use crate::view::{Canvas, ControlState, Kit, Point, Rect, Style, Tint};

// In units.
const WINDOW_MARGIN: f32 = 16.0;
const TIP_MARGIN: f32 = 4.0;
/// A wider dialog stands in the middle of the window, where it would otherwise hide half of the side panel.
const WIDEST_OVER_A_BOARD: f32 = 700.0;

const DIMMING: f32 = 0.55;

/// What pages are measured and drawn with. One serves a whole window.
pub struct Toolkit {
    pub kit: Kit,
    pub caches: TreeCaches,
}

impl Toolkit {
    pub fn new(kit: Kit) -> Self {
        Self { kit, caches: TreeCaches::default() }
    }
}

#[derive(Clone, Copy)]
enum Anchor<'a> {
    Middle,
    Near(Point),
    Beside(&'a Tip<'a>),
    Fill,
}

/// Where a tree came to lie.
pub struct Placement {
    pub rect: Rect,
    tagged: Vec<(&'static str, Rect)>,
}

impl Placement {
    /// The widgets with this tag, in reading order.
    pub fn tagged(&self, tag: &str) -> impl Iterator<Item = Rect> {
        self.tagged.iter().filter(move |(known, _)| *known == tag).map(|(_, rect)| *rect)
    }
}

pub struct Page<'a, A> {
    pub window: Rect,
    /// The scale of the interface: 1 at 1280×800.
    pub unit: f32,
    /// Where dialogs stand.
    middle: Point,
    toolkit: &'a mut Toolkit,
    /// Absent while only the controls are wanted.
    canvas: Option<&'a mut Canvas>,
    focus: &'a Focus<A>,
    hovered: Option<&'a A>,
    /// Has the keyboard, and is to show it.
    focused: Option<&'a A>,
    offered: PageControls<A>,
    /// All text that is in view, for tests to read.
    #[cfg(test)]
    pub words: Vec<(String, Rect)>,
}

impl<'a, A: Clone + PartialEq> Page<'a, A> {
    pub fn new(window: Rect, focus: &'a Focus<A>, toolkit: &'a mut Toolkit, canvas: Option<&'a mut Canvas>) -> Self {
        Self {
            window,
            unit: Kit::unit(window),
            middle: window.center(),
            toolkit,
            canvas,
            focus,
            hovered: focus.hovered(),
            focused: focus.focused().filter(|_| focus.by_keyboard),
            offered: PageControls::default(),
            #[cfg(test)]
            words: Vec::new(),
        }
    }

    /// The controls, shortcuts and suggestion that were described.
    pub fn finish(self) -> PageControls<A> {
        self.offered
    }

    pub fn is_tall(&self) -> bool {
        self.window.h > self.window.w
    }

    /// Describes a part of the page as if the window were only its top `height` pixels.
    pub fn above(&mut self, height: f32, describe: impl FnOnce(&mut Self)) {
        let whole = self.window;
        self.resize(Rect { h: height, ..whole });
        describe(self);
        self.resize(whole);
    }

    fn resize(&mut self, window: Rect) {
        self.window = window;
        self.unit = Kit::unit(window);
        self.middle = window.center();
    }

    /// The window, less a margin.
    pub fn room(&self) -> Rect {
        self.window.inset(WINDOW_MARGIN * self.unit)
    }

    /// The control that the player last pointed at, with the pointer or with the keyboard.
    pub fn attended(&self) -> Option<&'a A> {
        self.focus.attended()
    }

    /// Shows a tree in the middle of the window, or over the subject of [`Self::dim`].
    pub fn show(&mut self, widget: Widget<A>) -> Placement {
        self.add("dialog", self.room(), Anchor::Middle, widget)
    }

    /// Shows a tree at its own size, as near to `center` as `room` allows. Each tree of a page has its own name.
    pub fn place(&mut self, name: &'static str, room: Rect, center: Point, widget: Widget<A>) -> Placement {
        self.add(name, room, Anchor::Near(center), widget)
    }

    /// Shows a tree, stretched to `rect`.
    pub fn fill(&mut self, name: &'static str, rect: Rect, widget: Widget<A>) -> Placement {
        self.add(name, rect, Anchor::Fill, widget)
    }

    /// Darkens all that came before and puts it out of use, for a dialog that lies over `subject`.
    pub fn dim(&mut self, subject: Rect) {
        self.middle = subject.center();
        self.withdraw_controls();
        self.paint(|canvas, _| canvas.fill(canvas.bounds(), INK.alpha(DIMMING)));
    }

    /// Puts all that came before out of use.
    pub fn withdraw_controls(&mut self) {
        self.offered = PageControls::default();
    }

    pub fn shortcut(&mut self, command: Command, action: A) {
        self.offered.shortcuts.push((command, action));
    }

    /// Gives a control the keyboard until the player moves it.
    pub fn suggest(&mut self, action: A) {
        self.offered.suggested = Some(action);
    }

    /// Draws what is no widget, such as the board or a road.
    pub fn paint(&mut self, draw: impl FnOnce(&mut Canvas, &mut Kit)) {
        if let Some(canvas) = &mut self.canvas {
            draw(canvas, &mut self.toolkit.kit);
        }
    }

    /// Draws a picture that is slow to make. A page is described twice, so another thread gets a head start on it.
    pub fn large_picture(&mut self, path: &str, rect: Rect) {
        let kit = &mut self.toolkit.kit;
        match &mut self.canvas {
            Some(canvas) => _ = kit.picture(canvas, path, rect, Tint::NONE),
            None => kit.pictures.prepare([(path, rect.w, rect.h)]),
        }
    }

    /// A picture's width, as a share of its height.
    pub fn shape_of(&mut self, path: &str) -> Option<f32> {
        self.toolkit.kit.pictures.shape(path)
    }

    /// Makes something that the caller paints usable.
    pub fn control(&mut self, rect: Rect, action: A) -> ControlState {
        let state = self.state(&action);
        self.offered.controls.push(Control::direct(action, rect));
        state
    }

    /// Writes one line on something that the caller paints. `style` is in pixels.
    pub fn write(&mut self, text: &Phrase, rect: Rect, style: Style) {
        self.describe(text, rect);
        self.paint(|canvas, kit| {
            let said = kit.say(text);
            kit.fonts.line(canvas, &said, rect, style);
        });
    }

    /// Puts into words, for tests, what the caller paints.
    #[cfg_attr(not(test), expect(unused_variables))]
    pub fn describe(&mut self, text: &Phrase, rect: Rect) {
        #[cfg(test)]
        self.words.push((self.toolkit.kit.say(text), rect));
    }

    /// Shows the tip of what the player points at. It comes last.
    pub fn show_tip(&mut self) {
        if let Some(tip) = self.focus.tip() {
            self.add("tip", self.window.inset(TIP_MARGIN * self.unit), Anchor::Beside(&tip), tip.widget());
        }
    }

    fn state(&self, action: &A) -> ControlState {
        let hovered = self.hovered == Some(action);
        let pressed = hovered && self.focus.pressed() == Some(action);
        ControlState { hovered, pressed, focused: self.focused == Some(action) }
    }

    fn add(&mut self, name: &'static str, room: Rect, anchor: Anchor, widget: Widget<A>) -> Placement {
        let Toolkit { kit, caches } = &mut *self.toolkit;
        let (tree, purposes) = widget.flattened(kit);
        let room_in_units = Point::new(room.w, room.h) * self.unit.max(f32::EPSILON).recip();
        let layout = caches.get(name).lay_out(&tree, kit, room_in_units, matches!(anchor, Anchor::Fill));
        let unit = self.unit * layout.zoom;
        let size = layout.placed[0].rect;
        let center = match anchor {
            Anchor::Near(center) => center,
            Anchor::Beside(tip) => tip.center(size.h * unit, room, self.unit),
            Anchor::Middle if size.w * layout.zoom <= WIDEST_OVER_A_BOARD => self.middle,
            Anchor::Middle | Anchor::Fill => room.center(),
        };
        let rect = Rect::around(center, size.w * unit, size.h * unit).moved_into(room).round();
        let mut spots = spots(&tree, layout, rect, unit, self.window, |area| self.focus.offset_of(area));

        let first_area = self.offered.areas.len();
        let scrolling: Vec<usize> = (0..spots.len()).filter(|&index| spots[index].scroll.is_some()).collect();
        self.offered.areas.extend(spots.iter().filter_map(|spot| spot.scroll));
        for (index, purpose) in purposes {
            spots[index].state = self.state(&purpose.action);
            spots[index].is_usable = purpose.is_usable;
            let area = scrolling.iter().position(|&scroll| (scroll..tree.nodes[scroll].end).contains(&index));
            if let Some(name) = &purpose.name {
                self.describe(name, spots[index].rect);
            }
            let control = Control::of_widget(&tree, &spots, index, purpose);
            self.offered.controls.push(Control { area: area.map(|area| first_area + area), ..control });
        }
        #[cfg(test)]
        self.note_words(&tree, &spots);
        let tagged = tree.nodes.iter().zip(&spots).filter_map(|(node, spot)| Some((node.tag?, spot.rect))).collect();
        if let Some(canvas) = &mut self.canvas {
            self.toolkit.caches.get(name).draw(canvas, &mut self.toolkit.kit, tree, spots, unit);
        }
        Placement { rect, tagged }
    }

    #[cfg(test)]
    fn note_words(&mut self, tree: &super::node::Tree, spots: &[super::spot::Spot]) {
        let is_in_view = |spot: &super::spot::Spot| spot.clip == self.window || spot.clip.contains(spot.rect.center());
        let said = tree.words.iter().zip(spots).filter(|(words, spot)| !words.is_empty() && is_in_view(spot));
        let said: Vec<_> = said.map(|(words, spot)| (words.clone(), spot.rect)).collect();
        self.words.extend(said);
    }
}
