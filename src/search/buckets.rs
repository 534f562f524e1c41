//! A priority queue that never sorts: it only drops each item in the bucket for its cost.
//!
//! A bucket is one straight step wide. No step costs less than that, so in Dijkstra's algorithm
//! the nodes of one bucket cannot improve one another, and may be expanded in any order.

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
    /// Empties the queue. Costs will begin at `lowest`, and never spread wider than `span`.
    pub(super) fn restart(&mut self, lowest: Cost, span: Cost) {
        while let Some(place) = self.advance() {
            self.waiting -= self.ring[place].len();
            self.ring[place].clear();
        }
        // The two spare buckets allow for a span that begins and ends part of the way through one.
        let length = (bucket_of(span) as usize + 2).next_power_of_two();
        self.ring.resize(length, Vec::new());
        self.current = bucket_of(lowest);
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.waiting
    }

    #[inline]
    pub(super) fn push(&mut self, item: u32, cost: Cost) {
        let place = self.place_of(bucket_of(cost));
        self.ring[place].push(item);
        self.waiting += 1;
    }

    /// The same for a cost that may lie outside the span. It goes in the nearest bucket there is.
    #[inline]
    pub(super) fn push_within_span(&mut self, item: u32, cost: Cost) {
        let last = self.current + self.ring.len() as u64 - 1;
        let place = self.place_of(bucket_of(cost).max(self.current).min(last));
        self.ring[place].push(item);
        self.waiting += 1;
    }

    /// The items of the lowest bucket that has any, until they are dropped or drained.
    #[inline]
    pub(super) fn take_lowest(&mut self) -> Option<std::vec::Drain<'_, u32>> {
        let place = self.advance()?;
        self.waiting -= self.ring[place].len();
        Some(self.ring[place].drain(..))
    }

    /// An item of the lowest bucket. Those that have since been pushed again cheaper are skipped.
    #[inline]
    pub(super) fn pop(&mut self, cost_of: impl Fn(u32) -> Cost) -> Option<u32> {
        loop {
            let item = self.pop_newest()?;
            if cost_of(item).0 >= self.current * Cost::STRAIGHT.0 {
                return Some(item);
            }
        }
    }

    /// The item that was last pushed into the lowest bucket.
    #[inline(always)]
    pub(super) fn pop_newest(&mut self) -> Option<u32> {
        loop {
            let place = self.place_of(self.current);
            if let Some(item) = self.ring[place].pop() {
                self.waiting -= 1;
                return Some(item);
            }
            self.advance()?;
        }
    }

    /// Whether `cost` belongs in the bucket that is being emptied, or in one before it.
    #[inline]
    pub(super) fn has_reached(&self, cost: Cost) -> bool {
        bucket_of(cost) <= self.current
    }

    /// Whether the bucket for `cost` has been left behind.
    #[inline]
    pub(super) fn has_passed(&self, cost: Cost) -> bool {
        bucket_of(cost) < self.current
    }

    /// Where the bucket that is being emptied begins.
    pub(super) fn lowest(&self) -> Cost {
        Cost(self.current * Cost::STRAIGHT.0)
    }

    /// Where a bucket is in the ring.
    #[inline]
    fn place_of(&self, bucket: u64) -> usize {
        bucket as usize & (self.ring.len() - 1)
    }

    /// Moves on to the lowest bucket that has any items, and gives its place.
    #[inline]
    fn advance(&mut self) -> Option<usize> {
        while self.waiting > 0 {
            let place = self.place_of(self.current);
            if !self.ring[place].is_empty() {
                return Some(place);
            }
            self.current += 1;
        }
        None
    }
}
