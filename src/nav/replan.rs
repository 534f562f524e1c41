//! What happens to walkers and routes when the grid changes under them.

use bevy::prelude::*;

use super::{NavGrid, PathRequest, Route, Walker};
use crate::grid::{Grid, Revision, Tile};

/// The revision of the grid that the current routes were planned on.
#[derive(Resource, Default)]
pub(super) struct PlannedOn(Option<Revision>);

pub(super) fn replan_after_edit(
    grid: Res<NavGrid>,
    mut planned_on: ResMut<PlannedOn>,
    mut routes: Query<(&mut Route, Option<&mut Walker>, Option<&mut PathRequest>)>,
) {
    if planned_on.0.replace(grid.revision()) == Some(grid.revision()) {
        return;
    }
    for (mut route, walker, request) in &mut routes {
        let has_arrived = walker.is_some() && route.is_empty() && route.destination.is_none();
        let was_moved = walker
            .is_some_and(|mut walker| free_from_walls(&grid.with_doors(route.doors), &mut walker));
        if was_moved {
            route.waypoints.clear();
        }
        if let Some(mut request) = request.filter(|_| !has_arrived) {
            request.ask_again();
        }
    }
}

/// Turns a walker away from a new wall, or lifts it out of one. Says whether that was needed.
fn free_from_walls(grid: &Grid, walker: &mut Walker) -> bool {
    let here = walker.tile();
    if !grid.is_open(here) {
        nearest_open_tile(grid, here).into_iter().for_each(|tile| walker.teleport(tile));
    } else if !grid.is_open(walker.next_tile()) {
        walker.turn_back(grid);
    } else {
        return false;
    }
    true
}

fn nearest_open_tile(grid: &Grid, tile: Tile) -> Option<Tile> {
    let tile = grid.size().clamp(tile);
    let mut nearest: Option<Tile> = None;
    for radius in 0..grid.size().width().max(grid.size().height()) {
        if nearest.is_some_and(|found| found.distance_squared(tile) < (radius * radius) as u64) {
            break;
        }
        let ring = (-radius..=radius)
            .flat_map(|along| {
                [(along, -radius), (along, radius), (-radius, along), (radius, along)]
            })
            .map(|(dx, dy)| Tile::new(tile.x + dx, tile.y + dy))
            .filter(|&other| grid.is_open(other));
        nearest = ring
            .chain(nearest)
            .min_by_key(|other| (other.distance_squared(tile), other.y, other.x));
    }
    nearest
}
