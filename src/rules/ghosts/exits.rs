//! Choosing a way out of a tile with no search, as the arcade's ghosts do.

use crate::grid::Direction::{self, *};
use crate::grid::{Grid, Tile};

/// Among exits that look equally good, the first of these wins.
const TIE_ORDER: [Direction; 8] = [Up, Left, Down, Right, UpLeft, DownLeft, DownRight, UpRight];
const CLOCKWISE: [Direction; 8] = [Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft];

/// The exit from `tile` that is closest to `target` in a straight line, walls ignored. A ghost
/// that arrived by `heading` goes back only from a dead end.
pub fn choose_exit(
    grid: &Grid,
    tile: Tile,
    heading: Option<Direction>,
    target: Tile,
) -> Option<Direction> {
    let exits = grid.exits(tile).avoiding(heading.map(Direction::opposite));
    TIE_ORDER
        .into_iter()
        .filter(|&exit| exits.contains(exit))
        .min_by_key(|&exit| tile.shifted(exit, 1).distance_squared(target))
}

/// The exit that a frightened ghost takes: `drawn` if it is allowed, or else the next clockwise.
pub fn frightened_exit(
    grid: &Grid,
    tile: Tile,
    heading: Option<Direction>,
    drawn: Direction,
) -> Option<Direction> {
    let exits = grid.exits(tile).avoiding(heading.map(Direction::opposite));
    let from_drawn = CLOCKWISE
        .into_iter()
        .cycle()
        .skip_while(|&exit| exit != drawn);
    from_drawn
        .take(CLOCKWISE.len())
        .find(|&exit| exits.contains(exit))
}
