//! Picking out the tiles that are nearest to a point.

use super::Tile;

/// Of the tiles offered so far, those at the least straight-line distance from a point.
#[derive(Debug)]
pub(crate) struct Nearest {
    point: Tile,
    least_squared: u64,
    tiles: Vec<Tile>,
}

impl Nearest {
    pub(crate) fn to(point: Tile) -> Self {
        Self {
            point,
            least_squared: u64::MAX,
            tiles: Vec::new(),
        }
    }

    /// Whether `tile` is at least as near as any so far.
    pub(crate) fn is_as_near(&self, tile: Tile) -> bool {
        tile.distance_squared(self.point) <= self.least_squared
    }

    pub(crate) fn offer(&mut self, tile: Tile) {
        let squared = tile.distance_squared(self.point);
        if squared < self.least_squared {
            self.least_squared = squared;
            self.tiles.clear();
        }
        if squared == self.least_squared {
            self.tiles.push(tile);
        }
    }

    /// In reading order.
    pub(crate) fn tiles(&mut self) -> Vec<Tile> {
        self.tiles.sort_by_key(|tile| tile.reading_order());
        std::mem::take(&mut self.tiles)
    }
}
