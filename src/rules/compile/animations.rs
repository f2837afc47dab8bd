//! Compiles animations.

use super::Compiler;
use crate::fault::{Fault, Result};
use crate::rules::declarations::Declaration;
use crate::rules::{Animation, Data, Ease, Fields, Keyframe};

const MOST_FRAMES: usize = 64;
const MOST_ON_A_PIECE: usize = 4;

impl Compiler<'_> {
    pub(super) fn animations(&mut self) -> Result<()> {
        for declared in self.declarations.all("animation") {
            let fields = &declared.fields;
            if fields.items("frames").is_empty() {
                return Err(declared.missing("`frames`").help("such as `frames = { { size = 1 }, { size = 2 } }`"));
            }
            let ease = Ease::ALL.into_iter().find(|&ease| Some(Ease::NAMES[ease as usize]) == fields.text("ease"));
            let animation = Animation {
                name: declared.name.clone(),
                picture: self.files(declared, "picture")?.pop(),
                seconds: fields.number("seconds").unwrap_or(1.0) as f32,
                frames: frames(fields.items("frames")).map_err(declared.blame("frames"))?,
                ease: ease.unwrap_or_default(),
                is_under: fields.flag("under").unwrap_or(false),
                is_light: fields.flag("light").unwrap_or(false),
            };
            self.rules.animations_by_name.insert(animation.name.clone(), self.rules.animations.len());
            self.rules.animations.push(animation);
        }
        Ok(())
    }

    /// The animations that a gem or a kind plays at rest.
    pub(super) fn loops(&self, declared: &Declaration) -> Result<Vec<usize>> {
        if declared.fields.items("animation").len() > MOST_ON_A_PIECE {
            return Err(declared.blame("animation")(Fault::new(format!("give at most {MOST_ON_A_PIECE}"))));
        }
        let find = |name| self.rules.find_animation(name).map_err(declared.blame("animation"));
        declared.fields.texts("animation").map(find).collect()
    }
}

fn frames(given: &[Data]) -> Result<Vec<(f32, Keyframe)>> {
    if given.len() > MOST_FRAMES {
        return Err(Fault::new(format!("an animation has at most {MOST_FRAMES} frames")));
    }
    let mut frames: Vec<(f32, Keyframe)> = Vec::new();
    for (index, fields) in given.iter().filter_map(Data::table).enumerate() {
        let (earliest, before) = frames.last().copied().unwrap_or((0.0, Keyframe::AT_REST));
        // Frames that name no moment share what is left of the time.
        let evenly = if index == 0 { 0.0 } else { earliest + (1.0 - earliest) / (given.len() - index) as f32 };
        let at = fields.number("at").map_or(evenly, |at| at as f32);
        if at < earliest {
            return Err(Fault::new(format!("frame {} is `at` an earlier moment than the one before it", index + 1)));
        }
        frames.push((at, frame(fields, before)?));
    }
    Ok(frames)
}

fn frame(fields: &Fields, before: Keyframe) -> Result<Keyframe> {
    let number = |name, old: f32| fields.number(name).map_or(old, |number| number as f32);
    let size = match fields.get("size") {
        Some(Data::Table(sides)) => match &sides.list[..] {
            [width, height] => [width, height].map(|side| side.number().unwrap_or(1.0) as f32),
            _ => return Err(Fault::new("a `size` is one number, or a width and a height")),
        },
        _ => before.size.map(|side| number("size", side)),
    };
    Ok(Keyframe {
        offset: [number("x", before.offset[0]), number("y", before.offset[1])],
        size,
        turn: number("turn", before.turn),
        opacity: number("opacity", before.opacity),
    })
}
