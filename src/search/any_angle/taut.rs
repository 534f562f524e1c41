//! Pulling a route taut. The best place to turn is often not a pivot but a tile near one, from
//! which both lines just clear the corner. So each turn is dropped or moved, for as long as it helps.

use super::legs::{leg_cost, length};
use crate::grid::{Cost, Grid, Tile};
use crate::search::Progress;

/// How far a turn may move at a time, in rows and in columns.
const REACH: i32 = 2;

/// After this many passes along the route, turns are only dropped. Later ones gain very little.
const MOST_PASSES: usize = 4;

/// A tile of a route, and the cost of the leg that leads to it.
#[derive(Clone, Copy, Debug)]
struct Turn {
    tile: Tile,
    cost: Cost,
    /// Whether moving it has been tried, and its neighbours have not changed since.
    is_settled: bool,
}

/// A route that is being tightened, from start to goal and then again.
#[derive(Debug)]
pub(super) struct Taut {
    grid: Grid,
    /// The turns that this pass has been over, from the start.
    behind: Vec<Turn>,
    /// The rest, from the goal.
    ahead: Vec<Turn>,
    passes: usize,
}

impl Taut {
    /// Each tile of `path` must be one leg from the last.
    pub(super) fn new(grid: &Grid, path: &[Tile]) -> Self {
        let turn = |&[from, tile]: &[Tile; 2]| {
            let cost = leg_cost(grid, from, tile);
            Turn::new(tile, cost.expect("a search takes only legal legs"))
        };
        Self {
            grid: grid.clone(),
            behind: Vec::from_iter(path.first().map(|&start| Turn::new(start, Cost::ZERO))),
            ahead: path.array_windows().rev().map(turn).collect(),
            passes: 0,
        }
    }

    /// Looks at up to `budget` turns.
    pub(super) fn step(&mut self, budget: usize) -> Progress {
        for _ in 0..budget {
            if self.ahead.len() >= 2 {
                self.tighten_next_turn();
            } else if self.behind.iter().skip(1).all(|turn| turn.is_settled) {
                return Progress::Done;
            } else {
                self.ahead.extend(self.behind.drain(1..).rev());
                self.passes += 1;
            }
        }
        Progress::Working
    }

    pub(super) fn path(&self) -> Vec<Tile> {
        self.turns().map(|turn| turn.tile).collect()
    }

    pub(super) fn cost(&self) -> Cost {
        self.turns().map(|turn| turn.cost).sum()
    }

    fn turns(&self) -> impl Iterator<Item = &Turn> {
        self.behind.iter().chain(self.ahead.iter().rev())
    }

    fn tighten_next_turn(&mut self) {
        let (Some(before), [.., after, turn]) = (self.behind.last_mut(), &mut self.ahead[..])
        else {
            return;
        };
        if !turn.is_settled {
            let ends = [before.tile, after.tile];
            let cost = turn.cost + after.cost;
            let direct = leg_cost(&self.grid, before.tile, after.tile);
            if let Some(direct) = direct.filter(|&direct| direct <= cost) {
                before.is_settled = false;
                *after = Turn::new(after.tile, direct);
                self.ahead.pop();
                return;
            }
            if self.passes < MOST_PASSES
                && let Some(legs) = better_turn(&self.grid, ends, turn.tile, cost)
            {
                before.is_settled = false;
                [*turn, *after] = legs;
            } else {
                turn.is_settled = true;
            }
        }
        self.behind.extend(self.ahead.pop());
    }
}

impl Turn {
    fn new(tile: Tile, cost: Cost) -> Self {
        Self {
            tile,
            cost,
            is_settled: false,
        }
    }
}

/// The cheapest two legs between the ends that turn close to `near`, if they are under `cost`.
fn better_turn(
    grid: &Grid,
    [from, to]: [Tile; 2],
    near: Tile,
    mut cost: Cost,
) -> Option<[Turn; 2]> {
    let mut best = None;
    for y in near.y - REACH..=near.y + REACH {
        for x in near.x - REACH..=near.x + REACH {
            let tile = Tile::new(x, y);
            if grid.is_open(tile)
                && length(from, tile) + length(tile, to) < cost
                && let Some(first) = leg_cost(grid, from, tile)
                && let Some(second) = leg_cost(grid, tile, to)
                && first + second < cost
            {
                cost = first + second;
                best = Some([Turn::new(tile, first), Turn::new(to, second)]);
            }
        }
    }
    best
}
