//! Counts what plain SVG grows into once its references are followed, before the renderer follows them.

use std::collections::HashMap;

use resvg::usvg::roxmltree::{Document, Node};

use super::limits::{DEEPEST, MOST_ELEMENTS, MOST_EXPANDED_BYTES, too_deep, too_large, weight};
use super::xml::{elements_by_id, linked_id, urls};
use crate::fault::{Fault, Result};

pub fn check<'a>(xml: &'a Document<'a>) -> Result<()> {
    Expansion { by_id: &elements_by_id(xml), elements: 0, bytes: 0 }.visit(xml.root_element(), 0)
}

struct Expansion<'a, 'b> {
    by_id: &'b HashMap<&'a str, Vec<Node<'a, 'a>>>,
    elements: usize,
    bytes: usize,
}

impl<'a> Expansion<'a, '_> {
    fn visit(&mut self, node: Node<'a, 'a>, depth: usize) -> Result<()> {
        // Thousands of shapes may share a gradient, whose stops cost little more than their bytes.
        self.elements += usize::from(!node.has_tag_name("stop"));
        self.bytes += weight(node);
        if depth > DEEPEST {
            return Err(too_deep());
        }
        if self.elements > MOST_ELEMENTS || self.bytes > MOST_EXPANDED_BYTES {
            return Err(too_large());
        }
        for attribute in node.attributes() {
            refuse_inherited_effect(attribute.name(), attribute.value())?;
            let href = (attribute.name() == "href").then_some(attribute.value());
            for id in href.into_iter().chain(urls(attribute.value())).filter_map(linked_id) {
                for &target in self.by_id.get(id).into_iter().flatten() {
                    self.visit(target, depth + 1)?;
                }
            }
        }
        node.children().filter(Node::is_element).try_for_each(|child| self.visit(child, depth + 1))
    }
}

/// An inherited mask or filter would be a reference that is not counted.
fn refuse_inherited_effect(name: &str, value: &str) -> Result<()> {
    let is_effect = |text: &str| ["mask", "clip-path", "filter"].iter().any(|effect| text.contains(effect));
    if value.split(';').any(|part| part.contains("inherit") && (is_effect(name) || is_effect(part))) {
        return Err(Fault::new("a mask, clip path or filter cannot be `inherit`").help("name it with `url(#id)`"));
    }
    Ok(())
}
