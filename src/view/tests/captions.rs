//! Floating text, banners, and the moves of a bonus round.

use super::*;
use crate::board::Pos;
use crate::view::Rect;
use crate::view::paint::captions::arrange;

const WINDOW: Rect = Rect { x: 0.0, y: 0.0, w: 640.0, h: 480.0 };
const BOARD: &str = "RRGBYP/GBRYPO/BYPOGB/YPOGBY/POGBYP/OGBYPO";

/// What the letters of each text cover, the banner first.
fn letters(show: &mut Show) -> Vec<Rect> {
    let layout = show.scene.layout(WINDOW);
    arrange(&show.scene.stage.effects.live, &mut show.kit, &layout, false).iter().map(|it| it.letters()).collect()
}

#[test]
fn no_text_is_ever_drawn_over_another() {
    let lua = "rules.on('turn_end', 'chatter', function()
        for n = 1, 9 do
          fx.text('Some words', { 2 + n % 3, 2 + n % 2 }) game.add_score(n, { n % 6 + 1, 3 }) fx.pause(0.05)
          if n == 5 then fx.banner('Marvelous!') end
        end end)";
    let mut show = Show::plain(lua, BOARD, "OBO");
    show.begin("swap 3,1 3,2");
    let mut most = 0;
    show.run(FRAME, |show| {
        let all = letters(show);
        most = most.max(all.len());
        for (index, one) in all.iter().enumerate() {
            assert!(all[..index].iter().all(|other| other.intersect(*one).is_empty()), "{all:?}");
        }
    });
    assert!(most >= 6, "only {most} were shown at once");
}

#[test]
fn a_banner_leaves_the_fuse_that_ends_the_game_in_view_in_any_row() {
    for row in 0..6 {
        let lua = format!(
            "require 'default.fuse' rules.on('start', 'lay', function() board.set(5, {}, {{ kind = 'fuse', value = 1 }}) end)",
            row + 1
        );
        let mut show = Show::plain(&lua, BOARD, "OBO");
        show.begin("swap 3,1 3,2");
        show.run(FRAME, |_| {});
        let fuse = show.scene.layout(WINDOW).cell_rect(Pos::new(4, row));
        let banner = letters(&mut show)[0];
        assert!(banner.w > 3.0 * fuse.w && banner.intersect(fuse).is_empty(), "row {row}: {banner:?}");
    }
}

#[test]
fn a_bonus_round_counts_its_moves_off_one_by_one() {
    let lua = "rules.game { moves = 5 } rules.on('verdict', 'win', function() return game.score() > 0 and 'won' end)
        rules.on('finish', 'bonus', function() for _ = 1, 4 do fx.pause(0.1) game.add_moves(-1) end fx.pause(0.1) end)";
    let mut show = Show::plain(lua, BOARD, "OBO");
    show.begin("swap 3,1 3,2");
    let mut counted = Vec::new();
    show.run(FRAME, |show| counted.extend(show.scene.moves_left()));
    counted.dedup();
    assert_eq!(counted, [4, 3, 2, 1, 0]);
    assert!(!show.scene.readout().has_few_moves);
}

#[test]
fn a_short_game_warns_of_its_moves_only_once_half_are_spent() {
    let mut show = Show::plain("rules.game { moves = 2 }", BOARD, "OBO");
    assert!(!show.scene.readout().has_few_moves);
    show.begin("swap 3,1 3,2");
    show.run(FRAME, |_| {});
    assert!(show.scene.readout().has_few_moves);
}
