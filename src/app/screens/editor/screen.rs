//! The editor's screen: what each input and each control does.

use super::action::{EditorAction, PackAction, Tab};
use super::easel::{Easel, Touch};
use super::errand::Errand;
use super::library::Library;
use super::page::{Areas, View};
use super::workbench::{OutsideEdit, Workbench};
use crate::app::mode::{Mode, Skin};
use crate::app::screen::{Navigation, Screen};
use crate::app::screens::opening::open_mode;
use crate::app::screens::play::Play;
use crate::app::shell::Shell;
use crate::design::editing::{BoardPlan, Brush, OpenPack, Stroke, Term};
use crate::design::pack::first_level;
use crate::fault::Result;
use crate::files::Sources;
use crate::language::{Phrase, tr};
use crate::platform::{Command, Input};
use crate::rules::Data;
use crate::ui::{Page, Slide, typed_into};
use crate::view::SketchPainter;

/// In percent.
const USUAL_WANTED_RATE: u8 = 60;
const RATE_NOTCH: u8 = 5;
/// The bots' findings are shown no more often than this, in seconds.
const NEWS_INTERVAL: f32 = 0.08;

pub struct Editor {
    bench: Workbench,
    easel: Easel,
    painter: SketchPainter,
    tab: Tab,
    library: Option<Library>,
    errand: Option<Errand>,
    /// The field of the level that the keys write in.
    typing: Option<&'static str>,
    /// The control whose last use changed the level. While it is used again, one undo takes all of that back.
    changing: Option<EditorAction>,
    /// The control that has the keyboard until the player moves it, and whether the last action has sent it there.
    suggested: EditorAction,
    has_sent_the_keyboard: bool,
    wanted_percent: u8,
    /// Seconds since the bots' findings were drawn, once there are new ones.
    news_age: Option<f32>,
}

impl Editor {
    pub fn open(sources: Sources) -> Result<Self> {
        Ok(Self {
            bench: Workbench::open(sources)?,
            easel: Easel::new(),
            painter: SketchPainter::default(),
            tab: Tab::default(),
            library: None,
            errand: None,
            typing: None,
            changing: None,
            suggested: EditorAction::Board,
            has_sent_the_keyboard: false,
            wanted_percent: USUAL_WANTED_RATE,
            news_age: None,
        })
    }

    fn wanted_rate(&self) -> f64 {
        f64::from(self.wanted_percent) / 100.0
    }

    fn send_the_keyboard(&mut self, control: EditorAction) {
        self.suggested = control;
        self.has_sent_the_keyboard = true;
    }

    fn paint(&mut self, touch: &Touch, shell: &mut Shell) {
        let stroke = Stroke { erases: touch.erases, ..self.easel.stroke };
        self.changing.take_if(|_| !touch.is_a_drag);
        if touch.targets.is_empty() {
            return;
        }
        let has_changed = self.bench.change(self.changing.is_some(), shell, |level, bench| {
            let mut plan = BoardPlan::of(level, bench.rules());
            for &target in &touch.targets {
                stroke.paint(&mut plan, target);
            }
            plan.applied_to(level)
        });
        if has_changed {
            self.changing = Some(EditorAction::Board);
            shell.sounds.play("select");
        }
    }

    fn turn(&mut self, term: Term, is_up: bool, shell: &mut Shell) {
        let is_a_number = matches!(term, Term::Moves | Term::Time | Term::Star(_) | Term::GoalField(..));
        let goes_on = is_a_number && self.changing == Some(EditorAction::Term(term));
        if self.bench.change(goes_on, shell, |level, bench| term.turned(is_up, level, bench.rules(), &bench.palette)) {
            self.changing = Some(EditorAction::Term(term));
        }
        // Hexagons and squares have different arrows.
        if term == Term::Grid && matches!(self.easel.stroke.brush, Brush::Flow(_)) {
            self.easel.pick(Brush::Plain);
        }
    }

    fn write(&mut self, field: &'static str, letter: char, shell: &mut Shell) {
        let goes_on = self.changing == Some(EditorAction::Text(field));
        let has_changed = self.bench.change(goes_on, shell, |level, bench| {
            let text = typed_into(level.fields().text(field).unwrap_or_default(), letter);
            level.with(bench.rules(), field, (!text.is_empty()).then_some(Data::Text(text)))
        });
        if has_changed {
            self.changing = Some(EditorAction::Text(field));
        }
    }

    fn turn_to(&mut self, level: Option<usize>) {
        self.easel.let_go();
        self.changing = None;
        self.bench.choose(level.unwrap_or(0));
    }

