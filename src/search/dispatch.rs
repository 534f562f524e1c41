//! Choosing the search for one query: the one that it names, or for `Auto` the fastest exact search
//! that fits the grid, with the index if there is one.

use std::sync::Arc;

use super::corners::{CornerSearch, Plain, Unindexed};
use super::jump_points::tiles_along;
use super::terrain::TerrainSearch;
use super::textbook::{TextbookSearch, Trees};
use super::{Answer, Ending, Index, Observer, Progress, Query};
use crate::grid::{Direction, Grid, Tile};

/// A corner takes about as long to expand as this many tiles.
const TILES_PER_CORNER: usize = 4;

/// What a pathfinder keeps from one search to the next.
#[derive(Debug, Default)]
pub(super) struct Workspace {
    trees: Trees,
    pub corners: CornerSearch,
    terrain: TerrainSearch,
    pub index: Option<Arc<Index>>,
}

/// A search under way. One that began with an index keeps it, whatever index comes later.
#[derive(Debug)]
pub(super) enum Search {
    /// There is no route, and no need to look.
    Hopeless,
    Corners(Option<Arc<Index>>),
    Terrain(Option<Arc<Index>>),
    Textbook(Box<TextbookSearch>),
}

/// Whether it is known without searching that there is no route.
pub(super) fn is_hopeless(grid: &Grid, start: Tile, goal: Tile) -> bool {
    if !grid.is_open(start) || !grid.is_open(goal) {
        return true;
    }
    grid.known_regions()
        .is_some_and(|regions| !regions.connected(start, goal))
}

/// These two take the corners from `index` if it has them, and otherwise find them on the spot.
impl CornerSearch {
    #[inline]
    pub(super) fn begin_on(
        &mut self,
        plain: Plain,
        index: Option<&Index>,
        start: Tile,
        goal: Tile,
    ) {
        match index.and_then(|index| index.corners(plain)) {
            Some(corners) => self.begin(plain, &corners, start, goal),
            None => self.begin(plain, &Unindexed(plain), start, goal),
        }
    }

    #[inline]
    pub(super) fn step_on(
        &mut self,
        plain: Plain,
        index: Option<&Index>,
        budget: usize,
    ) -> Progress {
        match index.and_then(|index| index.corners(plain)) {
            Some(corners) => self.step(plain, &corners, budget),
            None => self.step(plain, &Unindexed(plain), budget),
        }
    }
}

impl Search {
    pub(super) fn begin(grid: &Grid, query: &Query, workspace: &mut Workspace) -> Self {
        let Query { start, goal, .. } = *query;
        if !query.is_auto() {
            // A textbook search is there to be watched, so it runs even toward a wall.
            if !grid.is_open(start) || !grid.size().contains(goal) {
                return Self::Hopeless;
            }
            let search = TextbookSearch::new(grid, query, &mut workspace.trees);
            return Self::Textbook(Box::new(search));
        }
        if is_hopeless(grid, start, goal) {
            return Self::Hopeless;
        }
        if grid.has_portals() || grid.has_arrows() {
            let search = TextbookSearch::new(grid, query, &mut workspace.trees);
            return Self::Textbook(Box::new(search));
        }
        let index = workspace.index.clone().filter(|index| index.fits(grid));
        if Plain::fits(grid) {
            workspace
                .corners
                .begin_on(Plain::new(grid), index.as_deref(), start, goal);
            Self::Corners(index)
        } else {
            let landmarks = index.as_deref().and_then(Index::tile_landmarks);
            workspace.terrain.begin(grid, query, landmarks);
            Self::Terrain(index)
        }
    }

    /// Does about as much work as expanding `budget` tiles. Gives the answer on ending.
    pub(super) fn step(
        &mut self,
        grid: &Grid,
        query: &Query,
        workspace: &mut Workspace,
        budget: usize,
        observer: &mut impl Observer,
    ) -> Option<Answer> {
        match self {
            Self::Hopeless => Some(Answer::default()),
            Self::Textbook(search) => {
                let answer = search.step(&mut workspace.trees, budget, observer)?;
                let is_reported = answer.found() || !query.is_auto();
                Some(if is_reported {
                    answer
                } else {
                    Answer::default()
                })
            }
            Self::Terrain(index) => {
                let landmarks = index.as_deref().and_then(Index::tile_landmarks);
                workspace.terrain.step(grid, query, landmarks, budget)
            }
            Self::Corners(index) => {
                let corners = &mut workspace.corners;
                let budget = budget.div_ceil(TILES_PER_CORNER);
                let progress = corners.step_on(Plain::new(grid), index.as_deref(), budget);
                if progress == Progress::Working {
                    return None;
                }
                // Corners know nothing of a barred first step. It seldom matters, and when it does
                // the search is done again from tile to tile.
                if sets_out_by_barred_step(&corners.turns, grid, query) {
                    workspace.terrain.begin(grid, query, None);
                    *self = Self::Terrain(None);
                    return None;
                }
                Some(answer_from(corners))
            }
        }
    }
}

fn sets_out_by_barred_step(turns: &[Tile], grid: &Grid, query: &Query) -> bool {
    let [from, to, ..] = *turns else {
        return false;
    };
    Direction::toward(from, to).is_some_and(|step| !query.first_steps(grid).contains(step))
}

fn answer_from(search: &CornerSearch) -> Answer {
    // No work is reported, so that the answer is the same as if the regions had told it at once.
    if search.turns.is_empty() {
        return Answer::default();
    }
    Answer {
        ending: Ending::Found,
        path: tiles_along(&search.turns),
        cost: search.cost,
        expanded: search.expanded,
        peak_frontier: search.peak_frontier,
        limit_reached: false,
    }
}
