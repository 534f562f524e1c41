//! The shortest any-angle route on plain floor, exactly and slowly: A* in which every tile is a
//! neighbour of every tile that it can see.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use ghostgrid::grid::{Direction, Grid, Tile};

/// Its length, or `known` if there is none shorter than that.
pub fn length(grid: &Grid, [start, goal]: [Tile; 2], known: f64) -> f64 {
    let size = grid.size();
    let distance = |a: Tile, b: Tile| (a.distance_squared(b) as f64).sqrt();
    let mut costs = vec![f64::INFINITY; size.area()];
    let mut is_expanded = vec![false; size.area()];
    // Positive floats are in the same order as their bits.
    let mut heap = BinaryHeap::from([Reverse((0, size.index(start)))]);
    costs[size.index(start)] = 0.0;
    while let Some(Reverse((_, index))) = heap.pop() {
        let from = size.tile(index);
        let here = costs[index];
        if from == goal {
            return here;
        }
        if std::mem::replace(&mut is_expanded[index], true) {
            continue;
        }
        each_in_sight(grid, from, |to| {
            let cost = here + distance(from, to);
            if cost < costs[size.index(to)] - 1e-9 {
                costs[size.index(to)] = cost;
                let rank = cost + distance(to, goal);
                if rank < known {
                    heap.push(Reverse((rank.to_bits(), size.index(to))));
                }
            }
        });
    }
    known
}

/// Shadow casting, an eighth of the circle at a time.
fn each_in_sight(grid: &Grid, from: Tile, mut visit: impl FnMut(Tile)) {
    for ahead in Direction::STRAIGHT {
        for aside in [ahead.clockwise(), ahead.clockwise().opposite()] {
            let at = |x, y| from.shifted(ahead, x).shifted(aside, y);
            let steepest = if grid.is_open(at(0, 1)) { 1.0001 } else { 1.0 };
            // Each beam holds the slopes strictly between its two.
            let mut beams = vec![(1, -0.0001, steepest)];
            while let Some((x, low, high)) = beams.pop() {
                let across = f64::from(x);
                let first = ((across - 0.5) * low + 0.5) as i32;
                let last = ((across + 0.5) * high + 0.5) as i32;
                let mut lit_from: f64 = low;
                for y in first..=last {
                    let up = f64::from(y);
                    if grid.is_open(at(x, y)) {
                        let grazes_wall = x == y && !grid.is_open(at(x, y - 1));
                        if low < up / across && up / across < high && !grazes_wall {
                            visit(at(x, y));
                        }
                        continue;
                    }
                    let lit_to = high.min((up - 0.5) / (across + 0.5));
                    if lit_from < lit_to {
                        beams.push((x + 1, lit_from, lit_to));
                    }
                    lit_from = lit_from.max((up + 0.5) / (across - 0.5));
                }
                if lit_from < high {
                    beams.push((x + 1, lit_from, high));
                }
            }
        }
    }
}
