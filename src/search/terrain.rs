//! The fast search where corners are no help: A* from tile to tile, with landmarks if there are
//! any, and a frontier that is sorted only at its very front.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hint::select_unpredictable;

use super::buckets::Buckets;
use super::index::TileLandmarks;
use super::tile_table::TileTable;
use super::{Answer, Ending, Heuristic, Query};
use crate::grid::{Cost, Direction, Directions, Grid, Tile};

/// How many buckets there are to one step's worth of f.
const FINENESS: u32 = 4;

/// The largest map has this many bits of tiles.
const INDEX_BITS: u32 = 24;

/// The best way to a tile so far, in plain numbers so that a huge table is allocated untouched.
#[derive(Clone, Copy)]
struct Visit {
    /// The search's generation above the cost turned upside down. One comparison then says whether
    /// a way is new or better.
    merit: u64,
    /// From the top: h, three bits for the last step, and one for whether it has been expanded.
    details: u64,
}

impl Visit {
    const COST_BITS: u32 = 48;
    const MOST_COST: u64 = (1 << Self::COST_BITS) - 1;
    const ESTIMATE_SHIFT: u32 = 4;
    const STEP_SHIFT: u32 = 1;
    const EXPANDED: u64 = 1;

    #[inline]
    fn merit(generation: u16, cost: Cost) -> u64 {
        u64::from(generation) << Self::COST_BITS | (Self::MOST_COST - cost.0)
    }

    #[inline]
    fn new(merit: u64, estimate: Cost, step: Direction) -> Self {
        let details = estimate.0 << Self::ESTIMATE_SHIFT | (step as u64) << Self::STEP_SHIFT;
        Self { merit, details }
    }

    #[inline]
    fn cost(self) -> Cost {
        Cost(Self::MOST_COST - (self.merit & Self::MOST_COST))
    }

    #[inline]
    fn estimate(self) -> Cost {
        Cost(self.details >> Self::ESTIMATE_SHIFT)
    }

    fn step(self) -> Direction {
        Direction::ALL[(self.details >> Self::STEP_SHIFT) as usize % Direction::ALL.len()]
    }

    #[inline]
    fn is_expanded(self) -> bool {
        self.details & Self::EXPANDED != 0
    }

    #[inline]
    fn expanded(self) -> Self {
        Self {
            details: self.details | Self::EXPANDED,
            ..self
        }
    }
}

/// A tile in the heap: f above h above its index. So the lowest f goes first, then the lowest h.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Entry(u128);

impl Entry {
    #[inline]
    fn new(visit: Visit, index: usize) -> Self {
        let f = u128::from((visit.cost() + visit.estimate()).0);
        let h = u128::from(visit.estimate().0);
        Self(f << u64::BITS | h << INDEX_BITS | index as u128)
    }

    #[inline]
    fn index(self) -> usize {
        self.0 as usize % (1 << INDEX_BITS)
    }
}

/// One search at a time, in memory that is kept from each to the next.
#[derive(Debug, Default)]
pub(super) struct TerrainSearch {
    visits: TileTable<[u64; 2]>,
    generation: u16,
    /// The lowest bucket, in order.
    front: BinaryHeap<Reverse<Entry>>,
    rest: Buckets,
    expanded: usize,
    peak_frontier: usize,
}

impl TerrainSearch {
    /// Both ends must be open.
    pub(super) fn begin(&mut self, grid: &Grid, query: &Query, landmarks: Option<&TileLandmarks>) {
        if !self.visits.holds(grid.size().area()) || self.generation == u16::MAX {
            self.visits = TileTable::new(grid.size().area(), [0; 2]);
            self.generation = 0;
        }
        self.generation += 1;
        self.expanded = 0;
        self.peak_frontier = 0;

        let start = grid.size().index(query.start);
        let estimate = estimator(grid, query.goal, landmarks)(query.start);
        // No step leads to the start, so any direction will do.
        let visit = Visit::new(
            Visit::merit(self.generation, Cost::ZERO),
            estimate,
            Direction::Up,
        );
        self.set_visit(start, visit);
        self.front.clear();
        self.front.push(Reverse(Entry::new(visit, start)));
        // A step raises f by at most its own cost and that of the step back, and the bound may
        // waver.
        let most_rise = (grid.dearest_step() + TileLandmarks::COARSEST) * 2;
        self.rest.restart(estimate * FINENESS, most_rise * FINENESS);
    }

