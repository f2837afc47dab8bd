//! A level as a handful of choices, which can be drawn at random and nudged.

use super::dice::Dice;
use super::goals::Ask;
use super::laying::{Canvas, Figure};
use super::motif::Motif::{self, *};
use super::outline::{Frame, Outline};
use super::survey::{Obstacle, Role, Survey};
use crate::board::GemId;
use crate::design::Draft;
use crate::rules::{Data, Fields, Rules};

const USUAL_GEMS: usize = 5;
const MOST_GEMS: usize = 6;
const MOST_STRENGTH: i32 = 3;
const LENGTHS: (i32, i32) = (16, 26);
/// Most figures suit only some boards, and drawing one costs nothing.
const DRAWS: usize = 200;

#[derive(Clone)]
pub struct Course<'a> {
    pub obstacle: &'a Obstacle,
    figure: Figure,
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

/// Whether a level can be about this obstacle.
pub fn can_lead(obstacle: &Obstacle) -> bool {
    match obstacle.role {
        Role::Carpet | Role::Lock | Role::Block | Role::Big => true,
        Role::Post | Role::Cargo | Role::Marked | Role::Fence => obstacle.goal.is_some(),
        Role::Track { .. } => false,
    }
}

fn motifs(role: Role) -> &'static [Motif] {
    match role {
        Role::Carpet => &[Diamond, Square, Bed, Pyramid, Banks, Wings, Halo, Ring, Cross, Chevron, Shelves, Checkers],
        Role::Lock => &[Halo, Ring, Cross, Star, Chevron, Band, Shelves, Pillars, Checkers, Diamond],
        Role::Block => &[Diamond, Square, Bed, Pyramid, Banks, Wings, Cross, Star, Chevron, Band, Shelves, Pillars],
        Role::Big => &[Footing],
        Role::Post => &[Twins, Quartet, Footing],
        Role::Cargo => &[Summit],
        Role::Marked => &[Twins, Quartet],
        Role::Fence => &[Square, Bed, Wings, Pillars],
        Role::Track { is_level: true } => &[Band, Shelves],
        Role::Track { is_level: false } => &[Pillars],
    }
}

/// How a second obstacle can bear on the first: over it, under it, guarding it, or in its way.
fn ways_to_support(first: Role, second: Role) -> Vec<Figure> {
    let own = |motifs: &[Motif]| motifs.iter().flat_map(|&it| [Figure::Own(it, 0), Figure::Own(it, 1)]).collect();
    match (first, second) {
        (Role::Carpet, Role::Block | Role::Lock) => vec![Figure::Shared, Figure::Around],
        (Role::Carpet, Role::Post) => own(&[Twins, Footing]),
        (Role::Carpet, Role::Track { .. }) => own(motifs(second)),
        (Role::Carpet | Role::Lock, Role::Fence) => own(&[Pillars, Square]),
        (Role::Block | Role::Lock, Role::Carpet) => vec![Figure::Shared, Figure::Around],
        (Role::Block, Role::Lock) => vec![Figure::Around],
        (Role::Fence, Role::Carpet) => vec![Figure::Shared],
        (Role::Post | Role::Marked, Role::Lock | Role::Block) => vec![Figure::Around],
        (Role::Post | Role::Marked, Role::Carpet) => own(&[Diamond, Bed, Pyramid, Cross]),
        (Role::Big, Role::Lock) => own(&[Band, Chevron]),
        (Role::Big, Role::Carpet) => own(&[Diamond, Square, Halo]),
        (Role::Cargo, Role::Block) => own(&[Bed, Pyramid, Band, Banks]),
        (Role::Cargo, Role::Lock) => own(&[Band, Chevron, Shelves]),
        (Role::Cargo, Role::Carpet) => own(&[Bed, Pyramid]),
        _ => Vec::new(),
    }
}