    fn open_tab(&mut self, tab: Tab) {
        self.tab = tab;
        self.send_the_keyboard(match tab {
            Tab::Paint => EditorAction::Brush(self.easel.stroke.brush),
            Tab::Level => EditorAction::Text("title"),
            Tab::Goals => EditorAction::Term(Term::Moves),
            Tab::Pack => EditorAction::Pack(PackAction::Choose(self.bench.pack.index())),
        });
    }

    fn act_on_the_pack(&mut self, action: PackAction, shell: &mut Shell) -> Navigation {
        let index = self.bench.pack.index();
        let bench = &mut self.bench;
        match action {
            PackAction::Choose(level) => self.turn_to(Some(level)),
            PackAction::Add => bench.rearrange(shell, |pack| pack.add(first_level(pack.rules())?)),
            PackAction::Copy => bench.rearrange(shell, OpenPack::copy),
            PackAction::Delete => bench.rearrange(shell, OpenPack::delete),
            PackAction::MoveEarlier => bench.rearrange(shell, |pack| pack.move_to(index.saturating_sub(1))),
            PackAction::MoveLater => bench.rearrange(shell, |pack| pack.move_to(index + 1)),
            PackAction::Play => match bench.pack.sources().relocated().and_then(|sources| Mode::load_from(&sources)) {
                Ok(mode) => {
                    bench.gauge.rest();
                    return open_mode(&mode, shell);
                }
                Err(fault) => shell.notices.warn(&fault),
            },
            PackAction::OpenLibrary => {
                self.library = Some(Library::open(&bench.pack));
                self.send_the_keyboard(EditorAction::Pack(PackAction::Preview(0)));
            }
            PackAction::Preview(_) if !shell.by_keyboard => self.point_at(&EditorAction::Pack(action)),
            PackAction::Preview(_) | PackAction::TakePreviewed => {
                if let Some(library) = self.library.take() {
                    bench.rearrange(shell, |pack| pack.add(library.preview?.draft));
                }
                self.open_tab(Tab::Pack);
            }
            PackAction::CloseLibrary => {
                self.library = None;
                self.open_tab(Tab::Pack);
            }
        }
        Navigation::Stay
    }

    fn try_the_level(&mut self, shell: &mut Shell) -> Navigation {
        let pack = &self.bench.pack;
        let trial = Play::trial(pack.sources_for(pack.current()), pack.current().id(), &mut shell.store);
        if trial.is_ok() {
            self.bench.gauge.rest();
        }
        Navigation::try_open(trial, shell)
    }

    fn begin(&mut self, errand: Option<Errand>) {
        self.bench.gauge.rest();
        self.errand = errand;
    }

    fn end_errand(&mut self) {
        self.errand = None;
        self.bench.study();
    }
}

impl Screen for Editor {
    type Action = EditorAction;

    fn name(&self) -> Phrase {
        Phrase::joined(" - ", [Phrase::from(&self.bench.rules().title), tr!("Editor")])
    }

    fn skin(&self) -> Option<Skin> {
        let previewed = self.library.as_ref().and_then(|library| library.preview.as_ref().ok()).map(|it| &it.draft);
        let theme = previewed.or(self.bench.draft()).and_then(|level| level.setup().theme);
        Some(Skin { mode: self.bench.mode.clone(), theme })
    }

    fn enter(&mut self, _: &mut Shell) {
        self.easel.let_go();
        self.bench.study();
    }

    fn keeps_focus(&self) -> bool {
        !self.has_sent_the_keyboard
    }

    fn is_typing(&self) -> bool {
        self.typing.is_some()
    }

    fn page(&mut self, page: &mut Page<EditorAction>, shell: &Shell) {
        let view = View {
            bench: &self.bench,
            easel: &self.easel,
            tab: self.tab,
            library: self.library.as_ref(),
            typing: self.typing,
            wanted_rate: self.wanted_rate(),
            shell,
        };
        view.describe(page, &mut self.painter);
        page.suggest(match self.suggested {
            EditorAction::Pack(PackAction::Choose(_)) => {
                EditorAction::Pack(PackAction::Choose(self.bench.pack.index()))
            }
            suggested => suggested,
        });
        if let Some(errand) = &self.errand {
            page.dim(page.window);
            errand.describe(page);
        }
    }

