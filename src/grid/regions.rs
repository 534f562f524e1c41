//! Which tiles can reach which, and the tile of a region that is nearest to a point.
//!
//! Corners cannot be cut, so diagonal steps never join two regions: one labelling serves both
//! sets of moves. It works on spans of open tiles, which are far fewer than the tiles.

use super::twins::Twins;
use super::{DisjointSets, Size, Tile};

/// A set of tiles that can all reach one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Region(u32);

/// The regions of one revision of a grid.
#[derive(Debug)]
pub struct Regions {
    /// Every span, in reading order.
    spans: Vec<Span>,
    /// Where each row's spans begin in `spans`, and where the last row's end.
    row_starts: Vec<usize>,
    /// Places in `spans`, sorted by region and then in reading order.
    by_region: Vec<u32>,
    /// Where each region's spans begin in `by_region`, and where the last region's end.
    region_starts: Vec<u32>,
}

/// Open tiles side by side in one row.
#[derive(Clone, Copy, Debug)]
struct Span {
    y: u16,
    first: u16,
    last: u16,
    region: Region,
}

impl Span {
    /// Whether the two have a column in common.
    fn overlaps(self, other: Self) -> bool {
        self.first <= other.last && other.first <= self.last
    }

    /// Its tile that is closest to column `x`.
    fn closest_to(self, x: i32) -> Tile {
        Tile::new(x.clamp(self.first.into(), self.last.into()), self.y.into())
    }
}

impl Regions {
    /// `entry_costs` has a 0 for each closed tile.
    pub(super) fn label(size: Size, wraps: bool, entry_costs: &[u8], twins: &Twins) -> Self {
        let mut regions = Self {
            spans: Vec::new(),
            row_starts: vec![0],
            by_region: Vec::new(),
            region_starts: vec![0],
        };
        for (row, y) in entry_costs.chunks(size.width() as usize).zip(0..) {
            regions.add_row(row, y);
        }
        let mut sets = regions.join_touching_spans(size, wraps);
        for pair in twins.pairs() {
            if let [Some(a), Some(b)] = pair.map(|end| regions.span_at(size.tile(end))) {
                sets.join(a, b);
            }
        }
        regions.number(sets);
        regions.sort_by_region();
        regions
    }

    fn add_row(&mut self, entry_costs: &[u8], y: u16) {
        let mut first = 0;
        for open in entry_costs.split(|&cost| cost == 0) {
            if !open.is_empty() {
                self.spans.push(Span {
                    y,
                    first: first as u16,
                    last: (first + open.len() - 1) as u16,
                    region: Region(0),
                });
            }
            first += open.len() + 1;
        }
        self.row_starts.push(self.spans.len());
    }

    fn join_touching_spans(&self, size: Size, wraps: bool) -> DisjointSets {
        let spans = &self.spans;
        let mut sets = DisjointSets::new(spans.len());
        let height = size.height() as usize;
        let row = |y: usize| self.row_starts[y]..self.row_starts[y + 1];
        for y in 0..height {
            let here = row(y);
            if wraps
                && !here.is_empty()
                && spans[here.start].first == 0
                && i32::from(spans[here.end - 1].last) == size.width() - 1
            {
                sets.join(here.start, here.end - 1);
            }
            if y + 1 == height && !wraps {
                break;
            }
            // Go along both rows at once, always leaving behind the span that ends first.
            let below = row((y + 1) % height);
            let mut upper = here.start;
            let mut lower = below.start;
            while upper < here.end && lower < below.end {
                if spans[upper].overlaps(spans[lower]) {
                    sets.join(upper, lower);
                }
                if spans[upper].last < spans[lower].last {
                    upper += 1;
                } else {
                    lower += 1;
                }
            }
        }
        sets
    }

    /// Gives each span its region, and works out `region_starts`.
    fn number(&mut self, mut sets: DisjointSets) {
        for span in 0..self.spans.len() {
            // A set's root is its first span, so it is numbered before any other member asks.
            let root = sets.root(span);
            if root == span {
                self.spans[span].region = Region(self.region_starts.len() as u32 - 1);
                self.region_starts.push(0);
            }
            let region = self.spans[root].region;
            self.spans[span].region = region;
            self.region_starts[region.0 as usize + 1] += 1;
        }
        // Those are counts so far. Each region starts where the ones before it end.
        for region in 1..self.region_starts.len() {
            self.region_starts[region] += self.region_starts[region - 1];
        }
    }

