//! What the hero cannot get to, and ghosts that cannot get to the hero.

use crate::grid::{Grid, Tile};
use crate::level::{Diagnostic, Level, Square};

const OPEN_A_WAY: &str = "open a way to it, or remove it; a door is a wall to the hero";

pub(super) fn goal(level: &Level, grid: &Grid, hero: Tile) -> Option<Diagnostic> {
    let goal = level.goal()?;
    if grid.regions().connected(hero, goal) {
        return None;
    }
    let problem = format!("the hero cannot reach the goal at {goal}");
    Some(Diagnostic::fault(problem, OPEN_A_WAY).on(goal))
}

/// One fault for each sealed region, since one gap in a wall mends it.
pub(super) fn food(level: &Level, grid: &Grid, hero: Tile) -> impl Iterator<Item = Diagnostic> {
    stranded(level, grid, hero, Square::is_food).map(|Stranded { first, others }| {
        let mut problem = format!("the hero cannot reach the {} at {first}", level.at(first));
        if others > 0 {
            problem += &format!(", or {others} more beside it");
        }
        Diagnostic::fault(problem, OPEN_A_WAY).on(first)
    })
}

/// `grid` has its doors open, as a ghost finds them.
pub(super) fn sealed_ghosts(
    level: &Level,
    grid: &Grid,
    hero: Tile,
) -> impl Iterator<Item = Diagnostic> {
    stranded(level, grid, hero, Square::is_ghost).map(|Stranded { first, others }| {
        let mut problem = format!("the ghost at {first} is sealed off from the hero");
        if others > 0 {
            problem += &format!(", with {others} more");
        }
        Diagnostic::note(problem, "give it a way out, or a door, =").on(first)
    })
}

/// The squares of one kind in one region that the hero is not in.
struct Stranded {
    first: Tile,
    others: usize,
}

fn stranded(
    level: &Level,
    grid: &Grid,
    hero: Tile,
    wanted: fn(Square) -> bool,
) -> impl Iterator<Item = Stranded> {
    let regions = grid.regions();
    let home = regions.at(hero);
    let elsewhere = regions.all().filter(move |&region| Some(region) != home);
    elsewhere.filter_map(move |region| {
        let mut tiles = regions.tiles(region).filter(|&tile| wanted(level.at(tile)));
        let first = tiles.next()?;
        Some(Stranded {
            first,
            others: tiles.count(),
        })
    })
}
