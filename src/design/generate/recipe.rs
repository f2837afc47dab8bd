//! A level as a handful of choices, which can be drawn at random and nudged.

use super::dice::Dice;
use super::goals::Ask;
use super::laying::{Arrangement, Worksheet};
use super::motif::Motif::{self, *};
use super::obstacle::{Obstacle, Role};
use super::outline::{Frame, Outline};
use super::survey::Survey;
use crate::board::GemId;
use crate::design::Draft;
use crate::design::palette::dealt_gems;
use crate::rules::{Data, Fields, Rules};

const USUAL_GEMS: usize = 5;
const MOST_GEMS: usize = 6;
const MOST_STRENGTH: i32 = 3;
const LENGTHS: (i32, i32) = (20, 26);
/// The win rate under which obstacles start with a layer more.
const THICKER_BELOW: f64 = 0.7;
const LENGTH_STEP: u32 = 5;
/// Most figures suit only some boards, and drawing one costs nothing.
const DRAWS: usize = 60;

#[derive(Clone)]
pub struct Course<'a> {
    pub obstacle: &'a Obstacle,
    figure: Arrangement,
    strength: i32,
}

#[derive(Clone)]
pub struct Recipe<'a> {
    survey: &'a Survey,
    /// `None` is the rules' own board.
    shape: Option<(Frame, Outline)>,
    /// The level is about the first.
    pub courses: Vec<Course<'a>>,
    /// All that may be dealt, in the order in which they are taken into the level.
    gems: Vec<GemId>,
    gem_count: usize,
    /// Goals that count no obstacle.
    errands: Vec<&'a Ask>,
    /// The moves that its goals should take.
    pub length: u32,
}

/// What a level is to be built around, so that its neighbors in a pack are different.
#[derive(Clone, Copy)]
pub struct Idea<'a> {
    pub obstacle: Option<&'a Obstacle>,
    pub outline: Option<Outline>,
    /// From 0 to 1. An easy level seldom has two obstacles, or thick ones.
    pub win_rate: f64,
}

/// Whether it makes a level by itself. Any other needs a second obstacle, or leaves the board looking empty.
pub fn stands_alone(obstacle: &Obstacle) -> bool {
    matches!(obstacle.role, Role::Carpet | Role::Lock | Role::Block)
}

fn motifs(role: Role) -> &'static [Motif] {
    match role {
        Role::Carpet => &[Diamond, Square, Bed, Pyramid, Banks, Wings, Halo, Ring, Cross, Chevron],
        Role::Lock => &[Diamond, Square, Bed, Halo, Ring, Cross, Chevron, Band, Shelves, Pillars],
        Role::Block => &[Diamond, Square, Bed, Pyramid, Banks, Wings, Cross, Star, Chevron, Band, Shelves, Pillars],
        Role::Big => &[Footing, Plinth, Towers, Twins],
        Role::Post => &[Twins, Quartet, Footing],
        Role::Cargo => &[Summit],
        Role::Marked => &[Twins, Quartet],
        Role::Fence => &[Square, Bed, Wings, Pillars],
        Role::Track { is_level: true } => &[Band, Shelves],
        Role::Track { is_level: false } => &[Pillars],
    }
}

/// How a second obstacle can bear on the first: over it, under it, guarding it, or in its way.
fn ways_to_support(first: Role, second: Role) -> Vec<Arrangement> {
    use Arrangement::{Around, Beneath, Shared};
    let own =
        |motifs: &[Motif]| motifs.iter().flat_map(|&it| [Arrangement::Own(it, 0), Arrangement::Own(it, 1)]).collect();
    match (first, second) {
        (Role::Carpet, Role::Block) => vec![Shared, Around],
        (Role::Carpet, Role::Lock) => vec![Shared],
        (Role::Carpet, Role::Post) => own(&[Twins]),
        (Role::Carpet, Role::Fence) => vec![Shared],
        (Role::Block, Role::Carpet) => vec![Shared, Beneath],
        (Role::Block, Role::Lock) => vec![Around],
        (Role::Lock, Role::Carpet) => vec![Shared],
        (Role::Fence, Role::Carpet) => vec![Shared],
        (Role::Track { .. }, Role::Carpet | Role::Block) => own(&[Bed, Pyramid, Square, Band]),
        (Role::Post | Role::Marked | Role::Big, Role::Block) => vec![Around],
        (Role::Post, Role::Carpet) => vec![Around],
        (Role::Marked | Role::Big, Role::Carpet) => vec![Beneath],
        (Role::Cargo, Role::Block) => own(&[Bed, Pyramid, Band, Banks]),
        (Role::Cargo, Role::Lock) => own(&[Band, Shelves]),
        (Role::Cargo, Role::Carpet) => own(&[Bed, Pyramid]),
        (Role::Cargo, Role::Fence) => vec![Arrangement::Own(Pillars, 1)],
        _ => Vec::new(),
    }
}

