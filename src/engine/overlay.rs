//! What scripts draw on the board without changing it: a move's `show` and `area`, and `overlay` handlers.

use super::context::{Access, Context};
use super::exchange::{Answer, Argument};
use super::handlers::is_due;
use super::world::Move;
use crate::board::{Board, Layer, MAX_SIDE, PieceId, Pos};
use crate::fault::{Fault, Result, Site};
use crate::language::Phrase;
use crate::rules::schema::{self, Schema};
use crate::rules::{CallbackId, Data, Fields, Hook, Icon};

const MOST_GHOSTS: usize = MAX_SIDE as usize * MAX_SIDE as usize;
/// What `show` foretells is fainter than what is there.
const FORETOLD_OPACITY: f32 = 0.55;
/// How far outside the board a place may lie, in cells.
const MARGIN: f64 = 2.0;

/// Like a [`Pos`], it counts from 0. But it may lie between cells, and outside the board.
pub type Location = [f32; 2];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overlay {
    pub carried: Vec<Carried>,
    pub ghosts: Vec<Ghost>,
    pub lit: Vec<Pos>,
    pub text: Option<Phrase>,
    /// No line is drawn along a path.
    pub hides_line: bool,
    /// The move that a hand points out.
    pub point: Option<Move>,
    /// How far the pieces are lifted, from 0 to 1 cell.
    pub rise: f32,
}

/// A piece that is drawn elsewhere.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Carried {
    pub id: PieceId,
    pub from: Pos,
    pub to: Location,
}

/// A picture of something that is not on the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Ghost {
    pub at: Location,
    pub picture: Icon,
    pub opacity: f32,
}

/// What all `overlay` handlers show. Their lists add up, and for anything else the last to give it decides.
pub fn of_handlers(cx: &mut Context) -> Result<Overlay> {
    let mut overlay = Overlay::default();
    for handler in cx.rules.handlers(Hook::Overlay) {
        if is_due(cx, handler) {
            overlay.ask(cx, handler.callback, &[], schema::OVERLAY, 1.0)?;
        }
    }
    Ok(overlay)
}

/// What the move's rule shows of it. Only a legal move has an `area`.
pub fn of_move(cx: &mut Context, aimed: &Move, is_legal: bool) -> Result<Overlay> {
    let mut overlay = Overlay::default();
    let Some(rule) = aimed.rule().map(|rule| cx.rules.move_rule(rule)) else { return Ok(overlay) };
    let arguments = [Argument::Move(aimed)];
    if let Some(area) = rule.area.filter(|_| is_legal) {
        cx.reading(|cx| cx.run(area, Access::Read, &arguments, Answer::Cells(&mut overlay.lit)))?;
    }
    if let Some(show) = rule.show {
        overlay.ask(cx, show, &arguments, schema::SHOW, FORETOLD_OPACITY)?;
    }
    Ok(overlay)
}

impl Overlay {
    fn ask(
        &mut self,
        cx: &mut Context,
        callback: CallbackId,
        arguments: &[Argument],
        schema: Schema,
        usual_opacity: f32,
    ) -> Result<()> {
        let mut fields = Fields::default();
        cx.reading(|cx| cx.run(callback, Access::Read, arguments, Answer::Table(&mut fields)))?;
        let site = cx.rules.callback(callback).site.as_ref();
        let checked = schema::check(schema, &fields, &|| "the table".into());
        checked.and_then(|()| self.add(cx, &fields, usual_opacity, site)).map_err(|fault| cx.in_result(callback, fault))
    }

