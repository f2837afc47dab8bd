//! The game on a plain grid of letters, written to be obviously right. `w` is wild.

use std::collections::BTreeSet;

/// `(y, x)`, so that cells sort in reading order.
pub type Cells = BTreeSet<(usize, usize)>;
pub type Grid = Vec<Vec<char>>;

pub const WILD: char = 'w';

/// A match rule. Earlier rules have the higher priority.
#[derive(Clone, Copy, Debug)]
pub enum Rule {
    Shape(&'static str),
    Group(usize),
}

fn orientations(shape: &str) -> Vec<Vec<(i32, i32)>> {
    let marks =
        (0..).zip(shape.split('/')).flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, mark)| (y, x, mark)));
    let mut cells: Vec<(i32, i32)> = marks.filter(|&(_, _, mark)| mark == 'X').map(|(y, x, _)| (y, x)).collect();
    let mut all = Vec::new();
    for _ in 0..4 {
        cells = cells.iter().map(|&(y, x)| (x, -y)).collect();
        all.push(cells.clone());
        all.push(cells.iter().map(|&(y, x)| (y, -x)).collect());
    }
    all
}

fn places(grid: &Grid) -> Vec<(usize, usize)> {
    (0..grid.len()).flat_map(|y| (0..grid[0].len()).map(move |x| (y, x))).collect()
}

/// The cell at that distance from `from`, if it counts as `gem`.
fn fitting(grid: &Grid, gem: char, from: (usize, usize), (dy, dx): (i32, i32)) -> Option<(usize, usize)> {
    let (y, x) = (from.0.checked_add_signed(dy as isize)?, from.1.checked_add_signed(dx as isize)?);
    [gem, WILD].contains(grid.get(y)?.get(x)?).then_some((y, x))
}

/// Every instance of the rule that has a real gem at `start`.
fn instances(grid: &Grid, rule: Rule, start: (usize, usize)) -> Vec<Cells> {
    let gem = grid[start.0][start.1];
    match rule {
        Rule::Shape(shape) => {
            let anchored = |cells: &Vec<(i32, i32)>, (ay, ax)| -> Option<Cells> {
                cells.iter().map(|&(y, x)| fitting(grid, gem, start, (y - ay, x - ax))).collect()
            };
            orientations(shape).iter().flat_map(|cells| cells.iter().filter_map(|&at| anchored(cells, at))).collect()
        }
        Rule::Group(least) => {
            let mut group = Cells::from([start]);
            loop {
                let steps = group.iter().flat_map(|&cell| [(0, 1), (1, 0), (0, -1), (-1, 0)].map(|step| (cell, step)));
                let grown: Cells = steps.filter_map(|(cell, step)| fitting(grid, gem, cell, step)).collect();
                if grown.is_subset(&group) {
                    return if group.len() >= least { vec![group] } else { Vec::new() };
                }
                group.extend(grown);
            }
        }
    }
}

/// Each match as its cells, its gem and the index of its rule.
pub fn matches(grid: &Grid, rules: &[Rule]) -> BTreeSet<(Cells, char, usize)> {
    let mut found: Vec<(Cells, char, usize)> = Vec::new();
    for start in places(grid).into_iter().filter(|&(y, x)| grid[y][x] != WILD) {
        let gem = grid[start.0][start.1];
        for (index, &rule) in rules.iter().enumerate() {
            for cells in instances(grid, rule, start) {
                let (joined, apart): (Vec<_>, Vec<_>) =
                    found.into_iter().partition(|(other, of, _)| *of == gem && !other.is_disjoint(&cells));
                let best = joined.iter().map(|&(_, _, rule)| rule).fold(index, usize::min);
                found = apart;
                found.push((joined.into_iter().flat_map(|(other, _, _)| other).chain(cells).collect(), gem, best));
            }
        }
    }
    found.into_iter().collect()
}

pub fn swap(grid: &mut Grid, a: (usize, usize), b: (usize, usize)) {
    (grid[a.0][a.1], grid[b.0][b.1]) = (grid[b.0][b.1], grid[a.0][a.1]);
}

pub fn legal_swaps(grid: &Grid, rules: &[Rule]) -> Vec<[(usize, usize); 2]> {
    let pairs = places(grid).into_iter().flat_map(|(y, x)| [[(y, x), (y, x + 1)], [(y, x), (y + 1, x)]]);
    let makes_match = |&[a, b]: &[(usize, usize); 2]| {
        let mut tried = grid.clone();
        swap(&mut tried, a, b);
        !matches(&tried, rules).is_empty()
    };
    pairs.filter(|&[_, (y, x)]| y < grid.len() && x < grid[0].len()).filter(makes_match).collect()
}

/// Takes the cells away, lets each column fall, and fills it from the bottom up.
pub fn clear(grid: &mut Grid, cells: &Cells, refill: &mut impl Iterator<Item = char>) {
    for x in 0..grid[0].len() {
        let kept: Vec<char> = (0..grid.len()).rev().filter(|&y| !cells.contains(&(y, x))).map(|y| grid[y][x]).collect();
        for (row, gem) in grid.iter_mut().rev().zip(kept.into_iter().chain(&mut *refill)) {
            row[x] = gem;
        }
    }
}
