//! Where each widget of a tree lies. It visits every node three times, so no tree is slow.
//!
//! First each node claims a width, from the leaves up. Then widths are shared out from the root down, which tells how
//! tall text is. Last, heights are shared out. Columns, rows and grids are all lines of children.

use super::node::{Artwork, Content, Node, Settling, TextFit, Tree};
use super::share::{Claim, share_out};
use crate::engine::Icon;
use crate::view::{Fonts, Kit, Point, Rect, Style};

/// Text asks for lines of at most so many times its size, and accepts as few as so many.
const LONGEST_MEASURE: f32 = 32.0;
const SHORTEST_MEASURE: f32 = 6.5;
/// Text shrinks to this share to stay on one line, and to this one to keep a word whole.
const SQUEEZED: f32 = 0.8;
const SMALLEST_TEXT: f32 = 0.6;
/// In units: a little more than text measures, so that rounding breaks no line.
const SLACK: f32 = 1.0;
/// A picture larger than this many units gives way, down to this share of its size.
const SMALL_PICTURE: f32 = 48.0;
const SMALLEST_PICTURE: f32 = 0.5;
/// In units: what scrolls shows at least this much.
const LEAST_VIEWPORT: f32 = 56.0;
/// A tree that is too large is tried at each of these sizes before it scrolls or loses columns.
const ZOOMS: [f32; 2] = [0.88, 0.76];
/// One that cannot scroll goes on shrinking by this share, so many times.
const SHRINK: f32 = 0.8;
const MOST_SHRINKS: usize = 8;

/// One node's part of a layout, in units from the corner of the tree.
#[derive(Clone, Copy, Default)]
pub struct NodeLayout {
    pub rect: Rect,
    /// How much taller its children are than it is.
    pub overflow: f32,
    /// Of text, as it was fitted.
    pub text_size: f32,
    pub lines: usize,
}

pub struct TreeLayout {
    pub placed: Vec<NodeLayout>,
    /// The share of their usual size at which units are drawn.
    pub zoom: f32,
}

impl TreeLayout {
    /// `room` is in units. The tree is stretched to it if it `fills`, and else is as small as it can be.
    pub fn new(tree: &Tree, kit: &mut Kit, room: Point, fills: bool) -> Self {
        let mut solver = Solver::new(tree, kit);
        let usual = solver.arrange_root(room, fills);
        let fits = |height: Claim, zoom: f32| height.wanted * zoom <= room.y + SLACK;
        let mut zoom = 1.0;
        if !fits(usual, zoom) || solver.has_lost_columns {
            // Shrinking saves height twice over at most: lines are lower, and fewer.
            let mut hopeful = ZOOMS.into_iter().filter(|zoom| fits(usual, zoom * zoom));
            let is_enough =
                |&zoom: &f32| fits(solver.arrange_root(room * zoom.recip(), fills), zoom) && !solver.has_lost_columns;
            zoom = hopeful.find(is_enough).unwrap_or(1.0);
            for _ in 0..MOST_SHRINKS {
                if solver.arrange_root(room * zoom.recip(), fills).least * zoom <= room.y + SLACK {
                    break;
                }
                zoom *= SHRINK;
            }
        }
        let height = if fills { room.y / zoom } else { solver.heights[0].wanted.min(room.y / zoom) };
        solver.place(0, 0.0, height);
        Self { placed: solver.placed, zoom }
    }
}

struct Solver<'a> {
    tree: &'a Tree,
    kit: &'a mut Kit,
    widths: Vec<Claim>,
    heights: Vec<Claim>,
    /// How many children stand side by side.
    per_line: Vec<usize>,
    placed: Vec<NodeLayout>,
    has_lost_columns: bool,
}

