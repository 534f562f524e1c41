//! Finding the ghost houses of a level that anyone might have drawn.
//!
//! A house is a region that the hero could reach only through a door.

use std::collections::VecDeque;

use crate::grid::{BitSet, Doors, Grid, Region, Tile};
use crate::level::Square;
use crate::rules::board::Board;

/// For each house, the tile of the hero's region that its ghosts come out onto.
pub(super) struct Houses<'a> {
    grid: &'a Grid,
    /// By [`Region::number`].
    doorsteps: Vec<Option<Tile>>,
}

/// A door, and the tile of the hero's region that it leads out to in the end.
#[derive(Clone, Copy)]
struct WayOut {
    door: Tile,
    doorstep: Tile,
}

/// The spread inward from the hero's region. It looks at each tile a fixed number of times.
struct Survey<'a> {
    grid: &'a Grid,
    with_doors_open: &'a Grid,
    /// The hero's region, the rooms that have been crossed and the doors that have been queued.
    seen: BitSet,
    queue: VecDeque<WayOut>,
}

impl<'a> Houses<'a> {
    /// Spreads inward from every door that the hero can stand at, remembering where it came in.
    pub(super) fn survey(board: &Board, grid: &'a Grid) -> Self {
        let mut houses = Self {
            grid,
            doorsteps: Vec::new(),
        };
        let is_door = |square| square == Square::Door;
        let mut doors = board.level().tiles_where(is_door).peekable();
        let Some(outside) = doors.peek().and_then(|_| grid.regions().at(board.start)) else {
            return houses;
        };
        let with_doors_open = &grid.with_doors(Doors::Open);
        let mut survey = Survey {
            grid,
            with_doors_open,
            seen: BitSet::new(grid.size().area()),
            queue: VecDeque::new(),
        };
        for tile in grid.regions().tiles(outside) {
            survey.see(tile);
        }
        for door in doors {
            let is_outside = |&tile: &Tile| grid.is_open(tile) && survey.has_seen(tile);
            if let Some(doorstep) = beside(with_doors_open, door).find(is_outside) {
                survey.queue_door(door, doorstep);
            }
        }
        while let Some(WayOut { door, doorstep }) = survey.queue.pop_front() {
            for tile in beside(with_doors_open, door) {
                if let Some(room) = survey.enter(tile, doorstep) {
                    houses.add(room, doorstep);
                }
            }
        }
        houses
    }

    fn add(&mut self, room: Region, doorstep: Tile) {
        if self.doorsteps.len() <= room.number() {
            self.doorsteps.resize(room.number() + 1, None);
        }
        self.doorsteps[room.number()] = Some(doorstep);
    }

    /// Where a ghost on `tile` comes out, if that tile is in a house.
    pub(super) fn doorstep(&self, tile: Tile) -> Option<Tile> {
        *self.doorsteps.get(self.grid.regions().at(tile)?.number())?
    }
}

impl Survey<'_> {
    /// Goes through a door onto `tile`, and gives the room that is there if it is new.
    fn enter(&mut self, tile: Tile, doorstep: Tile) -> Option<Region> {
        if self.has_seen(tile) {
            return None;
        }
        let grid = self.grid;
        if !grid.is_open(tile) {
            self.queue_door(tile, doorstep);
            return None;
        }
        // A whole room is crossed in one go, since only its other doors matter.
        let room = grid.regions().at(tile)?;
        for inside in grid.regions().tiles(room) {
            self.see(inside);
            for door in beside(self.with_doors_open, inside).filter(|&next| !grid.is_open(next)) {
                self.queue_door(door, doorstep);
            }
        }
        Some(room)
    }

    fn queue_door(&mut self, door: Tile, doorstep: Tile) {
        if !self.has_seen(door) {
            self.see(door);
            self.queue.push_back(WayOut { door, doorstep });
        }
    }

    fn see(&mut self, tile: Tile) {
        self.seen.insert(self.grid.size().index(tile));
    }

    fn has_seen(&self, tile: Tile) -> bool {
        self.seen.contains(self.grid.size().index(tile))
    }
}

/// The tiles that are one straight step from `tile`.
fn beside(grid: &Grid, tile: Tile) -> impl Iterator<Item = Tile> {
    let straight = grid.exits(tile).filter(|exit| !exit.is_diagonal());
    straight.map(move |exit| grid.neighbour(tile, exit))
}
