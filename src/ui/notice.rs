//! The one line of advice or news under the map.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, RichText, Ui};

use super::widgets::user_text;
use crate::level::printable;
use crate::storage::trouble::Trouble;
use crate::view::palette;

/// A message that takes the place of the screen's usual line for a few seconds.
#[derive(Resource, Default)]
pub struct Notice {
    text: String,
    colour: Color32,
    seconds_left: f32,
}

impl Notice {
    pub fn say(&mut self, text: impl AsRef<str>) {
        self.set(text.as_ref(), palette::ACCENT);
    }

    pub fn warn(&mut self, text: impl AsRef<str>) {
        self.set(text.as_ref(), palette::CAUTION);
    }

    fn set(&mut self, text: &str, colour: Color32) {
        self.text = user_text(text);
        self.colour = colour;
        self.seconds_left = 2.0 + self.text.len() as f32 / 25.0;
    }

    pub fn is_showing(&self) -> bool {
        self.seconds_left > 0.0
    }

    /// Shows the message, or `otherwise` when there is none.
    pub fn show_or(&self, ui: &mut Ui, otherwise: RichText) {
        let text = if self.is_showing() {
            RichText::new(&self.text).color(self.colour)
        } else {
            otherwise
        };
        ui.add(egui::Label::new(text).truncate());
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notice>()
        .add_systems(Update, (age_notice, tell_troubles).chain());
}

fn age_notice(time: Res<Time<Real>>, mut notice: ResMut<Notice>) {
    // A slow frame, such as the first, should not use up a message before it is seen.
    notice.seconds_left -= time.delta_secs().min(0.1);
}

fn tell_troubles(mut troubles: MessageReader<Trouble>, mut notice: ResMut<Notice>) {
    for Trouble(trouble) in troubles.read() {
        warn!("{}", printable(trouble));
        notice.warn(trouble);
    }
}
