//! Whether the game's time runs, and how fast.

use std::time::Duration;

use bevy::ecs::message::{MessageRegistry, ShouldUpdateMessages};
use bevy::prelude::*;

use super::timeline::Rewinding;
use crate::rules::HeroOrder;
use crate::screens::screen::Screen;
use crate::ui::action::Action;
use crate::ui::modal::Modal;
use crate::ui::offers::{OfferActions, ScreenOffers};

const SLOW_MOTION: f32 = 0.25;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Pace {
    #[default]
    Running,
    Paused,
    /// Paused until the player's next order.
    Waiting,
}

#[derive(Resource, Debug, Default)]
pub(super) struct Clock {
    pub pace: Pace,
    pub is_slow: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Clock>()
        .add_systems(OfferActions, offer_actions.run_if(in_state(Screen::Play)))
        .add_observer(obey.run_if(in_state(Screen::Play).and_then(in_state(Modal::None))))
        .add_observer(stop_waiting)
        .add_systems(
            RunFixedMainLoop,
            run_clock.in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop),
        );
}

fn offer_actions(clock: Res<Clock>, mut offers: ResMut<ScreenOffers>) {
    offers.add(Action::Pause).on(clock.pace != Pace::Running);
    offers.add(Action::Slow).on(clock.is_slow);
    offers.add(Action::StepTick);
}

fn obey(action: On<Action>, mut clock: ResMut<Clock>, mut fixed: ResMut<Time<Fixed>>) {
    match *action {
        Action::Pause if clock.pace == Pace::Running => clock.pace = Pace::Paused,
        Action::Pause => clock.pace = Pace::Running,
        Action::Slow => clock.is_slow = !clock.is_slow,
        Action::StepTick => {
            clock.pace = Pace::Paused;
            let one_tick = fixed.timestep();
            fixed.accumulate_overstep(one_tick);
        }
        _ => {}
    }
}

fn stop_waiting(_: On<HeroOrder>, mut clock: ResMut<Clock>) {
    if clock.pace == Pace::Waiting {
        clock.pace = Pace::Running;
    }
}

fn run_clock(
    clock: Res<Clock>,
    screen: Res<State<Screen>>,
    modal: Res<State<Modal>>,
    rewinding: Option<Res<Rewinding>>,
    mut time: ResMut<Time<Virtual>>,
    mut messages: ResMut<MessageRegistry>,
) {
    time.set_relative_speed(if clock.is_slow { SLOW_MOTION } else { 1.0 });
    let is_running = clock.pace == Pace::Running
        && *screen.get() == Screen::Play
        && *modal.get() == Modal::None
        && rewinding.is_none();
    if is_running {
        time.unpause();
        return;
    }
    time.pause();
    // This frame's time has already been counted, and would still be played.
    time.advance_by(Duration::ZERO);
    // Bevy drops old messages only after a tick, so with no ticks they would pile up for ever.
    messages.should_update = ShouldUpdateMessages::Ready;
}
