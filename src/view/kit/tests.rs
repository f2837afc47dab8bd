use super::*;

fn kit() -> Kit {
    Kit::new(Sources::inline("test", ""))
}

fn filled(width: usize, height: usize, color: Color) -> Canvas {
    let mut canvas = Canvas::new(width, height);
    canvas.fill(canvas.bounds(), color);
    canvas
}

/// The painted area in pixels, counting partial coverage.
fn ink(canvas: &Canvas) -> f32 {
    canvas.pixels().iter().map(|pixel| (pixel >> 24) as f32 / 255.0).sum()
}

fn ink_outside(canvas: &Canvas, rect: Rect) -> usize {
    let center =
        |index: usize| Point::new((index % canvas.width()) as f32 + 0.5, (index / canvas.width()) as f32 + 0.5);
    canvas.pixels().iter().enumerate().filter(|&(index, &pixel)| pixel != 0 && !rect.contains(center(index))).count()
}

fn svg(body: &str) -> String {
    format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>{body}</svg>")
}

#[test]
fn blending_agrees_with_the_formula_at_every_opacity() {
    for a in 0..=255 {
        let mut canvas = filled(7, 1, Color::hex(0xff8000));
        canvas.blit(&filled(7, 1, Color { r: 0, g: 255, b: 255, a }).into(), Point::default(), Tint::NONE);
        let t = f32::from(a) / 255.0;
        for pixel in canvas.pixels() {
            let expected = [255.0, 255.0 * (1.0 - t), 128.0 + 127.0 * t, 255.0 * t];
            let close =
                pixel.to_be_bytes().into_iter().zip(expected).all(|(got, want)| (f32::from(got) - want).abs() <= 1.5);
            assert!(close, "opacity {a} gave {pixel:08x}");
        }
    }
}

#[test]
fn light_adds_and_saturates() {
    let mut canvas = filled(5, 1, Color::hex(0xf01020));
    canvas.fill(canvas.bounds(), Tint::light(Color::hex(0x404000)));
    assert_eq!(canvas.pixels(), [0xffff5020; 5]);
}

#[test]
fn shapes_cover_their_true_area() {
    use std::f32::consts::PI;
    let area = |draw: &dyn Fn(&mut Canvas), expected: f32| {
        let mut canvas = Canvas::new(100, 100);
        draw(&mut canvas);
        assert!((ink(&canvas) / expected - 1.0).abs() < 0.015, "{} is not {expected}", ink(&canvas));
    };
    let (rect, center) = (Rect::new(10.3, 20.6, 70.0, 50.0), Point::new(50.2, 49.7));
    area(&|canvas| canvas.round_rect(rect, 12.0, Color::WHITE), 3500.0 - (4.0 - PI) * 144.0);
    area(&|canvas| canvas.round_outline(rect, 12.0, 3.0, Color::WHITE), 684.0 - (4.0 - PI) * 63.0);
    area(&|canvas| canvas.disc(center, 30.0, Color::WHITE), PI * 900.0);
    area(&|canvas| canvas.ring(center, 30.0, 4.0, Color::WHITE), PI * 240.0);
    area(&|canvas| canvas.line(Point::new(20.0, 90.0), Point::new(80.0, 10.0), 6.0, Color::WHITE), 600.0 + PI * 9.0);
}

#[test]
fn nothing_escapes_the_clip_whatever_the_coordinates() {
    let (mut kit, mut canvas) = (kit(), Canvas::new(24, 20));
    let (picture, clip) = (Sprite::from(filled(9, 5, Color::WHITE)), Rect::new(4.0, 3.0, 13.0, 11.0));
    let values = [f32::NAN, f32::NEG_INFINITY, -1e30, -7.5, 0.0, 0.3, 11.0, 23.9, 1e30];
    let points = || values.into_iter().flat_map(|x| values.map(|y| Point::new(x, y)));
    for (a, b) in points().flat_map(|a| points().map(move |b| (a, b))) {
        canvas.clipped(clip, |canvas| {
            let rect = Rect::new(a.x, a.y, b.x, b.y);
            canvas.blit(&picture, a, Tint::NONE);
            canvas.draw(picture.canvas(), a, Tint::NONE);
            canvas.draw_scaled(picture.canvas(), rect, Tint::NONE);
            canvas.line(a, b, 3.0, Color::WHITE);
            canvas.ring(a, b.x, b.y, Color::WHITE);
            kit.panel(canvas, rect, 1.0);
            kit.fonts.line(canvas, "Ag", rect, Style::heading(12.0));
        });
    }
    assert!(ink(&canvas) > 100.0);
    assert_eq!(ink_outside(&canvas, clip), 0);
}

#[test]
fn scaling_keeps_colours_and_averages_detail() {
    let color = Color::hex(0x3399cc);
    for (width, height) in [(1, 1), (3, 50), (97, 41)] {
        let resized = filled(20, 20, color).resized(width, height);
        assert_eq!(resized.pixels(), vec![color.pixel(); width * height]);
    }
    let stripes = Canvas::mask(256, 256, |at| f32::from((at.x as u8).is_multiple_of(4)));
    assert!((ink(&stripes.resized(16, 16)) / 256.0 - 0.25).abs() < 0.02);
}

#[test]
fn text_is_kerned() {
    let (mut fonts, style) = (kit().fonts, Style::new(40.0, Color::WHITE));
    assert!(fonts.width("To", style) < fonts.width("T", style) + fonts.width("o", style) - 1.0);
}

