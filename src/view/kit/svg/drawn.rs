//! Finds the elements that are drawn, and the definitions that they use.
//!
//! Editors leave much else in a file: hidden layers, unused swatches, thumbnails, data of their own. Nothing is
//! refused for what it holds there.

use std::collections::HashMap;
use std::rc::Rc;

use resvg::usvg::roxmltree::{Document, Node, NodeId};
use rustc_hash::{FxHashMap, FxHashSet};

use super::limits::{DEEPEST, ITEM_BYTES, MOST_EXPANDED_BYTES, excerpt, reaches_outside, too_deep, too_large};
use super::style::{ElementStyle, StyleSheets};
use super::xml::{elements_by_id, linked_id, svg_name, urls};
use crate::fault::{Fault, Result};

const SHAPES: [&str; 7] = ["path", "rect", "circle", "ellipse", "line", "polyline", "polygon"];
const GROUPS: [&str; 4] = ["svg", "g", "a", "switch"];
/// Drawing these would need fonts.
const TEXTS: [&str; 3] = ["text", "flowRoot", "foreignObject"];
/// Properties that an element's children inherit, and that may name a gradient, a pattern or a marker.
const PAINTS: [&str; 5] = ["fill", "stroke", "marker-start", "marker-mid", "marker-end"];
const EFFECTS: [&str; 3] = ["clip-path", "mask", "filter"];

/// What the renderer is to be given.
pub struct DrawnParts<'a> {
    /// Those that are drawn, or that a drawn one refers to.
    pub used: FxHashSet<NodeId>,
    /// Those that hold a used one, which may inherit from them.
    pub holders: FxHashSet<NodeId>,
    /// For each of both kinds.
    pub styles: FxHashMap<NodeId, Rc<ElementStyle<'a>>>,
    /// What will not look as it did in the editor.
    pub warnings: Vec<Fault>,
}

pub fn find<'a>(xml: &'a Document<'a>, sheets: StyleSheets<'a>) -> Result<DrawnParts<'a>> {
    let parts = DrawnParts {
        used: FxHashSet::default(),
        holders: FxHashSet::default(),
        styles: FxHashMap::default(),
        warnings: Vec::new(),
    };
    let mut walk = DrawingWalk {
        by_id: elements_by_id(xml),
        variable: sheets.unread_variable,
        sheets,
        parts,
        definitions: FxHashSet::default(),
        texts: FxHashSet::default(),
        dropped_text: None,
        bytes: 0,
    };
    // The root gives the size, even if it is hidden.
    walk.keep(xml.root_element(), 0)?;
    walk.draw(xml.root_element(), Inherited::default(), 0)?;
    walk.parts.warnings.extend(walk.dropped_text.map(text_warning));
    walk.parts.warnings.extend(walk.variable.map(variable_warning));
    Ok(walk.parts)
}

fn text_warning(text: &str) -> Fault {
    Fault::new(format!("its text is not drawn, such as \"{}\"", excerpt(text))).help("convert the text to paths")
}

fn variable_warning(css: &str) -> Fault {
    let variable = excerpt(css.split([',', ')']).next().unwrap_or(css));
    Fault::new(format!("`{variable})` is not looked up, so its fallback is drawn, or else black"))
        .help("write the color itself in its place")
}

/// For elements that would read other files, or multiply work in ways that cannot be counted beforehand.
fn unsupported(element: &str) -> Fault {
    Fault::new(format!("the SVG element `{element}` is not supported")).help(match element {
        "marker" => "convert the stroke to a path",
        "pattern" => "draw the tiles with `use`, or use a PNG file instead",
        _ => "a picture cannot contain or refer to another; hide it, or use a PNG file instead",
    })
}

/// What an element takes over from those around it.
#[derive(Clone, Copy, Default)]
struct Inherited<'a> {
    /// For each of [`PAINTS`], the kind of element that it names, if that is unsupported.
    unsupported_paints: [Option<&'a str>; PAINTS.len()],
    /// By `visibility`, which a child may set again.
    is_invisible: bool,
    /// By an `opacity` of 0, which no child can undo.
    is_transparent: bool,
    /// In a clip path only outlines count.
    is_clip: bool,
}

struct DrawingWalk<'a> {
    by_id: HashMap<&'a str, Vec<Node<'a, 'a>>>,
    sheets: StyleSheets<'a>,
    parts: DrawnParts<'a>,
    /// The definitions and the texts that have been looked into. Once is enough.
    definitions: FxHashSet<NodeId>,
    texts: FxHashSet<NodeId>,
    /// The first of each that was met.
    dropped_text: Option<&'a str>,
    variable: Option<&'a str>,
    /// How much of the file has been gone through, counting again for each `use`.
    bytes: usize,
}

