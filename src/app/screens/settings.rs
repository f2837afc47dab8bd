//! The settings, each of which applies at once.

use crate::app::screen::{Navigation, Screen};
use crate::app::shell::Shell;
use crate::store::Settings;
use crate::ui::{Page, Slide};
use crate::view::{Button, Rect, Symbol};

const SPEEDS: [f32; 7] = [0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 3.0];
/// On an ordinary screen.
const WINDOW_SIZES: [(u32, u32); 6] = [(640, 480), (960, 600), (1280, 800), (1600, 1000), (1920, 1080), (600, 960)];
/// The index that follows a size which is none of these.
const USUAL_SIZE: usize = 2;
/// In units.
const ROW_HEIGHT: f32 = 59.0;
const VOLUME_NOTCHES: f32 = 20.0;

pub struct SettingsScreen;

#[derive(Clone, Copy, PartialEq)]
pub enum SettingsAction {
    Effects,
    Music,
    Mute,
    Speed,
    ReducedMotion,
    HighContrast,
    IdleHints,
    PlayAhead,
    WindowSize,
    Fullscreen,
    Back,
}

/// What stands beside a setting's name.
enum SettingControl {
    /// How far along it is, and its value in words.
    Slider(f32, String),
    Switch(bool),
    Button(String),
}

fn rows(shell: &Shell) -> Vec<(&'static str, SettingControl, SettingsAction)> {
    let settings = shell.store.settings();
    let volume = |volume: f32| SettingControl::Slider(volume, format!("{:.0}%", volume * 100.0));
    let speed = speed_notch(settings) / (SPEEDS.len() - 1) as f32;
    let mut rows = vec![
        ("Effects", volume(settings.effects_volume), SettingsAction::Effects),
        ("Music", volume(settings.music_volume), SettingsAction::Music),
        ("Mute", SettingControl::Switch(settings.muted), SettingsAction::Mute),
        (
            "Animation speed",
            SettingControl::Slider(speed, format!("{}×", settings.animation_speed)),
            SettingsAction::Speed,
        ),
        ("Reduced motion", SettingControl::Switch(settings.reduced_motion), SettingsAction::ReducedMotion),
        ("High contrast", SettingControl::Switch(settings.high_contrast), SettingsAction::HighContrast),
        ("Hints when idle", SettingControl::Switch(settings.idle_hints), SettingsAction::IdleHints),
        ("Play ahead", SettingControl::Switch(settings.play_ahead), SettingsAction::PlayAhead),
    ];
    if shell.window_is_adjustable {
        let size = format!("{} × {}", shell.window.w, shell.window.h);
        rows.push(("Window size", SettingControl::Button(size), SettingsAction::WindowSize));
        rows.push(("Fullscreen", SettingControl::Switch(settings.fullscreen), SettingsAction::Fullscreen));
    }
    rows
}

fn speed_notch(settings: &Settings) -> f32 {
    SPEEDS.iter().rposition(|&speed| speed <= settings.animation_speed).unwrap_or(0) as f32
}

impl Screen for SettingsScreen {
    type Action = SettingsAction;

    fn name(&self) -> String {
        "Settings".into()
    }

    fn page(&mut self, page: &mut Page<SettingsAction>, shell: &Shell) {
        let unit = page.unit;
        let rows = rows(shell);
        shell.backdrop(page);
        let mut room = page.panel("Settings", 660.0, 200.0 + ROW_HEIGHT * rows.len() as f32);
        for (name, control, action) in rows {
            let mut row = room.cut_top(ROW_HEIGHT * unit).pad(0.0, 3.0 * unit);
            page.well(row);
            row = row.pad(16.0 * unit, 3.0 * unit);
            let mut place = row.cut_right(row.w * 0.58);
            page.text(name, row, page.strong(22.0).left());
            match control {
                SettingControl::Slider(share, value) => {
                    page.text(&value, place.cut_left(70.0 * unit).offset(-6.0 * unit, 0.0), page.muted(21.0).right());
                    page.slider(Rect { x: place.x + 6.0 * unit, ..place }, share, action);
                }
                SettingControl::Switch(on) => {
                    let (label, symbol) = if on { ("On", Some(Symbol::Check)) } else { ("Off", None) };
                    let button = Button { label, symbol, primary: on, ..Button::default() };
                    page.button_like(place.cut_right(170.0 * unit), button, action);
                }
                SettingControl::Button(label) => page.button(place.cut_right(170.0 * unit), &label, action),
            }
        }
        page.back(&mut room, SettingsAction::Back);
    }

    fn act(&mut self, action: SettingsAction, shell: &mut Shell) -> Navigation {
        match action {
            SettingsAction::Mute => shell.change_settings(|settings| settings.muted ^= true),
            SettingsAction::ReducedMotion => shell.change_settings(|settings| settings.reduced_motion ^= true),
            SettingsAction::HighContrast => shell.change_settings(|settings| settings.high_contrast ^= true),
            SettingsAction::IdleHints => shell.change_settings(|settings| settings.idle_hints ^= true),
            SettingsAction::PlayAhead => shell.change_settings(|settings| settings.play_ahead ^= true),
            SettingsAction::Fullscreen => shell.change_settings(|settings| settings.fullscreen ^= true),
            SettingsAction::WindowSize => {
                // From the size last asked for, since a window manager may not have granted it.
                let now = shell.asked_size.unwrap_or((shell.window.w as u32, shell.window.h as u32));
                let sizes = WINDOW_SIZES.map(|size| shell.desktop.scaled(size));
                let next = sizes.iter().position(|&size| size == now).map_or(USUAL_SIZE, |index| index + 1);
                shell.asked_size = Some(sizes[next % sizes.len()]);
                shell.change_settings(|settings| settings.fullscreen = false);
            }
            SettingsAction::Back => return Navigation::Back,
            SettingsAction::Effects | SettingsAction::Music | SettingsAction::Speed => {}
        }
        Navigation::Stay
    }

    fn slide(&mut self, action: SettingsAction, slide: Slide, shell: &mut Shell) {
        let notch = |now: f32, last: f32| match slide {
            Slide::By(notches) => (now + notches).round().clamp(0.0, last),
            Slide::To(share) => (share * last).round(),
        };
        let volume = |now: f32| notch(now * VOLUME_NOTCHES, VOLUME_NOTCHES) / VOLUME_NOTCHES;
        let before = shell.store.settings().clone();
        shell.change_settings(|settings| match action {
            SettingsAction::Effects => settings.effects_volume = volume(settings.effects_volume),
            SettingsAction::Music => settings.music_volume = volume(settings.music_volume),
            _ => settings.animation_speed = SPEEDS[notch(speed_notch(settings), (SPEEDS.len() - 1) as f32) as usize],
        });
        if *shell.store.settings() != before {
            shell.sounds.play("select");
        }
    }
}
