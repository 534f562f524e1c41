//! The index as a source of corners.

use super::corner_graph::CornerGraph;
use super::corner_landmarks::CornerLandmarks;
use crate::grid::{Cost, Direction, Tile};
use crate::search::Node;
use crate::search::corners::{Corners, Leg, Plain};
use crate::search::landmarks::Distances;

/// The index, as the search over corners sees it.
pub(in crate::search) struct IndexedCorners<'a> {
    pub(super) plain: Plain<'a>,
    pub(super) graph: &'a CornerGraph,
    pub(super) landmarks: &'a CornerLandmarks,
}

impl Corners for IndexedCorners<'_> {
    fn count(&self) -> usize {
        self.graph.count()
    }

    #[inline]
    fn node_at(&self, corner: Tile) -> Node {
        self.graph.node_at(self.plain.grid, corner)
    }

    #[inline]
    fn tile(&self, node: Node) -> Tile {
        self.graph.tile(node)
    }

    #[inline]
    fn each_leg(&self, node: Node, heading: Direction, mut visit: impl FnMut(Node, Leg)) {
        for next in self.graph.legs_after(node, heading) {
            let leg = Leg {
                end: self.tile(next.node()),
                heading: next.heading(),
            };
            visit(next.node(), leg);
        }
    }

    fn place(&self, tile: Tile) -> Option<Distances> {
        Some(self.landmarks.place(self.plain, self.graph, tile))
    }

    #[inline]
    fn bound(&self, node: Node, goal: &Distances) -> Cost {
        self.landmarks.corners[node].bound(goal)
    }
}
