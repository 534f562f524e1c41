//! The index of a map that is too rough for corners to help: each tile's [two-way](two_way)
//! distance from the landmarks, and the ways that are worth going on by.

use std::collections::HashMap;

use super::rays::{Onward, ray_onto};
use super::two_way_field::TwoWayField;
use crate::grid::{Cost, Direction, Directions, Grid};
use crate::search::neighbourhood::Neighbourhood;
use crate::search::tile_table::TileTable;
use crate::search::{Progress, two_way};

const LANDMARKS: usize = 16;
/// Costs that vary from tile to tile make too many neighbourhoods to remember them all.
const MOST_REMEMBERED: usize = 1 << 14;

/// All that is known of one tile, kept together for the CPU's cache.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(16))]
struct Record {
    /// From each landmark, rounded down to whole grains and cut off at the most that fits.
    distances: [u16; LANDMARKS],
    onward: Onward,
}

#[derive(Debug)]
pub(super) struct TileLandmarks {
    tiles: TileTable<Record>,
    grain: Cost,
}

impl TileLandmarks {
    /// The coarsest grain. A bound may waver by this much from one tile to the next.
    const COARSEST: Cost = Cost::STRAIGHT;

    pub(super) fn bytes(&self) -> usize {
        self.tiles.bytes()
    }
}

/// The index, as the search from tile to tile sees it.
#[derive(Clone, Copy)]
pub(in crate::search) struct TileGuide<'a> {
    pub(super) measured: &'a Grid,
    pub(super) landmarks: &'a TileLandmarks,
    /// Whether the grid is still as it was measured. If not, only the bounds hold.
    pub is_current: bool,
}

impl<'a> TileGuide<'a> {
    /// A way to tell the least that a route from a tile to `goal` can cost. Tiles go by index.
    #[inline]
    pub fn bound_to(self, goal: usize) -> impl Fn(usize) -> Cost {
        let grid = self.measured;
        let TileLandmarks { tiles, grain, .. } = self.landmarks;
        let there = tiles[goal].distances;
        let at_goal = two_way::deferred(grid, goal);
        move |from| {
            let here = &tiles[from].distances;
            let gaps: [u16; LANDMARKS] =
                std::array::from_fn(|landmark| here[landmark].abs_diff(there[landmark]));
            // Rounding may have made a gap look one grain larger than it is.
            let grains = gaps.into_iter().fold(0, u16::max).saturating_sub(1);
            let at_start = two_way::deferred(grid, from);
            two_way::real_bound(*grain * grains.into(), at_start, at_goal)
        }
    }

    /// How routes go on from the tile at an index.
    #[inline]
    pub fn onward(self, index: usize) -> &'a Onward {
        &self.landmarks.tiles[index].onward
    }
}

/// [`TileLandmarks`] being measured, by Dijkstra's algorithm from each landmark in turn.
#[derive(Debug)]
pub(super) struct TileLandmarksBuilder {
    pub landmarks: TileLandmarks,
    /// The ways on from the neighbourhoods that have been met, since most come up again and again.
    remembered: HashMap<Neighbourhood, [Directions; 8]>,
    latest: Option<(Neighbourhood, [Directions; 8])>,
    /// How many tiles have had their ways on worked out.
    pruned: usize,
    field: TwoWayField,
    /// The number of the landmark that is being measured.
    landmark: usize,
}

impl TileLandmarksBuilder {
    const BYTES_PER_TILE: usize = size_of::<Record>() + TwoWayField::BYTES_PER_TILE;

