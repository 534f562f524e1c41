//! The tiles along a route, for a second and closer search.
//!
//! Among small obstacles, the shortest route slips through gaps from tiles that are not pivots.
//! Trying every tile of the map would be slow, but nearly all of the gain lies beside the first route.

use std::sync::LazyLock;

use crate::grid::{BitSet, Direction, Grid, Size, Tile};

/// How far the band reaches from a turn, and a tile's neighbours from it, in rows and in columns.
const REACH: i32 = 3;

/// A turn with a longer leg than this is out in the open, where there is next to nothing to gain.
const LONGEST_LEG: u64 = 20;

/// The offsets within reach, less those that lie straight beyond another.
static OFFSETS: LazyLock<Vec<Tile>> = LazyLock::new(|| {
    let is_multiple = |offset: Tile, of| offset.x % of == 0 && offset.y % of == 0;
    let is_first = |&offset: &Tile| !(2..=REACH).any(|of| is_multiple(offset, of));
    within_reach(Tile::new(0, 0)).filter(is_first).collect()
});

#[derive(Debug)]
pub(super) struct Band {
    size: Size,
    tiles: BitSet,
}

impl Band {
    /// The open tiles near those turns of `path` that are close together, if any are.
    pub(super) fn along(grid: &Grid, path: &[Tile]) -> Option<Self> {
        let is_short = |a: Tile, b| a.distance_squared(b) <= LONGEST_LEG.pow(2);
        let turns = path.array_windows();
        let crowded =
            turns.filter(|&&[before, turn, after]| is_short(before, turn) && is_short(turn, after));
        let size = grid.size();
        let mut tiles = None;
        for &[_, turn, _] in crowded {
            let tiles = tiles.get_or_insert_with(|| BitSet::new(size.area()));
            for tile in within_reach(turn).filter(|&tile| grid.is_open(tile)) {
                tiles.insert(size.index(tile));
            }
        }
        tiles.map(|tiles| Self { size, tiles })
    }

    /// The tiles of the band that are within reach of `from`. There may be walls in between.
    #[inline]
    pub(super) fn neighbours(&self, from: Tile) -> impl Iterator<Item = Tile> {
        let near = OFFSETS
            .iter()
            .map(move |offset| Tile::new(from.x + offset.x, from.y + offset.y));
        near.filter(|&tile| self.size.contains(tile) && self.tiles.contains(self.size.index(tile)))
    }
}

fn within_reach(tile: Tile) -> impl Iterator<Item = Tile> {
    let first = tile.shifted(Direction::UpLeft, REACH);
    first.rectangle_to(tile.shifted(Direction::DownRight, REACH))
}
