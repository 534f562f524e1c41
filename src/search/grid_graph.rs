//! A grid, seen as a graph.

use super::{Edge, Estimate, Graph, Heuristic, Link, Node, Query};
use crate::grid::{Cost, Direction, Directions, Grid, Tile};

/// A snapshot of a grid as a [`Graph`], whose nodes are the tiles in reading order.
#[derive(Clone, Debug)]
pub struct GridGraph {
    grid: Grid,
    directions: Vec<Direction>,
    heuristic: Heuristic,
    /// Toward the query's goal, and toward its start. Allowing for portals takes some preparing.
    estimates: [Estimate; 2],
    start: Node,
    first_steps: Directions,
    is_reversed: bool,
}

impl GridGraph {
    /// The graph that `query`, whose start must be on the map, is searched on.
    pub fn new(grid: &Grid, query: &Query) -> Self {
        let heuristic = query.method.heuristic_on(grid);
        let ends = [grid.size().clamp(query.goal), query.start];
        Self {
            grid: grid.clone(),
            directions: query.method.order.directions(grid.moves()),
            heuristic,
            estimates: ends.map(|end| Estimate::new(grid, heuristic, end)),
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

    /// The direction of each of a node's links. A portal has one more after them: its jump.
    pub fn directions(&self) -> &[Direction] {
        &self.directions
    }

    #[inline]
    pub(super) fn grid(&self) -> &Grid {
        &self.grid
    }

    #[inline]
    pub(super) fn exits(&self, node: Node) -> Directions {
        if self.is_reversed {
            self.grid.entrances_at(node)
        } else if node == self.start {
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
        let steps = self.directions.iter().map(move |&direction| {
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
        });
        let jump = self.grid.twin_at(node).map(|to| {
            let cost = Grid::JUMP_COST;
            Link::Open(Edge { to, cost })
        });
        steps.chain(jump)
    }

    #[inline]
    fn estimate(&self, node: Node, goal: Node) -> Cost {
        let grid = &self.grid;
        let tile = self.tile(node);
        let goal = self.tile(goal);
        if !grid.has_portals() {
            return self.heuristic.between(grid, tile, goal);
        }
        match self.estimates.iter().find(|ready| ready.goal() == goal) {
            Some(estimate) => estimate.from(grid, tile),
            None => Estimate::new(grid, self.heuristic, goal).from(grid, tile),
        }
    }
}