    /// Expands up to `budget` tiles.
    pub(super) fn step(
        &mut self,
        grid: &Grid,
        query: &Query,
        landmarks: Option<&TileLandmarks>,
        budget: usize,
    ) -> Option<Answer> {
        let size = grid.size();
        let estimate = estimator(grid, query.goal, landmarks);
        for _ in 0..budget {
            let Some(index) = self.pop() else {
                // No work is reported, as none would be if the regions had told it at once.
                return Some(Answer::default());
            };
            let tile = size.tile(index);
            let here = self.visit(index).cost();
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
            // One that is no exit looks at this tile itself, which a step never improves.
            let improved = Directions::those(|exit| {
                let beside = grid.index_beside(index, tile, exit);
                let next = select_unpredictable(exits.contains(exit), beside, index);
                merit(exit, next) > self.visit(next).merit
            });
            for exit in improved {
                let next = grid.index_beside(index, tile, exit);
                // Round a very narrow map that wraps, two exits can lead to the same tile.
                if merit(exit, next) <= self.visit(next).merit {
                    continue;
                }
                let next_tile = size.wrap(tile.shifted(exit, 1));
                self.push(
                    next,
                    Visit::new(merit(exit, next), estimate(next_tile), exit),
                );
            }
        }
        None
    }

    #[inline(always)]
    fn visit(&self, index: usize) -> Visit {
        let [merit, details] = self.visits[index];
        Visit { merit, details }
    }

    #[inline(always)]
    fn set_visit(&mut self, index: usize, visit: Visit) {
        self.visits[index] = [visit.merit, visit.details];
    }

    /// Puts a tile on the frontier.
    #[inline(always)]
    fn push(&mut self, index: usize, visit: Visit) {
        self.set_visit(index, visit);
        let rank = (visit.cost() + visit.estimate()) * FINENESS;
        if self.rest.has_reached(rank) {
            self.front.push(Reverse(Entry::new(visit, index)));
        } else {
            self.rest.push(index as u32, rank);
        }
    }

    /// Takes the next tile off the frontier.
    #[inline]
    fn pop(&mut self) -> Option<usize> {
        self.peak_frontier = self.peak_frontier.max(self.front.len() + self.rest.len());
        loop {
            while let Some(Reverse(entry)) = self.front.pop() {
                let index = entry.index();
                let visit = self.visit(index);
                if !visit.is_expanded() {
                    self.set_visit(index, visit.expanded());
                    self.expanded += 1;
                    return Some(index);
                }
            }
            // The front is empty, so the next bucket is sorted into it.
            for index in self.rest.take_lowest()? {
                let [merit, details] = self.visits[index as usize];
                let visit = Visit { merit, details };
                if !visit.is_expanded() {
                    self.front.push(Reverse(Entry::new(visit, index as usize)));
                }
            }
        }
    }

    /// Follows each tile's last step back from the goal.
    fn answer(&self, grid: &Grid, query: &Query) -> Answer {
        let size = grid.size();
        let mut tile = query.goal;
        let mut path = vec![tile];
        while tile != query.start {
            let last_step = self.visit(size.index(tile)).step();
            tile = size.wrap(tile.shifted(last_step.opposite(), 1));
            path.push(tile);
        }
        path.reverse();
        Answer {
            ending: Ending::Found,
            path,
            cost: self.visit(size.index(query.goal)).cost(),
            expanded: self.expanded,
            peak_frontier: self.peak_frontier,
            limit_reached: false,
        }
    }
}

/// A way to tell h for any tile: the higher of the heuristic and what the landmarks say.
#[inline]
fn estimator(grid: &Grid, goal: Tile, landmarks: Option<&TileLandmarks>) -> impl Fn(Tile) -> Cost {
    let heuristic = Heuristic::tightest(grid.moves());
    let size = grid.size();
    let bound = landmarks.map(|landmarks| landmarks.bound_to(size.index(goal)));
    move |tile| {
        let straight = heuristic.between(grid, tile, goal);
        match &bound {
            Some(bound) => straight.max(bound(size.index(tile))),
            None => straight,
        }
    }
}
