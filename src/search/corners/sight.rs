//! Whether a goal is a single leg away.

use super::Floor;
use crate::grid::{Direction, Tile};

/// A goal, and how far one can see from it along its row and its column.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::search) struct Sight {
    pub goal: Tile,
    /// Open tiles in each straight direction, as far as the first stop.
    clear: [i32; 4],
}

impl Sight {
    pub fn new(floor: Floor, goal: Tile) -> Self {
        let size = floor.grid.size();
        let clear = |direction: Direction| {
            let mut steps = 0;
            loop {
                let index = size.index(goal.shifted(direction, steps));
                steps += floor.runs.length(index, direction);
                if floor.runs.is_stop(index) || !floor.runs.ends_at_corner(index, direction) {
                    return steps;
                }
            }
        };
        Self {
            goal,
            clear: Direction::STRAIGHT.map(clear),
        }
    }

    /// The branch is tested first, since that takes no walking and rules out nearly every tile.
    #[inline]
    pub fn is_seen_from(&self, floor: Floor, from: Tile) -> bool {
        let [up, right, down, left] = self.clear;
        let bend = floor.bend(from, self.goal);
        let dx = bend.x - self.goal.x;
        let dy = bend.y - self.goal.y;
        // With `&` in place of `&&` there is one branch to guess, not four.
        let is_branch_clear = (-left <= dx) & (dx <= right) & (-up <= dy) & (dy <= down);
        is_branch_clear && is_sweep_clear(floor, from, bend)
    }
}

fn is_sweep_clear(Floor { grid, runs }: Floor, from: Tile, to: Tile) -> bool {
    let Some(way) = Direction::toward(from, to) else {
        return true;
    };
    let start = grid.size().index(from);
    let stride = grid.size().stride(way);
    (0..from.x.abs_diff(to.x) as isize).all(|step| {
        let index = start.wrapping_add_signed(step * stride);
        grid.eight_exits_at(index).contains(way) && !runs.is_stop(index.wrapping_add_signed(stride))
    })
}
