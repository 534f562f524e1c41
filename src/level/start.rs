//! Where the hero starts on a level that does not say.

use std::collections::HashMap;

use super::{Level, Square};
use crate::grid::{Region, Tile};

/// A start this far from every ghost, squared, is as good as any farther one.
const SAFE_DISTANCE_SQUARED: u64 = 64;
/// How many tiles are weighed against how many ghosts, which bounds the time on a huge level.
const SAMPLE: usize = 1000;

/// A tile in the region with the most to do, clear of the ghosts and otherwise near the middle.
pub(super) fn choose(level: &Level) -> Tile {
    let grid = level.grid();
    let regions = grid.regions();
    let mut rewards = HashMap::<Region, usize>::new();
    for tile in level.tiles_where(|square| square.is_food() || square == Square::Goal) {
        *rewards
            .entry(regions.at(tile).expect("food lies on open ground"))
            .or_default() += 1;
    }
    let merit = |region| (rewards.get(&region).copied(), regions.tiles(region).count());
    let Some(region) = regions
        .all()
        .min_by_key(|&region| std::cmp::Reverse(merit(region)))
    else {
        return Tile::default();
    };

    let ghosts: Vec<Tile> = level.tiles_where(Square::is_ghost).take(SAMPLE).collect();
    let middle = Tile::new(level.size().width() / 2, level.size().height() / 2);
    let drawbacks = |&tile: &Tile| {
        let clearance = ghosts
            .iter()
            .map(|ghost| ghost.distance_squared(tile))
            .min();
        let is_taken = level.at(tile) == Square::Goal || level.at(tile).is_ghost();
        let danger = SAFE_DISTANCE_SQUARED.saturating_sub(clearance.unwrap_or(u64::MAX));
        (is_taken, danger, tile.distance_squared(middle))
    };
    let stride = regions.tiles(region).count().div_ceil(SAMPLE);
    regions
        .tiles(region)
        .step_by(stride)
        .min_by_key(drawbacks)
        .unwrap_or_default()
}
