//! Following the level's file while it is played.

use bevy::prelude::*;

use super::attempt::{Attempt, Disqualification};
use super::session::restart_after_reload;
use crate::rules::{History, carry_on_with};
use crate::screens::screen::{Screen, log_loaded};
use crate::storage::playlist::Playlist;
use crate::ui::modal::Modal;
use crate::ui::notice::Notice;

pub(super) fn plugin(app: &mut App) {
    // A reload forgets the past, so it waits while that is being looked at.
    let is_the_present = |history: Res<History>, modal: Res<State<Modal>>| {
        history.shown().is_none() && *modal.get() != Modal::Replay
    };
    app.add_systems(
        Update,
        follow_file
            .run_if(in_state(Screen::Play))
            .run_if(is_the_present),
    );
}

fn follow_file(world: &mut World) {
    if !world.resource_mut::<Playlist>().reload() {
        return;
    }
    let level = world.resource::<Playlist>().level().clone();
    let news = if carry_on_with(world, level.clone()) {
        log_loaded(&level);
        "Reloaded. The game carries on."
    } else {
        restart_after_reload(world);
        "Reloaded. The level has restarted."
    };
    debug!("{news}");
    world.resource_mut::<Notice>().say(news);
    world
        .resource_mut::<Attempt>()
        .disqualify(Disqualification::Reloaded);
}
