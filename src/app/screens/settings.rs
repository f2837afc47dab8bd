//! The settings, each of which applies at once.

use crate::app::languages;
use crate::app::screen::{Navigation, Screen};
use crate::app::shell::Shell;
use crate::language::{Phrase, tr};
use crate::platform::Command;
use crate::store::Settings;
use crate::ui::widgets::*;
use crate::ui::{Page, Slide};

const SPEEDS: [f32; 7] = [0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 3.0];
/// On an ordinary screen.
const WINDOW_SIZES: [(u32, u32); 6] = [(640, 480), (960, 600), (1280, 800), (1600, 1000), (1920, 1080), (600, 960)];
/// The index that follows a size which is none of these.
const USUAL_SIZE: usize = 2;
/// In units.
const WIDTH: f32 = 680.0;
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
    Language,
    Back,
}

fn rows(shell: &Shell) -> Vec<Widget<SettingsAction>> {
    let settings = shell.store.settings();
    let volume = |name, volume: f32, action| {
        slider(name, volume, tr!("{percent}%", percent = (volume * 100.0).round() as u32), action)
    };
    let speed = tr!("{factor}×", factor = f64::from(settings.animation_speed));
    let mut rows = vec![
        volume(tr!("Effects"), settings.effects_volume, SettingsAction::Effects),
        volume(tr!("Music"), settings.music_volume, SettingsAction::Music),
        toggle(tr!("Mute"), settings.muted, SettingsAction::Mute),
        slider(tr!("Animation speed"), speed_notch(settings) / (SPEEDS.len() - 1) as f32, speed, SettingsAction::Speed),
        toggle(tr!("Reduced motion"), settings.reduced_motion, SettingsAction::ReducedMotion),
        toggle(tr!("High contrast"), settings.high_contrast, SettingsAction::HighContrast),
        toggle(tr!("Hints when idle"), settings.idle_hints, SettingsAction::IdleHints),
        toggle(tr!("Play ahead"), settings.play_ahead, SettingsAction::PlayAhead),
    ];
    if shell.window_is_adjustable {
        let size = Phrase::verbatim(format!("{} × {}", shell.window.w, shell.window.h));
        rows.push(choice(tr!("Window size"), size, SettingsAction::WindowSize));
        rows.push(toggle(tr!("Fullscreen"), settings.fullscreen, SettingsAction::Fullscreen));
    }
    let language = choice(tr!("Language"), languages::chosen_name(shell), SettingsAction::Language);
    rows.push(language.disabled(languages::is_set_by_environment()));
    rows
}

fn speed_notch(settings: &Settings) -> f32 {
    SPEEDS.iter().rposition(|&speed| speed <= settings.animation_speed).unwrap_or(0) as f32
}

/// Goes on from the size last asked for, since a window manager may not have granted it.
fn step_window_size(shell: &mut Shell, notches: f32) {
    let now = shell.asked_size.unwrap_or((shell.window.w as u32, shell.window.h as u32));
    let sizes = WINDOW_SIZES.map(|size| shell.desktop.scaled(size));
    let stepped = |index: usize| (index as f32 + notches).rem_euclid(sizes.len() as f32) as usize;
    shell.asked_size = Some(sizes[sizes.iter().position(|&size| size == now).map_or(USUAL_SIZE, stepped)]);
    shell.change_settings(|settings| settings.fullscreen = false);
}

impl Screen for SettingsScreen {
    type Action = SettingsAction;

    fn name(&self) -> Phrase {
        tr!("Settings")
    }

    fn page(&mut self, page: &mut Page<SettingsAction>, shell: &Shell) {
        shell.backdrop(page);
        let credit = languages::credit(shell).map_or_else(space, |credit| muted(credit, 16.0).growing());
        let foot = row([back_button(SettingsAction::Back), credit]);
        page.show(dialog(self.name(), [list("settings", rows(shell)), foot]).width(WIDTH));
        page.shortcut(Command::Back, SettingsAction::Back);
    }

    fn act(&mut self, action: SettingsAction, shell: &mut Shell) -> Navigation {
        match action {
            SettingsAction::Mute => shell.change_settings(|settings| settings.muted ^= true),
            SettingsAction::ReducedMotion => shell.change_settings(|settings| settings.reduced_motion ^= true),
            SettingsAction::HighContrast => shell.change_settings(|settings| settings.high_contrast ^= true),
            SettingsAction::IdleHints => shell.change_settings(|settings| settings.idle_hints ^= true),
            SettingsAction::PlayAhead => shell.change_settings(|settings| settings.play_ahead ^= true),
            SettingsAction::Fullscreen => shell.change_settings(|settings| settings.fullscreen ^= true),
            SettingsAction::Back => return Navigation::Back,
            SettingsAction::Effects | SettingsAction::Music | SettingsAction::Speed => {}
            SettingsAction::WindowSize | SettingsAction::Language => {}
        }
        Navigation::Stay
    }

    fn slide(&mut self, action: SettingsAction, slide: Slide, shell: &mut Shell) {
        if let (SettingsAction::WindowSize, Slide::By(notches)) = (action, slide) {
            shell.sounds.play("click");
            return step_window_size(shell, notches);
        }
        if let (SettingsAction::Language, Slide::By(notches)) = (action, slide) {
            shell.sounds.play("click");
            return languages::step(shell, notches);
        }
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
