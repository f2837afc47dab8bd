//! Gathers what an element's attributes, its `style` and the style sheets say about it.

use std::cell::Cell;

use resvg::usvg::roxmltree::{Document, Node};
use simplecss::{AttributeOperator, Declaration, DeclarationTokenizer, PseudoClass, StyleSheet};

use super::limits::{DEEPEST, too_complex};
use super::xml::SVG_NAMESPACE;
use crate::fault::{Fault, Result};

/// In bytes read. The CSS parser reads its text again from the start at the end of each declaration.
const MOST_PARSING: usize = 1_000_000_000;
/// Each selector of a rule gets a copy of all its declarations.
const MOST_COPIES: usize = 5_000_000;
/// In steps of matching. Every rule is tried on every element, and a selector may backtrack.
const MOST_MATCHING: usize = 40_000_000;
/// Comparing so many bytes of an attribute is one such step.
const BYTES_A_STEP: usize = 16;
const MOST_DECLARATIONS: usize = 200;

const XLINK_NAMESPACE: &str = "http://www.w3.org/1999/xlink";
/// Colors that the renderer would paint black. Figma writes an sRGB color just before each, for such renderers.
const WIDE_COLORS: [&str; 5] = ["color(", "lab(", "lch(", "oklab(", "oklch("];

/// All that may bear on how one element is drawn.
pub struct ElementStyle<'a> {
    pub attributes: Vec<(&'a str, &'a str)>,
    /// In the order in which they apply.
    pub declarations: Vec<Declaration<'a>>,
    /// The first use of `var()` among them, from there on.
    pub variable: Option<&'a str>,
}

impl<'a> ElementStyle<'a> {
    pub fn attribute(&self, name: &str) -> Option<&'a str> {
        self.attributes.iter().find(|(other, _)| *other == name).map(|&(_, value)| value)
    }

    /// The element's own value of a property, chosen as the renderer chooses it.
    pub fn property(&self, name: &str) -> Option<&'a str> {
        let sets_it = |it: &&Declaration| it.name == name || it.name == "marker" && name.starts_with("marker-");
        let declared = || self.declarations.iter().filter(sets_it);
        let winner = declared().find(|it| it.important).or_else(|| declared().next_back());
        winner.map(|it| it.value).or_else(|| self.attribute(name)).filter(|&value| value != "inherit")
    }
}

/// The text of each style sheet.
pub fn sheet_texts(xml: &Document) -> Vec<String> {
    let is_css =
        |node: &Node| node.attribute("type").is_none_or(|it| it.is_empty() || it.eq_ignore_ascii_case("text/css"));
    let sheets = xml.descendants().filter(|node| node.has_tag_name("style")).filter(is_css);
    sheets.map(|sheet| sheet.children().filter(Node::is_text).filter_map(|text| text.text()).collect()).collect()
}

/// The style sheets of one file, and the work that its styles have cost.
pub struct StyleSheets<'a> {
    sheet: StyleSheet<'a>,
    parsing: usize,
    matching: Cell<usize>,
    /// A use of `var()` in a rule that the parser gave up on, as it does at a variable's definition.
    pub unread_variable: Option<&'a str>,
}

impl<'a> StyleSheets<'a> {
    pub fn new(texts: &'a [String]) -> Result<Self> {
        let mut sheets = Self { sheet: StyleSheet::new(), parsing: 0, matching: Cell::new(0), unread_variable: None };
        let mut copies = 0usize;
        for text in texts {
            copies = copies.saturating_add(text.matches(',').count().saturating_mul(text.matches(':').count()));
            if copies > MOST_COPIES {
                return Err(too_much_css());
            }
            sheets.pay_for_parsing(text)?;
            let rules = StyleSheet::parse(text).rules;
            if !rules.iter().flat_map(|rule| &rule.declarations).any(|it| variable_in(it.value).is_some()) {
                sheets.unread_variable = sheets.unread_variable.or(variable_in(text));
            }
            sheets.sheet.rules.extend(rules);
        }
        sheets.sheet.rules.sort_by_cached_key(|rule| rule.selector.specificity());
        Ok(sheets)
    }

    fn pay_for_parsing(&mut self, css: &str) -> Result<()> {
        let rereadings = css.matches([':', ',', '{', '@']).count();
        self.parsing = self.parsing.saturating_add(rereadings.saturating_mul(css.len()));
        if self.parsing > MOST_PARSING { Err(too_much_css()) } else { Ok(()) }
    }

