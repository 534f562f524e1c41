//! What the timetable and the pellets do to the ghosts.

use bevy::prelude::*;

use super::ghost::Ghost;
use crate::rules::game::GameEvent;
use crate::rules::timetable::Timetable;

pub(in crate::rules) fn frighten_ghosts(
    mut events: MessageReader<GameEvent>,
    mut timetable: ResMut<Timetable>,
    mut ghosts: Query<&mut Ghost>,
) {
    for event in events.read() {
        if !matches!(event, GameEvent::PelletEaten(_)) {
            continue;
        }
        timetable.begin_fright();
        for mut ghost in ghosts.iter_mut().filter(|ghost| ghost.is_solid()) {
            // Late in the game a fright lasts no time at all, and only turns them round.
            ghost.is_frightened = timetable.is_fright();
            ghost.order_reversal();
        }
    }
}

pub(in crate::rules) fn advance_timetable(
    mut timetable: ResMut<Timetable>,
    mut ghosts: Query<&mut Ghost>,
) {
    let before = timetable.clone();
    timetable.advance();
    if before.is_fright() && !timetable.is_fright() {
        for mut ghost in &mut ghosts {
            ghost.is_frightened = false;
        }
    }
    if before.mood() != timetable.mood() {
        for mut ghost in &mut ghosts {
            ghost.order_reversal();
        }
    }
}
