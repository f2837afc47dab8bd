//! Reading and drawing SVG from strangers: it may refer to nothing outside itself, and its work is counted first.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use rayon::prelude::*;
use resvg::tiny_skia::{self, Pixmap, PixmapMut, Transform};
use resvg::usvg::filtra_types::Primitive;
use resvg::usvg::{self, roxmltree};

use super::{Canvas, Rect};
use crate::fault::{Fault, Result};

const MOST_BYTES: usize = 2 << 20;
/// Elements, and bytes of their attributes, counted again each time that something refers to them.
const MOST_ELEMENTS: usize = 60_000;
const MOST_EXPANDED_BYTES: usize = 8 << 20;
const DEEPEST: usize = 48;
const MOST_ATTRIBUTES: usize = 500;
/// Bytes of style sheet times elements: every rule is tried on every element.
const MOST_STYLE_WORK: usize = 20_000_000;
const MOST_SEGMENTS_IN_A_PATH: f32 = 10_000.0;
/// Painting, in units of one fill of the whole picture.
const MOST_WORK: f32 = 4000.0;
/// Each pixel of a gradient is compared with all its stops, and so many cost as much as a fill.
const STOPS_A_FILL: f32 = 5.0;
/// Pixels painted, and pixels of layers held at once, in one drawing. A picture that needs more is drawn smaller.
const PIXEL_WORK: f32 = 150e6;
const PIXEL_MEMORY: f32 = 24e6;
const STRIPS: usize = 4;

/// Elements that would read other files, need fonts, or multiply work in ways that cannot be counted beforehand.
const REFUSED: [(&str, &str); 5] = [
    ("image", "a picture cannot contain or refer to another; use a PNG file instead"),
    ("feImage", "a picture cannot contain or refer to another; use a PNG file instead"),
    ("text", "convert the text to paths"),
    ("marker", "convert the stroke to a path"),
    ("pattern", "draw the tiles with `use`, or use a PNG file instead"),
];

/// A drawing that is known to be safe to rasterise.
pub struct Svg {
    tree: usvg::Tree,
    most_pixels: f32,
}

impl Svg {
    pub fn parse(text: &str) -> Result<Self> {
        if text.len() > MOST_BYTES {
            return Err(Fault::new(format!("an SVG file may have at most {} MB", MOST_BYTES >> 20)));
        }
        if text.contains("<!ENTITY") {
            return Err(Fault::new("SVG entities are not supported").help("save it as plain SVG"));
        }
        // The parser compares each attribute of an element with every other.
        if text.split('<').any(|tag| tag.matches('=').count() > MOST_ATTRIBUTES) {
            return Err(too_complex(format!("an element has more than {MOST_ATTRIBUTES} attributes")));
        }
        let invalid = |error: &dyn std::fmt::Display| Fault::new(format!("not a valid SVG or PNG picture: {error}"));
        let options = roxmltree::ParsingOptions { allow_dtd: true, nodes_limit: 200_000, ..Default::default() };
        let xml = roxmltree::Document::parse_with_options(text, options).map_err(|error| invalid(&error))?;
        Expansion::check(&xml)?;
        let image_href = usvg::ImageHrefResolver {
            resolve_data: Box::new(|_, _, _, _| None),
            resolve_string: Box::new(|_, _, _| None),
        };
        let convert = || usvg::Tree::from_xmltree(&xml, &usvg::Options::default(), &usvg::Resolvers { image_href });
        let tree = catch_unwind(AssertUnwindSafe(convert))
            .map_err(|_| invalid(&"its shapes cannot be read"))?
            .map_err(|error| invalid(&error))?;
        let mut cost = Cost { work: 1.0, memory: 1.0 };
        let to_unit = Transform::from_scale(1.0 / tree.size().width(), 1.0 / tree.size().height());
        cost.group(tree.root(), to_unit, 1.0, 1.0)?;
        Ok(Self { tree, most_pixels: (PIXEL_WORK / cost.work).min(PIXEL_MEMORY / cost.memory) })
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0.0, 0.0, self.tree.size().width(), self.tree.size().height())
    }

    /// The whole drawing, stretched to this size.
    pub fn render(&self, width: usize, height: usize) -> Option<Canvas> {
        let shrink = (self.most_pixels / (width * height) as f32).sqrt().min(1.0);
        let [w, h] = [width, height].map(|side| (side as f32 * shrink).ceil());
        let mut pixmap = Pixmap::new(w as u32, h as u32)?;
        let scale = Transform::from_scale(w / self.bounds().w, h / self.bounds().h);
        // A large picture is drawn in strips, on several cores. A filter reads across strips, so it rules that out.
        let strips = if w * h > 300_000.0 && self.tree.filters().is_empty() { STRIPS } else { 1 };
        let (rows, row_bytes) = ((h as usize).div_ceil(strips), w as usize * 4);
        let draw = |(strip, bytes): (usize, &mut [u8])| {
            let height = (bytes.len() / row_bytes) as u32;
            let place = scale.post_translate(0.0, -((strip * rows) as f32));
            PixmapMut::from_bytes(bytes, w as u32, height).map(|mut strip| resvg::render(&self.tree, place, &mut strip))
        };
        let draw_all = || match strips {
            1 => draw((0, pixmap.data_mut())),
            _ => pixmap.data_mut().par_chunks_mut(rows * row_bytes).enumerate().try_for_each(draw),
        };
        catch_unwind(AssertUnwindSafe(draw_all)).ok()??;
        let canvas = Canvas::from_pixmap(&pixmap);
        Some(if shrink < 1.0 { canvas.resized(width, height) } else { canvas })
    }
}

