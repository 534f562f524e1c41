//! One walker's distances to its goal, kept only for the part of the map that it may use.

use super::guide::{Place, UNKNOWN};

const PAGE: usize = 32;

/// A table for each walker. Each is cut into pages, which exist only where something is known.
pub(super) struct Distances {
    pages_per_walker: usize,
    /// Where each page of each walker is in `pages`.
    directory: Vec<u32>,
    /// The first is blank, and stands for all that do not exist.
    pages: Vec<[u32; PAGE]>,
}

impl Distances {
    pub(super) fn new(walkers: usize, places: usize) -> Self {
        let pages_per_walker = places.div_ceil(PAGE);
        Self {
            pages_per_walker,
            directory: vec![0; walkers * pages_per_walker],
            pages: vec![[UNKNOWN; PAGE]],
        }
    }

    #[inline]
    pub(super) fn get(&self, who: u32, place: Place) -> u32 {
        let page = self.directory[self.entry(who, place)];
        self.pages[page as usize][place as usize % PAGE]
    }

    #[inline]
    pub(super) fn set(&mut self, who: u32, place: Place, distance: u32) {
        let entry = self.entry(who, place);
        if self.directory[entry] == 0 {
            self.directory[entry] = self.pages.len() as u32;
            self.pages.push([UNKNOWN; PAGE]);
        }
        self.pages[self.directory[entry] as usize][place as usize % PAGE] = distance;
    }

    #[inline]
    fn entry(&self, who: u32, place: Place) -> usize {
        who as usize * self.pages_per_walker + place as usize / PAGE
    }
}
