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
            kit.panel(canvas, rect, 1.0, Color::BLACK, Color::WHITE);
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
