//! Putting ghosts on the map, and taking them off.

use bevy::prelude::*;
use rand::seq::IndexedRandom;

use super::houses::Houses;
use super::{Ghost, Release};
use crate::grid::{Grid, Tile};
use crate::level::{GhostStart, Level, Personality};
use crate::nav::{NavGrid, PathRequest, Walker};
use crate::rules::{Board, Game, Hero};

/// Added ghosts start at least this far from the hero, squared, where the map has room.
const CLEARANCE_SQUARED: u64 = 12 * 12;
/// On a huge map, added ghosts choose among this many evenly spread tiles.
const MOST_CANDIDATES: usize = 1 << 18;

/// Adds ghosts to the game being played, numbering them after those already there.
pub fn spawn_ghosts(world: &mut World, starts: &[GhostStart]) {
    let mut is_taken = [false; Personality::ALL.len()];
    let mut count = 0;
    for ghost in world.query::<&Ghost>().iter(world) {
        is_taken[ghost.personality as usize] = true;
        count += 1;
    }
    let (grid, board) = (
        world.resource::<NavGrid>().0.clone(),
        world.resource::<Board>(),
    );
    let houses = Houses::survey(&board.level, &grid, board.start);
    let bundles = starts.iter().zip(count..).map(|(&start, number)| {
        let is_first = !std::mem::replace(&mut is_taken[start.personality as usize], true);
        let ghost = Ghost::new(start, number, houses.doorstep(start.tile), is_first);
        (
            Name::new("Ghost"),
            ghost,
            Walker::new(start.tile, 0.0),
            PathRequest::none(),
        )
    });
    let entities: Vec<Entity> = world.spawn_batch(bundles).collect();
    world.resource_scope(|world, mut release: Mut<Release>| {
        for entity in entities {
            if let Some(mut ghost) = world.get_mut::<Ghost>(entity) {
                ghost.revive(entity, &mut release);
            }
        }
    });
}

/// After an edit to the walls, finds each ghost's home and its way out of it again.
pub(in crate::rules) fn resettle_ghosts(world: &mut World) {
    let (grid, board) = (
        world.resource::<NavGrid>().0.clone(),
        world.resource::<Board>(),
    );
    let houses = Houses::survey(&board.level, &grid, board.start);
    for mut ghost in world.query::<&mut Ghost>().iter_mut(world) {
        ghost.start = grid.nearest_open(ghost.start).unwrap_or(ghost.start);
        (ghost.doorstep, ghost.decided_on) = (houses.doorstep(ghost.start), None);
    }
}

/// Makes the number of ghosts `total`, up to [`Level::MAX_GHOSTS`]. The last placed go first, and
/// new ones appear on tiles that can reach the hero, away from it.
pub fn set_ghost_count(world: &mut World, total: usize) {
    let total = total.min(Level::MAX_GHOSTS);
    let ghosts: Vec<_> = world
        .query::<(Entity, &Ghost)>()
        .iter(world)
        .map(|(entity, g)| (entity, g.number))
        .collect();
    for &(entity, _) in ghosts
        .iter()
        .filter(|&&(_, number)| number as usize >= total)
    {
        world.despawn(entity);
    }
    let hero = world
        .query_filtered::<&Walker, With<Hero>>()
        .single(world)
        .map(Walker::tile);
    let Some(hero) = hero.ok().filter(|_| ghosts.len() < total) else {
        return;
    };
    let start = world.resource::<Board>().start;
    let candidates = tiles_away_from(world.resource::<NavGrid>(), hero, start);
    let rng = &mut world.resource_mut::<Game>().into_inner().rng;
    let starts: Vec<_> = (ghosts.len()..total)
        .filter_map(|number| {
            let personality = Personality::ALL[number % Personality::ALL.len()];
            Some(GhostStart {
                tile: *candidates.choose(rng)?,
                personality,
            })
        })
        .collect();
    spawn_ghosts(world, &starts);
}

/// Tiles of the hero's region that are well clear of it, now and when it starts its next life.
fn tiles_away_from(grid: &Grid, hero: Tile, start: Tile) -> Vec<Tile> {
    let regions = grid.regions();
    let Some(region) = regions.at(hero) else {
        return Vec::new();
    };
    let clearance = |tile: Tile| {
        let size = grid.size();
        let gap = |a: i32, b: i32, side: i32| match (a - b).abs() {
            gap if grid.wraps() => gap.min(side - gap),
            gap => gap,
        };
        let offset = |to: Tile| {
            Tile::new(
                gap(tile.x, to.x, size.width()),
                gap(tile.y, to.y, size.height()),
            )
        };
        [hero, start]
            .map(|to| offset(to).distance_squared(Tile::default()))
            .into_iter()
            .min()
    };
    let stride = regions.tiles(region).count().div_ceil(MOST_CANDIDATES);
    let mut tiles: Vec<Tile> = regions.tiles(region).step_by(stride).collect();
    let farthest = tiles
        .iter()
        .filter_map(|&tile| clearance(tile))
        .max()
        .unwrap_or(0);
    let least = CLEARANCE_SQUARED.min(farthest / 2).max(1);
    tiles.retain(|&tile| clearance(tile) >= Some(least));
    tiles
}