    fn add(&mut self, cx: &Context, fields: &Fields, usual_opacity: f32, site: Option<&Site>) -> Result<()> {
        let board = cx.world.board();
        let (from, to) = (places(board, fields, "from")?, places(board, fields, "to")?);
        if from.len() != to.len() {
            return Err(Fault::new("`from` and `to` are two lists of the same length"));
        }
        let carried = |(from, to)| {
            let from = cell_at(board, from)?;
            Some(Carried { id: board[from].piece?.id, from, to })
        };
        self.carried.extend(from.into_iter().zip(to).filter_map(carried));
        self.lit.extend(places(board, fields, "cells")?.into_iter().filter_map(|place| cell_at(board, place)));
        if self.ghosts.len() + fields.items("ghosts").len() > MOST_GHOSTS {
            return Err(Fault::new(format!("there may be at most {MOST_GHOSTS} ghosts")));
        }
        for given in fields.items("ghosts").iter().filter_map(Data::table) {
            self.ghosts.push(ghost(cx, given, usual_opacity, site)?);
        }
        if let Some(text) = fields.phrase("text") {
            self.text = Some(text);
        }
        if let Some(point) = fields.get("point") {
            // A move that the script was given arrives as a table of its fields.
            let text = point.text().or_else(|| point.table()?.text("text"));
            let text = text.ok_or_else(|| Fault::new("`point` is a move").help("such as \"swap 1,1 2,1\""))?;
            self.point = Some(Move::parse(cx.rules, text)?);
        }
        self.hides_line = fields.flag("line").map_or(self.hides_line, |line| !line);
        self.rise = fields.number("rise").map_or(self.rise, |rise| rise.clamp(0.0, 1.0) as f32);
        Ok(())
    }

    /// The files that it draws.
    pub fn pictures(&self) -> impl Iterator<Item = &Icon> {
        self.ghosts.iter().map(|ghost| &ghost.picture)
    }
}

fn ghost(cx: &Context, fields: &Fields, usual_opacity: f32, site: Option<&Site>) -> Result<Ghost> {
    let (Some(at), Some(piece)) = (fields.get("at"), fields.get("piece")) else {
        return Err(Fault::new("a ghost needs `at` and `piece`").help("such as `{ at = { 3, 1 }, piece = \"red\" }`"));
    };
    let picture = match piece.clone() {
        Data::Table(mut patch) => {
            // A copy of a piece stands for all of it but its place.
            patch.named.retain(|(name, _)| !["x", "y", "id"].contains(&&**name));
            Icon::of_patch(cx.rules, Layer::Piece, &Data::Table(patch))?
        }
        named => Icon::read(cx, named.text().unwrap_or_default(), site)?,
    };
    let at = place(cx.world.board(), at).ok_or_else(|| no_place("at"))?;
    Ok(Ghost { at, picture, opacity: fields.number("opacity").map_or(usual_opacity, |opacity| opacity as f32) })
}

/// A field that holds one place, or a list of them.
fn places(board: &Board, fields: &Fields, name: &str) -> Result<Vec<Location>> {
    let Some(given) = fields.get(name) else { return Ok(Vec::new()) };
    if let Some(lone) = place(board, given) {
        return Ok(vec![lone]);
    }
    let list = given.table().filter(|table| table.named.is_empty()).ok_or_else(|| no_place(name))?;
    list.list.iter().map(|item| place(board, item).ok_or_else(|| no_place(name))).collect()
}

fn place(board: &Board, given: &Data) -> Option<Location> {
    let table = given.table()?;
    let [x, y] = match &table.list[..] {
        [x, y] => [x.number()?, y.number()?],
        _ => [table.number("x")?, table.number("y")?],
    };
    let near = |number: f64, side: u8| (number - 1.0).clamp(-MARGIN, f64::from(side) + MARGIN) as f32;
    (x.is_finite() && y.is_finite()).then(|| [near(x, board.width()), near(y, board.height())])
}

fn cell_at(board: &Board, [x, y]: Location) -> Option<Pos> {
    Pos::from_numbers(x.round() as i64 + 1, y.round() as i64 + 1).filter(|&pos| board.has_cell(pos))
}

fn no_place(field: &str) -> Fault {
    Fault::new(format!("`{field}` holds something that is not a cell"))
        .help("a cell is `{ x = 3, y = 4 }`, `{ 3, 4 }` or a piece")
}
