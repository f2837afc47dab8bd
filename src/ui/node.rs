//! One widget as plain data, without its children or its action. Lengths are in units.

use std::rc::Rc;
use std::sync::Arc;

use crate::board::Cell;
use crate::engine::Icon;
use crate::language::Phrase;
use crate::rules::Rules;
use crate::view::palette::{GLASS, GOLD};
use crate::view::{Canvas, Color, Point, Same, Style, Symbol};

#[derive(Clone, Default, PartialEq)]
pub struct Node {
    pub content: Content,
    pub surface: Surface,
    pub sizing: Sizing,
    pub is_disabled: bool,
    pub is_in_capitals: bool,
    /// It is ringed in gold, as a hint.
    pub is_marked: bool,
    /// By which its place can be asked for.
    pub tag: Option<&'static str>,
    /// In a flattened tree, the index that follows its last descendant.
    pub end: usize,
}

#[derive(Clone, Default, PartialEq)]
pub enum Content {
    #[default]
    Space,
    Text(Phrase, Style, TextFit),
    /// With its height. Its width follows from its shape, unless it is given one.
    Picture(Artwork, f32),
    Board(SmallBoard),
    /// How full it is, from 0 to 1.
    Bar(f32, Color),
    Slider(f32),
    Switch(bool),
    Column,
    /// A column that scrolls, with the name under which its position is kept.
    Scroll(&'static str),
    Row,
    /// A row that breaks into even lines when it is too long.
    Flow,
    /// A flow whose children are all equally wide.
    Tiles,
    /// With so many columns, or as many as fit.
    Grid(usize),
}

/// What text does when it is too long for one line. None is ever cut short.
#[derive(Clone, Copy, PartialEq)]
pub enum TextFit {
    Wraps,
    /// It shrinks a little, and then wraps.
    Squeezes,
    /// It shrinks, and claims no width. So a number can count up with no new layout.
    Shrinks,
}

#[derive(Clone, PartialEq)]
pub enum Artwork {
    File(String),
    Icon(Icon, Same<Arc<Rules>>),
    Symbol(Symbol, Color),
    Star {
        is_earned: bool,
    },
    /// Drawn beforehand, since it lies in the folder of another mod.
    Drawn(Same<Rc<Canvas>>),
}

impl Artwork {
    pub fn drawn(pixels: Canvas) -> Self {
        Self::Drawn(Same(Rc::new(pixels)))
    }
}

#[derive(Clone, PartialEq)]
pub struct SmallBoard {
    pub cells: Vec<Cell>,
    pub columns: usize,
    /// The side of a cell.
    pub side: f32,
    /// The indices of two cells, which are the corners of a gold ring.
    pub ring: Option<[usize; 2]>,
    pub rules: Same<Arc<Rules>>,
}

/// What lies behind a widget's content.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Surface {
    #[default]
    None,
    Panel(PanelColors),
    Well,
    /// Flat, with a thin rim.
    Plate {
        fill: Color,
        rim: Color,
    },
    /// The primary one is gold: it is what a screen suggests, or it is switched on.
    Button {
        color: Option<Color>,
        is_primary: bool,
    },
    Card {
        color: Option<Color>,
        is_primary: bool,
    },
    ListRow {
        is_selected: bool,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub struct PanelColors {
    pub glass: Color,
    pub metal: Color,
}

impl PanelColors {
    pub const USUAL: Self = Self { glass: GLASS, metal: GOLD };
}

#[derive(Clone, Copy, PartialEq)]
pub struct Sizing {
    /// It is never squeezed below this, unless there is no other way.
    pub narrowest: f32,
    /// It asks for at least this width.
    pub usual_width: f32,
    pub widest: f32,
    /// Its share of the spare width of a row.
    pub growth: f32,
    /// In a row, it asks for no more than its share, however much it holds.
    pub keeps_to_its_share: bool,
    /// The least, except for what scrolls, which asks for exactly this.
    pub height: f32,
    /// It takes the spare height of a column.
    pub is_stretchy: bool,
    pub padding: Point,
    pub gap: f32,
    pub settling: Settling,
}

/// Where children lie when there is height to spare.
#[derive(Clone, Copy, PartialEq)]
pub enum Settling {
    Top,
    Middle,
    /// At the top, but for the last, which is at the foot.
    Apart,
}

const USUAL_GAP: f32 = 12.0;

impl Default for Sizing {
    fn default() -> Self {
        Self {
            narrowest: 0.0,
            usual_width: 0.0,
            widest: f32::INFINITY,
            growth: 0.0,
            keeps_to_its_share: false,
            height: 0.0,
            is_stretchy: false,
            padding: Point::default(),
            gap: USUAL_GAP,
            settling: Settling::Middle,
        }
    }
}

impl SmallBoard {
    pub fn rows(&self) -> usize {
        self.cells.len().div_ceil(self.columns.max(1))
    }
}

impl Node {
    /// Whether the two take the same room, given the same words.
    pub fn is_shaped_like(&self, other: &Self) -> bool {
        use Content::{Bar, Slider, Switch, Text};
        let is_alike = match (&self.content, &other.content) {
            (Bar(..), Bar(..)) | (Slider(_), Slider(_)) | (Switch(_), Switch(_)) => true,
            (Text(_, style, fit), Text(_, other_style, other_fit)) => {
                fit == other_fit && style.size == other_style.size && style.bold == other_style.bold
            }
            (content, other_content) => content == other_content,
        };
        is_alike && self.end == other.end && self.sizing == other.sizing
    }

    /// Whether other words would take other room.
    pub fn is_shaped_by_its_words(&self) -> bool {
        !matches!(self.content, Content::Text(.., TextFit::Shrinks))
    }
}

/// A tree of nodes in reading order, each before its children.
#[derive(Clone, Default)]
pub struct Tree {
    pub nodes: Vec<Node>,
    /// What each node says, in the player's language.
    pub words: Vec<String>,
}

impl Tree {
    pub fn children(&self, parent: usize) -> impl Iterator<Item = usize> {
        let end = self.nodes[parent].end;
        let inside = move |index: usize| (index < end).then_some(index);
        std::iter::successors(inside(parent + 1), move |&child| inside(self.nodes[child].end))
    }

    pub fn is_shaped_like(&self, other: &Self) -> bool {
        let is_alike = |index: usize| {
            let node = &self.nodes[index];
            node.is_shaped_like(&other.nodes[index])
                && (!node.is_shaped_by_its_words() || self.words[index] == other.words[index])
        };
        self.nodes.len() == other.nodes.len() && (0..self.nodes.len()).all(is_alike)
    }
}
