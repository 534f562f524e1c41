//! What the planner of one step needs to know about the map and the walkers.

use std::ops::Deref;

/// A tile, by its number. How tiles are numbered is up to the [`Guide`].
pub(crate) type Place = u32;

/// A walker, by its number.
pub(crate) type Who = u32;

/// What one straight step on an empty floor adds to a [`Guide::distance`].
pub(crate) const STEP: u32 = 16;

/// Choices whose scores differ by less than this are picked between by chance.
pub(crate) const LUCK: u32 = 4;

/// The distance from a place that is well off a walker's way.
pub(crate) const UNKNOWN: u32 = 1 << 30;

/// Eight neighbours and a portal's twin.
pub(crate) const MOST_EXITS: usize = 9;

/// What a full ring of walkers does, if each wants the next one's tile.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rings {
    /// All step at the same moment.
    Turn,
    /// None can go first.
    Stay,
}

/// Says where each walker can go, and where it would like to.
pub(crate) trait Guide {
    /// The places that `who` could step to from `place`, if it were alone.
    fn exits(&self, who: Who, place: Place) -> Exits;

    /// How far `who` has to go from `place`. It need not be exact, so long as it is 0 where `who`
    /// may rest, and some exit leads lower from wherever else it stands.
    fn distance(&self, who: Who, place: Place) -> u32;

    /// What counts against being pushed from one place to another, apart from the distance.
    fn reluctance(&self, _from: Place, _to: Place) -> u32 {
        0
    }

    /// Whether `who` cannot be asked to move just now.
    fn is_busy(&self, _who: Who) -> bool {
        false
    }
}

/// The places one step from another, in a list that does not allocate.
#[derive(Clone, Copy, Default)]
pub(crate) struct Exits {
    places: [Place; MOST_EXITS],
    count: u8,
}

impl Exits {
    #[inline]
    pub(crate) fn push(&mut self, place: Place) {
        self.places[usize::from(self.count)] = place;
        self.count += 1;
    }
}

impl Deref for Exits {
    type Target = [Place];

    #[inline]
    fn deref(&self) -> &[Place] {
        &self.places[..self.count.into()]
    }
}
