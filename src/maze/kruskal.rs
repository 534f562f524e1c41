//! Kruskal's algorithm: take the walls in random order, and open each that divides two parts.

use super::lattice::{CellIndex, Pair};
use super::{Canvas, Lattice};
use crate::grid::DisjointSets;

pub(super) fn carve(canvas: &mut Canvas, lattice: &Lattice) {
    let mut parts = DisjointSets::new(lattice.count());
    connect(
        canvas,
        &mut parts,
        lattice.pairs().collect(),
        |canvas, from, to| lattice.join(canvas, from, to),
    );
}

/// Calls `join` on just enough of `pairs` to make one part of all that they touch.
pub(super) fn connect(
    canvas: &mut Canvas,
    parts: &mut DisjointSets,
    mut pairs: Vec<Pair>,
    join: impl Fn(&mut Canvas, CellIndex, CellIndex),
) {
    while !pairs.is_empty() {
        let chosen = canvas.below(pairs.len());
        let [from, to] = pairs.swap_remove(chosen).cells();
        if !parts.are_joined(from, to) {
            parts.join(from, to);
            join(canvas, from, to);
        }
    }
}
