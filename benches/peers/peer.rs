//! The `pathfinding` crate, called as a careful user would: coordinate pairs for nodes, integer
//! costs, the tightest heuristic, and successors that do not allocate.

use ghostgrid::grid::{Cell, Cost, Grid, Moves, Tile};
use pathfinding::prelude::{astar, bfs, dijkstra_all};

const STRAIGHT: u64 = 13860;
const DIAGONAL: u64 = 19601;
const STEPS: [(i32, i32); 8] = [
    (0, -1),
    (1, 0),
    (0, 1),
    (-1, 0),
    (1, -1),
    (1, 1),
    (-1, 1),
    (-1, -1),
];

type Point = (i32, i32);

pub fn units(cost: Cost) -> u64 {
    (cost.as_f64() * STRAIGHT as f64).round() as u64
}

pub struct Peer {
    /// With a border of walls, so that no step needs its bounds checked.
    weights: Vec<u8>,
    stride: i32,
    moves: Moves,
}

impl Peer {
    pub fn new(grid: &Grid) -> Self {
        let padded =
            Tile::new(-1, -1).rectangle_to(Tile::new(grid.size().width(), grid.size().height()));
        let weights = padded
            .map(|tile| {
                if let Cell::Ground(cost) = grid.cell(tile) {
                    cost.get()
                } else {
                    0
                }
            })
            .collect();
        Self {
            weights,
            stride: grid.size().width() + 2,
            moves: grid.moves(),
        }
    }

    fn weight(&self, x: i32, y: i32) -> u64 {
        self.weights[((y + 1) * self.stride + x + 1) as usize].into()
    }

    pub fn successors(&self, (x, y): Point) -> impl Iterator<Item = (Point, u64)> {
        STEPS[..self.moves.directions().len()]
            .iter()
            .filter_map(move |&(dx, dy)| {
                let weight = self.weight(x + dx, y + dy);
                let is_straight = dx == 0 || dy == 0;
                let is_legal = weight > 0
                    && (is_straight || (self.weight(x + dx, y) > 0 && self.weight(x, y + dy) > 0));
                is_legal.then(|| {
                    (
                        (x + dx, y + dy),
                        weight * if is_straight { STRAIGHT } else { DIAGONAL },
                    )
                })
            })
    }

    pub fn astar(&self, start: Tile, goal: Tile) -> Option<u64> {
        let corner = if self.moves == Moves::Four {
            2 * STRAIGHT
        } else {
            DIAGONAL
        };
        let estimate = |&(x, y): &Point| {
            let dx = u64::from(x.abs_diff(goal.x));
            let dy = u64::from(y.abs_diff(goal.y));
            dx.min(dy) * corner + dx.abs_diff(dy) * STRAIGHT
        };
        astar(
            &(start.x, start.y),
            |&point| self.successors(point),
            estimate,
            |&point| point == (goal.x, goal.y),
        )
        .map(|(_, cost)| cost)
    }

    pub fn bfs(&self, start: Tile, goal: Tile) -> Option<u64> {
        let path = bfs(
            &(start.x, start.y),
            |&point| self.successors(point).map(|(next, _)| next),
            |&point| point == (goal.x, goal.y),
        )?;
        Some((path.len() as u64 - 1) * STRAIGHT)
    }

    /// Spreads from `source` over everything, and gives the cost at `probe`.
    pub fn field(&self, source: Tile, probe: Tile) -> Option<u64> {
        dijkstra_all(&(source.x, source.y), |&point| self.successors(point))
            .get(&(probe.x, probe.y))
            .map(|&(_, cost)| cost)
    }
}
