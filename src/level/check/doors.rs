//! Doors that join nothing.

use std::collections::VecDeque;

use crate::grid::{BitSet, Cell, Direction, Grid, Tile};
use crate::level::{Diagnostic, Level, Square};

/// A door, with any others that touch it, should stand between two different regions.
pub(super) fn to_nowhere(level: &Level, grid: &Grid) -> impl Iterator<Item = Diagnostic> {
    let mut seen = BitSet::new(level.size().area());
    let doors = level.tiles_where(|square| square == Square::Door);
    doors.filter_map(move |door| {
        if seen.contains(grid.size().index(door)) || joins_two_regions(grid, door, &mut seen) {
            return None;
        }
        let remedy = "a door belongs in the wall of a closed room that holds ghosts";
        Some(Diagnostic::note(format!("the door at {door} leads nowhere"), remedy).on(door))
    })
}

/// It adds `door`, and every door that is joined to it, to those `seen`.
fn joins_two_regions(grid: &Grid, door: Tile, seen: &mut BitSet) -> bool {
    let size = grid.size();
    let mut first_region = None;
    let mut has_second_region = false;
    // A queue stays as short as the edge of a patch of doors, where a stack would hold all of it.
    let mut unvisited = VecDeque::from([door]);
    seen.insert(size.index(door));
    while let Some(tile) = unvisited.pop_front() {
        for direction in Direction::STRAIGHT {
            let next = grid.neighbour(tile, direction);
            if let Some(region) = grid.regions().at(next) {
                let first = *first_region.get_or_insert(region);
                has_second_region |= region != first;
            } else if grid.cell(next) == Cell::Door && !seen.contains(size.index(next)) {
                seen.insert(size.index(next));
                unvisited.push_back(next);
            }
        }
    }
    has_second_region
}
