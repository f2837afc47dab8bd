//! Reading and drawing SVG from strangers: it may refer to nothing outside itself, and its work is counted first.
//!
//! The renderer never sees the file. It gets a plain copy of the parts that are drawn, and that copy is what is
//! counted.

mod cost;
mod drawn;
mod expansion;
mod limits;
mod rewrite;
mod style;
#[cfg(test)]
mod tests;
mod xml;

use std::panic::{AssertUnwindSafe, catch_unwind};

use rayon::prelude::*;
use resvg::tiny_skia::{BYTES_PER_PIXEL, Pixmap, PixmapMut, Transform};
use resvg::usvg::{self, roxmltree};

use self::limits::{excerpt, invalid};
use self::style::StyleSheets;
use super::{Canvas, Rect};
use crate::fault::{Fault, Result};

/// A picture of more pixels than this is drawn in strips, on several cores.
const MOST_PIXELS_IN_ONE_STRIP: f32 = 300_000.0;
const STRIPS: usize = 4;

/// A drawing that is known to be safe to rasterise.
pub struct Svg {
    tree: usvg::Tree,
    /// At a larger size it is drawn smaller, and stretched.
    most_pixels: f32,
    /// What will not look as it did in the editor.
    pub warnings: Vec<Fault>,
}

impl Svg {
    pub fn parse(text: &str) -> Result<Self> {
        let file = xml::parse(text)?;
        let root = file.root_element();
        if xml::svg_name(root) != "svg" {
            return Err(invalid(format!("it is XML that starts with `<{}>`", excerpt(root.tag_name().name()))));
        }
        let css = style::sheet_texts(&file);
        let parts = drawn::find(&file, StyleSheets::new(&css)?)?;
        let tree = shapes_of(&rewrite::plain_svg(root, &parts))?;
        Ok(Self { most_pixels: cost::most_pixels(&tree)?, tree, warnings: parts.warnings })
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
        // A filter reads across strips, so it rules them out.
        let strips = if w * h > MOST_PIXELS_IN_ONE_STRIP && self.tree.filters().is_empty() { STRIPS } else { 1 };
        let rows = (h as usize).div_ceil(strips);
        let row_bytes = w as usize * BYTES_PER_PIXEL;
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

fn shapes_of(plain_svg: &str) -> Result<usvg::Tree> {
    let xml = roxmltree::Document::parse(plain_svg).map_err(invalid)?;
    expansion::check(&xml)?;
    // The default would read files.
    let image_href =
        usvg::ImageHrefResolver { resolve_data: Box::new(|_, _, _, _| None), resolve_string: Box::new(|_, _, _| None) };
    let convert = || usvg::Tree::from_xmltree(&xml, &usvg::Options::default(), &usvg::Resolvers { image_href });
    catch_unwind(AssertUnwindSafe(convert)).map_err(|_| invalid("its shapes cannot be read"))?.map_err(invalid)
}
