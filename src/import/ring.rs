//! The border of a map, and the rings of tiles inside it.

use crate::grid::{Size, Tile};

/// The tiles that are `depth` in from the border. There are none if the map is too small.
pub(super) fn ring(size: Size, depth: i32) -> Vec<Tile> {
    let right = size.width() - 1 - depth;
    let bottom = size.height() - 1 - depth;
    let mut tiles = Vec::new();
    for y in depth..=bottom {
        let is_an_end_row = y == depth || y == bottom;
        let step = if is_an_end_row {
            1
        } else {
            (right - depth).max(1)
        };
        let columns = (depth..=right).step_by(step as usize);
        tiles.extend(columns.map(|x| Tile::new(x, y)));
    }
    tiles
}
