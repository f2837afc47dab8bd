//! The limits and refusals that several steps of reading an SVG share.

use resvg::usvg::roxmltree::Node;

use crate::fault::Fault;
use crate::files::MEGABYTE;

/// Elements that are drawn, and bytes of their attributes, counted again each time that something refers to them.
pub const MOST_ELEMENTS: usize = 60_000;
pub const MOST_EXPANDED_BYTES: usize = 8 * MEGABYTE;
pub const DEEPEST: usize = 48;
/// Bytes of a file's own text that a message quotes.
const LONGEST_QUOTE: usize = 60;

/// What an element or an attribute is taken to weigh, apart from its text.
pub const ITEM_BYTES: usize = 4;

/// What `node`'s attributes weigh.
pub fn weight(node: Node) -> usize {
    ITEM_BYTES + node.attributes().map(|attribute| attribute.value().len() + ITEM_BYTES).sum::<usize>()
}

/// The start of `text`, on one line and with nothing in it that could command a terminal.
pub fn excerpt(text: &str) -> String {
    let text = text.trim();
    let words = text[..text.floor_char_boundary(LONGEST_QUOTE)].split_whitespace();
    words.collect::<Vec<_>>().join(" ").replace(char::is_control, "")
}

pub fn invalid(why: impl std::fmt::Display) -> Fault {
    Fault::new(format!("not a valid SVG, PNG or JPEG picture: {why}"))
}

pub fn too_complex(why: impl std::fmt::Display) -> Fault {
    Fault::new(format!("the picture is too complex: {why}")).help("simplify it, or use a PNG file instead")
}

pub fn too_deep() -> Fault {
    too_complex(format!("its elements and references nest more than {DEEPEST} deep"))
}

pub fn too_large() -> Fault {
    too_complex(format!("it unfolds to more than {MOST_ELEMENTS} elements or {} MB", MOST_EXPANDED_BYTES / MEGABYTE))
}

pub fn reaches_outside(link: &str) -> Fault {
    Fault::new(format!("a picture cannot refer to anything outside itself, such as `{}`", excerpt(link)))
}
