//! Short messages that lie over any screen for a while, and never take a click.

use std::io::Write;

use crate::fault::Fault;
use crate::language::{Phrase, tr};
use crate::ui::widgets::*;
use crate::ui::{Focus, Page, Toolkit};
use crate::view::palette::{BAD, GOLD, INK};
use crate::view::{Canvas, Point};

const MOST_SHOWN: usize = 3;
const MOST_WAITING: usize = 20;
/// In characters.
const LONGEST: usize = 400;
/// A notice stays for one of these, and for as long as it takes to read.
const REMARK_SECONDS: f32 = 1.5;
const WARNING_SECONDS: f32 = 5.0;
const LETTERS_A_SECOND: f32 = 20.0;
/// In units.
const TEXT_SIZE: f32 = 20.0;
const MARGIN: f32 = 6.0;
const WIDEST: f32 = 860.0;

/// Writes a fault to standard error, which may be closed.
pub fn report(fault: &Fault) {
    if cfg!(test) {
        // The test harness captures only this.
        eprintln!("{fault}");
    } else {
        let _ = writeln!(std::io::stderr(), "{fault}");
    }
}

#[derive(PartialEq)]
enum NoticeKind {
    Remark,
    Warning,
    /// With its picture.
    Badge(Artwork),
}

struct Notice {
    text: Phrase,
    kind: NoticeKind,
    seconds_left: f32,
}

#[derive(Default)]
pub struct Notices {
    /// The first few are shown, and the rest wait their turn.
    queue: Vec<Notice>,
    changed: bool,
}

impl Notices {
    /// Replaces what was last said this way.
    pub fn say(&mut self, text: Phrase) {
        self.queue.retain(|notice| notice.kind != NoticeKind::Remark);
        self.add(text, NoticeKind::Remark);
    }

    /// Tells of a badge that has just been earned.
    pub fn announce(&mut self, title: Phrase, art: Option<Artwork>) {
        self.add(title, NoticeKind::Badge(art.unwrap_or(Artwork::Star { is_earned: true })));
    }

    /// Also writes the whole report to standard error.
    pub fn warn(&mut self, fault: &Fault) {
        let help = fault.0.help.as_ref().map(|help| format!(": {help}")).unwrap_or_default();
        let site = fault.0.site.as_ref().map(|site| format!("{site}: ")).unwrap_or_default();
        let text: String = format!("{site}{}{help}", fault.message()).chars().take(LONGEST).collect();
        if self.add(Phrase::verbatim(text), NoticeKind::Warning) {
            report(fault);
        }
    }

    /// The same for trouble that any player may have, and so is told in their language.
    pub fn warn_in_words(&mut self, text: Phrase) {
        let fault = Fault::new(text.english());
        if self.add(text, NoticeKind::Warning) {
            report(&fault);
        }
    }

    fn add(&mut self, text: Phrase, kind: NoticeKind) -> bool {
        if self.queue.len() == MOST_WAITING || self.queue.iter().any(|notice| notice.text == text) {
            return false;
        }
        let least = if kind == NoticeKind::Remark { REMARK_SECONDS } else { WARNING_SECONDS };
        let seconds_left = least + text.english().len() as f32 / LETTERS_A_SECOND;
        self.queue.push(Notice { text, kind, seconds_left });
        self.changed = true;
        true
    }

    /// Returns whether they must be drawn again.
    pub fn tick(&mut self, seconds: f32) -> bool {
        let before = self.queue.len();
        for notice in self.queue.iter_mut().take(MOST_SHOWN) {
            notice.seconds_left -= seconds;
        }
        self.queue.retain(|notice| notice.seconds_left > 0.0);
        std::mem::take(&mut self.changed) || self.queue.len() != before
    }

    #[cfg(test)]
    pub fn texts(&self) -> impl Iterator<Item = String> {
        self.queue.iter().map(|notice| match notice.kind {
            NoticeKind::Badge(_) => format!("Badge earned: {}", notice.text.english()),
            _ => notice.text.english(),
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, toolkit: &mut Toolkit) {
        if self.queue.is_empty() {
            return;
        }
        let focus = Focus::<()>::new();
        let mut page = Page::new(canvas.bounds(), &focus, toolkit, Some(canvas));
        let room = page.window.inset(MARGIN * page.unit);
        let (badges, others): (Vec<_>, Vec<_>) =
            self.queue.iter().take(MOST_SHOWN).partition(|notice| matches!(notice.kind, NoticeKind::Badge(_)));
        // Badges come in mid-game, so they keep clear of a clock above the board.
        let corner = Point::new(room.right(), room.bottom());
        for (name, notices, place) in
            [("badges", badges, corner), ("notices", others, Point::new(room.center().x, room.y))]
        {
            if !notices.is_empty() {
                let plates = column(notices.into_iter().map(|notice| row([notice.plate()])));
                page.place(name, room, place, plates.gap(MARGIN).widest(WIDEST));
            }
        }
    }
}

impl Notice {
    fn plate(&self) -> Widget<()> {
        let plate = match &self.kind {
            NoticeKind::Badge(art) => {
                let words = [muted(tr!("Badge earned"), 17.0).left(), heading(&self.text, 28.0).left()];
                row([artwork(art.clone(), 64.0), column(words).gap(-2.0)])
            }
            _ => row([body(&self.text, TEXT_SIZE)]),
        };
        let rim = if self.kind == NoticeKind::Warning { BAD } else { GOLD };
        plate.on_surface(Surface::Plate { fill: INK.alpha(0.94), rim }).padded(24.0, MARGIN)
    }
}
