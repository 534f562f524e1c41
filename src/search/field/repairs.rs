//! The state of a field that is being mended.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::grid::Cost;

/// Work that edits have left for `Field::step`.
#[derive(Clone, Debug, Default)]
pub(super) struct Repairs {
    pub doubted: Vec<usize>,
    /// Tiles to spread from, cheapest first. They may differ too widely to go in buckets.
    pub sources: BinaryHeap<Reverse<(Cost, usize)>>,
    /// No source costs more.
    pub dearest: Cost,
}

impl Repairs {
    #[inline]
    pub(super) fn are_done(&self) -> bool {
        self.doubted.is_empty() && self.sources.is_empty()
    }

    /// Whether they can no longer change a tile that has this cost.
    pub(super) fn have_passed(&self, cost: Cost) -> bool {
        self.doubted.is_empty() && self.cheapest().is_none_or(|cheapest| cost <= cheapest)
    }

    pub(super) fn cheapest(&self) -> Option<Cost> {
        self.sources.peek().map(|&Reverse((cost, _))| cost)
    }

    pub(super) fn add_source(&mut self, index: usize, cost: Cost) {
        self.sources.push(Reverse((cost, index)));
        self.dearest = self.dearest.max(cost);
    }
}
