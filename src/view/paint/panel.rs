//! Draws what the panels hold.

use super::art::draw_icon;
use super::brush::Brush;
use crate::engine::{Icon, Item, ItemKind, Press};
use crate::view::palette::{BAD, GOOD, INK, MUTED, TEXT};
use crate::view::scene::{Effect, EffectKind, PanelLayout, PanelPart, share};
use crate::view::{Button, Color, Point, Rect, Style, Symbol, Tint, ease};
use crate::wording::grouped;

/// With this many moves or seconds left, the number turns red.
const FEW_MOVES: u32 = 5;
const FEW_SECONDS: u32 = 10;
const GOAL_ICON: f32 = 44.0;

impl Brush<'_> {
    pub(super) fn panel(&mut self, parts: &PanelLayout) {
        let readout = &self.scene.readout;
        let wave = self.scene.stage.wave;
        for &(part, rect, unit) in &parts.placed {
            let moves = readout.moves.unwrap_or(0);
            let seconds = readout.seconds.unwrap_or(0);
            let number = |color: Color| Style::new(38.0 * unit, color.lighter(0.6)).fading_to(color).outlined(INK);
            let warning = |few: bool| number(if few { BAD } else { TEXT });
            match part {
                PanelPart::Title => self.title(rect, unit),
                PanelPart::Score => {
                    self.counter("SCORE", &grouped(readout.score), Style::heading(38.0 * unit), rect, unit)
                }
                PanelPart::Moves => self.counter("MOVES", &moves.to_string(), warning(moves <= FEW_MOVES), rect, unit),
                PanelPart::Time => {
                    let time = format!("{}:{:02}", seconds / 60, seconds % 60);
                    self.counter("TIME", &time, warning(seconds <= FEW_SECONDS), rect, unit);
                }
                PanelPart::Wave => {
                    let color = if wave > 1 { self.colors.accent } else { MUTED };
                    self.counter("WAVES", &wave.to_string(), number(color), rect, unit);
                }
                PanelPart::Stars => self.stars(rect, unit),
                PanelPart::Goal(index) => self.goal(index, rect, unit),
                PanelPart::Item(index) => self.item(index, rect, unit),
                PanelPart::Hint => {
                    self.prose(&readout.hint, rect, Style::new(16.0 * unit, MUTED.lighter(0.4)).regular())
                }
            }
        }
    }

    fn text(&mut self, text: &str, rect: Rect, style: Style) {
        self.kit.fonts.line(self.canvas, text, rect, style);
    }

    /// Wrapped, and centred between the top and the bottom.
    fn prose(&mut self, text: &str, rect: Rect, style: Style) {
        let height = self.kit.fonts.wrap(text, rect.w, style).len() as f32 * style.line_height();
        self.kit.fonts.paragraph(self.canvas, text, rect.pad(0.0, ((rect.h - height) / 2.0).max(0.0)), style);
    }

    /// Takes a square off the left of `rect` for the icon, if there is one.
    fn icon(&mut self, icon: Option<&Icon>, rect: &mut Rect, side: f32) {
        if let Some(icon) = icon {
            let place = Rect::around(rect.cut_left(side).center(), side.round(), side.round());
            draw_icon(self.canvas, self.kit, &self.scene.stage.rules, icon, place);
            rect.cut_left(side * 0.18);
        }
    }

    /// Text at the left and a value at the right, which has the first claim on the width.
    fn pair(&mut self, text: &str, value: &str, mut rect: Rect, styles: [Style; 2]) {
        let width = (self.kit.fonts.width(value, styles[1]) + 1.0).min(rect.w * 0.7);
        self.text(value, rect.cut_right(width), styles[1].right());
        rect.cut_right(styles[0].size * 0.4);
        self.text(text, rect, styles[0].left());
    }

    fn title(&mut self, mut rect: Rect, unit: f32) {
        let readout = &self.scene.readout;
        if !readout.chapter.is_empty() {
            self.text(&readout.chapter.to_uppercase(), rect.cut_top(16.0 * unit), Style::new(14.0 * unit, MUTED));
        }
        self.text(&readout.title, rect, Style::heading(29.0 * unit));
    }

    fn counter(&mut self, name: &str, value: &str, style: Style, rect: Rect, unit: f32) {
        self.kit.well(self.canvas, rect, unit);
        let mut room = rect.pad(8.0 * unit, 6.0 * unit);
        self.text(name, room.cut_top(19.0 * unit), Style::new(14.0 * unit, MUTED));
        self.text(value, room, style);
    }

    /// A bar along which the stars stand at even steps, however uneven their scores.
    fn stars(&mut self, rect: Rect, unit: f32) {
        let stars = &self.scene.readout.stars;
        let score = self.scene.readout.score;
        let side = 36.0 * unit;
        let bar = Rect::new(rect.x, rect.center().y - 7.0 * unit, rect.w - side / 2.0, 16.0 * unit);
        let steps = [0]
            .iter()
            .chain(stars)
            .zip(stars)
            .map(|(&from, &to)| share(score as f64 - from as f64, to as f64 - from as f64));
        self.kit.bar(self.canvas, bar, steps.sum::<f32>() / stars.len() as f32, self.colors.accent);
        for (index, &need) in stars.iter().enumerate() {
            let center = Point::new(bar.x + bar.w * (index + 1) as f32 / stars.len() as f32, rect.center().y);
            self.kit.star(self.canvas, Rect::around(center, side, side), score >= need);
        }
    }

    /// Draws the icon of a goal on its way there from the board.
    pub(super) fn token(&mut self, effect: &Effect, parts: &PanelLayout) {
        let EffectKind::Token { goal } = effect.kind else { return };
        let Some(&(_, rect, unit)) = parts.placed.iter().find(|(part, ..)| *part == PanelPart::Goal(goal)) else {
            return;
        };
        let from = self.layout.pixel(effect.at);
        let to = Point::new(rect.x + (8.0 + GOAL_ICON / 2.0) * unit, rect.center().y);
        let t = ease::smooth(effect.progress());
        let side = GOAL_ICON * unit;
        let center = from.lerp(to, t) + Point::new(0.0, self.layout.cell * 0.8 * ease::arch(t));
        self.canvas.stamp(self.atlas.star(0.95), center, Tint::light(Color::WHITE));
        self.icon(self.scene.readout.goals[goal].icon.as_ref(), &mut Rect::around(center, side, side), side);
    }

    fn goal(&mut self, index: usize, rect: Rect, unit: f32) {
        let goal = &self.scene.readout.goals[index];
        let fill = self.scene.readout.fills[index];
        self.kit.well(self.canvas, rect, unit);
        let mut room = rect.pad(8.0 * unit, 7.0 * unit);
        let met = goal.have >= goal.need;
        self.icon(goal.icon.as_ref(), &mut room, GOAL_ICON * unit);
        let bar = room.cut_bottom(13.0 * unit).pad(0.0, 1.5 * unit);
        self.kit.bar(self.canvas, bar, fill, if met { GOOD } else { self.colors.accent });
        let styles = [Style::new(16.0 * unit, MUTED.lighter(0.4)), Style::new(19.0 * unit, TEXT)];
        if met {
            self.kit.symbol(self.canvas, Symbol::Check, room.cut_right(28.0 * unit), GOOD);
            self.text(&self.kit.say(&goal.label), room, styles[0].left());
        } else if goal.icon.is_some() && room.w < 150.0 * unit {
            self.text(&fraction(goal.have, goal.need), room, styles[1]);
        } else {
            self.pair(&self.kit.say(&goal.label), &fraction(goal.have, goal.need), room, styles);
        }
    }

    fn item(&mut self, index: usize, mut rect: Rect, unit: f32) {
        let name = Style::new(17.0 * unit, MUTED.lighter(0.4));
        let item @ Item { color, kind, .. } = &self.scene.readout.items[index];
        let mut phrases = item.phrases().map(|phrase| self.kit.say(phrase));
        let text = &phrases.next().unwrap_or_default();
        let second = &phrases.next();
        drop(phrases);
        let icon = &item.icon().cloned();
        match kind {
            ItemKind::Label { .. } => {
                self.icon(icon.as_ref(), &mut rect, 30.0 * unit);
                let color = color.map_or(TEXT, |color| Color::from(color).lighter(0.25));
                match second {
                    Some(value) => self.pair(text, value, rect, [name, Style::new(22.0 * unit, color)]),
                    None if icon.is_some() => self.prose(text, rect, Style { color, ..name.left() }),
                    None => self.prose(text, rect, Style { color, ..name }),
                }
            }
            ItemKind::Bar { have, need, .. } => {
                self.icon(icon.as_ref(), &mut rect, 34.0 * unit);
                let mut rect = Rect::around(rect.center(), rect.w, 42.0 * unit);
                let color = color.map_or(self.colors.accent, Color::from);
                self.kit.bar(
                    self.canvas,
                    rect.cut_bottom(16.0 * unit),
                    self.scene.readout.fills[self.scene.readout.goals.len() + index],
                    color,
                );
                self.pair(text, &fraction(*have as i64, *need as i64), rect, [name, Style::new(17.0 * unit, TEXT)]);
            }
            ItemKind::Button { count, press: Press { enabled, .. }, .. } => {
                let marks = &self.scene.marks;
                let this = Some(index);
                let button = Button {
                    color: color.map(Color::from),
                    primary: marks.armed_item == this,
                    hovered: marks.hovered_item == this,
                    pressed: marks.pressed_item == this,
                    focused: marks.focused_item == this,
                    disabled: !enabled,
                    ..Button::default()
                };
                let style = Style { size: 19.0 * unit, ..self.kit.button(self.canvas, rect, button) };
                let mut room =
                    rect.pad(11.0 * unit, 6.0 * unit).offset(0.0, if button.pressed { unit } else { -2.0 * unit });
                self.icon(icon.as_ref(), &mut room, 36.0 * unit);
                if let Some(count) = count {
                    let badge = Rect::around(room.cut_right(32.0 * unit).center(), 32.0 * unit, 26.0 * unit);
                    self.canvas.round_rect(badge, badge.h / 2.0, INK.alpha(0.75));
                    self.text(
                        &count.to_string(),
                        badge.inset(2.0 * unit),
                        Style::new(17.0 * unit, if *enabled { TEXT } else { MUTED }),
                    );
                    room.cut_right(4.0 * unit);
                }
                let style = if icon.is_some() || count.is_some() { style.left() } else { style };
                if let Some(detail) = second {
                    self.text(text, room.cut_top(26.0 * unit), style);
                    self.prose(detail, room, Style { size: 14.5 * unit, ..style.regular() });
                } else {
                    self.text(text, room, style);
                }
            }
            _ => {}
        }
    }
}

fn fraction(have: i64, need: i64) -> String {
    format!("{} / {}", grouped(have), grouped(need))
}
