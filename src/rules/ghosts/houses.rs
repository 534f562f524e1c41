//! Finding the ghost houses of a level that anyone might have drawn.
//!
//! A house is a region that the hero could reach only through a door.

use std::collections::{HashMap, HashSet, VecDeque};

use crate::grid::{Doors, Grid, Region, Tile};
use crate::level::{Level, Square};

/// For each house, the tile of the hero's region that its ghosts come out onto.
pub(super) struct Houses<'a> {
    grid: &'a Grid,
    doorsteps: HashMap<Region, Tile>,
}

impl<'a> Houses<'a> {
    /// Spreads inward from every door that the hero can stand at, remembering where it came in.
    pub(super) fn survey(level: &Level, grid: &'a Grid, hero: Tile) -> Self {
        let (regions, open) = (grid.regions(), grid.with_doors(Doors::Open));
        let beside = |tile: Tile| {
            let straight = open.exits(tile).filter(|exit| !exit.is_diagonal());
            straight.map(move |exit| grid.size().wrap(tile.shifted(exit, 1)))
        };
        let is_outside = |tile: Tile| regions.connected(tile, hero);

        let mut queue: VecDeque<(Tile, Tile)> = level
            .tiles_where(|square| square == Square::Door)
            .filter_map(|door| Some((door, beside(door).find(|&tile| is_outside(tile))?)))
            .collect();
        let mut seen: HashSet<Tile> = queue.iter().map(|&(door, _)| door).collect();
        let mut doorsteps = HashMap::new();
        while let Some((door, doorstep)) = queue.pop_front() {
            for tile in beside(door).filter(|&tile| !is_outside(tile)) {
                // A whole room is crossed in one go, since only its further doors matter.
                let onward: Vec<Tile> = match regions.at(tile) {
                    None => vec![tile],
                    Some(room) if doorsteps.contains_key(&room) => continue,
                    Some(room) => {
                        doorsteps.insert(room, doorstep);
                        regions
                            .tiles(room)
                            .flat_map(beside)
                            .filter(|&t| !grid.is_open(t))
                            .collect()
                    }
                };
                queue.extend(
                    onward
                        .into_iter()
                        .filter(|&d| seen.insert(d))
                        .map(|d| (d, doorstep)),
                );
            }
        }
        Self { grid, doorsteps }
    }

    /// Where a ghost on `tile` comes out, if that tile is in a house.
    pub(super) fn doorstep(&self, tile: Tile) -> Option<Tile> {
        self.doorsteps.get(&self.grid.regions().at(tile)?).copied()
    }
}
