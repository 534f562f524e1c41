//! What can be worked out about a grid ahead of time, to make its queries quicker.
//!
//! On plain floor that is a graph of its corners, with each corner's distance from eight
//! landmarks. With terrain or wrapping, it is each tile's distance to eight landmarks.

mod corner_graph;
mod corner_landmarks;
mod indexed_corners;
mod tile_landmarks;

use corner_graph::{CornerGraph, CornerGraphBuilder};
use corner_landmarks::{CornerLandmarks, CornerLandmarksBuilder};
use indexed_corners::IndexedCorners;
pub(super) use tile_landmarks::TileLandmarks;
use tile_landmarks::TileLandmarksBuilder;

use super::Progress;
use super::corners::Plain;
use crate::grid::{Grid, Revision};

/// Speeds up exact queries on one revision of one grid. On any other it is ignored.
///
/// ```
/// use std::sync::Arc;
///
/// use ghostgrid::grid::Size;
/// use ghostgrid::maze::{Kind, Recipe};
/// use ghostgrid::search::{Index, Pathfinder, Query};
///
/// let maze = Recipe { kind: Kind::Rooms, size: Size::new(200, 200)?, seed: 1, loops: 5 }.make()?;
/// let grid = maze.grid();
/// let query = Query::new(maze.start(), maze.goal().unwrap());
/// let mut pathfinder = Pathfinder::default();
/// let unaided = pathfinder.find(&grid, query);
///
/// pathfinder.use_index(Index::build(&grid).map(Arc::new));
/// let aided = pathfinder.find(&grid, query);
/// assert!(aided.cost == unaided.cost && aided.expanded < unaided.expanded);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Index {
    revision: Revision,
    contents: Contents,
}

#[derive(Debug)]
enum Contents {
    Corners(CornerGraph, CornerLandmarks),
    Tiles(TileLandmarks),
}

impl Index {
    /// The memory that an index and the caches beside it may take, unless told otherwise.
    pub const DEFAULT_BUDGET: usize = if cfg!(target_family = "wasm") {
        128_000_000
    } else {
        512_000_000
    };

    /// Builds one in a single go. There is none if it would not fit the default budget.
    pub fn build(grid: &Grid) -> Option<Self> {
        let mut builder = IndexBuilder::new(grid, Self::DEFAULT_BUDGET);
        while builder.step(usize::MAX) == Progress::Working {}
        builder.finish()
    }

    /// Whether it was built for `grid` as that is now.
    #[inline]
    pub fn fits(&self, grid: &Grid) -> bool {
        self.revision == grid.revision()
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> usize {
        match &self.contents {
            Contents::Corners(graph, landmarks) => graph.bytes() + landmarks.bytes(),
            Contents::Tiles(landmarks) => landmarks.bytes(),
        }
    }

    #[inline]
    pub(super) fn corners<'a>(&'a self, plain: Plain<'a>) -> Option<IndexedCorners<'a>> {
        let Contents::Corners(graph, landmarks) = &self.contents else {
            return None;
        };
        Some(IndexedCorners {
            plain,
            graph,
            landmarks,
        })
    }

    pub(super) fn tile_landmarks(&self) -> Option<&TileLandmarks> {
        if let Contents::Tiles(landmarks) = &self.contents {
            Some(landmarks)
        } else {
            None
        }
    }
}

/// An [`Index`] that is being built a slice at a time.
#[derive(Debug)]
pub struct IndexBuilder {
    grid: Grid,
    most_bytes: usize,
    phase: Phase,
}

#[derive(Debug)]
enum Phase {
    Beginning,
    Graph(CornerGraphBuilder),
    CornerLandmarks(CornerGraph, CornerLandmarksBuilder),
    TileLandmarks(TileLandmarksBuilder),
    Built(Contents),
    TooLarge,
}

impl IndexBuilder {
    /// It gives up if the index, with what is needed to build it, would pass `most_bytes`.
    pub fn new(grid: &Grid, most_bytes: usize) -> Self {
        Self {
            grid: grid.clone(),
            most_bytes,
            phase: Phase::Beginning,
        }
    }

    /// Deals with up to `budget` tiles or corners.
    pub fn step(&mut self, budget: usize) -> Progress {
        // With the regions labelled, "no route" is answered at once.
        self.grid.regions();
        let phase = std::mem::replace(&mut self.phase, Phase::TooLarge);
        self.phase = self.advance(phase, budget);
        match self.phase {
            Phase::Built(_) | Phase::TooLarge => Progress::Done,
            _ => Progress::Working,
        }
    }

    fn advance(&self, phase: Phase, budget: usize) -> Phase {
        let grid = &self.grid;
        match phase {
            Phase::Beginning if Plain::fits(grid) => {
                CornerGraphBuilder::new(grid, self.most_bytes).map_or(Phase::TooLarge, Phase::Graph)
            }
            Phase::Beginning => TileLandmarksBuilder::new(grid, self.most_bytes)
                .map_or(Phase::TooLarge, Phase::TileLandmarks),
            Phase::Graph(mut builder) => match builder.step(Plain::new(grid), budget) {
                None => Phase::TooLarge,
                Some(Progress::Working) => Phase::Graph(builder),
                Some(Progress::Done) => {
                    let landmarks =
                        CornerLandmarksBuilder::new(grid, &builder.graph, &builder.edges);
                    Phase::CornerLandmarks(builder.graph, landmarks)
                }
            },
            Phase::CornerLandmarks(graph, mut builder) => {
                match builder.step(Plain::new(grid), &graph, budget) {
                    Progress::Working => Phase::CornerLandmarks(graph, builder),
                    Progress::Done => Phase::Built(Contents::Corners(graph, builder.landmarks)),
                }
            }
            Phase::TileLandmarks(mut builder) => match builder.step(budget) {
                Progress::Working => Phase::TileLandmarks(builder),
                Progress::Done => Phase::Built(Contents::Tiles(builder.landmarks)),
            },
            Phase::Built(_) | Phase::TooLarge => phase,
        }
    }

    /// The index, if it is complete.
    pub fn finish(self) -> Option<Index> {
        let Phase::Built(contents) = self.phase else {
            return None;
        };
        Some(Index {
            revision: self.grid.revision(),
            contents,
        })
    }
}
