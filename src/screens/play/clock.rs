//! Pause, slow motion and single steps.

use bevy::prelude::*;

use crate::screens::sheets::Sheet;

const SLOW_MOTION: f32 = 0.25;

#[derive(Resource, Debug, Default)]
pub(super) struct Clock {
    pub is_paused: bool,
    pub is_slow: bool,
    /// Whether one tick is to be played although the game is paused.
    pub steps: bool,
}

pub(super) fn run_clock(
    sheet: Res<Sheet>,
    mut clock: ResMut<Clock>,
    mut time: ResMut<Time<Virtual>>,
    mut fixed: ResMut<Time<Fixed>>,
) {
    if std::mem::take(&mut clock.steps) {
        clock.is_paused = true;
        let one_tick = fixed.timestep();
        fixed.accumulate_overstep(one_tick);
    }
    time.set_relative_speed(if clock.is_slow { SLOW_MOTION } else { 1.0 });
    if clock.is_paused || *sheet != Sheet::None {
        time.pause()
    } else {
        time.unpause()
    }
}
