//! The fast search where corners are no help: A* from tile to tile, with landmarks if there are
//! any, and a frontier that is sorted only at its very front.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::buckets::Buckets;
use super::index::TileLandmarks;
use super::tile_table::TileTable;
use super::{Answer, Ending, Heuristic, Query};
use crate::grid::{Cost, Direction, Directions, Grid, Tile};

/// How many buckets there are to one step's worth of f.
const FINENESS: u32 = 4;

/// The best way to a tile so far, in plain numbers so that a huge table is allocated untouched.
/// The first is the search's generation above the cost turned upside down: one comparison then
/// says whether a way is new or better. The second is h, the last step, and whether it is closed.
#[derive(Clone, Copy)]
struct Visit([u64; 2]);

impl Visit {
    const COST_BITS: u32 = 48;
    const MOST_COST: u64 = (1 << Self::COST_BITS) - 1;

    #[inline]
    fn merit(generation: u16, cost: Cost) -> u64 {
        u64::from(generation) << Self::COST_BITS | (Self::MOST_COST - cost.0)
    }

    #[inline]
    fn new(merit: u64, estimate: Cost, step: Direction) -> Self {
        Self([merit, estimate.0 << 4 | (step as u64) << 1])
    }

    #[inline]
    fn cost(self) -> Cost {
        Cost(Self::MOST_COST - (self.0[0] & Self::MOST_COST))
    }

    #[inline]
    fn estimate(self) -> Cost {
        Cost(self.0[1] >> 4)
    }

    fn step(self) -> Direction {
        Direction::ALL[(self.0[1] >> 1) as usize % 8]
    }

    #[inline]
    fn is_expanded(self) -> bool {
        self.0[1] & 1 != 0
    }

    /// Lowest f first, and then lowest h.
    #[inline]
    fn turn(self, index: usize) -> Reverse<u128> {
        Reverse(
            u128::from((self.cost() + self.estimate()).0) << 64
                | u128::from(self.estimate().0) << 24
                | index as u128,
        )
    }
}

/// One search at a time, in memory that is kept from each to the next.
#[derive(Debug, Default)]
pub(super) struct TerrainSearch {
    visits: TileTable<[u64; 2]>,
    generation: u16,
    /// The lowest bucket, in order.
    front: BinaryHeap<Reverse<u128>>,
    rest: Buckets,
    expanded: usize,
    peak_frontier: usize,
}

impl TerrainSearch {
    /// Both ends must be open.
    pub(super) fn begin(&mut self, grid: &Grid, query: &Query, landmarks: Option<&TileLandmarks>) {
        if !self.visits.holds(grid.size().area()) || self.generation == u16::MAX {
            (self.visits, self.generation) = (TileTable::new(grid.size().area(), [0; 2]), 0);
        }
        (self.generation, self.expanded, self.peak_frontier) = (self.generation + 1, 0, 0);
        let (start, estimate) = (
            grid.size().index(query.start),
            estimator(grid, query.goal, landmarks)(query.start),
        );
        let visit = Visit::new(
            Visit::merit(self.generation, Cost::ZERO),
            estimate,
            Direction::Up,
        );
        self.visits[start] = visit.0;
        self.front.clear();
        self.front.push(visit.turn(start));
        // A step raises f by at most its own cost and that of the step back, and the bound may
        // waver.
        self.rest.restart(
            estimate * FINENESS,
            (grid.dearest_step() + TileLandmarks::COARSEST) * 2 * FINENESS,
        );
    }

    /// Expands up to `budget` tiles.
    pub(super) fn step(
        &mut self,
        grid: &Grid,
        query: &Query,
        landmarks: Option<&TileLandmarks>,
        budget: usize,
    ) -> Option<Answer> {
        let (size, estimate) = (grid.size(), estimator(grid, query.goal, landmarks));
        for _ in 0..budget {
            let Some(index) = self.pop() else {
                return Some(Answer::default());
            };
            let (tile, here) = (size.tile(index), Visit(self.visits[index]).cost());
            if tile == query.goal {
                return Some(self.answer(grid, query));
            }
            let exits = if tile == query.start {
                query.first_steps(grid)
            } else {
                grid.exits_at(index)
            };
            let generation = self.generation;
            let merit = |exit, next: usize| {
                Visit::merit(
                    generation,
                    here + Cost::of(exit) * grid.entry_costs()[next].into(),
                )
            };
            // All eight are tried without branching, since which of them improve cannot be guessed.
            let improved = Directions::those(|exit| {
                let next = std::hint::select_unpredictable(
                    exits.contains(exit),
                    grid.index_beside(index, tile, exit),
                    index,
                );
                merit(exit, next) > self.visits[next][0]
            });
            for exit in improved {
                let next = grid.index_beside(index, tile, exit);
                // Round a very narrow map that wraps, two exits can lead to the same tile.
                if merit(exit, next) <= self.visits[next][0] {
                    continue;
                }
                let visit = Visit::new(
                    merit(exit, next),
                    estimate(size.wrap(tile.shifted(exit, 1))),
                    exit,
                );
                self.visits[next] = visit.0;
                match (visit.cost() + visit.estimate()) * FINENESS {
                    rank if self.rest.has_reached(rank) => self.front.push(visit.turn(next)),
                    rank => self.rest.push(next as u32, rank),
                }
            }
        }
        None
    }

    /// Takes the next tile off the frontier.
    #[inline]
    fn pop(&mut self) -> Option<usize> {
        self.peak_frontier = self.peak_frontier.max(self.front.len() + self.rest.len());
        loop {
            while let Some(Reverse(turn)) = self.front.pop() {
                let index = turn as usize % (1 << 24);
                if !Visit(self.visits[index]).is_expanded() {
                    self.visits[index][1] |= 1;
                    self.expanded += 1;
                    return Some(index);
                }
            }
            for index in self.rest.take_lowest()? {
                let visit = Visit(self.visits[index as usize]);
                self.front
                    .extend((!visit.is_expanded()).then(|| visit.turn(index as usize)));
            }
        }
    }

    fn answer(&self, grid: &Grid, query: &Query) -> Answer {
        let visit = |tile| Visit(self.visits[grid.size().index(tile)]);
        let back = |&tile: &Tile| {
            grid.step(tile, visit(tile).step().opposite())
                .filter(|_| tile != query.start)
        };
        let mut path: Vec<Tile> = std::iter::successors(Some(query.goal), back).collect();
        path.reverse();
        let Self {
            expanded,
            peak_frontier,
            ..
        } = *self;
        Answer {
            ending: Ending::Found,
            path,
            cost: visit(query.goal).cost(),
            expanded,
            peak_frontier,
            limit_reached: false,
        }
    }
}

#[inline]
fn estimator(grid: &Grid, goal: Tile, landmarks: Option<&TileLandmarks>) -> impl Fn(Tile) -> Cost {
    let (heuristic, size) = (Heuristic::tightest(grid.moves()), grid.size());
    let bound = landmarks.map(|landmarks| landmarks.bound_to(size.index(goal)));
    move |tile| {
        let bound = bound
            .as_ref()
            .map_or(Cost::ZERO, |bound| bound(size.index(tile)));
        heuristic.between(grid, tile, goal).max(bound)
    }
}
