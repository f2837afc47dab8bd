//! Characters to placed glyphs, and the places where lines break. All lengths are shares of the font's size.

use std::collections::BTreeSet;
use std::ops::Range;

use parley::{
    BaseDirection, BreakReason, Cluster, FontData, FontFamily, FontWeight, Language, Layout, LayoutContext,
    OverflowWrap, Run, StyleProperty,
};

use super::faces::{Faces, FontFile};
use crate::view::kit::Point;

/// Text is shaped at one size and scaled, so that widths are proportional to the size.
const SHAPING_SIZE: f32 = 128.0;
/// The glyph that a font gives for a character which it lacks.
const MISSING_GLYPH: u32 = 0;
/// The characters that are in color by default, and the one that asks for the character before it to be.
const PICTOGRAPHS: Range<char> = '\u{1F300}'..'\u{1FB00}';
const EMOJI_SELECTOR: char = '\u{FE0F}';

/// One font at one weight.
#[derive(PartialEq)]
pub struct FontFace {
    pub font: FontData,
    /// Where it lies on the axes of a variable font.
    pub coordinates: Vec<i16>,
    pub is_of_theme: bool,
}

#[derive(Clone, Copy)]
pub struct Glyph {
    /// An index for [`Shaper::face`].
    pub face: u16,
    pub id: u16,
    pub at: Point,
}

/// One line, from left to right.
#[derive(Default)]
pub struct Shaped {
    pub glyphs: Vec<Glyph>,
    pub width: f32,
}

/// A paragraph that has been broken into lines.
pub struct Broken {
    pub lines: Vec<Range<usize>>,
    pub is_right_to_left: bool,
    pub splits_a_word: bool,
}

pub struct Shaper {
    faces: Faces,
    used: Vec<FontFace>,
    context: LayoutContext<()>,
    /// Chooses between forms of one character, such as the Chinese and the Japanese.
    language: Option<Language>,
}

impl Shaper {
    pub fn new(of_theme: &[FontFile], language: Option<&str>) -> Self {
        let language = language.and_then(|tag| Language::parse(tag).ok());
        Self { faces: Faces::new(of_theme), used: Vec::new(), context: LayoutContext::new(), language }
    }

    pub fn face(&self, index: u16) -> &FontFace {
        &self.used[usize::from(index)]
    }

    #[cfg(test)]
    pub fn has_system_fonts(&self) -> bool {
        self.faces.has_system_fonts()
    }

    pub fn line(&mut self, text: &str, bold: bool, direction: BaseDirection) -> Shaped {
        let layout = self.lay_out_with_fallback(text, bold, direction, None);
        let mut shaped = Shaped::default();
        for run in layout.lines().flat_map(|line| line.runs()) {
            let face = self.face_of(&run);
            for glyph in run.visual_clusters().flat_map(|cluster| cluster.glyphs()) {
                let at = Point::new(shaped.width + glyph.x / SHAPING_SIZE, glyph.y / SHAPING_SIZE);
                shaped.glyphs.push(Glyph { face, id: glyph.id as u16, at });
                shaped.width += glyph.advance / SHAPING_SIZE;
            }
        }
        shaped
    }

    /// Breaks where the script allows it, and anywhere in a word that is wider than a line.
    pub fn paragraph(&mut self, text: &str, bold: bool, width: f32) -> Broken {
        let layout = self.lay_out_with_fallback(text, bold, BaseDirection::Auto, Some(width * SHAPING_SIZE));
        // A control character became several spaces, between which a line may start.
        let starts = layout.lines().skip(1).map(|line| text.ceil_char_boundary(line.text_range().start));
        let starts = starts.filter(|&start| start < text.len());
        let bounds: Vec<usize> = [0].into_iter().chain(starts).chain([text.len()]).collect();
        Broken {
            lines: bounds.windows(2).map(|pair| pair[0]..pair[1]).collect(),
            is_right_to_left: layout.is_rtl(),
            splits_a_word: layout.lines().any(|line| line.break_reason() == BreakReason::Emergency),
        }
    }

    /// The characters that none of the fonts opened so far can draw.
    pub fn missing(&mut self, text: &str) -> BTreeSet<char> {
        let layout = self.lay_out(text, true, BaseDirection::Auto, None);
        missing_clusters(&layout).filter_map(|cluster| text.get(cluster.text_range())?.chars().next()).collect()
    }

    pub fn can_draw(&mut self, text: &str) -> bool {
        missing_clusters(&self.lay_out_with_fallback(text, true, BaseDirection::Auto, None)).next().is_none()
    }

    fn lay_out_with_fallback(
        &mut self,
        text: &str,
        bold: bool,
        direction: BaseDirection,
        width: Option<f32>,
    ) -> Layout<()> {
        let layout = self.lay_out(text, bold, direction, width);
        if self.faces.has_system_fonts() || !(wants_color(text) || missing_clusters(&layout).next().is_some()) {
            return layout;
        }
        self.faces.open_system_fonts();
        self.lay_out(text, bold, direction, width)
    }

    fn lay_out(&mut self, text: &str, bold: bool, direction: BaseDirection, width: Option<f32>) -> Layout<()> {
        let text = drawable(text);
        let families = self.faces.families(wants_color(&text));
        let mut builder = self.context.ranged_builder(&mut self.faces.context, &text, 1.0, false);
        builder.set_base_direction(direction);
        builder.push_default(StyleProperty::FontFamily(FontFamily::List(families.into())));
        builder.push_default(StyleProperty::FontSize(SHAPING_SIZE));
        builder.push_default(StyleProperty::FontWeight(if bold { FontWeight::BOLD } else { FontWeight::NORMAL }));
        builder.push_default(StyleProperty::OverflowWrap(OverflowWrap::Anywhere));
        builder.push_default(StyleProperty::Locale(self.language));
        let mut layout = builder.build(&text);
        layout.break_all_lines(width);
        layout
    }

    fn face_of(&mut self, run: &Run<()>) -> u16 {
        let face = FontFace {
            font: run.font().clone(),
            coordinates: run.normalized_coords().iter().map(|coordinate| coordinate.to_bits()).collect(),
            is_of_theme: self.faces.is_of_theme(run.font()),
        };
        let index = self.used.iter().position(|known| *known == face).unwrap_or(self.used.len());
        if index == self.used.len() {
            self.used.push(face);
        }
        index as u16
    }
}

fn missing_clusters(layout: &Layout<()>) -> impl Iterator<Item = Cluster<'_, ()>> {
    let clusters = layout.lines().flat_map(|line| line.runs()).flat_map(|run| run.clusters());
    clusters.filter(|cluster| cluster.glyphs().any(|glyph| glyph.id == MISSING_GLYPH))
}

fn wants_color(text: &str) -> bool {
    text.contains(|character| PICTOGRAPHS.contains(&character) || character == EMOJI_SELECTOR)
}

/// With spaces for control characters, and apostrophes for backticks, which the bundled font lays over the next letter
/// as accents. Every other character keeps its place in bytes.
fn drawable(text: &str) -> String {
    const LINE_SEPARATORS: [char; 2] = ['\u{2028}', '\u{2029}'];
    let mut spaced = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() || LINE_SEPARATORS.contains(&character) {
            spaced.extend(std::iter::repeat_n(' ', character.len_utf8()));
        } else {
            spaced.push(if character == '`' { '\'' } else { character });
        }
    }
    spaced
}