impl<'a> Recipe<'a> {
    /// `None` if the idea suits no board of these rules.
    pub fn draw(survey: &'a Survey, rules: &Rules, idea: Idea<'a>, dice: &mut Dice) -> Option<Self> {
        let wants_support = dice.percent((90.0 - 50.0 * idea.win_rate) as u64);
        // A few single pieces leave a board looking empty.
        let is_sparse = |it: &Obstacle| matches!(it.role, Role::Post | Role::Big | Role::Cargo | Role::Marked);
        let wants_support = wants_support || idea.obstacle.is_some_and(is_sparse);
        (0..DRAWS).find_map(|draw| {
            // What cannot be had is given up, the outline first.
            let idea = Idea { outline: idea.outline.filter(|_| draw < DRAWS / 2), ..idea };
            let recipe = Self::draw_once(survey, idea, wants_support && draw < DRAWS * 3 / 4, dice)?;
            recipe.draft(rules).map(|_| recipe)
        })
    }

    fn draw_once(survey: &'a Survey, idea: Idea<'a>, wants_support: bool, dice: &mut Dice) -> Option<Self> {
        let shape = match survey.frame {
            Some(usual) => Some(draw_shape(usual, survey, idea.outline, dice)?),
            None => None,
        };
        let mut courses = Vec::new();
        if let (Some(obstacle), Some((frame, _))) = (idea.obstacle, shape) {
            let figure = Figure::Own(*dice.pick(motifs(obstacle.role))?, dice.between(0, 1));
            let strength = dice.between(0, 1) + i32::from(idea.win_rate < 0.7);
            courses.push(Course { obstacle, figure, strength });
            if wants_support {
                let second = dice.pick(&survey.obstacles)?;
                let figure = *dice.pick(&ways_to_support(obstacle.role, second.role))?;
                courses.push(Course { obstacle: second, figure, strength: dice.between(0, 1) });
            }
            let is_for_squares = |role| matches!(role, Role::Big | Role::Fence | Role::Track { .. });
            let suits = |course: &Course| match course.figure {
                _ if !frame.tiling.is_square() && is_for_squares(course.obstacle.role) => false,
                Figure::Own(motif, _) => motif.fits(frame),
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
        if counted == 0 || (counted == 1 && dice.percent(35)) {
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
        let open: Vec<&Ask> = self.survey.goals.iter().filter(is_new).collect();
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
        if let Some(course) = thinnest.filter(|course| course.strength < MOST_STRENGTH && dice.percent(50)) {
            course.strength += 1;
            return true;
        }
        if self.errands.is_empty() && self.add_errand(dice) {
            return true;
        }
        self.gem_count += 1;
        self.gem_count <= self.gems.len().min(MOST_GEMS)
    }

    /// Makes it take less long, likewise.
    pub fn soften(&mut self) -> bool {
        let thickest = self.courses.iter_mut().max_by_key(|course| course.strength);
        match thickest.filter(|course| course.strength > 0) {
            Some(course) => course.strength -= 1,
            None if self.gem_count > USUAL_GEMS => self.gem_count -= 1,
            None => return false,
        }
        true
    }

    /// The word for what it looks like.
    pub fn noun(&self) -> Option<String> {
        let (_, outline) = self.shape?;
        Some(match self.courses.first().map(|course| course.figure) {
            Some(Figure::Own(motif, _)) if !matches!(motif, Summit | Footing) => format!("{motif:?}"),
            _ => format!("{outline:?}"),
        })
    }

    /// The level, with the numbers of its goals still out of reach. `None` if a figure does not suit the board.
    pub fn draft(&self, rules: &Rules) -> Option<Draft> {
        let mut fields = Fields::default();
        fields.set("moves", Data::Int(self.length.into()));
        let mut gems: Vec<GemId> = self.gems.iter().copied().take(self.gem_count).collect();
        let wanted = if gems.is_empty() { super::survey::dealt_gems(rules) } else { gems.clone() };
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
        let mut canvas = Canvas::new(rules, frame, outline);
        for Course { obstacle, figure, strength } in &self.courses {
            canvas.lay(obstacle, *figure, *strength)?;
        }
        draft.with_board(rules, &canvas.layout, &canvas.links).ok()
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
