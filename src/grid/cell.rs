//! What one tile of a grid is made of.

use std::num::NonZeroU8;

/// What a tile is, as far as walking is concerned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// Nobody enters.
    Wall,
    /// A wall, except to those for whom doors open; to them it is plain floor.
    Door,
    /// Ground, with what a straight step onto it costs.
    Ground(NonZeroU8),
}

impl Cell {
    /// Ground at cost 1.
    pub const FLOOR: Self = Self::costing(1);

    /// Ground that costs `cost` to enter. A cost of 0 means a wall.
    #[inline]
    pub const fn costing(cost: u8) -> Self {
        match NonZeroU8::new(cost) {
            Some(cost) => Self::Ground(cost),
            None => Self::Wall,
        }
    }

    /// What entering costs while doors are shut, or 0 if it cannot be done.
    #[inline]
    pub(super) fn entry_cost(self) -> u8 {
        match self {
            Self::Wall | Self::Door => 0,
            Self::Ground(cost) => cost.get(),
        }
    }
}
