//! Finding an any-angle route.

use super::legs::leg_cost;
use crate::grid::{Cost, Grid, Tile};
use crate::search::{Answer, Pathfinder, Query, Unobserved};

/// Finds routes made of straight lines at any angle. Keep one, since it reuses its memory.
#[derive(Debug, Default)]
pub struct AnyAngle {
    pathfinder: Pathfinder,
    grid: Option<Grid>,
}

impl AnyAngle {
    /// A route whose path holds only its ends and its turns.
    pub fn find(&mut self, grid: &Grid, start: Tile, goal: Tile) -> Answer {
        self.begin(grid, start, goal);
        loop {
            if let Some(answer) = self.step(usize::MAX) {
                return answer;
            }
        }
    }

    /// Takes on a search against a snapshot of `grid`, cancelling any that is under way.
    pub fn begin(&mut self, grid: &Grid, start: Tile, goal: Tile) {
        self.pathfinder.begin(grid, Query::new(start, goal));
        self.grid = Some(grid.clone());
    }

    /// Does about as much work as expanding `budget` tiles. Gives the answer once, on ending.
    pub fn step(&mut self, budget: usize) -> Option<Answer> {
        let mut answer = self.pathfinder.step(budget, &mut Unobserved)?;
        let grid = self.grid.take()?;
        let mut turns: Vec<(Tile, Cost)> = Vec::new();
        for &tile in &answer.path {
            let via = |&(turn, cost): &(Tile, Cost)| Some(cost + leg_cost(&grid, turn, tile)?);
            let mut cost = turns.last().and_then(via).unwrap_or_default();
            while let [.., before, _] = &turns[..]
                && let Some(direct) = via(before).filter(|&direct| direct <= cost)
            {
                cost = direct;
                turns.pop();
            }
            turns.push((tile, cost));
        }
        answer.cost = turns.last().map_or(Cost::ZERO, |&(_, cost)| cost);
        answer.path = turns.into_iter().map(|(tile, _)| tile).collect();
        Some(answer)
    }
}