fn too_complex(why: impl std::fmt::Display) -> Fault {
    Fault::new(format!("the picture is too complex: {why}")).help("simplify it, or use a PNG file instead")
}

/// Counts what the document grows into once its references are followed.
struct Expansion<'a> {
    by_id: HashMap<&'a str, Vec<roxmltree::Node<'a, 'a>>>,
    elements: usize,
    bytes: usize,
}

impl<'a> Expansion<'a> {
    fn check(xml: &'a roxmltree::Document<'a>) -> Result<()> {
        let mut expansion = Self { by_id: HashMap::new(), elements: 0, bytes: 0 };
        let mut sheet = String::new();
        for node in xml.descendants() {
            if let Some((name, help)) = REFUSED.iter().find(|(name, _)| node.tag_name().name() == *name) {
                return Err(Fault::new(format!("the SVG element `{name}` is not supported")).help(*help));
            }
            for id in node.attributes().filter(|attribute| attribute.name() == "id") {
                expansion.by_id.entry(id.value()).or_default().push(node);
            }
            if node.is_text() && node.parent().is_some_and(|parent| parent.tag_name().name() == "style") {
                sheet += node.text().unwrap_or_default();
            }
        }
        expansion.visit(xml.root_element(), 0)?;
        expansion.check_sheet(&sheet)
    }

    fn visit(&mut self, node: roxmltree::Node<'a, 'a>, depth: usize) -> Result<()> {
        self.elements += 1;
        self.bytes += node.attributes().map(|attribute| attribute.value().len() + 4).sum::<usize>();
        if depth > DEEPEST {
            return Err(too_complex(format!("its elements and references nest more than {DEEPEST} deep")));
        }
        if self.elements > MOST_ELEMENTS || self.bytes > MOST_EXPANDED_BYTES {
            let megabytes = MOST_EXPANDED_BYTES >> 20;
            return Err(too_complex(format!("it unfolds to more than {MOST_ELEMENTS} elements or {megabytes} MB")));
        }
        for attribute in node.attributes() {
            let (name, value) = (attribute.name(), attribute.value());
            refuse_inherited_effect(name, value)?;
            let link = (name == "href").then_some(value.trim());
            for target in link.into_iter().chain(urls(value)) {
                for target in self.targets(target)? {
                    self.visit(target, depth + 1)?;
                }
            }
        }
        node.children().filter(roxmltree::Node::is_element).try_for_each(|child| self.visit(child, depth + 1))
    }

    fn targets(&self, link: &str) -> Result<Vec<roxmltree::Node<'a, 'a>>> {
        let Some(id) = link.strip_prefix('#') else {
            let link = &link[..link.floor_char_boundary(60)];
            return Err(Fault::new(format!("a picture cannot refer to anything outside itself, such as `{link}`")));
        };
        Ok(self.by_id.get(id.split(' ').next().unwrap_or(id)).cloned().unwrap_or_default())
    }

    /// A style sheet applies to elements that are unknown here, so it may only say what is cheap wherever it applies.
    fn check_sheet(&self, sheet: &str) -> Result<()> {
        let refuse = |what| Err(Fault::new(format!("the style sheet {what}")).help("save it with inline styles"));
        if sheet.len().saturating_mul(self.elements) > MOST_STYLE_WORK {
            return refuse("is too long for so many elements");
        }
        let selectors = sheet.split('}').filter_map(|rule| rule.rsplit_once('{')).flat_map(|(head, _)| head.split(','));
        if selectors.map(without_comments).any(|selector| selector.split_whitespace().count() > 2) {
            return refuse("has a selector of more than two parts");
        }
        for link in urls(sheet) {
            if !self.targets(link)?.iter().all(|target| target.tag_name().name().ends_with("Gradient")) {
                return refuse("refers to something other than a gradient");
            }
        }
        refuse_inherited_effect("style", sheet)
    }
}

fn without_comments(css: &str) -> String {
    let mut parts = css.split("/*");
    let first = parts.next();
    first.into_iter().chain(parts.filter_map(|part| Some(part.split_once("*/")?.1))).collect::<Vec<_>>().join(" ")
}

/// What each `url(...)` in `text` names.
fn urls(text: &str) -> impl Iterator<Item = &str> {
    text.split("url(")
        .skip(1)
        .filter_map(|rest| rest.split(')').next())
        .map(|link| link.trim().trim_matches(['"', '\'']))
}

