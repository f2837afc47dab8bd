use super::*;
use crate::board::Pos;
use crate::view::Point;

/// Swapping 3,4 and 3,3 matches the bottom row, and leaves a move.
const BOARD: &str = "GBYP/YPGB/BORY/RRGO";
const SWAP: &str = "swap 3,3 3,4";

impl Show {
    /// Where each piece that is on its way is drawn, by id.
    fn travellers(&self) -> Vec<(u32, Point)> {
        let poses =
            self.scene.stage.traffic.tracks.iter().map(|(id, (track, age))| (id.get(), track.poses(*age, false)));
        poses.filter_map(|(id, [pose, _])| Some((id, pose?.center))).collect()
    }
}

#[test]
fn a_turn_plays_out_in_order() {
    let mut show = Show::plain("", BOARD, "OPY");
    let newest = show
        .scene
        .stage
        .board
        .positions()
        .filter_map(|pos| show.scene.stage.board[pos].piece)
        .map(|piece| piece.id.get())
        .max();
    show.begin(SWAP);
    let mut log = Vec::<(String, f32)>::new();
    let mut outlined = false;
    show.run(0.002, |show| {
        let stage = &show.scene.stage;
        let mut seen = Vec::new();
        outlined |= !stage.outlines.is_empty();
        seen.extend(outlined.then(|| "outline".to_owned()));
        seen.extend(stage.remnants.iter().map(|remnant| format!("vanish {}", remnant.pos)));
        for (id, (track, age)) in stage.traffic.tracks.iter().filter(|(_, (track, _))| track.landing().is_some()) {
            if Some(id.get()) <= newest {
                seen.push(if *age < track.end() { "survivors fall" } else { "survivors land" }.into());
            } else if track.poses(*age, false)[0].is_some() {
                seen.push(format!("enter {}", track.landing().unwrap().0));
            }
        }
        // The first new gem sets off at the very moment that the survivors land.
        seen.sort_by_key(|what| what.starts_with("enter"));
        seen.dedup();
        seen.retain(|what| log.iter().all(|(known, _)| known != what));
        log.extend(seen.into_iter().map(|what| (what, show.time)));
    });
    let (order, times): (Vec<String>, Vec<f32>) = log.into_iter().unzip();
    let vanish = ["outline", "vanish 1,4", "vanish 2,4", "vanish 3,4"];
    let fall = ["survivors fall", "survivors land", "enter 1,1", "enter 2,1", "enter 3,1"];
    assert_eq!(order, [&vanish[..], &fall].concat());
    assert!(times[0] > 0.1, "the swap comes first");
    for step in [0, 1, 2, 3, 6, 7] {
        assert!(times[step + 1] - times[step] > 0.02, "no gap after {}", order[step]);
    }
    assert!((times[5] - times[4] - 0.25).abs() < 0.01);
}

#[test]
fn each_step_of_a_turn_has_its_sound() {
    let mut show = Show::plain("", BOARD, "OPY");
    let mut names = Vec::new();
    show.begin(SWAP);
    show.run(FRAME, |show| names.extend(show.scene.take_cues().into_iter().map(|cue| cue.name)));
    names.extend(show.scene.take_cues().into_iter().map(|cue| cue.name));
    assert_eq!(names, ["swap", "match", "match", "match", "land", "land", "land", "land"]);
}

#[test]
fn a_refused_swap_slides_there_and_back() {
    let mut show = Show::plain("", BOARD, "");
    let before = show.scene.stage.board.clone();
    let id = before[Pos::new(0, 0)].piece.unwrap().id.get();
    let mut way = Vec::new();
    show.begin("swap 1,1 2,1");
    show.run(FRAME, |show| {
        way.extend(show.travellers().into_iter().filter(|&(other, _)| other == id).map(|(_, at)| at))
    });
    assert!(way.contains(&crate::board::Tiling::Square.center_of(Pos::new(1, 0))));
    assert_eq!(way.last(), Some(&crate::board::Tiling::Square.center_of(Pos::new(0, 0))));
    assert_eq!(show.scene.stage.board, before);
    assert!(show.scene.take_cues().iter().any(|cue| cue.name == "refuse"));
}

