//! The ends of a ghost's trips: out of its house, and home again.

use bevy::prelude::*;

use super::ghost::{Ghost, GhostState};
use super::release::Release;
use super::sighting::Sighting;
use crate::nav::{NavGrid, PathRequest, Route, Walker};
use crate::rules::game::Game;

/// A ghost eaten on its own start tile would otherwise revive at once, on top of the hero.
const LEAST_TICKS_AS_EYES: u32 = 90;

type Ghosts<'w, 's> = Query<
    'w,
    's,
    (
        Entity,
        &'static mut Ghost,
        &'static mut Walker,
        &'static mut Route,
        &'static mut PathRequest,
    ),
>;

/// Revives the eyes that have got home, and frees the ghosts that have got out.
pub(in crate::rules) fn end_trips(
    grid: Res<NavGrid>,
    game: Res<Game>,
    sighting: Res<Sighting>,
    mut release: ResMut<Release>,
    mut ghosts: Ghosts,
) {
    for (entity, mut ghost, mut walker, mut route, mut request) in &mut ghosts {
        match ghost.state {
            GhostState::GoingHome { eaten_on } => {
                let is_home = walker.tile() == ghost.start && !walker.is_moving();
                if is_home && game.tick >= eaten_on + LEAST_TICKS_AS_EYES {
                    request.stop(&mut route);
                    walker.teleport(ghost.start);
                    release.revive(entity, &mut ghost);
                }
            }
            GhostState::Leaving => {
                if grid.regions().connected(walker.next_tile(), sighting.hero) {
                    request.stop(&mut route);
                    ghost.enter(GhostState::Roaming);
                }
            }
            GhostState::Waiting | GhostState::Roaming => {}
        }
    }
}

/// Puts every ghost back on its start tile, after a lost life.
pub(in crate::rules) fn respawn_ghosts(mut release: ResMut<Release>, mut ghosts: Ghosts) {
    *release = Release::after_lost_life();
    for (entity, mut ghost, mut walker, mut route, mut request) in &mut ghosts {
        request.stop(&mut route);
        walker.teleport(ghost.start);
        release.revive(entity, &mut ghost);
    }
}
