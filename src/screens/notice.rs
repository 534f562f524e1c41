//! The one line of advice or news under the map.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, RichText, Ui};

use crate::view::palette;

/// A message that takes the place of the screen's usual line for a few seconds.
#[derive(Resource, Default)]
pub struct Notice {
    text: String,
    colour: Color32,
    seconds_left: f32,
}

impl Notice {
    pub fn say(&mut self, text: impl Into<String>) {
        self.set(text.into(), palette::ACCENT);
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.set(text.into(), palette::CAUTION);
    }

    fn set(&mut self, text: String, colour: Color32) {
        let seconds_left = 2.0 + text.len() as f32 / 25.0;
        *self = Self { text: super::widgets::user_text(&text), colour, seconds_left };
    }

    /// Shows the message, or `otherwise` when there is none.
    pub fn show(&self, ui: &mut Ui, otherwise: &str) {
        let text = if self.seconds_left > 0.0 {
            RichText::new(&self.text).color(self.colour)
        } else {
            RichText::new(otherwise).color(palette::FAINT_TEXT)
        };
        ui.add(egui::Label::new(text).truncate());
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notice>().add_systems(Update, age_notice);
}

fn age_notice(time: Res<Time<Real>>, mut notice: ResMut<Notice>) {
    // A slow frame, such as the first, should not use up a message before it is seen.
    notice.seconds_left -= time.delta_secs().min(0.1);
}
