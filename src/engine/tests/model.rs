//! The game on a plain grid of letters, written to be obviously right. `w` is wild, `.` is empty, and `t` with three
//! `=` is a piece of 2×2 that nothing breaks.
//!
//! It knows no tiling: cells are points on a plane, neighbors are one apart, and shapes turn by angles.

use std::collections::BTreeSet;

/// `(y, x)`, so that cells sort in reading order.
pub type Place = (usize, usize);
pub type Cells = BTreeSet<Place>;
pub type Grid = Vec<Vec<char>>;

pub const WILD: char = 'w';
pub const BIG: char = 't';
const EMPTY: char = '.';

/// A match rule. Earlier rules have the higher priority.
#[derive(Clone, Copy, Debug)]
pub enum Rule {
    Shape(&'static str),
    Group(usize),
}

#[derive(Debug, Default)]
pub struct Model {
    pub is_hex: bool,
    pub rules: Vec<Rule>,
    /// Each between two cells, with the one thing that it blocks or `"all"`.
    pub walls: Vec<([Place; 2], &'static str)>,
}

type Point = (f64, f64);

fn is_near(a: Point, b: Point, distance: f64) -> bool {
    ((a.0 - b.0).hypot(a.1 - b.1) - distance).abs() < 0.01
}

pub fn places(grid: &Grid) -> Vec<Place> {
    (0..grid.len()).flat_map(|y| (0..grid[0].len()).map(move |x| (y, x))).collect()
}

fn counts_as(grid: &Grid, (y, x): Place, gem: char) -> bool {
    [gem, WILD].contains(&grid[y][x])
}

fn is_small_piece(mark: char) -> bool {
    mark.is_ascii_uppercase() || mark == WILD
}

pub fn swap(grid: &mut Grid, a: Place, b: Place) {
    (grid[a.0][a.1], grid[b.0][b.1]) = (grid[b.0][b.1], grid[a.0][a.1]);
}

impl Model {
    fn pitch(&self) -> f64 {
        if self.is_hex { 0.75f64.sqrt() } else { 1.0 }
    }

    pub fn point(&self, (y, x): Place) -> Point {
        (y as f64 + if self.is_hex { (x % 2) as f64 / 2.0 } else { 0.0 }, x as f64 * self.pitch())
    }

    fn place_at(&self, grid: &Grid, point: Point) -> Option<Place> {
        let place = ((point.0 + 0.1).floor() as usize, (point.1 / self.pitch()).round() as usize);
        (place.0 < grid.len() && place.1 < grid[0].len() && is_near(self.point(place), point, 0.0)).then_some(place)
    }

    pub fn neighbors(&self, grid: &Grid, (y, x): Place) -> Vec<Place> {
        let near = (y.saturating_sub(1)..grid.len().min(y + 2))
            .flat_map(|y| (x.saturating_sub(1)..grid[0].len().min(x + 2)).map(move |x| (y, x)));
        near.filter(|&other| is_near(self.point((y, x)), self.point(other), 1.0)).collect()
    }

    fn is_walled(&self, cells: &[Place], what: &str) -> bool {
        self.walls
            .iter()
            .any(|(sides, blocks)| [what, "all"].contains(blocks) && sides.iter().all(|it| cells.contains(it)))
    }

    fn orientations(&self, shape: &str) -> Vec<Vec<Point>> {
        let marks = shape.split('/').enumerate().flat_map(|(y, row)| row.match_indices('X').map(move |(x, _)| (y, x)));
        let written = |cell: Place| if shape.contains('/') { self.point(cell) } else { (cell.1 as f64, 0.0) };
        let cells: Vec<Point> = marks.map(written).collect();
        let turns = if self.is_hex { 6 } else { 4 };
        let turned = |turn: i32, mirror: f64| {
            let (sin, cos) = (std::f64::consts::TAU * f64::from(turn) / f64::from(turns)).sin_cos();
            cells.iter().map(|&(y, x)| (y * cos + x * sin, (x * cos - y * sin) * mirror)).collect()
        };
        (0..turns).flat_map(|turn| [turned(turn, 1.0), turned(turn, -1.0)]).collect()
    }

