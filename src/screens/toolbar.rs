//! The buttons that begin the top bar of every screen.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Key, Ui};

use super::sheets::Sheet;
use super::widgets::key_button;
use super::{Open, Playlist, Screen};

#[derive(SystemParam)]
pub struct Toolbar<'w, 's> {
    commands: Commands<'w, 's>,
    pub sheet: ResMut<'w, Sheet>,
    screen: Res<'w, State<Screen>>,
}

impl Toolbar<'_, '_> {
    /// `on_show` gives the level to take along to another screen.
    pub fn show(&mut self, ui: &mut Ui, on_show: impl Fn() -> Playlist) {
        for (label, key, sheet) in [
            ("Menu", Key::Escape, Sheet::Menu),
            ("Levels", Key::L, Sheet::Levels),
            ("Help", Key::H, Sheet::Help),
        ] {
            if key_button(label, key).show(ui) {
                *self.sheet = sheet;
            }
        }
        for (label, key, screen, tip) in [
            ("Play", Key::Enter, Screen::Play, "Play this map"),
            (
                "Lab",
                Key::K,
                Screen::Lab,
                "Step through searches on this map",
            ),
            ("Edit", Key::E, Screen::Editor, "Change this map"),
        ] {
            if screen != *self.screen.get() && key_button(label, key).tip(tip).show(ui) {
                self.commands.trigger(Open {
                    screen,
                    playlist: on_show(),
                });
            }
        }
        #[cfg(target_family = "wasm")]
        super::browser::show_buttons(ui, &mut self.commands, on_show);
        ui.separator();
    }
}
