//! What happens to walkers and routes when the grid changes under them.

use bevy::prelude::*;

use super::lanes::{ByPriority, Scope};
use super::map::NavGrid;
use super::request::{PathRequest, PathStatus, Priority};
use super::route::Route;
use super::walker::Walker;
use crate::grid::{Grid, Revision};

/// The revision of the grid that the current routes were planned on.
#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct PlannedOn(ByPriority<Option<Revision>>);

pub(super) fn replan_after_edit(
    In(scope): In<Scope>,
    grid: Res<NavGrid>,
    mut planned_on: ResMut<PlannedOn>,
    mut routes: Query<(&mut Route, Option<&mut Walker>, Option<&mut PathRequest>)>,
) {
    let mut outdated = Vec::new();
    for &priority in scope.priorities() {
        if planned_on[priority] != Some(grid.revision()) {
            planned_on[priority] = Some(grid.revision());
            outdated.push(priority);
        }
    }
    if outdated.is_empty() {
        return;
    }

    for (mut route, walker, request) in &mut routes {
        let priority = match &request {
            Some(request) => request.priority,
            None => Priority::default(),
        };
        if !outdated.contains(&priority) {
            continue;
        }
        let mut was_moved = false;
        if let Some(mut walker) = walker {
            was_moved = free_from_walls(&grid.with_doors(route.summary.doors), &mut walker);
        }
        if was_moved {
            route.waypoints.clear();
        }
        let Some(mut request) = request else {
            continue;
        };
        match request.status(&route) {
            PathStatus::Searching | PathStatus::Following => request.ask_again(),
            PathStatus::Blocked => {
                request.is_retry = true;
                request.ask_again();
            }
            // A new wall on the goal has pushed it off, so it has not arrived after all.
            PathStatus::Arrived if was_moved => request.ask_again(),
            PathStatus::Arrived | PathStatus::Idle => {}
        }
    }
}

/// Turns a walker away from a new wall, or lifts it out of one. Says whether that was needed.
fn free_from_walls(grid: &Grid, walker: &mut Walker) -> bool {
    if !grid.is_open(walker.tile()) {
        if let Some(tile) = grid.nearest_open(walker.tile()) {
            walker.teleport(tile);
        }
        true
    } else if !grid.is_open(walker.next_tile()) {
        walker.turn_back(grid);
        true
    } else {
        false
    }
}
