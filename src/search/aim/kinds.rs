//! What a walker may ask for, other than one tile.

use crate::grid::{Grid, Tile};

/// Where a route may end. [`AimedSearch`](crate::search::AimedSearch) finds the cheapest one.
///
/// Distances are straight lines between centres, whatever lies between, and are measured through
/// the edge of a map that wraps if that is shorter. Their `tile` may be a wall, or off the map.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Aim {
    /// Any of these tiles.
    AnyOf(Vec<Tile>),
    /// Any tile that is at most `distance` from `tile`.
    Near {
        /// What to go near.
        tile: Tile,
        /// In tiles.
        distance: u32,
    },
    /// Any tile that is at least `distance` from `tile`. If none can be reached, the route goes to
    /// the farthest that can, and ends in [`Ending::Nearest`](crate::search::Ending::Nearest).
    ///
    /// Safety comes before cost. The route enters `tile` only if every other route does. It enters
    /// as few as it can of the eight tiles round that one, and is the cheapest that does so.
    AwayFrom {
        /// What to flee.
        tile: Tile,
        /// In tiles.
        distance: u32,
    },
}

impl Aim {
    /// Whether a walker on `tile` has arrived.
    pub fn is_met_at(&self, grid: &Grid, tile: Tile) -> bool {
        match *self {
            Self::AnyOf(ref goals) => goals.contains(&tile),
            Self::Near {
                tile: centre,
                distance,
            } => distance_squared(grid, tile, centre) <= u64::from(distance).pow(2),
            Self::AwayFrom {
                tile: threat,
                distance,
            } => distance_squared(grid, tile, threat) >= u64::from(distance).pow(2),
        }
    }
}

/// [`Tile::distance_squared`], through the edges where that is shorter.
#[inline]
pub(super) fn distance_squared(grid: &Grid, a: Tile, b: Tile) -> u64 {
    if !grid.wraps() {
        return a.distance_squared(b);
    }
    let size = grid.size();
    let a = size.wrap(a);
    let b = size.wrap(b);
    let square_of_gap = |apart: i32, side: i32| apart.min(side - apart).pow(2) as u64;
    square_of_gap((a.x - b.x).abs(), size.width()) + square_of_gap((a.y - b.y).abs(), size.height())
}
