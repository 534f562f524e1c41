//! Getting out of a wall.

use super::{Grid, Tile};

impl Grid {
    /// The open tile at the least straight-line distance from `tile`, whatever lies between them.
    pub fn nearest_open(&self, tile: Tile) -> Option<Tile> {
        self.nearest_where(tile, |_| true)
    }

    /// The same, among the open tiles that pass a test.
    pub(crate) fn nearest_where(&self, tile: Tile, passes: impl Fn(Tile) -> bool) -> Option<Tile> {
        let tile = self.size().clamp(tile);
        let mut nearest: Option<Tile> = None;
        for radius in 0..self.size().width().max(self.size().height()) {
            // A tile in the corner of one ring can be farther than the middle of the next ring.
            let least_possible = (radius * radius) as u64;
            if nearest.is_some_and(|found| found.distance_squared(tile) < least_possible) {
                break;
            }
            let open = ring(tile, radius).filter(|&other| self.is_open(other) && passes(other));
            nearest = open
                .chain(nearest)
                .min_by_key(|other| (other.distance_squared(tile), other.y, other.x));
        }
        nearest
    }
}

/// The border of the square that reaches `radius` tiles out from `centre`.
fn ring(centre: Tile, radius: i32) -> impl Iterator<Item = Tile> {
    let Tile { x, y } = centre;
    (-radius..=radius).flat_map(move |along| {
        [
            Tile::new(x + along, y - radius),
            Tile::new(x + along, y + radius),
            Tile::new(x - radius, y + along),
            Tile::new(x + radius, y + along),
        ]
    })
}
