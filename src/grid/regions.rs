//! Which tiles can reach which, and the tile of a region that is nearest to a point.
//!
//! Corners cannot be cut, so diagonal steps never join two regions: one labelling serves both
//! sets of moves. It works on runs of open tiles, which are far fewer than the tiles.

use super::{DisjointSets, Grid, Tile};

/// A set of tiles that can all reach one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Region(u32);

/// The regions of one revision of a grid.
#[derive(Debug)]
pub struct Regions {
    /// Every run, in reading order.
    runs: Vec<Run>,
    /// Where each row's runs begin in `runs`, and where the last row's end.
    row_starts: Vec<usize>,
    /// Places in `runs`, sorted by region and then in reading order.
    by_region: Vec<u32>,
    /// Where each region's runs begin in `by_region`, and where the last region's end.
    region_starts: Vec<u32>,
}

/// Open tiles side by side in one row.
#[derive(Clone, Copy, Debug)]
struct Run {
    y: u16,
    first: u16,
    last: u16,
    region: Region,
}

impl Regions {
    pub(super) fn label(grid: &Grid) -> Self {
        let width = grid.size().width() as usize;
        let mut runs = Vec::new();
        let mut row_starts = vec![0];
        for (y, row) in grid.weights().chunks(width).enumerate() {
            let mut first = 0;
            for length in row.split(|&weight| weight == 0).map(<[u8]>::len) {
                if length > 0 {
                    let (y, first, last) = (y as u16, first as u16, (first + length - 1) as u16);
                    runs.push(Run {
                        y,
                        first,
                        last,
                        region: Region(0),
                    });
                }
                first += length + 1;
            }
            row_starts.push(runs.len());
        }

        let mut sets = join_touching_runs(grid, &runs, &row_starts);
        // A set's root is its first run, so it is numbered before any other member asks.
        let mut region_starts = vec![0];
        for run in 0..runs.len() {
            let root = sets.root(run);
            if root == run {
                runs[run].region = Region(region_starts.len() as u32 - 1);
                region_starts.push(0);
            }
            runs[run].region = runs[root].region;
            region_starts[runs[run].region.0 as usize + 1] += 1;
        }
        for region in 1..region_starts.len() {
            region_starts[region] += region_starts[region - 1];
        }
        let mut next_place = region_starts.clone();
        let mut by_region = vec![0; runs.len()];
        for (index, run) in runs.iter().enumerate() {
            let place = &mut next_place[run.region.0 as usize];
            by_region[*place as usize] = index as u32;
            *place += 1;
        }
        Self {
            runs,
            row_starts,
            by_region,
            region_starts,
        }
    }

    /// The region that holds `tile`, or none for a wall.
    pub fn at(&self, tile: Tile) -> Option<Region> {
        let y = usize::try_from(tile.y).ok()?;
        let row = &self.runs[*self.row_starts.get(y)?..*self.row_starts.get(y + 1)?];
        let run = row.get(row.partition_point(|run| i32::from(run.last) < tile.x))?;
        (i32::from(run.first) <= tile.x).then_some(run.region)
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
        self.runs_of(region).iter().flat_map(|&run| {
            let Run { y, first, last, .. } = self.runs[run as usize];
            (first..=last).map(move |x| Tile::new(x.into(), y.into()))
        })
    }

    /// The tiles of `region` at the least straight-line distance from `point`, in reading order.
    pub fn nearest(&self, region: Region, point: Tile) -> Vec<Tile> {
        let members = self.runs_of(region);
        let run = |index: u32| self.runs[index as usize];
        let top = i32::from(run(members[0]).y);
        let bottom = i32::from(run(members[members.len() - 1]).y);
        let middle = point.y.clamp(top, bottom);

        let mut nearest = Vec::new();
        let mut least = u64::MAX;
        let mut try_row = |y: i32| {
            if Tile::new(point.x, y).distance_squared(point) > least {
                return false;
            }
            let after = members.partition_point(|&member| {
                (i32::from(run(member).y), i32::from(run(member).last)) < (y, point.x)
            });
            let either_side = &members[after.saturating_sub(1)..members.len().min(after + 1)];
            for run in either_side.iter().map(|&member| run(member)) {
                let tile = Tile::new(point.x.clamp(run.first.into(), run.last.into()), y);
                let distance = tile.distance_squared(point);
                if i32::from(run.y) == y && distance <= least {
                    if distance < least {
                        nearest.clear();
                    }
                    least = distance;
                    nearest.push(tile);
                }
            }
            true
        };
        (middle..=bottom).all(&mut try_row);
        (top..middle).rev().all(&mut try_row);
        nearest.sort_by_key(|tile| (tile.y, tile.x));
        nearest
    }

    fn runs_of(&self, Region(region): Region) -> &[u32] {
        let starts = &self.region_starts[region as usize..];
        &self.by_region[starts[0] as usize..starts[1] as usize]
    }
}

fn join_touching_runs(grid: &Grid, runs: &[Run], row_starts: &[usize]) -> DisjointSets {
    let mut sets = DisjointSets::new(runs.len());
    let height = row_starts.len() - 1;
    let row = |y: usize| row_starts[y]..row_starts[y + 1];
    for y in 0..height {
        let here = row(y);
        if grid.wraps()
            && !here.is_empty()
            && runs[here.start].first == 0
            && i32::from(runs[here.end - 1].last) == grid.size().width() - 1
        {
            sets.join(here.start, here.end - 1);
        }
        if y + 1 == height && !grid.wraps() {
            break;
        }
        let below = row((y + 1) % height);
        let (mut upper, mut lower) = (here.start, below.start);
        while upper < here.end && lower < below.end {
            if runs[upper].first <= runs[lower].last && runs[lower].first <= runs[upper].last {
                sets.join(upper, lower);
            }
            if runs[upper].last < runs[lower].last {
                upper += 1;
            } else {
                lower += 1;
            }
        }
    }
    sets
}
