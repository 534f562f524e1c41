//! The tiles along a route, for a second and closer search.
//!
//! Among small obstacles and in narrow passages, the shortest route turns at tiles that are not pivots.
//! Trying every tile of the map would be slow, but nearly all of the gain lies beside the first route.

use std::sync::LazyLock;

use super::pivots::is_corner;
use crate::grid::{BitSet, Direction, Grid, Size, Tile};
use crate::search::tiles_on_line;

/// How far the band reaches from the route, and a tile's neighbours from it, in rows and columns.
const REACH: i32 = 3;

/// A longer leg than this is out in the open, where there is next to nothing to gain.
const LONGEST_LEG: u64 = 20;

/// Nor is there much where fewer corners than this are within reach.
const FEWEST_CORNERS: usize = 7;

/// But a leg no longer than this, as in a narrow maze, is always worth a closer look.
const TIGHT_LEG: u64 = 7;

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
    /// The open tiles beside `path` where it winds or is among small obstacles, if it does anywhere.
    pub(super) fn along(grid: &Grid, path: &[Tile]) -> Option<Self> {
        let size = grid.size();
        let mut tiles = None;
        for &[from, to] in path
            .array_windows()
            .filter(|&&[from, to]| are_close(from, to))
        {
            let is_tight = from.distance_squared(to) <= TIGHT_LEG.pow(2);
            // The squares round tiles this far apart still overlap well.
            for centre in tiles_on_line(from, to).step_by(REACH as usize) {
                let square = || within_reach(centre).filter(|&tile| grid.is_open(tile));
                let corners = square().filter(|&tile| is_corner(grid, tile));
                if is_tight || corners.count() >= FEWEST_CORNERS {
                    let tiles = tiles.get_or_insert_with(|| BitSet::new(size.area()));
                    for tile in square() {
                        tiles.insert(size.index(tile));
                    }
                }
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

/// Whether a leg between two tiles is a short one.
#[inline]
pub(super) fn are_close(a: Tile, b: Tile) -> bool {
    a.distance_squared(b) <= LONGEST_LEG.pow(2)
}

fn within_reach(tile: Tile) -> impl Iterator<Item = Tile> {
    let first = tile.shifted(Direction::UpLeft, REACH);
    first.rectangle_to(tile.shifted(Direction::DownRight, REACH))
}