    pub fn style_of(&mut self, node: Node<'a, 'a>) -> Result<ElementStyle<'a>> {
        let inline = node.attribute("style").unwrap_or_default();
        self.pay_for_parsing(inline)?;
        let element = MatchedElement { node, hops: 0, steps: &self.matching };
        let rules = self.sheet.rules.iter().filter(|rule| element.pay(1) && rule.selector.matches(&element));
        let declarations =
            rules.flat_map(|rule| rule.declarations.iter().copied()).chain(DeclarationTokenizer::from(inline));
        let mut declarations: Vec<_> = declarations.take(MOST_DECLARATIONS + 1).collect();
        if self.matching.get() > MOST_MATCHING {
            return Err(too_complex("the selectors of its style sheet take too long to match")
                .help("save it with inline styles"));
        }
        if declarations.len() > MOST_DECLARATIONS {
            return Err(too_complex(format!("an element has more than {MOST_DECLARATIONS} style properties")));
        }
        declarations.retain(|it| !WIDE_COLORS.iter().any(|function| it.value.starts_with(function)));
        let mut attributes = attributes_of(node);
        let mut variable = variable_in(inline);
        for value in
            attributes.iter_mut().map(|(_, value)| value).chain(declarations.iter_mut().map(|it| &mut it.value))
        {
            if value.starts_with("var(") {
                variable = variable.or(Some(*value));
                *value = fallback_of(value).unwrap_or(*value);
            }
        }
        Ok(ElementStyle { attributes, declarations, variable })
    }
}

fn too_much_css() -> Fault {
    too_complex("its styles are too long").help("save it with presentation attributes in place of CSS")
}

/// SVG's own attributes, each name once, less those that only select or hold styles.
fn attributes_of<'a>(node: Node<'a, 'a>) -> Vec<(&'a str, &'a str)> {
    let plain = node.attributes().filter(|it| it.namespace().is_none());
    let prefixed = node.attributes().filter(|it| matches!(it.namespace(), Some(SVG_NAMESPACE | XLINK_NAMESPACE)));
    let mut attributes = Vec::new();
    for attribute in plain.chain(prefixed) {
        let name = attribute.name();
        let is_needed = !matches!(name, "class" | "style" | "xmlns") && !name.starts_with("data-");
        if is_needed && attributes.iter().all(|&(known, _)| known != name) {
            attributes.push((name, attribute.value()));
        }
    }
    attributes
}

fn variable_in(css: &str) -> Option<&str> {
    css.find("var(").map(|start| &css[start..])
}

/// `red` for `var(--name, red)`.
fn fallback_of(value: &str) -> Option<&str> {
    let (_, fallback) = value.split_once(',')?;
    // The CSS parser ends a value at its first closing bracket, which may be that of an inner `rgb()`.
    let has_last_bracket = fallback.matches(')').count() > fallback.matches('(').count();
    Some(if has_last_bracket { fallback.trim_end().strip_suffix(')')? } else { fallback }.trim())
}

/// An element as selectors see it. Once their work is spent it has no relatives, which ends any search.
#[derive(Clone, Copy)]
struct MatchedElement<'a, 'b> {
    node: Node<'a, 'a>,
    /// The steps to a parent or a sibling that led here. Each is a level of the matcher's recursion.
    hops: usize,
    steps: &'b Cell<usize>,
}

impl<'a> MatchedElement<'a, '_> {
    /// Returns whether matching may go on.
    fn pay(&self, steps: usize) -> bool {
        self.steps.set(self.steps.get().saturating_add(steps));
        self.steps.get() <= MOST_MATCHING
    }

    /// The first element among `relatives`, which begin with this one.
    fn hop(&self, relatives: impl Iterator<Item = Node<'a, 'a>>) -> Option<Self> {
        let node = relatives.skip(1).take_while(|_| self.pay(1)).find(Node::is_element)?;
        (self.hops < DEEPEST).then_some(Self { node, hops: self.hops + 1, steps: self.steps })
    }
}

impl simplecss::Element for MatchedElement<'_, '_> {
    fn parent_element(&self) -> Option<Self> {
        self.hop(self.node.ancestors())
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.hop(self.node.prev_siblings())
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.node.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator) -> bool {
        self.pay(1 + self.node.attributes().len() / BYTES_A_STEP)
            && self
                .node
                .attribute(name)
                .is_some_and(|value| self.pay(value.len() / BYTES_A_STEP) && operator.matches(value))
    }

    fn pseudo_class_matches(&self, class: PseudoClass) -> bool {
        self.pay(1) && class == PseudoClass::FirstChild && self.prev_sibling_element().is_none()
    }
}
