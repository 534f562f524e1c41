//! A distance field: the cost from every tile to one goal, so that a whole crowd shares one search.

use super::buckets::{Buckets, UNREACHED};
use super::pruning::ways_on;
use super::tile_table::TileTable;
use super::{Edge, Progress};
use crate::grid::{Cost, Direction, Directions, Grid, Tile};

/// A tile on the frontier, and the heading that it was reached with, packed into one number.
#[derive(Clone, Copy)]
struct Entry(u32);

impl Entry {
    const HEADING_BITS: u32 = 4;
    /// One past the last direction. The goal was not reached from anywhere.
    const NO_HEADING: u32 = Direction::ALL.len() as u32;

    #[inline]
    fn new(index: usize, heading: Option<Direction>) -> Self {
        let heading = heading.map_or(Self::NO_HEADING, |heading| heading as u32);
        Self((index as u32) << Self::HEADING_BITS | heading)
    }

    #[inline]
    fn index(self) -> usize {
        (self.0 >> Self::HEADING_BITS) as usize
    }

    #[inline]
    fn heading(self) -> Option<Direction> {
        let number = self.0 % (1 << Self::HEADING_BITS);
        Direction::ALL.get(number as usize).copied()
    }
}

/// The exact cost of getting to a goal from each tile. It spreads only as far as it is asked to.
///
/// ```
/// use ghostgrid::grid::{Cost, Tile};
/// use ghostgrid::level::Level;
/// use ghostgrid::search::Field;
///
/// let grid = "_#_\n___".parse::<Level>()?.grid();
/// let mut field = Field::new(&grid, Tile::new(2, 0));
/// field.step(usize::MAX);
/// assert_eq!(field.cost(Tile::new(0, 0)), Some(Cost::steps(4)));
/// assert_eq!(field.route(Tile::new(0, 0), None).nth(1), Some(Tile::new(0, 1)));
/// # Ok::<(), ghostgrid::level::LevelError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Field {
    grid: Grid,
    goal: Tile,
    costs: TileTable<Cost>,
    frontier: Buckets,
    /// Whether the costs are of walking away from the goal instead.
    is_outward: bool,
}

impl Field {
    /// The memory that a field takes for each tile of its grid.
    pub const BYTES_PER_TILE: usize = size_of::<Cost>();

    /// A field that knows only its goal so far.
    pub fn new(grid: &Grid, goal: Tile) -> Self {
        let mut field = Self {
            grid: grid.clone(),
            goal,
            costs: TileTable::default(),
            frontier: Buckets::default(),
            is_outward: false,
        };
        field.restart(grid, goal);
        field
    }

    /// Begins again in the same memory.
    pub fn restart(&mut self, grid: &Grid, goal: Tile) {
        self.grid = grid.clone();
        self.goal = goal;
        self.is_outward = false;
        self.costs.refill(grid.size().area(), UNREACHED);
        self.frontier.restart(Cost::ZERO, grid.dearest_step());
        if grid.is_open(goal) {
            let index = grid.size().index(goal);
            self.costs[index] = Cost::ZERO;
            self.frontier.push(Entry::new(index, None).0, Cost::ZERO);
        }
    }

    /// Begins again, measuring from the goal to each tile.
    pub(super) fn turn_outward(&mut self) {
        self.restart(&self.grid.clone(), self.goal);
        self.is_outward = true;
    }

    /// The tile that it leads to.
    pub fn goal(&self) -> Tile {
        self.goal
    }

    /// The snapshot that it is spreading over.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Spreads over up to `budget` more tiles.
    pub fn step(&mut self, budget: usize) -> Progress {
        let grid = &self.grid.clone();
        if grid.is_plain() {
            self.spread_over_plain_floor(grid, budget)
        } else {
            self.spread_over_terrain(grid, budget)
        }
    }

