//! Where the parts of the editor lie, and what is on show in each.

use super::action::{EditorAction, PackAction, Tab};
use super::easel::{Easel, OnScreen};
use super::library::Library;
use super::workbench::Workbench;
use super::{bots, forms, levels, palette};
use crate::app::shell::Shell;
use crate::board::Pos;
use crate::design::Draft;
use crate::design::editing::Brush;
use crate::fault::Fault;
use crate::language::{Phrase, tr};
use crate::platform::Command;
use crate::ui::Page;
use crate::ui::widgets::*;
use crate::view::palette::{BAD, INK, PALE_GOLD};
use crate::view::{Kit, Rect, ScreenLayout, Sketch, SketchMarks, SketchPainter, Symbol};

// In units.
const MARGIN: f32 = 10.0;
const WIDEST: f32 = 1500.0;
const TOOLBAR: f32 = 48.0;
const REMARKS: f32 = 92.0;
const TAB_WIDTH: f32 = 326.0;
const BOTS_WIDTH: f32 = 270.0;
const TALL_BOTS_HEIGHT: f32 = 250.0;
/// Of what the toolbar and the bots leave of a tall window.
const TALL_TAB_SHARE: f32 = 0.4;

/// In pixels.
pub struct Areas {
    toolbar: Rect,
    tab: Rect,
    board: Rect,
    remarks: Rect,
    bots: Rect,
    window: Rect,
}

impl Areas {
    pub fn of(window: Rect) -> Self {
        let unit = Kit::unit(window);
        let gap = MARGIN * unit;
        let mut room = Rect::around(window.center(), window.w.min(WIDEST * unit), window.h).inset(gap / 2.0);
        let toolbar = room.cut_top(TOOLBAR * unit + gap);
        let (tab, bots);
        if window.h > window.w {
            bots = room.cut_top(TALL_BOTS_HEIGHT * unit);
            tab = room.cut_bottom(room.h * TALL_TAB_SHARE);
        } else {
            tab = room.cut_left(TAB_WIDTH * unit + gap);
            let middle = room.cut_left(room.w - BOTS_WIDTH * unit - gap);
            bots = std::mem::replace(&mut room, middle);
        }
        let remarks = room.cut_bottom(REMARKS * unit);
        let [toolbar, tab, board, remarks, bots] =
            [toolbar, tab, room, remarks, bots].map(|it| it.inset(gap / 2.0).round());
        Self { toolbar, tab, board, remarks, bots, window }
    }

    pub fn board_of<'a>(&self, level: &'a Draft, bench: &'a Workbench) -> OnScreen<'a> {
        let layout = ScreenLayout::of_a_board_in(self.window, self.board, &level.layout().ground());
        OnScreen { cells: level.layout(), legend: &bench.rules().legend, layout }
    }
}

/// All that the page shows.
pub struct View<'a> {
    pub bench: &'a Workbench,
    pub easel: &'a Easel,
    pub tab: Tab,
    pub library: Option<&'a Library>,
    pub typing: Option<&'a str>,
    pub wanted_rate: f64,
    pub shell: &'a Shell,
}

