//! The one line of advice or news under the map.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, RichText, Ui};

use super::widgets::panel;
use crate::level::LevelError;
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

    /// Says that a level could not be opened.
    pub fn reject(&mut self, error: &LevelError) {
        debug!("level rejected: {error}");
        self.warn(error.summary());
    }

    fn set(&mut self, text: String, colour: Color32) {
        let seconds_left = 2.0 + text.len() as f32 / 25.0;
        *self = Self {
            text: super::widgets::user_text(&text),
            colour,
            seconds_left,
        };
    }

    /// Shows the message, or `otherwise` when there is none.
    pub fn show_or(&self, ui: &mut Ui, otherwise: RichText) {
        let text = if self.seconds_left > 0.0 {
            RichText::new(&self.text).color(self.colour)
        } else {
            otherwise
        };
        ui.add(egui::Label::new(text).truncate());
    }
}

/// What is wrong with the open level's file. It stays across the top until the file is mended.
pub fn show_problem(window: &mut Ui, problem: Option<&LevelError>) {
    let Some((first, problem)) =
        problem.and_then(|problem| Some((problem.diagnostics.first()?, problem)))
    else {
        return;
    };
    let file = std::path::Path::new(&problem.file)
        .file_name()
        .unwrap_or_default()
        .to_string_lossy();
    panel(window, egui::Panel::top("problem"), |ui| {
        ui.label(
            RichText::new(first.report(&file))
                .monospace()
                .color(palette::BAD),
        );
        ui.weak("The last good version stays open until the file is mended.");
    });
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notice>()
        .add_systems(Update, age_notice);
}

fn age_notice(time: Res<Time<Real>>, mut notice: ResMut<Notice>) {
    // A slow frame, such as the first, should not use up a message before it is seen.
    notice.seconds_left -= time.delta_secs().min(0.1);
}
