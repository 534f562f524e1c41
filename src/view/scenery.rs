//! The level that is on show, whether it is being played or edited.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::FrameSystems;
use crate::grid::Tile;
use crate::level::{Level, Square};
use crate::rules::GameEvent;

/// Past this many changes in one frame, drawing everything afresh is quicker.
const MOST_SINGLE_CHANGES: usize = 2000;

#[derive(Resource, Default)]
pub struct Scenery {
    level: Option<Level>,
    /// Whether everything must be drawn afresh this frame.
    pub is_new: bool,
    /// The tiles that changed this frame.
    pub changed: Vec<Tile>,
}

impl Scenery {
    pub fn level(&self) -> Option<&Level> {
        self.level.as_ref()
    }

    pub fn show(&mut self, level: Option<Level>) {
        *self = Self {
            level,
            is_new: true,
            changed: Vec::new(),
        };
    }

    pub fn set(&mut self, tile: Tile, square: Square) {
        let Some(level) = self.level.as_mut().filter(|level| level.at(tile) != square) else {
            return;
        };
        level.set(tile, square);
        self.is_new |= self.changed.len() >= MOST_SINGLE_CHANGES;
        if !self.is_new {
            self.changed.push(tile);
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Scenery>().add_systems(
        EguiPrimaryContextPass,
        (
            clear_eaten_food.in_set(FrameSystems::Game),
            forget_changes.after(FrameSystems::Present),
        ),
    );
}

fn clear_eaten_food(
    mut events: MessageReader<GameEvent>,
    board: Res<crate::rules::Board>,
    mut scenery: ResMut<Scenery>,
) {
    for event in events.read() {
        if let GameEvent::DotEaten(tile) | GameEvent::PelletEaten(tile) = *event {
            // The board has the last word, since the level may have restarted in the meantime.
            scenery.set(tile, board.level.at(tile));
        }
    }
}

fn forget_changes(mut scenery: ResMut<Scenery>) {
    scenery.is_new = false;
    scenery.changed.clear();
}
