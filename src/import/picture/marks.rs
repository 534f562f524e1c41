//! Where each shade lies, and which colours are a mark on one spot.

use super::shade::{Shade, Shades};
use crate::grid::{Size, Tile};

/// The smallest rectangle that holds all of one shade.
#[derive(Clone, Copy)]
pub(super) struct Patch {
    pub first: Tile,
    pub last: Tile,
    pub count: usize,
}

/// For each of [`Shade::ALL`], where it is, if anywhere.
pub(super) type Patches = [Option<Patch>; Shade::ALL.len()];

pub(super) fn patches(tiles: &Shades, size: Size) -> Patches {
    let mut patches: Patches = Default::default();
    for (tile, &shade) in size.tiles().zip(&tiles.shades) {
        let patch = patches[shade as usize].get_or_insert(Patch {
            first: tile,
            last: tile,
            count: 0,
        });
        patch.first.x = patch.first.x.min(tile.x);
        patch.last = Tile::new(patch.last.x.max(tile.x), tile.y);
        patch.count += 1;
    }
    patches
}

impl Patch {
    pub(super) fn contains(&self, tile: Tile) -> bool {
        let Self { first, last, .. } = self;
        (first.x..=last.x).contains(&tile.x) && (first.y..=last.y).contains(&tile.y)
    }

    /// The tile that it marks, if it is one tile or a small round or square spot.
    pub(super) fn spot(&self, size: Size) -> Option<Tile> {
        let width = self.last.x - self.first.x + 1;
        let height = self.last.y - self.first.y + 1;
        let is_small = width.max(height) * 8 <= size.width().min(size.height());
        let is_plump = width.max(height) < 2 * width.min(height);
        let is_filled = 2 * self.count > (width * height) as usize;
        let middle = Tile::new(self.first.x + width / 2, self.first.y + height / 2);
        (self.count == 1 || (is_small && is_plump && is_filled)).then_some(middle)
    }
}
