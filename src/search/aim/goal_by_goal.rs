//! The cheapest of a few goals, by asking the fast search about each in turn.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::grid::{Cost, Grid, Tile};
use crate::search::{Answer, Estimate, Heuristic, Pathfinder, Query, Unobserved};

/// Beginning and ending a search is reckoned as expanding this many tiles.
const OVERHEAD: usize = 32;

#[derive(Debug)]
pub(super) struct GoalByGoal {
    grid: Grid,
    start: Tile,
    /// The goals wait here until the first step, which a short search never comes to.
    unsorted: Vec<Tile>,
    /// The index of each goal yet to be tried, under the least that it could cost.
    untried: BinaryHeap<Reverse<(Cost, usize)>>,
    is_searching: bool,
    best: Answer,
}

impl GoalByGoal {
    /// The goals must be on the map.
    pub(super) fn new(grid: &Grid, start: Tile, goals: Vec<Tile>) -> Self {
        Self {
            grid: grid.clone(),
            start,
            unsorted: goals,
            untried: BinaryHeap::new(),
            is_searching: false,
            best: Answer::default(),
        }
    }

    /// Does about as much work as expanding `budget` tiles. Gives the answer on ending.
    pub(super) fn step(
        &mut self,
        pathfinder: &mut Pathfinder,
        mut budget: usize,
    ) -> Option<Answer> {
        self.sort_goals();
        while budget > 0 {
            if !self.is_searching {
                let Some(goal) = self.next_goal() else {
                    return Some(std::mem::take(&mut self.best));
                };
                pathfinder.begin(&self.grid, Query::new(self.start, goal));
                self.is_searching = true;
            }
            let answer = pathfinder.step(budget, &mut Unobserved)?;
            self.is_searching = false;
            budget = budget.saturating_sub(answer.expanded + OVERHEAD);
            if answer.found() && self.would_improve(answer.cost) {
                self.best = answer;
            }
        }
        None
    }

    fn sort_goals(&mut self) {
        let Self { grid, start, .. } = self;
        // A search uses the regions only if they are known. Asking for them here makes its pace,
        // and so the answer, the same whatever was asked of this grid before.
        let regions = grid.regions();
        let estimate = Estimate::new(grid, Heuristic::tightest(grid.moves()), *start);
        let reachable = self
            .unsorted
            .drain(..)
            .filter(|&goal| regions.connected(*start, goal));
        let entry = |goal| Reverse((estimate.from(grid, goal), grid.size().index(goal)));
        self.untried.extend(reachable.map(entry));
    }

    /// The nearest goal that is left, if it could be cheaper than the best so far.
    fn next_goal(&mut self) -> Option<Tile> {
        let Reverse((bound, goal)) = self.untried.pop()?;
        self.would_improve(bound)
            .then(|| self.grid.size().tile(goal))
    }

    fn would_improve(&self, cost: Cost) -> bool {
        self.best.path_cost().is_none_or(|best| cost < best)
    }
}
