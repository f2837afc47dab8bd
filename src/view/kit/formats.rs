//! Tells a picture's format by its first bytes, since a file's name is often wrong.

use crate::fault::{Fault, Result};

/// Formats that are not read: where the mark stands, the mark, and the name.
const OTHER_FORMATS: [(usize, &[u8], &str); 24] = [
    (0, b"GIF8", "GIF"),
    (8, b"WEBP", "WebP"),
    (0, b"BM", "BMP"),
    (0, b"II*\0", "TIFF"),
    (0, b"MM\0*", "TIFF"),
    (4, b"ftypavi", "AVIF"),
    (4, b"ftyphei", "HEIC"),
    (4, b"ftypmif1", "HEIF"),
    (0, b"\xff\x0a", "JPEG XL"),
    (4, b"JXL ", "JPEG XL"),
    (4, b"jP  ", "JPEG 2000"),
    (0, b"\0\0\x01\0", "ICO"),
    (0, b"qoif", "QOI"),
    (0, b"DDS ", "DDS"),
    (0, b"\x76\x2f\x31\x01", "OpenEXR"),
    (0, b"\x1f\x8b", "compressed SVG (SVGZ) or other gzip"),
    (0, b"%PDF", "PDF or Illustrator"),
    (0, b"%!PS", "EPS"),
    (0, b"\xc5\xd0\xd3\xc6", "EPS"),
    (0, b"8BPS", "Photoshop"),
    (0, b"gimp xcf", "GIMP"),
    (0, b"\0\xffKA", "Affinity"),
    (4, b"\xe0\xa5", "Aseprite"),
    (0, b"PK\x03\x04", "ZIP (such as Krita, Sketch or Figma)"),
];

pub enum PictureFormat {
    Png,
    Jpeg,
    /// Or anything that has no known mark.
    Svg,
}

impl PictureFormat {
    pub fn of(bytes: &[u8]) -> Result<Self> {
        if bytes.starts_with(b"\x89PNG\r\n\x1a\n") {
            return Ok(Self::Png);
        }
        if bytes.starts_with(b"\xff\xd8\xff") {
            return Ok(Self::Jpeg);
        }
        let has_mark = |at: usize, mark| bytes.get(at..).is_some_and(|rest| rest.starts_with(mark));
        let marked = OTHER_FORMATS.iter().find(|&&(at, mark, _)| has_mark(at, mark)).map(|&(.., name)| name);
        match marked.or(bytes.ends_with(b"TRUEVISION-XFILE.\0").then_some("TGA")) {
            Some(name) => Err(Fault::new(format!("{name} files cannot be used as pictures"))
                .help("export it as PNG, JPEG or plain SVG")),
            None => Ok(Self::Svg),
        }
    }
}
