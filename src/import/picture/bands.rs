//! Finding the grid in a picture.
//!
//! A *run* is a stretch of columns, or of rows, in which each is the same as the last. A grid is
//! made of whole runs, so scaling by one can neither lose a wall nor close a gap.

use std::ops::Range;

use super::shade::{Shade, Shades};
use crate::import::divisor::greatest_common_divisor;

/// The columns or the rows of pixels that make one of tiles.
pub(super) type Band = Range<usize>;

/// Something for each direction: first the columns, then the rows.
pub(super) type Both<T> = [T; 2];

/// Fewer runs than this could fit a pattern by chance.
pub(super) const FEWEST_FOR_A_PATTERN: usize = 7;
/// A cell is at least this many times as wide as a wall that is drawn as a line.
const LEAST_CELL_TO_WALL: usize = 3;

pub(super) fn runs(picture: &Shades, differ: impl Fn(Shade, Shade) -> bool) -> Both<Vec<Band>> {
    let mut starts_a_column = vec![false; picture.width];
    let mut starts_a_row = vec![false; picture.height];
    let mut above: &[Shade] = &[];
    for (row, starts) in picture.rows().zip(&mut starts_a_row) {
        if row == above {
            continue;
        }
        *starts = row
            .iter()
            .zip(above)
            .any(|(&one, &other)| differ(one, other));
        for (pair, starts) in row.windows(2).zip(&mut starts_a_column[1..]) {
            *starts |= differ(pair[0], pair[1]);
        }
        above = row;
    }
    [starts_a_column, starts_a_row].map(|starts| {
        let mut runs: Vec<Band> = Vec::new();
        for (index, starts) in starts.into_iter().enumerate() {
            match runs.last_mut() {
                Some(run) if !starts => run.end += 1,
                _ => runs.push(index..index + 1),
            }
        }
        runs
    })
}

/// The side of the largest square block that every run is a whole number of.
pub(super) fn block_side(runs: &Both<Vec<Band>>) -> usize {
    let lengths = runs.iter().flatten().map(Band::len);
    lengths.fold(0, greatest_common_divisor)
}

/// Each run as the nearest whole number of blocks of `side` pixels.
pub(super) fn blocks(runs: &[Band], side: f64) -> Vec<Band> {
    let mut bands = Vec::new();
    for run in runs {
        let count = block_count(run, side);
        let edge = |index: usize| run.start + run.len() * index / count;
        bands.extend((0..count).map(|index| edge(index)..edge(index + 1)));
    }
    bands
}

pub(super) fn block_count(run: &Band, side: f64) -> usize {
    ((run.len() as f64 / side).round() as usize).clamp(1, run.len())
}

/// Thin walls and wide cells by turns, with a wall at each end.
pub(super) fn lattice(runs: &[Band]) -> Option<Vec<Band>> {
    let widest = runs.iter().map(Band::len).max()?;
    let is_a_cell = |run: &Band| run.len() + 2 >= widest && 2 * run.len() > widest;
    // The ends of lines and the blur beside them break a wall into several runs.
    let mut bands: Vec<Band> = Vec::new();
    for group in runs.chunk_by(|one, next| !is_a_cell(one) && !is_a_cell(next)) {
        let band = group.first()?.start..group.last()?.end;
        let is_due_a_cell = bands.len() % 2 == 1;
        let fits = if is_due_a_cell {
            is_a_cell(&group[0])
        } else {
            band.len() * LEAST_CELL_TO_WALL < widest
        };
        if !fits {
            return None;
        }
        bands.push(band);
    }
    (bands.len() >= FEWEST_FOR_A_PATTERN && bands.len() % 2 == 1).then_some(bands)
}
