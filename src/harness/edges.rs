//! Edges as `run` prints them, and as fixtures expect them.

use std::fmt;

use serde::Serialize;

use crate::board::{Board, Direction, Edge, Layer, Pos};
use crate::rules::Rules;

/// An item of a setup's `edges`. Numbers are left out where they are those of a new edge.
#[derive(Clone, Debug, Serialize)]
pub struct EdgeReport {
    kind: String,
    at: Pos,
    side: Direction,
    #[serde(skip_serializing_if = "Option::is_none")]
    hp: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<i32>,
}

impl EdgeReport {
    /// `None` if the rules have no kind of edge.
    pub fn all(rules: &Rules, board: &Board) -> Option<Vec<Self>> {
        let report = |&Edge { seam, tile, .. }: &Edge| {
            let new = rules.legend.tile(tile.kind);
            Self {
                kind: rules.kind(tile.kind).name.clone(),
                at: seam.0,
                side: seam.side(board.tiling()),
                hp: (tile.hp != new.hp).then_some(tile.hp),
                value: (tile.value != new.value).then_some(tile.value),
            }
        };
        rules.kinds.iter().any(|kind| kind.layer == Layer::Edge).then(|| board.edges().iter().map(report).collect())
    }
}

/// Such as `fence 3,2 right 2`.
impl fmt::Display for EdgeReport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {}", self.kind, self.at, self.side.name())?;
        self.hp.map_or(Ok(()), |hp| write!(f, " {hp}"))?;
        self.value.map_or(Ok(()), |value| write!(f, " ={value}"))
    }
}
