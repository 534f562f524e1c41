//! Following the level's file while it is played.

use bevy::prelude::*;

use super::records::{RELOADED, Standing};
use crate::rules::{Board, carry_on_with};
use crate::screens::notice::Notice;
use crate::screens::{Playlist, log_loaded};
use crate::view::scenery::Scenery;

pub(super) fn follow_file(world: &mut World) {
    if !world.resource_mut::<Playlist>().reload() {
        return;
    }
    let level = world.resource::<Playlist>().level().clone();
    let news = if carry_on_with(world, level.clone()) {
        let board = world.resource::<Board>().level.clone();
        world.resource_mut::<Scenery>().show(Some(board));
        log_loaded(&level);
        "Reloaded. The game carries on."
    } else {
        super::leave_level(world);
        super::begin_level(world);
        "Reloaded. The level has restarted."
    };
    debug!("{news}");
    world.resource_mut::<Standing>().bar(RELOADED);
    world.resource_mut::<Notice>().say(news);
}
