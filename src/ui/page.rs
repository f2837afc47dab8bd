//! The surface on which a screen describes itself.

use super::focus::{Control, ControlState, Focus};
use crate::platform::Command;
use crate::view::palette::{GOLD, INK, MUTED, TEXT};
use crate::view::{Button, Canvas, Color, Kit, Point, Rect, Style, Symbol, Tint};

// In units.
const WINDOW_MARGIN: f32 = 16.0;
const PANEL_PADDING: Point = Point::new(30.0, 24.0);
const HEADING_HEIGHT: f32 = 60.0;
const HEADING_SIZE: f32 = 44.0;
const UNDER_HEADING: f32 = 12.0;
const FOOTER_HEIGHT: f32 = 60.0;
const ABOVE_FOOTER: f32 = 16.0;
const BACK_WIDTH: f32 = 150.0;
const BUTTON_GAP: f32 = 14.0;
const PAGE_BUTTONS_WIDTH: f32 = 220.0;
const BESIDE_LIST: f32 = 24.0;

/// A browser's list takes this share of the height in a tall window, and of the width in a wide one.
const LIST_SHARE_WHEN_TALL: f32 = 0.38;
const LIST_SHARE_WHEN_WIDE: f32 = 0.42;
const ROW_LIGHT: Color = Color::hex(0x8f7bff);
const DIMMING: f32 = 0.55;

/// The parts of a panel in which one item of a list is chosen.
pub struct Browser {
    pub list: Rect,
    /// For the chosen item.
    pub details: Rect,
    pub page_buttons: Rect,
}

pub struct Page<'a, A> {
    pub window: Rect,
    /// The scale of the interface: 1 at 1280×800.
    pub unit: f32,
    /// Where panels stand.
    middle: Point,
    /// Absent while only the controls are wanted.
    easel: Option<(&'a mut Canvas, &'a mut Kit)>,
    focus: &'a Focus<A>,
    found: Focus<A>,
    /// All text, for tests to read.
    #[cfg(test)]
    pub words: Vec<(String, Rect)>,
}

impl<'a, A: Clone + PartialEq> Page<'a, A> {
    pub fn new(window: Rect, focus: &'a Focus<A>, easel: Option<(&'a mut Canvas, &'a mut Kit)>) -> Self {
        Self {
            window,
            unit: Kit::unit(window),
            middle: window.center(),
            easel,
            focus,
            found: Focus::new(),
            #[cfg(test)]
            words: Vec::new(),
        }
    }

    /// The controls, shortcuts and suggestion that were described.
    pub fn finish(self) -> Focus<A> {
        self.found
    }

    pub fn is_tall(&self) -> bool {
        self.window.h > self.window.w
    }

    pub fn paint(&mut self, draw: impl FnOnce(&mut Canvas, &mut Kit)) {
        if let Some((canvas, kit)) = &mut self.easel {
            draw(canvas, kit);
        }
    }

    /// Makes `rect` usable, for the caller to draw.
    pub fn control(&mut self, rect: Rect, action: A) -> ControlState {
        let state = self.focus.state(&action);
        self.found.controls.push(Control { action, rect, track: None, is_tab_stop: true });
        state
    }

    pub fn shortcut(&mut self, command: Command, action: A) {
        self.found.shortcuts.push((command, action));
    }

    /// Gives a control the keyboard until the player moves it.
    pub fn suggest(&mut self, action: A) {
        self.found.suggested = Some(action);
    }

    /// Notes text that the caller draws, or the name of a control that shows only a symbol.
    #[cfg_attr(not(test), expect(unused_variables))]
    pub fn name(&mut self, text: &str, rect: Rect) {
        #[cfg(test)]
        self.words.push((text.to_owned(), rect));
    }

    pub fn button(&mut self, rect: Rect, label: &str, action: A) {
        self.button_like(rect, Button { label, ..Button::default() }, action);
    }

