//! Decodes PNG and JPEG files. Their size is read first, since decoding allocates for it.

use std::panic::{AssertUnwindSafe, catch_unwind};

use resvg::tiny_skia::{ColorU8, Pixmap};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::Canvas;
use crate::fault::{Fault, Result};

const LONGEST_SIDE: usize = 4096;
/// Where a PNG file has its width and height.
const PNG_SIDES: std::ops::Range<usize> = 16..24;
const JPEG_END: &[u8; 2] = b"\xff\xd9";

pub fn png(bytes: &[u8]) -> Result<Canvas> {
    if let ([width, height], _) = bytes.get(PNG_SIDES).unwrap_or_default().as_chunks() {
        check_size("PNG", u32::from_be_bytes(*width) as usize, u32::from_be_bytes(*height) as usize)?;
    }
    let pixmap = Pixmap::decode_png(bytes).map_err(|error| Fault::new(format!("not a valid PNG file: {error}")))?;
    Ok(Canvas::from_pixmap(&pixmap))
}

pub fn jpeg(bytes: &[u8]) -> Result<Canvas> {
    catch_unwind(AssertUnwindSafe(|| decode_jpeg(bytes))).map_err(|_| invalid_jpeg("it is damaged"))?
}

fn decode_jpeg(bytes: &[u8]) -> Result<Canvas> {
    // The decoder's own limits are lifted, so that a picture of any size gets the same message.
    let options = DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder =
        JpegDecoder::new_with_options(ZCursor::new(bytes), options.jpeg_set_out_colorspace(ColorSpace::RGB));
    decoder.decode_headers().map_err(invalid_jpeg)?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    check_size("JPEG", width, height)?;
    // The decoder would fill in the missing part without a word.
    let pixels_start = decoder.inner_reader().position().unwrap_or_default() as usize;
    if !bytes.array_windows().skip(pixels_start).any(|marker| marker == JPEG_END) {
        return Err(invalid_jpeg("it is cut short"));
    }
    let samples = decoder.decode().map_err(invalid_jpeg)?;
    let (colors, _) = samples.as_chunks::<3>();
    if width * height == 0 || colors.len() != width * height {
        return Err(invalid_jpeg("its pixels do not match its size"));
    }

    let orientation = ExifOrientation::of(decoder.exif());
    let [across, down] = if orientation.swaps_axes { [height, width] } else { [width, height] };
    let mut pixmap = Pixmap::new(across as u32, down as u32).ok_or_else(|| invalid_jpeg("it is empty"))?;
    for (index, pixel) in pixmap.pixels_mut().iter_mut().enumerate() {
        let [x, y] = orientation.stored_place([index % across, index / across], width, height);
        let [red, green, blue] = colors[y * width + x];
        *pixel = ColorU8::from_rgba(red, green, blue, u8::MAX).premultiply();
    }
    Ok(Canvas::from_pixmap(&pixmap))
}

fn invalid_jpeg(why: impl std::fmt::Display) -> Fault {
    Fault::new(format!("not a valid JPEG file: {}", why.to_string().trim()))
}

fn check_size(format: &str, width: usize, height: usize) -> Result<()> {
    if width.max(height) <= LONGEST_SIDE {
        return Ok(());
    }
    Err(Fault::new(format!("a {format} picture may be at most {LONGEST_SIDE} pixels wide and high"))
        .help(format!("this one is {width} by {height}: scale it down")))
}

/// A camera stores its rows as the sensor lay, and notes how to get from the upright picture to them.
struct ExifOrientation {
    swaps_axes: bool,
    mirrors_x: bool,
    mirrors_y: bool,
}

impl ExifOrientation {
    /// A note that is missing or damaged means upright.
    fn of(exif: Option<&Vec<u8>>) -> Self {
        let exif = exif.and_then(|bytes| {
            let read = exif::Reader::new().continue_on_error(true).read_raw(bytes.clone());
            read.or_else(|error| error.distill_partial_result(drop)).ok()
        });
        let code = exif.and_then(|exif| exif.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?.value.get_uint(0));
        // The standard's codes run from 1, upright, to 8.
        Self {
            swaps_axes: matches!(code, Some(5..=8)),
            mirrors_x: matches!(code, Some(2 | 3 | 7 | 8)),
            mirrors_y: matches!(code, Some(3 | 4 | 6 | 7)),
        }
    }

    /// Where a pixel of the upright picture is among the `width` by `height` that are stored.
    fn stored_place(&self, [x, y]: [usize; 2], width: usize, height: usize) -> [usize; 2] {
        let [x, y] = if self.swaps_axes { [y, x] } else { [x, y] };
        [if self.mirrors_x { width - 1 - x } else { x }, if self.mirrors_y { height - 1 - y } else { y }]
    }
}
