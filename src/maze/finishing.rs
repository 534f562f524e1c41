//! What is done to a maze once it has been carved.

use super::Canvas;
use crate::grid::{Direction, Tile};
use crate::level::Square;

/// Opens about this percentage of the thin walls.
pub(super) fn add_loops(canvas: &mut Canvas, percentage: u8) {
    if percentage == 0 {
        return;
    }
    for tile in canvas.level.size().tiles() {
        // The posts between four cells stay, so that a maze keeps its shape.
        let is_post = tile.x % 2 == 0 && tile.y % 2 == 0;
        if !is_post && is_thin_wall(canvas, tile) && canvas.chance(percentage) {
            canvas.put(tile, Square::Floor);
        }
    }
}

/// Whether it is a wall with floor on two opposite sides, and wall on the other two.
fn is_thin_wall(canvas: &Canvas, tile: Tile) -> bool {
    if canvas.is_open(tile) {
        return false;
    }
    let [up, right, down, left] =
        Direction::STRAIGHT.map(|side| canvas.is_open(tile.shifted(side, 1)));
    up == down && left == right && up != left
}

/// Puts the hero on the first open tile, and the goal on the last.
pub(super) fn mark_ends(canvas: &mut Canvas) {
    let size = canvas.level.size();
    let mut open = (0..size.area())
        .map(|index| size.tile(index))
        .filter(|&tile| canvas.is_open(tile));
    let first = open.next().expect("every generator opens a tile");
    let last = open.next_back().expect("every generator opens two tiles");
    canvas.put(first, Square::Hero);
    canvas.put(last, Square::Goal);
}
