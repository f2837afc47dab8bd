//! The whole game with a gamepad alone, from the events that a system's reader sends.

mod editor;
mod playing;
mod screens;

use std::ops::{Deref, DerefMut};
use std::time::{Duration, Instant};

use super::*;
use crate::platform::PadButton::{
    A, B, LeftShoulder, LeftTrigger, RightShoulder, RightTrigger, Select, Start as START, X, Y,
};
use crate::platform::{PadAxis, PadButton, PadEvent, PadSender, Pads};

const UP: PadButton = PadButton::Arrow(Direction::Up);
const DOWN: PadButton = PadButton::Arrow(Direction::Down);
const LEFT: PadButton = PadButton::Arrow(Direction::Left);
const RIGHT: PadButton = PadButton::Arrow(Direction::Right);

struct PadPlayer {
    player: Player,
    pads: Pads,
    sender: PadSender,
    now: Instant,
}

impl Player {
    fn plug_in(self) -> PadPlayer {
        let (pads, sender) = Pads::with_sender();
        let mut player = PadPlayer { player: self, pads, sender, now: Instant::now() };
        player.send(PadEvent::Connected);
        player
    }
}

impl Deref for PadPlayer {
    type Target = Player;

    fn deref(&self) -> &Player {
        &self.player
    }
}

impl DerefMut for PadPlayer {
    fn deref_mut(&mut self) -> &mut Player {
        &mut self.player
    }
}

impl PadPlayer {
    fn send(&mut self, event: PadEvent) {
        self.sender.send((0, event)).unwrap();
        self.poll();
    }

    fn poll(&mut self) {
        for input in self.pads.poll(self.now, true) {
            self.player.stack.input(input);
        }
    }

    fn tap(&mut self, buttons: &[PadButton]) {
        for &button in buttons {
            self.send(PadEvent::Down(button));
            self.send(PadEvent::Up(button));
        }
    }

    /// Lets time pass for the pad too, so that what is held repeats.
    fn hold_for(&mut self, seconds: f32) {
        for _ in 0..(seconds / FRAME).round() as usize {
            self.now += Duration::from_secs_f32(FRAME);
            self.poll();
            self.stack.tick(FRAME);
        }
    }

    /// Taps, waits for the board, and gives the last move of the game.
    #[track_caller]
    fn play(&mut self, buttons: &[PadButton]) -> String {
        self.tap(buttons);
        self.ready();
        self.moves().pop().unwrap_or_default()
    }

    /// Without waits.
    fn moves(&self) -> Vec<String> {
        let line = self.line();
        let texts = line["moves"].as_array().unwrap().iter().filter_map(Value::as_str);
        texts.filter(|text| !text.starts_with("wait")).map(str::to_owned).collect()
    }

    #[track_caller]
    fn go(&mut self, buttons: &[PadButton], screen: &str) {
        self.tap(buttons);
        assert_eq!(self.stack.name(), screen, "after {buttons:?}");
    }
}
