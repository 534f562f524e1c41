//! The pause menu, with the settings.

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Key, Ui};
use clap::ValueEnum;

use super::Sheet;
use crate::rules::Difficulty;
use crate::screens::editor::blank_level;
use crate::screens::profile::{Profile, Settings};
use crate::screens::widgets::{key_button, sheet};
use crate::screens::{Open, PlayOptions, Playlist, Screen};

pub(super) fn show_menu(
    mut commands: Commands,
    mut contexts: EguiContexts,
    playlist: Option<Res<Playlist>>,
    mut open: ResMut<Sheet>,
    mut profile: ResMut<Profile>,
    mut options: ResMut<PlayOptions>,
    screen: Res<State<Screen>>,
    mut next_screen: ResMut<NextState<Screen>>,
    window: Single<Entity, With<Window>>,
    mut close: MessageWriter<WindowCloseRequested>,
) -> Result {
    let is_playing = *screen.get() == Screen::Play;
    let is_dismissed = sheet(
        contexts.ctx_mut()?,
        if is_playing { "Paused" } else { "Menu" },
        340.0,
        |ui| {
            ui.vertical_centered_justified(|ui| {
                ui.spacing_mut().button_padding.y = 6.0;
                if key_button("Resume", Key::Enter).show(ui) {
                    *open = Sheet::None;
                }
                if is_playing && key_button("Restart level", Key::R).show(ui) {
                    next_screen.set(Screen::Play);
                    *open = Sheet::None;
                }
                for (label, key, sheet) in [
                    ("Levels", Key::L, Sheet::Levels),
                    ("Help", Key::H, Sheet::Help),
                ] {
                    if key_button(label, key).show(ui) {
                        *open = sheet;
                    }
                }
                let opening = |screen, playlist| Open { screen, playlist };
                let endless = key_button("Endless arenas", Key::N)
                    .show(ui)
                    .then(|| opening(Screen::Play, Playlist::endless(None)));
                let lab = playlist
                    .filter(|_| is_playing && key_button("Search lab", Key::K).show(ui))
                    .map(|playlist| opening(Screen::Lab, playlist.clone()));
                let editor = ui.button("New level").clicked().then(|| {
                    opening(
                        Screen::Editor,
                        Playlist::loose(blank_level("Untitled"), None),
                    )
                });
                if let Some(chosen) = endless.or(lab).or(editor) {
                    commands.trigger(chosen);
                    *open = Sheet::None;
                }
                if !cfg!(target_family = "wasm") && key_button("Quit", Key::Q).show(ui) {
                    close.write(WindowCloseRequested { window: *window });
                    *open = Sheet::None;
                }
            });
            ui.separator();
            if choose_difficulty(ui, &mut profile.settings, &mut options) && is_playing {
                next_screen.set(Screen::Play);
            }
            ui.weak(if is_playing {
                "Changing it restarts the level."
            } else {
                "It applies to the next game."
            });
            ui.separator();
            show_comforts(ui, &mut profile.settings);
        },
    );
    if is_dismissed {
        *open = Sheet::None;
    }
    Ok(())
}

/// Gives whether the difficulty was changed.
fn choose_difficulty(ui: &mut Ui, settings: &mut Settings, options: &mut PlayOptions) -> bool {
    let before = options.difficulty.unwrap_or(settings.difficulty);
    let mut chosen = before;
    ui.horizontal(|ui| {
        ui.label("Difficulty");
        for &difficulty in Difficulty::value_variants() {
            ui.selectable_value(&mut chosen, difficulty, difficulty.to_string());
        }
    });
    if chosen != before {
        (settings.difficulty, options.difficulty) = (chosen, None);
    }
    chosen != before
}

fn show_comforts(ui: &mut Ui, settings: &mut Settings) {
    ui.horizontal(|ui| {
        ui.label("Volume");
        ui.spacing_mut().slider_width = 190.0;
        ui.add_enabled(
            !settings.muted,
            egui::Slider::new(&mut settings.volume, 0.0..=1.0).show_value(false),
        );
        key_button("Mute", Key::U).toggle(ui, &mut settings.muted);
    });
    ui.checkbox(
        &mut settings.reduced_motion,
        "Reduced motion: no wobbling, flashing or sparks",
    );
}