    /// The landmarks go in the largest region, beginning with its topmost tile.
    pub(super) fn new(grid: &Grid, most_bytes: usize) -> Option<Self> {
        let area = grid.size().area();
        if area * Self::BYTES_PER_TILE > most_bytes {
            return None;
        }
        let regions = grid.regions();
        let first = regions.tiles(regions.largest()?).next()?;
        let unknown = Record {
            distances: [u16::MAX; LANDMARKS],
            onward: Onward::default(),
        };
        let mut builder = Self {
            landmarks: TileLandmarks {
                tiles: TileTable::new(area, unknown),
                grain: TileLandmarks::COARSEST,
            },
            remembered: HashMap::new(),
            latest: None,
            field: TwoWayField::new(grid),
            landmark: 0,
            pruned: 0,
        };
        builder.field.begin(grid, grid.size().index(first));
        Some(builder)
    }

    /// Deals with up to `budget` tiles.
    pub(super) fn step(&mut self, grid: &Grid, budget: usize) -> Progress {
        if self.pruned < grid.size().area() {
            self.prune(grid, budget);
            return Progress::Working;
        }
        if self.field.step(grid, budget) == Progress::Working {
            return Progress::Working;
        }
        if self.landmark == 0 {
            self.choose_grain(grid);
        }
        let most_remote = self.record(grid);
        self.landmark += 1;
        if self.landmark == LANDMARKS {
            return Progress::Done;
        }
        self.field.begin(grid, most_remote);
        Progress::Working
    }

    fn prune(&mut self, grid: &Grid, budget: usize) {
        let size = grid.size();
        for index in (self.pruned..size.area()).take(budget) {
            if grid.entry_costs()[index] != 0 {
                let nine = Neighbourhood::of(grid, size.tile(index));
                self.landmarks.tiles[index].onward.ways = self.ways_in(nine);
                if !nine.is_even() {
                    self.field.mark_uneven(index);
                }
            }
            self.pruned += 1;
        }
        // Each ray follows from the next tile's, so two passes in opposite orders find them all.
        if self.pruned == size.area() {
            self.cast_rays(grid, 0..size.area(), [Direction::Up, Direction::Left]);
            self.cast_rays(
                grid,
                (0..size.area()).rev(),
                [Direction::Down, Direction::Right],
            );
        }
    }

    fn cast_rays(&mut self, grid: &Grid, order: impl Iterator<Item = usize>, ways: [Direction; 2]) {
        let tiles = &mut self.landmarks.tiles;
        for index in order {
            for way in ways
                .into_iter()
                .filter(|&way| grid.exits_at(index).contains(way))
            {
                let next = grid.index_after(index, way);
                tiles[index].onward.rays[way as usize] =
                    ray_onto(grid, next, tiles[next].onward, way);
            }
        }
    }

    fn ways_in(&mut self, nine: Neighbourhood) -> [Directions; 8] {
        if let Some((previous, ways)) = self.latest
            && previous == nine
        {
            return ways;
        }
        if self.remembered.len() == MOST_REMEMBERED {
            self.remembered.clear();
        }
        let known = self.remembered.entry(nine);
        let ways = *known.or_insert_with(|| nine.ways_by_heading());
        self.latest = Some((nine, ways));
        ways
    }

    /// No two tiles are farther apart than twice the farthest is from the first landmark.
    fn choose_grain(&mut self, grid: &Grid) {
        let farthest = self.field.reached(grid).map(|(_, cost)| cost).max();
        let finest_that_fits = Cost(2 * farthest.unwrap_or_default().0 / u64::from(u16::MAX) + 1);
        self.landmarks.grain = finest_that_fits.min(TileLandmarks::COARSEST);
    }

    /// Notes the distances, and gives the tile that is now farthest from all the landmarks.
    fn record(&mut self, grid: &Grid) -> usize {
        let TileLandmarks { tiles, grain, .. } = &mut self.landmarks;
        // Its distance to the nearest landmark, and its index.
        let mut most_remote = (0, 0);
        for (index, cost) in self.field.reached(grid) {
            let distances = &mut tiles[index].distances;
            distances[self.landmark] = (cost.0 / grain.0).min(u16::MAX.into()) as u16;
            let to_nearest = distances.iter().copied().fold(u16::MAX, u16::min);
            most_remote = most_remote.max((to_nearest, index));
        }
        most_remote.1
    }
}
