//! Turning each frame's input into actions, and performing them.
//!
//! Events are taken one at a time, in the order that they happened, and each action has its whole
//! effect before the next event is read. So two keys pressed within one slow frame do just what
//! they would have done in two.

use bevy::ecs::message::MessageCursor;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::{EguiPostUpdateSet, EguiPreUpdateSet};

use super::action::Action;
use super::bindings::{Repeat, binding};
use super::offers::{self, ActiveOffers};
use super::queue::{ActionQueue, HeldActions};
use super::{gamepad, keyboard, pointer};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, take_input.after(EguiPreUpdateSet::ProcessInput))
        // The frame's ticks may have changed what can be done.
        .add_systems(
            PostUpdate,
            offers::refresh.before(EguiPostUpdateSet::EndPass),
        );
}

fn take_input(world: &mut World, mut cursor: Local<MessageCursor<WindowEvent>>) -> Result {
    trace!("a frame begins");
    offers::refresh(world);
    // First come the buttons that were clicked as the last frame was drawn.
    world.resource_mut::<ActionQueue>().begin_frame();
    perform_waiting(world)?;

    let events: Vec<WindowEvent> = cursor.read(world.resource()).cloned().collect();
    for event in &events {
        world.run_system_cached_with(keyboard::learn_layout, event)?;
        world.run_system_cached_with(keyboard::read_event, event)?;
        world.run_system_cached_with(pointer::read_event, event)?;
        perform_waiting(world)?;
    }
    #[cfg(target_family = "wasm")]
    world.run_system_cached(super::clipboard::read_browser_events)?;
    world.run_system_cached(pointer::follow)?;
    world.run_system_cached(gamepad::read_gamepads)?;
    world.run_system_cached(repeat_held)?;
    perform_waiting(world)
}

fn repeat_held(held: Res<HeldActions>, mut queue: ResMut<ActionQueue>) {
    for action in held.iter() {
        if binding(action).repeat == Repeat::EveryFrame {
            queue.push(action);
        }
    }
}

fn perform_waiting(world: &mut World) -> Result {
    while let Some(action) = world.resource_mut::<ActionQueue>().pop() {
        // What was on offer when its button was drawn may be so no longer.
        if world.run_system_cached_with(is_allowed, action)? {
            world.trigger(action);
            world.flush();
            offers::refresh(world);
            log_action(action);
        }
    }
    Ok(())
}

fn is_allowed(In(action): In<Action>, offers: ActiveOffers) -> bool {
    offers.allows(action)
}

fn log_action(action: Action) {
    if binding(action).repeat != Repeat::EveryFrame {
        debug!("did {action:?}");
    }
}