impl<'a> Recipe<'a> {
    /// `None` if the idea suits no board of these rules.
    pub fn draw(survey: &'a Survey, rules: &Rules, idea: Idea<'a>, dice: &mut Dice) -> Option<Self> {
        let has_support = dice.percent((100.0 - 75.0 * idea.win_rate) as u64);
        let first = idea.obstacle.filter(|first| has_support || !stands_alone(first));
        let suits =
            |second: &&Obstacle| first.is_some_and(|first| !ways_to_support(first.role, second.role).is_empty());
        // Each has many draws to itself, or the one that fits most easily would be in every level.
        let seconds = dice.shuffled(survey.obstacles.iter().filter(suits));
        // What cannot be had is given up: first the outline, and last the second obstacle.
        let tries = |second| [(idea, second), (Idea { outline: None, ..idea }, second)];
        let mut tries = seconds.into_iter().map(Some).chain([None]).flat_map(tries);
        tries.find_map(|(idea, second)| {
            (0..DRAWS).find_map(|_| Self::draw_once(survey, idea, second, dice).filter(|it| it.draft(rules).is_some()))
        })
    }

    fn draw_once(survey: &'a Survey, idea: Idea<'a>, second: Option<&'a Obstacle>, dice: &mut Dice) -> Option<Self> {
        let shape = match survey.frame {
            Some(usual) => Some(draw_shape(usual, survey, idea.outline, dice)?),
            None => None,
        };
        let mut courses = Vec::new();
        if let (Some(obstacle), Some((frame, _))) = (idea.obstacle, shape) {
            let motif = *dice.pick(motifs(obstacle.role))?;
            // At the foot of the board, what never moves is in nobody's way.
            (motif != Footing || obstacle.goal.is_some() || obstacle.role != Role::Post).then_some(())?;
            let strength = dice.between(0, 1) + i32::from(idea.win_rate < THICKER_BELOW);
            courses.push(Course { obstacle, figure: Arrangement::Own(motif, dice.between(0, 1)), strength });
            if let Some(second) = second {
                let figure = *dice.pick(&ways_to_support(obstacle.role, second.role))?;
                let is_a_frame = matches!(figure, Arrangement::Around | Arrangement::Beneath);
                (!is_a_frame || motif.can_be_framed()).then_some(())?;
                courses.push(Course { obstacle: second, figure, strength: dice.between(0, 1) });
            }
            let is_for_squares = |role| matches!(role, Role::Big | Role::Fence | Role::Track { .. });
            let suits = |course: &Course| match course.figure {
                _ if !frame.tiling.is_square() && is_for_squares(course.obstacle.role) => false,
                Arrangement::Own(motif, _) => motif.fits(frame),
                _ => true,
            };
            courses.iter().all(suits).then_some(())?;
        }
        let gems = dice.shuffled(survey.gems.iter().copied());
        let has_more_neighbors = shape.is_some_and(|(frame, _)| !frame.tiling.is_square());
        let gem_count = if has_more_neighbors { MOST_GEMS } else { USUAL_GEMS };
        let length = dice.between(LENGTHS.0, LENGTHS.1) as u32;
        let mut recipe = Self { survey, shape, courses, gems, gem_count, errands: Vec::new(), length };
        let counted = recipe.asks().count();
        if counted == 0 || (counted == 1 && dice.percent(25)) {
            recipe.add_errand(dice);
        }
        if counted == 0 && dice.percent(50) {
            recipe.add_errand(dice);
        }
        (recipe.asks().count() > 0).then_some(recipe)
    }

    /// Gems are the usual thing to ask for, and two goals may each ask for one.
    fn add_errand(&mut self, dice: &mut Dice) -> bool {
        const MOST_GOALS: usize = 3;
        let is_new =
            |ask: &&Ask| ask.gem.is_some() || self.errands.iter().all(|known| known.item.list != ask.item.list);
        let mut open: Vec<&Ask> = self.survey.goals.iter().filter(is_new).collect();
        // A bare number, such as a score, has nothing to do with the obstacles.
        let names_something = |ask: &&Ask| ask.item.named.len() > 1;
        if !self.courses.is_empty() && open.iter().any(names_something) {
            open.retain(names_something);
        }
        let for_gems = open.iter().find(|ask| ask.gem.is_some()).filter(|_| dice.percent(50));
        let chosen = for_gems.or_else(|| dice.pick(&open)).filter(|_| self.asks().count() < MOST_GOALS);
        self.errands.extend(chosen);
        chosen.is_some()
    }