impl<'a> Solver<'a> {
    fn new(tree: &'a Tree, kit: &'a mut Kit) -> Self {
        let count = tree.nodes.len();
        let mut solver = Self {
            tree,
            kit,
            widths: vec![Claim::default(); count],
            heights: vec![Claim::default(); count],
            per_line: vec![1; count],
            placed: vec![NodeLayout::default(); count],
            has_lost_columns: false,
        };
        for index in (0..count).rev() {
            solver.widths[index] = solver.claim_width(index);
        }
        solver
    }

    fn claim_width(&mut self, index: usize) -> Claim {
        let sizing = self.tree.nodes[index].sizing;
        let (least, wanted) = self.content_widths(index);
        let padding = 2.0 * sizing.padding.x;
        let wanted = (wanted + padding).max(sizing.usual_width).max(sizing.narrowest).min(sizing.widest);
        let least = (least + padding).max(sizing.narrowest).min(wanted);
        Claim { least, wanted, most: sizing.widest, growth: sizing.growth }
    }

    /// The least width that a node's content can do with, and the width that it would like.
    fn content_widths(&mut self, index: usize) -> (f32, f32) {
        let node = &self.tree.nodes[index];
        let children: Vec<Claim> = self.tree.children(index).map(|child| self.widths[child]).collect();
        let largest = |length: fn(&Claim) -> f32| children.iter().map(length).fold(0.0, f32::max);
        let sum = |length: fn(&Claim) -> f32| children.iter().map(length).sum::<f32>() + gaps(node, children.len());
        let in_columns = |columns: usize| {
            (largest(|claim| claim.least), largest(|claim| claim.wanted) * columns as f32 + gaps(node, columns))
        };
        let giving_way = |width: f32| ((width * SMALLEST_PICTURE).max(width.min(SMALL_PICTURE)), width);
        match &node.content {
            Content::Text(_, style, fit @ (TextFit::Wraps | TextFit::Squeezes)) => {
                let whole = unwrapped_width(&mut self.kit.fonts, &self.tree.words[index], *style) + SLACK;
                let squeezed = if *fit == TextFit::Squeezes { whole * SQUEEZED } else { whole };
                (squeezed.min(SHORTEST_MEASURE * style.size), whole.min(LONGEST_MEASURE * style.size))
            }
            Content::Picture(artwork, height) => giving_way(height * self.shape(artwork)),
            Content::Board(board) => giving_way(board.side * board.columns as f32),
            Content::Column | Content::Scroll(_) => (largest(|claim| claim.least), largest(|claim| claim.wanted)),
            Content::Row => (sum(|claim| claim.least), sum(|claim| claim.wanted)),
            Content::Flow => (largest(|claim| claim.least), sum(|claim| claim.wanted)),
            Content::Grid(columns) => in_columns(*columns),
            Content::Tiles => in_columns(children.len()),
            _ => (0.0, 0.0),
        }
    }

    /// A picture's width, as a share of its height.
    fn shape(&mut self, artwork: &Artwork) -> f32 {
        match artwork {
            Artwork::File(path) | Artwork::Icon(Icon::Picture(path), _) => self.kit.pictures.shape(path).unwrap_or(1.0),
            _ => 1.0,
        }
    }

    fn arrange_root(&mut self, room: Point, fills: bool) -> Claim {
        self.has_lost_columns = false;
        self.arrange(0, 0.0, if fills { room.x } else { self.widths[0].wanted.min(room.x) })
    }

