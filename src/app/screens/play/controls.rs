//! The board, the scripts' buttons and the toolbar, as the player uses them.

use super::hand::{Choice, Hand, Offer};
use super::{Dialog, Play};
use crate::app::input::{Input, Key};
use crate::app::screens::{Help, SettingsScreen, Viewer};
use crate::app::shell::Shell;
use crate::app::ui::{Page, State};
use crate::board::Pos;
use crate::engine::HudKind;
use crate::engine::Move;
use crate::rules::{Gesture, MoveId};
use crate::view::{Button, Icon, Marks, Point};

pub const UNDO_KEYS: [Key; 3] = [Key::Char('u'), Key::Char('z'), Key::Backspace];

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// It is a control only so that the keyboard can come back to it.
    Board,
    /// One of the scripts' buttons.
    Item(usize),
    Hint,
    Undo,
    Redo,
    Pause,
    Resume,
    Restart,
    NextLevel,
    Watch,
    Settings,
    Help,
    Leave,
    Inspector,
    Stepping,
    Step,
    FoldError,
}

impl Play {
    pub(super) fn board_page(&mut self, page: &mut Page<Action>, shell: &Shell) {
        let layout = self.scene.layout(page.window);
        let hidden = matches!(self.dialog, Some(Dialog::Pause | Dialog::GiveUp | Dialog::Intro { .. }));
        let mut marks = Marks { hidden, ..Marks::default() };
        if self.dialog.is_none() {
            let board = page.control(layout.board, Action::Board);
            page.suggest(Action::Board);
            self.mark_board(&mut marks, board, shell);
            self.item_controls(page, &mut marks);
        }
        self.scene.marks = marks;
        page.paint(|canvas, kit| self.scene.draw(canvas, kit));
        self.toolbar(page);
        page.shortcut(Key::Char('e'), Action::FoldError);
    }

    fn mark_board(&self, marks: &mut Marks, board: State, shell: &Shell) {
        marks.cursor = board.focused.then_some(self.hand.cursor);
        if !self.ready {
            return;
        }
        marks.hovered = self.hovered(shell);
        marks.area.clone_from(&self.area);
        marks.hint = self.hint.iter().flat_map(Move::cells).copied().collect();
        if self.offers().iter().any(|offer| offer.gesture == Gesture::Path) {
            marks.path.clone_from(&self.hand.taken);
        } else {
            marks.selected = self.hand.taken.first().copied();
        }
    }

    fn hovered(&self, shell: &Shell) -> Option<Pos> {
        let pointed = self.scene.layout(shell.window).cell_at(self.pointer);
        pointed.filter(|&pos| !shell.by_keyboard && self.game().world().board().has_cell(pos))
    }

    /// Asks the scripts what a tap would act on, each time that the player points at another.
    pub(super) fn aim(&mut self, shell: &Shell) {
        if self.mode.rules.moves.iter().all(|rule| rule.area.is_none()) {
            return;
        }
        let cell = if shell.by_keyboard { Some(self.hand.cursor) } else { self.hovered(shell) };
        let (game, offers) = (self.session.game(), self.offers());
        let tap = |cell| {
            Choice { board: game.world().board(), offers, legal: game.legal_moves() }.listed(Gesture::Tap, &[cell])
        };
        let aimed = cell.and_then(tap);
        if aimed != self.aimed {
            let area = aimed.as_ref().map_or(Ok(Vec::new()), |aimed| self.session.game_mut().area(aimed));
            (self.aimed, self.stale) = (aimed, true);
            self.area = area.map_err(|fault| self.show_panel_fault(Some(fault))).unwrap_or_default();
        }
    }

    fn item_controls(&self, page: &mut Page<Action>, marks: &mut Marks) {
        let is_board_idle = self.ready && self.game().legal_moves().iter().all(|legal| legal.cells().is_empty());
        let mut wants_keyboard = is_board_idle && self.armed.is_none();
        marks.dimmed = wants_keyboard;
        let buttons = self.scene.items().iter().enumerate().filter_map(|(index, item)| match &item.kind {
            HudKind::Button { action, enabled, .. } => Some((index, item, action, *enabled)),
            _ => None,
        });
        for (number, (index, item, action, enabled)) in (1..).zip(buttons) {
            let Some(rect) = self.scene.item_rect(page.window, index).filter(|_| enabled) else { continue };
            page.name(&item.text, rect);
            let state = page.control(rect, Action::Item(index));
            if let Some(digit) = char::from_digit(number, 10) {
                page.shortcut(Key::Char(digit), Action::Item(index));
            }
            if std::mem::take(&mut wants_keyboard) {
                page.suggest(Action::Item(index));
            }
            let places = [
                (&mut marks.hovered_item, state.hovered),
                (&mut marks.pressed_item, state.pressed),
                (&mut marks.focused_item, state.focused || self.hint.as_ref() == Some(action)),
                (&mut marks.armed_item, self.armed.as_ref() == Some(action)),
            ];
            places.into_iter().filter(|(_, applies)| *applies).for_each(|(mark, _)| *mark = Some(index));
        }
    }