    /// A counting sort, which keeps each region's spans in reading order.
    fn sort_by_region(&mut self) {
        let mut next_place = self.region_starts.clone();
        self.by_region = vec![0; self.spans.len()];
        for (index, span) in self.spans.iter().enumerate() {
            let place = &mut next_place[span.region.0 as usize];
            self.by_region[*place as usize] = index as u32;
            *place += 1;
        }
    }

    /// The region that holds `tile`, or none for a wall.
    pub fn at(&self, tile: Tile) -> Option<Region> {
        Some(self.spans[self.span_at(tile)?].region)
    }

    fn span_at(&self, tile: Tile) -> Option<usize> {
        let y = usize::try_from(tile.y).ok()?;
        let row = &self.spans[*self.row_starts.get(y)?..*self.row_starts.get(y + 1)?];
        let place = row.partition_point(|span| i32::from(span.last) < tile.x);
        if i32::from(row.get(place)?.first) <= tile.x {
            Some(self.row_starts[y] + place)
        } else {
            None
        }
    }

    /// Whether there is a route between two tiles.
    pub fn connected(&self, a: Tile, b: Tile) -> bool {
        self.at(a).is_some_and(|region| self.at(b) == Some(region))
    }

    /// Every region, in the reading order of their first tiles.
    pub fn all(&self) -> impl Iterator<Item = Region> + use<> {
        (0..self.region_starts.len() as u32 - 1).map(Region)
    }

    /// The region with the most tiles, and among equals the last.
    pub(crate) fn largest(&self) -> Option<Region> {
        self.all().max_by_key(|&region| self.tiles(region).count())
    }

    /// The tiles of `region`, in reading order.
    pub fn tiles(&self, region: Region) -> impl Iterator<Item = Tile> {
        self.spans_of(region).iter().flat_map(|&span| {
            let Span { y, first, last, .. } = self.span(span);
            (first..=last).map(move |x| Tile::new(x.into(), y.into()))
        })
    }

    /// The tiles of `region` at the least straight-line distance from `point`, in reading order.
    pub fn nearest(&self, region: Region, point: Tile) -> Vec<Tile> {
        let members = self.spans_of(region);
        let top = i32::from(self.span(members[0]).y);
        let bottom = i32::from(self.span(members[members.len() - 1]).y);
        let middle = point.y.clamp(top, bottom);

        let mut nearest = Vec::new();
        let mut least = u64::MAX;
        // Go outward from the point's row, down and then up, while a row could still be as near.
        for (mut y, outward) in [(middle, 1), (middle - 1, -1)] {
            while (top..=bottom).contains(&y)
                && Tile::new(point.x, y).distance_squared(point) <= least
            {
                for tile in self.closest_in_row(members, Tile::new(point.x, y)) {
                    let distance = tile.distance_squared(point);
                    if distance < least {
                        least = distance;
                        nearest.clear();
                    }
                    if distance == least {
                        nearest.push(tile);
                    }
                }
                y += outward;
            }
        }
        nearest.sort_by_key(|tile| (tile.y, tile.x));
        nearest
    }

    /// Of the spans in `members` that share a row with `point`, the closest tile on each side.
    fn closest_in_row(&self, members: &[u32], point: Tile) -> impl Iterator<Item = Tile> {
        let after = members.partition_point(|&member| {
            let span = self.span(member);
            (i32::from(span.y), i32::from(span.last)) < (point.y, point.x)
        });
        let either_side = &members[after.saturating_sub(1)..members.len().min(after + 1)];
        either_side
            .iter()
            .map(move |&member| self.span(member).closest_to(point.x))
            .filter(move |tile| tile.y == point.y)
    }

    fn span(&self, index: u32) -> Span {
        self.spans[index as usize]
    }

    fn spans_of(&self, Region(region): Region) -> &[u32] {
        let starts = &self.region_starts[region as usize..];
        &self.by_region[starts[0] as usize..starts[1] as usize]
    }
}
