//! Recursive division, with a stack of its own: split a chamber by a wall with one gap, and then
//! split the two halves.

use std::cmp::Ordering;
use std::ops::Range;

use super::{Canvas, Lattice};
use crate::grid::Tile;
use crate::level::Square;

/// A rectangle of cells with no wall inside it yet.
struct Chamber {
    columns: Range<usize>,
    rows: Range<usize>,
}

pub(super) fn build(canvas: &mut Canvas, lattice: &Lattice) {
    build_outer_wall(canvas, lattice);
    let mut chambers = vec![Chamber {
        columns: 0..lattice.columns.len(),
        rows: 0..lattice.rows.len(),
    }];
    while let Some(Chamber { columns, rows }) = chambers.pop() {
        if columns.len() < 2 || rows.len() < 2 {
            continue;
        }
        // Splitting the longer side keeps the chambers near to square.
        let splits_columns = match columns.len().cmp(&rows.len()) {
            Ordering::Greater => true,
            Ordering::Less => false,
            Ordering::Equal => canvas.below(2) == 0,
        };
        let xs = &lattice.columns[columns.clone()];
        let ys = &lattice.rows[rows.clone()];
        if splits_columns {
            let cut = columns.start + build_wall(canvas, xs, ys, Tile::new);
            for columns in [cut..columns.end, columns.start..cut] {
                chambers.push(Chamber {
                    columns,
                    rows: rows.clone(),
                });
            }
        } else {
            let cut = rows.start + build_wall(canvas, ys, xs, |y, x| Tile::new(x, y));
            for rows in [cut..rows.end, rows.start..cut] {
                chambers.push(Chamber {
                    columns: columns.clone(),
                    rows,
                });
            }
        }
    }
}

fn build_outer_wall(canvas: &mut Canvas, lattice: &Lattice) {
    let first = lattice.tile(0);
    let last = lattice.tile(lattice.count() - 1);
    for tile in canvas.level.size().tiles() {
        if !(first.x..=last.x).contains(&tile.x) || !(first.y..=last.y).contains(&tile.y) {
            canvas.put(tile, Square::Wall);
        }
    }
}

/// Builds a wall with one gap, and says how many cells lie before it.
///
/// `across` and `along` are the coordinates of the chamber's cells, across the wall and along it,
/// and `tile_at` makes a tile from one of each.
fn build_wall(
    canvas: &mut Canvas,
    across: &[i32],
    along: &[i32],
    tile_at: fn(i32, i32) -> Tile,
) -> usize {
    let cut = 1 + canvas.below(across.len() - 1);
    let gap = along[canvas.below(along.len())];
    // On an even side the last wall is two tiles thick, so it has a near face and a far one.
    let near = across[cut - 1] + 1;
    let far = across[cut] - 1;
    for place in along[0]..=along[along.len() - 1] {
        if place != gap {
            canvas.fill(tile_at(near, place), tile_at(far, place), Square::Wall);
        }
    }
    cut
}
