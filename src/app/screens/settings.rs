//! The settings, each of which applies at once.

use crate::app::screen::Screen;
use crate::app::shell::Shell;
use crate::app::ui::{Page, Slide};
use crate::store::Settings;
use crate::view::{Button, Icon, Rect};

const SPEEDS: [f32; 7] = [0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 3.0];
const WINDOW_SIZES: [(u32, u32); 6] = [(640, 480), (960, 600), (1280, 800), (1600, 1000), (1920, 1080), (600, 960)];
const VOLUME_NOTCHES: f32 = 20.0;

pub struct SettingsScreen;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Effects,
    Music,
    Mute,
    Speed,
    ReducedMotion,
    HighContrast,
    IdleHints,
    WindowSize,
    Fullscreen,
    Back,
}

/// What stands beside a setting's name.
enum Field {
    /// How far along it is, and its value in words.
    Slider(f32, String),
    Switch(bool),
    Button(String),
}

fn fields(shell: &Shell) -> Vec<(&'static str, Field, Action)> {
    let settings = shell.store.settings();
    let volume = |volume: f32| Field::Slider(volume, format!("{:.0}%", volume * 100.0));
    let speed = speed_notch(settings) / (SPEEDS.len() - 1) as f32;
    let mut fields = vec![
        ("Effects", volume(settings.effects_volume), Action::Effects),
        ("Music", volume(settings.music_volume), Action::Music),
        ("Mute", Field::Switch(settings.muted), Action::Mute),
        ("Animation speed", Field::Slider(speed, format!("{}×", settings.animation_speed)), Action::Speed),
        ("Reduced motion", Field::Switch(settings.reduced_motion), Action::ReducedMotion),
        ("High contrast", Field::Switch(settings.high_contrast), Action::HighContrast),
        ("Hints when idle", Field::Switch(settings.idle_hints), Action::IdleHints),
    ];
    if shell.window_is_adjustable {
        let size = format!("{} × {}", shell.window.w, shell.window.h);
        fields.push(("Window size", Field::Button(size), Action::WindowSize));
        fields.push(("Fullscreen", Field::Switch(settings.fullscreen), Action::Fullscreen));
    }
    fields
}

fn speed_notch(settings: &Settings) -> f32 {
    SPEEDS.iter().rposition(|&speed| speed <= settings.animation_speed).unwrap_or(0) as f32
}

impl Screen for SettingsScreen {
    type Action = Action;

    fn name(&self) -> String {
        "Settings".into()
    }

    fn page(&mut self, page: &mut Page<Action>, shell: &Shell) {
        let (unit, fields) = (page.unit, fields(shell));
        shell.backdrop(page);
        let mut room = page.panel("Settings", 660.0, 200.0 + 59.0 * fields.len() as f32);
        for (name, field, action) in fields {
            let mut row = room.cut_top(59.0 * unit).pad(0.0, 3.0 * unit);
            page.well(row);
            row = row.pad(16.0 * unit, 3.0 * unit);
            let mut place = row.cut_right(row.w * 0.58);
            page.text(name, row, page.strong(22.0).left());
            match field {
                Field::Slider(share, value) => {
                    page.text(&value, place.cut_left(70.0 * unit).offset(-6.0 * unit, 0.0), page.aside(21.0).right());
                    page.slider(Rect { x: place.x + 6.0 * unit, ..place }, share, action);
                }
                Field::Switch(on) => {
                    let (label, icon) = if on { ("On", Some(Icon::Check)) } else { ("Off", None) };
                    let look = Button { label, icon, primary: on, ..Button::default() };
                    page.button_like(place.cut_right(170.0 * unit), look, action);
                }
                Field::Button(label) => page.button(place.cut_right(170.0 * unit), &label, action),
            }
        }
        page.back(&mut room, Action::Back);
    }

    fn act(&mut self, action: Action, shell: &mut Shell) {
        match action {
            Action::Mute => shell.change_settings(|settings| settings.muted ^= true),
            Action::ReducedMotion => shell.change_settings(|settings| settings.reduced_motion ^= true),
            Action::HighContrast => shell.change_settings(|settings| settings.high_contrast ^= true),
            Action::IdleHints => shell.change_settings(|settings| settings.idle_hints ^= true),
            Action::Fullscreen => shell.change_settings(|settings| settings.fullscreen ^= true),
            Action::WindowSize => {
                // From the size last asked for, since a window manager may not have granted it.
                let now = shell.asked_size.unwrap_or((shell.window.w as u32, shell.window.h as u32));
                let next = WINDOW_SIZES.iter().position(|&size| size == now).map_or(2, |index| index + 1);
                shell.asked_size = Some(WINDOW_SIZES[next % WINDOW_SIZES.len()]);
                shell.change_settings(|settings| settings.fullscreen = false);
            }
            Action::Back => shell.back(),
            Action::Effects | Action::Music | Action::Speed => {}
        }
    }

    fn slide(&mut self, action: Action, slide: Slide, shell: &mut Shell) {
        let notch = |now: f32, last: f32| match slide {
            Slide::By(notches) => (now + notches).round().clamp(0.0, last),
            Slide::To(share) => (share * last).round(),
        };
        let volume = |now: f32| notch(now * VOLUME_NOTCHES, VOLUME_NOTCHES) / VOLUME_NOTCHES;
        let before = shell.store.settings().clone();
        shell.change_settings(|settings| match action {
            Action::Effects => settings.effects_volume = volume(settings.effects_volume),
            Action::Music => settings.music_volume = volume(settings.music_volume),
            _ => settings.animation_speed = SPEEDS[notch(speed_notch(settings), (SPEEDS.len() - 1) as f32) as usize],
        });
        if *shell.store.settings() != before {
            shell.sounds.play("select");
        }
    }
}
