//! Keeping a quick chord whole.
//!
//! `bevy_egui` gives each event the modifiers as they stand at the end of the frame, so Ctrl+S
//! typed within one slow frame would arrive as S. Here a modifier counts for all of any frame in
//! which it was down.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy_egui::EguiInputSet;
use bevy_egui::input::ModifierKeysState;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        hold_modifiers
            .after(EguiInputSet::InitReading)
            .before(EguiInputSet::FocusContext),
    );
}

fn hold_modifiers(keys: Res<ButtonInput<Key>>, mut state: ResMut<ModifierKeysState>) {
    let was_down = |key: Key| keys.pressed(key.clone()) || keys.just_released(key);
    (state.shift, state.ctrl) = (was_down(Key::Shift), was_down(Key::Control));
    state.win = was_down(Key::Super) || was_down(Key::Meta);
}
