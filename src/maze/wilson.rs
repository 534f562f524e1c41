//! Wilson's algorithm: from each cell, wander until the maze is met, and dig that way less its
//! loops. Every possible maze is equally likely.

use super::{Canvas, Lattice};

pub(super) fn carve(canvas: &mut Canvas, lattice: &Lattice) {
    let mut is_dug = vec![false; lattice.count()];
    is_dug[lattice.count() / 2] = true;
    // Remembering only the latest way out of each cell is what erases the loops.
    let mut left_for = vec![0_u32; lattice.count()];

    for start in 0..lattice.count() {
        let mut cell = start;
        while !is_dug[cell] {
            let next = canvas
                .pick(lattice.neighbours(cell))
                .expect("a maze has two cells");
            left_for[cell] = next as u32;
            cell = next;
        }
        cell = start;
        while !is_dug[cell] {
            is_dug[cell] = true;
            lattice.join(canvas, cell, left_for[cell] as usize);
            cell = left_for[cell] as usize;
        }
    }
}
