//! What the search from tile to tile keeps for each tile.

use crate::grid::{Cost, Direction};

/// The best way to a tile so far, in one number so that a huge table is allocated untouched.
///
/// From the top it holds the search's generation, the cost turned upside down, the heading, and
/// whether the tile has been expanded. One comparison then says whether a way is new or better.
#[derive(Clone, Copy)]
pub(super) struct Visit(pub u64);

impl Visit {
    const EXPANDED: u64 = 1;
    const HEADING_SHIFT: u32 = 1;
    const COST_SHIFT: u32 = Self::HEADING_SHIFT + Direction::PACKED_BITS;
    const COST_BITS: u32 = 47;
    const MOST_COST: u64 = (1 << Self::COST_BITS) - 1;
    const GENERATION_SHIFT: u32 = Self::COST_SHIFT + Self::COST_BITS;
    pub const LAST_GENERATION: u16 = (u64::MAX >> Self::GENERATION_SHIFT) as u16;

    #[inline]
    pub fn new(generation: u16, cost: Cost) -> Self {
        let upside_down = Self::MOST_COST - cost.0;
        Self(u64::from(generation) << Self::GENERATION_SHIFT | upside_down << Self::COST_SHIFT)
    }

    /// Whether a visit that is fresh from [`Visit::new`] should replace `known`.
    #[inline]
    pub fn beats(self, known: Self) -> bool {
        self.0 > known.0
    }

    /// There is no heading at the start, or after a jump.
    #[inline]
    pub fn reached_by(self, heading: Option<Direction>) -> Self {
        Self(self.0 | Direction::pack(heading) << Self::HEADING_SHIFT)
    }

    #[inline]
    pub fn expanded(self) -> Self {
        Self(self.0 | Self::EXPANDED)
    }

    #[inline]
    pub fn cost(self) -> Cost {
        Cost(Self::MOST_COST - (self.0 >> Self::COST_SHIFT & Self::MOST_COST))
    }

    #[inline]
    pub fn heading(self) -> Option<Direction> {
        Direction::unpack(self.0 >> Self::HEADING_SHIFT)
    }

    #[inline]
    pub fn is_expanded(self) -> bool {
        self.0 & Self::EXPANDED != 0
    }
}
