use super::*;
use crate::board::{Cell, GemId, KindId, Layer, PieceId, Pos};
use crate::engine::Icon;
use crate::rules::Rules;
use crate::view::{Color, draw_icon};
use crate::wording::grouped;

/// The brightness of each pixel of a cell, at the size that it has in the smallest window.
fn in_grey(kit: &mut Kit, rules: &Rules, cell: Cell) -> Vec<f32> {
    let mut canvas = Canvas::new(48, 48);
    let bounds = canvas.bounds();
    canvas.fill(bounds, Color::hex(0x202020));
    draw_icon(&mut canvas, kit, rules, &Icon::Cell(cell), bounds);
    let grey = |pixel: &u32| {
        let [_, r, g, b] = pixel.to_be_bytes().map(f32::from);
        0.299 * r + 0.587 * g + 0.114 * b
    };
    canvas.pixels().iter().map(grey).collect()
}

/// Fails if two gems, or two kinds with one gem, differ clearly in less than a twentieth of their pixels in gray.
fn assert_distinct_in_grey(sources: &Sources) {
    let ruleset = Ruleset::load(sources).unwrap();
    let mut kit = Kit::new(sources.clone());
    let rules = ruleset.rules();
    let cell = |kind: KindId, gem: usize| {
        let tile = rules.legend.tile(kind);
        let layer = rules.kind(kind).layer;
        let piece = if layer == Layer::Piece { tile } else { rules.legend.tile(KindId::GEM) };
        let gem = Some(GemId::new(gem)).filter(|_| !rules.legend.kinds[piece.kind.index()].gemless);
        let floor = (layer == Layer::Floor).then_some(tile);
        let cover = (layer == Layer::Cover).then_some(tile);
        Cell { piece: Some(rules.legend.piece(PieceId::MIN, piece, gem)), floor, cover, ..Cell::default() }
    };
    let gems = 0..rules.gems.len();
    let kinds = (0..rules.kinds.len()).map(|kind| KindId(kind as u8));
    let kinds_in = |layer: Layer| kinds.clone().filter(move |&kind| rules.kind(kind).layer == layer);
    let kinds_on = |gem| {
        let with_a_gem = [Layer::Piece, Layer::Floor, Layer::Cover].into_iter().flat_map(kinds_in);
        with_a_gem.map(|kind| cell(kind, gem)).collect::<Vec<_>>()
    };
    // Edges lie between cells, and what is under a floor shows around it, so each is compared only with its like.
    let alone = |layer| {
        let bare = |kind| Cell { under: Some(rules.legend.tile(kind)), ..Cell::default() };
        kinds_in(layer).map(bare).collect::<Vec<_>>()
    };
    // A gem that has a text of its own is told by that.
    let has_own_label = |gem: usize| {
        let label = &rules.gems[gem].label;
        label.is_some() && rules.gems.iter().filter(|other| other.label == *label).count() == 1
    };
    let ordinary = gems.clone().filter(|&gem| !has_own_label(gem)).map(|gem| cell(KindId::GEM, gem)).collect();
    let mut alike = Vec::new();
    for group in gems.map(kinds_on).chain([ordinary, alone(Layer::Under), alone(Layer::Edge)]) {
        let greys: Vec<_> =
            group.iter().map(|&cell| (rules.legend.write_cell(&cell), in_grey(&mut kit, rules, cell))).collect();
        for (index, (name, grey)) in greys.iter().enumerate() {
            for (other_name, other) in &greys[..index] {
                let differing = grey.iter().zip(other).filter(|(a, b)| (*a - *b).abs() > 40.0).count();
                if differing * 20 < grey.len() {
                    alike.push(format!("{name} and {other_name} differ in {differing} pixels"));
                }
            }
        }
    }
    assert!(alike.is_empty(), "{}: {alike:#?}", rules.title);
    assert_eq!(kit.pictures.take_faults(), []);
}

#[test]
fn every_shipped_gem_and_kind_is_distinct_in_grey() {
    for sources in shipped() {
        assert_distinct_in_grey(&sources);
    }
}

#[test]
fn gems_of_one_colour_and_no_art_are_still_distinct() {
    let lua = "for symbol in ('ABCDEFGHIJKL'):gmatch('.') do rules.gem(symbol, { symbol = symbol, color = '#e5484d' }) end
        rules.move('swap', { gesture = 'swap' }) rules.match('line', { shape = 'XXX' })
        rules.piece('special', { symbol = '*' }) rules.floor('under', { symbol = '~' }) rules.cover('over', { symbol = '%' })";
    assert_distinct_in_grey(&Sources::inline("test", lua));
}

