//! From a pad's events to input.

use super::PadEvent::{Connected, Disconnected, Down, Moved, Up};
use super::*;
use crate::board::Direction;
use crate::platform::Command;

const LEFT: Command = Command::Move(Direction::Left);
const RIGHT: Command = Command::Move(Direction::Right);
const DOWN: Command = Command::Move(Direction::Down);
const A: Input = Input::Pad(&[Command::Confirm]);
const A_UP: Input = Input::KeyUp(Command::Confirm);

/// Two pads, plugged in, and a clock.
struct Bench {
    pads: Pads,
    sender: PadSender,
    now: Instant,
    has_focus: bool,
}

impl Bench {
    fn new() -> Self {
        let (pads, sender) = Pads::with_sender();
        let mut bench = Self { pads, sender, now: Instant::now(), has_focus: true };
        for pad in [0, 1] {
            assert_eq!(bench.send(pad, &[Connected, Connected]), [Input::PadFound]);
        }
        bench
    }

    fn send(&mut self, pad: PadId, events: &[PadEvent]) -> Vec<Input> {
        for &event in events {
            self.sender.send((pad, event)).unwrap();
        }
        self.wait(0)
    }

    fn wait(&mut self, millis: u64) -> Vec<Input> {
        self.now += Duration::from_millis(millis);
        self.pads.poll(self.now, self.has_focus)
    }

    fn push(&mut self, x: f32, y: f32) -> Vec<Input> {
        self.send(0, &[Moved(PadAxis::StickX, x), Moved(PadAxis::StickY, y)])
    }
}

#[test]
fn a_tap_between_two_frames_is_not_lost() {
    assert_eq!(Bench::new().send(0, &[Down(PadButton::A), Up(PadButton::A)]), [A, A_UP]);
}

#[test]
fn a_stick_that_drifts_or_shakes_presses_nothing_more() {
    let mut bench = Bench::new();
    assert_eq!(bench.push(0.3, -0.4), []);
    assert_eq!(bench.push(0.6, 0.0), [Input::Pad(&[RIGHT])]);
    for x in [0.5, 0.6, 0.4, 1.0] {
        assert_eq!(bench.push(x, 0.1), []);
    }
    assert_eq!(bench.push(-0.4, 0.0), [Input::KeyUp(RIGHT)]);
}

#[test]
fn a_stick_on_a_diagonal_keeps_its_direction_until_it_clearly_turns() {
    let mut bench = Bench::new();
    assert_eq!(bench.push(0.7, 0.6), [Input::Pad(&[RIGHT])]);
    assert_eq!(bench.push(0.62, 0.78), []);
    assert_eq!(bench.push(0.45, 0.9), [Input::KeyUp(RIGHT), Input::Pad(&[DOWN])]);
}

#[test]
fn a_hat_is_four_buttons() {
    let mut bench = Bench::new();
    let rocked = [-1.0, 1.0, 0.0].map(|x| Moved(PadAxis::HatX, x));
    assert_eq!(
        bench.send(0, &rocked),
        [Input::Pad(&[LEFT]), Input::KeyUp(LEFT), Input::Pad(&[RIGHT]), Input::KeyUp(RIGHT)]
    );
    assert_eq!(bench.send(0, &[Moved(PadAxis::HatY, 1.0)]), [Input::Pad(&[DOWN])]);
}

#[test]
fn a_trigger_presses_once_though_it_shakes_or_is_also_a_button() {
    let pull = |share| Moved(PadAxis::LeftTrigger, share);
    let once = [Input::Pad(meanings_of(PadButton::LeftTrigger)), Input::KeyUp(Command::Undo)];
    let mut bench = Bench::new();
    assert_eq!(bench.send(0, &[0.5, 0.7, 0.5, 0.7, 0.1].map(pull)), once);
    assert_eq!(bench.send(0, &[Down(PadButton::LeftTrigger), pull(1.0), pull(0.1), Up(PadButton::LeftTrigger)]), once);
}

#[test]
fn a_direction_repeats_after_a_while_but_a_does_not() {
    let mut bench = Bench::new();
    bench.push(-1.0, 0.0);
    let repeats = [300, 30, 50, 50, 5000].map(|millis| bench.wait(millis).len());
    assert_eq!(repeats, [0, 1, 0, 1, 1]);
    assert_eq!(bench.send(0, &[Down(PadButton::A)]), [A]);
    assert_eq!(bench.wait(5000), []);
}

#[test]
fn a_direction_that_was_let_go_during_a_slow_frame_does_not_repeat() {
    let mut bench = Bench::new();
    bench.push(-1.0, 0.0);
    bench.sender.send((0, Moved(PadAxis::StickX, 0.0))).unwrap();
    assert_eq!(bench.wait(1000), [Input::KeyUp(LEFT)]);
}

#[test]
fn any_pad_plays_and_one_that_is_shown_twice_presses_once() {
    let mut bench = Bench::new();
    assert_eq!(bench.send(1, &[Down(PadButton::A)]), [A]);
    assert_eq!(bench.send(0, &[Down(PadButton::A)]), []);
    assert_eq!(bench.send(1, &[Up(PadButton::A)]), []);
    assert_eq!(bench.send(0, &[Up(PadButton::A)]), [A_UP]);
}

#[test]
fn unplugging_lets_go_and_is_told_only_of_the_pad_in_use() {
    let mut bench = Bench::new();
    bench.push(-1.0, 0.0);
    assert_eq!(bench.send(1, &[Disconnected]), []);
    assert_eq!(bench.send(0, &[Disconnected]), [Input::PadLost, Input::KeyUp(LEFT)]);
    assert_eq!(bench.wait(1000), []);
    assert_eq!(bench.send(0, &[Connected, Down(PadButton::A)]), [Input::PadFound, A]);
}

#[test]
fn what_is_pressed_in_another_window_is_never_taken() {
    let mut bench = Bench::new();
    bench.push(-1.0, 0.0);
    bench.has_focus = false;
    assert_eq!(bench.wait(1000), [Input::KeyUp(LEFT)]);
    assert_eq!(bench.send(0, &[Down(PadButton::A)]), []);
    bench.has_focus = true;
    assert_eq!(bench.wait(1000), []);
    assert_eq!(bench.send(0, &[Up(PadButton::A), Down(PadButton::A)]), [A]);
}
