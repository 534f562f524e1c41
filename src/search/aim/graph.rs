//! An aim as a graph with one goal: an extra node, joined at no cost to each tile that will do.

use super::kinds::distance_squared;
use super::zones::Zones;
use crate::grid::{BitSet, Cost, Grid, Tile};
use crate::search::{Edge, Graph, GridGraph, Link, Node, Query};

/// What a fleeing walker pays to enter a tile next to the threat: more than any route can cost.
const TOLL_BESIDE_THREAT: Cost = Cost(1 << 48);
/// What it pays on the threat's own tile: more than on all eight of those.
const TOLL_ON_THREAT: Cost = Cost(1 << 52);

/// The tiles that will do.
#[derive(Debug)]
pub(super) enum Ends {
    Goals { goals: BitSet, zones: Zones },
    AwayFrom { threat: Tile, distance: u32 },
}

impl Ends {
    /// The goals must be on the map.
    pub(super) fn any_of(grid: &Grid, tiles: &[Tile]) -> Self {
        let mut goals = BitSet::new(grid.size().area());
        for &tile in tiles {
            goals.insert(grid.size().index(tile));
        }
        let zones = Zones::round(tiles);
        Self::Goals { goals, zones }
    }
}

#[derive(Debug)]
pub(super) struct AimGraph {
    tiles: GridGraph,
    ends: Ends,
    portals: Zones,
    /// The least that a route can cost from a portal on, if it jumps.
    after_portal: Cost,
}

impl AimGraph {
    pub(super) fn new(grid: &Grid, start: Tile, ends: Ends) -> Self {
        let portals: Vec<Tile> = grid.portals().flatten().collect();
        let mut graph = Self {
            tiles: GridGraph::new(grid, &Query::new(start, start)),
            ends,
            portals: Zones::round(&portals),
            after_portal: Grid::JUMP_COST,
        };
        let last_walks = portals.iter().map(|&portal| graph.bound_on_foot(portal));
        graph.after_portal += last_walks.min().unwrap_or_default();
        graph
    }

    pub(super) fn grid(&self) -> &Grid {
        self.tiles.grid()
    }

    /// The extra node.
    pub(super) fn finish(&self) -> Node {
        self.tiles.node_count()
    }

    /// The square of a tile's distance from what is being fled, if anything is.
    #[inline]
    pub(super) fn lead(&self, node: Node) -> Option<u64> {
        match self.ends {
            Ends::AwayFrom { threat, .. } if node != self.finish() => {
                Some(distance_squared(self.grid(), self.tiles.tile(node), threat))
            }
            _ => None,
        }
    }

    #[inline]
    fn is_end(&self, node: Node) -> bool {
        match self.ends {
            Ends::Goals { ref goals, .. } => goals.contains(node),
            Ends::AwayFrom { distance, .. } => self.lead(node) >= Some(u64::from(distance).pow(2)),
        }
    }

    #[inline]
    fn toll(&self, entered: Node) -> Cost {
        match self.lead(entered) {
            Some(0) => TOLL_ON_THREAT,
            Some(1 | 2) => TOLL_BESIDE_THREAT,
            _ => Cost::ZERO,
        }
    }

    /// The least that a walk from `tile` to an end can cost.
    #[inline]
    fn bound_on_foot(&self, tile: Tile) -> Cost {
        match self.ends {
            Ends::Goals { ref zones, .. } => zones.bound(self.grid(), tile).unwrap_or_default(),
            Ends::AwayFrom { threat, distance } => {
                let lead = (distance_squared(self.grid(), tile, threat) as f64).sqrt();
                // Rounding each step's gain down a little keeps the estimate consistent.
                let units_to_a_tile = (Cost::STRAIGHT.0 - 1) as f64;
                Cost(((f64::from(distance) - lead).max(0.0) * units_to_a_tile) as u64)
            }
        }
    }
}

impl Graph for AimGraph {
    fn node_count(&self) -> usize {
        self.finish() + 1
    }

    #[inline]
    fn links(&self, node: Node) -> impl Iterator<Item = Link> {
        let to_finish = self.is_end(node).then_some(Link::Open(Edge {
            to: self.finish(),
            cost: Cost::ZERO,
        }));
        let steps = self.tiles.links(node).map(|link| match link {
            Link::Open(Edge { to, cost }) => Link::Open(Edge {
                to,
                cost: cost + self.toll(to),
            }),
            closed => closed,
        });
        to_finish.into_iter().chain(steps)
    }

    #[inline]
    fn estimate(&self, node: Node, finish: Node) -> Cost {
        if node == finish {
            return Cost::ZERO;
        }
        let tile = self.tiles.tile(node);
        let on_foot = self.bound_on_foot(tile);
        match self.portals.bound(self.grid(), tile) {
            Some(to_portal) => on_foot.min(to_portal + self.after_portal),
            None => on_foot,
        }
    }
}
