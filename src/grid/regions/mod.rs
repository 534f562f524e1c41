//! Which tiles are joined to which, and the tile of a region that is nearest to a point.
//!
//! Corners cannot be cut, so diagonal steps never join two regions: one labelling serves both
//! sets of moves. It works on spans of open tiles, which are far fewer than the tiles. A map is
//! labelled once, and after that each edit mends the labels round it.

mod label;
mod mend;
mod parting;
mod row;

use std::ops::RangeInclusive;

pub use row::Region;
use row::{Row, Span};

use super::steps::Layout;
use super::twins::Twins;
use super::{Nearest, Tile};

/// The regions of one revision of a grid. A [`Region`] means nothing in any other revision.
///
/// Portals join regions, and arrows are ignored. So no route ever leaves a region, and unless there
/// are one-way tiles, every tile of a region can reach every other.
#[derive(Clone, Debug)]
pub struct Regions {
    rows: Vec<Row>,
    /// By [`Region::number`].
    extents: Vec<Extent>,
    /// Regions that edits have emptied, whose numbers can be used again.
    unused: Vec<Region>,
    /// Until an edit, the numbers follow the reading order of the regions' first tiles.
    is_in_order: bool,
}

/// How large a region is, and the rows that it lies within. Edits may leave the outer rows empty.
#[derive(Clone, Copy, Debug)]
struct Extent {
    area: usize,
    top: i32,
    bottom: i32,
}

impl Extent {
    const EMPTY: Self = Self {
        area: 0,
        top: i32::MAX,
        bottom: i32::MIN,
    };

    fn add(&mut self, tiles: usize, y: i32) {
        self.area += tiles;
        self.top = self.top.min(y);
        self.bottom = self.bottom.max(y);
    }

    fn rows(self) -> RangeInclusive<i32> {
        self.top..=self.bottom
    }
}

impl Regions {
    pub(super) fn label(layout: Layout, twins: &Twins) -> Self {
        let rows = label::label_rows(layout, twins);
        let mut extents = Vec::new();
        for (spans, y) in rows.iter().zip(0..) {
            for span in spans {
                if span.region.number() == extents.len() {
                    extents.push(Extent::EMPTY);
                }
                extents[span.region.number()].add(span.length(), y);
            }
        }
        Self {
            rows: rows.into_iter().map(Row::new).collect(),
            extents,
            unused: Vec::new(),
            is_in_order: true,
        }
    }

    /// The region that holds `tile`, or none for a wall.
    pub fn at(&self, tile: Tile) -> Option<Region> {
        Some(self.span_at(tile)?.region)
    }

    /// Whether two tiles are in one region. If not, there is no route between them. If so, there is
    /// one, unless one-way tiles bar it.
    pub fn connected(&self, a: Tile, b: Tile) -> bool {
        self.at(a).is_some_and(|region| self.at(b) == Some(region))
    }

    /// Every region, in the reading order of their first tiles.
    pub fn all(&self) -> impl Iterator<Item = Region> + use<> {
        let numbered = (0..self.extents.len() as u32).map(Region);
        let mut all: Vec<Region> = numbered.filter(|&region| self.area(region) > 0).collect();
        if !self.is_in_order {
            all.sort_by_cached_key(|&region| self.tiles(region).next().map(Tile::reading_order));
        }
        all.into_iter()
    }

    /// The region with the most tiles, and among equals the last.
    pub(crate) fn largest(&self) -> Option<Region> {
        self.all().max_by_key(|&region| self.area(region))
    }

    /// The tiles of `region`, in reading order.
    pub fn tiles(&self, region: Region) -> impl Iterator<Item = Tile> {
        self.extents[region.number()].rows().flat_map(move |y| {
            let spans = self.row(y).spans_of(region).iter();
            let columns = spans.flat_map(|span| span.first..=span.last);
            columns.map(move |x| Tile::new(x.into(), y))
        })
    }

    /// The tiles of `region` at the least straight-line distance from `point`, in reading order.
    pub fn nearest(&self, region: Region, point: Tile) -> Vec<Tile> {
        let extent = self.extents[region.number()];
        let middle = point.y.max(extent.top).min(extent.bottom);
        let mut nearest = Nearest::to(point);
        // Go outward from the point's row, down and then up, while a row could still be as near.
        for (mut y, outward) in [(middle, 1), (middle.saturating_sub(1), -1)] {
            while extent.rows().contains(&y) && nearest.is_as_near(Tile::new(point.x, y)) {
                for x in self.row(y).closest_to(point.x, region) {
                    nearest.offer(Tile::new(x, y));
                }
                y += outward;
            }
        }
        nearest.tiles()
    }

    fn area(&self, region: Region) -> usize {
        self.extents[region.number()].area
    }

    fn row(&self, y: i32) -> &Row {
        &self.rows[y as usize]
    }

    fn span_at(&self, tile: Tile) -> Option<Span> {
        self.rows.get(usize::try_from(tile.y).ok()?)?.at(tile.x)
    }
}
