//! The few diagonal steps that matter to what is connected.
//!
//! A diagonal needs both tiles beside it open, so two straight steps can nearly always replace it,
//! and any wall that blocks those blocks it too. A *squeeze* is one that they cannot replace,
//! because each of the tiles beside it has an arrow that forbids them.

use std::collections::BTreeSet;

use crate::grid::{Direction, Grid, Moves, Tile};
use crate::search::Node;

#[derive(Clone, Debug)]
pub(super) struct Squeezes {
    grid: Grid,
    /// From where, to where.
    steps: BTreeSet<[Node; 2]>,
    /// The tiles beside them.
    flanks: BTreeSet<Node>,
}

impl Squeezes {
    /// Those of `grid`, if it has any.
    pub(super) fn find(grid: &Grid) -> Option<Self> {
        if grid.moves() == Moves::Four {
            return None;
        }
        let size = grid.size();
        let mut steps = BTreeSet::new();
        let mut flanks = BTreeSet::new();
        for (flank, _) in grid.arrows() {
            for side in Direction::STRAIGHT {
                let from = grid.neighbour(flank, side);
                let inward = side.opposite();
                for onward in [side.clockwise(), inward.clockwise()] {
                    if let Some(to) = squeeze(grid, from, [inward, onward]) {
                        steps.insert([size.index(from), size.index(to)]);
                        flanks.insert(size.index(flank));
                    }
                }
            }
        }
        if steps.is_empty() {
            return None;
        }
        let grid = grid.clone();
        Some(Self {
            grid,
            steps,
            flanks,
        })
    }

    pub(super) fn needs(&self, from: Node, to: Node) -> bool {
        self.steps.contains(&[from, to])
    }

    /// The grid, if `wall` is beside a squeeze. It must be on the map.
    pub(super) fn grid_if_beside(&self, wall: Tile) -> Option<&Grid> {
        let index = self.grid.size().index(wall);
        self.flanks.contains(&index).then_some(&self.grid)
    }
}

/// Where the diagonal made of these two straight steps lands, if it is legal and they are not.
fn squeeze(grid: &Grid, from: Tile, [first, second]: [Direction; 2]) -> Option<Tile> {
    let diagonal = Direction::toward(from, from.shifted(first, 1).shifted(second, 1))?;
    let can_take = |one, other| {
        grid.step(from, one)
            .is_some_and(|via| grid.exits(via).contains(other))
    };
    if can_take(first, second) || can_take(second, first) {
        return None;
    }
    grid.step(from, diagonal)
}
