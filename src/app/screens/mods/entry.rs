//! One row of the Mods screen, and its details.

use super::ModsAction;
use super::study::{Question, Study};
use crate::app::mode::MOD_ICON;
use crate::fault::{Fault, Result};
use crate::files::{Label, Listed, ModsFolder, is_zip, path_of};
use crate::language::{Phrase, tr};
use crate::ui::widgets::*;
use crate::view::palette::{BAD, GOLD, MUTED, PALE_GOLD};

// In units.
const ROW_ICON: f32 = 42.0;
const BOARD_SIDE: f32 = 228.0;

#[derive(Clone, Copy, PartialEq)]
pub enum ModOrigin {
    Player,
    Example,
    Shipped,
}

pub struct ModEntry {
    pub listed: Listed,
    pub origin: ModOrigin,
    /// The game that the player has put it on.
    pub base: Option<String>,
    label: Label,
    /// If it is no mod at all, what would make it one.
    cure: Option<Phrase>,
    title: Phrase,
    /// It has been found to be no game by itself.
    pub is_add_on: bool,
    /// It does not load unless the player picks a game for it.
    fails_by_itself: bool,
    /// What was last asked about it, and the answer.
    known: Option<(Question, Result<Study>)>,
}

impl ModEntry {
    pub fn new(listed: Listed, origin: ModOrigin, mods: &ModsFolder) -> Self {
        let label = mods.locate(std::slice::from_ref(&listed.spec)).map(|sources| sources.label()).unwrap_or_default();
        let cure = if origin == ModOrigin::Player { listed.cure() } else { None };
        let title = Phrase::verbatim(&listed.name);
        Self { listed, origin, base: None, label, cure, title, is_add_on: false, fails_by_itself: false, known: None }
    }

    pub fn is_a_mod(&self) -> bool {
        self.cure.is_none()
    }

    pub fn title(&self) -> Phrase {
        self.title.clone()
    }

    /// What has yet to be found out, if anything.
    pub fn question(&self, wants_board: bool) -> Option<Question> {
        let is_answered = |(asked, study): &(Question, Result<Study>)| {
            asked.base == self.base && (asked.wants_board || !wants_board || study.is_err())
        };
        // Its title is learned from how it loads alone.
        let base = self.base.clone().filter(|_| self.known.is_some());
        let question = Question { spec: self.listed.spec.clone(), wants_board: wants_board && base == self.base, base };
        (self.is_a_mod() && !self.known.as_ref().is_some_and(is_answered)).then_some(question)
    }

    pub fn learn(&mut self, question: Question, study: Result<Study>) {
        if question.base.is_none() {
            self.fails_by_itself = study.is_err();
        }
        // On top of a game that the player has picked, the title may be that game's.
        if let (Ok(study), None) = (&study, &question.base) {
            self.is_add_on = study.base.is_some();
            if study.has_own_title || self.origin != ModOrigin::Player {
                self.title = Phrase::from(&study.mode.rules.title);
            }
        }
        self.known = Some((question, study));
    }

    pub fn study(&self) -> Option<&Study> {
        self.known.as_ref()?.1.as_ref().ok()
    }

    fn fault(&self) -> Option<&Fault> {
        self.known.as_ref()?.1.as_ref().err()
    }

    /// The game that it is played on.
    pub fn played_on(&self) -> Option<&String> {
        self.base.as_ref().or_else(|| self.study().filter(|_| self.is_add_on)?.base.as_ref())
    }

    fn emblem(&self, side: f32) -> Widget<ModsAction> {
        let emblem = self.study().and_then(|study| study.emblem.clone());
        artwork(emblem.unwrap_or_else(|| Artwork::File(MOD_ICON.into())), side)
    }

    fn author(&self) -> Option<Phrase> {
        self.label.author.as_ref().map(|author| tr!("by {author}", author = Phrase::verbatim(author)))
    }

    pub fn row(&self) -> [Widget<ModsAction>; 3] {
        let (tag, color) = match self.origin {
            _ if !self.is_a_mod() => (tr!("not a mod"), BAD),
            _ if self.fault().is_some() && self.fails_by_itself => (tr!("broken"), BAD),
            ModOrigin::Player => (tr!("yours"), GOLD),
            ModOrigin::Example => (tr!("example"), MUTED),
            ModOrigin::Shipped => (tr!("built in"), MUTED),
        };
        // A copy has the title and the author of its original, so its name tells the two apart.
        let name = Phrase::verbatim(&self.listed.name);
        let name = (self.origin == ModOrigin::Player && self.title != name).then_some(name);
        let more: Vec<Phrase> = self.author().into_iter().chain(name).collect();
        let more =
            (!more.is_empty()).then(|| muted(Phrase::joined("  ·  ", more), 15.0).fitting(TextFit::Squeezes).left());
        let words = column([strong(self.title(), MEDIUM).left()]).with(more).gap(-3.0).growing();
        [self.emblem(ROW_ICON), words, body(tag, SMALL).colored(color)]
    }

    /// `base` is the title of the game that it is played on.
    pub fn details(&self, base: Option<Phrase>) -> Vec<Widget<ModsAction>> {
        let version = self.label.version.as_ref().map(|it| tr!("version {number}", number = Phrase::verbatim(it)));
        let credits: Vec<Phrase> = self.author().into_iter().chain(version).collect();
        let credits = (!credits.is_empty()).then(|| body(Phrase::joined("  ·  ", credits), SMALL).colored(PALE_GOLD));
        let mut details = vec![column([heading(self.title(), SUBTITLE)]).with(credits).gap(-4.0)];
        let trouble = self.cure.clone().or_else(|| self.fault().map(|fault| Phrase::verbatim(fault.to_string())));
        match (trouble, self.study()) {
            (Some(trouble), _) => details.push(body(trouble, SMALL).colored(BAD.lighter(0.5)).left()),
            (None, study) => {
                // The room is kept while the board is being drawn, so that nothing jumps.
                let board = study.and_then(|study| study.board.clone());
                details.insert(0, column(board.map(|board| artwork(board, BOARD_SIDE))).height(BOARD_SIDE));
                details.extend(study.map(|study| body(&study.mode.rules.description, SMALL + 1.0)));
            }
        }
        match self.origin {
            ModOrigin::Player => details.extend(self.tools(base)),
            _ => details.push(muted(Phrase::verbatim(format!("gemwright play {}", self.listed.name)), SMALL)),
        }
        details
    }

    fn tools(&self, base: Option<Phrase>) -> Vec<Widget<ModsAction>> {
        let folder = small_button(None, tr!("Open its folder"), ModsAction::OpenItsFolder);
        if !self.is_a_mod() {
            return vec![folder];
        }
        let base = choice(tr!("Play it on top of"), base.unwrap_or_else(|| tr!("Nothing")), ModsAction::Base);
        let pack = small_button(None, tr!("Pack for a friend"), ModsAction::Pack).disabled(self.study().is_none());
        let is_editable = !is_zip(&path_of(&self.listed.spec));
        let remark =
            is_editable.then(|| muted(tr!("Edit its files while you play: the game follows each save."), 15.0));
        [base, row([folder, pack]).gap(8.0)].into_iter().chain(remark).collect()
    }

    pub fn buttons(&self) -> Vec<Widget<ModsAction>> {
        let copy = self.is_a_mod().then(|| button(tr!("Copy for editing"), ModsAction::Copy));
        let play =
            (self.is_a_mod() && self.fault().is_none()).then(|| button(tr!("Play"), ModsAction::Play).primary(true));
        copy.into_iter().chain(play).collect()
    }
}