impl<'a> DrawingWalk<'a> {
    fn pay(&mut self, bytes: usize) -> Result<()> {
        self.bytes += bytes;
        if self.bytes > MOST_EXPANDED_BYTES { Err(too_large()) } else { Ok(()) }
    }

    fn style(&mut self, node: Node<'a, 'a>) -> Result<Rc<ElementStyle<'a>>> {
        let style = match self.parts.styles.get(&node.id()) {
            Some(known) => known.clone(),
            None => Rc::new(self.sheets.style_of(node)?),
        };
        self.parts.styles.insert(node.id(), style.clone());
        self.pay(style.attributes.len() + style.declarations.len())?;
        Ok(style)
    }

    /// Pays for the text of an element that the renderer will get.
    fn pay_for_text(&mut self, style: &ElementStyle) -> Result<()> {
        let attributes = style.attributes.iter().map(|(name, value)| name.len() + value.len());
        self.pay(attributes.chain(style.declarations.iter().map(|it| it.name.len() + it.value.len())).sum())
    }

    fn keep(&mut self, node: Node<'a, 'a>, depth: usize) -> Result<Rc<ElementStyle<'a>>> {
        if depth > DEEPEST {
            return Err(too_deep());
        }
        let style = self.style(node)?;
        self.pay_for_text(&style)?;
        self.parts.used.insert(node.id());
        self.variable = self.variable.or(style.variable);
        Ok(style)
    }

    /// Visits an element where it is drawn: in its parent, or in a `use`.
    fn draw(&mut self, node: Node<'a, 'a>, mut inherited: Inherited<'a>, depth: usize) -> Result<()> {
        let name = svg_name(node);
        if !is_drawable(name) {
            return Ok(());
        }
        let style = self.style(node)?;
        if style.property("display") == Some("none") || style.attribute("requiredExtensions").is_some() {
            return Ok(());
        }
        if let Some(visibility) = style.property("visibility") {
            inherited.is_invisible = matches!(visibility, "hidden" | "collapse");
        }
        let opacity = style.property("opacity").and_then(|opacity| opacity.trim_end_matches('%').parse::<f32>().ok());
        inherited.is_transparent |= opacity == Some(0.0) && !inherited.is_clip;
        let is_seen = !inherited.is_invisible && !inherited.is_transparent;
        let is_painted = is_seen && !inherited.is_clip;

        if name == "image" {
            let has_picture = style.attribute("href").is_some_and(|link| !link.is_empty());
            return if is_painted && has_picture { Err(unsupported(name)) } else { Ok(()) };
        }
        if TEXTS.contains(&name) {
            return if is_seen { self.note_text(node) } else { Ok(()) };
        }
        // A shape that is not seen is kept all the same, since it counts towards its group's bounding box.
        self.keep(node, depth)?;
        if !inherited.is_transparent {
            self.follow_paints(&style, &mut inherited, depth)?;
            self.follow_effects(&style, depth)?;
        }
        if SHAPES.contains(&name) {
            let paint = inherited.unsupported_paints.into_iter().flatten().next();
            return paint.filter(|_| is_painted).map_or(Ok(()), |element| Err(unsupported(element)));
        }
        if name == "use" {
            self.draw_copy(&style, inherited, depth)
        } else {
            self.draw_children(node, inherited, depth)
        }
    }

    fn draw_children(&mut self, parent: Node<'a, 'a>, inherited: Inherited<'a>, depth: usize) -> Result<()> {
        for child in parent.children() {
            self.pay(ITEM_BYTES)?;
            self.draw(child, inherited, depth + 1)?;
            if svg_name(parent) == "switch" && is_sure_choice(child) {
                break;
            }
        }
        Ok(())
    }

    /// Visits what a `use` with this style refers to.
    fn draw_copy(&mut self, style: &ElementStyle<'a>, mut inherited: Inherited<'a>, depth: usize) -> Result<()> {
        for target in self.targets(style.attribute("href"))? {
            if svg_name(target) == "symbol" {
                let style = self.keep(target, depth + 1)?;
                self.follow_paints(&style, &mut inherited, depth + 1)?;
                self.follow_effects(&style, depth + 1)?;
                self.draw_children(target, inherited, depth + 1)?;
            } else {
                self.draw(target, inherited, depth + 1)?;
            }
            self.keep_holders(target, depth)?;
        }
        Ok(())
    }

    fn note_text(&mut self, node: Node<'a, 'a>) -> Result<()> {
        if self.dropped_text.is_none() && self.texts.insert(node.id()) {
            self.pay(node.descendants().count())?;
            let mut texts = node.descendants().filter(Node::is_text).filter_map(|text| text.text());
            self.dropped_text = texts.find(|text| !text.trim().is_empty());
        }
        Ok(())
    }

    fn follow_paints(&mut self, style: &ElementStyle<'a>, inherited: &mut Inherited<'a>, depth: usize) -> Result<()> {
        for (property, unsupported) in PAINTS.into_iter().zip(&mut inherited.unsupported_paints) {
            let Some(value) = style.property(property) else { continue };
            *unsupported = None;
            for target in self.targets(urls(value))? {
                match svg_name(target) {
                    name @ ("pattern" | "marker") => *unsupported = Some(name),
                    _ => self.define(target, depth + 1)?,
                }
            }
        }
        Ok(())
    }

    fn follow_effects(&mut self, style: &ElementStyle<'a>, depth: usize) -> Result<()> {
        let links = EFFECTS.into_iter().filter_map(|effect| style.property(effect)).flat_map(urls);
        for target in self.targets(links)? {
            self.define(target, depth + 1)?;
        }
        Ok(())
    }

    /// Keeps a gradient, filter, clip path or mask that something refers to.
    fn define(&mut self, node: Node<'a, 'a>, depth: usize) -> Result<()> {
        let name = svg_name(node);
        let has_shapes = matches!(name, "clipPath" | "mask");
        let has_steps = matches!(name, "linearGradient" | "radialGradient" | "filter");
        if !(has_shapes || has_steps) || !self.definitions.insert(node.id()) {
            return Ok(());
        }
        let style = self.keep(node, depth)?;
        self.keep_holders(node, depth)?;
        if has_shapes {
            let mut inherited = Inherited { is_clip: name == "clipPath", ..Inherited::default() };
            self.follow_paints(&style, &mut inherited, depth)?;
            self.follow_effects(&style, depth)?;
            return self.draw_children(node, inherited, depth);
        }
        for template in self.targets(style.attribute("href"))? {
            self.define(template, depth + 1)?;
        }
        self.keep_steps(node, depth)
    }

    /// Keeps a gradient's stops, or a filter's steps.
    fn keep_steps(&mut self, parent: Node<'a, 'a>, depth: usize) -> Result<()> {
        for child in parent.children() {
            let name = svg_name(child);
            if name == "feImage" {
                return Err(unsupported(name));
            }
            if name == "stop" || name.starts_with("fe") {
                self.keep(child, depth + 1)?;
                self.keep_steps(child, depth + 1)?;
            }
        }
        Ok(())
    }

    fn keep_holders(&mut self, node: Node<'a, 'a>, depth: usize) -> Result<()> {
        for (level, holder) in node.ancestors().skip(1).filter(Node::is_element).enumerate() {
            if level > DEEPEST {
                return Err(too_deep());
            }
            if self.parts.holders.insert(holder.id()) {
                let style = self.style(holder)?;
                self.pay_for_text(&style)?;
                self.follow_paints(&style, &mut Inherited::default(), depth)?;
            }
        }
        Ok(())
    }

    fn targets(&mut self, links: impl IntoIterator<Item = &'a str>) -> Result<Vec<Node<'a, 'a>>> {
        let mut targets = Vec::new();
        for link in links.into_iter().filter(|link| !link.is_empty()) {
            let id = linked_id(link).ok_or_else(|| reaches_outside(link))?;
            let found = self.by_id.get(id).map_or(&[][..], Vec::as_slice);
            targets.extend(found);
            self.pay(found.len() * ITEM_BYTES)?;
        }
        Ok(targets)
    }
}

fn is_drawable(name: &str) -> bool {
    SHAPES.contains(&name) || GROUPS.contains(&name) || TEXTS.contains(&name) || matches!(name, "use" | "image")
}

/// Whether a `switch` that gets as far as this child takes it, whatever the renderer's language and features.
fn is_sure_choice(child: Node) -> bool {
    const CONDITIONS: [&str; 3] = ["requiredExtensions", "requiredFeatures", "systemLanguage"];
    let name = svg_name(child);
    let is_known = is_drawable(name) && !matches!(name, "flowRoot" | "foreignObject");
    is_known && !CONDITIONS.iter().any(|&condition| child.has_attribute(condition))
}
