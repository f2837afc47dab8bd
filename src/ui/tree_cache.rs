//! Keeps the layout and the pixels of each tree on show, so that a frame pays only for what has changed.

use std::collections::HashMap;

use super::layout::TreeLayout;
use super::node::Tree;
use super::paint::TreePainter;
use super::spot::Spot;
use crate::view::{Canvas, Kit, Point, Rect, Tint};

/// By name. One serves a whole window.
#[derive(Default)]
pub struct TreeCaches(HashMap<&'static str, TreeCache>);

impl TreeCaches {
    pub(super) fn get(&mut self, name: &'static str) -> &mut TreeCache {
        self.0.entry(name).or_default()
    }

    /// Forgets those that have not been drawn since the last call.
    pub fn end_frame(&mut self) {
        self.0.retain(|_, cache| std::mem::take(&mut cache.was_drawn));
    }

    /// How many layouts have been made, and how many pixels drawn, for those that are kept.
    #[cfg(test)]
    pub fn work(&self) -> (usize, usize) {
        (self.0.values().map(|cache| cache.work.0).sum(), self.0.values().map(|cache| cache.work.1).sum())
    }
}

#[derive(Default)]
pub(super) struct TreeCache {
    laid: Option<Laid>,
    drawn: Option<Drawn>,
    was_drawn: bool,
    #[cfg(test)]
    work: (usize, usize),
}

/// What, beside the tree, its layout and its pixels depend on.
#[derive(Clone, Copy, PartialEq)]
struct Materials {
    pictures: u64,
    high_contrast: bool,
}

impl Materials {
    fn of(kit: &Kit) -> Self {
        Self { pictures: kit.pictures.generation(), high_contrast: kit.high_contrast }
    }
}

struct Laid {
    tree: Tree,
    terms: (Point, bool, Materials),
    layout: TreeLayout,
}

struct Drawn {
    tree: Tree,
    spots: Vec<Spot>,
    /// Where the canvas lies in the window, and the unit.
    terms: (Rect, f32, Materials),
    canvas: Canvas,
}

impl TreeCache {
    /// As [`TreeLayout::new`].
    pub fn lay_out(&mut self, tree: &Tree, kit: &mut Kit, room: Point, fills: bool) -> &TreeLayout {
        let terms = (room, fills, Materials::of(kit));
        self.laid.take_if(|laid| laid.terms != terms || !laid.tree.is_shaped_like(tree));
        let laid = self.laid.get_or_insert_with(|| {
            #[cfg(test)]
            (self.work.0 += 1);
            Laid { tree: tree.clone(), terms, layout: TreeLayout::new(tree, kit, room, fills) }
        });
        &laid.layout
    }

    pub fn draw(&mut self, window: &mut Canvas, kit: &mut Kit, tree: Tree, spots: Vec<Spot>, unit: f32) {
        let bounds = spots[0].reach(unit).round();
        let corner = Point::new(bounds.x, bounds.y);
        let terms = (bounds, unit, Materials::of(kit));
        let kept = self.drawn.take().filter(|drawn| drawn.terms == terms && drawn.spots.len() == spots.len());
        let (mut canvas, changed) = match kept {
            Some(drawn) => {
                let changed = drawn.difference(&tree, &spots, unit);
                (drawn.canvas, changed)
            }
            None => (Canvas::new(bounds.w as usize, bounds.h as usize), Some(bounds)),
        };
        if let Some(region) = changed.map(Rect::round) {
            #[cfg(test)]
            (self.work.1 += (region.w * region.h) as usize);
            canvas.clipped(region.offset(-corner.x, -corner.y), |canvas| {
                canvas.erase();
                TreePainter { tree: &tree, spots: &spots, kit, unit, region }.draw(canvas, corner);
            });
        }
        window.draw(&canvas, corner, Tint::NONE);
        self.drawn = Some(Drawn { tree, spots, terms, canvas });
        self.was_drawn = true;
    }
}

impl Drawn {
    /// The part of the window in which another tree of as many nodes looks different.
    fn difference(&self, tree: &Tree, spots: &[Spot], unit: f32) -> Option<Rect> {
        let differs = |&index: &usize| {
            spots[index] != self.spots[index]
                || tree.nodes[index] != self.tree.nodes[index]
                || tree.words[index] != self.tree.words[index]
        };
        let reaches = (0..spots.len()).filter(differs).flat_map(|index| [spots[index], self.spots[index]]);
        reaches.map(|spot| spot.reach(unit)).filter(|reach| !reach.is_empty()).reduce(Rect::union)
    }
}
