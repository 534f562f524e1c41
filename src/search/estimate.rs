//! A heuristic aimed at one goal, allowing for portals.
//!
//! Distance alone overshoots where a portal is a short cut. So the estimate is the cheapest route on
//! a map with no walls but the same portals: straight to the goal, or straight to a portal and on
//! from its twin. That is a true distance on an easier map, so it is admissible and consistent.

use super::Heuristic;
use crate::grid::{Cost, Grid, Tile};

/// With more pairs than this, looking at each of them for every tile costs more than it saves.
const MOST_PAIRS: usize = 32;

/// A guess at the cost from any tile to one goal. Jumps go both ways, so it serves as well for the
/// cost from that goal to any tile.
#[derive(Clone, Debug)]
pub(crate) struct Estimate {
    heuristic: Heuristic,
    goal: Tile,
    /// The portals from which it is cheaper to jump than to walk.
    short_cuts: Vec<ShortCut>,
    /// With too many portals to list, the least that any route with a jump in it can cost.
    ceiling: Option<Cost>,
}

#[derive(Clone, Copy, Debug)]
struct ShortCut {
    portal: Tile,
    /// From the portal to the goal, beginning with the jump.
    cost: Cost,
}

impl Estimate {
    pub(crate) fn new(grid: &Grid, heuristic: Heuristic, goal: Tile) -> Self {
        let mut estimate = Self {
            heuristic,
            goal,
            short_cuts: Vec::new(),
            ceiling: None,
        };
        let usable = grid.portals().filter(|&[end, _]| grid.twin(end).is_some());
        let pairs: Vec<[Tile; 2]> = usable.collect();
        if pairs.len() <= MOST_PAIRS {
            estimate.find_short_cuts(grid, &pairs);
        } else {
            let ends = pairs.as_flattened().iter();
            let last_walk = ends.map(|&end| heuristic.between(grid, end, goal)).min();
            estimate.ceiling = last_walk.map(|walk| Grid::JUMP_COST + walk);
        }
        estimate
    }

    /// Dijkstra's algorithm over the portals alone, outward from the goal.
    fn find_short_cuts(&mut self, grid: &Grid, pairs: &[[Tile; 2]]) {
        struct Landing {
            tile: Tile,
            jumped_from: Tile,
            to_goal: Cost,
        }
        let both_ways = pairs.iter().flat_map(|&[a, b]| [(a, b), (b, a)]);
        let landing = |(jumped_from, tile)| Landing {
            tile,
            jumped_from,
            to_goal: self.from(grid, tile),
        };
        let mut waiting: Vec<Landing> = both_ways.map(landing).collect();
        while let Some(nearest) = (0..waiting.len()).min_by_key(|&place| waiting[place].to_goal) {
            let landing = waiting.swap_remove(nearest);
            let portal = landing.jumped_from;
            let cost = Grid::JUMP_COST + landing.to_goal;
            if cost >= self.from(grid, portal) {
                continue;
            }
            self.short_cuts.push(ShortCut { portal, cost });
            for other in &mut waiting {
                let by_portal = self.heuristic.between(grid, other.tile, portal) + cost;
                other.to_goal = other.to_goal.min(by_portal);
            }
        }
    }

    pub(crate) fn goal(&self) -> Tile {
        self.goal
    }

    /// The guess for `tile`. `grid` must be the one that it was made for.
    #[inline]
    pub(crate) fn from(&self, grid: &Grid, tile: Tile) -> Cost {
        let walk_to = |end| self.heuristic.between(grid, tile, end);
        let mut least = walk_to(self.goal);
        for short_cut in &self.short_cuts {
            least = least.min(walk_to(short_cut.portal) + short_cut.cost);
        }
        self.ceiling.map_or(least, |ceiling| least.min(ceiling))
    }
}
