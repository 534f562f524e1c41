//! What `auto` does: the fastest exact search that fits the grid, with the index if there is one.

use std::sync::Arc;

use super::attempt::{Attempt, Trees};
use super::corners::{CornerSearch, Corners, Plain, Unindexed};
use super::jump_points::tiles_along;
use super::terrain::TerrainSearch;
use super::{Answer, Ending, Index, Method, Observer, Progress, Query};
use crate::grid::{Direction, Grid, Tile};

/// A corner takes about as long to expand as this many tiles.
const TILES_PER_CORNER: usize = 4;

/// What a pathfinder keeps from one search to the next.
#[derive(Debug, Default)]
pub(super) struct Workshop {
    trees: Trees,
    pub corners: CornerSearch,
    terrain: TerrainSearch,
    pub index: Option<Arc<Index>>,
}

/// A search under way.
#[derive(Debug)]
pub(super) enum Search {
    /// There is no route, and no need to look.
    Hopeless,
    /// With the index that it began with.
    Corners(Option<Arc<Index>>),
    Terrain(Option<Arc<Index>>),
    Textbook(Box<Attempt>),
}

/// Whether it is known without searching that there is no route.
pub(super) fn is_hopeless(grid: &Grid, start: Tile, goal: Tile) -> bool {
    !grid.is_open(start)
        || !grid.is_open(goal)
        || grid
            .known_regions()
            .is_some_and(|regions| !regions.connected(start, goal))
}

impl CornerSearch {
    /// Begins a search between `ends`, or goes on with the last if there are none.
    #[inline]
    pub(super) fn run(
        &mut self,
        grid: &Grid,
        index: Option<&Index>,
        ends: Option<[Tile; 2]>,
        budget: usize,
    ) -> Progress {
        let plain = Plain::new(grid);
        match index
            .filter(|index| index.fits(grid))
            .and_then(|index| index.corners(plain))
        {
            Some(corners) => self.advance(plain, &corners, ends, budget),
            None => self.advance(plain, &Unindexed(plain), ends, budget),
        }
    }

    #[inline]
    fn advance(
        &mut self,
        plain: Plain,
        corners: &impl Corners,
        ends: Option<[Tile; 2]>,
        budget: usize,
    ) -> Progress {
        ends.into_iter()
            .for_each(|[start, goal]| self.begin(plain, corners, start, goal));
        self.step(plain, corners, budget)
    }
}

impl Search {
    pub(super) fn begin(grid: &Grid, query: &Query, workshop: &mut Workshop) -> Self {
        let Query { start, goal, .. } = *query;
        let index = workshop
            .index
            .clone()
            .filter(|index| index.fits(grid) && query.is_auto());
        if !grid.is_open(start)
            || !grid.size().contains(goal)
            || (query.is_auto() && is_hopeless(grid, start, goal))
        {
            Self::Hopeless
        } else if query.is_auto() && Plain::fits(grid) {
            workshop
                .corners
                .run(grid, index.as_deref(), Some([start, goal]), 0);
            Self::Corners(index)
        } else if query.is_auto() {
            workshop.terrain.begin(
                grid,
                query,
                index.as_deref().and_then(Index::tile_landmarks),
            );
            Self::Terrain(index)
        } else {
            Self::Textbook(Box::new(Attempt::new(grid, query, &mut workshop.trees)))
        }
    }

    pub(super) fn step(
        &mut self,
        grid: &Grid,
        query: &Query,
        workshop: &mut Workshop,
        budget: usize,
        observer: &mut impl Observer,
    ) -> Option<Answer> {
        let answer = match self {
            Self::Hopeless => Answer::default(),
            Self::Terrain(index) => workshop.terrain.step(
                grid,
                query,
                index.as_deref().and_then(Index::tile_landmarks),
                budget,
            )?,
            Self::Textbook(attempt) => attempt.step(&mut workshop.trees, budget, observer)?,
            Self::Corners(index) => {
                if workshop.corners.run(
                    grid,
                    index.as_deref(),
                    None,
                    budget.div_ceil(TILES_PER_CORNER),
                ) == Progress::Working
                {
                    return None;
                }
                let CornerSearch {
                    ref turns,
                    cost,
                    expanded,
                    peak_frontier,
                    ..
                } = workshop.corners;
                // Corners know nothing of a barred first step, but it seldom matters.
                if let [from, to, ..] = turns[..]
                    && Direction::toward(from, to)
                        .is_some_and(|step| !query.first_steps(grid).contains(step))
                {
                    workshop.terrain.begin(grid, query, None);
                    *self = Self::Terrain(None);
                    return None;
                }
                let ending = if turns.is_empty() {
                    Ending::NoRoute
                } else {
                    Ending::Found
                };
                Answer {
                    ending,
                    path: tiles_along(turns),
                    cost,
                    expanded,
                    peak_frontier,
                    limit_reached: false,
                }
            }
        };
        // The same query gets the same answer whether or not the regions had been labelled.
        Some(if query.is_auto() && !answer.found() {
            Answer::default()
        } else {
            answer
        })
    }
}

impl Query {
    /// Whether the pathfinder is free to choose how to search.
    pub fn is_auto(&self) -> bool {
        self.method == Method::default() && self.limit.is_none()
    }
}
