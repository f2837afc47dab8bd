//! The board in the editor: where the pointer and the keyboard are on it, and what they paint.

use super::action::Hold;
use crate::board::{Direction, Layout, Legend, Pos, Seam};
use crate::design::Draft;
use crate::design::editing::{BoardPlan, Brush, Mirror, Stroke, Target, next_of};
use crate::platform::{Command, Input};
use crate::rules::Rules;
use crate::view::{Point, ScreenLayout, SketchMarks};

/// In cells. A drag is followed in steps of this length, so that a quick one misses no cell.
const DRAG_STEP: f32 = 0.2;
/// A drag paints only the edges whose middle it comes this near to, and so none that it merely ends at.
const EDGE_REACH: f32 = 0.3;

pub struct Easel {
    pub stroke: Stroke,
    cursor: Pos,
    /// In pixels.
    pointer: Option<Point>,
    /// The first of the two cells of an edge or a portal.
    anchor: Option<Pos>,
    is_dragging: bool,
}

/// What an input on the board comes to.
#[derive(Default)]
pub struct Touch {
    pub targets: Vec<Target>,
    pub erases: bool,
    /// It goes on with the stroke before it.
    pub is_a_drag: bool,
}

impl Easel {
    pub fn new() -> Self {
        Self {
            stroke: Stroke::of(Brush::Hole),
            cursor: Pos::default(),
            pointer: None,
            anchor: None,
            is_dragging: false,
        }
    }

    pub fn pick(&mut self, brush: Brush) {
        self.stroke = Stroke { brush, hp: None, value: None, ..self.stroke };
        self.anchor = None;
    }

    pub fn adjust(&mut self, hold: Hold, is_up: bool, legend: &Legend) {
        let (stroke, step) = (&mut self.stroke, if is_up { 1 } else { -1 });
        let tile = if let Brush::Kind(kind) = stroke.brush { Some(stroke.tile(kind, legend)) } else { None };
        match hold {
            Hold::HitPoints => stroke.hp = tile.map(|tile| tile.hp.saturating_add_signed(step).max(1)),
            Hold::Value => stroke.value = tile.map(|tile| { tile.value }.saturating_add(step.into())),
            Hold::Mirror => stroke.mirror = next_of(&Mirror::ALL, &stroke.mirror, is_up).unwrap_or_default(),
            Hold::Fill => stroke.fills ^= true,
        }
    }

    /// Forgets a stroke that was under way.
    pub fn let_go(&mut self) {
        self.anchor = None;
        self.is_dragging = false;
    }

    pub fn has_anchor(&self) -> bool {
        self.anchor.is_some()
    }

    /// Gives nothing for an input that is not about the board.
    pub fn take(&mut self, input: Input, has_the_keyboard: bool, board: &OnScreen) -> Option<Touch> {
        self.cursor = board.clamped(self.cursor);
        self.anchor.take_if(|&mut anchor| !board.cells.contains(anchor));
        match input {
            Input::Hover(at) => {
                let from = self.pointer.replace(at).filter(|_| self.is_dragging)?;
                Some(self.drag(from, at, board))
            }
            Input::Press(at) => {
                self.cursor = board.cell_at(at)?;
                self.pointer = Some(at);
                self.is_dragging = self.stroke.brush != Brush::Portal && !self.stroke.fills;
                Some(match self.stroke.brush.is_edge(board.legend) {
                    true => Touch::of(board.seam_at(at).map(|Seam(a, b)| Target::Pair(a, b))),
                    false => self.confirm(board),
                })
            }
            Input::Release(_) | Input::Blur => std::mem::take(&mut self.is_dragging).then(Touch::default),
            Input::Cancel | Input::Command(Command::Back) if self.anchor.take().is_some() => Some(Touch::default()),
            Input::Cancel => {
                let at = self.pointer?;
                let seam = board.seam_at(at).filter(|_| self.stroke.brush.is_edge(board.legend));
                let target = seam.map_or(Target::Cell(board.cell_at(at)?), |Seam(a, b)| Target::Pair(a, b));
                Some(Touch { erases: true, ..Touch::of([target]) })
            }
            Input::Command(command) if has_the_keyboard => match command {
                Command::Move(way) => self.step(way, board),
                Command::Confirm => Some(self.confirm(board)),
                Command::Secondary => Some(Touch { erases: true, ..Touch::of([Target::Cell(self.cursor)]) }),
                _ => None,
            },
            _ => None,
        }
    }

