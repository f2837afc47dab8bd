//! Edits that are saved during a game, and the errors of its scripts.

use super::Play;
use super::controls::Action;
use crate::app::mode::Mode;
use crate::app::shell::Shell;
use crate::app::ui::Page;
use crate::app::watch::Watcher;
use crate::fault::Fault;
use crate::files::Sources;
use crate::game::Ruleset;
use crate::view::palette::{BAD, GOLD, MUTED, TEXT};
use crate::view::{Color, Rect, Style};

/// On screen. Standard error gets all of a report.
const MOST_LINES: usize = 9;
const LONGEST_LINE: usize = 240;

#[derive(Default)]
pub struct Live {
    watcher: Watcher,
    /// Edited rules that wait for the next refill.
    pending: Option<Ruleset>,
    /// A wave has just ended, so edited rules may be adopted.
    pub after_refill: bool,
    /// Stays until the scripts load again.
    load_fault: Option<Fault>,
    /// Stays until the next move, or the next edit.
    pub play_fault: Option<Fault>,
    /// From the scripts that fill the side panel.
    pub panel_fault: Option<Fault>,
    /// The error shows only its first line, to leave the board in view.
    pub folded: bool,
}

impl Live {
    /// Called before loading, so that a save made during the load is not missed.
    pub fn watching(sources: &Sources) -> Self {
        Self { watcher: Watcher::new(sources.watched()), ..Self::default() }
    }

    pub fn watch_more(&mut self, sources: &Sources) {
        self.watcher.also(sources.watched());
    }

    pub fn error(&self) -> Option<&Fault> {
        self.play_fault.as_ref().or(self.load_fault.as_ref()).or(self.panel_fault.as_ref())
    }

    pub fn fail(&mut self, fault: Fault) {
        (self.play_fault, self.folded) = (Some(fault), false);
    }

    fn refuse(&mut self, fault: Fault) {
        crate::app::report(&fault);
        (self.load_fault, self.pending, self.folded) = (Some(fault), None, false);
    }

    /// It takes no clicks, so the game under it stays playable.
    pub fn show_error(&self, page: &mut Page<Action>) {
        let Some(report) = self.error().map(Fault::to_string) else { return };
        let (unit, window) = (page.unit, page.window);
        let shortened = |line: &str| match line.char_indices().nth(LONGEST_LINE) {
            Some((end, _)) => format!("{}…", &line[..end]),
            None => line.to_owned(),
        };
        let mut lines: Vec<String> = report.lines().map(shortened).collect();
        if lines.len() > MOST_LINES {
            // The help and the command come last.
            lines.splice(MOST_LINES - 3..lines.len() - 2, ["  …".to_owned()]);
        }
        lines.truncate(if self.folded { 1 } else { MOST_LINES });
        let kept = if self.play_fault.is_some() { "The move was taken back." } else { "The last good rules play on." };
        let note = format!("{kept} Save the script to try again. E folds this away.");
        lines.extend((!self.folded).then_some(note));
        page.name(&report, window);
        page.paint(|canvas, kit| {
            let (plain, margin) = (Style::new((18.0 * unit).max(12.0), TEXT).regular().left(), 12.0 * unit);
            let style = |index: usize, line: &str| match index {
                0 => Style::new(plain.size * 1.1, BAD.lighter(0.55)).left(),
                _ if index + 1 == lines.len() => Style::new(plain.size, MUTED).regular().left(),
                _ if line.starts_with("help:") => Style::new(plain.size, GOLD).regular().left(),
                _ => plain,
            };
            let mut rows = Vec::new();
            for (index, line) in lines.iter().enumerate() {
                let wrapped = kit.fonts.wrap(line, window.w - 4.0 * margin, style(index, line));
                rows.extend(wrapped.into_iter().map(|row| (row, style(index, line))));
            }
            let height = rows.len() as f32 * plain.line_height() + 2.0 * margin;
            let mut plate = Rect::new(window.x, window.bottom() - height, window.w, height).round();
            canvas.fill(plate, Color::hex(0x22060e).alpha(0.92));
            canvas.fill(plate.cut_top((3.0 * unit).max(2.0)), BAD);
            let mut room = plate.pad(2.0 * margin, margin * 0.8);
            rows.into_iter()
                .for_each(|(row, style)| kit.fonts.line(canvas, row, room.cut_top(plain.line_height()), style));
        });
    }
}

impl Play {
    /// Loads what was saved. Pictures and sounds change at once; rules wait for `adopt_edits`.
    pub(super) fn follow_edits(&mut self, seconds: f32, shell: &mut Shell) {
        let Some(edits) = self.live.watcher.poll(seconds) else { return };
        shell.assets_are_stale |= edits.assets;
        // A missing picture is a fault of loading, which its arrival mends.
        if edits.scripts || self.live.load_fault.is_some() {
            let loaded = Ruleset::load(&self.mode.sources);
            self.live.watch_more(&self.mode.sources);
            (self.live.load_fault, self.live.play_fault) = (None, None);
            match loaded {
                // A save that changes nothing must not cost the game its place in the high scores.
                Ok(ruleset) => self.live.pending = Some(ruleset).filter(|new| new.bundle() != self.game().bundle()),
                Err(fault) => self.live.refuse(fault),
            }
        }
        (self.ready, self.stale) = (false, true);
    }

    pub(super) fn adopt_edits(&mut self, shell: &mut Shell) {
        let at_rest = self.game().is_at_rest();
        let is_time = at_rest || self.live.after_refill;
        let Some(ruleset) = self.live.pending.take_if(|_| is_time) else { return };
        self.lock();
        if let Err(fault) = self.session.adopt(ruleset) {
            return self.live.refuse(fault);
        }
        (self.mode, self.armed) = (Mode::new(self.mode.sources.clone(), self.game().rules().clone()), None);
        if at_rest {
            self.snap()
        } else {
            self.show_events()
        }
        shell.notices.say("Rules reloaded");
    }
}
