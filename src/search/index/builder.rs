//! Building an [`Index`] a slice at a time.

use super::corner_graph::CornerGraph;
use super::corner_landmarks::CornerLandmarksBuilder;
use super::linking::CornerGraphBuilder;
use super::model::{Contents, Index};
use super::surveying::TileLandmarksBuilder;
use crate::grid::Grid;
use crate::search::Progress;
use crate::search::corners::Floor;

impl Index {
    /// Builds one in a single go. There is none if it would not fit the default budget.
    pub fn build(grid: &Grid) -> Option<Self> {
        let mut builder = IndexBuilder::new(grid, Self::DEFAULT_BUDGET);
        while builder.step(usize::MAX) == Progress::Working {}
        builder.finish()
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
            Phase::Beginning if Floor::is_worth_indexing(grid) => {
                CornerGraphBuilder::new(grid, self.most_bytes).map_or(Phase::TooLarge, Phase::Graph)
            }
            Phase::Beginning => self.begin_on_tiles(),
            Phase::Graph(mut builder) => match builder.step(Floor::new(grid), budget) {
                None if grid.is_plain() => Phase::TooLarge,
                None => self.begin_on_tiles(),
                Some(Progress::Working) => Phase::Graph(builder),
                Some(Progress::Done) => {
                    let edges = builder.edges(Floor::new(grid));
                    let landmarks = CornerLandmarksBuilder::new(grid, &builder.graph, edges);
                    Phase::CornerLandmarks(builder.graph, landmarks)
                }
            },
            Phase::CornerLandmarks(graph, mut builder) => {
                match builder.step(Floor::new(grid), &graph, budget) {
                    Progress::Working => Phase::CornerLandmarks(graph, builder),
                    Progress::Done => Phase::Built(Contents::Corners(graph, builder.landmarks)),
                }
            }
            Phase::TileLandmarks(mut builder) => match builder.step(grid, budget) {
                Progress::Working => Phase::TileLandmarks(builder),
                Progress::Done => Phase::Built(Contents::Tiles(builder.landmarks)),
            },
            Phase::Built(_) | Phase::TooLarge => phase,
        }
    }

    fn begin_on_tiles(&self) -> Phase {
        TileLandmarksBuilder::new(&self.grid, self.most_bytes)
            .map_or(Phase::TooLarge, Phase::TileLandmarks)
    }

    /// The index, if it is complete.
    pub fn finish(self) -> Option<Index> {
        let Phase::Built(contents) = self.phase else {
            return None;
        };
        Some(Index::new(self.grid, contents))
    }
}
