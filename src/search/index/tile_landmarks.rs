//! Each tile's distance to the landmarks, for maps where corners are no help: those with terrain,
//! and those that wrap.

use super::distances::{Distances, LANDMARKS, record};
use crate::grid::{Cost, Grid};
use crate::search::tile_table::TileTable;
use crate::search::{Field, Progress};

#[derive(Debug)]
pub(in crate::search) struct TileLandmarks {
    tiles: TileTable<Distances>,
    is_symmetric: bool,
}

impl TileLandmarks {
    /// The least that a route between the tiles at two indices can cost.
    #[inline]
    pub fn bound(&self, from: usize, goal: usize) -> Cost {
        self.tiles[from].bound(&self.tiles[goal], self.is_symmetric)
    }

    pub(super) fn bytes(&self) -> usize {
        self.tiles.bytes()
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
            landmarks: TileLandmarks {
                tiles: TileTable::new(area, Distances::UNKNOWN),
                is_symmetric: !grid.has_terrain(),
            },
            field: Field::new(grid, first),
            measured: 0,
        })
    }

    pub(super) fn step(&mut self, budget: usize) -> Progress {
        if self.field.step(budget) == Progress::Working {
            return Progress::Working;
        }
        let grid = self.field.grid().clone();
        let next = record(
            &mut self.landmarks.tiles,
            self.measured,
            (0..grid.size().area()).map(|index| self.field.cost_at(index)),
        );
        self.measured += 1;
        let Some(next) = next.filter(|_| self.measured < LANDMARKS) else {
            return Progress::Done;
        };
        self.field.restart(&grid, grid.size().tile(next));
        Progress::Working
    }
}
