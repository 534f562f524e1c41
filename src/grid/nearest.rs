//! Getting out of a wall.

use super::{Grid, Tile};

impl Grid {
    /// The open tile at the least straight-line distance from `tile`, whatever lies between them.
    pub fn nearest_open(&self, tile: Tile) -> Option<Tile> {
        let tile = self.size().clamp(tile);
        let mut nearest: Option<Tile> = None;
        for radius in 0..self.size().width().max(self.size().height()) {
            if nearest.is_some_and(|found| found.distance_squared(tile) < (radius * radius) as u64)
            {
                break;
            }
            let ring = (-radius..=radius)
                .flat_map(|along| {
                    [
                        (along, -radius),
                        (along, radius),
                        (-radius, along),
                        (radius, along),
                    ]
                })
                .map(|(dx, dy)| Tile::new(tile.x + dx, tile.y + dy))
                .filter(|&other| self.is_open(other));
            nearest = ring
                .chain(nearest)
                .min_by_key(|other| (other.distance_squared(tile), other.y, other.x));
        }
        nearest
    }
}
