//! A tree of widgets, and the ways to adjust one. Lengths are in units.

use super::node::{Content, Node, Settling, Surface, TextFit, Tree};
use crate::language::Phrase;
use crate::view::{Color, Kit, Point, Style};

/// `A` is what its controls do.
pub struct Widget<A> {
    node: Node,
    children: Vec<Self>,
    purpose: Option<Purpose<A>>,
}

/// What makes a widget a control.
pub(super) struct Purpose<A> {
    pub action: A,
    /// If not, it can only be pointed at: to read its tip, or to scroll to it.
    pub is_usable: bool,
    pub tip: Option<Phrase>,
    /// Of a control that shows only a symbol.
    pub name: Option<Phrase>,
}

impl<A> Widget<A> {
    pub(super) fn new(content: Content, children: impl IntoIterator<Item = Self>) -> Self {
        Self { node: Node { content, ..Node::default() }, children: children.into_iter().collect(), purpose: None }
    }

    /// Adds children after those that it has.
    pub fn with(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    /// Makes it a control. The action is also its identity.
    pub fn on(mut self, action: A) -> Self {
        self.purpose = Some(Purpose { action, is_usable: true, tip: None, name: None });
        self
    }

    /// Grays it, and takes its action away.
    pub fn disabled(mut self, is_disabled: bool) -> Self {
        self.node.is_disabled = is_disabled;
        self.purpose.take_if(|_| is_disabled);
        self
    }

    /// Lets the pointer and the keyboard rest on it and show its tip, even if it does nothing.
    pub fn readable(mut self, identity: A, tip: Option<Phrase>) -> Self {
        let inert = Purpose { action: identity, is_usable: false, tip: None, name: None };
        self.purpose.get_or_insert(inert).tip = tip;
        self
    }

    /// Names a control that has no text. The pointer shows that name.
    pub fn named(mut self, name: Phrase) -> Self {
        if let Some(purpose) = &mut self.purpose {
            purpose.name = Some(name);
        }
        self
    }

    pub fn marked(mut self, is_marked: bool) -> Self {
        self.node.is_marked = is_marked;
        self
    }

    pub fn tagged(mut self, tag: &'static str) -> Self {
        self.node.tag = Some(tag);
        self
    }

    pub fn on_surface(mut self, surface: Surface) -> Self {
        self.node.surface = surface;
        self
    }

    pub fn in_well(self) -> Self {
        self.on_surface(Surface::Well)
    }

    /// Turns a button or a card gold.
    pub fn primary(mut self, primary: bool) -> Self {
        if let Surface::Button { is_primary, .. } | Surface::Card { is_primary, .. } = &mut self.node.surface {
            *is_primary = primary;
        }
        self
    }

    pub fn padded(mut self, across: f32, down: f32) -> Self {
        self.node.sizing.padding = Point::new(across, down);
        self
    }

    pub fn gap(mut self, gap: f32) -> Self {
        self.node.sizing.gap = gap;
        self
    }

    /// It is this wide where there is room, and never wider.
    pub fn width(self, width: f32) -> Self {
        self.widths(width, width)
    }

    /// It asks for the width of what it holds, within these bounds.
    pub fn widths(mut self, usual: f32, widest: f32) -> Self {
        self.node.sizing.usual_width = usual;
        self.widest(widest)
    }

    pub fn widest(mut self, widest: f32) -> Self {
        self.node.sizing.widest = widest;
        self
    }

    pub fn narrowest(mut self, narrowest: f32) -> Self {
        self.node.sizing.narrowest = narrowest;
        self
    }

    /// It takes the spare width of a row.
    pub fn growing(mut self) -> Self {
        self.node.sizing.growth = 1.0;
        self
    }

    /// It takes this share of a row, against the shares of its neighbors, whatever they hold.
    pub fn share(mut self, share: f32) -> Self {
        self.node.sizing.growth = share;
        self.node.sizing.keeps_to_its_share = true;
        self
    }

    pub fn grows(&self) -> bool {
        self.node.sizing.growth > 0.0
    }

    /// Its least height. What scrolls asks for exactly this one.
    pub fn height(mut self, height: f32) -> Self {
        self.node.sizing.height = height;
        self
    }

    /// It takes the spare height of a column.
    pub fn stretchy(mut self) -> Self {
        self.node.sizing.is_stretchy = true;
        self
    }

    pub fn settling(mut self, settling: Settling) -> Self {
        self.node.sizing.settling = settling;
        self
    }

    /// Aligns text.
    pub fn left(self) -> Self {
        self.restyled(Style::left)
    }

    pub fn right(self) -> Self {
        self.restyled(Style::right)
    }

    /// Colors text.
    pub fn colored(self, color: Color) -> Self {
        self.restyled(|style| Style { color, foot: None, ..style })
    }

    /// Rings the part of a small board that has these two cells as its corners.
    pub fn ringing(mut self, corners: [usize; 2]) -> Self {
        if let Content::Board(board) = &mut self.node.content {
            board.ring = Some(corners);
        }
        self
    }

    pub fn in_capitals(mut self) -> Self {
        self.node.is_in_capitals = true;
        self
    }

    pub fn fitting(mut self, how: TextFit) -> Self {
        if let Content::Text(.., fit) = &mut self.node.content {
            *fit = how;
        }
        self
    }

    fn restyled(mut self, change: impl FnOnce(Style) -> Style) -> Self {
        if let Content::Text(_, style, _) = &mut self.node.content {
            *style = change(*style);
        }
        self
    }

    /// Gives its nodes in the player's language, and the purposes of its controls by their index.
    pub(super) fn flattened(self, kit: &Kit) -> (Tree, Vec<(usize, Purpose<A>)>) {
        let mut nodes = Vec::new();
        let mut purposes = Vec::new();
        self.flatten_into(&mut nodes, &mut purposes);
        let words = |node: &Node| match &node.content {
            Content::Text(phrase, ..) if node.is_in_capitals => kit.say(phrase).to_uppercase(),
            Content::Text(phrase, ..) => kit.say(phrase),
            _ => String::new(),
        };
        (Tree { words: nodes.iter().map(words).collect(), nodes }, purposes)
    }

    fn flatten_into(self, nodes: &mut Vec<Node>, purposes: &mut Vec<(usize, Purpose<A>)>) {
        let index = nodes.len();
        nodes.push(self.node);
        purposes.extend(self.purpose.map(|purpose| (index, purpose)));
        for child in self.children {
            child.flatten_into(nodes, purposes);
        }
        nodes[index].end = nodes.len();
    }
}
