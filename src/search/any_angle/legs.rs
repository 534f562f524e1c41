//! The legs that an any-angle route is made of, and what they cost.

use crate::grid::{Cost, Grid, Tile};
use crate::search::line::crossings;

/// Whether an any-angle route goes between two of its consecutive entries by a straight line across
/// the map. If not, it takes one step of the grid's: through an edge, a portal or a one-way tile.
pub fn is_line(grid: &Grid, from: Tile, to: Tile) -> bool {
    let Some(line) = Line::between(grid, from, to) else {
        return false;
    };
    grid.path_cost(&[from, to])
        .is_none_or(|step| line.cost() <= step)
}

/// What an any-angle route costs in straight steps on plain floor, or none if a leg is illegal.
///
/// It is more precise than an answer's [`Cost`], in which each line is rounded up.
pub fn any_angle_cost(grid: &Grid, path: &[Tile]) -> Option<f64> {
    let mut total = 0.0;
    for &[from, to] in path.array_windows() {
        total += if is_line(grid, from, to) {
            Line::between(grid, from, to)?.exact_cost()
        } else {
            grid.path_cost(&[from, to])?.as_f64()
        };
    }
    Some(total)
}

/// The cost of the cheapest single leg between two tiles, if there is one.
pub(super) fn leg_cost(grid: &Grid, from: Tile, to: Tile) -> Option<Cost> {
    let line = Line::between(grid, from, to).map(Line::cost);
    line.into_iter().chain(grid.path_cost(&[from, to])).min()
}

/// A straight line that may be walked.
///
/// It is cut into one equal step for each column that it enters, or each row if those are more,
/// and each step pays for the dearest tile that the line crosses there. So a line along a row, a
/// column or a diagonal costs what the grid's own steps do.
#[derive(Clone, Copy)]
pub(super) struct Line {
    length_of_step: f64,
    /// The sum of what the steps pay for.
    ground: u32,
}

impl Line {
    pub(super) fn between(grid: &Grid, from: Tile, to: Tile) -> Option<Self> {
        let is_free = |tile| grid.is_open(tile);
        if !is_free(from) || !is_free(to) {
            return None;
        }
        let width = from.x.abs_diff(to.x);
        let height = from.y.abs_diff(to.y);
        let rank = |tile: Tile| if width >= height { tile.x } else { tile.y };
        let mut ground = 0;
        let mut dearest = 0;
        let mut last = from;
        for crossing in crossings(from, to) {
            if !crossing.touches_only(is_free) {
                return None;
            }
            if rank(crossing.entered) != rank(last) {
                ground += dearest;
                dearest = 0;
            }
            last = crossing.entered;
            dearest = dearest.max(grid.entry_costs()[grid.size().index(last)].into());
        }
        let steps = width.max(height).max(1);
        Some(Self {
            length_of_step: (from.distance_squared(to) as f64).sqrt() / f64::from(steps),
            ground: ground + dearest,
        })
    }

    fn exact_cost(self) -> f64 {
        self.length_of_step * f64::from(self.ground)
    }

    /// Rounding up means that two lines never seem cheaper than the one that they make up.
    pub(super) fn cost(self) -> Cost {
        Cost((self.exact_cost() * Cost::STRAIGHT.0 as f64).ceil() as u64)
    }
}
