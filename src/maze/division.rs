//! Recursive division, with a stack of its own: split a chamber by a wall with one gap, and then
//! split the two halves.

use std::ops::Range;

use super::{Canvas, Lattice};
use crate::grid::Tile;
use crate::level::Square;

pub(super) fn build(canvas: &mut Canvas, lattice: &Lattice) {
    let (first, last) = (lattice.tile(0), lattice.tile(lattice.count() - 1));
    let is_outside = |tile: &Tile| {
        !(first.x..=last.x).contains(&tile.x) || !(first.y..=last.y).contains(&tile.y)
    };
    canvas
        .level
        .size()
        .tiles()
        .filter(is_outside)
        .for_each(|tile| canvas.put(tile, Square::Wall));

    // A chamber is a range of columns and a range of rows, and `axis` picks one of the two.
    let places = [&lattice.columns, &lattice.rows];
    let mut chambers: Vec<[Range<usize>; 2]> = vec![places.map(|places| 0..places.len())];
    while let Some(chamber) = chambers.pop() {
        if chamber.iter().any(|cells| cells.len() < 2) {
            continue;
        }
        let axis = match chamber[0].len().cmp(&chamber[1].len()) {
            std::cmp::Ordering::Equal => canvas.below(2),
            longer => usize::from(longer.is_lt()),
        };
        let (across, along) = (&chamber[axis], &chamber[1 - axis]);
        let cut = across.start + 1 + canvas.below(across.len() - 1);
        let gap = places[1 - axis][along.start + canvas.below(along.len())];

        let tile = |across, along| {
            if axis == 0 {
                Tile::new(across, along)
            } else {
                Tile::new(along, across)
            }
        };
        let (near, far) = (places[axis][cut - 1] + 1, places[axis][cut] - 1);
        for place in (places[1 - axis][along.start]..=places[1 - axis][along.end - 1])
            .filter(|&place| place != gap)
        {
            canvas.fill(tile(near, place), tile(far, place), Square::Wall);
        }
        for half in [cut..across.end, across.start..cut] {
            let mut smaller = chamber.clone();
            smaller[axis] = half;
            chambers.push(smaller);
        }
    }
}
