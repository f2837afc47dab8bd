//! Where a page's road and levels lie in the window: as its chapter says, or else along a wave.

use std::f32::consts::TAU;

use crate::rules::{Chapter, MapPoint};
use crate::view::{Point, Rect};

const ROAD_POINTS: usize = 240;
/// The waves in the road of one page after another, and how far along its wave each starts, in radians.
const BENDS: [f32; 3] = [1.5, 1.25, 1.4];
const PHASE_PER_PAGE: f32 = 2.4;
/// The shares of the road's width that go to its waves, and to a slant from one end to the other.
const WINDING: f32 = 0.84;
const SLANT: f32 = 0.16;
/// Levels may leave their room by this share of the window, if that keeps the window covered.
const TOLERANCE: f32 = 0.04;
/// The straight pieces between two points of a chapter's road.
const STEPS_IN_A_BEND: usize = 16;

// In units.
const LONGEST_ROAD: f32 = 1300.0;
const WIDEST_ROAD: f32 = 420.0;

pub struct Route {
    /// Points that lie close together.
    pub road: Vec<Point>,
    /// One for each level.
    pub stops: Vec<Point>,
    /// Where the chapter's picture lies. It may reach outside the window.
    pub picture: Rect,
}

impl Route {
    /// A road that winds across `room`, or up it if it is tall. Each page's bends are its own.
    pub fn winding(window: Rect, room: Rect, page: usize, levels: usize, unit: f32) -> Self {
        let is_tall = window.h > window.w;
        let phase = page as f32 * PHASE_PER_PAGE + 1.0;
        let bends = BENDS[page % BENDS.len()];
        let (long, wide) = if is_tall { (room.h, room.w) } else { (room.w, room.h) };
        let long = long.min(LONGEST_ROAD * unit);
        let wide = wide.min(WIDEST_ROAD * unit);
        let point = |index: usize| {
            let along = index as f32 / (ROAD_POINTS - 1) as f32;
            let across = WINDING * (along * bends * TAU + phase).sin() + SLANT * (0.5 - along) * 2.0;
            let along = (along - 0.5) * long;
            let across = across * wide / 2.0;
            room.center() + if is_tall { Point::new(across, -along) } else { Point::new(along, across) }
        };
        let road: Vec<Point> = (0..ROAD_POINTS).map(point).collect();
        Self { stops: spread(&road, levels), road, picture: window }
    }

    /// On a picture of this `shape`, which fills as much of the window as leaves every level in `room`. A level
    /// without a place takes the one that it would have if all were spread evenly.
    pub fn drawn(window: Rect, room: Rect, shape: f32, chapter: Option<&Chapter>, places: &[Option<MapPoint>]) -> Self {
        let on_picture = |&[x, y]: &MapPoint| Point::new(x * shape, y);
        let placed: Vec<Point> = places.iter().flatten().map(on_picture).collect();
        let given: Vec<Point> = chapter.iter().flat_map(|chapter| &chapter.road).map(on_picture).collect();
        let road = curve_through(if given.is_empty() { &placed } else { &given });
        let evenly = spread(&road, places.len());
        let stops: Vec<Point> =
            places.iter().zip(evenly).map(|(place, even)| place.as_ref().map_or(even, on_picture)).collect();

        let needed = stops.iter().map(|&stop| Rect::around(stop, 0.0, 0.0)).reduce(Rect::union).unwrap_or_default();
        let height = (window.w / shape).max(window.h).min(room.w / needed.w).min(room.h / needed.h);
        let centred = Rect::around(window.center(), height * shape, height);
        let levels = Rect::new(
            centred.x + needed.x * height,
            centred.y + needed.y * height,
            needed.w * height,
            needed.h * height,
        );
        let moved = levels.moved_into(room);
        let shift = Point::new(moved.x - levels.x, moved.y - levels.y);
        let tolerance = TOLERANCE * window.w.min(window.h);
        let across = without_a_sliver(shift.x, centred.w - window.w, tolerance);
        let picture = centred.offset(across, without_a_sliver(shift.y, centred.h - window.h, tolerance));
        let in_window = |points: Vec<Point>| {
            points.into_iter().map(|point| Point::new(picture.x, picture.y) + point * height).collect()
        };
        Self { road: in_window(road), stops: in_window(stops), picture }
    }

    /// The place that lies `share` of the way from one level to another, by the road. With no level, the way begins at
    /// the road's start or stops at its end.
    pub fn between(&self, from: Option<usize>, to: Option<usize>, share: f32) -> Point {
        let [from, to] = [from, to].map(|level| level.map(|level| self.stops[level]));
        let nearest = |stop: Point| (0..self.road.len()).min_by_key(|&index| (self.road[index] - stop).length() as u32);
        let first = from.and_then(nearest).unwrap_or(0);
        let end = to.and_then(nearest).map_or(self.road.len(), |last| last + 1);
        let by_road = self.road.get(first..end).unwrap_or_default().iter().copied();
        let way: Vec<Point> = from.into_iter().chain(by_road).chain(to).collect();
        let mut left = length(&way) * share;
        for &[start, end] in way.array_windows() {
            let piece = (end - start).length();
            if left < piece {
                return start.lerp(end, left / piece);
            }
            left -= piece;
        }
        way.last().copied().unwrap_or_default()
    }

