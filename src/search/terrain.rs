//! The fast search where corners are no help: A* from tile to tile.
//!
//! Its frontier is in narrow buckets of f, and those of one bucket are taken in any order. Now and
//! then that expands a tile too early, and it is expanded again, which costs far less than sorting.
//! An index adds landmarks, and says which exits of each tile are worth trying, and how far.

use std::hint::select_unpredictable;

use super::estimate::Estimate;
use super::index::{Onward, TileGuide};
use super::tile_frontier::{Order, TileFrontier};
use super::tile_table::TileTable;
use super::tile_visit::Visit;
use super::{Answer, Ending, Heuristic, Query};
use crate::grid::{Cost, Direction, Directions, Grid, Tile};

/// One search at a time, in memory that is kept from each to the next.
#[derive(Debug, Default)]
pub(super) struct TerrainSearch {
    visits: TileTable<u64>,
    generation: u16,
    frontier: TileFrontier,
    ignoring_walls: Option<Estimate>,
    /// What the route costs, once the goal has been taken off the frontier.
    best: Option<Cost>,
    expanded: usize,
    peak_frontier: usize,
}

impl TerrainSearch {
    /// Both ends must be open.
    pub(super) fn begin(&mut self, grid: &Grid, query: &Query, order: Order) {
        let area = grid.size().area();
        if !self.visits.holds(area) || self.generation == Visit::LAST_GENERATION {
            self.visits = TileTable::new(area, 0);
            self.generation = 0;
        }
        self.generation += 1;
        self.best = None;
        self.expanded = 0;
        self.peak_frontier = 0;

        let estimate = match order {
            Order::Sorted => Estimate::new(grid, Heuristic::tightest(grid.moves()), query.goal),
            Order::Loose => Estimate::tightest(grid, query.goal),
        };
        self.ignoring_walls = Some(estimate);
        self.visits[grid.size().index(query.start)] =
            Visit::new(self.generation, Cost::ZERO).reached_by(None).0;
        self.frontier.restart(order, grid.dearest_step());
    }

    /// Expands up to `budget` tiles.
    pub(super) fn step(
        &mut self,
        grid: &Grid,
        query: &Query,
        guide: Option<TileGuide>,
        budget: usize,
    ) -> Option<Answer> {
        let size = grid.size();
        let ignoring_walls = self.ignoring_walls.take()?;
        let bound = guide.map(|guide| guide.bound_to(size.index(query.goal)));
        let estimate = |tile: Tile| {
            let straight = ignoring_walls.from(grid, tile);
            match &bound {
                Some(bound) => straight.max(bound(size.index(tile))),
                None => straight,
            }
        };
        if self.expanded == 0 {
            self.frontier.begin_at(query.start, estimate(query.start));
        }
        // A way is pruned for the sake of a detour, which might be the step that is barred.
        let pruner = guide.filter(|guide| guide.is_current && query.barred_first_step.is_none());

        for _ in 0..budget {
            let Some(tile) = self.pop(grid, &estimate) else {
                return Some(self.answer(grid, query));
            };
            let index = size.index(tile);
            let visit = self.visit(index);
            if tile == query.goal {
                self.best = Some(visit.cost());
                if self.frontier.is_sorted() {
                    return Some(self.answer(grid, query));
                }
                continue;
            }
            let onward = pruner.map(|guide| guide.onward(index));
            let exits = match (onward, visit.heading()) {
                (Some(onward), Some(heading)) => onward.ways[heading as usize],
                _ if tile == query.start => query.first_steps(grid),
                _ => self.improving_exits(grid, tile, visit.cost()),
            };
            for exit in exits {
                if let Some((next, cost)) = follow(grid, tile, exit, onward, query.goal) {
                    self.offer(grid, next, Some(exit), visit.cost() + cost, &estimate);
                }
            }
            if let Some(twin) = grid.twin_at(index) {
                let cost = visit.cost() + Grid::JUMP_COST;
                self.offer(grid, size.tile(twin), None, cost, &estimate);
            }
        }
        self.ignoring_walls = Some(ignoring_walls);
        None
    }