/// Calls `check` with every shipped game and every fifth level, ready for a move, a few moves into it.
fn play_shipped(mut check: impl FnMut(&mut Show)) {
    for sources in shipped() {
        let levels = Ruleset::load(&sources)
            .unwrap()
            .rules()
            .levels
            .iter()
            .step_by(5)
            .map(|level| Some(level.id.clone()))
            .collect::<Vec<_>>();
        for level in if levels.is_empty() { vec![None] } else { levels } {
            let mut show = Show::start(&sources, &Start { level, ..Start::seeded(3) });
            for turn in 0..12 {
                let legal = show.game.legal_moves();
                let Some(played) = legal.get(turn * 7 % legal.len().max(1)).cloned() else { break };
                show.game.begin(&played).unwrap();
                check(&mut show);
            }
        }
    }
}

#[test]
fn events_alone_bring_the_stage_to_the_engines_board() {
    play_shipped(|show| {
        show.game.resolve().unwrap();
        let events = show.game.take_events();
        let world = show.game.world();
        // Feeding would mend a difference, so the timeline gets the events directly.
        show.scene.timeline.add_events(&events, &mut Default::default(), f32::INFINITY);
        show.scene.timeline.schedule.advance(1e3, 1.0);
        while let Some(due) = show.scene.timeline.schedule.pop() {
            show.scene.stage.play(due);
        }
        assert_eq!(
            (&show.scene.stage.board, show.scene.stage.score),
            (world.board(), world.score()),
            "{}",
            world.rules().title
        );
    });
}

#[test]
fn pieces_that_fall_straight_never_overlap() {
    let mut show = Show::start(&Sources::inline("test", "require 'plain'"), &Start::seeded(5));
    let mut pairs = 0;
    for _ in 0..30 {
        show.game.begin(&show.game.legal_moves().last().unwrap().clone()).unwrap();
        show.run(FRAME, |show| {
            if show.scene.stage.traffic.tracks.values().all(|(track, _)| track.landing().is_some()) {
                let all = show.travellers();
                for (index, (_, a)) in all.iter().enumerate() {
                    pairs += index;
                    assert!(all[..index].iter().all(|(_, b)| (*a - *b).length() > 0.85), "{all:?}");
                }
            }
        });
    }
    assert!(pairs > 1000);
}

#[test]
fn a_piece_goes_through_a_portal_and_not_across_the_board() {
    let routes = "rules.game { width = 4, height = 4, routes = { { at = { 4, 4 }, next = { 1, 1 } } } }";
    let mut show = Show::plain(routes, BOARD, "OPY");
    let id = show.scene.stage.board[Pos::new(3, 3)].piece.unwrap().id;
    let mut halves = 0;
    show.begin(SWAP);
    show.run(FRAME, |show| {
        let poses =
            show.scene.stage.traffic.tracks.get(&id).map(|(track, age)| track.poses(*age, true)).unwrap_or_default();
        assert!(poses.iter().flatten().all(|pose| [0.5, 3.5].contains(&pose.center.x)));
        halves += usize::from(poses.iter().flatten().count() == 2);
    });
    assert!(halves > 3);
}

#[test]
fn a_piece_leaves_by_an_exit_the_way_that_it_came() {
    use crate::board::Direction;
    let routes = "rules.game { width = 4, height = 4,
        routes = { { at = { 3, 4 }, next = 'right' }, { at = { { 4, 4 }, { 1, 4 } }, next = 'exit' } } }";
    let routes = Show::plain(routes, BOARD, "").scene.stage.routes;
    let ways = [3, 0].map(|x| crate::view::scene::direction_at(crate::board::Tiling::Square, &routes, Pos::new(x, 3)));
    assert_eq!(ways, [Direction::Right, Direction::Down]);
}

