//! Weighing one distance field against a search for each walker.
//!
//! It goes by counts and not by the clock, so that a game repeats. Work is in tiles of a field.

use crate::grid::{Grid, Tile};

/// Setting a search up, and sending its whole route back.
const TILES_PER_SEARCH: usize = 1024;
const TILES_PER_NODE: usize = 12;
/// A new field first clears the whole map, this many times as fast as it spreads.
const TILES_CLEARED_AT_ONCE: usize = 32;

/// How many nodes a search from each of `starts` may expand, before a field would be less work.
pub(super) fn break_even(
    grid: &Grid,
    goal: Tile,
    starts: impl ExactSizeIterator<Item = Tile>,
) -> usize {
    let searches = starts.len().max(1);
    let farthest = starts.map(|start| start.distance_squared(goal)).max();
    // A field spreads in a rough circle until it has reached the farthest start.
    let circle = farthest.unwrap_or(0).saturating_mul(3);
    let area = grid.size().area();
    let field = area / TILES_CLEARED_AT_ONCE + circle.min(area as u64) as usize;
    (field / searches).saturating_sub(TILES_PER_SEARCH) / TILES_PER_NODE
}
