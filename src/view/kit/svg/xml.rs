//! Parses XML, having first refused what would keep the parser busy for long or fill the memory.

use std::collections::{HashMap, HashSet};

use resvg::usvg::roxmltree::{Document, Node, ParsingOptions};

use super::limits::{invalid, reaches_outside, too_complex};
use crate::fault::{Fault, Result};
use crate::files::MEGABYTE;

/// Room for a hidden photograph, or for an editor's own copy of the drawing.
const MOST_BYTES: usize = 16 * MEGABYTE;
const MOST_NODES: u32 = 200_000;
const MOST_ATTRIBUTES: usize = 500;
const MOST_ATTRIBUTES_IN_ALL: usize = 500_000;
/// The parser keeps namespaces and entities in lists, which it searches from the start.
const MOST_COMPARISONS: usize = 100_000_000;
const MOST_ENTITY_BYTES: usize = 32 * MEGABYTE;

pub const SVG_NAMESPACE: &str = "http://www.w3.org/2000/svg";

pub fn parse(text: &str) -> Result<Document<'_>> {
    if text.len() > MOST_BYTES {
        return Err(Fault::new(format!("an SVG file may have at most {} MB", MOST_BYTES / MEGABYTE)));
    }
    check_attributes(text)?;
    check_namespaces(text)?;
    check_entities(text)?;
    let options = ParsingOptions { allow_dtd: true, nodes_limit: MOST_NODES, ..Default::default() };
    Document::parse_with_options(text, options).map_err(invalid)
}

/// The parser compares each attribute of an element with every other.
fn check_attributes(text: &str) -> Result<()> {
    let mut in_all = 0;
    for tag in text.split('<') {
        let count = tag.split('=').skip(1).filter(|value| value.trim_start().starts_with(['"', '\''])).count();
        if count > MOST_ATTRIBUTES {
            return Err(too_complex(format!("an element has more than {MOST_ATTRIBUTES} attributes")));
        }
        in_all += count;
    }
    if in_all > MOST_ATTRIBUTES_IN_ALL {
        return Err(too_complex(format!("it has more than {MOST_ATTRIBUTES_IN_ALL} attributes")));
    }
    Ok(())
}

/// For each element that declares a namespace, the parser compares all that are in force with each other.
fn check_namespaces(text: &str) -> Result<()> {
    let declared = || text.split("xmlns").skip(1).filter_map(|rest| Some(rest.split_once('=')?.0));
    let prefixes = declared().collect::<HashSet<_>>().len();
    if prefixes.saturating_pow(2).saturating_mul(declared().count()) > MOST_COMPARISONS {
        return Err(too_complex("it declares too many namespaces"));
    }
    Ok(())
}

/// Illustrator gives names to namespaces and styles. An entity that is only text cannot multiply, or hide an element.
fn check_entities(text: &str) -> Result<()> {
    let refuse = |why| Err(Fault::new(format!("the SVG's entities {why}")).help("save it as plain SVG"));
    let mut count = 0usize;
    let mut longest = 0;
    for declaration in text.split("<!ENTITY").skip(1) {
        let Some(quote) = declaration.find(['"', '\'']) else { continue };
        let (head, quoted) = declaration.split_at(quote);
        let (quote, rest) = quoted.split_at(1);
        let value = rest.split_once(quote).map(|(value, _)| value);
        if head.split_whitespace().skip(1).any(|word| matches!(word, "SYSTEM" | "PUBLIC")) {
            return Err(reaches_outside(value.unwrap_or(rest)));
        }
        match value {
            Some(value) if !value.contains('<') && entity_uses(value) == 0 => longest = longest.max(value.len()),
            _ => return refuse("may hold only text, and no elements or other entities"),
        }
        count += 1;
    }
    let uses = entity_uses(text);
    if uses.saturating_mul(longest) > MOST_ENTITY_BYTES || uses.saturating_mul(count) > MOST_COMPARISONS {
        return refuse("are used too often for their size");
    }
    Ok(())
}

/// The references to entities in `text`, apart from those that stand for one character.
fn entity_uses(text: &str) -> usize {
    const CHARACTERS: [&str; 6] = ["#", "amp;", "lt;", "gt;", "quot;", "apos;"];
    text.split('&').skip(1).filter(|rest| !CHARACTERS.iter().any(|name| rest.starts_with(name))).count()
}

/// The name of an element of SVG. Anything else, such as an editor's own element, has an empty name.
pub fn svg_name<'a>(node: Node<'a, 'a>) -> &'a str {
    if matches!(node.tag_name().namespace(), None | Some(SVG_NAMESPACE)) { node.tag_name().name() } else { "" }
}

/// The elements that have each id. A careless file has several.
pub fn elements_by_id<'a>(xml: &'a Document<'a>) -> HashMap<&'a str, Vec<Node<'a, 'a>>> {
    let mut by_id: HashMap<_, Vec<_>> = HashMap::new();
    for node in xml.descendants() {
        for id in node.attributes().filter(|attribute| attribute.name() == "id") {
            by_id.entry(id.value()).or_default().push(node);
        }
    }
    by_id
}

/// What each `url(...)` in `text` names.
pub fn urls(text: &str) -> impl Iterator<Item = &str> {
    text.split("url(")
        .skip(1)
        .filter_map(|rest| rest.split(')').next())
        .map(|link| link.trim().trim_matches(['"', '\'']))
}

/// The id that `link` names, unless it leads out of the file.
pub fn linked_id(link: &str) -> Option<&str> {
    link.trim().strip_prefix('#')?.split(' ').next()
}