    /// All eight are tried without branching, since which of them improve cannot be guessed.
    #[inline(always)]
    fn improving_exits(&self, grid: &Grid, tile: Tile, so_far: Cost) -> Directions {
        let index = grid.size().index(tile);
        let exits = grid.exits_at(index);
        Directions::those(|exit| {
            // One that is no exit looks at this tile itself, which a step never improves.
            let beside = grid.index_beside(index, tile, exit);
            let next = select_unpredictable(exits.contains(exit), beside, index);
            let cost = so_far + Cost::of(exit) * grid.entry_costs()[next].into();
            Visit::new(self.generation, cost).beats(self.visit(next))
        })
    }

    /// Puts `tile` on the frontier, unless a way to it that is as cheap is known.
    #[inline(always)]
    fn offer(
        &mut self,
        grid: &Grid,
        tile: Tile,
        heading: Option<Direction>,
        cost: Cost,
        estimate: &impl Fn(Tile) -> Cost,
    ) {
        let index = grid.size().index(tile);
        let visit = Visit::new(self.generation, cost);
        if visit.beats(self.visit(index)) {
            self.visits[index] = visit.reached_by(heading).0;
            self.frontier.push(tile, cost, estimate(tile));
        }
    }

    /// Takes off the frontier the next tile that could still lead to a better route.
    #[inline(always)]
    fn pop(&mut self, grid: &Grid, estimate: &impl Fn(Tile) -> Cost) -> Option<Tile> {
        self.peak_frontier = self.peak_frontier.max(self.frontier.len());
        loop {
            let visit_to = |tile| Visit(self.visits[grid.size().index(tile)]);
            let costs_of = |tile| {
                let visit = visit_to(tile);
                (!visit.is_expanded()).then(|| [visit.cost(), estimate(tile)])
            };
            let tile = self.frontier.pop(self.best, costs_of)?;
            let visit = visit_to(tile);
            let cannot_improve = |best| visit.cost() + estimate(tile) >= best;
            if !visit.is_expanded() && !self.best.is_some_and(cannot_improve) {
                self.visits[grid.size().index(tile)] = visit.expanded().0;
                self.expanded += 1;
                return Some(tile);
            }
        }
    }

    #[inline(always)]
    fn visit(&self, index: usize) -> Visit {
        Visit(self.visits[index])
    }

    /// Adds to `path` the tiles of the step, ray or jump that led to `tile`, and gives its start.
    #[inline(always)]
    fn retrace(&self, grid: &Grid, mut tile: Tile, path: &mut Vec<Tile>) -> Tile {
        let visit_to = |tile| self.visit(grid.size().index(tile));
        let Some(heading) = visit_to(tile).heading() else {
            let twin = grid.twin(tile).expect("only a jump has no heading");
            path.push(twin);
            return twin;
        };
        let mut cost = visit_to(tile).cost();
        loop {
            cost = cost - grid.step_cost(tile, heading);
            tile = grid.neighbour(tile, heading.opposite());
            path.push(tile);
            // A ray leaves no visit on the tiles that it passes over.
            if !Visit::new(self.generation, cost).beats(visit_to(tile)) {
                return tile;
            }
        }
    }

    /// Follows each tile's last step back from the goal.
    fn answer(&self, grid: &Grid, query: &Query) -> Answer {
        // No work is reported, as none would be if the regions had told it at once.
        let Some(cost) = self.best else {
            return Answer::default();
        };
        let mut path = vec![query.goal];
        let mut tile = query.goal;
        while tile != query.start {
            tile = self.retrace(grid, tile, &mut path);
        }
        path.reverse();
        Answer {
            ending: Ending::Found,
            path,
            cost,
            expanded: self.expanded,
            peak_frontier: self.peak_frontier,
            limit_reached: false,
        }
    }
}

/// Where `exit` leads from `tile`, and at what cost: along its ray if it has one, or else one step.
#[inline(always)]
fn follow(
    grid: &Grid,
    tile: Tile,
    exit: Direction,
    onward: Option<&Onward>,
    goal: Tile,
) -> Option<(Tile, Cost)> {
    let is_in_line_with_goal = (tile.x == goal.x) | (tile.y == goal.y);
    match onward.and_then(|onward| onward.rays.get(exit as usize)) {
        // A ray must not pass over the goal.
        Some(ray) if !(is_in_line_with_goal && Direction::toward(tile, goal) == Some(exit)) => {
            let end = grid.size().wrap(tile.shifted(exit, ray.steps()));
            Some((end, ray.cost()?))
        }
        _ => {
            let next = grid.size().wrap(tile.shifted(exit, 1));
            Some((next, grid.step_cost(next, exit)))
        }
    }
}
