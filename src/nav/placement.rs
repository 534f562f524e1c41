//! Between tiles and world coordinates.

use bevy::prelude::*;

use super::walker::Walker;
use crate::grid::Tile;

/// Where the grid lies in the world. A [`Walker`] that has a `Transform` is placed by it.
///
/// ```
/// use bevy::prelude::*;
/// use ghostgrid::{grid::Tile, nav::TileMapping};
///
/// // Tiles 16 units across, with row 0 at the top.
/// let mapping = TileMapping { origin: Vec2::ZERO, step: Vec2::new(16.0, -16.0) };
/// assert_eq!(mapping.to_world(Tile::new(2, 1)), Vec2::new(32.0, -16.0));
/// assert_eq!(mapping.tile_at(Vec2::new(39.0, -9.0)), Tile::new(2, 1));
/// ```
#[derive(Resource, Reflect, Clone, Copy, Debug, PartialEq)]
#[reflect(Resource, Default)]
pub struct TileMapping {
    /// The centre of tile 0,0.
    pub origin: Vec2,
    /// From there to the centre of tile 1,1.
    pub step: Vec2,
}

impl Default for TileMapping {
    fn default() -> Self {
        Self {
            origin: Vec2::ZERO,
            step: Vec2::ONE,
        }
    }
}

impl TileMapping {
    /// The world position of a tile's centre, or of a walker's position.
    pub fn to_world(&self, position: impl Into<Vec2>) -> Vec2 {
        self.origin + position.into() * self.step
    }

    /// The tile that covers a world position. It may be off the map.
    pub fn tile_at(&self, world: Vec2) -> Tile {
        let tile = ((world - self.origin) / self.step + 0.5).floor();
        Tile::new(tile.x as i32, tile.y as i32)
    }
}

pub(super) fn place_walkers(
    mapping: Res<TileMapping>,
    time: Res<Time<Fixed>>,
    mut walkers: Query<(&Walker, &mut Transform)>,
) {
    for (walker, mut transform) in &mut walkers {
        let position = mapping.to_world(walker.interpolated(time.overstep_fraction()));
        transform.translation = position.extend(transform.translation.z);
    }
}
