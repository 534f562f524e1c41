//! What happens to walkers and routes when the grid changes under them.

use bevy::prelude::*;

use super::{NavGrid, PathRequest, Route, Walker};
use crate::grid::{Grid, Revision};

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
        grid.nearest_open(here)
            .into_iter()
            .for_each(|tile| walker.teleport(tile));
    } else if !grid.is_open(walker.next_tile()) {
        walker.turn_back(grid);
    } else {
        return false;
    }
    true
}
