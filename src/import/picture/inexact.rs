//! Blocks that are not a whole number of pixels, or not square, as after resizing to fit a page.

use super::bands::{self, Band, Both, FEWEST_FOR_A_PATTERN, block_count};
use super::shade::Shades;

/// In a smaller block, being a pixel out is no longer a small error.
const SMALLEST_BLOCK: usize = 5;
/// Edges that are further out than this many pixels were drawn so.
const MOST_SLACK: usize = 4;

/// The middle part of each block, if the picture is made of such blocks.
pub(super) fn blocks(
    picture: &Shades,
    [columns, rows]: &Both<Vec<Band>>,
) -> Option<Both<Vec<Band>>> {
    let lengths = columns.iter().chain(rows).map(Band::len);
    let shortest = lengths.filter(|&it| it >= SMALLEST_BLOCK).min()?;
    // How many pixels from where it should be a block's edge may lie.
    let slack = (shortest / 3).clamp(2, MOST_SLACK);
    let bands = [even_bands(columns, slack)?, even_bands(rows, slack)?];
    sound_cores(picture, &bands, slack)
}

fn even_bands(runs: &[Band], slack: usize) -> Option<Vec<Band>> {
    let runs = without_seams(runs, slack)?;
    let shortest = runs.iter().map(Band::len).min()?;
    if runs.len() < FEWEST_FOR_A_PATTERN {
        return None;
    }
    let singles = runs
        .iter()
        .map(Band::len)
        .filter(|&it| 2 * it < 3 * shortest);
    let singles: Vec<usize> = singles.collect();
    let side = singles.iter().sum::<usize>() as f64 / singles.len() as f64;
    let error = |run: &Band| (run.len() as f64 - side * block_count(run, side) as f64).abs();
    let tolerance = (side / 5.0).clamp(1.0, slack as f64);
    let fits = runs.iter().all(|run| error(run) <= tolerance);
    fits.then(|| bands::blocks(&runs, side))
}

/// Blur rounds a block's corners, which leaves a seam of short runs between the long ones. Each
/// long run takes half of the seam on either side of it.
fn without_seams(runs: &[Band], slack: usize) -> Option<Vec<Band>> {
    let mut edges = vec![runs.first()?.start];
    let mut last_end = edges[0];
    for run in runs.iter().filter(|run| run.len() >= SMALLEST_BLOCK) {
        if run.start - last_end > 2 * slack {
            return None;
        }
        if last_end > edges[0] {
            edges.push(last_end.midpoint(run.start));
        }
        last_end = run.end;
    }
    edges.push(runs.last()?.end);
    Some(edges.array_windows().map(|&[from, to]| from..to).collect())
}

/// The blocks without their ragged edges, unless those hide a wall or a gap of their own.
fn sound_cores(picture: &Shades, bands: &Both<Vec<Band>>, slack: usize) -> Option<Both<Vec<Band>>> {
    let is_ink = |x: usize, y: usize| picture.at(x, y).is_ink();
    let [columns, rows] = bands.each_ref().map(|bands| nearby_middles(bands, slack));
    for (y, [above, below]) in rows {
        for &(x, [left, right]) in &columns {
            let nearby = [(left, above), (right, above), (left, below), (right, below)];
            if !nearby.iter().any(|&(a, b)| is_ink(a, b) == is_ink(x, y)) {
                return None;
            }
        }
    }
    let core = |band: &Band| {
        let inset = slack.min((band.len() - 1) / 2);
        band.start + inset..band.end - inset
    };
    Some(
        bands
            .each_ref()
            .map(|bands| bands.iter().map(core).collect()),
    )
}

/// Each pixel along one side, with the middles of the one or two bands that it may belong to.
fn nearby_middles(bands: &[Band], slack: usize) -> Vec<(usize, [usize; 2])> {
    let middle_of = |pixel: usize| {
        let index = bands.partition_point(|band| band.end <= pixel);
        let band = &bands[index.min(bands.len() - 1)];
        band.start.midpoint(band.end)
    };
    let pixels = bands.iter().flat_map(Band::clone);
    let reach = |pixel: usize| [pixel.saturating_sub(slack), pixel + slack];
    pixels.map(|it| (it, reach(it).map(middle_of))).collect()
}
