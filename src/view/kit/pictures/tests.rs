use super::super::Color;
use super::*;

fn pictures() -> Pictures {
    Pictures::new(Sources::inline("test", ""))
}

/// The painted area in pixels, counting partial coverage.
fn ink(canvas: &Canvas) -> f32 {
    canvas.pixels().iter().map(|pixel| (pixel >> 24) as f32 / 255.0).sum()
}

fn svg(body: &str) -> String {
    format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>{body}</svg>")
}

#[test]
fn a_png_that_was_written_can_be_read() {
    let mut canvas = Canvas::new(3, 2);
    canvas.fill(canvas.bounds(), Color::hex(0x123456));
    let mut bytes = canvas.png().unwrap();
    let pixmap = resvg::tiny_skia::Pixmap::decode_png(&bytes).unwrap();
    assert_eq!(Canvas::from_pixmap(&pixmap).pixels(), [0xff123456; 6]);
    assert_eq!(check_picture(&bytes), Ok(Vec::new()));
    assert!(check_picture(&bytes[..40]).unwrap_err().message().contains("not a valid PNG"));
    bytes[16..20].copy_from_slice(&60_000_u32.to_be_bytes());
    assert!(check_picture(&bytes).unwrap_err().message().contains("at most 4096"));
}

#[test]
fn ordinary_svg_is_drawn_once_per_size() {
    let text = svg("<style>/* as an editor saves it */ .a { fill: url(#g) }</style>\
        <linearGradient id='g'><stop stop-color='red'/></linearGradient><filter id='f'><feGaussianBlur/></filter>\
        <g filter='url(#f)'><rect class='a' width='100' height='50'/></g>");
    let utf16: Vec<u8> = "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    assert_eq!(check_picture(&utf16), Ok(Vec::new()));
    let mut pictures = pictures();
    let sprite = pictures.drawn("half", 20.0, || text).unwrap();
    assert_eq!((sprite.canvas().pixels()[45], ink(sprite.canvas())), (0xffff0000, 200.0));
    assert!(pictures.drawn("half", 20.0, || unreachable!("it is cached")).is_some());
}

#[test]
fn a_picture_of_almost_no_size_is_harmless() {
    let speck = "<svg xmlns='http://www.w3.org/2000/svg' width='1e-37' height='1e-37'/>";
    assert!(pictures().drawn("speck", 500.0, || speck.into()).is_none_or(|sprite| ink(sprite.canvas()) == 0.0));
}

#[test]
fn the_cache_lets_go_of_what_was_not_used_lately() {
    let mut pictures = pictures();
    let mut get = |name: &str| std::rc::Rc::downgrade(&pictures.drawn(name, 500.0, || svg("")).unwrap());
    let (stale, fresh) = (get("stale"), get("fresh"));
    for index in 0..40 {
        get(&index.to_string());
        get("fresh");
    }
    assert_eq!((stale.strong_count(), fresh.strong_count()), (0, 1));
}

#[test]
fn a_missing_picture_is_reported_once() {
    let mut pictures = pictures();
    assert!(pictures.get("nothing.svg", 10.0, 10.0).is_none() && pictures.get("nothing.svg", 20.0, 20.0).is_none());
    let faults = pictures.take_faults();
    assert!(matches!(&faults[..], [fault] if fault.message().contains("nothing.svg")), "{faults:?}");
}

const RED: u32 = 0xff0000;
const GREEN: u32 = 0x00ff00;
const BLUE: u32 = 0x0000ff;
const WHITE: u32 = 0xffffff;

/// Each of the photos is 32 by 16 pixels: red and green above, blue and white below.
const PHOTO: &[u8] = include_bytes!("test_photos/plain.jpg");

/// A raster's width, and its corners in reading order, with each channel rounded to all or nothing.
fn corners(bytes: &[u8]) -> (usize, [u32; 4]) {
    let Picture::Raster(canvas) = Picture::decode(bytes).unwrap() else { panic!("it is not a raster") };
    let last = canvas.pixels().len() - 1;
    let rounded = |index: usize| {
        let [alpha, red, green, blue] = canvas.pixels()[index].to_be_bytes();
        assert_eq!(alpha, u8::MAX);
        u32::from_be_bytes([0, red, green, blue].map(|level| if level < 128 { 0 } else { u8::MAX }))
    };
    (canvas.width(), [0, canvas.width() - 1, last + 1 - canvas.width(), last].map(rounded))
}

