//! Gamepads. A reader for each system sends [`PadEvent`]s from threads of its own, so that no frame waits for a device,
//! and [`Pads`] turns them into [`Input`].

mod bindings;
mod event;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod portable;
mod state;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use self::bindings::meanings_of;
#[cfg(test)]
pub use self::event::PadAxis;
pub use self::event::{PadButton, PadEvent, PadId};
#[cfg(target_os = "linux")]
use self::linux::read_pads;
#[cfg(not(target_os = "linux"))]
use self::portable::read_pads;
use self::state::PadState;
use super::input::Input;

const FIRST_REPEAT: Duration = Duration::from_millis(320);
const NEXT_REPEAT: Duration = Duration::from_millis(90);

pub type PadSender = Sender<(PadId, PadEvent)>;

/// All pads act as one, on which a button is down if it is on any. So a pad that the system shows twice, as it does
/// under Steam, presses once.
pub struct Pads {
    events: Receiver<(PadId, PadEvent)>,
    states: BTreeMap<PadId, PadState>,
    /// The buttons whose press was passed on, and whose release has yet to be.
    held: Vec<PadButton>,
    /// The button that was pressed last, if it repeats, and when it next does.
    repeat: Option<(PadButton, Instant)>,
    /// The pad that pressed it.
    in_use: Option<PadId>,
}

impl Pads {
    /// Starts to look for pads. Where the system offers none, no input ever comes.
    pub fn open() -> Self {
        let (pads, sender) = Self::with_sender();
        spawn(move || read_pads(&sender));
        pads
    }

    pub fn with_sender() -> (Self, PadSender) {
        let (sender, events) = mpsc::channel();
        (Self { events, states: BTreeMap::new(), held: Vec::new(), repeat: None, in_use: None }, sender)
    }

    /// What has happened since the last call. Pads reach every program at once, so they press nothing unless the window
    /// `has_focus`.
    pub fn poll(&mut self, now: Instant, has_focus: bool) -> Vec<Input> {
        let mut inputs = Vec::new();
        if !has_focus {
            self.release(|_| true, &mut inputs);
        }
        while let Ok((pad, event)) = self.events.try_recv() {
            let before = self.down();
            inputs.extend(self.note(pad, event));
            let after = self.down();
            self.release(|button| !after.contains(&button), &mut inputs);
            for &button in after.iter().filter(|button| has_focus && !before.contains(button)) {
                self.in_use = Some(pad);
                inputs.push(self.press(button, now));
            }
        }
        inputs.extend(self.repeat_if_due(now));
        inputs
    }

    fn down(&self) -> Vec<PadButton> {
        self.states.values().flat_map(PadState::down).collect()
    }

    fn note(&mut self, pad: PadId, event: PadEvent) -> Option<Input> {
        if event == PadEvent::Disconnected {
            self.states.remove(&pad);
            return self.in_use.take_if(|used| *used == pad).map(|_| Input::PadLost);
        }
        let is_new = !self.states.contains_key(&pad);
        self.states.entry(pad).or_default().take(event);
        is_new.then_some(Input::PadFound)
    }

    fn press(&mut self, button: PadButton, now: Instant) -> Input {
        let meanings = meanings_of(button);
        self.held.push(button);
        self.repeat = meanings[0].repeats().then_some((button, now + FIRST_REPEAT));
        Input::Pad(meanings)
    }

    fn release(&mut self, is_up: impl Fn(PadButton) -> bool, inputs: &mut Vec<Input>) {
        self.repeat.take_if(|(button, _)| is_up(*button));
        let released = self.held.extract_if(.., |button| is_up(*button));
        inputs.extend(released.map(|button| Input::KeyUp(meanings_of(button)[0])));
    }

    /// Repeats that a slow frame has missed are not made up for.
    fn repeat_if_due(&mut self, now: Instant) -> Option<Input> {
        let (button, due) = self.repeat.as_mut().filter(|(_, due)| *due <= now)?;
        *due = now + NEXT_REPEAT;
        Some(Input::Pad(meanings_of(*button)))
    }
}

/// With no thread to be had, the game is still worth playing.
fn spawn(work: impl FnOnce() + Send + 'static) {
    let _ = std::thread::Builder::new().name("pads".into()).spawn(work);
}