    fn toolbar(&self, page: &mut Page<Action>) {
        let mut buttons = vec![(Icon::Pause, "Pause", true, Action::Pause), (Icon::Hint, "Hint", true, Action::Hint)];
        if self.mode.rules.undo {
            buttons.push((Icon::Undo, "Undo", self.session.can_undo(), Action::Undo));
            buttons.push((Icon::Redo, "Redo", self.session.redo_move().is_some(), Action::Redo));
        }
        let places = self.scene.layout(page.window).toolbar.columns(buttons.len(), 8.0 * page.unit);
        for (place, (icon, label, enabled, action)) in places.zip(buttons) {
            let enabled = enabled && self.dialog.is_none();
            if place.w < 2.0 * place.h {
                page.icon_button(place, icon, label, enabled, action);
            } else {
                page.button_like(
                    place,
                    Button { label, icon: Some(icon), disabled: !enabled, ..Button::default() },
                    action,
                );
            }
        }
        let shortcuts = [
            (Key::Escape, Action::Pause),
            (Key::Char('p'), Action::Pause),
            (Key::Char('h'), Action::Hint),
            (Key::Char('y'), Action::Redo),
            (Key::Char('n'), Action::Step),
            (Key::Function(1), Action::Help),
            (Key::Function(3), Action::Inspector),
            (Key::Function(4), Action::Stepping),
        ];
        let shortcuts = shortcuts.into_iter().chain(UNDO_KEYS.map(|key| (key, Action::Undo)));
        shortcuts.filter(|_| self.dialog.is_none()).for_each(|(key, action)| page.shortcut(key, action));
        if self.live.has_new_board {
            page.shortcut(Key::Function(5), Action::Restart);
        }
    }

    /// The moves that gestures make: that of an armed button, or else all that need no arming.
    fn offers(&self) -> Vec<Offer> {
        let (rules, world) = (self.game().rules(), self.game().world());
        let offer = |start: Move| {
            let rule = &rules.moves[usize::from(start.rule()?.0)];
            let is_offered = world.is_on(rule.switch) && (self.armed.is_some() || !rule.armed);
            is_offered.then_some(Offer { start, gesture: rule.gesture, diagonal: rule.diagonal })
        };
        let all = (0..rules.moves.len()).map(|index| Move::new(MoveId(index as u8), Vec::new(), Vec::new()));
        self.armed.clone().map_or_else(|| all.collect(), |armed| vec![armed]).into_iter().filter_map(offer).collect()
    }

    fn use_hand(&mut self, shell: &mut Shell, gesture: impl FnOnce(&mut Hand, &Choice) -> Option<Move>) {
        // While a move resolves nothing is on offer, so the cursor can move but nothing can be taken.
        let offers = if self.ready { self.offers() } else { Vec::new() };
        let (game, before) = (self.session.game(), self.hand.taken.clone());
        let played =
            gesture(&mut self.hand, &Choice { board: game.world().board(), offers, legal: game.legal_moves() });
        if let Some(played) = played {
            self.play(&played, shell);
        } else if self.hand.taken != before {
            self.stale = true;
            if !self.hand.taken.is_empty() {
                shell.sounds.play_in_wave("select", self.hand.taken.len() as u32, 0.0);
            }
        }
    }

