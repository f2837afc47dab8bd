//! The sizes that suit the player's screen.

/// Width and height, in pixels.
pub type Size = (u32, u32);

// At a scale of 1.
const USUAL: Size = (1280, 800);
const SMALLEST: Size = (360, 360);
const USUAL_SCREEN: Size = (1920, 1080);
pub(super) const USUAL_DOTS_PER_INCH: f32 = 96.0;

const FITS_A_LAPTOP: Size = (1088, 680);
pub const LARGEST: Size = (7680, 4320);
const LARGEST_SCALE: f32 = 4.0;
/// The most of the room that a new window takes, in percent. The rest is for its frame.
const MOST_OF_THE_ROOM: Size = (95, 90);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Desktop {
    /// What a window can have of the screen, if that is known.
    room: Option<Size>,
    /// How many pixels stand for one of an ordinary screen.
    scale: f32,
}

impl Desktop {
    pub const UNKNOWN: Self = Self { room: None, scale: 1.0 };

    pub(super) fn new(screen: Size, work_area: Option<Size>, dots_per_inch: Option<f32>) -> Self {
        let scale = match dots_per_inch.filter(|dots| dots.is_finite() && *dots > 0.0) {
            Some(dots) => dots / USUAL_DOTS_PER_INCH,
            // A bare window manager states no scale, even on a 4K screen.
            None => (screen.0 / USUAL_SCREEN.0).min(screen.1 / USUAL_SCREEN.1) as f32,
        };
        let work_area = work_area.filter(|&(width, height)| width > 0 && height > 0);
        Self { room: Some(least(work_area.unwrap_or(screen), screen)), scale: scale.clamp(1.0, LARGEST_SCALE) }
    }

    /// The size that looks here as `size` does on an ordinary screen.
    pub fn scaled(&self, (width, height): Size) -> Size {
        let scaled = |pixels: u32| (pixels as f32 * self.scale).round() as u32;
        (scaled(width), scaled(height))
    }

    pub(super) fn smallest(&self) -> Size {
        greatest(least(self.scaled(SMALLEST), self.room.unwrap_or(LARGEST)), SMALLEST)
    }

    pub(super) fn allowed(&self, size: Size) -> Size {
        greatest(least(size, LARGEST), self.smallest())
    }

    /// The size that the player has chosen or else the usual one, but no larger than the screen.
    pub(super) fn opening_size(&self, chosen: Option<Size>) -> Size {
        self.allowed(match (chosen, self.room) {
            (Some(chosen), room) => least(chosen, room.unwrap_or(LARGEST)),
            (None, Some((width, height))) => {
                least(self.scaled(USUAL), (width * MOST_OF_THE_ROOM.0 / 100, height * MOST_OF_THE_ROOM.1 / 100))
            }
            (None, None) => FITS_A_LAPTOP,
        })
    }
}

fn least(one: Size, other: Size) -> Size {
    (one.0.min(other.0), one.1.min(other.1))
}

fn greatest(one: Size, other: Size) -> Size {
    (one.0.max(other.0), one.1.max(other.1))
}

#[cfg(test)]
mod tests {
    use super::*;

    const FULL_HD: Size = (1920, 1080);
    const UHD: Size = (3840, 2160);

    #[test]
    fn a_new_window_follows_the_scale_and_fits_the_screen() {
        let cases = [
            (FULL_HD, None, (1280, 800)),
            ((1366, 768), Some(96.0), (1280, 691)),
            (FULL_HD, Some(144.0), (1824, 972)),
            (UHD, Some(192.0), (2560, 1600)),
            (UHD, Some(144.0), (1920, 1200)),
            (UHD, Some(96.0), (1280, 800)),
            (UHD, None, (2560, 1600)),
            ((3840, 1080), None, (1280, 800)),
            (FULL_HD, Some(f32::NAN), (1280, 800)),
            (FULL_HD, Some(-5.0), (1280, 800)),
            ((1024, 768), Some(1e9), (1024, 768)),
            ((100, 100), None, (360, 360)),
        ];
        for (screen, dots, size) in cases {
            assert_eq!(Desktop::new(screen, None, dots).opening_size(None), size, "{screen:?} at {dots:?}");
        }
    }

    #[test]
    fn a_chosen_size_is_in_pixels_and_keeps_clear_of_panels() {
        let desktop = Desktop::new(UHD, Some((3840, 2000)), Some(192.0));
        assert_eq!(desktop.opening_size(Some((1500, 900))), (1500, 900));
        assert_eq!(desktop.opening_size(Some(UHD)), (3840, 2000));
        assert_eq!(desktop.opening_size(Some((200, 200))), (720, 720));
        for nonsense in [(0, 0), (u32::MAX, u32::MAX)] {
            assert_eq!(Desktop::new(FULL_HD, Some(nonsense), None), Desktop::new(FULL_HD, None, None));
        }
    }
}
