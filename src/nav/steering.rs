//! Moving walkers along their routes, once each fixed tick.

use bevy::prelude::*;

use super::{Arrived, NavGrid, PathRequest, Route, Walker};
use crate::grid::{Cost, Doors, Grid};

/// A partial route is topped up when it has this many waypoints left.
const RUNNING_LOW: usize = 2;

pub(super) fn steer_walkers(
    grid: Res<NavGrid>,
    time: Res<Time>,
    mut walkers: Query<(Entity, &mut Walker, &mut Route, Option<&mut PathRequest>)>,
    mut arrivals: MessageWriter<Arrived>,
) {
    let one_tile_a_second = Cost::STRAIGHT.0 as f32 * time.delta_secs();
    for (entity, mut walker, mut route, mut request) in &mut walkers {
        walker.begin_tick();
        let stride = Cost((walker.tiles_per_second * one_tile_a_second + 0.5) as u64);
        let mut left_over = walker.advance(stride);
        if walker.is_moving() {
            continue;
        }
        while left_over > Cost::ZERO && !route.is_empty() {
            if begin_next_step(&grid, &mut walker, &mut route).is_none() {
                route.clear();
                request.iter_mut().for_each(|request| request.ask_again());
                break;
            }
            left_over = walker.advance(left_over);
        }
        if route.is_partial
            && route.waypoints.len() <= RUNNING_LOW
            && let Some(request) = request.as_mut().filter(|request| !request.is_pending())
        {
            request.ask_again();
        }
        if !walker.is_moving() && route.is_empty() && route.destination == Some(walker.tile()) {
            route.destination = None;
            arrivals.write(Arrived {
                entity,
                tile: walker.tile(),
            });
        }
    }
}

/// Every step is checked against the grid as it is now, so no route leads into a new wall.
fn begin_next_step(grid: &Grid, walker: &mut Walker, route: &mut Route) -> Option<()> {
    let grid = if route.doors == Doors::Open {
        &grid.with_doors(Doors::Open)
    } else {
        grid
    };
    let (from, to) = (walker.tile(), route.waypoints.pop_front()?);
    // On a wrapping map two tiles wide, both ways lead to the neighbour: keep going straight.
    let straight_on = walker
        .heading()
        .filter(|&heading| grid.step(from, heading) == Some(to));
    let heading = straight_on.or_else(|| grid.direction_between(from, to))?;
    walker.begin_step(from, to, heading, grid.step_cost(to, heading));
    Some(())
}
