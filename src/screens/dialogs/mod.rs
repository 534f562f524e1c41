//! The modals that can open over any screen.

mod help;
mod levels;
pub mod maze;
mod menu;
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
        problems::plugin,
        recovery::plugin,
        saving::plugin,
    ));
}
