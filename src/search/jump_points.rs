//! Jump point search is A* on a graph with far fewer nodes: it leaps along a line until it meets a
//! tile where a shortest route might turn. It finds the cheapest route, but applies only where
//! every tile costs the same and the map does not wrap.

use super::pruning::{branches, ways_on};
use super::{Edge, Graph, GridGraph, Link, Node};
use crate::grid::{Cost, Direction, Grid, Tile};

/// A grid whose edges are jumps.
///
/// ```
/// use ghostgrid::level::Level;
/// use ghostgrid::search::{Algorithm, Pathfinder, Query};
///
/// let level: Level = "moves = 8\n---\nP________\n_________\n________X".parse()?;
/// let query = Query::new(level.start(), level.goal().unwrap()).by(Algorithm::Jps);
/// let answer = Pathfinder::default().find(&level.grid(), query);
/// // The start, the bend and the goal.
/// assert_eq!((answer.steps(), answer.expanded), (Some(8), 3));
/// # Ok::<(), ghostgrid::level::LevelError>(())
/// ```
pub(super) struct JumpPoints<'a> {
    pub tiles: &'a GridGraph,
    pub goal: Tile,
}

impl JumpPoints<'_> {
    /// How many steps it is to the next jump point in `direction`, if there is one.
    fn jump(&self, from: Tile, direction: Direction) -> Option<i32> {
        let grid = self.tiles.grid();
        let Some(branches) = branches(grid.moves(), direction) else {
            return self.run(grid, from, direction);
        };
        let sweep = std::iter::successors(grid.step(from, direction), |&tile| {
            grid.step(tile, direction)
        });
        let is_jump_point = |tile| {
            tile == self.goal
                || branches
                    .iter()
                    .any(|&branch| self.run(grid, tile, branch).is_some())
        };
        sweep
            .zip(1..)
            .find_map(|(tile, steps)| is_jump_point(tile).then_some(steps))
    }

    /// How many steps it is along a branch to the goal or a corner, whichever comes first.
    fn run(&self, grid: &Grid, from: Tile, direction: Direction) -> Option<i32> {
        let (runs, index) = (grid.runs(), grid.size().index(from));
        let to_goal = (self.goal.x - from.x).abs() + (self.goal.y - from.y).abs();
        if to_goal > 0
            && from.shifted(direction, to_goal) == self.goal
            && to_goal <= runs.length(index, direction)
        {
            return Some(to_goal);
        }
        runs.ends_at_corner(index, direction)
            .then(|| runs.length(index, direction))
    }
}

impl Graph for JumpPoints<'_> {
    fn node_count(&self) -> usize {
        self.tiles.node_count()
    }

    fn links(&self, node: Node) -> impl Iterator<Item = Link> {
        self.links_after(node, None)
    }

    fn links_after(&self, node: Node, parent: Option<Node>) -> impl Iterator<Item = Link> {
        let (grid, from) = (self.tiles.grid(), self.tiles.tile(node));
        let heading = parent.and_then(|parent| Direction::toward(self.tiles.tile(parent), from));
        let worthwhile = ways_on(grid)(node, heading);
        self.tiles.directions().iter().map(move |&direction| {
            if grid.exits(from).contains(direction) && !worthwhile.contains(direction) {
                return Link::Skipped;
            }
            self.jump(from, direction).map_or(Link::Blocked, |steps| {
                let to = grid.size().index(from.shifted(direction, steps));
                Link::Open(Edge {
                    to,
                    cost: Cost::of(direction) * steps as u32,
                })
            })
        })
    }

    fn estimate(&self, node: Node, goal: Node) -> Cost {
        self.tiles.estimate(node, goal)
    }
}

/// Every tile of a route that goes in straight or diagonal lines between `turns`.
pub(super) fn tiles_along(turns: &[Tile]) -> Vec<Tile> {
    let mut tiles: Vec<Tile> = turns.first().copied().into_iter().collect();
    for leg in turns.windows(2) {
        let Some(direction) = Direction::toward(leg[0], leg[1]) else {
            continue;
        };
        let steps = (leg[1].x - leg[0].x).abs().max((leg[1].y - leg[0].y).abs());
        tiles.extend((1..=steps).map(|step| leg[0].shifted(direction, step)));
    }
    tiles
}
