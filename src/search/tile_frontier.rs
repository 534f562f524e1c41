//! The frontier of the search from tile to tile: buckets of f, of which at most one is sorted.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::buckets::Buckets;
use crate::grid::{Cost, Tile};

/// How many buckets there are to one step's worth of f.
const FINENESS: u32 = 4;

/// The order in which the tiles of the lowest bucket are taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Order {
    /// The newest first, which is quickest.
    #[default]
    Loose,
    /// The lowest f, then the lowest h, then in reading order.
    Sorted,
}

/// A tile as its y above its x, so that tiles compare in reading order.
#[inline]
fn pack(tile: Tile) -> u32 {
    (tile.y as u32) << u16::BITS | tile.x as u32
}

#[inline]
fn unpack(packed: u32) -> Tile {
    Tile::new((packed as u16).into(), (packed >> u16::BITS) as i32)
}

/// A tile in the heap: f above h above the tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Entry(u128);

impl Entry {
    const COST_BITS: u32 = 48;

    #[inline]
    fn new(tile: Tile, cost: Cost, estimate: Cost) -> Self {
        let f_and_h = u128::from((cost + estimate).0) << Self::COST_BITS | u128::from(estimate.0);
        Self(f_and_h << u32::BITS | u128::from(pack(tile)))
    }

    #[inline]
    fn tile(self) -> Tile {
        unpack(self.0 as u32)
    }
}

#[derive(Debug, Default)]
pub(super) struct TileFrontier {
    order: Order,
    /// The lowest bucket, if it is to be sorted.
    front: BinaryHeap<Reverse<Entry>>,
    rest: Buckets,
    /// The most that one step can raise f by.
    most_rise: Cost,
}

impl TileFrontier {
    pub(super) fn restart(&mut self, order: Order, dearest_step: Cost) {
        self.order = order;
        // That is its own cost and that of the step back, and a rounded bound may waver by a step.
        // Any tile that rises further is only taken early.
        self.most_rise = (dearest_step + Cost::STRAIGHT) * 2;
    }

    /// Leaves only the start on it.
    pub(super) fn begin_at(&mut self, start: Tile, estimate: Cost) {
        self.front.clear();
        self.rest
            .restart(estimate * FINENESS, self.most_rise * FINENESS);
        self.push(start, Cost::ZERO, estimate);
    }

    pub(super) fn is_sorted(&self) -> bool {
        self.order == Order::Sorted
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.front.len() + self.rest.len()
    }

    #[inline(always)]
    pub(super) fn push(&mut self, tile: Tile, cost: Cost, estimate: Cost) {
        let rank = (cost + estimate) * FINENESS;
        if self.order == Order::Sorted && self.rest.has_reached(rank) {
            self.front.push(Reverse(Entry::new(tile, cost, estimate)));
        } else {
            self.rest.push_within_span(pack(tile), rank);
        }
    }

    /// The next tile, until all that are left have an f above `best`. `costs_of` gives g and h for
    /// a tile that is still waiting.
    #[inline(always)]
    pub(super) fn pop(
        &mut self,
        best: Option<Cost>,
        costs_of: impl Fn(Tile) -> Option<[Cost; 2]>,
    ) -> Option<Tile> {
        let tile = match self.order {
            Order::Loose => unpack(self.rest.pop_newest()?),
            Order::Sorted => self.pop_sorted(costs_of)?,
        };
        let is_past = best.is_some_and(|best| self.rest.has_passed(best * FINENESS));
        (!is_past).then_some(tile)
    }

    #[inline]
    fn pop_sorted(&mut self, costs_of: impl Fn(Tile) -> Option<[Cost; 2]>) -> Option<Tile> {
        while self.front.is_empty() {
            for tile in self.rest.take_lowest()?.map(unpack) {
                if let Some([cost, estimate]) = costs_of(tile) {
                    self.front.push(Reverse(Entry::new(tile, cost, estimate)));
                }
            }
        }
        self.front.pop().map(|Reverse(entry)| entry.tile())
    }
}
