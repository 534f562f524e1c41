//! The eight ways to step, and sets of them.

use std::fmt;
use std::ops::{BitAnd, BitOr};

/// One step on the grid. The order here is the order in which searches try neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
    UpRight,
    DownRight,
    DownLeft,
    UpLeft,
}

use Direction::*;

impl Direction {
    /// The four straight directions, then the four diagonals, each group clockwise.
    pub const ALL: [Self; 8] = [Up, Right, Down, Left, UpRight, DownRight, DownLeft, UpLeft];

    /// Up, right, down and left.
    pub const STRAIGHT: [Self; 4] = [Up, Right, Down, Left];

    /// The diagonals, clockwise from up-right.
    pub const DIAGONAL: [Self; 4] = [UpRight, DownRight, DownLeft, UpLeft];

    /// How many bits [`Direction::pack`] takes.
    pub(crate) const PACKED_BITS: u32 = 4;

    /// A direction or none, as a small number.
    #[inline]
    pub(crate) fn pack(heading: Option<Self>) -> u64 {
        heading.map_or(Self::ALL.len() as u64, |heading| heading as u64)
    }

    /// What was packed into the lowest bits of `number`.
    #[inline]
    pub(crate) fn unpack(number: u64) -> Option<Self> {
        // Unlike a look in `ALL`, this compiles to no look at all.
        match number % (1 << Self::PACKED_BITS) {
            0 => Some(Up),
            1 => Some(Right),
            2 => Some(Down),
            3 => Some(Left),
            4 => Some(UpRight),
            5 => Some(DownRight),
            6 => Some(DownLeft),
            7 => Some(UpLeft),
            _ => None,
        }
    }

    /// The change in x: -1, 0 or 1.
    #[inline]
    pub const fn dx(self) -> i32 {
        [0, 1, 0, -1, 1, 1, -1, -1][self as usize]
    }

    /// The change in y: -1, 0 or 1.
    #[inline]
    pub const fn dy(self) -> i32 {
        [-1, 0, 1, 0, -1, 1, 1, -1][self as usize]
    }

    /// Whether both coordinates change.
    #[inline]
    pub const fn is_diagonal(self) -> bool {
        self as usize >= 4
    }

    /// The way back.
    #[inline]
    pub const fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 2]
    }

    /// A quarter turn to the right.
    #[inline]
    pub const fn clockwise(self) -> Self {
        [Right, Down, Left, Up, DownRight, DownLeft, UpLeft, UpRight][self as usize]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Up => "up",
            Right => "right",
            Down => "down",
            Left => "left",
            UpRight => "up-right",
            DownRight => "down-right",
            DownLeft => "down-left",
            UpLeft => "up-left",
        })
    }
}

/// Whether walkers may step diagonally.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Moves {
    /// Up, right, down and left
    #[default]
    Four,
    /// Those and the diagonals
    Eight,
}

impl Moves {
    /// Both sets of moves.
    pub const ALL: [Self; 2] = [Self::Four, Self::Eight];

    /// Its word on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Four => "4",
            Self::Eight => "8",
        }
    }

    /// A line of help.
    pub fn description(self) -> &'static str {
        match self {
            Self::Four => "Up, right, down and left",
            Self::Eight => "Those and the diagonals",
        }
    }

    /// The directions allowed, in the order that searches try them.
    #[inline]
    pub fn directions(self) -> &'static [Direction] {
        match self {
            Self::Four => &Direction::STRAIGHT,
            Self::Eight => &Direction::ALL,
        }
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A set of directions, one bit each. It iterates in the order of [`Direction::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Directions(pub(super) u8);

impl Directions {
    /// The four straight directions, which are the low four bits.
    pub(super) const STRAIGHT: Self = Self(0x0F);

    /// Whether `direction` is in the set.
    #[inline]
    pub fn contains(self, direction: Direction) -> bool {
        self.0 & (1 << direction as u8) != 0
    }

    /// The directions that pass a test, which is put to all eight.
    #[inline(always)]
    pub(crate) fn those(mut passes: impl FnMut(Direction) -> bool) -> Self {
        let mut bits = 0;
        for direction in Direction::ALL {
            bits |= u8::from(passes(direction)) << direction as u8;
        }
        Self(bits)
    }

    /// All 256 sets, in the order of their numbers.
    pub(crate) fn every_set() -> impl Iterator<Item = Self> {
        (0..=u8::MAX).map(Self)
    }

    /// Its place in a table that has an entry for every set.
    #[inline]
    pub(crate) fn number(self) -> usize {
        self.0.into()
    }

    /// Whether the set has no members.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The set less `barred`, unless that leaves nothing: a dead end lifts the bar.
    #[inline]
    pub fn avoiding(self, barred: Option<Direction>) -> Self {
        let rest = self.without(barred);
        if rest.is_empty() { self } else { rest }
    }

    /// The set less `barred`.
    #[inline]
    pub(crate) fn without(self, barred: Option<Direction>) -> Self {
        let barred = barred.map_or(Self(0), Self::from);
        Self(self.0 & !barred.0)
    }

    /// The set, and each diagonal that lies between two of its straight members.
    #[inline]
    pub(crate) fn with_diagonals_between(self) -> Self {
        // Diagonal 4 + n lies between straight directions n and n + 1.
        let straight = self.0 & Self::STRAIGHT.0;
        let next_clockwise = straight >> 1 | straight << 3;
        Self(self.0 | (straight & next_clockwise) << 4)
    }
}

impl From<Direction> for Directions {
    #[inline]
    fn from(direction: Direction) -> Self {
        Self(1 << direction as u8)
    }
}

impl BitAnd for Directions {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Directions {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Iterator for Directions {
    type Item = Direction;

    #[inline]
    fn next(&mut self) -> Option<Direction> {
        let first = *Direction::ALL.get(self.0.trailing_zeros() as usize)?;
        // This clears the lowest bit that is set.
        self.0 &= self.0 - 1;
        Some(first)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count_ones() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Directions {}
