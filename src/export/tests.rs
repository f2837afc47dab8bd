use super::*;
use crate::engine::{Move, Start};
use crate::script::Ruleset;
use crate::session::Driver;

#[test]
fn a_still_shows_the_hud_and_the_open_screen() {
    let has_green = |script: &str| {
        let script = format!("require 'plain' rules.move('go', {{ gesture = 'none', apply = print }}) {script}");
        let sources = Sources::inline(
            "test",
            &script.replace(
                "ITEMS",
                "{ { text = 'WIDE', style = 'heading', color = '#00ff00' }, { button = 'Go', move = 'go' } }",
            ),
        );
        let mut game = Driver::start(Ruleset::load(&sources).unwrap(), &Start::seeded(1)).unwrap();
        game.resolve().unwrap();
        let (png, _) = still(&game.report(), &sources, &LanguageTag::ENGLISH).unwrap();
        let pixels = resvg::tiny_skia::Pixmap::decode_png(&png).unwrap().take();
        // Text is a quarter lighter than its color.
        pixels.as_chunks().0.contains(&[0x40, 0xff, 0x40, 0xff])
    };
    let screen = "rules.screen('it', { draw = function() return ITEMS end })";
    assert!(!has_green(screen));
    assert!(has_green(&format!("{screen} rules.on('start', 'show', function() game.show('it') end)")));
    assert!(has_green("rules.on('hud', 'mine', function() return ITEMS end)"));
}

#[test]
fn a_gif_ends_on_the_picture_of_the_game() {
    let sources = Sources::inline("test", "require 'plain'");
    let start = Start { board: Some("GBYP/YPGB/BGRG/RRGO".into()), refill: Some("OYP".into()), ..Start::seeded(1) };
    let mut game = Driver::start(Ruleset::load(&sources).unwrap(), &start).unwrap();
    game.resolve().unwrap();
    let mut gif = Gif::new(Vec::new(), &game.report(), &sources, &LanguageTag::ENGLISH).unwrap();
    game.begin(&Move::parse(game.rules(), "swap 3,3 3,4").unwrap()).unwrap();
    game.resolve().unwrap();
    gif.film(&game.report()).unwrap();
    let bytes = gif.finish().unwrap();

    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(&bytes[..]).unwrap();
    let width = usize::from(decoder.width());
    let height = usize::from(decoder.height());
    let mut screen = vec![[0; 4]; width * height];
    let mut frames = 0;
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let pixels = screen[usize::from(frame.top) * width..].iter_mut().zip(frame.buffer.as_chunks::<4>().0);
        for (old, new) in pixels.filter(|(_, new)| new[3] > 0) {
            *old = *new;
        }
        frames += 1;
    }
    let mut expected = Canvas::new(width, height);
    SceneView::default().draw(&mut expected, &mut Toolkit::new(Kit::new(sources)), &mut Scene::at_rest(&game.report()));
    let is_far =
        |(got, want): &(&[u8; 4], &u32)| got.iter().zip(&want.to_be_bytes()[1..]).any(|(a, b)| a.abs_diff(*b) > 60);
    assert!(screen.iter().zip(expected.pixels()).filter(is_far).count() < width * height / 500);
    assert!(frames > 30 && bytes.len() < frames * width * height / 8, "{frames} frames in {} bytes", bytes.len());
}
