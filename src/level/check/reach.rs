//! What the hero cannot get to, and ghosts that cannot get to the hero.

use crate::grid::{Doors, Grid, Tile};
use crate::level::{Diagnostic, Level, Square};

const OPEN_A_WAY: &str = "open a way to it, or remove it; a door is a wall to the hero";

pub(super) fn goal(level: &Level, grid: &Grid, hero: Tile) -> Option<Diagnostic> {
    let goal = level
        .goal()
        .filter(|&goal| !grid.regions().connected(hero, goal))?;
    Some(
        Diagnostic::fault(
            format!("the hero cannot reach the goal at {goal}"),
            OPEN_A_WAY,
        )
        .on(goal),
    )
}

/// One fault for each sealed region, since one gap in a wall mends it.
pub(super) fn food(level: &Level, grid: &Grid, hero: Tile) -> impl Iterator<Item = Diagnostic> {
    by_region(level, grid, hero, Square::is_food).map(|Stranded { first, others }| {
        let more = if others > 0 {
            format!(", or {others} more beside it")
        } else {
            String::new()
        };
        Diagnostic::fault(
            format!(
                "the hero cannot reach the {} at {first}{more}",
                level.at(first)
            ),
            OPEN_A_WAY,
        )
        .on(first)
    })
}

pub(super) fn sealed_ghosts(
    level: &Level,
    grid: &Grid,
    hero: Tile,
) -> impl Iterator<Item = Diagnostic> + use<> {
    by_region(level, &grid.with_doors(Doors::Open), hero, Square::is_ghost).map(
        |Stranded { first, others }| {
            let more = if others > 0 {
                format!(", with {others} more")
            } else {
                String::new()
            };
            Diagnostic::note(
                format!("the ghost at {first} is sealed off from the hero{more}"),
                "give it a way out, or a door, =",
            )
            .on(first)
        },
    )
}

struct Stranded {
    first: Tile,
    others: usize,
}

/// The wanted squares of each region but the hero's.
fn by_region(
    level: &Level,
    grid: &Grid,
    hero: Tile,
    wanted: fn(Square) -> bool,
) -> impl Iterator<Item = Stranded> + use<> {
    let regions = grid.regions();
    let (home, mut found) = (regions.at(hero), Vec::new());
    for region in regions.all().filter(|&region| Some(region) != home) {
        let mut tiles = regions.tiles(region).filter(|&tile| wanted(level.at(tile)));
        found.extend(tiles.next().map(|first| Stranded {
            first,
            others: tiles.count(),
        }));
    }
    found.into_iter()
}
