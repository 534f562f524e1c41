//! Doors that join nothing.

use crate::grid::{Doors, Grid, Moves, Region};
use crate::level::{Diagnostic, Level, Square};

/// A door, with any others that touch it, should stand between two different regions.
pub(super) fn to_nowhere(level: &Level, grid: &Grid) -> impl Iterator<Item = Diagnostic> {
    let open = grid.with_doors(Doors::Open).with_moves(Moves::Four);
    let mut is_seen = vec![false; level.size().area()];
    level
        .tiles_where(|square| square == Square::Door)
        .filter_map(move |door| {
            let mut is_new =
                |tile| !std::mem::replace(&mut is_seen[level.size().index(tile)], true);
            let mut unvisited = is_new(door).then(|| vec![door])?;
            let (mut side, mut joins_two) = (None::<Region>, false);
            while let Some(tile) = unvisited.pop() {
                for next in open.exits(tile).filter_map(|exit| open.step(tile, exit)) {
                    match grid.regions().at(next) {
                        Some(region) => joins_two |= *side.get_or_insert(region) != region,
                        None => unvisited.extend(is_new(next).then_some(next)),
                    }
                }
            }
            let remedy = "a door belongs in the wall of a closed room that holds ghosts";
            (!joins_two).then(|| {
                Diagnostic::note(format!("the door at {door} leads nowhere"), remedy).on(door)
            })
        })
}