/// The photo with this Exif data.
fn photo_with(exif: &[u8]) -> Vec<u8> {
    let length = (exif.len() as u16 + 8).to_be_bytes();
    [&PHOTO[..2], b"\xff\xe1", &length, b"Exif\0\0", exif, &PHOTO[2..]].concat()
}

#[test]
fn every_usual_kind_of_jpeg_loads() {
    for photo in [PHOTO, include_bytes!("test_photos/progressive.jpg"), include_bytes!("test_photos/cmyk.jpg")] {
        assert_eq!(corners(photo), (32, [RED, GREEN, BLUE, WHITE]));
    }
    assert_eq!(corners(include_bytes!("test_photos/grey.jpg")), (32, [0, WHITE, 0, WHITE]));
}

#[test]
fn a_photo_is_turned_upright() {
    let upright = [
        (32, [RED, GREEN, BLUE, WHITE]),
        (32, [GREEN, RED, WHITE, BLUE]),
        (32, [WHITE, BLUE, GREEN, RED]),
        (32, [BLUE, WHITE, RED, GREEN]),
        (16, [RED, BLUE, GREEN, WHITE]),
        (16, [BLUE, RED, WHITE, GREEN]),
        (16, [WHITE, GREEN, BLUE, RED]),
        (16, [GREEN, WHITE, RED, BLUE]),
    ];
    for (code, expected) in (1..).zip(upright) {
        let big_endian = [b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0", &[code][..], &[0; 6]].concat();
        let little_endian = [b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0", &[code][..], &[0; 7]].concat();
        assert_eq!(corners(&photo_with(&big_endian)), expected, "orientation {code}");
        assert_eq!(corners(&photo_with(&little_endian)), expected, "orientation {code}");
    }
    assert_eq!(corners(&photo_with(b"MM\0*\xff\xff\xff\xff")), upright[0]);
}

#[test]
fn a_jpeg_that_is_damaged_or_too_large_is_refused() {
    let fault_of = |bytes: &[u8]| check_picture(bytes).unwrap_err().to_string();
    assert!(fault_of(&PHOTO[..40]).contains("not a valid JPEG"));
    assert!(fault_of(&PHOTO[..PHOTO.len() - 5]).contains("cut short"));
    let height = PHOTO.windows(2).position(|marker| marker == b"\xff\xc0").unwrap() + 5;
    let mut tall = PHOTO.to_vec();
    tall[height..height + 2].copy_from_slice(&60_000_u16.to_be_bytes());
    assert!(fault_of(&tall).contains("at most 4096 pixels") && fault_of(&tall).contains("32 by 60000"));
}

#[test]
fn any_other_format_is_named() {
    let starts: [(&[u8], &str); 8] = [
        (b"GIF89a", "GIF"),
        (b"RIFF\x10\0\0\0WEBPVP8 ", "WebP"),
        (b"BM6\0\0\0", "BMP"),
        (b"II*\0\x08\0\0\0", "TIFF"),
        (b"\0\0\0\x1cftypavif", "AVIF"),
        (b"\0\0\0\x18ftypheic", "HEIC"),
        (b"\x1f\x8b\x08\0", "SVGZ"),
        (b"%PDF-1.6", "Illustrator"),
    ];
    for (start, name) in starts {
        let fault = check_picture(start).unwrap_err();
        assert!(fault.message().contains(name), "{fault}");
    }
}

#[test]
fn a_picture_that_was_made_ahead_is_the_same_and_a_bad_one_is_reported_only_when_it_is_needed() {
    let mut prepared = pictures();
    prepared.prepare([("icon.svg", 40.0, 30.0), ("icon.svg", 2560.0, 2560.0), ("missing.svg", 9.0, 9.0)]);
    assert_eq!(prepared.ahead.wait(), 1, "there is no room for the large one");
    assert_eq!(prepared.take_faults(), []);
    let [ahead, on_demand] = [&mut prepared, &mut pictures()].map(|it| it.get("icon.svg", 40.0, 30.0).unwrap());
    assert_eq!(ahead.canvas().pixels(), on_demand.canvas().pixels());
    assert_eq!(prepared.ahead.wait(), 0);
    assert!(prepared.get("missing.svg", 9.0, 9.0).is_none());
    assert_eq!(prepared.take_faults().len(), 1);
}
