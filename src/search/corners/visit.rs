//! What the search over corners keeps for each node.

use crate::grid::{Cost, Direction};
use crate::search::Node;

/// The largest map has this many bits of nodes.
const NODE_BITS: u32 = 24;
/// If the entry costs of a grid add up to no more than this, any f fits in the other 40 bits.
pub(super) const MOST_TOTAL_COST: usize = 50_000_000;

/// A node on the frontier: f above its number, so that entries compare by f.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Entry(u64);

impl Entry {
    #[inline]
    pub fn new(rank: Cost, node: Node) -> Self {
        Self(rank.0 << NODE_BITS | node as u64)
    }

    #[inline]
    pub fn rank(self) -> Cost {
        Cost(self.0 >> NODE_BITS)
    }

    #[inline]
    pub fn node(self) -> Node {
        (self.0 % (1 << NODE_BITS)) as Node
    }
}

/// The best way to a node so far. It is packed into plain numbers, so that a table for every tile
/// of a huge map is allocated without being touched.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub cost: Cost,
    pub parent: u32,
    /// The number of the search that wrote it.
    pub generation: u16,
    /// There is none after a hop.
    pub heading: Option<Direction>,
    pub is_expanded: bool,
}

impl Visit {
    #[inline]
    pub fn pack(self) -> [u64; 2] {
        let rest = u64::from(self.parent) << 32
            | u64::from(self.generation) << 16
            | Direction::pack(self.heading) << 1
            | u64::from(self.is_expanded);
        [self.cost.0, rest]
    }

    #[inline]
    pub fn unpack([cost, rest]: [u64; 2]) -> Self {
        let heading = Direction::unpack(rest >> 1);
        Self {
            cost: Cost(cost),
            parent: (rest >> 32) as u32,
            generation: (rest >> 16) as u16,
            heading,
            is_expanded: rest & 1 != 0,
        }
    }
}