#[test]
fn missing_art_falls_back_to_a_jewel() {
    let picture = |art: &str| {
        let mut show = Show::plain("", "RGBR/GRYB/RBPO", "");
        let mut report = show.game.report();
        let mut rules = Rules::default();
        rules.gems = report.world.rules().gems.clone();
        rules.kinds = report.world.rules().kinds.clone();
        rules.gems[0].art = (!art.is_empty()).then(|| art.to_owned());
        report.world = report.world.under(rules);
        show.scene.snap_to(&report);
        show.picture(320, 240).pixels().to_vec()
    };
    assert!(picture("gone.svg") == picture("") && picture("gems/ruby.svg") != picture(""));
}

#[test]
fn every_pixel_is_painted_at_any_size_in_mid_cascade() {
    let lua = "rules.on('score', 'show', function()
        fx.beam({ 1, 1 }, { 4, 1 }) fx.beam({ 2, 2 }, { 4, 3 }) fx.burst({ 2, 2 }, 30) fx.shake(1) fx.glow('#f80')
        fx.banner(('wide '):rep(99)) end)";
    for (width, height) in [(0, 0), (1, 1), (1, 300), (300, 1), (7, 5), (64, 48), (200, 330)] {
        let mut show = Show::plain(lua, "GBY#/YPGB/BGRG/RRGO", "OYP");
        show.scene.marks.cursor = Some(Pos::new(40, 40));
        show.scene.marks.selected = Some(Pos::new(3, 0));
        show.begin("swap 3,3 3,4");
        show.run(0.07, |show| assert!(show.picture(width, height).pixels().iter().all(|pixel| pixel >> 24 == 255)));
    }
}

#[test]
fn a_hidden_board_gives_nothing_away() {
    let hidden = |board| {
        let mut show = Show::plain("", board, "");
        show.scene.marks.hidden = true;
        show.picture(320, 240).pixels().to_vec()
    };
    assert!(hidden("RGBR/GRYB/RBPO") == hidden("GBYP/BGRG/RRGO"));
}

#[test]
fn thousands_are_marked_off() {
    assert_eq!([0, 999, 1000, -1_234_567].map(grouped), ["0", "999", "1,000", "-1,234,567"]);
}

#[test]
fn a_floors_label_shows_with_a_piece_on_it() {
    let picture = |value: u8| {
        let lua = "rules.floor('dirt', { symbol = '_', label = '{value}' })
            rules.piece('slab', { symbol = 's', gemless = true })";
        Show::plain(lua, &format!("R R G B/G B R G/B G Y s_={value}"), "").picture(320, 200).pixels().to_vec()
    };
    assert!(picture(1) != picture(8));
}

#[test]
fn the_icon_of_a_goal_has_no_gem_and_no_number_of_its_own() {
    let icon = |changes: &str| {
        let lua = format!(
            "require 'default' rules.game {{ goals = {{ {{ 'clear', kind = 'fuse', count = 1 }} }} }} {changes}"
        );
        let mut show = Show::start(&Sources::inline("test", &lua), &Start::seeded(1));
        let mut canvas = Canvas::new(48, 48);
        let bounds = canvas.bounds();
        draw_icon(&mut canvas, &mut show.kit, show.game.rules(), show.scene.goals()[0].icon.as_ref().unwrap(), bounds);
        canvas.pixels().to_vec()
    };
    let usual = icon("");
    let other_gems = "for _, gem in ipairs { 'red', 'blue', 'purple' } do rules.change('gem', gem, { art = false, color = '#123' }) end";
    assert!(usual == icon("rules.change('piece', 'fuse', { value = 7 })") && usual == icon(other_gems));
    let [alpha, red, green, blue] = usual[24 * 48 + 24].to_be_bytes();
    assert!(alpha == 255 && red.abs_diff(green) < 30 && red.abs_diff(blue) < 30);
}

#[test]
fn a_pair_of_flyers_is_not_seen_again_in_its_cells() {
    let board = "B Y P O R B/P Rf Gf B Y P/O R B Y P O/R Y P R G B/G O G B Y R";
    let mut show = Show::plain("require 'default.flyer' require 'default.spectacle'", board, "RGBYPO");
    show.begin("swap 2,2 3,2");
    let mut opacities = Vec::new();
    show.run(FRAME, |show| {
        let stage = &show.scene.stage;
        let flyers = stage.remnants.iter().filter(|it| stage.rules.kind(it.appearance.tile.kind).name == "flyer");
        opacities.extend(flyers.map(|remnant| remnant.frame.opacity));
    });
    assert!(!opacities.is_empty() && opacities.iter().all(|&opacity| opacity == 0.0), "{opacities:?}");
}
