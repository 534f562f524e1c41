//! The grid rules written out again from scratch, and searched by the `pathfinding` crate.

use std::collections::HashMap;

use ghostgrid::grid::{Cell, Cost, Grid, Moves, Tile};

fn weight(grid: &Grid, tile: Tile) -> Option<u32> {
    match grid.cell(if grid.wraps() {
        grid.size().wrap(tile)
    } else {
        tile
    }) {
        Cell::Ground(cost) => Some(cost.get().into()),
        Cell::Wall | Cell::Door => None,
    }
}

pub fn steps_from(grid: &Grid, from: Tile) -> Vec<(Tile, Cost)> {
    let at = |dx, dy| Tile::new(from.x + dx, from.y + dy);
    let offsets = (-1..=1).flat_map(|dy| (-1..=1).map(move |dx| (dx, dy)));
    let step = |(dx, dy): (i32, i32)| {
        let is_diagonal = dx != 0 && dy != 0;
        let is_clear = weight(grid, at(dx, 0)).is_some() && weight(grid, at(0, dy)).is_some();
        let is_legal =
            (dx, dy) != (0, 0) && is_clear && (!is_diagonal || grid.moves() == Moves::Eight);
        let cost = if is_diagonal {
            Cost::DIAGONAL
        } else {
            Cost::STRAIGHT
        } * weight(grid, at(dx, dy))?;
        is_legal.then_some((grid.size().wrap(at(dx, dy)), cost))
    };
    offsets.filter_map(step).collect()
}

/// A cost in whole units, which is what `pathfinding` can add up.
pub fn units(cost: Cost) -> u64 {
    (cost.as_f64() * 13860.0).round() as u64
}

/// The cheapest cost to every tile that `start` can reach, with each step priced by `price`.
pub fn costs_from(grid: &Grid, start: Tile, price: fn(Cost) -> u64) -> HashMap<Tile, u64> {
    let priced = |&tile: &Tile| {
        steps_from(grid, tile)
            .into_iter()
            .map(|(to, cost)| (to, price(cost)))
    };
    let others = pathfinding::prelude::dijkstra_all(&start, priced);
    others
        .into_iter()
        .map(|(tile, (_, cost))| (tile, cost))
        .chain([(start, 0)])
        .collect()
}

/// What `path` costs, checking that it runs from `start` to `goal` by legal steps.
#[track_caller]
pub fn walk(grid: &Grid, path: &[Tile], start: Tile, goal: Tile) -> Cost {
    assert_eq!((path.first(), path.last()), (Some(&start), Some(&goal)));
    let step = |pair: &[Tile]| {
        let ways = steps_from(grid, pair[0])
            .into_iter()
            .filter(|&(to, _)| to == pair[1]);
        ways.map(|(_, cost)| cost)
            .min()
            .unwrap_or_else(|| panic!("illegal step {pair:?}"))
    };
    path.windows(2).map(step).sum()
}