    /// Every instance of the rule, with its gem.
    fn instances(&self, grid: &Grid, rule: Rule) -> Vec<(Cells, char)> {
        match rule {
            Rule::Shape(shape) => {
                let laid = |shape: &[Point], first: Place| {
                    let (origin, (top, left)) = (self.point(first), shape[0]);
                    let on_grid = |&(y, x): &Point| self.place_at(grid, (origin.0 + y - top, origin.1 + x - left));
                    let cells: Vec<Place> = shape.iter().map(on_grid).collect::<Option<_>>()?;
                    let gem = cells.iter().map(|&(y, x)| grid[y][x]).find(char::is_ascii_uppercase)?;
                    let fits = cells.iter().all(|&cell| counts_as(grid, cell, gem)) && !self.is_walled(&cells, "match");
                    fits.then(|| (cells.into_iter().collect(), gem))
                };
                let everywhere = |shape: Vec<Point>| places(grid).into_iter().filter_map(move |it| laid(&shape, it));
                self.orientations(shape).into_iter().flat_map(everywhere).collect()
            }
            Rule::Group(least) => {
                let starts = places(grid).into_iter().filter(|&(y, x)| grid[y][x].is_ascii_uppercase());
                let groups = starts.map(|start| (self.group(grid, start), grid[start.0][start.1]));
                groups.filter(|(group, _)| group.len() >= least).collect()
            }
        }
    }

    fn group(&self, grid: &Grid, start: Place) -> Cells {
        let mut group = Cells::from([start]);
        loop {
            let steps = group.iter().flat_map(|&from| self.neighbors(grid, from).into_iter().map(move |to| [from, to]));
            let open = steps.filter(|step| !self.is_walled(step, "match")).map(|[_, to]| to);
            let grown: Cells = open.filter(|&to| counts_as(grid, to, grid[start.0][start.1])).collect();
            if grown.is_subset(&group) {
                return group;
            }
            group.extend(grown);
        }
    }

    /// Each match as its cells, its gem and the index of its rule.
    pub fn matches(&self, grid: &Grid) -> BTreeSet<(Cells, char, usize)> {
        let mut found: Vec<(Cells, char, usize)> = Vec::new();
        for (index, &rule) in self.rules.iter().enumerate() {
            for (cells, gem) in self.instances(grid, rule) {
                let (joined, apart): (Vec<_>, Vec<_>) =
                    found.into_iter().partition(|(other, of, _)| *of == gem && !other.is_disjoint(&cells));
                let best = joined.iter().map(|&(_, _, rule)| rule).fold(index, usize::min);
                found = apart;
                found.push((joined.into_iter().flat_map(|(other, _, _)| other).chain(cells).collect(), gem, best));
            }
        }
        found.into_iter().collect()
    }

    pub fn legal_swaps(&self, grid: &Grid) -> Vec<[Place; 2]> {
        let pairs = places(grid).into_iter().flat_map(|a| self.neighbors(grid, a).into_iter().map(move |b| [a, b]));
        let can_swap = |pair: &[Place; 2]| {
            pair[0] < pair[1] && pair.iter().all(|&(y, x)| is_small_piece(grid[y][x])) && !self.is_walled(pair, "swap")
        };
        let makes_match = |&[a, b]: &[Place; 2]| {
            let mut tried = grid.clone();
            swap(&mut tried, a, b);
            !self.matches(&tried).is_empty()
        };
        pairs.filter(can_swap).filter(makes_match).collect()
    }

    /// Moves one piece down by one cell, if any can go.
    pub fn step_down(&self, grid: &mut Grid) -> bool {
        for (y, x) in places(grid).into_iter().rev() {
            let cells = match grid[y][x] {
                BIG => vec![(y + 1, x), (y + 1, x + 1), (y, x), (y, x + 1)],
                mark if is_small_piece(mark) => vec![(y, x)],
                _ => continue,
            };
            let below: Vec<Place> = cells.iter().map(|&(y, x)| (y + 1, x)).collect();
            let is_free = |&(y, x): &Place| y < grid.len() && (grid[y][x] == EMPTY || cells.contains(&(y, x)));
            if below.iter().all(is_free) && !self.is_walled(&[&cells[..], &below].concat(), "fall") {
                cells.into_iter().zip(below).for_each(|(from, to)| swap(grid, from, to));
                return true;
            }
        }
        false
    }

    /// Takes the cells away, lets all fall, and fills each column from the top for as long as it has room.
    pub fn clear(&self, grid: &mut Grid, cells: &Cells, refill: &mut impl Iterator<Item = char>) {
        for &(y, x) in cells {
            grid[y][x] = EMPTY;
        }
        while self.step_down(grid) {}
        for x in 0..grid[0].len() {
            while grid[0][x] == EMPTY {
                grid[0][x] = refill.next().unwrap();
                while self.step_down(grid) {}
            }
        }
    }
}
