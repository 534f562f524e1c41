//! Moving walkers along their routes, once each fixed tick.

use bevy::prelude::*;

use super::layer::NavLayers;
use super::request::PathRequest;
use super::route::{Arrived, Route};
use super::solid::Solid;
use super::walker::Walker;
use crate::grid::{Cost, Doors, Grid};

/// The next waypoint is not a legal step away.
struct IllegalStep;

pub(super) fn steer_walkers(
    layers: Res<NavLayers>,
    time: Res<Time>,
    mut walkers: Query<(Entity, &mut Walker, &mut Route, Option<&mut PathRequest>), Without<Solid>>,
    mut arrivals: MessageWriter<Arrived>,
) {
    let seconds = time.delta_secs();
    for (entity, mut walker, mut route, request) in &mut walkers {
        walker.reset_interpolation();
        let stride = walker.stride(seconds);
        let left_over = walker.advance(stride);
        // Most of a crowd is still between two tiles, and its routes need not be touched.
        if walker.is_moving() {
            continue;
        }

        let Some(layer) = layers.get(route.layer) else {
            continue;
        };
        let is_cut_off = walk_on(&layer.grid, &mut walker, &mut route, left_over).is_err();
        if is_cut_off {
            route.clear();
        }
        if let Some(mut request) = request
            && (is_cut_off || request.needs_more_of(&route))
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
        && let Some(&to) = route.waypoints.front()
    {
        // Every step is checked against the grid as it is now, so no route leads into a new wall.
        let step = walker.step_to(grid, to, route.offset_of(0));
        walker.begin_step(step.ok_or(IllegalStep)?);
        route.waypoints.pop_front();
        distance = walker.advance(distance);
    }
    Ok(())
}
