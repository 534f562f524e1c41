//! A point in a game's history.

use std::ops::{Add, Sub};

use bevy::reflect::Reflect;

/// A count of the ticks that a [`History`](super::History) has recorded. It runs on across a
/// restart, and goes back with a rewind. Add or subtract ticks to get another.
#[derive(Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Moment(u32);

impl Moment {
    /// How many ticks after `earlier` it is, or 0 if it is not after it.
    pub fn ticks_since(self, earlier: Self) -> u32 {
        self.0.saturating_sub(earlier.0)
    }
}

impl Add<u32> for Moment {
    type Output = Self;

    fn add(self, ticks: u32) -> Self {
        Self(self.0.saturating_add(ticks))
    }
}

impl Sub<u32> for Moment {
    type Output = Self;

    fn sub(self, ticks: u32) -> Self {
        Self(self.0.saturating_sub(ticks))
    }
}
