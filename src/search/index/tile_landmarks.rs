//! Each tile's distance to and from the landmarks, for maps where corners are no help: those with
//! terrain, and those that wrap. With terrain the two directions differ, and each gives a bound.

use crate::grid::{Cost, Grid};
use crate::search::buckets::UNREACHED;
use crate::search::landmarks::LANDMARKS;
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
pub(super) struct TileLandmarksBuilder {
    pub landmarks: TileLandmarks,
    field: Field,
    /// The place in [`Heights`] that is being measured.
    lane: usize,
}

impl TileLandmarksBuilder {
    /// The landmarks go in the largest region, beginning with its topmost tile.
    pub(super) fn new(grid: &Grid, most_bytes: usize) -> Option<Self> {
        let area = grid.size().area();
        if area * (size_of::<Heights>() + Field::BYTES_PER_TILE) > most_bytes {
            return None;
        }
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
        if self.lane == 0 {
            self.choose_grain();
        }
        self.record_heights();

        if self.is_inward() {
            self.field.turn_outward();
        } else if self.lane + 1 == 2 * LANDMARKS {
            return Progress::Done;
        } else {
            let grid = self.field.grid().clone();
            let next_landmark = grid.size().tile(self.most_remote());
            self.field.restart(&grid, next_landmark);
        }
        self.lane += 1;
        Progress::Working
    }

    /// Whether it is the costs to a landmark that are being measured, and not those from it.
    fn is_inward(&self) -> bool {
        self.lane.is_multiple_of(2)
    }

    /// No two tiles are much farther apart than twice the farthest is from the first landmark.
    fn choose_grain(&mut self) {
        let farthest = reached(&self.field)
            .map(|(_, cost)| cost)
            .max()
            .unwrap_or_default();
        let finest_that_fits = Cost(2 * farthest.0 / u64::from(u16::MAX) + 1);
        self.landmarks.grain = finest_that_fits.min(TileLandmarks::COARSEST);
    }

    fn record_heights(&mut self) {
        let is_inward = self.is_inward();
        let TileLandmarks { tiles, grain } = &mut self.landmarks;
        for (index, cost) in reached(&self.field) {
            let grains = (cost.0 / grain.0).min(u16::MAX.into()) as u16;
            tiles[index].0[self.lane] = if is_inward { grains } else { u16::MAX - grains };
        }
    }

    /// The index of the tile that is farthest from all the landmarks so far.
    fn most_remote(&self) -> usize {
        let to_nearest_landmark = |&index: &usize| {
            let Heights(heights) = &self.landmarks.tiles[index];
            heights[..self.lane].iter().step_by(2).min().copied()
        };
        let tiles = reached(&self.field).map(|(index, _)| index);
        tiles.max_by_key(to_nearest_landmark).unwrap_or(0)
    }
}

/// The index and the cost of each tile that a finished field has reached.
fn reached(field: &Field) -> impl Iterator<Item = (usize, Cost)> {
    (0..field.grid().size().area())
        .map(|index| (index, field.cost_at(index)))
        .filter(|&(_, cost)| cost != UNREACHED)
}
