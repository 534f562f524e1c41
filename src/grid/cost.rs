//! Route costs as whole numbers, so that equal routes compare equal.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, Sub};

use super::Direction;

/// The cost of a step or a route, in units of 1/13860 of a straight step on plain floor.
///
/// A diagonal is 19601 units, which is √2 to within two parts in a thousand million. The dearest
/// possible route, 4096 × 4096 diagonal steps at cost 255, needs 47 of the 64 bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cost(pub(crate) u64);

impl Cost {
    /// The cost of standing still.
    pub const ZERO: Self = Self(0);
    /// One straight step onto plain floor.
    pub const STRAIGHT: Self = Self(13860);
    /// One diagonal step onto plain floor.
    pub const DIAGONAL: Self = Self(19601);

    /// The cost of `count` straight steps on plain floor.
    pub const fn steps(count: u32) -> Self {
        Self(Self::STRAIGHT.0 * count as u64)
    }

    /// The cost of one step onto plain floor.
    #[inline]
    pub const fn of(direction: Direction) -> Self {
        if direction.is_diagonal() {
            Self::DIAGONAL
        } else {
            Self::STRAIGHT
        }
    }

    /// The sum, or the highest cost that there is if that is less.
    #[inline]
    pub(crate) fn saturating_add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }

    /// The cost measured in straight steps on plain floor.
    pub fn as_f64(self) -> f64 {
        self.0 as f64 / Self::STRAIGHT.0 as f64
    }
}

impl Add for Cost {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Cost {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Sub for Cost {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Mul<u32> for Cost {
    type Output = Self;

    #[inline]
    fn mul(self, times: u32) -> Self {
        Self(self.0 * u64::from(times))
    }
}

impl Sum for Cost {
    fn sum<I: Iterator<Item = Self>>(costs: I) -> Self {
        costs.fold(Self::ZERO, Add::add)
    }
}

/// Whole costs print without decimals; others with the precision asked for, or three.
impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_whole = self.0.is_multiple_of(Self::STRAIGHT.0);
        let decimals = if is_whole {
            0
        } else {
            f.precision().unwrap_or(3)
        };
        write!(f, "{:.decimals$}", self.as_f64())
    }
}
