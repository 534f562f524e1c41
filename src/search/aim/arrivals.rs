//! The tiles by which a route can come within a distance of a point.

use std::ops::RangeInclusive;

use super::kinds::distance_squared;
use crate::grid::{Grid, Tile};

/// The tiles within `distance` of `centre` that a walker from farther off could reach first.
/// A cheapest route stops at one of them, and they are far fewer than those of the whole disc.
pub(super) fn ways_into_disc(grid: &Grid, centre: Tile, distance: u32) -> Vec<Tile> {
    let size = grid.size();
    let centre = if grid.wraps() {
        size.wrap(centre)
    } else {
        centre
    };
    let radius_squared = u64::from(distance).pow(2);
    let half_width =
        |rise: u64| Some(radius_squared.checked_sub(rise.checked_pow(2)?)?.isqrt() as i64);
    let middle = i64::from(centre.x);
    let mut tiles = Vec::new();
    for y in 0..size.height() {
        let rise_squared = distance_squared(grid, Tile::new(centre.x, y), centre);
        if rise_squared > radius_squared {
            continue;
        }
        // A tile is on the rim if its neighbour one column and one row farther out is outside.
        let rise = rise_squared.isqrt();
        let outer = half_width(rise).unwrap_or(0);
        let inner = half_width(rise + 1).unwrap_or(0);
        let left = columns(grid, middle - outer..=middle - inner);
        let right = columns(grid, middle + inner.max(1)..=middle + outer);
        tiles.extend(left.chain(right).map(|x| size.wrap(Tile::new(x, y))));
    }
    let is_inside = |&tile: &Tile| distance_squared(grid, tile, centre) <= radius_squared;
    tiles.extend(grid.portals().flatten().filter(is_inside));
    tiles
}

/// Those of `range` that are on the map, or that lie within one lap of it if it wraps.
fn columns(grid: &Grid, range: RangeInclusive<i64>) -> impl Iterator<Item = i32> {
    let width = i64::from(grid.size().width());
    let lap = if grid.wraps() { width } else { 0 };
    let first = (*range.start()).max(-lap);
    let last = (*range.end()).min(width - 1 + lap);
    (first..=last).map(|x| x as i32)
}
