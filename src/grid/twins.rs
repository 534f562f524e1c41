//! Which tiles are portals, and where each leads.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::{BitSet, Size};

/// Pairs of tiles, by [`Size::index`].
#[derive(Clone, Debug)]
pub(super) struct Twins {
    /// The keys of `twins` again, since a search asks about every tile and few are portals.
    ends: BitSet,
    /// Each pair is here both ways round.
    twins: BTreeMap<usize, usize>,
}

impl Twins {
    pub(super) fn new(size: Size) -> Self {
        Self {
            ends: BitSet::new(size.area()),
            twins: BTreeMap::new(),
        }
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.twins.is_empty()
    }

    #[inline]
    pub(super) fn of(&self, end: usize) -> Option<usize> {
        if self.is_empty() || !self.ends.contains(end) {
            return None;
        }
        self.twins.get(&end).copied()
    }

    /// The twins of those of `tiles` that are portals.
    pub(super) fn of_any(&self, tiles: RangeInclusive<usize>) -> impl Iterator<Item = usize> {
        self.twins.range(tiles).map(|(_, &twin)| twin)
    }

    /// Each pair once, the lesser end first.
    pub(super) fn pairs(&self) -> impl Iterator<Item = [usize; 2]> {
        let both_ways = self.twins.iter().map(|(&end, &twin)| [end, twin]);
        both_ways.filter(|[end, twin]| end < twin)
    }

    pub(super) fn pair(&mut self, a: usize, b: usize) {
        self.part(a);
        self.part(b);
        for (end, twin) in [(a, b), (b, a)] {
            self.ends.insert(end);
            self.twins.insert(end, twin);
        }
    }

    /// Forgets the pair that `end` belongs to, if any.
    pub(super) fn part(&mut self, end: usize) {
        let Some(twin) = self.of(end) else {
            return;
        };
        for end in [end, twin] {
            self.ends.remove(end);
            self.twins.remove(&end);
        }
    }
}