    /// The least distance from a level to the next.
    pub fn spacing(&self) -> f32 {
        self.stops.windows(2).map(|pair| (pair[1] - pair[0]).length()).fold(f32::INFINITY, f32::min)
    }
}

/// A picture that is larger than the window by `spare` can shift by half of that before it bares an edge. It stops
/// there if it needs to go only a little further.
fn without_a_sliver(shift: f32, spare: f32, tolerance: f32) -> f32 {
    let reach = spare.max(0.0) / 2.0;
    if shift.abs() - reach <= tolerance { shift.clamp(-reach, reach) } else { shift }
}

/// A Catmull-Rom spline.
fn curve_through(points: &[Point]) -> Vec<Point> {
    let bend = |from: usize| {
        let [before, start, end, after] =
            [from.saturating_sub(1), from, from + 1, from + 2].map(|index| points[index.min(points.len() - 1)]);
        let leaving = (end - before) * 0.5;
        let arriving = (after - start) * 0.5;
        (0..STEPS_IN_A_BEND).map(move |step| {
            let t = step as f32 / STEPS_IN_A_BEND as f32;
            start.lerp(end, t * t * (3.0 - 2.0 * t)) + leaving * (t * (1.0 - t) * (1.0 - t))
                - arriving * (t * t * (1.0 - t))
        })
    };
    (0..points.len().saturating_sub(1)).flat_map(bend).chain(points.last().copied()).collect()
}

pub fn length(road: &[Point]) -> f32 {
    road.windows(2).map(|pair| (pair[1] - pair[0]).length()).sum()
}

/// `count` points that are evenly far apart along a road, from its start to its end.
pub fn spread(road: &[Point], count: usize) -> Vec<Point> {
    let step = length(road) / count.saturating_sub(1).max(1) as f32;
    let mut pieces = road.windows(2).peekable();
    let mut walked = 0.0;
    let place = |stop: usize| {
        while let Some(&&[from, to]) = pieces.peek() {
            let piece = (to - from).length();
            let left = stop as f32 * step - walked;
            if left < piece {
                return from.lerp(to, left / piece);
            }
            walked += piece;
            pieces.next();
        }
        road.last().copied().unwrap_or_default()
    };
    (0..count).map(place).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_keep_their_place_on_the_picture_and_stay_in_view() {
        let road = vec![[0.0, 1.0], [0.5, 0.5], [1.0, 0.0]];
        let chapter = Chapter { name: String::new(), art: None, road };
        for (w, h) in [(640.0, 480.0), (3840.0, 2160.0), (600.0, 960.0), (2400.0, 600.0)] {
            let window = Rect::new(0.0, 0.0, w, h);
            let room = window.inset(60.0);
            let route = Route::drawn(window, room, 1.6, Some(&chapter), &[None, None, None, Some([0.9, 0.8]), None]);
            let Rect { x, y, w, h } = route.picture;
            let percent =
                |stop: &Point| [(stop.x - x) / w, (stop.y - y) / h].map(|share| (share * 100.0).round() as i32);
            let places: Vec<_> = route.stops.iter().map(percent).collect();
            assert_eq!(places, [[0, 100], [25, 75], [50, 50], [90, 80], [100, 0]]);
            assert!(
                (w / h - 1.6).abs() < 1e-3
                    && route.stops.iter().all(|&stop| room.inset(-TOLERANCE * window.h).contains(stop))
            );
        }
    }

    #[test]
    fn the_way_between_two_levels_follows_the_road_round_a_bend() {
        let road = [(0.0, 0.0), (10.0, 0.0), (50.0, 0.0), (50.0, 40.0), (50.0, 60.0)].map(|(x, y)| Point::new(x, y));
        let route = Route { road: road.into(), stops: vec![road[1], road[3]], picture: Rect::default() };
        assert_eq!([0.0, 0.5, 1.0].map(|share| route.between(Some(0), Some(1), share)), road[1..4]);
        assert_eq!([route.between(None, Some(0), 0.0), route.between(Some(1), None, 1.0)], [road[0], road[4]]);
    }

    #[test]
    fn one_level_lies_on_a_picture_that_fills_the_window() {
        let window = Rect::new(0.0, 0.0, 800.0, 400.0);
        let route = Route::drawn(window, window.inset(50.0), 2.0, None, &[Some([0.25, 0.5])]);
        assert_eq!((route.picture, route.stops), (window, vec![Point::new(200.0, 200.0)]));
    }
}
