//! What is known of the keyboard's layout. No platform says, so it is learnt from each key pressed.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_egui::egui::Key;

use super::shortcut::Shortcut;

/// The meaning of the key at each position.
#[derive(Resource, Default)]
pub(super) struct Layout(HashMap<Key, Key>);

impl Layout {
    pub(super) fn learn(&mut self, position: Key, meaning: Key) {
        self.0.insert(position, meaning);
    }

    /// The shortcut that can never be pressed while `shortcut` has its key, if there is one.
    pub(super) fn shadowed_by(&self, shortcut: Shortcut) -> Option<Shortcut> {
        let Shortcut::Position(position) = shortcut else {
            return None;
        };
        self.0.get(&position).copied().map(Shortcut::Plain)
    }
}
