//! A grid, seen as a graph.

use super::{Edge, Graph, Heuristic, Link, Node, Query};
use crate::grid::{Cost, Direction, Directions, Grid, Tile};

/// A snapshot of a grid as a [`Graph`], whose nodes are the tiles in reading order.
#[derive(Clone, Debug)]
pub struct GridGraph {
    grid: Grid,
    directions: Vec<Direction>,
    heuristic: Heuristic,
    start: Node,
    first_steps: Directions,
    is_reversed: bool,
}

impl GridGraph {
    /// The graph that `query`, whose start must be on the map, is searched on.
    pub fn new(grid: &Grid, query: &Query) -> Self {
        Self {
            grid: grid.clone(),
            directions: query.method.order.directions(grid.moves()),
            heuristic: query.method.heuristic_on(grid),
            start: grid.size().index(query.start),
            first_steps: query.first_steps(grid),
            is_reversed: false,
        }
    }

    /// The same graph with every edge turned round, for a search from the goal.
    pub fn reversed(&self) -> Self {
        Self {
            is_reversed: !self.is_reversed,
            ..self.clone()
        }
    }

    /// The tile that `node` stands for.
    #[inline]
    pub fn tile(&self, node: Node) -> Tile {
        self.grid.size().tile(node)
    }

    /// The direction of each of a node's links.
    pub fn directions(&self) -> &[Direction] {
        &self.directions
    }

    #[inline]
    pub(super) fn grid(&self) -> &Grid {
        &self.grid
    }

    #[inline]
    pub(super) fn exits(&self, node: Node) -> Directions {
        if node == self.start && !self.is_reversed {
            self.first_steps
        } else {
            self.grid.exits_at(node)
        }
    }
}

impl Graph for GridGraph {
    fn node_count(&self) -> usize {
        self.grid.size().area()
    }

    #[inline]
    fn links(&self, node: Node) -> impl Iterator<Item = Link> {
        let exits = self.exits(node);
        self.directions.iter().map(move |&direction| {
            if !exits.contains(direction) {
                return Link::Blocked;
            }
            let to = self.grid.index_after(node, direction);
            // Seen from the goal, a barred first step is a barred way into the start.
            if self.is_reversed
                && to == self.start
                && !self.first_steps.contains(direction.opposite())
            {
                return Link::Blocked;
            }
            // A walker pays for the tile that it enters, and goes against a reversed edge.
            let entered = if self.is_reversed { node } else { to };
            Link::Open(Edge {
                to,
                cost: Cost::of(direction) * self.grid.entry_costs()[entered].into(),
            })
        })
    }

    #[inline]
    fn estimate(&self, node: Node, goal: Node) -> Cost {
        self.heuristic
            .between(&self.grid, self.tile(node), self.tile(goal))
    }
}
