//! One row of a map, as spans of open tiles.

use std::ops::Range;

/// A set of tiles that steps and jumps join together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Region(pub(super) u32);

impl Region {
    /// Its place in a table that has an entry for every region.
    pub(super) fn number(self) -> usize {
        self.0 as usize
    }
}

/// Open tiles side by side. Spans compare by region, and then from left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Span {
    pub region: Region,
    pub first: u16,
    pub last: u16,
}

impl Span {
    pub(super) fn length(self) -> usize {
        usize::from(self.last - self.first) + 1
    }

    /// Whether the two have a column in common.
    pub(super) fn overlaps(self, other: Self) -> bool {
        self.first <= other.last && other.first <= self.last
    }
}

/// Of `spans` in order from left to right, the place of the first that reaches column `x` or beyond.
fn place_of(spans: &[Span], x: i32) -> usize {
    spans.partition_point(|span| i32::from(span.last) < x)
}

/// The same, if that span holds the column.
pub(super) fn place_holding(spans: &[Span], x: i32) -> Option<usize> {
    let place = place_of(spans, x);
    (i32::from(spans.get(place)?.first) <= x).then_some(place)
}

#[derive(Clone, Debug)]
pub(super) struct Row {
    /// From left to right.
    spans: Vec<Span>,
    /// The same spans sorted, so that those of one region are together.
    by_region: Vec<Span>,
}

impl Row {
    pub(super) fn new(spans: Vec<Span>) -> Self {
        let mut row = Self {
            spans,
            by_region: Vec::new(),
        };
        row.sort();
        row
    }

    fn sort(&mut self) {
        self.by_region.clone_from(&self.spans);
        self.by_region.sort();
    }

    /// The span that holds column `x`.
    pub(super) fn at(&self, x: i32) -> Option<Span> {
        Some(self.spans[place_holding(&self.spans, x)?])
    }

    fn place_of(&self, x: i32) -> usize {
        place_of(&self.spans, x)
    }

    /// The spans that have a column in common with `other`.
    pub(super) fn overlapping(&self, other: Span) -> impl Iterator<Item = Span> {
        let onward = self.spans[self.place_of(other.first.into())..].iter();
        onward.copied().take_while(move |span| span.overlaps(other))
    }

    /// The spans of `region`, from left to right.
    pub(super) fn spans_of(&self, region: Region) -> &[Span] {
        let start = self.by_region.partition_point(|span| span.region < region);
        let onward = &self.by_region[start..];
        &onward[..onward.partition_point(|span| span.region == region)]
    }

    /// The columns of `region` that are closest to `x`, on each side of it.
    pub(super) fn closest_to(&self, x: i32, region: Region) -> impl Iterator<Item = i32> {
        let spans = self.spans_of(region);
        let after = place_of(spans, x);
        let either_side = spans[after.saturating_sub(1)..spans.len().min(after + 1)].iter();
        either_side.map(move |span| x.clamp(span.first.into(), span.last.into()))
    }

    /// Adds column `x`, which was closed. The spans beside it must be of `region` already.
    pub(super) fn open(&mut self, x: i32, region: Region) {
        let first = self.at(x - 1).map_or(x as u16, |left| left.first);
        let last = self.at(x + 1).map_or(x as u16, |right| right.last);
        let swallowed = self.place_of(x - 1)..self.place_of(i32::from(last) + 1);
        let whole = Span {
            region,
            first,
            last,
        };
        self.replace(swallowed, &[whole]);
    }

    /// Takes out column `x`, which was open.
    pub(super) fn close(&mut self, x: i32) {
        let place = self.place_of(x);
        let span = self.spans[place];
        let x = x as u16;
        let left = (span.first < x).then(|| Span {
            last: x - 1,
            ..span
        });
        let right = (x < span.last).then_some(Span {
            first: x + 1,
            ..span
        });
        self.replace(
            place..place + 1,
            &Vec::from_iter(left.into_iter().chain(right)),
        );
    }

    /// Puts `new` spans at some `places` of `spans`, and keeps `by_region` in step.
    fn replace(&mut self, places: Range<usize>, new: &[Span]) {
        for old in self.spans.splice(places, new.iter().copied()) {
            let place = self.by_region.partition_point(|&span| span < old);
            self.by_region.remove(place);
        }
        for &added in new {
            let place = self.by_region.partition_point(|&span| span < added);
            self.by_region.insert(place, added);
        }
    }

    /// Gives `region` to those of this row's spans that are `moved`.
    pub(super) fn relabel(&mut self, moved: impl Iterator<Item = Span>, region: Region) {
        for span in moved {
            let place = self.place_of(span.first.into());
            self.spans[place].region = region;
        }
        self.sort();
    }
}
