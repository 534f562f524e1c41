//! The window: its screens, their panels, and what the pointer and keys do on them.

mod launch;
mod notice;
mod play;
mod pointer;
mod profile;
mod screenshot;
mod sheets;
mod theme;
mod toolbar;
mod widgets;

use bevy::prelude::*;

pub use launch::{Launch, Opening, run};
pub use play::{PlayOptions, Playlist};
pub use screenshot::ScreenshotRequest;

/// What the window is showing. Setting the current screen again starts it afresh.
#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Screen {
    Play,
}

fn plugin(app: &mut App) {
    app.add_plugins((
        theme::plugin,
        notice::plugin,
        pointer::plugin,
        profile::plugin,
        sheets::plugin,
        play::plugin,
    ));
}
