//! What is seen and heard. It reads the game and never changes it.
//!
//! Positions here are in tiles, with y downward, as everywhere else. Only [`camera`] and
//! [`tilemap`] know that Bevy's y runs upward.

pub mod actors;
mod art;
pub mod camera;
pub mod chart;
mod crowd;
pub mod effects;
mod far_map;
pub mod minds;
pub mod palette;
pub mod pen;
pub mod picture;
pub mod ripple;
pub mod scenery;
pub mod sheet;
pub mod sound;
mod tilemap;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub use art::Art;

/// The parts of a frame, in order. They run inside the UI's pass, so that a click, the camera move
/// that it causes and the drawing that follows all belong to the same frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FrameSystems {
    /// Screens lay out their panels, and what is left goes to the map.
    Panels,
    /// The pointer and the keys act on the map.
    Input,
    /// The game being played is drawn. Screens with no game switch this set off.
    Game,
    /// Screens draw their own marks on the map.
    Marks,
    /// Menus and questions go on top.
    Sheets,
    /// The camera, the tilemap and the sprites are brought into line.
    Present,
}

/// Choices about how the game is shown.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Presentation {
    /// No wobbling, pulsing, flashing or sweeping.
    pub reduced_motion: bool,
    /// From 0 to 1.
    pub volume: f32,
    pub shows_minds: bool,
    pub shows_search: bool,
}

pub fn plugin(app: &mut App) {
    use FrameSystems::*;
    app.init_resource::<Presentation>()
        .insert_resource(ClearColor(palette::to_bevy(palette::BACKDROP)))
        .configure_sets(
            EguiPrimaryContextPass,
            (Panels, Input, Game, Marks, Sheets, Present).chain(),
        )
        .add_plugins((
            art::plugin,
            camera::plugin,
            pen::plugin,
            scenery::plugin,
            tilemap::plugin,
            far_map::plugin,
            actors::plugin,
            effects::plugin,
            minds::plugin,
            ripple::plugin,
            sound::plugin,
        ));
}
