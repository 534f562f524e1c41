//! Moving walkers along their routes, once each fixed tick.

use bevy::prelude::*;

use super::map::NavGrid;
use super::request::PathRequest;
use super::route::{Arrived, Route};
use super::walker::Walker;
use crate::grid::{Cost, Doors, Grid};

/// A partial route is topped up when it has this many waypoints left.
const RUNNING_LOW: usize = 2;

/// The next waypoint is not a legal step away.
struct IllegalStep;

pub(super) fn steer_walkers(
    grid: Res<NavGrid>,
    time: Res<Time>,
    mut walkers: Query<(Entity, &mut Walker, &mut Route, Option<&mut PathRequest>)>,
    mut arrivals: MessageWriter<Arrived>,
) {
    let one_tile_a_second = Cost::STRAIGHT.0 as f32 * time.delta_secs();
    for (entity, mut walker, mut route, request) in &mut walkers {
        walker.reset_interpolation();
        let stride = Cost((walker.tiles_per_second * one_tile_a_second + 0.5) as u64);
        let left_over = walker.advance(stride);
        // Most of a crowd is still between two tiles, and its routes need not be touched.
        if walker.is_moving() {
            continue;
        }

        let is_cut_off = walk_on(&grid, &mut walker, &mut route, left_over).is_err();
        if is_cut_off {
            route.clear();
        }
        let is_running_low = route.summary.is_partial && route.waypoints.len() <= RUNNING_LOW;
        if let Some(mut request) = request
            && (is_cut_off || (is_running_low && !request.is_pending()))
        {
            request.ask_again();
        }

        let tile = walker.tile();
        if !walker.is_moving() && route.is_empty() && route.destination() == Some(tile) {
            route.summary.destination = None;
            arrivals.write(Arrived { entity, tile });
        }
    }
}

/// Takes a walker that is on a tile's centre `distance` along its route.
fn walk_on(
    grid: &Grid,
    walker: &mut Walker,
    route: &mut Route,
    mut distance: Cost,
) -> Result<(), IllegalStep> {
    let grid = match route.summary.doors {
        Doors::Open => &grid.with_doors(Doors::Open),
        Doors::Shut => grid,
    };
    while distance > Cost::ZERO
        && let Some(to) = route.waypoints.pop_front()
    {
        // Every step is checked against the grid as it is now, so no route leads into a new wall.
        let from = walker.tile();
        let heading = match walker.heading() {
            // On a wrapping map two tiles wide, both ways lead to the neighbour: keep straight on.
            Some(heading) if grid.step(from, heading) == Some(to) => heading,
            _ => grid.direction_between(from, to).ok_or(IllegalStep)?,
        };
        walker.begin_step(from, to, heading, grid.step_cost(to, heading));
        distance = walker.advance(distance);
    }
    Ok(())
}
