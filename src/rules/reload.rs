//! Carrying a game on after its level has been edited.

use std::sync::Arc;

use bevy::prelude::*;

use super::board::BoardEditor;
use super::game::{Game, Outcome};
use super::ghosts::resettle_ghosts;
use super::rewind::{clear_history, show_present};
use super::setup::GameSetup;
use crate::grid::Tile;
use crate::level::{Header, Level, Square};

/// Swaps in an edited version of the level being played, if only its walls, terrain or dots
/// differ, and says whether it did. Any other edit needs [`start_game`](super::start_game).
///
/// What was eaten stays eaten, except on tiles that were edited. Walkers keep their places or step
/// out of new walls, and routes are planned again. The [`History`](super::History) is cleared.
pub fn carry_on_with(world: &mut World, edited: Arc<Level>) -> bool {
    show_present(world);
    let is_done = world
        .run_system_cached_with(swap_level, edited)
        .expect("a game is being played");
    if is_done {
        resettle_ghosts(world);
        clear_history(world);
    }
    is_done
}

fn swap_level(
    In(edited): In<Arc<Level>>,
    mut setup: ResMut<GameSetup>,
    mut game: ResMut<Game>,
    mut editor: BoardEditor,
) -> bool {
    if game.outcome() != Outcome::Playing {
        return false;
    }
    let Some(changed) = scenery_changes(&setup.level, &edited) else {
        return false;
    };
    editor.take_edits(&edited, &changed);
    game.rules.dots = editor.board.dots_left + editor.board.dots_eaten;
    setup.level = edited;
    true
}

/// The tiles that differ, or none if anything but scenery does.
fn scenery_changes(old: &Level, new: &Level) -> Option<Vec<Tile>> {
    if old.size() != new.size() || !have_same_settings(&old.header, &new.header) {
        return None;
    }
    let mut changed = Vec::new();
    for tile in old.size().tiles() {
        if old.at(tile) == new.at(tile) {
            continue;
        }
        if !is_scenery(old.at(tile)) || !is_scenery(new.at(tile)) {
            return None;
        }
        changed.push(tile);
    }
    Some(changed)
}

/// Whether they differ in nothing but their comments.
fn have_same_settings(old: &Header, new: &Header) -> bool {
    old.name == new.name
        && old.hint == new.hint
        && old.moves == new.moves
        && old.wrap == new.wrap
        && old.brains == new.brains
}

fn is_scenery(square: Square) -> bool {
    use Square::*;
    matches!(square, Wall | Floor | Mud | Water | Rough(_) | Dot | Pellet)
}