#[test]
fn text_stays_in_its_rectangle() {
    let (mut fonts, rect) = (kit().fonts, Rect::new(40.0, 40.0, 120.0, 60.0));
    for text in ["Short", "A little too long", &"far too many words ".repeat(500), &"é".repeat(5000)] {
        let mut canvas = Canvas::new(200, 140);
        fonts.line(&mut canvas, text, rect, Style::new(20.0, Color::WHITE));
        fonts.paragraph(&mut canvas, text, rect, Style::new(20.0, Color::WHITE).left());
        assert!(ink(&canvas) > 100.0);
        assert_eq!(ink_outside(&canvas, rect.inset(-2.0)), 0, "{text:.20}");
    }
}

#[test]
fn wrapping_breaks_at_spaces_and_line_ends() {
    let (mut fonts, style) = (kit().fonts, Style::new(20.0, Color::WHITE));
    let width = fonts.width("three four", style) + 1.0;
    assert_eq!(fonts.wrap("one two three four\n\nfive", width, style), ["one two", "three four", "", "five"]);
    assert_eq!(fonts.wrap("ab", 0.0, style), ["a", "b"]);
}

#[test]
fn a_png_that_was_written_can_be_read() {
    let mut bytes = filled(3, 2, Color::hex(0x123456)).png().unwrap();
    let pixmap = resvg::tiny_skia::Pixmap::decode_png(&bytes).unwrap();
    assert_eq!(Canvas::from_pixmap(&pixmap).pixels(), [0xff123456; 6]);
    assert_eq!(check_picture(&bytes), Ok(()));
    assert!(check_picture(&bytes[..40]).unwrap_err().message().contains("not a valid PNG"));
    bytes[16..20].copy_from_slice(&60_000_u32.to_be_bytes());
    assert!(check_picture(&bytes).unwrap_err().message().contains("at most 4096"));
}

#[test]
fn pictures_that_reach_out_or_run_away_are_refused() {
    let chain = |link: &dyn Fn(usize) -> String| svg(&(1..12).map(link).collect::<String>());
    let cases = [
        ("not a picture".to_owned(), "not a valid"),
        (svg("<image href='other.png'/>"), "`image`"),
        (svg("<use href='other.svg#a'/>"), "outside itself"),
        (svg("<path fill='url(other.svg#a)'/>"), "outside itself"),
        (format!("<!DOCTYPE svg [<!ENTITY a 'b'>]>{}", svg("")), "entities"),
        (svg(&("<g>".repeat(20_000) + &"</g>".repeat(20_000))), "nest"),
        (svg("<g id='a'><use href='#a'/></g>"), "nest"),
        (chain(&|n| format!("<g id='n{n}'>{}</g>", format!("<use href='#n{}'/>", n - 1).repeat(9))), "unfolds"),
        (
            chain(&|n| format!("<mask id='n{n}'>{}</mask>", format!("<g mask='url(#n{})'/>", n - 1).repeat(9))),
            "unfolds",
        ),
        (svg("<mask id='m'/><style>g { mask: url(#m) }</style>"), "gradient"),
        (svg("<style>g g g g g g a { fill: red }</style>"), "selector"),
        (svg("<g style='mask: inherit'/>"), "inherit"),
        (svg("<path d='M0 0L99 99' stroke='red' stroke-dasharray='.0005'/>"), "dashes"),
        (svg(&"<rect width='100' height='100'/>".repeat(5000)), "more work"),
        (svg(&format!("<g {}/>", (0..999).map(|n| format!("a{n}='' ")).collect::<String>())), "attributes"),
        (
            svg(&format!(
                "<linearGradient id='g'>{}</linearGradient><rect width='100' height='100' fill='url(#g)'/>",
                (0..25_000).map(|n| format!("<stop offset='.{n:05}'/>")).collect::<String>()
            )),
            "more work",
        ),
        (svg(&" ".repeat(3 << 20)), "2 MB"),
    ];
    for (text, expected) in cases {
        let fault = check_picture(text.as_bytes()).unwrap_err();
        assert!(fault.message().contains(expected), "{text:.120} gave {fault}");
    }
}

#[test]
fn ordinary_svg_is_drawn_once_per_size() {
    let text = svg("<style>/* as an editor saves it */ .a { fill: url(#g) }</style>\
        <linearGradient id='g'><stop stop-color='red'/></linearGradient><filter id='f'><feGaussianBlur/></filter>\
        <g filter='url(#f)'><rect class='a' width='100' height='50'/></g>");
    let utf16: Vec<u8> = "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    assert_eq!(check_picture(&utf16), Ok(()));
    let mut pictures = kit().pictures;
    let sprite = pictures.drawn("half", 20.0, || text).unwrap();
    assert_eq!((sprite.canvas().pixels()[45], ink(sprite.canvas())), (0xffff0000, 200.0));
    assert!(pictures.drawn("half", 20.0, || unreachable!("it is cached")).is_some());
}

#[test]
fn a_picture_of_almost_no_size_is_harmless() {
    let speck = "<svg xmlns='http://www.w3.org/2000/svg' width='1e-37' height='1e-37'/>";
    assert!(kit().pictures.drawn("speck", 500.0, || speck.into()).is_none_or(|sprite| ink(sprite.canvas()) == 0.0));
}

#[test]
fn the_cache_lets_go_of_what_was_not_used_lately() {
    let mut pictures = kit().pictures;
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
    let mut pictures = kit().pictures;
    assert!(pictures.get("nothing.svg", 10.0, 10.0).is_none() && pictures.get("nothing.svg", 20.0, 20.0).is_none());
    let faults = pictures.take_faults();
    assert!(matches!(&faults[..], [fault] if fault.message().contains("nothing.svg")), "{faults:?}");
}
