//! Where a chapter's road and levels lie on the map.

use super::{Data, Level, Rules};
use crate::fault::{Fault, Result};

/// More would be no smoother.
const MOST_ROAD_POINTS: usize = 200;

/// In fractions of a picture, across and then down from its top left corner.
pub type MapPoint = [f32; 2];

#[derive(Clone, Debug)]
pub struct Chapter {
    /// As its levels give it.
    pub name: String,
    /// A picture file.
    pub art: Option<String>,
    /// The points that its road bends through, if it gives any.
    pub road: Vec<MapPoint>,
}

impl Rules {
    pub fn chapter_of(&self, level: &Level) -> Option<&Chapter> {
        self.chapters.iter().find(|chapter| chapter.name == level.chapter)
    }
}

pub(super) fn read_point(data: &Data) -> Result<MapPoint> {
    let fraction =
        |data: &Data| data.number().filter(|number| (0.0..=1.0).contains(number)).map(|number| number as f32);
    let point = data.table().and_then(|table| match &table.list[..] {
        [x, y] if table.named.is_empty() => Some([fraction(x)?, fraction(y)?]),
        _ => None,
    });
    point.ok_or_else(|| {
        Fault::new("a place on the map is two numbers from 0 to 1")
            .help("such as `{ 0.25, 0.8 }`: a quarter of the way across the picture, and near its foot")
    })
}

pub(super) fn read_road(points: &[Data]) -> Result<Vec<MapPoint>> {
    if !(2..=MOST_ROAD_POINTS).contains(&points.len()) {
        return Err(Fault::new(format!("a road has from 2 to {MOST_ROAD_POINTS} points, not {}", points.len())));
    }
    let read = |(number, point)| read_point(point).map_err(|fault: Fault| fault.within(format_args!("point {number}")));
    (1..).zip(points).map(read).collect()
}
