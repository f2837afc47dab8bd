//! Puts a layout into the window: from units to pixels, and scrolled.

use super::layout::TreeLayout;
use super::node::{Content, Tree};
use super::scroll::ScrollArea;
use crate::view::{ControlState, Rect};

/// In units: how far shadows, glows and rings reach outside a widget.
const SPILL: f32 = 26.0;

/// All that decides one node's pixels, beside the node itself.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Spot {
    /// In pixels, where scrolling has left it.
    pub rect: Rect,
    /// What shows of it lies in here.
    pub clip: Rect,
    pub state: ControlState,
    pub is_usable: bool,
    /// Of text, in pixels.
    pub text_size: f32,
    pub lines: usize,
    pub scroll: Option<ScrollArea>,
}

impl Spot {
    /// The pixels that drawing it may touch.
    pub fn reach(&self, unit: f32) -> Rect {
        self.rect.inset(-SPILL * unit).intersect(self.clip)
    }
}

/// Where each node lies in the window, with the tree at `root` and each area scrolled by its offset.
pub fn spots(
    tree: &Tree,
    layout: &TreeLayout,
    root: Rect,
    unit: f32,
    window: Rect,
    offset_of: impl Fn(&str) -> f32,
) -> Vec<Spot> {
    let mut spots: Vec<Spot> = Vec::with_capacity(tree.nodes.len());
    // The area that the nodes before this index scroll with.
    let mut around: Option<(usize, ScrollArea)> = None;
    for (index, (node, placed)) in tree.nodes.iter().zip(&layout.placed).enumerate() {
        let area = around.filter(|&(end, area)| index < end && area.overflow > 0.0).map(|(_, area)| area);
        let Rect { x, y, w, h } = placed.rect;
        let top = root.y + y * unit - area.map_or(0.0, |area| area.offset);
        let rect = Rect::new(root.x + x * unit, top, w * unit, h * unit);
        let mut scroll = None;
        if let Content::Scroll(name) = node.content {
            let overflow = (placed.overflow * unit).ceil();
            let area = ScrollArea { name, viewport: rect, overflow, offset: offset_of(name).min(overflow), unit };
            around = Some((node.end, area));
            scroll = Some(area);
        }
        let clip = area.map_or(window, |area| area.clip());
        let text_size = placed.text_size * unit;
        spots.push(Spot { rect, clip, text_size, lines: placed.lines, scroll, ..Spot::default() });
    }
    spots
}