    /// The button that the page suggests.
    pub fn primary(&mut self, rect: Rect, label: &str, action: A) {
        self.suggest(action.clone());
        self.button_like(rect, Button { label, primary: true, ..Button::default() }, action);
    }

    pub fn symbol_button(&mut self, rect: Rect, symbol: Symbol, name: &str, enabled: bool, action: A) {
        self.name(name, rect);
        self.button_like(rect, Button { symbol: Some(symbol), disabled: !enabled, ..Button::default() }, action);
    }

    pub fn button_like(&mut self, rect: Rect, button: Button, action: A) {
        let ControlState { hovered, pressed, focused } =
            if button.disabled { ControlState::default() } else { self.control(rect, action) };
        self.name(button.label, rect);
        self.paint(|canvas, kit| {
            kit.button(canvas, rect, Button { hovered, pressed, focused, ..button });
        });
    }

    /// A row of a list that can be chosen, for the caller to fill.
    pub fn row(&mut self, rect: Rect, selected: bool, action: A) {
        let state = self.focus.state(&action);
        let unit = self.unit;
        self.found.controls.push(Control { action, rect, track: None, is_tab_stop: selected });
        self.paint(|canvas, kit| {
            let rect = rect.round();
            let radius = 11.0 * unit;
            kit.well(canvas, rect, unit);
            if state.hovered || selected {
                canvas.round_rect(rect, radius, ROW_LIGHT.alpha(if selected { 0.34 } else { 0.2 }));
            }
            if selected {
                canvas.round_outline(rect, radius, (2.0 * unit).max(1.0), GOLD);
            }
            if state.focused {
                kit.focus_ring(canvas, rect.inset(3.0 * unit), radius);
            }
        });
    }

    /// `share` is from 0 to 1.
    pub fn slider(&mut self, rect: Rect, share: f32, action: A) {
        let state = self.focus.state(&action);
        let track = rect.pad(rect.h * 0.4, rect.h * 0.32);
        self.found.controls.push(Control { action, rect, track: Some(track), is_tab_stop: true });
        self.paint(|canvas, kit| {
            kit.bar(canvas, track, share, GOLD);
            let knob = Point::new(track.x + track.w * share, track.center().y);
            let radius = rect.h * if state.hovered { 0.34 } else { 0.3 };
            canvas.disc(knob + Point::new(0.0, radius * 0.1), radius * 1.14, INK.alpha(0.7));
            canvas.disc(knob, radius, TEXT);
            canvas.disc(knob, radius * 0.45, GOLD.darker(0.1));
            if state.focused {
                kit.focus_ring(canvas, rect, rect.h * 0.28);
            }
        });
    }

    pub fn text(&mut self, text: &str, rect: Rect, style: Style) {
        self.name(text, rect);
        self.paint(|canvas, kit| kit.fonts.line(canvas, text, rect, style));
    }

    /// Wrapped, and centred between the top and the bottom of `rect`.
    pub fn paragraph(&mut self, text: &str, rect: Rect, style: Style) {
        self.name(text, rect);
        self.paint(|canvas, kit| {
            let spare = rect.h - kit.fonts.wrap(text, rect.w, style).len() as f32 * style.line_height();
            kit.fonts.paragraph(canvas, text, rect.pad(0.0, (spare / 2.0 - 1.0).max(0.0)), style);
        });
    }

    pub fn picture(&mut self, path: &str, rect: Rect) {
        self.paint(|canvas, kit| {
            kit.picture(canvas, path, rect, Tint::NONE);
        });
    }

    pub fn well(&mut self, rect: Rect) {
        let unit = self.unit;
        self.paint(|canvas, kit| kit.well(canvas, rect, unit));
    }

    /// `earned` of `of` stars, side by side in the middle of `rect`.
    pub fn stars(&mut self, rect: Rect, earned: usize, of: usize) {
        let side = rect.h.min(rect.w / of.max(1) as f32);
        self.paint(|canvas, kit| {
            for (index, place) in Rect::around(rect.center(), side * of as f32, side).columns(of, 0.0).enumerate() {
                kit.star(canvas, place, index < earned);
            }
        });
    }

