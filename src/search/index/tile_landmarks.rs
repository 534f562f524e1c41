//! Each tile's distance to and from the landmarks, for maps where corners are no help: those with
//! terrain, and those that wrap. With terrain the two directions differ, and each gives a bound.

use super::distances::LANDMARKS;
use crate::grid::{Cost, Grid};
use crate::search::buckets::UNREACHED;
use crate::search::tile_table::TileTable;
use crate::search::{Field, Progress};

/// For each landmark: the cost to it, and then the cost from it turned upside down, so that both
/// fall on the way to a goal. They are rounded down to whole grains, and cut off at the most that
/// fits.
#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
struct Heights([u16; 2 * LANDMARKS]);

#[derive(Debug)]
pub(in crate::search) struct TileLandmarks {
    tiles: TileTable<Heights>,
    grain: Cost,
}

impl TileLandmarks {
    /// The coarsest grain. A bound may waver by this much from one tile to the next.
    pub const COARSEST: Cost = Cost::STRAIGHT;

    /// A way to tell the least that a route from a tile to `goal` can cost. Tiles go by index.
    #[inline]
    pub fn bound_to(&self, goal: usize) -> impl Fn(usize) -> Cost {
        let Heights(there) = self.tiles[goal];
        move |from| {
            let Heights(here) = self.tiles[from];
            let drops: [u16; 2 * LANDMARKS] =
                std::array::from_fn(|lane| here[lane].saturating_sub(there[lane]));
            // Rounding may have made a drop look one grain larger than it is.
            self.grain * drops.into_iter().fold(0, u16::max).saturating_sub(1).into()
        }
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
    lane: usize,
}

impl Spreading {
    /// The landmarks go in the largest region, beginning with its topmost tile.
    pub(super) fn new(grid: &Grid, most_bytes: usize) -> Option<Self> {
        let area = Some(grid.size().area())
            .filter(|area| area * (size_of::<Heights>() + Field::BYTES_PER_TILE) <= most_bytes)?;
        let regions = grid.regions();
        let first = regions.tiles(regions.largest()?).next()?;
        let landmarks = TileLandmarks {
            tiles: TileTable::new(area, Heights([0; 2 * LANDMARKS])),
            grain: TileLandmarks::COARSEST,
        };
        Some(Self {
            landmarks,
            field: Field::new(grid, first),
            lane: 0,
        })
    }

    pub(super) fn step(&mut self, budget: usize) -> Progress {
        if self.field.step(budget) == Progress::Working {
            return Progress::Working;
        }
        let (grid, lane, field) = (self.field.grid().clone(), self.lane, &self.field);
        let reached = || {
            (0..grid.size().area())
                .map(|index| (index, field.cost_at(index)))
                .filter(|&(_, cost)| cost != UNREACHED)
        };
        let TileLandmarks { tiles, grain } = &mut self.landmarks;
        if lane == 0 {
            // No two tiles are much farther apart than twice the farthest is from this one.
            let farthest = reached().map(|(_, cost)| cost.0).max().unwrap_or(0);
            *grain = Cost(2 * farthest / u64::from(u16::MAX) + 1).min(*grain);
        }
        let is_inward = lane % 2 == 0;
        for (index, cost) in reached() {
            let grains = (cost.0 / grain.0).min(u16::MAX.into()) as u16;
            tiles[index].0[lane] = if is_inward { grains } else { !grains };
        }

        self.lane += 1;
        if is_inward {
            self.field.turn_outward();
        } else if self.lane < 2 * LANDMARKS {
            let most_remote = reached()
                .max_by_key(|&(index, _)| tiles[index].0[..lane].iter().step_by(2).min().copied());
            self.field.restart(
                &grid,
                grid.size().tile(most_remote.map_or(0, |(index, _)| index)),
            );
        }
        if self.lane < 2 * LANDMARKS {
            Progress::Working
        } else {
            Progress::Done
        }
    }
}
