//! A grid, seen as a graph.

use std::fmt;
use std::str::FromStr;

use super::{Edge, Graph, Heuristic, Link, Node, Query};
use crate::grid::{Cost, Direction, Directions, Grid, Moves, Tile};

/// The order in which a search tries a tile's neighbours.
///
/// It is written with the letters `u`, `r`, `d` and `l`, as in `urdl`; the diagonals then follow
/// clockwise from up-right. To place them too, name all eight: `ul,u,ur,l,r,dl,d,dr`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NeighbourOrder([Direction; 8]);

impl NeighbourOrder {
    /// The directions that `moves` allows, in this order.
    pub fn directions(self, moves: Moves) -> Vec<Direction> {
        self.0
            .into_iter()
            .filter(|direction| moves.directions().contains(direction))
            .collect()
    }

    /// The same order, with `direction` moved behind all the others that `moves` allows.
    pub fn ending_with(mut self, direction: Direction, moves: Moves) -> Self {
        self.0
            .sort_by_key(|other| (!moves.directions().contains(other), *other == direction));
        self
    }

    const NAMES: [&str; 8] = ["u", "r", "d", "l", "ur", "dr", "dl", "ul"];
}

impl Default for NeighbourOrder {
    fn default() -> Self {
        Self(Direction::ALL)
    }
}

impl FromStr for NeighbourOrder {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const HELP: &str = "an order has each of u, r, d and l once, such as urdl; \
                            or all eight, such as ul,u,ur,l,r,dl,d,dr";
        let text = text.trim().to_lowercase();
        let names: Vec<&str> = if text.contains(',') {
            text.split(',').map(str::trim).collect()
        } else {
            text.split_inclusive(|_| true).collect()
        };
        let mut order: Vec<Direction> = names
            .iter()
            .map(|name| Some(Direction::ALL[Self::NAMES.iter().position(|known| known == name)?]))
            .collect::<Option<_>>()
            .ok_or(HELP)?;
        if order.len() == 4 {
            order.extend(&Direction::ALL[4..]);
        }
        let is_complete = Direction::ALL
            .iter()
            .all(|direction| order.contains(direction));
        order
            .try_into()
            .ok()
            .filter(|_| is_complete)
            .map(Self)
            .ok_or(HELP)
    }
}

impl fmt::Display for NeighbourOrder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = self.0.map(|direction| Self::NAMES[direction as usize]);
        let diagonals_follow = self.0[4..] == Direction::ALL[4..];
        f.write_str(&if diagonals_follow {
            names[..4].concat()
        } else {
            names.join(",")
        })
    }
}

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
            if self.is_reversed
                && to == self.start
                && !self.first_steps.contains(direction.opposite())
            {
                return Link::Blocked;
            }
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
