//! The two places that corners can come from: an index, or the grid itself.

use super::{Leg, Plain};
use crate::grid::{Cost, Direction, Tile};
use crate::search::Node;
use crate::search::landmarks::Distances;
use crate::search::pruning::ways_on;

/// Where the corners and the legs between them come from.
pub(in crate::search) trait Corners {
    fn count(&self) -> usize;
    fn node_at(&self, corner: Tile) -> Node;
    fn tile(&self, node: Node) -> Tile;
    /// Visits the legs that are worth taking from `node`, after arriving with this heading.
    fn each_leg(&self, node: Node, heading: Direction, visit: impl FnMut(Node, Leg));
    /// How far each landmark is from `tile`, if there are landmarks.
    fn place(&self, tile: Tile) -> Option<Distances>;
    /// A bound on the cost from `node` to a goal that has been placed.
    fn bound(&self, node: Node, goal: &Distances) -> Cost;
}

/// Corners found on the spot. A node is a tile's index.
pub(in crate::search) struct Unindexed<'a>(pub Plain<'a>);

impl Corners for Unindexed<'_> {
    fn count(&self) -> usize {
        self.0.grid.size().area()
    }

    #[inline]
    fn node_at(&self, corner: Tile) -> Node {
        self.0.grid.size().index(corner)
    }

    #[inline]
    fn tile(&self, node: Node) -> Tile {
        self.0.grid.size().tile(node)
    }

    #[inline]
    fn each_leg(&self, node: Node, heading: Direction, mut visit: impl FnMut(Node, Leg)) {
        self.0.each_leg(
            self.tile(node),
            ways_on(self.0.grid)(node, Some(heading)),
            |leg| visit(self.node_at(leg.end), leg),
        );
    }

    fn place(&self, _: Tile) -> Option<Distances> {
        None
    }

    fn bound(&self, _: Node, _: &Distances) -> Cost {
        Cost::ZERO
    }
}
