//! Weighing one distance field against a search for each walker.
//!
//! It goes by counts and not by the clock, so that a game repeats.

use std::ops::Mul;

use crate::grid::{Grid, Tile};

/// A search takes about this long over one node, in the time that a field takes over one tile.
const TILES_PER_NODE: usize = 12;

/// An amount of work, in tiles of a field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Effort(usize);

impl Effort {
    /// Setting a search up, and sending its whole route back.
    pub(super) const LEAST_SEARCH: Self = Self(1024);

    pub(super) fn of_search(expanded: usize, tiles_listed: usize) -> Self {
        Self(Self::LEAST_SEARCH.0 + expanded * TILES_PER_NODE + tiles_listed)
    }

    /// A field spreads in a rough circle until it has reached the farthest start.
    pub(super) fn of_field(grid: &Grid, goal: Tile, starts: impl Iterator<Item = Tile>) -> Self {
        let farthest = starts.map(|start| start.distance_squared(goal)).max();
        let circle = farthest.unwrap_or(0).saturating_mul(3);
        Self(circle.min(grid.size().area() as u64) as usize)
    }
}

impl Mul<usize> for Effort {
    type Output = Self;

    fn mul(self, count: usize) -> Self {
        Self(self.0.saturating_mul(count))
    }
}
