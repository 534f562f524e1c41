//! Combining the values under a square, for every place that the square can be.

use super::Tile;

/// For each tile of a rectangle, what a square with that top left tile covers, all combined.
pub(super) struct Footprints<T> {
    first: Tile,
    width: usize,
    values: Vec<T>,
}

impl<T: Copy> Footprints<T> {
    /// Those of a square of this `side`, from `first` to `last`. Combining a value a second time
    /// must change nothing, as with `max`.
    pub(super) fn new(
        [first, last]: [Tile; 2],
        side: u8,
        value_at: impl Fn(Tile) -> T,
        combine: impl Fn(T, T) -> T,
    ) -> Self {
        let side = usize::from(side);
        let width = (last.x - first.x) as usize + side;
        let height = (last.y - first.y) as usize + side;
        let mut values = Vec::with_capacity(width * height);
        for y in first.y..first.y + height as i32 {
            let columns = first.x..first.x + width as i32;
            values.extend(columns.map(|x| value_at(Tile::new(x, y))));
        }
        combine_runs(&mut values, side, 1, &combine);
        combine_runs(&mut values, side, width, &combine);
        Self {
            first,
            width,
            values,
        }
    }

    #[inline]
    pub(super) fn at(&self, tile: Tile) -> T {
        let column = (tile.x - self.first.x) as usize;
        let row = (tile.y - self.first.y) as usize;
        self.values[row * self.width + column]
    }
}

/// Replaces each value with the combination of the `length` that begin with it, `stride` apart.
/// Each pass doubles the length that is known, so no square takes more than eight.
fn combine_runs<T: Copy>(
    values: &mut [T],
    length: usize,
    stride: usize,
    combine: impl Fn(T, T) -> T,
) {
    let mut known = 1;
    while known < length {
        let more = known.min(length - known);
        let offset = more * stride;
        for index in 0..values.len() - offset {
            values[index] = combine(values[index], values[index + offset]);
        }
        known += more;
    }
}
