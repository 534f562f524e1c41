//! The grid, as a resource.

use bevy::prelude::*;

use crate::grid::{Cell, Grid, Tile};

/// The map that requests are answered on. Edit or replace it at any time: routes are replanned.
#[derive(Resource, Reflect, Clone, Debug, Deref, DerefMut)]
#[reflect(Resource)]
pub struct NavGrid(pub Grid);

impl NavGrid {
    /// Changes one tile. It is repeated here because [`Reflect::set`] would hide [`Grid::set`].
    pub fn set(&mut self, tile: Tile, cell: Cell) {
        self.0.set(tile, cell);
    }
}
