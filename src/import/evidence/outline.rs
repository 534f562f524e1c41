//! Measures of how much a grid looks like a maze under a reading.

use crate::grid::{Cell, Grid, Size, Tile};
use crate::import::apply;
use crate::import::named::NamedCells;
use crate::import::ring::ring;
use crate::level::Square;

/// Regions are found in at most this square of a map, so that a huge one opens quickly.
const SAMPLED_SIDE: i32 = 512;
/// A smaller map has too few tiles to show anything.
pub(super) const SMALLEST_TELLING_AREA: usize = 16;

/// A share of the border at which the walls are what the map is framed with.
pub(super) const MOSTLY: f64 = 0.6;
/// The same, with room for the gaps in a small map's frame.
pub(super) const NEARLY_ALL: f64 = 0.75;
/// A frame with little more than a way in and a way out, which is beyond doubt.
pub(super) const WHOLE_FRAME: f64 = 0.88;

/// How much of the border each kind makes up.
pub(super) struct Border {
    tiles: Vec<usize>,
    length: usize,
}

impl Border {
    pub(super) fn of(cells: &NamedCells) -> Self {
        let border = ring(cells.size(), 0);
        let mut tiles = vec![0; cells.kinds().len()];
        for &tile in &border {
            if let Some(kind) = cells.kinds_at(tile).next() {
                tiles[kind.index()] += 1;
            }
        }
        Self {
            tiles,
            length: border.len(),
        }
    }

    pub(super) fn share(&self, kinds: &[usize]) -> f64 {
        self.count(kinds) as f64 / self.length as f64
    }

    pub(super) fn count(&self, kinds: &[usize]) -> usize {
        kinds.iter().map(|&kind| self.tiles[kind]).sum()
    }

    /// How much of what is inside the border `kinds` make up.
    pub(super) fn share_inside(&self, cells: &NamedCells, kinds: &[usize]) -> f64 {
        let all: usize = kinds.iter().map(|&kind| cells.kinds()[kind].count).sum();
        let area = cells.size().area() - self.length;
        (all - self.count(kinds)) as f64 / area.max(1) as f64
    }
}

/// How the open tiles hang together.
pub(super) struct Paths {
    /// The share of them that is in the largest region.
    pub largest: f64,
    /// Whether the start and the goal are joined. It is unknown unless both are marked.
    pub joins_ends: Option<bool>,
    /// Whether the top left is joined to the bottom right, which are the ends in many exercises.
    pub joins_corners: bool,
    /// Whether only a part of the map was looked at, which may cut its paths.
    pub is_sample: bool,
}

impl Paths {
    pub(super) fn under(cells: &NamedCells, reading: &[Square]) -> Self {
        let whole = cells.size();
        let side = |length: i32| length.min(SAMPLED_SIDE) as usize;
        let size = Size::new(side(whole.width()), side(whole.height())).unwrap_or(whole);
        let shown = apply::shown(cells, reading);
        let square_at = |tile| shown[cells.tiles()[whole.index(tile)].index()];
        let grid = Grid::from_fn(size, |tile| match square_at(tile) {
            Square::Wall => Cell::Wall,
            _ => Cell::FLOOR,
        });
        let regions = grid.regions();
        let areas: Vec<usize> = regions.all().map(|r| regions.tiles(r).count()).collect();
        let largest = areas.iter().max().copied().unwrap_or(0);
        let find = |wanted| size.tiles().find(|&tile| square_at(tile) == wanted);
        let ends = find(Square::Hero).zip(find(Square::Goal));
        Self {
            largest: largest as f64 / areas.iter().sum::<usize>().max(1) as f64,
            joins_ends: ends.map(|(start, goal)| regions.connected(start, goal)),
            joins_corners: size == whole && regions.connected(Tile::default(), size.last_tile()),
            is_sample: size != whole,
        }
    }
}
