//! The nearest tile that can be reached, where one-way tiles mean that the regions cannot tell.

use super::Query;
use crate::grid::{BitSet, Grid, Nearest, Tile};

/// A flood from the start of a query, which notes the tiles that come closest to its goal.
#[derive(Debug)]
pub(super) struct NearestReachable {
    reached: BitSet,
    waiting: Vec<usize>,
    nearest: Nearest,
}

impl NearestReachable {
    /// The start must be on the map.
    pub(super) fn new(grid: &Grid, query: &Query) -> Self {
        let size = grid.size();
        let mut flood = Self {
            reached: BitSet::new(size.area()),
            waiting: Vec::new(),
            nearest: Nearest::to(query.goal),
        };
        // The start is dealt with here, since one of its steps may be barred.
        let start = size.index(query.start);
        flood.reached.insert(start);
        flood.nearest.offer(query.start);
        let first_steps = query.first_steps(grid);
        let stepped_to = first_steps.map(|step| grid.index_after(start, step));
        for index in stepped_to.chain(grid.twin_at(start)) {
            flood.reach(index);
        }
        flood
    }

    /// Floods up to `budget` tiles. On ending, gives those that are equally nearest.
    pub(super) fn step(&mut self, grid: &Grid, budget: usize) -> Option<Vec<Tile>> {
        for _ in 0..budget {
            let Some(index) = self.waiting.pop() else {
                return Some(self.nearest.tiles());
            };
            self.nearest.offer(grid.size().tile(index));
            for (next, _) in grid.edges_from(index) {
                self.reach(next);
            }
        }
        None
    }

    fn reach(&mut self, index: usize) {
        if !self.reached.contains(index) {
            self.reached.insert(index);
            self.waiting.push(index);
        }
    }
}