impl View<'_> {
    pub fn describe(&self, page: &mut Page<EditorAction>, painter: &mut SketchPainter) {
        let areas = Areas::of(page.window);
        let troubles = if self.library.is_none() { self.bench.troubles() } else { Vec::new() };
        self.board(page, &areas, painter, &troubles);
        if let Some(library) = self.library {
            page.fill("tab", areas.tab, panel(PanelColors::USUAL, library.tab()).padded(12.0, 14.0).gap(8.0));
            page.fill("remarks", areas.remarks, plate([body(library.remark(), SMALL)], false));
            return page.shortcut(Command::Back, EditorAction::Pack(PackAction::CloseLibrary));
        }
        page.fill("tab", areas.tab, self.tabs(page.is_tall()));
        let pointed_at = if let Some(&EditorAction::Brush(brush)) = page.attended() { Some(brush) } else { None };
        page.fill("remarks", areas.remarks, self.remarks(&troubles, pointed_at));
        bots::describe(page, areas.bots, self.bench, self.wanted_rate);
        page.fill("toolbar", areas.toolbar, self.toolbar(page.is_tall()));
        for (number, tab) in (1..).zip(Tab::ALL) {
            page.shortcut(Command::Button(number), EditorAction::Tab(tab));
        }
        page.shortcut(Command::Button(Tab::ALL.len() as u8 + 1), EditorAction::WantedRate);
        page.shortcut(Command::Undo, EditorAction::Undo);
        page.shortcut(Command::Redo, EditorAction::Redo);
        page.shortcut(Command::Try, EditorAction::Try);
        page.shortcut(Command::Back, EditorAction::Back);
    }

    fn board(&self, page: &mut Page<EditorAction>, areas: &Areas, painter: &mut SketchPainter, troubles: &[Fault]) {
        let level = match self.library {
            Some(library) => library.preview.as_ref().ok().map(|copy| &copy.draft),
            None => self.bench.draft(),
        };
        let Some(level) = level else { return self.shell.backdrop(page) };
        let (board, rules) = (areas.board_of(level, self.bench), self.bench.pack.rules());
        let state = self.library.is_none().then(|| page.control(board.layout.board, EditorAction::Board));
        if let Some(state) = state {
            let other_side = if state.focused { EditorAction::Tab(self.tab) } else { EditorAction::Board };
            page.shortcut(Command::SwitchSides, other_side);
        }
        page.describe(&tr!("Board"), board.layout.board);
        page.paint(|canvas, kit| {
            let marks = state.map(|state| self.easel.marks(level, rules, &board, state.focused)).unwrap_or_default();
            let cells = troubles.iter().flat_map(|fault| &fault.0.cells).filter_map(|&[x, y]| Pos::from_numbers(x, y));
            let sketch = Sketch {
                rules,
                cells: level.layout(),
                routes: &level.setup().routes,
                theme: level.setup().theme.map(|theme| &rules.themes[theme]),
                backdrop: self.shell.backdrop_path(),
                marks: SketchMarks { troubled: cells.filter(|&pos| level.layout().contains(pos)).collect(), ..marks },
            };
            painter.draw(canvas, kit, &sketch, board.layout);
        });
    }

    fn tabs(&self, is_tall: bool) -> Widget<EditorAction> {
        let head = |tab: Tab| {
            let name = match tab {
                Tab::Paint => tr!("Paint"),
                Tab::Level => tr!("Level"),
                Tab::Goals => tr!("Goals"),
                Tab::Pack => tr!("Pack"),
            };
            small_button(None, name, EditorAction::Tab(tab)).padded(4.0, 4.0).primary(tab == self.tab)
        };
        let parts = match (self.tab, self.bench.draft()) {
            (Tab::Pack, _) | (_, None) => levels::tab(self.bench, is_tall),
            (Tab::Paint, Some(level)) => palette::tab(self.bench, &self.easel.stroke, level.layout().tiling),
            (Tab::Level, Some(level)) => vec![forms::level_tab(level, self.bench, self.typing)],
            (Tab::Goals, Some(level)) => vec![forms::goals_tab(level, self.bench)],
        };
        panel(PanelColors::USUAL, [row(Tab::ALL.map(head)).gap(4.0)]).with(parts).padded(12.0, 14.0).gap(8.0)
    }

    fn toolbar(&self, is_tall: bool) -> Widget<EditorAction> {
        let pack = &self.bench.pack;
        let back = match is_tall {
            true => small_symbol_button(Symbol::Left, tr!("Back"), EditorAction::Back),
            false => small_button(Some(Symbol::Left), tr!("Back"), EditorAction::Back),
        };
        let title = pager(levels::title_of(pack.index(), pack.current()), EditorAction::Turn);
        let title = title.on_surface(Surface::Plate { fill: INK.alpha(0.8), rim: INK.alpha(0.2) });
        let try_it = if self.shell.by_pad { tr!("Try it (Start)") } else { tr!("Try it (T)") };
        let tools = [
            small_symbol_button(Symbol::Undo, tr!("Undo"), EditorAction::Undo).disabled(!pack.can_undo()),
            small_symbol_button(Symbol::Redo, tr!("Redo"), EditorAction::Redo).disabled(!pack.can_redo()),
            small_button(Some(Symbol::Play), try_it, EditorAction::Try).primary(true),
        ];
        let fixed = |tool: Widget<EditorAction>| tool.share(0.0).padded(16.0, 4.0).height(TOOLBAR);
        row([fixed(back), title.share(1.0)]).with(tools.map(fixed)).gap(8.0)
    }

    /// What the brush that is pointed at does, or else what is wrong with the level, or else how the brush is used.
    fn remarks(&self, troubles: &[Fault], pointed_at: Option<Brush>) -> Widget<EditorAction> {
        let no_goal = self.bench.lacks_a_goal().then(|| tr!("This level has no goal, so it cannot be won."));
        if (no_goal.is_some() || !troubles.is_empty()) && !self.easel.has_anchor() && pointed_at.is_none() {
            let id = self.bench.pack.current().id();
            let lines = troubles.iter().map(|fault| in_words(fault, &id));
            return plate(no_goal.into_iter().chain(lines).map(|line| body(line, 16.0).left()), true);
        }
        let brush = pointed_at.unwrap_or(self.easel.stroke.brush);
        let (rules, by_keyboard) = (self.bench.rules(), self.shell.by_keyboard);
        let help = palette::help_for(brush, rules, self.easel.has_anchor(), by_keyboard);
        let keys = match by_keyboard {
            _ if self.shell.by_pad => tr!("A paints, X erases, and Y leads to the panel and back."),
            true => tr!("Enter paints, X erases, and 1 to 5 lead to the panels."),
            false => tr!("Click or drag to paint. The other button erases."),
        };
        let brush =
            body(tr!("{title}: {text}", title = palette::name_of(brush, rules), text = help), 17.0).colored(PALE_GOLD);
        plate([brush, muted(keys, 15.0)], false)
    }
}

fn plate(lines: impl IntoIterator<Item = Widget<EditorAction>>, is_a_warning: bool) -> Widget<EditorAction> {
    let surface = Surface::Plate { fill: INK.alpha(0.85), rim: if is_a_warning { BAD } else { INK.alpha(0.2) } };
    column([scroll("remarks", lines).gap(2.0).settling(Settling::Middle)]).on_surface(surface).padded(12.0, 4.0)
}

/// Without the name of the level, which is on show.
fn in_words(fault: &Fault, id: &str) -> Phrase {
    let message = fault.message().strip_prefix(&format!("level {id:?}: ")).unwrap_or(fault.message());
    let site = fault.0.site.as_ref().filter(|_| fault.0.field.as_deref() != Some("goals"));
    let parts = [site.map(ToString::to_string), Some(message.to_owned()), fault.0.help.clone()];
    Phrase::joined(": ", parts.into_iter().flatten().map(Phrase::verbatim))
}
