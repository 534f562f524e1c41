//! Finding the corners that are one leg away from a tile.

use crate::grid::{Cost, Direction, Directions, Grid, Moves, Runs, Tile};
use crate::search::Heuristic;
use crate::search::pruning::branches;

/// A grid with no terrain and no wrapping, with its runs at hand.
#[derive(Clone, Copy)]
pub(in crate::search) struct Plain<'a> {
    pub grid: &'a Grid,
    pub runs: &'a Runs,
}

/// Where a sweep and a branch lead.
#[derive(Clone, Copy)]
pub(in crate::search) struct Leg {
    pub end: Tile,
    /// The direction of the branch.
    pub heading: Direction,
}

impl<'a> Plain<'a> {
    pub fn fits(grid: &Grid) -> bool {
        !grid.has_terrain() && !grid.wraps() && !grid.has_portals() && !grid.has_arrows()
    }

    #[inline]
    pub fn new(grid: &'a Grid) -> Self {
        Self {
            grid,
            runs: grid.runs(),
        }
    }

    /// The cost of one leg, which is also the least that any route between its ends could cost.
    #[inline]
    pub fn distance(self, from: Tile, to: Tile) -> Cost {
        Heuristic::tightest(self.grid.moves()).across(from.x.abs_diff(to.x), from.y.abs_diff(to.y))
    }

    /// Where a leg stops sweeping and takes its branch.
    #[inline]
    pub fn bend(self, from: Tile, to: Tile) -> Tile {
        let dx = to.x - from.x;
        let dy = to.y - from.y;
        let steps = dx.abs().min(dy.abs());
        match self.grid.moves() {
            Moves::Four => Tile::new(to.x, from.y),
            Moves::Eight => Tile::new(from.x + dx.signum() * steps, from.y + dy.signum() * steps),
        }
    }

    /// Visits each leg from `from` that sets out one of these `ways` and ends at a corner.
    #[inline]
    pub fn each_leg(self, from: Tile, ways: Directions, mut visit: impl FnMut(Leg)) {
        let size = self.grid.size();
        let start = size.index(from);
        for way in ways {
            let mut follow = |index: usize, swept: i32, heading: Direction| {
                if self.runs.ends_at_corner(index, heading) {
                    let bend = from.shifted(way, swept);
                    let end = bend.shifted(heading, self.runs.length(index, heading));
                    visit(Leg { end, heading });
                }
            };
            let Some([first, second]) = branches(self.grid.moves(), way) else {
                follow(start, 0, way);
                continue;
            };
            let stride = size.stride(way);
            let mut index = start;
            let mut swept = 0;
            while self.grid.eight_exits_at(index).contains(way) {
                index = index.wrapping_add_signed(stride);
                swept += 1;
                if self.runs.either_ends_at_corner(index, [first, second]) {
                    follow(index, swept, first);
                    follow(index, swept, second);
                }
            }
        }
    }
}
