//! Finding an any-angle route, one stage after another.

use std::sync::Arc;

use super::guide::{grid_for_guide, waypoints};
use super::pivots::Pivots;
use super::taut::Taut;
use super::theta::Theta;
use crate::grid::{Grid, Tile};
use crate::search::dispatch::is_hopeless;
use crate::search::{
    Answer, Ending, GridGraph, Index, Pathfinder, Progress, Query, SearchTree, Unobserved,
};

/// Trying one way to a pivot takes about as long as expanding this many tiles.
const TILES_PER_OFFER: usize = 4;
/// The same for tightening one turn.
const TILES_PER_TURN: usize = 32;

/// Finds routes made of straight lines at any angle. Keep one, since it reuses its memory.
///
/// The path holds only the ends and the turns. The lines between their centres touch no wall, not
/// even at a corner, whether the grid has four moves or eight. To take a portal, cross an edge that
/// wraps or pass a one-way tile, the path has that one step or jump: see [`is_line`](super::is_line).
///
/// On plain floor a line costs its length. On terrain it is cut into one equal step for each column
/// that it enters, or each row if those are more, and each step pays for the dearest tile that the
/// line crosses there. A route is close to the shortest, and never dearer than the cheapest by the
/// grid's own steps.
///
/// ```
/// use ghostgrid::grid::{Cost, Tile};
/// use ghostgrid::level::Level;
/// use ghostgrid::search::AnyAngle;
///
/// let grid = "_____#\n_____#\n_____#\n______".parse::<Level>()?.grid();
/// let answer = AnyAngle::default().find(&grid, Tile::new(0, 0), Tile::new(5, 3));
/// assert_eq!(answer.path, [Tile::new(0, 0), Tile::new(4, 3), Tile::new(5, 3)]);
/// assert_eq!(answer.cost, Cost::steps(5 + 1));
/// # Ok::<(), ghostgrid::level::LevelError>(())
/// ```
#[derive(Debug, Default)]
pub struct AnyAngle {
    pathfinder: Pathfinder,
    tree: SearchTree,
    pivots: Option<Pivots>,
    job: Option<Job>,
}

#[derive(Debug)]
struct Job {
    grid: Grid,
    query: Query,
    stage: Stage,
}

#[derive(Debug)]
enum Stage {
    /// There is no route, and no need to look.
    Hopeless,
    /// The pathfinder is finding a guide across terrain.
    Guide,
    Search(Theta),
    Tighten(Taut),
}

impl AnyAngle {
    /// A route from `start` to `goal`.
    pub fn find(&mut self, grid: &Grid, start: Tile, goal: Tile) -> Answer {
        self.begin(grid, start, goal);
        loop {
            if let Some(answer) = self.step(usize::MAX) {
                return answer;
            }
        }
    }

    /// As [`Pathfinder::use_index`]. It helps only on a map with terrain and eight moves.
    pub fn use_index(&mut self, index: Option<Arc<Index>>) {
        self.pathfinder.use_index(index);
    }

    /// Takes on a search against a snapshot of `grid`, cancelling any that is under way.
    pub fn begin(&mut self, grid: &Grid, start: Tile, goal: Tile) {
        let query = Query::new(start, goal);
        let stage = if is_hopeless(grid, start, goal) {
            Stage::Hopeless
        } else if grid.has_terrain() {
            self.pathfinder.begin(&grid_for_guide(grid), query);
            Stage::Guide
        } else {
            self.begin_search(grid, query, &[])
        };
        let grid = grid.clone();
        self.job = Some(Job { grid, query, stage });
    }

    /// Does about as much work as expanding `budget` tiles. Gives the answer once, on ending.
    pub fn step(&mut self, budget: usize) -> Option<Answer> {
        let mut job = self.job.take()?;
        let answer = self.advance(&mut job, budget);
        if answer.is_none() {
            self.job = Some(job);
        }
        answer
    }

    /// A stage that ends goes straight on to the next, so that a short query takes one call.
    fn advance(&mut self, job: &mut Job, budget: usize) -> Option<Answer> {
        let Job { grid, query, stage } = job;
        loop {
            *stage = match stage {
                Stage::Hopeless => return Some(Answer::default()),
                Stage::Guide => {
                    let guide = self.pathfinder.step(budget, &mut Unobserved)?;
                    if guide.found() {
                        self.begin_search(grid, *query, &waypoints(grid, &guide.path))
                    } else {
                        Stage::Hopeless
                    }
                }
                Stage::Search(theta) => {
                    let budget = budget.div_ceil(TILES_PER_OFFER);
                    match theta.step(&mut self.tree, self.pivots.as_mut()?, budget) {
                        Progress::Working => return None,
                        Progress::Done => self.begin_tightening(grid),
                    }
                }
                Stage::Tighten(taut) => {
                    let progress = taut.step(budget.div_ceil(TILES_PER_TURN));
                    return (progress == Progress::Done).then(|| self.answer(taut));
                }
            };
        }
    }

    fn begin_search(&mut self, grid: &Grid, query: Query, guide: &[Tile]) -> Stage {
        let size = grid.size();
        let extras = guide.iter().copied().chain([query.goal]).collect();
        self.pivots = Some(Pivots::of(grid, extras, self.pivots.take()));
        let tiles = GridGraph::new(grid, &query);
        self.tree
            .restart(&tiles, size.index(query.start), size.index(query.goal));
        Stage::Search(Theta::new(grid, &self.tree, guide))
    }

    fn begin_tightening(&self, grid: &Grid) -> Stage {
        let nodes = self.tree.path().into_iter();
        let path: Vec<_> = nodes.map(|node| grid.size().tile(node)).collect();
        if path.is_empty() {
            Stage::Hopeless
        } else {
            Stage::Tighten(Taut::new(grid, &path))
        }
    }

    fn answer(&self, taut: &Taut) -> Answer {
        Answer {
            ending: Ending::Found,
            path: taut.path(),
            cost: taut.cost(),
            expanded: self.tree.expanded(),
            peak_frontier: self.tree.peak_frontier(),
            limit_reached: false,
        }
    }
}
