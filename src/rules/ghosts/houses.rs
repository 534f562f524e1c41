//! Finding the ghost houses of a level that anyone might have drawn.
//!
//! A house is a region that the hero could reach only through a door.

use std::collections::{HashMap, HashSet, VecDeque};

use crate::grid::{Doors, Grid, Region, Tile};
use crate::level::Square;
use crate::rules::board::Board;

/// For each house, the tile of the hero's region that its ghosts come out onto.
pub(super) struct Houses<'a> {
    grid: &'a Grid,
    doorsteps: HashMap<Region, Tile>,
}

/// A door, and the tile of the hero's region that it leads out to in the end.
#[derive(Clone, Copy)]
struct WayOut {
    door: Tile,
    doorstep: Tile,
}

impl<'a> Houses<'a> {
    /// Spreads inward from every door that the hero can stand at, remembering where it came in.
    pub(super) fn survey(board: &Board, grid: &'a Grid) -> Self {
        let regions = grid.regions();
        let with_doors_open = grid.with_doors(Doors::Open);
        let beside = |tile: Tile| {
            let exits = with_doors_open.exits(tile);
            let straight = exits.filter(|exit| !exit.is_diagonal());
            straight.map(move |exit| grid.size().wrap(tile.shifted(exit, 1)))
        };
        let is_outside = |tile: Tile| regions.connected(tile, board.start);

        let mut queue = VecDeque::new();
        let mut seen_doors = HashSet::new();
        for door in board.level().tiles_where(|square| square == Square::Door) {
            if let Some(doorstep) = beside(door).find(|&tile| is_outside(tile)) {
                seen_doors.insert(door);
                queue.push_back(WayOut { door, doorstep });
            }
        }

        let mut doorsteps = HashMap::new();
        while let Some(WayOut { door, doorstep }) = queue.pop_front() {
            for tile in beside(door).filter(|&tile| !is_outside(tile)) {
                let further_doors: Vec<Tile> = match regions.at(tile) {
                    // Only a door is in no region.
                    None => vec![tile],
                    Some(room) if doorsteps.contains_key(&room) => continue,
                    // A whole room is crossed in one go, since only its other doors matter.
                    Some(room) => {
                        doorsteps.insert(room, doorstep);
                        let around = regions.tiles(room).flat_map(beside);
                        around.filter(|&tile| !grid.is_open(tile)).collect()
                    }
                };
                for door in further_doors {
                    let is_new = seen_doors.insert(door);
                    if is_new {
                        queue.push_back(WayOut { door, doorstep });
                    }
                }
            }
        }
        Self { grid, doorsteps }
    }

    /// Where a ghost on `tile` comes out, if that tile is in a house.
    pub(super) fn doorstep(&self, tile: Tile) -> Option<Tile> {
        self.doorsteps.get(&self.grid.regions().at(tile)?).copied()
    }
}
