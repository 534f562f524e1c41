//! Which walker has each place.

use super::guide::{Place, Who};

/// At most one walker for each place.
#[derive(Clone, Default)]
pub(crate) struct Seats {
    /// One more than the walker's number, so that a large table starts as untouched zeroes.
    numbers: Vec<u32>,
}

impl Seats {
    pub(crate) fn new(places: usize) -> Self {
        Self {
            numbers: vec![0; places],
        }
    }

    #[inline]
    pub(crate) fn get(&self, place: Place) -> Option<Who> {
        self.numbers[place as usize].checked_sub(1)
    }

    #[inline]
    pub(crate) fn set(&mut self, place: Place, who: Who) {
        self.numbers[place as usize] = who + 1;
    }

    #[inline]
    pub(crate) fn clear(&mut self, place: Place) {
        self.numbers[place as usize] = 0;
    }
}