/// An inherited mask or filter would be a reference that is not counted.
fn refuse_inherited_effect(name: &str, value: &str) -> Result<()> {
    let is_effect = |text: &str| ["mask", "clip-path", "filter"].iter().any(|effect| text.contains(effect));
    if value.split(';').any(|part| part.contains("inherit") && (is_effect(name) || is_effect(part))) {
        return Err(Fault::new("a mask, clip path or filter cannot be `inherit`").help("name it with `url(#id)`"));
    }
    Ok(())
}

/// What drawing costs, in units of the picture's own area.
struct Cost {
    work: f32,
    /// The most layers held at once.
    memory: f32,
}

impl Cost {
    fn charge(&mut self, work: f32) -> Result<()> {
        self.work += work;
        if self.work <= MOST_WORK {
            return Ok(());
        }
        Err(too_complex(format!("drawing it is more work than filling it {MOST_WORK} times")))
    }

    /// `room` is the area of the layer that the group is drawn into, and `held` that of all layers under it.
    fn group(&mut self, group: &usvg::Group, transform: Transform, mut room: f32, mut held: f32) -> Result<()> {
        // The renderer cuts a filter's layer at five times the picture's width and height.
        const LARGEST_FILTER: f32 = 25.0;
        let transform = transform.pre_concat(group.transform());
        if group.should_isolate() {
            let layer = group.layer_bounding_box().map_or(0.0, |bounds| area(bounds.to_rect(), transform));
            room = layer.min(if group.filters().is_empty() { room } else { LARGEST_FILTER });
            let steps = || group.filters().iter().flat_map(|filter| filter.nodes());
            held += room * (2.0 + steps().count() as f32);
            self.memory = self.memory.max(held);
            self.charge(room.max(0.01) * (2.0 + steps().map(|step| filter_work(&step.primitive)).sum::<f32>()))?;
        }
        let clips = std::iter::successors(group.clip_path(), |clip| clip.clip_path());
        let masks = std::iter::successors(group.mask(), |mask| mask.mask());
        let clips = clips.map(|clip| (clip.root(), transform.pre_concat(clip.transform())));
        for (root, transform) in clips.chain(masks.map(|mask| (mask.root(), transform))) {
            held += room;
            self.memory = self.memory.max(held);
            self.charge(room)?;
            self.group(root, transform, room, held)?;
        }
        group.children().iter().try_for_each(|child| match child {
            usvg::Node::Group(group) => self.group(group, transform, room, held),
            usvg::Node::Path(path) => self.path(path, transform, room),
            _ => Ok(()),
        })
    }

    fn path(&mut self, path: &usvg::Path, transform: Transform, room: f32) -> Result<()> {
        let length: f32 = path.data().points().windows(2).map(|pair| pair[0].distance(pair[1])).sum();
        let dashes = path.stroke().and_then(usvg::Stroke::dasharray);
        let dashes = dashes.map_or(0.0, |dashes| 2.0 * length * dashes.len() as f32 / dashes.iter().sum::<f32>());
        let segments = path.data().len() as f32 + dashes;
        if segments > MOST_SEGMENTS_IN_A_PATH {
            return Err(too_complex(format!("a path has more than {MOST_SEGMENTS_IN_A_PATH} segments or dashes")));
        }
        let covered = path.stroke_bounding_box().map_or(0.0, |bounds| area(bounds, transform)).min(room);
        let (scale_x, scale_y) = transform.get_scale();
        let scale = scale_x.max(scale_y);
        let stroke = path.stroke().map_or(0.0, |stroke| stroke.width().get());
        // Each edge is stepped along every row that it crosses, and crossing edges are sorted against each other.
        let edges = ((length + stroke * segments) * scale).min(segments * room.sqrt());
        let paints = path.fill().map(usvg::Fill::paint).into_iter().chain(path.stroke().map(usvg::Stroke::paint));
        let stops: usize = paints.map(stops).sum();
        self.charge(
            covered * (stops as f32 / STOPS_A_FILL).max(1.0)
                + edges / 32.0
                + (edges / 200.0).powi(2)
                + segments / 500.0,
        )
    }
}

fn stops(paint: &usvg::Paint) -> usize {
    match paint {
        usvg::Paint::LinearGradient(gradient) => gradient.stops().len(),
        usvg::Paint::RadialGradient(gradient) => gradient.stops().len(),
        _ => 0,
    }
}

fn area(bounds: tiny_skia::Rect, transform: Transform) -> f32 {
    bounds.transform(transform).map_or(f32::MAX, |bounds| bounds.width() * bounds.height())
}

/// The cost of a filter step, against that of a fill of the same area.
fn filter_work(primitive: &Primitive<usvg::Group>) -> f32 {
    match primitive {
        Primitive::ConvolveMatrix(_) => f32::INFINITY,
        Primitive::Turbulence(_) => 40.0,
        _ => 4.0,
    }
}
