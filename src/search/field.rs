//! A distance field: the cost from every tile to one goal, so that a whole crowd shares one search.

use super::Progress;
use super::buckets::{Buckets, UNREACHED};
use super::corners::Plain;
use super::pruning::ways_on;
use super::tile_table::TileTable;
use crate::grid::{Cost, Direction, Directions, Grid, Tile};

/// On the frontier, a tile's index is times this, plus the heading that it was reached with.
const HEADINGS: u32 = 16;
const NO_HEADING: u32 = 8;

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
        (self.grid, self.goal, self.is_outward) = (grid.clone(), goal, false);
        self.costs.refill(grid.size().area(), UNREACHED);
        self.frontier.restart(Cost::ZERO, grid.dearest_step());
        if grid.is_open(goal) {
            let index = grid.size().index(goal);
            self.costs[index] = Cost::ZERO;
            self.frontier
                .push(index as u32 * HEADINGS + NO_HEADING, Cost::ZERO);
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
        if Plain::fits(grid) {
            let (ways_on, steps) = (
                ways_on(grid),
                Direction::ALL.map(|exit| (grid.size().stride(exit), Cost::of(exit))),
            );
            return self.spread(budget, ways_on, |index, exit| {
                let (stride, cost) = steps[exit as usize];
                (index.wrapping_add_signed(stride), cost)
            });
        }
        let (entry_costs, is_outward) = (grid.entry_costs(), self.is_outward);
        self.spread(
            budget,
            |index, _| grid.exits_at(index),
            |index, exit| {
                // Walkers go against the spread, so it is this tile that they enter and pay for.
                let next = grid.index_after(index, exit);
                (
                    next,
                    Cost::of(exit) * entry_costs[if is_outward { next } else { index }].into(),
                )
            },
        )
    }

    /// Dijkstra's algorithm. `take` gives where an exit leads, and what it costs.
    #[inline(always)]
    fn spread(
        &mut self,
        budget: usize,
        exits: impl Fn(usize, Option<Direction>) -> Directions,
        take: impl Fn(usize, Direction) -> (usize, Cost),
    ) -> Progress {
        let Self {
            costs, frontier, ..
        } = self;
        for _ in 0..budget {
            let Some(item) = frontier.pop(|item| costs[(item / HEADINGS) as usize]) else {
                return Progress::Done;
            };
            let (index, heading) = (
                (item / HEADINGS) as usize,
                Direction::ALL.get((item % HEADINGS) as usize),
            );
            let here = costs[index];
            for exit in exits(index, heading.copied()) {
                let (next, step) = take(index, exit);
                if here + step < costs[next] {
                    costs[next] = here + step;
                    frontier.push(next as u32 * HEADINGS + exit as u32, here + step);
                }
            }
        }
        Progress::Working
    }

    /// Whether it has spread over `tile`, and over all that lies within `steps` steps of it.
    #[inline]
    pub fn covers(&self, tile: Tile, steps: u32) -> bool {
        self.is_settled(Cost(
            self.costs[self.grid.size().index(tile)]
                .0
                .saturating_add((self.grid.dearest_step() * steps).0),
        ))
    }

    /// The cost from `tile` to the goal, if the field has got there.
    #[inline]
    pub fn cost(&self, tile: Tile) -> Option<Cost> {
        let cost = self
            .grid
            .size()
            .contains(tile)
            .then(|| self.costs[self.grid.size().index(tile)]);
        cost.filter(|&cost| cost != UNREACHED && self.is_settled(cost))
    }

    /// The cheapest route from a tile that the field covers, that tile included.
    ///
    /// With a `barred` first step it takes the best of the others, and from there on the best step
    /// that is not straight back, which is how a ghost that may not turn round finds its way.
    pub fn route(&self, start: Tile, mut barred: Option<Direction>) -> impl Iterator<Item = Tile> {
        let (grid, size) = (&self.grid, self.grid.size());
        std::iter::successors(self.cost(start).map(|_| start), move |&tile| {
            let index = size.index(tile);
            let cost_by = |&exit: &Direction| {
                let next = grid.index_after(index, exit);
                self.costs[next]
                    .0
                    .saturating_add((Cost::of(exit) * grid.entry_costs()[next].into()).0)
            };
            let mut exits = grid.exits_at(index).avoiding(barred);
            // In a corridor there is nothing to look up.
            let exit = if exits.len() == 1 {
                exits.next()
            } else {
                exits.min_by_key(cost_by)
            };
            let exit = exit.filter(|_| tile != self.goal)?;
            barred = Some(exit.opposite());
            Some(size.wrap(tile.shifted(exit, 1)))
        })
    }

    #[inline]
    fn is_settled(&self, cost: Cost) -> bool {
        self.frontier.len() == 0 || self.frontier.has_reached(cost)
    }

    pub(super) fn cost_at(&self, index: usize) -> Cost {
        self.costs[index]
    }
}
