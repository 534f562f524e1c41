//! The level editor.

mod bars;
mod canvas;
mod crop;
mod findings;
mod palette_panel;
mod settings;
mod tools;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        bars::plugin,
        canvas::plugin,
        findings::plugin,
        settings::plugin,
        tools::plugin,
    ));
}