    /// At the rim, the keyboard goes on to the panels.
    fn step(&mut self, way: Direction, board: &OnScreen) -> Option<Touch> {
        let (dx, dy) = way.delta();
        self.cursor = self.cursor.offset(dx, dy).filter(|&next| board.cells.contains(next))?;
        Some(Touch::default())
    }

    fn confirm(&mut self, board: &OnScreen) -> Touch {
        let (brush, here) = (self.stroke.brush, self.cursor);
        let is_edge = brush.is_edge(board.legend);
        if brush != Brush::Portal && !is_edge {
            return Touch::of([Target::Cell(here)]);
        }
        match self.anchor.take() {
            Some(anchor) if anchor == here => Touch::default(),
            Some(anchor) if !is_edge || board.cells.tiling.side_toward(anchor, here).is_some() => {
                Touch::of([Target::Pair(anchor, here)])
            }
            _ => {
                self.anchor = Some(here).filter(|&pos| board.cells.has_cell(pos));
                Touch::default()
            }
        }
    }

    fn drag(&self, from: Point, to: Point, board: &OnScreen) -> Touch {
        let steps = ((to - from).length() / board.layout.cell / DRAG_STEP).ceil().max(1.0);
        let target_at = |at: Point| match self.stroke.brush.is_edge(board.legend) {
            true => board.seam_at(at).filter(|&seam| board.is_near(seam, at)).map(|Seam(a, b)| Target::Pair(a, b)),
            // Each big piece would break up the one before it.
            false => board.cell_at(at).filter(|_| self.stroke.brush.size(board.legend) == [1, 1]).map(Target::Cell),
        };
        let way = (1..=steps as usize).map(|step| from.lerp(to, step as f32 / steps));
        let mut touch = Touch { is_a_drag: true, ..Touch::of(way.filter_map(target_at)) };
        touch.targets.dedup();
        touch
    }

    /// The cell that the player attends to.
    pub fn spot(&self, board: &OnScreen, has_the_keyboard: bool) -> Option<Pos> {
        if has_the_keyboard { Some(board.clamped(self.cursor)) } else { board.cell_at(self.pointer?) }
    }

    pub fn marks(&self, draft: &Draft, rules: &Rules, board: &OnScreen, has_the_keyboard: bool) -> SketchMarks {
        let spot = self.spot(board, has_the_keyboard);
        let mut marks = SketchMarks {
            anchor: self.anchor.filter(|&anchor| board.cells.contains(anchor)),
            cursor: spot.filter(|_| has_the_keyboard),
            ..SketchMarks::default()
        };
        if !self.stroke.brush.is_edge(board.legend) {
            marks.reach = spot.map(|pos| self.stroke.reach(&BoardPlan::of(draft, rules), pos)).unwrap_or_default();
        } else if !has_the_keyboard {
            marks.seam = self.pointer.and_then(|at| board.seam_at(at));
        }
        marks
    }
}

impl Touch {
    fn of(targets: impl IntoIterator<Item = Target>) -> Self {
        Self { targets: targets.into_iter().collect(), ..Self::default() }
    }
}

/// A level's board, and where it lies in the window.
pub struct OnScreen<'a> {
    pub cells: &'a Layout,
    pub legend: &'a Legend,
    pub layout: ScreenLayout,
}

impl OnScreen<'_> {
    fn clamped(&self, pos: Pos) -> Pos {
        Pos::new(pos.x.min(self.cells.width - 1), pos.y.min(self.cells.height - 1))
    }

    /// It may be a hole.
    fn cell_at(&self, at: Point) -> Option<Pos> {
        self.layout.cell_at(at).filter(|&pos| self.cells.contains(pos))
    }

    /// The nearest side of the cell there, if it has a cell on either hand.
    fn seam_at(&self, at: Point) -> Option<Seam> {
        let (pos, tiling) = (self.cell_at(at)?, self.cells.tiling);
        let side = tiling.nearest_direction(self.layout.in_cells(at) - tiling.center_of(pos));
        let beyond =
            tiling.step(pos, side).filter(|&beyond| self.cells.has_cell(pos) && self.cells.has_cell(beyond))?;
        Some(Seam::between(pos, beyond))
    }

    fn is_near(&self, seam: Seam, at: Point) -> bool {
        let tiling = self.cells.tiling;
        (self.layout.in_cells(at) - tiling.seam_point(seam)).length() < EDGE_REACH * tiling.side_length()
    }
}
