//! The grids of an app, and the components that say how a walker uses them.

use bevy::prelude::*;

use super::placement::Placement;
use crate::grid::{Cell, Grid, MovementClass, Tile};

/// The map that requests are answered on, unless they are [`OnMap`] another. Edit or replace it at
/// any time: the routes that this could change are planned again.
#[derive(Resource, Reflect, Clone, Debug, Deref, DerefMut)]
#[reflect(Resource)]
pub struct NavGrid(pub Grid);

impl NavGrid {
    /// Changes one tile. It is repeated here because [`Reflect::set`] would hide [`Grid::set`].
    pub fn set(&mut self, tile: Tile, cell: Cell) {
        self.0.set(tile, cell);
    }
}

/// A further map, on an entity of its own. It can be edited as the [`NavGrid`] can.
///
/// ```
/// use bevy::prelude::*;
/// use ghostgrid::prelude::*;
///
/// fn add_cellar(mut commands: Commands) -> Result {
///     let grid = Grid::from_fn(Size::new(8, 8)?, |_| Cell::FLOOR);
///     let placement = Placement::ground(Vec3::new(0.0, -3.0, 0.0), 1.0);
///     let cellar = commands.spawn(NavMap { grid, placement }).id();
///     commands.spawn((Walker::new(Tile::new(0, 0), 4.0), OnMap(cellar)));
///     Ok(())
/// }
/// ```
#[derive(Component, Reflect, Clone, Debug)]
#[reflect(Component)]
pub struct NavMap {
    /// Its tiles.
    pub grid: Grid,
    /// Where it lies in the world.
    pub placement: Placement,
}

/// Puts a walker or a request on a [`NavMap`]. While that is missing, it waits. To change
/// maps, insert another.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[component(immutable)]
#[reflect(Component)]
pub struct OnMap(#[entities] pub Entity);

/// Gives a walker or a request its own costs, doors and size. To change them, insert another.
#[derive(Component, Reflect, Clone, Debug, PartialEq, Eq, Deref)]
#[component(immutable)]
#[reflect(Component)]
pub struct NavClass(pub MovementClass);
