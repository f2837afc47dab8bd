//! Joins a game to the scene that shows it, for playing and for watching alike.

use std::rc::Rc;

use crate::app::mode::{Mode, Skin};
use crate::app::shell::Shell;
use crate::view::{AnimationOptions, Scene};

/// Fully to one side is tiring on headphones.
const WIDEST_PAN: f32 = 0.4;

/// Lets time pass at `speed` times the player's own, and plays the sounds that fall due.
pub fn advance(scene: &mut Scene, seconds: f32, speed: f32, shell: &mut Shell) {
    let settings = shell.store.settings();
    scene.options =
        AnimationOptions { speed: settings.animation_speed * speed, reduced_motion: settings.reduced_motion };
    if scene.default_theme.as_ref() != shell.menu.theme() {
        scene.default_theme = shell.menu.theme().cloned();
    }
    scene.advance(seconds);
    for cue in scene.take_cues() {
        shell.sounds.play_in_wave(&cue.name, cue.wave, cue.pan * WIDEST_PAN);
    }
}

pub fn skin(scene: &Scene, mode: &Rc<Mode>) -> Skin {
    Skin { mode: mode.clone(), theme: scene.theme().and_then(|theme| mode.rules.find_theme(&theme.name).ok()) }
}
