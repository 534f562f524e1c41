//! Carrying a game on after its level has been edited.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Board, Game, GameSetup, Outcome, ghosts};
use crate::grid::Tile;
use crate::level::{Header, Level, Square};
use crate::nav::NavGrid;

/// Swaps in an edited version of the level being played, if only its walls, terrain or dots
/// differ, and says whether it did. Any other edit needs [`start_game`](super::start_game).
///
/// What was eaten stays eaten, except on tiles that were edited. Walkers keep their places or step
/// out of new walls, and every route is planned again.
pub fn carry_on_with(world: &mut World, edited: Arc<Level>) -> bool {
    let is_playing = world.resource::<Game>().outcome() == Outcome::Playing;
    let Some(changed) =
        scenery_changes(&world.resource::<GameSetup>().level, &edited).filter(|_| is_playing)
    else {
        return false;
    };

    let (grid, old) = (edited.grid(), world.resource::<Board>());
    let mut level = old.level.clone();
    changed
        .into_iter()
        .for_each(|tile| level.set(tile, edited.at(tile)));
    let mut board = Board::new(level, &grid);
    (board.dots_eaten, board.fruit, board.start) = (old.dots_eaten, old.fruit, edited.start());

    world.resource_mut::<Game>().rules.dots = board.dots_left + board.dots_eaten;
    world.resource_mut::<GameSetup>().level = edited;
    world.insert_resource(board);
    world.insert_resource(NavGrid(grid));
    ghosts::resettle_ghosts(world);
    true
}

/// The tiles that differ, or none if anything but scenery does.
fn scenery_changes(old: &Level, new: &Level) -> Option<Vec<Tile>> {
    use Square::*;
    let settings = |header: &Header| {
        (
            header.name.clone(),
            header.hint.clone(),
            header.moves,
            header.wrap,
            header.brains,
        )
    };
    if old.size() != new.size() || settings(&old.header) != settings(&new.header) {
        return None;
    }
    let is_scenery = |square| matches!(square, Wall | Floor | Mud | Water | Dot | Pellet);
    let changed = old
        .size()
        .tiles()
        .filter(|&tile| old.at(tile) != new.at(tile));
    changed
        .map(|tile| (is_scenery(old.at(tile)) && is_scenery(new.at(tile))).then_some(tile))
        .collect()
}
