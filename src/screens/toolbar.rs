//! The buttons that begin the top bar of every screen.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Key, Ui};

use super::sheets::Sheet;
use super::widgets::key_button;

#[derive(SystemParam)]
pub struct Toolbar<'w> {
    sheet: ResMut<'w, Sheet>,
}

impl Toolbar<'_> {
    pub fn show(&mut self, ui: &mut Ui) {
        for (label, key, sheet) in [
            ("Menu", Key::Escape, Sheet::Menu),
            ("Levels", Key::L, Sheet::Levels),
            ("Help", Key::H, Sheet::Help),
        ] {
            if key_button(label, key).show(ui) {
                *self.sheet = sheet;
            }
        }
    }
}