    fn input(&mut self, input: Input, focused: Option<&EditorAction>, shell: &mut Shell) -> bool {
        match (input, self.typing) {
            (Input::Text(letter), Some(field)) => self.write(field, letter, shell),
            (Input::Command(Command::Confirm | Command::Back), Some(_)) => self.typing = None,
            (Input::Command(Command::Other), _) => return false,
            (Input::Command(_) | Input::Press(_), Some(_)) => {
                self.typing = None;
                return self.input(input, focused, shell);
            }
            _ if self.errand.is_some() || self.library.is_some() => return false,
            (Input::Command(Command::PreviousPage), _) => self.turn_to(self.bench.pack.index().checked_sub(1)),
            (Input::Command(Command::NextPage), _) => self.turn_to(Some(self.bench.pack.index() + 1)),
            _ => {
                let Some(level) = self.bench.draft() else { return false };
                let board = Areas::of(shell.window).board_of(level, &self.bench);
                let touch = self.easel.take(input, focused == Some(&EditorAction::Board), &board);
                let Some(touch) = touch else {
                    // What lies under the pointer is marked.
                    self.news_age = Some(NEWS_INTERVAL).filter(|_| matches!(input, Input::Hover(_))).or(self.news_age);
                    return false;
                };
                self.suggested = EditorAction::Board;
                self.paint(&touch, shell);
            }
        }
        true
    }

    fn point_at(&mut self, action: &EditorAction) {
        match (*action, &mut self.library) {
            (EditorAction::Pack(PackAction::Choose(level)), _) => self.turn_to(Some(level)),
            (EditorAction::Pack(PackAction::Preview(level)), Some(library)) => library.choose(level, &self.bench.pack),
            _ => {}
        }
    }

    fn act(&mut self, action: EditorAction, shell: &mut Shell) -> Navigation {
        self.has_sent_the_keyboard = false;
        self.typing = None;
        self.changing = None;
        self.easel.let_go();
        match action {
            EditorAction::Turn => {}
            EditorAction::Board | EditorAction::WantedRate => self.send_the_keyboard(action),
            EditorAction::Tab(tab) => self.open_tab(tab),
            EditorAction::Undo => self.bench.rearrange(shell, OpenPack::undo),
            EditorAction::Redo => self.bench.rearrange(shell, OpenPack::redo),
            EditorAction::Try => return self.try_the_level(shell),
            EditorAction::Back => return Navigation::Back,
            EditorAction::Brush(brush) => {
                self.easel.pick(brush);
                self.send_the_keyboard(EditorAction::Board);
            }
            EditorAction::Hold(hold) => self.easel.adjust(hold, true, &self.bench.rules().legend),
            EditorAction::Term(term) => self.turn(term, true, shell),
            EditorAction::Text(field) => self.typing = Some(field),
            EditorAction::Pack(action) => return self.act_on_the_pack(action, shell),
            EditorAction::Tune => self.begin(Errand::tuning(&self.bench, self.wanted_rate())),
            EditorAction::Surprise => self.begin(Some(Errand::surprise(&self.bench, self.wanted_rate()))),
            EditorAction::Share => self.begin(Errand::sharing(&self.bench, shell)),
            EditorAction::StopErrand => self.end_errand(),
        }
        Navigation::Stay
    }

    fn slide(&mut self, action: EditorAction, slide: Slide, shell: &mut Shell) {
        let is_up = slide.is_up();
        self.typing = None;
        match action {
            EditorAction::Turn => self.turn_to(self.bench.pack.index().checked_add_signed(if is_up { 1 } else { -1 })),
            EditorAction::Hold(hold) => self.easel.adjust(hold, is_up, &self.bench.rules().legend),
            EditorAction::Term(term) => self.turn(term, is_up, shell),
            EditorAction::WantedRate => {
                let wanted = if is_up { self.wanted_percent + RATE_NOTCH } else { self.wanted_percent - RATE_NOTCH };
                self.wanted_percent = wanted.clamp(RATE_NOTCH, 100);
            }
            _ => {}
        }
    }

    fn tick(&mut self, seconds: f32, shell: &mut Shell) -> bool {
        let edit = self.bench.follow_edits(shell);
        if edit.is_some() {
            // Each of these is about a level, or rules, that may be gone.
            self.changing = None;
            self.library = None;
            self.errand = None;
        }
        if edit == Some(OutsideEdit::Rules) {
            self.easel.pick(Brush::Plain);
        }
        let is_waiting = self.errand.is_some();
        if self.errand.as_ref().is_some_and(|errand| errand.deliver(&mut self.bench, shell)) {
            self.end_errand();
        }
        let has_news = self.bench.gauge.poll().unwrap_or_else(|fault| {
            shell.notices.warn(&fault);
            false
        });
        self.news_age = self.news_age.or((has_news || is_waiting).then_some(0.0)).map(|age| age + seconds);
        self.news_age.take_if(|age| *age >= NEWS_INTERVAL).is_some() || edit.is_some()
    }
}
