//! A priority queue for Dijkstra's algorithm that never sorts.
//!
//! No step costs less than one straight step, so nodes whose costs are within that of each other
//! cannot improve one another, and may be expanded in any order.

use crate::grid::Cost;

/// A cost that stands for "not reached".
pub(super) const UNREACHED: Cost = Cost(u64::MAX);

#[derive(Clone, Debug, Default)]
pub(super) struct Buckets {
    /// A ring, whose length is a power of two.
    ring: Vec<Vec<u32>>,
    /// The number of the bucket that is being emptied.
    current: u64,
    waiting: usize,
}

#[inline]
fn bucket_of(cost: Cost) -> u64 {
    cost.0 / Cost::STRAIGHT.0
}

impl Buckets {
    /// Empties the queue, for a graph whose edges cost at most `dearest`.
    pub(super) fn restart(&mut self, dearest: Cost) {
        self.ring.iter_mut().for_each(Vec::clear);
        self.ring.resize((bucket_of(dearest) as usize + 2).next_power_of_two(), Vec::new());
        (self.current, self.waiting) = (0, 0);
    }

    /// Lowers `known`, the cost of `node`, to `cost` if that is less.
    #[inline]
    pub(super) fn offer(&mut self, node: usize, known: &mut Cost, cost: Cost) {
        if cost < *known && bucket_of(std::mem::replace(known, cost)) != bucket_of(cost) {
            let place = bucket_of(cost) as usize & (self.ring.len() - 1);
            self.ring[place].push(node as u32);
            self.waiting += 1;
        }
    }

    /// A node whose cost is final, each just once.
    #[inline]
    pub(super) fn pop(&mut self, costs: &[Cost]) -> Option<usize> {
        while self.waiting > 0 {
            let place = self.current as usize & (self.ring.len() - 1);
            let Some(node) = self.ring[place].pop() else {
                self.current += 1;
                continue;
            };
            self.waiting -= 1;
            if bucket_of(costs[node as usize]) == self.current {
                return Some(node as usize);
            }
        }
        None
    }

    /// Whether every node that costs this much or less has its final cost.
    #[inline]
    pub(super) fn has_settled(&self, cost: Cost) -> bool {
        self.waiting == 0 || bucket_of(cost) <= self.current
    }
}
