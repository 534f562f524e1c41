//! The menu, the level list and the help, which open over any screen and pause the game.

mod help;
mod levels;
mod menu;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::view::FrameSystems;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sheet {
    #[default]
    None,
    Menu,
    Levels,
    Help,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sheet>().init_resource::<levels::Shelf>().add_systems(
        EguiPrimaryContextPass,
        (
            help::show_help.run_if(resource_equals(Sheet::Help)),
            levels::show_levels.run_if(resource_equals(Sheet::Levels)),
            menu::show_menu.run_if(resource_equals(Sheet::Menu)),
        )
            .chain()
            .in_set(FrameSystems::Sheets),
    );
}
