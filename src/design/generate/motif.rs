//! The figures in which obstacles are laid. Like outlines, they are the same on both sides.

use super::outline::{Distances, Frame};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motif {
    // Solid.
    Diamond,
    Square,
    Bed,
    Pyramid,
    Banks,
    Wings,
    // Of lines.
    Halo,
    Ring,
    Cross,
    Star,
    Chevron,
    Band,
    Shelves,
    Pillars,
    // Of a few single cells.
    Twins,
    Quartet,
    Footing,
    Plinth,
    Towers,
    Summit,
}

use Motif::*;

impl Motif {
    /// How deep in the figure a cell lies: 1 at its rim, and 0 or less outside. `reach` is 0 or 1.
    pub fn depth(self, frame: Frame, place: Distances, reach: i32) -> i32 {
        let Distances { side, top, bottom, across, along, diamond, square } = place;
        // With no middle row or column a figure has two, and so must stop sooner.
        let radius = reach + if frame.has_middle_column() { 2 } else { 1 };
        let line = |is_on: bool, is_thick: bool| i32::from(is_on) * (1 + i32::from(is_thick));
        match self {
            Diamond => radius + 1 - diamond,
            Square => 2 + reach - square,
            Bed => 2 + reach - bottom,
            Pyramid => radius + 2 - (across + bottom),
            Banks => 3 + reach - (side + bottom),
            Wings => 3 + reach - (side + along).max(2 * side + 1),
            Halo => line(diamond == 2 + reach, across == 0 || along == 0),
            Ring => line(square == 1 + reach, across == along),
            Cross => line((across == 0 || along == 0) && square <= radius, square <= 1),
            Star => line(across == along && square <= 2, square <= reach),
            Chevron => line((0..=reach).contains(&(bottom - 1 - across)) && side > 0, across <= 1),
            Band => line(bottom == (frame.height - 1) / 2 - reach && side > 0, across <= 1),
            Shelves => line((bottom == 1 || bottom == 3) && side > reach, bottom == 1),
            Pillars => line(side == 1 + reach && top > 2, bottom < 2),
            Twins => line(side == 1 + reach && bottom == (frame.height - 1) / 2, false),
            Quartet => line(side == 2 && along == 1 + reach, false),
            Footing => line(bottom == 0 && side == 1 + reach, false),
            Plinth => line(bottom == 0 && side % 2 == reach && across > 0, false),
            Towers => line(side == reach && (bottom == 0 || bottom == 2), false),
            Summit => line(top == 1 && (side == 2 || (across == 0 && reach > 0 && frame.has_middle_column())), false),
        }
    }

    pub fn fits(self, frame: Frame) -> bool {
        match self {
            _ if !frame.tiling.is_square() => matches!(self, Diamond | Bed | Halo | Pillars | Twins | Summit),
            // Among squares its cells touch only at their corners, and look scattered.
            Halo => false,
            // Its lines cross in one cell, or not at all.
            Star => frame.has_middle_column() && frame.height % 2 == 1,
            _ => true,
        }
    }

    /// Whether a second obstacle can go round it. Round a line, that would only blur the line.
    pub fn can_be_framed(self) -> bool {
        matches!(self, Diamond | Square | Bed | Pyramid | Twins | Quartet | Footing | Plinth | Towers)
    }

    /// Whether it is a figure that a level can be named for.
    pub fn is_a_picture(self) -> bool {
        !matches!(self, Twins | Quartet | Footing | Plinth | Summit)
    }

    /// The percentage of its cells that must be on the board. A solid figure takes the shape of its outline, but a
    /// line with gaps looks like a slip.
    pub fn least_intact(self) -> usize {
        match self {
            Diamond | Square | Pyramid => 80,
            Bed | Banks | Wings | Pillars => 60,
            Cross | Star => 88,
            _ => 100,
        }
    }
}
