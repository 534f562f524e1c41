//! Walking a straight line at any angle, while still going from tile to tile.
//!
//! The walker steps through every tile that the line crosses, but makes for the point of the line
//! that is nearest to each tile's centre. So all that holds of steps holds here too.

use bevy::prelude::*;

use crate::grid::{Cost, Direction, Grid, Tile};
use crate::search::{is_line, tiles_on_line};

const UNITS_PER_TILE: f32 = 16384.0;

/// How far from a tile's centre a walker passes.
#[derive(Reflect, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Offset {
    x: i16,
    y: i16,
}

impl Offset {
    pub(super) const NONE: Self = Self { x: 0, y: 0 };

    fn onto_line(tile: Tile, from: Tile, to: Tile) -> Self {
        let along = Vec2::from(to) - Vec2::from(from);
        let to_tile = Vec2::from(tile) - Vec2::from(from);
        let units = (-to_tile.reject_from(along) * UNITS_PER_TILE).round();
        Self {
            x: units.x as i16,
            y: units.y as i16,
        }
    }

    #[inline]
    pub(super) fn in_tiles(self) -> Vec2 {
        Vec2::new(self.x.into(), self.y.into()) / UNITS_PER_TILE
    }
}

/// A step between the centres of two tiles costs `whole`. Gives its cost between these two points.
#[inline]
pub(super) fn step_cost(whole: Cost, heading: Direction, from: Offset, to: Offset) -> Cost {
    if from == to {
        return whole;
    }
    let between_centres = Vec2::from(heading);
    let walked = between_centres + to.in_tiles() - from.in_tiles();
    let share = walked.length() / between_centres.length();
    // A step of no length would be no step.
    Cost(((whole.0 as f32 * share).round() as u64).max(1))
}

/// Every tile of an any-angle route, each with its offset.
pub(super) fn steps_along(grid: &Grid, turns: &[Tile]) -> (Vec<Tile>, Vec<Offset>) {
    let mut tiles = Vec::from_iter(turns.first().copied());
    let mut offsets = vec![Offset::NONE; tiles.len()];
    for &[from, to] in turns.array_windows() {
        if grid.cost_between(from, to).is_some() || !is_line(grid, from, to) {
            tiles.push(to);
            offsets.push(Offset::NONE);
            continue;
        }
        for tile in tiles_on_line(from, to).skip(1) {
            tiles.push(tile);
            offsets.push(Offset::onto_line(tile, from, to));
        }
    }
    (tiles, offsets)
}
