//! A dungeon: one room in each plot of the map, and corridors between neighbouring plots.

use rand::RngExt;

use super::{Canvas, Lattice, kruskal};
use crate::grid::{DisjointSets, Tile};
use crate::level::Square;

/// The least width of a plot, one wall included.
const PLOT_WIDTH: i32 = 9;
const PLOT_HEIGHT: i32 = 7;

pub(super) fn carve(canvas: &mut Canvas) {
    let size = canvas.level.size();
    let columns = borders(size.width(), PLOT_WIDTH);
    let rows = borders(size.height(), PLOT_HEIGHT);
    let plots = Lattice {
        columns: columns[1..].to_vec(),
        rows: rows[1..].to_vec(),
    };

    let mut middles = Vec::with_capacity(plots.count());
    for row in rows.windows(2) {
        for column in columns.windows(2) {
            let (left, right) = room_between(canvas, column[0], column[1]);
            let (top, bottom) = room_between(canvas, row[0], row[1]);
            canvas.fill(
                Tile::new(left, top),
                Tile::new(right, bottom),
                Square::Floor,
            );
            middles.push(Tile::new(left.midpoint(right), top.midpoint(bottom)));
        }
    }

    let mut parts = DisjointSets::new(plots.count());
    kruskal::connect(
        canvas,
        &mut parts,
        plots.pairs().collect(),
        |canvas, from, to| {
            let bend = Tile::new(middles[to].x, middles[from].y);
            canvas.fill(middles[from], bend, Square::Floor);
            canvas.fill(bend, middles[to], Square::Floor);
        },
    );
}

/// Where the walls between plots run, the outer two included.
fn borders(side: i32, plot: i32) -> Vec<i32> {
    let count = ((side - 1) / plot).max(1);
    (0..=count)
        .map(|border| border * (side - 1) / count)
        .collect()
}

/// The first and last tile of a room between two borders.
fn room_between(canvas: &mut Canvas, near: i32, far: i32) -> (i32, i32) {
    let space = far - near - 1;
    let shortest = (space / 2).max(3).min(space);
    let length = canvas.rng.random_range(shortest..=space);
    let first = near + 1 + canvas.rng.random_range(0..=space - length);
    (first, first + length - 1)
}
