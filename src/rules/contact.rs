//! What happens when the hero and a ghost touch.

use bevy::prelude::*;

use super::{Board, Game, GameEvent, GameSetup, Ghost, Hero, Timetable};
use crate::grid::Grid;
use crate::nav::{NavGrid, Walker};

/// Two walkers touch on the same tile, or this close in tiles. Nobody closes twice this distance
/// in a tick, so they cannot swap tiles, or cross on two diagonals, without touching.
const TOUCHING: f32 = 0.45;

pub(super) fn meet_ghosts(
    grid: Res<NavGrid>,
    setup: Res<GameSetup>,
    board: Res<Board>,
    mut game: ResMut<Game>,
    mut timetable: ResMut<Timetable>,
    hero: Single<&Walker, With<Hero>>,
    mut ghosts: Query<(&mut Ghost, &Walker)>,
    mut events: MessageWriter<GameEvent>,
) {
    // The last dot wins the level even with a ghost on top of it.
    if board.is_won(hero.tile()) {
        return;
    }
    for (mut ghost, walker) in &mut ghosts {
        if !touch(&grid, &hero, walker) || !ghost.is_solid() {
            continue;
        }
        if ghost.is_frightened() {
            ghost.send_home(game.tick);
            let points = timetable.next_ghost_points();
            events.write(GameEvent::GhostEaten {
                tile: walker.tile(),
                points,
            });
            game.award(points, &mut events);
        } else if !setup.invincible {
            game.lose_life();
            events.write(GameEvent::Caught);
            return;
        }
    }
}

#[inline]
fn touch(grid: &Grid, a: &Walker, b: &Walker) -> bool {
    let (size, here, there) = (grid.size(), a.tile(), b.tile());
    let is_apart = |gap: u32, side: i32| gap > 1 && !(grid.wraps() && gap + 1 == side as u32);
    if is_apart(here.x.abs_diff(there.x), size.width())
        || is_apart(here.y.abs_diff(there.y), size.height())
    {
        return false;
    }
    let mut gap = (a.position() - b.position()).abs();
    if grid.wraps() {
        gap = gap.min(Vec2::new(size.width() as f32, size.height() as f32) - gap);
    }
    here == there || gap.length_squared() < TOUCHING * TOUCHING
}