    /// Gives a node its left edge and its width, and learns the height that it then needs.
    fn arrange(&mut self, index: usize, left: f32, width: f32) -> Claim {
        let node = &self.tree.nodes[index];
        let sizing = node.sizing;
        self.placed[index].rect = Rect::new(left, 0.0, width, 0.0);
        let inside = self.placed[index].rect.pad(sizing.padding.x, 0.0);
        let content = match &node.content {
            Content::Text(_, style, fit) => Claim::exactly(self.fit_text(index, *style, *fit, inside.w)),
            Content::Picture(artwork, height) => Claim::exactly(height.min(inside.w / self.shape(artwork))),
            Content::Board(board) => {
                Claim::exactly(board.side.min(inside.w / board.columns as f32) * board.rows() as f32)
            }
            _ => self.arrange_children(index, inside),
        };
        let padding = 2.0 * sizing.padding.y;
        let mut wanted = (content.wanted + padding).max(sizing.height);
        let mut least = (content.least + padding).max(sizing.height);
        if let Content::Scroll(_) = node.content {
            wanted = if sizing.height > 0.0 { sizing.height } else { wanted };
            least = wanted.min(LEAST_VIEWPORT);
        }
        let growth = if sizing.is_stretchy { 1.0 } else { 0.0 };
        self.heights[index] = Claim { least, wanted, most: f32::INFINITY, growth };
        self.heights[index]
    }

    /// Returns its height.
    fn fit_text(&mut self, index: usize, style: Style, fit: TextFit, width: f32) -> f32 {
        let text = &self.tree.words[index];
        let fonts = &mut self.kit.fonts;
        let mut fitted = style;
        let mut lines = 1;
        if fit != TextFit::Shrinks {
            let room = (width - SLACK / 2.0).max(SLACK);
            if fit == TextFit::Squeezes {
                fitted.size *= (room / (unwrapped_width(fonts, text, style) + SLACK / 4.0)).clamp(SQUEEZED, 1.0);
            }
            let longest = text.split(may_end_a_line).max_by_key(|word| word.len()).unwrap_or_default();
            let whole_words = style.size * room / (fonts.width(longest, style) + SLACK / 4.0);
            if whole_words >= style.size * SMALLEST_TEXT {
                fitted.size = fitted.size.min(whole_words);
            }
            lines = fonts.wrap(text, room, fitted).len().max(1);
        }
        self.placed[index].text_size = fitted.size;
        self.placed[index].lines = lines;
        (lines as f32 * fitted.line_height()).max(style.line_height())
    }

    fn arrange_children(&mut self, index: usize, inside: Rect) -> Claim {
        let node = &self.tree.nodes[index];
        let children: Vec<usize> = self.tree.children(index).collect();
        let claims: Vec<Claim> = children.iter().map(|&child| self.claim_in_row(child)).collect();
        let for_one_line = inside.w - gaps(node, children.len());
        let fits_one_line = claims.iter().map(|claim| claim.least).sum::<f32>() <= for_one_line + SLACK;
        let cells = match node.content {
            Content::Row => share_out(for_one_line, &claims),
            Content::Flow if fits_one_line => share_out(for_one_line, &claims),
            Content::Flow | Content::Tiles | Content::Grid(_) => self.even_cells(node, &claims, inside.w),
            _ => vec![inside.w],
        };
        self.per_line[index] = cells.len().max(1);
        for line in children.chunks(self.per_line[index]) {
            // A grid's last line keeps to its columns, and a flow's is centered.
            let used = if let Content::Grid(_) = node.content { &cells[..] } else { &cells[..line.len()] };
            let mut left = inside.center().x - (used.iter().sum::<f32>() + gaps(node, used.len())) / 2.0;
            for (&child, &cell) in line.iter().zip(used) {
                let width = cell.min(self.widths[child].most);
                self.arrange(child, left + (cell - width) / 2.0, width);
                left += cell + node.sizing.gap;
            }
        }
        let lines = self.line_heights(index, &children);
        let sum = |length: fn(&Claim) -> f32| lines.iter().map(length).sum::<f32>() + gaps(node, lines.len());
        Claim { least: sum(|line| line.least), wanted: sum(|line| line.wanted), ..Claim::default() }
    }

    fn claim_in_row(&self, index: usize) -> Claim {
        let claim = self.widths[index];
        let is_modest = self.tree.nodes[index].sizing.keeps_to_its_share && claim.growth > 0.0;
        if is_modest { Claim { wanted: claim.least, ..claim } } else { claim }
    }

