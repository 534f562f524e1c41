//! A level for the ghosts: half a maze with no dead ends, round half a house, and its mirror image.

use super::lattice::Cell;
use super::{Canvas, Lattice, kruskal};
use crate::grid::{Direction, DisjointSets, Tile};
use crate::level::{Personality, Square};

/// Tunnels, pellets and ways across the middle come this many rows of cells apart.
const SPACING: usize = 8;

pub(super) fn carve(canvas: &mut Canvas) {
    let size = canvas.level.size();
    let middle = (size.width() - 1) / 2;
    let half = Lattice {
        columns: (1..=(size.width() - 3) / 2).step_by(2).collect(),
        rows: Lattice::spread(size.height()),
    };
    let (inner, house_row, last_row) = (
        half.columns.len() - 1,
        (half.rows.len() - 1) / 2,
        half.rows.len() - 1,
    );
    let house = half.cell(inner, house_row);
    canvas.is_mirrored = true;

    dig_passages(canvas, &half, inner, house_row);
    let cross =
        |canvas: &mut Canvas, from: Tile, x| canvas.fill(from, Tile::new(x, from.y), Square::Floor);
    for row in 0..=last_row {
        let from_house = row.abs_diff(house_row);
        if from_house == 1 || row == last_row || from_house % SPACING == SPACING / 2 {
            cross(canvas, half.tile(half.cell(inner, row)), middle);
        }
        if from_house % SPACING == 0 {
            cross(canvas, half.tile(half.cell(0, row)), 0);
        }
    }
    for cell in (0..half.count()).filter(|&cell| cell != house) {
        open_dead_end(canvas, &half, cell, house);
        canvas.put(half.tile(cell), Square::Dot);
    }
    for row in (0..last_row).step_by(SPACING).chain([last_row]) {
        canvas.put(half.tile(half.cell(0, row)), Square::Pellet);
    }

    let home = Tile::new(middle, half.rows[house_row]);
    cross(canvas, half.tile(house), middle);
    canvas.put(home.shifted(Direction::Up, 1), Square::Door);
    canvas.is_mirrored = false;
    let offsets = [
        (Direction::Up, 2),
        (Direction::Up, 0),
        (Direction::Left, 1),
        (Direction::Right, 1),
    ];
    for (personality, (direction, steps)) in Personality::ALL.into_iter().zip(offsets) {
        canvas.put(home.shifted(direction, steps), Square::Ghost(personality));
    }
    canvas.put(Tile::new(middle, half.rows[last_row]), Square::Hero);
    canvas.level.header.wrap = true;
}

/// A corridor round the house, and a perfect maze over the rest.
fn dig_passages(canvas: &mut Canvas, half: &Lattice, column: usize, row: usize) {
    let mut parts = DisjointSets::new(half.count());
    let ring = [
        (column, row - 1),
        (column - 1, row - 1),
        (column - 1, row),
        (column - 1, row + 1),
        (column, row + 1),
    ];
    for pair in ring.map(|(column, row)| half.cell(column, row)).windows(2) {
        parts.join(pair[0], pair[1]);
        half.join(canvas, pair[0], pair[1]);
    }
    let house = half.cell(column, row) as u32;
    let pairs = half.pairs().filter(|pair| !pair.contains(&house)).collect();
    kruskal::connect(canvas, &mut parts, pairs, |canvas, from, to| {
        half.join(canvas, from, to)
    });
}

fn open_dead_end(canvas: &mut Canvas, half: &Lattice, cell: Cell, house: Cell) {
    let tile = half.tile(cell);
    let is_open = |direction: Direction| canvas.is_open(tile.shifted(direction, 1));
    if Direction::ALL[..4]
        .iter()
        .filter(|&&direction| is_open(direction))
        .count()
        > 1
    {
        return;
    }
    let is_walled_off = |&other: &Cell| {
        other != house && !Direction::toward(tile, half.tile(other)).is_some_and(is_open)
    };
    let choices: Vec<Cell> = half.neighbours(cell).filter(is_walled_off).collect();
    if let Some(&other) = canvas.pick(choices.iter()) {
        half.join(canvas, cell, other);
    }
}
