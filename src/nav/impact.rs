//! Telling which routes an edit could have changed.

use bevy::platform::collections::HashSet;

use super::route::Route;
use crate::grid::{Cell, Cost, Direction, Edit, Grid, Moves, Tile};
use crate::search::Heuristic;

/// What some edits have done to a grid.
#[derive(Default)]
pub(super) struct Impact {
    /// A route through none of these costs what it did.
    spoiled: HashSet<Tile>,
    /// The tiles that are cheaper than they were.
    eased: Vec<Tile>,
}

impl Impact {
    pub(super) fn of(edits: &[Edit], grid: &Grid) -> Self {
        let mut impact = Self::default();
        for &Edit {
            tile,
            before,
            after,
        } in edits
        {
            let (is_dearer, is_cheaper) = match (before, after) {
                (Cell::Ground(before), Cell::Ground(after)) => (after > before, after < before),
                (Cell::Wall, _) => (false, true),
                (_, Cell::Wall) => (true, false),
                // A door is dearer to some, and cheaper to others.
                _ => (true, true),
            };
            if is_cheaper {
                impact.eased.push(tile);
            }
            if is_dearer {
                impact.spoil(tile, grid);
            }
        }
        impact
    }

    fn spoil(&mut self, tile: Tile, grid: &Grid) {
        self.spoiled.insert(tile);
        // A diagonal step past it begins on one of these.
        if grid.moves() == Moves::Eight {
            let beside = Direction::STRAIGHT.map(|side| grid.neighbour(tile, side));
            self.spoiled.extend(beside);
        }
    }

    pub(super) fn eases_anything(&self) -> bool {
        !self.eased.is_empty()
    }

    /// Whether the rest of `route`, which goes on from `start`, may have become dearer.
    pub(super) fn may_spoil(&self, start: Tile, route: &Route) -> bool {
        if self.spoiled.is_empty() {
            return false;
        }
        let mut tiles = route.waypoints().chain([start]);
        // There is no telling where the part that it does not hold goes.
        route.summary.is_partial() || tiles.any(|tile| self.spoiled.contains(&tile))
    }

    /// Whether there may now be a way along the grid from `start` to `goal` for less than `cost`.
    pub(super) fn may_beat(&self, grid: &Grid, start: Tile, goal: Tile, cost: Cost) -> bool {
        // With either of these, a tile that looks far out of the way may not be.
        if grid.wraps() || grid.has_portals() {
            return self.eases_anything();
        }
        // A new way goes through an eased tile, or diagonally past one, which is a little shorter.
        let cut_corner = match grid.moves() {
            Moves::Four => Cost::ZERO,
            Moves::Eight => Cost::steps(2),
        };
        let least = Heuristic::tightest(grid.moves());
        self.eased.iter().any(|&tile| {
            let through = least.between(grid, start, tile) + least.between(grid, tile, goal);
            through < cost + cut_corner
        })
    }
}
