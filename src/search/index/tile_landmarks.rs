//! The index of a map that is too rough for corners to help: each tile's distances from the
//! landmarks, and how routes go on from it.

use super::landmark_field::Measure;
use super::rays::Onward;
use crate::grid::{Cost, Grid};
use crate::search::tile_table::TileTable;
use crate::search::two_way;

/// How many distances are kept for each tile.
pub(super) const LANES: usize = 16;

/// All that is known of one tile, kept together for the CPU's cache.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(16))]
pub(super) struct Record {
    /// They are rounded down to whole grains, and cut off at the most that fits. One that is
    /// [`Measure::FromLandmark`] is turned upside down, so that it too falls on the way to a goal.
    pub distances: [u16; LANES],
    pub onward: Onward,
}

#[derive(Debug)]
pub(super) struct TileLandmarks {
    pub tiles: TileTable<Record>,
    pub grain: Cost,
    /// If not, there are half as many landmarks, and each is measured to and from.
    pub is_two_way: bool,
}

impl TileLandmarks {
    /// The coarsest grain. A bound may waver by this much from one tile to the next.
    pub const COARSEST: Cost = Cost::STRAIGHT;

    pub fn measure_in(&self, lane: usize) -> Measure {
        match lane % 2 {
            _ if self.is_two_way => Measure::TwoWay,
            0 => Measure::ToLandmark,
            _ => Measure::FromLandmark,
        }
    }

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
        let TileLandmarks {
            tiles,
            grain,
            is_two_way,
        } = self.landmarks;
        let there = tiles[goal].distances;
        let at_goal = two_way::deferred(grid, goal);
        move |from| {
            let here = &tiles[from].distances;
            // Rounding may have made a gap look one grain larger than it is.
            let widest = |gaps: [u16; LANES]| {
                *grain * gaps.into_iter().fold(0, u16::max).saturating_sub(1).into()
            };
            if *is_two_way {
                let gaps = std::array::from_fn(|lane| here[lane].abs_diff(there[lane]));
                two_way::real_bound(widest(gaps), two_way::deferred(grid, from), at_goal)
            } else {
                widest(std::array::from_fn(|lane| {
                    here[lane].saturating_sub(there[lane])
                }))
            }
        }
    }

    /// How routes go on from the tile at an index.
    #[inline]
    pub fn onward(self, index: usize) -> &'a Onward {
        &self.landmarks.tiles[index].onward
    }
}