    /// Darkens all that was drawn before, for a panel that lies over `subject`.
    pub fn dim(&mut self, subject: Rect) {
        self.middle = subject.center();
        self.paint(|canvas, _| canvas.fill(canvas.bounds(), INK.alpha(DIMMING)));
    }

    /// A panel with a heading, `width` by `height` units or as much as fits. Returns the
    /// room under the heading.
    pub fn panel(&mut self, heading: &str, width: f32, height: f32) -> Rect {
        let unit = self.unit;
        let room = self.window.inset(WINDOW_MARGIN * self.unit);
        let rect = Rect::around(self.middle, (width * unit).min(room.w), (height * unit).min(room.h));
        let (x, y) = (rect.x.min(room.right() - rect.w), rect.y.min(room.bottom() - rect.h));
        let rect = Rect { x: x.max(room.x), y: y.max(room.y), ..rect };
        self.paint(|canvas, kit| kit.panel(canvas, rect, unit));
        let mut inside = rect.pad(PANEL_PADDING.x * unit, PANEL_PADDING.y * unit);
        self.text(heading, inside.cut_top(HEADING_HEIGHT * unit), Style::heading(HEADING_SIZE * unit));
        inside.cut_top(UNDER_HEADING * unit);
        inside
    }

    /// Cuts a row for buttons off the foot of a panel.
    pub fn footer(&self, room: &mut Rect) -> Rect {
        let row = room.cut_bottom(FOOTER_HEIGHT * self.unit);
        room.cut_bottom(ABOVE_FOOTER * self.unit);
        row
    }

    /// Cuts the footer off a panel, with a button at its left that Escape also presses. Returns the rest of it.
    pub fn back(&mut self, room: &mut Rect, action: A) -> Rect {
        let mut row = self.footer(room);
        let button = Button { label: "Back", symbol: Some(Symbol::Left), ..Button::default() };
        self.shortcut(Command::Back, action.clone());
        self.button_like(row.cut_left(BACK_WIDTH * self.unit), button, action);
        row.cut_left(BUTTON_GAP * self.unit);
        row
    }

    /// Cuts a button off the left half of a footer, and leaves the right half.
    pub fn left_half(&self, footer: &mut Rect) -> Rect {
        let half = footer.cut_left((footer.w - BUTTON_GAP * self.unit) / 2.0);
        footer.cut_left(BUTTON_GAP * self.unit);
        half
    }

    /// The part of a footer that is for the buttons which turn a list's pages.
    pub fn page_buttons(&self, mut footer: Rect) -> Rect {
        footer.cut_right(PAGE_BUTTONS_WIDTH * self.unit)
    }

    /// Splits a panel's room for a list and its details, and adds the way back.
    pub fn browser(&mut self, mut room: Rect, back: A) -> Browser {
        if self.is_tall() {
            let footer = self.back(&mut room, back);
            let list = room.cut_top(room.h * LIST_SHARE_WHEN_TALL);
            return Browser { list, details: room, page_buttons: self.page_buttons(footer) };
        }
        let mut list = room.cut_left(room.w * LIST_SHARE_WHEN_WIDE);
        room.cut_left(BESIDE_LIST * self.unit);
        let footer = self.back(&mut list, back);
        Browser { list, details: room, page_buttons: self.page_buttons(footer) }
    }

    /// Plain text of `size` units.
    pub fn body(&self, size: f32) -> Style {
        Style::new(size * self.unit, TEXT).regular()
    }

    /// Text of `size` units that matters less.
    pub fn muted(&self, size: f32) -> Style {
        Style::new(size * self.unit, MUTED).regular()
    }

    pub fn strong(&self, size: f32) -> Style {
        Style::new(size * self.unit, TEXT)
    }
}
