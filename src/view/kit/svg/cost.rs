//! Estimates what painting a drawing costs, so that a heavy one is drawn smaller or refused.

use resvg::tiny_skia::{self, Transform};
use resvg::usvg;
use resvg::usvg::filtra_types::Primitive;

use super::limits::too_complex;
use crate::fault::Result;

const MOST_SEGMENTS_IN_A_PATH: f32 = 10_000.0;
/// Work is in units of one fill of the whole picture.
const MOST_WORK: f32 = 4000.0;
/// Pixels painted, and pixels of layers held at once, in one drawing.
const PIXEL_WORK: f32 = 150e6;
const PIXEL_MEMORY: f32 = 24e6;

/// Each pixel of a gradient is compared with all its stops, and so many cost as much as a fill.
const STOPS_A_FILL: f32 = 5.0;
const SEGMENTS_A_FILL: f32 = 500.0;
/// Edges are measured in sides of the picture. So many cost a fill to step along, and so many to sort.
const EDGES_STEPPED_A_FILL: f32 = 32.0;
const EDGES_SORTED_A_FILL: f32 = 200.0;
/// Each length in a dash pattern makes this many segments.
const SEGMENTS_A_DASH: f32 = 2.0;
/// A layer is cleared and blended, and is held with a copy. Even a tiny one costs as much as the smallest.
const PASSES_A_LAYER: f32 = 2.0;
const SMALLEST_LAYER: f32 = 0.01;
/// Against a fill of the same area.
const FILTER_STEP_WORK: f32 = 4.0;
const TURBULENCE_WORK: f32 = 40.0;

/// The most pixels that the drawing may be rasterised with.
pub fn most_pixels(tree: &usvg::Tree) -> Result<f32> {
    let mut cost = PaintCost { work: 1.0, memory: 1.0 };
    let to_unit = Transform::from_scale(1.0 / tree.size().width(), 1.0 / tree.size().height());
    cost.group(tree.root(), to_unit, 1.0, 1.0)?;
    Ok((PIXEL_WORK / cost.work).min(PIXEL_MEMORY / cost.memory))
}

/// What drawing costs, in units of the picture's own area.
struct PaintCost {
    work: f32,
    /// The most layers held at once.
    memory: f32,
}

impl PaintCost {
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
            held += room * (PASSES_A_LAYER + steps().count() as f32);
            self.memory = self.memory.max(held);
            self.charge(
                room.max(SMALLEST_LAYER)
                    * (PASSES_A_LAYER + steps().map(|step| filter_work(&step.primitive)).sum::<f32>()),
            )?;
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
            usvg::Node::Path(path) if path.is_visible() => self.path(path, transform, room),
            _ => Ok(()),
        })
    }

    fn path(&mut self, path: &usvg::Path, transform: Transform, room: f32) -> Result<()> {
        let length: f32 = path.data().points().windows(2).map(|pair| pair[0].distance(pair[1])).sum();
        let dashes = path.stroke().and_then(usvg::Stroke::dasharray);
        let dashes =
            dashes.map_or(0.0, |dashes| SEGMENTS_A_DASH * length * dashes.len() as f32 / dashes.iter().sum::<f32>());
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
                + edges / EDGES_STEPPED_A_FILL
                + (edges / EDGES_SORTED_A_FILL).powi(2)
                + segments / SEGMENTS_A_FILL,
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
        Primitive::Turbulence(_) => TURBULENCE_WORK,
        _ => FILTER_STEP_WORK,
    }
}
