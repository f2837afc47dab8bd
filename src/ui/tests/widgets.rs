use std::cell::Cell;
use std::rc::Rc;

use super::*;
use crate::language::Phrase;
use crate::ui::Slide;
use crate::ui::widgets::*;

const LEAVE: usize = 1000;

fn words(text: impl ToString) -> Phrase {
    Phrase::verbatim(text.to_string())
}

fn hundred_cards() -> Desk<usize> {
    Desk::new(|page| {
        let cards = (0..100).map(|number| card(None, [body(words(number), 20.0)]).height(90.0).on(number));
        page.show(dialog(words("Cards"), [scroll("cards", [grid(5, cards)]), way_back(LEAVE)]).width(700.0));
    })
}

#[test]
fn the_keyboard_keeps_its_column_and_brings_its_card_into_view() {
    let mut desk = hundred_cards();
    desk.key(RIGHT);
    for row in 1..20 {
        desk.key(DOWN);
        assert_eq!(desk.key(Command::Confirm), Reaction::Act(5 * row + 1));
        assert!(desk.place_of(&(5 * row + 1).to_string()).is_some());
    }
    assert_eq!(desk.place_of("1"), None);
    desk.key(DOWN);
    assert_eq!(desk.focus.focused(), Some(&LEAVE));
    desk.key(UP);
    desk.key(Command::ToStart);
    assert_eq!(desk.key(Command::Confirm), Reaction::Act(0));
    desk.key(Command::ToEnd);
    assert_eq!(desk.key(Command::Confirm), Reaction::Act(99));
}

#[test]
fn what_is_scrolled_away_cannot_be_pressed() {
    let mut desk = hundred_cards();
    let first = desk.place_of("0").unwrap().center();
    desk.input(Input::Scroll(5.0));
    let heading = desk.place_of("Cards").unwrap().center();
    assert_eq!(desk.click(heading), Reaction::Nothing);
    assert_eq!(desk.key(Command::Confirm), Reaction::Moved);
    assert_eq!(desk.click(first), Reaction::Act(0));
}

#[test]
fn the_bar_can_be_dragged_to_the_end() {
    let mut desk = hundred_cards();
    let corner = desk.place_of("4").unwrap();
    let on_bar = (0..40)
        .map(|x| Point::new(corner.right() + x as f32, corner.y))
        .rev()
        .find(|&at| desk.focus.claims(Input::Press(at)));
    desk.input(Input::Press(on_bar.unwrap()));
    desk.input(Input::Hover(Point::new(0.0, 9000.0)));
    assert!(desk.place_of("99").is_some());
}

#[test]
fn arrows_show_every_line_of_a_long_text_on_their_way_to_the_button_after_it() {
    let mut desk = Desk::new(|page| {
        let lines = (0..60).map(|line| body(words(line), 20.0));
        page.show(dialog(words("Tale"), [button(words("Top"), 0), scroll("tale", lines), button(words("End"), 1)]));
    });
    let mut seen = std::collections::BTreeSet::new();
    for _ in 0..100 {
        seen.extend(desk.look().into_iter().map(|(text, _)| text));
        if desk.key(DOWN) == Reaction::Moved {
            break;
        }
    }
    assert_eq!((seen.len(), desk.focus.focused()), (63, Some(&1)));
}

#[test]
fn a_sentence_with_no_spaces_wraps_and_is_not_shrunk_to_one_line() {
    let sentence = "交换相邻的宝石，连成三个。".repeat(2);
    let text = sentence.clone();
    let mut desk = Desk::<usize>::new(move |page| {
        _ = page.show(column([body(words(&text), 30.0), body(words("A"), 30.0)]).width(400.0))
    });
    let [several, one] = [&*sentence, "A"].map(|text| desk.place_of(text).unwrap().h);
    assert!(several > 1.9 * one, "{several} against {one}");
}

#[test]
fn a_tip_follows_whichever_of_the_pointer_and_the_keyboard_moved_last() {
    let mut desk = Desk::new(|page| {
        let note = body(words("Note"), 20.0).readable(0, Some(words("About the note")));
        let wares = [card(None, [note, body(words("Ware"), 20.0)]).on(1).readable(1, Some(words("About the ware")))];
        let sold = button(words("Sold"), 2).disabled(true).readable(2, Some(words("Gone")));
        page.show(dialog(words("Shop"), wares).with([sold]));
    });
    assert_eq!(desk.tip(), None);
    let note = desk.place_of("Note").unwrap().center();
    desk.input(Input::Hover(note));
    assert_eq!(desk.tip().unwrap(), "About the note");
    assert_eq!(desk.click(note), Reaction::Act(1));
    desk.key(DOWN);
    assert_eq!((desk.tip().unwrap(), desk.key(Command::Confirm)), ("Gone".into(), Reaction::Redraw));
}

#[test]
fn a_choice_steps_either_way_and_a_sliders_name_does_not_slide_it() {
    let mut desk = Desk::new(|page| {
        let rows = [choice(words("Size"), words("Large"), 0), slider(words("Volume"), 0.5, words("Half"), 1)];
        page.show(dialog(words("Settings"), rows).width(600.0));
    });
    let value = desk.place_of("Large").unwrap();
    assert_eq!(desk.click(Point::new(value.x - 8.0, value.center().y)), Reaction::Slide(0, Slide::By(-1.0)));
    assert_eq!(desk.click(value.center()), Reaction::Slide(0, Slide::By(1.0)));
    assert_eq!(desk.key(LEFT), Reaction::Slide(0, Slide::By(-1.0)));
    let name = desk.place_of("Volume").unwrap().center();
    assert_eq!(desk.input(Input::Press(name)), Reaction::Redraw);
}

#[test]
fn the_keyboard_stays_near_a_control_that_goes_away() {
    let count = Rc::new(Cell::new(5));
    let shown = count.clone();
    let mut desk = Desk::new(move |page| {
        page.show(column((0..shown.get()).map(|number| button(words(number), number))));
    });
    desk.key(Command::PreviousControl);
    count.set(4);
    assert_eq!(desk.key(Command::Confirm), Reaction::Act(3));
}

#[test]
fn a_frame_pays_only_for_what_changed_and_looks_as_if_drawn_afresh() {
    let score = Rc::new(Cell::new(0));
    let shown = score.clone();
    let mut desk = Desk::new(move |page| {
        let counter = strong(shown.get(), 30.0).fitting(TextFit::Shrinks);
        let cards = (0..100).map(|number| card(None, [body(words(number), 20.0)]).height(90.0).on(number));
        page.show(dialog(words("Cards"), [counter, scroll("cards", [grid(5, cards)])]).width(700.0));
    });
    desk.draw();
    let (layouts, whole) = desk.toolkit.caches.work();
    desk.draw();
    assert_eq!(desk.toolkit.caches.work(), (layouts, whole));
    score.set(123_456);
    desk.draw();
    let (later_layouts, pixels) = desk.toolkit.caches.work();
    assert!(later_layouts == layouts && pixels > whole && pixels < whole + whole / 4);

    for input in
        [Input::Command(RIGHT), Input::Scroll(1.0), Input::Command(DOWN), Input::Hover(Point::new(400.0, 440.0))]
    {
        desk.input(input);
        let kept = desk.draw();
        desk.toolkit.caches.end_frame();
        let fresh = desk.draw();
        let is_near =
            |(a, b): (&u32, &u32)| a.to_be_bytes().iter().zip(b.to_be_bytes()).all(|(a, b)| a.abs_diff(b) <= 2);
        assert!(kept.pixels().iter().zip(fresh.pixels()).all(is_near), "{input:?}");
    }
}
