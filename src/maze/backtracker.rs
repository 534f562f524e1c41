//! The recursive backtracker, with a stack of its own: dig on at random, and back up when stuck.

use super::{Canvas, Lattice};

pub(super) fn carve(canvas: &mut Canvas, lattice: &Lattice) {
    let mut is_dug = vec![false; lattice.count()];
    let mut trail = vec![0];
    while let Some(&cell) = trail.last() {
        is_dug[cell] = true;
        match canvas.pick(lattice.neighbours(cell).filter(|&next| !is_dug[next])) {
            Some(next) => {
                lattice.join(canvas, cell, next);
                trail.push(next);
            }
            None => {
                trail.pop();
            }
        }
    }
}
