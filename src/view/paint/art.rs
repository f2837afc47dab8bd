//! The picture of each floor, piece and cover: the gem, then its kind's art, then its label.

use std::collections::HashMap;
use std::rc::Rc;

use super::jewel;
use crate::board::{Direction, GemId, KindId, Layer};
use crate::engine::Icon;
use crate::language::{Phrase, placeholders};
use crate::rules::Rules;
use crate::view::scene::Appearance;
use crate::view::{Canvas, Color, Kit, Point, Rect, ScreenLayout, Sprite, Style, Tint, palette};

const MOST_BYTES: usize = 24 << 20;
/// Poses may take the memory of so many pictures like the one that is asked for, up to a limit.
const MOST_POSES: usize = 112;
const MOST_POSED_BYTES: usize = 8 << 20;
/// The steps from nothing to full size, below this scale and above it.
const NEAR_FULL_SIZE: f32 = 0.8;
const COARSE_STEPS: f32 = 10.0;
const FINE_STEPS: f32 = 25.0;
const DEGREES_IN_A_STEP: f32 = 3.0;
const HEX_GEM_SCALE: f32 = 0.95;
const HEX_PIECE_SCALE: f32 = 0.88;
/// In cells.
const HEX_MARGIN: f32 = 0.025;
/// For a kind that has neither a picture nor a color.
const PLAIN_KIND: Color = Color::hex(0x8d88a6);

/// The address of an original, and the sides and the turn that it is given.
type PoseKey = (*const Sprite, [usize; 2], i32);

/// Finished pictures, for one set of rules and one size of cell.
#[derive(Default)]
pub struct Art {
    appearances: HashMap<(KindId, Option<GemId>, u8, i32), Rc<Sprite>>,
    /// Each beside its original, which so keeps its address.
    posed: HashMap<PoseKey, [Rc<Sprite>; 2]>,
    posed_bytes: usize,
    marks: HashMap<(&'static str, u8), Option<Rc<Sprite>>>,
    bytes: usize,
}

impl Art {
    pub fn appearance(
        &mut self,
        kit: &mut Kit,
        rules: &Rules,
        appearance: Appearance,
        layout: &ScreenLayout,
    ) -> Rc<Sprite> {
        if self.bytes > MOST_BYTES {
            *self = Self::default();
        }
        let value = if label(rules, appearance).is_some() { appearance.tile.value } else { 0 };
        let sprite = self
            .appearances
            .entry((appearance.tile.kind, appearance.gem, appearance.tile.hp, value))
            .or_insert_with(|| {
                let canvas = in_its_cell(kit, rules, appearance, layout);
                let is_piece =
                    rules.kinds.get(appearance.tile.kind.index()).is_some_and(|kind| kind.layer == Layer::Piece);
                let sprite = Sprite::from(if kit.high_contrast && is_piece { edged(&canvas) } else { canvas });
                self.bytes += sprite.bytes();
                Rc::new(sprite)
            });
        sprite.clone()
    }

    /// A picture at about this width and height, as shares of its own, and turned by so many degrees. Sizes and turns
    /// come in steps, so that each is made once and then only copied. The steps are fine near full size, where a piece
    /// lingers.
    pub fn posed(&mut self, sprite: Rc<Sprite>, size: [f32; 2], turn: f32) -> Rc<Sprite> {
        let side = |scale: f32, full: usize| {
            let steps = if scale < NEAR_FULL_SIZE { COARSE_STEPS } else { FINE_STEPS };
            // Changing by an even number of pixels keeps the center in place.
            (full as f32 + 2.0 * (((scale * steps).round() / steps - 1.0) * full as f32 / 2.0).round()) as usize
        };
        let full = [sprite.canvas().width(), sprite.canvas().height()];
        let sides = [side(size[0], full[0]), side(size[1], full[1])];
        let steps_turned = ((turn / DEGREES_IN_A_STEP).round() as i32).rem_euclid((360.0 / DEGREES_IN_A_STEP) as i32);
        if sides == full && steps_turned == 0 {
            return sprite;
        }
        if self.posed_bytes > MOST_POSED_BYTES.min(MOST_POSES * sprite.bytes()) {
            self.posed.clear();
            self.posed_bytes = 0;
        }
        let [_, posed] = self.posed.entry((Rc::as_ptr(&sprite), sides, steps_turned)).or_insert_with(|| {
            let sized = sprite.canvas().resized(sides[0], sides[1]);
            let angle = (steps_turned as f32 * DEGREES_IN_A_STEP).to_radians();
            let posed = Sprite::from(if steps_turned == 0 { sized } else { sized.rotated(angle) });
            self.posed_bytes += posed.bytes();
            [sprite, Rc::new(posed)]
        });
        posed.clone()
    }