    pub(super) fn take_input(&mut self, input: Input, focused: Option<&Action>, shell: &mut Shell) -> bool {
        let layout = self.scene.layout(shell.window);
        let in_cells = |at: Point| (at - Point::new(layout.board.x, layout.board.y)) * layout.cell.recip();
        if let Input::Hover(at) | Input::Press(at) = input {
            let before = layout.cell_at(std::mem::replace(&mut self.pointer, at));
            self.stale |= self.dialog.is_none() && before != layout.cell_at(at);
        }
        if let Input::Press(_) | Input::Release(_) | Input::Key(_) = input {
            self.idle = 0.0;
        }
        match (&mut self.dialog, input) {
            (Some(Dialog::End(ending)), Input::Press(_) | Input::Key(_)) => return ending.is_stray(),
            (Some(_), _) => return false,
            _ => {}
        }
        let on_board = focused == Some(&Action::Board);
        match input {
            Input::Press(at) if layout.board.contains(at) && !self.inspector.is_waiting => {
                self.use_hand(shell, |hand, choice| hand.press(in_cells(at), choice));
            }
            Input::Key(Key::Confirm) if self.inspector.is_waiting => self.inspector.step(),
            Input::Key(Key::Confirm) if on_board => self.use_hand(shell, Hand::confirm),
            Input::Key(Key::Arrow(way)) if on_board => self.use_hand(shell, |hand, choice| hand.arrow(way, choice)),
            Input::Key(Key::Escape) | Input::Cancel => return self.hand.cancel() || self.armed.take().is_some(),
            // A modder who turns to the editor wants to go on seeing the board. Only a clock needs stopping.
            Input::Blur if self.game().world().time_left().is_some() => self.take_action(Action::Pause, shell),
            Input::Hover(at) => {
                self.use_hand(shell, |hand, choice| hand.drag(in_cells(at), choice));
                return false;
            }
            Input::Release(at) => {
                self.use_hand(shell, |hand, choice| hand.release(in_cells(at), choice));
                return false;
            }
            _ => return false,
        }
        true
    }

    pub(super) fn take_action(&mut self, action: Action, shell: &mut Shell) {
        let is_over = matches!(self.dialog, Some(Dialog::End(_)));
        match action {
            Action::Item(index) if self.ready => self.press_item(index, shell),
            Action::Hint if self.ready => self.find_hint(),
            Action::Undo if self.ready || is_over => self.undo(shell),
            Action::Redo if self.ready => self.session.redo_move().iter().for_each(|redone| self.play(redone, shell)),
            Action::Board | Action::Item(_) | Action::Hint | Action::Undo | Action::Redo => {}
            Action::Pause => {
                self.spend_time(shell);
                self.lock();
                self.dialog = Some(Dialog::Pause);
            }
            Action::Resume => self.dialog = None,
            Action::Restart
                if matches!(self.dialog, Some(Dialog::Pause | Dialog::Intro { .. }))
                    && self.is_endless_and_under_way()
                    && !self.is_of_an_earlier_day() =>
            {
                self.dialog = Some(Dialog::GiveUp);
            }
            Action::Restart => self.start_over(self.level(), shell),
            Action::NextLevel => self.start_over(self.next_level(), shell),
            Action::Watch => shell.try_open(Viewer::new(self.session.record().clone(), Some(&self.mode.sources))),
            Action::Settings => shell.open(SettingsScreen),
            Action::Help => {
                if self.dialog.is_none() {
                    self.take_action(Action::Pause, shell);
                }
                shell.open(Help::about(&self.mode));
            }
            Action::Leave => shell.back(),
            Action::Inspector => self.inspector.open ^= true,
            Action::Stepping => self.inspector.toggle_stepping(),
            Action::Step => self.inspector.step(),
            Action::FoldError => self.live.folded ^= true,
        }
    }

    fn press_item(&mut self, index: usize, shell: &mut Shell) {
        let Some(HudKind::Button { action, arms, .. }) = self.scene.items().get(index).map(|item| item.kind.clone())
        else {
            return;
        };
        if !arms {
            return self.play(&action, shell);
        }
        self.hand.cancel();
        (self.armed, self.hint) = (Some(action).filter(|action| self.armed.as_ref() != Some(action)), None);
    }

    pub(super) fn find_hint(&mut self) {
        self.hint = self.hint.take().or_else(|| crate::sim::hint(self.session.game_mut()));
        self.stale = true;
    }

    /// Moves the cursor to the nearest cell, if the board has shrunk or has a hole there.
    pub(super) fn keep_cursor_on_the_board(&mut self) {
        let (world, cursor) = (self.session.game().world(), self.hand.cursor);
        let distance = |pos: &Pos| pos.x.abs_diff(cursor.x) + pos.y.abs_diff(cursor.y);
        self.hand.cursor = world.board().select(|_| true).min_by_key(distance).unwrap_or_default();
    }
}
