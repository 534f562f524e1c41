//! The modals that can open over any screen.

mod help;
mod levels;
pub mod maze;
mod menu;
#[cfg(not(target_family = "wasm"))]
pub mod open_file;
pub mod preview;
pub mod problems;
mod recovery;
pub mod saving;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        help::plugin,
        levels::plugin,
        maze::plugin,
        menu::plugin,
        preview::plugin,
        problems::plugin,
        recovery::plugin,
        saving::plugin,
    ));
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(open_file::plugin);
}
