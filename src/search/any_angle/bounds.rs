//! What is known of a route's cost before it is found.

use super::legs::length;
use crate::grid::{Cost, Grid, Tile};
use crate::search::{Estimate, Heuristic};

/// The least that can remain from any tile, and the most that the whole route need cost.
#[derive(Debug)]
pub(super) struct Bounds {
    estimate: Estimate,
    most: Cost,
}

impl Bounds {
    /// `known` is the cost of some route to `goal`.
    pub(super) fn new(grid: &Grid, goal: Tile, known: Cost) -> Self {
        Self {
            estimate: Estimate::new(grid, Heuristic::Euclidean, goal),
            // The spare step is for rounding, which must never rule out the route that is known.
            most: known + Cost::STRAIGHT,
        }
    }

    /// f, for a route that has cost this much by `tile`. There is none if it is too high to matter.
    #[inline]
    pub(super) fn rank(&self, grid: &Grid, tile: Tile, cost: Cost) -> Option<Cost> {
        // Where there are no short cuts the two agree, and the length is quicker to work out.
        let estimate = if grid.wraps() || grid.has_portals() {
            self.estimate.from(grid, tile)
        } else {
            length(tile, self.estimate.goal())
        };
        Some(cost + estimate).filter(|&rank| rank <= self.most)
    }

    /// How many tiles long the next line can be, after this much has been spent.
    #[inline]
    pub(super) fn range(&self, cost: Cost) -> i32 {
        let tiles = self.most.0.saturating_sub(cost.0) / Cost::STRAIGHT.0;
        i32::try_from(tiles).unwrap_or(i32::MAX)
    }
}
