//! The log of recent edits, so that work done for an earlier state can be mended rather than redone.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering};

use super::{Cell, Tile};

/// One tile that was changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edit {
    /// Where.
    pub tile: Tile,
    /// What was there.
    pub before: Cell,
    /// What took its place.
    pub after: Cell,
}

impl Edit {
    /// How many edits a grid remembers.
    pub const REMEMBERED: usize = 256;
}

/// Numbers a state of a grid. No other state of any grid has the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Serial(u64);

impl Serial {
    fn next() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// The present state, and the edits that led to it.
#[derive(Clone, Debug)]
pub(super) struct EditLog {
    present: Serial,
    /// Oldest first.
    entries: VecDeque<Entry>,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    made_to: Serial,
    edit: Edit,
}

impl EditLog {
    /// The log of a state with no past.
    pub(super) fn new() -> Self {
        Self {
            present: Serial::next(),
            entries: VecDeque::new(),
        }
    }

    #[inline]
    pub(super) fn present(&self) -> Serial {
        self.present
    }

    pub(super) fn record(&mut self, edit: Edit) {
        if self.entries.len() == Edit::REMEMBERED {
            self.entries.pop_front();
        }
        let made_to = self.present;
        self.entries.push_back(Entry { made_to, edit });
        self.present = Serial::next();
    }

    /// The edits that lead from `state` to the present, if the log goes back to it.
    pub(super) fn since(&self, state: Serial) -> Option<impl Iterator<Item = Edit>> {
        let first = if state == self.present {
            self.entries.len()
        } else {
            let mut entries = self.entries.iter();
            entries.rposition(|entry| entry.made_to == state)?
        };
        Some(self.entries.range(first..).map(|entry| entry.edit))
    }
}
