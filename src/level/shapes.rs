//! The sets of tiles that drawing tools cover.

use std::fmt;

use super::{Level, Square};
use crate::grid::{Direction, Size, Tile};

/// The tiles from one end to the other by straight steps, so that a line of floor can be walked.
pub fn line(from: Tile, to: Tile) -> impl Iterator<Item = Tile> {
    let (dx, dy) = (i64::from(to.x - from.x), i64::from(to.y - from.y));
    std::iter::successors(Some(from), move |&tile| {
        let (x, y) = (
            i64::from(tile.x - from.x).abs(),
            i64::from(tile.y - from.y).abs(),
        );
        // Whichever edge of this tile the true line leaves by first.
        let goes_across = (1 + 2 * x) * dy.abs() < (1 + 2 * y) * dx.abs();
        let next = if goes_across {
            Tile::new(tile.x + dx.signum() as i32, tile.y)
        } else {
            Tile::new(tile.x, tile.y + dy.signum() as i32)
        };
        (tile != to).then_some(next)
    })
}

/// The border of the rectangle with these two corners.
pub fn outline(from: Tile, to: Tile) -> impl Iterator<Item = Tile> {
    [Tile::new(from.x, to.y), Tile::new(to.x, from.y)]
        .into_iter()
        .flat_map(move |corner| from.rectangle_to(corner).chain(corner.rectangle_to(to)))
}

/// The tiles that hold the same square as `start` and are joined to it by straight steps.
pub fn patch(level: &Level, start: Tile) -> Vec<Tile> {
    let (size, square) = (level.size(), level.at(start));
    let mut is_seen = vec![false; size.area()];
    let mut belongs = |&tile: &Tile| {
        size.contains(tile)
            && level.at(tile) == square
            && !std::mem::replace(&mut is_seen[size.index(tile)], true)
    };
    let (mut tiles, mut unvisited) = (Vec::new(), Vec::from_iter(Some(start).filter(&mut belongs)));
    while let Some(tile) = unvisited.pop() {
        tiles.push(tile);
        unvisited.extend(
            Direction::ALL[..4]
                .iter()
                .map(|&direction| tile.shifted(direction, 1))
                .filter(&mut belongs),
        );
    }
    tiles
}

/// The bare floor that the hero can walk to: where a dot can go without spoiling the level.
pub fn reachable_floor(level: &Level) -> Vec<Tile> {
    let grid = level.grid();
    let reachable = grid
        .regions()
        .at(level.start())
        .into_iter()
        .flat_map(|region| grid.regions().tiles(region));
    reachable
        .filter(|&tile| level.at(tile) == Square::Floor)
        .collect()
}

/// Which ways a stroke is reflected.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Mirror {
    #[default]
    Off,
    LeftRight,
    TopBottom,
    Both,
}

impl Mirror {
    /// All four, in the order that a button goes through them.
    pub const ALL: [Self; 4] = [Self::Off, Self::LeftRight, Self::TopBottom, Self::Both];

    /// The reflections of `tile`, and last of all the tile itself.
    pub fn images(self, size: Size, tile: Tile) -> impl Iterator<Item = Tile> {
        let (x, y) = (size.width() - 1 - tile.x, size.height() - 1 - tile.y);
        let images = [
            (self == Self::Both, Tile::new(x, y)),
            (
                matches!(self, Self::LeftRight | Self::Both),
                Tile::new(x, tile.y),
            ),
            (
                matches!(self, Self::TopBottom | Self::Both),
                Tile::new(tile.x, y),
            ),
            (true, tile),
        ];
        images
            .into_iter()
            .filter_map(|(applies, image)| applies.then_some(image))
    }
}

impl fmt::Display for Mirror {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["off", "left-right", "top-bottom", "both"][*self as usize])
    }
}
