//! The two places that corners can come from: an index, or the grid itself.

use super::{Floor, Leg};
use crate::grid::{Cost, Direction, Tile};
use crate::search::Node;
use crate::search::landmarks::Placed;
use crate::search::neighbourhood::Neighbourhood;
use crate::search::pruning::ways_on;

/// Where the corners and the legs between them come from.
pub(in crate::search) trait Corners {
    fn count(&self) -> usize;
    fn node_at(&self, corner: Tile) -> Node;
    fn tile(&self, node: Node) -> Tile;
    /// Visits the legs that are worth taking from `node`, after arriving with this heading.
    fn each_leg(&self, node: Node, heading: Option<Direction>, visit: impl FnMut(Node, Leg));
    /// Where `tile` is among the landmarks, if there are landmarks.
    fn place(&self, tile: Tile) -> Option<Placed>;
    /// A bound on the cost from `node` to a goal that has been placed.
    fn bound(&self, node: Node, goal: &Placed) -> Cost;
}

/// Landmarks for a search that finds its own corners.
pub(in crate::search) trait Guide {
    fn place(&self, tile: Tile) -> Option<Placed>;
}

pub(in crate::search) struct NoLandmarks;

impl Guide for NoLandmarks {
    fn place(&self, _: Tile) -> Option<Placed> {
        None
    }
}

/// Corners found on the spot. A node is a tile's index.
pub(in crate::search) struct Unindexed<'a, G> {
    floor: Floor<'a>,
    guide: G,
}

impl<'a, G> Unindexed<'a, G> {
    pub fn new(floor: Floor<'a>, guide: G) -> Self {
        Self { floor, guide }
    }
}

impl<G: Guide> Corners for Unindexed<'_, G> {
    fn count(&self) -> usize {
        self.floor.grid.size().area()
    }

    #[inline]
    fn node_at(&self, corner: Tile) -> Node {
        self.floor.grid.size().index(corner)
    }

    #[inline]
    fn tile(&self, node: Node) -> Tile {
        self.floor.grid.size().tile(node)
    }

    #[inline]
    fn each_leg(&self, node: Node, heading: Option<Direction>, mut visit: impl FnMut(Node, Leg)) {
        let Floor { grid, runs } = self.floor;
        let tile = self.tile(node);
        let is_stop = runs.is_stop(node);
        let ways = match heading {
            Some(heading) if is_stop => Neighbourhood::of(grid, tile).ways_on(heading),
            _ => ways_on(grid)(node, heading),
        };
        let mut take = |leg: Leg| visit(self.node_at(leg.end), leg);
        self.floor.each_leg(tile, ways, &mut take);
        if is_stop && let Some(jump) = self.floor.jump(tile) {
            take(jump);
        }
    }

    fn place(&self, tile: Tile) -> Option<Placed> {
        self.guide.place(tile)
    }

    #[inline]
    fn bound(&self, node: Node, goal: &Placed) -> Cost {
        let here = self.guide.place(self.tile(node));
        here.map_or(Cost::ZERO, |here| here.bound(goal))
    }
}
