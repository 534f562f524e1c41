//! Each tile's distance to the landmarks, for maps where corners are no help: those with terrain,
//! and those that wrap.

use super::distances::{Distances, LANDMARKS, most_remote};
use crate::grid::{Cost, Grid};
use crate::search::{Field, Graph, GridGraph, Link, Node, Progress};

#[derive(Debug)]
pub(in crate::search) struct TileLandmarks {
    tiles: Vec<Distances>,
}

impl TileLandmarks {
    /// The same graph, with a far better estimate.
    pub fn guide<'a>(&'a self, graph: &'a GridGraph) -> impl Graph {
        Guided { graph, tiles: &self.tiles, is_symmetric: !graph.grid().has_terrain() }
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.tiles[..])
    }
}

struct Guided<'a> {
    graph: &'a GridGraph,
    tiles: &'a [Distances],
    is_symmetric: bool,
}

impl Graph for Guided<'_> {
    fn node_count(&self) -> usize {
        self.graph.node_count()
    }

    #[inline]
    fn links(&self, node: Node) -> impl Iterator<Item = Link> {
        self.graph.links(node)
    }

    #[inline]
    fn estimate(&self, node: Node, goal: Node) -> Cost {
        self.graph
            .estimate(node, goal)
            .max(self.tiles[node].bound(&self.tiles[goal], self.is_symmetric))
    }
}

/// [`TileLandmarks`] being measured, with one distance field after another.
#[derive(Debug)]
pub(super) struct Spreading {
    pub landmarks: TileLandmarks,
    field: Field,
    measured: usize,
}

impl Spreading {
    /// The landmarks go in the largest region, beginning with its topmost tile.
    pub(super) fn new(grid: &Grid, most_bytes: usize) -> Option<Self> {
        let area = Some(grid.size().area())
            .filter(|area| area * (size_of::<Distances>() + Field::BYTES_PER_TILE) <= most_bytes)?;
        let regions = grid.regions();
        let first = regions
            .tiles(regions.all().max_by_key(|&region| regions.tiles(region).count())?)
            .next()?;
        Some(Self {
            landmarks: TileLandmarks { tiles: vec![Distances::UNKNOWN; area] },
            field: Field::new(grid, first),
            measured: 0,
        })
    }

    pub(super) fn step(&mut self, budget: usize) -> Progress {
        if self.field.step(budget) == Progress::Working {
            return Progress::Working;
        }
        let (tiles, grid) = (&mut self.landmarks.tiles, self.field.grid().clone());
        tiles
            .iter_mut()
            .zip(self.field.costs())
            .for_each(|(tile, &cost)| tile.lower(self.measured, cost));
        self.measured += 1;
        let Some(next) =
            most_remote(tiles, self.field.costs()).filter(|_| self.measured < LANDMARKS)
        else {
            return Progress::Done;
        };
        self.field.restart(&grid, grid.size().tile(next));
        Progress::Working
    }
}
