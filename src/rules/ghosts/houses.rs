//! Finding the ghost houses of a level that anyone might have drawn.
//!
//! A house is a region that the hero could reach only through a door.

use std::collections::VecDeque;
use std::num::NonZeroU32;

use crate::grid::{BitSet, Doors, Grid, Tile};
use crate::level::Square;
use crate::rules::board::Board;

/// For each house, the tile of the hero's region that its ghosts come out onto.
pub(super) struct Houses<'a> {
    grid: &'a Grid,
    /// For each tile, its doorstep's index plus one. A table of nothing but `None` is then all
    /// zeroes, which the system hands out without touching.
    doorsteps: Vec<Option<NonZeroU32>>,
}

impl<'a> Houses<'a> {
    /// Spreads inward from every door that the hero can stand at, remembering where it came in.
    /// It visits each tile once.
    pub(super) fn survey(board: &Board, grid: &'a Grid) -> Self {
        let size = grid.size();
        let mut houses = Self {
            grid,
            doorsteps: vec![None; size.area()],
        };
        let is_door = |square| square == Square::Door;
        let mut doors = board.level().tiles_where(is_door).peekable();
        if doors.peek().is_none() {
            return houses;
        }
        let with_doors_open = grid.with_doors(Doors::Open);
        let outside = region_round(grid, board.start);

        let mut queue = VecDeque::new();
        for door in doors.map(|door| size.index(door)) {
            let mut around = beside(&with_doors_open, door);
            if let Some(doorstep) = around.find(|&tile| outside.contains(tile)) {
                houses.doorsteps[door] = NonZeroU32::new(doorstep as u32 + 1);
                queue.push_back(door);
            }
        }
        while let Some(tile) = queue.pop_front() {
            for next in beside(&with_doors_open, tile).chain(grid.twin_at(tile)) {
                if outside.contains(next) || houses.doorsteps[next].is_some() {
                    continue;
                }
                houses.doorsteps[next] = houses.doorsteps[tile];
                // A whole room is crossed before the next door, so that it has one doorstep.
                if grid.entry_costs()[next] == 0 {
                    queue.push_back(next);
                } else {
                    queue.push_front(next);
                }
            }
        }
        houses
    }

    /// Where a ghost on `tile` comes out, if that tile is in a house.
    pub(super) fn doorstep(&self, tile: Tile) -> Option<Tile> {
        if !self.grid.is_open(tile) {
            return None;
        }
        let size = self.grid.size();
        let doorstep = self.doorsteps[size.index(tile)]?;
        Some(size.tile(doorstep.get() as usize - 1))
    }
}

/// The indices of the tiles that are in one region with `start`.
fn region_round(grid: &Grid, start: Tile) -> BitSet {
    let mut members = BitSet::new(grid.size().area());
    if let Some(region) = grid.regions().at(start) {
        for tile in grid.regions().tiles(region) {
            members.insert(grid.size().index(tile));
        }
    }
    members
}

/// The tiles that are one straight step from the tile at `index`.
fn beside(grid: &Grid, index: usize) -> impl Iterator<Item = usize> {
    let straight = grid.exits_at(index).filter(|exit| !exit.is_diagonal());
    straight.map(move |exit| grid.index_after(index, exit))
}