    /// Its goals, in order.
    pub fn asks(&self) -> impl Iterator<Item = &'a Ask> {
        self.courses.iter().filter_map(|course| course.obstacle.goal.as_ref()).chain(self.errands.iter().copied())
    }

    /// Makes it take longer. Returns whether anything was left to change.
    pub fn harden(&mut self, dice: &mut Dice) -> bool {
        let thinnest = self.courses.iter_mut().min_by_key(|course| course.strength);
        if let Some(course) = thinnest.filter(|course| course.strength < MOST_STRENGTH && dice.percent(60)) {
            course.strength += 1;
            return true;
        }
        // This keeps the obstacle at the heart of the level, where a larger number to collect would push it aside.
        if self.gem_count < self.gems.len().min(MOST_GEMS) && dice.percent(75) {
            self.gem_count += 1;
            return true;
        }
        if self.has_paced_goal() {
            self.length += LENGTH_STEP;
            return true;
        }
        self.add_errand(dice)
    }

    /// Makes it take less long, likewise.
    pub fn soften(&mut self) -> bool {
        let can_be_shorter = self.has_paced_goal() && self.length > 2 * LENGTH_STEP;
        let thickest = self.courses.iter_mut().max_by_key(|course| course.strength);
        match thickest.filter(|course| course.strength > 0) {
            Some(course) => course.strength -= 1,
            None if self.gem_count > USUAL_GEMS => self.gem_count -= 1,
            None if can_be_shorter => self.length -= LENGTH_STEP,
            None => return false,
        }
        true
    }

    /// Whether any goal has a number, which is set by what bots reach in [`Self::length`] moves.
    pub fn has_paced_goal(&self) -> bool {
        self.asks().any(|ask| ask.number.is_some())
    }

    /// The word for what it looks like.
    pub fn noun(&self) -> Option<String> {
        let (_, outline) = self.shape?;
        Some(match self.courses.first().map(|course| course.figure) {
            Some(Arrangement::Own(motif, _)) if motif.is_a_picture() => format!("{motif:?}"),
            _ => format!("{outline:?}"),
        })
    }

    /// The level, with the numbers of its goals still out of reach. `None` if a figure does not suit the board.
    pub fn draft(&self, rules: &Rules) -> Option<Draft> {
        let mut fields = Fields::default();
        fields.set("moves", Data::Int(self.length.into()));
        let mut gems: Vec<GemId> = self.gems.iter().copied().take(self.gem_count).collect();
        let wanted = if gems.is_empty() { dealt_gems(rules) } else { gems.clone() };
        if gems.len() < self.gems.len() {
            gems.sort();
            fields.set("gems", gems.iter().map(|&gem| rules.gem(gem).name.as_str().into()).collect());
        }
        let mut wanted = wanted.into_iter().cycle();
        let filled = |ask: &Ask| {
            let mut item = ask.item.clone();
            if let Some((field, gem)) = ask.gem.as_ref().and_then(|field| Some((field, wanted.next()?))) {
                item.set(field, rules.gem(gem).name.as_str().into());
            }
            Data::Table(item)
        };
        fields.set("goals", self.asks().map(filled).collect());
        let stops_falls = |course: &Course| !matches!(course.obstacle.role, Role::Carpet | Role::Cargo | Role::Marked);
        if !rules.setup.routes.slide && self.courses.iter().any(stops_falls) {
            fields.set("slide", Data::Bool(true));
        }
        let draft = Draft::read(rules, fields).ok()?;
        let Some((frame, outline)) = self.shape else { return Some(draft) };
        let mut sheet = Worksheet::new(rules, frame, outline);
        for Course { obstacle, figure, strength } in &self.courses {
            sheet.lay(obstacle, *figure, *strength)?;
        }
        draft.with_board(rules, &sheet.layout, &sheet.links).ok()
    }
}

/// A frame of about the usual size, and an outline that fits it.
fn draw_shape(usual: Frame, survey: &Survey, wanted: Option<Outline>, dice: &mut Dice) -> Option<(Frame, Outline)> {
    let outline = wanted.or(dice.pick(&Outline::ALL).copied())?;
    let frame = match survey.other_grid.map(Frame::of_hexagons).filter(|&hexagons| outline.fits(hexagons)) {
        Some(hexagons) => hexagons,
        None if !usual.tiling.is_square() => usual,
        None => {
            let mut near = |side: i32| dice.between(side - i32::from(side > 7), side + 1);
            Frame { width: near(usual.width), height: near(usual.height), ..usual }
        }
    };
    outline.fits(frame).then_some((frame, outline))
}