    /// The widths of the columns of a grid, or of a flow that takes several lines.
    fn even_cells(&mut self, node: &Node, claims: &[Claim], width: f32) -> Vec<f32> {
        let gap = node.sizing.gap;
        let least = claims.iter().map(|claim| claim.least).fold(SLACK, f32::max);
        let most = claims.iter().map(|claim| if claim.growth > 0.0 { claim.most } else { claim.wanted });
        let fitting = (((width + gap + SLACK) / (least + gap)) as usize).max(1);
        let fit_as_they_are = claims.iter().map(|claim| claim.least + gap).sum::<f32>() <= width + gap;
        let columns = match node.content {
            Content::Grid(columns) => {
                self.has_lost_columns |= fitting < columns;
                columns.min(fitting)
            }
            // One that is a little wider than the others is squeezed, rather than that the line breaks.
            _ if (least * SQUEEZED + gap) * claims.len() as f32 <= width + gap && fit_as_they_are => {
                claims.len().max(1)
            }
            // Four make two lines of two, rather than three and one.
            _ => claims.len().div_ceil(claims.len().div_ceil(fitting).max(1)).max(1),
        };
        let cell = ((width - gaps(node, columns)) / columns as f32).min(most.fold(0.0, f32::max));
        vec![cell.max(0.0); columns]
    }

    fn line_heights(&self, index: usize, children: &[usize]) -> Vec<Claim> {
        let is_one_row = matches!(self.tree.nodes[index].content, Content::Row | Content::Flow | Content::Tiles);
        let line_height = |line: &[usize]| {
            let largest =
                |of: fn(&Claim) -> f32| line.iter().map(|&child| of(&self.heights[child])).fold(0.0, f32::max);
            let growth = if is_one_row && line.len() == children.len() { 1.0 } else { largest(|claim| claim.growth) };
            let least = largest(|claim| claim.least);
            Claim { least, wanted: largest(|claim| claim.wanted), most: f32::INFINITY, growth }
        };
        children.chunks(self.per_line[index]).map(line_height).collect()
    }

    /// Gives a node and all in it their tops and heights.
    fn place(&mut self, index: usize, top: f32, height: f32) {
        let node = &self.tree.nodes[index];
        let sizing = node.sizing;
        self.placed[index].rect.y = top;
        self.placed[index].rect.h = height;
        let children: Vec<usize> = self.tree.children(index).collect();
        if children.is_empty() {
            return;
        }
        let lines = self.line_heights(index, &children);
        let mut room = height - 2.0 * sizing.padding.y - gaps(node, lines.len());
        let overflow = lines.iter().map(|line| line.wanted).sum::<f32>() - room;
        if matches!(node.content, Content::Scroll(_)) && overflow > SLACK {
            self.placed[index].overflow = overflow;
            room += overflow;
        }
        let heights = share_out(room, &lines);
        let spare = room - heights.iter().sum::<f32>();
        let mut top = top + sizing.padding.y + if sizing.settling == Settling::Middle { spare / 2.0 } else { 0.0 };
        for (number, (line, height)) in children.chunks(self.per_line[index]).zip(heights).enumerate() {
            if sizing.settling == Settling::Apart && number + 1 == lines.len() {
                top += spare;
            }
            for &child in line {
                self.place(child, top, height);
            }
            top += height + sizing.gap;
        }
    }
}

/// All the room between `count` of a node's children.
fn gaps(node: &Node, count: usize) -> f32 {
    node.sizing.gap * count.saturating_sub(1) as f32
}

fn unwrapped_width(fonts: &mut Fonts, text: &str, style: Style) -> f32 {
    text.lines().map(|line| fonts.width(line, style)).fold(0.0, f32::max)
}

/// Chinese and Japanese have no spaces, and a line of theirs may break at almost any character.
fn may_end_a_line(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{2e80}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}')
}
