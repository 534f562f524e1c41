//! Labelling a whole map: find its spans, join those that touch, and number the sets.

use std::ops::Range;

use super::row::{Region, Span, place_holding};
use crate::grid::steps::Layout;
use crate::grid::twins::Twins;
use crate::grid::{DisjointSets, Tile};

/// The rows of a map, with its regions numbered in the reading order of their first tiles.
pub(super) fn label_rows(layout: Layout, twins: &Twins) -> Vec<Vec<Span>> {
    let spans = Spans::of(layout);
    let mut sets = DisjointSets::new(spans.all.len());
    for y in 0..layout.size.height() {
        spans.join_across_the_edge(layout, y, &mut sets);
        if let Some(below) = layout.on_side(y + 1, layout.size.height()) {
            spans.join_rows(y, below, &mut sets);
        }
    }
    for pair in twins.pairs() {
        if let [Some(a), Some(b)] = pair.map(|end| spans.place_of(layout.size.tile(end))) {
            sets.join(a, b);
        }
    }
    spans.numbered(sets)
}

struct Spans {
    /// In reading order.
    all: Vec<Span>,
    /// Where each row's spans are in `all`.
    rows: Vec<Range<usize>>,
}

impl Spans {
    fn of(layout: Layout) -> Self {
        let mut spans = Self {
            all: Vec::new(),
            rows: Vec::new(),
        };
        for row in layout.entry_costs.chunks(layout.size.width() as usize) {
            spans.add_row(row);
        }
        spans
    }

    fn add_row(&mut self, entry_costs: &[u8]) {
        let start = self.all.len();
        let mut first = 0;
        for open in entry_costs.split(|&cost| cost == 0) {
            if !open.is_empty() {
                self.all.push(Span {
                    region: Region(0),
                    first: first as u16,
                    last: (first + open.len() - 1) as u16,
                });
            }
            first += open.len() + 1;
        }
        self.rows.push(start..self.all.len());
    }

    fn row(&self, y: i32) -> Range<usize> {
        self.rows[y as usize].clone()
    }

    fn place_of(&self, tile: Tile) -> Option<usize> {
        let row = self.row(tile.y);
        Some(row.start + place_holding(&self.all[row], tile.x)?)
    }

    fn join_across_the_edge(&self, layout: Layout, y: i32, sets: &mut DisjointSets) {
        if layout.wraps
            && let Some(left) = self.place_of(Tile::new(0, y))
            && let Some(right) = self.place_of(Tile::new(layout.size.width() - 1, y))
        {
            sets.join(left, right);
        }
    }

    /// Goes along both rows at once, always leaving behind the span that ends first.
    fn join_rows(&self, upper_y: i32, lower_y: i32, sets: &mut DisjointSets) {
        let mut upper = self.row(upper_y);
        let mut lower = self.row(lower_y);
        while !upper.is_empty() && !lower.is_empty() {
            let above = self.all[upper.start];
            let below = self.all[lower.start];
            if above.overlaps(below) {
                sets.join(upper.start, lower.start);
            }
            if above.last < below.last {
                upper.start += 1;
            } else {
                lower.start += 1;
            }
        }
    }

    fn numbered(mut self, mut sets: DisjointSets) -> Vec<Vec<Span>> {
        let mut count = 0;
        for place in 0..self.all.len() {
            // A set's root is its first span, so it is numbered before any other member asks.
            let root = sets.root(place);
            if root == place {
                self.all[place].region = Region(count);
                count += 1;
            } else {
                self.all[place].region = self.all[root].region;
            }
        }
        let rows = self.rows.into_iter();
        rows.map(|row| self.all[row].to_vec()).collect()
    }
}