    /// Here most exits can be pruned, and a step's length in memory and its cost never vary.
    fn spread_over_plain_floor(&mut self, grid: &Grid, budget: usize) -> Progress {
        let steps = Direction::ALL.map(|exit| (grid.size().stride(exit), Cost::of(exit)));
        self.spread(budget, ways_on(grid), |index, exit| {
            let (stride, cost) = steps[exit as usize];
            Edge {
                to: index.wrapping_add_signed(stride),
                cost,
            }
        })
    }

    fn spread_over_terrain(&mut self, grid: &Grid, budget: usize) -> Progress {
        let entry_costs = grid.entry_costs();
        let is_outward = self.is_outward;
        let every_exit = |index, _| grid.exits_at(index);
        self.spread(budget, every_exit, |index, exit| {
            let to = grid.index_after(index, exit);
            // Walkers to the goal go against the spread, so it is this tile that they pay for.
            let entered = if is_outward { to } else { index };
            Edge {
                to,
                cost: Cost::of(exit) * entry_costs[entered].into(),
            }
        })
    }

    /// Dijkstra's algorithm, over the `exits` that are worth trying and the edge that each is.
    #[inline(always)]
    fn spread(
        &mut self,
        budget: usize,
        exits: impl Fn(usize, Option<Direction>) -> Directions,
        edge: impl Fn(usize, Direction) -> Edge,
    ) -> Progress {
        let Self {
            costs, frontier, ..
        } = self;
        for _ in 0..budget {
            let Some(item) = frontier.pop(|item| costs[Entry(item).index()]) else {
                return Progress::Done;
            };
            let index = Entry(item).index();
            let here = costs[index];
            for exit in exits(index, Entry(item).heading()) {
                let edge = edge(index, exit);
                let cost = here + edge.cost;
                if cost < costs[edge.to] {
                    costs[edge.to] = cost;
                    frontier.push(Entry::new(edge.to, Some(exit)).0, cost);
                }
            }
        }
        Progress::Working
    }

    /// Whether it has spread over `tile`, and over all that lies within `steps` steps of it.
    #[inline]
    pub fn covers(&self, tile: Tile, steps: u32) -> bool {
        let cost = self.costs[self.grid.size().index(tile)];
        self.is_settled(cost.saturating_add(self.grid.dearest_step() * steps))
    }

    /// The cost from `tile` to the goal, if the field has got there.
    #[inline]
    pub fn cost(&self, tile: Tile) -> Option<Cost> {
        if !self.grid.size().contains(tile) {
            return None;
        }
        let cost = self.costs[self.grid.size().index(tile)];
        if cost != UNREACHED && self.is_settled(cost) {
            Some(cost)
        } else {
            None
        }
    }

    /// The cheapest route from a tile that the field covers, that tile included.
    ///
    /// With a `barred` first step it takes the best of the others, and from there on the best step
    /// that is not straight back, which is how a ghost that may not turn round finds its way.
    pub fn route(&self, start: Tile, mut barred: Option<Direction>) -> impl Iterator<Item = Tile> {
        let size = self.grid.size();
        let first = if self.cost(start).is_some() {
            Some(start)
        } else {
            None
        };
        std::iter::successors(first, move |&tile| {
            if tile == self.goal {
                return None;
            }
            let exit = self.best_exit(size.index(tile), barred)?;
            barred = Some(exit.opposite());
            Some(size.wrap(tile.shifted(exit, 1)))
        })
    }

    #[inline]
    fn best_exit(&self, index: usize, barred: Option<Direction>) -> Option<Direction> {
        let mut exits = self.grid.exits_at(index).avoiding(barred);
        // In a corridor there is nothing to look up.
        if exits.len() == 1 {
            return exits.next();
        }
        exits.min_by_key(|&exit| {
            let next = self.grid.index_after(index, exit);
            self.costs[next].saturating_add(Cost::of(exit) * self.grid.entry_costs()[next].into())
        })
    }

    /// Whether no way that is found later can cost less than `cost`.
    #[inline]
    fn is_settled(&self, cost: Cost) -> bool {
        self.frontier.len() == 0 || self.frontier.has_reached(cost)
    }

    pub(super) fn cost_at(&self, index: usize) -> Cost {
        self.costs[index]
    }
}
