//! Between tiles and world coordinates.

use bevy::prelude::*;

use crate::grid::Tile;

/// Where the `NavGrid` lies in a flat world with square tiles. A [`Placement`] can say more.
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

/// How much nearer to the camera each tile is than the one behind it, on an isometric map.
const ISOMETRIC_DEPTH: f32 = 0.01;

/// Where a grid lies in any world. A [`Walker`](super::Walker) that has a `Transform` is placed by
/// it. As a resource it is the `NavGrid`'s, and takes the place of the [`TileMapping`].
///
/// ```
/// use bevy::prelude::*;
/// use ghostgrid::prelude::*;
///
/// let diamonds = Placement::isometric(Vec3::ZERO, Vec2::new(64.0, 32.0));
/// assert_eq!(diamonds.to_world(Tile::new(1, 0)).xy(), Vec2::new(32.0, -16.0));
/// assert_eq!(diamonds.tile_at(Vec3::new(0.0, -30.0, 0.0)), Tile::new(1, 1));
///
/// let ground = Placement::ground(Vec3::ZERO, 2.0);
/// let looking_down = Ray3d::new(Vec3::new(4.0, 10.0, 6.0), Dir3::NEG_Y);
/// assert_eq!(ground.tile_hit_by(looking_down), Some(Tile::new(2, 3)));
/// ```
#[derive(Resource, Reflect, Clone, Copy, Debug, PartialEq)]
#[reflect(Resource)]
pub struct Placement {
    origin: Vec3,
    /// From a tile to the next in its row, and to the next in its column.
    across: Vec3,
    down: Vec3,
    /// The world's axis that points out of the map.
    out: Vec3,
    /// Whether a walker's `Transform` keeps its own place along that axis.
    keeps_height: bool,
}

impl From<TileMapping> for Placement {
    fn from(mapping: TileMapping) -> Self {
        Self {
            origin: mapping.origin.extend(0.0),
            across: Vec3::X * mapping.step.x,
            down: Vec3::Y * mapping.step.y,
            out: Vec3::Z,
            keeps_height: true,
        }
    }
}

impl Placement {
    /// Diamonds of `tile_size`, with tile 0,0 at the top and x running down to the right. Z grows
    /// toward the bottom, so that what is in front is drawn over what is behind.
    pub fn isometric(origin: Vec3, tile_size: Vec2) -> Self {
        let half = tile_size / 2.0;
        Self {
            origin,
            across: Vec3::new(half.x, -half.y, ISOMETRIC_DEPTH),
            down: Vec3::new(-half.x, -half.y, ISOMETRIC_DEPTH),
            out: Vec3::Z,
            keeps_height: false,
        }
    }

    /// The ground of a 3D world, with the tiles' y along Z. A walker keeps its own Y.
    pub fn ground(origin: Vec3, tile_side: f32) -> Self {
        Self {
            origin,
            across: Vec3::X * tile_side,
            down: Vec3::Z * tile_side,
            out: Vec3::Y,
            keeps_height: true,
        }
    }

    /// The world position of a tile's centre, or of a walker's position.
    #[inline]
    pub fn to_world(&self, position: impl Into<Vec2>) -> Vec3 {
        let position = position.into();
        self.origin + self.across * position.x + self.down * position.y
    }

    /// The tile that a world position is over. It may be off the map.
    pub fn tile_at(&self, world: Vec3) -> Tile {
        let axes = Mat3::from_cols(self.across, self.down, self.out);
        let position = axes.inverse() * (world - self.origin);
        TileMapping::default().tile_at(position.xy())
    }

    /// The tile where a ray, such as the one under the mouse, meets the map's plane.
    pub fn tile_hit_by(&self, ray: Ray3d) -> Option<Tile> {
        let plane = InfinitePlane3d {
            normal: Dir3::new(self.across.cross(self.down)).ok()?,
        };
        let distance = ray.intersect_plane(self.origin, plane)?;
        Some(self.tile_at(ray.get_point(distance)))
    }

    /// Moves `translation` to `position` on the map.
    #[inline]
    pub(super) fn place(&self, position: Vec2, translation: &mut Vec3) {
        let on_map = self.to_world(position);
        let kept_axis = self.out.cmpne(Vec3::ZERO) & BVec3::splat(self.keeps_height);
        *translation = Vec3::select(kept_axis, *translation, on_map);
    }
}
