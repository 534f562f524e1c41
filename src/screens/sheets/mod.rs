//! The menu, the level list and the help, which open over any screen and pause the game.

mod help;
mod levels;
mod maze;
mod menu;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub use maze::MazeOrder;

use crate::view::FrameSystems;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sheet {
    #[default]
    None,
    Menu,
    Levels,
    Help,
    Maze,
    /// The editor's own.
    Settings,
    Saving,
    Recovery,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sheet>()
        .init_resource::<levels::Shelf>()
        .init_resource::<MazeOrder>()
        .add_systems(
            EguiPrimaryContextPass,
            (
                help::show_help.run_if(resource_equals(Sheet::Help)),
                levels::show_levels.run_if(resource_equals(Sheet::Levels)),
                maze::show_maze.run_if(resource_equals(Sheet::Maze)),
                menu::show_menu.run_if(resource_equals(Sheet::Menu)),
            )
                .chain()
                .in_set(FrameSystems::Sheets),
        );
}
