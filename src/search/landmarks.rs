//! Landmarks: a few far-flung tiles whose distance from everywhere is known.
//!
//! If a landmark is 100 from here and 30 from the goal, then the goal is at least 70 from here.
//! Unlike a guess made as the crow flies, that knows about walls.

use super::buckets::UNREACHED;
use super::two_way::real_bound;
use crate::grid::Cost;

pub(super) const LANDMARKS: usize = 8;

/// One place's distance to each landmark, side by side so that they are compared in one go.
///
/// A distance that does not fit is cut off at the largest that does. That can only shrink the
/// difference between two of them, so a bound stays true.
#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
pub(super) struct Distances([i32; LANDMARKS]);

impl Distances {
    pub(super) const UNKNOWN: Self = Self([i32::MAX; LANDMARKS]);

    /// Takes note of a way to one landmark, if it is the shortest yet.
    #[inline]
    pub(super) fn lower(&mut self, landmark: usize, cost: Cost) {
        self.0[landmark] = self.0[landmark].min(cost.0.min(i32::MAX as u64) as i32);
    }

    /// Takes note of the ways through a place that is one leg away.
    #[inline]
    pub(super) fn lower_by_way_of(&mut self, other: &Self, leg: Cost) {
        self.0 = std::array::from_fn(|landmark| {
            self.0[landmark].min(other.0[landmark].saturating_add(leg.0 as i32))
        });
    }

    /// The distance to the nearest landmark.
    #[inline]
    pub(super) fn least(&self) -> i32 {
        self.0.into_iter().fold(i32::MAX, i32::min)
    }

    /// The least that the [two-way](super::two_way) distance to `goal` can be. It is the same in
    /// both directions, so a landmark behind the start says as much as one beyond the goal.
    #[inline]
    pub(super) fn bound(&self, goal: &Self) -> Cost {
        let gaps: [i32; LANDMARKS] =
            std::array::from_fn(|landmark| self.0[landmark].wrapping_sub(goal.0[landmark]));
        Cost(gaps.into_iter().map(i32::wrapping_abs).fold(0, i32::max) as u64)
    }
}

/// A tile's place among the landmarks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Placed {
    pub distances: Distances,
    /// What the tile [defers](super::two_way::deferred).
    pub deferred: Cost,
}

impl Placed {
    /// The least that getting to `goal` can cost.
    #[inline]
    pub(super) fn bound(&self, goal: &Self) -> Cost {
        let two_way = self.distances.bound(&goal.distances);
        real_bound(two_way, self.deferred, goal.deferred)
    }
}

/// Notes each place's cost to one landmark, and gives the place that is now farthest from them all.
pub(super) fn record(
    places: &mut [Distances],
    landmark: usize,
    costs: impl Iterator<Item = Cost>,
) -> Option<usize> {
    // Its distance to the nearest landmark, and its number.
    let mut farthest = None;
    for (place, cost) in costs.enumerate() {
        if cost != UNREACHED {
            places[place].lower(landmark, cost);
            farthest = farthest.max(Some((places[place].least(), place)));
        }
    }
    farthest.map(|(_, place)| place)
}
