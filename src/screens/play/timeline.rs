//! What rewinding and the replay share: playing on from a moment in the past.

use std::sync::Arc;

use bevy::prelude::*;

use crate::rules::{GameSetup, HeroOrder, Moment, rewind_to};
use crate::storage::playlist::Playlist;

/// It exists while the game is running backward.
#[derive(Resource)]
pub(super) struct Rewinding {
    /// The present, as it was when rewinding began.
    pub from: Moment,
    pub ticks_back: f32,
    pub seconds_held: f32,
    /// Whether the key or button has been found down on this frame.
    pub is_held: bool,
    /// The latest order given meanwhile, for when play goes on.
    pub order: Option<HeroOrder>,
}

/// The playlists that restarts have replaced, since an endless run restarts on another level.
#[derive(Resource, Default)]
pub(super) struct Abandoned(pub Vec<Playlist>);

/// Play has gone back to an earlier moment.
#[derive(Event)]
pub(super) struct Rewound;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Abandoned>();
}

/// Forgets all that came after `moment`.
pub(super) fn play_on_from(world: &mut World, moment: Moment) {
    rewind_to(world, moment);
    let level = world.resource::<GameSetup>().level.clone();
    // If that was before a restart, the playlist goes back with it.
    while !Arc::ptr_eq(world.resource::<Playlist>().level(), &level)
        && let Some(earlier) = world.resource_mut::<Abandoned>().0.pop()
    {
        world.insert_resource(earlier);
    }
    world.trigger(Rewound);
}
