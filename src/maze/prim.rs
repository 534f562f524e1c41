//! Prim's algorithm: grow the maze by a random one of the cells that touch it.

use super::{Canvas, Lattice};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Outside,
    Touching,
    Inside,
}

pub(super) fn carve(canvas: &mut Canvas, lattice: &Lattice) {
    let mut status = vec![Status::Outside; lattice.count()];
    let mut touching = vec![canvas.below(lattice.count())];
    while !touching.is_empty() {
        let chosen = canvas.below(touching.len());
        let cell = touching.swap_remove(chosen);
        let ways_in = lattice
            .neighbours(cell)
            .filter(|&other| status[other] == Status::Inside);
        if let Some(inside) = canvas.pick(ways_in) {
            lattice.join(canvas, inside, cell);
        }
        status[cell] = Status::Inside;
        for other in lattice.neighbours(cell) {
            if status[other] == Status::Outside {
                status[other] = Status::Touching;
                touching.push(other);
            }
        }
    }
}