#[test]
fn a_blast_spreads_from_its_centre() {
    let lua = "rules.move('zap', { gesture = 'tap', needs_match = false, apply = function()
        fx.beam({ 1, 1 }, { 4, 1 }) fx.beam({ 4, 4 }, { 1, 4 }) board.hit(board.row(4)) end })";
    let mut show = Show::plain(lua, BOARD, "OYPB");
    let mut order = Vec::new();
    show.begin("zap 4,4");
    show.run(0.002, |show| {
        let fresh: Vec<u8> =
            show.scene.stage.remnants.iter().map(|remnant| remnant.pos.x).filter(|x| !order.contains(x)).collect();
        order.extend(fresh);
    });
    assert_eq!(order, [3, 2, 1, 0]);
}

#[test]
fn clearing_the_largest_board_is_brisk() {
    let lua = "require 'plain' rules.game { width = 32, height = 32 }
        rules.move('all', { gesture = 'none', needs_match = false, apply = function()
          for y = 1, 32 do board.hit(board.row(y)) end end })";
    let mut show = Show::start(&Sources::inline("test", lua), &Start::seeded(1));
    show.begin("all");
    let mut first_wave = 0.0;
    let mut most_effects = 0;
    show.run(FRAME, |show| {
        most_effects = most_effects.max(show.scene.stage.effects.live.len());
        first_wave = if show.scene.stage.wave <= 1 { show.time } else { first_wave };
    });
    assert!((0.5..1.5).contains(&first_wave), "{first_wave} s");
    assert!((100..450).contains(&most_effects), "{most_effects} effects");
}

#[test]
fn no_script_makes_a_step_take_long_to_show() {
    for flood in ["board.shuffle()", "fx.burst(2, 2, 32)", "board.set(1, 1, 'R') board.clear(1, 1)"] {
        let lua = format!(
            "require 'plain' rules.move('flood', {{ gesture = 'none', apply = function() for _ = 1, 500 do {flood} end end }})"
        );
        let mut show = Show::start(&Sources::inline("test", &lua), &Start::seeded(1));
        show.begin("flood");
        show.run(FRAME, |show| assert!(show.time < 10.0 && show.scene.stage.remnants.len() <= 64, "{flood}"));
        assert_eq!(show.scene.stage.board, *show.game.world().board(), "{flood}");
    }
}

#[test]
fn speed_and_reduced_motion_are_obeyed() {
    let play = |speed, reduced_motion| {
        let mut show = Show::plain("", BOARD, "OPY");
        let mut effects = 0;
        show.scene.options = crate::view::AnimationOptions { speed, reduced_motion };
        show.begin(SWAP);
        show.run(0.002, |show| effects = effects.max(show.scene.stage.effects.live.len()));
        (show.time, effects)
    };
    let (usual, many) = play(1.0, false);
    let (quick, few) = play(2.0, true);
    assert!((usual / quick - 2.0).abs() < 0.05);
    assert!(many > 20 && few == 1, "only the points float: {many} and {few}");
}

#[test]
fn a_scene_at_rest_seldom_needs_drawing() {
    let mut show = Show::plain("", BOARD, "");
    show.scene.marks.selected = Some(Pos::new(0, 0));
    show.scene.marks.hint = vec![Pos::new(2, 2), Pos::new(2, 3)];
    let mut drawn = 0;
    for _ in 0..6000 {
        show.scene.advance(FRAME);
        if show.scene.needs_redraw() {
            drawn += 1;
            show.picture(8, 8);
        }
    }
    assert!((200..780).contains(&drawn), "{drawn} of 6000 frames");
}

#[test]
fn a_scene_catches_up_with_a_game_that_went_back() {
    let mut show = Show::plain("", BOARD, "OPY");
    let before = show.game.snapshot().unwrap();
    show.begin(SWAP);
    show.game.step().unwrap();
    show.scene.follow(&show.game.report());
    show.game.restore(&before).unwrap();
    show.game.take_events();
    show.run(FRAME, |_| {});
    assert_eq!((&show.scene.stage.board, show.scene.stage.score), (show.game.world().board(), 0));
}
