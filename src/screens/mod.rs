//! The window: its screens, their panels, and what the pointer and keys do on them.

#[cfg(target_family = "wasm")]
mod browser;
mod brush;
mod dropping;
mod editor;
mod folders;
mod lab;
mod launch;
mod minimap;
mod modifiers;
mod notice;
mod play;
mod playlist;
mod pointer;
mod profile;
mod screenshot;
mod sheets;
mod store;
mod theme;
mod toolbar;
mod watch;
mod widgets;

use bevy::prelude::*;
pub use editor::Document;
pub use launch::{Launch, Opening, run};
pub use play::PlayOptions;
pub use playlist::Playlist;
pub use screenshot::ScreenshotRequest;
use web_time::{SystemTime, UNIX_EPOCH};

use crate::level::{Level, printable};

/// What the window is showing. Setting the current screen again starts it afresh.
#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Screen {
    Play,
    Lab,
    Editor,
}

/// Asks a screen to show a level.
#[derive(Event)]
struct Open {
    screen: Screen,
    playlist: Playlist,
}

fn plugin(app: &mut App) {
    #[cfg(target_family = "wasm")]
    app.add_plugins(browser::plugin);
    app.add_plugins((
        theme::plugin,
        minimap::plugin,
        modifiers::plugin,
        notice::plugin,
        pointer::plugin,
        profile::plugin,
        sheets::plugin,
        dropping::plugin,
        play::plugin,
        lab::plugin,
        editor::plugin,
    ));
}

/// A seed that differs from one call to the next.
fn fresh_seed() -> u64 {
    SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .map_or(0, |since| since.as_micros() as u64)
}

fn log_loaded(level: &Level) {
    debug!("level loaded: {}", printable(&level.header.name));
}