    /// A picture that is drawn for gravity that points down, turned to point `toward`.
    pub fn mark(&mut self, kit: &mut Kit, path: &'static str, toward: Direction, cell: f32) -> Option<Rc<Sprite>> {
        let turns = match toward {
            Direction::Down | Direction::DownLeft | Direction::DownRight => 0,
            Direction::Left => 1,
            Direction::Up | Direction::UpLeft | Direction::UpRight => 2,
            Direction::Right => 3,
        };
        let turned = || {
            let upright = kit.pictures.get(path, cell, cell)?.canvas().clone();
            Some(Rc::new((0..turns).fold(upright, |canvas, _| canvas.turned()).into()))
        };
        self.marks.entry((path, turns)).or_insert_with(turned).clone()
    }
}

/// Art is drawn for squares. Among hexagons a floor is widened and the rest shrunk, and both are trimmed to fit.
fn in_its_cell(kit: &mut Kit, rules: &Rules, appearance: Appearance, layout: &ScreenLayout) -> Canvas {
    let (tiling, traits) = (layout.tiling, appearance.traits(rules));
    let layer = rules.kinds.get(appearance.tile.kind.index()).map_or(Layer::Piece, |kind| kind.layer.sort());
    let scale = match layer {
        _ if tiling.is_square() => 1.0,
        Layer::Floor | Layer::Edge => 1.0,
        _ if appearance.gem.is_some() => HEX_GEM_SCALE,
        _ => HEX_PIECE_SCALE,
    };
    let [width, height] = traits.size().map(|cells| (f32::from(cells) * layout.cell * scale).max(1.0) as usize);
    let mut canvas = Canvas::new(width, height);
    let bounds = canvas.bounds();
    draw_appearance(&mut canvas, kit, rules, appearance, bounds, Likeness::Exact);
    if !tiling.is_square() && layer != Layer::Edge && !traits.is_big() {
        if layer == Layer::Floor {
            canvas = canvas.resized((layout.cell * tiling.cell_width()) as usize, height);
        }
        let bounds = canvas.bounds();
        let depth = |at: Point| tiling.depth_inside((at - bounds.center()) * layout.cell.recip());
        canvas.trim(|at| (depth(at) - HEX_MARGIN) * layout.cell + 0.5);
    }
    canvas
}

/// The picture with a white line around it.
fn edged(picture: &Canvas) -> Canvas {
    let width = (picture.bounds().w * 0.028).max(1.0);
    let around: [Point; 12] =
        std::array::from_fn(|step| Point::polar(step as f32 * std::f32::consts::FRAC_PI_6, width));
    let solid =
        |at: Point| around.iter().map(|&offset| picture.opacity_at(at + offset)).fold(0.0, f32::max) * 2.5 - 1.5;
    let mut canvas = Canvas::mask(picture.width(), picture.height(), solid);
    canvas.draw(picture, Point::default(), Tint::NONE);
    canvas
}

fn label(rules: &Rules, appearance: Appearance) -> Option<&str> {
    let kind = rules.kinds.get(appearance.tile.kind.index())?;
    kind.label.as_deref().or_else(|| rules.gems.get(appearance.gem?.index())?.label.as_deref())
}

/// Whether anything is written on it.
pub fn is_labelled(rules: &Rules, appearance: Appearance) -> bool {
    let pictures = rules.kinds.get(appearance.tile.kind.index()).map_or(0, |kind| kind.art.len());
    label(rules, appearance).is_some() || usize::from(appearance.tile.hp) > pictures.max(1)
}

#[derive(Clone, Copy, PartialEq)]
enum Likeness {
    Exact,
    /// It stands for any of its kind, so its gem has no color and its label no number.
    General,
}

fn draw_appearance(
    canvas: &mut Canvas,
    kit: &mut Kit,
    rules: &Rules,
    appearance: Appearance,
    rect: Rect,
    likeness: Likeness,
) {
    let Some(kind) = rules.kinds.get(appearance.tile.kind.index()) else { return };
    let side = rect.w.min(rect.h);
    let [width, height] = if appearance.traits(rules).is_big() { [rect.w, rect.h] } else { [side, side] };
    let mut layer = |art: Option<&str>, name: String, fallback: &dyn Fn() -> String| {
        let picture = art.and_then(|path| kit.pictures.get(path, width, height));
        let has_art = picture.is_some();
        if let Some(sprite) = picture.or_else(|| kit.pictures.drawn(&name, side, fallback)) {
            canvas.stamp(&sprite, rect.center(), Tint::NONE);
        }
        has_art
    };
    if let Some((index, gem)) = appearance.gem.and_then(|id| Some((id.index(), rules.gems.get(id.index())?))) {
        let color = Color::from(gem.color);
        layer(gem.art.as_deref(), format!("jewel {index} {color}"), &|| jewel::jewel(index, color));
    }
    let index = appearance.tile.kind.index();
    let needs_a_gem = kind.layer == Layer::Piece && rules.legend.kinds.get(index).is_some_and(|kind| !kind.gemless);
    let on_any_gem = likeness == Likeness::General && needs_a_gem && appearance.gem.is_none();
    if on_any_gem {
        layer(None, "any jewel".into(), &jewel::colorless);
    }
    let art = kind.art_for(appearance.tile.hp);
    let on_gem = appearance.gem.is_some() || on_any_gem;
    let has_numbers = kind.label.as_deref().is_none_or(|label| placeholders(label).next().is_some());
    let shows_label = likeness == Likeness::Exact || !has_numbers;
    let mut has_art = false;
    // A label is all that a kind needs to stand out on a gem.
    if art.is_some() || !(on_gem && (appearance.tile.kind == KindId::GEM || (kind.label.is_some() && shows_label))) {
        let color = kind.color.map_or(if on_gem { Color::WHITE } else { PLAIN_KIND }, Color::from);
        let name = format!("plain {index} {} {on_gem} {color}", kind.layer.name());
        has_art = layer(art, name, &|| jewel::plain(kind.layer, on_gem, index, color));
    }
    if shows_label && matches!(kind.layer, Layer::Piece | Layer::Cover) {
        draw_label(canvas, kit, rules, appearance, rect, has_art);
    }
}

/// Draws the label, or hit points that the pictures cannot tell apart. A floor's goes over the piece, in a corner.
pub fn draw_label(
    canvas: &mut Canvas,
    kit: &mut Kit,
    rules: &Rules,
    appearance: Appearance,
    rect: Rect,
    has_art: bool,
) {
    let Some(kind) = rules.kinds.get(appearance.tile.kind.index()) else { return };
    let side = rect.w.min(rect.h);
    let style = Style::new(side * if has_art { 0.3 } else { 0.4 }, Color::WHITE).outlined(palette::INK);
    let corner = match kind.layer.sort() {
        Layer::Edge => (Rect::around(rect.center(), side * 0.5, side * 0.3), side * 0.22),
        Layer::Floor => {
            (Rect::around(rect.center() + Point::new(-0.36, 0.37) * side, side * 0.26, side * 0.3), side * 0.22)
        }
        _ => (Rect::around(rect.center() + Point::new(0.3, 0.3) * side, side * 0.34, side * 0.3), side * 0.26),
    };
    // A piece has no room for separators between thousands.
    let value = Phrase::verbatim({ appearance.tile.value }.to_string());
    let hp = Phrase::verbatim(appearance.tile.hp.to_string());
    let (text, (place, size)) = match label(rules, appearance) {
        Some(label) => (
            kit.say(&Phrase::new(label.to_owned()).with("value", value).with("hp", &hp)),
            if matches!(kind.layer, Layer::Piece | Layer::Cover) {
                (rect.inset(side * 0.14), style.size)
            } else {
                corner
            },
        ),
        None if is_labelled(rules, appearance) => (kit.say(&hp), corner),
        None => return,
    };
    // Cut short, a label would lose the number at its end.
    let fitting = style.size * place.w / kit.fonts.width(&text, style).max(1.0);
    kit.fonts.line(canvas, &text, place, Style { size: size.min(fitting.max(side * 0.12)), ..style });
}

/// Draws the icon of a goal or of a script's item.
pub fn draw_icon(canvas: &mut Canvas, kit: &mut Kit, rules: &Rules, icon: &Icon, rect: Rect) {
    match icon {
        Icon::Picture(path) => {
            if !kit.picture(canvas, path, rect, Tint::NONE) {
                canvas.ring(rect.center(), rect.h * 0.3, rect.h * 0.08, palette::MUTED);
            }
        }
        Icon::Cell(cell) | Icon::Kind(cell) => {
            let likeness = if matches!(icon, Icon::Kind(_)) { Likeness::General } else { Likeness::Exact };
            let appearances = Layer::ALL.into_iter().filter_map(|layer| Appearance::of(cell, layer));
            for appearance in appearances {
                draw_appearance(canvas, kit, rules, appearance, rect, likeness);
            }
        }
    }
}
